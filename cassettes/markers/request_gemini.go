package markers

import (
	"strings"
	"unicode"

	"github.com/tidwall/gjson"
)

// GeminiField reads a field by its name in camel case. Google takes snake case too.
func GeminiField(object gjson.Result, camel string) gjson.Result {
	if value := object.Get(camel); value.Exists() || !object.Exists() {
		return value
	}
	var snake strings.Builder
	for _, letter := range camel {
		if unicode.IsUpper(letter) {
			snake.WriteByte('_')
		}
		snake.WriteRune(unicode.ToLower(letter))
	}
	return object.Get(snake.String())
}

// readGemini reads lists with Array, since Google takes one value in place of a list of one.
func (q *Request) readGemini(body gjson.Result) {
	for _, part := range GeminiField(body, "systemInstruction").Get("parts").Array() {
		q.inTurn(-1, "system").geminiPart(part)
	}
	for i, turn := range body.Get("contents").Array() {
		for _, part := range turn.Get("parts").Array() {
			q.inTurn(i, turn.Get("role").Str).geminiPart(part)
		}
	}
	for _, tool := range body.Get("tools").Array() {
		q.readGeminiTool(tool)
	}
	calling := GeminiField(GeminiField(body, "toolConfig"), "functionCallingConfig")
	q.Choice.Functions = textsOf(GeminiField(calling, "allowedFunctionNames"))
	switch strings.ToUpper(calling.Get("mode").Str) {
	case "ANY":
		q.Choice.Mode = MustCall
	case "NONE":
		q.Choice.Mode = MustNotCall
	}
	config := GeminiField(body, "generationConfig")
	q.limitOutput(GeminiField(config, "maxOutputTokens"))
	q.Stops = textsOf(GeminiField(config, "stopSequences"))
	q.WantsJSON, q.Schema = GeminiField(config, "responseMimeType").Str == "application/json", geminiSchema(config, "responseJsonSchema", "responseSchema")
	if text := GeminiField(config, "responseFormat").Get("text"); text.Get("schema").Exists() {
		q.WantsJSON, q.Schema = true, text.Get("schema")
	}
}

func (q *Request) readGeminiTool(tool gjson.Result) {
	if tool.Get("type").Exists() {
		q.offer(tool)
		return
	}
	tool.ForEach(func(key, value gjson.Result) bool {
		if key.Str == "functionDeclarations" || key.Str == "function_declarations" {
			for _, function := range value.Array() {
				q.declare(function, geminiSchema(function, "parametersJsonSchema", "parameters"))
			}
		} else if value.IsObject() {
			q.offerAs(key.Str, value)
		}
		return true
	})
}

func geminiSchema(object gjson.Result, newer, older string) gjson.Result {
	if schema := GeminiField(object, newer); schema.IsObject() {
		return schema
	}
	return GeminiField(object, older)
}

func (t turnReader) geminiPart(raw gjson.Result) {
	part := Part{Kind: Other, Text: raw.Get("text").Str, Signature: GeminiField(raw, "thoughtSignature").Str}
	switch call, result := GeminiField(raw, "functionCall"), GeminiField(raw, "functionResponse"); {
	case call.IsObject():
		part.Kind, part.ID, part.Name, part.Text = Function, call.Get("id").Str, call.Get("name").Str, call.Get("args").Raw
	case result.IsObject():
		response := result.Get("response")
		part.Kind, part.ID, part.Name = FunctionResult, result.Get("id").Str, result.Get("name").Str
		part.Output, part.Failed = Strings(response.Raw), response.Get("error").Exists()
	case raw.Get("thought").Bool():
		part.Kind = PastThinking
	case raw.Get("text").Exists():
		part.Kind = Words
	}
	t.add(part, raw)
}
