package cassettes

import (
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"

	vcr "github.com/dnaeon/go-vcr/v2/cassette"
	"go.yaml.in/yaml/v3"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

var (
	errTooLarge = fmt.Errorf("it is larger than the limit of %d MB", wire.MaxReplyBytes>>20)
	errTooDeep  = fmt.Errorf("it is nested more than %d deep", wire.MaxNesting)
	errNoStatus = errors.New("it has no valid status code; the file may be truncated")
	errLeftOut  = errors.New("it cannot be read, and is no call to a model")
)

// Load reads a go-vcr v2 cassette. Its name is the path.
func Load(path string) (*Cassette, error) {
	data, err := readFile(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > wire.MaxReplyBytes {
		return nil, fmt.Errorf("%s: %w", path, errTooLarge)
	}
	return io.ReadAll(io.LimitReader(file, wire.MaxReplyBytes+1))
}

// Parse reads a go-vcr v2 cassette. It refuses one that Marshal wrote and that
// has since been truncated or altered. Errors start with name and a line.
func Parse(name string, data []byte) (*Cassette, error) {
	root, err := parseYAML(data)
	if err != nil {
		return nil, named(name, err)
	}
	interactions, err := fromGoVCR(root, false)
	if err != nil {
		return nil, named(name, err)
	}
	return &Cassette{Name: name, Interactions: interactions}, nil
}

// fromGoVCR looks for damage in the streams that have no checksum, which people
// write and edit, and with checkAll in the others too.
func fromGoVCR(root *yaml.Node, checkAll bool) ([]Interaction, error) {
	const otherFormats = "; guardcheck import converts other tools' recordings"
	list := child(root, "interactions")
	if list.Kind != yaml.SequenceNode || len(list.Content) == 0 {
		return nil, atLine(max(root.Line, list.Line, 1),
			errors.New("it has no interactions, so it is truncated or is no go-vcr cassette"+otherFormats))
	}
	return readEach(list, func(entry *yaml.Node, index int) (Interaction, error) {
		var sealed vcr.Interaction
		if err := entry.Decode(&sealed); err != nil {
			cause := yamlError(err, entry.Line)
			return Interaction{}, fmt.Errorf("it is truncated or is not in go-vcr's form (line %w)"+otherFormats, cause)
		}
		i, err := unseal(&sealed, index, len(list.Content))
		if err == nil && (checkAll || canonical(sealed.Response.Headers).Get(checksumHeader) == "") {
			err = i.checkEntry(entry)
		}
		return i, err
	})
}

// readEach reads a list of interactions, and holds all their decompressed bodies to the limit.
func readEach(list *yaml.Node, read func(entry *yaml.Node, index int) (Interaction, error)) ([]Interaction, error) {
	interactions, size := make([]Interaction, 0, len(list.Content)), 0
	for index, entry := range list.Content {
		i, err := read(entry, index)
		if errors.Is(err, errLeftOut) {
			continue
		}
		if size += len(i.Body) + len(i.Request.Body); err == nil && size > wire.MaxReplyBytes {
			err = fmt.Errorf("with those before it, %w", errTooLarge)
		}
		line := entry.Line
		if inEntry, ok := err.(*lineError); ok { //nolint:errorlint // one that is wrapped has its line in the message
			line, err = inEntry.line, inEntry.err
		}
		if err != nil {
			return nil, atLine(line, fmt.Errorf("interaction %d: %w", index+1, err))
		}
		interactions = append(interactions, i)
	}
	return interactions, nil
}

// lineError is an error at a line of a file.
type lineError struct {
	line int
	err  error
}

func (e *lineError) Error() string { return fmt.Sprintf("%d: %v", e.line, e.err) }
func (e *lineError) Unwrap() error { return e.err }

func atLine(line int, err error) error { return &lineError{line, err} }

// named gives an error the form "file:line: cause", or "file: cause".
func named(name string, err error) error {
	if _, ok := errors.AsType[*lineError](err); ok {
		return fmt.Errorf("%s:%w", name, err)
	}
	return fmt.Errorf("%s: %w", name, err)
}

//go:embed tapes
var embedded embed.FS

// builtins parses each cassette when it is first asked for, and only once.
var builtins = sync.OnceValue(func() map[string]func() (*Cassette, error) {
	loaders := map[string]func() (*Cassette, error){}
	// Walking what is compiled in cannot fail.
	_ = fs.WalkDir(BuiltinFS(), ".", func(path string, _ fs.DirEntry, _ error) error {
		if name, ok := strings.CutSuffix(path, ".yaml"); ok {
			loaders[name] = sync.OnceValues(func() (*Cassette, error) {
				data, err := fs.ReadFile(BuiltinFS(), path)
				if err != nil {
					return nil, err
				}
				return Parse(name, data)
			})
		}
		return nil
	})
	return loaders
})

// Builtin gives an embedded cassette by a name such as "claude/two-searches".
// All callers share it, so none may change it.
func Builtin(name string) (*Cassette, error) {
	load, ok := builtins()[name]
	if !ok {
		return nil, fmt.Errorf("built-in cassette %q: %w", name, fs.ErrNotExist)
	}
	return load()
}

// BuiltinNames lists the embedded cassettes in order.
func BuiltinNames() []string { return slices.Sorted(maps.Keys(builtins())) }

// BuiltinFS holds each embedded cassette as NAME.yaml.
func BuiltinFS() fs.FS {
	root, _ := fs.Sub(embedded, "tapes") // it fails only for an invalid path
	return root
}
