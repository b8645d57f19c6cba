package examples

import (
	"cmp"
	_ "embed"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/guardcheck/guardcheck/scenarios"
)

// Language is one that pages are written in.
type Language string

// The languages.
const (
	English Language = "en"
	Russian Language = "ru"
)

//go:embed words.yaml
var wordsFile []byte

var glossary = sync.OnceValue(func() (all map[string]scenarios.Text) {
	if err := yaml.Unmarshal(wordsFile, &all); err != nil {
		panic(err) // the file is embedded, and every test reads it
	}
	return all
})

// of falls back on English, which is all that a user's own rule need have.
func (l Language) of(text scenarios.Text) string {
	if l == Russian {
		return cmp.Or(text.RU, text.EN)
	}
	return text.EN
}

// say gives a heading or a label of words.yaml.
func (l Language) say(key string, values ...any) string {
	return fmt.Sprintf(l.of(glossary()[key]), values...)
}

// number groups thousands as the language does.
func (l Language) number(n int64) string {
	if n < 1000 {
		return strconv.FormatInt(n, 10)
	}
	return fmt.Sprintf("%s%s%03d", l.number(n/1000), l.say("thousands"), n%1000)
}

// lowerFirst lets a title follow a colon. One that starts with an abbreviation stays.
func lowerFirst(title string) string {
	letters := []rune(title)
	if len(letters) < 2 || unicode.IsUpper(letters[1]) {
		return title
	}
	return strings.ToLower(string(letters[0])) + string(letters[1:])
}
