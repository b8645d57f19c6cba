package main

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

// madeUp gives a secret whose start and end each show if half of it is left.
func madeUp(place string) string { return "MADEUP7" + place + "7MADEUP" }

func wantNothingMadeUp(t *testing.T, dir string, results ...outcome) {
	t.Helper()
	texts := map[string]string{"the screen": fmt.Sprint(results)}
	files, _ := filepath.Glob(filepath.Join(dir, "*.*"))
	for _, file := range files {
		text, _ := os.ReadFile(file)
		texts[file] = string(text)
	}
	for place, text := range texts {
		if at := strings.Index(text, "MADEUP"); at >= 0 {
			t.Errorf("%s has %s", place, text[max(0, at-80):min(len(text), at+80)])
		}
	}
}

func searchReply(text string) string {
	return `{"id":"msg_1","type":"message","role":"assistant","content":[` +
		`{"type":"server_tool_use","id":"srvtoolu_1","name":"web_search","input":{"query":"ferries"}},` +
		`{"type":"web_search_tool_result","tool_use_id":"srvtoolu_1","content":[]},{"type":"text","text":"` + text + `"}],` +
		`"stop_reason":"end_turn","usage":{"input_tokens":9,"output_tokens":2,"server_tool_use":{"web_search_requests":1}}}`
}

func archiveOf(t *testing.T, address, header, value, request, reply string) string {
	t.Helper()
	return writeTemp(t, "call.har", fmt.Sprintf(`{"log":{"entries":[{"request":{"method":"POST","url":%q,"headers":[{"name":%q,"value":%q}],`+
		`"postData":{"text":%q}},"response":{"status":200,"content":{"text":%q}}}]}}`, address, header, value, request, reply))
}

func TestKeysInBodiesPathsAndUnfamiliarHeadersAreNotSaved(t *testing.T) {
	path := "/" + madeUp("path") + "/v1/messages"
	request := fmt.Sprintf(`{"max_tokens":9,"messages":[{"role":"user","content":"use db://me:%s@h"}],"gcp_credentials":%q,`+
		`"mcp_servers":[{"url":"https://example.com/%s","headers":{"X-Odd":%q}}]}`,
		madeUp("login"), `{"private_key":"`+madeUp("nested")+`"}`, madeUp("server"), madeUp("inner"))
	reply := searchReply(strings.Join([]string{madeUp("path"), madeUp("header"), madeUp("nested"), "token=" + madeUp("reply")}, " "))
	dir, file := t.TempDir(), archiveOf(t, "https://example.com"+path, "X-Odd", madeUp("header"), request, reply)
	imported, shown := guardcheck(t, "import", file, "--out", filepath.Join(dir, "a.yaml"), "--scenario"), guardcheck(t, "show", file)
	imported.want(t, 0)
	shown.want(t, 0, "billable  1 search")

	provider := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, reply) }))
	defer provider.Close()
	recorder := serving(t, "record", "--upstream", provider.URL, "--listen", "127.0.0.1:0", "--out", dir)
	if _, got := post(t, recorder+path, request, http.Header{"X-Odd": {madeUp("header")}}); got != reply {
		t.Errorf("the client got %s", got)
	}
	guardcheck(t, "show", filepath.Join(dir, "0001-messages.yaml")).want(t, 0, "billable  1 search")
	wantNothingMadeUp(t, dir, imported, shown)
}

func TestSecretsInPairsQueriesCommandsAndElementsAreNotSaved(t *testing.T) {
	const ordinary = `"error":{"code":"E4x9Zq71b"},"required":["password","userName"],"field":{"name":"city","value":"Q7x9Zk21b"}`
	request := `{"max_tokens":9,` + ordinary + `,"vars":[{"name":"API_KEY","value":"§"},{"value":"§","key":"db_password"}],` +
		`"pairs":[["accept","json"],["authorization","§"]],"api_base":"https://gw.example.com/v1?k=§","extra_query":{"code":"§"},` +
		`"messages":[{"role":"user","content":"curl -s \\\n -u admin:§ https://example.com/?a=1&code=§ <password>§</password>\n` +
		`- name: AUTH_TOKEN\n  value: §\n<add key=\"ApiKey\" value=\"§\"/> then docker run -u 1000:1000"}]}`
	for n := 0; strings.Contains(request, "§"); n++ {
		request = strings.Replace(request, "§", madeUp(fmt.Sprint("n", n)), 1)
	}
	f, file := folder{t, t.TempDir()}, archiveOf(t, "https://example.com/v1/messages", "Accept", "*/*", request, searchReply("Hi."))
	imported, shown := guardcheck(t, "import", file, "--out", f.path("a.yaml")), guardcheck(t, "show", file)
	imported.want(t, 0)
	wantNothingMadeUp(t, f.dir, imported, shown)
	if saved := f.read("a.yaml"); !strings.Contains(saved, ordinary) || !strings.Contains(saved, "1000:1000") {
		t.Errorf("ordinary content is gone from %s", saved)
	}
}

