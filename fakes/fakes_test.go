package fakes_test

import (
	"bufio"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/fakes"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

type rig struct {
	*testing.T
	*fakes.Server
	url string
}

func start(t *testing.T, options fakes.Options) rig {
	server := fakes.New(options)
	listening := httptest.NewServer(server)
	t.Cleanup(listening.Close)
	return rig{t, server, listening.URL}
}

func (r rig) open(path, body string, headers ...string) *http.Response {
	r.Helper()
	request, _ := http.NewRequestWithContext(r.Context(), http.MethodPost, r.url+path, strings.NewReader(body))
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		r.Fatal(err)
	}
	return response
}

func (r rig) post(path, body string, headers ...string) (int, string, error) {
	r.Helper()
	response := r.open(path, body, headers...)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	return response.StatusCode, string(text), err
}

func ask(prompt string, streamed bool) string {
	body := `{"model":"any","messages":[{"role":"user","content":"` + prompt + `"}]`
	if streamed {
		body += `,"stream":true`
	}
	return body + "}"
}

func fold(api wire.API, body string) wire.Folded {
	events, _ := wire.Split(body)
	folded, _ := wire.Fold(api, events)
	return folded
}

func recorded(t *testing.T, name string) cassettes.Interaction {
	t.Helper()
	cassette, err := cassettes.Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	return cassette.Interactions[0]
}

func TestOnlyTheIDIsFresh(t *testing.T) {
	r, original := start(t, fakes.Options{}), recorded(t, "claude/search").Body
	originalID, seen := wire.ReplyID(wire.Messages, fold(wire.Messages, original).JSON), map[string]bool{}
	for range 2 {
		_, body, _ := r.post("/any/prefix/v1/messages?beta=true", ask("cassette:claude/search.", true))
		id := wire.ReplyID(wire.Messages, fold(wire.Messages, body).JSON)
		if id == originalID || seen[id] || len(id) != len(originalID) || strings.Replace(body, id, originalID, 1) != original {
			t.Errorf("with the id %s for %s:\n%s", id, originalID, body)
		}
		seen[id] = true
	}
}

func TestEveryFormAndFramingIsTheSameReply(t *testing.T) {
	r := start(t, fakes.Options{})
	for name, path := range map[string]string{
		"claude/two-searches": "/v1/messages", "gemini/search": "/v1beta/models/m:streamGenerateContent?alt=sse",
		"muse/page-read": "/v1/responses", "composer/search": "/v1/chat/completions",
	} {
		api := recorded(t, name).API()
		want := markers.Read(api, fold(api, recorded(t, name).Body).JSON)
		check := func(form, json string) {
			ignoreSpacing := cmp.FilterPath(func(path cmp.Path) bool {
				return strings.HasSuffix(path.String(), "Raw") || strings.HasSuffix(path.String(), "Items.Input")
			}, cmp.Ignore())
			if diff := cmp.Diff(want, markers.Read(api, json), ignoreSpacing); diff != "" || want.Text == "" {
				t.Errorf("%s, %s:\n%s", name, form, diff)
			}
		}
		_, asRecorded, _ := r.post(path, ask("", true), fakes.CassetteHeader, name, fakes.DeliverHeader, "{same_id: true}")
		for _, framing := range scenarios.CRLF.Choices() {
			_, body, _ := r.post(path, ask("", true), fakes.CassetteHeader, name, fakes.DeliverHeader, "{same_id: true, framing: "+framing+"}")
			check(framing, fold(api, body).JSON)
			mark := map[string]string{"crlf": "\r\n\r\n", "no-space": "data:{", "comments": "\n: ", "multi-line": "{\ndata: ", "bom": "\ufeff", "long-line": "{" + strings.Repeat(" ", 5<<20)}[framing]
			if !strings.Contains(body, mark) || mark != "" && api != wire.Gemini && body == asRecorded {
				t.Errorf("%s is not framed as %s", name, framing)
			}
		}
		_, plain, _ := r.post(strings.Replace(path, "streamG", "g", 1), ask("", false), fakes.CassetteHeader, name)
		check("plain", plain)
		if api == wire.Gemini {
			_, array, _ := r.post(strings.TrimSuffix(path, "?alt=sse"), "{}", fakes.CassetteHeader, name)
			check("array", fold(api, wire.Join(wire.SplitArray(array))).JSON)
		}
	}
}

func TestFaults(t *testing.T) {
	r := start(t, fakes.Options{})
	deliver := func(how string) (int, wire.Folded, error) {
		status, body, err := r.post("/v1/messages", ask("cassette:claude/search deliver:"+how, true), "X-Api-Key", "sk-0123456789")
		if status != http.StatusOK {
			return status, wire.Folded{Error: body}, err
		}
		return status, fold(wire.Messages, body), err
	}
	if _, got, err := deliver("{fault: cut, at: result}"); !errors.Is(err, io.ErrUnexpectedEOF) || markers.Read(wire.Messages, got.JSON).Confirmed() != 1 {
		t.Errorf("cut: %v after %s", err, got.JSON)
	}
	if _, got, err := deliver("{fault: early-end, at: last}"); err != nil || got.Complete || markers.Read(wire.Messages, got.JSON).Stop != "" {
		t.Errorf("early end: %v after %+v", err, got)
	}
	if _, got, _ := deliver("{fault: error, at: text, echo_key: true}"); !strings.Contains(got.Error, "sk-0123456789") {
		t.Errorf("error: %+v", got)
	}
	if status, got, _ := deliver("{status: 529}"); status != 529 || !strings.Contains(got.Error, "overloaded_error") {
		t.Errorf("status: %d %s", status, got.Error)
	}
	if status, got, _ := deliver("{framing: gzp}"); status != http.StatusBadRequest || !strings.Contains(got.Error, `did you mean \"gzip\"`) {
		t.Errorf("typo: %d %s", status, got.Error)
	}
}

