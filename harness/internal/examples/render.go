package examples

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"text/template"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

//go:embed templates
var builtinTemplates embed.FS

const (
	templateSuffix = ".tmpl"
	indexName      = "index"
	// IndexFile is the page that lists the others.
	IndexFile = indexName + ".md"
)

// Renderer writes books as Markdown.
type Renderer struct {
	// Prune lets a region lose the rules that the book lacks.
	Prune bool

	templates *template.Template
	language  Language
}

// NewRenderer reads the built-in templates and then those of own, which may be
// nil. A file NAME.tmpl is the template NAME, and may define others.
func NewRenderer(options Options, own fs.FS) (*Renderer, error) {
	if err := options.Check(); err != nil {
		return nil, err
	}
	language := cmp.Or(options.Language, English)
	r := &Renderer{language: language, templates: template.New("").Funcs(template.FuncMap{
		"text": plainText, "prose": prose, "code": codeSpan, "fence": fence, "link": link,
		"headline": headline, "details": details, "dollars": evidence.Price, "amount": evidence.Dollars,
		"language": func() Language { return language },
		"baseURL":  func() string { return options.BaseURL },
		"say": func(key any, values ...any) (string, error) {
			if _, known := glossary()[fmt.Sprint(key)]; !known {
				return "", fmt.Errorf("there is no label %q", key)
			}
			return language.say(fmt.Sprint(key), values...), nil
		},
	})}
	if err := r.parse(builtinTemplates, "templates"); err != nil || own == nil {
		return r, err
	}
	return r, r.parse(own, ".")
}

func (r *Renderer) parse(folder fs.FS, dir string) error {
	names, _ := fs.Glob(folder, path.Join(dir, "[^.]*"+templateSuffix)) // the pattern is valid
	if len(names) == 0 {
		return fmt.Errorf("there is no %s file", templateSuffix)
	}
	for _, name := range names {
		saved, err := fs.ReadFile(folder, name)
		if err != nil {
			return err
		}
		text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(saved))
		if err != nil {
			return err
		}
		named := r.templates.New(strings.TrimSuffix(path.Base(name), templateSuffix))
		if _, err := named.Parse(strings.ReplaceAll(text, "\r\n", "\n")); err != nil {
			return err
		}
	}
	return nil
}

func (r *Renderer) execute(name string, page Page) (string, error) {
	var out strings.Builder
	err := r.templates.ExecuteTemplate(&out, name, page)
	return strings.TrimSpace(out.String()), err
}

// File is a page as it is saved.
type File struct {
	Name    string
	Content string
}

// Files gives every page of the book, and their index.
func (r *Renderer) Files(book *Book) ([]File, error) {
	index := book.selection(everyRule)
	index.Name, index.Title = indexName, r.language.say("index-title")
	var files []File
	for i, page := range append([]Page{index}, book.Pages...) {
		layout := "page"
		if i == 0 {
			layout = indexName
		}
		content, err := r.execute(layout, page)
		if err != nil {
			return nil, err
		}
		name := page.Name + ".md"
		// Site generators want the front matter first.
		head := frontMatter.FindString(content)
		files = append(files, File{name, head + signature(name) + "\n\n" + strings.TrimLeft(content[len(head):], "\n") + "\n"})
	}
	return files, nil
}

var frontMatter = regexp.MustCompile(`(?s)^(---\n.*?\n---\n|\+\+\+\n.*?\n\+\+\+\n)`)

// signature names the file, so that a copy which a writer has made their own is not taken for ours.
func signature(name string) string {
	return "<!-- guardcheck examples wrote " + name + " and will replace it. To keep edits, remove this line. -->"
}

// Wrote reports whether a file of that name and content is one that Files gave.
func Wrote(name string, content []byte) bool {
	text := strings.ReplaceAll(strings.TrimPrefix(string(content), "\ufeff"), "\r\n", "\n")
	return strings.HasPrefix(strings.TrimLeft(text[len(frontMatter.FindString(text)):], "\n"), signature(name))
}

func everyRule(Page, Rule) bool { return true }

// selection gathers the rules that keep picks into one page.
func (b *Book) selection(keep func(Page, Rule) bool) Page {
	var whole Page
	for _, page := range b.Pages {
		part := page
		part.Rules = slices.DeleteFunc(slices.Clone(page.Rules), func(rule Rule) bool { return !keep(page, rule) })
		if len(part.Rules) == 0 {
			continue
		}
		whole.Parts, whole.Rules = append(whole.Parts, part), append(whole.Rules, part.Rules...)
		for _, price := range page.Prices {
			findOrAdd(&whole.Prices, price, func(other Price) bool { return other.Provider == price.Provider })
		}
	}
	if len(whole.Parts) == 1 {
		whole.Name, whole.Title, whole.Provider = whole.Parts[0].Name, whole.Parts[0].Title, whole.Parts[0].Provider
	}
	return whole
}
