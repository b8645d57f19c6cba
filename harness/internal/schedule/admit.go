package schedule

import (
	"context"
	"slices"

	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// admit concludes the trials that cannot be made, and gives the rest once their routes are known to reach the fakes.
func (r *run) admit(ctx context.Context) (ready []*job, err error) {
	ledger := r.rig.Ledger
	for _, j := range r.jobs {
		if why := r.whyNotMade(ctx, j.plan.Trial); why != nil {
			r.leaveOut(j, *why)
			continue
		}
		readsMoney := slices.ContainsFunc(j.plan.Case.Steps(), func(step *scenarios.Step) bool { return step.Expect.ReadsMoney() })
		incidental := readsMoney && ledger != nil && slices.Contains(r.Levels, scenarios.Billing) && !ledger.Can.OneAtATime
		ready, j.metered = append(ready, j), aboutMoney(j.plan.Rule) || incidental
	}
	unknownShape, err := r.client.Preflight(ctx, routesOf(ready))
	// Searches cost more, so each goes alone.
	for _, route := range routesOf(jobsWhere(ready, func(j *job) bool { return len(j.plan.Case.Tools)+len(j.plan.Case.Set) > 0 })) {
		if err == nil {
			err = r.client.TrySearch(ctx, route)
		}
	}
	return slices.DeleteFunc(ready, func(j *job) bool {
		for _, step := range j.plan.Case.Steps() {
			if reason := unknownShape[j.plan.RouteOf(step)]; reason != "" {
				r.leaveOut(j, evidence.Skipped.Finding("%s", reason))
				return true
			}
		}
		return false
	}), err
}

func routesOf(jobs []*job) (routes []scenarios.Route) {
	for _, j := range jobs {
		for _, step := range j.plan.Case.Steps() {
			if route := j.plan.RouteOf(step); !slices.Contains(routes, route) {
				routes = append(routes, route)
			}
		}
	}
	return routes
}

func (r *run) whyNotMade(ctx context.Context, trial scenarios.Trial) *evidence.Finding {
	if reason := r.whyNotOffered(trial); reason != "" {
		return new(evidence.NoSuchRoute.Finding("%s", reason))
	}
	if ctx.Err() != nil {
		return new(evidence.Interrupted.Finding(reports.CauseInterrupted))
	}
	for _, skip := range r.client.Target.Skip {
		if scenarios.Matches(trial.ID(), skip.ID) {
			return new(evidence.Skipped.Finding("the target skips this case: %s", skip.Reason))
		}
	}
	if aboutMoney(trial.Rule) && r.rig.Ledger == nil {
		return new(evidence.MeterCannotSee.Finding("the target has no meter, so charges cannot be read"))
	}
	return nil
}

// whyNotOffered says why a trial does not apply to the target, or gives "".
func (r *run) whyNotOffered(trial scenarios.Trial) string {
	tested, suite := r.client.Target, r.client.Suite
	needs := func(need scenarios.Need) bool { return slices.Contains(trial.Rule.Needs, need) }
	for _, step := range trial.Case.Steps() {
		if route := trial.RouteOf(step); !tested.Offers(route) {
			return "the target does not offer " + route.String()
		}
	}
	if needs(scenarios.NeedsPolicy) && !slices.Contains(r.Levels, scenarios.Policy) {
		return reports.CauseNeedsPolicy
	}
	if needs(scenarios.NeedsPrice) && trial.Provider.SearchPrice == nil && tested.OwnSearchPrice(suite, trial.Provider) == nil {
		return "the target gives no search_price for " + trial.Provider.Name
	}
	for _, mode := range suite.Providers {
		if _, offered := tested.Providers[mode.Name]; needs(scenarios.NeedsBothModes) && mode.Family() == trial.Provider.Family() && !offered {
			return "the target does not offer the mode " + mode.Name
		}
	}
	return ""
}
