package main

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A story is what happens in one cassette, whichever API tells it.
type story struct {
	town   town
	prompt string
	turns  []turn
	// tools are the Messages tools of the request, where the turns do not imply them.
	tools []tool
	rows  rowPlacement
}

// A turn is one model reply.
type turn struct {
	// followUp is what the user said to get this reply, after the first.
	followUp string
	steps    []step
	paused   bool
	// miscount is how far Anthropic's search counter is from the number of results.
	miscount                               int
	cacheRead, cacheWrite, toolPromptUsage int
	// rejection is the message of an HTTP 400 that comes instead of a reply.
	rejection string
	// historyOnly marks a reply that appears only in the next request.
	historyOnly bool
}

type stepKind int

const (
	says stepKind = iota
	thinks
	callsServer
	getsResult
	callsFunction
)

// A step is one thing that the model does within a turn.
type step struct {
	kind stepKind
	text string
	// sources and quotes support text: search results, and passages of a fetched page.
	sources []source
	quotes  []citation
	call    call
}

type action string

const (
	search     action = "search"
	openPage   action = "open_page"
	findInPage action = "find_in_page"
	fetch      action = "fetch"
	runCode    action = "code"
)

// A call is one use of a provider's own tool, with its outcome.
type call struct {
	action  action
	queries []string
	url     string
	// text is the pattern to find or the code to run.
	text string
	// nested marks a call that code made.
	nested    bool
	sources   []source
	page      page
	errorCode string
	// status is the call's last status on Responses, if not "completed".
	status string
}

// key tells a call from the others of its story.
func (c call) key() string { return string(c.action) + strings.Join(c.queries, "|") + c.url }

func say(text string) []step { return []step{{kind: says, text: text}} }
func start(c call) []step    { return []step{{kind: callsServer, call: c}} }
func finish(c call) []step   { return []step{{kind: getsResult, call: c}} }

// run starts each call and gets its result.
func run(calls ...call) []step {
	var steps []step
	for _, c := range calls {
		steps = slices.Concat(steps, start(c), finish(c))
	}
	return steps
}

func reply(steps ...[]step) turn { return turn{steps: slices.Concat(steps...)} }

func (t turn) has(kind stepKind) bool {
	return slices.ContainsFunc(t.steps, func(s step) bool { return s.kind == kind })
}

func (t turn) calls(kind stepKind) []call {
	var calls []call
	for _, s := range t.steps {
		if s.kind == kind {
			calls = append(calls, s.call)
		}
	}
	return calls
}

// found lists the search results of the turn.
func (t turn) found() []source {
	var sources []source
	for _, c := range t.calls(getsResult) {
		sources = append(sources, c.sources...)
	}
	return sources
}

// uses reports whether any turn has a step that passes the test.
func (s story) uses(test func(step) bool) bool {
	return slices.ContainsFunc(s.turns, func(t turn) bool { return slices.ContainsFunc(t.steps, test) })
}

func (s story) usesFunction() bool {
	return s.uses(func(s step) bool { return s.kind == callsFunction })
}

// A span is a cited stretch of an answer, with the text before it, from which each API counts in its own unit.
type span struct {
	before, text string
	sources      []source
}

func (s span) characters() (start, end int) {
	start = utf8.RuneCountInString(s.before)
	return start, start + utf8.RuneCountInString(s.text)
}

// prose joins what the steps say.
func prose(steps []step) (text string, cited []span) {
	for _, s := range steps {
		if s.kind != says {
			continue
		}
		if len(s.sources) > 0 {
			cited = append(cited, span{before: text, text: s.text, sources: s.sources})
		}
		text += s.text
	}
	return text, cited
}

// passages groups steps so that neighbouring text is one group and any other step is alone.
func passages(steps []step) [][]step {
	var groups [][]step
	for i, s := range steps {
		if i > 0 && s.kind == says && steps[i-1].kind == says {
			groups[len(groups)-1] = append(groups[len(groups)-1], s)
		} else {
			groups = append(groups, []step{s})
		}
	}
	return groups
}

// tokens is a turn's usage. first and input leave out cached tokens.
type tokens struct{ first, input, output int }

func (s story) tokens(index int) tokens {
	text, _ := prose(s.turns[index].steps)
	used := tokens{
		first:  400 + s.town.number("prompt", 1500) + 137*index,
		output: len(text)/4 + 23*len(s.turns[index].steps),
	}
	used.input = used.first
	results := 0
	for _, t := range s.turns[:index+1] {
		results += len(t.calls(getsResult))
	}
	if results > 0 {
		used.input += 6000 + s.town.number("retrieved", 20000) + 1900*results
	}
	if !s.turns[index].has(callsServer) && !s.turns[index].has(getsResult) {
		used.first = used.input // one model pass
	}
	return used
}
