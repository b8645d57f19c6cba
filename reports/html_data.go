package reports

import (
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"html/template"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/guardcheck/guardcheck/reports/evidence"
)

const (
	pageBytes  = 4_900_000
	causeBytes = 240
	// A pack is the transcripts of a few cases, unpacked when one of them is opened.
	casesPerPack = 12
	packsAtOnce  = 4
	packTagBytes = 100
	// Bodies are cut harder once half of the room is gone.
	roomyBodyBytes = 48 << 10
	tightBodyBytes = 4 << 10
)

// caseIndex is what the page's script knows of every case, by section and rule.
type caseIndex struct {
	Rules [][]indexedCase `json:"rules"`
	// Findings holds each distinct list of findings once.
	Findings [][]Finding `json:"findings"`
	// Again is the command that runs a case, up to the case's own flags.
	Again   string `json:"again"`
	PerPack int    `json:"perPack"`
}

type indexedCase struct {
	ID       string `json:"id"`
	Title    string `json:"title"`
	Provider string `json:"provider"`
	API      string `json:"api"`
	Status   Status `json:"status"`
	Choice   string `json:"choice,omitempty"`
	Own      string `json:"own,omitempty"`
	Findings int    `json:"findings"`
	// Flags is set only where the id needs quoting.
	Flags string `json:"flags,omitempty"`
	// Kept is the case's place, from 1, among those with transcripts.
	Kept int `json:"kept,omitempty"`
}

// embedCases adds the index and as many transcripts as fit in room bytes.
func (p *page) embedCases(room int) (err error) {
	kept := p.byUse()
	for findingBytes := 8 << 10; findingBytes >= 32; findingBytes /= 4 {
		if p.Index, err = pack(p.index(kept, findingBytes)); err != nil {
			return err
		}
		if len(p.Index) < room/2 {
			break
		}
	}
	room -= len(p.Index)
	half, bodyBytes := room/2, roomyBodyBytes
	for len(kept) > 0 {
		packs, err := packTranscripts(kept[:min(len(kept), packsAtOnce*casesPerPack)], bodyBytes)
		if err != nil {
			return err
		}
		for _, packed := range packs {
			left := room - len(packed) - packTagBytes
			if left < half && bodyBytes == roomyBodyBytes {
				bodyBytes = tightBodyBytes
				break
			}
			if left < 0 {
				return nil
			}
			room, p.Packs, kept = left, append(p.Packs, packed), kept[min(len(kept), casesPerPack):]
		}
	}
	return nil
}

// byUse orders the cases with transcripts by how much a reader needs them: the
// first of each rule, the first with each other cause, then failures, then passes.
func (p *page) byUse() []*Case {
	var tiers [5][]*Case
	for _, s := range p.Sections {
		for _, rule := range s.Rules {
			seen := map[string]bool{}
			for i := range rule.Cases {
				c, tier := &rule.Cases[i], 4
				if len(c.Transcripts) == 0 {
					continue
				}
				switch troubled, fresh := c.Status.Troubled(), !seen[c.cause()]; {
				case troubled && len(seen) == 0:
					tier = 0
				case !troubled && fresh:
					tier = 1
				case troubled && fresh:
					tier = 2
				case troubled:
					tier = 3
				}
				seen[c.cause()], tiers[tier] = true, append(tiers[tier], c)
			}
		}
	}
	return slices.Concat(tiers[:]...)
}

func (p *page) index(kept []*Case, findingBytes int) caseIndex {
	places := make(map[*Case]int, len(kept))
	for i, c := range kept {
		places[c] = i + 1
	}
	index, findingsAt := caseIndex{Again: p.runCommand(), PerPack: casesPerPack}, map[string]int{}
	for _, s := range p.Sections {
		for _, rule := range s.Rules {
			cases := make([]indexedCase, len(rule.Cases))
			for i := range rule.Cases {
				c := &rule.Cases[i]
				key := c.findingsKey()
				if _, known := findingsAt[key]; !known {
					findingsAt[key] = len(index.Findings)
					index.Findings = append(index.Findings, shownFindings(c.Findings, findingBytes))
				}
				cases[i] = indexedCase{
					ID: evidence.Printable(c.ID), Title: evidence.Printable(c.title()),
					Provider: evidence.Printable(c.Provider), API: evidence.Printable(string(c.API)),
					Status: c.Status, Choice: evidence.Printable(c.Choice), Own: evidence.Printable(strings.Join(c.OwnCassettes, ", ")),
					Findings: findingsAt[key], Kept: places[c],
				}
				if flags := caseFlags(c.ID); flags != " --case "+c.ID+" -v" {
					cases[i].Flags = flags
				}
			}
			index.Rules = append(index.Rules, cases)
		}
	}
	return index
}

func shownFindings(findings []Finding, limit int) []Finding {
	shown := make([]Finding, len(findings))
	for i, f := range findings {
		line := func(text string) string { return evidence.Printable(shorten(text, limit)) }
		f.Check, f.Message, f.Expected, f.Actual = evidence.Check(line(string(f.Check))), line(f.Message), line(f.Expected), line(f.Actual)
		f.Diff = evidence.PrintableLines(shorten(strings.TrimRight(f.Diff, "\n"), limit))
		shown[i] = f
	}
	return shown
}

func packTranscripts(cases []*Case, bodyBytes int) ([]template.HTML, error) {
	chunks := slices.Collect(slices.Chunk(cases, casesPerPack))
	packs := make([]template.HTML, len(chunks))
	var packing errgroup.Group
	for i, chunk := range chunks {
		packing.Go(func() (err error) {
			views := make([][]exchangeView, len(chunk))
			for j, c := range chunk {
				views[j] = exchangeViews(c.Transcripts, bodyBytes)
			}
			packs[i], err = pack(views)
			return err
		})
	}
	return packs, packing.Wait()
}

// pack gives a value as gzipped JSON in base64, in which nothing can end an element.
func pack(value any) (template.HTML, error) {
	var text strings.Builder
	encoder := base64.NewEncoder(base64.StdEncoding, &text)
	const level = 2 // the first that finds a reply in its relayed copy
	zipper, err := gzip.NewWriterLevel(encoder, level)
	if err != nil {
		return "", err
	}
	err = errors.Join(json.NewEncoder(zipper).Encode(value), zipper.Close(), encoder.Close())
	return template.HTML(text.String()), err
}
