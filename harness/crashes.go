package harness

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// crashDelay is how long after a conversation the gateway's exit may still be its doing.
const crashDelay = time.Second

// suspect is a conversation that may have made the gateway exit.
type suspect struct {
	trial scenarios.Trial
	keys  []tapeKey
	ended time.Time
}

// crashLog remembers the latest conversations with a gateway that the run started, and those that kill it.
type crashLog struct {
	mutex  sync.Mutex
	recent []suspect
	// fatal gives the exchanges of each conversation that kills the gateway, by its signature.
	fatal map[string][]*turn
	// delay is how long after its conversation the latest of those killed it.
	delay time.Duration
	// restarting is the time spent on starting the gateway again.
	restarting time.Duration
}

// signature is the same for conversations that send the same requests and get the same answers.
func signature(trial scenarios.Trial, keys []tapeKey) string {
	text := fmt.Sprint(trial.Route, trial.Streamed, trial.Case.Driver, trial.Case.Times, keys)
	for _, step := range trial.Case.Steps() {
		changes, _ := json.Marshal(step.Changes)
		text += fmt.Sprintf("%q %q %s", []string{string(step.API), string(step.Send), step.Prompt}, step.Tools, changes)
	}
	return text
}

func (l *crashLog) add(trial scenarios.Trial, keys []tapeKey) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.recent = append(l.recent, suspect{trial, keys, time.Now()})
}

// takeSince gives the conversations that ended after a time, and forgets all.
func (l *crashLog) takeSince(since time.Time) []suspect {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	suspects := slices.DeleteFunc(l.recent, func(s suspect) bool { return s.ended.Before(since) })
	l.recent = nil
	return suspects
}

// knownFatal gives a conversation that kills the gateway as it went then, so that it is not sent again.
func (l *crashLog) knownFatal(trial scenarios.Trial, keys []tapeKey) (turns []*turn) {
	if len(l.fatal) == 0 {
		return nil
	}
	for _, t := range l.fatal[signature(trial, keys)] {
		transcript := *t.Transcript
		turns = append(turns, &turn{Transcript: &transcript, step: trial.Case.Steps()[t.index], index: t.index})
	}
	return turns
}

// recoverFromExit finds the conversations that kill the gateway, and leaves a new one running.
func (s *Session) recoverFromExit(ctx context.Context) error {
	dead := s.process
	exit := fmt.Sprintf("the gateway exited (%s)", dead.command.ProcessState)
	s.notice("T" + exit[1:] + ". Starting it again, to find the cause." + dead.lastOutput(s.secrets))
	// The likeliest go first: those that ended as long before the exit as the last killer did.
	likeliest := dead.exitTime.Add(-s.crashes.delay)
	suspects := s.crashes.takeSince(dead.exitTime.Add(-crashDelay))
	slices.SortStableFunc(suspects, func(a, b suspect) int {
		return cmp.Compare(a.ended.Sub(likeliest).Abs(), b.ended.Sub(likeliest).Abs())
	})
	// A gateway mostly dies as promptly as it did before, so a short wait is tried first.
	found, err := s.findFatal(ctx, suspects, 2*s.crashes.delay+2*readyInterval)
	if err == nil && !found {
		// The process may yet die of what it was just sent.
		s.process.stop()
		found, err = s.findFatal(ctx, suspects, crashDelay)
	}
	if err == nil && !found {
		s.unexplainedExits++
		s.problem = exit + ", and no one request makes it do so again; the load may be the cause" + dead.lastOutput(s.secrets)
	}
	if err == nil && s.unexplainedExits > 1 {
		err = &SetupError{Problem: s.problem, Fix: "Try fewer --workers."}
	}
	if err != nil {
		return err
	}
	return s.reviveIfDead(ctx)
}

// findFatal sends the suspects one at a time until the gateway exits, and then narrows down those just sent.
// Only one that kills a new process, which has had no other request, is found guilty.
func (s *Session) findFatal(ctx context.Context, suspects []suspect, wait time.Duration) (found bool, err error) {
	isNew := s.process.hasExited()
	if err := s.reviveIfDead(ctx); err != nil {
		return false, err
	}
	var sent []suspect
	var turns []*turn
	for _, next := range suspects {
		if s.process.hasExited() || ctx.Err() != nil {
			break
		}
		sent = append(sent, next)
		if turns, _ = s.play(ctx, next.trial, next.keys, nil); slices.ContainsFunc(turns, (*turn).dropped) {
			s.process.exitsWithin(ctx, readyInterval)
		}
	}
	ended := time.Now()
	if len(sent) == 0 || !s.process.exitsWithin(ctx, wait) {
		return false, ctx.Err()
	}
	last := len(sent) - 1
	if last == 0 && isNew {
		s.crashes.delay = max(s.process.exitTime.Sub(ended), 0)
		s.markFatal(sent[0], turns)
		return true, nil
	}
	for _, group := range [][]suspect{sent[last:], sent[last/2 : last], sent[:last/2]} {
		if found, err := s.findFatal(ctx, group, wait); found || err != nil {
			return found, err
		}
	}
	return false, nil
}

func (t *turn) dropped() bool {
	return t.Reply.Ending == evidence.Broken || t.Reply.Ending == evidence.Unreachable
}

func (s *Session) markFatal(killer suspect, turns []*turn) {
	last := turns[len(turns)-1]
	output := s.process.lastOutput(s.secrets.around(last.Transcript))
	last.Reply.Ending, last.Reply.Problem = evidence.Exited, s.process.command.ProcessState.String()+output
	if s.crashes.fatal == nil {
		s.crashes.fatal = map[string][]*turn{}
	}
	s.crashes.fatal[signature(killer.trial, killer.keys)] = turns
}

func (s *Session) reviveIfDead(ctx context.Context) error {
	if !s.process.hasExited() {
		return nil
	}
	return s.revive(ctx)
}

// revive gives the session a new gateway. Its accounts may have gone with the old one.
func (s *Session) revive(ctx context.Context) error {
	if limit := cmp.Or(s.target.Start.Timeout, defaultStartTimeout); s.crashes.restarting > limit {
		return &SetupError{
			Problem: fmt.Sprintf("the gateway keeps exiting, and starting it again has taken more than %s", limit),
			Fix:     "Mend what the failures show, or list those cases under skip in the target.",
		}
	}
	started := time.Now()
	err := s.restartGateway(ctx)
	s.crashes.restarting += time.Since(started)
	s.crashes.takeSince(time.Now())
	s.references.Clear()
	if s.books != nil {
		s.books.unsettled, s.books.sentinels = nil, nil
	}
	s.hangs.Store(0)
	if err != nil {
		return err
	}
	return s.openSharedAccount(ctx)
}
