package story

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
)

func (r rendering) responsesReply(ending string) json.RawMessage {
	used := r.Usage
	reply := response{
		ID: r.replyID("resp_"), Object: "response", CreatedAt: json.Number(strconv.Itoa(startTime)),
		Status: ending, Model: r.model, Output: r.items(), Tier: used.Tier,
		Usage: responsesUsage{
			Input: used.prompt(), InputDetails: cachedTokens{Cached: used.CacheRead, Written: used.CacheWrite},
			Output: used.Output, OutputDetails: reasoningTokens{Reasoning: used.Reasoning}, Total: used.prompt() + used.Output,
		},
	}
	switch r.Ending {
	case AtLimit, ContextFull:
		reply.Incomplete.Reason = "max_output_tokens"
	case Refused:
		reply.Incomplete.Reason = "content_filter"
	case Failed:
		reply.Error = failure{"server_error", "The model failed to finish its reply."}
	}
	if last := len(reply.Output) - 1; ending != "completed" && last >= 0 && reply.Output[last].Type == "message" {
		reply.Output[last].Status = "incomplete"
	}
	if r.dialect.SearchCounter {
		searches := r.Billable(PerCall)
		reply.Usage.SourcesUsed, reply.Usage.ToolsUsed, reply.Usage.ToolDetails = new(0), &searches, &serverSideTools{searches}
	}
	if r.dialect.FloatCreatedAt {
		reply.CreatedAt += ".0"
	}
	return encode(reply)
}

// items has none for a result, which is part of its call.
func (r rendering) items() []item {
	items, all := []item{}, passages(r.Steps)
	for i, passage := range all {
		label := fmt.Sprint(r.index, "/", i)
		switch s := passage[0]; s.Kind {
		case Says:
			message := item{ID: r.town.id("msg_", label), Type: "message", Status: "completed", Role: "assistant", Content: outputText(passage)}
			if r.dialect.Commentary && i < len(all)-1 && isRemark(passage) {
				message.ID, message.Phase = r.town.id("rs_", label), "commentary"
			}
			items = append(items, message)
		case Thinks:
			items = append(items, r.reasoning(s, label))
		case StartsCall:
			items = append(items, r.searchCall(s.Call))
		case CallsFunction:
			items = append(items, r.functionCall(s.Function, label))
		}
	}
	return items
}

// isRemark tells a remark on the way from an answer that cites its sources and then calls a function.
func isRemark(passage []Step) bool {
	_, cited := join(passage, Says)
	return cited == nil
}

func (r rendering) reasoning(s Step, label string) item {
	thought := item{ID: r.town.id("rs_", label), Type: "reasoning", Summary: []part{}}
	// Each paragraph of a summary is a part of its own.
	for paragraph := range strings.SplitAfterSeq(s.Text, "\n\n") {
		if paragraph != "" && r.Layout.RawThoughts {
			thought.Content = append(thought.Content, part{Type: "reasoning_text", Text: paragraph})
		} else if paragraph != "" {
			thought.Summary = append(thought.Summary, part{Type: "summary_text", Text: paragraph})
		}
	}
	if s.Signed {
		thought.Encrypted = r.town.opaque("reasoning" + label)
	}
	return thought
}

func (r rendering) functionCall(f Function, label string) item {
	call := item{
		ID: r.town.id("fc_", label), Type: "function_call", Status: "completed",
		CallID: r.town.id("call_", f.key()), Name: f.Name, Arguments: f.arguments(),
	}
	if f.CutShort {
		call.Status = "incomplete"
	}
	return call
}

func outputText(passage []Step) []part {
	text, cited := join(passage, Says)
	said := part{Type: "output_text", Text: text, Annotations: []annotation{}}
	for _, citation := range urlCitations(cited) {
		said.Annotations = append(said.Annotations, annotation{"url_citation", citation})
	}
	return []part{said}
}

func urlCitations(cited []span) []urlCitation {
	var citations []urlCitation
	for _, span := range cited {
		start, end := characters(span.before, span.text)
		for _, s := range span.sources {
			citations = append(citations, urlCitation{start, end, s.Title, s.URL})
		}
	}
	return citations
}

func actionOf(c Call) *searchAction {
	return &searchAction{Type: c.Action, Query: c.firstQuery(), Queries: c.Queries, URL: c.URL, Pattern: c.Text}
}

func (r rendering) searchCall(c Call) item {
	id := r.town.id(cmp.Or(r.dialect.SearchIDPrefix, "ws_"), c.key())
	call := item{ID: id, Type: "web_search_call", Status: cmp.Or(c.Status, "completed"), Action: actionOf(c)}
	if c.Status == "" && c.ErrorCode != "" {
		call.Status = "failed" // this API has no error codes for a call
	}
	for _, s := range c.Sources {
		if r.dialect.Sources == InResults {
			call.Results = append(call.Results, textResult{"text_result", s.Title, s.URL, s.Snippet})
		} else if call.Status == "completed" {
			call.Action.Sources = append(call.Action.Sources, urlSource{"url", s.URL})
		}
	}
	return call
}
