package judge

import "github.com/guardcheck/guardcheck/cassettes/wire"

// convention is what an API is able to express, and so what a translation to it must keep.
type convention struct {
	// marksSearches is set where the API has a marker for a search, whoever the provider is.
	marksSearches bool
	// marksPageReads is set where it has one for a page that was read, whichever tool read it.
	marksPageReads bool
	// listsSources is set where it lists all that a search found, and not only what is cited.
	listsSources bool
	// returnsBlocks is set where a history carries a reply's blocks back as they came.
	returnsBlocks bool
	// citesWholeBlocks is set where a citation covers a block of text, which a live stream cannot split once it has gone out.
	citesWholeBlocks bool
	// repeatsReply is set where a stream's last event holds the whole reply again.
	repeatsReply bool
	// failsInsideReply is set where a stream may end as a reply whose status is failed, with no error envelope.
	failsInsideReply bool
	// pairsCallsByName is set where a function call needs no id.
	pairsCallsByName bool
	// These are set where usage has a field for cache writes, for reasoning and for searches that clients count on.
	countsCacheWrites, countsReasoning, countsSearches bool
	// countsThoughtsApart is set where the count of output leaves reasoning out.
	countsThoughtsApart bool
	// streamUsageOption is the field of a request without which a stream has no usage, if there is one.
	streamUsageOption string
}

var conventions = map[wire.API]convention{
	wire.Messages:  {marksSearches: true, listsSources: true, returnsBlocks: true, citesWholeBlocks: true, countsCacheWrites: true, countsSearches: true},
	wire.Responses: {marksSearches: true, marksPageReads: true, repeatsReply: true, failsInsideReply: true, countsReasoning: true},
	wire.Chat:      {countsReasoning: true, streamUsageOption: "stream_options.include_usage"},
	wire.Gemini:    {marksSearches: true, pairsCallsByName: true, countsReasoning: true, countsThoughtsApart: true},
}
