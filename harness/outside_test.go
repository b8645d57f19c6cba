package harness_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestAModuleOutsideTheCheckoutUsesTheAPI(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds another module")
	}
	root, _ := filepath.Abs("..")
	module := t.TempDir()
	read := func(path string) string {
		text, err := os.ReadFile(filepath.Join(root, path))
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	source := read("harness/testdata/outside/gateway_test.go")
	// The module takes our versions, so that it builds from what is already downloaded.
	for name, text := range map[string]string{
		"gateway_test.go": source, "go.sum": read("go.sum"),
		"go.mod": strings.Replace(read("go.mod"), "module github.com/guardcheck/guardcheck", "module example.com/acme", 1),
	} {
		if err := os.WriteFile(filepath.Join(module, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var output []byte
	for _, args := range [][]string{
		{"mod", "edit", "-require", "github.com/guardcheck/guardcheck@v0.0.0", "-replace", "github.com/guardcheck/guardcheck=" + root},
		{"test", "-v", "."},
	} {
		command := exec.CommandContext(t.Context(), "go", args...)
		command.Dir = module
		var err error
		if output, err = command.CombinedOutput(); err != nil {
			t.Fatalf("go %s: %v\n%s", args[0], err, output)
		}
	}
	for _, want := range []string{"--- PASS: TestRelay/claude.search.citations", "--- SKIP: TestRelay/gemini.chat", "--- PASS: TestSpecs"} {
		if !strings.Contains(string(output), want) {
			t.Errorf("the output lacks %q:\n%s", want, output)
		}
	}
	for _, shown := range regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(read("docs/go-api.md"), -1) {
		if !strings.Contains(source, shown[1]) {
			t.Errorf("docs/go-api.md shows code that is not run:\n%s", shown[1])
		}
	}
}
