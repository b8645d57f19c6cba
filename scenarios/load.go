package scenarios

import (
	"cmp"
	"embed"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

//go:embed providers.yaml rules/*.yaml
var embedded embed.FS

var (
	builtin          = sync.OnceValues(func() (*Suite, error) { return loadContract(embedded) })
	builtinCassettes = sync.OnceValue(cassettes.BuiltinNames)
)

// Builtin gives the embedded contract.
func Builtin() (*Suite, error) { return builtin() }

func loadContract(tree fs.FS) (*Suite, error) {
	suite := &Suite{}
	var err error
	if suite.Providers, err = loadProviders(tree); err != nil {
		return nil, err
	}
	names, _ := fs.Glob(tree, "rules/*.yaml")
	for _, name := range names {
		root, err := parseFile(tree, name)
		if err == nil {
			err = suite.add(root, false)
		}
		if err != nil {
			return nil, err
		}
	}
	suite.Digest, err = digest("", tree, cassettes.BuiltinFS())
	return suite, err
}

func parseFile(tree fs.FS, name string) (yamlfile.Place, error) {
	data, err := fs.ReadFile(tree, name)
	if err != nil {
		return yamlfile.Place{}, err
	}
	return yamlfile.Parse(name, data)
}

func loadProviders(tree fs.FS) ([]*Provider, error) {
	var file struct {
		Functions map[wire.API]yamlfile.JSON `yaml:"functions"`
		Providers []*Provider                `yaml:"providers"`
	}
	root, err := parseFile(tree, "providers.yaml")
	if err == nil {
		err = root.Decode(&file)
	}
	for _, provider := range file.Providers {
		shapes := ToolShapes{}
		for api, function := range file.Functions {
			shapes[api] = map[string]yamlfile.JSON{"function": function}
			maps.Copy(shapes[api], provider.Tools[api])
		}
		provider.Tools = shapes
	}
	return file.Providers, err
}

// Load gives the embedded contract with the scenarios and cassettes under dir
// beside it. An empty dir gives the contract alone.
func Load(dir string) (*Suite, error) {
	base, err := Builtin()
	if err != nil || dir == "" {
		return base, err
	}
	own, ruleFiles, err := readFolder(dir)
	if err != nil {
		return nil, err
	}
	suite := &Suite{
		Providers: base.Providers,
		Rules:     slices.Clone(base.Rules),
		Dir:       dir,
		Prices:    map[string]decimal.Decimal{},
		Cassettes: own,
	}
	for _, file := range ruleFiles {
		root, err := yamlfile.Open(file)
		if err == nil {
			err = suite.add(root, true)
		}
		if err != nil {
			return nil, err
		}
	}
	suite.Digest, err = digest(base.Digest, os.DirFS(dir))
	return suite, err
}

func (s *Suite) add(root yamlfile.Place, own bool) error {
	if err := cmp.Or(root.CheckFormat(Format), expand(root)); err != nil {
		return err
	}
	var file File
	if err := root.Decode(&file); err != nil {
		return err
	}
	for provider, price := range file.Prices {
		if err := s.checkPrice(provider, price); err != nil {
			return root.At("prices", provider).Errorf("%v", err)
		}
		s.Prices[provider] = price
	}
	section := strings.TrimSuffix(filepath.Base(root.File), filepath.Ext(root.File))
	for _, rule := range file.Rules {
		rule.Own, rule.Section, rule.Topic = own, strings.TrimLeft(section, "0123456789-"), Text{EN: section}
		if file.Topic != nil {
			rule.Topic = *file.Topic
		}
		if err := s.check(rule); err != nil {
			return err
		}
		for _, c := range rule.Cases {
			for _, step := range append(c.Steps(), c.Twin) {
				step.builtin, step.Expect.Own = !own, own
			}
		}
		s.Rules = append(s.Rules, rule)
	}
	if !own {
		return nil // a test holds the contract to the same check, which spares every command the time
	}
	return s.checkEffect(file.Rules)
}
