package main

import (
	"path/filepath"
	"strings"
	"testing"
)

const overTheLimit = "# Search\n\n```json\n{\"type\": \"web_search_20250305\", \"name\": \"web_search\", \"max_uses\": 8}\n```\n"

func TestLintDocs(t *testing.T) {
	page := writeTemp(t, "page.md", overTheLimit)
	guardcheck(t, "lint-docs", page).want(t, 1, page+":4: refused on claude/messages: 400", "0 passed, 1 failed, 0 not checked")
	guardcheck(t, "lint-docs", filepath.Dir(page), "--provider", "gemini", "--json").want(t, 0, `"line": 4`, `"route": "gemini/messages"`)
	target, _ := startingTarget(t, "native")
	guardcheck(t, "lint-docs", page, "--target", target).want(t, 0, "1 passed")
}

func TestLintDocsRefusesWhatItCannotRead(t *testing.T) {
	guardcheck(t, "lint-docs", "nowhere.md").want(t, 2, "nowhere.md")
	guardcheck(t, "lint-docs", t.TempDir()).want(t, 2, "holds no Markdown page")
	guardcheck(t, "lint-docs", writeTemp(t, "a.md", "#\x00 \x00")).want(t, 2, "a.md:1:", "UTF-8")
	guardcheck(t, "lint-docs", writeTemp(t, "a.md", strings.Repeat("a", 17<<20))).want(t, 2, "limit of 16 MB")
}
