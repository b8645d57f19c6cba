package neutral

import (
	"encoding/json"
	"strings"

	"github.com/tidwall/gjson"
)

const freeformSchema = `{"type":"object","properties":{"input":{"type":"string"}},"required":["input"]}`

// qualified is a function's name where there are no namespaces.
func qualified(namespace, name string) string {
	if namespace == "" {
		return name
	}
	return namespace + "__" + name
}

func (d *decoder) responses() {
	d.say("system", Part{Text: d.text("instructions", d.take("instructions"))})
	if input := d.take("input"); input.Type == gjson.String {
		d.say("user", Part{Text: input.Str})
	} else {
		for _, item := range input.Array() {
			d.responsesItem(item)
		}
	}
	for _, tool := range d.take("tools").Array() {
		d.responsesTool("", tool)
		d.searchTool(tool)
	}
	d.openAIChoice()
	d.format("text.format", d.take("text").Get("format"), "@this")
}

func (d *decoder) responsesItem(item gjson.Result) {
	id, name := item.Get("call_id").Str, qualified(item.Get("namespace").Str, item.Get("name").Str)
	switch kind := item.Get("type"); kind.Str {
	case "", "message":
		d.say(item.Get("role").Str, d.content("content", item.Get("content"), d.openAIPart)...)
	case "function_call":
		d.say("assistant", d.call(id, name, d.text("arguments", item.Get("arguments"))))
	case "custom_tool_call":
		d.say("assistant", d.call(id, name, `{"input":`+quote(d.text("input", item.Get("input")))+`}`))
	case "function_call_output", "custom_tool_call_output":
		d.say("user", d.result(id, false, d.content("output", item.Get("output"), d.openAIPart))...)
	case "web_search_call":
		d.say("assistant", queryNote(queryOf(item)), sourcesNote(item.Get("action.sources")))
	case "reasoning":
		for _, text := range item.Get("[summary,content].@flatten.#.text").Array() {
			d.thought += text.Str
		}
	default:
		d.refuse("an input item of type", kind)
	}
}

func (d *decoder) responsesTool(namespace string, tool gjson.Result) {
	switch kind := tool.Get("type"); {
	case kind.Str == "function" || kind.Str == "custom":
		function := d.function(tool, "parameters")
		function.Name, function.Namespace = qualified(namespace, function.Name), namespace
		if kind.Str == "custom" {
			function.Freeform, function.Schema = true, json.RawMessage(freeformSchema)
			if grammar := tool.Get("format.definition").Str; grammar != "" {
				function.Description = strings.TrimSpace(function.Description + "\n\nThe input's grammar:\n" + grammar)
			}
		}
		d.Functions = append(d.Functions, function)
	case namespace != "":
		d.refuse("in a namespace, a tool of type", kind)
	case kind.Str == "namespace":
		name := d.function(tool, "parameters").Name
		for _, member := range d.list("a namespace's tools", tool.Get("tools")) {
			d.responsesTool(name, member)
		}
	}
}

type responsesRequest struct {
	Model        string          `json:"model"`
	MaxTokens    int64           `json:"max_output_tokens,omitzero"`
	Stream       bool            `json:"stream,omitzero"`
	Store        bool            `json:"store"`
	Instructions string          `json:"instructions,omitzero"`
	Input        []responsesItem `json:"input"`
	Tools        []responsesTool `json:"tools,omitzero"`
	ToolChoice   json.RawMessage `json:"tool_choice,omitzero"`
	Parallel     *bool           `json:"parallel_tool_calls,omitzero"`
	Include      []string        `json:"include,omitzero"`
	Temperature  json.Number     `json:"temperature,omitzero"`
	TopP         json.Number     `json:"top_p,omitzero"`
	Text         formatOfAnswers `json:"text,omitzero"`
}

type responsesItem struct {
	Type      string          `json:"type"`
	Role      string          `json:"role,omitzero"`
	Content   []responsesPart `json:"content,omitzero"`
	CallID    string          `json:"call_id,omitzero"`
	Name      string          `json:"name,omitzero"`
	Arguments string          `json:"arguments,omitzero"`
	Output    *string         `json:"output,omitzero"`
}

type responsesPart struct {
	Type     string `json:"type"`
	Text     string `json:"text,omitzero"`
	ImageURL string `json:"image_url,omitzero"`
}

type responsesTool struct {
	Type        string          `json:"type"`
	Name        string          `json:"name,omitzero"`
	Description string          `json:"description,omitzero"`
	Parameters  json.RawMessage `json:"parameters,omitzero"`
	Strict      *bool           `json:"strict,omitzero"`
}

func responsesRequestOf(r *Request) responsesRequest {
	body := responsesRequest{
		Model: r.Model, MaxTokens: r.MaxTokens, Stream: r.Stream, Instructions: r.systemPrompt(),
		Temperature: r.Temperature, TopP: r.TopP, ToolChoice: r.Choice.openAI(`{"type":"function","name":%s}`),
		Parallel: r.Choice.parallel(),
	}
	for _, turn := range r.Turns {
		for _, part := range turn.Parts {
			body.Input = appendResponsesPart(body.Input, turn.role("assistant"), part)
		}
	}
	for _, f := range r.Functions {
		// Responses alone is strict unless told otherwise, which would make optional arguments required.
		body.Tools = append(body.Tools, responsesTool{"function", f.Name, f.Description, f.Schema, &f.Strict})
	}
	if r.Search != nil {
		body.Tools = append(body.Tools, responsesTool{Type: "web_search"})
		body.Include = []string{"web_search_call.results"}
	}
	if r.Format != nil {
		body.Text.Format = r.Format.openAI()
	}
	return body
}

func appendResponsesPart(items []responsesItem, role string, part Part) []responsesItem {
	content := responsesPart{Type: "input_text", Text: part.Text}
	switch call, result := part.Call, part.Result; {
	case call != nil:
		return append(items, responsesItem{Type: "function_call", CallID: call.ID, Name: call.Name, Arguments: call.Arguments})
	case result != nil:
		return append(items, responsesItem{Type: "function_call_output", CallID: result.ID, Output: &result.Text})
	case part.Image != nil:
		content = responsesPart{Type: "input_image", ImageURL: part.Image.url()}
	case role == "assistant":
		content.Type = "output_text"
	}
	if len(items) == 0 || items[len(items)-1].Role != role {
		items = append(items, responsesItem{Type: "message", Role: role})
	}
	last := &items[len(items)-1]
	last.Content = append(last.Content, content)
	return items
}
