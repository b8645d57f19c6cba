package guard_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/guard"
)

var (
	created  = regexp.MustCompile(`"(created|created_at)":\s*\d+`)
	mintedID = regexp.MustCompile(`[0-9a-f]{24}`)
)

// timeless leaves out what differs from run to run.
func timeless(reply string) string {
	return mintedID.ReplaceAllString(created.ReplaceAllString(reply, `"$1":0`), "ID")
}

func translated(t *testing.T, route route, streamed bool, reply string, fields ...string) gjson.Result {
	t.Helper()
	r := newRig(t, guard.Strict, answer(200, inForm(t, route.upstream, streamed, reply)))
	got := whole(t, route.api, streamed, r.post(paths[route.api], ask(route.api, route.model, streamed, fields...)))
	return gjson.Parse(timeless(got))
}

func TestTranslatedRepliesKeepSearchesAndCitations(t *testing.T) {
	const (
		text      = `"Café ☕ opens. It shuts at ten."`
		citation  = `"start_index":14,"end_index":30,"title":"Hours","url":"https://a.example/"`
		textBlock = `{"type":"text","text":` + text + `,"citations":[{"type":"web_search_result_location",
			"url":"https://a.example/","title":"Hours","cited_text":"It shuts at ten.","encrypted_index":""}]}`
		searchBlocks = `{"type":"server_tool_use","id":"srvtoolu_ID_N","name":"web_search","input":{"query":"café hours"}},
			{"type":"web_search_tool_result","tool_use_id":"srvtoolu_ID_N","content":[{"type":"web_search_result",
			"title":"Hours","url":"https://a.example/","encrypted_content":"","page_age":null}]}`
		message  = `{"role":"assistant","content":` + text + `,"annotations":[{"type":"url_citation","url_citation":{` + citation + `}}]}`
		textItem = `{"id":"msg_ID_N","type":"message","role":"assistant","status":"completed",
			"content":[{"type":"output_text","text":` + text + `,"annotations":[{"type":"url_citation",` + citation + `}]}]}`
		searchItem = `{"id":"ws_ID_N","type":"web_search_call","status":"completed","action":{"type":"search",
			"query":"café hours","queries":["café hours"],"sources":[{"type":"url","url":"https://a.example/","title":"Hours"}]}}`
	)
	type pair struct{ upstream, api wire.API }
	wanted := map[pair][2]string{
		{wire.Gemini, wire.Messages}:    {textBlock + "," + searchBlocks, `[100,30,0,50,1]`},
		{wire.Responses, wire.Messages}: {searchBlocks + "," + textBlock, `[100,30,0,50,1]`},
		{wire.Chat, wire.Messages}:      {textBlock, `[100,30,0,50]`},
		{wire.Gemini, wire.Chat}:        {message, `[130,30,0,50,10,180]`},
		{wire.Messages, wire.Chat}:      {message, `[150,30,20,50,0,200]`},
		{wire.Gemini, wire.Responses}:   {textItem + "," + searchItem, `[130,30,0,50,10,180]`},
		{wire.Messages, wire.Responses}: {searchItem + "," + textItem, `[150,30,20,50,0,200]`},
		{wire.Chat, wire.Responses}:     {textItem, `[130,30,0,50,10,180]`},
	}
	const openAIUsage = `usage.[IN,IN_details.cached_tokens,IN_details.cache_write_tokens,OUT,OUT_details.reasoning_tokens,total_tokens]`
	places := map[wire.API][2]string{
		wire.Messages: {"content", `usage.[input_tokens,cache_read_input_tokens,cache_creation_input_tokens,output_tokens,` +
			`server_tool_use.web_search_requests]`},
		wire.Chat:      {"choices.#.message", strings.NewReplacer("IN", "prompt_tokens", "OUT", "completion_tokens").Replace(openAIUsage)},
		wire.Responses: {"output", strings.NewReplacer("IN", "input_tokens", "OUT", "output_tokens").Replace(openAIUsage)},
	}
	position := regexp.MustCompile(`ID_\d`)
	for _, route := range routes {
		if want, ok := wanted[pair{route.upstream, route.api}]; ok {
			bothForms(t, route.String(), func(t *testing.T, streamed bool) {
				got := translated(t, route, streamed, replies[route.upstream])
				equalJSON(t, "content", "["+want[0]+"]", position.ReplaceAllString(got.Get(places[route.api][0]).Raw, "ID_N"))
				equalJSON(t, "usage", want[1], got.Get(places[route.api][1]).Raw)
			})
		}
	}
}

