package yamlfile

import (
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
)

var variable = regexp.MustCompile(`\$?\$\{[A-Za-z_][A-Za-z0-9_]*\}`)

// Expand replaces ${NAME} in every value below this place; $${NAME} stays as
// ${NAME}. It works on parsed values, so what a variable holds is never read as YAML.
func (p Place) Expand(lookup func(name string) (string, bool)) (err error) {
	if p.Node.Kind != yaml.ScalarNode {
		for i, child := range p.Node.Content {
			// The copy keeps a value that aliases share from being expanded twice.
			own := *child
			own.Content = append([]*yaml.Node(nil), child.Content...)
			p.Node.Content[i] = &own
			if err := (Place{p.File, &own}).Expand(lookup); err != nil {
				return err
			}
		}
		return nil
	}
	p.Node.Value = variable.ReplaceAllStringFunc(p.Node.Value, func(reference string) string {
		if strings.HasPrefix(reference, "$$") {
			return reference[1:]
		}
		name := reference[2 : len(reference)-1]
		value, set := lookup(name)
		if !set && err == nil {
			err = p.Errorf("the environment variable %s is not set", name)
		}
		return value
	})
	return err
}
