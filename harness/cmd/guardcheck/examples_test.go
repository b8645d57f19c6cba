package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/guardcheck/guardcheck/harness/internal/examples"
)

// folder is a writer's folder of pages.
type folder struct {
	*testing.T
	dir string
}

func (f folder) path(name string) string { return filepath.Join(f.dir, name) }

// read gives "" for a page that is not there.
func (f folder) read(name string) string {
	data, _ := os.ReadFile(f.path(name))
	return string(data)
}

func (f folder) write(name, text string) {
	if err := os.WriteFile(f.path(name), []byte(text), 0o600); err != nil {
		f.Fatal(err)
	}
}

func (f folder) publish(rules string, more ...string) outcome {
	return guardcheck(f.T, append([]string{"examples", "--out", f.dir, "--rules", rules}, more...)...)
}

func TestExamplesKeepsAFolderInStep(t *testing.T) {
	f := folder{t, filepath.Join(t.TempDir(), "new")}
	f.publish("*.built-in-search", "--check").want(t, 1, "grok.md: missing")
	if _, err := os.Stat(f.dir); err == nil {
		t.Fatal("--check made the folder")
	}
	f.publish("*.built-in-search").want(t, 0, "wrote "+f.path("grok.md"))
	grok, composer := f.read("grok.md"), f.read("composer.md")
	f.write("composer.md", strings.ReplaceAll(composer, "\n", "\r\n"))
	f.write("my-copy.md", composer)
	f.publish("*.built-in-search", "--check").want(t, 0, "up to date")

	f.write("grok.md", grok+"edited")
	f.publish("grok.built-in-search", "--prune", "--check").want(t, 1, "grok.md: stale", "index.md: stale", "composer.md: orphaned")
	if f.read("grok.md") == grok || f.read("composer.md") == "" {
		t.Fatal("--check changed a page")
	}
	f.publish("grok.built-in-search", "--prune").want(t, 0, "updated "+f.path("grok.md"), "removed "+f.path("composer.md"))
	if f.read("grok.md") != grok || f.read("composer.md") != "" || f.read("my-copy.md") != composer {
		t.Error("the folder is not as it should be")
	}
}

func TestExamplesWritesNothingIfAWritersPageIsInTheWay(t *testing.T) {
	f := folder{t, t.TempDir()}
	f.write("kimi.md", "mine")
	f.publish("kimi.search", "--check").want(t, 1, "kimi.md: not written by guardcheck")
	f.publish("kimi.search").want(t, 2, "kimi.md was not written by guardcheck")
	if f.read("kimi.md") != "mine" || f.read("index.md") != "" {
		t.Error("something was written")
	}
}

func TestExamplesRefreshesRegionsThroughALink(t *testing.T) {
	const head, tail = "\ufeff# Мой\r\n<!-- guardcheck:begin limits claude.fetch.max-uses -->\r\n", "<!-- guardcheck:end -->\r\nend"
	f := folder{t, t.TempDir()}
	f.write("page.txt", head+"old\r\n"+tail)
	if err := os.Symlink("page.txt", f.path("link.md")); err != nil {
		t.Skip(err)
	}
	args := []string{"examples", "--refresh", f.dir, "--rules", "claude.*.max-uses", "--lang", "ru"}
	guardcheck(t, append(args, "--check")...).want(t, 1, "link.md: stale")
	guardcheck(t, args...).want(t, 0, "updated")
	guardcheck(t, append(args, "--check")...).want(t, 0)
	want := head + "\r\n| Инструмент | Поле | Принимается | Отклоняется |\r\n|---|---|---|---|\r\n" +
		"| `web_fetch` | `max_uses` | от 1 до 3 | `4`, `5`, `0`, `-1`, не указано |\r\n\r\n" + tail
	if got := f.read("page.txt"); got != want {
		t.Errorf("got %q", got)
	}
}

func TestExamplesAsJSONAndFromOwnTemplates(t *testing.T) {
	f := folder{t, t.TempDir()}
	template := writeTemp(t, "page.tmpl", `{{range .Rules}}{{.ID}} {{language}}{{end}}`)
	got := f.publish("native.max-uses", "--json", "--templates", filepath.Dir(template))
	var book examples.Book
	if err := json.Unmarshal([]byte(got.stdout), &book); err != nil || !strings.Contains(book.Pages[0].Turns()[0].Code.Python, `"max_uses": 8`) {
		t.Errorf("%v: %+v", err, got)
	}
	if page := f.read("claude-native.md"); !strings.HasSuffix(page, "-->\n\nnative.max-uses en\n") {
		t.Errorf("got %q", page)
	}
}

func TestExamplesLeavesOutWhatATargetBreaks(t *testing.T) {
	target, _ := startingTarget(t, "native")
	f := folder{t, t.TempDir()}
	f.publish("claude.search.max-uses*", "--target", target).want(t, 1, "left out claude.search.max-uses (failed)", "again: guardcheck run --target")
	if f.read("claude-limits.md") != "" || !strings.Contains(f.read("claude-search.md"), "max_uses_exceeded") {
		t.Error("the pages are not those of the rule that passed")
	}
}

func TestExamplesRefusesBadUsage(t *testing.T) {
	f := folder{t, t.TempDir()}
	guardcheck(t, "examples").want(t, 2, "--out DIR")
	f.publish("kimi.serch").want(t, 2, `did you mean "kimi.search"`)
	for _, c := range [][]string{
		{"--base-url", "api.example.com", "such as https://"},
		{"--base-url", "https://me:secret@api.example.com", "cannot have a user"},
		{"--base-url", "https://api.example.com/v1/", "ends before /v1"},
		{"--templates", t.TempDir(), "no .tmpl file"},
		{"--templates", filepath.Dir(writeTemp(t, "page.tmpl", "\n{{.Titel}}")), "page:2:"},
		{"--refresh", writeTemp(t, "page.md", "text"), "has no region"},
	} {
		f.publish("kimi.search", c[0], c[1]).want(t, 2, c[2])
	}
	if f.read("index.md") != "" {
		t.Error("a page was written")
	}
}