func TestTranslatedCallsAndStops(t *testing.T) {
	calling := map[wire.API]string{
		wire.Messages: set(t, claudeReply, "content", `[{"type":"tool_use","id":"a","name":"f","input":{"x":"é"}},
			{"type":"tool_use","id":"b","name":"g","input":{}}]`),
		wire.Chat: set(t, chatReply, "choices.0.message", `{"role":"assistant","tool_calls":[
			{"id":"a","type":"function","function":{"name":"f","arguments":"{\"x\":\"é\"}"}},
			{"id":"b","type":"function","function":{"name":"g","arguments":""}}]}`),
		wire.Responses: set(t, responsesReply, "output", `[{"type":"function_call","call_id":"a","name":"f","arguments":"{\"x\":\"é\"}"},
			{"type":"function_call","call_id":"b","name":"g","arguments":"{}"}]`),
		wire.Gemini: set(t, geminiReply, "candidates.0", `{"finishReason":"STOP","content":{"parts":[
			{"functionCall":{"id":"a","name":"f","args":{"x":"é"}}},{"functionCall":{"id":"b","name":"g"}}]}}`),
	}
	tooLong := map[wire.API]string{
		wire.Messages:  set(t, claudeReply, "stop_reason", `"max_tokens"`),
		wire.Chat:      set(t, chatReply, "choices.0.finish_reason", `"length"`),
		wire.Responses: set(t, responsesReply, "status", `"incomplete"`),
		wire.Gemini:    set(t, geminiReply, "candidates.0.finishReason", `"MAX_TOKENS"`),
	}
	filtered := map[wire.API]string{
		wire.Messages:  set(t, claudeReply, "stop_reason", `"refusal"`),
		wire.Chat:      set(t, chatReply, "choices.0.finish_reason", `"sensitive"`),
		wire.Responses: set(t, tooLong[wire.Responses], "incomplete_details.reason", `"content_filter"`),
		wire.Gemini:    `{"promptFeedback":{"blockReason":"SAFETY"}}`,
	}
	clients := map[wire.API]struct{ calls, stop, stops string }{
		wire.Messages: {"content.#.[id,name,input]", "stop_reason", "end_turn tool_use max_tokens refusal"},
		wire.Chat: {"choices.0.message.tool_calls.#.[id,function.name,function.arguments.@fromstr]",
			"choices.0.finish_reason", "stop tool_calls length content_filter"},
		wire.Responses: {"output.#.[call_id,name,arguments.@fromstr]", "[incomplete_details.reason,status].0",
			"completed completed max_output_tokens content_filter"},
	}
	for _, route := range routes {
		if client := clients[route.api]; route.api != route.upstream {
			bothForms(t, route.String(), func(t *testing.T, streamed bool) {
				calls := translated(t, route, streamed, calling[route.upstream]).Get(client.calls)
				equalJSON(t, "calls", `[["a","f",{"x":"é"}],["b","g",{}]]`, calls.Raw)
				var stops []string
				for _, reply := range []map[wire.API]string{replies, calling, tooLong, filtered} {
					stops = append(stops, translated(t, route, streamed, reply[route.upstream]).Get(client.stop).Str)
				}
				equal(t, "stops", strings.Fields(client.stops), stops)
			})
		}
	}
}

