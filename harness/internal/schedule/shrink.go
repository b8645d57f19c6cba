package schedule

import (
	"context"
	"slices"

	"github.com/guardcheck/guardcheck/harness/internal/exchange"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios/factors"
)

// shrinking is a failing case whose trigger is being looked for.
type shrinking struct {
	*explorer
	symptom        evidence.Code
	from           *generated
	failed, passed []factors.Choice
}

// findTriggers shrinks failures until each has a known trigger. All routes go in step, so that their cases are made side by side.
func (r *run) findTriggers(ctx context.Context) {
	var open []*shrinking
	for !r.over(ctx) && !r.hasStalled() {
		for _, e := range r.explorers {
			open = append(open, e.unexplained(open)...)
		}
		if len(open) == 0 {
			return
		}
		var jobs []*job
		open = slices.DeleteFunc(open, func(s *shrinking) bool {
			needed := s.step()
			jobs = append(jobs, r.jobsFor(s.explorer, needed, s.symptom.IsAboutMoney())...)
			return needed == nil
		})
		r.makeThroughCrashes(ctx, jobs)
		r.judgeMoneySoon(ctx, jobs)
	}
}

// regainEvidence makes again the triggers' cases that had let go of their traffic before their charge proved wrong.
func (r *run) regainEvidence(ctx context.Context) {
	var jobs []*job
	firsts := map[*job]*job{}
	for _, e := range r.explorers {
		for _, g := range e.reported {
			if g.keepsEvidence && g.result.Status == evidence.Failed && g.attempt.trafficDropped {
				again := &job{plan: g.plan, metered: true, counted: true, explored: true}
				jobs, firsts[again] = append(jobs, again), g.job
			}
		}
	}
	r.makeThroughCrashes(ctx, jobs)
	r.judgeMoneySoon(ctx, jobs)
	for again, first := range firsts {
		if again.result.Status == evidence.Failed {
			first.attempt = again.attempt
		}
	}
}

// unexplained gives, for each symptom that is not being shrunk already, the smallest case that no trigger explains.
func (e *explorer) unexplained(open []*shrinking) (found []*shrinking) {
	for _, g := range e.reported {
		for _, symptom := range g.symptoms() {
			alike := func(s *shrinking) bool { return s.explorer == e && s.symptom == symptom }
			if e.explain(g, symptom) != nil || slices.ContainsFunc(open, alike) {
				continue
			}
			if i := slices.IndexFunc(found, alike); i >= 0 && g.choice.Size() < found[i].from.choice.Size() {
				found[i].from = g
			} else if i < 0 && (e.shrinks < mostShrinks || e.firstWith(symptom) == nil) {
				found = append(found, &shrinking{explorer: e, symptom: symptom, from: g})
			}
		}
	}
	for _, s := range found {
		// A value that is refused alone costs nothing to explain.
		if s.symptom != evidence.NotServed || s.from.result.Status == evidence.Failed || len(e.reported) > len(e.Refusable())+1 {
			e.shrinks++
		}
		s.gatherEvidence()
	}
	return found
}

// gatherEvidence sorts the cases so far by whether they show the symptom. One that was not served says nothing of other symptoms.
func (s *shrinking) gatherEvidence() {
	for _, g := range s.reported {
		if g.shows(s.symptom) && s.explain(g, s.symptom) == nil {
			s.failed = append(s.failed, g.choice)
		} else if !g.ended.IsZero() && !g.shows(s.symptom) && !g.shows(evidence.NotServed) {
			s.passed = append(s.passed, g.choice)
		}
	}
}

// step gives the cases that are needed to go on, or nil once the trigger is known.
func (s *shrinking) step() []factors.Choice {
	smallest, needed := s.Shrink(s.from.choice, func(choice factors.Choice) (shows, known bool) {
		g := s.made[choice.Key()]
		if g != nil && s.symptom.IsAboutMoney() && !g.metered && !g.listed {
			delete(s.made, choice.Key())
			return false, false
		}
		return g != nil && g.shows(s.symptom), g != nil
	}, s.failed, s.passed)
	if needed == nil {
		g := s.made[smallest.Key()]
		g.keepsEvidence = true
		s.list(g)
		s.triggers = append(s.triggers, trigger{symptom: s.symptom, generated: g})
	}
	return needed
}

// judgeMoneySoon judges cases that were made to shrink a wrong charge. That it is wrong is known, so they get no long watch.
func (r *run) judgeMoneySoon(ctx context.Context, jobs []*job) {
	if jobs = jobsWhere(jobs, func(j *job) bool { return j.awaiting }); len(jobs) == 0 {
		return
	}
	r.rig.Ledger.SendSentinels(ctx, routesOf(jobs))
	r.rig.Ledger.ReadSoon(ctx)
	exchange.InParallel(jobs, r.client.Workers, func(_ int, j *job) {
		j.attempt.judgeMoney()
		r.record(j, j.attempt)
	})
}
