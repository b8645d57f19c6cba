package judge

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"
	"golang.org/x/net/idna"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// checkToolUse looks for added tools and a changed choice only where every tool arrived,
// since a tool that was lost or turned into another brings those about.
func (p *passage) checkToolUse() findings {
	found := slices.Concat(p.checkServerTools(), p.checkFunctions())
	if slices.ContainsFunc(found, func(f evidence.Finding) bool { return f.Code == evidence.ToolDropped }) || len(p.lostFunctions()) > 0 {
		return found
	}
	if added := p.checkNoToolAdded(); added != nil {
		return append(found, added...)
	}
	return append(found, p.checkChoice()...)
}

func (p *passage) checkServerTools() (found findings) {
	if p.expect.Outcome == scenarios.Inert || p.expect.Outcome == scenarios.ErrorOrRemoved {
		return nil
	}
	for _, tool := range p.want.Tools {
		if got, arrived := p.counterpart(tool); arrived && p.got.Choice.Mode != markers.MustNotCall {
			found = append(found, p.checkRestrictions(tool, got)...)
		} else if !arrived && !p.mayDrop(tool) {
			name := string(tool.Kind)
			if tool.Kind == markers.Other {
				name = tool.Type
			}
			return toolNotOn(name, evidence.Call{API: p.got.API, Request: p.received})
		}
	}
	return found
}

// counterpart finds the provider's tool for one of the client's. What is relayed as it came has arrived, whatever the provider makes of it.
func (p *passage) counterpart(want markers.Tool) (markers.Tool, bool) {
	for _, got := range p.got.Tools {
		if !p.translated && got.Type == want.Type && got.Off == want.Off {
			return got, true
		}
	}
	for _, got := range p.got.Tools {
		if got.Kind == want.Kind && !want.Off && p.works(got) && (want.Kind != markers.Other || p.translated && got.Type != want.Type) {
			return got, true
		}
	}
	return markers.Tool{}, false
}

// works reports whether the provider acts on a tool that it was sent.
func (p *passage) works(tool markers.Tool) bool {
	if types := p.provider.UpstreamSearch[p.got.API]; tool.Kind == markers.Search && len(types) > 0 {
		return slices.Contains(types, tool.Type) && !tool.Off && (tool.Native || p.got.API != wire.Chat)
	}
	return tool.Kind == markers.Other || tool.Native && !tool.Off
}

func (p *passage) mayDrop(tool markers.Tool) bool {
	if tool.Off || p.provider.BuiltInSearch || p.isRuledOut(tool.Kind) {
		return true
	}
	// A translation may offer a tool that the client runs as a function, and needs no tool search if it defers no tool.
	if tool.Kind == markers.Other && p.translated && (len(p.addedFunctions()) > 0 || strings.Contains(tool.Type, "tool_search")) {
		return true
	}
	own := gjson.Parse(string(p.provider.Tools[p.want.API][scenarios.SearchTool]))
	isOwn := own.Get("type").Str == tool.Type && own.Get("web_search").Exists() == tool.Raw.Get("web_search").Exists()
	return p.provider.IgnoresOtherTools && !isOwn
}

// isRuledOut reports whether the client's choice keeps the model from a kind of tool, so that leaving the tool out says the same.
func (p *passage) isRuledOut(kind markers.Kind) bool {
	choice := p.want.Choice
	return choice.Mode == markers.MustNotCall || len(choice.Functions)+len(choice.Tools) > 0 && !slices.Contains(choice.Tools, kind)
}

func (p *passage) checkRestrictions(want, got markers.Tool) findings {
	relayed := !p.translated && want.Type == got.Type
	asked, kept := want.Meant, got.Own
	if relayed {
		kept = got.Meant
	}
	askedDomains, keptDomains := domainsOf(asked), domainsOf(kept)
	if lost := without(askedDomains, keptDomains); len(lost) > 0 {
		return ifDifferent(evidence.DomainsDropped, "the request was served, but its domain list never reached the provider", difference(lost, nil))
	}
	wanted, seen := leaves{}, leaves{}
	for _, domain := range without(keptDomains, askedDomains) {
		seen[domain] = "yes"
	}
	// Where the provider's API has no place for a location, it is a hint that may be left out.
	if requestConventions[p.got.API].locatesSearch || len(kept.Location) > 0 {
		wanted["user_location"], seen["user_location"] = sortedList(asked.Location), sortedList(kept.Location)
	}
	if asked.Offline != kept.Offline {
		wanted["external_web_access"], seen["external_web_access"] = fmt.Sprint(!asked.Offline), fmt.Sprint(!kept.Offline)
	}
	// A limit may be lowered to the gateway's own, where the tool is not simply relayed.
	limited := asked.MaxUses > 0 && requestConventions[p.got.API].limitsSearches && !p.provider.IgnoresMaxUses
	if limited && (kept.MaxUses == 0 || kept.MaxUses > asked.MaxUses) && p.expect.Outcome != scenarios.Either {
		wanted["max_uses"], seen["max_uses"] = fmt.Sprint(asked.MaxUses), fmt.Sprint(kept.MaxUses)
	}
	if !p.translated && isVersioned(want.Type) && p.works(want) {
		wanted["type"], seen["type"] = want.Type, got.Type
	}
	if relayed && p.expect.Outcome != scenarios.Either {
		p.addOptions(want, got, wanted, seen)
	}
	return ifDifferent(evidence.ToolChanged, "the tool "+want.Type+" did not reach the provider as it was sent", difference(wanted, seen))
}

func isVersioned(toolType string) bool {
	return strings.TrimRightFunc(toolType, unicode.IsDigit) != toolType
}

