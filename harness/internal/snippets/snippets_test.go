package snippets

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/tidwall/gjson"
	"golang.org/x/text/encoding/unicode"
)

const (
	tool      = `{"type":"web_search_20250305","max_uses":9}`
	tools     = `{"tools":[` + tool + `]}`
	request   = `{"model":"claude-5","messages":[],"tools":[` + tool + `]}`
	toMessage = "curl https://api.example.com/v1/messages"
)

// found describes each snippet of a page, in which ~ stands for a backtick.
func found(t *testing.T, page string) []string {
	t.Helper()
	result, err := Find("page.md", []byte(strings.ReplaceAll(page, "~", "`")), []string{"claude", "glm"})
	if err != nil {
		return []string{err.Error()}
	}
	var lines []string
	for _, s := range result.Snippets {
		words := []string{fmt.Sprint(s.Line), s.Request, s.Problem, string(s.API), s.Provider}
		for word, applies := range map[string]bool{"elided": s.Elided, "commented": s.Commented && !s.Elided, "refused": s.Refused} {
			if applies {
				words = append(words, word)
			}
		}
		if s.LikelyAPI != "" {
			words = append(words, string(s.LikelyAPI)+"?")
		}
		lines = append(lines, strings.Join(strings.Fields(strings.Join(words, " ")), " "))
	}
	return lines
}

func block(language, code string) string { return "~~~" + language + "\n" + code + "\n~~~\n" }

var pages = map[string]struct {
	page string
	want []string
}{
	"a tool, a list and a request": {
		block("json", tool+"\n["+tool+"]\n\n"+request), []string{"2 " + tools, "3 " + tools, "5 " + request}},
	"a fragment":          {block("JSON title=a", `"tools": [`+tool+`]`), []string{"2 " + tools}},
	"repeated keys stay":  {block("json", `{"type":"web_search","a":3.0,"\u0061":1}`), []string{`2 {"tools":[{"type":"web_search","a":3.0,"\u0061":1}]}`}},
	"an HTTP request":     {block("http", "POST /v1/chat/completions\nAccept: */*\n\n"+request), []string{"5 " + request + " chat"}},
	"in a list and quote": {"- a\n\n  > ~~~json\n  > " + tool + "\n  > ~~~\n", []string{"4 " + tools}},
	"in an indented tab":  {"=== \"A\"\n\n    text\n\n    ~~~json\n    " + tool + "\n    ~~~\n", []string{"6 " + tools}},
	"after a tag":         {"<div>\n" + block("json", "\n"+tool) + "</div>", []string{"4 " + tools}},
	"in a table":          {"| API | Tool |\n|---|---|\n| Responses | ~" + tool + "~ |\n", []string{"3 " + tools + " responses?"}},
	"after a label":       {"Chat Completions:\n\n" + block("json", tool), []string{"4 " + tools + " chat?"}},
	"commented out":       {"<!--\n" + block("json", tool) + "-->\n", nil},
	"replies and others": {block("json", `{"type":"web_search_tool_result"} {"type":"web_search_call"} {"name":"x"} [1]
		{"object":"response","model":"m","tools":[`+tool+`]} {"stop_reason": oops}`), nil},

	"elisions": {block("json", `{"model": "claude-5", "messages": [...], ...
		"tools": [{"type":"web_search_20250305", "name": <name>, "max_uses":9, …}, {...}, "..."]}`),
		[]string{`2 {"model":"claude-5","tools":[` + tool + `]} elided`}},
	"comments":       {block("jsonc", "// [a]\n{\"type\":\"web_search_20250305\", /* } */\n\"max_uses\":9 // most\n}"), []string{"3 " + tools + " commented"}},
	"trailing comma": {block("json", "{\"type\":\"web_search\",\n}"), []string{"3 not valid JSON: a comma comes before }"}},
	"missing comma":  {block("json", "{\"type\":\"web_search\"\n\"a\":1}"), []string{`3 not valid JSON: '"' where a comma or } should be`}},
	"curly quotes":   {block("json", `{“type”: “web_search”}`), []string{"2 not valid JSON: '“' where a key in double quotes should be"}},
	"cut short":      {"~~~json\n{\"tools\": [\"a\\", []string{"2 not valid JSON: a string is not closed on its line"}},
	"too deep":       {block("json", `{"tools":`+strings.Repeat("[", 5000)), []string{"2 not valid JSON: it is nested more than 200 deep"}},

	"curl": {block("bash", toMessage+" \\\n -H 'a: {b}' \\\n -d '"+request+"'"), []string{"4 " + request + " messages"}},
	"curl with quotes": {block("sh", toMessage+` --data-raw='{"model":"'"$M"'","messages":["I'\''m"]}'`+"\n"+toMessage+` -d"{\"model\":\"$(x)\",\"tools\":[$T]}"`),
		[]string{`2 {"model":"$M","messages":["I'm"]} messages`}},
	"heredocs": {block("sh", toMessage+" -d @- <<'A'\n"+request+"\nA\ncat <<B | curl $U/v1/responses -d @-\n"+request+"\nB"),
		[]string{"3 " + request + " messages", "6 " + request + " responses"}},
	"a variable": {block("", "body='"+request+"'\n"+toMessage+` -d "$body"`), []string{"2 " + request + " messages"}},
	"a session": {block("console", "$ "+toMessage+" -d '"+request+"'\nit's (done)\n$ curl $U/v1/kimi/fetch --json '{\"url\":\"u\"}'"),
		[]string{"2 " + request + " messages", `4 {"url":"u"} kimi-fetch`}},
	"another endpoint":  {block("sh", `curl $U/v1/embeddings -d '{"model":"m","messages":[]}'`), nil},
	"broken shell":      {block("sh", "true\n"+toMessage+" -d '"+request), []string{"3 not valid shell: reached EOF without closing quote `'` messages"}},
	"a comment in curl": {block("sh", toMessage+" -d '{ // a\n"+request[1:]+"'"), []string{"2 not valid JSON: it has a comment, which curl would send messages commented"}},

	"Python": {block("python", "client.messages.create(x=f({'a': g()}),\n tools=[{'type': 'web_search_20250305', 'max_uses': 9,}])"),
		[]string{"3 " + tools + " messages"}},
	"TypeScript": {block("ts", `create({ model: pick(), tools: [{ type: "web_search_20250305", max_uses: 9 }] })`), []string{"2 " + tools}},

	"marks": {"<!-- guardcheck: refused provider=glm api=chat -->\n\ntext\n" + block("sh", toMessage+" -d '"+request+"'") +
		"<!-- guardcheck: skip -->\n" + block("json", "{web_search") + "a <!-- guardcheck: refused --> ~" + tool + "~ ~" + tool + "~",
		[]string{"5 " + request + " chat glm refused", "11 " + tools + " refused", "11 " + tools}},
	"a misspelt mark":   {"\n<!-- guardcheck: refuse -->\n", []string{`page.md:2: unknown mark "refuse"; did you mean "refused"?`}},
	"a mark of nothing": {"<!-- guardcheck: refused -->\n" + block("json", "{}") + block("json", tool), []string{"page.md:1: no request or tool follows this mark; it is about the next block of code"}},
}

