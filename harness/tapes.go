package harness

import (
	"cmp"
	"fmt"
	"net/http"
	"strings"
	"sync"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/fakes"
	"github.com/guardcheck/guardcheck/scenarios"
)

// tapeKey names one turn of a cassette, as recorded or restated.
type tapeKey struct {
	cassette string
	turn     int
	// endpoint is Kimi's search or fetch, or "" for the APIs of a model.
	endpoint wire.API
	restatement
}

// restatement is how a reference's reply differs from the recorded one.
type restatement struct {
	noSearch bool
	// laterTurns adds the usage of that many following turns, for a gateway that ran them as one.
	laterTurns int
	// input replaces the count of ordinary input tokens, and moreInput adds to it.
	input, moreInput int64
	moreOutput       int64
	noCacheWrites    bool
	// ordinaryOnly drops cached and tool-prompt tokens.
	ordinaryOnly bool
}

// answers are one turn's replies, one for each API that has it.
type answers struct {
	tapes  []*fakes.Playable
	prompt string
	// bytes is the size of the largest.
	bytes int
	// tokens and searches are the most that one is billed for.
	tokens, searches int64
	// fails is set where one is a failure of the provider, and not a refusal of the request.
	fails bool
}

// sizeAs is about how many bytes the largest answer takes when delivered so.
func (a answers) sizeAs(delivery scenarios.Delivery) int {
	size := a.bytes
	if grow := delivery.Grow; grow != nil {
		size += grow.Times * len(grow.Text)
	}
	if delivery.Framing == scenarios.LongLine {
		size += fakes.LongLineBytes
	}
	return size
}

// tapeKeys gives what each step plays: by default its cassette's next turn.
func (s *Session) tapeKeys(trial scenarios.Trial, steps []*scenarios.Step) []tapeKey {
	keys := make([]tapeKey, len(steps))
	for i, step := range steps {
		route := trial.RouteOf(step)
		keys[i].cassette = s.suite.CassetteName(route, step)
		if !route.API.Describe().CallsModel {
			keys[i].endpoint = route.API
		}
		for _, earlier := range keys[:i] {
			if earlier.cassette == keys[i].cassette && earlier.endpoint == keys[i].endpoint {
				keys[i].turn = earlier.turn + 1
			}
		}
		if step.Turn > 0 {
			keys[i].turn = step.Turn - 1
		}
	}
	return keys
}

func (s *Session) answers(key tapeKey) (answers, error) {
	load, known := s.tapes.Load(key)
	if !known {
		load, _ = s.tapes.LoadOrStore(key, sync.OnceValues(func() (answers, error) { return s.loadAnswers(key) }))
	}
	return load.(func() (answers, error))()
}

func (s *Session) loadAnswers(key tapeKey) (found answers, err error) {
	cassette, _, err := s.suite.Cassette(key.cassette)
	if err != nil {
		return found, err
	}
	var apis []wire.API
	turns := map[wire.API][]cassettes.Interaction{}
	for _, interaction := range cassette.Interactions {
		if api := interaction.API(); api != "" && (api == key.endpoint || key.endpoint == "" && api.Describe().CallsModel) {
			if turns[api] = append(turns[api], interaction); len(turns[api]) == key.turn+1 {
				apis = append(apis, api)
			}
		}
	}
	for _, api := range apis {
		interaction := turns[api][key.turn]
		if key.restatement != (restatement{}) {
			if interaction, err = key.restate(api, turns[api][key.turn:]); err != nil {
				return found, fmt.Errorf("cassette %s: %w", key.cassette, err)
			}
		}
		tape, err := fakes.NewPlayable(key.cassette, interaction)
		if err != nil {
			return found, err
		}
		found.tapes, found.bytes = append(found.tapes, tape), max(found.bytes, len(interaction.Body))
		folded, _ := interaction.Fold()
		shown := markers.Read(api, folded.JSON)
		found.tokens, found.searches = max(found.tokens, shown.Usage.Prompt()+shown.Usage.Output), max(found.searches, int64(shown.Searches))
		for _, passage := range append(shown.Passages, shown.Text) {
			s.passages.Store(strings.TrimSpace(passage), true)
		}
		found.fails = found.fails || isFailure(interaction)
		found.prompt = cmp.Or(found.prompt, interaction.Prompt())
	}
	if len(found.tapes) == 0 {
		return found, fmt.Errorf("cassette %s has no provider's reply for turn %d", key.cassette, key.turn+1)
	}
	found.prompt = cmp.Or(found.prompt, "Search the web and answer.")
	return found, nil
}

func isFailure(interaction cassettes.Interaction) bool {
	if interaction.Status != http.StatusOK {
		return interaction.Status != http.StatusBadRequest
	}
	folded, _ := interaction.Fold()
	return interaction.Ending == cassettes.Cut || !folded.Complete
}

// restate gives the first of the turns, changed.
func (r restatement) restate(api wire.API, turns []cassettes.Interaction) (cassettes.Interaction, error) {
	interaction := turns[0]
	folded, err := interaction.Fold()
	if err != nil {
		return interaction, err
	}
	reply, recorded := folded.JSON, markers.Read(api, folded.JSON)
	if r.noSearch {
		reply = markers.WithoutSearch(api, reply)
	}
	whole := recorded
	for _, later := range turns[1:min(r.laterTurns+1, len(turns))] {
		next, _ := later.Fold()
		whole = whole.Then(markers.Read(api, next.JSON))
	}
	usage := r.apply(whole.Usage)
	if usage != recorded.Usage {
		reply = markers.WithUsage(api, reply, usage)
	}
	events, err := wire.Unfold(api, reply)
	if original, _ := interaction.Events(); err == nil && api == wire.Messages && usage == recorded.Usage && len(original) > 0 {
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

func (r restatement) apply(usage markers.Usage) markers.Usage {
	usage.Input = cmp.Or(r.input, usage.Input) + r.moreInput
	usage.Output += r.moreOutput
	if r.noCacheWrites || r.ordinaryOnly {
		usage.CacheWrite = 0
	}
	if r.ordinaryOnly {
		usage.CacheRead, usage.ToolPrompt = 0, 0
	}
	return usage
}
