package main

import (
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	vcr "github.com/dnaeon/go-vcr/v2/cassette"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/fakes"
)

func post(t *testing.T, url, body string, header http.Header) (status int, reply string) {
	t.Helper()
	request, _ := http.NewRequestWithContext(t.Context(), http.MethodPost, url, strings.NewReader(body))
	request.Header = header
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return response.StatusCode, string(text)
}

// askFor asks the fakes for an interaction, in its own form.
func askFor(t *testing.T, base, choice string, i cassettes.Interaction) (status int, reply string) {
	t.Helper()
	address := strings.SplitN(cassettes.UsualURL(i.API(), i.Streamed())+"/", "/", 4)
	path := strings.TrimSuffix(address[len(address)-1], "/")
	return post(t, base+"/"+path, fmt.Sprintf(`{"stream":%t}`, i.Streamed()), http.Header{fakes.CassetteHeader: {choice}})
}

// sameButForIDsAndRedactions compares a body that the fakes served with the one that was recorded.
func sameButForIDsAndRedactions(recorded cassettes.Interaction, served string) bool {
	idOf := func(body string) string {
		i := recorded
		i.Body = body
		folded, _ := i.Fold()
		return `"` + wire.ReplyID(i.API(), folded.JSON) + `"`
	}
	served = strings.ReplaceAll(served, idOf(served), idOf(recorded.Body))
	hidden := 0
	for at := range min(len(served), len(recorded.Body)) {
		if served[at] != recorded.Body[at] {
			if hidden++; served[at] != 'x' {
				return false
			}
		}
	}
	return len(served) == len(recorded.Body) && hidden <= len(served)/10
}

func TestRecordingsSurviveImportTheFakesRecordAndTheFakesAgain(t *testing.T) {
	t.Run("ours", func(t *testing.T) {
		files, _ := filepath.Glob(filepath.Join(ourCassettes, "*", "search.yaml"))
		for _, name := range []string{"claude/search-disabled", "claude/fetch-pdf", "claude/pause-turn", "kimi/fetch"} {
			files = append(files, filepath.Join(ourCassettes, name+".yaml"))
		}
		roundTrip(t, files)
	})
	t.Run("public", func(t *testing.T) { roundTrip(t, publicFiles(t)) })
}

func roundTrip(t *testing.T, files []string) {
	imported, recorded := t.TempDir(), t.TempDir()
	for n, file := range files {
		guardcheck(t, "import", file, "--out", filepath.Join(imported, strconv.Itoa(n)+".yaml")).want(t, 0)
	}
	first := serving(t, "fakes", "--listen", ":0", "--scenarios", imported)
	recorder := serving(t, "record", "--listen", ":0", "--upstream", first, "--out", recorded)
	var originals []cassettes.Interaction
	var heard []string
	for n, file := range files {
		original, err := cassettes.ImportFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for index, i := range original.Interactions {
			_, reply := askFor(t, recorder, fmt.Sprintf("%d#%d", n, index), i)
			originals, heard = append(originals, i), append(heard, reply)
		}
	}
	tapes, _ := filepath.Glob(filepath.Join(recorded, "*"))
	if len(tapes) != len(originals) || len(tapes) < len(files) || len(files) == 0 {
		t.Fatalf("%d cassettes of %d exchanges from %d files", len(tapes), len(originals), len(files))
	}
	second := serving(t, "fakes", "--listen", ":0", "--scenarios", recorded)
	for n, i := range originals {
		status, reply := askFor(t, second, strings.TrimSuffix(filepath.Base(tapes[n]), ".yaml")+"#0", i)
		if status != i.Status || !sameButForIDsAndRedactions(i, heard[n]) || !sameButForIDsAndRedactions(i, reply) {
			t.Errorf("%s gives %d %.300q\nwant %d %.300q", tapes[n], status, reply, i.Status, i.Body)
		}
	}
	written, _ := filepath.Glob(filepath.Join(imported, "*"))
	for _, path := range append(written, tapes...) {
		ours, _ := cassettes.Load(path)
		stock, err := vcr.Load(strings.TrimSuffix(path, ".yaml"))
		if err != nil || len(stock.Interactions) != len(ours.Interactions) || stock.Interactions[0].Response.Body != ours.Interactions[0].Body {
			t.Errorf("stock go-vcr reads %s otherwise: %v", path, err)
		}
	}
}

// Each planted secret holds this word twice, so that either half of a split one shows.
const planted = "planted"

func plant(place string) string { return planted + "-in-" + place + "-" + planted }

const organisation = "1b9d6bcd-bbfd-4b2d-9b5d-ab8dfbbd4bed"

var (
	plantedPath   = "/v1/messages?key=" + plant("url")
	plantedBody   = `{"mcp_servers":[{"authorization_token":"` + plant("body") + `"}],"messages":[{"role":"user","content":"I am ` + plant("prompt") + `"}]}`
	plantedHeader = http.Header{
		"X-Api-Key": {plant("key")}, "Authorization": {"Bearer " + plant("bearer")},
		"Cookie": {"sid=" + plant("cookie")}, "X-Unheard-Of": {plant("unknown-header")},
	}
	redactPrompt = []string{"--redact", `planted-in-prompt-\w{1,9}`}
)

