package redact

import (
	"net/http"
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
