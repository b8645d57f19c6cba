package meter

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/shopspring/decimal"
)

func startHook(t testing.TB, config Config) (m Meter, url string) {
	config.Kind, config.Listen, config.Path = Webhook, ":0", "cost"
	m = start(t, config)
	return m, m.(Listener).URL()
}

func send(t testing.TB, method, url, authorization, body string, want int) {
	t.Helper()
	request, _ := http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(body))
	request.Header.Set("Authorization", authorization)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Error(err)
		return
	}
	defer response.Body.Close()
	if response.StatusCode != want {
		t.Errorf("status %d, want %d", response.StatusCode, want)
	}
}

func post(t testing.TB, url string, rows ...string) {
	t.Helper()
	send(t, http.MethodPost, url, "", "["+strings.Join(rows, ",")+"]", http.StatusOK)
}

func posted(id, token, cost string) string {
	return fmt.Sprintf(`{"id":%q,"messages":[{"content":"go on\n%s."}],"cost":%s}`, id, token, cost)
}

func TestWebhookRows(t *testing.T) {
	const token = "gc-a1"
	one, refusal := served(token, "r1"), Exchange{Token: token, Status: 400}
	paid, free, unnamed := posted("1", token, "1.95e-06"), posted("0", token, "0"), posted("", token, "1")
	other := served("other", "")
	for name, test := range map[string]struct {
		exchanges []Exchange
		rows      []string
		want      string
	}{
		"none":               {[]Exchange{one}, nil, "silent"},
		"one":                {[]Exchange{one}, []string{paid}, "0.00000195"},
		"free":               {[]Exchange{one}, []string{free}, "0"},
		"others' rows":       {[]Exchange{one}, []string{posted("2", "gc-a2", "1"), `{"ping":1}`, `7`, paid}, "0.00000195"},
		"redelivered":        {[]Exchange{one}, []string{paid, paid}, "0.00000195"},
		"charged twice":      {[]Exchange{one}, []string{paid, posted("2", token, "1.95e-06")}, "0.0000039"},
		"failed, then paid":  {[]Exchange{one}, []string{posted("1", token, "0"), paid}, "0.00000195"},
		"not priced":         {[]Exchange{one}, []string{paid, posted("2", token, "null")}, "silent"},
		"priced later":       {[]Exchange{one}, []string{posted("1", token, "null"), paid}, "0.00000195"},
		"one id, two prices": {[]Exchange{one}, []string{paid, posted("1", token, "2")}, "error: unique to a charge"},
		"twice with no id":   {[]Exchange{one}, []string{unnamed, unnamed}, "error: set meter.row_id_path"},
		"negative":           {[]Exchange{one}, []string{posted("1", token, "-1")}, "error: negative"},
		"no figure":          {[]Exchange{one}, []string{`{"prompt":"gc-a1"}`}, "error: check meter.path"},
		"by request id":      {[]Exchange{one}, []string{`{"id":1,"request":"r1","cost":"3"}`}, "3"},
		"one leg of two":     {[]Exchange{one, one}, []string{paid, paid}, "silent"},
		"one prompt of two":  {[]Exchange{one, other}, []string{paid, posted("2", token, "1")}, "silent"},
		"both prompts":       {[]Exchange{one, other}, []string{paid, posted("2", "other", "1")}, "1.00000195"},
		"only the refusal's": {[]Exchange{one, refusal}, []string{free}, "silent"},
		"refusal, no row":    {[]Exchange{refusal}, nil, "silent"},
	} {
		for _, rowsFirst := range []bool{false, true} {
			t.Run(fmt.Sprint(name, "/rows first: ", rowsFirst), func(t *testing.T) {
				m, url := startHook(t, Config{IDPath: "request"})
				tab := open(t, m)
				if rowsFirst {
					post(t, url, test.rows...)
				}
				for _, exchange := range test.exchanges {
					tab.Add(exchange)
				}
				if !rowsFirst {
					post(t, url, test.rows...)
				}
				expect(t, tab, test.want)
			})
		}
	}
}

func TestWebhookDoesNotGuessBetweenTabs(t *testing.T) {
	m, url := startHook(t, Config{IDPath: "request"})
	first, second := open(t, m, served("gc-a1", "same")), open(t, m, served("gc-a2", "same"))
	post(t, url, posted("1", "gc-a1", "1"), `{"id":2,"request":"same","cost":1}`)
	expect(t, second, "silent")
	expect(t, first, "silent")
	expect(t, open(t, m, served("gc-a1", "")), "error: same token")
}

