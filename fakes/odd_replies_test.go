package fakes_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/fakes"
)

func answering(prompt, body string, ending cassettes.Ending) *cassettes.Cassette {
	return &cassettes.Cassette{Interactions: []cassettes.Interaction{{
		Request: cassettes.Request{Method: http.MethodPost, URL: "https://example.com/v1/chat/completions", Body: ask(prompt, false)},
		Status:  http.StatusOK, Body: body, Ending: ending,
	}}}
}

func TestAPlainReplyThatIsNotWholeIsPlayedAsItIs(t *testing.T) {
	for body, ending := range map[string]cassettes.Ending{
		`{"error":{"message":"overloaded","code":502}}`:     cassettes.Complete,
		`{"id":"a","object":"chat.completion","choices":[{`: cassettes.Cut,
	} {
		r := start(t, fakes.Options{Cassettes: map[string]*cassettes.Cassette{"odd": answering("Hello", body, ending)}})
		for _, streamed := range []bool{false, true} {
			status, got, err := r.post("/v1/chat/completions", ask("cassette:odd", streamed))
			if status != http.StatusOK || got != body || (err != nil) != (ending == cassettes.Cut) {
				t.Errorf("streamed %t: %d %s, %v; want %s, %s", streamed, status, got, err, body, ending)
			}
		}
	}
}

func TestAPromptMatchesByItsLongestKnownEnding(t *testing.T) {
	reply := fold(wire.Chat, recorded(t, "composer/plain").Body).JSON
	r := start(t, fakes.Options{Cassettes: map[string]*cassettes.Cassette{
		"short": answering("tides", reply, cassettes.Complete), "long": answering("spring tides", reply, cassettes.Complete),
	}})
	for prompt, want := range map[string]string{"Search for: spring tides": "long", "Search for: neap tides": "short", "tides today": ""} {
		r.Reset()
		_, _, _ = r.post("/v1/chat/completions", ask(prompt, false))
		if got := r.Requests()[0].Cassette; got != want {
			t.Errorf("%q played %q, want %q", prompt, got, want)
		}
	}
}

func TestTheLongLineCarriesTheFirstText(t *testing.T) {
	r := start(t, fakes.Options{})
	for name, path := range map[string]string{
		"claude/two-searches": "/v1/messages", "gemini/search": "/v1beta/models/m:streamGenerateContent?alt=sse",
		"muse/page-read": "/v1/responses", "composer/search": "/v1/chat/completions",
	} {
		api := recorded(t, name).API()
		answer := func(body string) string { return strings.Join(markers.Read(api, fold(api, body).JSON).Passages, "") }
		_, body, _ := r.post(path, ask("", true), fakes.CassetteHeader, name, fakes.DeliverHeader, "{framing: long-line}")
		before, rest, padded := strings.Cut(body, strings.Repeat(" ", 5<<20))
		line, _, _ := strings.Cut(rest, "\n")
		if !padded || answer(before) != "" || answer(before+line) == "" {
			t.Errorf("%s: the long line ends in %.200s", name, line)
		}
	}
}
