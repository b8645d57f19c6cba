package cassettes

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"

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
