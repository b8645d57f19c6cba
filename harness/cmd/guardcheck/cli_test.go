package main

import (
	"bufio"
	"context"
	"encoding/json"
	"encoding/xml"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/google/go-cmp/cmp"
)

// outcome is what a command line gave.
type outcome struct {
	code           int
	stdout, stderr string
}

func guardcheck(t *testing.T, args ...string) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	code := Run(t.Context(), args, &stdout, &stderr)
	return outcome{code, stdout.String(), stderr.String()}
}

func (o outcome) want(t *testing.T, code int, said ...string) {
	t.Helper()
	for _, words := range append(said, "") {
		if o.code != code || !strings.Contains(o.stdout+o.stderr, words) {
			t.Fatalf("want exit %d and %q; got exit %d:\n%s%s", code, words, o.code, o.stdout, o.stderr)
		}
	}
}

func writeTemp(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// serving runs a server command until the test ends, and gives its URL.
func serving(t *testing.T, args ...string) string {
	t.Helper()
	ctx, stop := context.WithCancel(context.Background())
	output, input := io.Pipe()
	ended := make(chan int)
	go func() {
		defer input.Close()
		code := Run(ctx, args, input, input)
		go func() { ended <- code }()
	}()
	t.Cleanup(func() {
		if stop(); <-ended != 0 {
			t.Errorf("%s did not end well", args[0])
		}
	})
	line, _ := bufio.NewReader(output).ReadString('\n')
	go func() { _, _ = io.Copy(io.Discard, output) }()
	_, url, found := strings.Cut(strings.TrimSpace(line), "listening on ")
	if !found {
		t.Fatal(line)
	}
	return url
}

func TestRunWritesItsReports(t *testing.T) {
	out := t.TempDir()
	result := guardcheck(t, "run", "--rules", "claude.price.search", "--rules", "kimi.*", "--out", out)
	if result.want(t, 0, "Verdict: partial"); strings.Contains(result.stdout+result.stderr, "\x1b") || result.stderr != "" {
		t.Errorf("colour or a progress bar with no terminal: %#v", result)
	}
	var report struct {
		Format    int
		Exchanges int
		Rules     []struct{ Cases []struct{ ID, Status string } }
	}
	var junit struct {
		Tests int `xml:"tests,attr"`
	}
	text, _ := os.ReadFile(filepath.Join(out, "report.json"))
	markup, _ := os.ReadFile(filepath.Join(out, "junit.xml"))
	if err, xmlErr := json.Unmarshal(text, &report), xml.Unmarshal(markup, &junit); err != nil || xmlErr != nil {
		t.Fatal(err, xmlErr)
	}
	if report.Format != 1 || len(report.Rules) != 6 || junit.Tests != 34 || report.Exchanges < junit.Tests ||
		!strings.Contains(string(text), `"claude.price.search/two-searches/claude/messages/streamed"`) {
		t.Errorf("%+v, with %d JUnit tests", report, junit.Tests)
	}
}

func TestBadUsageExitsWithTwo(t *testing.T) {
	for said, args := range map[string][]string{
		"Usage: guardcheck":               {},
		`did you mean "run"`:              {"rum"},
		"unknown flag --nope":             {"run", "--nope"},
		"no rule is selected":             {"run", "--rules", "nothing.*"},
		"policy and native exclude":       {"run", "--levels", "policy,native"},
		`did you mean "billing"?`:         {"run", "--levels", "biling"},
		"is not I/N":                      {"run", "--shard", "0/2"},
		"--workers must be at least 1":    {"run", "--workers", "0"},
		"--target is empty":               {"run", "--target", ""},
		"--levels is empty":               {"run", "--levels="},
		"--admin-token is empty":          {"guard", "--upstream", "http://127.0.0.1:1", "--admin-token", ""},
		"no such file":                    {"run", "--target", "missing.yaml"},
		"is not a folder of scenarios":    {"run", "--scenarios", "missing"},
		`did you mean "claude.modes"?`:    {"explain", "claude.mode"},
		"was not written by guardcheck":   {"run", "--out", filepath.Dir(writeTemp(t, "report.json", "mine"))},
		"pace must be from 0":             {"fakes", "--pace=-1"},
		"a soak needs at least one reque": {"soak", "--requests", "0"},
	} {
		t.Run(said, func(t *testing.T) { guardcheck(t, args...).want(t, 2, said) })
	}
}

func TestRulesAndExplain(t *testing.T) {
	var rules []listedRule
	if err := json.Unmarshal([]byte(guardcheck(t, "rules", "--json").stdout), &rules); err != nil {
		t.Fatal(err)
	}
	if lines := strings.Count(guardcheck(t, "rules").stdout, "\n"); lines != len(rules) || lines == 0 {
		t.Errorf("%d lines for %d rules", lines, len(rules))
	}
	for _, rule := range rules {
		guardcheck(t, "explain", rule.ID).want(t, 0, rule.Statement, strings.Split(rule.Cases[0], "/")[1], "expects")
	}
	guardcheck(t, "explain", "advised.generated/form=streamed/claude/messages/streamed").want(t, 0, "--depth")
	guardcheck(t, "explain", "advised.universal/claude.price.search:two-searches/claude/messages/plain").want(t, 0, "fee: 2 × $0.01")
	guardcheck(t, "explain", "claude.price.search/two-searches/claude/messages/streamed").want(t, 0, "fee: 2 × $0.01")
}

func TestEveryCommandHasAnExample(t *testing.T) {
	for _, node := range kong.Must(&commands{}, vars()).Model.Leaves(true) {
		guardcheck(t, append(strings.Fields(node.Path()), "--help")...).want(t, 0, "Example", "guardcheck "+node.Path())
	}
	guardcheck(t, "--version").want(t, 0, "guardcheck 0.")
}

func TestCompletion(t *testing.T) {
	for line, want := range map[string]string{
		"exp":                       "explain",
		"run --str":                 "--strict",
		"run --levels b":            "billing",
		"run --rules kimi.price.f":  "kimi.price.free",
		"guard --policy n":          "native",
		"explain muse.price.page-r": "muse.price.page-read",
		"run --target ":             "",
	} {
		t.Setenv("COMP_LINE", "guardcheck "+line)
		got, _, _ := strings.Cut(guardcheck(t).stdout, "\n")
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("after %q:\n%s", line, diff)
		}
	}
}
