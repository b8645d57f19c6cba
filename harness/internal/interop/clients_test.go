//go:build interop

package interop_test

import (
	"bytes"
	"context"
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"github.com/shopspring/decimal"
	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/fakes"
	"github.com/guardcheck/guardcheck/harness/guard"
	"github.com/guardcheck/guardcheck/harness/meter"
)

// stage is the guard before the fakes, with one account for a real client to use.
type stage struct {
	*WithT
	t       *testing.T
	fakes   *fakes.Server
	url     string
	account meter.Tab
}

func newStage(t *testing.T, policy guard.Policy) *stage {
	const adminToken = "dummy-admin-token"
	s := &stage{WithT: NewWithT(t), t: t, fakes: fakes.New(fakes.Options{ScriptsOnly: true})}
	provider := httptest.NewServer(s.fakes)
	t.Cleanup(provider.Close)
	handler, err := guard.New(guard.Config{Upstream: provider.URL, AdminToken: adminToken, Policy: policy})
	s.Expect(err).NotTo(HaveOccurred())
	gateway := httptest.NewServer(handler)
	t.Cleanup(gateway.Close)
	accounts, stop, err := meter.New(t.Context(), meter.Config{Kind: meter.Accounts, URL: gateway.URL + "/admin", Token: adminToken})
	s.Expect(err).NotTo(HaveOccurred())
	t.Cleanup(stop)
	s.url = gateway.URL
	s.account, err = accounts.Open(t.Context(), decimal.NewFromInt(100))
	s.Expect(err).NotTo(HaveOccurred())
	return s
}

// turns gives a cassette's turns on a route, with each old text in them replaced by the new.
func (s *stage) turns(r route, name string, oldAndNew ...string) []fakes.Step {
	name = r.provider + "/" + name
	cassette, err := cassettes.Builtin(name)
	s.Expect(err).NotTo(HaveOccurred())
	var steps []fakes.Step
	for _, interaction := range cassette.Interactions {
		if interaction.API() != r.api {
			continue
		}
		if len(oldAndNew) > 0 {
			folded, err := interaction.Fold()
			s.Expect(err).NotTo(HaveOccurred())
			events, err := wire.Unfold(r.api, strings.NewReplacer(oldAndNew...).Replace(folded.JSON))
			s.Expect(err).NotTo(HaveOccurred())
			interaction.Body, interaction.Chunks = wire.Join(events), nil
		}
		tape, err := fakes.NewPlayable(name, interaction)
		s.Expect(err).NotTo(HaveOccurred())
		steps = append(steps, fakes.Step{History: len(steps) > 0, Reply: fakes.OneOf(tape)})
	}
	return steps
}

// run gives the JSON lines that a client prints, as one list.
func (s *stage) run(tool, program string, env []string, args ...string) gjson.Result {
	tools := os.Getenv("GUARDCHECK_TOOLS")
	s.Expect(tools).NotTo(BeEmpty(), "run this with make interop GATEWAY=clients")
	ctx, cancel := context.WithTimeout(s.t.Context(), 2*time.Minute)
	defer cancel()
	var stderr bytes.Buffer
	command := exec.CommandContext(ctx, filepath.Join(tools, tool, "node_modules", ".bin", program), args...)
	command.Dir, command.Stderr, command.WaitDelay = s.t.TempDir(), &stderr, time.Second
	command.Env = append([]string{"HOME=" + command.Dir, "TMPDIR=" + command.Dir, "PATH=" + os.Getenv("PATH")}, env...)
	output, err := command.Output()
	s.t.Cleanup(func() {
		if s.t.Failed() {
			s.t.Logf("%s printed:\n%s%s", program, output, &stderr)
		}
	})
	s.Expect(err).NotTo(HaveOccurred())
	return gjson.Parse("[" + strings.ReplaceAll(strings.TrimSpace(string(output)), "\n", ",") + "]")
}

// served reads what the fakes sent.
func (s *stage) served(call fakes.Call) markers.Reply {
	events, err := wire.Split(call.Reply)
	s.Expect(err).NotTo(HaveOccurred())
	folded, err := wire.Fold(call.API, events)
	s.Expect(err).NotTo(HaveOccurred())
	return markers.Read(call.API, folded.JSON)
}

func (s *stage) charged() string {
	reading, err := s.account.Read(s.t.Context())
	s.Expect(err).NotTo(HaveOccurred())
	s.Expect(reading.Held.IsZero()).To(BeTrue(), "$%s is still held", reading.Held)
	return reading.Charged.String()
}

// route is a provider as the guard calls it.
type route struct {
	provider, model string
	api             wire.API
}

var (
	claude = route{"claude", "claude-opus-5", wire.Messages}
	gemini = route{"gemini", "gemini-4-argon", wire.Gemini}
	muse   = route{"muse", "muse-wonder-1.0", wire.Responses}
)

// agentRun is what came of Claude Code's three requests: a turn that calls its WebSearch tool, the search, and the answer.
type agentRun struct {
	searches []fakes.Call
	answer   fakes.Call
	// toolResult is what the search gave the model, and result the closing line.
	toolResult, result gjson.Result
}

