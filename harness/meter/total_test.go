package meter

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/shopspring/decimal"
)

func TestTotalReadsTheDifference(t *testing.T) {
	used := func(units string) answer { return ok(`{"code":true,"data":{"used":` + units + `}}`) }
	url := script(t, used("1000"), used("1000"), used("13250"), used("13250"), used("13250"), used("5"))
	m := start(t, Config{Kind: Total, URL: url, Path: "data.used", Scale: amount("500000")})
	first := open(t, m)
	expect(t, first, "silent")
	expect(t, first, "0.0245")
	second := open(t, m)
	expect(t, second, "0")
	expect(t, second, "error: check meter.direction")
}

func TestTotalThatFalls(t *testing.T) {
	url := script(t, ok(`{"left":"0.01"}`), ok(`{"left":"-0.0145"}`), ok(`{"left":5}`))
	tab := open(t, start(t, Config{Kind: Total, URL: url, Path: "left", Direction: Down}))
	expect(t, tab, "0.0245")
	expect(t, tab, "error: wrong way")
}

func TestTotalFailures(t *testing.T) {
	for body, want := range map[string]string{
		`{"error":{"message":"no ` + secret + `"},"used":0}`: `reports an error: "no REDACTED"`,
		`{"success":false,"message":"denied","used":0}`:      "denied",
		`{"code":false,"message":"denied","used":0}`:         "denied",
		`{"total":1}`:   `nothing is at "used"`,
		`{"used":null}`: "not a number",
		`{"used":-1}`:   "negative",
		``:              "not JSON",
	} {
		config := Config{Kind: Total, URL: script(t, ok(`{"used":0}`), ok(body)), Path: "used", Token: secret}
		m := start(t, config)
		expect(t, open(t, m), "error: "+want)
		_, err := m.Open(t.Context(), decimal.Zero)
		expectError(t, err, want)
	}
}

func TestTotalFromPrometheus(t *testing.T) {
	const page = "# TYPE cost_total counter\n" +
		`cost_total{model="a} 9",note="\"\\"} 1.95e-06 1700000000` + "\n" +
		"cost_total 0.5\r\ncost_total_created 17\nother_cost_total 3\n"
	url := script(t, ok("up 1\n"), ok("up 1\n"), ok(page), ok("cost_total NaN\n"), ok("<html>"))
	tab := open(t, start(t, Config{Kind: Total, URL: url, Metric: "cost_total"}))
	for _, want := range []string{"silent", "0.50000195", "error: not a number", "error: not a page", "error: not a page"} {
		expect(t, tab, want)
	}
}

func TestTotalMetricThatVanishesIsNotZero(t *testing.T) {
	url := script(t, ok("left 5\n"), ok("up 1\n"))
	expect(t, open(t, start(t, Config{Kind: Total, URL: url, Metric: "left", Direction: Down})), "error: no series")
}

func TestTotalKeepsItsInterval(t *testing.T) {
	url := script(t, ok(`{"used":1}`), ok(`{"used":2}`))
	tab := open(t, start(t, Config{Kind: Total, URL: url, Path: "used", Interval: time.Hour}))
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	_, err := tab.Read(ctx)
	expectError(t, err, "waiting for meter.interval")
}

// TestMain lets the test binary stand in for a user's command.
func TestMain(m *testing.M) {
	if len(os.Args) < 4 || os.Args[1] != "act" {
		os.Exit(m.Run())
	}
	switch action, argument := os.Args[2], os.Args[3]; action {
	case "print":
		text, _ := os.ReadFile(argument)
		fmt.Print(string(text))
	case "fail":
		fmt.Fprintln(os.Stderr, "cannot reach", argument)
		os.Exit(3)
	case "flood":
		for chunk := make([]byte, 1<<20); ; {
			_, _ = os.Stdout.Write(chunk)
		}
	case "hang":
		time.Sleep(time.Hour)
	}
}

func acting(t *testing.T, action, argument string) Config {
	t.Setenv("GORACE", "atexit_sleep_ms=0")
	return Config{Kind: Total, Command: []string{os.Args[0], "act", action, argument}}
}

func TestTotalFromACommand(t *testing.T) {
	// A shell would split and expand this name.
	file := filepath.Join(t.TempDir(), "total $HOME; x")
	set := func(text string) {
		if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	set("   1.5\r\n\n")
	tab := open(t, start(t, acting(t, "print", file)))
	set("1.5245\n")
	expect(t, tab, "0.0245")
	set("\n")
	expect(t, tab, "error: must print one number")
}

func TestCommandFailures(t *testing.T) {
	for want, config := range map[string]Config{
		`exit status 3, "cannot reach db://me:REDACTED@h"`: acting(t, "fail", "db://me:"+secret+"@h"),
		"printed over 32 MB":  acting(t, "flood", ""),
		"run without a shell": {Kind: Total, Command: []string{"no-such-program -c password=" + secret}},
	} {
		_, err := start(t, config).Open(t.Context(), decimal.Zero)
		expectError(t, err, want)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, err := start(t, acting(t, "hang", "")).Open(ctx, decimal.Zero); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}
