package neutral

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/tidwall/gjson"
)

func (d *decoder) chat() {
	for _, message := range d.take("messages").Array() {
		role, content := message.Get("role").Str, d.content("content", message.Get("content"), d.openAIPart)
		if role == "tool" {
			role, content = "user", d.result(message.Get("tool_call_id").Str, false, content)
		}
		content = append(content, Part{Text: message.Get("refusal").Str})
		for _, call := range d.list("tool_calls", message.Get("tool_calls")) {
			arguments := d.text("arguments", call.Get("function.arguments"))
			content = append(content, d.call(call.Get("id").Str, call.Get("function.name").Str, arguments))
		}
		d.say(role, content...)
	}
	for _, tool := range d.take("tools").Array() {
		if tool.Get("type").Str == "function" {
			d.Functions = append(d.Functions, d.function(tool.Get("function"), "parameters"))
		}
		d.searchTool(tool)
	}
	if options := d.take("web_search_options"); options.IsObject() {
		d.searchOptions(options)
	} else if options.Type != gjson.Null {
		d.refuse("web_search_options", options)
	}
	for _, modality := range d.take("modalities").Array() {
		if modality.Str != "text" {
			d.refuse("among modalities,", modality)
		}
	}
	if choices := d.take("n"); choices.Type != gjson.Null && choices.Raw != "1" {
		d.refuse("n of", choices)
	}
	d.openAIChoice()
	d.Stop = d.texts("stop", d.take("stop"))
	d.format("response_format", d.take("response_format"), "json_schema")
	d.UsageChunk = d.take("stream_options").Get("include_usage").Bool()
}

// openAIPart reads a content part of Chat or Responses.
func (d *decoder) openAIPart(part gjson.Result) []Part {
	switch kind := part.Get("type"); kind.Str {
	case "text", "input_text", "output_text":
		return []Part{{Text: d.text("text", part.Get("text"))}}
	case "refusal":
		return []Part{{Text: part.Get("refusal").Str}}
	case "image_url", "input_image":
		url := part.Get("image_url")
		if url.IsObject() {
			url = url.Get("url")
		}
		if url.Str == "" {
			d.fail(untranslatable("an image with no image_url"))
		}
		return []Part{{Image: imageAt(url.Str)}}
	default:
		d.refuse("a content part of type", kind)
		return nil
	}
}

type chatRequest struct {
	Model          string          `json:"model"`
	MaxTokens      int64           `json:"max_tokens,omitzero"`
	Stream         bool            `json:"stream,omitzero"`
	StreamOptions  json.RawMessage `json:"stream_options,omitzero"`
	Messages       []chatMessage   `json:"messages"`
	Tools          []chatTool      `json:"tools,omitzero"`
	ToolChoice     json.RawMessage `json:"tool_choice,omitzero"`
	Parallel       *bool           `json:"parallel_tool_calls,omitzero"`
	Temperature    json.Number     `json:"temperature,omitzero"`
	TopP           json.Number     `json:"top_p,omitzero"`
	Stop           []string        `json:"stop,omitzero"`
	ResponseFormat chatFormat      `json:"response_format,omitzero"`
}

type chatMessage struct {
	Role       string      `json:"role"`
	Content    chatContent `json:"content"`
	Thought    string      `json:"reasoning_content,omitzero"`
	ToolCalls  []chatTool  `json:"tool_calls,omitzero"`
	ToolCallID string      `json:"tool_call_id,omitzero"`
}

// chatTool is a function as it is declared, or as it was called.
type chatTool struct {
	ID       string       `json:"id,omitzero"`
	Type     string       `json:"type"`
	Function chatFunction `json:"function"`
}

type chatFunction struct {
	Name        string          `json:"name"`
	Description string          `json:"description,omitzero"`
	Parameters  json.RawMessage `json:"parameters,omitzero"`
	Strict      bool            `json:"strict,omitzero"`
	Arguments   string          `json:"arguments,omitzero"`
}

type chatFormat struct {
	Type   string       `json:"type"`
	Schema schemaFormat `json:"json_schema,omitzero"`
}

// chatContent is text and images.
type chatContent []Part

// MarshalJSON writes a string where there is no image, since not every provider takes a list.
func (c chatContent) MarshalJSON() ([]byte, error) {
	var texts, parts []string
	for _, part := range c {
		if part.Image != nil {
			parts = append(parts, `{"type":"image_url","image_url":{"url":`+quote(part.Image.url())+`}}`)
		} else {
			texts, parts = append(texts, part.Text), append(parts, `{"type":"text","text":`+quote(part.Text)+`}`)
		}
	}
	if len(texts) == len(parts) {
		return json.Marshal(strings.Join(texts, "\n"))
	}
	return []byte(array(parts)), nil
}

func chatRequestOf(r *Request) chatRequest {
	body := chatRequest{
		Model: r.Model, MaxTokens: r.MaxTokens, Stream: r.Stream, Temperature: r.Temperature, TopP: r.TopP, Stop: r.Stop,
		ToolChoice: r.Choice.openAI(`{"type":"function","function":{"name":%s}}`), Parallel: r.Choice.parallel(),
	}
	if r.Stream {
		body.StreamOptions = json.RawMessage(`{"include_usage":true}`)
	}
	if len(r.System) > 0 {
		body.Messages = []chatMessage{{Role: "system", Content: chatContent{{Text: r.systemPrompt()}}}}
	}
	for _, turn := range r.Turns {
		body.Messages = appendChatTurn(body.Messages, turn, r.ReturnsThoughts)
	}
	for _, f := range r.Functions {
		function := chatFunction{Name: f.Name, Description: f.Description, Parameters: f.Schema, Strict: f.Strict}
		body.Tools = append(body.Tools, chatTool{Type: "function", Function: function})
	}
	if r.Format != nil {
		format := r.Format.openAI()
		body.ResponseFormat.Type, format.Type = format.Type, ""
		body.ResponseFormat.Schema = format
	}
	return body
}

func appendChatTurn(messages []chatMessage, turn Turn, returnsThoughts bool) []chatMessage {
	message := chatMessage{Role: turn.role("assistant")}
	for _, part := range turn.Parts {
		switch call, result := part.Call, part.Result; {
		case result != nil:
			answer := chatMessage{Role: "tool", ToolCallID: result.ID, Content: chatContent{{Text: result.Text}}}
			messages = append(messages, answer)
		case call != nil:
			function := chatFunction{Name: call.Name, Arguments: call.Arguments}
			message.ToolCalls = append(message.ToolCalls, chatTool{call.ID, "function", function})
		default:
			message.Content = append(message.Content, part)
		}
	}
	if len(message.Content)+len(message.ToolCalls) == 0 {
		return messages
	}
	if returnsThoughts && turn.Assistant {
		// Kimi takes an empty thought for a missing one.
		message.Thought = cmp.Or(turn.Thought, " ")
	}
	return append(messages, message)
}
