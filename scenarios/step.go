package scenarios

import (
	"github.com/guardcheck/guardcheck/cassettes/story"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

// Step is one request, the provider's answer, and what to expect.
type Step struct {
	Place    yamlfile.Place `yaml:"-"`
	Cassette string         `yaml:"cassette,omitempty" jsonschema:"description=What the provider answers. A name with no slash is looked for among your own and then under the provider."`
	Turn     int            `yaml:"turn,omitempty" jsonschema:"description=Which of the cassette's replies on an API is played; from 1. By default the next."`
	API      wire.API       `yaml:"api,omitempty" jsonschema:"description=The API of this request where it is not the route's."`
	Send     Send           `yaml:"send,omitempty" jsonschema:"description=What a later turn carries over from the reply before it."`
	Prompt   string         `yaml:"prompt,omitempty" jsonschema:"description=The user's text or the function's result. By default the cassette's prompt."`
	Tools    []string       `yaml:"tools,omitempty" jsonschema:"description=Tools by name (search or fetch or function) in the shape of the route."`
	Changes  `yaml:",inline"`
	Expect   Expect `yaml:"expect,omitempty"`

	// Story is played in place of a cassette, in a generated case.
	Story *story.Story `yaml:"-"`
	// Rewrites change the finished request of a generated case, where the change depends on the gateway's last answer.
	Rewrites []func(body string) string `yaml:"-" json:"-"`

	// builtin marks a step of the contract, whose short cassette names never mean a user's.
	builtin bool
}

// Changes is what sets a case apart from its twin.
type Changes struct {
	Set          Assignments       `yaml:"set,omitempty" jsonschema:"description=JSON values by dotted path such as tools.0.max_uses."`
	Unset        []string          `yaml:"unset,omitempty" jsonschema:"description=Dotted paths to remove from the request."`
	Edit         *Edit             `yaml:"edit,omitempty" jsonschema:"description=A change to the request's text for what no JSON value can say."`
	Headers      map[string]string `yaml:"headers,omitempty"`
	Query        string            `yaml:"query,omitempty"`
	Deliver      Delivery          `yaml:"deliver,omitempty" jsonschema:"description=How the fake sends its answer."`
	FirstAttempt *Delivery         `yaml:"first_attempt,omitempty" jsonschema:"description=Stands in for deliver the first time that the provider is called."`
}

// Edit replaces the first occurrence of a text with another.
type Edit struct {
	Find    string `yaml:"find"`
	Replace string `yaml:"replace"`
	Nest    int    `yaml:"nest,omitempty" jsonschema:"description=Wrap the replacement in this many pairs of brackets."`
}

// Send is what a later turn carries over from the reply before it.
type Send string

// The ways to go on from a reply.
const (
	// SendBack returns the reply as the last turn, to continue it.
	SendBack Send = "back"
	// SendFollowUp returns the reply with a new question.
	SendFollowUp Send = "follow-up"
	// SendResult returns the reply with a result for each function that it called.
	SendResult Send = "function-result"
	// SendNew starts a new conversation on the same account.
	SendNew Send = "new"
)

// Choices implements yamlfile.Choice.
func (Send) Choices() []string { return names(SendBack, SendFollowUp, SendResult, SendNew) }

// Assignments are JSON values by path, in the order in which they were written.
type Assignments []Assignment

// Assignment is one JSON value and where it goes.
type Assignment struct {
	Path  string
	Value yamlfile.JSON
}

// UnmarshalPlace implements yamlfile.Unmarshaler.
func (a *Assignments) UnmarshalPlace(place yamlfile.Place) error {
	var values map[string]yamlfile.JSON
	if err := place.Decode(&values); err != nil {
		return place.Errorf("expected a mapping of paths to values, such as {tools.0.max_uses: 5}")
	}
	for path := range yamlfile.Pairs(place.Node) {
		*a = append(*a, Assignment{path.Value, values[path.Value]})
	}
	return nil
}
