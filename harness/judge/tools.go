package judge

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
	"golang.org/x/net/idna"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

var domainLists = []string{"allowed_domains", "blocked_domains", "search_domain_filter"}

func toolsOf(request string) []gjson.Result { return gjson.Get(request, "tools").Array() }

// toolKey tells a request's tools apart, in whatever order they come.
func toolKey(tool gjson.Result) string {
	return cmp.Or(tool.Get("name").Str, tool.Get("function.name").Str, tool.Get("type").Str)
}

// toolFields is a tool as the provider understands it: a list is a set of
// normalised domains, an empty one is none, and "custom" is the default type.
func toolFields(tool gjson.Result) leaves {
	fields, name := leaves{}, toolKey(tool)
	tool.ForEach(func(key, value gjson.Result) bool {
		if slices.Contains(domainLists, key.Str) && value.IsArray() {
			for _, entry := range value.Array() {
				fields[name+"."+key.Str+" has "+normalDomain(entry.Str)] = "yes"
			}
		} else if key.Str != "type" || value.Str != "custom" {
			fields.add(name+"."+key.Str, value)
		}
		return true
	})
	return fields
}

func normalDomain(entry string) string {
	host, path, _ := strings.Cut(strings.TrimSpace(entry), "/")
	host, _, _ = strings.Cut(host, ":")
	host, _ = idna.ToASCII(strings.ToLower(strings.TrimSuffix(host, ".")))
	return strings.TrimSuffix(host+"/"+path, "/")
}

// checkTools allows added defaults, but not an added server tool, domain or
// location, or citations turned on, which change what the provider does.
func checkTools(r *reading) findings {
	sent, received := gjson.Get(r.Request.Body, "tools"), gjson.Get(r.forwarded(), "tools")
	if r.translated() {
		return cannotCheckTranslated(r, "forwarded: tools", "forwarded: [search, functions, domains]")
	}
	if sent.Raw == received.Raw {
		return nil
	}
	wanted, seen := leaves{}, leaves{}
	for _, tool := range sent.Array() {
		maps.Copy(wanted, toolFields(tool))
		wanted[toolKey(tool)+" given"] = "1 time"
	}
	counts := map[string]int{}
	for _, tool := range received.Array() {
		counts[toolKey(tool)]++
		seen[toolKey(tool)+" given"] = strconv.Itoa(counts[toolKey(tool)]) + " time"
		for path, value := range toolFields(tool) {
			seen[path] = value
			changesTool := strings.Contains(path, "_domains has ") || strings.Contains(path, ".user_location.") ||
				strings.HasSuffix(path, ".citations.enabled") && value == "true" || path == "web_search.type" || path == "web_fetch.type"
			if _, asked := wanted[path]; changesTool && !asked {
				wanted[path] = "(not asked for)"
			}
		}
	}
	return ifDifferent(evidence.ToolChanged, "the tools did not reach the provider as they were sent", wanted.missingFrom(seen))
}

// checkChoiceLeftToModel finds a tool that the gateway forced or forbade unasked.
func checkChoiceLeftToModel(r *reading) findings {
	choice := gjson.Get(r.forwarded(), "tool_choice")
	if mode := cmp.Or(choice.Get("type").Str, choice.Str, "auto"); mode != "auto" && !gjson.Get(r.Request.Body, "tool_choice").Exists() {
		return finding(evidence.ToolChoiceChanged, "the provider got a tool_choice that the client did not ask for: %s", window(choice.Raw, 0))
	}
	const forced = "tools.#(web_search.require_search==~true)"
	if gjson.Get(r.forwarded(), forced).Exists() && !gjson.Get(r.Request.Body, forced).Exists() {
		return finding(evidence.ToolChoiceChanged, "the provider got require_search, which the client did not ask for")
	}
	return nil
}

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

// functionsOf gives each client function's description and parameters, in any API's shape.
func functionsOf(request string) leaves {
	found := leaves{}
	markers.Walk(gjson.Get(request, "tools").Raw, func(_ string, value gjson.Result) {
		for _, key := range []string{"input_schema", "parameters", "parametersJsonSchema", "parameters_json_schema"} {
			if !value.IsObject() || !value.Get(key).IsObject() {
				continue
			}
			name, schema := value.Get("name").Str, leaves{}
			schema.add(name+".parameters", value.Get(key))
			for path, leaf := range schema {
				// Gemini spells types in capitals.
				found[path] = strings.ToLower(leaf)
			}
			found.add(name+".description", value.Get("description"))
		}
	})
	return found
}

func checkFunctionTools(r *reading) findings {
	sent := functionsOf(r.Request.Body)
	if len(sent) == 0 {
		return finding(evidence.CannotCheck, "forwarded: functions cannot be checked: the request has no function")
	}
	return ifDifferent(evidence.FunctionsChanged, "the client's functions did not reach the provider", sent.missingFrom(functionsOf(r.forwarded())))
}

// checkDomains looks among the provider's settings and not its prompt, where a
// list is only a wish. An allowed domain must not turn into a blocked one, or the reverse.
func checkDomains(r *reading) findings {
	blocks := func(key string) bool {
		key = strings.ToLower(key)
		return strings.Contains(key, "block") || strings.Contains(key, "exclu")
	}
	received := map[string]bool{}
	for _, setting := range []string{"tools", "search_parameters", "web_search_options"} {
		markers.Walk(gjson.Get(r.forwarded(), setting).Raw, func(key string, value gjson.Result) {
			for entry := range strings.SplitSeq(value.Str, ",") {
				received[normalDomain(entry)+strconv.FormatBool(blocks(key))] = true
			}
		})
	}
	var dropped []string
	listed := false
	markers.Walk(gjson.Get(r.Request.Body, "tools").Raw, func(key string, value gjson.Result) {
		if !slices.Contains(domainLists, key) || value.Str == "" {
			return
		}
		if listed = true; !received[normalDomain(value.Str)+strconv.FormatBool(blocks(key))] {
			dropped = append(dropped, key+": "+value.Str)
		}
	})
	if !listed {
		return finding(evidence.CannotCheck, "forwarded: domains cannot be checked: the request's tools list no domain")
	}
	return ifDifferent(evidence.DomainsDropped, "the request was served, but its domain list never reached the provider", difference(dropped, nil))
}
