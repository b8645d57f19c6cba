// Package factors generates cases. A factor is one thing that may vary in a request or in
// what the provider does, and a case is a choice of one value for each factor.
package factors

import (
	"slices"

	"github.com/guardcheck/guardcheck/cassettes/story"
	"github.com/guardcheck/guardcheck/scenarios"
	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

// Factor is one thing that may vary. Besides its values it has a plain one, which changes nothing.
type Factor struct {
	// Name is lower-case words joined by dots, dashes and underscores. Fault ids are made of it, so it must not change.
	Name   string
	Values []Value
	// MeetsOnly, if set, names the only other factors, or single values, that go with this one, besides what its value needs.
	MeetsOnly []string
}

// Value is one way in which a case differs from the plainest.
type Value struct {
	Name string
	// Says completes "it happens when …".
	Says  string
	Apply func(*Draft)
	// Needs are values, as "factor=value", that must go with this one. Where a route lacks one, it lacks this value too.
	Needs []string
	// Excludes are values, or whole factors, that cannot go with this one.
	Excludes []string
	// MayBeRefused is set where a gateway may clearly refuse the request and still be correct.
	MayBeRefused bool
	// Written is set where the written cases have the value too. It is then no part of a
	// fault's id, so that the fault is the same with and without generated cases.
	Written bool
	// PartOf stands for the factor's name in a fault's id, where one bug would show in several factors that split one matter.
	PartOf string
	// Like is the start of the id of written cases that do the same. A target that skips those skips this value.
	Like string
}

// on is a factor that is a switch.
func on(name string, value Value) Factor {
	value.Name = "on"
	return Factor{Name: name, Values: []Value{value}}
}

// Setting is what the factors of one route depend on.
type Setting struct {
	Route scenarios.Route
	// Upstream is the provider's endpoint that the gateway calls for the route.
	Upstream story.Endpoint
	// Tools are the route's tools by name, as the target or the contract writes them.
	Tools map[string]yamlfile.JSON
	// Skips reports whether the target skips a case, given its id. It may be nil.
	Skips func(caseID string) bool
}

// Draft is a case being put together. Values are applied to it in the order of their factors.
type Draft struct {
	Setting
	Streamed bool
	Request  request
	Reply    reply
	// Second, if set, is how a second turn goes on from the gateway's own answer to the first.
	Second  bool
	Repeats bool
	Deliver scenarios.Delivery
	Driver  scenarios.Driver
	// Outcome is set where the provider fails or the client leaves, so that the request need not be served.
	Outcome scenarios.Outcome
}

func allFactors(setting Setting) []Factor {
	return slices.Concat(requestFactors(setting), replyFactors(setting), courseFactors(setting), deliveryFactors())
}

// finish gives the case that the draft describes.
func (d *Draft) finish(mayBeRefused bool) *scenarios.Case {
	told := d.Reply.story(d)
	first := d.Request.step(d)
	first.Story, first.Deliver = &told, d.Deliver
	first.Expect = scenarios.Expect{Generated: true, Outcome: d.Outcome, MayBeRefused: mayBeRefused}
	c := &scenarios.Case{Step: first, Driver: d.Driver}
	if d.Repeats {
		c.Driver, c.Times = scenarios.Repeat, 2
	}
	if !d.Second {
		return c
	}
	second := d.Request.secondStep(d)
	second.Story, second.Expect = &told, first.Expect
	second.Send, second.Prompt = scenarios.SendFollowUp, told.Turns[1].FollowUp
	if told.Turns[0].Ending == story.Paused {
		second.Send = scenarios.SendBack
	}
	for _, step := range told.Turns[0].Steps {
		if step.Kind == story.CallsFunction {
			second.Send, second.Prompt = scenarios.SendResult, step.Function.Result
		}
	}
	c.Then = []*scenarios.Step{&second}
	return c
}
