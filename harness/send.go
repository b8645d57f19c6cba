package harness

import (
	"context"
	"slices"
	"strings"

	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Send sends a ready-made body on a route that Reach has shown to end at the
// fakes, which give a plain answer. compose must put its prompt through tag,
// which adds the token that the fakes know it by. The transcript has no secrets.
// Send is safe for concurrent use.
func (s *Session) Send(
	ctx context.Context, route scenarios.Route, compose func(tag func(prompt string) string) string,
) (reports.Transcript, error) {
	trial := scenarios.Trial{Case: &scenarios.Case{Step: scenarios.Step{Cassette: plainCassette(route)}}, Route: route}
	steps := trial.Case.Steps()
	c, err := s.newConversation(trial, steps, s.tapeKeys(trial, steps), nil)
	if err != nil {
		return reports.Transcript{}, err
	}
	defer c.playing.Stop()
	t, err := c.prepare(0, nil, c.playing.NewToken(), nil)
	if err != nil {
		return reports.Transcript{}, err
	}
	t.Request.Body = compose(func(prompt string) string { return draft{route: route, prompt: prompt, token: t.Token}.tagged() })
	t.Reply = s.call(ctx, t.Request, c.replyLimit(), nil)
	for _, call := range c.playing.TakeCalls() {
		t.Upstream = append(t.Upstream, transcribe(call, ""))
	}
	return s.secrets.around(t.Transcript).hide(*t.Transcript, keptBodyBytes), ctx.Err()
}

// plainCassette names a route's simplest answer. Kimi's search and fetch each have a cassette of their own name.
func plainCassette(route scenarios.Route) string {
	if route.API.Streams() {
		return "plain"
	}
	return strings.Replace(string(route.API), "-", "/", 1)
}

// Report runs trials that the caller has picked from Select's, and reports on their rules.
func (s *Session) Report(ctx context.Context, trials []scenarios.Trial) (*reports.Report, error) {
	cases, err := s.Run(ctx, trials)
	if err != nil {
		return nil, err
	}
	var rules []*scenarios.Rule
	for _, trial := range trials {
		rules = append(rules, trial.Rule)
	}
	report := s.report(slices.Compact(rules), trials, cases)
	report.Interrupted = ctx.Err() != nil
	report.Conclude()
	return report, nil
}
