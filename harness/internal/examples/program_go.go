package examples

import (
	"fmt"
	"go/scanner"
	"go/token"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// goRequest is a request in the SDK's own types, and options for the fields that those do not cover here.
type goRequest struct{ Fields, Options []string }

func (p program) GoRequest() goRequest {
	var request goRequest
	for key, value := range gjson.Parse(p.body).ForEach {
		if field := p.goField(key.Str, value); field != "" {
			request.Fields = append(request.Fields, field)
		} else {
			path := quote(gjson.Escape(key.Str))
			request.Options = append(request.Options, "option.WithJSONSet("+path+", "+goDialect.value(value, 0, 0)+")")
		}
	}
	return request
}

func (p program) GoBody() string { return goDialect.text(p.body, 0) }

func (p program) goField(key string, value gjson.Result) string {
	question := value.Get(`0.content`)
	oneQuestion := value.Get("#").Int() == 1 && value.Get("0.role").Str == "user" && question.Type == gjson.String
	switch field := string(p.API) + " " + key; {
	case key == "model":
		return "Model: " + quote(value.Str)
	case key == "tools" && value.IsArray():
		return p.goTools(value)
	case field == "messages max_tokens":
		return "MaxTokens: " + value.Raw
	case field == "chat max_tokens", field == "responses max_output_tokens":
		return goName(key) + ": openai.Int(" + value.Raw + ")"
	case !oneQuestion:
	case field == "messages messages":
		return "Messages: []anthropic.MessageParam{\nanthropic.NewUserMessage(anthropic.NewTextBlock(" + quote(question.Str) + ")),\n}"
	case field == "chat messages":
		return "Messages: []openai.ChatCompletionMessageParamUnion{\nopenai.UserMessage(" + quote(question.Str) + "),\n}"
	case field == "responses input":
		return "Input: responses.ResponseNewParamsInputUnion{OfInputItemList: responses.ResponseInputParam{\n" +
			"responses.ResponseInputItemParamOfMessage(" + quote(question.Str) + ", responses.EasyInputMessageRoleUser),\n}}"
	}
	return ""
}

func (p program) goTools(tools gjson.Result) string {
	union := map[wire.API]string{
		wire.Messages: "anthropic.ToolUnionParam", wire.Chat: "openai.ChatCompletionToolUnionParam",
		wire.Responses: "responses.ToolUnionParam",
	}[p.API]
	list := "Tools: []" + union + "{\n"
	for _, tool := range tools.Array() {
		typed, covered := p.goTool(tool)
		if !covered {
			typed = "// The SDK has no type for this tool.\nparam.Override[" + union + "](" + goDialect.value(tool, 0, codeWidth/2) + ")"
		}
		list += typed + ",\n"
	}
	return list + "}"
}

// goTool writes a tool with the SDK's type for it, if that covers every field that it has.
func (p program) goTool(tool gjson.Result) (string, bool) {
	const serverFields = "max_uses allowed_domains blocked_domains allowed_callers"
	searchVersions := []string{"web_search_20250305", "web_search_20260209", "web_search_20260318"}
	kind, name := tool.Get("type").Str, tool.Get("name").Str
	literal := func(opening string, object gjson.Result, implied, known string) (string, bool) {
		for key, value := range object.ForEach {
			if slices.Contains(strings.Fields(implied), key.Str) {
				continue
			}
			text := p.goToolField(key.Str, value)
			if text == "" || !slices.Contains(strings.Fields(known), key.Str) {
				return "", false
			}
			opening += "\n" + goName(key.Str) + ": " + text + ","
		}
		if strings.HasSuffix(opening, ",") {
			opening += "\n"
		}
		if strings.HasPrefix(opening, "{") {
			return opening + "}}", true
		}
		return opening + "})", true
	}
	switch shape := string(p.API) + " " + kind; {
	case p.Anthropic() && name == "web_search" && slices.Contains(searchVersions, kind):
		typeName := "WebSearchTool" + strings.TrimPrefix(kind, "web_search_")
		return literal("{Of"+typeName+": &anthropic."+typeName+"Param{", tool, "type name", serverFields)
	case shape == "messages web_fetch_20250910" && name == "web_fetch":
		return literal("{OfWebFetchTool20250910: &anthropic.WebFetchTool20250910Param{",
			tool, "type name", serverFields+" max_content_tokens citations")
	case shape == "messages " || shape == "messages custom":
		return literal("{OfTool: &anthropic.ToolParam{", tool, "", "type name description input_schema")
	case shape == "chat function" && len(tool.Map()) == 2:
		return literal("openai.ChatCompletionFunctionTool(openai.FunctionDefinitionParam{",
			tool.Get("function"), "", "name description parameters")
	case shape == "responses function":
		return literal("{OfFunction: &responses.FunctionToolParam{", tool, "type", "name description parameters")
	case shape == "responses web_search":
		return literal("{OfWebSearch: &responses.WebSearchToolParam{", tool, "", "type")
	case shape == "responses web_search_preview":
		return literal("{OfWebSearchPreview: &responses.WebSearchPreviewToolParam{", tool, "", "type")
	}
	return "", false
}

// goToolField gives "" for a value that the field's type cannot hold.
func (p program) goToolField(key string, value gjson.Result) string {
	sdk := "openai"
	if p.Anthropic() {
		sdk = "anthropic"
	}
	keys := value.Get("@keys").Raw
	switch {
	case (key == "type" || key == "name") && value.Type == gjson.String:
		return quote(value.Str)
	case key == "description" && value.Type == gjson.String:
		return sdk + ".String(" + quote(value.Str) + ")"
	case strings.HasPrefix(key, "max_") && value.Raw == fmt.Sprint(value.Int()):
		return sdk + ".Int(" + value.Raw + ")"
	case strings.Contains(key, "ed_") && goStrings(value) != "":
		return goStrings(value)
	case key == "citations" && keys == `["enabled"]` && value.Get("enabled").IsBool():
		return "anthropic.CitationsConfigParam{Enabled: anthropic.Bool(" + value.Get("enabled").Raw + ")}"
	case key == "parameters" && value.IsObject():
		return goDialect.value(value, 0, 0)
	case key == "input_schema" && keys == `["type","properties","required"]` && goStrings(value.Get("required")) != "":
		return "anthropic.ToolInputSchemaParam{\nProperties: " + goDialect.value(value.Get("properties"), 0, 0) +
			",\nRequired: " + goStrings(value.Get("required")) + ",\n}"
	}
	return ""
}

// goStrings gives "" for anything but a list of strings.
func goStrings(list gjson.Result) string {
	if !list.IsArray() || slices.ContainsFunc(list.Array(), func(item gjson.Result) bool { return item.Type != gjson.String }) {
		return ""
	}
	return "[]string" + strings.TrimPrefix(goDialect.value(list, 0, codeWidth/4), "[]any")
}

func goName(key string) string {
	var name string
	for word := range strings.SplitSeq(key, "_") {
		name += strings.ToUpper(word[:1]) + word[1:]
	}
	return name
}

// withGoImports puts the package clause before a main function, with the imports that it uses.
func withGoImports(main string) string {
	var tokens scanner.Scanner
	tokens.Init(token.NewFileSet().AddFile("", -1, len(main)), []byte(main), nil, 0)
	used := map[string]bool{}
	for _, kind, text := tokens.Scan(); kind != token.EOF; _, kind, text = tokens.Scan() {
		used[text] = true
	}
	sdk := "github.com/openai/openai-go/v3"
	if used["anthropic"] {
		sdk = "github.com/anthropics/anthropic-sdk-go/v2"
	}
	imports := "\"context\"\n\"fmt\"\n\"log\"\n\"os\"\n\n" + quote(sdk) + "\n"
	if used["json"] {
		imports = "\"encoding/json\"\n" + imports
	}
	for _, path := range []string{"option", "packages/param", "responses"} {
		if used[strings.TrimPrefix(path, "packages/")] {
			imports += quote(sdk+"/"+path) + "\n"
		}
	}
	return "package main\n\nimport (\n" + imports + ")\n\n" + main
}
