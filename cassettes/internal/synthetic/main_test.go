package main

import (
	"encoding/base64"
	"io/fs"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/story"
	"github.com/guardcheck/guardcheck/cassettes/wire"
)

const providersFile = "../../../scenarios/providers.yaml"

func providers(t *testing.T) []provider {
	t.Helper()
	all, err := readProviders(providersFile)
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func generated(t *testing.T) map[string]*cassettes.Cassette {
	t.Helper()
	byName := map[string]*cassettes.Cassette{}
	for _, p := range providers(t) {
		for name, s := range p.stories() {
			cassette, err := p.Upstream.Cassette(p.Name+"/"+name, s)
			if err != nil {
				t.Fatal(err)
			}
			byName[cassette.Name] = cassette
		}
	}
	return byName
}

// folded gives the plain form of each streamed reply, which has to be valid and complete.
func folded(t *testing.T, cassette *cassettes.Cassette) (apis []wire.API, replies []string) {
	t.Helper()
	for _, interaction := range cassette.Interactions {
		if !interaction.Streamed() {
			continue
		}
		api := interaction.API()
		events, err := wire.Split(interaction.Body)
		if err != nil {
			t.Fatal(err)
		}
		reply, err := wire.Fold(api, events)
		if faults := wire.Grammar(api, events); err != nil || !reply.Complete || len(faults) > 0 {
			t.Fatalf("%s on %s: complete %t, error %v, grammar %q", cassette.Name, api, reply.Complete, err, faults)
		}
		apis, replies = append(apis, api), append(replies, reply.JSON)
	}
	return apis, replies
}

func read(t *testing.T, cassette *cassettes.Cassette) []markers.Reply {
	t.Helper()
	var shown []markers.Reply
	apis, replies := folded(t, cassette)
	for i, reply := range replies {
		shown = append(shown, markers.Read(apis[i], reply))
	}
	return shown
}

func files(t *testing.T, folder string) map[string]string {
	t.Helper()
	found, tree := map[string]string{}, os.DirFS(folder)
	paths, err := fs.Glob(tree, "*/*")
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range paths {
		data, err := fs.ReadFile(tree, path)
		if err != nil {
			t.Fatal(err)
		}
		found[path] = string(data)
	}
	return found
}

func TestTapesAreUpToDate(t *testing.T) {
	folder := t.TempDir()
	if err := write(providersFile, folder); err != nil {
		t.Fatal(err)
	}
	kept := files(t, "../../tapes")
	for path, want := range files(t, folder) {
		if kept[path] != want {
			t.Errorf("tapes/%s is stale: run go generate ./cassettes/...", path)
		}
		delete(kept, path)
	}
	for path := range kept {
		t.Errorf("tapes/%s has no story: delete it or write one", path)
	}
}

func TestBillableSearches(t *testing.T) {
	all := generated(t)
	for name, want := range map[string][]int{
		"claude/plain": {0}, "claude/search": {1}, "claude/five-searches": {5}, "claude/search-empty": {1},
		"claude/search-empty-then-results": {2}, "claude/search-error-unavailable": {0},
		"claude/search-error-beside-good": {2}, "claude/search-limit": {2}, "claude/search-counter-lower": {2},
		"claude/search-counter-higher": {2}, "claude/fetch": {0}, "claude/search-then-fetch": {1},
		"claude/deferred-search": {0, 1}, "claude/pause-turn": {2, 3}, "claude/pause-after-result": {1, 0},
		"claude/search-then-answer": {2, 0}, "claude/dynamic-filtering": {1},
		"glm/search": {1, 1, 1}, "glm/two-searches": {1, 2, 2}, "glm/search-empty": {0, 1, 1},
		"glm/search-unconfirmed": {0, 0, 0}, "glm/search-mixed": {1, 1, 1}, "glm/search-repeated": {1, 1, 1},
		"gemini/seven-searches": {7}, "gemini/search-empty-query": {1}, "gemini/search-repeated-query": {2},
		"muse/plain": {0, 0, 0}, "muse/seven-searches": {7, 7}, "muse/page-read": {1, 1},
		"muse/page-read-only": {0, 0}, "muse/several-queries": {1, 1},
	} {
		var got []int
		for _, reply := range read(t, all[name]) {
			got = append(got, reply.Searches)
		}
		if !cmp.Equal(got, want) {
			t.Errorf("%s bills %v searches, want %v", name, got, want)
		}
	}
}

// The fakes tell published examples apart by their prompts.
func TestEachTownIsInOnePrompt(t *testing.T) {
	var stories []story.Story
	for _, p := range providers(t) {
		for _, s := range p.stories() {
			stories = append(stories, s)
		}
	}
	for i, a := range stories {
		for j, b := range stories {
			if strings.Contains(b.Prompt, string(a.Town)) != (i == j) {
				t.Errorf("the town %s should be in its own prompt and in no other; see %q", a.Town, b.Prompt)
			}
		}
	}
}

func TestRetrievedTextCostsTokensOfItsOwn(t *testing.T) {
	owners := map[int64]string{}
	for name, cassette := range generated(t) {
		for _, reply := range read(t, cassette) {
			if reply.Searches == 0 && len(reply.Of(markers.SearchResult, markers.FetchResult, markers.PageRead)) == 0 {
				continue
			}
			input := reply.Usage.Input
			if input <= 6000 || reply.Usage.Prompt() >= 60000 {
				t.Errorf("%s has usage %+v, want from 6,000 to 60,000 input tokens", name, reply.Usage)
			}
			if owner, taken := owners[input]; taken && owner != name {
				t.Errorf("%s and %s both have %d input tokens: rename a town", name, owner, input)
			}
			owners[input] = name
		}
	}
}

func claudeReply(t *testing.T, name string) gjson.Result {
	t.Helper()
	_, replies := folded(t, generated(t)["claude/"+name])
	return gjson.Parse(replies[0])
}

func TestFetchCitationsHaveTrueOffsets(t *testing.T) {
	reply := claudeReply(t, "fetch-citations")
	page := []rune(reply.Get("content.1.content.content.source.data").Str)
	citations := reply.Get("content.#.citations|@flatten").Array()
	if len(citations) != 3 {
		t.Fatalf("%d citations, want 3", len(citations))
	}
	for _, c := range citations {
		got := string(page[c.Get("start_char_index").Int():c.Get("end_char_index").Int()])
		if got != c.Get("cited_text").Str {
			t.Errorf("%s points at %q", c.Raw, got)
		}
	}
}

func TestURLsLieOnEitherSideOfTheLimit(t *testing.T) {
	for name, want := range map[string]int{"fetch-url-250": 250, "fetch-error-url_too_long": 251} {
		if url := claudeReply(t, name).Get("content.0.input.url").Str; len(url) != want {
			t.Errorf("%s fetches a URL of %d characters, want %d", name, len(url), want)
		}
	}
}

func TestPDFStaysValidWhenItsFillerRepeats(t *testing.T) {
	const filler = "JSBmaWxsZXIuLi4K"
	data := claudeReply(t, "fetch-pdf").Get("content.1.content.content.source.data").Str
	if n := strings.Count(data, filler); n != 1 {
		t.Fatalf("the filler occurs %d times, want once", n)
	}
	decoded, err := base64.StdEncoding.DecodeString(strings.Replace(data, filler, strings.Repeat(filler, 3), 1))
	pdf := string(decoded)
	if err != nil || !strings.Contains(pdf, "\n"+strings.Repeat("% filler...\n", 3)) {
		t.Fatalf("the filler is not whole comment lines (%v):\n%s", err, pdf)
	}
	var starts []string
	for _, match := range regexp.MustCompile(`(\d{10}) 00000 n|startxref\n(\d+)`).FindAllStringSubmatch(pdf, -1) {
		offset, _ := strconv.Atoi(match[1] + match[2])
		line, _, _ := strings.Cut(pdf[offset:], "\n")
		starts = append(starts, line)
	}
	if diff := cmp.Diff([]string{"1 0 obj", "2 0 obj", "3 0 obj", "4 0 obj", "5 0 obj", "xref"}, starts); diff != "" {
		t.Errorf("the offsets point elsewhere (-want +got):\n%s", diff)
	}
}