func TestInterleavedCallsAreSorted(t *testing.T) {
	piece := func(call string) string { return `{"choices":[{"delta":{"tool_calls":[` + call + `]}}]}` }
	item := func(stage, index, arguments string) string {
		return `{"type":"response.output_item.` + stage + `","output_index":` + index +
			`,"item":{"type":"function_call","call_id":"c` + index + `","name":"f","arguments":"` + arguments + `"}}`
	}
	delta := func(index, text string) string {
		return `{"type":"response.function_call_arguments.delta","output_index":` + index + `,"delta":"` + text + `"}`
	}
	for model, stream := range map[string]string{
		"kimi-x": unnamed(piece(`{"index":0,"id":"a","function":{"name":"f","arguments":"{\"x\":"}}`),
			piece(`{"index":1,"id":"b","function":{"name":"g","arguments":"{\"y\":"}}`),
			piece(`{"index":0,"function":{"arguments":"1}"}}`), piece(`{"index":1,"function":{"arguments":"2}"}}`), wire.Done),
		"grok-x": unnamed(item("added", "0", ""), item("added", "1", ""), delta("0", `{\"x\":`), delta("1", `{\"y\":2}`),
			item("done", "1", `{\"y\":2}`), delta("0", "1}"), item("done", "0", `{\"x\":1}`), `{"type":"response.completed"}`),
	} {
		r := newRig(t, guard.Strict, answer(200, stream))
		got := whole(t, wire.Messages, true, r.post("/v1/messages", ask(wire.Messages, model, true)))
		equalJSON(t, model, `[{"x":1},{"y":2}]`, gjson.Get(got, "content.#.input").Raw)
	}
}

func TestThoughtSignaturesComeBack(t *testing.T) {
	const part = `{"functionCall":{"id":"a","name":"f","args":{}},"thoughtSignature":"q+/Zé=="}`
	for api, next := range map[wire.API][2]string{
		wire.Messages: {"content.0", `[{"role":"assistant","content":[CALL]},
			{"role":"user","content":[{"type":"tool_result","tool_use_id":ID,"content":"7"}]}]`},
		wire.Chat: {"choices.0.message.tool_calls.0", `[{"role":"assistant","tool_calls":[CALL]},
			{"role":"tool","tool_call_id":ID,"content":"7"}]`},
		wire.Responses: {"output.0", `[CALL,{"type":"function_call_output","call_id":ID,"output":"7"}]`},
	} {
		r := newRig(t, guard.Strict, answer(200, `{"candidates":[{"content":{"parts":[`+part+`]},"finishReason":"STOP"}]}`))
		request, turns := ask(api, "gemini-x", false), "messages"
		if api == wire.Responses {
			turns = "input"
		}
		call := gjson.Get(r.post(paths[api], request).Body.String(), next[0])
		history := strings.NewReplacer("CALL", call.Raw, "ID", call.Get("[call_id,id].0").Raw).Replace(next[1])
		r.post(paths[api], set(t, request, turns, history))
		equalJSON(t, string(api), `[{"role":"model","parts":[`+part+`]},
			{"role":"user","parts":[{"functionResponse":{"id":"a","name":"f","response":{"output":"7"}}}]}]`,
			gjson.Get(r.sent, "contents").Raw)
	}
}

func TestNamespacedAndCustomToolsAreCalledAsDeclared(t *testing.T) {
	reply := set(t, geminiReply, "candidates.0", `{"finishReason":"STOP","content":{"parts":[
		{"functionCall":{"name":"agents__spawn","args":{"n":1}}},{"functionCall":{"name":"patch","args":{"input":"*** A"}}}]}}`)
	bothForms(t, "gemini", func(t *testing.T, streamed bool) {
		got := translated(t, route{"gemini-x", wire.Responses, wire.Gemini, ""}, streamed, reply,
			`"tools":[{"type":"namespace","name":"agents","tools":[{"type":"function","name":"spawn"}]},{"type":"custom","name":"patch"}]`)
		equalJSON(t, "output", `[{"id":"fc_ID_0","type":"function_call","status":"completed","call_id":"call_ID_1",
			"namespace":"agents","name":"spawn","arguments":"{\"n\":1}"},{"id":"ctc_ID_1","type":"custom_tool_call",
			"status":"completed","call_id":"call_ID_2","name":"patch","input":"*** A"}]`, got.Get("output").Raw)
	})
}

