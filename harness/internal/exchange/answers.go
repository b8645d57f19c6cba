package exchange

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"sync"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/story"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/fakes"
	"github.com/guardcheck/guardcheck/scenarios"
)

// Answer names what the provider answers in one turn: a reply of a cassette, as recorded or restated.
type Answer struct {
	Cassette string
	// Story stands in for the cassette in a generated case, and is told as Teller tells it.
	Story  *story.Story
	Teller *story.Provider
	Turn   int
	// Endpoint is the API of a request that calls no model, and otherwise "".
	Endpoint wire.API
	Restatement
}

// Restatement is how a reply differs from the recorded one, so that two charges can be compared.
type Restatement struct {
	NoSearch bool
	// LaterTurns adds the usage of that many following turns, for a gateway that ran them as one.
	LaterTurns int
	// Input replaces the count of ordinary input tokens. MoreInput and MoreOutput add to the counts.
	Input, MoreInput, MoreOutput int64
	NoCacheWrites                bool
	// OrdinaryOnly drops cached and tool-prompt tokens.
	OrdinaryOnly bool
}

// Replies are an answer in each API that has it.
type Replies struct {
	on     func(wire.API) *fakes.Playable
	prompt string
	// bytes, Tokens and Searches are the most that one of them has.
	bytes            int
	Tokens, Searches int64
	// Fails is set where one is a failure of the provider, and not a refusal of the request.
	Fails bool
}

// SizeAs is about how many bytes the largest answer takes when delivered so.
func (r Replies) SizeAs(delivery scenarios.Delivery) int {
	size := r.bytes
	if grow := delivery.Grow; grow != nil {
		size += grow.Times * len(grow.Text)
	}
	if delivery.Framing == scenarios.LongLine {
		size += fakes.LongLineBytes
	}
	return size
}

// Plan is a conversation to make: a trial, and the answer to each of its steps.
type Plan struct {
	scenarios.Trial
	Answers []Answer
}

// Plan gives each step of a trial its answer: by default its cassette's next turn.
func (c *Client) Plan(trial scenarios.Trial) Plan {
	plan := Plan{Trial: trial}
	for _, step := range trial.Case.Steps() {
		route := trial.RouteOf(step)
		answer := Answer{Cassette: c.Suite.CassetteName(route, step)}
		if step.Story != nil {
			answer = Answer{Story: step.Story, Teller: &route.Provider.Upstream}
		}
		if !route.API.Describe().CallsModel {
			answer.Endpoint = route.API
		}
		for _, earlier := range plan.Answers {
			if earlier.Cassette == answer.Cassette && earlier.Endpoint == answer.Endpoint {
				answer.Turn = earlier.Turn + 1
			}
		}
		if step.Turn > 0 {
			answer.Turn = step.Turn - 1
		}
		plan.Answers = append(plan.Answers, answer)
	}
	return plan
}

// Signature is the same for plans that send the same requests and get the same answers.
func (p Plan) Signature() string {
	if p.Case.Story != nil {
		return fmt.Sprint(p.Route, p.Streamed, p.Case.Name)
	}
	text := fmt.Sprint(p.Route, p.Streamed, p.Case.Driver, p.Case.Times, p.Answers)
	for _, step := range p.Case.Steps() {
		changes, _ := json.Marshal(step.Changes)
		text += fmt.Sprintf("%q %q %s", []string{string(step.API), string(step.Send), step.Prompt}, step.Tools, changes)
	}
	return text
}

// Replies prepares an answer for the fakes, once.
func (c *Client) Replies(answer Answer) (Replies, error) {
	if answer.Story != nil {
		return c.storyReplies(answer), nil
	}
	load, known := c.answers.Load(answer)
	if !known {
		load, _ = c.answers.LoadOrStore(answer, sync.OnceValues(func() (Replies, error) { return c.loadReplies(answer) }))
	}
	return load.(func() (Replies, error))()
}

