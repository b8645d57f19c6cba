package doctor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/guardcheck/guardcheck/harness/internal/exchange"
	"github.com/guardcheck/guardcheck/harness/internal/target"
	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// visit is one tiny request on a route.
type visit struct {
	evidence.Transcript
	route scenarios.Route
	// fault is nil where the request arrived at the fakes.
	fault *exchange.RouteError
}

func (v visit) arrived() bool { return v.fault == nil }

func (v visit) gotThrough() bool { return v.arrived() || v.Reply.Status != 0 }

func (v visit) keyRefused() bool {
	return !v.arrived() && (v.Reply.Status == http.StatusUnauthorized || v.Reply.Status == http.StatusForbidden)
}

// mayHaveSpent is true where something other than the fakes answered, or may still be at work.
func (v visit) mayHaveSpent() bool {
	return !v.arrived() && (v.Reply.Status/100 == 2 || v.Reply.Ending == evidence.TimedOut)
}

// checkRoutes gives the routes on which more requests are safe and would be served.
func (e *examination) checkRoutes(ctx context.Context, routes []scenarios.Route) ([]scenarios.Route, error) {
	var visits []visit
	for len(visits) < len(routes) && !slices.ContainsFunc(visits, visit.mayHaveSpent) {
		v := visit{route: routes[len(visits)]}
		var err error
		if v.Transcript, err = e.Client.Reach(ctx, v.route); ctx.Err() != nil || err != nil && !errors.As(err, &v.fault) {
			return nil, cmp.Or(ctx.Err(), err)
		}
		visits = append(visits, v)
	}
	if !e.checkReachAndKey(visits) {
		return nil, nil
	}
	var served []scenarios.Route
	for _, v := range visits {
		check := e.checkRoute(v)
		if e.add(check); check.Status == OK {
			served = append(served, v.route)
		}
	}
	if !visits[len(visits)-1].mayHaveSpent() {
		return e.checkSearches(ctx, served), nil
	}
	if left := len(routes) - len(visits); left > 0 {
		e.add(Check{Status: Note, Subject: "routes", Found: fmt.Sprintf("%d more not tried, in case they cost real money", left)})
	}
	return nil, nil
}

// checkSearches gives the routes back, unless a search on one was answered by something other than the fakes.
func (e *examination) checkSearches(ctx context.Context, served []scenarios.Route) []scenarios.Route {
	for _, route := range served {
		if fault := new(target.SetupError); errors.As(e.Client.TrySearch(ctx, route), &fault) {
			e.add(Check{Problem, route.String(), fault.Problem, fault.Fix})
			return nil
		}
	}
	return served
}

// checkReachAndKey reports once a fault that all routes share. It is false if there is one, since the routes then need no check.
func (e *examination) checkReachAndKey(visits []visit) bool {
	if !slices.ContainsFunc(visits, visit.gotThrough) {
		e.add(Check{Problem, "reach", visits[0].fault.Problem, visits[0].fault.Fix})
		return false
	}
	e.add(Check{Status: OK, Subject: "reach", Found: "the gateway answers"})
	switch {
	case slices.ContainsFunc(visits, visit.arrived):
		e.add(Check{Status: OK, Subject: "key", Found: "the gateway accepts it"})
	case !slices.ContainsFunc(visits, func(v visit) bool { return !v.keyRefused() }):
		e.add(Check{Problem, "key", visits[0].fault.Problem, visits[0].fault.Fix})
		return false
	}
	return true
}

func (e *examination) checkRoute(v visit) Check {
	check := Check{Status: Problem, Subject: v.route.String()}
	leaveOut := fmt.Sprintf("leave %s out of providers.%s.apis.", v.route.API, v.route.Provider.Name)
	if !v.arrived() {
		check.Found, check.Fix = v.fault.Problem, v.fault.Fix
		switch status := v.Reply.Status; {
		case status >= http.StatusInternalServerError && strings.HasPrefix(e.Client.FakesURL, "http://127."):
			check.Fix += "\nFrom a container or another host, set fakes.listen to an address that the gateway can reach."
		case status/100 == 4 && !v.keyRefused() && !v.route.API.Describe().CallsModel:
			check.Fix += "\nIf it expects another body, give that under providers." + v.route.Provider.Name + ".templates."
		}
		return check
	}
	call := v.Upstream[len(v.Upstream)-1]
	path, _, _ := strings.Cut(call.Request.URL, "?")
	check.Found = "arrives at the fakes as " + call.Request.Method + " " + path
	switch findings := judge.BeServed().Judge(&v.Transcript).Findings; {
	case len(findings) == 0:
		check.Status = OK
	case call.Outcome == evidence.Unrecorded:
		check.Found += ", which is not an API that " + v.route.Provider.Name + " is played on"
		check.Fix = "Check the upstream's address and kind in the gateway, or " + leaveOut
	default:
		check.Found += strings.TrimSpace(", but " + findings[0].Message + " " + findings[0].Actual)
		check.Fix = "Look in the gateway's log for why it failed on the reply, or " + leaveOut
	}
	return check
}
