package redact

import (
	"net/http"
	"regexp"
	"slices"
	"strings"
)

// placeholder stands for a secret in a URL and in text that is only shown.
const placeholder = "REDACTED"

var (
	allowedHeaders = []string{
		"Accept", "Accept-Encoding", "Anthropic-Beta", "Anthropic-Version", "Cache-Control", "Content-Encoding",
		"Content-Type", "Openai-Beta", "Request-Id", "Retry-After", "Retry-After-Ms", "User-Agent", "X-Request-Id",
		"X-Should-Retry",
	}
	allowedParameters = []string{"alt", "$alt", "api-version", "beta", "stream"}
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

// URL gives a URL without its user, password and fragment. Each part of its path
// that looks like a key is replaced, as is each query value not known to be safe.
func URL(address string) string {
	base, _, query := urlParts(address)
	for _, key := range slices.Backward(inPath(base)) {
		base = base[:key.from] + placeholder + base[key.to:]
	}
	if query == "" {
		return base
	}
	parameters := strings.Split(query, "&")
	for n, parameter := range parameters {
		if name, _, ok := strings.Cut(parameter, "="); !ok {
			parameters[n] = placeholder
		} else if !slices.Contains(allowedParameters, name) {
			parameters[n] = name + "=" + placeholder
		}
	}
	return base + "?" + strings.Join(parameters, "&")
}

var (
	// afterScheme is the rest of a URL in a text, with the password or the lone user as its group.
	afterScheme = regexp.MustCompile(`://(?:(?:[^\s/:@"\\]*:)?([^\s/"\\]+)@)?[^\s"'<>\\]*`)
	// service is an address that programs call. Only there is a random part taken for a key,
	// since the pages that a search finds have random addresses too.
	service     = regexp.MustCompile(`^://(?:[^/]*@|(?:mcp|hooks?|api|gateway)\.|localhost|127\.)|/(?:mcp|sse|webhooks?|keys?|tokens?)(?:[/?]|$)`)
	serviceName = regexp.MustCompile(`(?i)(?:api_?base|base_?url|endpoint)\W{1,6}https?$`)
	// objectID is what a provider calls something that it stores.
	objectID   = regexp.MustCompile(`^(?:msg|msgbatch|resp|chatcmpl|file|batch|conv|thread|run|asst|cntr|vs)[_-]`)
	segment    = regexp.MustCompile(`/+([^/]*)`)
	queryValue = regexp.MustCompile(`[?&#](?:[^=&#]*=)?([^&#]*)`)
)

// inURLs finds the passwords of all the URLs in a text, and the keys in those of services.
func inURLs(text string) []span {
	var found []span
	for _, match := range afterScheme.FindAllStringSubmatchIndex(text, -1) {
		if from, to := match[2], match[3]; from >= 0 && !dummyValue.MatchString(text[from:to]) {
			if isPassword := text[from-1] == ':'; isPassword || looksRandom(text[from:to]) {
				found = append(found, span{from, to})
			}
		}
		if address := text[match[0]:match[1]]; service.MatchString(address) || isNamedAsService(text[:match[0]]) {
			found = append(found, shifted(inAddress(address), match[0])...)
		}
	}
	return found
}

func isNamedAsService(before string) bool {
	const longest = len(`api_base\": \"https`)
	return serviceName.MatchString(before[max(0, len(before)-longest):])
}

// inAddress finds what looks like a key in the path and the query of a URL.
func inAddress(address string) []span {
	path, _, _ := strings.Cut(address, "?")
	return append(inPath(path), matches(queryValue, 1, address, looksLikeKey)...)
}

func inPath(address string) []span {
	isHost := func(s span) bool { return strings.HasSuffix(address[:s.from], "://") }
	return slices.DeleteFunc(matches(segment, 1, address, looksLikeKey), isHost)
}

var percentEscape = regexp.MustCompile(`%[[:xdigit:]]{2}`)

// looksLikeKey is stricter than looksRandom, for a value that has no name to speak for it.
func looksLikeKey(text string) bool {
	const shortest = 12
	return len(text) >= shortest && looksRandom(percentEscape.ReplaceAllString(text, "-")) && !objectID.MatchString(text)
}