// toolHints are options on cost and caching, which may be left out.
var toolHints = []string{"cache_control", "search_context_size", "content_size"}

// addOptions adds the other options of a relayed tool. Defaults may be added, but not citations, which change the reply.
// They are compared as text, since a provider's own examples send "True" and "5".
func (p *passage) addOptions(want, got markers.Tool, wanted, seen leaves) {
	if want.Raw.Raw == got.Raw.Raw {
		return
	}
	sent, received := leaves{}, leaves{}
	sent.add("", want.Raw)
	received.add("", got.Raw)
	if received[".citations.enabled"] == "true" && sent[".citations.enabled"] == "" {
		sent[".citations.enabled"] = "false"
	}
	for path, value := range sent {
		other, present := received[path]
		if strings.Contains(path, "domain") || !present && (mentions(path, toolHints) || path == ".max_uses" && p.provider.IgnoresMaxUses) {
			continue
		}
		if !strings.EqualFold(strings.Trim(value, `"`), strings.Trim(other, `"`)) {
			wanted[path[1:]], seen[path[1:]] = value, other
		}
	}
}

func mentions(text string, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
}

func domainsOf(r markers.Restrictions) (entries []string) {
	for _, domain := range r.Allowed {
		entries = append(entries, "allowed: "+normalDomain(domain))
	}
	for _, domain := range r.Blocked {
		entries = append(entries, "blocked: "+normalDomain(domain))
	}
	return entries
}

func normalDomain(entry string) string {
	entry = strings.TrimPrefix(strings.TrimPrefix(strings.TrimSpace(entry), "https://"), "http://")
	host, path, _ := strings.Cut(entry, "/")
	host, _, _ = strings.Cut(host, ":")
	host, _ = idna.ToASCII(strings.ToLower(strings.TrimSuffix(host, ".")))
	return strings.TrimSuffix(host+"/"+path, "/")
}

func without(entries, others []string) []string {
	return slices.DeleteFunc(slices.Clone(entries), func(entry string) bool { return slices.Contains(others, entry) })
}

func sortedList(entries []string) string {
	return "[" + strings.Join(slices.Sorted(slices.Values(entries)), ", ") + "]"
}

func (p *passage) checkNoToolAdded() findings {
	// A user's own case may turn a tool on in a way that only their gateway knows.
	if p.expect.Own {
		return nil
	}
	offered, seen := map[markers.Kind]int{}, map[markers.Kind]int{}
	for _, tool := range p.want.Tools {
		if !tool.Off {
			offered[tool.Kind]++
		}
	}
	for _, tool := range p.got.Tools {
		if !p.works(tool) || p.provider.BuiltInSearch && tool.Kind == markers.Search {
			continue
		}
		if seen[tool.Kind]++; seen[tool.Kind] > offered[tool.Kind] && (offered[markers.Other] == 0 || !p.translated) {
			return finding(evidence.ToolAdded, "the provider got a tool that the client did not give: %s %s", tool.Type, compact(tool.Raw))
		}
	}
	if added := p.addedFunctions(); len(added) > 0 && offered[markers.Other] == 0 && !p.formatIsFunction() {
		return finding(evidence.ToolAdded, "the provider got a function that the client did not give: %s", excerpt(added[0].Name))
	}
	return nil
}

// checkChoice allows a choice to be said by leaving tools out.
func (p *passage) checkChoice() findings {
	want, got := p.want.Choice, p.got.Choice
	if len(p.got.Functions)+len(p.got.Tools) == 0 || p.formatIsFunction() {
		return nil
	}
	const forced = "tools.#(web_search.require_search==~true)"
	if want.Mode != markers.MustCall && gjson.Get(p.received.Body, forced).Exists() && !gjson.Get(p.sent.Body, forced).Exists() {
		return finding(evidence.ToolChoiceChanged, "the provider got require_search, which the client did not ask for")
	}
	// Not every provider can be made to search, so a translation may leave a forced search to the model.
	forcesSearch := want.Mode == markers.MustCall && len(want.Functions) == 0 && (len(want.Tools) > 0 || len(p.want.Functions) == 0)
	if p.translated && forcesSearch && got.Mode == markers.MayCall && len(got.Functions) == 0 {
		return nil
	}
	if wanted, seen := p.describeChoice(want), p.describeChoice(got); wanted != seen {
		return mismatch(evidence.ToolChoiceChanged, "the provider got another tool choice than the client made", wanted, seen)
	}
	parallelMatters := len(p.got.Functions) > 0 && got.Mode != markers.MustNotCall && requestConventions[p.got.API].limitsParallelCalls
	if parallelMatters && p.want.OneCallAtATime != p.got.OneCallAtATime {
		return mismatch(evidence.ToolChoiceChanged, "the provider got another setting for parallel calls than the client gave",
			fmt.Sprint(!p.want.OneCallAtATime), fmt.Sprint(!p.got.OneCallAtATime))
	}
	return nil
}

// describeChoice gives a choice's mode, and those of the provider's functions that it lets the model call.
func (p *passage) describeChoice(choice markers.Choice) string {
	if choice.Mode == markers.MustNotCall {
		return string(choice.Mode)
	}
	var callable []string
	for _, function := range p.got.Functions {
		named := slices.ContainsFunc(choice.Functions, func(name string) bool { return sameFunction(name, function.Name) })
		if named || len(choice.Functions)+len(choice.Tools) == 0 {
			callable = append(callable, function.Name)
		}
	}
	if !p.translated && len(p.got.Tools) > 1 && len(choice.Functions) == 0 {
		for _, kind := range choice.Tools {
			callable = append(callable, string(kind))
		}
	}
	return string(choice.Mode) + ", of " + sortedList(callable)
}