func (s *stage) claudeCode(r route) agentRun {
	// The search request holds the model's query and not the prompt, so the query has a token too.
	// The fakes go by a request's last token, which leads the answer's request there as well.
	later := s.fakes.Play(fakes.Script{Steps: append(s.turns(r, "two-searches"), s.turns(r, "function")[1])})
	call := s.turns(r, "function", "get_weather", "WebSearch", "city", "query", "Lisbon", "weather "+later.NewToken())
	first := s.fakes.Play(fakes.Script{Steps: call[:1]})
	env := []string{"ANTHROPIC_BASE_URL=" + s.url, "ANTHROPIC_API_KEY=" + s.account.Key(), "CLAUDE_CONFIG_DIR=" + s.t.TempDir()}
	for _, name := range []string{
		"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "DISABLE_TELEMETRY", "DISABLE_ERROR_REPORTING", "DISABLE_AUTOUPDATER",
		"CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL", "CLAUDE_CODE_MAX_RETRIES",
	} {
		env = append(env, name+"=1")
	}
	lines := s.run("claude-code", "claude", env, "-p", "What is the weather? "+first.NewToken(), "--model", r.model,
		"--tools", "WebSearch", "--allowedTools", "WebSearch", "--output-format", "stream-json", "--verbose")
	s.Expect(first.TakeCalls()).To(HaveLen(1))
	calls := later.TakeCalls()
	s.Expect(calls).NotTo(BeEmpty())
	last := len(calls) - 1
	run := agentRun{calls[:last], calls[last], lines.Get(`#(type=="user").message.content.0`), lines.Get(`#(type=="result")`)}
	s.Expect(run.result.Get("is_error").Bool()).To(BeFalse())
	s.Expect(run.result.Get("result").Str).To(ContainSubstring("18 °C and clear"))
	return run
}

func (run agentRun) countedSearches(model string) int {
	return int(run.result.Get("modelUsage." + gjson.Escape(model) + ".webSearchRequests").Int())
}

func TestClaudeCodeSearches(t *testing.T) {
	for _, test := range []struct {
		route
		policy guard.Policy
		charge string
	}{
		{gemini, guard.Strict, "0.062836"}, // 15,132 in at $2, 381 out at $12, 2 × $0.014
		{muse, guard.Strict, "0.02829425"}, // 17,340 in at $1.25, 381 out at $4.25, 2 × $0.0025
		{claude, guard.Native, "0.131025"}, // 20,155 in at $5, 410 out at $25, 2 × $0.01
	} {
		t.Run(test.provider, func(t *testing.T) {
			s := newStage(t, test.policy)
			run := s.claudeCode(test.route)
			s.Expect(run.searches).To(HaveLen(1))
			s.Expect(run.countedSearches(test.model)).To(Equal(2))
			cited := s.served(run.searches[0]).Citations
			s.Expect(cited).NotTo(BeEmpty())
			for _, citation := range cited {
				s.Expect(run.toolResult.Get("content").Str).To(ContainSubstring(citation.URL))
				s.Expect(run.answer.Body).To(ContainSubstring(citation.URL))
			}
			s.Expect(s.charged()).To(Equal(test.charge))
		})
	}
}

func TestClaudeCodeIsRefusedUnderStrict(t *testing.T) {
	s := newStage(t, guard.Strict)
	run := s.claudeCode(claude)
	s.Expect(run.searches).To(BeEmpty())
	s.Expect(run.countedSearches(claude.model)).To(BeZero())
	s.Expect(run.toolResult.Get("content").String()).To(And(ContainSubstring("400"), ContainSubstring("max_uses")))
	s.Expect(s.charged()).To(Equal("0.018905")) // 3,211 in at $5 and 114 out at $25: the two turns, and no search
}

func TestCodexSearches(t *testing.T) {
	for _, test := range []struct {
		route
		charge string
	}{
		{gemini, "0.058898"}, // 13,847 in at $2, 267 out at $12, 2 × $0.014
		{muse, "0.0261135"},  // 15,983 in at $1.25, 267 out at $4.25, 2 × $0.0025
	} {
		t.Run(test.provider, func(t *testing.T) {
			s := newStage(t, guard.Strict)
			search := s.fakes.Play(fakes.Script{Steps: s.turns(test.route, "two-searches")})
			args := []string{"exec", "--skip-git-repo-check", "--json", "-m", test.model}
			for _, setting := range []string{
				`web_search="live"`, `model_provider="guard"`, "check_for_update_on_startup=false", "analytics.enabled=false", "feedback.enabled=false",
				fmt.Sprintf(`model_providers.guard={name="guard",base_url="%s/v1",env_key="GATEWAY_KEY",wire_api="responses"}`, s.url),
			} {
				args = append(args, "-c", setting)
			}
			lines := s.run("codex", "codex", []string{"CODEX_HOME=" + s.t.TempDir(), "GATEWAY_KEY=" + s.account.Key()},
				append(args, "When does it open? "+search.NewToken())...)
			items := lines.Get(`#(type=="item.completed")#.item`)
			calls := search.TakeCalls()
			s.Expect(calls).To(HaveLen(1))
			served := s.served(calls[0])
			var queries []string
			for _, item := range served.Of(markers.Search) {
				queries = append(queries, item.Queries...)
			}
			s.Expect(texts(items.Get(`#(type=="web_search")#.query`))).To(And(HaveLen(2), Equal(queries)))
			s.Expect(strings.Join(texts(items.Get(`#(type=="agent_message")#.text`)), "")).To(Equal(served.Text))
			s.Expect(s.charged()).To(Equal(test.charge))
		})
	}
}

func texts(list gjson.Result) []string {
	var all []string
	for _, item := range list.Array() {
		all = append(all, item.Str)
	}
	return all
}
