package main

import (
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/guardcheck/guardcheck/harness"
)

// guardPreset serves the guard, and gives its preset with a listener that holds the fakes' port.
func guardPreset(t *testing.T) (string, net.Listener) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	fakesAddress := listener.Addr().String()
	url := serving(t, "guard", "--listen", "127.0.0.1:0", "--upstream", "http://"+fakesAddress, "--admin-token", "dummy-admin-token")
	preset := guardcheck(t, "init", "--preset", "guard").stdout
	return strings.NewReplacer("http://127.0.0.1:8080", url, "127.0.0.1:9100", fakesAddress).Replace(preset), listener
}

func TestTheCommandsInTheGuidesToCertifyingAndCI(t *testing.T) {
	var pages []byte
	for _, name := range []string{"certify.md", "ci.md"} {
		page, err := os.ReadFile("../../../docs/" + name)
		if err != nil {
			t.Fatal(err)
		}
		pages = append(pages, page...)
	}
	preset, listener := guardPreset(t)
	_ = listener.Close()
	// One provider keeps the runs short.
	target := regexp.MustCompile(`(?m)^  (claude|glm|gemini|muse|kimi|composer).*$`).ReplaceAllString(strings.Replace(preset, ", advised]", "]", 1), "")
	t.Chdir(filepath.Dir(writeTemp(t, "target.yaml", target)))
	guardcheck(t, "run", "--target", "target.yaml", "--out", "main").want(t, 0, "Verdict: conformant")
	commands := regexp.MustCompile(`(?m)^guardcheck ((?:init|doctor|run|report) [^>\n]*)`).FindAllSubmatch(pages, -1)
	if len(commands) < 10 {
		t.Fatalf("only %d commands were found", len(commands))
	}
	for _, command := range commands {
		guardcheck(t, strings.Fields(string(command[1]))...).want(t, 0)
	}
	for _, block := range regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllSubmatch(pages, -1) {
		if _, err := harness.LoadTarget(writeTemp(t, "target.yaml", string(block[1]))); err != nil {
			t.Error(err)
		}
	}
}

func TestDoctorsExitCodes(t *testing.T) {
	preset, listener := guardPreset(t)
	target := writeTemp(t, "target.yaml", preset)
	guardcheck(t, "doctor", "--target", target).want(t, 1, "the fakes cannot listen")
	_ = listener.Close()
	guardcheck(t, "doctor", "--target", target).want(t, 0, "claude-prompted/messages", "Ready to run.")

	wrongToken := writeTemp(t, "target.yaml", strings.ReplaceAll(preset, "dummy-admin-token", "another-admin-token"))
	guardcheck(t, "doctor", "--target", wrongToken).want(t, 1, "fix: ", "meter.token", "Not ready to run: 1 to mend.")
	guardcheck(t, "doctor", "--target", writeTemp(t, "bad.yaml", "provider: {}")).want(t, 2, "bad.yaml:1")
}

func TestDoctorPrintsAGatewaysTextAsText(t *testing.T) {
	gateway := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, "\x1b[2Jno such model", http.StatusBadRequest)
	}))
	defer gateway.Close()
	target := "base_url: " + gateway.URL + "\nfakes: {listen: '127.0.0.1:0'}\nproviders: {claude: {model: claude-opus-5}}"
	result := guardcheck(t, "doctor", "--target", writeTemp(t, "target.yaml", target))
	if result.want(t, 1, "no such model"); strings.Contains(result.stdout, "\x1b") {
		t.Errorf("%q", result.stdout)
	}
}
