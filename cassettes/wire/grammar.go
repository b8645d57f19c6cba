package wire

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// grammar follows one API's stream and reports to a checker.
type grammar interface {
	// check gives true for the event that ends the stream.
	check(kind string, event gjson.Result) bool
	// unfinished says what a stream that had no such event and no error lacks.
	unfinished(sawDone bool)
}

// Breach is one way in which a reply departs from its API.
type Breach struct {
	// Kind is the same for the same departure, whichever event, index or id it is about.
	Kind string
	Text string
	// Harmless marks framing that every official SDK reads rightly.
	Harmless bool
}

func (b Breach) String() string { return b.Text }

type checker struct {
	// event is the number of the event in hand, from 1, or 0 for the reply as a whole.
	event    int
	breaches []Breach
	// strict is set where types and snapshots are checked too.
	strict bool
	// replyID is the first id that the stream gave its reply.
	replyID string
}

// add keeps the first breach of each kind, since one mistake is often in every event.
func (c *checker) add(breach Breach) {
	if slices.ContainsFunc(c.breaches, func(b Breach) bool { return b.Kind == breach.Kind }) {
		return
	}
	if c.event > 0 {
		breach.Text = fmt.Sprintf("event %d: %s", c.event, breach.Text)
	}
	c.breaches = append(c.breaches, breach)
}

func (c *checker) report(format string, args ...any) {
	c.add(Breach{Kind: format, Text: fmt.Sprintf(format, args...)})
}

func (c *checker) reportHarmless(format string, args ...any) {
	c.add(Breach{Kind: format, Text: fmt.Sprintf(format, args...), Harmless: true})
}

func (c *checker) checkReplyID(id string) {
	if c.replyID = cmp.Or(c.replyID, id); id != "" && id != c.replyID {
		c.report("the reply's id changes from %q to %q", excerpt(c.replyID), excerpt(id))
	}
}

// index reads a field that has to be a whole number.
func (c *checker) index(holder gjson.Result, key string) int64 {
	value := holder.Get(key)
	if !isCount(value) {
		c.report("%s is missing or is not a whole number", key)
	}
	return value.Int()
}

// Grammar gives every way in which events are not a valid stream of Messages,
// Chat or Responses: indexes, start and stop pairs, event names, the final event.
// A stream may end in an error at any point. Unknown events are allowed.
func Grammar(api API, events []Event) []Breach { return checkStream(api.Describe(), events, false) }

// GrammarAndTypes is Grammar, and also gives the fields that are missing or of the wrong type,
// and the events that do not add up to what later ones repeat.
func GrammarAndTypes(api API, events []Event) []Breach {
	return checkStream(api.Describe(), events, true)
}

func checkStream(d *Descriptor, events []Event, strict bool) []Breach {
	if d.newGrammar == nil {
		return nil
	}
	c := &checker{strict: strict}
	g := d.newGrammar(c)
	final, sawDone, unnamed := "", false, 0
	for i, event := range events {
		if strings.TrimSpace(event.Data) == Done {
			sawDone = true
			continue
		}
		kind, data, err := decode(event)
		if err == nil && !data.Exists() {
			continue
		}
		c.event = i + 1
		switch {
		case err != nil:
			c.report("%v", err)
		case kind == "ping" && (sawDone || final != ""):
			c.reportHarmless("a ping comes after the end")
		case sawDone:
			c.report("%s comes after %s", describe(kind), Done)
		case final != "" && (final != errorKind || kind != responseFailed):
			c.report("%s comes after the final event, %s", describe(kind), final)
		default:
			if d.NamesEvents && event.Name == "" {
				unnamed++
			}
			c.checkName(d, event.Name, data.Get("type").Str)
			if strict && kind != "ping" && kind != "keepalive" && !isFailure(kind, data) {
				c.checkType(named("event", d.eventType), data)
			}
			if kind == errorKind || g.check(kind, data) {
				final = cmp.Or(kind, errorKind)
			}
		}
	}
	c.event = 0
	if unnamed > 0 {
		c.reportHarmless("%d of %d events have no event: line to name them", unnamed, len(events))
	}
	if final == "" {
		g.unfinished(sawDone)
	}
	return c.breaches
}

func describe(kind string) string {
	if kind == "" {
		return "a chunk"
	}
	return fmt.Sprintf("%q", excerpt(kind))
}

func (c *checker) checkName(d *Descriptor, name, kind string) {
	switch {
	case !d.NamesEvents:
		if !slices.Contains([]string{"", "message", "ping", errorKind}, name) {
			c.reportHarmless("it is named %q, and Chat chunks have no name", excerpt(name))
		}
	case kind == "" && name != "ping":
		c.report("its data has no type")
	case name != "" && kind != "" && name != kind:
		c.reportHarmless("it is named %q but its type is %q", excerpt(name), excerpt(kind))
	}
}
