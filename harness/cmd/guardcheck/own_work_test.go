package main

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func (f folder) snapshot() map[string]string {
	pages := map[string]string{}
	entries, _ := os.ReadDir(f.dir)
	for _, entry := range entries {
		pages[entry.Name()] = f.read(entry.Name())
	}
	return pages
}

func (f folder) wantUnchanged(before map[string]string) {
	f.Helper()
	if diff := cmp.Diff(before, f.snapshot()); diff != "" {
		f.Fatal(diff)
	}
}

func TestANarrowerRunCutsNoPage(t *testing.T) {
	tableOnly := folder{t, t.TempDir()}
	tableOnly.write("page.tmpl", "{{range .Rules}}{{.Statement}}\n{{end}}")
	for _, more := range [][]string{nil, {"--templates", tableOnly.dir}} {
		f := folder{t, t.TempDir()}
		f.publish("claude.*.max-uses,kimi.*", more...).want(t, 0)
		before := f.snapshot()
		f.publish("kimi.*", more...).want(t, 0, "index.md: stale, and kept")
		f.publish("kimi.*", append(more, "--check")...).want(t, 0)
		f.publish("claude.fetch.max-uses", more...).want(t, 1, "claude-limits.md: stale, and kept", "--prune")
		f.wantUnchanged(before)
	}
}

func TestAWholeRunRemovesOnlyPagesThatLoseNoRule(t *testing.T) {
	f := folder{t, t.TempDir()}
	signed := func(name, rule string) {
		f.write(name, "<!-- guardcheck examples wrote "+name+" and will replace it. To keep edits, remove this line. -->\n"+
			`<a id="`+rule+`"></a>`)
	}
	signed("renamed.md", "kimi.search")
	signed("own.md", "own.refunds")
	guardcheck(t, "examples", "--out", f.dir).want(t, 0, "removed "+f.path("renamed.md"), "own.md: orphaned, and kept")
	if f.read("own.md") == "" {
		t.Error("the page of scenarios that were not given is gone")
	}
}

func TestRefreshCutsNoRegion(t *testing.T) {
	f := folder{t, t.TempDir()}
	f.write("page.md", "<!-- guardcheck:begin limits claude.*.max-uses -->\n<!-- guardcheck:end -->\n")
	refresh := func(more ...string) outcome {
		return guardcheck(t, append([]string{"examples", "--refresh", f.dir, "--rules"}, more...)...)
	}
	refresh("claude.*.max-uses").want(t, 0, "updated")
	before := f.snapshot()
	refresh("claude.fetch.max-uses").want(t, 2, "page.md:1: this region would be cut")
	failing, _ := startingTarget(t, "native")
	refresh("claude.*.max-uses,claude.search.blocks", "--target", failing, "--prune").want(t, 1, "no region was looked at")
	f.wantUnchanged(before)
	refresh("claude.fetch.max-uses", "--prune").want(t, 0, "updated")
}

func TestRefreshKeepsTheTextBetweenTwoRegions(t *testing.T) {
	const begin, end = "<!-- guardcheck:begin prices -->\n", "<!-- guardcheck:end -->\n"
	for _, page := range []string{
		begin + "\n<!-- gaurdcheck:end -->\nmine\n<!-- gaurdcheck:begin prices -->\n" + end,
		begin + "```\n" + end + "mine\n" + begin + "```\n" + end,
	} {
		f := folder{t, t.TempDir()}
		f.write("page.md", page)
		guardcheck(t, "examples", "--refresh", f.dir, "--rules", "kimi.search").want(t, 2, "page.md:3: ")
		f.wantUnchanged(map[string]string{"page.md": page})
	}
}

func TestWriteBaselineLosesNoCommentAndNoEntryThatDidNotRun(t *testing.T) {
	target, _ := startingTarget(t, "native")
	f := folder{t, t.TempDir()}
	f.write("known.yaml", `# top
format: 1
known: # the list
  # above the wide one
  - id: claude.search.max-uses # beside the wide one
    reason: &why mine # beside its reason
  # above the mended one
  - id: claude.search.blocks # beside the mended one
    reason: *why # beside an alias
  - id: own.refunds # not run
    reason: other scenarios
# bottom
`)
	before := f.read("known.yaml")
	guardcheck(t, "run", "--target", target, "--rules", "claude.search.max-uses,claude.search.blocks",
		"--write-baseline", f.path("known.yaml")).want(t, 0)
	after := f.read("known.yaml")
	for line := range strings.Lines(before) {
		if _, comment, found := strings.Cut(line, "#"); found && strings.Count(after, "#"+comment) != 1 {
			t.Errorf("%q is not there once:\n%s", comment, after)
		}
	}
	if !strings.Contains(after, "# above the wide one\n  - id: claude.search.max-uses/") ||
		!strings.Contains(after, "id: own.refunds") || strings.Contains(after, "id: claude.search.blocks") {
		t.Errorf("the entries are wrong:\n%s", after)
	}
}

func TestABaselineThatLosesItsLastEntryIsValidAndKeepsItsComments(t *testing.T) {
	const entry = "  - {id: kimi.search, reason: mended}\n"
	for _, text := range []string{
		"format: 1\nknown: # mine\n" + entry,
		"known: # mine\n" + entry + "format: 1\n",
		"format: 1\nknown: [] # mine\n",
		"format: 1\nknown: # mine\n",
		"format: 1\nknown:\n  # mine\n" + entry,
		"format: 1\nknown:\n" + entry + "# mine\n...\n# and more\n",
		"format: 1\nknown:\n" + entry + "... # mine\n",
		"--- # mine\nformat: 1\nknown:\n" + entry,
		"{format: 1, known: [{id: kimi.search, reason: mended}]} # mine\n",
	} {
		f := folder{t, t.TempDir()}
		f.write("known.yaml", text)
		guardcheck(t, "run", "--rules", "kimi.search", "--write-baseline", f.path("known.yaml")).want(t, 0)
		if after := f.read("known.yaml"); !strings.Contains(after, "known: []") || strings.Count(after, "# mine") != 1 {
			t.Errorf("%s\nbecame\n%s", text, after)
		}
	}
}
