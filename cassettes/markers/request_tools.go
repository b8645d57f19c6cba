package markers

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// Tool is a tool of a request that is not one of the client's functions.
type Tool struct {
	// Kind is Search, Fetch or Other.
	Kind Kind
	// Type is the tool's type, or the field that holds it where it has none.
	Type string
	// Native is set where the request's API has such a tool, and Off where the tool's own settings turn it off.
	Native, Off bool
	// Own is what the request's API reads in the tool. Meant also has what is written as another API would read it.
	Own, Meant Restrictions
	Raw        gjson.Result
}

// Restrictions narrow what a search or a fetch may do.
type Restrictions struct {
	Allowed, Blocked []string
	// Location has the user's place as "field: value".
	Location []string
	// MaxUses is 0 where there is no limit.
	MaxUses int64
	// Offline is set where only pages that the provider has stored may be used.
	Offline bool
}

// toolSpelling is how one API writes its search and fetch tools.
type toolSpelling struct {
	// types are the starts of its tools' types.
	types []string
	// The rest are paths in a tool.
	allowed, blocked, location []string
	maxUses, online            string
}

var toolSpellings = map[wire.API]toolSpelling{
	wire.Messages: {
		types:   []string{"web_search_2", "web_fetch_2"},
		allowed: []string{"allowed_domains"}, blocked: []string{"blocked_domains"}, location: []string{"user_location"}, maxUses: "max_uses",
	},
	wire.Chat: {
		types:   []string{"$web_search"},
		allowed: []string{"web_search.search_domain_filter"}, location: []string{"user_location.approximate"},
	},
	wire.Responses: {
		types:   []string{"web_search"},
		allowed: []string{"filters.allowed_domains"}, blocked: []string{"filters.blocked_domains", "filters.excluded_domains"},
		location: []string{"user_location"}, online: "external_web_access",
	},
	wire.Gemini: {types: []string{"googleSearch", "google_search", "urlContext", "url_context"}},
}

func kindOfTool(name string) Kind {
	name = strings.ToLower(strings.ReplaceAll(name, "_", ""))
	if strings.Contains(name, "websearch") || strings.Contains(name, "googlesearch") {
		return Search
	}
	if strings.Contains(name, "webfetch") || name == "urlcontext" {
		return Fetch
	}
	return Other
}

func (q *Request) offer(tool gjson.Result) {
	switch kind := tool.Get("type").Str; kind {
	case "builtin_function": // Moonshot's own tools
		q.offerAs(tool.Get("function.name").Str, tool)
	case "": // a function as on Messages, or Gemini's form, in which the one key names the tool
		q.offerAs(either(tool, "name", "@keys.0").Str, tool)
	default:
		q.offerAs(kind, tool)
	}
}

func (q *Request) offerAs(name string, raw gjson.Result) {
	own := toolSpellings[q.API]
	tool := Tool{Kind: kindOfTool(name), Type: name, Raw: raw}
	tool.Native = slices.ContainsFunc(own.types, func(start string) bool { return strings.HasPrefix(name, start) })
	if name == "web_search_options" {
		tool.Native = q.API == wire.Chat
	}
	if settings := raw.Get("web_search"); settings.IsObject() { // Z.ai's tool, which is off unless it says otherwise
		tool.Native, tool.Off = q.API == wire.Chat, !settings.Get("enable").Bool()
	}
	own.read(raw, &tool.Own)
	for _, api := range wire.APIs() {
		toolSpellings[api].read(raw, &tool.Meant)
	}
	q.Tools = append(q.Tools, tool)
}

// TakeAsSearch reads a tool that a gateway spells in a way of its own, as a function perhaps, as the search that it stands for.
func (q *Request) TakeAsSearch(tool string) {
	spelt := ReadRequest(q.API, `{"tools":[`+tool+`]}`)
	for _, function := range spelt.Functions {
		if at := slices.IndexFunc(q.Functions, func(f DeclaredFunction) bool { return f.Name == function.Name }); at >= 0 {
			q.Tools = append(q.Tools, Tool{Kind: Search, Type: function.Name, Raw: q.Functions[at].Raw})
			q.Functions = slices.Delete(q.Functions, at, at+1)
		}
	}
	for i, offered := range q.Tools {
		if len(spelt.Tools) > 0 && offered.Type == spelt.Tools[0].Type {
			q.Tools[i].Kind = Search
		}
	}
}

func (s toolSpelling) read(tool gjson.Result, into *Restrictions) {
	into.Allowed = append(into.Allowed, domainsAt(tool, s.allowed)...)
	into.Blocked = append(into.Blocked, domainsAt(tool, s.blocked)...)
	for _, path := range s.location {
		tool.Get(path).ForEach(func(key, value gjson.Result) bool {
			if entry := key.Str + ": " + value.Str; key.Str != "type" && value.Str != "" && !slices.Contains(into.Location, entry) {
				into.Location = append(into.Location, entry)
			}
			return true
		})
	}
	if s.maxUses != "" {
		into.MaxUses = tool.Get(s.maxUses).Int()
	}
	if s.online != "" {
		into.Offline = tool.Get(s.online).Type == gjson.False
	}
}

// domainsAt reads lists, and the one string with commas that Z.ai takes for a list.
func domainsAt(tool gjson.Result, paths []string) (domains []string) {
	for _, path := range paths {
		if value := tool.Get(path); value.Str != "" {
			domains = append(domains, strings.Split(value.Str, ",")...)
		} else {
			domains = append(domains, textsOf(value)...)
		}
	}
	return domains
}
