package examples

import (
	"cmp"
	"net/http"
	"regexp"
	"slices"
	"strconv"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// A cell shows this many values, or names of fields.
const mostValues, mostFields = 4, 3

// misleading finds the values that test a parser and would puzzle a reader: a
// number that overflows, and a Cyrillic letter among Latin ones.
var misleading = regexp.MustCompile(`^\d{10,}$|[a-z]\p{Cyrillic}`)

// toolPath is a scenario's path to a field of a tool, or to one entry of a list there.
var toolPath = regexp.MustCompile(`^tools\.(\d+)\.(.+?)(\.\d+)?$`)

// sample is what one case tried.
type sample struct {
	tool   string
	fields []string
	value  Value
	// path leads to the field in a request.
	path string
}

// limits tabulates what a policy rule's cases sent and what became of it. Cases
// that the contract leaves to the gateway are no limit, and are left out.
func (b builder) limits(g group) []Limit {
	if g.rule.Level != scenarios.Policy {
		return nil
	}
	var rows []Limit
	inTwin := map[string]gjson.Result{}
	for _, trial := range g.cases() {
		turns, step := b.turns(trial), &trial.Case.Step
		if len(turns) != 1 || !served(step) && !mustRefuse(step) {
			continue
		}
		tried, fitsTable := b.sample(trial.Case, gjson.Get(turns[0].Request.Body, "tools"))
		if !fitsTable {
			continue
		}
		fresh := Limit{Rule: g.rule.ID, Provider: b.title(g.provider.Family()), Tools: []string{tried.tool}, Fields: tried.fields}
		row := findOrAdd(&rows, fresh,
			func(row Limit) bool { return row.Tools[0] == tried.tool && slices.Equal(row.Fields, tried.fields) })
		if turns[0].Reply.Status == http.StatusOK {
			addOnce(&row.Accepted, tried.value)
		} else {
			addOnce(&row.Refused, tried.value)
			inTwin[row.Tools[0]+row.Fields[0]] = b.twinRequest(trial).Get(tried.path)
		}
	}
	for i, row := range rows {
		if len(row.Accepted) > 0 || len(row.Fields) > 1 {
			continue
		}
		// Where every case was refused, the valid request that a case is paired with (its twin) may show what is accepted.
		if valid := inTwin[row.Tools[0]+row.Fields[0]]; valid.Exists() {
			rows[i].Accepted = []Value{b.value(valid, "")}
		} else {
			rows[i].Refused = []Value{{Words: b.say("unsupported")}}
		}
	}
	return b.merged(rows)
}

func (b builder) twinRequest(trial scenarios.Trial) gjson.Result {
	for _, t := range b.cases[trial.ID()].Transcripts {
		if t.Role == evidence.Twin {
			return gjson.Parse(t.Request.Body)
		}
	}
	return gjson.Result{}
}

// sample describes the one change that sets a case apart, or else its last setting.
// It is false unless that is a change to the case's one server tool.
func (b builder) sample(c *scenarios.Case, tools gjson.Result) (sample, bool) {
	twin := cmp.Or(c.Twin, &scenarios.Step{})
	var paths []string
	for _, change := range c.Set {
		if !slices.Contains(twin.Set, change) {
			paths = append(paths, change.Path)
		}
	}
	paths = append(paths, c.Unset...)
	if len(paths) == 0 && len(c.Set) > 0 {
		paths = []string{c.Set[len(c.Set)-1].Path}
	}
	var tried sample
	for _, path := range paths {
		parts := toolPath.FindStringSubmatch(path)
		if parts == nil {
			return sample{}, false
		}
		index, _ := strconv.Atoi(parts[1])
		if index >= len(c.Tools) || c.Tools[index] == "function" || len(c.Tools) > 1 {
			return sample{}, false
		}
		tried.tool, tried.value = "web_"+c.Tools[index], b.value(tools.Get(parts[1]+"."+parts[2]), parts[3])
		tried.path = "tools." + parts[1] + "." + parts[2]
		addOnce(&tried.fields, parts[2])
	}
	if slices.Sort(tried.fields); len(tried.fields) == 2 && mustRefuse(&c.Step) {
		tried.value = Value{Words: b.say("together")}
		return tried, true
	}
	return tried, len(paths) == 1
}

func (b builder) value(field gjson.Result, entry string) Value {
	const longList = 10
	switch entries := field.Array(); {
	case !field.Exists():
		return Value{Words: b.say("left-out")}
	case len(entries) > longList:
		return Value{Words: b.say("entries", len(entries))}
	case entry != "":
		field = field.Get(entry[1:])
	}
	return Value{JSON: jsonDialect.line(field)}
}

// merged trims the cells, and joins the rows that then say the same of several fields or tools.
func (b builder) merged(rows []Limit) []Limit {
	var byField, byTool []Limit
	for _, row := range rows {
		row.Accepted, row.Refused = b.asRange(row), fewRefused(row.Refused)
		same := findOrAdd(&byField, row, func(other Limit) bool { return sameValues(row, other) && slices.Equal(row.Tools, other.Tools) })
		for _, field := range row.Fields {
			if len(same.Fields) < mostFields {
				addOnce(&same.Fields, field)
			}
		}
	}
	for _, row := range byField {
		same := findOrAdd(&byTool, row, func(other Limit) bool { return sameValues(row, other) && slices.Equal(row.Fields, other.Fields) })
		addOnce(&same.Tools, row.Tools[0])
	}
	// Two fields that are accepted apart and refused together make one row.
	var whole []Limit
	for _, row := range byTool {
		same := findOrAdd(&whole, row, func(other Limit) bool {
			return slices.Equal(row.Tools, other.Tools) && slices.Equal(row.Fields, other.Fields)
		})
		for _, value := range row.Refused {
			addOnce(&same.Refused, value)
		}
	}
	for i, row := range whole {
		if len(row.Refused) == 0 {
			whole[i].Accepted = b.asSamples(row.Accepted)
		}
	}
	return whole
}

// asSamples keeps numbers that were merely tried from reading as the only legal ones.
func (b builder) asSamples(values []Value) []Value {
	numbers := asNumbers(values)
	if len(numbers) < 2 {
		return values
	}
	return []Value{{Words: b.say("any-number", b.number(slices.Min(numbers)), b.number(slices.Max(numbers)))}}
}

// asNumbers gives nil unless every value is a whole number.
func asNumbers(values []Value) []int64 {
	var numbers []int64
	for _, value := range values {
		number, err := strconv.ParseInt(value.JSON, 10, 64)
		if err != nil {
			return nil
		}
		numbers = append(numbers, number)
	}
	return numbers
}

func sameValues(a, b Limit) bool {
	return slices.Equal(a.Accepted, b.Accepted) && slices.Equal(a.Refused, b.Refused)
}

// asRange gives the accepted values as a range where the numbers just outside it were refused.
func (b builder) asRange(row Limit) []Value {
	numbers := asNumbers(row.Accepted)
	refused := func(n int64) bool { return slices.Contains(row.Refused, Value{JSON: strconv.FormatInt(n, 10)}) }
	if len(numbers) > 1 && refused(slices.Min(numbers)-1) && refused(slices.Max(numbers)+1) {
		return []Value{{Words: b.say("range", b.number(slices.Min(numbers)), b.number(slices.Max(numbers)))}}
	}
	return row.Accepted[:min(len(row.Accepted), mostValues)]
}

// fewRefused keeps the first values that a person might write, and all that are words.
func fewRefused(values []Value) []Value {
	var few, inWords []Value
	for _, value := range values {
		if value.Words != "" {
			inWords = append(inWords, value)
		} else if !misleading.MatchString(value.JSON) && len(few) < mostValues {
			few = append(few, value)
		}
	}
	return append(few, inWords...)
}
