package cassettes_test

import (
	"bytes"
	"errors"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	vcr "github.com/dnaeon/go-vcr/v2/cassette"
	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/guardcheck/guardcheck/cassettes"
)

func withBody(body string) cassettes.Interaction {
	return cassettes.Interaction{
		Request: cassettes.Request{
			Method: http.MethodPost, URL: "https://api.example.com/v1/messages?beta=true",
			Header: http.Header{"Accept": {"a, b", "null"}}, Body: body,
		},
		Status: http.StatusOK, Header: http.Header{"Content-Type": {"text/event-stream"}}, Body: body,
		Origin: cassettes.Synthetic, Ending: cassettes.Complete,
	}
}

func twoTurns() *cassettes.Cassette {
	cut := withBody("data: {\"text\":\"é\"}\r\n\r\n")
	cut.Ending = cassettes.Cut
	cut.Chunks = []cassettes.Chunk{{Bytes: 3, After: 15 * time.Microsecond}, {Bytes: len(cut.Body) - 3, After: time.Second}}
	return &cassettes.Cassette{
		Name:         "two.yaml",
		Interactions: []cassettes.Interaction{withBody("event: ping\ndata: {\"a\":\"🙂\"}   \n\n"), cut},
	}
}

func marshal(t testing.TB, c *cassettes.Cassette) []byte {
	t.Helper()
	data, err := cassettes.Marshal(c)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func FuzzBodiesSurviveSaving(f *testing.F) {
	for _, body := range []string{
		"", " ", "\n", "a", "a\n", "a\n\n\n", "\n\na", "  a\nb", "\ta\n\tb", "a\n  \n", "a\n  ", " \n  \na", "# a\n---\n...\n",
		"a\r\n b\r\n\tc", "a\u0085b\u2028", "\ufeffdata: x", "\xff\x00", "\x1b[0m\x7f", "\x1f\x8bnot gzip", `"\`, "null", "\u00a0a",
	} {
		f.Add(body)
	}
	f.Fuzz(func(t *testing.T, body string) {
		want := &cassettes.Cassette{Interactions: []cassettes.Interaction{withBody(body)}}
		want.Interactions[0].Request.URL = body
		want.Interactions[0].Header.Set("Note", body)
		stem := filepath.Join(t.TempDir(), "c")
		want.Name = stem + ".yaml"
		if err := cassettes.Save(want.Name, want); err != nil {
			t.Fatal(err)
		}
		got, err := cassettes.Load(want.Name)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Fatalf("error %v, difference:\n%s", err, diff)
		}
		stock, err := vcr.Load(stem)
		if err != nil {
			t.Fatal(err)
		}
		if i := stock.Interactions[0]; i.Response.Body != body || i.Request.Body != body || i.Code != http.StatusOK {
			t.Errorf("stock go-vcr read %+v", i)
		}
	})
}

func TestStreamsStayReadable(t *testing.T) {
	if data := marshal(t, twoTurns()); !bytes.Contains(data, []byte("|+\n      event: ping\n      data: {\"a\":\"🙂\"}   \n\n")) {
		t.Errorf("no literal block in:\n%s", data)
	}
}

func TestFilesAsEditorsSaveThemLoadTheSame(t *testing.T) {
	clean := string(marshal(t, twoTurns()))
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for name, text := range map[string]string{
		"clean": clean, "CRLF": strings.ReplaceAll(clean, "\n", "\r\n"), "BOM": "\ufeff" + clean, "UTF-16": utf16,
		"comment": "# ours\n" + clean, "no last newline": strings.TrimSpace(clean),
	} {
		got, err := cassettes.Parse("two.yaml", []byte(text))
		if diff := cmp.Diff(twoTurns(), got); err != nil || diff != "" {
			t.Errorf("%s: error %v, difference:\n%s", name, err, diff)
		}
	}
}

func TestEveryTruncationIsRefusedByName(t *testing.T) {
	data := bytes.TrimSpace(marshal(t, twoTurns()))
	wanted := regexp.MustCompile(`^two\.yaml:\d+: .*truncated`)
	for size := range data {
		if _, err := cassettes.Parse("two.yaml", data[:size]); err == nil || !wanted.MatchString(err.Error()) {
			t.Fatalf("cut to %d of %d bytes: %v", size, len(data), err)
		}
	}
}

func TestAnEditIsRefusedUntilItsChecksumIsDeleted(t *testing.T) {
	for _, edit := range [][2]string{
		{"é", "longer"}, {`["cut"]`, `["complete"]`}, {"code: 200", "code: 201"}, {"beta=true", "beta=no"}, {"3@15us", "3@16us"},
	} {
		edited := strings.ReplaceAll(string(marshal(t, twoTurns())), edit[0], edit[1])
		_, err := cassettes.Parse("two.yaml", []byte(edited))
		if err == nil || !strings.Contains(err.Error(), "delete its X-Guardcheck-Checksum line") {
			t.Errorf("%q: %v", edit, err)
		}
		unsealed := regexp.MustCompile(`.*X-Guardcheck-Checksum.*\n`).ReplaceAllString(edited, "")
		got, err := cassettes.Parse("two.yaml", []byte(unsealed))
		if err != nil || cmp.Equal(got, twoTurns()) {
			t.Errorf("%q without checksums: error %v, or the edit was lost", edit, err)
		}
	}
}

func TestStockCassetteLoads(t *testing.T) {
	stock := vcr.New(filepath.Join(t.TempDir(), "stock"))
	stock.AddInteraction(&vcr.Interaction{
		Request:  vcr.Request{Method: http.MethodGet, URL: "https://example.com/"},
		Response: vcr.Response{Code: http.StatusOK, Body: "hi", Headers: http.Header{"Content-Length": {"9"}}, Duration: time.Second},
	})
	if err := stock.Save(); err != nil {
		t.Fatal(err)
	}
	got, err := cassettes.Load(stock.File)
	want := &cassettes.Cassette{Name: stock.File, Interactions: []cassettes.Interaction{{
		Request: cassettes.Request{Method: http.MethodGet, URL: "https://example.com/", Header: http.Header{}},
		Status:  http.StatusOK, Header: http.Header{}, Body: "hi", Origin: cassettes.Recorded, Ending: cassettes.Complete,
	}}}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("error %v, difference:\n%s", err, diff)
	}
}

func TestSaveNeverReplacesAFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "c.yaml")
	if err := cassettes.Save(path, twoTurns()); err != nil {
		t.Fatal(err)
	}
	other := &cassettes.Cassette{Interactions: []cassettes.Interaction{withBody("other")}}
	if err := cassettes.Save(path, other); !errors.Is(err, fs.ErrExist) {
		t.Errorf("second save: %v", err)
	}
	files, _ := os.ReadDir(filepath.Dir(path))
	if kept, _ := os.ReadFile(path); len(files) != 1 || !bytes.Equal(kept, marshal(t, twoTurns())) {
		t.Errorf("the folder holds %v, the file:\n%s", files, kept)
	}
}

func TestBuiltinsLoadOnceByName(t *testing.T) {
	for _, name := range cassettes.BuiltinNames() {
		first, err := cassettes.Builtin(name)
		if again, _ := cassettes.Builtin(name); err != nil || first.Name != name || first != again {
			t.Errorf("%s: error %v, or it was parsed twice", name, err)
		}
	}
	if _, err := cassettes.Builtin("claude/none"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("an unknown name: %v", err)
	}
}
