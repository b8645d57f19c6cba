package scenarios

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"path"
	"strings"
)

// yamlFiles lists the YAML files of a tree, without hidden ones such as editors leave.
func yamlFiles(tree fs.FS) ([]string, error) {
	var names []string
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		switch extension := strings.ToLower(path.Ext(name)); {
		case err != nil:
			return err
		case name != "." && strings.HasPrefix(entry.Name(), ".") && entry.IsDir():
			return fs.SkipDir
		case !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") && (extension == ".yaml" || extension == ".yml"):
			names = append(names, name)
		}
		return nil
	})
	return names, err
}

// digest hashes the YAML files of the trees. Line endings do not count, so that
// shards from checkouts on different systems still merge.
func digest(seed string, trees ...fs.FS) (string, error) {
	hash := sha256.New()
	hash.Write([]byte(seed))
	for _, tree := range trees {
		names, err := yamlFiles(tree)
		if err != nil {
			return "", err
		}
		for _, name := range names {
			data, err := fs.ReadFile(tree, name)
			if err != nil {
				return "", err
			}
			fmt.Fprintf(hash, "%s\x00%s\x00", name, bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")))
		}
	}
	return "sha256:" + hex.EncodeToString(hash.Sum(nil)), nil
}
