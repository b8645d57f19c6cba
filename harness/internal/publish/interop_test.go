//go:build interop

package publish_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/guardcheck/guardcheck/harness/internal/examples"
)

func installedSDKs(t *testing.T) string {
	t.Helper()
	sdks := must(filepath.Abs(filepath.Join(cmp.Or(os.Getenv("GUARDCHECK_TOOLS"), "../../../.tools"), "sdks")))
	if _, err := os.Stat(sdks); err != nil {
		t.Fatalf("%v; run harness/interop/install.sh sdks", err)
	}
	return sdks
}

const pythonDriver = `import os, runpy, sys
for i, url in enumerate(sys.argv[1:]):
    os.environ["GATEWAY_URL"] = url
    runpy.run_path(f"example{i}.py")
    print(end="\x1e")
`

func TestThePythonExamplesRun(t *testing.T) {
	s, dir := newStage(t, func(code examples.Code) string { return code.Python }).withoutFailing(), t.TempDir()
	for i, p := range s.programs {
		save(t, dir, fmt.Sprintf("example%d.py", i), p.code)
	}
	s.runAll(t, dir, filepath.Join(installedSDKs(t), "python/bin/python"), "-B", "-c", pythonDriver)
}

const typeScriptDriver = `for (const [i, url] of process.argv.slice(2).entries()) {
  process.env.GATEWAY_URL = url;
  await import("./example" + i + ".mts");
  process.stdout.write("\x1e");
}
`

func TestTheTypeScriptExamplesRun(t *testing.T) {
	s, dir := newStage(t, func(code examples.Code) string { return code.TypeScript }).withoutFailing(), t.TempDir()
	if err := os.Symlink(filepath.Join(installedSDKs(t), "node_modules"), filepath.Join(dir, "node_modules")); err != nil {
		t.Fatal(err)
	}
	for i, p := range s.programs {
		save(t, dir, fmt.Sprintf("example%d.mts", i), p.code)
	}
	s.runAll(t, dir, "node", "--import", "tsx", save(t, dir, "driver.mjs", typeScriptDriver))
}
