package guard_test

import "github.com/guardcheck/guardcheck/cassettes/wire"

// Each synthetic reply says "Café ☕ opens. It shuts at ten." and cites its second
// sentence, which is characters 14 to 30 and bytes 17 to 33.
const (
	claudeReply = `{"id":"msg_1","type":"message","role":"assistant","model":"claude-x","content":[
		{"type":"thinking","thinking":"Hmm.","signature":"c2ln"},
		{"type":"server_tool_use","id":"srvtoolu_1","name":"web_search","input":{"query":"café hours"}},
		{"type":"web_search_tool_result","tool_use_id":"srvtoolu_1","content":[
			{"type":"web_search_result","title":"Hours","url":"https://a.example/","encrypted_content":"ZW5j"}]},
		{"type":"text","text":"Café ☕ opens. "},
		{"type":"text","text":"It shuts at ten.","citations":[{"type":"web_search_result_location",
			"url":"https://a.example/","title":"Hours","cited_text":"Open until 22:00","encrypted_index":"aWR4"}]}],
		"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":100,"cache_read_input_tokens":30,
		"cache_creation_input_tokens":20,"output_tokens":50,"server_tool_use":{"web_search_requests":1}}}`

	geminiReply = `{"responseId":"g1","modelVersion":"gemini-x","candidates":[{"content":{"role":"model","parts":[
		{"text":"Hmm.","thought":true},{"text":"Café ☕ opens. "},{"text":"It shuts at ten."}]},"finishReason":"STOP",
		"groundingMetadata":{"webSearchQueries":["","café hours","café hours"],
		"groundingChunks":[{},{"web":{"uri":"https://a.example/","title":"Hours"}}],
		"groundingSupports":[{"segment":{"startIndex":17,"endIndex":33},"groundingChunkIndices":[0,1,7]}]}}],
		"usageMetadata":{"promptTokenCount":120,"cachedContentTokenCount":30,"toolUsePromptTokenCount":10,
		"candidatesTokenCount":40,"thoughtsTokenCount":10}}`

	responsesReply = `{"id":"resp_1","object":"response","model":"muse-x","status":"completed","error":null,"output":[
		{"id":"rs_1","type":"reasoning","summary":[]},
		{"id":"ws_1","type":"web_search_call","status":"completed","action":{"type":"search","query":"café hours"},
			"results":[{"type":"text_result","title":"Hours","url":"https://a.example/"}]},
		{"id":"ws_2","type":"web_search_call","status":"completed","action":{"type":"open_page","url":"https://a.example/"}},
		{"id":"msg_1","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text",
			"text":"Café ☕ opens. It shuts at ten.","annotations":[
			{"type":"url_citation","start_index":14,"end_index":30,"title":"Hours","url":"https://a.example/"}]}]}],
		"usage":{"input_tokens":130,"input_tokens_details":{"cached_tokens":30},"output_tokens":50,
		"output_tokens_details":{"reasoning_tokens":10}}}`

	chatReply = `{"id":"chat_1","object":"chat.completion","model":"composer-x","choices":[{"index":0,"message":{
		"role":"assistant","content":"Café ☕ opens. It shuts at ten.","annotations":[{"type":"url_citation",
		"url_citation":{"start_index":14,"end_index":30,"title":"Hours","url":"https://a.example/"}}]},
		"finish_reason":"stop"}],"usage":{"prompt_tokens":130,"prompt_tokens_details":{"cached_tokens":30},
		"completion_tokens":50,"total_tokens":180,"completion_tokens_details":{"reasoning_tokens":10}}}`
)

var replies = map[wire.API]string{
	wire.Messages: claudeReply, wire.Gemini: geminiReply, wire.Responses: responsesReply, wire.Chat: chatReply,
}

type route struct {
	model         string
	api, upstream wire.API
	path          string
}

func (r route) String() string { return r.model + "/" + string(r.api) }

var routes = []route{
	{"claude-x", wire.Messages, wire.Messages, "/v1/messages"},
	{"claude-x", wire.Chat, wire.Messages, "/v1/messages"},
	{"claude-x", wire.Responses, wire.Messages, "/v1/messages"},
	{"glm-x", wire.Messages, wire.Messages, "/api/anthropic/v1/messages"},
	{"glm-x", wire.Chat, wire.Chat, "/api/paas/v4/chat/completions"},
	{"glm-x", wire.Responses, wire.Responses, "/api/v1/responses"},
	{"gemini-x", wire.Messages, wire.Gemini, "/v1beta/models/gemini-x:"},
	{"gemini-x", wire.Chat, wire.Gemini, "/v1beta/models/gemini-x:"},
	{"gemini-x", wire.Responses, wire.Gemini, "/v1beta/models/gemini-x:"},
	{"muse-x", wire.Messages, wire.Responses, "/v1/responses"},
	{"muse-x", wire.Chat, wire.Chat, "/v1/chat/completions"},
	{"muse-x", wire.Responses, wire.Responses, "/v1/responses"},
	{"grok-x", wire.Messages, wire.Responses, "/v1/responses"},
	{"grok-x", wire.Chat, wire.Chat, "/v1/chat/completions"},
	{"grok-x", wire.Responses, wire.Responses, "/v1/responses"},
	{"kimi-x", wire.Messages, wire.Chat, "/v1/chat/completions"},
	{"kimi-x", wire.Chat, wire.Chat, "/v1/chat/completions"},
	{"kimi-x", wire.Responses, wire.Chat, "/v1/chat/completions"},
	{"composer-x", wire.Messages, wire.Chat, "/v1/chat/completions"},
	{"composer-x", wire.Chat, wire.Chat, "/v1/chat/completions"},
	{"composer-x", wire.Responses, wire.Chat, "/v1/chat/completions"},
}
