package main

import (
	"encoding/json"
	"html"
	"slices"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

type geminiRequest struct {
	Contents []content    `json:"contents"`
	Tools    []geminiTool `json:"tools"`
}

type geminiTool struct {
	GoogleSearch *struct{}        `json:"googleSearch,omitempty"`
	Functions    []geminiFunction `json:"functionDeclarations,omitempty"`
}

// geminiFunction is a function as it is declared, called or answered.
type geminiFunction struct {
	Name        string          `json:"name"`
	Description string          `json:"description,omitempty"`
	Parameters  json.RawMessage `json:"parametersJsonSchema,omitempty"`
	Args        json.RawMessage `json:"args,omitempty"`
	Response    *functionOutput `json:"response,omitempty"`
}

type functionOutput struct {
	Output string `json:"output"`
}

type content struct {
	Parts []geminiPart `json:"parts"`
	Role  string       `json:"role"`
}

type geminiPart struct {
	Text             string          `json:"text,omitempty"`
	FunctionCall     *geminiFunction `json:"functionCall,omitempty"`
	FunctionResponse *geminiFunction `json:"functionResponse,omitempty"`
	ThoughtSignature string          `json:"thoughtSignature,omitempty"`
}

type geminiReply struct {
	Candidates []candidate `json:"candidates"`
	Usage      geminiUsage `json:"usageMetadata"`
	Model      string      `json:"modelVersion"`
	ID         string      `json:"responseId"`
}

type candidate struct {
	Content      content    `json:"content"`
	FinishReason string     `json:"finishReason"`
	Index        int        `json:"index"`
	Grounding    *grounding `json:"groundingMetadata,omitempty"`
}

type geminiUsage struct {
	Prompt     int `json:"promptTokenCount"`
	Candidates int `json:"candidatesTokenCount"`
	Total      int `json:"totalTokenCount"`
	Cached     int `json:"cachedContentTokenCount,omitempty"`
	ToolPrompt int `json:"toolUsePromptTokenCount,omitempty"`
}

type grounding struct {
	EntryPoint entryPoint       `json:"searchEntryPoint"`
	Chunks     []groundingChunk `json:"groundingChunks"`
	Supports   []support        `json:"groundingSupports"`
	Queries    []string         `json:"webSearchQueries"`
}

type entryPoint struct {
	HTML string `json:"renderedContent"`
}

type groundingChunk struct {
	Web webSource `json:"web"`
}

type webSource struct {
	URI   string `json:"uri"`
	Title string `json:"title"`
}

type support struct {
	Segment segment `json:"segment"`
	Chunks  []int   `json:"groundingChunkIndices"`
}

// A segment's offsets are in bytes.
type segment struct {
	Start int    `json:"startIndex,omitempty"`
	End   int    `json:"endIndex"`
	Text  string `json:"text"`
}

type geminiDialect struct{ telling }

func (d geminiDialect) request(index int) string {
	request := geminiRequest{
		Contents: []content{{[]geminiPart{{Text: d.prompt}}, "user"}},
		Tools:    []geminiTool{{GoogleSearch: &struct{}{}}},
	}
	if d.usesFunction() {
		declared := geminiFunction{Name: functionName, Description: functionAbout, Parameters: functionSchema()}
		request.Tools = []geminiTool{{Functions: []geminiFunction{declared}}}
	}
	if index > 0 {
		result := geminiFunction{Name: functionName, Response: &functionOutput{functionResult}}
		request.Contents = append(request.Contents, d.content(0), content{[]geminiPart{{FunctionResponse: &result}}, "user"})
	}
	return string(encode(request))
}

func (d geminiDialect) content(index int) content {
	text, _ := prose(d.turns[index].steps)
	parts := []geminiPart{{Text: text}}
	if d.turns[index].has(callsFunction) {
		parts = append(parts, geminiPart{
			FunctionCall:     &geminiFunction{Name: functionName, Args: json.RawMessage(functionInput)},
			ThoughtSignature: d.town.opaque("thought"),
		})
	}
	return content{parts, "model"}
}

func (d geminiDialect) grounding(t turn) *grounding {
	if !t.has(callsServer) {
		return nil
	}
	var metadata grounding
	for _, c := range t.calls(callsServer) {
		metadata.Queries = append(metadata.Queries, c.queries...)
	}
	last := metadata.Queries[len(metadata.Queries)-1]
	metadata.EntryPoint.HTML = `<div class="chip">` + html.EscapeString(last) + "</div>"
	sources := t.found()
	for _, s := range sources {
		// Google gives a redirect and a bare domain, not the page's own URL and title.
		redirect := d.town.id("https://search.example.com/grounding-api-redirect/", s.url)
		metadata.Chunks = append(metadata.Chunks, groundingChunk{webSource{redirect, s.host()}})
	}
	_, cited := prose(t.steps)
	for _, span := range cited {
		supported := support{Segment: segment{len(span.before), len(span.before) + len(span.text), span.text}}
		for _, s := range span.sources {
			supported.Chunks = append(supported.Chunks, slices.Index(sources, s))
		}
		metadata.Supports = append(metadata.Supports, supported)
	}
	return &metadata
}

func (d geminiDialect) stream(index int) ([]wire.Event, error) {
	turn, used := d.turns[index], d.tokens(index)
	input := used.input + turn.cacheRead
	total := input + used.output + turn.toolPromptUsage
	reply := geminiReply{
		Candidates: []candidate{{Content: d.content(index), FinishReason: "STOP", Grounding: d.grounding(turn)}},
		Usage:      geminiUsage{input, used.output, total, turn.cacheRead, turn.toolPromptUsage},
		Model:      d.model, ID: d.replyID("", index),
	}
	events, err := wire.Unfold(wire.Gemini, string(encode(reply)))
	if err != nil {
		return nil, err
	}
	for i := range events[:len(events)-1] {
		output := used.output * (i + 1) / len(events)
		set(&events[i], "usageMetadata", geminiUsage{Prompt: used.first, Candidates: output, Total: used.first + output})
		if turn.has(callsServer) {
			set(&events[i], "candidates.0.groundingMetadata", struct{}{})
		}
	}
	return events, nil
}
