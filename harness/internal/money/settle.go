package money

import (
	"context"
	"time"

	"github.com/guardcheck/guardcheck/harness/internal/exchange"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// awaitCharge polls until one of the tabs shows a charge, for at most limit.
func awaitCharge(ctx context.Context, limit time.Duration, tabs ...*Tab) bool {
	const longestPause = 500 * time.Millisecond
	deadline := time.Now().Add(limit)
	for pause := time.Millisecond; ctx.Err() == nil && len(tabs) > 0; pause = min(2*pause, longestPause) {
		for _, t := range tabs {
			if t.Read(ctx); t.showsCharge() {
				return true
			}
		}
		if !time.Now().Before(deadline) {
			break
		}
		exchange.Sleep(ctx, min(pause, time.Until(deadline)))
	}
	return false
}

// readAll takes a reading of each tab, and gives the time of the latest change.
func (l *Ledger) readAll(ctx context.Context, tabs []*Tab) (changed time.Time) {
	exchange.InParallel(tabs, l.client.Workers, func(_ int, t *Tab) { t.Read(ctx) })
	for _, t := range tabs {
		changed = later(changed, t.changed)
	}
	return changed
}

// StartWatching takes the first readings, so that the wait for them to stay the same passes while other work is done.
func (l *Ledger) StartWatching(ctx context.Context) {
	if !l.Can.Immediate {
		l.readAll(ctx, l.unsettled)
	}
}

// ReadSoon reads the tabs once the sentinels have shown, without Settle's long watch.
func (l *Ledger) ReadSoon(ctx context.Context) {
	tabs := l.unsettled
	l.unsettled = nil
	limit, quiet := l.Config.Timing()
	if !l.Can.Immediate {
		awaitCharge(ctx, limit, l.sentinels...)
		exchange.Sleep(ctx, min(quiet, time.Second))
	}
	l.readAll(ctx, tabs)
}

// Settle reads every tab until all have stayed the same for the meter's watch.
// judge then judges by the readings. If it disputes any, reading goes on until
// the meter's settle has run out for those tabs, before anyone is accused.
func (l *Ledger) Settle(ctx context.Context, judge func() (disputed []*Tab)) {
	tabs := l.unsettled
	l.unsettled = nil
	limit, quiet := l.Config.Timing()
	if len(tabs) == 0 || l.Can.Immediate {
		l.readAll(ctx, tabs)
		judge()
		return
	}
	started := time.Now()
	if !awaitCharge(ctx, limit, l.sentinels...) {
		for _, t := range tabs {
			t.Unread = l.neverShowed(l.sentinels, limit)
		}
		judge()
		return
	}
	watch := max(l.Config.Watch(), time.Since(started))
	for round := 0; ctx.Err() == nil && !l.client.Gateway.HasExited(); round++ {
		readAt := time.Now()
		due := l.readAll(ctx, tabs).Add(watch)
		if !due.After(readAt) {
			if due = latestEnd(judge()).Add(limit); !due.After(readAt) {
				return
			}
		} else if round > 2 && readAt.Sub(started) > limit+watch {
			break
		}
		// Readings in between find a late charge sooner, and so start its own watch sooner.
		exchange.Sleep(ctx, min(time.Until(due), max(quiet, watch/4, limit/15)))
	}
	for _, t := range tabs {
		if time.Since(t.changed) < watch && t.Unread == nil {
			t.Unread = meterFailed("the charge was still changing after %s; raise meter.settle", limit)
		}
	}
	judge()
}

func latestEnd(tabs []*Tab) (ended time.Time) {
	for _, t := range tabs {
		ended = later(ended, t.ended)
	}
	return ended
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

func (l *Ledger) neverShowed(sentinels []*Tab, limit time.Duration) *evidence.Finding {
	switch {
	case len(sentinels) == 0:
		return meterFailed("no billed request was served at the end of the run, so charges cannot be known to have settled")
	case sentinels[0].Unread != nil && sentinels[0].Unread.Status == evidence.Error:
		return sentinels[0].Unread
	}
	return meterFailed("a request that must be billed showed no charge within %s; check the meter, or raise meter.settle", limit)
}
