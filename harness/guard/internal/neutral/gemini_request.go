package neutral

import (
	"cmp"
	"encoding/json"
	"mime"
	"net/url"
	"path"
	"slices"
)

type geminiRequest struct {
	System     geminiContent    `json:"systemInstruction,omitzero"`
	Contents   []geminiContent  `json:"contents"`
	Tools      []geminiTool     `json:"tools,omitzero"`
	ToolConfig geminiToolConfig `json:"toolConfig,omitzero"`
	Generation geminiGeneration `json:"generationConfig,omitzero"`
}

type geminiContent struct {
	Role  string       `json:"role,omitzero"`
	Parts []geminiPart `json:"parts"`
}

type geminiPart struct {
	Text      string     `json:"text,omitzero"`
	Inline    geminiFile `json:"inlineData,omitzero"`
	File      geminiFile `json:"fileData,omitzero"`
	Call      geminiCall `json:"functionCall,omitzero"`
	Result    geminiCall `json:"functionResponse,omitzero"`
	Signature string     `json:"thoughtSignature,omitzero"`
}

type geminiFile struct {
	MediaType string `json:"mimeType,omitzero"`
	Data      string `json:"data,omitzero"`
	URL       string `json:"fileUri,omitzero"`
}

// geminiCall is a call or its result.
type geminiCall struct {
	ID        string            `json:"id,omitzero"`
	Name      string            `json:"name"`
	Arguments json.RawMessage   `json:"args,omitzero"`
	Response  map[string]string `json:"response,omitzero"`
}

type geminiTool struct {
	Functions []geminiFunction `json:"functionDeclarations,omitzero"`
	Search    *struct{}        `json:"googleSearch,omitzero"`
}

type geminiFunction struct {
	Name        string `json:"name"`
	Description string `json:"description,omitzero"`
	// The older field, parameters, refuses much of JSON Schema.
	Schema json.RawMessage `json:"parametersJsonSchema"`
}

type geminiCalling struct {
	Mode  string   `json:"mode"`
	Names []string `json:"allowedFunctionNames,omitzero"`
}

type geminiToolConfig struct {
	Calling geminiCalling `json:"functionCallingConfig,omitzero"`
	// Gemini takes search beside functions only with this.
	ServerCalls bool `json:"includeServerSideToolInvocations,omitzero"`
}

type geminiGeneration struct {
	MaxTokens   int64           `json:"maxOutputTokens,omitzero"`
	Temperature json.Number     `json:"temperature,omitzero"`
	TopP        json.Number     `json:"topP,omitzero"`
	Stop        []string        `json:"stopSequences,omitzero"`
	MediaType   string          `json:"responseMimeType,omitzero"`
	Schema      json.RawMessage `json:"responseJsonSchema,omitzero"`
}

func encodeGemini(r *Request) (string, error) {
	body := geminiRequest{Generation: geminiGeneration{MaxTokens: r.MaxTokens, Temperature: r.Temperature, TopP: r.TopP, Stop: r.Stop}}
	if r.Format != nil {
		body.Generation.MediaType, body.Generation.Schema = "application/json", r.Format.Schema
	}
	for _, text := range r.System {
		body.System.Parts = append(body.System.Parts, geminiPart{Text: text})
	}
	for _, turn := range r.Turns {
		content, err := geminiContentOf(turn)
		if err != nil {
			return "", err
		}
		body.Contents = append(body.Contents, content)
	}
	var functions []geminiFunction
	// Gemini cannot be made to search, but it can be left no other tool.
	if !r.Choice.Search {
		for _, f := range r.Functions {
			functions = append(functions, geminiFunction{f.Name, f.Description, f.Schema})
		}
	}
	if functions != nil {
		body.Tools = append(body.Tools, geminiTool{Functions: functions})
		body.ToolConfig.Calling = geminiCallingOf(r)
	}
	// Gemini's modes govern only functions, so a search is forbidden by leaving it out.
	if r.Search != nil && !r.Choice.None {
		body.Tools = append(body.Tools, geminiTool{Search: &struct{}{}})
		body.ToolConfig.ServerCalls = functions != nil
	}
	return marshal(body)
}

func geminiCallingOf(r *Request) geminiCalling {
	switch {
	case r.Choice.None:
		return geminiCalling{Mode: "NONE"}
	case r.Choice.Function != "":
		return geminiCalling{"ANY", []string{r.Choice.Function}}
	case r.Choice.Required:
		return geminiCalling{Mode: "ANY"}
	case slices.ContainsFunc(r.Functions, func(f Function) bool { return f.Strict }):
		return geminiCalling{Mode: "VALIDATED"}
	}
	return geminiCalling{}
}

// noSignature is what Google says to send with a call that Gemini did not make.
const noSignature = "skip_thought_signature_validator"

func geminiContentOf(turn Turn) (geminiContent, error) {
	content, signed := geminiContent{Role: turn.role("model")}, false
	for _, part := range turn.Parts {
		encoded := geminiPartOf(part)
		if encoded.File.URL != "" && encoded.File.MediaType == "" {
			return content, untranslatable("an image whose URL does not show its type")
		}
		// Gemini demands a signature on the first call of each turn.
		if part.Call != nil && !signed {
			encoded.Signature, signed = cmp.Or(encoded.Signature, noSignature), true
		}
		content.Parts = append(content.Parts, encoded)
	}
	return content, nil
}

func mediaTypeAt(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	return mime.TypeByExtension(path.Ext(parsed.Path))
}

func geminiPartOf(part Part) geminiPart {
	switch image, call, result := part.Image, part.Call, part.Result; {
	case image != nil && image.URL != "":
		return geminiPart{File: geminiFile{MediaType: mediaTypeAt(image.URL), URL: image.URL}}
	case image != nil:
		return geminiPart{Inline: geminiFile{MediaType: image.MediaType, Data: image.Data}}
	case call != nil:
		called := geminiCall{ID: call.ID, Name: call.Name, Arguments: json.RawMessage(call.Arguments)}
		return geminiPart{Call: called, Signature: call.Signature}
	case result != nil:
		key := "output"
		if result.Failed {
			key = "error"
		}
		return geminiPart{Result: geminiCall{ID: result.ID, Name: result.Name, Response: map[string]string{key: result.Text}}}
	}
	return geminiPart{Text: part.Text}
}
