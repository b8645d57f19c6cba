package neutral

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// formatOfAnswers is Messages' output_config and Responses' text.
type formatOfAnswers struct {
	Format schemaFormat `json:"format"`
}

type schemaFormat struct {
	Type        string          `json:"type,omitzero"`
	Name        string          `json:"name,omitzero"`
	Description string          `json:"description,omitzero"`
	Schema      json.RawMessage `json:"schema,omitzero"`
	Strict      bool            `json:"strict,omitzero"`
}

func (f *Format) openAI() schemaFormat {
	if f.Schema == nil {
		return schemaFormat{Type: "json_object"}
	}
	return schemaFormat{"json_schema", f.Name, f.Description, f.Schema, f.Strict}
}

// closedSchema forbids further properties in every object, as Claude demands.
// An answer that fits the closed schema fits the client's too.
func closedSchema(schema json.RawMessage) (json.RawMessage, error) {
	var closer schemaCloser
	closed := closer.schema(gjson.ParseBytes(schema))
	if schema == nil || closer.metOpenObject {
		return nil, untranslatable("a JSON format with an object whose properties are not listed")
	}
	return json.RawMessage(closed), nil
}

// schemaCloser notes an object that lists no properties, which could only be empty once it is closed.
type schemaCloser struct{ metOpenObject bool }

// The keywords under which a schema has other schemas: one or a list of them, or one for each name.
var (
	schemaKeywords = []string{"items", "prefixItems", "anyOf", "allOf", "oneOf"}
	namingKeywords = []string{"properties", "$defs", "definitions"}
)

func (c *schemaCloser) schema(schema gjson.Result) string {
	var members []string
	if schema.IsArray() {
		for _, entry := range schema.Array() {
			members = append(members, c.schema(entry))
		}
		return array(members)
	}
	if !schema.IsObject() {
		return schema.Raw
	}
	for key, value := range schema.ForEach {
		switch {
		case slices.Contains(schemaKeywords, key.Str):
			members = append(members, key.Raw+":"+c.schema(value))
		case slices.Contains(namingKeywords, key.Str) && value.IsObject():
			members = append(members, key.Raw+":"+c.named(value))
		case key.Str != "additionalProperties":
			members = append(members, key.Raw+":"+value.Raw)
		}
	}
	if listed := schema.Get("properties").Exists(); listed || strings.Contains(schema.Get("type").Raw, `"object"`) {
		c.metOpenObject = c.metOpenObject || !listed && schema.Get("additionalProperties").Type != gjson.False
		members = append(members, `"additionalProperties":false`)
	}
	return "{" + strings.Join(members, ",") + "}"
}

func (c *schemaCloser) named(schemas gjson.Result) string {
	var members []string
	for name, schema := range schemas.ForEach {
		members = append(members, name.Raw+":"+c.schema(schema))
	}
	return "{" + strings.Join(members, ",") + "}"
}
