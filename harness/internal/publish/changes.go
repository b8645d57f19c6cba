package publish

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/renameio/v2/maybe"

	"github.com/guardcheck/guardcheck/harness/internal/examples"
)

// Change is a page that is not as the examples would have it.
type Change struct {
	Path  string
	State State
	// Loses is a rule that the page has and the run lacks, if there is one.
	Loses   string
	content []byte
}

// State says what is wrong with a page.
type State string

// The states of a page.
const (
	Missing State = "missing"
	Stale   State = "stale"
	// Orphaned is a page that guardcheck wrote and would not write now.
	Orphaned State = "orphaned"
	// Foreign is somebody else's file, in the place of one of our pages.
	Foreign State = "not written by guardcheck"
)

// CompareFolder tells how dir differs from the files of the book. It does not look into folders below dir.
func CompareFolder(dir string, files []examples.File, book *examples.Book) ([]Change, error) {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is a file: pages need a folder", dir)
	}
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var changes []Change
	for _, file := range files {
		change := Change{Path: filepath.Join(dir, file.Name), State: Stale, content: []byte(file.Content)}
		switch present, ours, err := readOurs(change.Path); {
		case errors.Is(err, fs.ErrNotExist):
			change.State = Missing
		case err != nil:
			return nil, err
		case !ours:
			change.State = Foreign
		case sameText(present, change.content):
			continue
		default:
			change.Loses = book.Loses(file.Name, present, change.content)
		}
		changes = append(changes, change)
	}
	for _, entry := range entries {
		name := entry.Name()
		if !strings.HasSuffix(name, ".md") || slices.ContainsFunc(files, func(file examples.File) bool { return file.Name == name }) {
			continue
		}
		// A file that cannot be read is not known to be ours, and stays.
		if present, ours, _ := readOurs(filepath.Join(dir, name)); ours {
			changes = append(changes, Change{Path: filepath.Join(dir, name), State: Orphaned, Loses: book.Loses(name, present, nil)})
		}
	}
	spareIndex(changes)
	return changes, nil
}

// spareIndex keeps the index from losing its links to the pages that stay as they are.
func spareIndex(changes []Change) {
	index := slices.IndexFunc(changes, func(c Change) bool { return c.State == Stale && filepath.Base(c.Path) == examples.IndexFile })
	if losing := slices.IndexFunc(changes, func(c Change) bool { return c.Loses != "" }); index >= 0 && losing >= 0 {
		changes[index].Loses = changes[losing].Loses
	}
}

func readOurs(path string) (content []byte, ours bool, err error) {
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() {
		return nil, false, err
	}
	content, err = readPage(path)
	return content, examples.Wrote(filepath.Base(path), content), err
}

// sameText overlooks what a checkout or an editor on Windows does to a file.
func sameText(saved, fresh []byte) bool {
	return bytes.Equal(bytes.ReplaceAll(bytes.TrimPrefix(saved, []byte("\ufeff")), []byte("\r\n"), []byte("\n")), fresh)
}

// CompareRegions tells which of the pages, or of the pages in these folders, have stale regions.
func CompareRegions(paths []string, renderer *examples.Renderer, book *examples.Book) ([]Change, error) {
	var changes []Change
	for _, root := range paths {
		files, err := markdownFiles([]string{root})
		if err != nil {
			return nil, err
		}
		marked := false
		for _, path := range files {
			page, err := readPage(path)
			if err != nil {
				return nil, err
			}
			fresh, regions, err := renderer.Refresh(book, path, page)
			if err != nil {
				return nil, err
			}
			if marked = marked || regions > 0; !bytes.Equal(fresh, page) {
				changes = append(changes, Change{Path: path, State: Stale, content: fresh})
			}
		}
		if !marked {
			return nil, fmt.Errorf("%s has no region; mark one with <!-- guardcheck:begin TEMPLATE --> and <!-- guardcheck:end -->", root)
		}
	}
	return changes, nil
}

// Apply makes the changes, each atomically. If one is Foreign it makes none.
func Apply(changes []Change) error {
	var refusals []error
	for _, change := range changes {
		if change.State == Foreign {
			refusals = append(refusals,
				fmt.Errorf("%s was not written by guardcheck and will not be replaced: move it, or choose another folder", change.Path))
		}
	}
	if len(refusals) > 0 {
		return errors.Join(refusals...)
	}
	for _, change := range changes {
		if err := change.apply(); err != nil {
			return err
		}
	}
	return nil
}

func (c Change) apply() (err error) {
	path := c.Path
	switch c.State {
	case Orphaned:
		return os.Remove(path)
	case Missing:
		err = os.MkdirAll(filepath.Dir(path), 0o755)
	default:
		// A writer's page may be a link, which must stay one.
		path, err = filepath.EvalSymlinks(path)
	}
	if err != nil {
		return err
	}
	return maybe.WriteFile(path, c.content, 0o644)
}
