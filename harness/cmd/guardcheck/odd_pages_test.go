package main

import (
	"strings"
	"testing"
)

const refusedTool = "```json\n" + `{"type": "web_search_20250305", "name": "web_search", "max_uses": 9}` + "\n```\n"

func TestAMistypedMarkIsRefusedWithItsLine(t *testing.T) {
	for _, mark := range []string{
		"<!-- guardcheck refused -->", "<!-- Guardcheck: refused -->", "<!-- gaurdcheck: skip -->", "<!-- guard-check: skip -->",
		"<!-- guardcheck : skip -->", "<!-- guardcheck; skip -->", "<!-- guardcheck: -->", "<!-- guardcheck: skip ->",
		"<!- guardcheck: skip -->", "<!— guardcheck: skip —>", "<!--- guardcheck: skip --->", "<!-- guardcheck:begn prices -->",
		"[//]: # (guardcheck: skip)", "{/* guardcheck skip */}", "/* guardcheck: skip */", "text <!-- guardchek: skip -->",
	} {
		page := writeTemp(t, "page.md", "# Claude\n\n"+mark+"\n"+refusedTool)
		guardcheck(t, "lint-docs", page).want(t, 2, "page.md:3: ")
		guardcheck(t, "examples", "--refresh", page, "--rules", "kimi.search", "--check").want(t, 2, "page.md:3: ")
	}
}

func TestAMarkIsObeyedInEveryFormOfComment(t *testing.T) {
	for _, mark := range []string{
		"{/* guardcheck: refused */}", "<!--\nguardcheck:\n  refused\n-->", "<!-- note --> <!-- guardcheck: refused -->",
		"<!-- guardcheck checks this page -->\n`<!-- guardcheck skip -->`\n<!--guardcheck:refused-->",
	} {
		guardcheck(t, "lint-docs", writeTemp(t, "page.md", "# Claude\n\n"+mark+"\n"+refusedTool)).want(t, 0, "1 passed")
	}
	page := writeTemp(t, "page.mdx", "{/* guardcheck:begin reference kimi.search */}\n$9.99\n{/* guardcheck:end */}\n")
	guardcheck(t, "examples", "--refresh", page, "--rules", "kimi.search", "--check").want(t, 1, "page.mdx: stale")
}

func TestDeepNestingIsRefused(t *testing.T) {
	deep := func(opening string) string { return strings.Repeat(opening, 500_000) }
	lint := func(page string) outcome { return guardcheck(t, "lint-docs", writeTemp(t, "page.md", page)) }
	for _, script := range []string{
		deep("$("), deep("( "), deep("{ "), deep("${a:-"), deep(`"$(`), deep("if "), "[[ " + deep("! "), "$((" + deep("("),
		strings.Repeat("a|", 5000) + "a", "echo $((" + strings.Repeat("1+", 5000) + "1))",
	} {
		lint("```sh\n"+script+"\n```\n").want(t, 1, "page.md:2: not valid shell: it is nested too deep")
	}
	lint("```sh\necho "+strings.Repeat("${a//?/", 60)+strings.Repeat("}", 60)+"\n```\n").want(t, 0)
	lint("```json\n"+deep(`{"tools":[`)+"\n```\n").want(t, 1, "page.md:2: not valid JSON: it is nested")
	for _, opening := range []string{">", "- ", "1. > "} {
		lint("text\n\n"+deep(opening)+"a\n").want(t, 2, "page.md:3: its lists and quotes are nested")
	}
}
