package tariff

import (
	"cmp"
	"slices"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/story"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/scenarios"
	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

// The counts of the probes. Every probe but the smallest has much output, which lifts it over a minimum charge
// and brings it no nearer to a long context. Input grows by whole thousands, which a gateway that rounds to
// millionths of a dollar bills exactly. The other kinds grow by a prime, so that rounding shows.
const (
	baseInput, baseOutput = 1009, 40_009
	inputSpan, primeSpan  = 20_000, 20_011
	// middleInput confirms the price of input. longInput is past every threshold that a provider is known to have.
	middleInput, longInput, longestInput = baseInput + 3*inputSpan, 280_009, 480_009
)

// The names of the probes that are not named after a kind of token or an option.
const (
	base       = "base"
	smallest   = "smallest"
	middle     = "middle"
	everyKind  = "every-kind"
	long       = "long"
	longest    = "longest"
	longOutput = "long-output"
	search     = "search"
)

var (
	tiers        = []string{"priority", "flex"}
	contextSizes = []string{"low", "high"}
)

// Extent is how much of a tariff is measured.
type Extent int

// The extents, least first.
const (
	InputPrice Extent = iota
	// TokenPrices are those of input and output, with any fixed amount, minimum and rounding.
	TokenPrices
	// EveryKind adds the other kinds of token and a long context.
	EveryKind
	// EveryOption adds searches, tiers and priced options.
	EveryOption
)

// Probe is a request that is made only for its charge.
type Probe struct {
	Name string
	Step scenarios.Step
	// When completes "it happens when …".
	When string
	// kind is the one that the probe has more of than the base, if it is named after one.
	kind kind
}

// probeSources is how many pages the search of a probe finds.
const probeSources = 3

const town = story.Town("Tollbridge")

func newProbe(name, when string, usage story.Usage, steps ...[]story.Step) Probe {
	told := town.Story("What does the ferry from {Town} cost?", story.Reply(slices.Concat(steps...), story.Say("It costs two coins each way.")))
	usage.Input, usage.Output = cmp.Or(usage.Input, baseInput), cmp.Or(usage.Output, baseOutput)
	usage.FirstPass = usage.Input
	told.Turns[0].Usage = usage
	return Probe{Name: name, When: when, Step: scenarios.Step{Story: &told}}
}

func (p Probe) setting(path, text string) Probe {
	p.Step.Set = append(p.Step.Set, scenarios.Assignment{Path: path, Value: yamlfile.JSON(`"` + text + `"`)})
	return p
}

// withTokens adds tokens of a kind to a usage.
func withTokens(usage story.Usage, k kind, count int) story.Usage {
	fields := [kindCount][]*int{
		input: {&usage.Input}, output: {&usage.Output}, reasoning: {&usage.Output, &usage.Reasoning}, toolPrompt: {&usage.ToolPrompt},
		cacheRead: {&usage.CacheRead}, cacheWrite: {&usage.CacheWrite}, longCacheWrite: {&usage.CacheWrite, &usage.LongCacheWrite},
		audioInput: {&usage.Input, &usage.AudioInput}, audioOutput: {&usage.Output, &usage.AudioOutput},
	}
	for _, field := range fields[k] {
		*field += count
	}
	return usage
}

var baseUsage = story.Usage{Input: baseInput, Output: baseOutput}

func kindProbe(k kind, count int) Probe {
	probe := newProbe(kinds[k].name, "the usage has "+kinds[k].name+" tokens", withTokens(baseUsage, k, count))
	if probe.kind = k; k <= output {
		probe.When = ""
	}
	return probe
}

// Probes gives the probes of a route in one form, in the order in which they are judged. upstream is the API that the gateway calls.
func Probes(route scenarios.Route, upstream wire.API, streamed bool, extent Extent) []Probe {
	probes := []Probe{newProbe(base, "", baseUsage), kindProbe(input, inputSpan)}
	if extent >= TokenPrices {
		probes = append(probes, kindProbe(output, primeSpan), newProbe(smallest, "", story.Usage{Input: 7, Output: 3}))
	}
	if !streamed {
		probes = append(probes, newProbe(middle, "the context is long", story.Usage{Input: middleInput}))
	}
	if extent < EveryKind {
		return probes
	}
	all := baseUsage
	for k := output + 1; k < kindCount; k++ {
		if probe := kindProbe(k, primeSpan); probe.tokensOn(route.Provider, upstream)[k] > 0 {
			probes, all = append(probes, probe), withTokens(all, k, 1500+211*int(k))
		}
	}
	probes = append(probes, newProbe(everyKind, "the usage has every kind of token", all))
	if !streamed {
		probes = append(probes,
			newProbe(long, "the context is long", story.Usage{Input: longInput}),
			newProbe(longest, "the context is long", story.Usage{Input: longestInput}),
			newProbe(longOutput, "the context is long", story.Usage{Input: longInput, Output: baseOutput + primeSpan}))
	}
	if extent < EveryOption {
		return probes
	}
	return slices.Concat(probes, searchProbes(route, streamed), tierProbes(route, upstream, streamed))
}

// tokensOn gives what a provider reports of the probe's usage on an API.
func (p Probe) tokensOn(provider *scenarios.Provider, api wire.API) Tokens {
	// A story that cannot be told reports nothing.
	interaction, _ := provider.Upstream.Reply(api, *p.Step.Story, 0)
	folded, _ := interaction.Fold()
	shown := markers.Read(api, folded.JSON)
	return TokensOf(shown.Usage, shown.Details)
}

func searchProbes(route scenarios.Route, streamed bool) (probes []Probe) {
	if !route.Searches() {
		return nil
	}
	searching := func(name string) Probe {
		probe := newProbe(name, "the provider searches", baseUsage, story.RunAll(town.Lookup(0, probeSources)), town.Answer(town.Lookup(0, probeSources)))
		probe.Step.Tools = []string{scenarios.SearchTool}
		return probe
	}
	if route.API == wire.Responses && !streamed && !route.Provider.BuiltInSearch {
		for _, size := range contextSizes {
			probes = append(probes, searching(size).setting("tools.0.search_context_size", size))
		}
	}
	return append(probes, searching(search))
}

func tierProbes(route scenarios.Route, upstream wire.API, streamed bool) (probes []Probe) {
	if streamed {
		return nil
	}
	for _, tier := range tiers {
		asked := tier
		if route.API == wire.Messages {
			asked = "auto"
		}
		probes = append(probes, newProbe(tier, "a service tier is served", story.Usage{Tier: tier}).setting("service_tier", asked))
	}
	if route.API == wire.Messages {
		return probes
	}
	usual := story.Usage{Tier: "default"}
	if upstream == wire.Messages {
		usual.Tier = "standard"
	}
	return append(probes, newProbe("unserved-tier", "a service tier is asked for and not served", usual).setting("service_tier", tiers[0]))
}

// Optional reports whether a gateway may refuse the probe, which then shows nothing.
func (p Probe) Optional() bool { return len(p.Step.Set) > 0 }
