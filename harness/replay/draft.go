package replay

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Scenario is a scenario file that was drafted from a cassette.
type Scenario struct {
	YAML string
	// Command is a shell command that runs it.
	Command string
}

// Draft writes a scenario with a case for each of a cassette's replies, which
// expects in literals what the reply shows. The paths are where the two files
// will be saved.
func Draft(suite *scenarios.Suite, cassette *cassettes.Cassette, cassettePath, scenarioPath string) (Scenario, error) {
	dir, name, err := locate(cassettePath, scenarioPath)
	if err != nil {
		return Scenario{}, err
	}
	var relay, billing strings.Builder
	reference, turns := harness.Reference(), map[wire.API]int{}
	for index, interaction := range cassette.Interactions {
		r := read(suite.Providers, interaction)
		// A scenario counts turns among all of an API's interactions.
		if turns[interaction.API()]++; r.whySkipped != "" {
			continue
		}
		route, _ := r.route(reference.Offers)
		head := r.draftCase(route, index, name, turns[r.api])
		relay.WriteString(head + r.draftRelay(route))
		if r.priced() {
			billing.WriteString(head + r.draftBilling(route))
		}
	}
	if relay.Len() == 0 {
		return Scenario{}, fmt.Errorf("%s: no scenario can be drafted: none of its interactions is a model's reply or error", cassette.Name)
	}
	id := ruleID(name)
	draft := Scenario{
		YAML: fmt.Sprintf(draftHead, scenarios.Format) +
			fmt.Sprintf(draftRule, id, scenarios.Relay, "Each recorded reply, or error, reaches the client.", &relay),
		Command: strings.TrimSuffix((&reports.Report{Selection: reports.Selection{Scenarios: dir}}).Again(id+".relay"), " -v"),
	}
	if billing.Len() > 0 {
		draft.Command += " --case " + id + ".billing"
		draft.YAML += "\n  # A fee is the charge less that of the same tokens with no search. A target's search_price replaces \"each\".\n" +
			fmt.Sprintf(draftRule, id, scenarios.Billing, "Each recorded reply costs its tokens and its searches.", &billing)
	}
	return draft, nil
}

const (
	draftHead = `# Drafted by guardcheck import. The figures are the recording's own; say in each statement what you want kept.
# A case without its "only" line runs both streamed and plain.
format: %d
rules:
`
	draftRule = `  - id: %s.%s
    level: %[2]s
    statement: {en: %q}
    cases:
%s`
)

// field is one line of a case, or of a mapping within it.
func field(depth int, format string, args ...any) string {
	return strings.Repeat("  ", 4+depth) + fmt.Sprintf(format, args...) + "\n"
}

func flow[S ~string](values []S) string {
	words := make([]string, len(values))
	for i, value := range values {
		words[i] = string(value)
	}
	return strings.Join(words, ", ")
}

func (r *reply) draftCase(route scenarios.Route, index int, cassette string, turn int) string {
	c := r.request(route)
	text := fmt.Sprintf("      - name: reply-%d\n", index) + field(0, "routes: [%s]", route) + field(0, "only: %s", c.Only)
	if r.API() == "" {
		text += field(0, "cassette: %s/plain", route.Provider.Name) +
			field(0, "deliver: {status: %d} # the recorded call only counted tokens", r.Status)
	} else {
		text += field(0, "cassette: %q", cassette) + field(0, "turn: %d", turn)
	}
	if len(c.Tools) > 0 {
		text += field(0, "tools: [%s]", flow(c.Tools))
	}
	var changes []string
	for _, change := range c.Set {
		changes = append(changes, change.Path+": "+string(change.Value))
	}
	if len(changes) > 0 {
		text += field(0, "set: {%s}", flow(changes))
	}
	return text + field(0, "expect:")
}

func (r *reply) draftRelay(route scenarios.Route) string {
	if !r.succeeds() {
		return field(1, "outcome: %s", r.outcome)
	}
	text := field(1, "intact: [%s]", flow(everyAspect))
	if route.API != r.api || !r.callsModel() {
		return text // literal markers describe a reply that is not translated
	}
	shown := judge.MarkersOf(r.shows)
	for i, code := range shown.Errors {
		shown.Errors[i] = strconv.Quote(code)
	}
	return text + field(1, "markers: {searches: %d, fetches: %d, results: %d, citations: %d, functions: %d, errors: [%s], stop: %q}",
		*shown.Searches, *shown.Fetches, *shown.Results, *shown.Citations, *shown.Functions, flow(shown.Errors), shown.Stop)
}

func (r *reply) draftBilling(route scenarios.Route) string {
	if !r.callsModel() {
		return field(1, "charge: %s", scenarios.Free)
	}
	fee, others := r.fee(), ""
	if len(fee.Or) > 0 {
		others = ", or: " + strings.ReplaceAll(fmt.Sprint(fee.Or), " ", ", ")
	}
	return field(1, "fee: {searches: %d%s, each: %s}", fee.Searches, others, route.Provider.SearchPrice)
}

// locate gives the nearest folder that holds both files, and the name by which
// scenarios.Load knows the cassette there.
func locate(cassette, scenario string) (dir, name string, err error) {
	for _, path := range []string{cassette, scenario} {
		extension := strings.ToLower(filepath.Ext(path))
		if extension != ".yaml" && extension != ".yml" || strings.HasPrefix(filepath.Base(path), ".") {
			return "", "", fmt.Errorf("%s: a run would not load it; its name must end in .yaml and not begin with a dot", path)
		}
	}
	cassette, err = filepath.Abs(cassette)
	if whole, _ := filepath.Abs(scenario); err == nil && whole == cassette {
		err = errors.New("the cassette and the scenario need a file each")
	}
	for dir = filepath.Dir(scenario); err == nil; dir = filepath.Join(dir, "..") {
		whole, _ := filepath.Abs(dir)
		if name, err = filepath.Rel(whole, cassette); err == nil && filepath.IsLocal(name) {
			return dir, strings.TrimPrefix(filepath.ToSlash(strings.TrimSuffix(name, filepath.Ext(name))), "cassettes/"), nil
		}
	}
	return "", "", err
}

var notInAnID = regexp.MustCompile(`[^a-z0-9]+`)

// ruleID gives the start of the ids of a cassette's rules. Letters that an id
// cannot hold become a digest, so that two such names still differ.
func ruleID(name string) string {
	words := notInAnID.ReplaceAllString(strings.ToLower(name), "-")
	if strings.Trim(words, "-") == "" || strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII }) {
		digest := sha256.Sum256([]byte(name))
		words = fmt.Sprintf("%s-%x", strings.Trim(words, "-"), digest[:3])
	}
	return "own." + strings.Trim(words, "-")
}
