package redact

import (
	"regexp"
	"slices"
	"strings"
)

// secrecy is what a name says of its value.
type secrecy int

const (
	public secrecy = iota
	// accountID and maybeSecret are hidden only where the value looks random: a
	// token may be a word of a reply, and a project may be called web_search.
	accountID
	maybeSecret
	alwaysSecret
)

// These match a name in lower case, without its separators.
var (
	alwaysSecretName = regexp.MustCompile(`(?:(?:api|access|secret|private|master|admin|license|subscription|client|auth|signing)keys?|` +
		`(?:access|refresh|id|auth|authorization|api|session|security|bearer|admin|private)token|` +
		`secrets?|passw(?:or)?d|passphrase|(?:db|admin|user)pass|authorization|credentials?|cookies?)$`)
	maybeSecretName = regexp.MustCompile(`(?:keys?|keyid|token|auth|bearer|jwt|pass|pwd|session|sessionid|assertion|salt|sig|signature)$|^sid$`)
	accountIDName   = regexp.MustCompile(`(?:user|account|org|organi[sz]ation|project|workspace|tenant)(?:id|uuid)?$`)
	publicName      = regexp.MustCompile(`(?:idempotency|cache|public|websocket)key$|(?:page|next|continuation)token$|^accesscontrol`)

	// endings are the last two letters of the names above. Checking them first rules out most names cheaply.
	endings = strings.Fields("ey ys en et ts rd wd se ss on al ls ie es id th er wt ig re nt rg ct ce lt")
)

func secrecyOf(name string) secrecy {
	if name = strings.ToLower(name); len(name) < len("key") || !slices.Contains(endings, name[len(name)-2:]) {
		return public
	}
	if name == "content" || name == "id" {
		return public
	}
	switch name = separators.Replace(name); {
	case publicName.MatchString(name):
		return public
	case alwaysSecretName.MatchString(name):
		return alwaysSecret
	case maybeSecretName.MatchString(name):
		return maybeSecret
	case accountIDName.MatchString(name):
		return accountID
	}
	return public
}

var separators = strings.NewReplacer("_", "", "-", "", ".", "")

var (
	piece = regexp.MustCompile(`[A-Za-z0-9]{5,}`)
	// plainPiece is a word, a date, a version or words in camel case, as in the names of models and methods.
	plainPiece = regexp.MustCompile(`^(?:[a-z]{0,15}(?:[A-Z][a-z]{2,14}){0,4}|[A-Z]{1,12}|\d{1,8}|v\d[a-z]+\d?|\d+x\d+[bB])$`)
)

// looksRandom is true of what nobody would choose as a name or a setting.
func looksRandom(text string) bool {
	const shortest = 8
	if len(text) < shortest || strings.ContainsAny(text, " \t\r\n") {
		return false
	}
	return slices.ContainsFunc(piece.FindAllString(text, -1), func(p string) bool { return !plainPiece.MatchString(p) })
}
