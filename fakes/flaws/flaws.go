// Package flaws says why a provider would reject a request. It holds only what the provider documents, each with
// its source: a stricter fake would accuse a correct gateway, or do a lax one's work for it.
package flaws

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Request is a call to a provider.
type Request struct {
	API    wire.API
	URL    *url.URL
	Header http.Header
	Body   string
}

// Flaw is one reason to reject a request.
type Flaw struct {
	// Rule is the same for the same flaw in two requests.
	Rule    string
	Topic   Topic
	Message string
}

// Topic is the side of a request that has a flaw.
type Topic string

// The topics.
const (
	Envelope Topic = "envelope"
	Turns    Topic = "turns"
	Tools    Topic = "tools"
	Limit    Topic = "limit"
	Settings Topic = "settings"
)

// request is a Request, read once for all the rules.
type request struct {
	Request
	fields map[string]gjson.Result
	read   *markers.Request
}

// rule is one thing that is rejected. Its check gives the provider's message, or "".
type rule struct {
	name  string
	topic Topic
	check func(*request) string
}

var (
	rulesOfEveryAPI = []rule{
		{"wrong-type", Envelope, wrongType}, {"no-model", Envelope, noModel}, {"no-turns", Turns, noTurns},
		{"unknown-role", Turns, unknownRole}, {"unpaired-call", Turns, unpairedCall}, {"undeclared-choice", Tools, undeclaredChoice},
	}
	rulesOfAPI = map[wire.API][]rule{
		wire.Messages:  {{domainRule, Tools, func(r *request) string { return badDomains(r.read) }}},
		wire.Chat:      chatRules,
		wire.Responses: responsesRules,
		wire.Gemini:    geminiRules,
	}
	// ownRules hold only for a provider whose entry names them.
	ownRules = slices.Concat(anthropicRules, chatProviderRules, []rule{{"unsigned-call", Turns, unsignedCall}})
)

// Of gives a request's flaws. With no provider, they are those that its API has at every provider.
func Of(in Request, provider *scenarios.Provider) (found []Flaw) {
	if !wire.IsObject(in.Body) {
		return []Flaw{{"not-json", Envelope, notJSON}}
	}
	if !in.API.Describe().CallsModel {
		return nil
	}
	r := &request{Request: in, fields: gjson.Parse(in.Body).Map(), read: markers.ReadRequest(in.API, in.Body)}
	rules := slices.Concat(rulesOfEveryAPI, rulesOfAPI[in.API])
	for _, own := range ownRules {
		if rejects(provider, in, own.name) {
			rules = append(rules, own)
		}
	}
	for _, rule := range rules {
		if message := rule.check(r); message != "" {
			found = append(found, Flaw{rule.name, rule.topic, message})
		}
	}
	return found
}

const notJSON = "the request body is not a valid JSON object"

func rejects(provider *scenarios.Provider, in Request, name string) bool {
	if provider == nil || !slices.Contains(provider.Rejects[in.API], name) {
		return false
	}
	if len(provider.LenientModels) == 0 {
		return true
	}
	model := in.API.Describe().ModelOf(in.URL, in.Body)
	return !slices.ContainsFunc(provider.LenientModels, func(start string) bool { return strings.HasPrefix(model, start) })
}

// Gross gives the message for a flaw that even a request typed by hand is rejected for, or "".
// It lets required fields and headers be left out.
func Gross(in Request) string {
	if !wire.IsObject(in.Body) {
		return notJSON
	}
	r := &request{Request: in, fields: gjson.Parse(in.Body).Map()}
	if message := wrongType(r); message != "" || in.API != wire.Messages || !r.fields["tools"].Exists() {
		return message
	}
	return badDomains(markers.ReadRequest(in.API, `{"tools":`+r.fields["tools"].Raw+`}`))
}

const domainRule = "domain-list"

// OfDomains gives the flaw of a request's domain lists, in whichever API's form they are written.
func OfDomains(read *markers.Request) []Flaw {
	if message := badDomains(read); message != "" {
		return []Flaw{{domainRule, Tools, message}}
	}
	return nil
}

// Source: platform.claude.com/docs/en/agents-and-tools/tool-use/web-search-tool, "Domain filtering".
func badDomains(read *markers.Request) string {
	for _, tool := range read.Tools {
		if len(tool.Meant.Allowed) > 0 && len(tool.Meant.Blocked) > 0 {
			return "tools: allowed_domains and blocked_domains cannot be used together"
		}
		for _, entry := range slices.Concat(tool.Meant.Allowed, tool.Meant.Blocked) {
			if scheme, _, found := strings.Cut(entry, "://"); found && !strings.Contains(scheme, "/") {
				return "tools: an entry of allowed_domains or blocked_domains cannot have a scheme"
			}
		}
	}
	return ""
}

