package examples

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// field is a request or a value in it, as the code templates see it. They write a list of keys with spaces between them.
type field struct {
	gjson.Result
	API wire.API
	Key string
}

// At gives the value at a gjson path.
func (f field) At(path string) field { return field{f.Get(path), f.API, path} }

// Fields gives what an object or a list holds, in order.
func (f field) Fields() []field {
	var fields []field
	for key, value := range f.ForEach {
		fields = append(fields, field{value, f.API, key.Str})
	}
	return fields
}

// Among reports whether the field has one of the keys.
func (f field) Among(keys string) bool { return slices.Contains(strings.Fields(keys), f.Key) }

// Without gives the object less the fields that have one of the keys.
func (f field) Without(keys string) field {
	var kept []string
	for _, member := range f.Fields() {
		if !member.Among(keys) {
			kept = append(kept, quote(member.Key)+":"+member.Raw)
		}
	}
	return field{gjson.Parse("{" + strings.Join(kept, ",") + "}"), f.API, f.Key}
}

func (f field) IsText() bool { return f.Type == gjson.String }

func (f field) IsListOfTexts() bool {
	return f.IsArray() && !slices.ContainsFunc(f.Fields(), func(item field) bool { return !item.IsText() })
}

// Python, TypeScript and Go write the value as a literal, on a line of which some columns are taken.
func (f field) Python(taken int) string     { return pythonDialect.value(f.Result, 1, taken) }
func (f field) TypeScript(taken int) string { return typeScriptDialect.value(f.Result, 1, taken) }
func (f field) Go(taken int) string         { return goDialect.value(f.Result, 0, taken) }

func (f field) TypeScriptLabel() string { return typeScriptDialect.label(gjson.Result{}, f.Key) }

// GoName is the key as the Go SDKs spell it: MaxUses for max_uses.
func (f field) GoName() string {
	var name string
	for word := range strings.SplitSeq(f.Key, "_") {
		name += strings.ToUpper(word[:1]) + word[1:]
	}
	return name
}

// FitsGoType reports whether an SDK's struct, with fields of these keys, can hold the whole object.
func (f field) FitsGoType(keys string) (bool, error) {
	for _, member := range f.Fields() {
		if typed, err := executeCode("go-tool-value", member); typed == "" || !member.Among(keys) {
			return false, err
		}
	}
	return true, nil
}
