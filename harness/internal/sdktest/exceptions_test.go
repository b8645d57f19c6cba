package sdktest

import (
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// recordedFields are in real traffic but in no SDK type.
func recordedFields() []exception {
	return []exception{
		fields("claude", "the SDK drops pings before it decodes events", wire.Messages, `{"type":"ping"}`),
		fields("grok", "xAI adds its own counters to OpenAI's usage", wire.Responses,
			`{"object":"response","usage":{"num_sources_used":0,"num_server_side_tools_used":0,
				"server_side_tool_usage_details":{"web_search_calls":0}}}`),
	}
}

// documentedFields are in no SDK type and in none of the recordings that the tests read.
func documentedFields() []exception {
	const row = `{"title":"","content":"","link":"","media":"","icon":"","refer":"","publish_date":""}`
	return []exception{
		fields("glm", "Z.ai's API reference puts search results in a top-level array", wire.Chat,
			`{"object":"chat.completion","web_search":[`+row+`]}`,
			`{"object":"chat.completion.chunk","web_search":[`+row+`]}`),
		fields("muse", "Meta puts results on the call when the request includes them", wire.Responses,
			`{"type":"web_search_call","results":[{"type":"text_result","title":"","url":"","snippet":""}]}`),
		fields("grok", "assumed: xAI's Chat lists its sources at the top level", wire.Chat,
			`{"object":"chat.completion","citations":[""]}`, `{"object":"chat.completion.chunk","citations":[""]}`),
		fields("composer", "assumed: Composer has no public API, so a delta carries the annotations of OpenAI's message",
			wire.Chat, `{"object":"chat.completion.chunk","choices":[{"delta":{"annotations":[
				{"type":"url_citation","url_citation":{"start_index":0,"end_index":0,"title":"","url":""}}]}}]}`),
		fields("kimi", "Moonshot's search endpoint has no Go SDK", wire.KimiSearch,
			`{"search_results":[{"title":"","url":"","site_name":"","snippet":"","text":"","date":"","mime":""}]}`),
		fields("kimi", "Moonshot's fetch endpoint has no Go SDK", wire.KimiFetch, `{"url":"","title":"","markdown":""}`),
	}
}

// documentedOrders are in none of the recordings that the tests read.
func documentedOrders() []exception {
	return []exception{
		order("claude glm muse", "no recorded stream calls a client function; it streams as a server call does",
			wire.Messages, "content_block_start+tool_use > content_block_delta+input_json_delta"),
		order("claude", "code execution is recorded only as a plain reply; its result is whole, as the others are",
			wire.Messages, "content_block_start+code_execution_tool_result > content_block_stop"),
		order("muse", "Meta sends its calls and redacted thoughts whole", wire.Messages,
			"content_block_start+server_tool_use > content_block_stop",
			"content_block_start+redacted_thinking > content_block_stop"),
		order("glm grok muse", "no recorded stream calls a client function; these are the SDK's events for one",
			wire.Responses, "output_item.added+function_call > function_call_arguments.delta > "+
				"function_call_arguments.delta > function_call_arguments.done > output_item.done+function_call"),
		order("muse", "Meta repeats in_progress, has no done event for cited text, and ends with [DONE]", wire.Responses,
			"in_progress > in_progress", "output_text.annotation.added > content_part.done", "completed > [DONE] > end"),
		order("gemini", "every recorded stream is grounded; one that is not ends in the same way", wire.Gemini,
			"chunk > finish > end"),
		order("glm", "Z.ai sends usage with the finish reason", wire.Chat,
			"start > chunk > chunk > finish+usage > [DONE] > end"),
		order("muse grok composer kimi", "no Chat stream is recorded; this is OpenAI's order with include_usage", wire.Chat,
			"start > chunk > chunk > finish > usage > [DONE] > end"),
	}
}

// An exception lets some providers' cassettes have shapes that nothing else vouches for.
type exception struct {
	providers []string
	reason    string
	shapes    []string
}

// fields allows the paths of its examples.
func fields(providers, reason string, api wire.API, examples ...string) exception {
	e := exception{providers: strings.Fields(providers), reason: reason}
	for _, example := range examples {
		walkPaths("", gjson.Parse(example), nil, func(path string, _ bool) {
			e.shapes = append(e.shapes, string(api)+" "+path)
		})
	}
	return e
}

// order allows each succession in its runs of events.
func order(providers, reason string, api wire.API, runs ...string) exception {
	e := exception{providers: strings.Fields(providers), reason: reason}
	for _, run := range runs {
		e.shapes = append(e.shapes, pairs(api, strings.Split(run, " > "))...)
	}
	return e
}

// An excuser applies exceptions, and remembers which were needed.
type excuser struct {
	exceptions []exception
	needed     map[string]bool
}

func excuse(exceptions ...[]exception) excuser {
	return excuser{slices.Concat(exceptions...), map[string]bool{}}
}

// unexplained gives the shapes that no exception allows the provider.
func (x excuser) unexplained(provider string, shapes []string) []string {
	return slices.DeleteFunc(shapes, func(shape string) bool {
		for _, e := range x.exceptions {
			if slices.Contains(e.providers, provider) && slices.Contains(e.shapes, shape) {
				x.needed[e.reason] = true
				return true
			}
		}
		return false
	})
}

func (x excuser) reportNeedless(t *testing.T) {
	t.Helper()
	for _, e := range x.exceptions {
		if !x.needed[e.reason] {
			t.Errorf("no cassette needs the exception %q", e.reason)
		}
	}
}
