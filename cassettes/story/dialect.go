package story

// Dialect is a provider's habits on one API. The zero value has none.
type Dialect struct {
	// SearchCounter counts searches in the usage, on Messages and Responses.
	SearchCounter bool `yaml:"search_counter"`
	// Sources says where search results go, on Chat and Responses.
	Sources SourcePlace `yaml:"sources"`

	// These are habits on Messages.

	// CallsOnly sends no results and no citations. Each call is named web_search, and its input has its action.
	CallsOnly bool `yaml:"calls_only"`
	// RedactedThinking puts such a block before a reply that makes calls.
	RedactedThinking bool `yaml:"redacted_thinking"`
	// OpensWithZeroUsage gives the usage only at the end of the stream.
	OpensWithZeroUsage bool `yaml:"opens_with_zero_usage"`
	// PadsEvents puts runs of spaces before each event's closing brace.
	PadsEvents bool `yaml:"pads_events"`
	// Pings sends a ping inside the first block.
	Pings bool `yaml:"pings"`

	// These are habits on Chat.

	// OwnFinishReasons has Z.ai's words for a filter, a full context window and a failure.
	OwnFinishReasons bool `yaml:"own_finish_reasons"`
	// MayPutUsageInChoice is set where some of the provider's streams have their usage inside the last choice.
	MayPutUsageInChoice bool `yaml:"may_put_usage_in_choice"`
	// ReasoningApart leaves reasoning out of the output tokens, though not out of the total.
	ReasoningApart bool `yaml:"reasoning_apart"`
	// UsageWithFinish sends the usage unasked, with the finish reason, and not in a chunk of its own.
	UsageWithFinish bool `yaml:"usage_with_finish"`

	// These are habits on Responses.

	// Commentary marks the messages before the last item as such.
	Commentary        bool   `yaml:"commentary"`
	SearchIDPrefix    string `yaml:"search_id_prefix"`
	FloatCreatedAt    bool   `yaml:"float_created_at"`
	RepeatsInProgress bool   `yaml:"repeats_in_progress"`
	// SkipsCitedTextDone leaves out response.output_text.done after an annotation.
	SkipsCitedTextDone bool `yaml:"skips_cited_text_done"`
	// SendsDone ends the stream with [DONE].
	SendsDone bool `yaml:"sends_done"`
}

// SourcePlace is where a reply lists what its searches found. With none, Chat lists
// nothing, and Responses has the URLs in each call's action.
type SourcePlace string

// The places for sources.
const (
	// InRows is a top-level web_search array on Chat.
	InRows SourcePlace = "rows"
	// InURLs is a top-level citations array on Chat.
	InURLs SourcePlace = "urls"
	// InAnnotations is the annotations of a message on Chat.
	InAnnotations SourcePlace = "annotations"
	// InResults is the results of each call on Responses.
	InResults SourcePlace = "results"
)

// Choices lists the places, for the reader of a YAML file.
func (SourcePlace) Choices() []string {
	return []string{string(InRows), string(InURLs), string(InAnnotations), string(InResults)}
}
