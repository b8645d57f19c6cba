package cassettes

import (
	"bytes"
	"encoding/json"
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
		node := &yaml.Node{Kind: yaml.ScalarNode, Line: line, Tag: jsonLiteralTag, Value: value.Raw}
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

// jsonLiteralTag leaves the type of a number or a boolean to its text.
const jsonLiteralTag = ""

// jsonOfNode writes a body that a recorder parsed, keeping key order and digits.
func jsonOfNode(node *yaml.Node) string {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	var write func(node *yaml.Node, isKey bool)
	write = func(node *yaml.Node, isKey bool) {
		switch node = resolve(node); {
		case !isKey && (node.Kind == yaml.MappingNode || node.Kind == yaml.SequenceNode):
			isMapping, brackets, separators := node.Kind == yaml.MappingNode, "[]", ",,"
			if isMapping {
				brackets, separators = "{}", ",:"
			}
			out.WriteByte(brackets[0])
			for n, inner := range node.Content {
				if n > 0 {
					out.WriteByte(separators[n%2])
				}
				write(inner, isMapping && n%2 == 0)
			}
			out.WriteByte(brackets[1])
		case !isKey && literalOf(node) != "":
			out.WriteString(literalOf(node))
		default:
			_ = encoder.Encode(node.Value) // a string always encodes
			out.Truncate(out.Len() - 1)
		}
	}
	write(node, false)
	return out.String()
}

// literalOf gives the JSON of a null, a boolean or a number, and "" for text.
func literalOf(node *yaml.Node) string {
	switch node.Tag {
	case "!!null":
		return "null"
	case "!!float":
		// Python writes text such as 12e45 unquoted, since YAML 1.1 has no such number.
		if strings.ContainsAny(node.Value, "eE") && !strings.ContainsAny(node.Value, "+-") {
			return ""
		}
	case "!!bool", "!!int", jsonLiteralTag:
	default:
		return ""
	}
	if literal := strings.ToLower(node.Value); gjson.Valid(literal) {
		return literal
	}
	return ""
}
