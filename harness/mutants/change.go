package mutants

import (
	"regexp"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/guard"
)

// A change sets up how one request is treated, by wrapping the guard's validator, tariff or ledger, or by adding layers.
type change func(*exchange)

func all(changes ...change) change {
	return func(x *exchange) {
		for _, change := range changes {
			change(x)
		}
	}
}

// on confines a change to the requests that meet every condition.
func (c change) on(conditions ...condition) change {
	return func(x *exchange) {
		if !slices.ContainsFunc(conditions, func(holds condition) bool { return !holds(x) }) {
			c(x)
		}
	}
}

// A condition is about the request as the client sent it.
type condition func(*exchange) bool

func streamed(x *exchange) bool    { return x.streamed }
func plain(x *exchange) bool       { return !x.streamed }
func prompted(x *exchange) bool    { return x.prompted }
func unprompted(x *exchange) bool  { return !x.prompted }
func messages(x *exchange) bool    { return x.api == wire.Messages }
func chat(x *exchange) bool        { return x.api == wire.Chat }
func responses(x *exchange) bool   { return x.api == wire.Responses }
func kimiSearch(x *exchange) bool  { return x.api == wire.KimiSearch }
func kimiFetch(x *exchange) bool   { return x.api == wire.KimiFetch }
func callsAModel(x *exchange) bool { return x.api.Describe().CallsModel }
func laterTurn(x *exchange) bool   { return markers.ModelTurns(x.api, x.body) > 0 }

func not(c condition) condition { return func(x *exchange) bool { return !c(x) } }

func serves(providers ...guard.Provider) condition {
	return func(x *exchange) bool { return slices.Contains(providers, x.provider) }
}

// has takes a path in gjson's syntax.
func has(path string) condition {
	return func(x *exchange) bool { return gjson.Get(x.body, path).Exists() }
}

// says takes a pattern for the request's text.
func says(pattern string) condition {
	compiled := regexp.MustCompile(pattern)
	return func(x *exchange) bool { return compiled.MatchString(x.body) }
}

// Paths into a request.
const (
	searchTool = `tools.#(type%"web_search*")`
	fetchTool  = `tools.#(type%"web_fetch*")`
)
