package judge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// turnMatch finds each part of the client's conversation in the provider's.
type turnMatch struct {
	*passage
	// left is the text of each of the provider's parts that nothing of the client's has matched yet, and
	// taken says which of its other parts have been matched.
	left  []string
	taken []bool
	// skipped is the provider's text that lay before a match in the same part.
	skipped []markers.Part
	// place gives, for each of the client's parts, the index of its match, or -1.
	place []int
}

// checkTurns gives one finding at most, since one change to a conversation often has several effects.
func (p *passage) checkTurns() findings {
	m := turnMatch{passage: p, taken: make([]bool, len(p.got.Parts)), place: slices.Repeat([]int{-1}, len(p.want.Parts))}
	for _, part := range p.got.Parts {
		m.left = append(m.left, part.Text)
	}
	lost, added := m.matchAll(), m.additions()
	if len(lost)+len(added) == 0 {
		return nil
	}
	code, message := evidence.PromptChanged, "the prompt did not reach the provider as it was sent"
	if slices.ContainsFunc(slices.Concat(lost, added), func(part markers.Part) bool { return !isWordsOf(markers.UserRole, part) }) {
		code, message = evidence.HistoryChanged, "the earlier turns did not reach the provider as they were sent"
	}
	return ifDifferent(code, message, cmp.Or(difference(describeParts(lost), describeParts(added)), "moved or relabelled: "+excerpt(strings.Join(describeParts(lost), "; "))))
}

// matchAll gives the parts that have no match. Turns must keep their order, and so must the parts
// of one kind in a turn. A translation may put a turn's text before its calls, as Chat does.
func (m *turnMatch) matchAll() (lost []markers.Part) {
	floor, furthest, side, last := 0, 0, markers.UserRole, map[markers.Kind]int{}
	for i, part := range m.want.Parts {
		if m.translated && part.Kind == markers.Other && part.Role == markers.UserRole && !m.holdsAnywhere(part.Output) {
			lost = append(lost, part)
		}
		if part.Role == markers.SystemRole || isBlank(part) || m.translated && !isPortable(part) {
			continue
		}
		if part.Role != side || !m.translated && part.Role == markers.ModelRole && part.Kind != markers.PastCitation {
			floor, side = furthest, part.Role
		}
		at := m.find(part, max(floor, last[part.Kind]))
		if m.place[i] = at; at < 0 && !mayBeDropped(part, m.want.API) {
			lost = append(lost, part)
		}
		if part.Kind != markers.FunctionResult && part.Kind != markers.PastCitation {
			last[part.Kind] = max(last[part.Kind], at)
		}
		furthest = max(furthest, at)
	}
	return lost
}

// holdsAnywhere looks for the texts of a document, which a translation may put in any form.
func (m *turnMatch) holdsAnywhere(texts []string) bool {
	received := strings.Join(markers.Strings(m.received.Body), "\n")
	return !slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(received, text) })
}

func isBlank(part markers.Part) bool {
	return part.Kind == markers.Words && strings.TrimSpace(part.Text) == ""
}

// isPortable reports whether every API has such a part. The others hold what only their own provider can read.
func isPortable(part markers.Part) bool {
	return part.Kind == markers.Words || part.Kind == markers.Function || part.Kind == markers.FunctionResult
}

// mayBeDropped is true of thinking that no provider signed, which only Chat's providers take back.
func mayBeDropped(part markers.Part, api wire.API) bool {
	return part.Kind == markers.PastThinking && part.Signature == "" && (api != wire.Chat || part.Text == "")
}

func (m *turnMatch) find(want markers.Part, from int) int {
	for at := from; at < len(m.got.Parts); at++ {
		got := m.got.Parts[at]
		if got.Kind != want.Kind || got.Role != want.Role || m.taken[at] {
			continue
		}
		if want.Kind != markers.Words {
			if m.taken[at] = m.same(want, got); m.taken[at] {
				return at
			}
			continue
		}
		if before, after, found := strings.Cut(m.left[at], strings.TrimSpace(want.Text)); found && (m.translated || want.Label == "" || want.Label == got.Label) {
			got.Text = before
			m.left[at], m.skipped = after, append(m.skipped, got)
			return at
		}
	}
	return -1
}

