package replay_test

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/harness/replay"
)

func show(t *testing.T, cassette *cassettes.Cassette) string {
	t.Helper()
	var out strings.Builder
	if err := replay.Show(&out, contract(t), cassette); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestShowGivesEachEventItsTimeAndMarkers(t *testing.T) {
	cassette := imported(t, messages(pairedSearch, strings.Replace(messageEnd, `:5}`, `:5,"server_tool_use":{"web_search_requests":1}}`, 1)))
	reply := &cassette.Interactions[0]
	reply.Request.Body = `{"messages":[{"role":"user","content":"Clear\u001b[2J\nthis"}]}`
	// The first read ends inside the result's event.
	split := strings.Index(reply.Body, "web_search_tool_result")
	reply.Chunks = []cassettes.Chunk{{Bytes: split, After: 800 * time.Millisecond}, {Bytes: len(reply.Body) - split, After: 1250 * time.Millisecond}}
	const want = `#0 POST /v1/messages: 200, streamed, recorded, complete
  prompt    Clear\x1b[2J\nthis
     0.800s   message_start {"input_tokens":10,"output_tokens":1}
     0.800s * content_block_start search q
     0.800s   content_block_stop {"type":"content_block_stop","index":0}
     2.050s * content_block_start search result (sources: 0)
     2.050s   content_block_stop {"type":"content_block_stop","index":1}
     2.050s   message_delta {"stop_reason":"end_turn"}
     2.050s   message_stop {"type":"message_stop"}
  marker    search q
  marker    search result (sources: 0)
  tokens    10 in, 0 cache read, 0 cache write, 5 out
  stop      end_turn
  billable  1 search, $0.010000 on claude
`
	if diff := cmp.Diff(want, show(t, cassette)); diff != "" {
		t.Error(diff)
	}
}

func TestShowSaysWhatIsBillableOrWhyNothingIs(t *testing.T) {
	for _, odd := range oddities {
		want := "\n  billable  "
		if fields := strings.Fields(odd.want); len(fields) == 1 {
			want = "\n  not read  "
		} else {
			want += fields[2] + " search"
		}
		if shown := show(t, imported(t, odd.recording)); !strings.Contains(shown, want) {
			t.Errorf("%s: no %q in:\n%s", odd.name, want, shown)
		}
	}
}
