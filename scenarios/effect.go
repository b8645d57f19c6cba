package scenarios

import (
	"cmp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

// A setting is one thing that a case asks for, with why it has no effect there, or "" if it has one.
type setting struct {
	place       yamlfile.Place
	name, unmet string
}

// position tells a file's nodes apart, however often they were copied into cases.
type position struct{ line, column int }

func positionOf(node *yaml.Node) position { return position{node.Line, node.Column} }

// checkEffect refuses what takes effect in none of a file's trials. One is enough,
// since a base may hold expectations for the served cases beside cases that are refused.
func (s *Suite) checkEffect(rules []*Rule) error {
	var trials []Trial
	for _, rule := range rules {
		trials = append(trials, s.Trials(rule)...)
	}
	var idle []setting
	effective := map[position]bool{}
	for _, trial := range trials {
		for _, one := range s.settings(trial) {
			if one.unmet == "" {
				effective[positionOf(one.place.Node)] = true
			} else {
				idle = append(idle, one)
			}
		}
	}
	for _, one := range idle {
		if !effective[positionOf(one.place.Node)] {
			return one.place.Errorf("%s would have no effect here: it needs %s", one.name, one.unmet)
		}
	}
	return nil
}

func unless(met bool, need string) string {
	if met {
		return ""
	}
	return need
}

// settings lists the keys of a trial's case whose effect depends on its other keys.
func (s *Suite) settings(t Trial) []setting {
	var all []setting
	add := func(place yamlfile.Place, key, unmet string) {
		value := yamlfile.Lookup(place.Node, key)
		// A null or an empty list only takes back what the base has.
		if value != nil && value.ShortTag() != "!!null" && (value.Kind == yaml.ScalarNode || len(value.Content) > 0) {
			all = append(all, setting{place.At(key), key, unmet})
		}
	}
	c, usesTwin := t.Case, false
	for i, step := range c.Steps() {
		expect, place := step.Expect, step.Place
		usesTwin = usesTwin || expect.ComparesWithTwin() || expect.MayRefuse()
		add(place, "tools", unless(t.RouteOf(step).API.Describe().CallsModel, "an API that calls a model"))
		add(place, "prompt", unless(step.Send != SendBack, "a turn that adds text, and send: back adds none"))
		if grow := step.Deliver.Grow; grow != nil {
			hasText := func(body string, _ markers.Reply) bool { return strings.Contains(body, grow.Text) }
			add(place.At("deliver"), "grow", unless(s.replies(t.RouteOf(step), step, hasText), "a text that the cassette's reply has"))
		}
		add(place.At("deliver"), "at", s.unmetAt(t.RouteOf(step), step, step.Deliver.At))
		if step.FirstAttempt != nil {
			add(place.At("first_attempt"), "at", s.unmetAt(t.RouteOf(step), step, step.FirstAttempt.At))
		}
		if i < len(c.Then) {
			all = append(all, setting{c.Then[i].Place, "this turn", unless(expect.mayServe(), "the turn before it to be served")})
		}
		expected := yamlfile.Place{File: place.File, Node: yamlfile.Lookup(place.Node, "expect")}
		for key := range yamlfile.Pairs(expected.Node) {
			add(expected, key.Value, t.unmet(step, key.Value))
		}
		for j, check := range expect.Checks {
			item := yamlfile.Place{File: place.File, Node: expected.At("checks").Node.Content[j]}
			all = append(all, setting{item, string(check), t.unmet(step, string(check))})
		}
	}
	// A twin that was not written is a copy of its case, and stands where that does.
	if positionOf(c.Twin.Place.Node) != positionOf(c.Place.Node) {
		add(c.Place, "twin", unless(usesTwin, "an outcome, check or charge that is compared with a twin"))
	}
	add(c.Place, "driver", t.unmetByDriver(usesTwin))
	return all
}

// unmetAt says what a step's cassette lacks for a stream to have that point.
func (s *Suite) unmetAt(route Route, step *Step, at Point) string {
	switch at {
	case AtText:
		hasText := func(_ string, r markers.Reply) bool { return len(r.Passages) > 0 }
		return unless(s.replies(route, step, hasText), "a cassette with a text")
	case AtResult:
		hasSearch := func(_ string, r markers.Reply) bool { return r.Confirmed() > 0 || r.Searches > 0 }
		return unless(s.replies(route, step, hasSearch), "a cassette with a search; otherwise use at: text")
	}
	return ""
}

// replies reports whether one of the replies in a step's cassette is as wanted.
func (s *Suite) replies(route Route, step *Step, wanted func(body string, reply markers.Reply) bool) bool {
	cassette, _, err := s.Cassette(s.CassetteName(route, step))
	return err == nil && slices.ContainsFunc(cassette.Interactions, func(interaction cassettes.Interaction) bool {
		folded, _ := interaction.Fold() // a broken reply is looked into as far as it goes
		return wanted(interaction.Body+folded.JSON, markers.Read(interaction.API(), folded.JSON))
	})
}

// unmet says what a key of expect, or one of its checks, needs and does not have in a step.
func (t Trial) unmet(step *Step, key string) string {
	expect := step.Expect
	served := unless(expect.mayServe(), "an outcome in which the request is served, not "+string(expect.Outcome))
	mustFail := slices.Contains([]Outcome{Refused, ClearRefusal, ClientError}, expect.Outcome)
	reachesProvider := unless(!mustFail, "an outcome in which the provider is called, not "+string(expect.Outcome))
	single := unless(t.Case.Driver != Repeat, "a single request; with the repeat driver, use charge: twin or exact-sum")
	if t.Case.Driver == Overdraft {
		return "another driver, since overdraft has checks of its own"
	}
	switch key {
	case "outcome":
		aboutTool := expect.Outcome == Inert || expect.Outcome == ErrorOrRemoved
		// Any field that a case writes may be a gateway's own way to ask for a tool.
		maySendTool := len(step.Tools)+len(step.Set) > 0 || step.Edit != nil
		return unless(!aboutTool || maySendTool, "a tool in the request, from tools or set")
	case "intact", "markers", "keeps", "within", "never", string(LikeTwin), string(SearchOff):
		return served
	case "forwarded":
		return unless(expect.Outcome == ProviderError, served) // a provider that fails has still had the request
	case string(Grammar):
		return cmp.Or(served, unless(t.Streamed && t.RouteOf(step).API.Describe().CallsModel, "a streamed reply"))
	case "names":
		mayFail := expect.MayRefuse() || slices.Contains([]Outcome{ClientError, ProviderError, AsTwin}, expect.Outcome)
		return unless(mayFail, "an outcome with an error to read, such as refused")
	case string(ErrorClass):
		return unless(expect.Outcome == ProviderError, "outcome: provider-error")
	case string(NoKey), "hold":
		return reachesProvider
	case "fee":
		// A refusal that may have no fee is checked to be free.
		if expect.MayRefuse() && expect.Fee != nil && expect.Fee.Searches == 0 {
			return single
		}
		return cmp.Or(reachesProvider, single)
	case "charge":
		if expect.Charge == Free {
			return ""
		}
		if expect.Charge == SameAsTwin || expect.Charge == ExactSum {
			return reachesProvider
		}
		return cmp.Or(unless(expect.Charge == AtMostTwin || !mustFail, reachesProvider), single)
	}
	return ""
}

func (t Trial) unmetByDriver(usesTwin bool) string {
	switch c := t.Case; c.Driver {
	case Live, KeepAlive:
		return unless(t.Streamed && c.Expect.mayServe(), "a streamed reply that is served")
	case Retry:
		fails := c.Deliver.Fails() || c.FirstAttempt != nil && c.FirstAttempt.Fails() || !c.Expect.mayServe()
		return unless(fails, "a failure to retry, such as first_attempt: {status: 500}")
	case Parity:
		return unless(usesTwin && t.API.Describe().CallsModel, "a reply in both forms, and a comparison such as checks: [like-twin]")
	}
	return ""
}
