package reports

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// asSaved gives a text in the ways that editors and shells save it.
func asSaved(text string) map[string]string {
	crlf := strings.ReplaceAll(text, "\n", "\r\n")
	utf16 := must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf))
	return map[string]string{"CRLF": crlf, "BOM": "\uFEFF" + text, "BOM and CRLF": "\uFEFF" + crlf, "UTF-16": utf16}
}

func TestFormat1OpensWhole(t *testing.T) {
	report := sample()
	report.Coverage = Coverage{} // the file is older than this field, and than those that are taken out below
	newer := regexp.MustCompile(`(?s)\n "faults": \[.*?\n \],|,"faults":\[.*?\]|,\s*"(depth|seed)": 0`)
	var want, got any
	if err := json.Unmarshal([]byte(textOf("testdata/report.json")), &want); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal([]byte(newer.ReplaceAllString(textOf(savedReport(t, report)), "")), &got); err != nil {
		t.Fatal(err)
	}
	same(t, want, got)
	for name, text := range asSaved(textOf("testdata/report.json")) {
		t.Run(name, func(t *testing.T) { same(t, report, must(Load(saved(t, jsonName, text)))) })
	}
}

func TestLoadNamesFileLineAndCause(t *testing.T) {
	const start = "{\"format\": 1,\n\"verdict\": \"failing\",\n"
	for text, want := range map[string]string{
		"":                                  ":1: not valid JSON",
		start + `"rules": [`:                ":3: not valid JSON",
		`[1]`:                               `:1: not a guardcheck report`,
		`{"name": "x"}`:                     `:1: not a guardcheck report`,
		"{\"rules\": 7,\n\"format\": 2}":    ":2: the report has format 2, and this guardcheck reads format 1",
		start + `"rules": "all"}`:           ":3: rules cannot be a JSON string",
		start + `"version": "1"}`:           `:1: the report has no "rules" list`,
		"{\"format\":1,\n\"verdict\":\"\"}": `:2: unknown verdict ""`,
		start + `"rules": [{"id": "a", "status": "fine"}]}`:                                       `:3: unknown status "fine" in "a"`,
		start + `"rules": [{"id": "a", "status": "passed", "cases": [` + "\n" + `{"id": "b"}]}]}`: `:4: unknown status "" in "b"`,
		start + `"rules": [{"id": "a", "status": "passed"}, {"id": "a", "status": "passed"}]}`:    `:3: "a" is listed twice`,
		start + `"rules": [], "selection": {"shard": {"index": 3, "count": 2}}}`:                  `:3: there is no shard 3 of 2`,
	} {
		path := saved(t, "r.json", text)
		_, err := Load(path)
		refused(t, err, path+want)
	}
}

func TestWriteDirReplacesOnlyItsOwnFiles(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "out")
	for range 2 {
		if err := WriteDir(dir, sample(), ExitOptions{}); err != nil {
			t.Fatal(err)
		}
	}
	same(t, sample(), must(Load(dir)))
	var names []string
	for _, file := range must(os.ReadDir(dir)) {
		names = append(names, file.Name())
	}
	same(t, []string{"badge.svg", "junit.xml", "report.html", "report.json", "summary.md"}, names)
	for _, name := range names {
		path := saved(t, name, "mine")
		refused(t, WriteDir(filepath.Dir(path), sample(), ExitOptions{}), path+" was not written by guardcheck")
		refused(t, CheckDir(path), "is a file")
		same(t, "mine", textOf(path))
		same(t, 1, len(must(os.ReadDir(filepath.Dir(path)))))
	}
}

func TestEveryFormatNamesTheVerdictAndWhatItCovers(t *testing.T) {
	for _, file := range outputs {
		text := written(t, func(w io.Writer) error { return file.write(w, sample(), ExitOptions{}) })
		contains(t, text, "failing", "acme-gateway 2.3", "billing", "gemini", "0.035", "chat/search")
	}
}
