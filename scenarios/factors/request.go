package factors

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/guardcheck/guardcheck/scenarios"
	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

const (
	// absent is the value by which a table takes a field out.
	absent = `"ABSENT"`
	// scriptMark ends each text in the tables. The part $script takes its place.
	scriptMark = "{script}"
)

// request is what the client sends, as far as it differs from the plainest request.
type request struct {
	// parts are JSON by name: the request's own fields, and the pieces, which start with $, that its tools and turns are made of.
	parts map[string]string
	// names has the parts in the order in which they were first set.
	names []string
	// resend changes the gateway's own answer, and the results of its calls, before they are sent back.
	resend []func(body string) string
}

func requestFactors(setting Setting) []Factor {
	return slices.Concat(toolFactors(setting), tableFactors(setting), historyFactors(setting))
}

// set puts a JSON value at a path, which starts with the name of a part.
func (r *request) set(path, value string) {
	name, inside, isInside := strings.Cut(path, ".")
	if r.parts == nil {
		r.parts = map[string]string{}
	}
	if _, known := r.parts[name]; !known {
		r.names = append(r.names, name)
	}
	if inside == "-1" {
		value = jsonList(append(r.list(name), entries(value)...))
	} else if isInside {
		value = with(r.parts[name], inside, value)
	}
	r.parts[name] = value
}

// with gives JSON with a value at a path. The paths are our own, and the tests try every one.
func with(object, path, value string) string {
	if value == absent {
		object, _ = sjson.Delete(object, path)
		return object
	}
	object, _ = sjson.SetRaw(object, path, value)
	return object
}

func (r request) list(name string) []string { return entries(r.parts[name]) }

// entries gives those of a JSON list. Any other value is its own only entry.
func entries(list string) (raw []string) {
	for _, entry := range gjson.Parse(list).Array() {
		raw = append(raw, entry.Raw)
	}
	return raw
}

func jsonList(entries []string) string { return "[" + strings.Join(entries, ",") + "]" }

// step gives the request of the first turn.
func (r request) step(d *Draft) scenarios.Step {
	step := r.everyStep(d)
	for field, value := range gjson.Parse(r.parts["$first"]).ForEach {
		r.add(&step, field.Str, value.Raw)
	}
	if field := d.Route.API.Describe().TurnsField; r.parts[field] == "" {
		question := with(cmp.Or(r.parts["$question"], "{}"), "role", `"user"`)
		question = with(question, "content", cmp.Or(r.parts["$content"], `"{prompt}{script}"`))
		r.add(&step, field, jsonList(slices.Concat(r.list("$opening"), r.list("$past"), r.list("$before"), []string{question}, r.list("$after"))))
	}
	return step
}

// secondStep gives the request of the second turn, to which the history is added.
func (r request) secondStep(d *Draft) scenarios.Step {
	step := r.everyStep(d)
	step.Rewrites = r.resend
	return step
}

// everyStep gives what all of a case's requests have: everything but the turns.
func (r request) everyStep(d *Draft) (step scenarios.Step) {
	for _, name := range r.names {
		if r.parts[name] == absent && name[0] != '$' {
			step.Unset = append(step.Unset, name)
		} else if name[0] != '$' {
			r.add(&step, name, r.parts[name])
		}
	}
	if tools := r.tools(d.Route.API); tools != nil {
		r.add(&step, "tools", jsonList(tools))
	}
	if headers := r.parts["$headers"]; headers != "" {
		step.Headers = map[string]string{}
		for name, value := range gjson.Parse(headers).ForEach {
			step.Headers[name.Str] = value.Str
		}
	}
	step.Query = gjson.Parse(r.parts["$query"]).Str
	return step
}

func (r request) add(step *scenarios.Step, field, value string) {
	// The script stays as it is spelt in JSON, since its escapes are part of what is tried.
	value = strings.ReplaceAll(value, scriptMark, gjson.Parse(r.parts["$script"]).Str)
	step.Set = append(step.Set, scenarios.Assignment{Path: field, Value: yamlfile.JSON(value)})
}
