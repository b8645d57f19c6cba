package snippets

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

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