func TestNoCommandPrintsTheSecretsOfARuleOrAStoredReport(t *testing.T) {
	rules := scenarioFolder(t, fmt.Sprintf("rules:\n- {id: own.a, level: relay, statement: {en: Uses api_key=%s.}, cases: [{name: a, "+
		"routes: [claude/messages], tools: [search], cassette: search, headers: {x-odd: %s}, query: k=%s, expect: {never: {max_uses: 5}}}]}\n",
		madeUp("statement"), madeUp("header"), madeUp("query")))
	ran := folder{t, t.TempDir()}
	for code, commands := range [][][]string{{{"explain", "own.a"}, {"rules"}, {"rules", "--json"}}, {{"run", "--rules", "own.a", "--out", ran.dir}}} {
		for _, command := range commands {
			result := guardcheck(t, append(command, "--scenarios", rules)...)
			result.want(t, code, "api_key=REDACTED")
			wantNothingMadeUp(t, ran.dir, result)
		}
	}
	ran.write("report.json", strings.ReplaceAll(ran.read("report.json"), "the provider got", "password="+madeUp("stored")))
	out := t.TempDir()
	merged := guardcheck(t, "report", "merge", ran.dir, "--out", out)
	merged.want(t, 1, "password=REDACTED")
	wantNothingMadeUp(t, out, merged)
}

func TestRedactionNeverChangesMarkersOrUsage(t *testing.T) {
	call := func(header string) string {
		return archiveOf(t, "https://example.com/v1/messages", header, "web_search", "{}", searchReply("Hi."))
	}
	for _, header := range []string{"x-project", "x-session", "x-odd"} {
		guardcheck(t, "show", call(header)).want(t, 0, "marker    search ferries", "billable  1 search")
	}
	out := filepath.Join(t.TempDir(), "a.yaml")
	guardcheck(t, "import", call("x-api-key"), "--out", out).want(t, 2, "call.har: redaction would change the search count of reply 0")
	guardcheck(t, "import", call("x-odd"), "--out", out, "--redact", `"input_tokens":9`).want(t, 2, "would change the usage")
	guardcheck(t, "import", call("x-odd"), "--out", out, "--redact", `_requests`).want(t, 2, "would change the usage")
	guardcheck(t, "import", call("x-odd"), "--out", out, "--redact", `ferries|Hi`).want(t, 0, "wrote")
}

func TestRecordDoesNotLoop(t *testing.T) {
	for _, host := range []string{"127.0.0.1", "localhost", "0.0.0.0"} {
		own := freeAddress(t)
		upstream := "http://" + strings.Replace(own, "127.0.0.1", host, 1)
		guardcheck(t, "record", "--upstream", upstream, "--listen", own, "--out", t.TempDir()).want(t, 2, "leads back to this recorder")
	}
}

