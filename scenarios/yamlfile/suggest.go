package yamlfile

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// OneOf gives an error, with a suggestion, unless value is among the choices.
func OneOf[S ~string](what string, value S, choices []S) error {
	if slices.Contains(choices, value) {
		return nil
	}
	return errors.New(Unknown(what, string(value), choices))
}

// Unknown words the rejection of a value: with the nearest choice, or with all
// of them if there are few and none is near.
func Unknown[S ~string](what, value string, choices []S) string {
	const mostListed, longestCompared = 24, 200
	message := fmt.Sprintf("unknown %s %q", what, value)
	compared := strings.ToLower(value[:min(len(value), longestCompared)])
	nearest, least := "", len(compared)/3+2
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = string(choice)
		if distance := levenshtein.ComputeDistance(compared, names[i]); distance < least {
			nearest, least = names[i], distance
		}
	}
	switch {
	case nearest != "":
		return fmt.Sprintf("%s; did you mean %q?", message, nearest)
	case len(names) > 0 && len(names) <= mostListed:
		return message + "; use one of " + strings.Join(names, ", ")
	}
	return message
}
