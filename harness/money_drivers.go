package harness

import (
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

// drive makes the conversation's exchanges in the way that its case names.
func (c *conversation) drive(ctx context.Context) ([]*turn, error) {
	defer c.playing.Stop()
	if turns := c.crashes.knownFatal(c.trial, c.keys); turns != nil {
		return turns, nil
	}
	if c.process != nil {
		defer c.crashes.add(c.trial, c.keys)
	}
	switch c.trial.Case.Driver {
	case scenarios.Repeat:
		return c.onOneTab(ctx, func(turns []*turn) bool {
			last := turns[len(turns)-1]
			last.requests = len(turns)
			return len(turns) < c.trial.Case.Times && last.Reply.Status == http.StatusOK
		})
	case scenarios.Retry:
		return c.onOneTab(ctx, func(turns []*turn) bool {
			first := turns[0]
			failed := first.Reply.Status != http.StatusOK || !judge.Folded(first.Transcript).Complete
			if len(turns) == 1 && failed && len(first.Upstream) > 0 {
				first.step = &scenarios.Step{Expect: scenarios.Expect{Outcome: scenarios.AnyOutcome}}
				return true
			}
			return false
		})
	}
	return c.inOrder(ctx)
}

// onOneTab sends the first step until again says no. The last turn stands for the tab's whole charge.
func (c *conversation) onOneTab(ctx context.Context, again func([]*turn) bool) ([]*turn, error) {
	var turns []*turn
	account := c.openTab()
	for len(turns) == 0 || again(turns) {
		t, err := c.send(ctx, 0, account, c.playing.NewToken(), nil)
		if err != nil {
			return nil, err
		}
		turns = append(turns, t)
	}
	for _, earlier := range turns[:len(turns)-1] {
		earlier.tab = nil
	}
	c.books.finish(ctx, account)
	return turns, nil
}

// overdraw sends the case's requests at once. The fake keeps each that it gets
// waiting until all have reached it or been refused, and the hold is read then.
func (a *attempt) overdraw(ctx context.Context, keys []tapeKey, account *tab) (turns []*turn, held *decimal.Decimal, err error) {
	var decided, answered sync.WaitGroup
	read := make(chan struct{})
	for range a.trial.Case.Times {
		single, err := a.newConversation(a.trial, a.trial.Case.Steps(), keys, nil)
		if err != nil {
			return nil, nil, err
		}
		defer single.playing.Stop()
		t, err := single.prepare(0, account, single.playing.NewToken(), nil)
		if err != nil {
			return nil, nil, err
		}
		turns = append(turns, t)
		decided.Add(1)
		decide := sync.OnceFunc(decided.Done)
		gate := evidence.Opened
		single.whilePaused(func(fakes.Pause) {
			decide()
			select {
			case <-read:
			// A gateway may queue an account's requests, and then the others never come.
			case <-time.After(a.patience()):
				gate = evidence.Expired
			}
		})
		answered.Go(func() {
			t.Reply = single.call(ctx, t.Request, single.replyLimit(), nil)
			decide()
			single.whilePaused(nil)
			t.addCalls(single.playing.TakeCalls(), gate)
			a.stopIfForeign(a.trial, t.Transcript)
		})
	}
	decided.Wait()
	held = a.books.readHold(ctx, account)
	close(read)
	answered.Wait()
	return turns, held, nil
}
