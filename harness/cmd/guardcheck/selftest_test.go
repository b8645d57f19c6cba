package main

import (
	"encoding/json"
	"errors"
	"io"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/redact"
	"github.com/guardcheck/guardcheck/harness/mutants"
)

func TestSelftestPrintsTheMatrix(t *testing.T) {
	guardcheck(t, "selftest", "kimi-bills-search", "bills-every-muse-query").want(t, 0,
		"kimi.price.free  caught  kimi-bills-search\n", "bills-every-muse-query  passed",
		"1 of 1 mutants caught; 1 of 1 correct gateways passed\n")
}

func TestSelftestPrintsJSON(t *testing.T) {
	result := guardcheck(t, "selftest", "--json", "kimi-bills-search", "bills-every-muse-query")
	result.want(t, 0)
	const want = `[[["kimi-bills-search",["kimi.price.free"]]],[["bills-every-muse-query",[]]]]`
	if got := gjson.Get(result.stdout, `[mutants.#.[name,caught_by],tolerated.#.[name,failed]]|@ugly`).Raw; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestSelftestSuggestsAName(t *testing.T) {
	guardcheck(t, "selftest", "kimi-bills-serch").want(t, exitUsage, "kimi-bills-search")
}

func TestSelftestExitsOneOnAnyFault(t *testing.T) {
	for name, saved := range map[string]string{
		"survivor": `{"mutants":[{"missed_by":["a"]}]}`,
		"accused":  `{"tolerated":[{"failed":["a"]}]}`,
		"unproven": `{"unproven":["a"]}`,
	} {
		var result mutants.Result
		if err := json.Unmarshal([]byte(saved), &result); err != nil {
			t.Fatal(err)
		}
		for _, json := range []bool{false, true} {
			c := &console{stdout: &screen{out: io.Discard, secrets: redact.Knowing()}}
			if err := (&selftestCommand{JSON: json}).conclude(c, &result); !errors.Is(err, exitCode(1)) {
				t.Errorf("%s, JSON %t: got %v", name, json, err)
			}
		}
	}
}
