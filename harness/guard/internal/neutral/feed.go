package neutral

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"strconv"
	"unicode/utf8"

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

// endBlock ends the open passage or call.
func (f *feed) endBlock() {
	f.begin("", "")
	if len(f.passage.text) > 0 {
		f.encoder.endPassage()
		f.passage = passage{text: f.passage.text[:0]}
	}
	if f.inCall {
		if !f.hasArguments {
			f.encoder.arguments("{}")
		}
		f.encoder.endCall()
		f.inCall = false
	}
}

func (f *feed) text(text string) {
	if text == "" {
		return
	}
	if len(f.passage.text) == 0 {
		f.endBlock()
	}
	f.passage.text = append(f.passage.text, text...)
	f.encoder.text(text)
}

// cite ties a source to bytes of the passage, which are the quote unless the source's own words are given.
func (f *feed) cite(from source, start, end int, quote string) {
	if len(f.passage.text) == 0 || from.URL == "" {
		return
	}
	first, start := f.passage.seekByte(start)
	last, end := f.passage.seekByte(max(start, end))
	f.encoder.cite(citation{from, first, last, cmp.Or(quote, string(f.passage.text[start:end]))})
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
	f.endBlock()
	if f.stop == stopDone && f.calls > 0 {
		f.stop = stopCalled
	}
	f.encoder.finish(f.stop, usage)
}

// passage is a run of text, with a cursor that converts between bytes and
// characters. Citations come in order, so all of them cost about one pass.
type passage struct {
	text                []byte
	atByte, atCharacter int
}

func (p *passage) back() {
	_, size := utf8.DecodeLastRune(p.text[:p.atByte])
	p.atByte, p.atCharacter = p.atByte-size, p.atCharacter-1
}

func (p *passage) forward() {
	_, size := utf8.DecodeRune(p.text[p.atByte:])
	p.atByte, p.atCharacter = p.atByte+size, p.atCharacter+1
}

// seekByte gives the first boundary of a character at or after an offset, in both units.
func (p *passage) seekByte(offset int) (character, boundary int) {
	for p.atByte > max(offset, 0) {
		p.back()
	}
	for p.atByte < min(offset, len(p.text)) {
		p.forward()
	}
	return p.atCharacter, p.atByte
}

// seekCharacter gives the byte offset of a character, or the end for one beyond it.
func (p *passage) seekCharacter(character int) int {
	for p.atCharacter > character && p.atByte > 0 {
		p.back()
	}
	for p.atCharacter < character && p.atByte < len(p.text) {
		p.forward()
	}
	return p.atByte
}
