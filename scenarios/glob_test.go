package scenarios_test

import (
	"testing"

	"github.com/guardcheck/guardcheck/scenarios"
)

func TestAGlobNamesAnIDOrItsFirstParts(t *testing.T) {
	const id = "glm.price.search/one/glm/chat/plain"
	for glob, want := range map[string]bool{
		id: true, "glm.price.search": true, "glm.*": true, "glm.*/": true, "*/*/glm/ch?t": true,
		"glm.price": false, "glm.*/two": false, "*/glm": false, id + "/*": false, "[": false, "": false,
	} {
		if got := scenarios.Matches(id, "other", glob); got != want {
			t.Errorf("%q matches: %t, want %t", glob, got, want)
		}
	}
}
