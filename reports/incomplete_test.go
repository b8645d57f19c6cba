package reports

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestRulesThatTheLevelsLeftOutAreNotJudged(t *testing.T) {
	withoutPolicy := func(claimed ...string) *Report {
		return changed(runOf("hold not-offered", "b passed"), func(r *Report) {
			r.Target.Levels = append(claimed, r.Target.Levels...)
			r.Rules[0].Cases[0].Findings[0].Message = CauseNeedsPolicy
		})
	}
	const text = "format: 1\nknown:\n  - id: hold\n    reason: mine\n"
	report, path := withoutPolicy("policy"), saved(t, "known.yaml", text)
	same(t, 0, report.ExitCode(ExitOptions{Baseline: knowing("hold")}))
	same(t, nil, WriteBaseline(path, report, false))
	same(t, text, textOf(path))
	passing, failing := runOf("hold passed", "b passed"), runOf("hold failed", "b passed")
	for _, changes := range []*Changes{Diff(passing, report), Diff(failing, report), Diff(report, passing)} {
		same(t, "0 new faults, 0 fixed; 0 cases broke, 0 fixed, 0 otherwise changed", changes.tally())
	}
	same(t, 1, len(Diff(report, failing).Broke))

	unclaimed := withoutPolicy()
	same(t, []staleEntry{{"hold", "is not offered by the target"}}, unclaimed.weigh(ExitOptions{Baseline: knowing("hold")}).stale)
	same(t, 1, len(Diff(passing, unclaimed).Other))
}

func TestEveryFormatNamesWhatIsMissingUnderAnyVerdict(t *testing.T) {
	for _, status := range []string{"passed", "failed"} {
		shard := changed(runOf("a "+status, "b/x error", "b/y error"), func(r *Report) {
			r.Selection.Shard, r.Interrupted = &Shard{2, 3}, true
			r.Rules[1].Cases[0].Findings[0].Message = CauseInterrupted
		})
		report := must(Load(savedReport(t, must(Merge(savedReport(t, shard))))))
		text := terminalText(t, report, TerminalOptions{Baseline: knowing("a")})
		contains(t, text, "missing   shards 1, 3 of 3", "interrupted, and 1 case did not end", "ran       2 cases,")
		contains(t, annotationsOf(t, report, ExitOptions{})[0], "missing from the merge (1, 3)", "interrupted")
		for _, file := range outputs[1:] {
			contains(t, written(t, func(w io.Writer) error { return file.write(w, report, ExitOptions{}) }), "shards 1, 3 of 3", "interrupted")
		}
	}
}

func TestAnEmptyShardDoesNotCallItsRulesNotOffered(t *testing.T) {
	report := changed(runOf("a passed"), func(r *Report) { r.Selection.Shard, r.Rules[0].Cases = &Shard{9, 10}, nil })
	text := terminalText(t, report, TerminalOptions{})
	contains(t, text, "shard     9 of 10: the selected cases are all in other shards")
	same(t, false, strings.Contains(text, "not offered"))
	same(t, nil, WriteDir(t.TempDir(), report, ExitOptions{}))
}

func TestAHeadingNamesTheRouteWhereTheRuleHasSeveral(t *testing.T) {
	for other, want := range map[string]string{
		"claude/chat": "x, plain, claude/messages", "glm/messages": "x, plain, claude/messages", "claude-prompted/messages": "x, plain",
	} {
		report := runOf("a/x/claude/messages failed", "a/x/"+other+" passed")
		contains(t, terminalText(t, report, TerminalOptions{}), "example   "+want+"\n")
		contains(t, terminalText(t, report, TerminalOptions{Verbose: true}), "FAIL a: "+want+"\n")
		contains(t, written(t, func(w io.Writer) error { return WriteMarkdown(w, report) }), want+"\n")
		contains(t, annotationsOf(t, report, ExitOptions{})[0], want+"%0A")
	}
}

func TestAPlaceThatCannotBeWrittenIsFoundBeforehand(t *testing.T) {
	dir := t.TempDir()
	same(t, nil, CheckDir(filepath.Join(dir, "new", "out")))
	same(t, nil, CheckBaseline(filepath.Join(dir, "new", "known.yaml")))
	same(t, 0, len(must(os.ReadDir(dir))))

	// Unlike a folder's mode, a link to nowhere stops root too.
	link := filepath.Join(dir, "link")
	if err := os.Symlink(filepath.Join(dir, "gone"), link); err != nil {
		t.Skip("this system makes no symbolic links:", err)
	}
	refused(t, CheckDir(filepath.Join(link, "out")), "out cannot be written")
	refused(t, CheckBaseline(filepath.Join(link, "known.yaml")), "known.yaml cannot be written")
}
