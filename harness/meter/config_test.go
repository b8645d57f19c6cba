package meter

import (
	"errors"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"go.yaml.in/yaml/v3"
)

func configOf(t *testing.T, members string) Config {
	t.Helper()
	var config Config
	if err := yaml.Unmarshal([]byte("{"+members+"}"), &config); err != nil {
		t.Fatal(err)
	}
	return config
}

func TestValidateNamesTheField(t *testing.T) {
	const url = `url: "http://127.0.0.1:1", `
	for _, test := range []struct{ config, field, message string }{
		{``, "kind", "is missing"},
		{`kind: ledger`, "kind", "not a kind"},
		{`kind: accounts`, "url", "is missing"},
		{`kind: accounts, url: "127.0.0.1:8080"`, "url", "http or https"},
		{`kind: accounts, url: "ftp://a:` + secret + `@127.0.0.1"`, "url", "http or https"},
		{`kind: accounts, url: "http://127.0.0.1/#admin"`, "url", "%23"},
		{`kind: accounts, url: "http://127.0.0.1/{id}"`, "url", "only the lookup"},
		{url + `kind: accounts, path: cost`, "path", "not used by the accounts meter"},
		{url + `kind: accounts, token: "` + secret + `\n"`, "token", "line break"},
		{url + `kind: accounts, headers: {"Key ` + secret + `": b}`, "headers", "not a header name"},
		{url + `kind: accounts, headers: {X-Key: "` + secret + `\n"}`, "headers", "X-Key holds"},
		{url + `kind: accounts, token: a, headers: {authorization: b}`, "headers", "keep one"},
		{`kind: header`, "header", "is missing"},
		{`kind: header, path: x-cost`, "path", "which takes header"},
		{`kind: header, header: "x cost"`, "header", "not a header name"},
		{`kind: field`, "path", "is missing"},
		{`kind: field, path: a, scale: 0`, "scale", "units in a dollar"},
		{`kind: field, path: a, scale: "1e9999"`, "scale", "units in a dollar"},
		{`kind: field, path: a, tolerance: -1`, "tolerance", "from 0 up"},
		{`kind: field, path: a, tolerance: 1e-9999`, "tolerance", "from 0 up"},
		{`kind: field, path: a, settle: -1s`, "settle", "negative"},
		{`kind: field, path: a, quiet: -1s`, "quiet", "negative"},
		{`kind: field, path: a, settle: 1s, quiet: 1s`, "settle", "longer than the 1s"},
		{url + `kind: lookup, path: a`, "url", "{id}"},
		{`kind: lookup, path: a, url: "http://{id}.localhost"`, "url", "http or https"},
		{`kind: lookup, path: a, url: "http://127.0.0.1/{id}", id_header: "a:"`, "id_header", "not a header name"},
		{`kind: total`, "url", "url or command"},
		{url + `kind: total`, "path", "is missing"},
		{url + `kind: total, command: [psql]`, "command", "keep one"},
		{url + `kind: total, path: a, metric: b`, "metric", "keep one"},
		{url + `kind: total, metric: "a{b}"`, "metric", "labels"},
		{url + `kind: total, path: a, direction: left`, "direction", "neither"},
		{url + `kind: total, path: a, interval: -1s`, "interval", "negative"},
		{url + `kind: total, path: a, interval: 1m, settle: 30s`, "settle", "longer than the 1m0s"},
		{`kind: total, command: [""]`, "command", "name of a program"},
		{`kind: total, command: [psql], token: a`, "token", "only to a url"},
		{`kind: total, command: [psql], headers: {a: b}`, "headers", "only to a url"},
		{`kind: webhook, path: a, listen: "9101"`, "listen", "host and port"},
		{`kind: webhook, path: a, listen: ":70000"`, "listen", "host and port"},
		{`kind: webhook, path: a, id_header: x-id`, "id_path", "is missing"},
	} {
		t.Run(test.config, func(t *testing.T) {
			_, _, err := New(t.Context(), configOf(t, test.config))
			expectError(t, err, test.message)
			if fault, _ := errors.AsType[*FieldError](err); fault == nil || fault.Field != test.field {
				t.Errorf("got %v; want a fault in %s", err, test.field)
			}
		})
	}
}

func TestTiming(t *testing.T) {
	for config, want := range map[string][2]time.Duration{
		`kind: accounts`:                         {30 * time.Second, 200 * time.Millisecond},
		`kind: webhook`:                          {30 * time.Second, 6 * time.Second},
		`kind: lookup`:                           {80 * time.Second, 20 * time.Second},
		`kind: lookup, settle: 8s`:               {8 * time.Second, 2 * time.Second},
		`kind: lookup, quiet: 1s`:                {30 * time.Second, time.Second},
		`kind: total, interval: 1m`:              {4 * time.Minute, time.Minute},
		`kind: accounts, settle: 2s, quiet: 1ms`: {2 * time.Second, time.Millisecond},
	} {
		if settle, quiet := configOf(t, config).Timing(); [2]time.Duration{settle, quiet} != want {
			t.Errorf("%s: got %s and %s, want %v", config, settle, quiet, want)
		}
	}
}

func TestSecrets(t *testing.T) {
	for config, want := range map[string][]string{
		`kind: accounts`: nil,
		`token: abc`:     {"abc"},
		`url: "http://me:p%40ss@h/?api_key=k123&model=claude-opus-5&key={id}"`: {"k123", "p@ss"},
		`headers: {New-Api-User: "1", Accept: application/json, X-Key: k}`:     {"k"},
		`headers: {Authorization: Bearer abc, X-Tenant: 0123456789a}`:          {"0123456789a", "abc"},
		`command: [psql, "postgres://me:pw1@h/db", -c, "select 1"]`:            {"pw1"},
		`command: [psql, -c, "… where token_id=3 and api_key = 'k5'"]`:         {"k5"},
		`command: [psql, "host=h password=pw2 user=me"]`:                       {"pw2"},
		`command: [curl, -H, "Authorization: Bearer t3", --api-key, t4]`:       {"t3", "t4"},
	} {
		if diff := cmp.Diff(want, configOf(t, config).Secrets(), cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("%s:\n%s", config, diff)
		}
	}
}
