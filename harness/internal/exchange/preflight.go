package exchange

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/internal/gateway"
	"github.com/guardcheck/guardcheck/harness/internal/target"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// RouteError is a route whose requests do not arrive at the fakes.
type RouteError struct {
	Route scenarios.Route
	// Status is the gateway's answer, or 0 if it gave none.
	Status int
	target.SetupError
}

// PlainTrial is a route's simplest request. An endpoint that calls no model has a cassette of its own name.
func PlainTrial(route scenarios.Route) scenarios.Trial {
	cassette := route.Provider.Family() + "/plain"
	if !route.API.Describe().CallsModel {
		cassette = strings.Replace(string(route.API), "-", "/", 1)
	}
	return scenarios.Trial{Case: &scenarios.Case{Step: scenarios.Step{Cassette: cassette}}, Route: route}
}

// SearchTrial is a route's simplest search.
func SearchTrial(route scenarios.Route) scenarios.Trial {
	step := scenarios.Step{Cassette: route.Provider.Family() + "/search", Tools: []string{scenarios.SearchTool}}
	return scenarios.Trial{Case: &scenarios.Case{Step: step}, Route: route}
}

// Reach sends one tiny request on a route and gives its transcript, without
// secrets. The error is a *RouteError if it did not arrive at the fakes.
func (c *Client) Reach(ctx context.Context, route scenarios.Route) (evidence.Transcript, error) {
	const tries = 3
	trial := PlainTrial(route)
	if api := route.API.Describe(); api.CallsModel {
		trial.Case.Prompt, trial.Case.Set = "Say OK.", scenarios.Assignments{{Path: api.OutputLimitField, Value: "64"}}
	}
	var t *Turn
	for try := range tries {
		Sleep(ctx, time.Duration(try)*c.Target.Patience()/5)
		turns, err := c.Converse(ctx, c.Plan(trial), nil)
		if err != nil {
			return evidence.Transcript{}, err
		}
		if t = turns[0]; len(t.Upstream) > 0 || !t.WorthAnotherTry() || t.Reply.Ending == evidence.Unreachable {
			break
		}
	}
	if len(t.Upstream) > 0 {
		c.upstreamAPIs.Store(route, t.Upstream[0].API)
	}
	shown := c.Secrets.Shown(t.Transcript)
	if len(t.Upstream) > 0 || c.Stopped() != nil && t.Reply.Status != http.StatusOK {
		return shown, c.Stopped()
	}
	fault := c.routeError(route, shown)
	if t.Dropped() && c.Gateway.ExitsWithin(ctx, gateway.CrashDelay) {
		exit := c.Gateway.Exit(t.Transcript)
		fault.Problem = fmt.Sprintf("the gateway exited at a plain request for %s: %s%s", route, exit.State, exit.Output)
		fault.Fix = "Mend that first."
	}
	return shown, fault
}

// UpstreamAPI gives the API on which the gateway called the provider when the route was reached.
func (c *Client) UpstreamAPI(route scenarios.Route) wire.API {
	stored, _ := c.upstreamAPIs.Load(route)
	api, _ := stored.(wire.API)
	return api
}

// TrySearch makes one search on a route that has the tool, since a gateway may send
// those elsewhere than plain requests. The error is for an answer that no fake gave.
func (c *Client) TrySearch(ctx context.Context, route scenarios.Route) error {
	if route.Provider.Tools[route.API][scenarios.SearchTool] == "" || c.Gateway.HasExited() {
		return nil
	}
	_, err := c.Converse(ctx, c.Plan(SearchTrial(route)), nil)
	return cmp.Or(c.Stopped(), err)
}

func (c *Client) routeError(route scenarios.Route, t evidence.Transcript) *RouteError {
	const longestQuote = 300
	said := cmp.Or(wire.ErrorMessage(t.Reply.Body), t.Reply.Body)
	e := &RouteError{Route: route, Status: t.Reply.Status}
	e.Problem = fmt.Sprintf("a request for %s did not reach the fakes: POST %s answered %d %q",
		route, t.Request.URL, e.Status, wire.Shorten(said, longestQuote))
	model := c.Target.Providers[route.Provider.Name].Model
	pointAtFakes := fmt.Sprintf("point the gateway's upstream for the model %s at %s", model, c.FakesAddress())
	switch e.Status {
	case 0:
		e.Problem = fmt.Sprintf("the gateway does not answer at %s: %s", t.Request.URL, t.Reply.Problem)
		e.Fix = "Start it, or correct base_url in the target."
		if t.Reply.Ending == evidence.TimedOut {
			e.Fix = "If it is waiting for a provider, " + pointAtFakes + "."
		}
	case http.StatusOK:
		e.Problem = fmt.Sprintf(
			"the gateway answered a request for %s without calling the fakes. It may be calling a real provider, with real money",
			route,
		)
		e.Fix = "Before you run again, " + pointAtFakes + ", and turn off any reply cache."
	case http.StatusUnauthorized, http.StatusForbidden:
		e.Fix = "Check api_key in the target. If the refusal is a real provider's, " + pointAtFakes + "."
	case http.StatusNotFound, http.StatusMethodNotAllowed:
		e.Fix = fmt.Sprintf(
			"Check base_url (it ends before /v1) and the model, or leave %s out of providers.%s.apis.",
			route.API,
			route.Provider.Name,
		)
	default:
		e.Fix = "Check the model, and " + pointAtFakes + "."
	}
	return e
}

// Preflight gives an error unless every route arrives at the fakes. It also gives, with
// the reason, the endpoints that reject the request body which we assume for them.
func (c *Client) Preflight(ctx context.Context, routes []scenarios.Route) (unknownShape map[scenarios.Route]string, err error) {
	faults := make([]error, len(routes))
	// One goes alone, so that a gateway which calls real providers spends as little as can be.
	if len(routes) > 0 {
		_, faults[0] = c.Reach(ctx, routes[0])
	}
	if len(routes) > 1 && (faults[0] == nil || c.rejectsOurShape(faults[0])) {
		InParallel(routes[1:], c.Workers, func(n int, route scenarios.Route) { _, faults[n+1] = c.Reach(ctx, route) })
	}
	unknownShape = map[scenarios.Route]string{}
	var others []string
	for i, route := range routes {
		if faults[i] == nil || ctx.Err() != nil && c.Stopped() == nil {
			continue
		}
		switch {
		case c.rejectsOurShape(faults[i]):
			unknownShape[route] = fmt.Sprintf(
				"the gateway rejects our assumed request on %s; give its own under providers.%s.templates", route.API, route.Provider.Name)
		case err == nil:
			err = faults[i]
		default:
			others = append(others, route.String())
		}
	}
	if len(others) > 0 {
		err = fmt.Errorf("%w\nThese did not reach the fakes either: %s", err, strings.Join(others, ", "))
	}
	return unknownShape, err
}

var rejectionsOfShape = []int{
	http.StatusBadRequest, http.StatusNotFound, http.StatusMethodNotAllowed, http.StatusUnsupportedMediaType, http.StatusUnprocessableEntity,
}

func (c *Client) rejectsOurShape(err error) bool {
	fault, ok := errors.AsType[*RouteError](err)
	if !ok {
		return false
	}
	ownTemplate := c.Target.Providers[fault.Route.Provider.Name].Templates[fault.Route.API] != ""
	return !fault.Route.API.Describe().CallsModel && !ownTemplate && slices.Contains(rejectionsOfShape, fault.Status)
}
