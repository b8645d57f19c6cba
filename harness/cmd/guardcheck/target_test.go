package main

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/guardcheck/guardcheck/reports"
)

// asCommand makes the test binary act as guardcheck, so that tests can start it as a process.
const asCommand = "GUARDCHECK_TEST_AS_COMMAND"

func TestMain(m *testing.M) {
	if how := os.Getenv(crashing); how != "" {
		serveCrashing(how, os.Args[1], os.Args[2])
	}
	if os.Getenv(asCommand) != "" {
		main()
	}
	os.Exit(m.Run())
}

var portsTried atomic.Int64

// freeAddress gives each port once, and from below those that the system hands out by itself,
// so that it is still free when a test binds it. Processes start far apart in that range.
func freeAddress(t *testing.T) string {
	t.Helper()
	const first, count, apart = 10000, 10000, 613
	for range count {
		port := first + (int64(os.Getpid())*apart+portsTried.Add(1))%count
		if listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port)); err == nil {
			defer listener.Close()
			return listener.Addr().String()
		}
	}
	t.Fatal("no port is free")
	return ""
}

const testAdminToken = "admin-token-0123456789"

// guardTarget is a target file for a guard at url whose upstreams are at fakes.
func guardTarget(url, fakes string) string {
	return fmt.Sprintf(`name: acme-gateway 2.3
base_url: %s
fakes: {listen: "%s"}
levels: [relay, policy, billing, advised]
providers:
  claude: {model: claude-opus-5}
  claude-prompted: {model: prompted/claude-opus-5}
meter: {kind: accounts, url: "%[1]s/admin", token: "%[3]s", quiet: 5ms, settle: 1s}
`, url, fakes, testAdminToken)
}

// startingTarget is guardTarget with a start block that runs the guard as a process.
func startingTarget(t *testing.T, policy string) (file, url string) {
	t.Helper()
	self, _ := os.Executable()
	listen, fakes := freeAddress(t), freeAddress(t)
	return writeTemp(t, "acme.yaml", guardTarget("http://"+listen, fakes)+fmt.Sprintf(`start:
  command: [%q, guard, --listen, %q, --upstream, "http://%s", --admin-token, %s, --policy, %s]
  env: {%s: "1"}
`, self, listen, fakes, testAdminToken, policy, asCommand)), "http://" + listen
}

func answers(url string) bool {
	response, err := http.Get(url)
	if err == nil {
		response.Body.Close()
	}
	return err == nil
}

func TestTheGuardAsAProcessIsConformant(t *testing.T) {
	for policy, levels := range map[string]string{"strict": "relay,policy,billing", "native": "relay,native,billing"} {
		file, url := startingTarget(t, policy)
		guardcheck(t, "run", "--target", file, "--levels", levels).want(t, 0, "Verdict: conformant (acme-gateway 2.3)")
		if answers(url) {
			t.Error("the gateway outlived the run")
		}
	}
}

func TestCtrlCLeavesAPartialReportAndNoProcess(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("there is no signal to send")
	}
	file, url := startingTarget(t, "strict")
	self, _ := os.Executable()
	out := t.TempDir()
	command := exec.Command(self, "run", "--target", file, "--rate", "20", "--out", out)
	command.Env = append(os.Environ(), asCommand+"=1")
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	for deadline := time.Now().Add(time.Minute); !answers(url) && time.Now().Before(deadline); {
		time.Sleep(5 * time.Millisecond)
	}
	_ = command.Process.Signal(os.Interrupt)
	_ = command.Wait()
	report, err := reports.Load(out)
	if err != nil {
		t.Fatal(err)
	}
	if !report.Interrupted || report.Verdict != reports.Partial || command.ProcessState.ExitCode() != 2 || answers(url) {
		t.Errorf("interrupted %t, verdict %s, %s, gateway alive %t", report.Interrupted, report.Verdict, command.ProcessState, answers(url))
	}
}

