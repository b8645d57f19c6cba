package story

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/tidwall/sjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// request gives the body that asks for a turn, with the turns before it as its history.
func (e Endpoint) request(s Story, turn int) (string, error) {
	api := e.API().Describe()
	history := []json.RawMessage{api.UserTurn(s.Prompt)}
	for i, earlier := range s.Turns[:turn] {
		reply, err := s.rendering(e.Dialect, i).plain(api.API)
		if err != nil {
			return "", err
		}
		history = append(history, api.ReplyTurns(reply)...)
		var results []wire.FunctionResult
		for j, call := range markers.Read(api.API, reply).Of(markers.Function) {
			results = append(results, wire.FunctionResult{CallID: call.ID, Name: call.Name, Text: earlier.functions()[j].Result})
		}
		if results != nil {
			history = append(history, api.ResultTurns(results)...)
		}
		if followUp := s.Turns[i+1].FollowUp; followUp != "" {
			history = append(history, api.UserTurn(followUp))
		}
	}
	body, err := api.Body(wire.Request{Model: s.Model, MaxTokens: 1024, Streamed: true, Turns: history, Tools: e.tools(s)})
	if err == nil && e.Dialect.UsageWithFinish {
		body, err = sjson.Delete(body, "stream_options")
	}
	for _, fields := range []map[string]string{e.Fields, s.Fields} {
		for _, path := range slices.Sorted(maps.Keys(fields)) {
			if err == nil {
				body, err = sjson.SetRaw(body, path, fields[path])
			}
		}
	}
	return body, err
}

// tools gives those that the story uses. One that uses none is still offered the search tool.
func (e Endpoint) tools(s Story) []json.RawMessage {
	var tools []json.RawMessage
	if e.FetchTool != "" && s.uses(Fetch) {
		tools = append(tools, json.RawMessage(e.FetchTool))
	}
	declared := map[string]bool{}
	for _, turn := range s.Turns {
		for _, f := range turn.functions() {
			if !declared[f.Name] {
				tools = append(tools, encode(formats[e.API()].declare(f)))
			}
			declared[f.Name] = true
		}
	}
	if e.SearchTool != "" && (tools == nil || s.uses(Search)) {
		tools = append(tools, json.RawMessage(e.SearchTool))
	}
	return tools
}

// A declaration offers a function in a request. Each API has some of its fields.
type declaration struct {
	Type         string          `json:"type,omitempty"`
	Name         string          `json:"name,omitempty"`
	Description  string          `json:"description,omitempty"`
	InputSchema  json.RawMessage `json:"input_schema,omitempty"`
	Parameters   json.RawMessage `json:"parameters,omitempty"`
	JSONSchema   json.RawMessage `json:"parametersJsonSchema,omitempty"`
	Function     *declaration    `json:"function,omitempty"`
	Declarations []declaration   `json:"functionDeclarations,omitempty"`
}

func declareOnMessages(f Function) declaration {
	return declaration{Name: f.Name, Description: f.Description, InputSchema: f.Schema}
}

func declareOnChat(f Function) declaration {
	return declaration{Type: "function", Function: &declaration{Name: f.Name, Description: f.Description, Parameters: f.Schema}}
}

func declareOnResponses(f Function) declaration {
	return declaration{Type: "function", Name: f.Name, Description: f.Description, Parameters: f.Schema}
}

func declareOnGemini(f Function) declaration {
	return declaration{Declarations: []declaration{{Name: f.Name, Description: f.Description, JSONSchema: f.Schema}}}
}
