package publish_test

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/shopspring/decimal"
	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/fakes"
	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/guard"
	"github.com/guardcheck/guardcheck/harness/internal/examples"
	"github.com/guardcheck/guardcheck/harness/internal/publish"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/scenarios"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func save(t testing.TB, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func gather(t testing.TB, suite *scenarios.Suite, target harness.Target, rules ...string) *reports.Report {
	t.Helper()
	// Few workers keep the wait for a hold short where the race detector slows everything.
	report, err := publish.Gather(t.Context(), harness.Runner{Suite: suite, Rules: rules, Workers: 8}, target, harness.Reference(scenarios.Native))
	if err != nil {
		t.Fatal(err)
	}
	return report
}

var shared struct {
	sync.Once
	suite  *scenarios.Suite
	report *reports.Report
}

// everything is a book of every rule, the awkward ones of testdata too. The tests share its one run.
func everything(t testing.TB, options examples.Options) *examples.Book {
	t.Helper()
	shared.Do(func() {
		shared.suite = must(scenarios.Load("testdata/scenarios"))
		shared.report = gather(t, shared.suite, harness.Reference(), "*")
	})
	for _, rule := range shared.report.Rules {
		if rule.Status != reports.Passed && !slices.Contains(shared.suite.Rule(rule.ID).Needs, scenarios.NeedsPrice) {
			t.Fatalf("%s is %s", rule.ID, rule.Status)
		}
	}
	return must(examples.Build(shared.suite, shared.report, options))
}

// program is one published piece of code, and the exchanges that it should make.
type program struct {
	name, code, url string
	turns           []examples.Turn
	made            []exchange
}

type exchange struct {
	path, request, reply string
	status               int
}

// stage is a guard before unscripted fakes, as a reader of the docs would start them.
// Each program has an address of its own there, under which its exchanges are noted.
type stage struct {
	key      string
	programs []*program
	mutex    sync.Mutex
}

func newStage(t *testing.T, language func(examples.Code) string) *stage {
	t.Helper()
	upstream := httptest.NewServer(fakes.New(fakes.Options{}))
	t.Cleanup(upstream.Close)
	ledger, mux := guard.NewLedger(), http.NewServeMux()
	front := httptest.NewServer(mux)
	t.Cleanup(front.Close)
	s := &stage{key: ledger.Open(decimal.NewFromInt(10_000)).Key}
	gateways := map[bool]http.Handler{}
	for native, policy := range map[bool]guard.Policy{false: guard.Strict, true: guard.Native} {
		gateway := must(guard.New(guard.Config{Upstream: upstream.URL, Policy: policy, Ledger: ledger}))
		t.Cleanup(gateway.Close)
		gateways[native] = gateway
	}
	for _, page := range everything(t, examples.Options{}).Pages {
		for _, rule := range page.Rules {
			for _, example := range rule.Examples {
				var p *program
				for _, turn := range example.Turns {
					if turn.Request != "" {
						p = &program{name: example.Case, code: language(turn.Code)}
						if p.code != "" && !slices.ContainsFunc(s.programs, func(other *program) bool { return other.code == p.code && rule.Level != scenarios.Native }) {
							prefix := fmt.Sprint("/", len(s.programs))
							p.url, s.programs = front.URL+prefix, append(s.programs, p)
							mux.Handle(prefix+"/", http.StripPrefix(prefix, s.noting(p, gateways[rule.Level == scenarios.Native])))
						}
					}
					p.turns = append(p.turns, turn)
				}
			}
		}
	}
	if len(s.programs) < 50 {
		t.Fatalf("only %d programs were published", len(s.programs))
	}
	return s
}

func (s *stage) noting(p *program, gateway http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		request, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(request))
		reply := httptest.NewRecorder()
		gateway.ServeHTTP(reply, r)
		s.mutex.Lock()
		p.made = append(p.made, exchange{r.URL.Path, string(request), reply.Body.String(), reply.Code})
		s.mutex.Unlock()
		w.Header().Set("Content-Type", reply.Header().Get("Content-Type"))
		w.WriteHeader(reply.Code)
		_, _ = reply.Body.WriteTo(w)
	})
}

// command runs with nothing of the user's: no keys, no proxy, no settings.
func (s *stage) command(t *testing.T, dir, name string, args ...string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), name, args...)
	command.Dir, command.Env = dir, []string{"PATH=" + os.Getenv("PATH"), "HOME=" + dir, "GATEWAY_KEY=" + s.key, "PYTHONUTF8=1"}
	return command
}

