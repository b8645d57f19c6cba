package reports

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

// writeJSON writes a concluded report as report.json, with a case on each line.
// Indenting transcripts as well would take longer than every other format together.
func writeJSON(w io.Writer, report *Report) error {
	out := bufio.NewWriterSize(w, 64<<10)
	var text bytes.Buffer
	var fault error
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	// write gives a value after start. Of one that ends in an empty list, it leaves the list open.
	write := func(start string, value any, open bool) {
		text.Reset()
		if fault = errors.Join(fault, encoder.Encode(value)); fault != nil {
			return
		}
		end := text.Len() - len("\n")
		if open {
			end = bytes.LastIndexByte(text.Bytes(), ']')
		}
		_, _ = out.WriteString(start) // Flush gives the first error
		_, _ = out.Write(text.Bytes()[:end])
	}
	comma := func(i int) string { return ","[:min(i, 1)] }

	head := *report
	head.Rules = []Rule{}
	encoder.SetIndent("", " ")
	write("", head, true)
	encoder.SetIndent("", "")
	for i, rule := range report.Rules {
		cases := rule.Cases
		rule.Cases = []Case{}
		write(comma(i)+"\n  ", rule, true)
		for j := range cases {
			write(comma(j)+"\n   ", &cases[j], false)
		}
		_, _ = out.WriteString("\n  ]}")
	}
	_, _ = out.WriteString("\n ]\n}\n")
	return errors.Join(fault, out.Flush())
}

// Load reads a report.json, or the one in a folder.
func Load(path string) (*Report, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		path = filepath.Join(path, jsonName)
	}
	raw, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	report, offset, err := decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s:%d: %w", path, 1+bytes.Count(data[:min(offset, len(data))], []byte("\n")), err)
	}
	return report, nil
}

// decode gives the report, or an error and the offset at which it lies.
func decode(data []byte) (*Report, int, error) {
	var report Report
	err := json.Unmarshal(data, &report)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, int(syntax.Offset), fmt.Errorf("not valid JSON: %w", err)
	}
	// The format comes first: a later one may give known fields other types.
	switch format := gjson.GetBytes(data, "format"); {
	case format.Type != gjson.Number || format.Int() < 1:
		return nil, 0, errors.New(`not a guardcheck report: it has no "format" number`)
	case format.Int() > Format:
		return nil, format.Index, fmt.Errorf(
			"the report has format %d, and this guardcheck reads format %d: use a newer one", format.Int(), Format)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, int(mismatch.Offset), fmt.Errorf("%s cannot be a JSON %s", mismatch.Field, mismatch.Value)
	}
	if err != nil {
		return nil, 0, errors.New(evidence.Printable(err.Error()))
	}
	if at, err := report.validate(); err != nil {
		place := gjson.GetBytes(data, at)
		if holder, found := strings.CutSuffix(at, ".status"); found && !place.Exists() {
			place = gjson.GetBytes(data, holder)
		}
		return nil, place.Index, err
	}
	report.setFaults() // the first release wrote none
	return &report, 0, nil
}

// validate finds the first value that no run writes, and gives its JSON path.
func (r *Report) validate() (string, error) {
	if r.Verdict.status() == "" {
		return "verdict", fmt.Errorf("unknown verdict %q", r.Verdict)
	}
	if r.Rules == nil {
		return "rules", errors.New(`the report has no "rules" list`)
	}
	const mostShards = 100_000
	if s := r.Selection.Shard; s != nil && (s.Index < 1 || s.Index > s.Count || s.Count > mostShards) {
		return "selection.shard", fmt.Errorf("there is no shard %d of %d", s.Index, s.Count)
	}
	seen := map[string]bool{}
	for i, rule := range r.Rules {
		if err := checkResult(seen, rule.ID, rule.Status); err != nil {
			return fmt.Sprintf("rules.%d.status", i), err
		}
		for j, c := range rule.Cases {
			if err := checkResult(seen, c.ID, c.Status); err != nil {
				return fmt.Sprintf("rules.%d.cases.%d.status", i, j), err
			}
			for k, finding := range c.Findings {
				if !slices.Contains(statuses, finding.Status) {
					return fmt.Sprintf("rules.%d.cases.%d.findings.%d.status", i, j, k), unknownStatus(c.ID, finding.Status)
				}
			}
		}
	}
	return "", nil
}

func checkResult(seen map[string]bool, id string, status Status) error {
	switch {
	case !slices.Contains(statuses, status):
		return unknownStatus(id, status)
	case seen[id]:
		return fmt.Errorf("%q is listed twice", id)
	}
	seen[id] = true
	return nil
}

func unknownStatus(id string, status Status) error {
	return fmt.Errorf("unknown status %q in %q", status, id)
}