// same compares two parts of one kind. Ids may be renamed, so a result only has to answer the same call.
func (m *turnMatch) same(want, got markers.Part) bool {
	if want.Call >= 0 && m.place[want.Call] >= 0 && m.place[want.Call] != got.Call {
		return false
	}
	switch want.Kind {
	case markers.Function:
		return sameFunction(want.Name, got.Name) && sameArguments(want.Text, got.Text) &&
			(m.translated || want.Signature == got.Signature || want.Signature == "")
	case markers.FunctionResult:
		return m.sameFlag(want, got) && !slices.ContainsFunc(want.Output, func(text string) bool { return !holdsOutput(got, text) })
	}
	return want.Name == got.Name && want.Signature == got.Signature && slices.Equal(substance(want), substance(got))
}

// substantial are the fields that hold what a past search, fetch, citation or thought was. A gateway may add or remove others.
var substantial = []string{
	"query", "queries", "url", "title", "cited_text", "encrypted_content", "encrypted_index", "error_code", "data", "thinking", "text", "",
}

func substance(part markers.Part) (values []string) {
	markers.Walk(part.Raw.Raw, func(key string, value gjson.Result) {
		if value.Str != "" && slices.Contains(substantial, key) {
			values = append(values, key+": "+value.Str)
		}
	})
	slices.Sort(values)
	return values
}

// sameFunction lets a name gain a prefix, which is how a namespace is written where the API has none.
func sameFunction(want, got string) bool {
	return got == want || strings.HasSuffix(got, "_"+want) || strings.HasSuffix(got, "."+want)
}

// sameArguments lets arguments that are no JSON object take any form, since Messages and Gemini take nothing else.
func sameArguments(want, got string) bool {
	if want == got || strings.TrimSpace(want) != "" && !wire.IsObject(want) {
		return true
	}
	return canonical(cmp.Or(want, "{}")) == canonical(cmp.Or(got, "{}"))
}

// holdsOutput also finds a result in JSON that was sent on as an object and not as text.
func holdsOutput(got markers.Part, text string) bool {
	if strings.Contains(strings.Join(got.Output, ""), strings.TrimSpace(text)) {
		return true
	}
	holds := false
	if gjson.Valid(text) {
		wanted := canonical(text)
		markers.Walk(got.Raw.Raw, func(_ string, value gjson.Result) { holds = holds || canonical(value.Raw) == wanted })
	}
	return holds
}

// sameFlag compares the error flag where the provider's API has one. Gemini's is a key named error, which a result may hold anyway.
func (m *turnMatch) sameFlag(want, got markers.Part) bool {
	if m.got.API == wire.Gemini {
		return want.Failed == got.Failed || strings.Contains(got.Raw.Raw, "error") && (want.Failed || strings.Contains(want.Raw.Raw, "error"))
	}
	return m.got.API != wire.Messages || want.Failed == got.Failed
}

// additions gives what the provider's conversation has beyond the client's.
func (m *turnMatch) additions() (added []markers.Part) {
	for at, part := range m.got.Parts {
		part.Text = m.left[at]
		if part.Kind == markers.Words {
			m.skipped = append(m.skipped, part)
		} else if !m.taken[at] && !m.standsIn(part) {
			added = append(added, part)
		}
	}
	for _, part := range m.skipped {
		if part.Role != markers.SystemRole && strings.ContainsFunc(part.Text, unicode.IsLetter) && !m.mayAdd(part.Text) {
			added = append(added, part)
		}
	}
	return added
}

// standsIn reports whether a part that is not text may come from the gateway: thinking that it kept for the
// provider, or its translation of something that the provider's API has in another form.
func (m *turnMatch) standsIn(part markers.Part) bool {
	if isPortable(part) {
		return slices.ContainsFunc(m.want.Parts, func(other markers.Part) bool {
			return other.Kind == markers.Other && other.ID != "" && other.ID == part.ID
		})
	}
	return m.translated || part.Kind == markers.PastThinking && !m.want.Has(markers.PastThinking)
}

