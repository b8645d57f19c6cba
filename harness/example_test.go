package harness_test

import (
	"context"
	"fmt"
	"log"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/judge"
)

func ExampleRunner_Run() {
	report, err := harness.Runner{Rules: []string{"kimi.price.*"}}.Run(context.Background(), harness.Reference())
	if err != nil {
		log.Fatal(err)
	}
	for _, rule := range report.Rules {
		fmt.Println(rule.ID, rule.Status)
	}
	fmt.Println(report.Verdict)
	// Output:
	// kimi.price.free passed
	// kimi.price.tokens passed
	// partial
}

func ExampleSession_Exchange() {
	ctx := context.Background()
	session, err := harness.Runner{}.Open(ctx, harness.Reference())
	if err != nil {
		log.Fatal(err)
	}
	defer session.Close()
	transcript, err := session.Exchange(ctx, harness.Ask{Provider: "gemini", API: wire.Chat, Cassette: "three-searches", Tools: []string{"search"}})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(transcript.Money.Charged.Sub(*transcript.Money.Control))
	fmt.Println(judge.ChargeFee(1, decimal.RequireFromString("0.014")).Judge(transcript).Findings[0].Message)
	// Output:
	// 0.042
	// the fee is that of 3 searches
}
