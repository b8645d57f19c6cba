package story

import (
	"regexp"
	"strings"
	"testing"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
)

const town Town = "Testbury"

func TestEachUnitCountsInItsOwnWay(t *testing.T) {
	turn := Reply(Run(
		Call{Action: Search, Queries: []string{"a", "", "b", "a"}},
		Call{Action: Search, Queries: []string{"b", "c"}},
		Call{Action: Search, Queries: []string{"failed"}, ErrorCode: "unavailable"},
		Call{Action: OpenPage, URL: "https://example.com"},
	), Start(Call{Action: Search, Queries: []string{"unanswered"}}))
	for unit, want := range map[Unit]int{PerQuery: 3, PerCall: 2, PerPrompt: 1} {
		if got, none := turn.Billable(unit), Reply(Say("Hi")).Billable(unit); got != want || none != 0 {
			t.Errorf("by %s: %d and %d, want %d and 0", unit, got, none, want)
		}
	}
}

func TestEveryAPIRendersAThoughtASearchAndAFunction(t *testing.T) {
	const thought = "Hmm."
	found := town.Lookup(0, 3)
	s := town.Story("Hi", Reply([]Step{{Kind: Thinks, Text: thought}}, Run(found.Call), town.Answer(found), CallWeather()))
	for api := range formats {
		events, err := s.Render(api, Dialect{}, 0)
		folded, foldErr := wire.Fold(api, events)
		if faults := wire.Grammar(api, events); err != nil || foldErr != nil || len(faults) > 0 {
			t.Fatal(api, err, foldErr, faults)
		}
		got, want := markers.Read(api, folded.JSON), s.Turns[0].Markers()
		if got.Text != want.Text || got.Usage != want.Usage || len(got.Of(markers.Function)) != 1 || !strings.Contains(folded.JSON, thought) {
			t.Errorf("%s gives %s", api, folded.JSON)
		}
	}
}

func TestWhatCannotBeRenderedIsAnError(t *testing.T) {
	broken := CallWeather()
	broken[0].Function.Arguments = []byte("{")
	for api, turn := range map[wire.API]Turn{wire.Chat: {Ending: Paused}, wire.Messages: Reply(broken), wire.KimiFetch: {}} {
		if _, err := town.Story("Hi", turn).Render(api, Dialect{}, 0); err == nil {
			t.Errorf("%s renders %+v", api, turn)
		}
	}
}

// A gateway that swaps two values can be caught only if they differ.
func TestNoTwoSourcesShareAValue(t *testing.T) {
	seen := map[string]bool{}
	for _, about := range topics {
		values := []string{about.query, about.claims[0], about.claims[1]}
		for _, s := range about.sources {
			values = append(values, s.host(), s.Title, s.Snippet)
			if !regexp.MustCompile(`^\w+\.example\.(com|org|net)$`).MatchString(s.host()) {
				t.Errorf("%s is not on an example domain", s.URL)
			}
		}
		for _, value := range values {
			if seen[value] {
				t.Errorf("%q is used twice", value)
			}
			seen[value] = true
		}
	}
}

func BenchmarkRender(b *testing.B) {
	s := town.Searches(2)
	for api := range formats {
		b.Run(string(api), func(b *testing.B) {
			for b.Loop() {
				if _, err := s.Render(api, Dialect{}, 0); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
