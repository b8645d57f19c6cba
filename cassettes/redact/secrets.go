package redact

import (
	"cmp"
	"encoding/base64"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// standIn is what other recorders, and this one, leave where a secret was.
var standIn = regexp.MustCompile(`(?i)^(?:<.*>|\[.*\]|\{.*\}|[x0*-]+|redacted|filtered|scrubbed)$`)

// shortestSecret keeps out text so short that hiding it would wreck a reply.
const shortestSecret = 6

func couldBeSecret(text string) bool {
	return len(text) >= shortestSecret && !standIn.MatchString(text)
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

// Replacer puts Placeholder for each secret, also where that is escaped for JSON
// or a URL or is inside base64. It is the quick way for text that is only shown;
// a Redactor also finds a secret that is split between events.
func Replacer(secrets ...string) *strings.Replacer {
	var forms []string
	for _, secret := range secrets {
		if couldBeSecret(secret) {
			quoted := string(gjson.AppendJSONString(nil, secret))
			forms = append(forms, quoted[1:len(quoted)-1], strings.ReplaceAll(secret, "/", `\/`), url.QueryEscape(secret))
			forms = append(forms, spellings(secret)...)
		}
	}
	// The longest first, or a secret that starts with another would lose only its start.
	slices.SortFunc(forms, func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	var pairs []string
	for _, form := range slices.Compact(forms) {
		pairs = append(pairs, form, Placeholder)
	}
	return strings.NewReplacer(pairs...)
}

// keyShapes are providers' keys, which a reply may hold when no request did.
var keyShapes = []*regexp.Regexp{
	regexp.MustCompile(`sk-(?:ant|proj|svcacct|admin|kimi)-[\w-]{24,}`),
	regexp.MustCompile(`sk-[A-Za-z0-9]{48}`),
	regexp.MustCompile(`AIzaSy[\w-]{33}`),
	regexp.MustCompile(`xai-[A-Za-z0-9]{64,}`),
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
