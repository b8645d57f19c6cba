package judge

import (
	"cmp"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

func toolsOf(request string) []gjson.Result { return gjson.Get(request, "tools").Array() }

// removeTool allows whatever tools the gateway also sends for a request with none.
func removeTool() Matcher {
	return Matcher{"serve the request without the tool", func(r *reading) Judgement {
		j, usual := Judgement{Choice: "served without the tool"}, toolsOf(read(r.Twin).forwarded())
		for _, tool := range toolsOf(r.forwarded()) {
			if !slices.ContainsFunc(usual, func(other gjson.Result) bool { return canonical(other.Raw) == canonical(tool.Raw) }) {
				j.Findings = append(j.Findings, evidence.ForbiddenSent.Finding("the typed tool was accepted and sent on: %s", compact(tool)))
			}
		}
		return j
	}}.after(checkTwinServed)
}

func compact(value gjson.Result) string { return window(cmp.Or(value.Get("@ugly").Raw, "none"), 0) }

// checkTools allows added defaults, but not an added server tool, domain or
// location, or citations turned on, which change what the provider does.
func checkTools(r *reading) findings {
	if r.translated() {
		return cannotCheckTranslated(r, "forwarded: tools", "forwarded: [search, functions, domains]")
	}
	return passageOf(r, r.played[0]).checkToolUse()
}

// checkChoiceLeftToModel finds a tool that the gateway forced or forbade unasked.
func checkChoiceLeftToModel(r *reading) findings {
	if p := passageOf(r, r.played[0]); p.want.Choice.Mode == markers.MayCall {
		return p.checkChoice()
	}
	return nil
}

func checkFunctionTools(r *reading) findings {
	p := passageOf(r, r.played[0])
	if len(p.want.Functions) == 0 {
		return finding(evidence.CannotCheck, "forwarded: functions cannot be checked: the request has no function")
	}
	return p.checkFunctions()
}

// checkDomains looks among the provider's settings and not its prompt, where a list is only a wish.
func checkDomains(r *reading) findings {
	p := passageOf(r, r.played[0])
	if !slices.ContainsFunc(p.want.Tools, func(tool markers.Tool) bool { return len(domainsOf(tool.Meant)) > 0 }) {
		return finding(evidence.CannotCheck, "forwarded: domains cannot be checked: the request's tools list no domain")
	}
	return slices.DeleteFunc(p.checkServerTools(), func(f evidence.Finding) bool { return f.Code == evidence.ToolChanged })
}
