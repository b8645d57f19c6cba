package reports

import "strings"

// counts is how many rules or cases have each status.
type counts map[Status]int

func countRules(rules []Rule) counts {
	tally := counts{}
	for _, rule := range rules {
		tally[rule.Status]++
	}
	return tally
}

func countCases(rules ...Rule) counts {
	tally := counts{}
	for c := range casesOf(rules) {
		tally[c.Status]++
	}
	return tally
}

// offered is the count without what the target leaves out.
func (c counts) offered() int { return c[Failed] + c[Error] + c[Unverified] + c[Passed] }

func (c counts) gravest() Status {
	for _, status := range statuses {
		if c[status] > 0 {
			return status
		}
	}
	return NotOffered
}

// String reads like "2 failed, 40 passed".
func (c counts) String() string {
	var words []string
	for _, status := range statuses {
		if c[status] > 0 {
			words = append(words, thousands(c[status])+" "+statusWords(status))
		}
	}
	return strings.Join(words, ", ")
}

func statusWords(s Status) string { return strings.ReplaceAll(string(s), "-", " ") }

// brief reads like "3 of 40 cases failed" or, with no noun, "40 passed".
func (c counts) brief(noun string) string {
	all := thousands(c.offered())
	if noun != "" {
		all = plural(c.offered(), noun)
	}
	switch status := c.gravest(); {
	case status == NotOffered:
		return statusWords(status)
	case c[status] == c.offered():
		return all + " " + statusWords(status)
	default:
		return thousands(c[status]) + " of " + all + " " + statusWords(status)
	}
}
