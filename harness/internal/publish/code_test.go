package publish_test

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/guardcheck/guardcheck/harness/internal/examples"
)

func TestTheCurlExamplesRun(t *testing.T) {
	t.Parallel()
	for _, tool := range []string{"sh", "curl"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skip(err)
		}
	}
	_, noJQ := exec.LookPath("jq")
	s, dir := newStage(t, func(code examples.Code) string { return code.Curl }), t.TempDir()
	for _, p := range s.programs {
		t.Run(p.name, func(t *testing.T) {
			if len(p.turns) > 1 && noJQ != nil {
				t.Skip(noJQ)
			}
			command := s.command(t, dir, "sh", "-euc", p.code)
			command.Env = append(command.Env, "GATEWAY_URL="+p.url)
			printed, err := command.CombinedOutput()
			if err != nil {
				t.Fatalf("%v: %s\n%s", err, printed, p.code)
			}
			s.check(t, p, string(printed))
		})
	}
}

const goDriver = `package main

import "os"

func main() {
	for i, run := range []func(){%s} {
		os.Setenv("GATEWAY_URL", os.Args[i+1])
		run()
		os.Stdout.WriteString(%q)
	}
}`

func TestTheGoExamplesRun(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles the SDKs")
	}
	t.Parallel()
	s, dir := newStage(t, func(code examples.Code) string { return code.Go }).withoutFailing(), t.TempDir()
	// Each stays a file with its own imports, so one that is missing or unused fails the build.
	var files, functions []string
	for i, p := range s.programs {
		name := fmt.Sprint("example", i)
		functions = append(functions, name)
		files = append(files, save(t, dir, name+".go", strings.Replace(p.code, "\nfunc main()", "\nfunc "+name+"()", 1)))
	}
	files = append(files, save(t, dir, "main.go", fmt.Sprintf(goDriver, strings.Join(functions, ", "), separator)))
	binary := filepath.Join(dir, "examples.exe")
	build := exec.CommandContext(t.Context(), "go", append([]string{"build", "-ldflags=-s -w", "-o", binary}, files...)...)
	if said, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, said)
	}
	s.runAll(t, dir, binary)
}
