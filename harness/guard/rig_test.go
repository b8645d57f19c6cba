package guard_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/shopspring/decimal"
	"github.com/tidwall/gjson"
	"github.com/tidwall/pretty"
	"github.com/tidwall/sjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/guard"
)

var (
	clientAPIs = []wire.API{wire.Messages, wire.Chat, wire.Responses}
	paths      = map[wire.API]string{
		wire.Messages: "/v1/messages", wire.Chat: "/v1/chat/completions", wire.Responses: "/v1/responses",
	}
	startingBalance = decimal.NewFromInt(100)
)

// rig is a guard with one account, before an upstream that is a handler in the same process.
type rig struct {
	guard.Ledger
	t        testing.TB
	guard    *guard.Guard
	account  guard.Account
	upstream http.HandlerFunc
	// calls counts the upstream requests; the other fields describe the last one and its charge.
	calls  int
	got    *http.Request
	sent   string
	held   decimal.Decimal
	charge guard.Charge
}

func newRig(t testing.TB, policy guard.Policy, upstream http.HandlerFunc) *rig {
	t.Helper()
	r := &rig{t: t, Ledger: guard.NewLedger(), upstream: upstream}
	r.account = r.Open(startingBalance)
	r.guard = newGuard(t, guard.Config{Upstream: "http://127.0.0.1:1", Policy: policy, Ledger: r, Transport: r})
	return r
}

func newGuard(t testing.TB, config guard.Config) *guard.Guard {
	t.Helper()
	g, err := guard.New(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(g.Close)
	return g
}

func (r *rig) RoundTrip(request *http.Request) (*http.Response, error) {
	body, err := io.ReadAll(request.Body)
	r.calls, r.got, r.sent, r.held = r.calls+1, request, string(body), r.read().Held
	recorder := httptest.NewRecorder()
	r.upstream(recorder, request)
	return recorder.Result(), err
}

func (r *rig) Settle(hold guard.Hold, charge guard.Charge) {
	r.charge = charge
	r.Ledger.Settle(hold, charge)
}

func (r *rig) read() guard.Account {
	account, _ := r.Read(r.account.ID)
	return account
}

func (r *rig) spent() string { return startingBalance.Sub(r.read().Balance).String() }

// post makes one request, and checks that it leaves no hold.
func (r *rig) post(path, body string, header ...string) *httptest.ResponseRecorder {
	r.t.Helper()
	request := httptest.NewRequest(http.MethodPost, path, strings.NewReader(body))
	request.Header.Set("X-Api-Key", r.account.Key)
	for i := 0; i < len(header); i += 2 {
		request.Header.Set(header[i], header[i+1])
	}
	recorder := httptest.NewRecorder()
	r.guard.ServeHTTP(recorder, request)
	if held := r.read().Held; !held.IsZero() {
		r.t.Errorf("$%s is still held", held)
	}
	return recorder
}

// ask gives a small valid request, with further top-level fields.
func ask(api wire.API, model string, streamed bool, fields ...string) string {
	body := `{"model":"` + model + `","max_tokens":100,"messages":[{"role":"user","content":"Hi"}]`
	if api == wire.Responses {
		body = `{"model":"` + model + `","max_output_tokens":100,"input":"Hi"`
	}
	if streamed {
		body += `,"stream":true`
	}
	return strings.Join(append([]string{body}, fields...), ",") + "}"
}

func answer(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

// inForm gives a plain reply as it is, or as a stream.
func inForm(t testing.TB, api wire.API, streamed bool, reply string) string {
	t.Helper()
	if !streamed {
		return reply
	}
	events, err := wire.Unfold(api, reply)
	if err != nil {
		t.Fatal(err)
	}
	return wire.Join(events)
}

// fold checks a stream's grammar and folds it.
func fold(t testing.TB, api wire.API, stream string) wire.Folded {
	t.Helper()
	events, err := wire.Split(stream)
	if err != nil {
		t.Fatal(err)
	}
	if faults := wire.Grammar(api, events); len(faults) > 0 {
		t.Errorf("the stream is not valid: %q\n%.3000s", faults, stream)
	}
	folded, err := wire.Fold(api, events)
	if err != nil {
		t.Fatal(err)
	}
	return folded
}

// whole gives the JSON of a successful reply in either form.
func whole(t testing.TB, api wire.API, streamed bool, reply *httptest.ResponseRecorder) string {
	t.Helper()
	if reply.Code != http.StatusOK {
		t.Fatalf("status %d: %s", reply.Code, reply.Body)
	}
	if !streamed {
		return reply.Body.String()
	}
	folded := fold(t, api, reply.Body.String())
	if !folded.Complete {
		t.Errorf("the stream did not end in success: %s", folded.Error)
	}
	return folded.JSON
}

func equal[T any](t testing.TB, what string, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func equalJSON(t testing.TB, what, want, got string) {
	t.Helper()
	canonical := func(text string) string {
		return string(pretty.PrettyOptions([]byte(text), &pretty.Options{Indent: " ", SortKeys: true}))
	}
	if !gjson.Valid(want) || !gjson.Valid(got) {
		t.Fatalf("%s: not JSON:\nwant %s\ngot  %s", what, want, got)
	}
	equal(t, what, canonical(want), canonical(got))
}

func set(t testing.TB, object, path, raw string) string {
	t.Helper()
	changed, err := sjson.SetRaw(object, path, raw)
	if err != nil {
		t.Fatal(err)
	}
	return changed
}

func bothForms(t *testing.T, name string, test func(t *testing.T, streamed bool)) {
	t.Run(name+"/plain", func(t *testing.T) { test(t, false) })
	t.Run(name+"/streamed", func(t *testing.T) { test(t, true) })
}