// passingGateway hands each request to the fakes with a key of its own, and each reply to edit.
func passingGateway(t *testing.T, edit func(reply string) string, more string) (target string) {
	t.Helper()
	fakes := freeAddress(t)
	proxy := &httputil.ReverseProxy{
		Rewrite: func(p *httputil.ProxyRequest) {
			p.SetURL(&url.URL{Scheme: "http", Host: fakes})
			p.Out.Header = http.Header{"X-Api-Key": {madeUp("provider")}, "Anthropic-Version": {"2023-06-01"}, "Content-Type": {"application/json"}}
		},
		ModifyResponse: func(reply *http.Response) error {
			body, err := io.ReadAll(reply.Body)
			_ = reply.Body.Close()
			reply.Header.Del("Content-Length")
			reply.Body, reply.ContentLength = io.NopCloser(strings.NewReader(edit(string(body)))), -1
			return err
		},
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost {
			proxy.ServeHTTP(w, r)
			return
		}
		http.Error(w, "no spend at "+r.URL.String(), http.StatusForbidden)
	}))
	t.Cleanup(server.Close)
	return writeTemp(t, "target.yaml", fmt.Sprintf("base_url: %s\napi_key: any-key-1\nfakes: {listen: %q}\n"+
		"providers: {claude: {model: claude-opus-5, apis: [messages]}}\n%s", server.URL, fakes, strings.ReplaceAll(more, "GATEWAY", server.URL)))
}

func TestAKeySplitOverEventsIsFoundAndNotReported(t *testing.T) {
	var deltas string
	for _, letter := range madeUp("provider") {
		deltas += fmt.Sprintf("event: content_block_delta\n"+
			`data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"%c"}}`+"\n\n", letter)
	}
	target := passingGateway(t, func(reply string) string {
		return strings.Replace(reply, "event: content_block_delta", deltas+"event: content_block_delta", 1)
	}, "")
	rules := filepath.Dir(writeTemp(t, "own.yaml", "rules:\n- {id: own.key, level: relay, statement: {en: No key.}, cases: "+
		"[{name: a, routes: [claude/messages], only: streamed, cassette: claude/plain, expect: {outcome: any, checks: [no-key]}}]}\n"))
	out := t.TempDir()
	result := guardcheck(t, "run", "--target", target, "--scenarios", rules, "--rules", "own.key", "--out", out, "-v")
	result.want(t, 1, "the provider's API key reached the client")
	wantNothingMadeUp(t, out, result)
	report, _ := os.ReadFile(filepath.Join(out, "report.json"))
	var joined string
	for _, letter := range regexp.MustCompile(`text_delta\\",\\"text\\":\\"(\w+)`).FindAllSubmatch(report, -1) {
		joined += string(letter[1])
	}
	if !strings.Contains(joined, "REDACTED") || strings.Contains(joined, "MADEUP") {
		t.Errorf("the report's deltas join to %q", joined)
	}
}

func TestATargetsProgramsAndAddressesGiveNoSecretAway(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("it needs sh")
	}
	t.Setenv("INHERITED_TOKEN", madeUp("inherited"))
	t.Setenv("INHERITED_SALT", madeUp("salt"))
	t.Setenv("ODD", madeUp("variable"))
	command := fmt.Sprintf(`[sh, -c, 'echo "$@" $INHERITED_TOKEN $INHERITED_SALT $OTHER "secret=$(echo MADE)UP7output" complains >&2; exit 3', `+
		`sh, %s, "${ODD}", -p, %s]`, madeUp("argument"), madeUp("flag"))
	for said, more := range map[string]string{
		"exit status 3": "meter: {kind: total, settle: 1s, command: " + command + "}",
		"status 403": fmt.Sprintf(`meter: {kind: total, settle: 1s, path: spent, url: "GATEWAY/%s/spend?odd=%s"}`,
			madeUp("path"), madeUp("query")),
		"complains": fmt.Sprintf("start: {ready: \"http://%s\", env: {OTHER: %s}, command: %s}", freeAddress(t), madeUp("env"), command),
		"level":     `levels: ["${INHERITED_TOKEN}"]`,
	} {
		target, out := passingGateway(t, strings.Clone, more), t.TempDir()
		if strings.HasPrefix(more, "start") {
			target = writeTemp(t, "target.yaml", fmt.Sprintf("base_url: http://%s\nfakes: {listen: %q}\nproviders: {claude: {model: m}}\n%s",
				freeAddress(t), freeAddress(t), more))
		}
		ran := guardcheck(t, "run", "--target", target, "--case", "claude.price.search/two-searches", "--out", out, "-v")
		examined := guardcheck(t, "doctor", "--target", target)
		ran.want(t, ran.code, said)
		examined.want(t, examined.code, said)
		wantNothingMadeUp(t, out, ran, examined)
	}
}
