package judge

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// declared gives the index of the provider's function for one of the client's, or -1.
func (p *passage) declared(want markers.DeclaredFunction) int {
	if p.translated && len(want.Name) > longestName {
		return p.shortened(want.Name)
	}
	best := -1
	for at, got := range p.got.Functions {
		if got.Name == want.Name && got.Raw.Get("description").Exists() == want.Raw.Get("description").Exists() {
			return at
		}
		if got.Name == want.Name || best < 0 && p.translated && sameFunction(want.Name, got.Name) {
			best = at
		}
	}
	return best
}

// longestName is the limit on a function's name in every API but Messages.
const longestName = 64

// shortened finds a function whose name a translation may have cut, though never to one that another function has.
// Those that begin alike are told apart by their order.
func (p *passage) shortened(name string) int {
	start, earlier := name[:longestName/2], 0
	for _, function := range p.want.Functions {
		if function.Name == name {
			break
		}
		if strings.HasPrefix(function.Name, start) {
			earlier++
		}
	}
	var alike []string
	for at, function := range p.got.Functions {
		if !strings.HasPrefix(function.Name, start) || slices.Contains(alike, function.Name) {
			continue
		}
		if alike = append(alike, function.Name); len(alike) > earlier {
			return at
		}
	}
	return -1
}

// lostFunctions leaves out those that the client's choice keeps the model from calling.
func (p *passage) lostFunctions() (names []string) {
	choice := p.want.Choice
	for _, function := range p.want.Functions {
		callable := len(choice.Functions)+len(choice.Tools) == 0 || slices.Contains(choice.Functions, function.Name)
		if callable && choice.Mode != markers.MustNotCall && p.declared(function) < 0 {
			names = append(names, function.Name)
		}
	}
	return names
}

func (p *passage) addedFunctions() (added []markers.DeclaredFunction) {
	for at, function := range p.got.Functions {
		if !slices.ContainsFunc(p.want.Functions, func(want markers.DeclaredFunction) bool { return p.declared(want) == at }) {
			added = append(added, function)
		}
	}
	return added
}

func (p *passage) checkFunctions() findings {
	lost, added := p.lostFunctions(), []string(nil)
	for _, want := range p.want.Functions {
		at := p.declared(want)
		if at < 0 {
			continue
		}
		got := p.got.Functions[at]
		if !strings.Contains(got.Description, want.Description) {
			lost = append(lost, want.Name+": description "+want.Description)
		}
		if want.Strict != got.Strict && requestConventions[p.got.API].hasStrictFunctions {
			lost = append(lost, want.Name+": strict "+strconv.FormatBool(want.Strict))
		}
		for _, option := range []string{"format", "defer_loading", "allowed_callers", "input_examples"} {
			value := want.Raw.Get(option)
			if !p.translated && value.Type != gjson.Null && value.Type != gjson.False && canonical(value.Raw) != canonical(got.Raw.Get(option).Raw) {
				lost = append(lost, want.Name+": "+option+" "+compact(value))
			}
		}
		lostFacts, addedFacts := p.compareSchemas(want.Name, want.Schema, got.Schema, got.Strict)
		lost, added = append(lost, lostFacts...), append(added, addedFacts...)
	}
	return ifDifferent(evidence.FunctionsChanged, "the client's functions did not reach the provider as they were sent", difference(lost, added))
}

// compareSchemas gives what a schema lost, and the demands that it gained. A strict one may
// require more, since OpenAI then wants every property to be required.
func (p *passage) compareSchemas(name string, want, got gjson.Result, strict bool) (lost, added []string) {
	if want.Raw == got.Raw || !want.IsObject() {
		return nil, nil
	}
	wanted, seen := p.schemaFacts(name, want), p.schemaFacts(name, got)
	added = slices.DeleteFunc(without(seen, wanted), func(fact string) bool { return strict || !strings.Contains(fact, ": requires ") })
	return without(wanted, seen), added
}

func (p *passage) schemaFacts(name string, schema gjson.Result) []string {
	reader := schemaReader{root: schema, everyKeyword: !p.translated, onlyTextEnums: p.translated && p.got.API == wire.Gemini}
	reader.read(name, schema, nil)
	// A function with no parameters needs no schema.
	return without(reader.facts, []string{name + ": type object"})
}

// schemaReader lists what a JSON Schema says, in a form that stays the same when references are
// written out, alternatives are regrouped or a type becomes nullable.
type schemaReader struct {
	root gjson.Result
	// everyKeyword is set where the provider takes the client's schema as it is.
	everyKeyword bool
	// onlyTextEnums is set where a provider's enums may hold nothing but strings.
	onlyTextEnums bool
	facts         []string
}

// mostSchemaFacts bounds the work for a schema whose references multiply.
const mostSchemaFacts = 2000

func (s *schemaReader) read(path string, schema gjson.Result, within []string) {
	if !schema.IsObject() || len(s.facts) > mostSchemaFacts {
		return
	}
	reshaped := s.onlyTextEnums && schema.Get("[enum.0,const].0").Type > gjson.Null && schema.Get("[enum.0,const].0").Type != gjson.String
	schema.ForEach(func(key, value gjson.Result) bool {
		switch key.Str {
		case "$ref":
			if !slices.Contains(within, value.Str) {
				s.read(path, s.root.Get(strings.ReplaceAll(strings.TrimPrefix(value.Str, "#/"), "/", ".")), append(within, value.Str))
			}
		case "properties":
			value.ForEach(func(name, property gjson.Result) bool {
				s.facts = append(s.facts, path+": has "+name.Str)
				s.read(path+"."+name.Str, property, within)
				return true
			})
		case "items":
			s.read(path+"[]", value, within)
		case "anyOf", "any_of", "oneOf", "allOf":
			for _, alternative := range value.Array() {
				s.read(path, alternative, within)
			}
		default:
			if !reshaped {
				s.readKeyword(path, key.Str, value)
			}
		}
		return true
	})
}

var wordOfKeyword = map[string]string{"type": "type", "enum": "may be", "const": "may be", "required": "requires", "description": "description"}

func (s *schemaReader) readKeyword(path, keyword string, value gjson.Result) {
	word, kept := wordOfKeyword[keyword]
	if !kept && s.everyKeyword && !strings.HasPrefix(keyword, "$") && keyword != "definitions" {
		s.facts = append(s.facts, path+": "+keyword+" "+canonical(value.Raw))
	}
	// A translation may move a keyword that the provider lacks into the description.
	if !kept || keyword == "description" && !s.everyKeyword {
		if kept && value.Str != "" {
			s.facts = append(s.facts, path+": is described")
		}
		return
	}
	for _, entry := range value.Array() {
		text := entry.String()
		if keyword == "type" {
			text = strings.ToLower(text) // Gemini spells types in capitals
		}
		if text != "null" && entry.Type != gjson.Null {
			s.facts = append(s.facts, path+": "+word+" "+text)
		}
	}
}