func TestWebhookBodies(t *testing.T) {
	m, url := startHook(t, Config{RowsPath: "data", RowIDPath: "n"})
	tab := open(t, m, served("gc-a1", ""))
	lines := `{"data":{"n":1,"p":"gc-a1","cost":1}}` + "\n" +
		`{"data":[{"n":1,"p":"gc-a1","cost":1},{"n":2,"p":"gc-a1","cost":2}]}`
	send(t, http.MethodPost, url+"/any/path", "", lines, http.StatusOK)
	send(t, http.MethodGet, url, "", "", http.StatusMethodNotAllowed)
	expect(t, tab, "3")
	send(t, http.MethodPost, url, "", `cost=1`, http.StatusBadRequest)
	expect(t, tab, "error: must post JSON")
	expect(t, open(t, m, served("gc-a2", "")), "silent")
}

func TestWebhookChecksItsToken(t *testing.T) {
	m, url := startHook(t, Config{Token: secret})
	if !strings.HasPrefix(url, "http://127.0.0.1:") {
		t.Errorf("it listens at %s", url)
	}
	tab := open(t, m, served("gc-a1", ""))
	for _, wrong := range []string{"", "Bearer ", "Bearer " + secret + "x"} {
		send(t, http.MethodPost, url, wrong, posted("1", "gc-a1", "1"), http.StatusUnauthorized)
	}
	expect(t, tab, "error: wrong token")
	send(t, http.MethodPost, url, "bearer "+secret, posted("2", "gc-a1", "2"), http.StatusOK)
	post(t, url+"?token="+secret, posted("3", "gc-a1", "4"))
	expect(t, tab, "6")
}

func TestWebhookStops(t *testing.T) {
	m, stop, err := New(t.Context(), Config{Kind: Webhook, Listen: ":0", Path: "cost"})
	if err != nil {
		t.Fatal(err)
	}
	again := Config{Kind: Webhook, Listen: strings.TrimPrefix(m.(Listener).URL(), "http://"), Path: "cost"}
	_, _, err = New(t.Context(), again)
	expectError(t, err, "set meter.listen")
	tab := open(t, m)
	stop()
	expect(t, tab, "error: has stopped")
}

func TestWebhookSortsParallelTraffic(t *testing.T) {
	m, url := startHook(t, Config{IDPath: "id"})
	var group sync.WaitGroup
	for i := range 32 {
		tab, token, cost := open(t, m), fmt.Sprintf("gc-%d-x", i), fmt.Sprint(i+1)
		group.Go(func() {
			var both sync.WaitGroup
			both.Go(func() { post(t, url, posted(token, token, cost)) })
			tab.Add(served(token, token))
			both.Wait()
			expect(t, tab, cost)
			_ = tab.Close(t.Context())
		})
	}
	group.Wait()
	in := m.(*webhookMeter).inbox
	if left := len(in.folders) + len(in.byToken) + len(in.byID) + len(in.unclaimed); left != 0 {
		t.Errorf("%d entries outlived their tabs", left)
	}
}

func TestInboxIsBounded(t *testing.T) {
	in, large := newInbox(), strings.Repeat("x", 1<<20)
	f := in.open()
	for range 100 {
		in.deliver([]row{{text: large}})
	}
	if len(in.unclaimed) != 63 || in.unclaimedBytes > maxUnclaimedBytes {
		t.Errorf("%d rows and %d bytes wait", len(in.unclaimed), in.unclaimedBytes)
	}
	in.expect(f, served("gc-a1", ""), "")
	for i := range maxRowsPerPrompt + 1 {
		in.deliver([]row{{text: "gc-a1", id: fmt.Sprint(i)}})
	}
	_, err := in.read(f)
	expectError(t, err, "over 10000 rows")
}

func BenchmarkInbox(b *testing.B) {
	filler := strings.Repeat("a long logged reply, ", 500)
	for _, tabs := range []int{300, 3000} {
		rows := make([]row, tabs)
		for i := range rows {
			rows[i] = row{id: fmt.Sprint(i), text: filler + fmt.Sprintf("gc-%06d", i), amount: new(decimal.Zero)}
		}
		b.Run(fmt.Sprint(tabs), func(b *testing.B) {
			for b.Loop() {
				in := newInbox()
				for i := range tabs {
					in.expect(in.open(), served(fmt.Sprintf("gc-%06d", i), ""), "")
				}
				in.deliver(rows)
			}
		})
	}
}
