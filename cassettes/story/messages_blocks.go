package story

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"
)

func (r rendering) blocks() []block {
	blocks := []block{}
	if r.dialect.RedactedThinking && r.has(StartsCall) {
		blocks = append(blocks, block{Type: "redacted_thinking", Data: r.town.opaque(fmt.Sprint("thought", r.index))})
	}
	if r.dialect.CallsOnly {
		return append(blocks, r.blocksWithoutResults()...)
	}
	for _, s := range r.Steps {
		blocks = append(blocks, r.block(s))
	}
	return blocks
}

func (r rendering) blocksWithoutResults() []block {
	var blocks []block
	for _, passage := range passages(r.Steps) {
		switch s := passage[0]; {
		case s.Kind == Says:
			text, _ := join(passage, Says)
			blocks = append(blocks, block{Type: "text", Text: &text})
		case s.Kind == StartsCall && s.Call.Action != FindInPage:
			blocks = append(blocks, block{Type: "server_tool_use", ID: r.callID(s.Call), Name: "web_search", Input: encode(actionOf(s.Call))})
		case s.Kind == Thinks || s.Kind == CallsFunction:
			blocks = append(blocks, r.block(s))
		}
	}
	return blocks
}

func (r rendering) block(s Step) block {
	c := s.Call
	switch s.Kind {
	case Thinks:
		if s.Text == "" {
			return block{Type: "redacted_thinking", Data: r.town.opaque("redacted")}
		}
		return block{Type: "thinking", Thinking: s.Text, Signature: r.town.opaque(s.Text)}
	case StartsCall:
		input := encode(toolInput{Query: c.firstQuery(), URL: c.URL, Code: c.Text})
		return block{Type: "server_tool_use", ID: r.callID(c), Name: toolName(c), Input: input, Caller: r.caller(c)}
	case GetsResult:
		return block{Type: toolName(c) + "_tool_result", ToolUseID: r.callID(c), Content: r.outcome(c), Caller: r.caller(c)}
	case CallsFunction:
		f := s.Function
		return block{Type: "tool_use", ID: r.town.id("toolu_", f.key()), Name: f.Name, Input: f.Arguments}
	default:
		return block{Type: "text", Text: &s.Text, Citations: r.citations(s)}
	}
}

func (r rendering) citations(s Step) []citation {
	var citations []citation
	for _, quote := range s.Quotes {
		before, _, _ := strings.Cut(quote.Page.Text, quote.Text)
		start, end := characters(before, quote.Text)
		document := slices.IndexFunc(r.fetches(), func(c Call) bool { return c.Page == quote.Page })
		citations = append(citations, citation{
			Type: "char_location", CitedText: quote.Text,
			DocumentIndex: &document, DocumentTitle: quote.Page.Title, Start: &start, End: &end,
		})
	}
	for _, source := range s.Sources {
		citations = append(citations, citation{
			Type: "web_search_result_location", CitedText: source.Snippet, URL: source.URL, Title: source.Title,
			EncryptedIndex: r.town.opaque("index" + source.URL),
		})
	}
	return citations
}

func toolName(c Call) string {
	if c.Action == RunCode {
		return "code_execution"
	}
	return "web_" + string(c.Action)
}

func (r rendering) callID(c Call) string { return r.town.id("srvtoolu_", c.key()) }

func (r rendering) caller(c Call) *caller {
	if !c.FromCode {
		return nil
	}
	return &caller{Type: "code_execution_20260120", ToolID: r.callID(Call{Action: RunCode})}
}

func (r rendering) outcome(c Call) json.RawMessage {
	switch {
	case c.ErrorCode != "":
		return encode(toolError{Type: toolName(c) + "_tool_result_error", Code: c.ErrorCode})
	case c.Action == RunCode:
		return encode(codeResult{Type: "code_execution_result", Stdout: c.Page.Text, Content: []block{}})
	case c.Action == Fetch:
		page := document{Type: "document", Title: c.Page.Title, Source: documentSource{"text", "text/plain", c.Page.Text}}
		if c.Page.PDF {
			page.Source = documentSource{"base64", "application/pdf", c.Page.Text}
		}
		page.Citations.Enabled = slices.ContainsFunc(r.Steps, func(s Step) bool { return s.Quotes != nil })
		return encode(fetchResult{"web_fetch_result", c.URL, time.Unix(startTime, 0).UTC().Format(time.RFC3339), page})
	}
	results := []searchResult{}
	for _, s := range c.Sources {
		result := searchResult{"web_search_result", s.Title, s.URL, r.town.opaque("content" + s.URL), nil}
		if day, err := time.Parse(time.DateOnly, s.Date); err == nil {
			result.PageAge = new(day.Format("January 2, 2006"))
		}
		results = append(results, result)
	}
	return encode(results)
}
