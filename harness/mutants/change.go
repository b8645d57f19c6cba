package mutants

import (
	"net/http"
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

type validatorFunc func(*guard.Request) []guard.Refusal

func (f validatorFunc) Validate(request *guard.Request) []guard.Refusal { return f(request) }

// validates changes what the validator found.
func validates(review func(*guard.Request, []guard.Refusal) []guard.Refusal) change {
	return func(x *exchange) {
		inner := x.config.Validator
		x.config.Validator = validatorFunc(func(request *guard.Request) []guard.Refusal {
			return review(request, inner.Validate(request))
		})
	}
}

func refuses() change {
	return validates(func(*guard.Request, []guard.Refusal) []guard.Refusal {
		return []guard.Refusal{{Message: "this web_search or web_fetch tool is not supported"}}
	})
}

// overlooks serves a request in spite of the refusals that have a reason and meet every filter.
func overlooks(reason guard.Reason, filters ...filter) change {
	return validates(func(_ *guard.Request, refusals []guard.Refusal) []guard.Refusal {
		return slices.DeleteFunc(slices.Clone(refusals), func(refusal guard.Refusal) bool {
			return refusal.Reason == reason && !slices.ContainsFunc(filters, func(f filter) bool { return !f(refusal) })
		})
	})
}

// onRefusal makes a further change, on the client's side of the guard, where the first refusal meets a filter.
func onRefusal(f filter, answer func(c call, refusal guard.Refusal, next send) reply) change {
	return func(x *exchange) {
		var found []guard.Refusal
		validates(func(_ *guard.Request, refusals []guard.Refusal) []guard.Refusal {
			found = refusals
			return refusals
		})(x)
		front(func(c call, next send) reply {
			r := next(c)
			if len(found) == 0 || !f(found[0]) {
				return r
			}
			r.text()
			return answer(c, found[0], next)
		})(x)
	}
}

// refusesWith answers some refusals with another status.
func refusesWith(status int, f filter) change {
	return onRefusal(f, func(c call, refusal guard.Refusal, _ send) reply {
		return errorReply(c.api, status, refusal.Message)
	})
}

// repairs edits a request that would be refused for a reason, and serves it.
func repairs(reason guard.Reason, edits ...edit) change {
	return onRefusal(because(reason), func(c call, _ guard.Refusal, next send) reply { return requests(edits...)(c, next) })
}

// callsBeforeRefusing has the provider run a request, and only then refuses it.
func callsBeforeRefusing(reason guard.Reason) change {
	return func(x *exchange) {
		var found []guard.Refusal
		validates(func(_ *guard.Request, refusals []guard.Refusal) []guard.Refusal {
			if len(refusals) > 0 && refusals[0].Reason == reason {
				found, refusals = refusals, nil
			}
			return refusals
		})(x)
		back(func(c call, next send) reply {
			r := next(c)
			if found == nil {
				return r
			}
			r.text()
			return errorReply(c.api, http.StatusBadRequest, found[0].Message)
		})(x)
	}
}

// A filter picks refusals.
type filter func(guard.Refusal) bool

func ofSearch(r guard.Refusal) bool     { return r.Tool.Searches() }
func ofFetch(r guard.Refusal) bool      { return r.Tool.Fetches() }
func ofAllowed(r guard.Refusal) bool    { return r.Field == "allowed_domains" }
func ofBlocked(r guard.Refusal) bool    { return r.Field == "blocked_domains" }
func ofFirstEntry(r guard.Refusal) bool { return r.Entry == 0 }
func ofLaterEntry(r guard.Refusal) bool { return r.Entry > 0 }
func ofLastEntry(r guard.Refusal) bool  { return r.Entry == len(valueOf(r).Array())-1 }

func because(reasons ...guard.Reason) filter {
	return func(r guard.Refusal) bool { return slices.Contains(reasons, r.Reason) }
}

func ofField(name string) filter { return func(r guard.Refusal) bool { return r.Field == name } }

// ofValue takes a pattern for the whole JSON of the field at fault.
func ofValue(pattern string) filter {
	compiled := regexp.MustCompile("^(?:" + pattern + ")$")
	return func(r guard.Refusal) bool { return compiled.MatchString(valueOf(r).Raw) }
}

// ofEntry takes a pattern for a part of the list entry at fault.
func ofEntry(pattern string) filter {
	compiled := regexp.MustCompile(pattern)
	return func(r guard.Refusal) bool { return compiled.MatchString(valueOf(r).Get(integer(int64(r.Entry))).Str) }
}

func valueOf(r guard.Refusal) gjson.Result { return gjson.Get(r.Tool.JSON, gjson.Escape(r.Field)) }

// callsProviderOn has the guard translate to another of the provider's APIs.
func callsProviderOn(api wire.API) change {
	return validates(func(request *guard.Request, refusals []guard.Refusal) []guard.Refusal {
		request.UpstreamAPI = api
		return refusals
	})
}
