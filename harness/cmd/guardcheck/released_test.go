package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/reports"
)

// released holds files as version 0.1 wrote them, and ours/wrong.yaml as its docs said to. Never write them anew.
const released = "testdata/v0.1/"

func TestReleasedCassetteOpensWhole(t *testing.T) {
	cassette, err := cassettes.Load(released + "ours/tides.yaml")
	if err != nil {
		t.Fatal(err)
	}
	stored, _ := os.ReadFile(cassette.Name)
	again, err := cassettes.Marshal(cassette)
	if diff := cmp.Diff(string(stored), string(again)); err != nil || diff != "" {
		t.Errorf("error %v, -stored +saved again:\n%s", err, diff)
	}
}

func TestReleasedScenariosAndBaselineGiveTheSameResults(t *testing.T) {
	t.Parallel()
	guardcheck(t, "run", "--scenarios", released+"ours", "--baseline", released+"baseline.yaml",
		"--case", "own.tides.relay", "--case", "own.tides.billing", "--case", "acme.double-fee/one-search/claude/messages/plain",
	).want(t, 0, "1 failed, 2 passed", "KNOWN 1 fault")
}

func TestReleasedTargetOpensWhole(t *testing.T) {
	target, err := harness.LoadTarget(released + "target.yaml")
	if err != nil {
		t.Fatal(err)
	}
	want := []any{"reference guard", "http://127.0.0.1:8080", "127.0.0.1:9100", 4, 8, "kimi-k3", "dummy-admin-token"}
	got := []any{
		target.Name, target.BaseURL, target.Fakes.Listen, len(target.Levels), len(target.Providers), target.Providers["kimi"].Model, target.Meter.Token,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestReleasedReportOpensWhole(t *testing.T) {
	out := t.TempDir()
	guardcheck(t, "report", "merge", released+"report.json", "--baseline", released+"baseline.yaml", "--out", out).
		want(t, 0, "KNOWN 1 fault", string(reports.Partial))
	wantWithin(t, "report", jsonFile(t, released+"report.json"), jsonFile(t, filepath.Join(out, "report.json")))
}

func jsonFile(t *testing.T, path string) (value any) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(data, &value)
	}
	if err != nil {
		t.Fatal(err)
	}
	return value
}

// wantWithin wants every value of stored to be in now, whose objects may have more keys.
func wantWithin(t *testing.T, path string, stored, now any) {
	t.Helper()
	object, isObject := now.(map[string]any)
	storedObject, wasObject := stored.(map[string]any)
	list, _ := now.([]any)
	storedList, wasList := stored.([]any)
	switch {
	case wasObject && isObject:
		for key, value := range storedObject {
			wantWithin(t, path+"."+key, value, object[key])
		}
	case wasList && len(list) == len(storedList):
		for n, value := range storedList {
			wantWithin(t, path+"[]", value, list[n])
		}
	case !cmp.Equal(stored, now):
		t.Errorf("%s was %v and is now %v", path, stored, now)
	}
}
