package replay

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"
)

// locate gives the nearest folder that holds both files, and the name by which
// scenarios.Load knows the cassette there.
func locate(cassette, scenario string) (dir, name string, err error) {
	for _, path := range []string{cassette, scenario} {
		extension := strings.ToLower(filepath.Ext(path))
		if extension != ".yaml" && extension != ".yml" || strings.HasPrefix(filepath.Base(path), ".") {
			return "", "", fmt.Errorf("%s: a run would not load it; its name must end in .yaml and not begin with a dot", path)
		}
	}
	cassette, err = filepath.Abs(cassette)
	if whole, _ := filepath.Abs(scenario); err == nil && whole == cassette {
		err = errors.New("the cassette and the scenario need a file each")
	}
	for dir = filepath.Dir(scenario); err == nil; dir = filepath.Join(dir, "..") {
		whole, _ := filepath.Abs(dir)
		if name, err = filepath.Rel(whole, cassette); err == nil && filepath.IsLocal(name) {
			return dir, strings.TrimPrefix(filepath.ToSlash(strings.TrimSuffix(name, filepath.Ext(name))), "cassettes/"), nil
		}
	}
	return "", "", err
}

var notInAnID = regexp.MustCompile(`[^a-z0-9]+`)

// ruleID gives the start of the ids of a cassette's rules. Letters that an id
// cannot hold become a digest, so that two such names still differ.
func ruleID(name string) string {
	words := notInAnID.ReplaceAllString(strings.ToLower(name), "-")
	if strings.Trim(words, "-") == "" || strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII }) {
		digest := sha256.Sum256([]byte(name))
		words = fmt.Sprintf("%s-%x", strings.Trim(words, "-"), digest[:3])
	}
	return "own." + strings.Trim(words, "-")
}
