package exchange

import (
	"fmt"
	"slices"
	"strings"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/internal/target"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// stopIfForeign ends the client's work at an answer that no fake gave, since somebody may be paying for it.
func (c *Client) stopIfForeign(trial scenarios.Trial, t *evidence.Transcript) {
	if !c.isForeign(t) {
		return
	}
	what, otherwise := fmt.Sprint("a request for ", trial.Route), "."
	if trial.Rule != nil && trial.Rule.ID != "" {
		what, otherwise = "the case "+trial.ID(), ", or list the case under skip in the target."
	} else if len(trial.Case.Tools) > 0 {
		what = fmt.Sprint("a search on ", trial.Route)
	}
	c.Stop(&target.SetupError{
		Problem: fmt.Sprintf("the gateway answered %s with a model's reply that no fake gave. "+
			"It may be calling a real provider, with real money, so nothing more was sent", what),
		Fix: fmt.Sprintf("Before you run again, point all of its upstreams at %s, those for searches, retries and fallbacks too%s",
			c.FakesAddress(), otherwise),
	})
}

// learn notes what a fake can say, so that the same from a gateway's cache is not taken for a real provider's.
func (c *Client) learn(reply markers.Reply) {
	for _, passage := range append(reply.Passages, reply.Text) {
		c.known.Store(strings.TrimSpace(passage), true)
	}
	c.known.Store(reply.Usage.Prompt(), true)
}

// isForeign is true of a 2xx with a model's output and token usage, where no fake
// served a success and the output is not a fake's, cut short or from a cache.
func (c *Client) isForeign(t *evidence.Transcript) bool {
	if t.Reply.Status/100 != 2 || slices.ContainsFunc(t.Upstream, func(call evidence.Call) bool { return call.Succeeded }) {
		return false
	}
	// A gateway may pass a real provider's reply on in another API or form than the client asked for.
	answer := readReply(t.Reply)
	if answer.Usage == (markers.Usage{}) {
		return false
	}
	if text := strings.TrimSpace(answer.Text); text != "" {
		return !c.isFakesText(text, t.Upstream)
	}
	// A real model may well make the same function call as a fake, but hardly on as many tokens.
	_, fakesUsage := c.known.Load(answer.Usage.Prompt())
	beganWithCall := func(call evidence.Call) bool { return len(readReply(call.Reply).Items) > 0 }
	return len(answer.Items) > 0 && !fakesUsage && !slices.ContainsFunc(t.Upstream, beganWithCall)
}

func (c *Client) isFakesText(text string, calls []evidence.Call) bool {
	for _, call := range calls {
		folded, _ := interactionOf(call.Reply).Fold()
		for _, part := range []string{readReply(call.Reply).Text, wire.ErrorMessage(folded.Error)} {
			if part = strings.TrimSpace(part); part != "" && strings.Contains(text, part) {
				return true
			}
		}
	}
	for known := range c.known.Range {
		// A shorter passage could stand in any model's answer.
		const distinctive = 24
		if passage, _ := known.(string); strings.HasPrefix(passage, text) || len(passage) >= distinctive && strings.Contains(text, passage) {
			return true
		}
	}
	return false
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
