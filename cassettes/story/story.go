// Package story says what a provider does in no API's terms, and renders that on each API in a
// provider's dialect. A story is a plain value, and rendering depends on nothing else.
package story

import (
	"encoding/json"
	"net/url"
	"slices"
	"strings"
)

// Story is one conversation with a provider.
type Story struct {
	// Town seeds every id and opaque field.
	Town   Town
	Model  string
	Prompt string
	Turns  []Turn
	// Fields are JSON values by path, which a cassette's requests have in place of what the turns imply.
	Fields map[string]string
}

// Turn is one reply of the model.
type Turn struct {
	// FollowUp is what the user said to get this reply, after the first.
	FollowUp string
	Steps    []Step
	Ending   Ending
	Usage    Usage
	// Miscount is how far the provider's search counter, where it has one, is from the number of results.
	Miscount int
	// SourcesAt says when sources are sent, where they are no part of a call or of the text.
	SourcesAt Placement
	Layout    Layout
	Edits     []Edit
	// StopSequence is the one that ended the reply.
	StopSequence string
	// Rejection is the message of an HTTP 400 that a cassette has in place of the reply.
	Rejection string
	// HistoryOnly marks a reply that a cassette has only in its next request.
	HistoryOnly bool
}

// Ending is why a reply ends.
type Ending int

// The endings of a reply.
const (
	Finished Ending = iota
	// AwaitsFunction leaves the client to run a function.
	AwaitsFunction
	// Paused asks the client to send the reply back, so that the model can go on.
	Paused
	// AtLimit is the request's limit on output, and ContextFull the model's context window.
	AtLimit
	ContextFull
	AtStopSequence
	Refused
	Failed
)

// Usage is a turn's tokens by kind. No token is of two kinds, but for those that are said to be a part of another.
type Usage struct {
	Input, CacheRead, CacheWrite, Output int
	// ToolPrompt is retrieved text that the provider counts apart, as only Gemini's API can.
	ToolPrompt int
	// Reasoning is a part of Output. Gemini's API, and a dialect with ReasoningApart, count it apart as thoughts.
	Reasoning int
	// LongCacheWrite is the part of CacheWrite that is kept for an hour, as only Messages can say.
	LongCacheWrite int
	// AudioInput and AudioOutput are parts of Input and Output, as only Chat and Gemini's API can say.
	AudioInput, AudioOutput int
	// ByModality breaks each count down by modality even where there is only text.
	ByModality bool
	// Tier is the service tier that was served, in the API's own words.
	Tier string
	// FirstPass is the part of Input that was read before any tool ran. A stream opens with it.
	FirstPass int
}

func (u Usage) prompt() int { return u.Input + u.CacheRead + u.CacheWrite }

// Step is one thing that the model does within a turn. Its kind says which other fields count.
type Step struct {
	Kind StepKind
	// Text is said or thought. A thought with none is one that the provider keeps to itself.
	Text string
	// Signed gives a thought encrypted content on Responses. On Messages every thought is signed.
	Signed bool
	// Sources are the search results that Text cites, and Quotes the passages of fetched pages.
	Sources  []Source
	Quotes   []Quote
	Call     Call
	Function Function
}

// StepKind says what a step is.
type StepKind int

// The kinds of step.
const (
	Says StepKind = iota
	Thinks
	StartsCall
	GetsResult
	CallsFunction
)

// Call is one use of a provider's own tool, with its outcome. Calls with the same action, queries, URL and label share an id.
type Call struct {
	Action  Action
	Queries []string
	URL     string
	Label   string
	// Text is the pattern to find or the code to run.
	Text string
	// FromCode marks a call that the model's code made.
	FromCode bool
	Sources  []Source
	// Page is what a fetch read, or what code printed.
	Page      Page
	ErrorCode string
	// Status is the last status of a call that did not complete, such as "failed".
	Status string
}

