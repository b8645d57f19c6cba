package harness

import (
	"cmp"
	"context"

	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Send sends a ready-made body on a route that Reach has shown to end at the
// fakes, which give a plain answer. compose must put its prompt through tag,
// which adds the token that the fakes know it by. The transcript has no secrets.
// Send is safe for concurrent use.
func (s *Session) Send(
	ctx context.Context, route scenarios.Route, compose func(tag func(prompt string) string) string,
) (evidence.Transcript, error) {
	trial := plainTrial(route)
	steps := trial.Case.Steps()
	c, err := s.newConversation(trial, steps, s.tapeKeys(trial, steps), nil)
	if err != nil {
		return evidence.Transcript{}, err
	}
	defer c.playing.Stop()
	t, err := c.prepare(0, nil, c.playing.NewToken(), nil)
	if err != nil {
		return evidence.Transcript{}, err
	}
	t.Request.Body = compose(func(prompt string) string { return draft{route: route, prompt: prompt, token: t.Token}.tagged() })
	t.Reply = s.call(ctx, t.Request, c.replyLimit(), nil)
	t.addCalls(c.playing.TakeCalls(), "")
	s.stopIfForeign(trial, t.Transcript)
	return s.secrets.around(t.Transcript).hide(*t.Transcript, keptBodyBytes), cmp.Or(s.stopCause(), ctx.Err())
}
