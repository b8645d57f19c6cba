package reports

import (
	"encoding/xml"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

const hostile = "</script><script>x()</script><img src=x> ]]> --> [a](b) | ``` \x1b[2J\x00\x07\u202e\xff" +
	"\r\n::error::x\n##[error]x\n# x\n' \" $(echo x) `echo x` %s \\"

// hostileReport has that text wherever a gateway or a file can put its own.
func hostileReport() *Report {
	report := sample()
	report.Target.Name, report.Target.File, report.Target.Providers[0].Name = hostile, hostile, hostile
	for i := range report.Rules {
		report.Rules[i].Statement = hostile
	}
	for c := range casesOf(report.Rules) {
		c.Name, c.Choice = hostile, hostile
		for i := range c.Findings {
			f := &c.Findings[i]
			f.Message, f.Expected, f.Actual, f.Diff = hostile, hostile, hostile, hostile
			f.Code, f.Dollars, f.Trigger = hostile, hostile, evidence.Trigger{Values: hostile, When: hostile, Key: hostile}
		}
		for i := range c.Transcripts {
			c.Transcripts[i].Reply.Body, c.Transcripts[i].Reply.Problem = hostile, hostile
		}
	}
	report.setFaults()
	return report
}

func TestHostileTextInTheTerminal(t *testing.T) {
	report := hostileReport()
	command := regexp.MustCompile(`(?m)^\s*::|##\[`)
	for _, text := range []string{
		terminalText(t, report, TerminalOptions{}),
		terminalText(t, report, TerminalOptions{Verbose: true}),
		written(t, func(w io.Writer) error { return Diff(runOf(), report).WriteTerminal(w, TerminalOptions{}) }),
	} {
		contains(t, text, `\x1b[2J\x00\a\u202e\xff`)
		same(t, false, strings.ContainsAny(text, "\x1b\x00\x07\r\u202e"))
		same(t, "", command.FindString(text))
	}
}

func TestHostileTextInAnnotations(t *testing.T) {
	lines := annotationsOf(t, hostileReport(), ExitOptions{})
	same(t, 2, len(lines))
	for _, line := range lines {
		if !regexp.MustCompile(`^::(error|warning) title=[^:,]+::[^\x00-\x1f]+$`).MatchString(line) {
			t.Errorf("not one command: %q", line)
		}
	}
}

func TestHostileTextInXML(t *testing.T) {
	for _, document := range []string{
		written(t, func(w io.Writer) error { return writeJUnit(w, hostileReport(), ExitOptions{}) }),
		written(t, func(w io.Writer) error { return writeBadge(w, hostileReport(), ExitOptions{}) }),
	} {
		text := ""
		for decoder := xml.NewDecoder(strings.NewReader(document)); ; {
			token, err := decoder.Token()
			if errors.Is(err, io.EOF) {
				break
			}
			switch token := must(token, err).(type) {
			case xml.CharData:
				text += string(token)
			case xml.StartElement:
				same(t, false, token.Name.Local == "script" || token.Name.Local == "img")
			}
		}
		contains(t, text, "<script>x()</script><img src=x> ]]>")
	}
}

func TestHostileTextInMarkdown(t *testing.T) {
	renderer := goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(html.WithUnsafe()))
	for _, source := range []string{
		written(t, func(w io.Writer) error { return WriteMarkdown(w, hostileReport()) }),
		written(t, Diff(runOf(), hostileReport()).WriteMarkdown),
	} {
		page := written(t, func(w io.Writer) error { return renderer.Convert([]byte(source), w) })
		contains(t, page, "&lt;script&gt;x()", "<table>")
		same(t, "", regexp.MustCompile(`<(script|img|a|h1)\b|[\x00\x1b\r]`).FindString(page))
	}
}

func inShell(t *testing.T, script string, tools ...string) string {
	t.Helper()
	for _, tool := range append(tools, "sh") {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("%s is not on PATH", tool)
		}
	}
	same(t, script, evidence.PrintableLines(script))
	shell := exec.CommandContext(t.Context(), "sh", saved(t, "command.sh", script))
	shell.Dir = t.TempDir()
	shell.Env = []string{"PATH=" + os.Getenv("PATH"), "GATEWAY_KEY=key 1", "GATEWAY_X_TEAM_TOKEN=team"}
	out, err := shell.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return string(out)
}

func TestAgainInAShell(t *testing.T) {
	const program = `guardcheck() { printf '<%s>' "$@"; }; `
	// No argument can hold a NUL.
	for _, text := range []string{"my file's $HOME *.yaml", "it's!", "a\u00a0b", strings.ReplaceAll(hostile, "\x00", "")} {
		report := &Report{Target: Target{File: text}, Selection: Selection{Levels: []string{"native"}, Scenarios: "-own"}}
		same(t, "<run><--target><"+text+"><--levels><native><--scenarios=-own><--case><"+text+"><-v>",
			inShell(t, program+report.Again(text)))
	}
}

func TestNoWordLeavesAnExclamationMarkToAnInteractiveShell(t *testing.T) {
	same(t, `"$(printf 'it\047s!x')"`, shellWord("it's!x"))
	same(t, `'{"a":"it'\''s !x"}'`, shellWord(`{"a":"it's !x"}`))
}

func TestCurlInAShell(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		got := []string{r.Method, r.RequestURI, string(must(io.ReadAll(r.Body)))}
		for _, name := range []string{"Authorization", "X-Api-Key", "X-Team-Token", "X-Note"} {
			got = append(got, r.Header.Get(name))
		}
		_, _ = io.WriteString(w, strings.Join(got, "|"))
	}))
	defer server.Close()
	const path, note = "/v1/messages?a[]={b,c}&d='", "it's $(echo x) `echo x`"
	header := http.Header{"Authorization": {redacted}, "X-Api-Key": {redacted}, "X-Team-Token": {redacted}, "X-Note": {note}}
	for _, body := range []string{"", "@file", `{"a":"it's $HOME"}`, hostile, "-" + strings.Repeat("é%", 50_000)} {
		got := inShell(t, curl(evidence.Request{Method: http.MethodPost, URL: server.URL + path, Header: header, Body: body}), "curl")
		same(t, "POST|"+path+"|"+body+"|Bearer key 1|key 1|team|"+note, got)
	}
}
