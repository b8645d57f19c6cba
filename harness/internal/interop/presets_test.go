package interop_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/internal/interop"
	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

func load(t *testing.T, text string) harness.Target {
	t.Helper()
	path := filepath.Join(t.TempDir(), "target.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	target, err := harness.LoadTarget(path)
	if err != nil {
		t.Fatal(err)
	}
	return target
}

// uncommented does what a user does with the comment under a heading.
func uncommented(text, heading string) string {
	_, below, _ := strings.Cut(text, heading+"\n")
	block, _, _ := strings.Cut(below+"\n", "\n\n")
	return strings.ReplaceAll("\n"+block, "\n# ", "\n")[1:] + "\n"
}

func TestAPresetIsTheSetUpThatInteropRuns(t *testing.T) {
	want := []string{"claude-code-router", "generic", "guard", "litellm", "nginx", "portkey"}
	if diff := cmp.Diff(want, interop.Presets()); diff != "" {
		t.Fatal(diff)
	}
	for _, name := range want {
		t.Run(name, func(t *testing.T) {
			printed, err := interop.Preset(name)
			if err != nil {
				t.Fatal(err)
			}
			if load(t, printed).Start != nil {
				t.Error("the printed target starts a program unasked")
			}
			folder := os.DirFS(filepath.Join("presets", name))
			err = fs.WalkDir(folder, ".", func(path string, file fs.DirEntry, err error) error {
				if err != nil || file.IsDir() {
					return err
				}
				content, err := fs.ReadFile(folder, path)
				diff := cmp.Diff(string(content), uncommented(printed, "Save them as "+path+":"))
				if path == "target.yaml" {
					started := printed + uncommented(printed, "start and stop the gateway.")
					diff = cmp.Diff(load(t, string(content)), load(t, started), cmpopts.IgnoreTypes(yamlfile.Place{}))
				}
				if diff != "" {
					t.Errorf("%s (-run +printed):\n%s", path, diff)
				}
				return err
			})
			if err != nil {
				t.Fatal(err)
			}
		})
	}
}

func TestEachChoiceInTheGenericPresetLoads(t *testing.T) {
	t.Setenv("ADMIN_TOKEN", "dummy-admin-token")
	t.Setenv("GATEWAY_KEY", "sk-dummy-client-key")
	printed, err := interop.Preset("generic")
	if err != nil {
		t.Fatal(err)
	}
	choices := 0
	for line := range strings.Lines(printed) {
		if strings.Contains(line, ": {") && strings.HasPrefix(strings.TrimSpace(line), "#") {
			load(t, strings.Replace(printed, line, strings.Replace(line, "# ", "", 1), 1))
			choices++
		}
	}
	if choices != 12 {
		t.Errorf("tried %d choices, want six providers and six meters", choices)
	}
}