func TestFind(t *testing.T) {
	for name, c := range pages {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(c.want, found(t, c.page)); diff != "" {
				t.Error(diff)
			}
			windows := strings.NewReplacer("\n", "\r\n", "~", "`").Replace(c.page)
			utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
			for _, saved := range []string{"\ufeff" + windows, utf16, strings.ReplaceAll(c.page, "\n", "\r")} {
				if diff := cmp.Diff(c.want, found(t, saved)); diff != "" {
					t.Errorf("saved another way: %s", diff)
				}
			}
		})
	}
}

func FuzzFind(f *testing.F) {
	for _, c := range pages {
		f.Add(strings.ReplaceAll(c.page, "~", "`"))
	}
	f.Fuzz(func(t *testing.T, text string) {
		page, _ := Find("page.md", []byte(text), nil)
		for _, s := range page.Snippets {
			if s.Line < 1 || s.Line > strings.Count(page.Text, "\n")+2 || s.Problem == "" && !gjson.Valid(s.Request) {
				t.Errorf("%+v", s)
			}
		}
	})
}

func BenchmarkFind(b *testing.B) {
	for _, copies := range []int{100, 1000} {
		page := []byte(strings.Repeat(strings.ReplaceAll(pages["curl"].page+pages["elisions"].page+pages["Python"].page, "~", "`"), copies))
		b.Run(fmt.Sprint(copies), func(b *testing.B) {
			for b.Loop() {
				_, _ = Find("page.md", page, nil)
			}
		})
	}
}
