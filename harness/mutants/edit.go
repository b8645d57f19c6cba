package mutants

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"
)

// An edit rewrites a JSON value. Giving "" removes the value from what holds it.
type edit func(json string) string

func drop(string) string { return "" }

func to(json string) edit { return func(string) string { return json } }

func inTurn(edits ...edit) edit {
	return func(json string) string {
		for _, edit := range edits {
			json = edit(json)
		}
		return json
	}
}

// put leaves the value alone where the path cannot be set, as in a string.
func put(json, path, value string) string {
	changed, err := sjson.SetRaw(json, path, value)
	if value == "" {
		changed, err = sjson.Delete(json, path)
	}
	if err != nil {
		return json
	}
	return changed
}

func set(path, value string) edit { return func(json string) string { return put(json, path, value) } }
func unset(path string) edit      { return set(path, "") }

// byDefault sets a path that is missing.
func byDefault(path, value string) edit { return unless(path, set(path, value)) }

// at edits the value at a path, if there is one.
func at(path string, edits ...edit) edit {
	return func(json string) string {
		if value := gjson.Get(json, path); value.Exists() {
			return put(json, path, inTurn(edits...)(value.Raw))
		}
		return json
	}
}

// where edits a value that meets a gjson query, such as type=="text" or a bare path.
func where(query string, edits ...edit) edit {
	return func(json string) string {
		if meets(json, query) {
			return inTurn(edits...)(json)
		}
		return json
	}
}

func unless(query string, edits ...edit) edit {
	return func(json string) string {
		if meets(json, query) {
			return json
		}
		return inTurn(edits...)(json)
	}
}

func meets(json, query string) bool { return gjson.Get("["+json+"]", "#("+query+")").Exists() }

// members edits what an array or an object holds. An array's keys are empty.
func members(json string, edit func(key, value string) string) string {
	container := gjson.Parse(json)
	if container.Type != gjson.JSON {
		return json
	}
	var kept []string
	for key, value := range container.ForEach {
		if edited := edit(key.Str, value.Raw); edited != "" && container.IsObject() {
			kept = append(kept, key.Raw+":"+edited)
		} else if edited != "" {
			kept = append(kept, edited)
		}
	}
	if container.IsObject() {
		return "{" + strings.Join(kept, ",") + "}"
	}
	return "[" + strings.Join(kept, ",") + "]"
}

// each edits the elements of the array at a path.
func each(path string, edits ...edit) edit {
	return at(path, func(json string) string {
		return members(json, func(_, value string) string { return inTurn(edits...)(value) })
	})
}

// field edits the value of a key at any depth, so one edit serves a plain reply and the events of a stream.
func field(name string, edits ...edit) edit {
	var visit edit
	visit = func(json string) string {
		if !strings.Contains(json, `"`+name+`"`) {
			return json
		}
		return members(json, func(key, value string) string {
			if key == name {
				return inTurn(edits...)(value)
			}
			return visit(value)
		})
	}
	return visit
}

// typed edits the objects of one type, at any depth.
func typed(kind string, edits ...edit) edit {
	var visit edit
	visit = func(json string) string {
		switch {
		case !strings.Contains(json, `"`+kind+`"`):
			return json
		case gjson.Get(json, "type").Str == kind:
			return inTurn(edits...)(json)
		}
		return members(json, func(_, value string) string { return visit(value) })
	}
	return visit
}

// list edits an array as a whole, and leaves any other value alone.
func list(edit func(elements []string) []string) edit {
	return func(json string) string {
		array := gjson.Parse(json)
		if !array.IsArray() {
			return json
		}
		var elements []string
		for _, element := range array.Array() {
			elements = append(elements, element.Raw)
		}
		return "[" + strings.Join(edit(elements), ",") + "]"
	}
}

func firstOnly(n int) edit { return list(func(e []string) []string { return e[:min(n, len(e))] }) }
func withoutLast() edit    { return list(func(e []string) []string { return e[:max(len(e)-1, 0)] }) }
func reversed() edit       { return list(func(e []string) []string { slices.Reverse(e); return e }) }

func appended(json string) edit { return list(func(e []string) []string { return append(e, json) }) }
func prepended(json string) edit {
	return list(func(e []string) []string { return append([]string{json}, e...) })
}

// text edits a string, and leaves any other value alone.
func text(edit func(string) string) edit {
	return func(json string) string {
		if value := gjson.Parse(json); value.Type == gjson.String {
			return quote(edit(value.Str))
		}
		return json
	}
}

func quote(text string) string { return string(gjson.AppendJSONString(nil, text)) }

func cutTo(characters int) edit {
	return text(func(s string) string { runes := []rune(s); return string(runes[:min(characters, len(runes))]) })
}

// replace works on the JSON's own text.
func replace(pattern, with string) edit {
	compiled := regexp.MustCompile(pattern)
	return func(json string) string { return compiled.ReplaceAllString(json, with) }
}

// number edits a whole number, and leaves any other value alone.
func number(edit func(int64) int64) edit {
	return func(json string) string {
		if value := gjson.Parse(json); value.Type == gjson.Number {
			return integer(edit(value.Int()))
		}
		return json
	}
}

func integer(n int64) string { return strconv.FormatInt(n, 10) }

func plus(n int64) edit   { return number(func(value int64) int64 { return value + n }) }
func atMost(n int64) edit { return number(func(value int64) int64 { return min(value, n) }) }

// tools edits each tool of a request.
func tools(edits ...edit) edit { return each("tools", edits...) }

func searchTools(edits ...edit) edit { return tools(where(`type%"web_search*"`, edits...)) }
func fetchTools(edits ...edit) edit  { return tools(where(`type%"web_fetch*"`, edits...)) }

// lists edits both domain lists of each tool.
func lists(edits ...edit) edit {
	return tools(at("allowed_domains", edits...), at("blocked_domains", edits...))
}

// entries edits each entry of those lists.
func entries(edits ...edit) edit {
	return tools(each("allowed_domains", edits...), each("blocked_domains", edits...))
}
