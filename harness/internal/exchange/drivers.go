package exchange

import (
	"cmp"
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/fakes"
	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Converse makes a plan's exchanges in the way that its case names. open gives
// the account for the next of them; where it is nil, they go on the client's key.
func (c *Client) Converse(ctx context.Context, plan Plan, open func() Account) ([]*Turn, error) {
	if turns := c.History.Fatal(plan); turns != nil {
		return turns, nil
	}
	v, err := c.begin(plan)
	if err != nil {
		return nil, err
	}
	defer v.playing.Stop()
	if c.Gateway.IsOurs() {
		defer c.History.add(plan)
	}
	if open == nil {
		open = func() Account { return nil }
	}
	switch plan.Case.Driver {
	case scenarios.Repeat:
		return v.onOneAccount(ctx, open(), func(turns []*Turn) bool {
			last := turns[len(turns)-1]
			last.Requests = len(turns)
			return len(turns) < plan.Case.Times && last.Reply.Status == http.StatusOK
		})
	case scenarios.Retry:
		return v.onOneAccount(ctx, open(), func(turns []*Turn) bool {
			first := turns[0]
			if len(turns) > 1 || first.isWhole() || len(first.Upstream) == 0 {
				return false
			}
			first.Step = &scenarios.Step{Expect: scenarios.Expect{Outcome: scenarios.AnyOutcome}}
			return true
		})
	}
	return v.inOrder(ctx, open)
}

func (t *Turn) isWhole() bool {
	return t.Reply.Status == http.StatusOK && judge.Folded(t.Transcript).Complete
}

// inOrder sends each step in turn. Each step whose money is read gets an account
// of its own, which it shares only with the steps before it that read none.
func (v *conversation) inOrder(ctx context.Context, open func() Account) (turns []*Turn, err error) {
	var previous *evidence.Transcript
	var account Account
	token := ""
	for index, step := range v.steps {
		if token == "" {
			account, token = open(), v.playing.NewToken()
		}
		t, err := v.prepare(index, account, token, previous)
		if err != nil {
			return turns, err
		}
		v.send(ctx, t)
		turns, previous = append(turns, t), t.Transcript
		goesOn := index+1 < len(v.steps) && t.LastStep() == index && t.isWhole()
		if account != nil && (step.Expect.ReadsMoney() || !goesOn) {
			account.Finish(ctx)
			token = ""
		}
		if !goesOn {
			break
		}
	}
	return turns, nil
}

// onOneAccount sends the first step until again says no. The last turn stands for the account's whole charge.
func (v *conversation) onOneAccount(ctx context.Context, account Account, again func([]*Turn) bool) (turns []*Turn, err error) {
	for token := ""; len(turns) == 0 || again(turns); {
		// A generated case sends the very same request again, and so meets any cache of replies.
		if token == "" || !v.plan.Case.Expect.Generated {
			token = v.playing.NewToken()
		}
		t, err := v.prepare(0, account, token, nil)
		if err != nil {
			return nil, err
		}
		v.send(ctx, t)
		turns = append(turns, t)
	}
	for _, earlier := range turns[:len(turns)-1] {
		earlier.Account = nil
	}
	if account != nil {
		account.Finish(ctx)
	}
	return turns, nil
}

// AtOnce sends a plan's request as many times as its case says, side by side. The fake keeps each
// that it gets waiting until all have reached it or been refused, and the hold is read then.
func (c *Client) AtOnce(ctx context.Context, plan Plan, account Account) (turns []*Turn, held *decimal.Decimal, err error) {
	var decided, answered sync.WaitGroup
	read := make(chan struct{})
	for range plan.Case.Times {
		v, err := c.begin(plan)
		if err != nil {
			return nil, nil, err
		}
		defer v.playing.Stop()
		t, err := v.prepare(0, account, v.playing.NewToken(), nil)
		if err != nil {
			return nil, nil, err
		}
		turns, t.Account = append(turns, t), nil
		decided.Add(1)
		decide, gate := sync.OnceFunc(decided.Done), evidence.Opened
		v.whilePaused(func(fakes.Pause) {
			decide()
			select {
			case <-read:
			// A gateway may queue an account's requests, and then the others never come.
			case <-time.After(c.Target.Patience()):
				gate = evidence.Expired
			}
		})
		answered.Go(func() {
			t.Reply = c.call(ctx, t.Request, v.replyLimit(), nil)
			decide()
			v.whilePaused(nil)
			v.conclude(t, gate)
		})
	}
	decided.Wait()
	held = account.Held(ctx)
	close(read)
	answered.Wait()
	return turns, held, nil
}

// SendBody sends a ready-made body on a route that Reach has shown to end at the
// fakes, which give a plain answer. compose must put its prompt through tag,
// which adds the token that the fakes know it by. The transcript has no secrets.
func (c *Client) SendBody(ctx context.Context, route scenarios.Route, compose func(tag func(string) string) string) (evidence.Transcript, error) {
	v, err := c.begin(c.Plan(PlainTrial(route)))
	if err != nil {
		return evidence.Transcript{}, err
	}
	defer v.playing.Stop()
	t, err := v.prepare(0, nil, v.playing.NewToken(), nil)
	if err != nil {
		return evidence.Transcript{}, err
	}
	t.Request.Body = compose(func(prompt string) string { return route.API.Describe().Tagged(prompt, t.Token) })
	v.send(ctx, t)
	return c.Secrets.Shown(t.Transcript), cmp.Or(c.Stopped(), ctx.Err())
}
