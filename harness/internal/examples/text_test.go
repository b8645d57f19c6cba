package examples

import (
	"bytes"
	"encoding/json"
	"html"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	goldhtml "github.com/yuin/goldmark/renderer/html"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

var awkward = []string{
	"<script>alert(1)</script>", "[a](b) ![c](d) &amp;", "**a** _b_ ~~c~~ `d` ``e", "a | b", "# a", "- a", "1. a", "2) a", "===", "> a", `a\`,
	"```\n<b>\n```", "{{ a }} {% b %}", "<!-- guardcheck:end -->", "\x1b[31m\u202e\x00\xff", `"'$(a)`, "😀\U000e0001",
}

func asHTML(t *testing.T, markdown string) string {
	t.Helper()
	var out bytes.Buffer
	converter := goldmark.New(goldmark.WithExtensions(extension.Table, extension.Strikethrough), goldmark.WithRendererOptions(goldhtml.WithUnsafe()))
	if err := converter.Convert([]byte(markdown), &out); err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(out.String())
}

func TestTextStaysTextInMarkdown(t *testing.T) {
	inside := regexp.MustCompile(`(?s)^(?:<p>|<p><code>|<pre><code>|<p><a href="https://a\.example/[^"<>]*">)([^<]*)(?:</\w+>)+$`)
	for _, text := range awkward {
		oneLine := evidence.Printable(strings.Join(strings.Fields(text), " "))
		for markdown, want := range map[string]string{
			plainText(text):                          oneLine,
			prose(strings.ReplaceAll(text, "{", "")): strings.Join(strings.Fields(strings.ReplaceAll(oneLine, "{", "")), " "),
			codeSpan(text):                           evidence.Printable(text),
			fence("", oneLine+"\n```"):               oneLine + "\n```\n",
			link(text, "https://a.example/"+oneLine): oneLine,
		} {
			if got := inside.FindStringSubmatch(asHTML(t, markdown)); got == nil || html.UnescapeString(got[1]) != want {
				t.Errorf("%q shows as %s", markdown, asHTML(t, markdown))
			}
		}
	}
	if got := link("a", "javascript:alert(1)"); got != "a" {
		t.Errorf("a script became the link %s", got)
	}
}

func TestAnAnswerAddsNoMarkupOfItsOwn(t *testing.T) {
	tags := func(texts ...string) []string {
		source := markers.Source{URL: "https://a.example/", Title: texts[0]}
		answer := answerOf(markers.Reply{Text: texts[0] + texts[1], Citations: []markers.Citation{{Source: source, On: texts[0], CitedText: texts[1]}}})
		markdown, err := renderer(t, nil).execute("answer", Page{Rules: []Rule{{Examples: []Example{{Turns: []Turn{{Answer: answer}}}}}}})
		if err != nil {
			t.Fatal(err)
		}
		return regexp.MustCompile(`<[^>]*>`).FindAllString(asHTML(t, markdown), -1)
	}
	for _, text := range awkward {
		if diff := cmp.Diff(tags("a", "b"), tags(text+"!", text+"!")); diff != "" {
			t.Errorf("%q: %s", text, diff)
		}
	}
}

func TestQuotedTextReadsBackInJSONAndGo(t *testing.T) {
	for _, text := range awkward {
		var inJSON string
		inGo, _ := strconv.Unquote(quote(text))
		if err := json.Unmarshal([]byte(quote(text)), &inJSON); err != nil || inJSON != string([]rune(text)) || inGo != inJSON {
			t.Errorf("%q is quoted as %s", text, quote(text))
		}
	}
}

func TestShortening(t *testing.T) {
	s := newShortener([]reports.Transcript{{Token: "gck-1"}})
	for _, c := range [][2]string{
		{`{"id":"msg_x","created":5,"a":{"tool_use_id":"u-1","id":"u-1","item_id":"msg_y"},"obfuscation":"q"}`,
			`{"id":"msg_01","created":1792400000,"a":{"tool_use_id":"id_01","id":"id_01","item_id":"msg_02"}}`},
		{`{"content":[1,2,3],"rows":[1,2,3],"encrypted_index":"abc","text":"Hi [gck-1]"}`, `{"content":[1,2,3],"rows":[1,2,"…"],"encrypted_index":"…","text":"Hi"}`},
		{`["` + strings.Repeat("я", 201) + `"]`, `["` + strings.Repeat("я", 200) + `…"]`},
		{`{"message":"web_search_20250305 at 127.0.0.1:8123 (20270102151617123456abcd)"}`, `{"message":"web_search_20250305 at … (…)"}`},
		{"<html>\n", `"<html>\n"`},
	} {
		if got := s.json(c[0], mostBlocks); got != c[1] {
			t.Errorf("got  %s\nwant %s", got, c[1])
		}
	}
	delta := wire.Event{Name: "delta", Data: `{"type":"delta"}`}
	got := s.stream(wire.Join([]wire.Event{delta, delta, {Name: "ping", Data: "{}"}, delta, {Data: wire.Done}}), English)
	if want := "event: delta\ndata: {\"type\":\"delta\"}\n\n: … 2 more\n\ndata: [DONE]"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestEveryLabelIsTranslated(t *testing.T) {
	verbs, cyrillic := regexp.MustCompile(`%\w`), regexp.MustCompile(`\p{Cyrillic}|^\P{L}*(%s\P{L}*)?$`)
	for key, text := range glossary() {
		if text.RU == "" || !cyrillic.MatchString(text.RU) || !cmp.Equal(verbs.FindAllString(text.EN, -1), verbs.FindAllString(text.RU, -1)) {
			t.Errorf("%s: %q does not stand for %q", key, text.RU, text.EN)
		}
	}
}
