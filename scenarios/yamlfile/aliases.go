package yamlfile

import (
	"go.yaml.in/yaml/v3"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// maxNodes stops aliases that multiply a small file into a huge one.
const maxNodes = 2_000_000

// resolver replaces aliases and merge keys, so that nothing after it meets one.
type resolver struct {
	file   string
	budget int
}

func (r *resolver) resolve(node *yaml.Node, depth int) (*yaml.Node, error) {
	here := Place{r.file, node}
	if r.budget--; r.budget < 0 {
		return nil, here.Errorf("the file expands to more than %d values", maxNodes)
	}
	if depth > wire.MaxNesting {
		return nil, here.Errorf("nesting is deeper than the limit of %d", wire.MaxNesting)
	}
	if node.Kind == yaml.AliasNode {
		return r.resolve(node.Alias, depth+1)
	}
	for i, child := range node.Content {
		resolved, err := r.resolve(child, depth+1)
		if err != nil {
			return nil, err
		}
		node.Content[i] = resolved
	}
	if node.Kind == yaml.MappingNode {
		return node, r.mergeKeys(node)
	}
	return node, nil
}

func (r *resolver) mergeKeys(mapping *yaml.Node) error {
	var own, inherited []*yaml.Node
	lines := map[string]int{}
	for key, value := range Pairs(mapping) {
		switch line, repeated := lines[key.Value]; {
		case key.Kind != yaml.ScalarNode:
			return Place{r.file, key}.Errorf("a key must be text; quote a value that starts with {")
		case repeated:
			return Place{r.file, key}.Errorf("%q is already set on line %d", key.Value, line)
		case key.ShortTag() != "!!merge":
			lines[key.Value] = key.Line
			own = append(own, key, value)
		case value.Kind == yaml.SequenceNode:
			inherited = append(inherited, value.Content...)
		default:
			inherited = append(inherited, value)
		}
	}
	for _, source := range inherited {
		if source.Kind != yaml.MappingNode {
			return Place{r.file, source}.Errorf("<< takes a mapping")
		}
		for key, value := range Pairs(source) {
			if _, set := lines[key.Value]; !set {
				lines[key.Value] = key.Line
				own = append(own, key, value)
			}
		}
	}
	mapping.Content = own
	return nil
}
