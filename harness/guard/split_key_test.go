package guard_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/guard"
)

// textInPieces is a Messages stream with a delta for each piece, and between them those of another block.
func textInPieces(pieces []string, other string) string {
	event := func(name, fields string) string {
		return fmt.Sprintf("event: %s\ndata: {\"type\":%[1]q%s}\n\n", name, fields)
	}
	delta := func(index int, text string) string {
		return event("content_block_delta", fmt.Sprintf(`,"delta":{"type":"text_delta","text":%q},"index":%d`, text, index))
	}
	body := event("message_start", `,"message":{"id":"msg_1","type":"message","role":"assistant","content":[],"usage":{"input_tokens":1}}`)
	for index := range 2 {
		body += event("content_block_start", fmt.Sprintf(`,"index":%d,"content_block":{"type":"text","text":""}`, index))
	}
	for _, piece := range pieces {
		body += delta(0, piece) + delta(1, other)
	}
	return body + event("content_block_stop", `,"index":0`) + event("content_block_stop", `,"index":1`) +
		event("message_delta", `,"delta":{"stop_reason":"end_turn"},"usage":{"output_tokens":1}`) + event("message_stop", "")
}

func joinedText(t *testing.T, api wire.API, upstream string) string {
	t.Helper()
	reply := newRig(t, guard.Strict, answer(http.StatusOK, upstream)).post(paths[api], ask(api, "claude-opus-5", true))
	events, _ := wire.Split(reply.Body.String())
	folded, err := wire.Fold(api, events)
	if err != nil || !folded.Complete {
		t.Fatal(err, reply.Body)
	}
	return markers.Read(api, folded.JSON).Text
}

func TestAKeySplitOverEventsDoesNotReachTheClient(t *testing.T) {
	const key = guard.DefaultUpstreamKey
	splits := [][]string{strings.Split("a s"+key+" z", "")}
	for cut := 1; cut < len(key); cut++ {
		splits = append(splits, []string{"a s" + key[:cut], key[cut:] + " z"}, []string{"a s" + key[:cut/2], key[cut/2 : cut], key[cut:], " z"})
	}
	for _, pieces := range splits {
		for _, api := range clientAPIs {
			text := joinedText(t, api, textInPieces(pieces, ""))
			start, end, _ := strings.Cut(text, "[redacted]")
			if passed := len(start) - len("a s"); passed < 0 || passed > len(key)/3 || start != "a s"+key[:passed] || end != " z" {
				t.Errorf("%q on %s gave %q", pieces, api, text)
			}
		}
		if text := joinedText(t, wire.Messages, textInPieces(pieces, "!")); !strings.Contains(text, "[redacted] z!") {
			t.Errorf("%q beside another block gave %q", pieces, text)
		}
	}
}

func TestTextThatOnlyStartsAsTheKeyDoesIsUntouched(t *testing.T) {
	pieces := []string{"it ends in s", "k-up", "hill, sk-", "and ", "upstream-dummy", " s"}
	if text := joinedText(t, wire.Messages, textInPieces(pieces, "")); text != strings.Join(pieces, "") {
		t.Error(text)
	}
}