// Source: the request types of each API's official SDK. Google takes one object in place of a list of one.
func wrongType(r *request) string {
	for _, name := range []string{"max_tokens", "max_completion_tokens", "max_output_tokens", "temperature", "top_p"} {
		if value := r.fields[name]; value.Type != gjson.Null && value.Type != gjson.Number {
			return name + ": must be a number"
		}
	}
	for _, name := range []string{"tools", "messages", "contents"} {
		value := r.fields[name]
		if value.Type != gjson.Null && !value.IsArray() && (r.API != wire.Gemini || !value.IsObject()) {
			return name + ": must be a list"
		}
		if i := slices.IndexFunc(value.Array(), func(entry gjson.Result) bool { return !entry.IsObject() }); i >= 0 {
			return fmt.Sprintf("%s.%d: must be an object", name, i)
		}
	}
	return ""
}

// Source: each API's reference, where the model is required.
func noModel(r *request) string {
	if r.API.Describe().ModelOf(r.URL, r.Body) == "" {
		return "model: Field required"
	}
	return ""
}

// Source: each API's reference. Responses may have its conversation stored, and so need no input.
func noTurns(r *request) string {
	stored := r.fields["previous_response_id"].Str != "" || r.fields["conversation"].Type != gjson.Null || r.fields["prompt"].IsObject()
	if name := r.API.Describe().TurnsField; len(r.turns()) == 0 && !stored {
		return name + ": at least one is required"
	}
	return ""
}

func (r *request) turns() []gjson.Result { return r.fields[r.API.Describe().TurnsField].Array() }

// roles are those of each API's official SDK. Google's own earlier SDK sent a function's result as "function".
var roles = map[wire.API][]string{
	wire.Messages:  {"user", "assistant", "system"},
	wire.Chat:      {"user", "assistant", "system", "developer", "tool", "function"},
	wire.Responses: {"user", "assistant", "system", "developer", ""},
	wire.Gemini:    {"user", "model", "function", "tool", ""},
}

func unknownRole(r *request) string {
	for i, turn := range r.turns() {
		if role := turn.Get("role").Str; !slices.Contains(roles[r.API], role) {
			return fmt.Sprintf("%s.%d.role: unexpected role %.40q", r.API.Describe().TurnsField, i, role)
		}
	}
	return ""
}

// unpairedCall finds a result with no call, and a call that the conversation goes on from without its result. Sources:
// platform.claude.com/docs/en/agents-and-tools/tool-use/implement-tool-use, and the function-calling guides of OpenAI and Google.
func unpairedCall(r *request) string {
	if r.fields["previous_response_id"].Str != "" || r.fields["conversation"].Type != gjson.Null {
		return ""
	}
	var open []int
	answering := false
	for i, part := range r.read.Parts {
		if part.Kind == markers.FunctionResult && r.API == wire.Gemini && len(open) > 0 {
			part.Call = open[0] // Google documents only that there are as many results as calls
		}
		if part.Kind == markers.FunctionResult && part.Call < 0 {
			return fmt.Sprintf("the function result %.80q answers no call before it", part.ID+part.Name)
		}
		if part.Kind == markers.FunctionResult {
			open, answering = slices.DeleteFunc(open, func(call int) bool { return call == part.Call }), true
			continue
		}
		// Responses alone lets other items stand between a call and its result.
		movedOn := part.Role == markers.UserRole && r.API != wire.Gemini || part.Role == markers.ModelRole && answering
		if len(open) > 0 && movedOn && r.API != wire.Responses {
			break
		}
		if answering = false; part.Kind == markers.Function {
			open = append(open, i)
		}
	}
	if len(open) > 0 {
		call := r.read.Parts[open[0]]
		return fmt.Sprintf("the call %.80q of %.80q has no result right after it", call.ID, call.Name)
	}
	return ""
}

// Source: each API's reference for tool_choice, and Google's for FunctionCallingConfig.
func undeclaredChoice(r *request) string {
	read := r.read
	for _, name := range read.Choice.Functions {
		if !slices.ContainsFunc(read.Functions, func(f markers.DeclaredFunction) bool { return f.Name == name }) {
			return fmt.Sprintf("tool_choice: the function %.80q is not among the tools", name)
		}
	}
	for _, kind := range read.Choice.Tools {
		if !slices.ContainsFunc(read.Tools, func(tool markers.Tool) bool { return tool.Kind == kind }) {
			return "tool_choice: the chosen tool is not among the tools"
		}
	}
	if read.Choice.Mode == markers.MustCall && len(read.Functions) == 0 && (len(read.Tools) == 0 || r.API == wire.Gemini) {
		return "tool_choice: a call is required, and there is nothing to call"
	}
	return ""
}

// unknownKey gives the first key of an object that is not among the words, or "".
func unknownKey(object gjson.Result, words []string) (unknown string) {
	if !object.IsObject() {
		return ""
	}
	for key := range object.ForEach {
		if !slices.Contains(words, key.Str) {
			return key.Str
		}
	}
	return ""
}
