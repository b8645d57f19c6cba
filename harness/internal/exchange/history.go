package exchange

import (
	"sync"
	"time"

	"github.com/guardcheck/guardcheck/harness/internal/gateway"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// Past is a conversation that has ended.
type Past struct {
	Plan
	Ended time.Time
}

// History remembers the conversations with a gateway that the run started, and those that are known to kill it.
type History struct {
	mutex sync.Mutex
	past  []Past
	// fatal gives the exchanges of each conversation that kills the gateway, by its signature.
	fatal map[string][]*Turn
}

func (h *History) add(plan Plan) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.past = append(h.past, Past{plan, time.Now()})
}

// Take gives the conversations since it was last called.
func (h *History) Take() []Past {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	past := h.past
	h.past = nil
	return past
}

// MarkFatal notes that a conversation made the gateway exit, so that it is not sent again.
// No conversation may be under way.
func (h *History) MarkFatal(plan Plan, turns []*Turn, exit gateway.Exit) {
	last := turns[len(turns)-1]
	last.Reply.Ending, last.Reply.Problem = evidence.Exited, exit.State+exit.Output
	if h.fatal == nil {
		h.fatal = map[string][]*Turn{}
	}
	h.fatal[plan.Signature()] = turns
}

// Fatal gives a conversation that kills the gateway as it went then, and nil for any other.
func (h *History) Fatal(plan Plan) (turns []*Turn) {
	if len(h.fatal) == 0 {
		return nil
	}
	for _, t := range h.fatal[plan.Signature()] {
		turns = append(turns, &Turn{Transcript: new(*t.Transcript), Step: plan.Case.Steps()[t.Index], Index: t.Index})
	}
	return turns
}
