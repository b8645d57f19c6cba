// Package schema derives JSON Schemas for editors from the types that the YAML files decode into.
package schema

import (
	"encoding/json"
	"reflect"
	"time"

	"github.com/invopop/jsonschema"
	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/scenarios"
	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

// Scenario is the schema of a scenario file.
func Scenario() ([]byte, error) { return Of[scenarios.File]("guardcheck scenario file") }

// Of gives the schema of a file that decodes into T.
func Of[T any](title string) ([]byte, error) {
	reflector := jsonschema.Reflector{FieldNameTag: "yaml", Anonymous: true, ExpandedStruct: true, Mapper: special}
	root := reflector.ReflectFromType(reflect.TypeFor[T]())
	root.Title = title
	loosen(root)
	for _, definition := range root.Definitions {
		loosen(definition)
	}
	text, err := json.MarshalIndent(root, "", "  ")
	return append(text, '\n'), err
}

// special describes the types that are not written as their Go kind suggests.
func special(t reflect.Type) *jsonschema.Schema {
	switch t {
	case reflect.TypeFor[decimal.Decimal]():
		return &jsonschema.Schema{Type: "number"}
	case reflect.TypeFor[time.Duration]():
		return &jsonschema.Schema{Type: "string", Pattern: `^(0|([0-9.]+(ns|us|µs|ms|s|m|h))+)$`}
	case reflect.TypeFor[yamlfile.JSON]():
		return &jsonschema.Schema{}
	case reflect.TypeFor[scenarios.Assignments]():
		return &jsonschema.Schema{Type: "object"}
	}
	if choice, ok := reflect.Zero(t).Interface().(yamlfile.Choice); ok && t.Kind() == reflect.String {
		enumerated := &jsonschema.Schema{Type: "string"}
		for _, value := range choice.Choices() {
			enumerated.Enum = append(enumerated.Enum, value)
		}
		return enumerated
	}
	return nil
}

// loosen allows in each property what the loader does: nothing at all, a quoted
// number, and a {variable} or ${NAME} that stands for the value.
func loosen(object *jsonschema.Schema) {
	if object.Properties == nil {
		return
	}
	for property := object.Properties.Oldest(); property != nil; property = property.Next() {
		strict, stand := *property.Value, `\{.+\}`
		if strict.Type == "number" || strict.Type == "integer" {
			stand += `|^[-+0-9.eE]+$`
		}
		strict.Description = ""
		property.Value = &jsonschema.Schema{
			Description: property.Value.Description,
			AnyOf:       []*jsonschema.Schema{&strict, {Type: "string", Pattern: stand}, {Type: "null"}},
		}
	}
}
