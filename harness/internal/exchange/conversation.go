package exchange

import (
	"cmp"
	"context"
	"io"
	"sync"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/fakes"
	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Account pays for exchanges whose charge is read.
type Account interface {
	// Key is the API key to send, or "" for the client's own.
	Key() string
	// Add puts a finished exchange on the account.
	Add(turn *Turn)
	// Held reads what is reserved while a request waits. It gives nil where that cannot be seen.
	Held(ctx context.Context) *decimal.Decimal
	// Finish says that no more exchanges will be added.
	Finish(ctx context.Context)
}

// Turn is one exchange, with what is needed to judge its money later.
type Turn struct {
	*evidence.Transcript
	Step  *scenarios.Step
	Index int
	// Account is nil where the charge is not read.
	Account Account
	// Requests is how many share the account and the charge that is expected of it.
	Requests int
	Held     *decimal.Decimal
}

// LastStep is past the turn's own where the gateway went on with a paused turn itself.
func (t *Turn) LastStep() int {
	last := t.Index
	for _, call := range t.Upstream {
		last = max(last, call.Step)
	}
	return last
}

// Dropped reports whether the connection failed, as it does when a gateway exits.
func (t *Turn) Dropped() bool {
	return t.Reply.Ending == evidence.Broken || t.Reply.Ending == evidence.Unreachable
}

// TimedOut reports whether the exchange ran into its deadline.
func (t *Turn) TimedOut() bool { return t.Reply.Ending == evidence.TimedOut }

// WorthAnotherTry is true of a throttled request, and of one that found no
// gateway or a connection that it had just closed.
func (t *Turn) WorthAnotherTry() bool {
	return t.Dropped() && t.Reply.Status == 0 && len(t.Upstream) == 0 || judge.Throttled(t.Transcript)
}

// conversation is a plan being carried out, with the script that answers it.
type conversation struct {
	client  *Client
	plan    Plan
	steps   []*scenarios.Step
	replies []Replies
	playing *fakes.Playing

	pauseMutex sync.Mutex
	// onPause is the part of the request in flight that runs while the fake waits.
	onPause func(fakes.Pause)
}

// begin has the fakes play a plan's answers, until the conversation's playing is stopped.
func (c *Client) begin(plan Plan) (*conversation, error) {
	v := &conversation{client: c, plan: plan, steps: plan.Case.Steps()}
	// A policy is the gateway's to enforce, so the fake must not do that work for it.
	lenient := plan.Rule != nil && plan.Rule.Level == scenarios.Policy
	script := fakes.Script{Provider: plan.Provider, Lenient: lenient, Pause: v.pause}
	for i, step := range v.steps {
		found, err := c.Replies(plan.Answers[i])
		if err != nil {
			return nil, step.Place.At("cassette").Errorf("%v", err)
		}
		delivery := step.Deliver
		if step.Expect.Hold != nil || plan.Case.Driver == scenarios.Overdraft {
			delivery.At = scenarios.AtStart
		}
		attempts := []scenarios.Delivery{delivery}
		if step.FirstAttempt != nil {
			attempts = []scenarios.Delivery{*step.FirstAttempt, delivery}
		}
		searchless := func(api wire.API) *fakes.Playable {
			answer := plan.Answers[i]
			answer.NoSearch = true
			found, _ := c.Replies(answer)
			return found.on(api)
		}
		v.replies = append(v.replies, found)
		script.Steps = append(script.Steps, fakes.Step{
			History: step.Send != "" && step.Send != scenarios.SendNew, Reply: found.on, Searchless: searchless, Attempts: attempts,
		})
	}
	v.playing = c.Fakes.Play(script)
	return v, nil
}

func (v *conversation) pause(pause fakes.Pause) {
	v.pauseMutex.Lock()
	defer v.pauseMutex.Unlock()
	if v.onPause != nil {
		v.onPause(pause)
	}
}

// whilePaused sets what a pause does, once any that is running has ended.
func (v *conversation) whilePaused(do func(fakes.Pause)) {
	v.pauseMutex.Lock()
	defer v.pauseMutex.Unlock()
	v.onPause = do
}

// prepare drafts one exchange.
func (v *conversation) prepare(index int, account Account, token string, previous *evidence.Transcript) (*Turn, error) {
	step := v.steps[index]
	route := v.plan.RouteOf(step)
	api := route.API.Describe()
	d := draft{
		route: route, api: api, offer: v.client.Target.Providers[route.Provider.Name], streamed: v.plan.Streamed && api.CallsModel,
		step: step, prompt: cmp.Or(step.Prompt, v.replies[index].prompt), token: token, previous: previous,
	}
	key := v.client.Key
	if account != nil {
		key = cmp.Or(account.Key(), key)
	}
	request, err := v.client.request(d, key)
	return &Turn{Step: step, Index: index, Account: account, Transcript: &evidence.Transcript{
		Role: evidence.Turn, Provider: route.Provider.Name, Contract: route.Provider, API: route.API, Streamed: d.streamed,
		SearchTool: string(d.offer.Tools[route.API][scenarios.SearchTool]),
		Token:      token, Request: request, Previous: previous, Upstream: []evidence.Call{},
	}}, err
}

// send makes a prepared exchange, with whatever its case does while the fake pauses.
func (v *conversation) send(ctx context.Context, t *Turn) {
	exchangeCtx, hangUp := context.WithCancelCause(ctx)
	defer hangUp(nil)
	var watch io.Writer
	var gate evidence.Gate
	if driver := v.plan.Case.Driver; driver == scenarios.Live || driver == scenarios.KeepAlive || driver == scenarios.HangUp {
		client := newWatcher(exchangeCtx, t.API)
		watch = client
		v.whilePaused(func(pause fakes.Pause) { gate = v.driveStream(client, pause, func() { hangUp(errHungUp) }) })
	} else if t.Step.Expect.Hold != nil && t.Account != nil {
		v.whilePaused(func(fakes.Pause) { t.Held = t.Account.Held(ctx) })
	}
	// A model call need not carry the token. Such a case goes alone, so that any call is its own.
	takesStrays := t.Step.Expect.Has(scenarios.NoModelCall)
	if takesStrays {
		v.client.Fakes.Reset()
	}
	t.Reply = v.client.call(exchangeCtx, t.Request, v.replyLimit(), watch)
	hangUp(nil)
	v.whilePaused(nil)
	if v.conclude(t, gate); takesStrays {
		t.AddCalls(v.client.Fakes.Requests(), gate)
	}
	if t.Account != nil {
		t.Account.Add(t)
	}
}

// conclude adds the provider's side to an exchange that is over.
func (v *conversation) conclude(t *Turn, gate evidence.Gate) {
	t.AddCalls(v.playing.TakeCalls(), gate)
	v.client.stopIfForeign(v.plan.Trial, t.Transcript)
}

// replyLimit is far above any faithful relay or translation of what the provider
// will send, and low enough that many endless replies at once fit in memory.
func (v *conversation) replyLimit() int {
	const slack, expansion = 2 << 20, 8
	sent := 0
	for i, step := range v.steps {
		sent += v.replies[i].SizeAs(step.Deliver)
	}
	return min(slack+expansion*sent, wire.MaxReplyBytes)
}

// AddCalls writes calls that the fakes received into the transcript.
func (t *Turn) AddCalls(calls []fakes.Call, gate evidence.Gate) {
	for _, call := range calls {
		ending := evidence.Complete
		if call.Cut {
			ending = evidence.Broken
		}
		t.Upstream = append(t.Upstream, evidence.Call{
			API: call.API, Outcome: call.Outcome, Step: call.Step, Streamed: call.Streamed,
			Cassette: call.Cassette, Delivery: call.Delivery.String(), Gate: gate, Succeeded: call.Succeeded, Unused: call.Unused,
			Request: evidence.Request{Method: call.Method, URL: call.URL, Header: call.Header, Body: call.Body},
			Reply:   evidence.Reply{Status: call.Status, Body: call.Reply, Ending: ending},
		})
	}
}
