package cassettes_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/wire"
)

const recordings = "../../shared/recordings"

func TestPublicRecordingsImportAsAnIndependentScriptReadThem(t *testing.T) {
	expected, err := os.ReadFile(filepath.Join(recordings, "expected.jsonl"))
	if err != nil {
		t.Skipf("other projects' recordings are not part of the checkout: %v", err)
	}
	for line := range strings.Lines(string(expected)) {
		file, wanted := gjson.Get(line, "file").Str, gjson.Get(line, "interactions").Array()
		t.Run(file, func(t *testing.T) {
			c, err := cassettes.ImportFile(filepath.Join(recordings, file))
			if err != nil || len(c.Interactions) != len(wanted) {
				t.Fatalf("error %v, or not %d interactions", err, len(wanted))
			}
			for n, i := range c.Interactions {
				checkExpected(t, i, wanted[n])
				checkStreamAndPlainAgree(t, i)
			}
			again, err := cassettes.Import(c.Name, marshal(t, c))
			if diff := cmp.Diff(c, again); err != nil || diff != "" {
				t.Errorf("after saving: error %v, difference:\n%.2000s", err, diff)
			}
		})
	}
}

func checkExpected(t *testing.T, i cassettes.Interaction, want gjson.Result) {
	t.Helper()
	folded, err := i.Fold()
	if err != nil {
		t.Fatal(err)
	}
	if want.Get("api").Str == "" {
		if i.Status != int(want.Get("http_status").Int()) || wire.ErrorMessage(folded.Error) == "" {
			t.Errorf("status %d, error %q; want %s", i.Status, folded.Error, want)
		}
		return
	}
	stop := want.Get("stop").Str
	failed := stop == "error" || stop == "failed"
	if string(i.API()) != want.Get("api").Str || i.Streamed() != want.Get("stream").Bool() ||
		folded.Complete == failed || (folded.Error != "") != failed {
		t.Errorf("%s, streamed %t, complete %t, error %q; want %s", i.API(), i.Streamed(), folded.Complete, folded.Error, want)
	}
	if i.Request.Body != "" && i.Prompt() == "" {
		t.Errorf("no prompt in %.200s", i.Request.Body)
	}
	paths := map[wire.API]map[string]string{
		wire.Messages: {
			"stop": "stop_reason", "input_tokens": "usage.input_tokens", "output_tokens": "usage.output_tokens",
			"searches": "usage.server_tool_use.web_search_requests",
		},
		wire.Responses: {"stop": "status", "input_tokens": "usage.input_tokens", "output_tokens": "usage.output_tokens"},
		wire.Chat:      {"stop": "choices.0.finish_reason", "input_tokens": "usage.prompt_tokens"},
		wire.Gemini: {
			"stop": "candidates.0.finishReason", "searches": `candidates.0.groundingMetadata.webSearchQueries.#(!="")#|#`,
		},
	}
	for key, path := range paths[i.API()] {
		if got := gjson.Get(folded.JSON, path); stop != "error" && (got.Str != want.Get(key).Str || got.Num != want.Get(key).Num) {
			t.Errorf("%s is %s, want %s", key, got, want.Get(key))
		}
	}
}

func TestBuiltinStreamsAndPlainRepliesAgree(t *testing.T) {
	for _, name := range cassettes.BuiltinNames() {
		c, err := cassettes.Builtin(name)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(name, func(t *testing.T) {
			for _, i := range c.Interactions {
				checkStreamAndPlainAgree(t, i)
			}
		})
	}
}

// checkStreamAndPlainAgree holds a complete reply to the grammar, both as it was
// sent and unfolded again, and to folding back to itself.
func checkStreamAndPlainAgree(t *testing.T, i cassettes.Interaction) {
	t.Helper()
	api := i.API()
	plain, err := i.Fold()
	if err != nil {
		t.Fatal(err)
	}
	if !plain.Complete || !api.Describe().CallsModel {
		return
	}
	sent, err := i.Events()
	unfolded, unfoldErr := wire.Unfold(api, plain.JSON)
	if err != nil || unfoldErr != nil {
		t.Fatal(err, unfoldErr)
	}
	if violations := append(wire.Grammar(api, sent), wire.Grammar(api, unfolded)...); len(violations) > 0 {
		t.Errorf("grammar: %q", violations)
	}
	folded, err := wire.Fold(api, unfolded)
	if api == wire.Responses {
		folded, err = wire.FoldDeltas(unfolded)
	}
	if diff := cmp.Diff(parsed(t, plain.JSON), parsed(t, folded.JSON)); err != nil || diff != "" || !folded.Complete {
		t.Errorf("error %v, complete %t, difference:\n%.2000s", err, folded.Complete, diff)
	}
}

func parsed(t *testing.T, text string) (value any) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %.200s", err, text)
	}
	return value
}
