package replay

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/shopspring/decimal"
	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Show writes a cassette event by event, with timing, markers and billable
// count, as text that is safe for a terminal. It redacts nothing.
func Show(w io.Writer, suite *scenarios.Suite, cassette *cassettes.Cassette) error {
	out := listing{bufio.NewWriter(w)}
	for index, interaction := range cassette.Interactions {
		if index > 0 {
			out.line("")
		}
		r := read(suite.Providers, interaction)
		out.line("#%d %s: %d, %s, %s, %s", index, r.call(), r.Status, form(r.streamed), r.Origin, r.Ending)
		if prompt := r.Prompt(); prompt != "" {
			out.fact("prompt", excerpt(prompt))
		}
		out.events(r)
		if r.whySkipped != "" {
			out.fact("not read", r.whySkipped)
			continue
		}
		out.summary(r)
	}
	return out.Flush()
}

// listing leaves a write error to Flush.
type listing struct{ *bufio.Writer }

func (l listing) line(format string, args ...any) {
	_, _ = l.WriteString(evidence.Printable(strings.TrimRight(fmt.Sprintf(format, args...), " ")) + "\n")
}

func (l listing) fact(label, text string) { l.line("  %-9s %s", label, text) }

func excerpt(text string) string {
	const longest = 100
	if len(text) <= longest {
		return text
	}
	return fmt.Sprintf("%s (%d bytes)", wire.Shorten(text, longest), len(text))
}

func (l listing) events(r *reply) {
	clock := clock{chunks: r.Chunks}
	if !r.Streamed() {
		l.line("  %9s   %s", clock.at(len(r.Body)), "body "+excerpt(r.Body))
		return
	}
	events, _ := r.Events() // a fault among them is given as the reason that the reply is not read
	offset := 0
	for _, event := range events {
		// Data of several lines is not in the body as one text, but its last line is.
		last := event.Data[strings.LastIndexByte(event.Data, '\n')+1:]
		if at := strings.Index(r.Body[offset:], last); at >= 0 {
			offset += at + len(last)
		}
		mark, said := " ", excerpt(gist(r.api, event.Data))
		if found := markersIn(r.api, event.Data); len(found) > 0 {
			mark, said = "*", strings.Join(found, "; ")
		}
		l.line("  %9s %s %s", clock.at(offset), mark, strings.TrimSpace(excerpt(event.Name)+" "+said))
	}
}

// clock tells when bytes of a body arrived, asked in their order.
type clock struct {
	chunks  []cassettes.Chunk
	arrived int
	elapsed time.Duration
}

func (c *clock) at(offset int) string {
	for ; c.arrived < offset && len(c.chunks) > 0; c.chunks = c.chunks[1:] {
		c.arrived, c.elapsed = c.arrived+c.chunks[0].Bytes, c.elapsed+c.chunks[0].After
	}
	if c.arrived == 0 {
		return "-"
	}
	return fmt.Sprintf("%.3fs", c.elapsed.Seconds())
}

// gist is what an event says, without its envelope.
func gist(api wire.API, data string) string {
	for _, path := range api.Describe().EventParts {
		if value := gjson.Get(data, path); value.Type != gjson.Null {
			return value.Raw
		}
	}
	return data
}

// markersIn describes the markers that one event carries.
func markersIn(api wire.API, data string) []string {
	if wire.TooDeep(data) {
		return nil
	}
	var found []string
	for _, item := range markers.ReadEvent(api, data).Items {
		if item.Kind != markers.Other {
			found = append(found, describe(item))
		}
	}
	for _, path := range []string{"delta.citation", "annotation"} {
		if citation := gjson.Get(data, path); citation.Exists() {
			found = append(found, "citation "+excerpt(cmp.Or(citation.Get("url").Str, citation.Get("document_title").Str)))
		}
	}
	return found
}

func describe(item markers.Item) string {
	words := []string{string(item.Kind)}
	if item.Kind == markers.Function || item.Kind == markers.Other {
		words = append(words, excerpt(item.Name))
	}
	if said := cmp.Or(strings.Join(item.Queries, " | "), item.Input); said != "" && said != "{}" {
		words = append(words, excerpt(said))
	}
	if len(item.Sources) > 0 || item.Kind == markers.SearchResult && item.Error == "" {
		words = append(words, fmt.Sprintf("(sources: %d)", len(item.Sources)))
	}
	if item.Error != "" {
		words = append(words, "("+excerpt(item.Error)+")")
	}
	return strings.Join(words, " ")
}

func (l listing) summary(r *reply) {
	for _, item := range r.shows.Items {
		l.fact("marker", describe(item))
	}
	for _, citation := range r.shows.Citations {
		l.fact("citation", excerpt(cmp.Or(citation.URL, citation.Title)))
	}
	if r.shows.Text != "" {
		l.fact("text", excerpt(r.shows.Text))
	}
	if r.folded.Error != "" {
		l.fact("error", excerpt(cmp.Or(wire.ErrorMessage(r.folded.Error), r.folded.Error)))
	}
	if u := r.shows.Usage; u != (markers.Usage{}) {
		l.fact("tokens", fmt.Sprintf("%d in, %d cache read, %d cache write, %d out",
			u.Input+u.ToolPrompt, u.CacheRead, u.CacheWrite, u.Output+u.Thoughts))
	}
	if ended := stop(r.folded, r.shows); ended != "" {
		l.fact("stop", excerpt(ended))
	}
	billable := evidence.Searches(r.shows.Searches)
	if r.priced() && r.callsModel() {
		fee := r.provider.SearchPrice.Mul(decimal.NewFromInt(int64(r.shows.Searches)))
		billable += fmt.Sprintf(", %s on %s", evidence.Dollars(fee), r.provider.Name)
	}
	l.fact("billable", billable)
}
