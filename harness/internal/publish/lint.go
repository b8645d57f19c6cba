package publish

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/internal/rig"
	"github.com/guardcheck/guardcheck/harness/internal/snippets"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

// lintWorkers is few, so that a long manual does not trip a gateway's rate limit.
const lintWorkers = 8

// Result is what became of one snippet.
type Result struct {
	File string `json:"file"`
	Line int    `json:"line"`
	// Status is passed, failed, unverified where the snippet was not checked, or
	// error where the gateway's answer says nothing of it.
	Status evidence.Status `json:"status"`
	Route  string          `json:"route,omitempty"`
	// Message is empty for a snippet that passed just as it is written.
	Message string `json:"message,omitempty"`
}

// Linter sends the requests that pages show through a gateway to the fakes.
type Linter struct {
	Suite  *scenarios.Suite
	Target harness.Target
	// Provider is for snippets whose model and mark name none.
	Provider string
	// Progress is called as requests end, one call at a time.
	Progress func(done, total int)
}

// check is a snippet with its tries: for each provider, one on each route that it may be meant for.
type check struct {
	snippets.Snippet
	file     string
	unrouted string
	tries    [][]*try
}

// try is one request. Snippets that make the same request share it.
type try struct {
	snippet snippets.Snippet
	route   scenarios.Route
	outcome outcome
	said    string
}

type outcome int

const (
	unknown outcome = iota
	accepted
	refused
)

// Lint gives a result for each snippet of the files, and of the pages in the folders, in order.
func (l Linter) Lint(ctx context.Context, paths ...string) ([]Result, error) {
	checks, tries, err := l.plan(paths)
	if err == nil && len(tries) > 0 {
		err = l.send(ctx, tries)
	}
	if err != nil {
		return nil, err
	}
	results := make([]Result, len(checks))
	for i, c := range checks {
		results[i] = c.result()
	}
	return results, nil
}

func (l Linter) plan(paths []string) (checks []check, tries []*try, err error) {
	if l.Provider != "" {
		err = yamlfile.OneOf("provider", l.Provider, l.Suite.ProviderNames())
	}
	files, unlisted := markdownFiles(paths)
	if err = cmp.Or(err, unlisted); err != nil {
		return nil, nil, err
	}
	type request struct {
		route           scenarios.Route
		body            string
		partial, elided bool
	}
	shared := map[request]*try{}
	for _, file := range files {
		saved, err := readPage(file)
		if err != nil {
			return nil, nil, err
		}
		page, err := snippets.Find(file, saved, l.Suite.ProviderNames())
		if err != nil {
			return nil, nil, err
		}
		r := router{suite: l.Suite, target: l.Target, fallback: l.Suite.Provider(l.Provider)}
		r.onPage = r.namedIn(filepath.Base(file) + " " + page.Text)
		for _, snippet := range page.Snippets {
			c := check{Snippet: snippet, file: file}
			var candidates [][]scenarios.Route
			if snippet.Problem == "" {
				candidates, c.unrouted = r.routes(snippet)
			}
			for _, routes := range candidates {
				var onProvider []*try
				for _, route := range routes {
					key := request{route, snippet.Request, snippet.Partial, snippet.Elided}
					if shared[key] == nil {
						shared[key] = &try{snippet: snippet, route: route}
						tries = append(tries, shared[key])
					}
					onProvider = append(onProvider, shared[key])
				}
				c.tries = append(c.tries, onProvider)
			}
			checks = append(checks, c)
		}
	}
	return checks, tries, nil
}

