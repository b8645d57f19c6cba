package main

import (
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/harness/guard"
)

func TestImportWritesOverNothing(t *testing.T) {
	source, _ := filepath.Abs(filepath.Join(ourCassettes, "claude", "search.yaml"))
	t.Chdir(filepath.Dir(writeTemp(t, "mine.yaml", "mine")))
	for said, args := range map[string][]string{
		"mine.yaml: file already exists":         {source, "--out", "mine.yaml"},
		"mine.yaml: file already exists; choose": {source, "--out", "new.yaml", "--scenario", "mine.yaml"},
		"need a file each":                       {source, "--out", "new.yaml", "--scenario=./new.yaml"},
		"new.txt: a run would not load it":       {source, "--scenario", "--out", "new.txt"},
		"--redact: error parsing regexp":         {source, "--out", "new.yaml", "--redact", "("},
		"no scenario can be drafted":             {writeTemp(t, "count.har", harOf(tokenCountEntry)), "--out", "new.yaml", "--scenario"},
	} {
		guardcheck(t, append([]string{"import"}, args...)...).want(t, 2, said)
		left, _ := os.ReadDir(".")
		if mine, _ := os.ReadFile("mine.yaml"); len(left) != 1 || string(mine) != "mine" {
			t.Fatalf("after %q: %v, and mine.yaml holds %.40q", args, left, mine)
		}
	}
}

func TestImportSaysHowToRunItsDraft(t *testing.T) {
	source, _ := filepath.Abs(filepath.Join(ourCassettes, "claude", "pause-turn.yaml"))
	t.Chdir(t.TempDir())
	// Ours of this short name has one reply and one search.
	result := guardcheck(t, "import", source, "--out", "specs/cassettes/search.yaml", "--scenario", "specs/rules.yaml")
	_, command, _ := strings.Cut(result.stdout, "run it with: guardcheck ")
	guardcheck(t, strings.Fields(command)...).want(t, 0, "2 passed", "8 cases")
}

func TestDraftsOfPublicRecordingsRunAsTheyAre(t *testing.T) {
	dir := t.TempDir()
	for n, file := range publicFiles(t) {
		guardcheck(t, "import", file, "--out", filepath.Join(dir, strconv.Itoa(n)+".yaml"), "--scenario").want(t, 0)
	}
	guardcheck(t, "run", "--scenarios", dir, "--rules", "own.*").want(t, 0, "66 passed")
}

func TestATruncatedCassetteIsRefusedByName(t *testing.T) {
	whole, _ := os.ReadFile(filepath.Join(ourCassettes, "claude", "pause-turn.yaml"))
	secondInteraction := strings.LastIndex(string(whole), "- request:")
	for _, size := range []int{len(whole) / 10, secondInteraction, len(whole) - 200, len(whole) - 3} {
		file := writeTemp(t, "short.yaml", string(whole[:size]))
		for _, args := range [][]string{
			{"replay", file}, {"show", file}, {"import", file, "--out", filepath.Join(t.TempDir(), "new.yaml")},
			{"run", "--scenarios", filepath.Dir(file)}, {"fakes", "--listen", ":0", "--scenarios", filepath.Dir(file)},
		} {
			guardcheck(t, args...).want(t, 2, file+":", "truncated")
		}
	}
}

// billingBlocks is the guide's gateway, which bills each call until it is fixed.
type billingBlocks struct {
	guard.Tariff
	fixed *atomic.Bool
}

func (b billingBlocks) Charge(request *guard.Request, usage guard.Usage) decimal.Decimal {
	if !b.fixed.Load() {
		usage.Searches = usage.SearchCalls
	}
	return b.Tariff.Charge(request, usage)
}

func TestTheGuideLeadsFromARecordingToAFailingThenPassingSpec(t *testing.T) {
	page, _ := os.ReadFile("../../../docs/recording.md")
	_, walk, _ := strings.Cut(string(page), "## From an incident to a spec")
	walk, _, _ = strings.Cut(walk, "\n## ")
	fakes, fixed := freeAddress(t), new(atomic.Bool)
	gateway, err := guard.New(guard.Config{Upstream: "http://" + fakes, AdminToken: testAdminToken, Tariff: billingBlocks{guard.NewTariff(), fixed}})
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(gateway)
	defer server.Close()
	t.Chdir(filepath.Dir(writeTemp(t, "acme.yaml", strings.Replace(guardTarget(server.URL, fakes), "settle: 1s", "settle: 50ms", 1))))

	var codes []int
	for _, block := range regexp.MustCompile("(?s)```\\w+(?: file=(\\S+))?\n(.*?)```").FindAllStringSubmatch(walk, -1) {
		if block[1] != "" {
			if err := os.WriteFile(block[1], []byte(block[2]), 0o600); err != nil {
				t.Fatal(err)
			}
			continue
		}
		lines := strings.Split(strings.NewReplacer("\n# ", "\n", "'", "").Replace(block[2]), "\n")
		command, fails := strings.CutSuffix(lines[0], "# exits 1")
		result := guardcheck(t, strings.Fields(strings.TrimPrefix(command, "$ "))[1:]...)
		result.want(t, map[bool]int{true: 1}[fails], lines[1:]...)
		codes = append(codes, result.code)
		fixed.Store(fails)
	}
	if !slices.Equal(codes, []int{0, 1, 0}) {
		t.Errorf("the guide's commands exit %v", codes)
	}
}
