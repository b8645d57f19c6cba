// Package markdown reads the pages that writers keep: their structure, and the comments in them that guardcheck obeys.
package markdown

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

const maxNesting = 200

// Parse reads the blocks and the inline code of Markdown that starts on firstLine of the named page.
func Parse(name string, source []byte, firstLine int) (ast.Node, error) {
	tooDeepAt := -1
	blocks := parser.DefaultBlockParsers()
	for i, block := range blocks {
		inner, _ := block.Value.(parser.BlockParser)
		blocks[i].Value = blockParser{inner, &tooDeepAt}
	}
	// Links and emphasis do not matter here.
	inlines := []util.PrioritizedValue{util.Prioritized(parser.NewCodeSpanParser(), 1), util.Prioritized(parser.NewRawHTMLParser(), 2)}
	reader := text.NewReader(source)
	reader.Advance(len(source) - len(bytes.TrimPrefix(source, []byte("\ufeff"))))
	document := parser.NewParser(parser.WithBlockParsers(blocks...), parser.WithInlineParsers(inlines...)).Parse(reader)
	if tooDeepAt >= 0 {
		line := firstLine + bytes.Count(source[:tooDeepAt], []byte("\n"))
		return nil, &yamlfile.Error{File: name, Line: line, Cause: fmt.Sprintf("its lists and quotes are nested more than %d deep", maxNesting)}
	}
	return document, nil
}

// blockParser opens no more blocks once they are nested too deep. It also leaves HTML other than
// comments to be read as text, so that code straight after a tag such as <Tab> is found, as it is in MDX.
type blockParser struct {
	parser.BlockParser
	tooDeepAt *int
}

func (b blockParser) Open(parent ast.Node, reader text.Reader, context parser.Context) (ast.Node, parser.State) {
	line, position := reader.PeekLine()
	if *b.tooDeepAt < 0 && depthOf(parent) > maxNesting {
		*b.tooDeepAt = position.Start
	}
	isTag := b.BlockParser == parser.NewHTMLBlockParser() && !bytes.HasPrefix(bytes.TrimSpace(line), []byte("<!--"))
	if *b.tooDeepAt >= 0 || isTag {
		return nil, parser.NoChildren
	}
	return b.BlockParser.Open(parent, reader, context)
}

func depthOf(node ast.Node) (depth int) {
	for ; node != nil; node = node.Parent() {
		if node.Kind() == ast.KindList || node.Kind() == ast.KindBlockquote {
			depth++
		}
	}
	return depth
}

// Code gives the stretch of the source that a block of code or inline code holds. It is false for other nodes, and for empty code.
func Code(node ast.Node) (text.Segment, bool) {
	if kind := node.Kind(); (kind == ast.KindFencedCodeBlock || kind == ast.KindCodeBlock) && node.Lines().Len() > 0 {
		return text.NewSegment(node.Lines().At(0).Start, node.Lines().At(node.Lines().Len()-1).Stop), true
	}
	first, hasFirst := node.FirstChild().(*ast.Text)
	last, hasLast := node.LastChild().(*ast.Text)
	if node.Kind() != ast.KindCodeSpan || !hasFirst || !hasLast {
		return text.Segment{}, false
	}
	return text.NewSegment(first.Segment.Start, last.Segment.Stop), true
}

// LineCounter gives a function from an offset in the text to its line. The function reads each byte once, so it takes
// offsets in rising order, and gives the last line again for an earlier one.
func LineCounter(text string, firstLine int) func(offset int) int {
	line, counted := firstLine, 0
	return func(offset int) int {
		if offset > counted {
			line, counted = line+strings.Count(text[counted:offset], "\n"), offset
		}
		return line
	}
}
