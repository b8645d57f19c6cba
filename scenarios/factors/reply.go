package factors

import (
	"slices"

	"github.com/guardcheck/guardcheck/cassettes/story"
)

// town is where every generated story is set.
const town = story.Town("Marlowick")

// reply is what the provider does, as far as it differs from a plain answer.
type reply struct{ searches, calls bool }

func replyFactors(setting Setting) []Factor {
	searches := Value{Says: "the provider searches", Written: true, Apply: func(d *Draft) { d.Reply.searches = true }}
	if !setting.Route.Provider.BuiltInSearch {
		searches.Needs = []string{"tool.search=on"}
	}
	return []Factor{
		on("provider.searches", searches),
		on("provider.calls", Value{
			Says: "the provider calls a function", Needs: []string{"tool.function=on"}, Written: true,
			Apply: func(d *Draft) { d.Reply.calls = true },
		}),
	}
}

// story gives two turns: the one that the factors describe, and a plain answer to whatever follows it.
func (r reply) story(*Draft) story.Story {
	steps := story.Say("Trams run late on Saturdays. ")
	if r.searches {
		lookup := town.Lookup(0, 3)
		steps = slices.Concat(story.RunAll(lookup), town.Answer(lookup))
	}
	if r.calls {
		steps = append(steps, story.CallWeather()...)
	}
	second := story.Reply(story.Say("You are welcome, and have a good trip."))
	second.FollowUp = "Thank you. Anything else?"
	return town.Story("What should I know about {Town}?", story.Reply(steps), second)
}
