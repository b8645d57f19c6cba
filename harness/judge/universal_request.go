package judge

import "github.com/guardcheck/guardcheck/scenarios"

// passRequestOn wants the request to reach the provider, as far as the provider's API can express it.
func passRequestOn(scenarios.Expect) Matcher {
	return newMatcher("pass the request on", func(r *reading) findings {
		if len(r.played) == 0 {
			return nil
		}
		return firstFindings(r, checkPrompt)
	})
}
