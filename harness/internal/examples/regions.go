package examples

import (
	"bytes"
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"github.com/guardcheck/guardcheck/harness/internal/markdown"
	"github.com/guardcheck/guardcheck/scenarios"
	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

// regionTemplates are the built-in templates that take a page.
var regionTemplates = []string{
	"rules", "examples", "curl", "python", "typescript", "go", "reply", "stream", "charge", "answer", "limits", "prices", "reference",
}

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

// findRegions finds the marked regions of a page. Markers inside code are only text.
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
	code, err := codeIn(name, page)
	if err != nil {
		return nil, err
	}
	var regions []region
	var open *region
	lineOf, beginsInCode := markdown.LineCounter(string(page), 1), 0
	for _, mark := range markdown.Marks(page) {
		number := lineOf(mark.Start)
		for len(code) > 0 && code[0].Stop <= mark.Start {
			code = code[1:]
		}
		inCode := len(code) > 0 && code[0].Start <= mark.Start
		if inCode && open == nil {
			continue
		}
		words, length, err := mark.Read()
		if err != nil && !inCode {
			return nil, fault(number, "%v", err)
		}
		if err != nil || words[0] != "begin" && words[0] != "end" {
			continue
		}
		begins := words[0] == "begin"
		if inCode {
			// A fence that was left open would hide this region's end, and the writer's text after it would be replaced.
			if begins {
				beginsInCode++
			} else if beginsInCode--; beginsInCode < 0 {
				return nil, fault(number, "this end is inside code that starts in its region; close the code before it")
			}
			continue
		}
		start := bytes.LastIndexByte(page[:mark.Start], '\n') + 1
		indent := strings.TrimPrefix(string(page[start:mark.Start]), "\ufeff")
		after, _, _ := bytes.Cut(page[mark.Start+length:], []byte("\n"))
		switch {
		case strings.TrimSpace(indent+string(after)) != "":
			return nil, fault(number, "a marker stands alone on its line, as <!-- guardcheck:begin TEMPLATE --> or <!-- guardcheck:end -->")
		case !begins && open == nil:
			return nil, fault(number, "this end has no begin")
		case !begins:
			open.end = start
			regions, open, beginsInCode = append(regions, *open), nil, 0
		case open != nil:
			return nil, fault(open.line, "this region has no end before the next one begins, on line %d", number)
		default:
			open = &region{line: number, start: mark.Start + length + len(after) + 1, indent: indent, newline: "\n"}
			if bytes.HasSuffix(after, []byte("\r")) {
				open.newline = "\r\n"
			}
			if err := open.read(words[1:]); err != nil {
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

// codeIn gives the stretches of fenced and inline code, in order. Indented text is not among them, since tabs and notes hold regions.
func codeIn(name string, page []byte) ([]text.Segment, error) {
	document, err := markdown.Parse(name, page, 1)
	if err != nil {
		return nil, err
	}
	var code []text.Segment
	err = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if stretch, isCode := markdown.Code(node); entering && isCode && node.Kind() != ast.KindCodeBlock {
			code = append(code, stretch)
		}
		return ast.WalkContinue, nil
	})
	return code, err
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
		content, err := r.fill(book, region, page[region.start:region.end])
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
// Unless the renderer prunes, it also refuses to cut from the saved text the rules that the book lacks.
func (r *Renderer) fill(book *Book, region region, saved []byte) (string, error) {
	if r.templates.Lookup(region.template) == nil {
		return "", errors.New(yamlfile.Unknown("template", region.template, regionTemplates))
	}
	picks := func(globs ...string) func(Page, Rule) bool {
		return func(page Page, rule Rule) bool {
			return (region.provider == "" || region.provider == page.Provider) && (len(globs) == 0 || scenarios.Matches(rule.ID, globs...))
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
	if err != nil {
		return "", err
	}
	if content == "" {
		return "", fmt.Errorf("the template %s has nothing to show for these rules", region.template)
	}
	if id := book.lost(saved, []byte(content), picks(region.rules...), region.rules); id != "" && !r.Prune {
		return "", fmt.Errorf("this region would be cut, since the run lacks %s on some provider; "+
			"run that too, name fewer rules in the marker, or pass --prune", id)
	}
	return content, nil
}
