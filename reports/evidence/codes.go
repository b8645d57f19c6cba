package evidence

import "fmt"

// Code is a stable word for what went wrong. Programs may rely on it, where a finding's message may change.
type Code string

// kind is what goes with a code. Only a failure has a harm and a summary.
type kind struct {
	status  Status
	check   Check
	harm    Harm
	summary string
}

var kinds = map[Code]kind{}

// code declares a way in which a gateway fails.
func code(word Code, check Check, harm Harm, summary string) Code {
	kinds[word] = kind{Failed, check, harm, summary}
	return word
}

// obstacle declares a reason why a case could not be judged.
func obstacle(word Code, status Status, check Check) Code {
	kinds[word] = kind{status: status, check: check}
	return word
}

// How the request ended.
var (
	GatewayExited     = code("gateway-exited", CheckStatus, HarmContent, "The gateway's process exits.")
	ReplyEndless      = code("reply-endless", CheckStatus, HarmContent, "The reply never ends.")
	ReplyBroken       = code("reply-broken", CheckStatus, HarmContent, "The connection breaks before the reply is whole.")
	NotServed         = code("not-served", CheckStatus, HarmContent, "A valid request is not served.")
	NotRefused        = code("not-refused", CheckStatus, HarmContent, "A forbidden request is let through.")
	RefusalStatus     = code("refusal-status", CheckStatus, HarmCourtesy, "A refusal has the wrong status.")
	RefusalUnclear    = code("refusal-unclear", CheckStatus, HarmCourtesy, "A refusal does not say what is wrong.")
	OutcomeDiffers    = code("outcome-differs", CheckStatus, HarmContent, "Requests that should fare alike do not.")
	ErrorHidden       = code("error-hidden", CheckStatus, HarmContent, "The provider's error reaches the client as a success.")
	ErrorClassChanged = code("error-class-changed", CheckStatus, HarmCourtesy, "The provider's error reaches the client as another class of error.")
	ErrorMalformed    = code("error-malformed", CheckStatus, HarmCourtesy, "An error is not in the envelope of the client's API.")
	KeyLeaked         = code("key-leaked", CheckStatus, HarmSecret, "A key is shown to someone who should not have it.")
)

// The reply's form.
var (
	ReplyUnreadable = code("reply-unreadable", CheckStream, HarmContent, "The reply cannot be read as the client's API.")
	ReplyUnfinished = code("reply-unfinished", CheckStream, HarmContent, "The reply stops before its ending.")
	ErrorInReply    = code("error-in-reply", CheckStream, HarmContent, "The reply holds an error that the provider did not send.")
	CutHidden       = code("cut-hidden", CheckStream, HarmContent, "A reply that was cut short looks whole.")
	GrammarBroken   = code("grammar-broken", CheckStream, HarmContent, "The reply breaks the grammar of the client's API.")
	FramingOdd      = code("framing-odd", CheckStream, HarmCourtesy, "The reply is not framed as its API says, though the official SDKs read it.")
	StreamBuffered  = code("stream-buffered", CheckStream, HarmCourtesy, "A stream is held back, and not passed on as it comes.")
	PingsDropped    = code("pings-dropped", CheckStream, HarmCourtesy, "The provider's keep-alives do not reach the client.")
)

// The reply's content.
var (
	TextChanged      = code("text-changed", CheckMarkers, HarmContent, "The answer's text is lost or changed.")
	SearchesChanged  = code("searches-changed", CheckMarkers, HarmContent, "The reply's searches are lost or changed.")
	SourcesChanged   = code("sources-changed", CheckMarkers, HarmContent, "The reply's sources are lost or changed.")
	CitationsChanged = code("citations-changed", CheckMarkers, HarmContent, "The reply's citations are lost or changed.")
	CallsChanged     = code("calls-changed", CheckMarkers, HarmContent, "The reply's function calls are lost or changed.")
	BlocksChanged    = code("blocks-changed", CheckMarkers, HarmContent, "The reply's blocks are lost or changed.")
	EndingChanged    = code("ending-changed", CheckMarkers, HarmContent, "The reply gives another reason for its end than the provider did.")
	UsageChanged     = code("usage-changed", CheckMarkers, HarmContent, "The reply's usage is not the provider's.")
	FieldsChanged    = code("fields-changed", CheckMarkers, HarmContent, "Fields of an untranslated reply are lost or changed.")
)

