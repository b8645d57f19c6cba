package schedule

import (
	"cmp"
	"context"
	"maps"
	"runtime"
	"slices"
	"strings"

	"github.com/guardcheck/guardcheck/harness/internal/exchange"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
	"github.com/guardcheck/guardcheck/scenarios/factors"
)

const (
	// mostCoverings bounds how often the combinations that faults and refusals spoiled are covered again.
	mostCoverings = 4
	// mostShrinks bounds the failures that are shrunk on one route, besides the first of each symptom.
	mostShrinks = 40
)

// explorer generates the cases of one route, and finds the triggers of those that fail.
type explorer struct {
	*factors.Space
	route scenarios.Route
	rule  *scenarios.Rule
	// made has every case so far by its choice's key, those made only for shrinking too.
	made map[string]*generated
	// reported are the cases that the report lists.
	reported []*generated
	triggers []trigger
	shrinks  int
}

// generated is a job with the choice that it was made from.
type generated struct {
	*job
	choice factors.Choice
	listed bool
	// keepsEvidence marks a trigger's own case, whose transcripts are reported.
	keepsEvidence bool
}

// trigger is the least that a case must have to show a symptom.
type trigger struct {
	symptom evidence.Code
	*generated
	// unshrunk marks a case that could not be shrunk, whose factors would say nothing in a fault's id.
	unshrunk bool
}

// symptoms gives the codes of a case's failures. A clear refusal counts as not served, whether
// or not it is a fault, since it hides the case's other values all the same.
func (g *generated) symptoms() (codes []evidence.Code) {
	if strings.Contains(g.latest().Choice, "refused") {
		codes = append(codes, evidence.NotServed)
	}
	for _, finding := range g.latest().Findings {
		if finding.Status == evidence.Failed && !slices.Contains(codes, finding.Code) {
			codes = append(codes, finding.Code)
		}
	}
	return codes
}

func (g *generated) shows(symptom evidence.Code) bool { return slices.Contains(g.symptoms(), symptom) }

// newExplorers puts an explorer in the place of each job that stands for a route's generated cases.
func (r *run) newExplorers(ready []*job) (written []*job) {
	for _, j := range ready {
		if j.plan.Rule.ID != scenarios.GeneratedRule {
			written = append(written, j)
			continue
		}
		route, api := j.plan.Route, r.client.UpstreamAPI(j.plan.Route)
		endpoint, spoken := route.Provider.Upstream.EndpointOn(api)
		if !spoken {
			r.leaveOut(j, evidence.NoRecording.Finding("the gateway calls %s on the %s API, which no story is told on", route.Provider.Name, api))
			continue
		}
		tools := maps.Clone(route.Provider.Tools[route.API])
		maps.Copy(tools, r.client.Target.Providers[route.Provider.Name].Tools[route.API])
		skips := func(id string) bool { return r.client.Target.SkipOf(id) != nil }
		e := &explorer{
			Space: factors.For(factors.Setting{Route: route, Upstream: endpoint, Tools: tools, Skips: skips}),
			route: route, rule: j.plan.Rule, made: map[string]*generated{},
		}
		if j.plan.Case.Name == j.plan.Rule.Cases[0].Name {
			j.replaced, r.explorers = true, append(r.explorers, e)
		} else if choice, err := e.Parse(j.plan.Case.Name); err != nil {
			r.leaveOut(j, evidence.BadScenario.Finding("%v", err))
		} else {
			// A case that was asked for by name is taken as its own trigger.
			j.plan, j.metered, j.trigger = r.client.Plan(e.Trial(e.rule, choice)), r.readsIncidentalMoney(), e.words(choice)
			written = append(written, j)
		}
	}
	return written
}

func (e *explorer) words(choice factors.Choice) evidence.Trigger {
	values, when, key := e.Trigger(choice)
	return evidence.Trigger{Values: values, When: when, Key: key}
}

// jobsFor gives the jobs of the choices that have not been made.
func (r *run) jobsFor(e *explorer, choices []factors.Choice, metered bool) (jobs []*job) {
	for _, choice := range choices {
		if e.made[choice.Key()] == nil {
			j := &job{plan: r.client.Plan(e.Trial(e.rule, choice)), metered: metered && r.readsIncidentalMoney(), counted: true, explored: true}
			e.made[choice.Key()], jobs = &generated{job: j, choice: choice}, append(jobs, j)
		}
	}
	return jobs
}

