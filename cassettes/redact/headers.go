package redact

import (
	"encoding/base64"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// Placeholder stands for a secret in a URL and in a Replacer's output.
const Placeholder = "REDACTED"

var (
	allowedHeaders = []string{
		"Accept", "Accept-Encoding", "Anthropic-Beta", "Anthropic-Version", "Cache-Control", "Content-Encoding",
		"Content-Type", "Openai-Beta", "Request-Id", "Retry-After", "Retry-After-Ms", "User-Agent", "X-Request-Id",
		"X-Should-Retry",
	}
	allowedParameters = []string{"alt", "$alt", "api-version", "beta", "stream"}

	secretName = regexp.MustCompile(
		`(?i)auth|key|token|secret|passw|session|credential|^sig$|signature|organi[sz]ation|project|workspace`)
	harmlessName = regexp.MustCompile(`(?i)rate-?limit|-count|tokens|idempotency|authenticate$|^access-control|keyword`)
	// settingName is a gateway's routing header whose prefix only looks secret, such as x-portkey-provider.
	settingName = regexp.MustCompile(`(?i)-(?:provider|host|model|version|region|mode|compliance|timeout)$`)
	secretField = regexp.MustCompile(
		`(?i)^(?:[\w-]*(?:api[_-]?key|secret|password)|authorization|(?:access|refresh|id|auth|authorization)_?token)$`)
)

// Header gives a copy of header with only the names that are known to be safe.
func Header(header http.Header) http.Header {
	kept := http.Header{}
	for name, values := range header {
		if name = http.CanonicalHeaderKey(name); slices.Contains(allowedHeaders, name) {
			kept[name] = append(kept[name], values...)
		}
	}
	return kept
}

// urlParts cuts a URL by hand, since one that does not parse must not leak either.
func urlParts(address string) (base, userInfo, query string) {
	address, _, _ = strings.Cut(address, "#")
	base, query, _ = strings.Cut(address, "?")
	if scheme, rest, ok := strings.Cut(base, "://"); ok {
		host, _, _ := strings.Cut(rest, "/")
		if at := strings.LastIndexByte(host, '@'); at >= 0 {
			return scheme + "://" + rest[at+1:], rest[:at], query
		}
	}
	return base, "", query
}

// URL gives a URL without its user, password and fragment, and with the value of
// each query parameter replaced unless it is known to be safe.
func URL(address string) string {
	base, _, query := urlParts(address)
	if query == "" {
		return base
	}
	parameters := strings.Split(query, "&")
	for n, parameter := range parameters {
		if name, _, ok := strings.Cut(parameter, "="); !ok {
			parameters[n] = Placeholder
		} else if !slices.Contains(allowedParameters, name) {
			parameters[n] = name + "=" + Placeholder
		}
	}
	return base + "?" + strings.Join(parameters, "&")
}

// Credentials gives the keys, tokens, passwords, cookies and account ids in a
// request or a reply. The URL and the body may be empty.
func Credentials(header http.Header, address, body string) []string {
	var found []string
	for name, values := range header {
		for _, value := range values {
			found = append(found, inHeader(strings.ToLower(name), value)...)
		}
	}
	_, userInfo, query := urlParts(address)
	userInfo, _ = url.PathUnescape(userInfo)
	found = append(append(found, inUserInfo(userInfo)), inQuery(query)...)
	if strings.HasPrefix(header.Get("Content-Type"), "application/x-www-form-urlencoded") {
		found = append(found, inQuery(body)...)
	}
	if !wire.TooDeep(body) && gjson.Valid(body) {
		found = inJSON(found, gjson.Parse(body))
	}
	found = slices.DeleteFunc(found, func(text string) bool { return !couldBeSecret(text) })
	slices.Sort(found)
	return slices.Compact(found)
}

func isSecretName(name string) bool {
	return secretName.MatchString(name) && !harmlessName.MatchString(name) && !settingName.MatchString(name)
}

func inHeader(name, value string) []string {
	if name == "cookie" || name == "set-cookie" {
		return inCookies(value, name == "set-cookie")
	}
	if slices.Contains(allowedHeaders, http.CanonicalHeaderKey(name)) || !isSecretName(name) {
		return nil
	}
	scheme, token, hasScheme := strings.Cut(strings.TrimSpace(value), " ")
	if !hasScheme {
		return []string{scheme}
	}
	found := []string{strings.TrimSpace(token)}
	if login, err := base64.StdEncoding.DecodeString(found[0]); err == nil && strings.EqualFold(scheme, "basic") {
		found = append(found, inUserInfo(string(login)))
	}
	return found
}

// inUserInfo gives the password, or the user where a key stands in for one.
func inUserInfo(login string) string {
	user, password, _ := strings.Cut(login, ":")
	if password == "" {
		return user
	}
	return password
}

func inCookies(line string, onlyFirst bool) []string {
	var found []string
	for pair := range strings.SplitSeq(line, ";") {
		// A preference such as theme=standard is no secret, and its word is common.
		name, value, _ := strings.Cut(pair, "=")
		if value = strings.Trim(value, `" `); !isWord(value) || isSecretName(name) {
			found = append(found, value)
		}
		if onlyFirst {
			break
		}
	}
	return found
}

func inQuery(query string) []string {
	var found []string
	for parameter := range strings.SplitSeq(query, "&") {
		if name, value, _ := strings.Cut(parameter, "="); value != "" && (isSecretName(name) || name == "assertion") {
			plain, _ := url.QueryUnescape(value)
			found = append(found, value, plain)
		}
	}
	return found
}

func inJSON(found []string, value gjson.Result) []string {
	if value.Type != gjson.JSON {
		return found
	}
	value.ForEach(func(key, inner gjson.Result) bool {
		if inner.Type == gjson.String && mayNameSecret(key.Str) && secretField.MatchString(key.Str) {
			found = append(found, strings.TrimPrefix(inner.Str, "Bearer "))
		}
		found = inJSON(found, inner)
		return true
	})
	return found
}

// mayNameSecret spares most keys the regular expression.
func mayNameSecret(key string) bool {
	return len(key) >= len("secret") && strings.ContainsAny(key[len(key)-1:], "ytdnYTDN") && key != "content"
}
