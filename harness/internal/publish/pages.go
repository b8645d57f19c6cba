package publish

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// maxPageBytes is the largest Markdown file that is read.
const maxPageBytes = 16 << 20

// markdownFiles gives each file as it is named, and each folder's pages, less
// those in hidden folders and node_modules.
func markdownFiles(paths []string) ([]string, error) {
	var files []string
	seen := map[string]bool{}
	add := func(path string) {
		if path = filepath.Clean(path); !seen[path] {
			files, seen[path] = append(files, path), true
		}
	}
	for _, root := range paths {
		info, err := os.Stat(root)
		if err != nil {
			return nil, err
		}
		if !info.IsDir() {
			add(root)
			continue
		}
		found := false
		err = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return fmt.Errorf("%s: %w", root, err)
			case entry.IsDir() && name != "." && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules"):
				return fs.SkipDir
			case !entry.IsDir() && slices.Contains([]string{".md", ".mdx", ".markdown"}, strings.ToLower(filepath.Ext(name))):
				found = true
				add(filepath.Join(root, name))
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
		if !found {
			return nil, fmt.Errorf("%s holds no Markdown page", root)
		}
	}
	return files, nil
}

func readPage(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	page, err := io.ReadAll(io.LimitReader(file, maxPageBytes+1))
	if len(page) > maxPageBytes {
		return nil, fmt.Errorf("%s is larger than the limit of %d MB for a page", path, maxPageBytes>>20)
	}
	return page, err
}