// leakyReply quotes every credential of the request, split between two deltas.
func leakyReply() string {
	encrypted := base64.StdEncoding.EncodeToString([]byte("\x12\xff\"$" + organisation + "\x12\x0ccipher text"))
	events := `data: {"type":"message_start","message":{"id":"msg_1","type":"message","content":[]}}
data: {"type":"content_block_start","index":0,"content_block":{"type":"web_search_tool_result","content":[{"encrypted_content":"` + encrypted + `"}]}}
data: {"type":"content_block_start","index":1,"content_block":{"type":"text","text":""}}
`
	for _, place := range []string{"url", "body", "prompt", "key", "bearer", "cookie", "set-cookie"} {
		for _, half := range []string{" " + plant(place)[:10], plant(place)[10:]} {
			events += `data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":"` + half + "\"}}\n"
		}
	}
	return strings.ReplaceAll(events+`data: {"type":"message_stop"}`+"\n", "\n", "\n\n")
}

func zipped(text string) string {
	var out strings.Builder
	zipper := gzip.NewWriter(&out)
	_, _ = io.WriteString(zipper, text)
	_ = zipper.Close()
	return out.String()
}

func wantNothingPlanted(t *testing.T, dir string, files int, said ...string) {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(dir, "*"))
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		said = append(said, string(text))
	}
	all := strings.Join(said, "\n")
	if len(paths) != files || !strings.Contains(all, "content_block_delta") {
		t.Errorf("%d files, or no reply in them", len(paths))
	}
	for _, secret := range []string{planted, organisation[:13], base64.StdEncoding.EncodeToString([]byte(organisation[2:14]))} {
		if strings.Contains(all, secret) {
			t.Errorf("%s is in:\n%s", secret, all)
		}
	}
}

func TestRecordSavesNoPlantedSecret(t *testing.T) {
	provider := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Set-Cookie", "session="+plant("set-cookie"))
		w.Header().Set("Request-Id", plant("key"))
		body := leakyReply()
		if r.URL.Query().Has("zip") {
			w.Header().Set("Content-Encoding", "gzip")
			body = zipped(body)
		}
		for piece := range slices.Chunk([]byte(body), 7) {
			_, _ = w.Write(piece)
			_ = http.NewResponseController(w).Flush()
		}
	}))
	defer provider.Close()
	dir := t.TempDir()
	upstream := strings.Replace(provider.URL, "//", "//me:"+plant("login")+"@", 1)
	recorder := serving(t, append([]string{"record", "--listen", ":0", "--upstream", upstream, "--out", dir}, redactPrompt...)...)
	for _, query := range []string{"", "&zip"} {
		if _, reply := post(t, recorder+plantedPath+query, plantedBody, plantedHeader); reply != leakyReply() {
			t.Errorf("the client got %q", reply)
		}
	}
	wantNothingPlanted(t, dir, 2)
}

func TestImportAndShowGiveNoPlantedSecret(t *testing.T) {
	recording := fmt.Sprintf("interactions:\n- request:\n    method: POST\n    uri: https://me:%s@example.com%s\n    body: %q\n    headers:\n",
		plant("login"), plantedPath, plantedBody)
	for name, values := range plantedHeader {
		recording += fmt.Sprintf("      %s: [%s]\n", name, values[0])
	}
	recording += fmt.Sprintf("  response:\n    status: {code: 200}\n    headers: {Set-Cookie: [session=%s]}\n    body: {string: !!binary %s}\n",
		plant("set-cookie"), base64.StdEncoding.EncodeToString([]byte(zipped(leakyReply()))))
	file, dir := writeTemp(t, "vcr.yaml", recording), t.TempDir()
	imported := guardcheck(t, append([]string{"import", file, "--out", filepath.Join(dir, "tape.yaml"), "--scenario"}, redactPrompt...)...)
	shown := guardcheck(t, append([]string{"show", file}, redactPrompt...)...)
	shown.want(t, 0, "prompt    I am xxxx")
	wantNothingPlanted(t, dir, 2, imported.stdout, imported.stderr, shown.stdout)
}

func TestRecordSavesWhatIsStillRunningWhenItStops(t *testing.T) {
	dir := t.TempDir()
	provider := serving(t, "fakes", "--listen", ":0", "--deliver", "{at: text}")
	var response *http.Response
	t.Run("recording", func(t *testing.T) {
		recorder := serving(t, "record", "--listen", ":0", "--upstream", provider, "--out", dir)
		var err error
		response, err = http.Post(recorder+"/v1/messages", "application/json", strings.NewReader(`{"stream":true,"system":"cassette:claude/search"}`)) //nolint:bodyclose // closed below
		if err == nil {
			_, err = response.Body.Read(make([]byte, 1))
		}
		if err != nil {
			t.Fatal(err)
		}
	})
	defer response.Body.Close()
	guardcheck(t, "show", filepath.Join(dir, "0001-messages.yaml")).want(t, 0, "streamed, recorded, abandoned", "s   message_start")
}
