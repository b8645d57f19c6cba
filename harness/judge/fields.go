package judge

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// forwardFields checks the single fields that a scenario names in keeps, within and never.
func forwardFields(expect scenarios.Expect) Matcher {
	return newMatcher("forward the named fields as the case says", func(r *reading) findings {
		return slices.Concat(checkKept(r, expect.Keeps), checkWithin(r, expect.Within), checkNever(r, expect.Never))
	})
}

// checkKept compares as text, since a provider's own examples may send "True" and "5".
func checkKept(r *reading, paths []string) (found findings) {
	sent := gjson.Get(r.Request.Body, "tools.0")
	received := gjson.Get(r.forwarded(), `tools.#(type==`+sent.Get("type").Raw+`)`)
	for _, path := range paths {
		switch want, got := sent.Get(path).String(), received.Get(path).String(); {
		case !sent.Get(path).Exists():
			found = append(found, evidence.CannotCheck.Finding("keeps cannot be checked: the request's first tool has no %s", path))
		case r.translated():
			return cannotCheckTranslated(r, "keeps", "within")
		case !strings.EqualFold(want, got):
			message := "the tool's " + path + " did not reach the provider"
			found = append(found, mismatch(evidence.ToolChanged, message, want, window(cmp.Or(got, "none"), 0))...)
		}
	}
	return found
}

func checkWithin(r *reading, ranges map[string]scenarios.Range) (found findings) {
	for _, key := range slices.Sorted(maps.Keys(ranges)) {
		limits, actual := ranges[key], "none"
		values := valuesOf(gjson.Get(r.forwarded(), "tools").Raw, key)
		bad := slices.IndexFunc(values, func(value gjson.Result) bool {
			return value.Type != gjson.Number || value.Num != float64(value.Int()) || value.Int() < limits.Min || value.Int() > limits.Max
		})
		if bad >= 0 {
			actual = window(values[bad].Raw, 0)
		}
		if bad >= 0 || len(values) == 0 {
			expected := fmt.Sprintf("a whole number from %d to %d", limits.Min, limits.Max)
			found = append(found, mismatch(evidence.ToolChanged, "the provider got a "+key+" that is not allowed", expected, actual)...)
		}
	}
	return found
}

// checkNever looks at every copy of a repeated key, since parsers differ on which one counts.
func checkNever(r *reading, forbidden scenarios.Assignments) (found findings) {
	for _, rule := range forbidden {
		for _, value := range valuesOf(r.forwarded(), rule.Path) {
			if rule.Value == `"*"` && value.Type != gjson.Null || canonical(value.Raw) == canonical(string(rule.Value)) {
				found = append(found, evidence.ForbiddenSent.Finding("the provider got %s: %s", rule.Path, window(value.Raw, 0)))
				break
			}
		}
	}
	return found
}

func valuesOf(json, key string) []gjson.Result {
	var values []gjson.Result
	markers.Walk(json, func(name string, value gjson.Result) {
		if name == key {
			values = append(values, value)
		}
	})
	return values
}
