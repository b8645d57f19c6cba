package neutral

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/harness/guard/internal/metering"
)

// feed stands between a decoder and an encoder. Whatever order a provider sends
// things in, the encoder gets one beginning, and an end to each passage and call.
type feed struct {
	encoder replyEncoder
	model   string
	// id is empty until the reply has begun.
	id      string
	stop    stop
	passage passage
	calls   int
	// inCall is set while a call is open, and hasArguments once it has some.
	inCall, hasArguments bool
	// showsThoughts is set where the provider demands its thoughts back, which the client must then be given.
	showsThoughts bool
	thought       strings.Builder
}

// begin takes the provider's id and model; only the first call counts.
func (f *feed) begin(id, model string) {
	if f.id != "" {
		return
	}
	// The client's ids are made from this, so it has only characters that every API allows.
	digest := sha256.Sum256([]byte(cmp.Or(id, rand.Text())))
	f.id = hex.EncodeToString(digest[:12])
	f.encoder.begin(f.id, cmp.Or(model, f.model))
}

// endBlock ends the open passage or call, and sends the thought that came since it began.
func (f *feed) endBlock() { f.endBlockAs(false) }

func (f *feed) endBlockAs(cut bool) {
	f.begin("", "")
	if f.passage.size > 0 {
		f.encoder.endPassage(cut)
		f.passage = passage{}
	}
	if f.inCall {
		if !f.hasArguments {
			f.encoder.arguments("{}")
		}
		f.encoder.endCall(cut)
		f.inCall = false
	}
	if f.thought.Len() > 0 {
		f.encoder.thought(f.thought.String())
		f.thought.Reset()
	}
}

func (f *feed) think(piece string) {
	if f.showsThoughts {
		f.thought.WriteString(piece)
	}
}

// text takes a JSON string, so that encoders can copy it as the provider escaped it.
func (f *feed) text(text gjson.Result) {
	if text.Str == "" {
		return
	}
	if f.passage.size == 0 {
		f.endBlock()
	}
	f.passage.add(text.Str)
	f.encoder.text(text)
}

// cite ties a source to bytes of the passage, which are the quote unless the source's own words are given.
func (f *feed) cite(from source, start, end int, quote string) {
	if f.passage.size == 0 || from.URL == "" {
		return
	}
	first, start := f.passage.seekByte(start)
	last, end := f.passage.seekByte(max(start, end))
	f.encoder.cite(citation{from, first, last, cmp.Or(quote, string(f.passage.text()[start:end]))})
}

// annotate reads one of OpenAI's URL citations, whose offsets are characters.
func (f *feed) annotate(annotation gjson.Result) {
	start := f.passage.seekCharacter(int(annotation.Get("start_index").Int()))
	end := f.passage.seekCharacter(int(annotation.Get("end_index").Int()))
	f.cite(sourceOf(annotation), start, end, "")
}

func (f *feed) search(search search) {
	f.endBlock()
	f.encoder.search(search)
}

// call begins a call, with the arguments that are known so far.
func (f *feed) call(call Call) {
	f.endBlock()
	f.calls++
	f.inCall, f.hasArguments = true, false
	call.ID = cmp.Or(call.ID, "call_"+f.id+"_"+strconv.Itoa(f.calls))
	f.encoder.call(call)
	f.arguments(call.Arguments)
}

func (f *feed) arguments(piece string) {
	if f.inCall && piece != "" {
		f.hasArguments = true
		f.encoder.arguments(piece)
	}
}

func (f *feed) finish(usage metering.Usage) {
	f.endBlockAs(f.stop >= stopLength)
	if f.stop == stopDone && f.calls > 0 {
		f.stop = stopCalled
	}
	f.encoder.finish(f.stop, usage)
}
