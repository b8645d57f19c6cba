//go:build bench && linux

package main

import (
	"context"
	"fmt"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/harness/guard"
	"github.com/guardcheck/guardcheck/harness/meter"
)

// bill is an account at the guard, which shows that every stream that was timed was also metered.
type bill struct {
	tab   meter.Tab
	close func()
	loads []*load
}

func (b *bench) openBill(guardURL string) (*bill, error) {
	accounts, stop, err := meter.New(b.ctx, meter.Config{Kind: meter.Accounts, URL: guardURL + "/admin", Token: adminToken})
	if err != nil {
		return nil, err
	}
	tab, err := accounts.Open(b.ctx, decimal.New(1, 9))
	return &bill{tab: tab, close: stop}, err
}

func (b *bill) check(ctx context.Context, asked stream) error {
	var streams int64
	for _, l := range b.loads {
		streams += l.served.Load()
	}
	each := guard.PricesOf(guard.Claude).Cost(guard.Usage{Input: inputTokens, Output: outputTokens, Searches: int64(asked.passages)})
	read, err := b.tab.Read(ctx)
	if err == nil && !read.Charged.Equal(each.Mul(decimal.NewFromInt(streams))) {
		return fmt.Errorf("the guard charged $%s for %d streams of $%s", read.Charged, streams, each)
	}
	return err
}
