package flaws

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
)

// The source of these is ai.google.dev/api/generate-content and the official SDK's types. Google reads
// a request as a protocol buffer, and so rejects every name that it does not know.
var geminiRules = []rule{
	{"unknown-field", Envelope, unknownGeminiField}, {"malformed-tool", Tools, malformedGeminiTool},
	{"schema-keyword", Settings, badAnswerSchema}, {"malformed-part", Turns, malformedPart},
}

// The names are in lower case with no underscores, since Google takes two spellings.
var (
	geminiFields = strings.Fields(`model contents tools toolconfig safetysettings systeminstruction generationconfig cachedcontent labels
		servicetier store modelarmorconfig`)
	geminiTools = strings.Fields(`functiondeclarations googlesearch googlesearchretrieval urlcontext codeexecution computeruse filesearch
		googlemaps retrieval enterprisewebsearch parallelaisearch exaaisearch mcpservers`)
	geminiSearchFields   = strings.Fields(`searchtypes blockingconfidence excludedomains timerangefilter`)
	geminiFunctionFields = strings.Fields(`name description parameters parametersjsonschema response responsejsonschema behavior`)
	geminiKeywords       = strings.Fields(`type format title description nullable enum maxitems minitems properties required minproperties
		maxproperties minlength maxlength pattern example anyof propertyordering default items minimum maximum`)
)

func unknownName(object gjson.Result, known []string) string {
	if !object.IsObject() {
		return ""
	}
	for key := range object.ForEach {
		if !slices.Contains(known, strings.ToLower(strings.ReplaceAll(key.Str, "_", ""))) {
			return fmt.Sprintf("Invalid JSON payload received. Unknown name %.80q: Cannot find field.", key.Str)
		}
	}
	return ""
}

func unknownGeminiField(r *request) string { return unknownName(gjson.Parse(r.Body), geminiFields) }

func malformedGeminiTool(r *request) string {
	for _, tool := range r.fields["tools"].Array() {
		messages := []string{unknownName(tool, geminiTools), unknownName(markers.GeminiField(tool, "googleSearch"), geminiSearchFields)}
		for _, function := range markers.GeminiField(tool, "functionDeclarations").Array() {
			messages = append(messages, unknownName(function, geminiFunctionFields), badKeyword(function.Get("parameters")))
		}
		if i := slices.IndexFunc(messages, func(message string) bool { return message != "" }); i >= 0 {
			return "tools: " + messages[i]
		}
	}
	return ""
}

func badAnswerSchema(r *request) string {
	return badKeyword(markers.GeminiField(markers.GeminiField(gjson.Parse(r.Body), "generationConfig"), "responseSchema"))
}

// badKeyword is for the older fields, which take a subset of OpenAPI's schemas. The newer ones take JSON Schema.
func badKeyword(schema gjson.Result) string {
	if !schema.IsObject() {
		return ""
	}
	if message := unknownName(schema, geminiKeywords); message != "" {
		return message
	}
	if schema.Get("type").IsArray() {
		return `Invalid JSON payload received. Unknown name "type": Proto field is not repeating, cannot start list.`
	}
	for _, inner := range slices.Concat(schema.Get("properties|@values").Array(), schema.Get("items").Array(), markers.GeminiField(schema, "anyOf").Array()) {
		if message := badKeyword(inner); message != "" {
			return message
		}
	}
	return ""
}

func malformedPart(r *request) string {
	for i, turn := range r.turns() {
		if len(turn.Get("parts").Array()) == 0 {
			return fmt.Sprintf("contents[%d].parts: contents.parts must not be empty", i)
		}
	}
	for _, part := range r.read.Parts {
		problem := ""
		switch {
		case part.Kind == markers.Other:
			problem = badData(part.Raw)
		case part.Kind == markers.Function && part.Text != "" && !gjson.Parse(part.Text).IsObject() && part.Text != "null":
			problem = "the args of a functionCall must be an object"
		case part.Kind == markers.FunctionResult && !markers.GeminiField(part.Raw, "functionResponse").Get("response").IsObject():
			problem = "the response of a functionResponse must be an object"
		}
		if problem != "" {
			return fmt.Sprintf("contents[%d].parts: %s", part.Turn, problem)
		}
	}
	return ""
}

// The SDK's types have a mimeType as required for inline data and for a file.
func badData(part gjson.Result) string {
	if len(part.Map()) == 0 {
		return "required oneof field 'data' must have one initialized field"
	}
	for _, field := range []string{"inlineData", "fileData"} {
		if data := markers.GeminiField(part, field); data.Exists() && markers.GeminiField(data, "mimeType").Str == "" {
			return field + " must have a mimeType"
		}
	}
	return ""
}

// unsignedCall wants a signature on the first call of each step since the user last spoke.
// Any will do, as there is a documented dummy. Source: ai.google.dev/gemini-api/docs/thought-signatures.
func unsignedCall(r *request) (message string) {
	step := -1
	for _, part := range r.read.Parts {
		if part.Role == markers.UserRole && part.Kind == markers.Words {
			message = ""
		}
		if part.Kind == markers.Function && part.Turn != step {
			if step = part.Turn; part.Signature == "" {
				message = fmt.Sprintf("Function call %.80q in contents[%d] is missing a thought_signature", part.Name, part.Turn)
			}
		}
	}
	return message
}
