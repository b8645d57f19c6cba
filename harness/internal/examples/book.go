// Package examples turns passing transcripts into pages that doc writers can
// publish. It sends nothing and writes no file, and equal behaviour of a gateway
// gives equal bytes.
package examples

import (
	"bytes"
	"reflect"
	"regexp"
	"slices"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/scenarios"
)

// bookFormat is the version of a Book's JSON.
const bookFormat = 1

// Book is all that can be published of a run, in one language.
type Book struct {
	Format   int      `json:"format"`
	Language Language `json:"language"`
	Pages    []Page   `json:"pages"`
	// lacking has the ids of the suite's rules that did not run or did not pass, on the pages that they would have.
	lacking []Page
}

// Page is one topic on one provider, or what an index or a region takes from
// several. It is what every template is given.
type Page struct {
	// Name is the file's name without ".md".
	Name     string  `json:"name"`
	Title    string  `json:"title"`
	Provider string  `json:"provider"`
	Prices   []Price `json:"prices,omitempty"`
	Rules    []Rule  `json:"rules"`
	// Parts are the pages that an index or a region draws on.
	Parts []Page `json:"-"`
}

// Rule is a rule that the gateway was seen to keep on one provider.
type Rule struct {
	ID        string          `json:"id"`
	Level     scenarios.Level `json:"level"`
	Topic     string          `json:"topic"`
	Statement string          `json:"statement"`
	Limits    []Limit         `json:"limits,omitempty"`
	Examples  []Example       `json:"examples,omitempty"`
	// promised marks a lacking rule that a run with no --rules publishes on the built-in guard.
	promised bool
}

// Example is one request, or one short conversation.
type Example struct {
	// Case is the id of the case that it was made from.
	Case    string  `json:"case"`
	Outcome Outcome `json:"outcome"`
	Turns   []Turn  `json:"turns"`
}

// Outcome is how an example ends.
type Outcome string

// The outcomes of an example.
const (
	Accepted Outcome = "accepted"
	// ToolError is a 200 in which a search or a fetch failed.
	ToolError Outcome = "tool-error"
	// ProviderError is a request that the gateway accepts and the provider does not.
	ProviderError Outcome = "provider-error"
	Refused       Outcome = "refused"
)

// Turn is one exchange of an example.
type Turn struct {
	API  wire.API `json:"api"`
	Path string   `json:"path"`
	// Send is how the turn goes on from the one before it, if there is one.
	Send scenarios.Send `json:"send,omitempty"`
	// Request and Code are empty where the turn holds the last reply. The code of
	// the turn that began the conversation sends it.
	Request string `json:"request,omitempty"`
	Code    Code   `json:"code,omitzero"`
	Status  int    `json:"status"`
	// Reply is shortened JSON, and Stream the same reply's events, shortened.
	Reply  string  `json:"reply"`
	Stream string  `json:"stream,omitempty"`
	Answer *Answer `json:"answer,omitempty"`
	Charge *Charge `json:"charge,omitempty"`
}

// Code is whole programs that send a request. A refusal, and a request that
// imitates another client, have only Curl.
type Code struct {
	Curl       string `json:"curl"`
	Python     string `json:"python,omitempty"`
	TypeScript string `json:"typescript,omitempty"`
	Go         string `json:"go,omitempty"`
}

// Limit is the values of a tool's fields that were accepted and refused.
type Limit struct {
	Rule     string   `json:"rule"`
	Provider string   `json:"provider"`
	Tools    []string `json:"tools"`
	Fields   []string `json:"fields"`
	Accepted []Value  `json:"accepted"`
	Refused  []Value  `json:"refused"`
}

// Value is JSON, or else words that stand for it, such as "101 entries".
type Value struct {
	JSON  string `json:"json,omitempty"`
	Words string `json:"words,omitempty"`
}

// Price is what a provider's tools cost, in dollars. A nil price was not seen.
type Price struct {
	Provider string           `json:"provider"`
	Search   *decimal.Decimal `json:"search,omitempty"`
	Fetch    *decimal.Decimal `json:"fetch,omitempty"`
	// HeldSearches is how many searches are held before the answer: a number, or "max_uses".
	HeldSearches       string           `json:"held_searches,omitempty"`
	MillionInputTokens *decimal.Decimal `json:"million_input_tokens,omitempty"`
}

// Charge is what one exchange cost, worked out. Its lines add up to Total.
type Charge struct {
	Lines []ChargeLine    `json:"lines,omitempty"`
	Total decimal.Decimal `json:"total"`
	// Held is what was reserved for searches before the answer.
	Held *ChargeLine `json:"held,omitempty"`
}

// ChargeLine is one term of a charge.
type ChargeLine struct {
	Label  string          `json:"label"`
	Amount decimal.Decimal `json:"amount"`
}

