package scenarios

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

// LoadCassettes gives the cassettes under dir by name: the path there, less the
// extension and a leading "cassettes/". Scenario files are passed over.
func LoadCassettes(dir string) (map[string]*cassettes.Cassette, error) {
	own, _, err := readFolder(dir)
	return own, err
}

// readFolder loads a user's cassettes, and lists their other files.
func readFolder(dir string) (own map[string]*cassettes.Cassette, ruleFiles []string, err error) {
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return nil, nil, fmt.Errorf("%s is not a folder of scenarios", dir)
	}
	names, err := yamlFiles(os.DirFS(dir))
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", dir, err)
	}
	if len(names) == 0 {
		return nil, nil, fmt.Errorf("%s holds no .yaml file", dir)
	}
	own = map[string]*cassettes.Cassette{}
	for _, name := range names {
		file := filepath.Join(dir, filepath.FromSlash(name))
		name = strings.TrimPrefix(strings.TrimSuffix(name, path.Ext(name)), "cassettes/")
		switch kind, err := kindOf(file); {
		case err != nil:
			return nil, nil, err
		case kind == scenarioFile:
			ruleFiles = append(ruleFiles, file)
		case kind == cassetteFile && own[name] != nil:
			return nil, nil, fmt.Errorf("%s:1: another file in %s is already the cassette %q", file, dir, name)
		case kind == cassetteFile:
			if own[name], err = cassettes.Load(file); err != nil {
				return nil, nil, err
			}
		}
	}
	return own, ruleFiles, nil
}

type fileKind int

const (
	scenarioFile fileKind = iota
	cassetteFile
	// otherFile is a target or a baseline, which people keep beside their scenarios.
	otherFile
)

// kindOf goes by a file's top-level keys. Only a cassette can be too large to look into.
func kindOf(file string) (fileKind, error) {
	if info, err := os.Stat(file); err != nil || info.Size() > yamlfile.MaxBytes {
		return cassetteFile, err
	}
	root, err := yamlfile.Open(file)
	has := func(key string) bool { return yamlfile.Lookup(root.Node, key) != nil }
	switch {
	case has("rules") || has("prices") || has("topic"):
		return scenarioFile, nil
	case has("interactions") || has("version"):
		return cassetteFile, nil
	case isTarget(root.Node) || has("known"):
		return otherFile, nil
	}
	return scenarioFile, err
}

// isTarget goes by the gateway's address, which every target has: for all its providers, or for each.
func isTarget(root *yaml.Node) bool {
	for _, provider := range yamlfile.Pairs(yamlfile.Lookup(root, "providers")) {
		if yamlfile.Lookup(provider, "base_url") != nil {
			return true
		}
	}
	return yamlfile.Lookup(root, "base_url") != nil
}

// maxFolders bounds a walk, since links can make a few folders into very many.
const maxFolders = 10_000

// yamlFiles lists the YAML files of a tree, without hidden ones such as editors leave. It follows links.
func yamlFiles(tree fs.FS) ([]string, error) {
	var names []string
	folders := 0
	var walk func(name string, above []fs.FileInfo) error
	walk = func(name string, above []fs.FileInfo) error {
		info, err := fs.Stat(tree, name)
		if err != nil {
			return err
		}
		if !info.IsDir() {
			if extension := strings.ToLower(path.Ext(name)); extension == ".yaml" || extension == ".yml" {
				names = append(names, name)
			}
			return nil
		}
		// A link back to a folder that is being walked leads to nothing new.
		if slices.ContainsFunc(above, func(folder fs.FileInfo) bool { return os.SameFile(folder, info) }) {
			return nil
		}
		if folders++; folders > maxFolders {
			return fmt.Errorf("there are more folders than the limit of %d, with those that links lead to", maxFolders)
		}
		entries, err := fs.ReadDir(tree, name)
		for _, entry := range entries {
			if err == nil && !strings.HasPrefix(entry.Name(), ".") {
				err = walk(path.Join(name, entry.Name()), append(above, info))
			}
		}
		return err
	}
	err := walk(".", nil)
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
