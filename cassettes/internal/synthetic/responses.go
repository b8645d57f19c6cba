package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

type responsesDialect struct{ telling }

func (d responsesDialect) request(index int) string {
	request := responsesRequest{Model: d.model, Stream: true, Input: encode(d.prompt)}
	switch {
	case d.usesFunction():
		request.Tools = []responsesTool{{"function", functionName, functionAbout, functionSchema()}}
	case d.provider == glm:
		request.Tools = []responsesTool{{Type: "web_search_preview"}}
	case d.provider == muse:
		request.Tools, request.Include = []responsesTool{{Type: "web_search"}}, []string{"web_search_call.results"}
	}
	if index > 0 {
		request.Input = encode(slices.Concat(
			[]item{{Type: "message", Role: "user", Content: []part{{Type: "input_text", Text: d.prompt}}}},
			d.items(0),
			[]item{{Type: "function_call_output", CallID: d.functionCallID(), Output: functionResult}}))
	}
	return string(encode(request))
}

func (t telling) functionCallID() string { return t.town.id("call_", functionName) }

func (d responsesDialect) items(index int) []item {
	var items []item
	all := passages(d.turns[index].steps)
	for i, passage := range all {
		label := fmt.Sprint(index, "/", i)
		switch s := passage[0]; s.kind {
		case says:
			text, cited := prose(passage)
			said := part{Type: "output_text", Text: text, Annotations: []annotation{}}
			for _, citation := range urlCitations(cited) {
				said.Annotations = append(said.Annotations, annotation{"url_citation", citation})
			}
			message := item{ID: d.town.id("msg_", label), Type: "message", Status: "completed", Role: "assistant"}
			if d.provider == muse && i < len(all)-1 {
				message.ID, message.Phase = d.town.id("rs_", label), "commentary"
			}
			message.Content = []part{said}
			items = append(items, message)
		case callsServer:
			items = append(items, d.searchCall(s.call))
		case callsFunction:
			items = append(items, item{
				ID: d.town.id("fc_", label), Type: "function_call", Status: "completed",
				CallID: d.functionCallID(), Name: functionName, Arguments: functionInput,
			})
		case thinks, getsResult: // a result is part of its call
		}
	}
	return items
}

func urlCitations(cited []span) []urlCitation {
	var citations []urlCitation
	for _, span := range cited {
		start, end := span.characters()
		for _, s := range span.sources {
			citations = append(citations, urlCitation{start, end, s.title, s.url})
		}
	}
	return citations
}

func actionOf(c call) *searchAction {
	action := searchAction{Type: c.action, Queries: c.queries, URL: c.url, Pattern: c.text}
	if c.action == search {
		action.Query = c.queries[0]
	}
	return &action
}

func (d responsesDialect) searchCall(c call) item {
	prefix := "ws_"
	if d.provider == muse {
		prefix = "ws_call_"
	}
	call := item{
		ID: d.town.id(prefix, c.key()), Type: "web_search_call", Status: cmp.Or(c.status, "completed"), Action: actionOf(c),
	}
	for _, s := range c.sources {
		if d.provider == muse {
			call.Results = append(call.Results, textResult{"text_result", s.title, s.url, s.quote})
		} else if c.status == "" {
			call.Action.Sources = append(call.Action.Sources, urlSource{"url", s.url})
		}
	}
	return call
}

func (d responsesDialect) stream(index int) ([]wire.Event, error) {
	turn, used := d.turns[index], d.tokens(index)
	input := used.input + turn.cacheRead
	reply := response{
		ID: d.replyID("resp_", index), Object: "response", CreatedAt: json.Number(strconv.Itoa(startTime)),
		Status: "completed", Model: d.model, Output: d.items(index),
		Usage: responsesUsage{
			Input: input, InputDetails: cachedTokens{turn.cacheRead}, Output: used.output, Total: input + used.output,
		},
	}
	if d.provider == grok {
		searches := len(turn.calls(getsResult))
		reply.Usage.SourcesUsed, reply.Usage.ToolsUsed = new(0), &searches
		reply.Usage.ToolDetails = &serverSideTools{searches}
	}
	if d.provider == muse {
		reply.CreatedAt += ".0"
	}
	events, err := wire.Unfold(wire.Responses, string(encode(reply)))
	if err != nil {
		return nil, err
	}
	if d.provider == muse {
		return withMetaHabits(events), nil
	}
	return events, nil
}

// withMetaHabits repeats response.in_progress, leaves out a cited text's done event and ends with [DONE].
func withMetaHabits(events []wire.Event) []wire.Event {
	var sent []wire.Event
	for i, event := range events {
		switch event.Name {
		case "response.in_progress":
			sent = append(sent, event)
		case "response.output_text.done":
			if events[i-1].Name == "response.output_text.annotation.added" {
				continue
			}
		}
		sent = append(sent, event)
	}
	for i := range sent {
		set(&sent[i], "sequence_number", i)
	}
	return append(sent, wire.Event{Data: wire.Done})
}
