package factors

import (
	"slices"

	"github.com/guardcheck/guardcheck/cassettes/story"
	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// town is where every generated story is set.
const town = story.Town("Marlowick")

// The values that many others depend on.
const (
	searching  = "provider.searches=on"
	fetching   = "provider.fetches=on"
	calling    = "provider.calls=on"
	citing     = "provider.cites=on"
	streaming  = "form=streamed"
	secondTurn = "history=own-answer"
)

// reply is what the provider does, as far as it differs from a plain answer.
type reply struct {
	plot
	// turn has the first turn's ending, layout and edits. Its steps come from the plot.
	turn story.Turn
	// counts change the first turn's usage, in order, once its steps are known.
	counts []func(*story.Usage)
}

func replyFactors(setting Setting) []Factor {
	return slices.Concat(
		searchFactors(setting), fetchFactors(setting), callFactors(setting), answerFactors(setting), textFactors(),
		endingFactors(setting), layoutFactors(setting), usageFactors(setting), editFactors(setting),
	)
}

// RepliesOf gives the space of a route's replies alone. Of the request it has only what a reply needs.
func RepliesOf(setting Setting) *Space {
	replies, others := replyFactors(setting), slices.Concat(requestFactors(setting), courseFactors(setting))
	var needed []string
	for _, factor := range replies {
		for _, value := range factor.Values {
			needed = append(needed, value.Needs...)
		}
	}
	for i, factor := range others {
		others[i].Values = slices.DeleteFunc(factor.Values, func(v Value) bool { return !slices.Contains(needed, factor.Name+"="+v.Name) })
	}
	return newSpace(setting, slices.Concat(others, replies))
}

// does is a value that changes the reply.
func does(name, says string, change func(*reply), needs ...string) Value {
	return Value{Name: name, Says: says, Needs: needs, Apply: func(d *Draft) { change(&d.Reply) }}
}

// turnsOn is a switch that sets one of the reply's flags.
func turnsOn(says string, flag func(*reply) *bool, needs ...string) Value {
	return does("on", says, func(r *reply) { *flag(r) = true }, needs...)
}

func (v Value) without(excludes ...string) Value {
	v.Excludes = slices.Concat(v.Excludes, excludes)
	return v
}

func (v Value) written() Value {
	v.Written = true
	return v
}

// onlyIf gives the value where a route can have it, and else one that oneOf leaves out.
func (v Value) onlyIf(possible bool) Value {
	if !possible {
		return Value{}
	}
	return v
}

func oneOf(name string, values ...Value) Factor {
	return Factor{Name: name, Values: slices.DeleteFunc(values, func(v Value) bool { return v.Name == "" })}
}

// answersOn reports whether the provider is called on one of the APIs.
func (s Setting) answersOn(apis ...wire.API) bool { return slices.Contains(apis, s.Upstream.API()) }

// story gives two turns: the one that the factors describe, and the answer to whatever follows it.
func (r reply) story(d *Draft) story.Story {
	first, second := r.turn, story.Reply(r.secondSteps())
	if first.Steps = r.firstSteps(); r.calls && first.Ending == story.Finished {
		first.Ending = story.AwaitsFunction
	}
	second.FollowUp = "Thank you. Anything else?"
	prompt := "What should I know about {Town}?"
	if r.fetches {
		prompt += " Read " + r.fetch().URL + " too."
	}
	told := town.Story(prompt, first, second)
	told.Turns[0].Usage.Output += 2 // even an empty answer has its end
	for _, count := range r.counts {
		count(&told.Turns[0].Usage)
	}
	keepToLimit(&told.Turns[0], d)
	return told
}
