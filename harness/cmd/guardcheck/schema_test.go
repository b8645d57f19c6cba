package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

// validator checks YAML against a checked-in schema, once that is known not to be stale.
func validator(t *testing.T, kind string) func(yaml string) error {
	t.Helper()
	path := "../../../docs/schema/" + kind + ".json"
	if saved, _ := os.ReadFile(path); string(saved) != guardcheck(t, "schema", kind).stdout {
		t.Fatalf("%s is stale; run make generate", path)
	}
	schema, err := jsonschema.NewCompiler().Compile(path)
	if err != nil {
		t.Fatal(err)
	}
	return func(yaml string) error {
		var text yamlfile.JSON
		root, err := yamlfile.Parse(kind, []byte(yaml))
		if err != nil || root.Decode(&text) != nil {
			t.Fatal(err)
		}
		value, _ := jsonschema.UnmarshalJSON(strings.NewReader(string(text)))
		return schema.Validate(value)
	}
}

func TestTheScenarioSchemaFitsOurRulesAndFindsTypos(t *testing.T) {
	validate := validator(t, "scenario")
	files, _ := filepath.Glob("../../../scenarios/rules/*.yaml")
	if len(files) == 0 {
		t.Fatal("no rules")
	}
	for _, file := range files {
		text, _ := os.ReadFile(file)
		if err := validate(string(text)); err != nil {
			t.Errorf("%s: %v", file, err)
		}
		for key, typo := range map[string]string{"expect:": "expcet:", "routes:": "ruotes:"} {
			if strings.Contains(string(text), key) && validate(strings.Replace(string(text), key, typo, 1)) == nil {
				t.Errorf("%s is valid with %s", file, typo)
			}
		}
	}
}

func TestTheTargetSchemaFitsATargetAndFindsTypos(t *testing.T) {
	validate, good := validator(t, "target"), guardTarget("http://127.0.0.1:8080", "127.0.0.1:9100")+"rate: ${RATE}\n"
	if err := validate(good); err != nil {
		t.Error(err)
	}
	for right, wrong := range map[string]string{"billing": "biling", "accounts": "acounts", "model": "mdl", "5ms": "5"} {
		if validate(strings.Replace(good, right, wrong, 1)) == nil {
			t.Errorf("%s is valid in place of %s", wrong, right)
		}
	}
}
