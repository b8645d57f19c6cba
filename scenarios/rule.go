// Package scenarios is the contract as data: providers, rules, cases and prices,
// embedded as YAML, and the loader that adds a user's own.
package scenarios

import (
	"strings"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

// Format is the version of the scenario files that this build reads.
const Format = 1

// File is one scenario file.
type File struct {
	Place  yamlfile.Place             `yaml:"-"`
	Format int                        `yaml:"format,omitempty" jsonschema:"description=The version of this format: 1."`
	Topic  *Text                      `yaml:"topic,omitempty" jsonschema:"description=What the file's rules are about; the title of their page of examples."`
	Prices map[string]decimal.Decimal `yaml:"prices,omitempty" jsonschema:"description=Dollars a search by provider; these replace the documented prices."`
	Rules  []*Rule                    `yaml:"rules,omitempty"`
}

// Rule is one statement of the contract, with the cases that test it.
type Rule struct {
	Place     yamlfile.Place `yaml:"-"`
	ID        string         `yaml:"id" jsonschema:"description=Lower-case words joined by dots and dashes."`
	Level     Level          `yaml:"level"`
	Statement Text           `yaml:"statement"`
	Needs     []Need         `yaml:"needs,omitempty" jsonschema:"description=What a target must have for the rule to run."`
	Base      *Case          `yaml:"base,omitempty" jsonschema:"description=What every case starts from."`
	Cases     []*Case        `yaml:"cases"`

	// Section is the name of the rule's file, and Topic that file's title.
	Section string `yaml:"-"`
	Topic   Text   `yaml:"-"`
	// Own marks a rule from the user's scenarios.
	Own bool `yaml:"-"`
}

// Text is prose in each language that examples are published in.
type Text struct {
	EN string `yaml:"en"`
	RU string `yaml:"ru,omitempty"`
}

// Level is a group of rules that a gateway may claim.
type Level string

// The levels.
const (
	Relay   Level = "relay"
	Policy  Level = "policy"
	Billing Level = "billing"
	Native  Level = "native"
	Advised Level = "advised"
)

// Choices implements yamlfile.Choice.
func (Level) Choices() []string { return names(Relay, Policy, Billing, Native, Advised) }

// Need is something that a rule asks of a target beyond its route.
type Need string

// The needs of a rule.
const (
	// NeedsPolicy rules are not offered without the policy level.
	NeedsPolicy Need = "policy"
	// NeedsBothModes rules are not offered where a provider has only one of its modes.
	NeedsBothModes Need = "both-modes"
	// NeedsMeter rules are unverified without a meter, as billing rules are. Any
	// other rule checks money only in a run that has the billing level and a meter.
	NeedsMeter Need = "meter"
	// NeedsPrice rules are not offered where neither the contract nor the user gives a search price.
	NeedsPrice Need = "price"
)

// Choices implements yamlfile.Choice.
func (Need) Choices() []string { return names(NeedsPolicy, NeedsBothModes, NeedsMeter, NeedsPrice) }

// Case is one request, or one short conversation, and what to expect of it.
type Case struct {
	Name   string                   `yaml:"name,omitempty" jsonschema:"description=Part of the case's id. {variable} stands for a label from each."`
	Routes []string                 `yaml:"routes,omitempty" jsonschema:"description=Where the case runs: a provider or provider/api. The provider may be * or built-in-search."`
	Only   Form                     `yaml:"only,omitempty" jsonschema:"description=Run in one form and not in both."`
	Each   map[string]yamlfile.JSON `yaml:"each,omitempty" jsonschema:"description=Variables that multiply the case: a list of values or a mapping of labels to values."`
	Step   `yaml:",inline"`
	Then   []*Step `yaml:"then,omitempty" jsonschema:"description=Later turns of the conversation."`
	Twin   *Step   `yaml:"twin,omitempty" jsonschema:"description=How the request that this one is compared with differs from the rule's base."`
	Driver Driver  `yaml:"driver,omitempty"`
	Times  int     `yaml:"times,omitempty" jsonschema:"description=How many requests the repeat and overdraft drivers send."`
}

// Steps gives every turn of the case.
func (c *Case) Steps() []*Step { return append([]*Step{&c.Step}, c.Then...) }

// Form is whether a reply is streamed.
type Form string

// The forms of a reply.
const (
	Streamed Form = "streamed"
	Plain    Form = "plain"
)

// Choices implements yamlfile.Choice.
func (Form) Choices() []string { return names(Streamed, Plain) }

// Driver names the Go code that runs a case which needs control flow.
type Driver string

// The drivers. A case without one sends its turns in order.
const (
	// Live wants text at the client while the fake pauses.
	Live Driver = "live"
	// KeepAlive wants bytes at the client while the fake pauses and sends only pings.
	KeepAlive Driver = "keepalive"
	// HangUp leaves when the fake pauses.
	HangUp Driver = "hang-up"
	// Retry asks again after an error, unless the gateway already did.
	Retry Driver = "retry"
	// Repeat sends the request several times on one account.
	Repeat Driver = "repeat"
	// Overdraft sends more requests at once than the account can pay for.
	Overdraft Driver = "overdraft"
	// Parity makes the twin the same request in the other form.
	Parity Driver = "parity"
)

// Choices implements yamlfile.Choice.
func (Driver) Choices() []string {
	return names(Live, KeepAlive, HangUp, Retry, Repeat, Overdraft, Parity)
}

func names[S ~string](values ...S) []string {
	out := make([]string, len(values))
	for i, value := range values {
		out[i] = string(value)
	}
	return out
}

// The ids of the rules whose cases a run adds to.
const (
	// UniversalRule gets what the universal checks find in the cases of other rules.
	UniversalRule = "advised.universal"
	// TariffRule gets what the probes of each route's prices show.
	TariffRule = "advised.tariff"
	// GeneratedRule gets the generated cases.
	GeneratedRule = "advised.generated"
)

// UniversalID gives the id under which UniversalRule lists what it found in a written case.
func UniversalID(writtenID string) string {
	return UniversalRule + "/" + strings.Replace(writtenID, "/", ":", 1)
}

// WrittenID undoes UniversalID, and leaves any other id as it is.
func WrittenID(id string) string {
	if rest, found := strings.CutPrefix(id, UniversalRule+"/"); found && strings.Contains(rest, ":") {
		return strings.Replace(rest, ":", "/", 1)
	}
	return id
}
