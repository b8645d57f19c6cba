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

type checker struct {
	place      string
	violations []string
}

func (c *checker) report(format string, args ...any) {
	c.violations = append(c.violations, c.place+fmt.Sprintf(format, args...))
}

// index reads a field that has to be a whole number.
func (c *checker) index(holder gjson.Result, key string) int64 {
	value := holder.Get(key)
	if value.Type != gjson.Number || value.Num < 0 || value.Num != float64(value.Int()) {
		c.report("%s is missing or is not a whole number", key)
	}
	return value.Int()
}

// Grammar gives every way in which events are not a valid stream of Messages,
// Chat or Responses: indexes, start and stop pairs, event names, the final event.
// A stream may end in an error at any point. Unknown events are allowed.
func Grammar(api API, events []Event) []string {
	d := api.Describe()
	if d.newGrammar == nil {
		return nil
	}
	c := &checker{}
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
		c.place = fmt.Sprintf("event %d: ", i+1)
		switch {
		case err != nil:
			c.report("%v", err)
		case sawDone:
			c.report("%s comes after %s", describe(kind), Done)
		case final != "" && (final != errorKind || kind != responseFailed):
			c.report("%s comes after the final event, %s", describe(kind), final)
		default:
			if d.NamesEvents && event.Name == "" {
				unnamed++
			}
			c.checkName(d, event.Name, data.Get("type").Str)
			if kind == errorKind || g.check(kind, data) {
				final = cmp.Or(kind, errorKind)
			}
		}
	}
	c.place = ""
	if unnamed > 0 {
		c.report("%d of %d events have no event: line to name them", unnamed, len(events))
	}
	if final == "" {
		g.unfinished(sawDone)
	}
	return c.violations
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
			c.report("it is named %q, and Chat chunks have no name", excerpt(name))
		}
	case kind == "" && name != "ping":
		c.report("its data has no type")
	case name != "" && kind != "" && name != kind:
		c.report("it is named %q but its type is %q", excerpt(name), excerpt(kind))
	}
}
