package guard

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// defaultMaxTokens stands in where a request sets no limit and one is needed.
const defaultMaxTokens = 4096

// Request is a client's request, and the facts that the guard read from it.
type Request struct {
	Route
	// Account is the id of the account that pays.
	Account string
	Header  http.Header
	// Body is the JSON object that the client sent.
	Body string
	// Model is the provider's name for the model, without "prompted/".
	Model    string
	Streamed bool
	// CountsTokens is set for /v1/messages/count_tokens.
	CountsTokens bool
	// MaxTokens is the limit on output, or 0 for none.
	MaxTokens int64
	// Turns is the number of messages or input items.
	Turns int
	Tools []Tool
	// Search is set where one of the tools is a web search.
	Search bool
	// MaxUses is the search tool's max_uses, or 0 for none.
	MaxUses int64
	// onlyCaches is set by Messages' max_tokens of 0, which fills the cache and writes nothing.
	onlyCaches bool
}

// CallsModel is false for the endpoints that are free.
func (r *Request) CallsModel() bool { return r.API.Describe().CallsModel && !r.CountsTokens }

// Tool is one entry of a request's tools, or the web_search_options of a Chat request that is translated.
type Tool struct {
	// Type is empty where the entry has none.
	Type string
	JSON string
}

// Searches reports whether the tool is a web search, of any API or version.
func (t Tool) Searches() bool { return strings.HasPrefix(t.Type, "web_search") }

// Fetches reports whether the tool is a web fetch, of any version.
func (t Tool) Fetches() bool { return strings.HasPrefix(t.Type, "web_fetch") }

func (t Tool) field(path string) gjson.Result { return gjson.Get(t.JSON, path) }

// failure is an error with the status that the client is to get.
type failure struct {
	status  int
	message string
}

func badRequest(format string, args ...any) *failure {
	return &failure{http.StatusBadRequest, fmt.Sprintf(format, args...)}
}

// parse fills in the facts from Body, and finds the route. It refuses only
// what is no request at all; policy is the validator's.
func (r *Request) parse() *failure {
	if wire.TooDeep(r.Body) {
		return badRequest("the request is nested more than %d deep", wire.MaxNesting)
	}
	body := gjson.Parse(r.Body)
	if !utf8.ValidString(r.Body) || !gjson.Valid(r.Body) || !body.IsObject() {
		return badRequest("the request body is not a JSON object in UTF-8")
	}
	if !r.API.Describe().CallsModel {
		r.Route = Route{Provider: Kimi, API: r.API, UpstreamAPI: r.API}
		return nil
	}
	fields := body.Map()
	if failed := r.parseModel(fields["model"]); failed != nil {
		return failed
	}
	stream := fields["stream"]
	if stream.Type != gjson.Null && !stream.IsBool() {
		return badRequest("stream must be true or false")
	}
	if r.API == wire.Responses && fields["background"].Bool() {
		return badRequest("background is not served: the reply's usage would come after the exchange has ended")
	}
	r.Streamed = stream.Bool() && !r.CountsTokens
	for _, name := range []string{"max_tokens", "max_completion_tokens", "max_output_tokens"} {
		limit, ok := positive(fields[name])
		if fields[name].Raw == "0" && r.API == wire.Messages && !r.Translated() {
			r.onlyCaches = true
		} else if !ok && fields[name].Type != gjson.Null {
			return badRequest("%s must be a whole number above 0", name)
		}
		r.MaxTokens = max(r.MaxTokens, limit)
	}
	if failed := r.parseTurns(fields); failed != nil {
		return failed
	}
	failed := r.parseTools(fields["tools"])
	if options := fields["web_search_options"]; options.IsObject() && r.API == wire.Chat && r.Translated() {
		r.Search, r.Tools = true, append(r.Tools, Tool{Type: "web_search", JSON: options.Raw})
	}
	return failed
}

func (r *Request) parseModel(model gjson.Result) *failure {
	if model.Str == "" {
		return badRequest("model must be a model's name")
	}
	route, ok := routeOf(r.API, model.Str)
	if !ok {
		return &failure{http.StatusNotFound, fmt.Sprintf("model %.80q is not served here", model.Str)}
	}
	if r.CountsTokens && route.Provider != Claude {
		return badRequest("count_tokens is served only for Claude, not for model %.80q", model.Str)
	}
	r.Route, r.Model = route, strings.TrimPrefix(model.Str, promptedPrefix)
	return nil
}

func (r *Request) parseTurns(fields map[string]gjson.Result) *failure {
	name := r.API.Describe().TurnsField
	if r.API == wire.Responses && fields[name].Type == gjson.String {
		r.Turns = 1
		return nil
	}
	objects := fields[name].IsArray()
	fields[name].ForEach(func(_, turn gjson.Result) bool {
		r.Turns++
		objects = objects && turn.IsObject()
		return objects
	})
	if !objects || r.Turns == 0 {
		return badRequest("%s must be a list of one or more objects", name)
	}
	return nil
}

func (r *Request) parseTools(tools gjson.Result) *failure {
	if tools.Type != gjson.Null && !tools.IsArray() {
		return badRequest("tools must be a list")
	}
	if count := tools.Get("#").Int(); count > maxTools {
		return badRequest("tools has %d entries; the most is %d", count, maxTools)
	}
	for i, entry := range tools.Array() {
		kind := entry.Get("type")
		if !entry.IsObject() || kind.Type != gjson.Null && kind.Str == "" {
			return badRequest("tools[%d] must be an object whose type, if it has one, is a name", i)
		}
		tool := Tool{Type: kind.Str, JSON: entry.Raw}
		if tool.Searches() {
			uses, _ := positive(tool.field("max_uses"))
			r.Search, r.MaxUses = true, max(r.MaxUses, uses)
		}
		r.Tools = append(r.Tools, tool)
	}
	return nil
}

const maxTools = 10_000

// positive reads a whole number above 0 from its digits, so that "3", 3.0 and
// 2^64+1 are never taken for one.
func positive(value gjson.Result) (int64, bool) {
	number, err := strconv.ParseInt(value.Raw, 10, 64)
	if err != nil || number < 1 {
		return 0, false
	}
	return number, true
}