func TestChatUsageComesAloneWhenAskedFor(t *testing.T) {
	r := newRig(t, guard.Strict, answer(200, inForm(t, wire.Gemini, true, geminiReply)))
	reply := r.post(paths[wire.Chat], ask(wire.Chat, "gemini-x", true, `"stream_options":{"include_usage":true}`))
	whole(t, wire.Chat, true, reply)
	equal(t, "chunks of usage alone", 1, strings.Count(reply.Body.String(), `"choices":[],"usage":{"prompt_tokens":130`))
}

func TestGeminiGroundingMayComeInParts(t *testing.T) {
	const first, second = `{"web":{"uri":"https://a.example/"}}`, `{"web":{"uri":"https://b.example/"}}`
	chunk := func(text, sources, segment, index string) string {
		return `{"candidates":[{"index":1,"content":{"parts":[{"text":"Other. "}]}},{"content":{"parts":[{"text":"` + text +
			`"}]},"finishReason":"STOP","groundingMetadata":{"groundingChunks":[` + sources +
			`],"groundingSupports":[{"segment":` + segment + `,"groundingChunkIndices":[` + index + `]}]}}]}`
	}
	for _, sources := range []string{second, first + "," + second} {
		r := newRig(t, guard.Strict, answer(200, unnamed(
			chunk("One. ", first, `{"endIndex":4}`, "0"),
			chunk("Two.", sources, `{"startIndex":40,"endIndex":44,"text":"Two."}`, "1"))))
		got := whole(t, wire.Responses, true, r.post(paths[wire.Responses], ask(wire.Responses, "gemini-x", true)))
		equalJSON(t, "text and citations", `["One. Two.",[[0,4,"https://a.example/"],[5,9,"https://b.example/"]]]`,
			gjson.Get(got, "output.0.content.0.[text,annotations.#.[start_index,end_index,url]]").Raw)
	}
}

func TestOverlappingBlocksKeepTheirArguments(t *testing.T) {
	event := func(kind, index, rest string) string {
		return `{"type":"content_block_` + kind + `","index":` + index + rest + `}`
	}
	start := func(index string) string {
		return event("start", index, `,"content_block":{"type":"tool_use","id":"c`+index+`","name":"f","input":{}}`)
	}
	piece := func(index, text string) string {
		return event("delta", index, `,"delta":{"type":"input_json_delta","partial_json":"`+text+`"}`)
	}
	r := newRig(t, guard.Strict, answer(200, unnamed(start("0"), start("1"), event("start", "2", `,"content_block":{"type":"text"}`),
		piece("1", `{\"y\":`), piece("0", `{\"x\":1}`), event("delta", "2", `,"delta":{"type":"text_delta","text":"Hi"}`),
		event("stop", "0", ""), piece("1", "2}"), event("stop", "2", ""), event("stop", "1", ""), `{"type":"message_stop"}`)))
	got := whole(t, wire.Chat, true, r.post(paths[wire.Chat], ask(wire.Chat, "claude-x", true)))
	equalJSON(t, "message", `["Hi",[{"x":1},{"y":2}]]`,
		gjson.Get(got, "choices.0.message.[content,tool_calls.#.function.arguments.@fromstr]").Raw)
}

