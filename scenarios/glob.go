package scenarios

import (
	"path"
	"slices"
	"strings"
)

// Matches reports whether any of the globs names the id of a rule or a case. A glob is an id or
// its first parts, each of which may have the wildcards of path.Match. A malformed one names nothing.
func Matches(id string, globs ...string) bool {
	return slices.ContainsFunc(globs, func(glob string) bool {
		rest := id
		for pattern := range strings.SplitSeq(strings.TrimSuffix(glob, "/"), "/") {
			var part string
			part, rest, _ = strings.Cut(rest, "/")
			if matched, _ := path.Match(pattern, part); part == "" || !matched {
				return false
			}
		}
		return true
	})
}
