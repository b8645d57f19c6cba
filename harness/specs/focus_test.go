package specs_test

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/shopspring/decimal"
	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/harness/gotest"
	"github.com/guardcheck/guardcheck/harness/guard"
	"github.com/guardcheck/guardcheck/harness/specs"
)

// asChild makes the test binary run the rules on a guard that has lost its search fee and says what it is asked.
const asChild = "GUARDCHECK_TEST_AS_CHILD"

type noFee struct{ guard.Tariff }

func (n noFee) Charge(request *guard.Request, usage guard.Usage) decimal.Decimal {
	fmt.Println("asked for", gjson.Get(request.Body, "model").Str)
	usage.Searches = 0
	return n.Tariff.Charge(request, usage)
}

func feelessTarget() harness.Target {
	target := harness.ReferenceWith(func(config guard.Config) (http.Handler, error) {
		config.Tariff = noFee{guard.NewTariff()}
		return guard.New(config)
	})
	target.Name, target.Meter.Settle = "feeless", 50*time.Millisecond
	return target
}

var _ = os.Getenv(asChild) != "" && specs.Describe(feelessTarget())

func TestFeeless(t *testing.T) {
	if os.Getenv(asChild) == "" {
		t.Skip("it fails by design, and is run by the test below")
	}
	gotest.Run(t, feelessTarget())
}

func TestAFocusedRuleSendsOnlyItsOwnCasesAndFailsByItsMatcher(t *testing.T) {
	self, _ := os.Executable()
	for _, args := range [][]string{
		{"-test.run=TestSpecs", "-ginkgo.focus=feeless muse.price.search:"},
		{"-test.run=TestSpecs", "-ginkgo.focus=feeless", "-ginkgo.label-filter=billing && muse && !claude"},
		{"-test.run=TestFeeless/muse.price.search"},
	} {
		command := exec.CommandContext(t.Context(), self, args...)
		command.Env = append(os.Environ(), asChild+"=1")
		output, err := command.CombinedOutput()
		text := string(output)
		if err == nil || !strings.Contains(text, "Expected the gateway to charge a fee of 2 × $0.0025") || !strings.Contains(text, "the search fee is missing") {
			t.Errorf("%q: %v\n%s", args, err, text)
		}
		if asked := strings.Count(text, "asked for "); asked == 0 || asked != strings.Count(text, "asked for muse") {
			t.Errorf("%q sent other rules' cases too:\n%s", args, text)
		}
	}
}