func (l Linter) send(ctx context.Context, tries []*try) error {
	opened, err := rig.Open(ctx, l.Target, rig.Options{Suite: l.Suite})
	if err != nil {
		return err
	}
	defer opened.Close()
	reached := map[scenarios.Route]bool{}
	for _, t := range tries {
		if !reached[t.route] {
			if _, err := opened.Client.Reach(ctx, t.route); err != nil {
				return cmp.Or(ctx.Err(), err)
			}
			reached[t.route] = true
		}
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(lintWorkers)
	var progress sync.Mutex
	done := 0
	for _, t := range tries {
		group.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			transcript, err := opened.Client.SendBody(ctx, t.route, func(tag func(string) string) string {
				return requestFor(t.snippet, t.route, l.Target.Providers[t.route.Provider.Name].Model, tag)
			})
			progress.Lock()
			defer progress.Unlock()
			if done++; l.Progress != nil {
				l.Progress(done, len(tries))
			}
			return cmp.Or(err, t.judge(transcript))
		})
	}
	return group.Wait()
}

// judge gives an error, which stops the run, for an answer that did not come from the fakes.
func (t *try) judge(exchange evidence.Transcript) error {
	const longestQuote = 300
	reply := exchange.Reply
	said := cmp.Or(wire.ErrorMessage(reply.Body), reply.Problem, reply.Body)
	said = strings.ReplaceAll(said, " ["+exchange.Token+"]", "")
	t.said = fmt.Sprintf("%d %s", reply.Status, wire.Shorten(said, longestQuote))
	notAboutTheBody := []int{
		http.StatusUnauthorized, http.StatusPaymentRequired, http.StatusForbidden, http.StatusNotFound,
		http.StatusTooManyRequests,
	}
	// The fakes do not play the API that the gateway called, so the answer says nothing of the snippet.
	if slices.ContainsFunc(exchange.Upstream, func(call evidence.Call) bool { return call.Outcome == evidence.Unrecorded }) {
		return nil
	}
	switch {
	case reply.Status == http.StatusOK && len(exchange.Upstream) == 0:
		return fmt.Errorf("the gateway answered a snippet on %s without calling the fakes, so no more were sent. "+
			"It may be calling a real provider, with real money", t.route)
	case reply.Status == http.StatusOK:
		t.outcome = accepted
	case reply.Status/100 == 4 && !slices.Contains(notAboutTheBody, reply.Status):
		t.outcome = refused
	}
	return nil
}

// best gives the try that speaks for a provider. A snippet that does not name its API needs only one that takes it.
func best(tries []*try) *try {
	for _, wanted := range []outcome{accepted, unknown} {
		if at := slices.IndexFunc(tries, func(t *try) bool { return t.outcome == wanted }); at >= 0 {
			return tries[at]
		}
	}
	return tries[0]
}

func (c check) result() Result {
	result := Result{File: c.file, Line: c.Line, Status: evidence.Passed}
	by := map[outcome]*try{}
	for _, tries := range slices.Backward(c.tries) {
		t := best(tries)
		by[t.outcome], result.Route = t, t.route.String()
	}
	switch {
	case c.Problem != "" && c.Refused:
		return result // the page says that it is not valid
	case c.Problem != "":
		result.Status, result.Message = evidence.Failed, c.Problem
	case c.unrouted != "":
		result.Status, result.Message = evidence.Unverified, "not checked: "+c.unrouted
	case by[unknown] != nil:
		result.Status, result.Message = evidence.Error, fmt.Sprintf("could not tell on %s: %s", by[unknown].route, by[unknown].said)
	case by[accepted] != nil && by[refused] != nil:
		result.Status, result.Message = evidence.Unverified, fmt.Sprintf(
			"not checked: name its provider, with --provider or a mark; it is accepted on %s and refused on %s: %s",
			by[accepted].route, by[refused].route, by[refused].said)
	case by[refused] != nil && !c.Refused:
		result.Status, result.Message = evidence.Failed, fmt.Sprintf("refused on %s: %s", result.Route, by[refused].said)
	case by[accepted] != nil && c.Refused:
		result.Status, result.Message = evidence.Failed, "marked as refused, but accepted on "+result.Route
	case c.Elided:
		result.Message = "note: part of it is left out, so only the rest was checked"
	case c.Commented:
		result.Message = "note: it was checked without its comments, which are not JSON"
	}
	return result
}
