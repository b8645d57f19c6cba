package reports

import (
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// redacted stands for a credential in a transcript.
const redacted = "[redacted]"

// Again gives the shell command that runs one case of the report again.
func (r *Report) Again(caseID string) string { return r.runCommand() + caseFlags(caseID) }

func caseFlags(id string) string { return flag("--case", id) + " -v" }

func (r *Report) runCommand() string {
	command := "guardcheck run"
	if r.Target.File != "" {
		command += flag("--target", r.Target.File)
	}
	ran, claimed := slices.Sorted(slices.Values(r.Selection.Levels)), slices.Sorted(slices.Values(r.Target.Levels))
	if len(ran) > 0 && (r.Selection.LevelsGiven || !slices.Equal(ran, claimed) || slices.Contains(ran, nativeLevel)) {
		command += flag("--levels", strings.Join(r.Selection.Levels, ","))
	}
	if r.Selection.Scenarios != "" {
		command += flag("--scenarios", r.Selection.Scenarios)
	}
	return command
}

func flag(name, value string) string {
	if strings.HasPrefix(value, "-") {
		return " " + name + "=" + shellWord(value)
	}
	return " " + name + " " + shellWord(value)
}

// curl gives a command for any POSIX shell that sends the request. The API key is
// read from $GATEWAY_KEY, and any other redacted header from $GATEWAY_ and its name.
func curl(request evidence.Request) string {
	first := "curl -sS -N"
	if strings.ContainsAny(request.URL, "[]{}") {
		first += " --globoff"
	}
	if request.Method != "" && (request.Method != http.MethodPost || request.Body == "") {
		first += " -X " + shellWord(request.Method)
	}
	if !strings.HasPrefix(request.URL, "http") {
		first += " --url"
	}
	lines := append([]string{first + " " + wordWithSecret(request.URL, keyVariable)}, curlHeaders(request.Header)...)

	// An argument cannot hold a NUL, nor on Linux more than 128 KB; a pipe can.
	const longestArgument = 100 << 10
	pipe := ""
	switch body := request.Body; {
	case len(body) > longestArgument || evidence.Printable(body) != body:
		pipe, lines = printfCommand(body)+" |\n", append(lines, "--data-binary @-")
	case body != "":
		lines = append(lines, "--data-raw "+shellWord(body))
	}
	return pipe + strings.Join(lines, " \\\n  ")
}

func curlHeaders(header http.Header) []string {
	var lines []string
	for _, name := range slices.Sorted(maps.Keys(header)) {
		canonical := http.CanonicalHeaderKey(name)
		if canonical == "Content-Length" || strings.HasPrefix(name, "@") { // curl reads "@name" as a file
			continue
		}
		for _, value := range header[name] {
			switch {
			case canonical == "Accept-Encoding" && value != "identity":
				lines = append(lines, "--compressed")
			case canonical == "Authorization" && value == redacted:
				lines = append(lines, "-H "+wordWithSecret(name+": Bearer "+redacted, keyVariable))
			case value == "":
				lines = append(lines, "-H "+shellWord(name+";"))
			default:
				lines = append(lines, "-H "+wordWithSecret(name+": "+value, variableFor(canonical)))
			}
		}
	}
	return lines
}

const keyVariable = "GATEWAY_KEY"

var notInVariable = regexp.MustCompile(`[^A-Z0-9]`)

func variableFor(header string) string {
	if header == "Authorization" || header == "X-Api-Key" {
		return keyVariable
	}
	return "GATEWAY_" + notInVariable.ReplaceAllString(strings.ToUpper(header), "_")
}

// wordWithSecret is shellWord with a variable in place of what was redacted.
func wordWithSecret(text, variable string) string {
	before, after, found := strings.Cut(text, redacted)
	switch {
	case !found:
		return shellWord(text)
	case after == "" && plainWords.MatchString(before):
		return `"` + before + `$` + variable + `"`
	default:
		return shellWord(before) + `"$` + variable + `"` + wordWithSecret(after, variable)
	}
}

// shellWord quotes text as one word, with no character in it that a terminal acts on.
func shellWord(text string) string {
	// Given an apostrophe, Quote would use double quotes, and escape each one in a JSON body.
	pieces := strings.Split(text, "'")
	for i, piece := range pieces {
		quoted, err := syntax.Quote(piece, syntax.LangPOSIX)
		// POSIX quotes cannot spell a control character, and an interactive shell expands a bare "!".
		if err != nil || quoted == piece && strings.Contains(piece, "!") {
			return `"$(` + printfCommand(text) + `)"`
		}
		pieces[i] = quoted
	}
	return strings.Join(pieces, `\'`)
}

var plainWords = regexp.MustCompile(`^[\w :./-]+$`)

// printfCommand gives a command that prints exactly the bytes of text.
func printfCommand(text string) string {
	var format strings.Builder
	for at, b := range []byte(text) {
		switch {
		case b == '\n':
			format.WriteString(`\n`)
		case b == '%' || b == '\\':
			format.Write([]byte{b, b})
		case b < ' ' || b > '~' || b == '\'' || b == '-' && at == 0:
			fmt.Fprintf(&format, `\%03o`, b)
		default:
			format.WriteByte(b)
		}
	}
	return "printf '" + format.String() + "'"
}
