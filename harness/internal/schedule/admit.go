package schedule

import (
	"context"
	"slices"

	"github.com/guardcheck/guardcheck/harness/internal/target"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// admit concludes the trials that cannot be made, and gives the rest once their routes are known to reach the fakes.
func (r *run) admit(ctx context.Context) (ready []*job, err error) {
	for _, j := range r.jobs {
		if why := r.whyNotMade(ctx, j.plan.Trial); why != nil {
			r.leaveOut(j, *why)
			continue
		}
		readsMoney := slices.ContainsFunc(j.plan.Case.Steps(), func(step *scenarios.Step) bool { return step.Expect.ReadsMoney() })
		ready, j.metered = append(ready, j), aboutMoney(j.plan.Rule) || readsMoney && r.readsIncidentalMoney()
	}
	unknownShape, err := r.client.Preflight(ctx, routesOf(ready))
	// Searches cost more, so each goes alone.
	for _, route := range routesOf(jobsWhere(ready, func(j *job) bool {
		return len(j.plan.Case.Tools)+len(j.plan.Case.Set) > 0 || measuresEverything(j)
	})) {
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

// readsIncidentalMoney reports whether money is read for rules that can be judged without it.
func (r *run) readsIncidentalMoney() bool {
	return r.rig.Ledger != nil && slices.Contains(r.Levels, scenarios.Billing) && !r.rig.Ledger.Can.OneAtATime
}

func skipped(skip *target.Skip) evidence.Finding {
	return evidence.Skipped.Finding("the target skips this case: %s", skip.Reason)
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
	if skip := r.client.Target.SkipOf(trial.ID()); skip != nil {
		return new(skipped(skip))
	}
	if aboutMoney(trial.Rule) && r.rig.Ledger == nil {
		return new(evidence.MeterCannotSee.Finding("the target has no meter, so charges cannot be read"))
	}
	if trial.Rule.ID == scenarios.TariffRule && r.rig.Ledger.Can.OneAtATime {
		return new(evidence.MeterCannotSee.Finding("the probes would take too long on a running total; use a meter that tells charges apart"))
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
	if trial.Rule.ID == scenarios.TariffRule && !slices.Contains(r.Levels, scenarios.Billing) {
		return "the rule needs the billing level"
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
