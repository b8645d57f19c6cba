package neutral

import "encoding/json"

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

type geminiToolConfig struct {
	Calling struct {
		Mode  string   `json:"mode"`
		Names []string `json:"allowedFunctionNames,omitzero"`
	} `json:"functionCallingConfig,omitzero"`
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

func geminiRequestOf(r *Request) geminiRequest {
	body := geminiRequest{Generation: geminiGeneration{r.MaxTokens, r.Temperature, r.TopP, r.Stop, "", r.Schema}}
	if r.Schema != nil {
		body.Generation.MediaType = "application/json"
	}
	for _, text := range r.System {
		body.System.Parts = append(body.System.Parts, geminiPart{Text: text})
	}
	for _, turn := range r.Turns {
		content := geminiContent{Role: turn.role("model")}
		for _, part := range turn.Parts {
			content.Parts = append(content.Parts, geminiPartOf(part))
		}
		body.Contents = append(body.Contents, content)
	}
	var functions []geminiFunction
	for _, f := range r.Functions {
		functions = append(functions, geminiFunction{f.Name, f.Description, f.Schema})
	}
	if functions != nil {
		body.Tools = append(body.Tools, geminiTool{Functions: functions})
	}
	if r.Search != nil {
		body.Tools = append(body.Tools, geminiTool{Search: &struct{}{}})
		body.ToolConfig.ServerCalls = functions != nil
	}
	switch calling := &body.ToolConfig.Calling; {
	case r.Choice.None:
		calling.Mode = "NONE"
	case r.Choice.Function != "":
		calling.Mode, calling.Names = "ANY", []string{r.Choice.Function}
	case r.Choice.Required:
		calling.Mode = "ANY"
	}
	return body
}

func geminiPartOf(part Part) geminiPart {
	switch image, call, result := part.Image, part.Call, part.Result; {
	case image != nil && image.URL != "":
		return geminiPart{File: geminiFile{URL: image.URL}}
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
