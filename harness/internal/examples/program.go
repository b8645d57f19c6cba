package examples

import (
	"cmp"
	"embed"
	"go/format"
	"go/scanner"
	"go/token"
	"strings"
	"sync"
	"text/template"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// The templates in code/ hold all that is known of curl and of each SDK.
//
//go:embed code
var codeFiles embed.FS

var codeTemplates = template.New("")

// parseCodeTemplates waits for the first example, so that other commands start without it.
var parseCodeTemplates = sync.OnceFunc(func() {
	template.Must(codeTemplates.Funcs(template.FuncMap{
		"include": executeCode, "uses": uses, "quote": quote, "printable": evidence.Printable,
		"singleQuote": singleQuote, "doubleQuoted": doubleQuoted.Replace, "escapePath": gjson.Escape,
		"lower": strings.ToLower, "trimPrefix": strings.TrimPrefix, "keyValue": wire.KeyValue,
	}).ParseFS(codeFiles, "code/*"))
})

// program is a conversation to be written in each language. It is what the code templates are given.
type program struct {
	API wire.API
	// Gateway is the base URL, or "" where the code reads it from the environment.
	Gateway string
	Path    string
	Request field
	// Step has the query and the headers of a request that imitates another client.
	Step  *scenarios.Step
	Later []laterTurn
}

// laterTurn goes on from the reply before it.
type laterTurn struct {
	Send scenarios.Send
	// Text is the next question, or the function's result.
	Text string
}

func laterTurnOf(step *scenarios.Step, t evidence.Transcript, s *shortener) laterTurn {
	if step.Send != scenarios.SendFollowUp {
		return laterTurn{step.Send, step.Prompt}
	}
	asked := cassettes.Interaction{Request: cassettes.Request{Body: s.untagged.Replace(t.Request.Body)}}
	return laterTurn{step.Send, asked.Prompt()}
}

func (p program) code(refused bool) (code Code, err error) {
	parseCodeTemplates()
	write := func(name string) (text string) {
		if err == nil {
			text, err = executeCode(name+".tmpl", p)
		}
		return text
	}
	code.Curl = write("curl")
	if refused || len(p.Step.Headers) > 0 || p.Step.Query != "" || !strings.HasSuffix(p.Path, p.SDKPath()) {
		return code, err
	}
	code.Python, code.TypeScript, code.Go = write("python"), write("typescript"), write("go")
	formatted, formatErr := format.Source([]byte(code.Go))
	code.Go = strings.TrimSpace(string(formatted))
	return code, cmp.Or(err, formatErr)
}

// executeCode gives the text of a template, without the white space around it.
func executeCode(name string, data any) (string, error) {
	var out strings.Builder
	err := codeTemplates.ExecuteTemplate(&out, name, data)
	return strings.TrimSpace(out.String()), err
}

// SDKPath is what the SDK adds to its base URL. Only the SDK for Messages adds the version too.
func (p program) SDKPath() string {
	path := p.API.Describe().GatewayPath
	if p.API == wire.Messages {
		return path
	}
	return strings.TrimPrefix(path, "/v1")
}

// BaseURL is an expression for the SDK's base URL, given the language's expression for $GATEWAY_URL.
func (p program) BaseURL(fromEnvironment string) string {
	prefix := strings.TrimSuffix(p.Path, p.SDKPath())
	switch {
	case p.Gateway != "":
		return quote(p.Gateway + prefix)
	case prefix == "":
		return fromEnvironment
	}
	return fromEnvironment + " + " + quote(prefix)
}

func (p program) JSON() string { return jsonDialect.value(p.Request.Result, 0, 0) }

// doubleQuoted escapes what a shell acts on between double quotes. A "!" has to step outside them.
var doubleQuoted = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "$", `\$`, "`", "\\`", "!", `"'!'"`)

// singleQuote keeps the lines of a request as they are. syntax.Quote refuses line breaks for a POSIX shell.
func singleQuote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

// uses reports whether Go source has an identifier, which a word in one of its strings is not.
func uses(source, identifier string) bool {
	var tokens scanner.Scanner
	tokens.Init(token.NewFileSet().AddFile("", -1, len(source)), []byte(source), nil, 0)
	for _, kind, text := tokens.Scan(); kind != token.EOF; _, kind, text = tokens.Scan() {
		if text == identifier {
			return true
		}
	}
	return false
}
