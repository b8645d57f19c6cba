// Package target describes a gateway to test, reads that from a file, and checks it.
package target

import (
	"cmp"
	"net/http"
	"os"
	"time"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/meter"
	"github.com/guardcheck/guardcheck/scenarios"
	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

// format is the version of the target files that this build reads.
const format = 1

// What a target gets where it says nothing.
const (
	DefaultFakesAddress = "127.0.0.1:9100"
	DefaultTimeout      = 20 * time.Second
)

// Target is a gateway to test: what a target file says, and what only Go can give.
type Target struct {
	Place     yamlfile.Place      `yaml:"-"`
	Format    int                 `yaml:"format,omitempty" jsonschema:"description=The version of this format: 1."`
	Name      string              `yaml:"name,omitempty" jsonschema:"description=What reports call the gateway."`
	BaseURL   string              `yaml:"base_url,omitempty" jsonschema:"description=The gateway's address before /v1/messages."`
	APIKey    string              `yaml:"api_key,omitempty" jsonschema:"description=A client key. Not needed with the accounts meter."`
	Headers   map[string]string   `yaml:"headers,omitempty" jsonschema:"description=Sent with every request."`
	Fakes     Fakes               `yaml:"fakes,omitempty"`
	Levels    []scenarios.Level   `yaml:"levels,omitempty" jsonschema:"description=The levels that the gateway claims. By default all but native."`
	Providers map[string]Provider `yaml:"providers" jsonschema:"description=A provider that is left out is not offered."`
	Meter     *meter.Config       `yaml:"meter,omitempty" jsonschema:"description=Where charges are read. Without one the billing rules are unverified."`
	HangUp    HangUp              `yaml:"hang_up,omitempty" jsonschema:"description=free where the gateway means a call that the client abandons to cost nothing."`
	Start     *Start              `yaml:"start,omitempty"`
	Skip      []Skip              `yaml:"skip,omitempty" jsonschema:"description=Cases that are not sent because they harm the gateway. They are unverified."`
	Timeout   time.Duration       `yaml:"timeout,omitempty" jsonschema:"description=The deadline of one exchange (default 20s)."`
	Rate      float64             `yaml:"rate,omitempty" jsonschema:"description=The most requests a second. By default there is no cap."`

	// Handler, in place of BaseURL, builds a gateway whose upstreams are at
	// fakesURL. It is served on loopback, and closed afterwards if it has a Close
	// method. A meter URL that starts with / is then relative to it.
	Handler func(fakesURL string) (http.Handler, error) `yaml:"-"`
	// OwnMeter stands in for the meter that Meter would build. Meter may still
	// give its settle, quiet and tolerance.
	OwnMeter meter.Meter `yaml:"-"`
	// ParallelFaults lets provider faults and large replies go beside other trials,
	// for a gateway that has no circuit breaker to trip and that they do not stall.
	ParallelFaults bool `yaml:"-"`
}

// HangUp says what a call that the client abandons costs. By default it costs something.
type HangUp string

// FreeHangUp lets such a call cost nothing.
const FreeHangUp HangUp = "free"

// Choices implements yamlfile.Choice.
func (HangUp) Choices() []string { return []string{string(FreeHangUp)} }

// Fakes says where the fake providers listen.
type Fakes struct {
	Listen string `yaml:"listen,omitempty" jsonschema:"description=The host and port that the gateway's upstreams point at (default 127.0.0.1:9100)."`
}

// Skip is cases that must not be sent, such as one that crashes the gateway.
type Skip struct {
	Place  yamlfile.Place `yaml:"-"`
	ID     string         `yaml:"id" jsonschema:"description=A case's id or its beginning. Each part may be a glob."`
	Reason string         `yaml:"reason"`
}

// Provider is how a gateway offers one provider.
type Provider struct {
	Model        string               `yaml:"model" jsonschema:"description=A model that the gateway routes to this provider."`
	APIs         []wire.API           `yaml:"apis,omitempty" jsonschema:"description=The APIs on which it is offered. By default those of the contract."`
	BaseURL      string               `yaml:"base_url,omitempty" jsonschema:"description=In place of the gateway's base_url."`
	Headers      map[string]string    `yaml:"headers,omitempty"`
	Paths        map[wire.API]string  `yaml:"paths,omitempty" jsonschema:"description=In place of /v1/messages and the like."`
	Tools        scenarios.ToolShapes `yaml:"tools,omitempty" jsonschema:"description=Tool objects by API and name (search or fetch or function) in place of the contract's."`
	Templates    Templates            `yaml:"templates,omitempty" jsonschema:"description=Bodies for kimi-search and kimi-fetch. {prompt} stands for the query or the URL."`
	SearchPrice  *decimal.Decimal     `yaml:"search_price,omitempty" jsonschema:"description=Dollars a search in place of the documented price."`
	TokenPrices  TokenPrices          `yaml:"token_prices,omitempty"`
	TokenReserve int64                `yaml:"token_reserve,omitempty" jsonschema:"description=By how many input tokens a search's hold may exceed the stated amount (default 1000)."`
}

// Templates are request bodies by API.
type Templates map[wire.API]yamlfile.JSON

// TokenPrices are dollars for a million tokens. One that is left out is measured.
type TokenPrices struct {
	Input          *decimal.Decimal `yaml:"input,omitempty" jsonschema:"description=Dollars for a million input tokens. By default it is measured."`
	Output         *decimal.Decimal `yaml:"output,omitempty" jsonschema:"description=Dollars for a million output tokens. By default it is measured."`
	CacheRead      *decimal.Decimal `yaml:"cache_read,omitempty"`
	CacheWrite     *decimal.Decimal `yaml:"cache_write,omitempty"`
	LongCacheWrite *decimal.Decimal `yaml:"cache_write_1h,omitempty" jsonschema:"description=For tokens that are cached for an hour."`
}

// Start is how to run the gateway for the length of a test.
type Start struct {
	Command []string          `yaml:"command" jsonschema:"description=A program and its arguments. It runs in the target file's folder and no shell is used."`
	Env     map[string]string `yaml:"env,omitempty" jsonschema:"description=Added to its environment."`
	Ready   string            `yaml:"ready,omitempty" jsonschema:"description=A URL that answers 2xx once the gateway is ready. By default any answer at base_url will do."`
	Timeout time.Duration     `yaml:"timeout,omitempty" jsonschema:"description=How long it may take to get ready (default 60s)."`
}

// SetupError keeps a run from starting or from going on. Problem is what happened, and Fix what to do about it.
type SetupError struct{ Problem, Fix string }

func (e *SetupError) Error() string { return e.Problem + "\n" + e.Fix }

// Load reads a target file, with each ${NAME} taken from the environment.
func Load(path string, suite *scenarios.Suite) (Target, error) {
	var target Target
	root, err := yamlfile.Open(path)
	if err != nil {
		return target, err
	}
	// The accounts meter makes its own keys, so this one is not read and its variable need not be set.
	if key := yamlfile.Lookup(root.Node, "api_key"); key != nil && root.At("meter", "kind").Node.Value == string(meter.Accounts) {
		key.Value = ""
	}
	if err := cmp.Or(root.CheckFormat(format), root.Expand(os.LookupEnv)); err != nil {
		return target, err
	}
	if err := root.Decode(&target); err != nil {
		return target, err
	}
	return target, target.Validate(suite)
}
