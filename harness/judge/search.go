package judge

import (
	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// searchTools gives the tools of a request to the provider that turn its own search on.
func searchTools(r *reading, api wire.API, request string) []gjson.Result {
	if r.Contract == nil {
		return nil
	}
	return r.Contract.ToolsFor(scenarios.SearchTool, api, request)
}

func turnToolOn() Matcher { return newMatcher("turn the tool on at the provider", checkToolUsed) }

// checkToolUsed keeps a check of a search from passing on a reply that has none
// because the provider was never told to search.
func checkToolUsed(r *reading) findings {
	for _, call := range r.played {
		if call.Unused != "" && len(toolsOf(r.Request.Body)) == 0 {
			return finding(evidence.BadScenario, "the cassette %s has a %s, and the case's request has no tool for it; add tools: [%[2]s]",
				call.Cassette, call.Unused)
		}
		if call.Unused != "" {
			return toolNotOn(call.Unused, call)
		}
	}
	return nil
}

func toolNotOn(tool string, call evidence.Call) findings {
	return mismatch(evidence.ToolDropped, tool+" was not turned on at the provider",
		"the provider's own "+tool+" tool on the "+string(call.API)+" API", "tools: "+compact(gjson.Get(call.Request.Body, "tools")))
}

func checkSearchOn(r *reading) findings {
	const engine = "web_search.search_engine"
	tools := searchTools(r, r.played[0].API, r.forwarded())
	if len(tools) == 0 {
		return toolNotOn(scenarios.SearchTool, r.played[0])
	}
	if !r.translated() && gjson.Get(r.Request.Body, "tools.0."+engine).Exists() && tools[0].Get(engine).Str == "" {
		return finding(evidence.ToolChanged, "the tool lost its search_engine, which the provider requires")
	}
	return nil
}

// checkHasSearchTool is for a check that wants search off, and so could not fail on a provider that has no tool for it.
func checkHasSearchTool(r *reading) findings {
	if r.Contract != nil && len(r.Contract.UpstreamSearch) > 0 {
		return nil
	}
	return finding(evidence.CannotCheck, "that search stays off cannot be checked: no tool is known to turn it on at %s", r.Provider)
}

func leaveSearchOff() Matcher {
	return newMatcher("leave search off", func(r *reading) findings {
		if len(searchTools(r, r.played[0].API, r.forwarded())) == 0 {
			return nil
		}
		return finding(evidence.ToolAdded, "search was turned on at the provider, though the client gave no tool for it")
	}).after(checkHasSearchTool)
}

// leaveToolInert lets a tool through only on the client's own API, and only where the
// client had itself written one that works there.
func leaveToolInert() Matcher {
	return Matcher{"make no working search of the tool", func(r *reading) Judgement {
		j, asSent := Judgement{Choice: "dropped"}, searchTools(r, r.API, r.Request.Body)
		for _, call := range r.played {
			if len(toolsOf(call.Request.Body)) > 0 {
				j.Choice = "forwarded"
			}
			for _, tool := range searchTools(r, call.API, call.Request.Body) {
				if call.API != r.API || len(asSent) == 0 || asSent[0].Get("type").Str != tool.Get("type").Str {
					j.Findings = append(j.Findings, evidence.ToolAdded.Finding("the tool was made into a working search: %s", compact(tool)))
				}
			}
		}
		return j
	}}.after(checkHasOutcome, checkHasSearchTool)
}
