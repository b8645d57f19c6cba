package cassettes

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
)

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
