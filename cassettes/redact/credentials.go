package redact

import (
	"encoding/base64"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
)

// Credentials gives what a request or a reply names as keys, tokens, passwords,
// cookies and account ids. The URL and the body may be empty.
// It leaves out what is too short to look for.
func Credentials(header http.Header, address, body string) []string {
	return worthLookingFor(append(named(header, address), InText(body)...))
}

// named gives the values that the name of their header or query parameter marks as secret.
func named(header http.Header, address string) []string {
	var found []string
	for name, values := range header {
		for _, value := range values {
			found = append(found, inHeader(name, value)...)
		}
	}
	_, userInfo, query := urlParts(address)
	userInfo, _ = url.PathUnescape(userInfo)
	found = append(found, inUserInfo(userInfo))
	for parameter := range strings.SplitSeq(query, "&") {
		name, value, _ := strings.Cut(parameter, "=")
		if plain, _ := url.QueryUnescape(value); isCredential(name, value) {
			found = append(found, value, plain)
		}
	}
	return found
}

// describingHeader says something of a request that its body or its reply may say too.
var describingHeader = regexp.MustCompile(`(?i)^(?:host|origin|via|baggage|content-.*|sec-.*|x-forwarded-.*)$|` +
	`referer|trace|idempotency|(?:request|call|correlation)-id|-(?:model|version)$`)

// InRequest gives a request's Credentials, and whatever else looks like a key in its
// address and its unfamiliar headers. That is reason to hide a value, but not to accuse anyone.
func InRequest(header http.Header, address string) []string {
	found := append(named(header, address), textsAt(address, inAddress(address))...)
	for name, values := range header {
		if !slices.Contains(allowedHeaders, http.CanonicalHeaderKey(name)) && !describingHeader.MatchString(name) {
			for _, value := range values {
				found = append(found, InSetting(name, value)...)
			}
		}
	}
	return distinct(found)
}

// InText gives the secrets that show in a text by their names or shapes.
func InText(text string) []string { return distinct(read(text).values()) }

// InSetting gives the secrets in a value that a user configured, such as a variable's. The name may be empty.
func InSetting(name, value string) []string {
	found := append(InText(value), textsAt(value, inSetting(value))...)
	if !isPath(value) {
		found = append(found, inHeader(name, value)...)
	}
	return distinct(found)
}

// InCommand gives the secrets among a program's arguments.
func InCommand(command []string) []string {
	var found []string
	for n := 1; n < len(command); n++ {
		name, value := "", command[n]
		if strings.HasPrefix(value, "-") {
			name, value, _ = strings.Cut(value, "=")
		} else if strings.HasPrefix(command[n-1], "-") {
			name = command[n-1]
		}
		found = slices.Concat(found, InSetting(name, value), InSetting("", command[n]))
	}
	return distinct(found)
}

// InEnvironment gives the secrets that this process's variables name, which its children inherit
// and a file may quote as ${NAME}.
func InEnvironment() []string {
	var found []string
	for _, variable := range os.Environ() {
		name, value, _ := strings.Cut(variable, "=")
		isFolder := name == "PWD" || name == "OLDPWD"
		if secrecyOf(name) >= maybeSecret && !isFolder && !isPath(value) && !commonWord.MatchString(value) {
			found = append(found, value)
		}
		found = append(found, InText(value)...)
	}
	return worthLookingFor(found)
}

var settingWord = regexp.MustCompile(`(?:[\w-]+=)?([^\s"',;{}()\[\]]+)`)

// inSetting finds the words of a setting that look like keys.
func inSetting(value string) []span {
	var found []span
	for _, match := range settingWord.FindAllStringSubmatchIndex(value, -1) {
		from, to := match[2], match[3]
		if value[from] == '=' { // base64's padding, and no assignment
			from = match[0]
		}
		if word := value[from:to]; strings.Contains(word, "://") {
			found = append(found, shifted(inAddress(word), from)...)
		} else if looksRandom(word) && !isPath(word) && !hostName.MatchString(word) {
			found = append(found, span{from, to})
		}
	}
	return found
}

var (
	filePath = regexp.MustCompile(`^(?:[.~]*/[A-Za-z.][a-z._-]+(?:/|$)|\.+/|[A-Z]:\\)|\.(?:ya?ml|json|toml|conf|js|py|sh|db|pem|log)$`)
	hostName = regexp.MustCompile(`^[a-z\d.-]+:\d{2,5}$`)
)

func isPath(text string) bool { return filePath.MatchString(text) }

var (
	credentialWord = regexp.MustCompile(`(?i)auth|key|token|secret|passw|credential`)
	// settingName only looks secret, as x-portkey-provider and x-ratelimit-limit-tokens do.
	settingName = regexp.MustCompile(`(?i)rate-?limit|-count|tokens|idempotency|authenticate$|^access-control|keyword|` +
		`[_-](?:provider|host|model|version|region|mode|type|method|compliance|timeout|url|file)$`)
)

// isCredential judges a header, a query parameter or a setting. Unlike a field of a
// body, one whose name speaks of a key is one however plain its value is.
func isCredential(name, value string) bool {
	if settingName.MatchString(name) {
		return false
	}
	level := secrecyOf(name)
	return level == alwaysSecret || credentialWord.MatchString(name) ||
		level == maybeSecret && !commonWord.MatchString(value) || level == accountID && looksRandom(value)
}

// Harmless reports whether a header's value may be shown, as one that routes and does not authenticate.
func Harmless(name, value string) bool {
	return routingValue.MatchString(value) && secrecyOf(name) < maybeSecret && !isCredential(name, value)
}

// routingValue is a short word, a date, a media type, or a plain address on loopback.
var routingValue = regexp.MustCompile(
	`^(?:[a-zA-Z_-]{1,12}|[\d-]{1,10}|(?:application|text)/[a-z-]+|http://(?:127\.0\.0\.1|localhost):\d+(?:/v\d\w{0,5})?/?)$`)

func inHeader(name, value string) []string {
	if name = http.CanonicalHeaderKey(name); name == "Cookie" || name == "Set-Cookie" {
		return inCookies(value, name == "Set-Cookie")
	}
	if slices.Contains(allowedHeaders, name) || !isCredential(name, value) {
		return nil
	}
	value = strings.TrimSpace(value)
	token := value[len(scheme.FindString(value)):]
	if login, err := base64.StdEncoding.DecodeString(token); err == nil && strings.HasPrefix(strings.ToLower(value), "basic ") {
		return []string{token, inUserInfo(string(login))}
	}
	if _, last, ok := strings.Cut(token, " "); ok && looksRandom(last) { // after a scheme of the gateway's own
		return []string{token, last}
	}
	return []string{token}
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
		name, value, _ := strings.Cut(strings.TrimSpace(pair), "=")
		if value = strings.Trim(value, `" `); !isWord(value) && !commonWord.MatchString(value) || isCredential(name, value) {
			found = append(found, value)
		}
		if onlyFirst {
			break
		}
	}
	return found
}

func distinct(found []string) []string {
	found = slices.DeleteFunc(found, func(text string) bool { return text == "" || dummyValue.MatchString(text) })
	slices.Sort(found)
	return slices.Compact(found)
}

func worthLookingFor(found []string) []string {
	return slices.DeleteFunc(distinct(found), func(text string) bool { return !couldBeSecret(text) })
}