func (c Call) key() string { return string(c.Action) + strings.Join(c.Queries, "|") + c.URL + c.Label }

func (c Call) firstQuery() string {
	if len(c.Queries) == 0 {
		return ""
	}
	return c.Queries[0]
}

// Action is what a call does.
type Action string

// The actions. OpenPage and FindInPage are the page reads of a provider's own search.
const (
	Search     Action = "search"
	OpenPage   Action = "open_page"
	FindInPage Action = "find_in_page"
	Fetch      Action = "fetch"
	RunCode    Action = "code"
)

// Source is one search result. Its date is empty, or like 2026-09-14.
type Source struct{ URL, Title, Snippet, Date string }

func (s Source) host() string {
	address, err := url.Parse(s.URL)
	if err != nil {
		return ""
	}
	return address.Host
}

// Page is a fetched document. The text of a PDF is in base64.
type Page struct {
	Title, Text string
	PDF         bool
}

// Quote is a passage of a page that the same turn fetched.
type Quote struct {
	Page Page
	Text string
}

// Function is a call for the client to run. Calls with the same name and label share an id.
type Function struct {
	Name, Description string
	Schema, Arguments json.RawMessage
	Result, Label     string
	// CutShort is set where the reply ends in the middle of the arguments.
	CutShort bool
}

func (f Function) key() string { return f.Name + f.Label }

// arguments gives as much of their text as the model wrote.
func (f Function) arguments() string {
	if !f.CutShort {
		return string(f.Arguments)
	}
	text := []rune(string(f.Arguments))
	return string(text[:len(text)*3/4])
}

// Say is the step that says a text.
func Say(text string) []Step { return []Step{{Kind: Says, Text: text}} }

// Start is the step that starts a call.
func Start(c Call) []Step { return []Step{{Kind: StartsCall, Call: c}} }

// Finish is the step that gets a call's result.
func Finish(c Call) []Step { return []Step{{Kind: GetsResult, Call: c}} }

// Run starts each call and gets its result.
func Run(calls ...Call) []Step {
	var steps []Step
	for _, c := range calls {
		steps = slices.Concat(steps, Start(c), Finish(c))
	}
	return steps
}

// Reply is the turn that takes the steps, and ends as they imply.
func Reply(steps ...[]Step) Turn {
	turn := Turn{Steps: slices.Concat(steps...)}
	if turn.has(CallsFunction) {
		turn.Ending = AwaitsFunction
	}
	return turn
}

func (t Turn) has(kind StepKind) bool {
	return slices.ContainsFunc(t.Steps, func(s Step) bool { return s.Kind == kind })
}

func (t Turn) usesOwnTools() bool { return t.has(StartsCall) || t.has(GetsResult) }

func (t Turn) calls(kind StepKind) []Call {
	var calls []Call
	for _, s := range t.Steps {
		if s.Kind == kind {
			calls = append(calls, s.Call)
		}
	}
	return calls
}

func (t Turn) functions() []Function {
	var functions []Function
	for _, s := range t.Steps {
		if s.Kind == CallsFunction {
			functions = append(functions, s.Function)
		}
	}
	return functions
}

// found lists the search results of the turn.
func (t Turn) found() []Source {
	var sources []Source
	for _, c := range t.calls(GetsResult) {
		sources = append(sources, c.Sources...)
	}
	return sources
}

// WithoutSearch gives the story as it goes where the provider may not search or fetch.
func (s Story) WithoutSearch() Story {
	s.Turns = slices.Clone(s.Turns)
	for i, turn := range s.Turns {
		s.Turns[i].Steps, s.Turns[i].Miscount = nil, 0
		for _, step := range turn.Steps {
			if step.Sources, step.Quotes = nil, nil; step.Kind != StartsCall && step.Kind != GetsResult {
				s.Turns[i].Steps = append(s.Turns[i].Steps, step)
			}
		}
	}
	return s
}
