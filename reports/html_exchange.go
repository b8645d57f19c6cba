package reports

import (
	"bytes"
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// exchangeView is a transcript as the page shows it. All its text is printable.
type exchangeView struct {
	Title   string      `json:"title"`
	Twin    bool        `json:"twin,omitempty"`
	Request messageView `json:"request"`
	Calls   []callView  `json:"calls"`
	Reply   messageView `json:"reply"`
	Money   []field     `json:"money,omitempty"`
	// Curl is empty for a request that is too large: a cut command would send something else.
	Curl     string `json:"curl,omitempty"`
	CurlNote string `json:"curlNote,omitempty"`
	// Omitted names the calls and exchanges that are not shown.
	Omitted string `json:"omitted,omitempty"`
}

type callView struct {
	Request messageView `json:"request"`
	Reply   messageView `json:"reply"`
}

type messageView struct {
	Line     string    `json:"line"`
	Headers  string    `json:"headers,omitempty"`
	Body     string    `json:"body,omitempty"`
	Size     string    `json:"size"`
	Timeline *timeline `json:"timeline,omitempty"`
}

const (
	exchangesShown = 6
	callsShown     = 4
)

func exchangeViews(transcripts []Transcript, bodyBytes int) []exchangeView {
	var views []exchangeView
	for i, t := range transcripts[:min(len(transcripts), exchangesShown)] {
		view := exchangeView{
			Title: exchangeTitle(transcripts, i), Twin: t.Role == evidence.Twin, Calls: []callView{}, Money: moneyFields(t.Money),
			Request: requestView(t.Request, bodyBytes), Reply: replyView(t.Reply, t.API, "", bodyBytes),
		}
		for j := range view.Money {
			view.Money[j].Text = brief(view.Money[j].Text)
		}
		for _, call := range t.Upstream[:min(len(t.Upstream), callsShown)] {
			reply := replyView(call.Reply, call.API, callNote(call), bodyBytes)
			view.Calls = append(view.Calls, callView{requestView(call.Request, bodyBytes), reply})
		}
		var omitted []string
		if more := len(t.Upstream) - callsShown; more > 0 {
			omitted = append(omitted, plural(more, "more call")+" to the provider")
		}
		if more := len(transcripts) - exchangesShown; more > 0 && i == exchangesShown-1 {
			omitted = append(omitted, plural(more, "more exchange"))
		}
		view.Omitted = strings.Join(omitted, " and ")
		if len(t.Request.Body) <= bodyBytes {
			view.Curl, view.CurlNote = curlOf(t)
		}
		views = append(views, view)
	}
	return views
}

// curlOf gives a curl command for the request, and says what it needs. The fakes
// know a token only during its run, so the cassette's name takes its place.
func curlOf(t Transcript) (command, note string) {
	request := t.Request
	note = "It needs the gateway, with your key in $" + keyVariable
	if len(t.Upstream) == 0 || t.Upstream[0].Cassette == "" || t.Token == "" {
		return curl(request), note + "."
	}
	call := t.Upstream[0]
	request.Body = strings.ReplaceAll(request.Body, t.Token, "cassette:"+call.Cassette)
	note += ", and “guardcheck fakes” behind it."
	if call.Delivery != "" {
		note += " The run also injected a fault (" + evidence.Printable(call.Delivery) + "): give the fakes that with --deliver."
	}
	return curl(request), note
}

func requestView(r evidence.Request, limit int) messageView {
	return messageOf(requestLine(r), r.Header, r.Body, limit)
}

func replyView(r evidence.Reply, api wire.API, note string, limit int) messageView {
	view := messageOf(replyLine(r)+aside(note), r.Header, r.Body, limit)
	view.Timeline = timelineOf(api, r)
	return view
}

func messageOf(line string, header http.Header, body string, limit int) messageView {
	var headers []string
	for _, name := range slices.Sorted(maps.Keys(header)) {
		headers = append(headers, evidence.Printable(name+": "+strings.Join(header[name], ", ")))
	}
	view := messageView{
		Line:    brief(line),
		Headers: shorten(strings.Join(headers, "\n"), tightBodyBytes), Size: plural(len(body), "byte"),
	}
	// Indent keeps what a test may turn on: the order of keys, repeats, and the spelling of numbers.
	var indented bytes.Buffer
	if len(body) <= limit && !wire.TooDeep(body) && isJSON(body) && json.Indent(&indented, []byte(body), "", "  ") == nil {
		body = indented.String()
	}
	view.Body = evidence.PrintableLines(shorten(body, limit))
	return view
}

func isJSON(body string) bool {
	body = strings.TrimSpace(body)
	return strings.HasPrefix(body, "{") || strings.HasPrefix(body, "[")
}
