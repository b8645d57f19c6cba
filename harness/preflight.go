package harness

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
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// RouteError is a route whose requests do not arrive at the fakes.
type RouteError struct {
	Route scenarios.Route
	// Status is the gateway's answer, or 0 if it gave none.
	Status int
	SetupError
}

// SetupError keeps a run from starting. Problem is what happened, and Fix what to do about it.
type SetupError struct{ Problem, Fix string }

func (e *SetupError) Error() string { return e.Problem + "\n" + e.Fix }

// Reach sends one tiny request on a route and gives its transcript, without
// secrets. The error is a *RouteError if it did not arrive at the fakes.
func (s *Session) Reach(ctx context.Context, route scenarios.Route) (evidence.Transcript, error) {
	trial := plainTrial(route)
	if route.API.Describe().CallsModel {
		trial.Case.Prompt, trial.Case.Set = "Say OK.", scenarios.Assignments{{Path: outputLimitKey(route.API), Value: "64"}}
	}
	var t *turn
	for try := 0; try == 0 || try < 3 && len(t.Upstream) == 0 && t.worthAnotherTry() && t.Reply.Ending != evidence.Unreachable; try++ {
		sleep(ctx, time.Duration(try)*s.patience()/5)
		turns, err := s.converse(ctx, trial, s.tapeKeys(trial, trial.Case.Steps()), false)
		if err != nil {
			return evidence.Transcript{}, err
		}
		t = turns[0]
	}
	if err := s.stopCause(); err != nil && t.Reply.Status != http.StatusOK {
		return evidence.Transcript{}, err
	}
	shown := s.secrets.around(t.Transcript).hide(*t.Transcript, keptBodyBytes)
	if len(t.Upstream) > 0 {
		return shown, nil
	}
	fault := s.routeError(route, shown)
	if t.dropped() {
		if exit := s.Exit(ctx); exit != "" {
			fault.Problem, fault.Fix = fmt.Sprintf("the gateway exited at a plain request for %s: %s", route, exit), "Mend that first."
		}
	}
	return shown, fault
}

// TrySearch makes one search on a route that has the tool, since a gateway may send
// those elsewhere than plain requests. The error is for an answer that no fake gave.
func (s *Session) TrySearch(ctx context.Context, route scenarios.Route) error {
	if route.Provider.Tools[route.API][scenarios.SearchTool] == "" {
		return nil
	}
	trial := searchTrial(route)
	_, err := s.converse(ctx, trial, s.tapeKeys(trial, trial.Case.Steps()), false)
	return cmp.Or(s.stopCause(), err)
}

func searchTrial(route scenarios.Route) scenarios.Trial {
	step := scenarios.Step{Cassette: route.Provider.Family() + "/search", Tools: []string{scenarios.SearchTool}}
	return scenarios.Trial{Case: &scenarios.Case{Step: step}, Route: route}
}

// plainTrial is a route's simplest request. Kimi's search and fetch each have a cassette of their own name.
func plainTrial(route scenarios.Route) scenarios.Trial {
	cassette := route.Provider.Family() + "/plain"
	if !route.API.Describe().CallsModel {
		cassette = strings.Replace(string(route.API), "-", "/", 1)
	}
	return scenarios.Trial{Case: &scenarios.Case{Step: scenarios.Step{Cassette: cassette}}, Route: route}
}

func (s *Session) routeError(route scenarios.Route, t evidence.Transcript) *RouteError {
	const longestQuote = 300
	said := cmp.Or(wire.ErrorMessage(t.Reply.Body), t.Reply.Body)
	e := &RouteError{Route: route, Status: t.Reply.Status}
	e.Problem = fmt.Sprintf("a request for %s did not reach the fakes: POST %s answered %d %q",
		route, t.Request.URL, e.Status, said[:min(len(said), longestQuote)])
	pointAtFakes := fmt.Sprintf(
		"point the gateway's upstream for the model %s at %s",
		s.target.Providers[route.Provider.Name].Model,
		s.FakesAddress(),
	)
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

// preflight stops the run unless every route arrives at the fakes. It gives the
// Kimi routes that reject our assumed request body, with the reason.
func (s *Session) preflight(ctx context.Context, routes, searching []scenarios.Route) (map[scenarios.Route]string, error) {
	faults := make([]error, len(routes))
	reach := func(i int) { _, faults[i] = s.Reach(ctx, routes[i]) }
	// One goes alone, so that a gateway which calls real providers spends as little as can be.
	inParallel(min(len(routes), 1), 1, reach)
	if len(routes) > 1 && (faults[0] == nil || s.rejectsOurShape(faults[0])) {
		inParallel(len(routes)-1, s.workers, func(i int) { reach(i + 1) })
	}
	unknownShape := map[scenarios.Route]string{}
	var first error
	var others []string
	for i, fault := range faults {
		switch {
		case fault == nil || ctx.Err() != nil && s.stopCause() == nil:
		case s.rejectsOurShape(fault):
			unknownShape[routes[i]] = fmt.Sprintf(
				"the gateway rejects our assumed request on %s; give its own under providers.kimi.templates",
				routes[i].API,
			)
		case first == nil:
			first = fault
		default:
			others = append(others, routes[i].String())
		}
	}
	if len(others) > 0 {
		first = fmt.Errorf("%w\nThese did not reach the fakes either: %s", first, strings.Join(others, ", "))
	}
	// Searches cost more, so each goes alone.
	for _, route := range searching {
		if first == nil && !s.process.hasExited() {
			first = s.TrySearch(ctx, route)
		}
	}
	return unknownShape, first
}

func (s *Session) rejectsOurShape(err error) bool {
	var fault *RouteError
	if !errors.As(err, &fault) {
		return false
	}
	rejections := []int{
		http.StatusBadRequest,
		http.StatusNotFound,
		http.StatusMethodNotAllowed,
		http.StatusUnsupportedMediaType,
		http.StatusUnprocessableEntity,
	}
	ownTemplate := s.target.Providers[fault.Route.Provider.Name].Templates[fault.Route.API] != ""
	return !fault.Route.API.Describe().CallsModel && !ownTemplate && slices.Contains(rejections, fault.Status)
}
