package snippets

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// reader reads JSON as pages write it, with comments and "..." in it, and gives
// it back without them. Strings, numbers and repeated keys stay as written, so
// that the gateway judges what a reader would send.
type reader struct {
	text string
	at   int
	// foreign also allows the literals of Python and JavaScript.
	foreign bool

	out               []byte
	depth             int
	elided, commented bool
}

var (
	comment = regexp.MustCompile(`^(?://[^\n]*|#[^\n]*|(?s:/\*.*?(?:\*/|$)))`)
	// An elision is dots, a <placeholder>, a {{template}} or a shell variable.
	elision = regexp.MustCompile(`^(?:(?:\.{3,}|…)\w*|<[^<>\n]{0,80}>|\{\{[^{}\n]{0,80}\}\}|\$(?:\w+|\{\w+\}))`)
	word    = regexp.MustCompile(`^[\w.+-]+`)

	foreignWords = map[string]string{"True": "true", "False": "false", "None": "null"}
)

func (r *reader) rest() string { return r.text[r.at:] }

func (r *reader) peek() byte {
	if r.at == len(r.text) {
		return 0
	}
	return r.text[r.at]
}

func (r *reader) skip(pattern *regexp.Regexp) string {
	found := pattern.FindString(r.rest())
	r.at += len(found)
	return found
}

// space skips white space and comments, and reports whether there was a comment.
func (r *reader) space() (commented bool) {
	for {
		r.at = len(r.text) - len(strings.TrimLeft(r.rest(), " \t\r\n"))
		// The */* of an Accept header opens no comment.
		if next := r.peek(); next != '/' && next != '#' || strings.HasSuffix(r.text[:r.at], "*") {
			return commented
		}
		found := r.skip(comment)
		if found == "" {
			return commented
		}
		commented, r.commented = true, true
		r.elided = r.elided || strings.Contains(found, "...") || strings.Contains(found, "…")
	}
}

// nextOpening moves to the next bracket that is not in a comment or a string.
func (r *reader) nextOpening() bool {
	for r.space(); r.at < len(r.text); r.space() {
		switch r.peek() {
		case '{', '[':
			return true
		case '"':
			_, _ = r.quoted() // one that is not closed ends with its line
		default:
			r.at++
		}
	}
	return false
}

func (r *reader) root() (string, error) {
	r.out, r.depth, r.elided, r.commented = r.out[:0], 0, false, false
	_, err := r.value()
	return string(r.out), err
}

func (r *reader) unexpected(wanted string) error {
	if r.at == len(r.text) {
		return fmt.Errorf("it ends where %s should be", wanted)
	}
	found, _ := utf8.DecodeRuneInString(r.rest())
	return fmt.Errorf("%q where %s should be", found, wanted)
}

// elision skips one, if it comes next.
func (r *reader) elision() bool {
	found := strings.IndexByte(".<{$\xe2", r.peek()) >= 0 && r.skip(elision) != ""
	r.elided = r.elided || found
	return found
}

// value reads one value, and reports whether anything is left of it.
func (r *reader) value() (kept bool, err error) {
	switch next := r.peek(); {
	case r.elision():
		return false, nil
	case next == '{':
		return r.container('}', r.member)
	case next == '[':
		return r.container(']', r.element)
	case next == '"' || next == '\'' && r.foreign:
		text, err := r.quoted()
		r.out = append(r.out, text...)
		return true, err
	}
	start, literal := r.at, r.skip(word)
	if r.foreign && foreignWords[literal] != "" {
		literal = foreignWords[literal]
	}
	switch {
	case gjson.Valid(literal):
		r.out = append(r.out, literal...)
		return true, nil
	case r.foreign && literal != "":
		// A variable, whose value is not on show.
		r.elided = true
		return false, nil
	}
	r.at = start
	return false, r.unexpected("a value")
}

func (r *reader) quoted() (string, error) {
	start, mark := r.at, r.peek()
	for r.at++; r.peek() != mark; r.at++ {
		if r.peek() == '\\' {
			r.at++
		}
		if r.peek() == '\n' || r.at >= len(r.text) {
			return "", errors.New("a string is not closed on its line")
		}
	}
	r.at++
	text := r.text[start:r.at]
	if mark == '\'' {
		text = `"` + strings.NewReplacer(`\'`, `'`, `\"`, `\"`, `"`, `\"`).Replace(text[1:len(text)-1]) + `"`
	}
	if !gjson.Valid(text) {
		return "", errors.New("a string has a control character or a bad escape")
	}
	return text, nil
}

// container reads an object or a list. One that holds only elisions is itself one.
func (r *reader) container(closing byte, item func() (bool, error)) (bool, error) {
	if r.depth++; r.depth > wire.MaxNesting {
		return false, fmt.Errorf("it is nested more than %d deep", wire.MaxNesting)
	}
	r.out, r.at = append(r.out, r.peek()), r.at+1
	kept, dropped := 0, 0
	for separated, last := true, 0; ; {
		commented := r.space()
		if r.peek() == closing {
			if separated && kept > 0 && last == dropped && !commented && !r.foreign {
				return false, errors.New("a comma comes before " + string(closing))
			}
			break
		}
		switch {
		case r.elision():
			dropped, separated = dropped+1, true
		case !separated:
			return false, r.unexpected("a comma or " + string(closing))
		default:
			before := len(r.out)
			if kept > 0 {
				r.out = append(r.out, ',')
			}
			switch left, err := item(); {
			case err != nil:
				return false, err
			case left:
				kept, last = kept+1, dropped
			default:
				r.out, r.elided, dropped = r.out[:before], true, dropped+1
			}
			separated = false
		}
		if r.space(); r.peek() == ',' {
			r.at, separated = r.at+1, true
		}
	}
	r.out, r.at, r.depth = append(r.out, closing), r.at+1, r.depth-1
	return kept > 0 || dropped == 0, nil
}

func isDots(json []byte) bool { return string(json) == `"..."` || string(json) == `"…"` }

func (r *reader) element() (bool, error) {
	start := len(r.out)
	kept, err := r.value()
	return kept && !isDots(r.out[start:]), err
}

func (r *reader) member() (kept bool, err error) {
	key := ""
	if next := r.peek(); next == '"' || next == '\'' && r.foreign {
		key, err = r.quoted()
	} else if name := word.FindString(r.rest()); name != "" && r.foreign {
		key = `"` + r.skip(word) + `"`
	} else {
		err = r.unexpected("a key in double quotes")
	}
	if err != nil {
		return false, err
	}
	if r.space(); r.peek() != ':' {
		// Dots, or JavaScript's shorthand for a variable.
		if isDots([]byte(key)) || r.foreign {
			return false, nil
		}
		return false, r.unexpected("a colon")
	}
	r.out, r.at = append(r.out, key+":"...), r.at+1
	r.space()
	start := len(r.out)
	kept, err = r.value()
	return kept && !isDots([]byte(key)) && (!isDots(r.out[start:]) || !strings.HasPrefix(key, `"max_`)), err
}
