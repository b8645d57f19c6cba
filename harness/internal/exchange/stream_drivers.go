package exchange

import (
	"context"
	"strings"
	"sync"
	"time"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/fakes"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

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