func TestOnlyTheCallThatWasCutOffIsIncomplete(t *testing.T) {
	reply := set(t, set(t, claudeReply, "stop_reason", `"max_tokens"`), "content",
		`[{"type":"tool_use","id":"a","name":"f","input":{"x":1}},{"type":"tool_use","id":"b","name":"f","input":{}}]`)
	bothForms(t, "claude", func(t *testing.T, streamed bool) {
		got := translated(t, route{"claude-x", wire.Responses, wire.Messages, ""}, streamed, reply)
		equalJSON(t, "statuses", `["completed","incomplete"]`, got.Get("output.#.status").Raw)
	})
}

func TestGeminiEndingsKeepTheirMeaning(t *testing.T) {
	for reason, want := range map[string]string{
		"RECITATION": "refusal", "IMAGE_SAFETY": "refusal", "OTHER": "the model failed with OTHER",
		"MALFORMED_FUNCTION_CALL": "the model failed with MALFORMED_FUNCTION_CALL",
	} {
		r := newRig(t, guard.Strict, answer(200, set(t, geminiReply, "candidates.0.finishReason", `"`+reason+`"`)))
		got := r.post("/v1/messages", ask(wire.Messages, "gemini-x", false)).Body.String()
		equal(t, reason, want, gjson.Get(got, "[stop_reason,error.message].0").Str)
	}
}

func TestKimiGetsItsThoughtsBack(t *testing.T) {
	reply := set(t, chatReply, "choices.0.message", `{"role":"assistant","reasoning_content":"Hmm é",
		"tool_calls":[{"id":"a","type":"function","function":{"name":"f","arguments":"{}"}}]}`)
	for api, place := range map[wire.API][2]string{
		wire.Messages: {"messages", "[{role,content}]"}, wire.Responses: {"input", "output"},
	} {
		bothForms(t, string(api), func(t *testing.T, streamed bool) {
			history := translated(t, route{"kimi-x", api, wire.Chat, ""}, streamed, reply).Get(place[1]).Raw
			r := newRig(t, guard.Strict, answer(200, chatReply))
			r.post(paths[api], set(t, ask(api, "kimi-x", false), place[0], history))
			equal(t, "thought", "Hmm é", gjson.Get(r.sent, "messages.0.reasoning_content").Str)
		})
	}
}

func TestChatCitationsSurviveACall(t *testing.T) {
	reply := set(t, chatReply, "choices.0.message.tool_calls", `[{"id":"a","type":"function","function":{"name":"f","arguments":"{}"}}]`)
	bothForms(t, "composer", func(t *testing.T, streamed bool) {
		got := translated(t, route{"composer-x", wire.Messages, wire.Chat, ""}, streamed, reply)
		equalJSON(t, "content", `["It shuts at ten.","f"]`, got.Get("content.[0.citations.0.cited_text,1.name]").Raw)
	})
}

func TestASearchThatIsPutOffIsShownAsIncomplete(t *testing.T) {
	reply := set(t, claudeReply, "content", `[{"type":"server_tool_use","id":"a","name":"web_search","input":{"query":"q"}}]`)
	bothForms(t, "claude", func(t *testing.T, streamed bool) {
		got := translated(t, route{"claude-x", wire.Responses, wire.Messages, ""}, streamed, reply)
		equalJSON(t, "output", `[["incomplete","q"]]`, got.Get("output.#.[status,action.query]").Raw)
	})
}

func TestRawThoughtsAreNotTakenForText(t *testing.T) {
	part := func(kind, text string) string {
		return `{"type":"response.content_part.done","part":{"type":"` + kind + `","text":"` + text + `"}}`
	}
	r := newRig(t, guard.Strict, answer(200, unnamed(part("reasoning_text", "Hmm"), part("output_text", "Hi"), `{"type":"response.completed"}`)))
	got := whole(t, wire.Messages, true, r.post("/v1/messages", ask(wire.Messages, "muse-x", true)))
	equalJSON(t, "texts", `["Hi"]`, gjson.Get(got, "content.#.text").Raw)
}
