package main

import (
	"debug/buildinfo"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestAFreshCloneInstallsABinaryThatNeedsNothing(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the command")
	}
	if exec.Command("git", "-C", moduleRoot, "rev-parse", "HEAD").Run() != nil {
		t.Skip("this is not a git checkout")
	}
	clone, bin := t.TempDir(), t.TempDir()
	for _, args := range [][]string{{"git", "clone", "--quiet", moduleRoot, clone}, {"make", "-C", clone, "install", "GOBIN=" + bin}} {
		if output, err := exec.CommandContext(t.Context(), args[0], args[1:]...).CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", args[0], err, output)
		}
	}
	binary := filepath.Join(bin, "guardcheck")
	run := exec.CommandContext(t.Context(), binary, "run", "--strict", "--out", "out")
	run.Dir, run.Env = t.TempDir(), []string{}
	if output, err := run.CombinedOutput(); err != nil || !strings.Contains(string(output), "Verdict: conformant") {
		t.Errorf("%v\n%s", err, output)
	}
	info, err := buildinfo.ReadFile(binary)
	if err != nil {
		t.Fatal(err)
	}
	testOnly := regexp.MustCompile(`anthropic|openai|genai|chromedp|rapid|ginkgo|gomega|santhosh`)
	for _, module := range info.Deps {
		if testOnly.MatchString(module.Path) {
			t.Errorf("%s is linked into the command", module.Path)
		}
	}
	if len(info.Deps) == 0 || !strings.Contains(info.String(), "CGO_ENABLED=0") {
		t.Errorf("the binary is not a static build:\n%s", info)
	}
}
