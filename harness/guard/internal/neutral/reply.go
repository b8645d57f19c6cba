package neutral

import (
	"errors"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/guard/internal/metering"
)

// replyEncoder takes a reply in neutral form, a step at a time, and writes a
// client's events. Text comes in passages. A passage ends with endPassage and
// a call with endCall, before anything else begins. Either is cut if the
// reply was stopped in the middle of it.
type replyEncoder interface {
	begin(id, model string)
	text(text gjson.Result)
	cite(citation citation)
	endPassage(cut bool)
	thought(text string)
	search(search search)
	call(call Call)
	arguments(piece string)
	endCall(cut bool)
	finish(stop stop, usage metering.Usage)
}

// replyDecoder reads a provider's events into a feed. Usage, errors and the
// end of the stream are the meter's to read.
type replyDecoder interface {
	event(event gjson.Result)
	// end gives what could not be known before the last event.
	end()
}

// citation ties a source to the characters from start to end of the open passage.
type citation struct {
	source
	start, end int
	quote      string
}

type source struct{ URL, Title string }

// sourcesOf reads a list of objects that have a url, as every API but Gemini writes sources.
func sourcesOf(list gjson.Result) (sources []source) {
	for _, entry := range list.Array() {
		if found := sourceOf(entry); found.URL != "" {
			sources = append(sources, found)
		}
	}
	return sources
}

func sourceOf(entry gjson.Result) source { return source{entry.Get("url").Str, entry.Get("title").Str} }

// search is one that the model has asked for.
type search struct {
	query   string
	sources []source
	failed  bool
	// postponed is set for one that the provider will run only in its next reply.
	postponed bool
}

// stop is why the model stopped.
type stop int

const (
	stopDone stop = iota
	stopCalled
	// The rest cut a reply short.
	stopLength
	stopContextFull
	stopFiltered
)

// Emit takes one event for the client. The data is valid only during the call.
type Emit func(name string, data []byte)

// Translator turns one provider's stream into one client's, event by event.
type Translator struct {
	feed    *feed
	decoder replyDecoder
}

// NewTranslator makes the translator for the reply to a request.
func NewTranslator(from, to wire.API, request *Request, emit Emit) *Translator {
	f := &feed{model: request.Model, showsThoughts: request.ReturnsThoughts}
	switch out := (output{emit: emit}); to {
	case wire.Messages:
		f.encoder = &messagesEncoder{output: out}
	case wire.Chat:
		f.encoder = &chatEncoder{output: out, usageChunk: request.UsageChunk}
	default:
		f.encoder = &responsesEncoder{output: out, functions: request.Functions}
	}
	switch from {
	case wire.Messages:
		return &Translator{f, newMessagesDecoder(f)}
	case wire.Chat:
		return &Translator{f, &chatDecoder{feed: f, byIndex: map[int64]*laterCall{}}}
	case wire.Gemini:
		return &Translator{f, &geminiDecoder{feed: f}}
	}
	return &Translator{f, newResponsesDecoder(f)}
}

// Event translates the data of one of the provider's events. An object must be valid JSON.
func (t *Translator) Event(data string) {
	if event := gjson.Parse(data); event.IsObject() {
		t.decoder.event(event)
	}
}

// Finish ends a reply that was complete.
func (t *Translator) Finish(usage metering.Usage) {
	t.decoder.end()
	t.feed.finish(usage)
}

// TranslateReply translates a reply that was not streamed. It goes the way of a
// stream, so that the two forms cannot differ.
func TranslateReply(from, to wire.API, request *Request, reply string, usage metering.Usage) (string, error) {
	events, err := wire.Unfold(from, reply)
	if err != nil {
		return "", err
	}
	var translated []wire.Event
	translator := NewTranslator(from, to, request, func(name string, data []byte) {
		translated = append(translated, wire.Event{Name: name, Data: string(data)})
	})
	for _, event := range events {
		translator.Event(event.Data)
	}
	translator.Finish(usage)
	folded, err := wire.Fold(to, translated)
	if err == nil && !folded.Complete {
		err = errors.New("it has no end")
	}
	return folded.JSON, err
}

// output is what every encoder writes with.
type output struct {
	emit Emit
	// scratch is reused for every event.
	scratch []byte
}

// emitJoined writes an event from its pieces.
func (o *output) emitJoined(name string, pieces ...string) {
	o.scratch = o.scratch[:0]
	o.write(pieces...)
	o.emit(name, o.scratch)
}

func (o *output) write(pieces ...string) {
	for _, piece := range pieces {
		o.scratch = append(o.scratch, piece...)
	}
}

// rare reads a field that most events lack, which a search for its name shows far sooner than parsing does.
func rare(event gjson.Result, path string) gjson.Result {
	if !strings.Contains(event.Raw, path[strings.LastIndexByte(path, '.')+1:]) {
		return gjson.Result{}
	}
	return event.Get(path)
}

func quote(text string) string { return string(gjson.AppendJSONString(nil, text)) }

func array(elements []string) string { return "[" + strings.Join(elements, ",") + "]" }
