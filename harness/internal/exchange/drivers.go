package exchange

import (
	"cmp"
	"context"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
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

const pingInterval = 20 * time.Millisecond

// driveStream is what the live, keepalive and hang-up drivers do while the fake pauses.
func (v *conversation) driveStream(client *watcher, pause fakes.Pause, hangUp func()) evidence.Gate {
	arrived := func(body string) bool { return strings.Contains(client.text(body), strings.TrimSpace(pause.LastText)) }
	var opened bool
	switch v.plan.Case.Driver {
	case scenarios.HangUp:
		v.driveHangUp(client, pause, arrived, hangUp)
		return ""
	case scenarios.Live:
		opened = pause.Streamed && client.await(v.client.Target.Patience(), arrived, nil)
	default:
		if pause.Streamed && client.await(v.client.Target.Patience(), arrived, nil) {
			before := len(client.body())
			opened = client.await(v.client.Target.Patience(), func(body string) bool { return len(body) > before }, pause.Ping)
		}
	}
	if opened {
		return evidence.Opened
	}
	return evidence.Expired
}

// driveHangUp waits only briefly, since a gateway may rightly buffer, wait for
// the provider to close, or read on after its client has gone.
func (v *conversation) driveHangUp(client *watcher, pause fakes.Pause, arrived func(string) bool, hangUp func()) {
	linger := v.client.Target.Patience() / 10
	switch at := v.steps[0].Deliver.At; {
	case at == scenarios.AtEnd && !client.await(linger, client.finished, nil):
		return
	case at != scenarios.AtEnd && at != scenarios.AtStart && pause.Streamed:
		client.await(linger, arrived, nil)
	}
	hangUp()
	select {
	case <-pause.Gone:
	case <-time.After(linger):
	}
}

// watcher shows a paused fake what the client has received so far.
type watcher struct {
	over     <-chan struct{}
	api      wire.API
	changed  chan struct{}
	mutex    sync.Mutex
	received strings.Builder
}

func newWatcher(exchange context.Context, api wire.API) *watcher {
	return &watcher{over: exchange.Done(), api: api, changed: make(chan struct{}, 1)}
}

func (w *watcher) Write(data []byte) (int, error) {
	w.mutex.Lock()
	w.received.Write(data)
	w.mutex.Unlock()
	select {
	case w.changed <- struct{}{}:
	default:
	}
	return len(data), nil
}

func (w *watcher) body() string {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.received.String()
}

// await reports whether the body came to satisfy done in time, calling any ping meanwhile.
func (w *watcher) await(limit time.Duration, done func(body string) bool, ping func()) bool {
	var pings <-chan time.Time
	if ping != nil {
		ping()
		pings = time.Tick(pingInterval)
	}
	for deadline := time.After(limit); !done(w.body()); {
		select {
		case <-w.changed:
		case <-pings:
			ping()
		case <-w.over:
			return done(w.body())
		case <-deadline:
			return done(w.body())
		}
	}
	return true
}

// fold reads the whole events of a body that may end in the middle of one.
func (w *watcher) fold(body string) wire.Folded {
	end := max(strings.LastIndex(body, "\n\n"), strings.LastIndex(body, "\r\n\r\n"), 0)
	events, _ := wire.Split(body[:end])
	folded, _ := wire.Fold(w.api, events)
	return folded
}

func (w *watcher) text(body string) string { return markers.Read(w.api, w.fold(body).JSON).Text }

// finished waits for [DONE] where the API has it, since the usage may follow the finish reason.
func (w *watcher) finished(body string) bool {
	return w.fold(body).Complete && (!w.api.Describe().EndsWithDone || strings.Contains(body, wire.Done))
}
