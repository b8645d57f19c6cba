package meter

import (
	"net/http"
	"strings"
	"testing"
)

func headed(status int, streamed bool, cost ...string) Exchange {
	return Exchange{Status: status, Streamed: streamed, Header: http.Header{"X-Cost": cost}}
}

func TestFiguresAreExact(t *testing.T) {
	m := start(t, Config{Kind: Header, Header: "x-cost"})
	for figure, want := range map[string]string{
		"0.0045000000000000005":     "0.0045000000000000005",
		"1.95e-06":                  "0.00000195",
		"2E+1":                      "20",
		"1e9999":                    "error: too large",
		"1e-9999":                   "error: too small",
		"-0.0":                      "0",
		"-0.01":                     "error: negative",
		"1e999999999":               "error: too large",
		"0e999999999":               "error: too large",
		"1e-999999999":              "error: too small",
		"1e99999999999999999999":    "error: too large",
		"NaN":                       "error: not a number",
		"$0.01":                     "error: not a number",
		"0,01":                      "error: not a number",
		".-5":                       "error: not a number",
		"true":                      "error: not a number",
		strings.Repeat("9", 50_000): "error: not a number",
	} {
		expect(t, open(t, m, headed(200, false, figure)), want)
	}
	scaled := start(t, Config{Kind: Header, Header: "x-cost", Scale: amount("500000")})
	expect(t, open(t, scaled, headed(200, false, "12251")), "0.024502")
}

func TestHeader(t *testing.T) {
	paid := headed(200, false, "0.01")
	for name, test := range map[string]struct {
		exchanges []Exchange
		want      string
	}{
		"nothing added":          {nil, "silent"},
		"absent":                 {[]Exchange{headed(200, false)}, "silent"},
		"empty":                  {[]Exchange{headed(200, false, "")}, "silent"},
		"zero":                   {[]Exchange{headed(200, false, "0")}, "0"},
		"zero on a stream":       {[]Exchange{headed(200, true, "0.0")}, "silent"},
		"paid on a stream":       {[]Exchange{headed(200, true, "0.02")}, "0.02"},
		"refusal with none":      {[]Exchange{headed(400, false)}, "silent"},
		"refusal with zero":      {[]Exchange{headed(400, true, "0")}, "0"},
		"two legs":               {[]Exchange{paid, paid}, "0.02"},
		"one leg missing":        {[]Exchange{paid, headed(200, true)}, "silent"},
		"one leg with no reply":  {[]Exchange{paid, {}}, "silent"},
		"paid beside a refusal":  {[]Exchange{paid, headed(400, false)}, "0.01"},
		"a refusal that charged": {[]Exchange{paid, headed(500, false, "1")}, "1.01"},
		"bad before good":        {[]Exchange{headed(200, false, "x"), paid}, "error: x-cost header"},
	} {
		t.Run(name, func(t *testing.T) {
			expect(t, open(t, start(t, Config{Kind: Header, Header: "x-cost"}), test.exchanges...), test.want)
		})
	}
}

func TestField(t *testing.T) {
	const first, last = "data: {\"usage\":{\"cost\":0.001}}\n\n", "data: {\"usage\":{\"cost\":2.45e-2}}\n\n"
	for name, test := range map[string]struct{ body, want string }{
		"plain":         {` {"usage":{"cost":1.95e-06}}`, "0.00000195"},
		"quoted":        {`{"usage":{"cost":"0.0245"}}`, "0.0245"},
		"zero":          {`{"usage":{"cost":0}}`, "0"},
		"absent":        {`{"usage":{}}`, "silent"},
		"null":          {`{"usage":{"cost":null}}`, "silent"},
		"object":        {`{"usage":{"cost":{"total":1}}}`, "error: check meter.path"},
		"cut":           {`{"usage":{"cost":0.0`, "silent"},
		"page":          {`<html>`, "silent"},
		"last event":    {first + last + "data: {\"usage\":null}\n\ndata: [DONE]\n\n", "0.0245"},
		"CRLF and BOM":  {"\ufeff" + strings.ReplaceAll(last, "\n", "\r\n"), "0.0245"},
		"several lines": {"data:{\"usage\":\ndata:{\"cost\":3}}\n\n", "3"},
		"in no event":   {"data: {}\n\n", "silent"},
	} {
		t.Run(name, func(t *testing.T) {
			m := start(t, Config{Kind: Field, Path: "usage.cost"})
			expect(t, open(t, m, Exchange{Status: 200, Body: test.body}), test.want)
		})
	}
}

func TestFieldInOneOfSeveralPlaces(t *testing.T) {
	m := start(t, Config{Kind: Field, Path: "[usage.cost,response.usage.cost].0"})
	for body, want := range map[string]string{
		`{"usage":{"cost":1}}`: "1", `{"response":{"usage":{"cost":2}}}`: "2", `{}`: "silent",
	} {
		expect(t, open(t, m, Exchange{Status: 200, Body: body}), want)
	}
}
