package evidence

import "fmt"

// Code is a stable word for what went wrong. Programs may rely on it, where a finding's message may change.
type Code string

// kinds gives the status and the part of an exchange that go with each code.
var kinds = map[Code]Finding{}

func code(word Code, status Status, check Check) Code {
	kinds[word] = Finding{Code: word, Status: status, Check: check}
	return word
}

// How the request ended.
var (
	GatewayExited     = code("gateway-exited", Failed, CheckStatus)
	ReplyEndless      = code("reply-endless", Failed, CheckStatus)
	ReplyBroken       = code("reply-broken", Failed, CheckStatus)
	NotServed         = code("not-served", Failed, CheckStatus)
	NotRefused        = code("not-refused", Failed, CheckStatus)
	RefusalStatus     = code("refusal-status", Failed, CheckStatus)
	RefusalUnclear    = code("refusal-unclear", Failed, CheckStatus)
	OutcomeDiffers    = code("outcome-differs", Failed, CheckStatus)
	ErrorHidden       = code("error-hidden", Failed, CheckStatus)
	ErrorClassChanged = code("error-class-changed", Failed, CheckStatus)
	ErrorMalformed    = code("error-malformed", Failed, CheckStatus)
	KeyLeaked         = code("key-leaked", Failed, CheckStatus)
)

// The reply's form.
var (
	ReplyUnreadable  = code("reply-unreadable", Failed, CheckStream)
	ReplyUnfinished  = code("reply-unfinished", Failed, CheckStream)
	ErrorInReply     = code("error-in-reply", Failed, CheckStream)
	CutHidden        = code("cut-hidden", Failed, CheckStream)
	GrammarBroken    = code("grammar-broken", Failed, CheckStream)
	WrongContentType = code("wrong-content-type", Failed, CheckStream)
	StreamBuffered   = code("stream-buffered", Failed, CheckStream)
	PingsDropped     = code("pings-dropped", Failed, CheckStream)
)

// The reply's content.
var (
	TextChanged      = code("text-changed", Failed, CheckMarkers)
	SearchesChanged  = code("searches-changed", Failed, CheckMarkers)
	SourcesChanged   = code("sources-changed", Failed, CheckMarkers)
	CitationsChanged = code("citations-changed", Failed, CheckMarkers)
	CallsChanged     = code("calls-changed", Failed, CheckMarkers)
	BlocksChanged    = code("blocks-changed", Failed, CheckMarkers)
	EndingChanged    = code("ending-changed", Failed, CheckMarkers)
	UsageChanged     = code("usage-changed", Failed, CheckMarkers)
	MarkersDiffer    = code("markers-differ", Failed, CheckMarkers)
)

// What the provider was sent.
var (
	ProviderNotCalled = code("provider-not-called", Failed, CheckUpstream)
	RefusalExecuted   = code("refusal-executed", Failed, CheckUpstream)
	ModelCalled       = code("model-called", Failed, CheckUpstream)
	PromptChanged     = code("prompt-changed", Failed, CheckUpstream)
	HistoryChanged    = code("history-changed", Failed, CheckUpstream)
	ToolDropped       = code("tool-dropped", Failed, CheckUpstream)
	ToolAdded         = code("tool-added", Failed, CheckUpstream)
	ToolChanged       = code("tool-changed", Failed, CheckUpstream)
	ToolChoiceChanged = code("tool-choice-changed", Failed, CheckUpstream)
	FunctionsChanged  = code("functions-changed", Failed, CheckUpstream)
	DomainsDropped    = code("domains-dropped", Failed, CheckUpstream)
	ForbiddenSent     = code("forbidden-sent", Failed, CheckUpstream)
)

// Money.
var (
	FeeMissing      = code("fee-missing", Failed, CheckCharge)
	FeeWrong        = code("fee-wrong", Failed, CheckCharge)
	ChargeUndue     = code("charge-undue", Failed, CheckCharge)
	ChargeDiffers   = code("charge-differs", Failed, CheckCharge)
	TokensMisbilled = code("tokens-misbilled", Failed, CheckCharge)
	CacheMisbilled  = code("cache-misbilled", Failed, CheckCharge)
	SumInexact      = code("sum-inexact", Failed, CheckCharge)
	HoldTooSmall    = code("hold-too-small", Failed, CheckHold)
	HoldTooLarge    = code("hold-too-large", Failed, CheckHold)
	HoldStuck       = code("hold-stuck", Failed, CheckHold)
	Overdrawn       = code("overdrawn", Failed, CheckHold)
)

// Why a case could not be judged. None of these accuses the gateway.
var (
	NoSuchRoute = code("not-offered", NotOffered, CheckSetup)
	Skipped     = code("skipped", Unverified, CheckSetup)
	// ReferenceFailed is a case whose twin, control or earlier turn is the one that went wrong.
	ReferenceFailed = code("reference-failed", Unverified, CheckSetup)
	// CannotCheck is an expectation that this kind of exchange gives no way to check.
	CannotCheck    = code("cannot-check", Unverified, CheckSetup)
	NothingToSee   = code("nothing-to-see", Unverified, CheckSetup)
	NoRecording    = code("no-recording", Unverified, CheckUpstream)
	MeterCannotSee = code("meter-cannot-see", Unverified, CheckCharge)
	MeterFailed    = code("meter-failed", Error, CheckCharge)
	BadScenario    = code("bad-scenario", Error, CheckSetup)
	// GatewayUnavailable is a gateway that is out of reach, throttles, or has stopped answering.
	GatewayUnavailable = code("gateway-unavailable", Error, CheckSetup)
	Interrupted        = code("interrupted", Error, CheckSetup)
)

// Finding gives a finding with the code, and with the status and the check that go with it.
func (c Code) Finding(format string, args ...any) Finding {
	finding := kinds[c]
	finding.Message = fmt.Sprintf(format, args...)
	return finding
}

// IsAboutMoney reports whether a finding with the code needs a meter.
func (c Code) IsAboutMoney() bool {
	return kinds[c].Check == CheckCharge || kinds[c].Check == CheckHold
}
