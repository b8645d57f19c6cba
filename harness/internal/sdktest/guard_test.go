package sdktest

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/fakes"
	"github.com/guardcheck/guardcheck/harness/guard"
	"github.com/guardcheck/guardcheck/scenarios"
)

// A rig is the guard in front of the fakes, with a client that can pay.
type rig struct {
	client
	fakes *fakes.Server
	suite *scenarios.Suite
}

func newRig(t *testing.T) rig {
	t.Helper()
	suite, err := scenarios.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	upstream, ledger := fakes.New(fakes.Options{}), guard.NewLedger()
	gateway, err := guard.New(guard.Config{Upstream: serve(t, upstream).URL, Ledger: ledger})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(gateway.Close)
	return rig{client{server: serve(t, gateway), key: ledger.Open(decimal.NewFromInt(10000)).Key}, upstream, suite}
}

// play has the fakes answer with a cassette's turns from one on, counted from 0.
func (r rig) play(t *testing.T, name string, from int) *fakes.Playing {
	t.Helper()
	replies, turns := [2][]*fakes.Playable{}, map[wire.API]int{}
	for _, interaction := range builtin(t, name).Interactions {
		tape, err := fakes.NewPlayable(name, interaction)
		if err != nil {
			t.Fatal(err)
		}
		if turn := turns[tape.API()] - from; turn >= 0 {
			replies[turn] = append(replies[turn], tape)
		}
		turns[tape.API()]++
	}
	steps := []fakes.Step{{Reply: fakes.OneOf(replies[0]...)}, {Reply: fakes.OneOf(replies[1]...), History: true}}
	playing := r.fakes.Play(fakes.Script{Steps: steps})
	t.Cleanup(playing.Stop)
	return playing
}

// ask sends a request, and gives what the SDK found beside the one call that reached the provider.
func (r rig) ask(t *testing.T, playing *fakes.Playing, api wire.API, body string) (seen, fakes.Call) {
	t.Helper()
	got := r.mustSend(t, api, body)
	calls := playing.TakeCalls()
	if len(calls) != 1 {
		t.Fatalf("the provider was called %d times, want once", len(calls))
	}
	return got, calls[0]
}

// sent is what the provider's reply to a call shows.
func sent(t *testing.T, call fakes.Call) seen {
	t.Helper()
	folded, err := cassettes.Interaction{Request: cassettes.Request{URL: call.URL}, Body: call.Reply}.Fold()
	if err != nil {
		t.Fatal(err)
	}
	return shown(call.API, folded.JSON)
}

func (r rig) request(t *testing.T, route scenarios.Route, prompt string, tools ...string) string {
	t.Helper()
	body := fmt.Sprintf(`{"model":%q,%q:[{"role":"user","content":%q}]}`,
		route.Provider.Model, route.API.Describe().TurnsField, prompt)
	if route.API == wire.Messages {
		body = with(t, body, "max_tokens", "1024")
	}
	if route.API == wire.Chat && r.streamed {
		body = with(t, body, "stream_options.include_usage", "true")
	}
	for _, name := range tools {
		if tool, offered := route.Provider.Tools[route.API][name]; offered {
			body = with(t, body, "tools.-1", string(tool))
		}
	}
	return body
}

func (r rig) onEveryRoute(t *testing.T, test func(*testing.T, rig, scenarios.Route)) {
	t.Helper()
	for _, provider := range r.suite.Providers {
		for _, api := range []wire.API{wire.Messages, wire.Chat, wire.Responses} {
			for _, r.streamed = range []bool{true, false} {
				route := scenarios.Route{Provider: provider, API: api}
				t.Run(route.String()+"/"+form(r.streamed), func(t *testing.T) { test(t, r, route) })
			}
		}
	}
}

// compareAcross compares a reply with the provider's, leaving out what the client's API has no place for.
func compareAcross(t *testing.T, api wire.API, got seen, call fakes.Call) {
	t.Helper()
	want := sent(t, call)
	if api == call.API {
		compare(t, want, got)
		return
	}
	done, calling := "completed", "completed"
	switch api {
	case wire.Messages:
		done, calling, want.Results = "end_turn", "tool_use", want.Searches
		// A block has gone out before the provider cites part of it, so cited_text has to name that part.
		for i, quote := range got.quotes {
			if strings.Contains(got.Citations[i].On, quote) {
				got.Citations[i].On = quote
			}
		}
	case wire.Chat:
		done, calling, want.Searches, want.Results, want.Queries, want.Sources = "stop", "tool_calls", 0, 0, nil, nil
	default:
		want.Results = 0
	}
	if want.Stop = done; want.Functions != nil {
		want.Stop = calling
	}
	compare(t, want, got)
}

