package scenarios

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

// maxCases bounds what one rule's variables may multiply to.
const maxCases = 10_000

// changeKeys are the keys of Changes: what a case has and its twin does not.
var changeKeys = []string{"set", "unset", "edit", "headers", "query", "deliver", "first_attempt"}

// expand rewrites each rule of a file so that its cases stand alone: the base
// merged in, variables replaced, and twin and later turns spelled out. It works
// on nodes, which keep their lines for error messages.
func expand(root yamlfile.Place) error {
	rules := yamlfile.Lookup(root.Node, "rules")
	if rules == nil || rules.Kind != yaml.SequenceNode {
		return nil
	}
	for i, rule := range rules.Content {
		base, cases := yamlfile.Lookup(rule, "base"), yamlfile.Lookup(rule, "cases")
		if cases == nil || cases.Kind != yaml.SequenceNode || base != nil && base.Kind != yaml.MappingNode {
			continue
		}
		expanded := *cases
		expanded.Content = nil
		for _, written := range cases.Content {
			variants, err := multiply(yamlfile.Place{File: root.File, Node: spellOut(base, written)})
			if err != nil {
				return err
			}
			if expanded.Content = append(expanded.Content, variants...); len(expanded.Content) > maxCases {
				return yamlfile.Place{File: root.File, Node: written}.Errorf("the rule has more than %d cases", maxCases)
			}
		}
		rules.Content[i] = with(without(rule, "base"), "cases", &expanded)
	}
	return nil
}

func spellOut(base, written *yaml.Node) *yaml.Node {
	whole := merge(base, written)
	if whole.Kind != yaml.MappingNode {
		return whole
	}
	caseOnly := []string{"name", "routes", "only", "each", "then", "twin", "driver", "times", "expect"}
	twin := without(merge(base, without(written, changeKeys...)), caseOnly...)
	if own := yamlfile.Lookup(whole, "twin"); own != nil && own.ShortTag() != "!!null" {
		twin = merge(twin, own)
	}
	whole = with(whole, "twin", twin)
	if then := yamlfile.Lookup(whole, "then"); then != nil && then.Kind == yaml.SequenceNode {
		// A later turn keeps the cassette, the tools and their settings.
		kept := without(whole, append(caseOnly, "api", "prompt", "turn", "edit", "deliver", "first_attempt")...)
		turns := *then
		turns.Content = nil
		for _, turn := range then.Content {
			turns.Content = append(turns.Content, merge(kept, turn))
		}
		whole = with(whole, "then", &turns)
	}
	return whole
}

// merge lays a case over its base. Of the mappings below them, expect, set and
// each are merged key by key; any other value is replaced whole.
func merge(base, over *yaml.Node) *yaml.Node {
	return mergeDeep(base, over, "expect", "set", "each")
}

func mergeDeep(base, over *yaml.Node, deep ...string) *yaml.Node {
	if over == nil {
		return base
	}
	if base == nil || base.Kind != yaml.MappingNode || over.Kind != yaml.MappingNode {
		return over
	}
	merged := *over
	merged.Content = slices.Clone(base.Content)
	for key, value := range yamlfile.Pairs(over) {
		if slices.Contains(deep, key.Value) {
			value = mergeDeep(yamlfile.Lookup(base, key.Value), value)
		}
		merged.Content = put(merged.Content, key, value)
	}
	return &merged
}

func put(pairs []*yaml.Node, key, value *yaml.Node) []*yaml.Node {
	for i := 0; i < len(pairs); i += 2 {
		if pairs[i].Value == key.Value {
			pairs[i], pairs[i+1] = key, value
			return pairs
		}
	}
	return append(pairs, key, value)
}

func with(mapping *yaml.Node, key string, value *yaml.Node) *yaml.Node {
	changed := *mapping
	changed.Content = put(slices.Clone(mapping.Content), &yaml.Node{Kind: yaml.ScalarNode, Value: key, Line: value.Line}, value)
	return &changed
}

func without(mapping *yaml.Node, keys ...string) *yaml.Node {
	changed := *mapping
	changed.Content = nil
	for key, value := range yamlfile.Pairs(mapping) {
		if !slices.Contains(keys, key.Value) {
			changed.Content = append(changed.Content, key, value)
		}
	}
	return &changed
}

// multiply gives a case once for each combination of its variables. In the
// name a variable stands for its label, and anywhere else for its value.
func multiply(c yamlfile.Place) ([]*yaml.Node, error) {
	each := yamlfile.Lookup(c.Node, "each")
	if each == nil || each.Kind != yaml.MappingNode {
		return []*yaml.Node{c.Node}, nil
	}
	variants := []*yaml.Node{without(c.Node, "each")}
	for variable, values := range yamlfile.Pairs(each) {
		labelled := values.Content
		if values.Kind == yaml.SequenceNode {
			labelled = nil
			for _, value := range values.Content {
				labelled = append(labelled, value, value)
			}
		}
		if len(labelled) == 0 || len(variants)*len(labelled)/2 > maxCases {
			return nil, c.At("each", variable.Value).Errorf(
				"%s must be a list or mapping of values that makes 1 to %d cases", variable.Value, maxCases)
		}
		var next []*yaml.Node
		placeholder := "{" + variable.Value + "}"
		for _, variant := range variants {
			for pair := range slices.Chunk(labelled, 2) {
				named := variant
				if name := yamlfile.Lookup(variant, "name"); name != nil {
					named = with(variant, "name", substitute(name, placeholder, pair[0]))
				}
				next = append(next, substitute(named, placeholder, pair[1]))
			}
		}
		variants = next
	}
	return variants, nil
}

// substitute copies only the nodes that change. A scalar that is just the
// placeholder takes the value's own type.
func substitute(node *yaml.Node, placeholder string, value *yaml.Node) *yaml.Node {
	if node.Value == placeholder {
		return value
	}
	if strings.Contains(node.Value, placeholder) {
		changed := *node
		changed.Value = strings.ReplaceAll(node.Value, placeholder, value.Value)
		return &changed
	}
	result := node
	for i, child := range node.Content {
		replaced := substitute(child, placeholder, value)
		if replaced != child && result == node {
			changed := *node
			changed.Content = slices.Clone(node.Content)
			result = &changed
		}
		if replaced != child {
			result.Content[i] = replaced
		}
	}
	return result
}