// Limits gives the limits of all the page's rules.
func (p Page) Limits() []Limit {
	var limits []Limit
	for _, rule := range p.Rules {
		limits = append(limits, rule.Limits...)
	}
	return limits
}

// Turns gives the turns of the page's first example, or nil.
func (p Page) Turns() []Turn {
	for _, rule := range p.Rules {
		if len(rule.Examples) > 0 {
			return rule.Examples[0].Turns
		}
	}
	return nil
}

// Answer gives the first of the page's answers that best shows citations in place, or nil.
func (p Page) Answer() *Answer {
	const enoughPlaces = 2
	var best *Answer
	most := -1
	for _, rule := range p.Rules {
		for _, example := range rule.Examples {
			for _, turn := range example.Turns {
				if turn.Answer != nil && min(turn.Answer.citedPassages(), enoughPlaces) > most {
					best, most = turn.Answer, min(turn.Answer.citedPassages(), enoughPlaces)
				}
			}
		}
	}
	return best
}

// Repeats gives the id of an earlier rule of the page that has the very same examples, or "".
func (p Page) Repeats(rule Rule) string {
	for _, earlier := range p.Rules {
		if earlier.ID == rule.ID || len(rule.Examples) == 0 {
			break
		}
		if slices.EqualFunc(earlier.Examples, rule.Examples, func(a, b Example) bool { return reflect.DeepEqual(a.Turns, b.Turns) }) {
			return earlier.ID
		}
	}
	return ""
}

// Has reports whether the page has a rule of that level.
func (p Page) Has(level scenarios.Level) bool {
	return slices.ContainsFunc(p.Rules, func(rule Rule) bool { return rule.Level == level })
}

// Topics groups the page's rules by topic, each rule once however many providers it has.
func (p Page) Topics() []Page {
	var topics []Page
	seen := map[string]bool{}
	for _, rule := range p.Rules {
		if seen[rule.ID] {
			continue
		}
		seen[rule.ID] = true
		topic := findOrAdd(&topics, Page{Title: rule.Topic}, func(t Page) bool { return t.Title == rule.Topic })
		topic.Rules = append(topic.Rules, rule)
	}
	return topics
}

// findOrAdd gives the first item that matches, or else adds a fresh one.
func findOrAdd[T any](items *[]T, fresh T, matches func(T) bool) *T {
	at := slices.IndexFunc(*items, matches)
	if at < 0 {
		at, *items = len(*items), append(*items, fresh)
	}
	return &(*items)[at]
}

func addOnce[T comparable](items *[]T, item T) {
	findOrAdd(items, item, func(other T) bool { return other == item })
}

// A run may lack rules that an earlier one published: by --rules, by a target with fewer
// providers or levels, by scenarios that were not given, or by a failure.

// ruleAnchor is how the built-in templates start a rule.
var ruleAnchor = regexp.MustCompile(`<a id="([a-z0-9._-]+)"></a>`)

// lost gives a rule that would be lost if the fresh text replaced the saved one, or "". Tables and a writer's
// own templates have no anchors. They are taken to lose a rule if the book lacks one and the fresh text is shorter.
func (b *Book) lost(saved, fresh []byte, picks func(Page, Rule) bool, globs []string) string {
	lacking := (&Book{Pages: b.lacking}).selection(picks).Rules
	present := b.selection(everyRule).Rules
	for _, anchor := range ruleAnchor.FindAllSubmatch(saved, -1) {
		id := string(anchor[1])
		hasID := func(rule Rule) bool { return rule.ID == id }
		disappears := !bytes.Contains(fresh, anchor[0]) && (len(globs) == 0 || scenarios.Matches(id, globs...))
		if disappears && (slices.ContainsFunc(lacking, hasID) || !slices.ContainsFunc(present, hasID)) {
			return id
		}
	}
	if at := slices.IndexFunc(lacking, func(rule Rule) bool { return rule.promised }); at >= 0 && countLines(fresh) < countLines(saved) {
		return lacking[at].ID
	}
	return ""
}

func countLines(text []byte) (count int) {
	for line := range bytes.Lines(text) {
		if len(bytes.TrimSpace(line)) > 0 {
			count++
		}
	}
	return count
}

// Loses gives a rule that the book lacks, and that would be lost if the saved page
// were replaced by the fresh one, or removed where that is nil. It is "" if there is none.
func (b *Book) Loses(name string, saved, fresh []byte) string {
	ofThisName := func(page Page) bool { return page.Name+".md" == name }
	if fresh == nil {
		if at := slices.IndexFunc(b.lacking, ofThisName); at >= 0 {
			return b.lacking[at].Rules[0].ID
		}
	}
	return b.lost(saved, fresh, func(page Page, _ Rule) bool { return fresh == nil || name == IndexFile || ofThisName(page) }, nil)
}
