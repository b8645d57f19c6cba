package flaws

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/scenarios"
)

// sealedFields hold what a provider encrypts or signs, and checks when it comes back. Sources: Anthropic's pages on
// web search and extended thinking, OpenAI's on reasoning items, and ai.google.dev/gemini-api/docs/thought-signatures.
var sealedFields = []string{"encrypted_content", "encrypted_index", "signature", "data", "thoughtSignature", "thought_signature"}

// OfHistory gives the message for a request that brings one of the provider's replies back damaged, or "".
// What the provider never issued was typed by hand, and passes.
func OfHistory(in Request, provider *scenarios.Provider, replies []string) string {
	issued, returned := sealedIn(replies...), sealedIn(in.Body)
	for value, back := range returned {
		original, known := issued[value]
		if known && original.thinking != back.thinking {
			return "a thinking block cannot be modified: its signature is invalid"
		}
		for other := range issued {
			if _, intact := returned[other]; !known && !intact && resembles(value, other) {
				return "invalid " + back.field + ": it is not as it was issued"
			}
		}
	}
	// A provider that thought before it called had thinking on, though the request may not say so.
	thought := len(replies) > 0 && gjson.Get(replies[len(replies)-1], "choices.0.message.reasoning_content").Str != ""
	if !thought || !rejects(provider, in, "call-without-reasoning") || gjson.Get(in.Body, "thinking.type").Str == "disabled" {
		return ""
	}
	turns := gjson.Get(in.Body, "messages").Array()
	for last, turn := range slices.Backward(turns) {
		if turn.Get("role").Str == "assistant" {
			return callWithoutReasoning(turns, last)
		}
	}
	return ""
}

// seal is where a sealed value stands, with the thinking that it signs.
type seal struct{ field, thinking string }

func sealedIn(bodies ...string) map[string]seal {
	found := map[string]seal{}
	for _, body := range bodies {
		markers.Walk(body, func(_ string, object gjson.Result) {
			if !object.IsObject() {
				return
			}
			for key, value := range object.ForEach {
				// Google reads a signature as bytes, in either alphabet of base64. Other blocks' data is not sealed.
				text := value.Str
				if strings.HasPrefix(key.Str, "thought") {
					text = strings.NewReplacer("-", "+", "_", "/", "=", "").Replace(text)
				}
				if text != "" && slices.Contains(sealedFields, key.Str) && (key.Str != "data" || object.Get("type").Str == "redacted_thinking") {
					found[text] = seal{key.Str, object.Get("thinking").Str}
				}
			}
		})
	}
	return found
}

// resembles reports whether a value holds a stretch of an issued one that is too long to be chance.
func resembles(value, issued string) bool {
	const stretch, furthest = 12, 240
	for at := 0; at+stretch <= min(len(issued), furthest); at += stretch / 2 {
		if strings.Contains(value, issued[at:at+stretch]) {
			return true
		}
	}
	return false
}
