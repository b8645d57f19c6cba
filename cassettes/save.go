package cassettes

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2/maybe"
)

// Save writes a cassette to a new file, whole or not at all, and only once go-vcr
// has read it back unchanged. Where path exists, the error is fs.ErrExist.
func Save(path string, c *Cassette) error {
	data, err := Marshal(c)
	if err != nil {
		return err
	}
	return writeNew(path, data, checkLoads)
}

// WriteNew is Save for any bytes, such as the scenario that goes with a cassette.
func WriteNew(path string, data []byte) error {
	return writeNew(path, data, func(string) error { return nil })
}

func writeNew(path string, data []byte, check func(draftPath string) error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return err
	}
	// go-vcr loads only a .yaml file. In a folder of its own, the draft is not taken for a cassette.
	folder, err := os.MkdirTemp(filepath.Dir(path), ".cassette-*.tmp")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	draft := filepath.Join(folder, "draft.yaml")
	if err := maybe.WriteFile(draft, data, 0o600); err != nil {
		return err
	}
	if err := check(draft); err != nil {
		return named(path, err)
	}
	// Unlike a rename, a link never replaces a file.
	if err = os.Link(draft, path); err == nil {
		return nil
	}
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s: %w; choose another name, or delete it first", path, fs.ErrExist)
	}
	return os.Rename(draft, path) // on a file system that has no links
}
