package meter

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"github.com/shopspring/decimal"
	"golang.org/x/time/rate"

	"github.com/guardcheck/guardcheck/cassettes/redact"
)

// Kind names a way to read charges.
type Kind string

// The kinds of meter that a target file can choose.
const (
	Accounts Kind = "accounts"
	Header   Kind = "header"
	Field    Kind = "field"
	Lookup   Kind = "lookup"
	Total    Kind = "total"
	Webhook  Kind = "webhook"
)

// kinds has the fields that each kind needs and may have, and its usual quiet if that is not defaultQuiet.
var kinds = map[Kind]struct {
	needed, optional []string
	quiet            time.Duration
}{
	Accounts: {needed: []string{"url"}, optional: []string{"token", "headers"}},
	Header:   {needed: []string{"header"}, optional: []string{"scale"}},
	Field:    {needed: []string{"path"}, optional: []string{"scale"}},
	Total:    {optional: []string{"url", "command", "token", "headers", "path", "metric", "scale", "direction", "interval"}},
	// Spend logs lag by 10 to 30 s, so two rows for one request may show 20 s apart.
	Lookup: {[]string{"url", "path"}, []string{"token", "headers", "rows_path", "id_header", "id_path", "scale"}, 20 * time.Second},
	// LiteLLM posts a batch every 5 s, so a duplicate may come in the next one.
	Webhook: {[]string{"path"}, []string{"listen", "token", "rows_path", "id_header", "id_path", "row_id_path", "scale"}, 6 * time.Second},
}

// Direction is the way that a running total moves when money is spent.
type Direction string

// A total of spending goes up; a balance goes down.
const (
	Up   Direction = "up"
	Down Direction = "down"
)

// Config is the meter block of a target file. Paths are in gjson's syntax.
type Config struct {
	Kind Kind `yaml:"kind" jsonschema:"required,enum=accounts,enum=header,enum=field,enum=lookup,enum=total,enum=webhook,description=Where charges are read"`

	URL     string            `yaml:"url,omitempty" jsonschema:"description=accounts: the address before /accounts. lookup: an address with {id} in it. total: the address of the total"`
	Token   string            `yaml:"token,omitempty" jsonschema:"description=The bearer token that is sent to url or that a webhook expects"`
	Headers map[string]string `yaml:"headers,omitempty" jsonschema:"description=Further headers to send to url"`
	Command []string          `yaml:"command,omitempty" jsonschema:"description=total: a program and its arguments to run in place of calling url. No shell is used"`
	Listen  string            `yaml:"listen,omitempty" jsonschema:"description=webhook: the host and port to listen on (default 127.0.0.1:9101)"`

	Header    string `yaml:"header,omitempty" jsonschema:"description=header: the name of the reply header that holds the charge"`
	Path      string `yaml:"path,omitempty" jsonschema:"description=The gjson path of the figure: in the reply (field and total) or in one row (lookup and webhook)"`
	Metric    string `yaml:"metric,omitempty" jsonschema:"description=total: a Prometheus metric whose series are added up in place of reading path"`
	RowsPath  string `yaml:"rows_path,omitempty" jsonschema:"description=lookup and webhook: the gjson path of the row or list of rows (default: the whole body)"`
	IDHeader  string `yaml:"id_header,omitempty" jsonschema:"description=lookup and webhook: the reply header that holds the request's id (default: the id in the reply's body)"`
	IDPath    string `yaml:"id_path,omitempty" jsonschema:"description=lookup and webhook: the gjson path of the request's id in a row"`
	RowIDPath string `yaml:"row_id_path,omitempty" jsonschema:"description=webhook: the gjson path of a row's own id by which a redelivery is known (default id)"`

	Scale     *decimal.Decimal `yaml:"scale,omitempty" jsonschema:"description=How many of the gateway's units make a dollar: 100 for cents (default 1)"`
	Direction Direction        `yaml:"direction,omitempty" jsonschema:"enum=up,enum=down,description=total: up for a sum spent (the default) or down for a balance"`
	Interval  time.Duration    `yaml:"interval,omitempty" jsonschema:"description=total: the least time between two reads of a total that is rate-limited"`

	Settle    time.Duration    `yaml:"settle,omitempty" jsonschema:"description=The longest wait for charges to show (default 30s or four times quiet if that is more)"`
	Quiet     time.Duration    `yaml:"quiet,omitempty" jsonschema:"description=The least gap between two readings that must agree (default 200ms; webhook 6s; lookup 20s)"`
	Tolerance *decimal.Decimal `yaml:"tolerance,omitempty" jsonschema:"description=The most in dollars by which a charge may differ from the expected one"`
}

const (
	defaultSettle = 30 * time.Second
	defaultQuiet  = 200 * time.Millisecond
	leastWatch    = 10 * time.Second
	// quietsPerSettle leaves room for a charge to show late, change once and then be confirmed.
	quietsPerSettle = 4
)

// Timing gives the longest wait for charges to show, and the least gap between two readings that must agree.
// Where only one of them is set, the other's default is fitted to it.
func (c Config) Timing() (settle, quiet time.Duration) {
	usual := cmp.Or(kinds[c.Kind].quiet, defaultQuiet)
	if c.Settle > 0 {
		usual = min(usual, c.Settle/quietsPerSettle)
	}
	quiet = max(cmp.Or(c.Quiet, usual), c.Interval)
	return cmp.Or(c.Settle, max(defaultSettle, quietsPerSettle*quiet)), quiet
}

// Watch is how long a charge must stay the same before it passes. Only a target
// that gives both of its waits, or a shorter settle, makes it less than ten seconds.
func (c Config) Watch() time.Duration {
	settle, quiet := c.Timing()
	if c.Settle > 0 && c.Quiet > 0 {
		return quiet
	}
	return max(quiet, min(leastWatch, settle))
}

// New makes the meter that config describes, without calling the gateway. Call stop when the meter is no longer
// needed; ctx covers only the start.
func New(ctx context.Context, config Config) (m Meter, stop func(), err error) {
	if err := config.Validate(); err != nil {
		return nil, nil, err
	}
	api := newEndpoint(config)
	switch config.Kind {
	case Header:
		m = headerMeter(config)
	case Field:
		m = fieldMeter(config)
	case Lookup:
		m = &lookupMeter{config: config, api: api, owners: map[string]*lookupTab{}}
	case Total:
		m = &totalMeter{config: config, api: api, pace: rate.NewLimiter(rate.Every(config.Interval), 1)}
	case Accounts:
		m = newAccountsMeter(config, api)
	case Webhook:
		return startWebhook(ctx, config)
	}
	return m, api.transport.CloseIdleConnections, nil
}

// Secrets lists the values that must not reach a report or a log: the token, and the credentials in the
// headers, the url and the command.
func (c Config) Secrets() []string {
	header := http.Header{"Authorization": {c.Token}}
	for name, value := range c.Headers {
		header.Add(name, value)
	}
	return append(redact.InRequest(header, c.URL), redact.InCommand(c.Command)...)
}
