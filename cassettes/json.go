package cassettes

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v3"
)

// nodeOfJSON gives valid JSON the form of parsed YAML, with its lines. The YAML
// parser cannot, since it refuses JSON's surrogate pairs.
func nodeOfJSON(text string) *yaml.Node {
	line, counted := 1, 0
	var convert func(value gjson.Result) *yaml.Node
	convert = func(value gjson.Result) *yaml.Node {
		if value.Index > counted {
			line, counted = line+strings.Count(text[counted:value.Index], "\n"), value.Index
		}
		node := &yaml.Node{Kind: yaml.ScalarNode, Line: line, Value: value.Raw}
		switch {
		case value.Type == gjson.String:
			node.Tag, node.Value = "!!str", value.Str
		case value.Type == gjson.Null:
			node.Tag, node.Value = "!!null", ""
		case value.IsArray():
			node.Kind, node.Tag, node.Value = yaml.SequenceNode, "", ""
		case value.IsObject():
			node.Kind, node.Tag, node.Value = yaml.MappingNode, "", ""
		}
		if value.Type == gjson.JSON {
			value.ForEach(func(key, inner gjson.Result) bool {
				if node.Kind == yaml.MappingNode {
					node.Content = append(node.Content, convert(key))
				}
				node.Content = append(node.Content, convert(inner))
				return true
			})
		}
		return node
	}
	return convert(gjson.Parse(text))
}

// jsonOfNode writes a body that a recorder parsed, keeping key order and digits.
func jsonOfNode(node *yaml.Node) string {
	var members []string
	switch node = resolve(node); node.Kind {
	case yaml.SequenceNode:
		for _, element := range node.Content {
			members = append(members, jsonOfNode(element))
		}
		return "[" + strings.Join(members, ",") + "]"
	case yaml.MappingNode:
		for pair := range slices.Chunk(node.Content, 2) {
			members = append(members, jsonString(resolve(pair[0]).Value)+":"+jsonOfNode(pair[1]))
		}
		return "{" + strings.Join(members, ",") + "}"
	default:
		return cmp.Or(literalOf(node), jsonString(node.Value))
	}
}

// jsonString leaves <, > and & as they are, as providers do.
func jsonString(text string) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // a string always encodes
	return strings.TrimSuffix(out.String(), "\n")
}

// literalOf gives the JSON of a null, a boolean or a number, and "" for text.
// What came from JSON has no tag, unless it is a string or null.
func literalOf(node *yaml.Node) string {
	if node.Tag == "!!null" {
		return "null"
	}
	literal := strings.ToLower(node.Value)
	// Python writes text such as 12e45 unquoted, since YAML 1.1 has no such number.
	isText := node.Tag == "!!float" && strings.Contains(literal, "e") && !strings.ContainsAny(literal, "+-")
	if isText || !slices.Contains([]string{"!!float", "!!int", "!!bool", ""}, node.Tag) || !gjson.Valid(literal) {
		return ""
	}
	return literal
}
