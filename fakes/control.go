package fakes

import (
	"encoding/json"
	"net/http"
	"sync"

	"github.com/guardcheck/guardcheck/cassettes/redact"
)

// controlPrefix is where a test talks to the fakes themselves.
const controlPrefix = "/_guardcheck/"

// The journal keeps the latest requests, up to whichever bound comes first.
const (
	maxJournalCalls = 1000
	maxJournalBytes = 64 << 20
)

func (s *Server) control(w http.ResponseWriter, r *http.Request, action string) {
	switch r.Method + " " + action {
	case "GET requests":
		w.Header()["Content-Type"] = contentTypes[plainForm]
		_ = json.NewEncoder(w).Encode(s.Requests())
	case "DELETE requests":
		s.Reset()
		w.WriteHeader(http.StatusNoContent)
	case "POST release":
		s.Release()
		w.WriteHeader(http.StatusNoContent)
	default:
		errorReply("", http.StatusNotFound, "guardcheck fakes: use GET requests, DELETE requests or POST release").send(w, r)
	}
}

// Requests gives the latest calls that followed no script, oldest first and without their keys.
func (s *Server) Requests() []Call {
	s.journal.mutex.Lock()
	calls := append([]Call{}, s.journal.calls...)
	s.journal.mutex.Unlock()
	for i := range calls {
		calls[i].Header, calls[i].URL = redact.Header(calls[i].Header), redact.URL(calls[i].URL)
	}
	return calls
}

// Reset forgets the calls that Requests would give.
func (s *Server) Reset() {
	s.journal.mutex.Lock()
	defer s.journal.mutex.Unlock()
	s.journal.calls, s.journal.bytes = nil, 0
}

// Release lets every paused reply go on.
func (s *Server) Release() {
	s.gate.mutex.Lock()
	defer s.gate.mutex.Unlock()
	if s.gate.open != nil {
		close(s.gate.open)
		s.gate.open = nil
	}
}

type journal struct {
	mutex sync.Mutex
	calls []Call
	bytes int
}

func (j *journal) add(call Call) {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	j.calls, j.bytes = append(j.calls, call), j.bytes+len(call.Body)
	for len(j.calls) > maxJournalCalls || j.bytes > maxJournalBytes {
		j.bytes -= len(j.calls[0].Body)
		j.calls[0] = Call{} // or the array would keep its body alive
		j.calls = j.calls[1:]
	}
}

// gate holds the paused replies until a Release.
type gate struct {
	mutex sync.Mutex
	open  chan struct{}
}

// next gives a channel that the next Release closes.
func (g *gate) next() <-chan struct{} {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.open == nil {
		g.open = make(chan struct{})
	}
	return g.open
}
