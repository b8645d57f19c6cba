package harness

import (
	"cmp"
	"context"
	"io"
	"net/http"
	"sync"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/fakes"
	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// conversation is the requests of one case, or of one reference, with the script that answers them.
type conversation struct {
	*Session
	trial   scenarios.Trial
	steps   []*scenarios.Step
	keys    []tapeKey
	answers []answers
	playing *fakes.Playing
	// openTab gives the tab for the next requests, or nil for the shared key.
	openTab func() *tab

	pauseMutex sync.Mutex
	// onPause is the part of the request in flight that runs while the fake waits.
	onPause func(fakes.Pause)
}

// turn is one exchange, with what is needed to judge its money later.
type turn struct {
	*evidence.Transcript
	step  *scenarios.Step
	index int
	tab   *tab
	// requests is how many share the tab and the charge that is expected of it.
	requests int
	held     *decimal.Decimal
	// notServed is why a yardstick cannot be used, if it cannot.
	notServed []evidence.Finding
	yardsticks
}

func (s *Session) newConversation(
	trial scenarios.Trial,
	steps []*scenarios.Step,
	keys []tapeKey,
	openTab func() *tab,
) (*conversation, error) {
	c := &conversation{Session: s, trial: trial, steps: steps, keys: keys, openTab: openTab}
	script := fakes.Script{Provider: trial.Provider, Pause: c.pause}
	for i, step := range steps {
		found, err := s.answers(keys[i])
		if err != nil {
			return nil, step.Place.At("cassette").Errorf("%v", err)
		}
		delivery := step.Deliver
		if step.Expect.Hold != nil || trial.Case.Driver == scenarios.Overdraft {
			delivery.At = scenarios.AtStart
		}
		attempts := []scenarios.Delivery{delivery}
		if step.FirstAttempt != nil {
			attempts = []scenarios.Delivery{*step.FirstAttempt, delivery}
		}
		c.answers = append(c.answers, found)
		searchless := func() []*fakes.Playable {
			key := keys[i]
			key.noSearch = true
			found, _ := s.answers(key)
			return found.tapes
		}
		script.Steps = append(script.Steps, fakes.Step{
			History: step.Send != "" && step.Send != scenarios.SendNew, Replies: found.tapes, Searchless: searchless, Attempts: attempts,
		})
	}
	c.playing = s.fakes.Play(script)
	return c, nil
}

func (c *conversation) pause(pause fakes.Pause) {
	c.pauseMutex.Lock()
	defer c.pauseMutex.Unlock()
	if c.onPause != nil {
		c.onPause(pause)
	}
}

// whilePaused sets what a pause does, once any that is running has ended.
func (c *conversation) whilePaused(do func(fakes.Pause)) {
	c.pauseMutex.Lock()
	defer c.pauseMutex.Unlock()
	c.onPause = do
}

// inOrder sends each step in turn. A step whose money is read ends its tab, so
// that each leg has its own charge; a step before it that reads none shares the tab.
func (c *conversation) inOrder(ctx context.Context) ([]*turn, error) {
	var turns []*turn
	var previous *evidence.Transcript
	var account *tab
	token := ""
	for index, step := range c.steps {
		if token == "" {
			account, token = c.openTab(), c.playing.NewToken()
		}
		t, err := c.send(ctx, index, account, token, previous)
		if err != nil {
			return turns, err
		}
		turns, previous = append(turns, t), t.Transcript
		goesOn := index+1 < len(c.steps) && t.lastStep() == index && t.Reply.Status == http.StatusOK && judge.Folded(previous).Complete
		if account != nil && (step.Expect.ReadsMoney() || !goesOn) {
			c.books.finish(ctx, account)
			token = ""
		}
		if !goesOn {
			break
		}
	}
	return turns, nil
}

// lastStep is past the turn's own where the gateway went on with a paused turn itself.
func (t *turn) lastStep() int {
	last := t.index
	for _, call := range t.Upstream {
		last = max(last, call.Step)
	}
	return last
}

// prepare drafts one exchange.
func (c *conversation) prepare(index int, account *tab, token string, previous *evidence.Transcript) (*turn, error) {
	step := c.steps[index]
	route := c.trial.RouteOf(step)
	d := draft{
		route: route, offer: c.target.Providers[route.Provider.Name], streamed: c.trial.Streamed && route.API.Describe().CallsModel,
		step: step, prompt: cmp.Or(step.Prompt, c.answers[index].prompt), token: token, previous: previous,
	}
	key := c.key
	if account != nil && account.gap == nil {
		key = cmp.Or(account.Key(), key)
	}
	request, err := c.request(d, key)
	return &turn{step: step, index: index, tab: account, Transcript: &evidence.Transcript{
		Role: evidence.Turn, Provider: route.Provider.Name, API: route.API, Streamed: d.streamed,
		Token: token, Request: request, Previous: previous, Upstream: []evidence.Call{},
	}}, err
}

func (c *conversation) send(ctx context.Context, index int, account *tab, token string, previous *evidence.Transcript) (*turn, error) {
	t, err := c.prepare(index, account, token, previous)
	if err != nil {
		return nil, err
	}
	exchangeCtx, hangUp := context.WithCancelCause(ctx)
	defer hangUp(nil)
	var watch io.Writer
	var gate evidence.Gate
	switch driver := c.trial.Case.Driver; {
	case driver == scenarios.Live || driver == scenarios.KeepAlive || driver == scenarios.HangUp:
		client := newWatcher(exchangeCtx, t.API)
		watch = client
		c.whilePaused(func(pause fakes.Pause) { gate = c.driveStream(client, pause, func() { hangUp(errHungUp) }) })
	case t.step.Expect.Hold != nil:
		c.whilePaused(func(fakes.Pause) { t.held = c.books.readHold(ctx, account) })
	}
	// A model call need not carry the token. Such a case goes alone, so that any call is its own.
	takesStrays := t.step.Expect.Has(scenarios.NoModelCall)
	if takesStrays {
		c.fakes.Reset()
	}
	t.Reply = c.call(exchangeCtx, t.Request, c.replyLimit(), watch)
	hangUp(nil)
	c.whilePaused(nil)
	calls := c.playing.TakeCalls()
	if takesStrays {
		calls = append(calls, c.fakes.Requests()...)
	}
	t.addCalls(calls, gate)
	c.stopIfForeign(c.trial, t.Transcript)
	c.books.add(t)
	return t, nil
}

// replyLimit is far above any faithful relay or translation of what the provider
// will send, and low enough that many endless replies at once fit in memory.
func (c *conversation) replyLimit() int {
	const slack, expansion = 2 << 20, 8
	sent := 0
	for i, step := range c.steps {
		sent += c.answers[i].sizeAs(step.Deliver)
	}
	return min(slack+expansion*sent, wire.MaxReplyBytes)
}

func (t *turn) addCalls(calls []fakes.Call, gate evidence.Gate) {
	for _, call := range calls {
		t.Upstream = append(t.Upstream, transcribe(call, gate))
	}
}

func transcribe(call fakes.Call, gate evidence.Gate) evidence.Call {
	ending := evidence.Complete
	if call.Cut {
		ending = evidence.Broken
	}
	return evidence.Call{
		API: call.API, Outcome: evidence.Outcome(call.Outcome), Step: call.Step, Streamed: call.Streamed,
		Cassette: call.Cassette, Delivery: call.Delivery.String(), Gate: gate, Succeeded: call.Succeeded, Unused: call.Unused,
		Request: evidence.Request{Method: call.Method, URL: call.URL, Header: call.Header, Body: call.Body},
		Reply:   evidence.Reply{Status: call.Status, Body: call.Reply, Ending: ending},
	}
}
