package redact_test

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/redact"
)

const key = "k3y/with+odd_chars"

func hidden(text string) string { return strings.Repeat("x", len(text)) }

func redactBody(body string, patterns ...*regexp.Regexp) string {
	c := &cassettes.Cassette{Interactions: []cassettes.Interaction{{
		Request: cassettes.Request{Header: http.Header{
			"Authorization": {"Bearer " + key}, "X-Api-Key": {"redacted"}, "Api-Key": {"search"}, "Cookie": {"theme=standard"},
		}},
		Body: body,
	}}}
	return redact.New(patterns).Cassette(c).Interactions[0].Body
}

func TestASecretIsHiddenInEverySpelling(t *testing.T) {
	for _, spelling := range []string{
		key, `k3y\/with\u002bodd_chars`, `k3y\\/with+odd_chars`, url.QueryEscape(key), "sk-ant-" + strings.Repeat("a1", 20),
	} {
		for _, around := range []string{`{"a":"\n%s\n"}`, "data: {\"a\":\"%s\"}\r\n\r\n", ": %s\n", "data: {%s", `{"text":"%s`} {
			if got, want := redactBody(fmt.Sprintf(around, spelling)), fmt.Sprintf(around, hidden(spelling)); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	}
}

func TestASecretIsHiddenWhereverDeltasSplitIt(t *testing.T) {
	for _, event := range []string{
		`{"index":%d,"delta":{"type":"text_delta","text":"%s"}}`, `{"output_index":%d,"delta":"%s"}`,
		`{"choices":[{"delta":{"tool_calls":[{"index":%d,"function":{"arguments": "%s"}}]}}]}`,
	} {
		body := func(first, second string) string {
			line := "data: " + event + "\n\n"
			return fmt.Sprintf(line, 0, "is "+first) + fmt.Sprintf(line, 1, "another call") + fmt.Sprintf(line, 0, second+".")
		}
		for cut := range len(key) {
			if got, want := redactBody(body(key[:cut], key[cut:])), body(hidden(key[:cut]), hidden(key[cut:])); got != want {
				t.Errorf("got %q", got)
			}
		}
	}
}

func TestTheOrganisationIDIsFoundWithNoHeaderToNameIt(t *testing.T) {
	const id = "1b9d6bcd-bbfd-4b2d-9b5d-ab8dfbbd4bed"
	for before := range 3 {
		field := base64.StdEncoding.EncodeToString([]byte("\x12\xff\xff\xff"[:before+2] + "\"$" + id + "\x12\x0ccipher text"))
		got := redactBody(`{"encrypted_index":"` + strings.ReplaceAll(field, "/", `\/`) + `","message":"` + id + `"}`)
		decoded, err := base64.StdEncoding.DecodeString(gjson.Get(got, "encrypted_index").Str)
		if err != nil || strings.Contains(got+string(decoded), id[9:23]) || !strings.HasSuffix(string(decoded), "\x12\x0ccipher text") {
			t.Errorf("error %v; %s holds %q", err, got, decoded)
		}
	}
}

func TestOrdinaryTextIsLeftAlone(t *testing.T) {
	body := `{"type":"redacted_thinking","name":"web_search","tier":"standard",` +
		`"id":"1b9d6bcd-bbfd-4b2d-9b5d-ab8dfbbd4bed","job":"task-` + strings.Repeat("a1", 24) + `"}`
	if got := redactBody(body); got != body {
		t.Error(got)
	}
}

func TestManySecretsAreHiddenAsAFewAre(t *testing.T) {
	const body = `{"a":"session-0007, then session-0199.","b":"session-9999","c":"letmein letmeins","d":"c2Vzc2lvbi0wMDA3"}`
	const want = `{"a":"xxxxxxxxxxxx, then xxxxxxxxxxxx.","b":"session-9999","c":"xxxxxxx letmeins","d":"xxxxxxxxxxxxxxxx"}`
	redactor := redact.New(nil)
	redactor.Learn("letmein", "session-0007", "session-0199")
	few := redactor.Text(body)
	for n := range 200 {
		redactor.Learn(fmt.Sprintf("session-%04d", n))
	}
	if many := redactor.Text(body); few != want || many != want {
		t.Errorf("few gave %s\nmany gave %s", few, many)
	}
}

func TestAGatewaysRoutingHeaderIsNoCredential(t *testing.T) {
	header := http.Header{"X-Portkey-Provider": {"anthropic"}, "X-Portkey-Api-Key": {"in-header"}}
	if got := redact.Credentials(header, "", ""); !cmp.Equal(got, []string{"in-header"}) {
		t.Error(got)
	}
}

func TestPatternsKeepJSONValid(t *testing.T) {
	const body = `{"mail":"é@example.com","n":204,"ok":true}`
	for pattern, want := range map[string]string{
		`"mail":"(?P<secret>[^@]*)`: `{"mail":"xx@example.com","n":204,"ok":true}`,
		`@.*`:                       `{"mail":"éxxxxxxxxxxxx","x":111,"xx":true}`,
	} {
		if got := redactBody(body, regexp.MustCompile(pattern)); got != want {
			t.Errorf("%s gave %s", pattern, got)
		}
	}
}

func TestCredentialsHeadersAndURLs(t *testing.T) {
	const address = "https://me:in-login@example.com/v1?alt=sse&key=in%2Dquery&odd=%zz#fragment"
	header := http.Header{
		"content-type": {"application/json"}, "X-Goog-Api-Key": {"in-header"}, "Cookie": {"a=1; sid=in-cookie-1"},
		"Proxy-Authorization":              {"Basic " + base64.StdEncoding.EncodeToString([]byte("u:in-basic"))},
		"Anthropic-Ratelimit-Tokens-Limit": {"10000000"},
	}
	got := redact.Credentials(header, address, `{"max_tokens":"1000000","mcp_servers":[{"authorization_token":"in-body"}]}`)
	want := []string{"dTppbi1iYXNpYw==", "in%2Dquery", "in-basic", "in-body", "in-cookie-1", "in-header", "in-login", "in-query"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if got := redact.Header(header); !cmp.Equal(got, http.Header{"Content-Type": {"application/json"}}) {
		t.Error(got)
	}
	if got := redact.URL(address); got != "https://example.com/v1?alt=sse&key=REDACTED&odd=REDACTED" {
		t.Error(got)
	}
	if got := redact.Knowing("", key, key+"2").Replace(key + "2 " + url.QueryEscape(key)); got != "REDACTED REDACTED" {
		t.Error(got)
	}
}

func FuzzRedactionKeepsLengthAndValidity(f *testing.F) {
	f.Add(`{"text":"a\u00e9%41","n":[10`, `],"text":"\\"}`)
	f.Add("data: {\"text\":\"", "\"}\n\ndata: {\"text\":\"b")
	greedy := regexp.MustCompile(`a.{0,9}`)
	f.Fuzz(func(t *testing.T, before, after string) {
		for _, body := range []string{before + key + after, before + after} {
			got := redactBody(body, greedy)
			if len(got) != len(body) || strings.Contains(got, key) || gjson.Valid(body) && !gjson.Valid(got) {
				t.Errorf("%q became %q", body, got)
			}
		}
	})
}

func BenchmarkCassette(b *testing.B) {
	for _, count := range []int{4000, 40_000} {
		body := strings.Repeat(`data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"words\n"}}`+"\n\n", count)
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			b.SetBytes(int64(len(body)))
			for b.Loop() {
				redactBody(body)
			}
		})
	}
}
