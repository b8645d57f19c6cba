package main

import (
	"testing"

	"github.com/guardcheck/guardcheck/harness/internal/interop"
)

func TestInitPrintsEachPresetThatItsHelpNames(t *testing.T) {
	guardcheck(t, "init", "--help").want(t, 0, interop.Presets()...)
	for _, name := range interop.Presets() {
		guardcheck(t, "init", "--preset", name).want(t, 0, "base_url:", "127.0.0.1:9100")
	}
	guardcheck(t, "init", "--preset", "guard").want(t, 0, "token: dummy-admin-token")
	guardcheck(t, "init").want(t, 0, "name: my gateway")
	guardcheck(t, "init", "--preset", "litelm").want(t, 2, "litellm")
}
