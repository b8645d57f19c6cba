package guard

import (
	"net/netip"
	"regexp"
	"strings"
	"unicode"
)

var (
	schemePrefix = regexp.MustCompile(`^(//|[A-Za-z][A-Za-z0-9+.-]*:/)`)
	hostName     = regexp.MustCompile(`^[\w-]{1,63}(\.[\w-]{1,63})*$`)
	// A URL parser reads a host that ends in a number as IPv4, in forms such as 2130706433 and 0x7f.1.
	endsInNumber = regexp.MustCompile(`(^|\.)(\d+|0[xX][[:xdigit:]]*)\.?(:\d*)?$`)
)

const maxHostBytes = 253

// domainFault says what is wrong with an entry of a domain list; the reason is empty if nothing is.
func domainFault(entry string, pathAllowed bool) (reason Reason, fault string) {
	host, _, hasPath := strings.Cut(entry, "/")
	switch {
	case strings.ContainsFunc(entry, func(r rune) bool { return r > unicode.MaxASCII }):
		return DomainASCII, "is not ASCII; use punycode"
	case strings.Contains(entry, `\`):
		return DomainBackslash, "has a backslash"
	case schemePrefix.MatchString(entry):
		return DomainScheme, "has a scheme"
	case strings.ContainsAny(entry, "?#"):
		return DomainQuery, "has a query or a fragment"
	case strings.Contains(host, "*"):
		return DomainWildcard, "has a wildcard in the host name"
	case isAddress(host):
		return DomainIP, "is an IP address"
	case len(host) > maxHostBytes || !hostName.MatchString(host) || strings.ContainsFunc(entry, isBlank):
		return DomainSyntax, "is not a domain name"
	case hasPath && !pathAllowed:
		return DomainPath, "has a path; web_fetch takes a bare domain"
	}
	return "", ""
}

func isAddress(host string) bool {
	_, err := netip.ParseAddr(host)
	return err == nil || strings.HasPrefix(host, "[") || endsInNumber.MatchString(host)
}

func isBlank(r rune) bool { return r == ' ' || unicode.IsControl(r) }
