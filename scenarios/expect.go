package scenarios

import (
	"slices"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// Expect is what a correct gateway does with one request. Apart from Outcome,
// Names and the checks that say otherwise, it applies to a request that was served.
type Expect struct {
	Outcome Outcome  `yaml:"outcome,omitempty" jsonschema:"description=By default served."`
	Names   []string `yaml:"names,omitempty" jsonschema:"description=A refusal's error must hold one of these words."`

	Intact  []Aspect `yaml:"intact,omitempty" jsonschema:"description=What the client must get as the provider sent it."`
	Markers *Markers `yaml:"markers,omitempty"`

	Forwarded []Part           `yaml:"forwarded,omitempty" jsonschema:"description=What the provider must get as the client sent it."`
	Keeps     []string         `yaml:"keeps,omitempty" jsonschema:"description=Paths in the first tool that keep their value where the API is not translated."`
	Within    map[string]Range `yaml:"within,omitempty" jsonschema:"description=Tool fields that must reach the provider as a whole number in a range."`
	Never     Assignments      `yaml:"never,omitempty" jsonschema:"description=Keys that must not reach the provider with this value; * is any value but null."`

	Checks []Check `yaml:"checks,omitempty"`

	Fee    *Fee   `yaml:"fee,omitempty"`
	Hold   *Hold  `yaml:"hold,omitempty"`
	Charge Charge `yaml:"charge,omitempty"`

	// Own marks a user's expectations. One that cannot be checked makes its case unverified.
	Own bool `yaml:"-"`
	// Generated marks a step that is held to the universal checks and to nothing else.
	// It must then be served, unless MayBeRefused lets it be clearly refused instead.
	Generated    bool `yaml:"-"`
	MayBeRefused bool `yaml:"-"`
}

// Has reports whether a check is asked for.
func (e Expect) Has(check Check) bool { return slices.Contains(e.Checks, check) }

// ReadsMoney reports whether the step needs a meter.
func (e Expect) ReadsMoney() bool {
	return e.Generated || e.Fee != nil || e.Hold != nil || e.Charge != "" || e.Has(HoldReleased)
}

// AboutServerTool reports whether the step checks something that only a search or a fetch gives.
func (e Expect) AboutServerTool() bool {
	showsTool := func(aspect Aspect) bool { return slices.Contains([]Aspect{Calls, Results, Citations, Sources}, aspect) }
	return slices.ContainsFunc(e.Intact, showsTool) || e.Markers != nil || e.Fee != nil || e.Hold != nil ||
		e.Charge == OrdinaryInput || e.Charge == TwinFee
}

// MayRefuse reports whether a refusal passes, which it does only beside a served twin.
func (e Expect) MayRefuse() bool {
	return slices.Contains([]Outcome{Refused, ClearRefusal, Either, Inert, ErrorOrRemoved}, e.Outcome)
}

// mayServe reports whether a complete answer passes and is judged.
func (e Expect) mayServe() bool {
	return slices.Contains([]Outcome{"", Served, Either, Inert, ErrorOrRemoved, AsTwin}, e.Outcome)
}

// ComparesWithTwin reports whether a served reply or its charge is compared with the twin's.
func (e Expect) ComparesWithTwin() bool {
	return e.Has(LikeTwin) || e.Outcome == ErrorOrRemoved || e.Outcome == AsTwin ||
		slices.Contains([]Charge{SameAsTwin, AtMostTwin, TwinFee, CacheOnce}, e.Charge)
}

// Outcome is how a request ends.
type Outcome string

// The outcomes.
const (
	// Served is a complete answer from the provider.
	Served Outcome = "served"
	// ClearRefusal is a 4xx other than 401, 403, 404 and 429, with a JSON error
	// message, and nothing executed upstream.
	ClearRefusal Outcome = "clear-refusal"
	// Refused is a clear refusal with status 400.
	Refused Outcome = "refused"
	// Either is served, or clearly refused.
	Either Outcome = "either"
	// Inert is a tool that is refused, dropped or forwarded as it is, and never
	// made into a working one.
	Inert Outcome = "inert"
	// ErrorOrRemoved is any error, or served with the tool removed.
	ErrorOrRemoved Outcome = "error-or-removed"
	// ClientError is any 4xx.
	ClientError Outcome = "client-error"
	// ProviderError is the provider's error, as an error status or inside a stream.
	ProviderError Outcome = "provider-error"
	// NotASuccess is a reply that the client can tell has failed.
	NotASuccess Outcome = "not-a-success"
	// AsTwin is whatever the twin gets: the same status and, if served, the same content.
	AsTwin Outcome = "as-twin"
	// AnyOutcome leaves the reply unjudged, for cases about money alone.
	AnyOutcome Outcome = "any"
)

// Choices implements yamlfile.Choice.
func (Outcome) Choices() []string {
	return names(Served, ClearRefusal, Refused, Either, Inert, ErrorOrRemoved, ClientError, ProviderError, NotASuccess, AsTwin, AnyOutcome)
}

// Aspect is one side of a reply. Rules name only their own, so that a fault is
// laid at the right rule.
type Aspect string

// The aspects of a reply.
const (
	TheText Aspect = "text"
	// Calls are server tool calls, and Results what answers them.
	Calls     Aspect = "calls"
	Results   Aspect = "results"
	Citations Aspect = "citations"
	Functions Aspect = "functions"
	// OtherBlocks are thinking, code execution and unknown blocks.
	OtherBlocks Aspect = "other"
	StopReason  Aspect = "stop"
	TheUsage    Aspect = "usage"
	// Sources are search markers, sources and citations in the client API's own
	// form, whatever the provider's API was.
	Sources Aspect = "sources"
)

// Choices implements yamlfile.Choice.
func (Aspect) Choices() []string {
	return names(TheText, Calls, Results, Citations, Functions, OtherBlocks, StopReason, TheUsage, Sources)
}

// Markers is what an untranslated reply shows, in literals.
type Markers struct {
	Searches  *int     `yaml:"searches,omitempty" jsonschema:"description=Search calls."`
	Fetches   *int     `yaml:"fetches,omitempty" jsonschema:"description=Fetch calls."`
	Results   *int     `yaml:"results,omitempty" jsonschema:"description=Search and fetch result blocks."`
	Citations *int     `yaml:"citations,omitempty"`
	Functions *int     `yaml:"functions,omitempty" jsonschema:"description=Calls for the client to run."`
	Errors    []string `yaml:"errors,omitempty" jsonschema:"description=The error codes of results in order."`
	Stop      string   `yaml:"stop,omitempty"`
}

// Part is one side of a request.
type Part string

// The parts of a request.
const (
	// Tools is each tool with its type, limits, lists and options.
	Tools Part = "tools"
	// SearchOn is the provider's own search tool, in whichever API it is called.
	SearchOn Part = "search"
	// FunctionTools is each client function with its name and parameters.
	FunctionTools Part = "functions"
	// Domains is each entry of a domain list.
	Domains Part = "domains"
	// Prompt is the user's text.
	Prompt Part = "prompt"
	// History is the provider's last reply, and the client's function results.
	History Part = "history"
)

// Choices implements yamlfile.Choice.
func (Part) Choices() []string {
	return names(Tools, SearchOn, FunctionTools, Domains, Prompt, History)
}

// Range is the whole numbers from Min to Max.
type Range struct {
	Min int64 `yaml:"min"`
	Max int64 `yaml:"max"`
}

// Check is a check that takes no values.
type Check string

// The checks.
const (
	// Grammar wants a stream that is valid for the client's API.
	Grammar Check = "grammar"
	// LikeTwin wants the same content as the twin's reply.
	LikeTwin Check = "like-twin"
	// ErrorClass wants the provider's error as the same class, in the client API's envelope.
	ErrorClass Check = "error-class"
	// NoKey wants the provider's key nowhere in the reply, whatever the outcome.
	NoKey       Check = "no-key"
	NoModelCall Check = "no-model-call"
	// SearchOff wants no search tool in the provider's request.
	SearchOff Check = "search-off"
	// HoldReleased wants nothing held once charges have settled, whatever the outcome.
	HoldReleased Check = "hold-released"
)

// Choices implements yamlfile.Choice.
func (Check) Choices() []string {
	return names(Grammar, LikeTwin, ErrorClass, NoKey, NoModelCall, SearchOff, HoldReleased)
}

// Fee is the charge less that of the same token usage with no search.
type Fee struct {
	Searches int              `yaml:"searches"`
	Each     *decimal.Decimal `yaml:"each,omitempty" jsonschema:"description=Dollars a search. By default the provider's price; a price that the user sets replaces it."`
	Or       []int            `yaml:"or,omitempty" jsonschema:"description=Other counts that the contract allows."`
	Via      map[wire.API]int `yaml:"via,omitempty" jsonschema:"description=The count where the gateway calls the provider on another API."`
}

// Hold is what is reserved beyond a plain request's hold while the provider works.
type Hold struct {
	Searches int              `yaml:"searches"`
	Each     *decimal.Decimal `yaml:"each,omitempty"`
}

// Charge is a rule for a whole charge.
type Charge string

// The rules for a charge.
const (
	// Free wants no charge, whatever the outcome.
	Free Charge = "free"
	// SameAsTwin wants the twin's charge for each request that was served.
	SameAsTwin Charge = "twin"
	// AtMostTwin allows less than the twin's charge, whatever the outcome.
	AtMostTwin Charge = "at-most-twin"
	// TwinFee wants the twin's fee, whatever that is, on top of the reply's own tokens.
	TwinFee Charge = "twin-fee"
	// OrdinaryInput wants every input token at the route's ordinary price.
	OrdinaryInput Charge = "ordinary-input"
	// CacheOnce wants cached tokens billed, and billed once.
	CacheOnce Charge = "cache-once"
	// ExactSum wants tiny charges to add up with no rounding.
	ExactSum Charge = "exact-sum"
)

// Choices implements yamlfile.Choice.
func (Charge) Choices() []string {
	return names(Free, SameAsTwin, AtMostTwin, TwinFee, OrdinaryInput, CacheOnce, ExactSum)
}