func TestADeadGatewayGivesOneMessage(t *testing.T) {
	withMeter := guardTarget("http://"+freeAddress(t), "127.0.0.1:0")
	withoutMeter, _, _ := strings.Cut(withMeter, "meter:")
	for _, text := range []string{withMeter, withoutMeter} {
		result := guardcheck(t, "run", "--target", writeTemp(t, "dead.yaml", text))
		if result.want(t, 2, "refused"); result.stdout != "" || strings.Count(result.stderr, "\n") > 2 {
			t.Errorf("%+v", result)
		}
	}
}

func TestAFailureSaysHowToRunItAgain(t *testing.T) {
	fakes := freeAddress(t)
	url := serving(t, "guard", "--listen", ":0", "--upstream", "http://"+fakes, "--admin-token", testAdminToken, "--policy", "native")
	saved := "\ufeff# ours\r\napi_key: ${NOT_SET_ANYWHERE}\r\n" + strings.NewReplacer("\n", "\r\n", testAdminToken, "${ADMIN_TOKEN}").Replace(guardTarget(url, fakes))
	t.Setenv("ADMIN_TOKEN", testAdminToken)
	t.Chdir(filepath.Dir(writeTemp(t, "acme.yaml", saved)))
	first := guardcheck(t, "run", "--target", "acme.yaml", "--rules", "claude.search.user-location")
	first.want(t, 1, "FAULT rule/claude.search.user-location", "Verdict: failing")
	_, again, _ := strings.Cut(first.stdout, "again     guardcheck ")
	again, _, _ = strings.Cut(again, "\n")
	guardcheck(t, strings.Fields(again)...).want(t, 1, "1 case", `"user_location"`)
}

func TestABadTargetNamesItsLineAndCause(t *testing.T) {
	good := guardTarget("http://127.0.0.1:1", "127.0.0.1:0")
	for _, test := range [][3]string{
		{"base_url: http://", "base_url: ", "t.yaml:2: the address must be an http:// or https:// URL"},
		{"base_url", "baseurl", `t.yaml:2: unknown key "baseurl"; did you mean "base_url"?`},
		{`"127.0.0.1:0"`, "9100", "t.yaml:3: listen must be a host and a port"},
		{"advised", "native", "t.yaml:4: the levels policy and native exclude each other"},
		{"  claude:", "  claud:", `t.yaml:6: unknown provider "claud"; did you mean "claude"?`},
		{"{model: claude-opus-5}", "{}", "t.yaml:6: claude needs a model"},
		{"claude-opus-5}", "m, apis: [message]}", `t.yaml:6: unknown API for claude "message"; did you mean "messages"?`},
		{"claude-opus-5}", "m, search_price: $0.01}", "t.yaml:6: search_price must be a decimal number"},
		{"claude-opus-5}", `m, headers: {x-a: "b\nc"}}`, `t.yaml:6: the header "x-a" has a character`},
		{"kind: accounts", "kind: acounts", "t.yaml:8: "},
		{testAdminToken, "${NOT_SET_ANYWHERE}", "t.yaml:8: the environment variable NOT_SET_ANYWHERE is not set"},
		{"quiet: 5ms", "tolerance: 0.005", "t.yaml:8: a tolerance of $0.005 could hide a whole search"},
		{"name:", "format: 2\nname:", `t.yaml:1: this guardcheck reads format 1, not "2"`},
		{"meter:", "start: {command: [./no-such-program]}\nmeter:", "t.yaml:8: the gateway did not start"},
		{"meter:", "skip: [{id: claude.price.serch, reason: x}]\nmeter:", `t.yaml:8: unknown rule "claude.price.serch"; did you mean`},
		{"meter:", "skip: [{id: claude.modes/fech, reason: x}]\nmeter:", `t.yaml:8: unknown case "claude.modes/fech"`},
		{good, "\x00\x01binary", "t.yaml:1: not valid YAML"},
	} {
		t.Run(test[2], func(t *testing.T) {
			guardcheck(t, "run", "--target", writeTemp(t, "t.yaml", strings.Replace(good, test[0], test[1], 1))).want(t, 2, test[2])
		})
	}
}
