package cassettes

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v3"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// parseYAML gives the root of a document that is safe to walk.
func parseYAML(data []byte) (*yaml.Node, error) {
	if len(data) > wire.MaxReplyBytes {
		return nil, errTooLarge
	}
	var document yaml.Node
	if err := yaml.Unmarshal(data, &document); err != nil {
		cause := yamlError(err, bytes.Count(data, []byte("\n"))+1)
		return nil, atLine(cause.line, fmt.Errorf("it is truncated or is not valid YAML: %w", cause.err))
	}
	if len(document.Content) == 0 {
		return &yaml.Node{}, nil
	}
	// Aliases are fair for repeated headers and bodies, which multiply a file's size only a little.
	const aliasFactor, smallFile = 100, 1 << 20
	budget := min(aliasFactor*len(data)+smallFile, 2*wire.MaxReplyBytes)
	return document.Content[0], chargeSize(document.Content[0], &budget, 0)
}

// chargeSize takes the size of a node, with its aliases expanded, out of the budget, and fails once that runs out.
func chargeSize(node *yaml.Node, budget *int, depth int) error {
	const nodeCost = 16
	if *budget -= nodeCost + len(node.Value); *budget < 0 {
		return atLine(node.Line, errors.New("its YAML aliases expand to far more than the file's own size"))
	}
	if depth > wire.MaxNesting {
		return atLine(node.Line, errTooDeep)
	}
	if node.Alias != nil {
		return chargeSize(node.Alias, budget, depth+1)
	}
	for _, inner := range node.Content {
		if err := chargeSize(inner, budget, depth+1); err != nil {
			return err
		}
	}
	return nil
}

var yamlMessage = regexp.MustCompile(`(?s)^yaml: (?:unmarshal errors:\s*)?(?:line (\d+): )?([^\n]*)`)

// yamlError takes the line out of a YAML error, since only its text has it.
func yamlError(err error, otherwise int) *lineError {
	parts := yamlMessage.FindStringSubmatch(err.Error())
	if parts == nil {
		return &lineError{otherwise, err}
	}
	line, lineErr := strconv.Atoi(parts[1])
	if lineErr != nil {
		line = otherwise
	}
	return &lineError{line, errors.New(parts[2])}
}

func resolve(node *yaml.Node) *yaml.Node {
	if node.Alias != nil {
		return node.Alias
	}
	return node
}

// child gives a mapping's value for the first of keys that it has and that is
// not null, or else an empty node.
func child(mapping *yaml.Node, keys ...string) *yaml.Node {
	if mapping = resolve(mapping); mapping.Kind == yaml.MappingNode {
		for _, key := range keys {
			for n := 0; n+1 < len(mapping.Content); n += 2 {
				if value := resolve(mapping.Content[n+1]); mapping.Content[n].Value == key && value.Tag != "!!null" {
					return value
				}
			}
		}
	}
	return &yaml.Node{}
}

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
	encoded, _ := wire.Encode(text) // a string always encodes
	return string(encoded)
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