func TestAPausedReplyWaitsForItsRelease(t *testing.T) {
	r := start(t, fakes.Options{})
	response := r.open("/v1/messages", ask("cassette:claude/plain deliver:{at: text}", true))
	defer response.Body.Close()
	reader, before := bufio.NewReader(response.Body), ""
	for !strings.Contains(before, "text_delta") || !strings.HasSuffix(before, "\n\n") {
		line, err := reader.ReadString('\n')
		if before += line; err != nil {
			t.Fatal(err)
		}
	}
	if reader.Buffered() > 0 {
		t.Error("more came than the first text")
	}
	if status, _, _ := r.post("/_guardcheck/release", ""); status != http.StatusNoContent {
		t.Fatal(status)
	}
	if after, _ := io.ReadAll(reader); !fold(wire.Messages, before+string(after)).Complete {
		t.Error("the reply did not go on to its end")
	}
}

func TestARetryIsNotTakenForTheNextTurn(t *testing.T) {
	r := start(t, fakes.Options{ScriptsOnly: true})
	cassette, _ := cassettes.Builtin("claude/pause-turn")
	first, _ := fakes.NewPlayable(cassette.Name, cassette.Interactions[0])
	second, _ := fakes.NewPlayable(cassette.Name, cassette.Interactions[1])
	playing := r.Play(fakes.Script{Steps: []fakes.Step{
		{Reply: fakes.OneOf(first), Attempts: []scenarios.Delivery{{Status: 500}, {}}},
		{Reply: fakes.OneOf(second), History: true},
	}})
	opening := ask(playing.NewToken(), false)
	var got []string
	for _, body := range []string{opening, opening, opening, strings.Replace(opening, "}]", `},{"role":"assistant","content":"…"}]`, 1)} {
		_, reply, _ := r.post("/v1/messages", body)
		got = append(got, markers.Read(wire.Messages, reply).Stop)
	}
	_, _, _ = r.post("/v1/messages/count_tokens", opening)
	_, _, _ = r.post("/v1/chat/completions", opening)
	for _, call := range playing.TakeCalls() {
		got = append(got, string(call.Outcome))
	}
	if diff := cmp.Diff([]string{"", "pause_turn", "pause_turn", "end_turn", "injected", "played", "played", "played", "unspoken"}, got); diff != "" {
		t.Error(diff)
	}
	playing.Stop()
	if status, _, _ := r.post("/v1/messages", opening); status != http.StatusBadRequest {
		t.Errorf("a stopped script answered %d", status)
	}
}

func TestOnlyWhatTheProviderRejectsIsRejected(t *testing.T) {
	r := start(t, fakes.Options{})
	for tool, want := range map[string]int{
		`{"allowed_domains":["a.example"],"blocked_domains":["b.example"]}`: 400,
		`{"blocked_domains":["https://a.example"]}`:                         400,
		`{"allowed_domains":["a.example"],"blocked_domains":[]}`:            200,
		`{"max_uses":99,"user_location":{},"allowed_domains":["*.пример"]}`: 200,
		strings.Repeat("[", 300) + strings.Repeat("]", 300):                 400,
	} {
		if status, body, _ := r.post("/v1/messages", `{"tools":[`+tool+`]}`, fakes.CassetteHeader, "claude/plain"); status != want {
			t.Errorf("%.80s: %d %s", tool, status, body)
		}
	}
	large := httptest.NewRequest(http.MethodPost, "/v1/messages", strings.NewReader(""))
	large.ContentLength = wire.MaxRequestBytes + 1
	recorder := httptest.NewRecorder()
	if r.ServeHTTP(recorder, large); recorder.Code != http.StatusRequestEntityTooLarge {
		t.Errorf("a request past the limit got %d", recorder.Code)
	}
}

func TestAnExactPromptMatchesAndANearOneIsShown(t *testing.T) {
	r, prompt := start(t, fakes.Options{}), recorded(t, "claude/search").Prompt()
	_, _, _ = r.post("/v1/messages?key=secret-0123456789", ask(prompt, false), "X-Api-Key", "secret-0123456789")
	status, body, _ := r.post("/v1/messages", ask(prompt[1:], false))
	if status != http.StatusBadRequest || !strings.Contains(body, "The nearest prompt is that of claude/search") {
		t.Errorf("%d %s", status, body)
	}
	calls := r.Requests()
	if len(calls) != 2 || calls[0].Cassette != "claude/search" || calls[0].Body != ask(prompt, false) || calls[1].Outcome != evidence.Unrecorded {
		t.Fatalf("%+v", calls)
	}
	if calls[0].Header.Get("X-Api-Key") != "" || strings.Contains(calls[0].URL, "secret") {
		t.Errorf("a key was kept: %+v", calls[0])
	}
	if r.Reset(); len(r.Requests()) != 0 {
		t.Error("requests outlived a reset")
	}
}
