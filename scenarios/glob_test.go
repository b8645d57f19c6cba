package scenarios_test

import (
	"fmt"
	"strings"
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

func TestRoutesByWildcardAndTrait(t *testing.T) {
	for routes, want := range map[string]string{
		`["*/kimi-fetch"]`:       "kimi/kimi-fetch",
		`[built-in-search/chat]`: "grok/chat composer/chat",
		`["*/chatt"]`:            `did you mean "chat"`,
		`[builtin-search]`:       `did you mean "built-in-search"`,
		`[*]`:                    `as in ["*"]`,
	} {
		suite, err := load(t, "rules: [{id: own, level: relay, statement: {en: Own.}, cases: [{name: a, cassette: plain, only: plain, routes: "+routes+"}]}]")
		if err != nil {
			if !strings.Contains(err.Error(), want) {
				t.Errorf("%s: %v, want %s", routes, err, want)
			}
			continue
		}
		var got []string
		for _, trial := range suite.Trials(suite.Rule("own")) {
			got = append(got, fmt.Sprint(trial.Route))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s gives %v, want %s", routes, got, want)
		}
	}
}
