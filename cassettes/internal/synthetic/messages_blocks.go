package main

import (
	"encoding/json"
	"fmt"
	"time"
)

func (d messagesDialect) blocks(index int) []block {
	if d.provider == muse {
		return d.metaBlocks(index)
	}
	var blocks []block
	for _, s := range d.turns[index].steps {
		blocks = append(blocks, d.block(s))
	}
	return blocks
}

// metaBlocks has no results and no citations, and names a page read web_search too.
func (d messagesDialect) metaBlocks(index int) []block {
	var blocks []block
	if d.turns[index].has(callsServer) {
		blocks = append(blocks, block{Type: "redacted_thinking", Data: d.town.opaque(fmt.Sprint("thought", index))})
	}
	for _, passage := range passages(d.turns[index].steps) {
		switch s := passage[0]; {
		case s.kind == says:
			text, _ := prose(passage)
			blocks = append(blocks, block{Type: "text", Text: text})
		case s.kind == callsServer && s.call.action != findInPage:
			blocks = append(blocks,
				block{Type: "server_tool_use", ID: d.callID(s.call), Name: "web_search", Input: encode(actionOf(s.call))})
		case s.kind == callsFunction:
			blocks = append(blocks, d.block(s))
		}
	}
	return blocks
}

func (d messagesDialect) block(s step) block {
	switch s.kind {
	case thinks:
		return block{Type: "thinking", Thinking: s.text, Signature: d.town.opaque(s.text)}
	case callsServer:
		input := toolInput{URL: s.call.url, Code: s.call.text}
		if s.call.action == search {
			input.Query = s.call.queries[0]
		}
		return block{
			Type: "server_tool_use", ID: d.callID(s.call), Name: toolName(s.call),
			Input: encode(input), Caller: d.caller(s.call),
		}
	case getsResult:
		return block{
			Type: toolName(s.call) + "_tool_result", ToolUseID: d.callID(s.call),
			Content: d.outcome(s.call), Caller: d.caller(s.call),
		}
	case callsFunction:
		return block{Type: "tool_use", ID: d.functionID(), Name: functionName, Input: json.RawMessage(functionInput)}
	default:
		text := block{Type: "text", Text: s.text, Citations: s.quotes}
		for _, source := range s.sources {
			text.Citations = append(text.Citations, citation{
				Type: "web_search_result_location", CitedText: source.quote, URL: source.url, Title: source.title,
				EncryptedIndex: d.town.opaque("index" + source.url),
			})
		}
		return text
	}
}

func toolName(c call) string {
	if c.action == runCode {
		return "code_execution"
	}
	return "web_" + string(c.action)
}

func (d messagesDialect) callID(c call) string { return d.town.id("srvtoolu_", c.key()) }
func (d messagesDialect) functionID() string   { return d.town.id("toolu_", functionName) }

func (d messagesDialect) caller(c call) *caller {
	if !c.nested {
		return nil
	}
	return &caller{Type: "code_execution_20260120", ToolID: d.callID(call{action: runCode})}
}

func (d messagesDialect) outcome(c call) json.RawMessage {
	switch {
	case c.errorCode != "":
		return encode(toolError{Type: toolName(c) + "_tool_result_error", Code: c.errorCode})
	case c.action == runCode:
		return encode(codeResult{Type: "code_execution_result", Stdout: c.page.text, Content: []block{}})
	case c.action == fetch:
		page := document{Type: "document", Title: c.page.title, Source: documentSource{"text", "text/plain", c.page.text}}
		if c.page.pdf {
			page.Source = documentSource{"base64", "application/pdf", c.page.text}
		}
		if d.uses(func(s step) bool { return s.quotes != nil }) {
			page.Citations = &citationsOption{Enabled: true}
		}
		return encode(fetchResult{"web_fetch_result", c.url, time.Unix(startTime, 0).UTC().Format(time.RFC3339), page})
	}
	results := []searchResult{}
	for _, s := range c.sources {
		result := searchResult{"web_search_result", s.title, s.url, d.town.opaque("content" + s.url), nil}
		if day, err := time.Parse(time.DateOnly, s.date); err == nil {
			result.PageAge = new(day.Format("January 2, 2006"))
		}
		results = append(results, result)
	}
	return encode(results)
}
