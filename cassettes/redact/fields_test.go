package redact_test

import (
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/redact"
)

func quoted(text string) string { return string(gjson.AppendJSONString(nil, text)) }

func TestASecretIsKnownByItsName(t *testing.T) {
	const secret = "Zq7made0up9value42"
	for _, form := range []string{
		`{"a":[{"aws_secret_access_key":"§"}]}`, `{"token": "§"}`, "{\"clientSecret\" :\n  \"§\"}",
		`{"credentials":{"odd":"§"}}`, `{"api_keys":["§"]}`, `{"extra_headers":{"X-Odd":"§"}}`, `{"args":["--password","§"]}`,
		`{"headers":[{"name":"Authorization","value":"Bearer §"}]}`, `{'api_key': '§'}`, `grant=x&client_secret=§&scope=y`,
		`postgres://me:§@db/x`, `https://§@example.com/`, `https://example.com/?a=1&X-Amz-Signature=§`, `https://mcp.example.com/s/§/x`,
		`http://127.0.0.1:80/spend?k=§`, "Cookie: a=b; sid=§\n", `Authorization: Bearer §`, `sent Bearer § twice`, `gateway --master-key § -v`,
		`gateway --token=§`, "DB_PASSWORD=§\n", "level=info api_key=\"§\"", "password: §\n", `Server=db;Pwd=§;Port=1`,
	} {
		text := strings.ReplaceAll(form, "§", secret)
		for _, wrapped := range []string{text, `{"input":` + quoted(text) + `}`, "data: {\"a\":" + quoted(`{"b":`+quoted(text)+`}`) + "}\n\n"} {
			got := redact.New(nil).Replace(wrapped)
			if strings.Contains(got, secret[:4]) || strings.Contains(got, secret[len(secret)-4:]) || gjson.Valid(wrapped) != gjson.Valid(got) {
				t.Errorf("%s became %s", wrapped, got)
			}
		}
	}
}

func TestAPlainOrShortPasswordIsHiddenUnderItsName(t *testing.T) {
	for text, want := range map[string]string{
		`{"password":"assistant","role":"assistant"}`: `{"password":"REDACTED","role":"assistant"}`,
		`{"password":"two \"words\"","n":1}`:          `{"password":"REDACTED","n":1}`,
		`{"password":2468,"n":2}`:                     `{"password":1111,"n":2}`,
		"run --password pw db://me:pw@h":              "run --password REDACTED db://me:REDACTED@h",
	} {
		if got := redact.New(nil).Replace(text); got != want {
			t.Errorf("%s became %s", text, got)
		}
	}
}

func TestNamesThatOnlyLookSecretAreLeftAlone(t *testing.T) {
	for _, text := range []string{
		`{"max_tokens":100000,"usage":{"input_tokens":123456789},"cost_per_token":0.000003,"prompt_cache_key":"a1b2c3d4e5f6a7b8"}`,
		`{"properties":{"token":{"type":"string"},"password":{"type":"string","description":"The user's password"}},"required":["password"]}`,
		`{"signature":"EqQBCgIYAhIM1gbcDa9GJwZA2b3h","thoughtSignature":"CiQB0e2Kb7x1yZ","encrypted_content":"EqgfCioIARgBIiQ3YTAw=="}`,
		`{"id":"msg_01XFDUDYJgAACzvnptvVoYEL","logprobs":[{"token":"Hello","logprob":-0.1}],"api_key":null,"project":"web_search"}`,
		`{"url":"https://example.com/d/1BxiMVs0XRA5nFMdKvBdB/edit?user=a1B2c3D4e5F6","title":"sk-hynix-announces-a-new-chip-in-2026"}`,
		`{"text":"The secret: always salt the water. Set api_key=os.environ[\"KEY\"] or api_key=\"YOUR_API_KEY\"."}`,
		"--admin-token is empty, and --api-key must be set",
		`{"text":"then write password=","index":0,"type":"text"}`,
	} {
		if got := redact.New(nil).Replace(text); got != text {
			t.Errorf("%s became %s", text, got)
		}
	}
	for _, address := range []string{
		"https://example.com/v1beta1/models/gemini-2.5-flash-preview-09-2025:streamGenerateContent",
		"https://example.com/v1/responses/resp_67ccd2bed1ec8190b14f9",
	} {
		if got := redact.URL(address); got != address {
			t.Errorf("%s became %s", address, got)
		}
	}
}

func TestAnAccountIDIsHiddenOnlyInARecording(t *testing.T) {
	const id = "user_0123456789abcdef"
	const body = `{"metadata":{"user_id":"` + id + `"}}`
	if saved, shown := redactBody(body), redact.New(nil).Replace(body); saved != strings.Replace(body, id, hidden(id), 1) || shown != body {
		t.Error(saved, shown)
	}
}

func TestHalfAKnownKeyIsHiddenAtACut(t *testing.T) {
	if got := redact.Knowing(key).Replace("got " + key[:9] + "… and …" + key[9:] + "."); got != "got REDACTED… and …REDACTED." {
		t.Error(got)
	}
}
