package harness

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/meter"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

// Ask is one request of your own, and the cassette that answers it.
type Ask struct {
	Provider string
	API      wire.API
	Streamed bool
	// Cassette is a name such as "claude/two-searches".
	Cassette string
	// Tools are "search", "fetch" or "function", in the shape of the route.
	Tools []string
	scenarios.Changes
}

// Exchange makes one exchange and gives its transcript, for the matchers of
// package judge. With a meter, the charge, the hold and their controls are in
// it. The error is the set-up's; what the gateway did is in the transcript.
// Call it from one goroutine at a time.
func (s *Session) Exchange(ctx context.Context, ask Ask) (*evidence.Transcript, error) {
	if err := yamlfile.OneOf("provider", ask.Provider, s.suite.ProviderNames()); err != nil {
		return nil, err
	}
	step := scenarios.Step{Cassette: ask.Cassette, Tools: ask.Tools, Changes: ask.Changes}
	route := scenarios.Route{Provider: s.suite.Provider(ask.Provider), API: ask.API}
	if !s.target.Offers(route) {
		return nil, fmt.Errorf("the target does not offer %s", route)
	}
	if err := s.suite.CheckStep(route, &step); err != nil {
		return nil, err
	}
	if _, reached := s.reached.Load(route); !reached {
		if _, err := s.Reach(ctx, route); err != nil {
			return nil, err
		}
		s.reached.Store(route, true)
	}
	// These expectations only say what to read; the caller's matchers judge.
	step.Expect = scenarios.Expect{Outcome: scenarios.AnyOutcome, Charge: scenarios.Free}
	if route.API.Describe().CallsModel {
		step.Expect = scenarios.Expect{Outcome: scenarios.AnyOutcome, Fee: &scenarios.Fee{}}
		if ask.Deliver.At == "" && s.books != nil && s.books.can.SeesHolds {
			step.Expect.Hold = &scenarios.Hold{}
		}
	}
	trial := scenarios.Trial{Rule: &scenarios.Rule{}, Case: &scenarios.Case{Step: step}, Route: route, Streamed: ask.Streamed}
	if s.books != nil && s.books.can.OneAtATime && s.books.alone.sentinel.Case == nil {
		s.books.calibrate(ctx, []scenarios.Trial{trial})
	}
	a := s.attempt(ctx, trial, s.books != nil)
	if err := errors.Join(a.err, s.stopCause(), ctx.Err()); err != nil {
		return nil, err
	}
	if s.books != nil {
		s.books.markEnd(ctx, []scenarios.Trial{trial})
		s.books.settle(ctx, func() []*tab { return nil })
		a.turns[0].Money = s.money(a.turns[0])
	}
	return new(s.secrets.around(a.turns[0].Transcript).hide(*a.turns[0].Transcript, wire.MaxReplyBytes)), nil
}

// Play makes a trial's exchanges on the caller's tab, or on the shared key if it
// is nil, and judges nothing. It keeps no memory of them, and is safe for
// concurrent use. The transcripts still hold their keys: do not write them out.
func (s *Session) Play(ctx context.Context, trial scenarios.Trial, on meter.Tab) ([]*evidence.Transcript, error) {
	var account *tab
	if on != nil {
		account = &tab{Tab: on, lent: true}
	}
	turns, err := s.play(ctx, trial, s.tapeKeys(trial, trial.Case.Steps()), account)
	transcripts := make([]*evidence.Transcript, len(turns))
	for i, t := range turns {
		transcripts[i] = t.Transcript
	}
	return transcripts, cmp.Or(s.stopCause(), err)
}

func (s *Session) play(ctx context.Context, trial scenarios.Trial, keys []tapeKey, on *tab) ([]*turn, error) {
	c, err := s.newConversation(trial, trial.Case.Steps(), keys, func() *tab { return on })
	if err != nil {
		return nil, err
	}
	return c.drive(ctx)
}

// Settle waits until the charges on the caller's tabs have settled, by the same
// means as a run, and closes them. The trials are those that were played on them.
// judge is given
// the readings, and again later ones for a while if it disputes them.
func (s *Session) Settle(ctx context.Context, trials []scenarios.Trial, tabs []meter.Tab, judge func([]meter.Reading) (wrong bool)) error {
	if s.books == nil || s.books.can.OneAtATime {
		return errors.New("settling many tabs needs a meter that can tell their charges apart")
	}
	own := make([]*tab, len(tabs))
	for i, t := range tabs {
		own[i] = &tab{Tab: t, unread: meterError("the charge was not read"), ended: time.Now()}
	}
	var unread *evidence.Finding
	s.books.markEnd(ctx, trials)
	s.books.unsettled = own
	s.books.settle(ctx, func() []*tab {
		readings := make([]meter.Reading, len(own))
		unread = nil
		for i, t := range own {
			readings[i], unread = t.reading, cmp.Or(unread, t.unread)
		}
		if unread != nil || judge(readings) {
			return own
		}
		return nil
	})
	s.books.close(own)
	if ctx.Err() == nil && s.stopCause() == nil && unread != nil {
		return errors.New(s.secrets.Replace(unread.Message))
	}
	return cmp.Or(s.stopCause(), ctx.Err())
}

// Hide gives findings about the transcripts from Play, with no secret in them.
func (s *Session) Hide(findings []evidence.Finding, transcripts ...*evidence.Transcript) []evidence.Finding {
	return s.secrets.around(transcripts...).hideIn(findings)
}
