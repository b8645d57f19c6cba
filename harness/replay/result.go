package replay

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"

	"github.com/shopspring/decimal"
	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/redact"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// PassedOver is the status of an interaction that holds nothing to replay.
const PassedOver evidence.Status = "passed-over"

// Result is what became of one interaction. A nil figure is one that there was none of.
type Result struct {
	File string `json:"file"`
	// Index counts from 0, among all the interactions of the file.
	Index  int             `json:"index"`
	Status evidence.Status `json:"status"`
	// Reason says why the interaction was not sent.
	Reason string `json:"reason,omitempty"`

	// These are from the recording.
	API          wire.API `json:"api,omitempty"`
	Streamed     bool     `json:"streamed"`
	Searches     *int     `json:"searches"`
	RecordedStop string   `json:"recorded_stop,omitempty"`

	// Route is the provider and the client's API, such as gemini/messages.
	Route string `json:"route,omitempty"`
	// Fee is Charged less what the same tokens cost with no search, in dollars.
	Fee     *decimal.Decimal `json:"fee"`
	Charged *decimal.Decimal `json:"charged"`

	// These are as the client got them. Messages leaves cached tokens out of its
	// input, and Chat and Responses count them in.
	InputTokens      *int64 `json:"input_tokens"`
	CacheReadTokens  *int64 `json:"cache_read_tokens"`
	CacheWriteTokens *int64 `json:"cache_write_tokens"`
	OutputTokens     *int64 `json:"output_tokens"`
	// Stop is "error" or "cut" for a reply that failed and has no word of its own for that.
	Stop       string `json:"stop,omitempty"`
	HTTPStatus int    `json:"http_status,omitempty"`

	Findings []evidence.Finding `json:"findings,omitempty"`
}

func (t *trial) conclude(result *Result, c reports.Case) {
	result.Findings = slices.DeleteFunc(c.Findings, func(f evidence.Finding) bool { return f.Check == evidence.CheckCharge && !t.feeDue })
	if len(c.Transcripts) > 0 {
		result.readClient(&c.Transcripts[0])
		result.readMoney(c.Transcripts[0].Money)
		t.checkEnding(result, &c.Transcripts[0])
	}
	if t.feeDue && result.Fee == nil && len(result.Findings) == 0 {
		result.Findings = []evidence.Finding{evidence.MeterCannotSee.Finding(
			"the markers are intact, but the target claims the billing level and has no meter to read the fee from")}
	}
	result.Status = evidence.StatusOf(result.Findings)
	t.hideSecrets(result.Findings)
}

// checkEnding judges the replies that may end either in an error or with a stop that admits the fault.
func (t *trial) checkEnding(result *Result, sent *evidence.Transcript) {
	var honest string
	switch {
	case len(sent.Upstream) == 0:
		return
	case t.failedQuietly():
		honest = "failed"
	case t.cutCallHasNoForm(sent.API):
		honest = sent.API.Describe().CutCallStop
	default:
		return
	}
	if result.Stop == "error" {
		result.Findings = slices.DeleteFunc(result.Findings, func(f evidence.Finding) bool { return f.Status == evidence.Failed })
		t.feeDue = false
	} else if result.Stop != honest && len(result.Findings) == 0 {
		hidden := evidence.EndingChanged.Finding("the client is not told that the reply is unfinished")
		hidden.Expected, hidden.Actual = "an error, or the stop "+honest, "the stop "+result.Stop
		result.Findings = []evidence.Finding{hidden}
	}
}

func (r *Result) readClient(t *evidence.Transcript) {
	if r.HTTPStatus = t.Reply.Status; r.HTTPStatus != http.StatusOK {
		r.Stop = "error"
		return
	}
	folded := judge.Folded(t)
	shown := markers.Read(t.API, folded.JSON)
	if r.Stop = stop(folded, shown); !gjson.Get(folded.JSON, "usage").IsObject() {
		return
	}
	usage := shown.Usage
	r.InputTokens, r.OutputTokens = new(shown.StatedInput()), &usage.Output
	r.CacheReadTokens, r.CacheWriteTokens = &usage.CacheRead, &usage.CacheWrite
}

func (r *Result) readMoney(money *evidence.Money) {
	if money == nil || money.Charged == nil {
		return
	}
	switch r.Charged = money.Charged; {
	case money.Charged.IsZero():
		r.Fee = money.Charged
	case money.Control != nil:
		r.Fee = new(money.Charged.Sub(*money.Control))
	}
}

// hideSecrets hides the recording's own credentials, which a provider may have quoted in its reply.
func (r *reply) hideSecrets(findings []evidence.Finding) {
	if len(findings) == 0 {
		return
	}
	redactor := redact.New(nil)
	redactor.Cassette(&cassettes.Cassette{Interactions: []cassettes.Interaction{r.Interaction}})
	redactor.Learn(redact.Credentials(r.Header, "", r.Body)...)
	evidence.EditTexts(findings, redactor.Replace)
}

// ExitCode is that of a run with the same statuses.
func ExitCode(results []Result) int {
	var rule reports.Rule
	for _, result := range results {
		rule.Cases = append(rule.Cases, reports.Case{Status: result.Status})
	}
	return (&reports.Report{Rules: []reports.Rule{rule}}).ExitCode(reports.ExitOptions{})
}

// Write gives each result a line under its file's name, with its findings below, and then a tally.
func Write(w io.Writer, results []Result) error {
	out, tally := bufio.NewWriter(w), map[evidence.Status]int{}
	for _, r := range results {
		if r.Index == 0 {
			fmt.Fprintln(out, evidence.Printable(r.File))
		}
		fmt.Fprintf(out, "  #%d %-11s %s\n", r.Index, r.Status, evidence.Printable(cmp.Or(r.Reason, r.figures())))
		for line := range strings.Lines(evidence.Describe(r.Findings)) {
			fmt.Fprintln(out, "     | "+strings.TrimSuffix(line, "\n"))
		}
		tally[r.Status]++
	}
	var counts []string
	gravestFirst := []evidence.Status{evidence.Failed, evidence.Error, evidence.Unverified, evidence.Passed, evidence.NotOffered, PassedOver}
	for _, status := range gravestFirst {
		if tally[status] > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", tally[status], status))
		}
	}
	if len(counts) > 0 {
		fmt.Fprintf(out, "\n%s\n", strings.Join(counts, ", "))
	}
	return out.Flush()
}

func (r Result) figures() string {
	parts := []string{r.Route + " " + string(form(r.Streamed))}
	if r.Searches != nil {
		parts = append(parts, evidence.Searches(*r.Searches))
	}
	if r.Fee != nil {
		parts = append(parts, "fee "+evidence.Dollars(*r.Fee))
	}
	if r.InputTokens != nil {
		parts = append(parts, fmt.Sprintf("%d tokens in, %d out", *r.InputTokens, *r.OutputTokens))
	}
	if r.Stop != "" {
		parts = append(parts, "stop "+r.Stop)
	}
	return strings.Join(parts, ", ")
}