// plan lists the choices for the report, and gives their jobs.
func (r *run) plan(e *explorer, choices []factors.Choice) []*job {
	jobs := r.jobsFor(e, choices, true)
	for _, j := range jobs {
		j.lean = true
	}
	for _, choice := range choices {
		e.list(e.made[choice.Key()])
	}
	return slices.DeleteFunc(jobs, func(j *job) bool {
		skip := r.client.Target.SkipOf(j.plan.ID())
		if skip != nil {
			r.leaveOut(j, skipped(skip))
		}
		return skip != nil
	})
}

func (e *explorer) list(g *generated) {
	if !g.listed {
		g.listed, e.reported = true, append(e.reported, g)
	}
}

// explore makes the generated cases, but for those that may upset a gateway, which are left for the last phases.
// The values that may be refused go first and alone, so that no refusal hides another value.
func (r *run) explore(ctx context.Context) {
	for round := 0; round <= mostCoverings && !r.over(ctx); round++ {
		planned := make([][]*job, len(r.explorers))
		exchange.InParallel(r.explorers, runtime.GOMAXPROCS(0), func(n int, e *explorer) {
			if round == 0 {
				planned[n] = r.plan(e, append(e.Refusable(), e.Plainest()))
			} else {
				planned[n] = r.plan(e, e.uncovered(r.Depth, r.Seed, round))
			}
		})
		jobs := slices.Concat(planned...)
		if len(jobs) == 0 && round > 0 {
			break
		}
		r.expect(jobs)
		r.makeThroughCrashes(ctx, jobsWhere(jobs, func(j *job) bool { return r.phaseOf(j) <= ordinary }))
		r.findTriggers(ctx)
	}
}

// uncovered gives choices for the combinations that no unspoiled case has had.
func (e *explorer) uncovered(depth int, seed uint64, round int) []factors.Choice {
	var done, avoid []factors.Choice
	for _, g := range e.reported {
		if len(g.symptoms()) == 0 {
			done = append(done, g.choice)
		}
	}
	for _, t := range e.triggers {
		// Every value is still tried once beside a fault that leaves the rest of an exchange to be judged.
		if round > 1 || t.symptom == evidence.NotServed {
			avoid = append(avoid, t.choice)
		}
	}
	if round > 1 && len(done) == len(e.reported) {
		return nil
	}
	return e.Cover(depth, seed, done, avoid)
}

// generatedResults gives a route's generated cases, with the trigger of each failure.
func (r *run) generatedResults(ctx context.Context, route scenarios.Route) (results []Result) {
	e := r.explorers[slices.IndexFunc(r.explorers, func(e *explorer) bool { return e.route == route })]
	if len(e.reported) == 0 {
		r.plan(e, []factors.Choice{e.Plainest()})
	}
	for _, g := range e.reported {
		r.concludeEarly(ctx, g.job)
		result := g.result
		result.Findings = slices.Clone(result.Findings)
		for i, finding := range result.Findings {
			if finding.Status == evidence.Failed {
				result.Findings[i].Trigger = e.triggerOf(g, finding.Code)
			}
		}
		if g.keepsEvidence && result.Status == evidence.Failed {
			result.Transcripts = g.attempt.transcripts(r.BodyLimit)
		}
		results = append(results, result)
	}
	return results
}

// triggerOf gives the trigger of a case's symptom. One that was never shrunk joins another with that symptom, or stands for itself.
func (e *explorer) triggerOf(g *generated, symptom evidence.Code) evidence.Trigger {
	t := cmp.Or(e.explain(g, symptom), e.firstWith(symptom))
	if t == nil {
		t, g.keepsEvidence = &trigger{symptom: symptom, generated: g, unshrunk: true}, true
		e.triggers = append(e.triggers, *t)
	}
	words := e.words(t.choice)
	if t.unshrunk {
		words.Key = ""
	}
	return words
}

// explain gives a known trigger of a symptom that the case holds, or nil.
func (e *explorer) explain(g *generated, symptom evidence.Code) *trigger {
	if i := slices.IndexFunc(e.triggers, func(t trigger) bool { return t.symptom == symptom && g.choice.Holds(t.choice) }); i >= 0 {
		return &e.triggers[i]
	}
	return nil
}

func (e *explorer) firstWith(symptom evidence.Code) *trigger {
	if i := slices.IndexFunc(e.triggers, func(t trigger) bool { return t.symptom == symptom }); i >= 0 {
		return &e.triggers[i]
	}
	return nil
}
