package examples

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

var twoPages = &Book{Pages: []Page{
	{Name: "a", Title: "A", Provider: "glm", Rules: []Rule{{ID: "x.one"}, {ID: "x.two"}}},
	{Name: "b", Title: "B", Provider: "muse", Rules: []Rule{{ID: "x.one"}}},
}}

func renderer(t *testing.T, own fs.FS) *Renderer {
	t.Helper()
	r, err := NewRenderer(Options{}, own)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func refresh(t *testing.T, page string) string {
	t.Helper()
	own := fstest.MapFS{"ids.tmpl": {Data: []byte("\ufeff{{range .Rules}}{{.ID}}\r\n\r\n{{end}}")}}
	fresh, _, err := renderer(t, own).Refresh(twoPages, "page.md", []byte(page))
	if err != nil {
		return err.Error()
	}
	return string(fresh)
}

const begin, end = "<!-- guardcheck:begin ids x.two -->", "<!-- guardcheck:end -->"

func TestRefreshTouchesOnlyTheRegions(t *testing.T) {
	shown := "```\n" + begin + "\nkept\n" + end + "\n```\n"
	for page, want := range map[string]string{
		"\ufeff" + begin + "\r\nold\r\n" + end + "\r\n\xe9 \n\ttail": "\ufeff" + begin + "\r\n\r\nx.two\r\n\r\n" + end + "\r\n\xe9 \n\ttail",
		"- a\n\n  " + begin + "\n  " + end:                           "- a\n\n  " + begin + "\n\n  x.two\n\n  " + end,
		"\ufeff" + shown + "`" + begin + "`\n":                       "\ufeff" + shown + "`" + begin + "`\n",
		begin + "\n" + shown + end + "\n" + shown:                    begin + "\n\nx.two\n\n" + end + "\n" + shown,
		"<!--guardcheck:begin ids x.* provider=glm-->\n" + end:       "<!--guardcheck:begin ids x.* provider=glm-->\n\nx.one\n\nx.two\n\n" + end,
	} {
		for _, from := range []string{page, want} {
			if diff := cmp.Diff(want, refresh(t, from)); diff != "" {
				t.Error(diff)
			}
		}
	}
}

func TestABadRegionNamesItsLine(t *testing.T) {
	region := func(words string) string { return "\n<!-- guardcheck:begin " + words + " -->\n" + end }
	for page, want := range map[string]string{
		"\n" + begin + "\ntext":                 "page.md:2: this region has no <!-- guardcheck:end -->",
		begin + "\ntext\n" + begin + "\n" + end: "page.md:1: this region has no end before the next one begins, on line 3",
		end:                                     "page.md:1: this end has no begin",
		"text " + begin + "\n" + end:            "page.md:1: a marker stands alone on its line",
		"\xff\xfe<\x00":                         "page.md:1: the page is UTF-16",
		begin + "\r" + end:                      "page.md:1: the page's lines end in CR alone",
		region(""):                              "page.md:2: the marker must name a template",
		region("price"):                         `page.md:2: unknown template "price"; did you mean "prices"?`,
		region("ids x.one x.three"):             "page.md:2: x.three names no rule",
		region("ids provider=kimi"):             `page.md:2: no rule was selected and passed on the provider "kimi"`,
		region("ids lang=ru"):                   `page.md:2: "lang=ru" is neither`,
		region("prices"):                        "page.md:2: the template prices has nothing to show",
		region("ids x.two provider=muse"):       "page.md:2: x.two names no rule",
	} {
		if got := refresh(t, page); !strings.HasPrefix(got, want) {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestAPageIsOursOnlyUnderItsOwnName(t *testing.T) {
	files, err := renderer(t, fstest.MapFS{"page.tmpl": {Data: []byte("---\ntitle: {{.Title}}\n---\ntext")}}).Files(twoPages)
	if err != nil {
		t.Fatal(err)
	}
	page := files[1].Content
	if want := "---\ntitle: A\n---\n" + signature("a.md") + "\n\ntext\n"; page != want {
		t.Errorf("got %q", page)
	}
	if !Wrote("a.md", []byte("\ufeff"+strings.ReplaceAll(page, "\n", "\r\n"))) || Wrote("copy.md", []byte(page)) || Wrote("a.md", []byte("Quoting:\n"+page)) {
		t.Error("the signature is misread")
	}
}
