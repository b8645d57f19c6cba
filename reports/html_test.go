package reports

import (
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// fullRun has 35 cases a rule, two in three of them failed, and a transcript for each.
func fullRun(rules int, fill func(*Case)) *Report {
	var lines []string
	for i := range rules * 35 {
		lines = append(lines, fmt.Sprintf("rule%d/case%d %s", i/35, i, []Status{Failed, Failed, Passed}[i%3]))
	}
	report, transcript := runOf(lines...), sample().Rules[0].Cases[0].Transcripts[0]
	for c := range casesOf(report.Rules) {
		c.Transcripts = []Transcript{transcript}
		fill(c)
	}
	return report
}

func unpacked[T any](packed string) (value T) {
	reader := must(gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(packed))))
	return must(value, json.NewDecoder(reader).Decode(&value))
}

func TestPageStaysUnder5MB(t *testing.T) {
	random := rand.NewChaCha8([32]byte{})
	raw := make([]byte, 4<<20)
	_, _ = random.Read(raw)
	noise, next := base64.StdEncoding.EncodeToString(raw), 0
	incompressible := func(size int) string {
		next = (next + 300_007) % (len(noise) - size)
		return noise[next : next+size]
	}
	report := fullRun(126, func(c *Case) {
		c.Transcripts[0].Reply = evidence.Reply{Status: 502, Body: incompressible(256 << 10)}
		if c.Status == Failed {
			c.Findings[0].Diff = incompressible(1000)
		}
	})
	text := written(t, func(w io.Writer) error { return WriteHTML(w, report) })
	if len(text) >= 5_000_000 || len(text) < 4_000_000 {
		t.Errorf("the page has %d bytes; want it to use its room, and no more", len(text))
	}
	_, packed, _ := strings.Cut(text, `<pre id="index">`)
	packed, _, _ = strings.Cut(packed, "<")
	index := unpacked[caseIndex](packed)
	fitted := strings.Count(text, `<pre class="pack">`) * index.PerPack
	same(t, 126, len(index.Rules))
	for _, cases := range index.Rules {
		if first := cases[0]; len(cases) != 35 || first.Status != Failed || first.Kept < 1 || first.Kept > fitted {
			t.Fatalf("want every case, and the transcript of each rule's first failure; %d fitted, and got %+v", fitted, first)
		}
	}
}

func TestMatrixCountsEachProvidersOwnCases(t *testing.T) {
	var got []string
	report := sample()
	for _, row := range newOverview(report, ExitOptions{}).matrix() {
		for _, cell := range row.Cells {
			got = append(got, row.Provider+" "+cell.Text)
		}
	}
	same(t, []string{
		"claude 1 passed", "claude 1 of 2 failed", "claude 1 failed", "claude 1 passed",
		"gemini not offered", "gemini 1 unverified", "gemini not offered", "gemini not offered",
	}, got)
}

func TestTimeline(t *testing.T) {
	whole := sample().Rules[0].Cases[0].Transcripts[0].Reply
	same(t, &timeline{"11 events · 1 tool call · 1 citation", []moment{
		{At: "1", Events: "message_start"},
		{At: "2", Tone: "call", Label: "search", Text: "ferry times"},
		{At: "3", Events: "content_block_stop"},
		{At: "4", Tone: "result", Label: "search result", Text: "1 source: Ferry times"},
		{At: "5–6", Events: "content_block_stop, content_block_start"},
		{At: "7", Tone: "citation", Label: "citation", Text: "https://ferry.example.org/times"},
		{At: "8–11", Events: "content_block_delta, content_block_stop, message_delta, message_stop"},
		{Label: "text", Text: "It leaves at nine."},
		{Label: "usage", Text: "400 tokens in, 100 out"},
		{Label: "end", Text: "end_turn"},
	}}, timelineOf(wire.Messages, whole))

	cut, _, _ := strings.Cut(whole.Body, "event: message_delta")
	for want, reply := range map[string]evidence.Reply{
		"no final event": {Status: 200, Body: cut},
		"not kept":       {Status: 200, Body: cut, OmittedBytes: 9},
		"error":          {Status: 200, Body: cut + wire.Join([]wire.Event{wire.ErrorEvent(wire.Messages, "busy")})},
		"unreadable":     {Status: 200, Body: cut + "data: {\n\n"},
	} {
		moments := timelineOf(wire.Messages, reply).Moments
		same(t, want, moments[len(moments)-1].Label)
	}
	same(t, nil, timelineOf(wire.Messages, evidence.Reply{Status: 200, Body: "<html>"}))
}

func TestTimelinePlacesEveryCassettesMarkers(t *testing.T) {
	placed := 0
	for _, name := range cassettes.BuiltinNames() {
		for _, interaction := range must(cassettes.Builtin(name)).Interactions {
			line := timelineOf(interaction.API(), evidence.Reply{Status: interaction.Status, Body: interaction.Body})
			if line == nil || strings.HasPrefix(line.Tally, "not streamed") {
				continue
			}
			for i, m := range line.Moments {
				if m.Tone == "" || m.Tone == "fault" {
					continue
				}
				// A marker with no number shares the event of the marker before it.
				if placed++; m.At == "" && (i == 0 || line.Moments[i-1].Label == "") {
					t.Errorf("%s: %s %q lies in no event", name, m.Label, m.Text)
				}
			}
		}
	}
	same(t, true, placed > 100)
}

func TestCurlInThePageNamesItsCassette(t *testing.T) {
	command, note := curlOf(sample().Rules[4].Cases[0].Transcripts[0])
	contains(t, command, "[cassette:claude/search]")
	contains(t, note, "guardcheck fakes", "cut at text")
}

func BenchmarkWriteDir(b *testing.B) {
	for _, rules := range []int{125, 1250} {
		report, dir := fullRun(rules, func(*Case) {}), b.TempDir()
		b.Run(fmt.Sprint(rules, " rules"), func(b *testing.B) {
			for b.Loop() {
				must(0, WriteDir(dir, report, ExitOptions{}))
			}
		})
	}
}

func BenchmarkMerge(b *testing.B) {
	for _, rules := range []int{125, 1250} {
		paths := savedReports(b, shardsOf(fullRun(rules, func(*Case) {}), 4)...)
		b.Run(fmt.Sprint(rules, " rules"), func(b *testing.B) {
			for b.Loop() {
				must(Merge(paths...))
			}
		})
	}
}
