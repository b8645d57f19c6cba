// Package reports holds what a run saw, the one function that turns it into a
// verdict, and every format that it is written in.
package reports

import (
	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// Format is the version of report.json that this build writes.
const Format = 1

// Report is the result of a run.
type Report struct {
	Format  int     `json:"format"`
	Verdict Verdict `json:"verdict"`
	// Exchanges counts the requests sent to the gateway, references included.
	Exchanges int    `json:"exchanges"`
	Version   string `json:"version"`
	// Digest identifies the rules and cassettes that were run.
	Digest    string    `json:"digest"`
	Seconds   float64   `json:"seconds"`
	Target    Target    `json:"target"`
	Selection Selection `json:"selection"`
	// Coverage is set by Conclude, as the verdict is.
	Coverage Coverage `json:"coverage,omitzero"`
	// Interrupted marks a run that was stopped early; the cases that it did not
	// finish are errors.
	Interrupted bool `json:"interrupted,omitempty"`
	// Problem is what went wrong with the run as a whole, such as an answer that no fake gave.
	Problem string `json:"problem,omitempty"`
	// Faults are the distinct bugs, the worst first. Conclude works them out from the cases.
	Faults []Fault `json:"faults"`
	// Tariff has the measured prices of each route, as in "claude/messages".
	Tariff map[string]*evidence.Tariff `json:"tariff,omitempty"`
	// Rules is the last field, as Cases is in a Rule: writeJSON counts on it.
	Rules []Rule `json:"rules"`
}

// Target describes the gateway that was tested, without its secrets.
type Target struct {
	Name string `json:"name"`
	// File is the target file as the user named it; empty for the built-in guard.
	File    string `json:"file,omitempty"`
	BaseURL string `json:"base_url,omitempty"`
	// Levels are those that the gateway claims.
	Levels    []string   `json:"levels"`
	Providers []Provider `json:"providers"`
	Meter     string     `json:"meter,omitempty"`
}

// Provider is one provider that the target offers.
type Provider struct {
	Name  string     `json:"name"`
	Model string     `json:"model"`
	APIs  []wire.API `json:"apis"`
	// SearchPrice is set only where it overrides the documented price.
	SearchPrice *decimal.Decimal `json:"search_price,omitempty"`
	// OwnTools lists the tools, as api/name, whose shape is the target's and not the documented one.
	OwnTools []string `json:"own_tools,omitempty"`
}

// Selection says which part of the suite was asked for.
type Selection struct {
	// Levels are those that ran.
	Levels []string `json:"levels"`
	// LevelsGiven is set where the run was given its levels, which the target may then not claim.
	LevelsGiven bool     `json:"levels_given,omitempty"`
	Rules       []string `json:"rules,omitempty"`
	Cases       []string `json:"cases,omitempty"`
	Shard       *Shard   `json:"shard,omitempty"`
	// Depth and Seed chose the generated cases.
	Depth int    `json:"depth"`
	Seed  uint64 `json:"seed"`
	// MissingShards lists the shards that a merged report was made without.
	MissingShards []int `json:"missing_shards,omitempty"`
	// ShardCount is how many shards there were, where some are missing.
	ShardCount int `json:"shard_count,omitempty"`
	// Scenarios is the folder of the user's own scenarios, as they named it.
	Scenarios string `json:"scenarios,omitempty"`
	// LeftOut lists the user's rules that were asked for and are at a level that did not run.
	LeftOut []LeftOutRule `json:"left_out,omitempty"`
	// UnplayedCassettes lists the user's cassettes that no rule plays.
	UnplayedCassettes []string `json:"unplayed_cassettes,omitempty"`
}

// Shard is part Index of Count, counted from 1.
type Shard struct {
	Index int `json:"index"`
	Count int `json:"count"`
}

// Rule is the result of one rule.
type Rule struct {
	ID        string `json:"id"`
	Level     string `json:"level"`
	Statement string `json:"statement"`
	Status    Status `json:"status"`
	// Own marks a rule from the user's scenarios. It is no part of a certificate.
	Own   bool   `json:"own,omitempty"`
	Cases []Case `json:"cases"`
}

// Case is the result of one case on one route.
type Case struct {
	// ID is rule/case-name/provider/api/streamed|plain.
	ID   string `json:"id"`
	Name string `json:"name"`
	// Position is the case's place among those of its rule, which begin with the plainest.
	Position int       `json:"position,omitempty"`
	Provider string    `json:"provider"`
	API      wire.API  `json:"api"`
	Streamed bool      `json:"streamed"`
	Status   Status    `json:"status"`
	Findings []Finding `json:"findings"`
	// Faults has the ids of those that the case shows, or that keep it from being judged.
	Faults []string `json:"faults,omitempty"`
	// Choice is what the gateway did where the contract allows either outcome.
	Choice string `json:"choice,omitempty"`
	// OwnCassettes lists the user's cassettes that stood in for ours. Such a
	// case is no part of a certificate.
	OwnCassettes []string     `json:"own_cassettes,omitempty"`
	Transcripts  []Transcript `json:"transcripts,omitempty"`
}

// The messages of findings that say why a case was not run to its end.
const (
	CauseInterrupted = "the run was interrupted before this case ended"
	CauseNeedsPolicy = "the rule applies only with the policy level"
)

// These let a program read a report with no other package.
type (
	// Status is how a case or a rule ended.
	Status = evidence.Status
	// Finding is one reason why a case did not pass.
	Finding = evidence.Finding
	// Transcript is one exchange of a case.
	Transcript = evidence.Transcript
)

// The statuses, gravest first.
const (
	Failed     = evidence.Failed
	Error      = evidence.Error
	Unverified = evidence.Unverified
	Passed     = evidence.Passed
	NotOffered = evidence.NotOffered
)

// Verdict is what a report certifies.
type Verdict string

// The verdicts.
const (
	Conformant Verdict = "conformant"
	Partial    Verdict = "partial"
	Failing    Verdict = "failing"
)