func TestSDKsReadASearchOnEveryRoute(t *testing.T) {
	newRig(t).onEveryRoute(t, func(t *testing.T, r rig, route scenarios.Route) {
		name := r.suite.CassetteName(route, &scenarios.Step{Cassette: "search"})
		playing := r.play(t, name, 0)
		body := r.request(t, route, "What is new? "+playing.NewToken(), scenarios.SearchTool)
		got, call := r.ask(t, playing, route.API, body)
		compareAcross(t, route.API, got, call)
		if got.Text == "" {
			t.Error("the answer has no text")
		}
	})
}

func TestSDKsHoldAFunctionConversationOnEveryRoute(t *testing.T) {
	const result = "Lisbon: 18 °C, clear."
	newRig(t).onEveryRoute(t, func(t *testing.T, r rig, route scenarios.Route) {
		playing := r.play(t, route.Provider.Family()+"/function", 0)
		body := r.request(t, route, "What is the weather in Lisbon? "+playing.NewToken(), "function")
		first, call := r.ask(t, playing, route.API, body)
		compareAcross(t, route.API, first, call)
		if diff := cmp.Diff([]called{{"get_weather", `{"city":"Lisbon"}`}}, first.Functions); diff != "" {
			t.Fatalf("function calls (-want +got):\n%s", diff)
		}

		answer := fmt.Sprintf(map[wire.API]string{
			wire.Messages:  `{"role":"user","content":[{"type":"tool_result","tool_use_id":%q,"content":%q}]}`,
			wire.Chat:      `{"role":"tool","tool_call_id":%q,"content":%q}`,
			wire.Responses: `{"type":"function_call_output","call_id":%q,"output":%q}`,
		}[route.API], first.callID, result)
		for _, turn := range append(first.history, answer) {
			body = with(t, body, route.API.Describe().TurnsField+".-1", turn)
		}
		second, call := r.ask(t, playing, route.API, body)
		compareAcross(t, route.API, second, call)
		history := markers.History(call.API, call.Body)
		calls, results := history.Of(markers.Function), history.Of(markers.FunctionResult)
		if call.Step != 1 || len(calls) != 1 || len(results) != 1 ||
			results[0].Input != result || results[0].ID != calls[0].ID {
			t.Errorf("the provider did not get the call with its result: %s", call.Body)
		}
	})
}

func TestSDKReadsKimiToolsFromTheGuard(t *testing.T) {
	r := newRig(t)
	for _, name := range []string{"kimi/search", "kimi/fetch"} {
		r.readKimiTool(t, "kimi/", builtin(t, name).Interactions[0])
	}
}

func TestSDKsFindTheMarkersThatScenariosExpect(t *testing.T) {
	r, checked := newRig(t), 0
	for _, rule := range r.suite.Rules {
		for _, trial := range r.suite.Trials(rule) {
			r.streamed = trial.Streamed
			name, turn := "", 0
			for i, step := range trial.Case.Steps() {
				route := trial.RouteOf(step)
				if next := r.suite.CassetteName(route, step); step.Cassette != "" && next != name {
					name, turn = next, 0
				}
				if turn++; step.Turn > 0 {
					turn = step.Turn
				}
				if step.Expect.Markers == nil || !route.API.Describe().CallsModel {
					continue
				}
				t.Run(trial.ID()+"/"+strconv.Itoa(i+1), func(t *testing.T) {
					playing := r.play(t, name, turn-1)
					got, call := r.ask(t, playing, route.API, r.request(t, route, playing.NewToken(), step.Tools...))
					if call.API != route.API { // a scenario's markers are those of an untranslated reply
						compareAcross(t, route.API, got, call)
						return
					}
					checked++
					compareMarkers(t, *step.Expect.Markers, got)
				})
			}
		}
	}
	if checked == 0 {
		t.Error("no scenario expects markers")
	}
}

func compareMarkers(t *testing.T, want scenarios.Markers, s seen) {
	t.Helper()
	ifWanted := func(wanted *int, count int) *int {
		if wanted == nil {
			return nil
		}
		return &count
	}
	got := scenarios.Markers{
		Searches: ifWanted(want.Searches, s.Searches), Fetches: ifWanted(want.Fetches, s.Fetches),
		Results: ifWanted(want.Results, s.Results), Citations: ifWanted(want.Citations, len(s.Citations)),
		Functions: ifWanted(want.Functions, len(s.Functions)),
	}
	if want.Errors != nil {
		got.Errors = append([]string{}, s.Errors...)
	}
	if want.Stop != "" {
		got.Stop = s.Stop
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("markers (-want +got):\n%s", diff)
	}
}
