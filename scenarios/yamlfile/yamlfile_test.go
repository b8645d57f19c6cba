package yamlfile_test

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/shopspring/decimal"
	"golang.org/x/text/encoding/unicode"

	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

type colour string

func (colour) Choices() []string { return []string{"green", "amber"} }

type sample struct {
	Name   string            `yaml:"name"`
	Count  int               `yaml:"count"`
	On     bool              `yaml:"on"`
	Wait   time.Duration     `yaml:"wait"`
	Price  *decimal.Decimal  `yaml:"price"`
	Colour []colour          `yaml:"colours"`
	Body   yamlfile.JSON     `yaml:"body"`
	Extra  map[string]string `yaml:"extra"`
}

func read(text string) (out sample, err error) {
	root, err := yamlfile.Parse("f.yaml", []byte(text))
	if err == nil {
		err = root.Expand(func(name string) (string, bool) { return "a: [${KEY}", name == "KEY" })
	}
	if err == nil {
		err = root.Decode(&out)
	}
	return out, err
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "name: Café\ncount: 3\non: true\nwait: 2s\nprice: 0.01\ncolours: [green]\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	price := decimal.RequireFromString("0.01")
	want := sample{Name: "Café", Count: 3, On: true, Wait: 2 * time.Second, Price: &price, Colour: []colour{"green"}}
	for name, text := range map[string]string{
		"clean":    clean,
		"crlf":     strings.ReplaceAll(clean, "\n", "\r\n"),
		"bom":      "\ufeff" + clean,
		"utf-16":   utf16,
		"comments": "---\n# a note\n" + strings.ReplaceAll(clean, "\n", " # why\n") + "---\n",
		"quoted":   strings.NewReplacer("3", `"3"`, "0.01", `'0.01'`, "true", `"yes"`).Replace(clean),
		"merged":   "<<: {count: 9, name: Café}\n" + strings.TrimPrefix(clean, "name: Café\n"),
	} {
		got, err := read(text)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestJSONKeepsOrderAndSpelling(t *testing.T) {
	got, err := read(`body: {z: 3.0, a: "3", big: 18446744073709551617, n: ~, t: True, l: [0x1f, no]}`)
	if want := `{"z":3.0,"a":"3","big":18446744073709551617,"n":null,"t":true,"l":["0x1f","no"]}`; string(got.Body) != want {
		t.Errorf("got %s, %v", got.Body, err)
	}
}

func TestVariablesStayText(t *testing.T) {
	got, err := read("name: &k ${KEY}\nextra: {same: *k, kept: \"$${KEY}\"}")
	want := sample{Name: "a: [${KEY}", Extra: map[string]string{"same": "a: [${KEY}", "kept": "${KEY}"}}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
}

func TestErrorsNameLineAndCause(t *testing.T) {
	bomb := "extra:\n  a0: &a0 [x, x, x, x, x, x, x, x]\n"
	for _, level := range "12345678" {
		bomb += "  a" + string(level) + ": &a" + string(level) + " [" + strings.Repeat("*a"+string(level-1)+", ", 9) + "x]\n"
	}
	for text, want := range map[string]string{
		"name: a\ncuont: 1":          `f.yaml:2: unknown key "cuont"; did you mean "count"?`,
		"\ncolours: [gren]":          `f.yaml:2: unknown colours "gren"; did you mean "green"?`,
		"count: 1.5":                 `f.yaml:1: count must be a whole number, not "1.5"`,
		"price: 0,01":                `f.yaml:1: price must be a decimal number`,
		"price: 1e999999999":         `f.yaml:1: price must be a decimal number`,
		"wait: 30":                   `f.yaml:1: wait must be a duration with its unit`,
		"colours: green":             `f.yaml:1: colours must be a list`,
		"name: a\nname: b":           `f.yaml:2: "name" is already set on line 1`,
		"name: a\n---\nname: b":      `f.yaml:2: a second YAML document`,
		"name: a\nextra:\n\tb: c":    `f.yaml:3: not valid YAML`,
		"\n\nname: ${MISSING}":       `f.yaml:3: the environment variable MISSING is not set`,
		"name:\u00a0a\ncount: 1":     `f.yaml:1: not valid YAML: the line has a no-break space`,
		"# nothing\n":                `f.yaml:1: the file is empty`,
		"- a":                        `f.yaml:1: the file must be a mapping`,
		"name: caf\xe9 noir":         `save the file as UTF-8`,
		"body: &loop [*loop]":        `nesting is deeper than the limit of 200`,
		"extra: {key: ${KEY}, b: 1}": `quote a value such as "${NAME}"`,
		bomb:                         `expands to more than`,
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add("name: &a a\nbody: {<<: {x: 1}, y: [*a]}\nprice: 1e3")
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := read(text); err != nil && !strings.HasPrefix(err.Error(), "f.yaml:") {
			t.Errorf("an error without its place: %v", err)
		}
	})
}
