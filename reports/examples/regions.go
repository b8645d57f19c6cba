package examples

import (
	"bytes"
	"fmt"
	"path"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

var (
	regionMarker = regexp.MustCompile(`^\x{FEFF}?([ \t]*)<!--\s*guardcheck:\s*(begin|end)\b(.*?)-->\s*$`)
	// nearMarker is a line that was meant as a marker. One in a code span starts with a backtick.
	nearMarker = regexp.MustCompile("(?i)^[^`]*<!--\\s*guardcheck[: ]\\s*(begin|end)\\b")
	// regionTemplates are the built-in templates that take a page.
	regionTemplates = []string{
		"rules", "examples", "curl", "python", "typescript", "go", "reply", "stream", "charge", "answer", "limits", "prices", "reference",
	}
)

// region is the lines between two markers in a writer's own page.
type region struct {
	// line is that of the opening marker, from 1.
	line     int
	template string
	// rules are globs of rule ids; with none, the region draws on every rule.
	rules    []string
	provider string

	// start and end bound the bytes between the markers' lines.
	start, end      int
	indent, newline string
}

// findRegions finds the marked regions of a page. Markers inside fenced code are only text.
func findRegions(name string, page []byte) ([]region, error) {
	fault := func(line int, format string, args ...any) error {
		return &yamlfile.Error{File: name, Line: line, Cause: fmt.Sprintf(format, args...)}
	}
	if bytes.IndexByte(page, 0) >= 0 {
		return nil, fault(1, "the page is UTF-16 or is not text; save it as UTF-8")
	}
	if bytes.IndexByte(page, '\r') >= 0 && bytes.IndexByte(page, '\n') < 0 {
		return nil, fault(1, "the page's lines end in CR alone; save it with LF or CRLF")
	}
	var regions []region
	var open *region
	var code []text.Segment
	at, number := 0, 0
	for line := range bytes.Lines(page) {
		start := at
		if at, number = at+len(line), number+1; !bytes.Contains(line, []byte("<!--")) || !nearMarker.Match(line) {
			continue
		}
		if code == nil {
			code = fencedCode(page)
		}
		for len(code) > 1 && code[0].Stop <= start {
			code = code[1:]
		}
		switch marker := regionMarker.FindStringSubmatch(string(line)); {
		case code[0].Start < at && start < code[0].Stop:
		case marker == nil:
			return nil, fault(number, "a marker stands alone on its line, as <!-- guardcheck:begin TEMPLATE --> or <!-- guardcheck:end -->")
		case marker[2] == "end" && open == nil:
			return nil, fault(number, "this end has no begin")
		case marker[2] == "end":
			open.end = start
			regions, open = append(regions, *open), nil
		case open != nil:
			return nil, fault(open.line, "this region has no end before the next one begins, on line %d", number)
		default:
			open = &region{line: number, start: at, indent: marker[1], newline: "\n"}
			if bytes.HasSuffix(line, []byte("\r\n")) {
				open.newline = "\r\n"
			}
			if err := open.read(strings.Fields(marker[3])); err != nil {
				return nil, fault(number, "%v", err)
			}
		}
	}
	if open != nil {
		return nil, fault(open.line, "this region has no <!-- guardcheck:end -->")
	}
	return regions, nil
}

func (r *region) read(words []string) error {
	if len(words) == 0 {
		return fmt.Errorf("the marker must name a template: %s", strings.Join(regionTemplates, ", "))
	}
	r.template = words[0]
	for _, word := range words[1:] {
		if provider, found := strings.CutPrefix(word, "provider="); found {
			r.provider = provider
		} else if _, err := path.Match(word, ""); err != nil || strings.Contains(word, "=") {
			return fmt.Errorf("%q is neither a glob of rule ids nor provider=NAME", word)
		} else {
			r.rules = append(r.rules, word)
		}
	}
	return nil
}

// fencedCode gives the stretches of fenced code in order, and an empty one after them.
func fencedCode(page []byte) []text.Segment {
	var code []text.Segment
	reader := text.NewReader(page)
	reader.Advance(len(page) - len(bytes.TrimPrefix(page, []byte("\ufeff"))))
	_ = ast.Walk(goldmark.DefaultParser().Parse(reader), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering && node.Kind() == ast.KindFencedCodeBlock && node.Lines().Len() > 0 {
			code = append(code, text.NewSegment(node.Lines().At(0).Start, node.Lines().At(node.Lines().Len()-1).Stop))
		}
		return ast.WalkContinue, nil
	})
	return append(code, text.Segment{})
}

// Refresh gives the page with its regions filled from the book and every other
// byte as it was, and the number of regions.
func (r *Renderer) Refresh(book *Book, name string, page []byte) ([]byte, int, error) {
	regions, err := findRegions(name, page)
	if err != nil {
		return nil, 0, err
	}
	var fresh bytes.Buffer
	copied := 0
	for _, region := range regions {
		content, err := r.fill(book, region)
		if err != nil {
			return nil, 0, &yamlfile.Error{File: name, Line: region.line, Cause: err.Error()}
		}
		fresh.Write(page[copied:region.start])
		for line := range strings.SplitSeq("\n"+content+"\n", "\n") {
			if line != "" {
				fresh.WriteString(region.indent + line)
			}
			fresh.WriteString(region.newline)
		}
		copied = region.end
	}
	fresh.Write(page[copied:])
	return fresh.Bytes(), len(regions), nil
}

// fill refuses to give nothing, so that a typo or a failed rule never empties a page.
func (r *Renderer) fill(book *Book, region region) (string, error) {
	if r.templates.Lookup(region.template) == nil {
		return "", fmt.Errorf("%s", yamlfile.Unknown("template", region.template, regionTemplates))
	}
	picks := func(globs ...string) func(Page, Rule) bool {
		return func(page Page, rule Rule) bool {
			return (region.provider == "" || region.provider == page.Provider) && (len(globs) == 0 || Matches(globs, rule.ID))
		}
	}
	if region.provider != "" && len(book.selection(picks()).Rules) == 0 {
		return "", fmt.Errorf("no rule was selected and passed on the provider %q", region.provider)
	}
	for _, glob := range region.rules {
		if len(book.selection(picks(glob)).Rules) == 0 {
			return "", fmt.Errorf("%s names no rule that was selected and passed", glob)
		}
	}
	content, err := r.execute(region.template, book.selection(picks(region.rules...)))
	if err == nil && content == "" {
		err = fmt.Errorf("the template %s has nothing to show for these rules", region.template)
	}
	return content, err
}