// mayAdd allows a placeholder where a provider needs one, and words that tell of what a translation could not carry.
// Neither may say again what the client said.
func (m *turnMatch) mayAdd(text string) bool {
	const longestPlaceholder, shortestTelling = 80, 12
	retold, conversation := false, []markers.Part(nil)
	for _, part := range m.want.Parts {
		said := strings.TrimSpace(part.Text)
		if part.Role == markers.SystemRole {
			text = strings.Replace(text, said, "", 1) // checkSystem says whether it may be here
			continue
		}
		if part.Kind == markers.Words && len(said) >= shortestTelling && strings.Contains(text, said) && !m.quoted(said) {
			return false
		}
		retold = retold || m.translated && !isPortable(part)
		conversation = append(conversation, part)
	}
	return retold || !strings.ContainsFunc(text, unicode.IsLetter) || len(text) <= longestPlaceholder && m.needsPlaceholder(conversation)
}

// quoted reports whether a text is also in a part that may be retold, as a prompt is in the query that it led to.
func (m *turnMatch) quoted(text string) bool {
	return slices.ContainsFunc(m.want.Parts, func(part markers.Part) bool {
		return !isPortable(part) && strings.Contains(strings.Join(markers.Strings(part.Raw.Raw), "\n"), text)
	})
}

// needsPlaceholder reports whether some provider would refuse the conversation as it is: it has
// an empty turn, or its turns do not go from the user to the model and back to the user.
func (m *turnMatch) needsPlaceholder(conversation []markers.Part) bool {
	if len(conversation) == 0 || conversation[0].Role != markers.UserRole || conversation[len(conversation)-1].Role != markers.UserRole {
		return true
	}
	for i, part := range conversation {
		follows := i > 0 && part.Turn != conversation[i-1].Turn
		if isBlank(part) || follows && (part.Turn > conversation[i-1].Turn+1 || isWordsOf(part.Role, part) && isWordsOf(part.Role, conversation[i-1])) {
			return true
		}
	}
	return false
}

func describeParts(parts []markers.Part) (lines []string) {
	for _, part := range parts {
		shown := part.Text
		if part.Kind != markers.Words {
			shown = part.Raw.Get("@ugly").Raw
		}
		lines = append(lines, fmt.Sprintf("%s's %s: %s", part.Role, part.Kind, shown))
	}
	return lines
}

// checkSystem wants each system text as often as the client wrote it, and in order. One that stands in mid-conversation
// may become the user's in a translation, since Messages and Gemini have no such turn.
func (p *passage) checkSystem() findings {
	sent, system, spoken := joinedWords(p.want, markers.SystemRole), joinedWords(p.got, markers.SystemRole), joinedWords(p.got, markers.UserRole)
	rest, begun := system, false
	for _, part := range p.want.Parts {
		begun = begun || part.Role != markers.SystemRole
		text := strings.TrimSpace(part.Text)
		if part.Role != markers.SystemRole || text == "" || begun && p.translated && strings.Contains(spoken, text) {
			continue
		}
		_, after, found := strings.Cut(rest, text)
		if !found {
			return mismatch(evidence.SystemChanged, "the system prompt did not reach the provider whole and in order", excerpt(text), excerpt(system))
		}
		if rest = after; strings.Count(system+spoken, text) > strings.Count(sent+joinedWords(p.want, markers.UserRole), text) {
			return finding(evidence.SystemChanged, "the system prompt reached the provider more than once: %s", excerpt(text))
		}
	}
	return nil
}

func joinedWords(request *markers.Request, role markers.Role) string {
	var text strings.Builder
	for _, part := range request.Parts {
		if isWordsOf(role, part) {
			text.WriteString(part.Text + "\n")
		}
	}
	return text.String()
}

func isWordsOf(role markers.Role, part markers.Part) bool {
	return part.Role == role && part.Kind == markers.Words
}
