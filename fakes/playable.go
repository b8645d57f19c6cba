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

// Playable is one interaction, ready to be played in any form.
type Playable struct {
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

// NewPlayable prepares an interaction of the named cassette.
func NewPlayable(cassette string, interaction cassettes.Interaction) (*Playable, error) {
	p := &Playable{cassette: cassette, api: interaction.API(), interaction: interaction, header: interaction.Header.Clone()}
	for _, name := range connectionHeaders {
		p.header.Del(name)
	}
	if p.isModelReply = hasOtherForms(p.api, interaction); p.isModelReply {
		if err := p.read(); err != nil {
			return nil, fmt.Errorf("cassette %s: %w", cassette, err)
		}
	}
	for f := range p.bodies {
		p.bodies[f] = sync.OnceValue(func() body { return p.cutAtNames(p.render(form(f))) })
	}
	p.points, p.tools = sync.OnceValue(p.findPoints), sync.OnceValue(p.findTools)
	return p, nil
}

// API is the API that the reply answers on.
func (p *Playable) API() wire.API { return p.api }

func hasOtherForms(api wire.API, interaction cassettes.Interaction) bool {
	if interaction.Status >= http.StatusMultipleChoices || !api.Describe().CallsModel {
		return false
	}
	if interaction.Streamed() {
		return true
	}
	plain, _ := interaction.Fold() // one that cannot be read is not complete
	return plain.Complete
}

func (p *Playable) read() (err error) {
	if p.events, err = p.interaction.Events(); err != nil {
		return err
	}
	if p.folded, err = p.interaction.Fold(); err != nil {
		return err
	}
	p.id = wire.ReplyID(p.api, p.folded.JSON)
	p.model = gjson.Get(p.folded.JSON, p.api.Describe().ModelField).Str
	if !p.interaction.Streamed() {
		return nil
	}
	p.recorded = sseForm
	if strings.HasPrefix(strings.TrimSpace(p.interaction.Body), "[") {
		p.recorded = arrayForm
	}
	return nil
}

func (p *Playable) render(f form) string {
	switch {
	case f == p.recorded || !p.isModelReply:
		return p.interaction.Body
	case f == plainForm:
		return p.folded.JSON
	}
	whole := strings.Join(frames(f, p.events, ""), "")
	if f == arrayForm {
		whole += arrayEnd
	}
	return whole
}

func (p *Playable) cutAtNames(text string) body {
	pieces := body{text}
	for _, name := range []string{p.id, p.model} {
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
func (p *Playable) renamer(unique, model string) func(body) []string {
	names := map[string]string{`"` + p.id + `"`: `"` + freshID(p.id, unique) + `"`}
	if model != "" {
		names[`"`+p.model+`"`] = string(gjson.AppendJSONString(nil, model))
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
func (p *Playable) findTools() (tools []string) {
	if !p.folded.Complete {
		return nil
	}
	shown := markers.Read(p.api, p.folded.JSON)
	if shown.Searches > 0 || len(shown.Of(markers.Search, markers.SearchResult, markers.PageRead)) > 0 {
		tools = append(tools, scenarios.SearchTool)
	}
	if len(shown.Of(markers.Fetch, markers.FetchResult)) > 0 {
		tools = append(tools, scenarios.FetchTool)
	}
	return tools
}

// findPoints folds ever longer beginnings of the stream, so that it knows no API's events.
func (p *Playable) findPoints() map[scenarios.Point]point {
	read := func(events int) markers.Reply {
		folded, _ := wire.Fold(p.api, p.events[:events])
		return markers.Read(p.api, folded.JSON)
	}
	first := func(reached func(markers.Reply) bool) int {
		return sort.Search(len(p.events), func(events int) bool { return reached(read(events)) })
	}
	textAfter := func(events int) point {
		before := strings.Join(read(events).Passages, "")
		at := first(func(r markers.Reply) bool { return len(strings.Join(r.Passages, "")) > len(before) })
		return point{at, strings.TrimPrefix(strings.Join(read(at).Passages, ""), before)}
	}
	points := map[scenarios.Point]point{
		scenarios.AtOpening: {events: 1},
		scenarios.AtText:    textAfter(0),
		scenarios.AtLast:    {events: max(first(func(r markers.Reply) bool { return r.Stop != "" && r.Stop != "in_progress" })-1, 0)},
		scenarios.AtEnd:     {events: len(p.events)},
	}
	searched := first(func(r markers.Reply) bool { return r.Confirmed() > 0 || r.Searches > 0 })
	if points[scenarios.AtResult] = textAfter(searched); points[scenarios.AtResult].text == "" {
		points[scenarios.AtResult] = points[scenarios.AtText]
	}
	points[scenarios.AtSearch], points[scenarios.AtArguments] = points[scenarios.AtText], points[scenarios.AtText]
	whole := read(len(p.events))
	if len(whole.Of(markers.Search)) > 0 {
		points[scenarios.AtSearch] = point{events: first(func(r markers.Reply) bool { return len(r.Of(markers.Search)) > 0 })}
	}
	if calls := whole.Of(markers.Function); len(calls) > 0 {
		begun := first(func(r markers.Reply) bool { return len(r.Of(markers.Function)) > 0 })
		ended := first(func(r markers.Reply) bool {
			return len(r.Of(markers.Function)) > 0 && r.Of(markers.Function)[0].Input == calls[0].Input
		})
		points[scenarios.AtArguments] = point{events: max(begun, ended-1)}
	}
	return points
}
