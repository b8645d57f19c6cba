package judge

import (
	"testing"

	"github.com/guardcheck/guardcheck/scenarios"
)

func TestProvidersNameOnlyKnownWaysToCount(t *testing.T) {
	suite, err := scenarios.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	used := map[string]bool{}
	for _, provider := range suite.Providers {
		for _, names := range provider.Recordings.OtherCounts {
			for _, name := range names {
				if used[name] = true; waysToCount[name] == nil {
					t.Errorf("%s names the unknown count %q", provider.Name, name)
				}
			}
		}
	}
	if len(used) != len(waysToCount) {
		t.Errorf("the providers use %d of the %d ways to count", len(used), len(waysToCount))
	}
}
