package snippets

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/internal/markdown"
	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

// Page is what was found in one file.
type Page struct {
	// Text is the page in UTF-8, with Unix line ends.
	Text     string
	Snippets []Snippet
}

// Find reads a page. Providers are the names that a mark may give. An error is a fault in a mark.
func Find(name string, saved []byte, providers []string) (Page, error) {
	source, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), saved)
	if err != nil || bytes.IndexByte(source, 0) >= 0 {
		const cause = "the page is not text, or is UTF-16 with no byte order mark; save it as UTF-8"
		return Page{}, &yamlfile.Error{File: name, Line: 1, Cause: cause}
	}
	source = []byte(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(source)))
	f := &finder{name: name, providers: providers}
	if err = f.walk(source, 1, 0); err == nil && f.mark != nil {
		err = f.unusedMark()
	}
	return Page{string(source), f.found}, err
}

type finder struct {
	name      string
	providers []string
	found     []Snippet
	// headings are the last of each level.
	headings [6]string
	// label is the last line of prose.
	label string
	// mark waits for the code that it is about.
	mark *mark
}

// mark is a comment that tells how to lint the code after it.
type mark struct {
	Snippet
	skip bool
}

// walk reads Markdown that starts on firstLine of the page, inside depth indented blocks.
func (f *finder) walk(source []byte, firstLine, depth int) error {
	const deepestIndent = 8
	lineOf := markdown.LineCounter(string(source), firstLine)
	document, err := markdown.Parse(f.name, source, firstLine)
	if err != nil {
		return err
	}
	marks := markdown.Marks(source)
	// takeMarksBefore takes the marks that come before some code. Those in the code are only text.
	takeMarksBefore := func(code text.Segment) error {
		for ; len(marks) > 0 && marks[0].Start < code.Stop; marks = marks[1:] {
			if marks[0].Start >= code.Start {
				continue
			}
			if err := f.takeMark(marks[0], lineOf(marks[0].Start)); err != nil {
				return err
			}
		}
		return nil
	}
	err = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		f.noteProse(node, source, entering)
		code, isCode := markdown.Code(node)
		if !entering || !isCode {
			return ast.WalkContinue, nil
		}
		if err := takeMarksBefore(code); err != nil {
			return ast.WalkStop, err
		}
		line := lineOf(code.Start)
		switch node := node.(type) {
		case *ast.FencedCodeBlock:
			return ast.WalkContinue, f.block(string(node.Language(source)), string(node.Lines().Value(source)), line)
		case *ast.CodeBlock:
			// Tabs and notes in MkDocs and MDX indent whole fences.
			inner := node.Lines().Value(source)
			if depth < deepestIndent && (indentedFence.Match(inner) || len(markdown.Marks(inner)) > 0) {
				return ast.WalkContinue, f.walk(inner, line, depth+1)
			}
			return ast.WalkContinue, f.block("", string(inner), line)
		}
		f.span(source, code.Start, code.Stop, line)
		return ast.WalkContinue, nil
	})
	if err != nil {
		return err
	}
	return takeMarksBefore(text.NewSegment(len(source), len(source)))
}

// noteProse keeps the headings and the last line of text, which may name the API of the code after them.
func (f *finder) noteProse(node ast.Node, source []byte, entering bool) {
	if node.Type() != ast.TypeBlock || node.Lines().Len() == 0 {
		return
	}
	switch node := node.(type) {
	case *ast.Heading:
		if entering {
			f.label = string(node.Lines().Value(source))
			clear(f.headings[node.Level-1:])
			f.headings[node.Level-1] = f.label
		}
	case *ast.Paragraph, *ast.TextBlock:
		last := node.Lines().At(node.Lines().Len() - 1)
		f.label = string(last.Value(source))
	}
}

var (
	indentedFence = regexp.MustCompile("(?m)^\\s*(```|~~~|<!--)")
	languageName  = regexp.MustCompile(`^\{?\.?([\w-]*)`)
)

