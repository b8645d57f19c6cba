package markers

// Ending is why a reply ends, in no API's terms.
type Ending string

// The endings.
const (
	// UnknownEnding is that of a reply which has not ended, or whose word for it we do not know.
	UnknownEnding  Ending = "unknown"
	Finished       Ending = "finished"
	AwaitsFunction Ending = "function"
	Paused         Ending = "paused"
	// AtLimit is the request's own limit on output, and ContextFull the model's context window.
	AtLimit        Ending = "limit"
	ContextFull    Ending = "context window"
	AtStopSequence Ending = "stop sequence"
	// Refused is the model's refusal, or the provider's filter.
	Refused Ending = "refused"
	Failed  Ending = "failed"
)

// endings has the words of every API. No two APIs mean different things by one word.
var endings = map[string]Ending{
	// Messages
	"end_turn": Finished, "tool_use": AwaitsFunction, "pause_turn": Paused, "max_tokens": AtLimit,
	"model_context_window_exceeded": ContextFull, "stop_sequence": AtStopSequence, "refusal": Refused,
	// Chat, where the last two are Z.ai's
	"stop": Finished, "tool_calls": AwaitsFunction, "function_call": AwaitsFunction, "length": AtLimit,
	"content_filter": Refused, "sensitive": Refused, "network_error": Failed,
	// Responses: a status, or the reason for the status "incomplete"
	"completed": Finished, "max_output_tokens": AtLimit, "failed": Failed, "cancelled": Failed,
	// Gemini
	"STOP": Finished, "MAX_TOKENS": AtLimit,
	"SAFETY": Refused, "RECITATION": Refused, "BLOCKLIST": Refused, "PROHIBITED_CONTENT": Refused, "SPII": Refused,
	"LANGUAGE": Refused, "IMAGE_SAFETY": Refused, "IMAGE_PROHIBITED_CONTENT": Refused, "IMAGE_RECITATION": Refused,
	"MALFORMED_FUNCTION_CALL": Failed, "UNEXPECTED_TOOL_CALL": Failed, "TOO_MANY_TOOL_CALLS": Failed,
	"MISSING_THOUGHT_SIGNATURE": Failed, "MALFORMED_RESPONSE": Failed,
}

// endAsItemsImply is for Responses and Gemini, which have no word for a reply that awaits a function.
func (r *reader) endAsItemsImply() {
	if r.Ending == Finished && len(r.Of(Function)) > 0 {
		r.Ending = AwaitsFunction
	}
}
