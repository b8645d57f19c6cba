package sdktest

import (
	"encoding/json"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/fakes/flaws"
	"github.com/guardcheck/guardcheck/scenarios"
	"github.com/guardcheck/guardcheck/scenarios/factors"
)

// A gateway that passed a flawed request on would be blamed for the provider's rejection.
func TestRequestsThatMustBeServedHaveNoFlaw(t *testing.T) {
	reported := map[string]bool{}
	for _, r := range generatedRequests(t, 7, false, "claude", "glm", "kimi", "muse") {
		if !gjson.Valid(r.body) || strings.Count(r.body, wire.PromptPlaceholder) != 1 || strings.Contains(r.body, "{script}") || strings.Contains(r.body, "ABSENT") {
			t.Fatalf("%s sends %s", r.ID(), r.body)
		}
		if r.Case.Expect.MayBeRefused {
			continue
		}
		request := flaws.Request{API: r.API, URL: &url.URL{}, Header: r.API.Describe().Header("key"), Body: r.body}
		for _, flaw := range flaws.Of(request, r.Provider) {
			if !reported[flaw.Rule] {
				reported[flaw.Rule] = true
				t.Errorf("%s: %s in %s", r.ID(), flaw.Message, r.body)
			}
		}
	}
}

type generatedRequest struct {
	scenarios.Trial
	body string
}

// generatedRequests gives the requests that cover every pair on some providers' routes, with or without the values that may be refused.
func generatedRequests(t *testing.T, seed uint64, refusable bool, providers ...string) (requests []generatedRequest) {
	t.Helper()
	suite, err := scenarios.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range providers {
		for _, api := range []wire.API{wire.Messages, wire.Chat, wire.Responses} {
			provider := suite.Provider(name)
			endpoint, speaks := provider.Upstream.EndpointOn(api)
			if !speaks {
				endpoint = provider.Upstream.Endpoints[len(provider.Upstream.Endpoints)-1]
			}
			space := factors.For(factors.Setting{Route: scenarios.Route{Provider: provider, API: api}, Upstream: endpoint, Tools: provider.Tools[api]})
			var avoid []factors.Choice
			if !refusable {
				avoid = space.Refusable()
			}
			for _, choice := range append(space.Cover(2, seed, nil, avoid), space.Refusable()...) {
				trial := space.Trial(&scenarios.Rule{ID: scenarios.GeneratedRule}, choice)
				first := requestOf(trial, &trial.Case.Step, nil)
				// Only a provider that speaks the client's API gives an answer that can be sent back with no gateway.
				if requests = append(requests, first); speaks && trial.Case.Then != nil {
					requests = append(requests, secondRequest(t, first))
				}
			}
		}
	}
	return requests
}

func secondRequest(t *testing.T, first generatedRequest) generatedRequest {
	t.Helper()
	api, step := first.API.Describe(), first.Case.Then[0]
	answer, err := first.Provider.Upstream.Reply(api.API, *first.Case.Story, 0)
	if err != nil {
		t.Fatal(err)
	}
	folded, err := answer.Fold()
	if err != nil {
		t.Fatal(err)
	}
	turns := slices.Concat(api.TurnsOf(first.body), api.ReplyTurns(folded.JSON))
	var results []wire.FunctionResult
	for _, call := range markers.Read(api.API, folded.JSON).Of(markers.Function) {
		results = append(results, wire.FunctionResult{CallID: call.ID, Name: call.Name, Text: step.Prompt})
	}
	switch step.Send {
	case scenarios.SendResult:
		turns = append(turns, api.ResultTurns(results)...)
	case scenarios.SendFollowUp:
		turns = append(turns, api.UserTurn(step.Prompt))
	}
	return requestOf(first.Trial, step, turns)
}

func requestOf(trial scenarios.Trial, step *scenarios.Step, turns []json.RawMessage) generatedRequest {
	body, _ := trial.API.Describe().Body(wire.Request{Model: trial.Provider.Model, MaxTokens: 4096, Streamed: trial.Streamed, Turns: turns})
	for _, change := range step.Set {
		body, _ = sjson.SetRaw(body, change.Path, string(change.Value))
	}
	for _, field := range step.Unset {
		body, _ = sjson.Delete(body, field)
	}
	for _, rewrite := range step.Rewrites {
		body = rewrite(body)
	}
	return generatedRequest{trial, body}
}
