package judge

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/google/go-cmp/cmp"
	"github.com/tidwall/gjson"
)

// leaves is JSON as its scalars by path, with each array's length, so that key
// order and spacing do not count.
type leaves map[string]string

func (l leaves) add(path string, value gjson.Result) {
	switch {
	case value.IsArray():
		items := value.Array()
		l[path+".length"] = strconv.Itoa(len(items))
		for i, item := range items {
			l.add(path+"["+strconv.Itoa(i)+"]", item)
		}
	case value.IsObject():
		value.ForEach(func(key, child gjson.Result) bool {
			l.add(path+"."+key.Str, child)
			return true
		})
	case value.Type == gjson.String:
		l[path] = `"` + value.Str + `"`
	case value.Type == gjson.Number:
		l[path] = strconv.FormatFloat(value.Num, 'f', -1, 64)
	case value.Type != gjson.Null:
		l[path] = value.Raw
	}
}

// missingFrom lists the leaves that got lacks or has changed. It may have more,
// since a gateway is free to add fields.
func (l leaves) missingFrom(got leaves) string {
	shared := leaves{}
	for path := range l {
		if value, found := got[path]; found {
			shared[path] = value
		}
	}
	return difference(l, shared)
}

// difference is how two maps or lists differ by go-cmp, a line to a value, or "" if they are equal.
func difference[T leaves | []string](want, got T) string {
	const mostLines = 16
	var lines lineReporter
	if len(want)+len(got) == 0 || cmp.Equal(want, got, cmp.Reporter(&lines)) {
		return ""
	}
	if extra := len(lines.lines) - mostLines; extra > 0 {
		lines.lines = append(lines.lines[:mostLines], fmt.Sprintf("  … and %d more", extra))
	}
	return strings.Join(lines.lines, "\n")
}

type lineReporter struct {
	path  cmp.Path
	lines []string
}

func (r *lineReporter) PushStep(step cmp.PathStep) { r.path = append(r.path, step) }
func (r *lineReporter) PopStep()                   { r.path = r.path[:len(r.path)-1] }

func (r *lineReporter) Report(result cmp.Result) {
	if result.Equal() {
		return
	}
	label := ""
	if key, ok := r.path.Last().(cmp.MapIndex); ok {
		label = key.Key().String() + ": "
	}
	want, got := r.path.Last().Values()
	if want.Kind() == reflect.String && got.Kind() == reflect.String {
		wanted, seen := around(want.String(), got.String())
		r.lines = append(r.lines, "- "+label+wanted, "+ "+label+seen)
		return
	}
	for i, side := range []reflect.Value{want, got} {
		sign := []string{"- ", "+ "}[i]
		if side.Kind() == reflect.String {
			r.lines = append(r.lines, sign+label+window(side.String(), 0))
		} else if side.Kind() == reflect.Slice {
			for _, item := range side.Seq2() {
				r.lines = append(r.lines, sign+window(item.String(), 0))
			}
		}
	}
}

// around shows two texts, which may be megabytes long, from just before where they part.
func around(want, got string) (string, string) {
	const lead = 40
	same := 0
	for same < min(len(want), len(got)) && want[same] == got[same] {
		same++
	}
	return window(want, max(same-lead, 0)), window(got, max(same-lead, 0))
}

func window(text string, from int) string {
	const width = 120
	if len(text) <= width {
		return strings.ReplaceAll(text, "\n", `\n`)
	}
	shown := strings.ReplaceAll(wholeWords(text, from, from+width), "\n", `\n`)
	if from > 0 {
		shown = "…" + shown
	}
	if from+width < len(text) {
		shown += "…"
	}
	return fmt.Sprintf("%s (%d bytes)", shown, len(text))
}
