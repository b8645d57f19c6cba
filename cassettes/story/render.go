package story

import (
	"encoding/json"
	"fmt"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// startTime is when every reply was made, in Unix seconds.
const startTime = 1792400000

// A format is how one API writes a turn.
type format struct {
	// endings has the API's word for each ending that it can express.
	endings map[Ending]string
	// reply gives the plain form.
	reply func(r rendering, ending string) json.RawMessage
	// restream changes the events that the plain form unfolds to into those that a provider sends.
	restream func(r rendering, events []wire.Event) []wire.Event
	deltas   deltas
	declare  func(Function) declaration
}

var formats = map[wire.API]format{
	wire.Messages: {
		map[Ending]string{
			Finished: "end_turn", AwaitsFunction: "tool_use", Paused: "pause_turn", AtLimit: "max_tokens",
			ContextFull: "model_context_window_exceeded", AtStopSequence: "stop_sequence", Refused: "refusal",
		},
		rendering.messagesReply, rendering.messagesStream, messagesDeltas, declareOnMessages,
	},
	wire.Chat: {
		map[Ending]string{
			Finished: "stop", AwaitsFunction: "tool_calls", AtLimit: "length", ContextFull: "length",
			AtStopSequence: "stop", Refused: "content_filter", Failed: "network_error",
		},
		rendering.chatReply, rendering.chatStream, chatDeltas, declareOnChat,
	},
	wire.Responses: {
		map[Ending]string{
			Finished: "completed", AwaitsFunction: "completed", AtLimit: "incomplete", ContextFull: "incomplete",
			AtStopSequence: "completed", Refused: "incomplete", Failed: "failed",
		},
		rendering.responsesReply, rendering.responsesStream, responsesDeltas, declareOnResponses,
	},
	wire.Gemini: {
		map[Ending]string{
			Finished: "STOP", AwaitsFunction: "STOP", AtLimit: "MAX_TOKENS", ContextFull: "MAX_TOKENS",
			AtStopSequence: "STOP", Refused: "SAFETY", Failed: "MALFORMED_FUNCTION_CALL",
		},
		rendering.geminiReply, rendering.geminiStream, geminiDeltas, declareOnGemini,
	},
}

// A rendering is one turn of a story in one dialect.
type rendering struct {
	Turn
	dialect Dialect
	town    Town
	model   string
	index   int
	// plainReply is set while the stream is laid out.
	plainReply string
}

// check refuses what could not be encoded.
func (s Story) check() error {
	for _, turn := range s.Turns {
		for _, f := range turn.functions() {
			if !json.Valid(f.Arguments) || f.Schema != nil && !json.Valid(f.Schema) {
				return fmt.Errorf("the arguments or the schema of the function %s are not JSON", f.Name)
			}
		}
	}
	return nil
}

func (s Story) rendering(dialect Dialect, turn int) rendering {
	return rendering{Turn: s.Turns[turn], dialect: dialect, town: s.Town, model: s.Model, index: turn}
}

// Render gives the stream of a turn, counted from 0, on an API that calls a model.
func (s Story) Render(api wire.API, dialect Dialect, turn int) ([]wire.Event, error) {
	if err := s.check(); err != nil {
		return nil, err
	}
	r := s.rendering(dialect, turn)
	reply, err := r.plain(api)
	if err != nil {
		return nil, err
	}
	events, err := wire.Unfold(api, reply)
	if err != nil {
		return nil, err
	}
	r.plainReply = reply
	events = formats[api].restream(r, r.Layout.recut(formats[api].deltas, events))
	r.editEvents(api, events)
	return events, nil
}

func (r rendering) plain(api wire.API) (string, error) {
	ending, ok := formats[api].endings[r.Ending]
	if !ok {
		return "", fmt.Errorf("the API %q has no reply with the ending of turn %d", api, r.index+1)
	}
	return r.editReply(api, string(formats[api].reply(r, ending))), nil
}

func (r rendering) replyID(prefix string) string {
	return r.town.id(prefix, fmt.Sprint(prefix, r.index))
}
