package meter

import (
	"cmp"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// secretEnding is how the name of a credential ends. A token_id or max_tokens is none.
const secretEnding = `(?:key|token|secret|auth|authorization|pass|passwd|password|pwd|sig|signature|cookie|session)`

var (
	secretName = regexp.MustCompile(`(?i)` + secretEnding + `$`)
	// plainHeader matches the headers whose values are everywhere in a transcript, and must stay readable there.
	plainHeader = regexp.MustCompile(`(?i)^(accept.*|content-type|user-agent|host|.*-version)$`)
	// secretInText finds a credential in an address or a command line.
	secretInText = regexp.MustCompile(`(?i)://[^/:@\s]*:([^/\s]+)@` +
		`|\b(?:bearer|basic) +([^\s'"]+)` +
		`|` + secretEnding + `(?: *= *|: +)['"]?(?:(?:bearer|basic) +)?([^\s&;'"]+)` +
		`| --?[\w-]*` + secretEnding + ` +([^\s'"-][^\s'"]*)`)
)

// shortestKey keeps values such as a user's number from being taken for keys, and blanked wherever they occur.
const shortestKey = 8

// Secrets lists the values that must not reach a report or a log, longest first: the token, and the credentials
// in the headers, the url and the command.
func (c Config) Secrets() []string {
	secrets := []string{c.Token}
	text := c.URL + " " + strings.Join(c.Command, " ")
	for name, value := range c.Headers {
		if secretName.MatchString(name) || len(value) >= shortestKey && !plainHeader.MatchString(name) {
			secrets = append(secrets, value)
			text += "\n" + value
		}
	}
	for _, match := range secretInText.FindAllStringSubmatch(text, -1) {
		found := cmp.Or(match[1:]...)
		unescaped, _ := url.PathUnescape(found)
		secrets = append(secrets, found, unescaped)
	}
	secrets = slices.DeleteFunc(secrets, func(secret string) bool { return secret == "" || secret == idMark })
	slices.SortFunc(secrets, func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	return slices.Compact(secrets)
}

// quoter makes other programs' text fit for an error message.
type quoter struct{ secrets *strings.Replacer }

func newQuoter(secrets []string) quoter {
	var pairs []string
	for _, secret := range secrets {
		pairs = append(pairs, secret, "[secret]", url.QueryEscape(secret), "[secret]")
	}
	return quoter{strings.NewReplacer(pairs...)}
}

// quote blanks secrets before it shortens the text, so that no part of one is left.
func (q quoter) quote(text string) string {
	const longest = 200
	text = q.secrets.Replace(strings.TrimSpace(text))
	if len(text) > longest {
		text = strings.ToValidUTF8(text[:longest], "") + "…"
	}
	return strconv.Quote(text)
}