// separator ends each program's output where one process runs them all, since the SDKs are slow to load.
const separator = "\x1e"

// runAll gives a driver the address of each program that should succeed, and checks what they did.
func (s *stage) runAll(t *testing.T, dir, name string, args ...string) {
	t.Helper()
	for _, p := range s.programs {
		args = append(args, p.url)
	}
	command, problems := s.command(t, dir, name, args...), new(strings.Builder)
	command.Stderr = problems
	output, err := command.Output()
	printed := strings.Split(string(output), separator)
	if err != nil || len(printed) != len(s.programs)+1 {
		t.Fatalf("%s: %v\n%s", s.programs[min(len(printed), len(s.programs))-1].name, err, problems)
	}
	for i, p := range s.programs {
		s.check(t, p, printed[i])
	}
}

// withoutFailing leaves out the programs that end in an error, on which the SDKs stop.
func (s *stage) withoutFailing() *stage {
	s.programs = slices.DeleteFunc(s.programs, func(p *program) bool { return p.turns[0].Status != http.StatusOK })
	return s
}

// check wants the published request, the published reply, a faithful history, and the answer printed.
func (s *stage) check(t *testing.T, p *program, printed string) {
	t.Helper()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if len(p.made) != len(p.turns) {
		t.Errorf("%s made %d exchanges, not %d: %v\n%s", p.name, len(p.made), len(p.turns), p.made, printed)
		return
	}
	for i, turn := range p.turns {
		made := p.made[i]
		shown, got := markers.Read(turn.API, turn.Reply), markers.Read(turn.API, made.reply)
		if made.path != turn.Path || made.status != turn.Status || shown.Usage != got.Usage || shown.Stop != got.Stop {
			t.Errorf("%s, turn %d: %s gave %d %s\nand not %s", p.name, i+1, made.path, made.status, made.reply, turn.Reply)
		}
		if i == 0 {
			if diff := cmp.Diff(gjson.Parse(turn.Request).Value(), gjson.Parse(withPlainQuestion(made.request, turn.Request)).Value()); diff != "" {
				t.Errorf("%s sent another request than the page shows:\n%s", p.name, diff)
			}
			continue
		}
		last, history := markers.Read(turn.API, p.made[i-1].reply), markers.History(turn.API, made.request)
		if !strings.HasSuffix(history.Text, last.Text) || len(history.Of(markers.FunctionResult)) != len(last.Of(markers.Function)) {
			t.Errorf("%s, turn %d: the history lacks the last reply or its results: %s", p.name, i+1, made.request)
		}
		for _, encrypted := range gjson.Get(p.made[i-1].reply, "[@dig:encrypted_content,@dig:encrypted_index]|@flatten").Array() {
			if !slices.ContainsFunc(gjson.Get(made.request, "[@dig:encrypted_content,@dig:encrypted_index]|@flatten").Array(),
				func(sent gjson.Result) bool { return sent.Str == encrypted.Str }) {
				t.Errorf("%s, turn %d: the history lacks %s", p.name, i+1, encrypted.Raw)
			}
		}
		for _, result := range history.Of(markers.FunctionResult) {
			if want := functionResult(p.name); result.Input != want {
				t.Errorf("%s sent the result %q, not %q", p.name, result.Input, want)
			}
		}
	}
	final := p.made[len(p.made)-1]
	answer := markers.Read(p.turns[0].API, final.reply)
	if !p.turns[0].API.Describe().CallsModel {
		answer.Text = answer.Passages[0][:10]
	}
	if !strings.Contains(printed, answer.Text) && strings.TrimSpace(printed) != strings.TrimSpace(final.reply) {
		t.Errorf("%s printed %q, without the answer %q", p.name, printed, answer.Text)
	}
}

func functionResult(caseID string) string {
	parts := strings.Split(caseID, "/")
	cases := shared.suite.Rule(parts[0]).Cases
	return cases[slices.IndexFunc(cases, func(c *scenarios.Case) bool { return c.Name == parts[1] })].Then[0].Prompt
}

// withPlainQuestion undoes the one thing that Anthropic's Go SDK writes otherwise: a question as a text block.
func withPlainQuestion(sent, published string) string {
	if blocks := gjson.Get(sent, "messages.0.content"); blocks.Get("#").Int() == 1 && gjson.Get(published, "messages.0.content").Type == gjson.String {
		return must(sjson.SetRaw(sent, "messages.0.content", blocks.Get("0.text").Raw))
	}
	return sent
}
