package fakes_test

import (
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"

	"github.com/guardcheck/guardcheck/fakes"
)

func TestTheJournalKeepsTheLatestCallsInOrder(t *testing.T) {
	for _, c := range []struct{ sent, bytes, kept int }{{3, 10, 3}, {2300, 10, 1000}, {6, 15 << 20, 4}} {
		server, body := fakes.New(fakes.Options{ScriptsOnly: true}), strings.Repeat("x", c.bytes)
		for i := range c.sent {
			server.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, "/"+strconv.Itoa(i), strings.NewReader(body)))
		}
		calls := server.Requests()
		if len(calls) != c.kept {
			t.Fatalf("%+v: %d calls were kept", c, len(calls))
		}
		for i, call := range calls {
			if want := "/" + strconv.Itoa(c.sent-c.kept+i); call.URL != want {
				t.Fatalf("%+v: call %d is %s, want %s", c, i, call.URL, want)
			}
		}
	}
}
