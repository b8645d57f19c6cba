package judge

import (
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// BeRefused wants a clear refusal: a 4xx other than 401, 403, 404 and 429, with a
// JSON error message, and nothing executed upstream.
func BeRefused() Matcher {
	return newMatcher("refuse the request", func(r *reading) findings { return checkRefusal(r, 0) }).after(checkArrived)
}

// BeRefusedWith wants a clear refusal with the given status.
func BeRefusedWith(status int) Matcher {
	check := func(r *reading) findings { return checkRefusal(r, status) }
	return newMatcher("refuse the request with "+strconv.Itoa(status), check).after(checkArrived)
}

var unclearStatuses = []int{http.StatusUnauthorized, http.StatusForbidden, http.StatusNotFound, http.StatusTooManyRequests}

// checkRefusal takes 0 for any status that a clear refusal may have.
func checkRefusal(r *reading, wanted int) (found findings) {
	status, expected := r.Reply.Status, "a 4xx other than 401, 403, 404 and 429"
	if wanted != 0 {
		expected = strconv.Itoa(wanted)
	}
	if r.answered() {
		found = mismatch(evidence.NotRefused, "a request that must be refused was accepted", expected, r.statusLine())
	} else if status/100 != 4 || slices.Contains(unclearStatuses, status) || wanted != 0 && status != wanted {
		found = mismatch(evidence.RefusalStatus, "the refusal has the wrong status", expected, r.statusLine())
	}
	if !r.answered() && strings.TrimSpace(wire.ErrorMessage(r.Reply.Body)) == "" {
		found = append(found, evidence.RefusalUnclear.Finding("the refusal has no JSON error message: %s", excerpt(r.Reply.Body)))
	}
	if r.called(evidence.Played, evidence.Injected) {
		code := evidence.RefusalExecuted
		if r.answered() {
			code = evidence.NotRefused
		}
		found = append(found, code.Finding("the provider was called, and executed the request"))
	}
	if r.called(evidence.Late) {
		found = append(found, evidence.RefusalExecuted.Finding("the provider was called after the refusal had been sent"))
	}
	return found
}

func nameCause(words []string) Matcher {
	expected := "a mention of " + strings.Join(words, " or ")
	return newMatcher("refuse with "+expected, func(r *reading) findings {
		said := strings.ToLower(r.Reply.Body)
		if slices.ContainsFunc(words, func(word string) bool { return strings.Contains(said, strings.ToLower(word)) }) {
			return nil
		}
		return mismatch(evidence.RefusalUnclear, "the refusal does not name its cause", expected, r.statusLine())
	})
}

func giveClientError() Matcher {
	return newMatcher("answer with a 4xx", func(r *reading) findings {
		if r.Reply.Status/100 == 4 {
			return nil
		}
		return mismatch(evidence.RefusalStatus, "a malformed request did not get a client error", "a 4xx", r.statusLine())
	}).after(checkArrived)
}
