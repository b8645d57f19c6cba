package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

const moduleRoot = "../../.."

// fence is a fenced block of a page: its language, any file=PATH after that, and its text.
var fence = regexp.MustCompile("(?ms)^ *```(\\w*)(?: file=(\\S+))?[^\\n]*\\n(.*?)^ *```$")

func pages(t *testing.T) map[string]string {
	t.Helper()
	paths, _ := filepath.Glob(moduleRoot + "/docs/*.md")
	texts := map[string]string{}
	for _, path := range append(paths, moduleRoot+"/README.md", moduleRoot+"/CHANGELOG.md") {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts[path] = string(text)
	}
	return texts
}

// TestConsoleBlocksRun types each page's console blocks into a shell, in a folder
// with the page's file=PATH blocks and an acme.yaml whose gateway is the guard.
// A command must exit 0, or as "# exits N" says, and print each line shown below
// it, where "…" stands for anything.
func TestConsoleBlocksRun(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the pages' commands are for a POSIX shell")
	}
	self, _ := os.Executable()
	bin := t.TempDir()
	if err := os.Symlink(self, filepath.Join(bin, "guardcheck")); err != nil {
		t.Fatal(err)
	}
	for path, page := range pages(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			target, _ := startingTarget(t, "strict")
			dir := filepath.Dir(target)
			for _, block := range fence.FindAllStringSubmatch(page, -1) {
				if file := filepath.Join(dir, block[2]); block[2] != "" {
					if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o700), os.WriteFile(file, []byte(block[3]), 0o600)); err != nil {
						t.Fatal(err)
					}
				}
				if block[1] == "console" {
					for _, typed := range strings.Split("\n"+strings.ReplaceAll(block[3], "\\\n", ""), "\n$ ")[1:] {
						typeCommand(t, dir, bin, typed)
					}
				}
			}
		})
	}
}

func typeCommand(t *testing.T, dir, bin, typed string) {
	t.Helper()
	line, shown, _ := strings.Cut(typed, "\n")
	wanted := 0
	if _, note, found := strings.Cut(line, "# exits "); found {
		_, _ = fmt.Sscan(note, &wanted)
	}
	shell := exec.CommandContext(t.Context(), "bash", "-o", "pipefail", "-c", line)
	shell.Dir, shell.Env = dir, []string{asCommand + "=1", "PATH=" + bin + ":" + os.Getenv("PATH")}
	output, _ := shell.CombinedOutput()
	if code := shell.ProcessState.ExitCode(); code != wanted {
		t.Fatalf("%s exits %d:\n%s", line, code, output)
	}
	for want := range strings.Lines(shown) {
		pattern := strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSpace(want)), "…", ".*")
		if !regexp.MustCompile(pattern).Match(output) {
			t.Errorf("%s does not print %q:\n%s", line, want, output)
		}
	}
}

// TestShellBlocksParse covers the commands that need a server, a key or another
// program, and so cannot simply be typed: each must be one that guardcheck accepts.
func TestShellBlocksParse(t *testing.T) {
	checked := 0
	for path, page := range pages(t) {
		for _, block := range fence.FindAllStringSubmatch(page, -1) {
			if block[1] != "sh" && block[1] != "bash" {
				continue
			}
			script, err := syntax.NewParser().Parse(strings.NewReader(block[3]), path)
			if err != nil {
				t.Errorf("%v", err)
				continue
			}
			for node := range syntax.Preorder(script) {
				call, isCall := node.(*syntax.CallExpr)
				if !isCall || len(call.Args) == 0 || filepath.Base(call.Args[0].Lit()) != "guardcheck" {
					continue
				}
				args, _ := expand.Fields(&expand.Config{Env: expand.FuncEnviron(func(name string) string { return strings.TrimPrefix(name, "IFS") })}, call.Args[1:]...)
				if _, err := kong.Must(&commands{}, vars()).Parse(args); err != nil {
					t.Errorf("%s: guardcheck %s: %v", path, strings.Join(args, " "), err)
				}
				checked++
			}
		}
	}
	if checked == 0 {
		t.Error("no command was found")
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^)#:]+)(?:#[^)]*)?\)`)
	for path, page := range pages(t) {
		for _, found := range link.FindAllStringSubmatch(fence.ReplaceAllString(page, ""), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(path), found[1])); err != nil {
				t.Errorf("%s links to %s, which does not exist", path, found[1])
			}
		}
	}
}
