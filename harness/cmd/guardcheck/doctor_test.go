package main

import (
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestFromInitThroughDoctorToARun(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	fakesAddress := listener.Addr().String()
	url := serving(t, "guard", "--listen", "127.0.0.1:0", "--upstream", "http://"+fakesAddress, "--admin-token", "dummy-admin-token")
	preset := strings.NewReplacer("http://127.0.0.1:8080", url, "127.0.0.1:9100", fakesAddress).Replace(guardcheck(t, "init", "--preset", "guard").stdout)
	target := writeTemp(t, "target.yaml", preset)
	guardcheck(t, "doctor", "--target", target).want(t, 1, "the fakes cannot listen")
	_ = listener.Close()
	guardcheck(t, "doctor", "--target", target).want(t, 0, "claude-prompted/messages", "Ready to run.")
	guardcheck(t, "run", "--target", target, "--rules", "gemini.price.hold").want(t, 0)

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
