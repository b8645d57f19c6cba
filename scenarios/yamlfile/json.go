package yamlfile

import (
	"encoding/json"

	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v3"
)

// JSON is a YAML value as JSON text. Keys keep their order and numbers their
// spelling, since a request's 3.0, 3 and "3" are different tests.
type JSON string

// UnmarshalPlace implements Unmarshaler.
func (j *JSON) UnmarshalPlace(place Place) error {
	*j = JSON(appendJSON(nil, place.Node))
	return nil
}

func appendJSON(out []byte, node *yaml.Node) []byte {
	if node.Kind == yaml.ScalarNode {
		return appendScalar(out, node)
	}
	brackets, isMapping := "[]", node.Kind == yaml.MappingNode
	if isMapping {
		brackets = "{}"
	}
	out = append(out, brackets[0])
	for i, child := range node.Content {
		if isMapping && i%2 == 1 {
			out = appendJSON(append(out, ':'), child)
			continue
		}
		if i > 0 {
			out = append(out, ',')
		}
		if isMapping {
			out = gjson.AppendJSONString(out, child.Value)
		} else {
			out = appendJSON(out, child)
		}
	}
	return append(out, brackets[1])
}

func appendScalar(out []byte, node *yaml.Node) []byte {
	switch tag := node.ShortTag(); {
	case tag == "!!null":
		return append(out, "null"...)
	case tag == "!!bool" && len(node.Value) == len("true"):
		return append(out, "true"...)
	case tag == "!!bool":
		return append(out, "false"...)
	case (tag == "!!int" || tag == "!!float") && json.Valid([]byte(node.Value)):
		return append(out, node.Value...)
	}
	return gjson.AppendJSONString(out, node.Value)
}
