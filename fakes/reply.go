package fakes

import (
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/scenarios"
)

// reply is an answer that is worked out but not yet sent.
type reply struct {
	status int
	header http.Header
	api    wire.API
	form   form
	// pieces make the body. Where a delivery acts on events, each is one event.
	pieces []string
	// asRecorded is the body before any re-framing, where that differs.
	asRecorded []string
	delivery   scenarios.Delivery
	chunks     []cassettes.Chunk
	// pauseAfter is how many pieces go out before the pause, and lastText the
	// answer's text in the last of them.
	pauseAfter int
	lastText   string
	pause      func(Pause)
	cut        bool
}

func jsonReply(status int, body string) reply { return reply{status: status, pieces: []string{body}} }

func errorReply(api wire.API, status int, message string) reply {
	return jsonReply(status, wire.ErrorBody(api, status, message))
}

func (r reply) streamed() bool { return r.form == sseForm || r.form == arrayForm }

// body is what a transcript shows of the reply.
func (r reply) body() string {
	if r.asRecorded != nil {
		return strings.Join(r.asRecorded, "")
	}
	return strings.Join(r.pieces, "")
}

// failure words an injected error as providers do, who may quote a key in it.
func failure(in request, delivery scenarios.Delivery) string {
	if delivery.EchoKey {
		return "The request made with API key " + in.key() + " could not be completed."
	}
	return "The provider could not complete the request."
}

// play works out the answer to one request.
func (p *Playable) play(in request, delivery scenarios.Delivery, unique string) reply {
	out := reply{status: p.interaction.Status, header: p.header, api: p.api, delivery: delivery}
	if p.isModelReply {
		out.form = in.form()
	}
	switch {
	case delivery.Status != 0:
		return errorReply(in.api, delivery.Status, failure(in, delivery))
	case p.api.Describe().ReadsPage && out.status == http.StatusOK && strings.HasPrefix(in.Header.Get("Accept"), "text/markdown"):
		// A caller that asks for Markdown gets the page bare, and not wrapped in JSON.
		out.form, out.pieces = markdownForm, []string{markers.Read(p.api, p.interaction.Body).Text}
		return out
	case out.form == plainForm && delivery.Fault == scenarios.StreamError:
		return errorReply(in.api, http.StatusInternalServerError, failure(in, delivery))
	case out.form == plainForm && p.folded.Error != "" && p.recorded != plainForm:
		return errorReply(in.api, http.StatusInternalServerError, wire.ErrorMessage(p.folded.Error))
	}
	out.cut = p.interaction.Ending == cassettes.Cut || delivery.Fault == scenarios.Cut
	if out.form == p.recorded && delivery.Pace > 0 {
		out.chunks = p.interaction.Chunks
	}
	rename := p.renamer(unique, in.answerAs)
	if delivery.At == "" && delivery.Framing == "" && delivery.Grow == nil {
		out.pieces = rename(p.bodies[out.form]())
		return out
	}
	rewrite := func(text string) string {
		text = strings.Join(rename(p.cutAtNames(text)), "")
		if grow := delivery.Grow; grow != nil && strings.Contains(text, grow.Text) {
			text = strings.Replace(text, grow.Text, strings.Repeat(grow.Text, grow.Times), 1)
		}
		return text
	}
	if out.form == plainForm {
		out.layOutPlain(rewrite(p.render(plainForm)))
		if delivery.Framing == scenarios.LongLine {
			out.lengthen(slices.IndexFunc(out.pieces, func(piece string) bool { return piece != "" }))
		}
		return out
	}
	events := slices.Clone(p.events)
	for i := range events {
		events[i].Data = rewrite(events[i].Data)
	}
	var at point
	if delivery.At != "" {
		at = p.points()[delivery.At]
	}
	out.layOutStream(events, at, failure(in, delivery))
	if delivery.Framing == scenarios.LongLine {
		// A gateway that drops this line loses text, which no client can overlook.
		out.lengthen(p.points()[scenarios.AtText].events - 1)
	}
	return out
}

// layOutPlain puts every point but the start and the end in the middle of the body.
func (r *reply) layOutPlain(body string) {
	at := len(body) / 2
	switch r.delivery.At {
	case scenarios.AtStart:
		at = 0
	case scenarios.AtEnd, "":
		at = len(body)
	}
	r.pieces, r.pauseAfter = []string{body[:at], body[at:]}, min(at, 1)
	if r.delivery.Fault != "" {
		r.pieces = r.pieces[:r.pauseAfter]
	}
}

func (r *reply) layOutStream(events []wire.Event, at point, errorMessage string) {
	r.pauseAfter, r.lastText = at.events, at.text
	if r.delivery.Fault != "" {
		events = events[:at.events]
	}
	if r.delivery.Fault == scenarios.StreamError {
		events = append(events, wire.ErrorEvent(r.api, errorMessage))
	}
	r.pieces = frames(r.form, events, r.delivery.Framing)
	if r.delivery.Framing != "" {
		r.asRecorded = frames(r.form, events, "")
	}
	if r.form == arrayForm && !r.cut && len(events) > 0 {
		r.pieces[len(events)-1] += arrayEnd
		r.asRecorded = nil
	}
}

// LongLineBytes is how much the long-line framing adds to a line.
const LongLineBytes = 5 << 20

// longLinePadding lengthens a line and leaves its JSON value as it was.
var longLinePadding = sync.OnceValue(func() string { return strings.Repeat(" ", LongLineBytes) })

// lengthen pads the JSON object in a piece, or in the nearest before it that has one.
func (r *reply) lengthen(piece int) {
	if r.asRecorded == nil {
		r.asRecorded = r.pieces
	}
	for piece = min(piece, len(r.pieces)-1); piece >= 0; piece-- {
		if before, after, found := strings.Cut(r.pieces[piece], "{"); found {
			r.pieces = slices.Concat(r.pieces[:piece], []string{before + "{", longLinePadding(), after}, r.pieces[piece+1:])
			if r.pauseAfter > piece {
				r.pauseAfter += 2
			}
			return
		}
	}
}