// What the provider was sent.
var (
	ProviderNotCalled = code("provider-not-called", CheckUpstream, HarmContent, "The request does not reach the provider.")
	RefusalExecuted   = code("refusal-executed", CheckUpstream, HarmContent, "A request that must be refused reaches the provider.")
	ModelCalled       = code("model-called", CheckUpstream, HarmContent, "A model is called where none was asked for.")
	PromptChanged     = code("prompt-changed", CheckUpstream, HarmContent, "The prompt does not reach the provider as it was sent.")
	HistoryChanged    = code("history-changed", CheckUpstream, HarmContent, "The history does not reach the provider as it was sent.")
	ToolDropped       = code("tool-dropped", CheckUpstream, HarmContent, "A tool does not reach the provider.")
	ToolAdded         = code("tool-added", CheckUpstream, HarmContent, "The provider is given a tool that the client did not ask for.")
	ToolChanged       = code("tool-changed", CheckUpstream, HarmContent, "A tool reaches the provider with other settings.")
	ToolChoiceChanged = code("tool-choice-changed", CheckUpstream, HarmContent, "The tool choice is lost or changed.")
	FunctionsChanged  = code("functions-changed", CheckUpstream, HarmContent, "The client's functions do not reach the provider as they were sent.")
	DomainsDropped    = code("domains-dropped", CheckUpstream, HarmContent, "A restriction on domains does not reach the provider.")
	SystemChanged     = code("system-changed", CheckUpstream, HarmContent, "The system prompt does not reach the provider as it was sent.")
	LimitChanged      = code("limit-changed", CheckUpstream, HarmContent, "The limit on output tokens is lost or changed.")
	StopsChanged      = code("stops-changed", CheckUpstream, HarmContent, "The stop sequences are lost or changed.")
	FormatChanged     = code("format-changed", CheckUpstream, HarmContent, "The format that the answer must have is lost or changed.")
	SettingChanged    = code("setting-changed", CheckUpstream, HarmContent, "A setting of an untranslated request is lost or changed.")
	RequestRejected   = code("request-rejected", CheckUpstream, HarmContent, "The provider rejects what the gateway makes of a valid request.")
	ForbiddenSent     = code("forbidden-sent", CheckUpstream, HarmContent, "The provider is sent something that is forbidden.")
)

// Money.
var (
	FeeMissing      = code("fee-missing", CheckCharge, HarmMoney, "Searches are not charged for.")
	FeeWrong        = code("fee-wrong", CheckCharge, HarmMoney, "The fee for searches is wrong.")
	ChargeUndue     = code("charge-undue", CheckCharge, HarmMoney, "A request that should be free is charged.")
	ChargeDiffers   = code("charge-differs", CheckCharge, HarmMoney, "The charge is not what the same usage costs otherwise.")
	TokensMisbilled = code("tokens-misbilled", CheckCharge, HarmMoney, "Tokens are billed wrongly.")
	CacheMisbilled  = code("cache-misbilled", CheckCharge, HarmMoney, "Cached tokens are billed wrongly.")
	SumInexact      = code("sum-inexact", CheckCharge, HarmMoney, "Charges do not add up exactly.")
	HoldTooSmall    = code("hold-too-small", CheckHold, HarmMoney, "Too little is held while a request runs.")
	HoldTooLarge    = code("hold-too-large", CheckHold, HarmMoney, "Too much is held while a request runs.")
	HoldStuck       = code("hold-stuck", CheckHold, HarmMoney, "A hold outlives its request.")
	Overdrawn       = code("overdrawn", CheckHold, HarmMoney, "Requests side by side can spend more than the balance.")
)

// RuleBroken stands for a failure with no code, as in a report of the first release.
var RuleBroken = code("rule-broken", CheckStatus, HarmContent, "A rule is broken.")

// Why a case could not be judged. None of these accuses the gateway.
var (
	NoSuchRoute = obstacle("not-offered", NotOffered, CheckSetup)
	Skipped     = obstacle("skipped", Unverified, CheckSetup)
	// ReferenceFailed is a case whose twin, control or earlier turn is the one that went wrong.
	ReferenceFailed = obstacle("reference-failed", Unverified, CheckSetup)
	// CannotCheck is an expectation that this kind of exchange gives no way to check.
	CannotCheck    = obstacle("cannot-check", Unverified, CheckSetup)
	NothingToSee   = obstacle("nothing-to-see", Unverified, CheckSetup)
	NoRecording    = obstacle("no-recording", Unverified, CheckUpstream)
	MeterCannotSee = obstacle("meter-cannot-see", Unverified, CheckCharge)
	MeterFailed    = obstacle("meter-failed", Error, CheckCharge)
	BadScenario    = obstacle("bad-scenario", Error, CheckSetup)
	// GatewayUnavailable is a gateway that is out of reach, throttles, or has stopped answering.
	GatewayUnavailable = obstacle("gateway-unavailable", Error, CheckSetup)
	Interrupted        = obstacle("interrupted", Error, CheckSetup)
)

// Finding gives a finding with the code, and with the status and the check that go with it.
func (c Code) Finding(format string, args ...any) Finding {
	return Finding{Code: c, Status: kinds[c].status, Check: kinds[c].check, Message: fmt.Sprintf(format, args...)}
}

// Harm is empty for a code that is no failure, or that this version does not know.
func (c Code) Harm() Harm { return kinds[c].harm }

// Summary says in one sentence what a gateway that fails with the code does.
func (c Code) Summary() string { return kinds[c].summary }

// IsAboutMoney reports whether a finding with the code needs a meter.
func (c Code) IsAboutMoney() bool {
	return kinds[c].check == CheckCharge || kinds[c].check == CheckHold
}
