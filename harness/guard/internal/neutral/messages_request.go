package neutral

import (
	"encoding/json"

	"github.com/tidwall/gjson"
)

func (d *decoder) messages() {
	d.say("system", d.content("system", d.take("system"), d.messagesBlock)...)
	for _, message := range d.take("messages").Array() {
		d.say(message.Get("role").Str, d.content("content", message.Get("content"), d.messagesBlock)...)
	}
	for _, tool := range d.take("tools").Array() {
		if kind := tool.Get("type").Str; kind == "" || kind == "custom" {
			d.Functions = append(d.Functions, d.function(tool, "input_schema"))
		}
		d.searchTool(tool)
	}
	switch choice := d.take("tool_choice"); choice.Get("type").Str {
	case "none":
		d.Choice.None = true
	case "any", "tool":
		d.Choice = Choice{Required: true, Function: choice.Get("name").Str}
	default:
		if choice.Type != gjson.Null && choice.Get("type").Str != "auto" {
			d.refuse("tool_choice", choice)
		}
	}
	d.Stop = d.texts("stop_sequences", d.take("stop_sequences"))
	d.format("output_config.format", d.take("output_config").Get("format"), "schema")
}

func (d *decoder) messagesBlock(block gjson.Result) []Part {
	switch kind := block.Get("type"); kind.Str {
	case "text":
		return []Part{{Text: d.text("text", block.Get("text"))}}
	case "image":
		source := block.Get("source")
		image := Image{source.Get("media_type").Str, source.Get("data").Str, source.Get("url").Str}
		if image.Data == "" && image.URL == "" {
			d.refuse("an image source of type", source.Get("type"))
		}
		return []Part{{Image: &image}}
	case "tool_use":
		return []Part{d.call(block.Get("id").Str, block.Get("name").Str, block.Get("input").Raw)}
	case "tool_result":
		content := d.content("content", block.Get("content"), d.messagesResultBlock)
		return d.result(block.Get("tool_use_id").Str, block.Get("is_error").Bool(), content)
	case "server_tool_use":
		if name := block.Get("name"); name.Str != "web_search" {
			d.refuse("a server_tool_use of", name)
		}
		return []Part{queryNote(block.Get("input.query").Str)}
	case "web_search_tool_result":
		return []Part{sourcesNote(block.Get("content"))}
	case "thinking", "redacted_thinking":
		return nil // thoughts mean something only to the provider that signed them
	default:
		d.refuse("a content block of type", kind)
		return nil
	}
}

func (d *decoder) messagesResultBlock(block gjson.Result) []Part {
	switch kind := block.Get("type"); kind.Str {
	case "text", "image":
		return d.messagesBlock(block)
	case "tool_reference":
		// A translation defers no tool, so the model has this one already.
		return []Part{{Text: "[Tool available: " + block.Get("tool_name").Str + "]"}}
	default:
		d.refuse("a tool result's block of type", kind)
		return nil
	}
}

type messagesRequest struct {
	Model        string          `json:"model"`
	MaxTokens    int64           `json:"max_tokens"`
	Stream       bool            `json:"stream,omitzero"`
	System       string          `json:"system,omitzero"`
	Messages     []messagesTurn  `json:"messages"`
	Tools        []messagesTool  `json:"tools,omitzero"`
	ToolChoice   messagesChoice  `json:"tool_choice,omitzero"`
	Temperature  json.Number     `json:"temperature,omitzero"`
	TopP         json.Number     `json:"top_p,omitzero"`
	Stop         []string        `json:"stop_sequences,omitzero"`
	OutputConfig formatOfAnswers `json:"output_config,omitzero"`
}

type messagesTurn struct {
	Role    string          `json:"role"`
	Content []messagesBlock `json:"content"`
}

type messagesBlock struct {
	Type      string          `json:"type"`
	Text      string          `json:"text,omitzero"`
	Source    messagesSource  `json:"source,omitzero"`
	ID        string          `json:"id,omitzero"`
	Name      string          `json:"name,omitzero"`
	Input     json.RawMessage `json:"input,omitzero"`
	ToolUseID string          `json:"tool_use_id,omitzero"`
	Content   string          `json:"content,omitzero"`
	IsError   bool            `json:"is_error,omitzero"`
}

type messagesSource struct {
	Type      string `json:"type"`
	MediaType string `json:"media_type,omitzero"`
	Data      string `json:"data,omitzero"`
	URL       string `json:"url,omitzero"`
}

type messagesTool struct {
	Type           string          `json:"type,omitzero"`
	Name           string          `json:"name"`
	Description    string          `json:"description,omitzero"`
	InputSchema    json.RawMessage `json:"input_schema,omitzero"`
	MaxUses        int64           `json:"max_uses,omitzero"`
	AllowedDomains []string        `json:"allowed_domains,omitzero"`
}

type messagesChoice struct {
	Type string `json:"type"`
	Name string `json:"name,omitzero"`
}

// formatOfAnswers is Messages' output_config and Responses' text.
type formatOfAnswers struct {
	Format schemaFormat `json:"format"`
}

type schemaFormat struct {
	Type   string          `json:"type,omitzero"`
	Name   string          `json:"name,omitzero"`
	Schema json.RawMessage `json:"schema"`
}

func messagesRequestOf(r *Request) messagesRequest {
	body := messagesRequest{
		Model: r.Model, MaxTokens: r.MaxTokens, Stream: r.Stream, System: r.systemPrompt(),
		Temperature: r.Temperature, TopP: r.TopP, Stop: r.Stop,
	}
	for _, turn := range r.Turns {
		message := messagesTurn{Role: turn.role("assistant")}
		for _, part := range turn.Parts {
			message.Content = append(message.Content, messagesBlockOf(part))
		}
		body.Messages = append(body.Messages, message)
	}
	for _, f := range r.Functions {
		body.Tools = append(body.Tools, messagesTool{Name: f.Name, Description: f.Description, InputSchema: f.Schema})
	}
	if r.Search != nil {
		body.Tools = append(body.Tools, messagesTool{
			Type: "web_search_20250305", Name: "web_search",
			MaxUses: r.Search.MaxUses, AllowedDomains: r.Search.AllowedDomains,
		})
	}
	switch {
	case r.Choice.None:
		body.ToolChoice.Type = "none"
	case r.Choice.Function != "":
		body.ToolChoice = messagesChoice{"tool", r.Choice.Function}
	case r.Choice.Required:
		body.ToolChoice.Type = "any"
	}
	if r.Schema != nil {
		body.OutputConfig.Format = schemaFormat{Type: "json_schema", Schema: r.Schema}
	}
	return body
}

func messagesBlockOf(part Part) messagesBlock {
	switch image, call, result := part.Image, part.Call, part.Result; {
	case image != nil && image.URL != "":
		return messagesBlock{Type: "image", Source: messagesSource{Type: "url", URL: image.URL}}
	case image != nil:
		return messagesBlock{Type: "image", Source: messagesSource{"base64", image.MediaType, image.Data, ""}}
	case call != nil:
		return messagesBlock{Type: "tool_use", ID: call.ID, Name: call.Name, Input: json.RawMessage(call.Arguments)}
	case result != nil:
		return messagesBlock{Type: "tool_result", ToolUseID: result.ID, Content: result.Text, IsError: result.Failed}
	}
	return messagesBlock{Type: "text", Text: part.Text}
}
