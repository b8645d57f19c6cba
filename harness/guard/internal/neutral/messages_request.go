package neutral

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"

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
	choice := d.take("tool_choice")
	switch choice.Get("type").Str {
	case "none":
		d.Choice.None = true
	case "any", "tool":
		d.Choice = Choice{Required: true, Function: choice.Get("name").Str}
	default:
		if choice.Type != gjson.Null && choice.Get("type").Str != "auto" {
			d.refuse("tool_choice", choice)
		}
	}
	d.Choice.Single = choice.Get("disable_parallel_tool_use").Bool()
	d.Stop = d.texts("stop_sequences", d.take("stop_sequences"))
	d.format("output_config.format", d.take("output_config").Get("format"), "@this")
	if d.Format != nil {
		d.Format.Strict = true // Messages has no other kind
	}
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
		d.thought += block.Get("thinking").Str
		return nil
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
	AllowedDomains []string        `json:"allowed_domains,omitempty"`
	BlockedDomains []string        `json:"blocked_domains,omitempty"`
	Location       json.RawMessage `json:"user_location,omitzero"`
	Strict         bool            `json:"strict,omitzero"`
}

type messagesChoice struct {
	Type   string `json:"type"`
	Name   string `json:"name,omitzero"`
	Single bool   `json:"disable_parallel_tool_use,omitzero"`
}

func encodeMessages(r *Request) (string, error) {
	body := messagesRequest{
		Model: r.Model, MaxTokens: r.MaxTokens, Stream: r.Stream, System: r.systemPrompt(),
		Temperature: r.Temperature, Stop: r.Stop, ToolChoice: messagesChoiceOf(r.Choice),
	}
	// Claude takes a temperature or top_p but not both, and its temperatures end at 1, where OpenAI's end at 2.
	if temperature, err := r.Temperature.Float64(); err != nil {
		body.TopP = r.TopP
	} else if temperature > 1 {
		body.Temperature = "1"
	}
	for _, turn := range r.Turns {
		message := messagesTurn{Role: turn.role("assistant")}
		for _, part := range turn.Parts {
			message.Content = append(message.Content, messagesBlockOf(part))
		}
		body.Messages = append(body.Messages, message)
	}
	for _, f := range r.Functions {
		body.Tools = append(body.Tools, messagesTool{Name: f.Name, Description: f.Description, InputSchema: f.Schema, Strict: f.Strict})
	}
	if search := r.Search; search != nil {
		if r.declares(searchName) {
			return "", untranslatable("a function named web_search, beside the search tool of that name,")
		}
		body.Tools = append(body.Tools, messagesTool{
			Type: "web_search_20250305", Name: searchName, MaxUses: search.MaxUses,
			AllowedDomains: search.AllowedDomains, BlockedDomains: search.BlockedDomains, Location: search.Location,
		})
	}
	if r.Format != nil {
		schema, err := closedSchema(r.Format.Schema)
		if err != nil {
			return "", err
		}
		body.OutputConfig.Format = schemaFormat{Type: "json_schema", Schema: schema}
	}
	return marshal(body)
}

func messagesChoiceOf(choice Choice) messagesChoice {
	switch {
	case choice.None:
		return messagesChoice{Type: "none"}
	case choice.Function != "", choice.Search:
		return messagesChoice{"tool", cmp.Or(choice.Function, searchName), choice.Single}
	case choice.Required:
		return messagesChoice{Type: "any", Single: choice.Single}
	case choice.Single:
		return messagesChoice{Type: "auto", Single: true}
	}
	return messagesChoice{}
}

var foreignToID = regexp.MustCompile(`[^a-zA-Z0-9_-]`)

// messagesID spells out the characters that Claude refuses in an id, as in Kimi's "functions.f:0".
func messagesID(id string) string {
	return foreignToID.ReplaceAllStringFunc(id, func(character string) string { return fmt.Sprintf("_%x", character) })
}

func messagesBlockOf(part Part) messagesBlock {
	switch image, call, result := part.Image, part.Call, part.Result; {
	case image != nil && image.URL != "":
		return messagesBlock{Type: "image", Source: messagesSource{Type: "url", URL: image.URL}}
	case image != nil:
		return messagesBlock{Type: "image", Source: messagesSource{"base64", image.MediaType, image.Data, ""}}
	case call != nil:
		return messagesBlock{Type: "tool_use", ID: messagesID(call.ID), Name: call.Name, Input: json.RawMessage(call.Arguments)}
	case result != nil:
		return messagesBlock{Type: "tool_result", ToolUseID: messagesID(result.ID), Content: result.Text, IsError: result.Failed}
	}
	return messagesBlock{Type: "text", Text: part.Text}
}
