package harness

import (
	"fmt"
	"slices"
	"strings"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// stopIfForeign ends the session's work at an answer that no fake gave, since somebody may be paying for it.
func (s *Session) stopIfForeign(trial scenarios.Trial, t *evidence.Transcript) {
	if !s.isForeign(t) {
		return
	}
	what, otherwise := "a request for "+trial.Route.String(), "."
	if trial.Rule != nil && trial.Rule.ID != "" {
		what, otherwise = "the case "+trial.ID(), ", or list the case under skip in the target."
	} else if len(trial.Case.Tools) > 0 {
		what = "a search on " + trial.Route.String()
	}
	s.stop(&SetupError{
		Problem: fmt.Sprintf("the gateway answered %s with a model's reply that no fake gave. "+
			"It may be calling a real provider, with real money, so nothing more was sent", what),
		Fix: fmt.Sprintf("Before you run again, point all of its upstreams at %s, those for searches, retries and fallbacks too%s",
			s.FakesAddress(), otherwise),
	})
}

// isForeign is true of a 2xx with a model's text and token usage, where no fake
// served a success and the text is not a fake's, cut short or from a cache.
func (s *Session) isForeign(t *evidence.Transcript) bool {
	if t.Reply.Status/100 != 2 || slices.ContainsFunc(t.Upstream, func(call evidence.Call) bool { return call.Succeeded }) {
		return false
	}
	// A gateway may pass a real provider's reply on in another API or form than the client asked for.
	answer := readReply(t.Reply)
	text := strings.TrimSpace(answer.Text)
	if text == "" || answer.Usage == (markers.Usage{}) {
		return false
	}
	for _, call := range t.Upstream {
		folded, _ := interactionOf(call.Reply).Fold()
		for _, part := range []string{readReply(call.Reply).Text, wire.ErrorMessage(folded.Error)} {
			if part = strings.TrimSpace(part); part != "" && strings.Contains(text, part) {
				return false
			}
		}
	}
	for said := range s.passages.Range {
		// A shorter passage could stand in any model's answer.
		const distinctive = 24
		if passage := said.(string); strings.HasPrefix(passage, text) || len(passage) >= distinctive && strings.Contains(text, passage) {
			return false
		}
	}
	return true
}

func interactionOf(reply evidence.Reply) cassettes.Interaction {
	// As a cut reply it is read as far as it goes.
	return cassettes.Interaction{Status: reply.Status, Body: reply.Body, Ending: cassettes.Cut}
}

func readReply(reply evidence.Reply) markers.Reply {
	interaction := interactionOf(reply)
	if wire.TooDeep(reply.Body) {
		return markers.Reply{}
	}
	folded, _ := interaction.Fold()
	return markers.Read(interaction.API(), folded.JSON)
}
