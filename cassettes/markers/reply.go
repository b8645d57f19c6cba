// Package markers reads what a reply shows, in the same terms for every API:
// its text, searches, sources, citations, function calls and usage. The guard
// may not import it, so what bills and what checks share no reading.
package markers

import (
	"slices"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// Reply is what one plain or folded reply shows.
type Reply struct {
	API wire.API
	// Text is all of the reply's text, joined. Offsets count bytes of it.
	Text string
	// Passages are the parts of Text that make the answer, without commentary.
	Passages []string
	// Thinking is all of the model's thinking that can be read, joined.
	Thinking string
	// Refusal is the text that Chat and Responses keep apart from the answer when the model declines.
	Refusal   string
	Items     []Item
	Citations []Citation
	// Stop is the stop reason, finish reason or status, in the API's own words.
	Stop    string
	Ending  Ending
	Usage   Usage
	Details Details
	// Searches is the number that the provider bills.
	Searches int
	// HasCounter is set where Searches is the reply's own figure, and not a count of its calls.
	HasCounter bool
}

// Item is a part of a reply that is not text.
type Item struct {
	Kind Kind
	// ID is a call's id, or that of the call which a result answers.
	ID string
	// At is how much text came before the item.
	At int
	// Name and Input are a call's tool and its arguments as JSON.
	Name    string
	Input   string
	Queries []string
	Sources []Source
	// Error is the code of a failed result, or the status of an unfinished call.
	Error string
	// Raw is the item as the API gives it.
	Raw string
}

// Kind says what an item is.
type Kind string

// The kinds of item.
const (
	Search       Kind = "search"
	SearchResult Kind = "search result"
	Fetch        Kind = "fetch"
	FetchResult  Kind = "fetch result"
	// PageRead is a page that a provider's own search opened. It has no fee.
	PageRead Kind = "page read"
	// Function is a call for the client to run.
	Function Kind = "function call"
	// FunctionResult is the client's answer to one, found only in a history.
	FunctionResult Kind = "function result"
	Other          Kind = "other"
)

// Source is a page that a search found or a fetch read.
type Source struct {
	URL   string
	Title string
}

// Citation ties a stretch of the text to a source.
type Citation struct {
	Source
	// On is the text that carries the citation, and Start is where it begins.
	On    string
	Start int
	// OnUTF16 is that text if the API's offsets are taken as UTF-16 units, which
	// its documents do not rule out.
	OnUTF16   string
	CitedText string
	Raw       string
}

// Read reads a plain reply, or a stream that wire.Fold has folded.
func Read(api wire.API, json string) Reply {
	r := reader{Reply: Reply{API: api}}
	if readReply := formats[api].readReply; readReply != nil {
		readReply(&r, json)
	}
	return r.done()
}

// ReadEvent reads what one event of a stream carries, as if it were a reply of its own.
func ReadEvent(api wire.API, data string) Reply {
	f := formats[api]
	if item := gjson.Get(data, f.itemInEvent); f.itemInEvent != "" && item.Exists() {
		data = `{"` + f.itemList + `":[` + item.Raw + `]}`
	}
	return Read(api, data)
}

// StatedInput is the count of input tokens as the reply's own API gives it.
func (r Reply) StatedInput() int64 {
	if formats[r.API].cacheApart {
		return r.Usage.Input
	}
	return r.Usage.Prompt()
}

// Of gives the items of the given kinds, in order.
func (r Reply) Of(kinds ...Kind) []Item {
	var items []Item
	for _, item := range r.Items {
		if slices.Contains(kinds, item.Kind) {
			items = append(items, item)
		}
	}
	return items
}

// Confirmed counts the searches that the reply shows as done: on Messages a
// call with its result, elsewhere a finished call.
func (r Reply) Confirmed() int {
	if formats[r.API].pairsResults {
		return r.answeredSearches()
	}
	return r.finishedSearches()
}

func (r Reply) answeredSearches() int {
	answered := map[string]bool{}
	for _, result := range r.Of(SearchResult) {
		answered[result.ID] = result.Error == ""
	}
	return len(slices.DeleteFunc(r.Of(Search), func(call Item) bool { return !answered[call.ID] }))
}

func (r Reply) finishedSearches() int {
	return len(slices.DeleteFunc(r.Of(Search), func(call Item) bool { return call.Error != "" }))
}

// Then gives the reply that r and its continuation make together.
func (r Reply) Then(next Reply) Reply {
	joined := next
	joined.Text, joined.Searches = r.Text+next.Text, r.Searches+next.Searches
	joined.Thinking = r.Thinking + next.Thinking
	joined.Passages = slices.Concat(r.Passages, next.Passages)
	joined.Items = slices.Concat(r.Items, next.Items)
	joined.Citations = slices.Concat(r.Citations, next.Citations)
	for i := len(r.Items); i < len(joined.Items); i++ {
		joined.Items[i].At += len(r.Text)
	}
	for i := len(r.Citations); i < len(joined.Citations); i++ {
		joined.Citations[i].Start += len(r.Text)
	}
	joined.Usage.Input += r.Usage.Input
	joined.Usage.CacheRead += r.Usage.CacheRead
	joined.Usage.CacheWrite += r.Usage.CacheWrite
	joined.Usage.ToolPrompt += r.Usage.ToolPrompt
	joined.Usage.Output += r.Usage.Output
	joined.Usage.Thoughts += r.Usage.Thoughts
	joined.Details.Reasoning += r.Details.Reasoning
	return joined
}
