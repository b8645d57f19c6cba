// Package snippets finds the JSON requests and tool objects that a Markdown page shows.
package snippets

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/internal/markdown"
)

// Snippet is a request, or some tools, with what its page says about it.
type Snippet struct {
	// Line is where the JSON starts, from 1.
	Line int
	// Request is a JSON object. Tools that stood alone are its "tools".
	Request string
	// Partial is set where the page leaves part of the request out.
	Partial bool
	// Elided and Commented say what was taken out to make it JSON.
	Elided, Commented bool
	// Problem is why the snippet cannot be sent. Request is then empty.
	Problem string

	// API is known from an address or a mark; LikelyAPI is only named in the text nearby.
	API, LikelyAPI wire.API
	Model          string
	// Headings are those that the snippet is under, innermost first.
	Headings []string
	// Provider and Refused are what a mark says.
	Provider string
	Refused  bool
}

var (
	searchOrFetch = regexp.MustCompile(`(?i)^web_?(search|fetch)`)
	replyBlock    = regexp.MustCompile(`_(result|call|location|error)\b|_result_`)
	// Versioned matches a tool type that ends in a date, as those on Messages do.
	Versioned = regexp.MustCompile(`_\d{8}$`)

	// Text that is not JSON is judged by its words.
	requestWords = regexp.MustCompile(`(?i)web_(search|fetch)|\b(messages|tools|text_query)\W?\s*:`)
	replyWords   = regexp.MustCompile(
		`stop_reason|finish_reason|_tool_result|server_tool_use|web_search_(call|result)|\b(usage|choices|output)\W?\s*:`)
)

func looksLikeRequest(text string) bool {
	return requestWords.MatchString(text) && !replyWords.MatchString(text)
}

func isTool(value gjson.Result) bool {
	kind := value.Get("type").Str
	switch {
	case !value.IsObject() || replyBlock.MatchString(kind):
		return false
	case kind == "" && searchOrFetch.MatchString(value.Get("name").Str):
		return value.Get("max_uses").Exists()
	}
	return searchOrFetch.MatchString(kind) || Versioned.MatchString(kind) || value.Get("input_schema").Exists() ||
		kind == "function" && hasAny(value, "parameters", "function.parameters")
}

func hasAny(object gjson.Result, paths ...string) bool {
	return slices.ContainsFunc(paths, func(path string) bool { return object.Get(path).Exists() })
}

func hasTool(list gjson.Result) bool {
	return list.IsArray() && slices.ContainsFunc(list.Array(), isTool)
}

// take fills in the snippet from a JSON value, unless that is a reply or about something else.
func (s *Snippet) take(json string) bool {
	value := gjson.Parse(json)
	if model := value.Get("model"); model.Type == gjson.String {
		s.Model = model.Str
	}
	turns := hasAny(value, "messages", "input")
	switch {
	case hasTool(value):
		s.Request, s.Partial = `{"tools":`+json+`}`, true
	case isTool(value):
		s.Request, s.Partial = `{"tools":[`+json+`]}`, true
	case !value.IsObject() || hasAny(value, "choices", "output", "usage", "stop_reason", "object", "error"):
		return false
	case toolEndpointOf(value, s.API) != "":
		s.Request, s.API = json, toolEndpointOf(value, s.API)
	case hasTool(value.Get("tools")), turns && s.API.Describe().CallsModel && hasAny(value, "model"),
		hasAny(value, "model") && hasAny(value, "messages", "tools", "max_output_tokens"):
		s.Request, s.Partial = json, !turns || s.Elided
	}
	return s.Request != ""
}

var modelInCode = regexp.MustCompile(`\bmodel["']?\s*[:=]\s*["']([^"'\n]+)["']`)

// inText finds the snippets among the JSON values of a text. Each begins as a copy of known, which has the
// text's first line and what the page says of it. In foreign text, such as Python, what does not parse is no fault.
func inText(text string, known Snippet, foreign bool) []Snippet {
	if model := modelInCode.FindStringSubmatch(text); model != nil {
		known.Model = model[1]
	}
	var found []Snippet
	lineOf := markdown.LineCounter(text, known.Line)
	for r := (reader{text: text, foreign: foreign}); r.nextOpening(); {
		start := r.at
		json, err := r.root()
		snippet := known
		snippet.Line, snippet.Elided, snippet.Commented = lineOf(start), r.elided, r.commented
		switch {
		case err == nil:
			if snippet.take(json) {
				found = append(found, snippet)
			}
		case !foreign && looksLikeRequest(text[start:]):
			snippet.Line, snippet.Problem = lineOf(r.at), "not valid JSON: "+err.Error()
			return append(found, snippet)
		case !foreign:
			return found
		case r.depth < mostRetriedDepth:
			// The tools inside may still be readable.
			r.at = start + 1
		}
	}
	return found
}

// mostRetriedDepth bounds how often one stretch of foreign text is read again.
const mostRetriedDepth = 8

// clientAPIs are those that a gateway offers, and so that a page may show.
var clientAPIs = slices.DeleteFunc(wire.APIs(), func(api wire.API) bool { return api.Describe().ProviderOnly })

// apiName has the patterns by which code and prose name an API.
type apiName struct{ code, prose *regexp.Regexp }

var apiNames = sync.OnceValue(func() map[wire.API]apiName {
	names := map[wire.API]apiName{}
	for _, api := range clientAPIs {
		d := api.Describe()
		// A path of one word is too common to count without its version, or an SDK's method after it.
		path := strings.TrimPrefix(d.GatewayPath, "/v1/")
		code := d.GatewayPath + `\b|\b` + path + `\.(create|stream)\b`
		prose := `|\b` + strings.Fields(d.Title)[0] + `\b`
		if !d.CallsModel {
			code, prose = "/"+path+`\b`, ""
		} else if strings.Contains(path, "/") {
			code = `\b` + strings.ReplaceAll(path, "/", "[./]") + `\b`
		}
		names[api] = apiName{regexp.MustCompile(code), regexp.MustCompile(code + prose)}
	}
	return names
})

// namedAPI gives the API that a text names, if it names just one.
func namedAPI(text string, isProse bool) (named wire.API) {
	for api, name := range apiNames() {
		if isProse && name.prose.MatchString(text) || !isProse && name.code.MatchString(text) {
			if named != "" {
				return ""
			}
			named = api
		}
	}
	return named
}

// toolEndpointOf gives the search or fetch endpoint that a request is for, or "".
// Fields as common as "query" and "url" count only where the page has named the endpoint.
func toolEndpointOf(request gjson.Result, named wire.API) wire.API {
	for _, api := range append([]wire.API{named}, clientAPIs...) {
		d := api.Describe()
		if d.Template == "" || d.ReadsPage && api != named {
			continue
		}
		if hasAny(request, gjson.Get(d.Template, "@keys.0").Str) || api == named && !d.ReadsPage && hasAny(request, "query") {
			return api
		}
	}
	return ""
}
