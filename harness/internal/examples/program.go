package examples

import (
	"embed"
	"go/format"
	"maps"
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

//go:embed code
var codeFiles embed.FS

var codeTemplates = sync.OnceValue(func() *template.Template {
	functions := template.FuncMap{"quote": quote, "shell": shellQuote}
	return template.Must(template.New("").Funcs(functions).ParseFS(codeFiles, "code/*"))
})

// program is a conversation to be written in each language. Its exported names are the code templates'.
type program struct {
	API   wire.API
	Path  string
	Later []later

	baseURL string
	body    string
	step    *scenarios.Step
}

// later is a turn that goes on from the reply before it.
type later struct {
	Send scenarios.Send
	// Text is the next question, or the function's result.
	Text string
}

// JQArgument gives jq the text as $text.
func (l later) JQArgument() string {
	if evidence.Printable(l.Text) == l.Text {
		return "--arg text " + shellQuote(l.Text)
	}
	return "--argjson text " + shellQuote(quote(l.Text))
}

func laterTurn(step *scenarios.Step, t evidence.Transcript, s *shortener) later {
	if step.Send != scenarios.SendFollowUp {
		return later{step.Send, step.Prompt}
	}
	asked := cassettes.Interaction{Request: cassettes.Request{Body: s.untagged.Replace(t.Request.Body)}}
	return later{step.Send, asked.Prompt()}
}

// sdkPaths are what each SDK adds to its base URL.
var sdkPaths = map[wire.API]string{
	wire.Messages: "/v1/messages", wire.Chat: "/chat/completions", wire.Responses: "/responses",
	wire.KimiSearch: "/kimi/search", wire.KimiFetch: "/kimi/fetch",
}

func (p program) code(refused bool) (code Code, err error) {
	write := func(name string) string {
		var out strings.Builder
		if err == nil {
			err = codeTemplates().ExecuteTemplate(&out, name+".tmpl", p)
		}
		return strings.TrimSpace(out.String())
	}
	code.Curl = write("curl")
	if refused || len(p.step.Headers) > 0 || p.step.Query != "" || !strings.HasSuffix(p.Path, p.SDKPath()) {
		return code, err
	}
	code.Python, code.TypeScript = write("python"), write("typescript")
	source := withGoImports(write("go"))
	if err != nil {
		return code, err
	}
	formatted, err := format.Source([]byte(source))
	code.Go = strings.TrimSpace(string(formatted))
	return code, err
}

func (p program) SDKPath() string { return sdkPaths[p.API] }

func (p program) Anthropic() bool { return p.API == wire.Messages }

// BaseURL is an expression for the SDK's base URL, given the language's for $GATEWAY_URL.
func (p program) BaseURL(fromEnvironment string) string {
	prefix := strings.TrimSuffix(p.Path, p.SDKPath())
	switch {
	case p.baseURL != "":
		return quote(p.baseURL + prefix)
	case prefix == "":
		return fromEnvironment
	}
	return fromEnvironment + " + " + quote(prefix)
}

// CurlArguments are the address and the headers, each a line.
func (p program) CurlArguments() []string {
	path := p.Path
	if p.step.Query != "" {
		path += "?" + p.step.Query
	}
	lines := []string{`"$GATEWAY_URL` + doubleQuoted.Replace(path) + `"`}
	if p.baseURL != "" {
		lines[0] = `"` + doubleQuoted.Replace(p.baseURL+path) + `"`
	}
	if p.Anthropic() {
		lines = append(lines, `-H "x-api-key: $GATEWAY_KEY"`, `-H "anthropic-version: 2023-06-01"`)
	} else {
		lines = append(lines, `-H "authorization: Bearer $GATEWAY_KEY"`)
	}
	lines = append(lines, `-H "content-type: application/json"`)
	for _, name := range slices.Sorted(maps.Keys(p.step.Headers)) {
		lines = append(lines, `-H "`+doubleQuoted.Replace(evidence.Printable(strings.ToLower(name)+": "+p.step.Headers[name]))+`"`)
	}
	return lines
}

// doubleQuoted escapes what a shell acts on between double quotes. A "!" has to step outside them.
var doubleQuoted = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "$", `\$`, "`", "\\`", "!", `"'!'"`)

func shellQuote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

func (p program) JSON() string { return jsonDialect.text(p.body, 0) }

// pythonArguments are the fields that every SDK method in use takes by name.
var pythonArguments = []string{
	"model", "max_tokens", "max_output_tokens", "messages", "input", "tools", "tool_choice", "temperature", "top_p", "metadata",
}

// PythonArguments gives the request as keyword arguments, one a line.
func (p program) PythonArguments() string {
	if !p.API.Streams() {
		return "    body=" + pythonDialect.text(p.body, 1) + ",\n"
	}
	var arguments strings.Builder
	var extra []string
	for key, value := range gjson.Parse(p.body).ForEach {
		if slices.Contains(pythonArguments, key.Str) {
			arguments.WriteString("    " + key.Str + "=" + pythonDialect.value(value, 1, len(key.Str)) + ",\n")
		} else {
			extra = append(extra, key.Raw+":"+value.Raw)
		}
	}
	if len(extra) > 0 {
		arguments.WriteString("    extra_body=" + pythonDialect.text("{"+strings.Join(extra, ",")+"}", 1) + ",\n")
	}
	return arguments.String()
}

// TypeScriptRequest gives the request as an object, one field a line.
func (p program) TypeScriptRequest() string {
	var fields strings.Builder
	for key, value := range gjson.Parse(p.body).ForEach {
		label := typeScriptDialect.label(gjson.Result{}, key)
		fields.WriteString("  " + label + typeScriptDialect.value(value, 1, len(label)))
		// The SDK's types have no search on Chat, and want strict on a Responses function.
		switch {
		case key.Str != "tools":
		case p.API == wire.Chat && value.Get(`#(type!="function")`).Exists():
			fields.WriteString(" as unknown as OpenAI.ChatCompletionTool[]")
		case p.API == wire.Responses && value.Get(`#(type=="function")`).Exists():
			fields.WriteString(" as unknown as OpenAI.Responses.Tool[]")
		}
		fields.WriteString(",\n")
	}
	return "{\n" + fields.String() + "}"
}
