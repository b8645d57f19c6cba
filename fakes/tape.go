package fakes

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"sort"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Tape is one interaction, ready to be played in any form.
type Tape struct {
	cassette    string
	api         wire.API
	interaction cassettes.Interaction
	header      http.Header
	// id and model are as recorded. Each reply gets its own in their place.
	id, model string
	// isModelReply is false for what has one form only: an error status, a reply
	// from no model, or a plain reply that is an error or breaks off.
	isModelReply bool
	// recorded is the form that the interaction's own bytes are in.
	recorded form
	events   []wire.Event
	folded   wire.Folded
	bodies   [arrayForm + 1]func() body
	points   func() map[scenarios.Point]point
	tools    func() []string
}

// body is a reply in one form, cut before and after each place where its id or its model stands.
type body []string

// point is how many events come before a place in a reply, and the text that
// the last of them carries.
type point struct {
	events int
	text   string
}

// Headers that describe one recorded connection, and not the reply.
var connectionHeaders = []string{
	"Alt-Svc", "Connection", "Content-Encoding", "Content-Length", "Content-Type", "Date", "Keep-Alive",
	"Set-Cookie", "Trailer", "Transfer-Encoding",
}

// NewTape prepares an interaction of the named cassette.
func NewTape(cassette string, interaction cassettes.Interaction) (*Tape, error) {
	t := &Tape{cassette: cassette, api: interaction.API(), interaction: interaction, header: interaction.Header.Clone()}
	for _, name := range connectionHeaders {
		t.header.Del(name)
	}
	if t.isModelReply = hasOtherForms(t.api, interaction); t.isModelReply {
		if err := t.read(); err != nil {
			return nil, fmt.Errorf("cassette %s: %w", cassette, err)
		}
	}
	for f := range t.bodies {
		t.bodies[f] = sync.OnceValue(func() body { return t.cutAtNames(t.render(form(f))) })
	}
	t.points, t.tools = sync.OnceValue(t.findPoints), sync.OnceValue(t.findTools)
	return t, nil
}

// API is the API that the tape answers on.
func (t *Tape) API() wire.API { return t.api }

func hasOtherForms(api wire.API, interaction cassettes.Interaction) bool {
	if interaction.Status >= http.StatusMultipleChoices || api == "" || !api.Streams() {
		return false
	}
	if interaction.Streamed() {
		return true
	}
	plain, _ := interaction.Fold() // one that cannot be read is not complete
	return plain.Complete
}

func (t *Tape) read() (err error) {
	if t.events, err = t.interaction.Events(); err != nil {
		return err
	}
	if t.folded, err = t.interaction.Fold(); err != nil {
		return err
	}
	t.id = wire.ReplyID(t.api, t.folded.JSON)
	t.model = gjson.Get(t.folded.JSON, "[model,modelVersion].0").Str
	switch {
	case !t.interaction.Streamed():
	case strings.HasPrefix(strings.TrimSpace(t.interaction.Body), "["):
		t.recorded = arrayForm
	default:
		t.recorded = sseForm
	}
	return nil
}

func (t *Tape) render(f form) string {
	switch {
	case f == t.recorded || !t.isModelReply:
		return t.interaction.Body
	case f == plainForm:
		return t.folded.JSON
	}
	whole := strings.Join(frames(f, t.events, ""), "")
	if f == arrayForm {
		whole += arrayEnd
	}
	return whole
}

func (t *Tape) cutAtNames(text string) body {
	pieces := body{text}
	for _, name := range []string{t.id, t.model} {
		if name == "" {
			continue
		}
		var finer body
		for _, piece := range pieces {
			for part := range strings.SplitSeq(piece, `"`+name+`"`) {
				finer = append(finer, part, `"`+name+`"`)
			}
			finer = finer[:len(finer)-1]
		}
		pieces = finer
	}
	return pieces
}

// renamer gives a function that puts a fresh id in a body, and the model unless that is "".
func (t *Tape) renamer(unique, model string) func(body) []string {
	names := map[string]string{`"` + t.id + `"`: `"` + freshID(t.id, unique) + `"`}
	if model != "" {
		names[`"`+t.model+`"`] = string(gjson.AppendJSONString(nil, model))
	}
	return func(recorded body) []string {
		pieces := slices.Clone(recorded)
		// The names are every second piece.
		for i := 1; i < len(pieces); i += 2 {
			pieces[i] = cmp.Or(names[pieces[i]], pieces[i])
		}
		return pieces
	}
}

// findTools names the server tools that a whole reply shows the use of.
func (t *Tape) findTools() (tools []string) {
	if !t.folded.Complete {
		return nil
	}
	shown := markers.Read(t.api, t.folded.JSON)
	if shown.Searches > 0 || len(shown.Of(markers.Search, markers.SearchResult, markers.PageRead)) > 0 {
		tools = append(tools, scenarios.SearchTool)
	}
	if len(shown.Of(markers.Fetch, markers.FetchResult)) > 0 {
		tools = append(tools, scenarios.FetchTool)
	}
	return tools
}

// findPoints folds ever longer beginnings of the stream, so that it knows no API's events.
func (t *Tape) findPoints() map[scenarios.Point]point {
	read := func(events int) markers.Reply {
		folded, _ := wire.Fold(t.api, t.events[:events])
		return markers.Read(t.api, folded.JSON)
	}
	first := func(reached func(markers.Reply) bool) int {
		return sort.Search(len(t.events), func(events int) bool { return reached(read(events)) })
	}
	textAfter := func(events int) point {
		before := strings.Join(read(events).Passages, "")
		at := first(func(r markers.Reply) bool { return len(strings.Join(r.Passages, "")) > len(before) })
		return point{at, strings.TrimPrefix(strings.Join(read(at).Passages, ""), before)}
	}
	points := map[scenarios.Point]point{
		scenarios.AtText: textAfter(0),
		scenarios.AtLast: {events: max(first(func(r markers.Reply) bool { return r.Stop != "" && r.Stop != "in_progress" })-1, 0)},
		scenarios.AtEnd:  {events: len(t.events)},
	}
	searched := first(func(r markers.Reply) bool { return r.Confirmed() > 0 || r.Searches > 0 })
	if points[scenarios.AtResult] = textAfter(searched); points[scenarios.AtResult].text == "" {
		points[scenarios.AtResult] = points[scenarios.AtText]
	}
	return points
}
