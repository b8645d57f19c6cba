// Package yamlfile reads the YAML files that people write: strictly, and with
// the file, line and cause in every error.
package yamlfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// MaxBytes is the size of the largest file that is read.
const MaxBytes = 16 << 20

// Error is a fault at one line of a file.
type Error struct {
	File  string
	Line  int
	Cause string
}

func (e *Error) Error() string { return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Cause) }

// Place is a node of a file. A struct field of this type, tagged `yaml:"-"`, is
// set to where the struct was written, so that later checks can name a line.
type Place struct {
	File string
	Node *yaml.Node
}

// Errorf reports a fault at this place. The zero Place, of a value that was
// built in Go, gives the cause alone.
func (p Place) Errorf(format string, args ...any) error {
	if p.Node == nil {
		return fmt.Errorf(format, args...)
	}
	return &Error{File: p.File, Line: max(p.Node.Line, 1), Cause: fmt.Sprintf(format, args...)}
}

// At gives the place of a nested key, or of the nearest one that was written.
func (p Place) At(keys ...string) Place {
	for _, key := range keys {
		value := Lookup(p.Node, key)
		if value == nil {
			break
		}
		p.Node = value
	}
	return p
}

// CheckFormat refuses a file of another format by name, before its unknown keys are.
func (p Place) CheckFormat(known int) error {
	if format := Lookup(p.Node, "format"); format != nil && format.Value != strconv.Itoa(known) {
		return p.At("format").Errorf("this guardcheck reads format %d, not %q; a later one needs a newer guardcheck", known, format.Value)
	}
	return nil
}

// Lookup gives the value of a key in a mapping, or nil.
func Lookup(mapping *yaml.Node, key string) *yaml.Node {
	for name, value := range Pairs(mapping) {
		if name.Value == key {
			return value
		}
	}
	return nil
}

// Pairs yields the keys and values of a mapping, and nothing for any other node.
func Pairs(mapping *yaml.Node) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		if mapping == nil || mapping.Kind != yaml.MappingNode {
			return
		}
		for i := 0; i+1 < len(mapping.Content); i += 2 {
			if !yield(mapping.Content[i], mapping.Content[i+1]) {
				return
			}
		}
	}
}

// Open parses the file at path.
func Open(path string) (Place, error) {
	file, err := os.Open(path)
	if err != nil {
		return Place{}, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, MaxBytes+1))
	if err != nil {
		return Place{}, err
	}
	return Parse(path, data)
}

// Parse gives the root of a file's one document, with aliases resolved.
func Parse(name string, data []byte) (Place, error) {
	if len(data) > MaxBytes {
		return Place{}, &Error{name, 1, fmt.Sprintf("the file is larger than the limit of %d MB", MaxBytes>>20)}
	}
	var root *yaml.Node
	for decoder := yaml.NewDecoder(bytes.NewReader(data)); ; {
		var document yaml.Node
		err := decoder.Decode(&document)
		switch {
		case errors.Is(err, io.EOF) && root == nil:
			return Place{}, &Error{name, 1, "the file is empty"}
		case errors.Is(err, io.EOF):
			resolver := resolver{file: name, budget: maxNodes}
			root, err = resolver.resolve(root, 0)
			return Place{name, root}, err
		case err != nil:
			return Place{}, syntaxError(name, data, err)
		case isNull(document.Content[0]):
			continue // a stray --- makes an empty document
		case root != nil:
			return Place{}, &Error{name, document.Line, "a second YAML document starts here; keep one a file"}
		default:
			root = document.Content[0]
		}
	}
}

var syntaxLine = regexp.MustCompile(`^line (\d+): `)

// pastedSpace is a no-break space where YAML needs a plain one, as web pages leave them.
var pastedSpace = regexp.MustCompile(`(?m)(?:^ *|[:-])\x{00A0}`)

func syntaxError(name string, data []byte, err error) error {
	if at := pastedSpace.FindIndex(data); at != nil {
		return &Error{name, 1 + bytes.Count(data[:at[0]], []byte("\n")), "not valid YAML: the line has a no-break space; type a plain one"}
	}
	line, cause := 1, strings.TrimPrefix(err.Error(), "yaml: ")
	if found := syntaxLine.FindStringSubmatch(cause); found != nil {
		line, _ = strconv.Atoi(found[1])
		cause = cause[len(found[0]):]
	}
	switch {
	case strings.Contains(cause, "cannot start any token"):
		cause += " (indent with spaces, not tabs, and quote a value that starts with @, % or `)"
	case strings.Contains(cause, "expected ',' or"):
		cause += " (close the bracket; inside brackets, quote a value such as \"${NAME}\")"
	case strings.Contains(cause, "expected alphabetic or numeric"):
		cause += ` (quote a value that starts with * or &, as in ["*"])`
	case strings.Contains(cause, "UTF-8"):
		cause += " (save the file as UTF-8)"
	}
	return &Error{name, line, "not valid YAML: " + cause}
}

func isNull(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.ShortTag() == "!!null" }

var variable = regexp.MustCompile(`\$?\$\{[A-Za-z_][A-Za-z0-9_]*\}`)

// Expand replaces ${NAME} in every value below this place; $${NAME} stays as
// ${NAME}. It works on parsed values, so what a variable holds is never read as YAML.
func (p Place) Expand(lookup func(name string) (string, bool)) (err error) {
	if p.Node.Kind != yaml.ScalarNode {
		for i, child := range p.Node.Content {
			// The copy keeps a value that aliases share from being expanded twice.
			own := *child
			own.Content = slices.Clone(child.Content)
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