func (c *Client) loadReplies(answer Answer) (found Replies, err error) {
	var playables []*fakes.Playable
	found.on = func(api wire.API) *fakes.Playable { return fakes.OneOf(playables...)(api) }
	cassette, _, err := c.Suite.Cassette(answer.Cassette)
	if err != nil {
		return found, err
	}
	var apis []wire.API
	turns := map[wire.API][]cassettes.Interaction{}
	for _, interaction := range cassette.Interactions {
		if api := interaction.API(); api != "" && (api == answer.Endpoint || answer.Endpoint == "" && api.Describe().CallsModel) {
			if turns[api] = append(turns[api], interaction); len(turns[api]) == answer.Turn+1 {
				apis = append(apis, api)
			}
		}
	}
	for _, api := range apis {
		interaction := turns[api][answer.Turn]
		if answer.Restatement != (Restatement{}) {
			if interaction, err = answer.restate(api, turns[api][answer.Turn:]); err != nil {
				return found, fmt.Errorf("cassette %s: %w", answer.Cassette, err)
			}
		}
		playable, err := fakes.NewPlayable(answer.Cassette, interaction)
		if err != nil {
			return found, err
		}
		folded, _ := interaction.Fold()
		shown := markers.Read(api, folded.JSON)
		c.learn(shown)
		playables, found.bytes = append(playables, playable), max(found.bytes, len(interaction.Body))
		found.Tokens, found.Searches = max(found.Tokens, shown.Usage.Prompt()+shown.Usage.Output), max(found.Searches, int64(shown.Searches))
		found.Fails = found.Fails || isFailure(interaction, folded)
		found.prompt = cmp.Or(found.prompt, interaction.Prompt())
	}
	if len(playables) == 0 {
		return found, fmt.Errorf("cassette %s has no provider's reply for turn %d", answer.Cassette, answer.Turn+1)
	}
	found.prompt = cmp.Or(found.prompt, "Search the web and answer.")
	return found, nil
}

func isFailure(interaction cassettes.Interaction, folded wire.Folded) bool {
	if interaction.Status != http.StatusOK {
		return interaction.Status != http.StatusBadRequest
	}
	return interaction.Ending == cassettes.Cut || !folded.Complete
}

// restate gives the first of the turns, changed.
func (r Restatement) restate(api wire.API, turns []cassettes.Interaction) (cassettes.Interaction, error) {
	interaction := turns[0]
	folded, err := interaction.Fold()
	if err != nil {
		return interaction, err
	}
	reply, recorded := folded.JSON, markers.Read(api, folded.JSON)
	if r.NoSearch {
		reply = markers.WithoutSearch(api, reply)
	}
	whole := recorded
	for _, later := range turns[1:min(r.LaterTurns+1, len(turns))] {
		next, _ := later.Fold()
		whole = whole.Then(markers.Read(api, next.JSON))
	}
	usage := r.apply(whole.Usage)
	if usage != recorded.Usage {
		reply = markers.WithUsage(api, reply, usage)
	}
	events, err := wire.Unfold(api, reply)
	if original, _ := interaction.Events(); err == nil && usage == recorded.Usage && len(original) > 0 {
		// With the same opening usage, a gateway that bills by it errs alike in both,
		// and fails the rule about tokens and not every rule about fees.
		if opening := gjson.Get(original[0].Data, "message.usage"); opening.IsObject() && !opening.Get("server_tool_use").Exists() {
			events[0].Data, err = sjson.SetRaw(events[0].Data, "message.usage", opening.Raw)
		}
	}
	interaction.Body, interaction.Chunks, interaction.Ending = wire.Join(events), nil, cassettes.Complete
	interaction.Header = http.Header{"Content-Type": {"text/event-stream"}}
	return interaction, err
}

func (r Restatement) apply(usage markers.Usage) markers.Usage {
	usage.Input = cmp.Or(r.Input, usage.Input) + r.MoreInput
	usage.Output += r.MoreOutput
	if r.NoCacheWrites || r.OrdinaryOnly {
		usage.CacheWrite = 0
	}
	if r.OrdinaryOnly {
		usage.CacheRead, usage.ToolPrompt = 0, 0
	}
	return usage
}