func (f *finder) fault(line int, format string, args ...any) error {
	return &yamlfile.Error{File: f.name, Line: line, Cause: fmt.Sprintf(format, args...)}
}

func (f *finder) unusedMark() error {
	return f.fault(f.mark.Line, "no request or tool follows this mark; it is about the next block of code")
}

func (f *finder) takeMark(found markdown.Mark, line int) error {
	words, _, err := found.Read()
	if err != nil {
		return f.fault(line, "%v", err)
	}
	if words[0] == "begin" || words[0] == "end" {
		return nil
	}
	if f.mark != nil {
		return f.unusedMark()
	}
	f.mark = &mark{Snippet: Snippet{Line: line}}
	given := map[string]bool{}
	for _, word := range words {
		key, value, _ := strings.Cut(word, "=")
		if given[key] {
			return f.fault(line, "this mark has %s twice", key)
		}
		given[key] = true
		switch key {
		case "provider":
			f.mark.Provider, err = value, yamlfile.OneOf(key, value, f.providers)
		case "api":
			f.mark.API = wire.API(value)
			err = yamlfile.OneOf("API", f.mark.API, clientAPIs)
		default:
			f.mark.Refused, f.mark.skip = f.mark.Refused || word == "refused", f.mark.skip || word == "skip"
			err = yamlfile.OneOf("mark", word, []string{"refused", "skip", "provider=NAME", "api=NAME"})
		}
		if err != nil {
			return f.fault(line, "%v", err)
		}
	}
	return nil
}

// context gives what the page says of code on a line. Only a short label is
// taken to name an API, since a sentence may well be about another.
func (f *finder) context(line int, label string) (known Snippet) {
	const longestLabel = 60
	if f.mark != nil {
		known = f.mark.Snippet
	}
	known.Line = line
	for _, heading := range slices.Backward(f.headings[:]) {
		if heading != "" {
			known.Headings = append(known.Headings, heading)
		}
	}
	if len(label) <= longestLabel {
		known.LikelyAPI = namedAPI(label, true)
	}
	return known
}

func (f *finder) block(info, code string, line int) error {
	if f.mark != nil && f.mark.skip {
		f.mark = nil
		return nil
	}
	known := f.context(line, f.label)
	if known.API == "" {
		known.API = namedAPI(code, false)
	}
	var found []Snippet
	unlabelled := []string{"", "text", "txt", "plaintext"}
	switch language := strings.ToLower(languageName.FindStringSubmatch(info)[1]); {
	case slices.Contains([]string{"sh", "bash", "zsh", "shell", "console", "shell-session", "shellscript", "terminal", "curl"}, language),
		slices.Contains(unlabelled, language) && curlLine.MatchString(prompt.ReplaceAllString(code, "")):
		found = inShell(code, known)
	case slices.Contains([]string{"json", "jsonc", "jsonl", "http"}, language):
		found = inText(code, known, false)
	case slices.Contains([]string{"json5", "python", "py", "javascript", "js", "typescript", "ts"}, language),
		slices.Contains(unlabelled, language):
		found = inText(code, known, true)
	}
	if f.mark != nil && len(found) == 0 {
		return f.unusedMark()
	}
	f.add(found)
	return nil
}

// span reads inline code, as in a table of tools by API.
func (f *finder) span(source []byte, start, stop, line int) {
	if start >= stop || source[start] != '{' && source[start] != '[' {
		return
	}
	const longestLead = 200
	lead := source[max(start-longestLead, 0):start]
	lead = lead[bytes.LastIndexByte(lead, '\n')+1:]
	if found := inText(string(source[start:stop]), f.context(line, string(lead)), true); len(found) > 0 {
		f.add(found)
	}
}

func (f *finder) add(found []Snippet) {
	for _, snippet := range found {
		if f.mark != nil && f.mark.API != "" {
			snippet.API = f.mark.API
		}
		if f.mark == nil || !f.mark.skip {
			f.found = append(f.found, snippet)
		}
	}
	f.mark = nil
}
