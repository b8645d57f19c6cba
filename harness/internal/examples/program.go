package examples

import (
	"cmp"
	"embed"
	"go/format"
	"go/scanner"
	"go/token"
	"slices"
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

// SDKPath is what the SDK adds to its base URL.
func (p program) SDKPath() string {
	api := p.API.Describe()
	return strings.TrimPrefix(api.GatewayPath, api.SDKPrefix)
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

// field is a request or a value in it, as the code templates see it. They write a list of keys with spaces between them.
type field struct {
	gjson.Result
	API wire.API
	Key string
}

// At gives the value at a gjson path.
func (f field) At(path string) field { return field{f.Get(path), f.API, path} }

// Fields gives what an object or a list holds, in order.
func (f field) Fields() []field {
	var fields []field
	for key, value := range f.ForEach {
		fields = append(fields, field{value, f.API, key.Str})
	}
	return fields
}

// Among reports whether the field has one of the keys.
func (f field) Among(keys string) bool { return slices.Contains(strings.Fields(keys), f.Key) }

// Without gives the object less the fields that have one of the keys.
func (f field) Without(keys string) field {
	var kept []string
	for _, member := range f.Fields() {
		if !member.Among(keys) {
			kept = append(kept, quote(member.Key)+":"+member.Raw)
		}
	}
	return field{gjson.Parse("{" + strings.Join(kept, ",") + "}"), f.API, f.Key}
}

func (f field) IsText() bool { return f.Type == gjson.String }

func (f field) IsListOfTexts() bool {
	return f.IsArray() && !slices.ContainsFunc(f.Fields(), func(item field) bool { return !item.IsText() })
}

// Python, TypeScript and Go write the value as a literal, on a line of which some columns are taken.
func (f field) Python(taken int) string     { return pythonDialect.value(f.Result, 1, taken) }
func (f field) TypeScript(taken int) string { return typeScriptDialect.value(f.Result, 1, taken) }
func (f field) Go(taken int) string         { return goDialect.value(f.Result, 0, taken) }

func (f field) TypeScriptLabel() string { return typeScriptDialect.label(gjson.Result{}, f.Key) }

// GoName is the key as the Go SDKs spell it: MaxUses for max_uses.
func (f field) GoName() string {
	var name string
	for word := range strings.SplitSeq(f.Key, "_") {
		name += strings.ToUpper(word[:1]) + word[1:]
	}
	return name
}

// FitsGoType reports whether an SDK's struct, with fields of these keys, can hold the whole object.
func (f field) FitsGoType(keys string) (bool, error) {
	for _, member := range f.Fields() {
		if typed, err := executeCode("go-tool-value", member); typed == "" || !member.Among(keys) {
			return false, err
		}
	}
	return true, nil
}
