package redact

import (
	"encoding/base64"
	"math/bits"
	"regexp"
	"slices"
	"strings"
)

// dummyValue is what recorders, documents and schemas put where a secret would be.
var dummyValue = regexp.MustCompile(`(?i)^(?:<.*>|\[[^"]*\]|\$?\{\w*\}?|\{\{.*\}\}|(?-i:\$[A-Z_]+)|[x0*.-]+|your[a-z_ -]*|` +
	`redacted|filtered|scrubbed|string|required|optional|missing|invalid|include|none|null|true|false)$`)

func isNoDummy(text string) bool { return !dummyValue.MatchString(text) }

// shortestSecret keeps out text so short that hiding it would wreck a reply.
const shortestSecret = 6

func couldBeSecret(text string) bool {
	return len(text) >= shortestSecret && !dummyValue.MatchString(text)
}

// isWord is true of a secret that could also be part of ordinary text.
func isWord(text string) bool {
	const short, longWord = 8, 16
	return len(text) < short ||
		len(text) < longWord && !strings.ContainsFunc(text, func(r rune) bool { return r|' ' < 'a' || r|' ' > 'z' })
}

// spellings gives a secret as it is and as it reads inside base64, where it has
// three forms, by how many bytes come before it.
func spellings(secret string) []string {
	forms := []string{secret}
	if isWord(secret) {
		return forms
	}
	for before := range 3 {
		for _, encoding := range []*base64.Encoding{base64.RawStdEncoding, base64.RawURLEncoding} {
			encoded := encoding.EncodeToString(append(make([]byte, before), secret...))
			// The characters at either end also hold bits of the neighbours.
			forms = append(forms, encoded[(before*8+5)/6:(before+len(secret))*8/6])
		}
	}
	return slices.Compact(forms)
}

// keyShapes are keys that a text may hold under no name. Each starts with fixed text, which is quick to look for.
var keyShapes = []*regexp.Regexp{
	regexp.MustCompile(`sk-(?:(?:ant|proj|svcacct|admin|kimi|or)-[\w-]{24,}|[\w-]{0,24}[A-Za-z0-9]{16}[\w-]*)`),
	regexp.MustCompile(`sk_(?:live|test)_\w{16,}`),
	regexp.MustCompile(`AIza[\w-]{35}`),
	regexp.MustCompile(`ya29\.[\w.-]{20,}`),
	regexp.MustCompile(`xai-[A-Za-z0-9]{32,}`),
	regexp.MustCompile(`gsk_[A-Za-z0-9]{32,}`),
	regexp.MustCompile(`pplx-[A-Za-z0-9]{32,}`),
	regexp.MustCompile(`hf_[A-Za-z0-9]{30,}`),
	regexp.MustCompile(`gh[opsu]_[A-Za-z0-9]{30,}`),
	regexp.MustCompile(`github_pat_\w{30,}`),
	regexp.MustCompile(`xox[abps]-[\w-]{20,}`),
	regexp.MustCompile(`AKIA[A-Z0-9]{16}\b`),
	regexp.MustCompile(`eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*`),
	regexp.MustCompile(`-----BEGIN [A-Z ]*PRIVATE KEY-----[A-Za-z0-9+/=\s\\]*`),
}

func shapedKeys(text string) []span {
	var found []span
	for _, shape := range keyShapes {
		found = append(found, matches(shape, 0, text, func(key string) bool { return looksRandom(strings.Join(strings.Fields(key), "")) })...)
	}
	// Inside a word the shape is there by chance, as in base64 or in "task-".
	return slices.DeleteFunc(found, func(s span) bool { return inWord(text, s.from-1) })
}

// A protobuf field of 36 bytes has "$", which is 36, before it.
var uuidField = regexp.MustCompile(`\$([[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12})`)

// organisationIDs gives the ids that are readable at the start of Anthropic's
// encrypted fields and signatures, which are protobuf in base64.
func organisationIDs(text string) []string {
	const shortest, head = 50, 256
	var ids []string
	for field := range strings.SplitSeq(text, `"`) {
		if len(field) < shortest {
			continue
		}
		// What precedes a character that is not base64 is still decoded.
		decoded, _ := base64.StdEncoding.DecodeString(field[:min(len(field), head)])
		for _, match := range uuidField.FindAllSubmatch(decoded, -1) {
			ids = append(ids, string(match[1]))
		}
	}
	return ids
}

// finder looks for many secrets at once. A recording may have a cookie for each
// reply, and a pass over every body for each of them would take quadratic time.
type finder struct {
	// wholeWord has every spelling, and says whether it counts only as a whole word.
	wholeWord map[string]bool
	// lengths has the lengths of the spellings that share an opening, and
	// mayOpen rules out most places by a hash of their first bytes.
	lengths map[string][]int
	mayOpen []bool
}

func newFinder(all secrets) finder {
	f := finder{wholeWord: map[string]bool{}, lengths: map[string][]int{}, mayOpen: make([]bool, 1<<min(8+bits.Len(uint(len(all))), 16))}
	for secret, forms := range all {
		for _, form := range forms {
			f.wholeWord[form], f.mayOpen[f.hashOfOpening(form)] = isWord(secret), true
			if opening := form[:shortestSecret]; !slices.Contains(f.lengths[opening], len(form)) {
				f.lengths[opening] = append(f.lengths[opening], len(form))
			}
		}
	}
	return f
}

func (f finder) hashOfOpening(text string) int {
	const golden = 0x9e3779b1
	return int((uint32(text[0])|uint32(text[1])<<8|uint32(text[2])<<16|uint32(text[3])<<24)*golden>>16) & (len(f.mayOpen) - 1)
}

func (f finder) find(text string) (found []span) {
	for from := 0; from+shortestSecret <= len(text); from++ {
		if !f.mayOpen[f.hashOfOpening(text[from:])] {
			continue
		}
		for _, length := range f.lengths[text[from:from+shortestSecret]] {
			to := min(from+length, len(text))
			if wholeWord, known := f.wholeWord[text[from:to]]; known && (!wholeWord || !inWord(text, from-1) && !inWord(text, to)) {
				found = append(found, span{from, to})
			}
		}
	}
	return found
}

// findHalves finds the start of a secret before an ellipsis, and its end after one.
func (f finder) findHalves(text string) (found []span) {
	const ellipsis = "…"
	for at := 0; ; at += len(ellipsis) {
		step := strings.Index(text[at:], ellipsis)
		if step < 0 {
			return found
		}
		at += step
		// What is left of the text may be in quotes.
		before, after := len(strings.TrimSuffix(text[:at], `"`)), len(text)-len(strings.TrimPrefix(text[at+len(ellipsis):], `"`))
		for form, wholeWord := range f.wholeWord {
			for length := shortestSecret; length < len(form) && !wholeWord; length++ {
				if strings.HasSuffix(text[:before], form[:length]) {
					found = append(found, span{before - length, before})
				}
				if strings.HasPrefix(text[after:], form[len(form)-length:]) {
					found = append(found, span{after, after + length})
				}
			}
		}
	}
}
