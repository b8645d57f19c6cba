package factors

import "github.com/guardcheck/guardcheck/scenarios"

// request is what the client sends, as far as it differs from the plainest request.
type request struct {
	tools []string
	scenarios.Changes
}

func requestFactors(setting Setting) (factors []Factor) {
	for _, tool := range []string{scenarios.SearchTool, scenarios.FetchTool, "function"} {
		if setting.Tools[tool] != "" {
			factors = append(factors, on("tool."+tool, Value{
				Says: "the request offers the " + tool + " tool", Written: true,
				MayBeRefused: tool == scenarios.FetchTool && len(setting.Route.Provider.UpstreamFetch) == 0,
				Apply:        func(d *Draft) { d.Request.tools = append(d.Request.tools, tool) },
			}))
		}
	}
	return factors
}

// step gives the request of the first turn.
func (r request) step(*Draft) scenarios.Step {
	return scenarios.Step{Tools: r.tools, Changes: r.Changes}
}

// secondStep gives the request of the second turn, to which the history is added.
func (r request) secondStep(d *Draft) scenarios.Step { return r.step(d) }
