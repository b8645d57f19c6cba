package examples

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Options say how a book reads.
type Options struct {
	// Language is English where it is empty.
	Language Language
	// BaseURL is the gateway's address in the code. Without it the code reads $GATEWAY_URL.
	BaseURL string
}

// Check refuses options that no book can be made with.
func (o Options) Check() error {
	if !slices.Contains([]Language{"", English, Russian}, o.Language) {
		return fmt.Errorf("there are no pages in %q; the languages are en and ru", o.Language)
	}
	if o.BaseURL == "" {
		return nil
	}
	address, err := url.Parse(o.BaseURL)
	switch {
	case err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https":
		return errors.New("the base URL must be an address such as https://api.example.com")
	case address.User != nil || strings.ContainsAny(o.BaseURL, "?#"):
		return errors.New("the base URL is published, so it cannot have a user, a query or a fragment")
	case strings.HasSuffix(strings.TrimRight(address.Path, "/"), "/v1"):
		return errors.New("the base URL ends before /v1, which the code adds itself")
	}
	return nil
}

type builder struct {
	Language
	suite   *scenarios.Suite
	report  *reports.Report
	baseURL string
	cases   map[string]*reports.Case
}

// Build makes a book of a report that kept every transcript whole. A rule is
// left out on a provider where any of its cases did not pass.
func Build(suite *scenarios.Suite, report *reports.Report, options Options) (*Book, error) {
	if err := options.Check(); err != nil {
		return nil, err
	}
	b := builder{
		Language: cmp.Or(options.Language, English), suite: suite, report: report,
		baseURL: strings.TrimRight(options.BaseURL, "/"), cases: map[string]*reports.Case{},
	}
	book := &Book{Format: bookFormat, Language: b.Language, Pages: []Page{}}
	for _, g := range groups(b.trialsRun()) {
		if slices.ContainsFunc(g.trials, func(t scenarios.Trial) bool { return b.cases[t.ID()].Status != evidence.Passed }) {
			continue
		}
		rule, err := b.rule(g)
		if err != nil {
			return nil, err
		}
		fresh := b.page(g)
		page := findOrAdd(&book.Pages, fresh, func(p Page) bool { return p.Name == fresh.Name })
		page.Rules = append(page.Rules, rule)
		b.addPrices(page, g)
	}
	book.lacking = b.lacking(book)
	order := suite.ProviderNames()
	slices.SortStableFunc(book.Pages, func(x, y Page) int { return slices.Index(order, x.Provider) - slices.Index(order, y.Provider) })
	return book, nil
}

// lacking gives the suite's rules that are not in the book, on the pages where they belong.
func (b builder) lacking(book *Book) []Page {
	var pages []Page
	for _, rule := range b.suite.Rules {
		// The built-in guard declares no price of its own, so even a whole run lacks such a rule.
		promised := rule.Level != scenarios.Advised && rule.Level != scenarios.Native && !slices.Contains(rule.Needs, scenarios.NeedsPrice)
		for _, g := range groups(b.suite.Trials(rule)) {
			own := b.page(g)
			isOwn := func(page Page) bool { return page.Name == own.Name }
			if len(book.selection(func(page Page, shown Rule) bool { return isOwn(page) && shown.ID == rule.ID }).Rules) == 0 {
				page := findOrAdd(&pages, own, isOwn)
				page.Rules = append(page.Rules, Rule{ID: rule.ID, promised: promised})
			}
		}
	}
	return pages
}

// trialsRun indexes the report's cases, and gives their trials in the suite's order.
func (b builder) trialsRun() []scenarios.Trial {
	for _, rule := range b.report.Rules {
		for i, c := range rule.Cases {
			if c.Status != evidence.NotOffered {
				b.cases[c.ID] = &rule.Cases[i]
			}
		}
	}
	var run []scenarios.Trial
	for _, rule := range b.suite.Rules {
		run = append(run, slices.DeleteFunc(b.suite.Trials(rule), func(t scenarios.Trial) bool { return b.cases[t.ID()] == nil })...)
	}
	return run
}

var (
	notInName     = regexp.MustCompile(`[^\p{L}\d]+`)
	leadingNumber = regexp.MustCompile(`^\d+-`)
)

