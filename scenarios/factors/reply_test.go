package factors

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/story"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/scenarios"
)

// relaySettings has one setting for each provider's endpoint that calls a model.
func relaySettings(t *testing.T) (settings []Setting) {
	t.Helper()
	suite, err := scenarios.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	for _, provider := range suite.Providers {
		for _, endpoint := range provider.Upstream.Endpoints {
			api := endpoint.API()
			if !slices.Contains(slices.Concat(provider.APIs, provider.OptionalAPIs), api) {
				api = provider.APIs[0]
			}
			if endpoint.API().Describe().CallsModel && provider.ModeOf == "" {
				settings = append(settings, Setting{Route: scenarios.Route{Provider: provider, API: api}, Upstream: endpoint, Tools: provider.Tools[api]})
			}
		}
	}
	return settings
}

func TestReplyFactorsNameOnlyValuesThatExist(t *testing.T) {
	known, named := map[string]bool{}, map[string]bool{}
	for _, setting := range relaySettings(t) {
		for _, factor := range For(setting).factors {
			known[factor.Name] = true
			for _, value := range factor.Values {
				known[factor.Name+"="+value.Name] = true
			}
		}
		for _, factor := range replyFactors(setting) {
			for _, value := range factor.Values {
				for _, name := range slices.Concat(value.Needs, value.Excludes, factor.MeetsOnly, []string{factor.Name + "=" + value.Name}) {
					named[name] = true
				}
			}
		}
	}
	for name := range named {
		if !known[name] {
			t.Errorf("no route has %s", name)
		}
	}
}

func TestGeneratedStoriesShowTheirOwnMarkers(t *testing.T) {
	for _, setting := range relaySettings(t) {
		t.Run(setting.Route.Provider.Name+"/"+string(setting.Upstream.API()), func(t *testing.T) {
			t.Parallel()
			space := RepliesOf(setting)
			for _, choice := range space.Cover(2, 1, nil, nil) {
				told := space.Trial(nil, choice).Case.Story
				for turn := range told.Turns {
					values := space.namesOf(choice)
					if turn > 0 {
						values = nil
					}
					if problem := misreading(setting, *told, turn, values); problem != "" {
						t.Fatalf("turn %d of %v: %s", turn+1, space.namesOf(choice), problem)
					}
				}
			}
		})
	}
}

// shown is what a story and its reading are compared by.
type shown struct {
	Text, Thinking, Tier               string
	Ending                             markers.Ending
	Searches                           int
	Calls, Cited                       []string
	Usage                              markers.Usage
	Reasoning, Long, AudioIn, AudioOut int64
}

var endings = []markers.Ending{
	story.Finished: markers.Finished, story.AwaitsFunction: markers.AwaitsFunction, story.Paused: markers.Paused, story.AtLimit: markers.AtLimit,
	story.ContextFull: markers.ContextFull, story.AtStopSequence: markers.AtStopSequence, story.Refused: markers.Refused, story.Failed: markers.Failed,
}

func misreading(setting Setting, told story.Story, turn int, values []string) string {
	has := func(names ...string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(values, name) })
	}
	api := setting.Upstream.API()
	events, err := told.Render(api, setting.Upstream.Dialect, turn)
	folded, foldErr := wire.Fold(api, events)
	if err = cmp.Or(err, foldErr); err != nil {
		return err.Error()
	}
	if faults := wire.Grammar(api, events); len(faults) > 0 && (api != wire.Messages || !has("layout.calls=overlapping")) {
		return fmt.Sprint(faults)
	}
	if api == wire.Responses {
		if live, _ := wire.FoldDeltas(events); !gocmp.Equal(gjson.Get(live.JSON, "output").Value(), gjson.Get(folded.JSON, "output").Value()) {
			return "the deltas add up to " + live.JSON
		}
	}
	got, want := shownBy(markers.Read(api, folded.JSON)), toldBy(setting, told.Turns[turn])
	var meant []string
	if has("usage.lacks=everything", "usage.lacks=input", "usage.lacks=output", "ending.failure=no-usage") {
		meant = append(meant, "Usage")
		if got.Usage == want.Usage {
			return "the usage lacks nothing"
		}
	}
	if has("ending.after-call=stop") {
		want.Ending = markers.Finished
	}
	if has("ending.failure=other") {
		want.Ending = markers.UnknownEnding
	}
	return gocmp.Diff(want, got, cmpopts.IgnoreFields(shown{}, meant...))
}

func shownBy(r markers.Reply) shown {
	got := shown{
		Text: r.Text, Thinking: r.Thinking, Tier: r.Details.Tier, Ending: r.Ending, Searches: r.Searches, Usage: r.Usage,
		Reasoning: r.Details.Reasoning + r.Usage.Thoughts, Long: r.Details.LongCacheWrite, AudioIn: r.Details.AudioInput, AudioOut: r.Details.AudioOutput,
	}
	got.Usage.Output, got.Usage.Thoughts = r.Usage.Output+r.Usage.Thoughts, 0
	for _, call := range r.Of(markers.Function) {
		got.Calls = append(got.Calls, call.Name+gjson.Get(cmp.Or(call.Input, "{}"), "@valid|@ugly").Raw)
	}
	for _, citation := range r.Citations {
		if citation.URL != "" {
			got.Cited = append(got.Cited, citation.On)
		}
	}
	return got
}

func toldBy(setting Setting, turn story.Turn) shown {
	own, used := turn.Markers(), turn.Usage
	want := shown{
		Text: own.Text, Thinking: own.Thinking, Tier: used.Tier, Ending: endings[turn.Ending], Usage: own.Usage,
		Reasoning: int64(used.Reasoning), Long: int64(used.LongCacheWrite), AudioIn: int64(used.AudioInput), AudioOut: int64(used.AudioOutput),
		Searches: turn.Billable(setting.Route.Provider.SearchUnit),
	}
	if setting.answersOn(wire.Chat) && (setting.Upstream.Dialect.Sources != story.InRows || own.Sources == nil) {
		want.Searches = 0 // only rows show a search
	}
	for _, f := range own.Functions {
		arguments := gjson.GetBytes(f.Arguments, "@ugly").Raw
		if f.CutShort && setting.answersOn(wire.Messages) {
			arguments = "{}"
		} else if f.CutShort {
			arguments = ""
		}
		want.Calls = append(want.Calls, f.Name+arguments)
	}
	for _, citation := range own.Citations {
		want.Cited = append(want.Cited, citation.On)
	}
	return want
}
