package snippets

import (
	"cmp"
	"errors"
	"io"
	"regexp"
	"runtime"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

var (
	prompt    = regexp.MustCompile(`(?m)^[ \t]*[$%] `)
	curlLine  = regexp.MustCompile(`(?m)^[ \t]*curl\b`)
	dataFlag  = regexp.MustCompile(`^(-[a-zA-Z]*d|--(data(-raw|-binary|-ascii)?|json)=)`)
	otherPath = regexp.MustCompile(`/v\d+\w*/\w|/admin\b`)
)

// inShell finds JSON in the arguments of curl and echo, in variables and in
// heredocs. Nothing is run, and a variable stands for itself.
func inShell(script string, known Snippet) []Snippet {
	script = prompt.ReplaceAllString(script, "")
	known.API = namedAPI(script, false)
	var found []Snippet
	for script != "" {
		parsed, err := 0, error(nil)
		for statement, fault := range syntax.NewParser().StmtsSeq(shallowReader{strings.NewReader(script)}) {
			// The parser yields its error a second time even after a break, which panics.
			if err = cmp.Or(err, fault); err != nil {
				continue
			}
			if err = checkDepth(statement); err != nil {
				continue
			}
			syntax.Walk(statement, dropSubstitutions)
			parsed = max(parsed, min(int(statement.End().Offset()), len(script)))
			found = append(found, inStatement(statement, known)...)
		}
		if err == nil {
			break
		}
		if errors.Is(err, errShellTooDeep) {
			start := len(script) - len(strings.TrimLeft(script[parsed:], "; \t\n"))
			known.Line, known.Problem = known.Line+strings.Count(script[:start], "\n"), "not valid shell: "+err.Error()
			return append(found, known)
		}
		// A session's output is no shell. Go on from the next curl command, and blame only one of those.
		stop := len(script)
		if next := curlLine.FindStringIndex(script[parsed:]); next != nil {
			stop = parsed + next[0]
		}
		cause := syntax.ParseError{Text: err.Error()}
		errors.As(err, &cause)
		if broken := script[stop:]; strings.TrimSpace(script[parsed:stop]) == "" && broken != "" {
			if next := curlLine.FindStringIndex(broken[1:]); next != nil && next[0] > 0 {
				broken = broken[:1+next[0]]
			}
			if snippet := known; looksLikeRequest(broken) {
				snippet.Line, snippet.Problem = known.Line+strings.Count(script[:stop], "\n"), "not valid shell: "+cause.Text
				found = append(found, snippet)
			}
			stop += len(broken)
		}
		script, known.Line = script[stop:], known.Line+strings.Count(script[:stop], "\n")
	}
	return found
}

func inStatement(statement *syntax.Stmt, known Snippet) []Snippet {
	type body struct {
		text string
		line uint
	}
	var bodies []body
	var addresses []string
	add := func(text string, word *syntax.Word) {
		if trimmed := strings.TrimSpace(text); strings.HasPrefix(trimmed, "{") || strings.HasPrefix(trimmed, "[") {
			bodies = append(bodies, body{text, word.Pos().Line()})
		}
	}
	syntax.Walk(statement, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Assign:
			add(literal(node.Value), node.Value)
		case *syntax.Redirect:
			if node.Hdoc != nil {
				add(heredoc(node), node.Hdoc)
			} else if node.Op == syntax.WordHdoc {
				add(literal(node.Word), node.Word)
			}
		case *syntax.CallExpr:
			sends := false
			for _, word := range node.Args {
				text := literal(word)
				if sends = sends || text == "echo" || text == "printf" ||
					strings.HasSuffix(strings.TrimSuffix(text, ".exe"), "curl"); sends {
					add(dataFlag.ReplaceAllString(text, ""), word)
				}
				if sends && !strings.ContainsAny(text, " \n{") {
					addresses = append(addresses, text)
				}
			}
		}
		return true
	})
	called := strings.Join(addresses, " ")
	if api := namedAPI(called, false); api != "" {
		known.API = api
	} else if otherPath.MatchString(called) {
		return nil
	}
	var found []Snippet
	for _, b := range bodies {
		at := known
		at.Line += int(b.line) - 1
		for _, snippet := range inText(b.text, at, false) {
			if snippet.Commented && !snippet.Elided {
				snippet.Request, snippet.Problem = "", "not valid JSON: it has a comment, which curl would send"
			}
			found = append(found, snippet)
		}
	}
	return found
}

func heredoc(redirect *syntax.Redirect) string {
	if delimiter := redirect.Word.Lit(); delimiter == "" || strings.Contains(delimiter, `\`) {
		return redirect.Hdoc.Lit()
	}
	return expanded(redirect.Hdoc, expand.Document)
}

var escaped = regexp.MustCompile(`\\(.)`)

// literal takes the quotes and backslashes off a word.
func literal(word *syntax.Word) string {
	if word == nil {
		return ""
	}
	var text strings.Builder
	for _, part := range word.Parts {
		if bare, ok := part.(*syntax.Lit); ok {
			text.WriteString(escaped.ReplaceAllString(bare.Value, "$1"))
		} else {
			text.WriteString(expanded(&syntax.Word{Parts: []syntax.WordPart{part}}, expand.Literal))
		}
	}
	return text.String()
}

// expanded gives "" for a word that cannot be known without running it.
func expanded(word *syntax.Word, expander func(*expand.Config, *syntax.Word) (string, error)) string {
	text, err := expander(&expand.Config{
		Env: expand.FuncEnviron(func(name string) string { return "$" + name }),
		CmdSubst: func(out io.Writer, _ *syntax.CmdSubst) error {
			_, err := io.WriteString(out, "$OUTPUT")
			return err
		},
		ProcSubst: func(*syntax.ProcSubst) (string, error) { return "", nil },
	}, word)
	if err != nil {
		return ""
	}
	return text
}

// The shell's parser recurses with no limit, and Go cannot recover from a stack overflow.

var errShellTooDeep = errors.New("it is nested too deep to be read")

// shallowReader fails once the parser that reads from it has recursed too far. The parser reads
// a kilobyte at a time, so this stops every kind of nesting with no second grammar of the shell.
type shallowReader struct{ io.Reader }

func (r shallowReader) Read(buffer []byte) (int, error) {
	const mostCalls = 5000
	if runtime.Callers(mostCalls, make([]uintptr, 1)) > 0 {
		return 0, errShellTooDeep
	}
	return r.Reader.Read(buffer)
}

// checkDepth refuses a statement that is too deep to walk. A long chain such as 1+1+1 is parsed
// in a loop, and still gives a deep tree.
func checkDepth(statement *syntax.Stmt) (err error) {
	const deepest = 1000
	depth := 0
	syntax.Walk(statement, func(node syntax.Node) bool {
		if node == nil {
			depth--
			return true
		}
		if depth == deepest {
			err = errShellTooDeep
			return false
		}
		depth++
		return true
	})
	return err
}

// dropSubstitutions makes ${a//x/y} and its like stand for $a. Nested, they would double in size at each level.
func dropSubstitutions(node syntax.Node) bool {
	if variable, ok := node.(*syntax.ParamExp); ok {
		variable.Repl, variable.Exp = nil, nil
	}
	return true
}