// page names the page of a rule's file and provider. A file about several
// providers gives each a page that names it alone.
func (b builder) page(g group) Page {
	family, topic := g.provider.Family(), b.topic(g.rule)
	section := leadingNumber.ReplaceAllString(strings.Trim(notInName.ReplaceAllString(strings.ToLower(g.rule.Section), "-"), "-"), "")
	page := Page{Name: family + "-" + section, Title: b.title(family) + ": " + lowerFirst(topic), Provider: family}
	named := slices.DeleteFunc(strings.Split(section, "-"), func(word string) bool { return b.suite.Provider(word) == nil })
	if len(named) > 1 && slices.Contains(named, family) {
		page.Name = family
	} else if slices.Contains(named, family) {
		page.Name = section
	}
	if owners, subject, found := strings.Cut(topic, ": "); found && strings.Contains(owners, b.title(family)) {
		page.Title = b.title(family) + ": " + subject
	}
	return page
}

func (b builder) topic(rule *scenarios.Rule) string { return cmp.Or(b.of(rule.Topic), rule.Section) }

// title spells a provider's name as the topics do.
func (b builder) title(family string) string {
	for _, rule := range b.suite.Rules {
		owners, _, _ := strings.Cut(rule.Topic.EN, ":")
		for word := range strings.FieldsSeq(owners) {
			if strings.EqualFold(word, family) {
				return word
			}
		}
	}
	return family
}

func (b builder) rule(g group) (Rule, error) {
	rule := Rule{ID: g.rule.ID, Level: g.rule.Level, Topic: b.topic(g.rule), Statement: b.statement(g), Limits: b.limits(g)}
	for _, trial := range g.choose() {
		example, err := b.example(trial)
		if err != nil {
			return rule, fmt.Errorf("%s: %w", trial.ID(), err)
		}
		// A tool that the gateway drops in silence is nothing to recommend.
		if example.Outcome != Accepted || served(&trial.Case.Step) {
			rule.Examples = append(rule.Examples, example)
		}
	}
	return rule, nil
}

// turns gives the exchanges of a trial, without those that were made only for comparison.
func (b builder) turns(trial scenarios.Trial) []evidence.Transcript {
	c := b.cases[trial.ID()]
	if c == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(c.Transcripts), func(t evidence.Transcript) bool { return t.Role != evidence.Turn })
}

func (b builder) example(trial scenarios.Trial) (example Example, err error) {
	plain, steps := b.turns(trial), trial.Case.Steps()
	if len(plain) == 0 || slices.ContainsFunc(plain, func(t evidence.Transcript) bool { return t.Reply.OmittedBytes > 0 }) {
		return example, errors.New("the report does not hold its whole transcript")
	}
	example = Example{Case: trial.ID(), Outcome: outcomeOf(steps[0], plain[0])}
	trial.Streamed = true
	streamed := b.turns(trial)
	// Both forms count their ids from 1, so that they read as one reply.
	replies, streams := newShortener(plain), newShortener(streamed)
	for i, t := range plain {
		turn := Turn{
			API: t.API, Path: b.path(t), Send: steps[i].Send, Status: t.Reply.Status,
			Reply: replies.reply(t.Reply.Body), Charge: b.charge(trial, steps[i], t),
		}
		if i == 0 || turn.Send == scenarios.SendNew {
			request := field{Result: gjson.Parse(replies.untagged.Replace(t.Request.Body)), API: t.API}
			p := program{API: t.API, Gateway: b.baseURL, Path: turn.Path, Request: request, Step: steps[i]}
			for next := i + 1; next < len(plain) && steps[next].Send != scenarios.SendNew; next++ {
				p.Later = append(p.Later, laterTurnOf(steps[next], plain[next], replies))
			}
			if turn.Code, err = p.code(example.Outcome == Refused); err != nil {
				return example, err
			}
			turn.Request = p.JSON()
		}
		if t.Reply.Status == http.StatusOK {
			turn.Answer = answerOf(markers.Read(t.API, replies.untagged.Replace(t.Reply.Body)))
			if i < len(streamed) && streamed[i].Streamed {
				turn.Stream = streams.stream(streamed[i].Reply.Body, b.Language)
			}
		}
		example.Turns = append(example.Turns, turn)
	}
	return example, nil
}

func outcomeOf(step *scenarios.Step, t evidence.Transcript) Outcome {
	switch {
	case step.Expect.Outcome == scenarios.ProviderError:
		return ProviderError
	case t.Reply.Status != http.StatusOK:
		return Refused
	case failsInside(step):
		return ToolError
	}
	return Accepted
}

// path is what follows the gateway's base URL in a request's address, less the
// query, in which a target may have a key.
func (b builder) path(t evidence.Transcript) string {
	pathOf := func(address string) string {
		if parsed, err := url.Parse(address); err == nil {
			return parsed.EscapedPath()
		}
		return ""
	}
	return strings.TrimPrefix(pathOf(t.Request.URL), strings.TrimRight(pathOf(b.report.Target.BaseURL), "/"))
}
