package neutral

import (
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/guard/internal/metering"
)

// chatDecoder streams the first call. Chat may interleave calls and the other
// APIs may not, so whatever begins after that call waits for the end. After text
// every call waits, since the text's annotations may come in any chunk.
type chatDecoder struct {
	*feed
	firstCall   int64
	later       []*laterCall
	byIndex     map[int64]*laterCall
	laterText   []gjson.Result
	annotations []gjson.Result
}

type laterCall struct {
	Call
	arguments strings.Builder
}

func (d *chatDecoder) event(chunk gjson.Result) {
	if d.id == "" && chunk.Get("choices.0").Exists() {
		d.begin(chunk.Get("id").Str, chunk.Get("model").Str)
	}
	d.think(rare(chunk, "choices.0.delta.reasoning_content").Str)
	for _, text := range [...]gjson.Result{chunk.Get("choices.0.delta.content"), rare(chunk, "choices.0.delta.refusal")} {
		if !d.inCall {
			d.text(text)
		} else if text.Str != "" {
			d.laterText = append(d.laterText, text)
		}
	}
	d.annotations = append(d.annotations, rare(chunk, "choices.0.delta.annotations").Array()...)
	for position, call := range rare(chunk, "choices.0.delta.tool_calls").Array() {
		d.toolCall(int64(position), call)
	}
	if strings.Contains(chunk.Raw, `finish_reason":null`) {
		return
	}
	switch rare(chunk, "choices.0.finish_reason").Str {
	case "length":
		d.stop = stopLength
	case "model_context_window_exceeded":
		d.stop = stopContextFull
	case "content_filter", "sensitive":
		d.stop = stopFiltered
	}
}

func (d *chatDecoder) toolCall(index int64, piece gjson.Result) {
	if given := piece.Get("index"); given.Exists() {
		index = given.Int()
	}
	call := Call{ID: piece.Get("id").Str, Name: piece.Get("function.name").Str}
	if !d.inCall && d.passage.size == 0 {
		d.firstCall = index
		d.call(call)
	}
	arguments := piece.Get("function.arguments").Str
	if d.inCall && index == d.firstCall {
		d.arguments(arguments)
		return
	}
	if d.byIndex[index] == nil {
		d.byIndex[index] = &laterCall{Call: call}
		d.later = append(d.later, d.byIndex[index])
	}
	d.byIndex[index].arguments.WriteString(arguments)
}

func (d *chatDecoder) end() {
	for _, text := range d.laterText {
		d.text(text)
	}
	for _, annotation := range d.annotations {
		d.annotate(annotation.Get("url_citation"))
	}
	for _, later := range d.later {
		d.call(later.Call)
		d.arguments(later.arguments.String())
	}
}

// chatEncoder has one text for the whole reply, and no marker for a search but the citations.
type chatEncoder struct {
	output
	usageChunk bool
	// head begins every chunk.
	head string
	// written counts the characters so far, and passageStart those before the open passage.
	written, passageStart int
	annotations           []string
	calls                 int
}

const (
	chatDeltaStart = `"choices":[{"index":0,"delta":`
	chatDeltaEnd   = `,"finish_reason":null}]}`
)

func (e *chatEncoder) send(format string, args ...any) {
	e.emitJoined("", e.head, chatDeltaStart, fmt.Sprintf(format, args...), chatDeltaEnd)
}

func (e *chatEncoder) begin(id, model string) {
	e.head = fmt.Sprintf(`{"id":"chatcmpl-%s","object":"chat.completion.chunk","created":%d,"model":%s,`,
		id, time.Now().Unix(), quote(model))
	e.send(`{"role":"assistant","content":""}`)
}

func (e *chatEncoder) text(text gjson.Result) {
	e.written += utf8.RuneCountInString(text.Str)
	e.emitJoined("", e.head, chatDeltaStart+`{"content":`, text.Raw, "}"+chatDeltaEnd)
}

func (e *chatEncoder) cite(c citation) {
	e.annotations = append(e.annotations, fmt.Sprintf(
		`{"type":"url_citation","url_citation":{"start_index":%d,"end_index":%d,"title":%s,"url":%s}}`,
		e.passageStart+c.start, e.passageStart+c.end, quote(c.Title), quote(c.URL)))
}

func (e *chatEncoder) endPassage(bool) { e.passageStart = e.written }

func (e *chatEncoder) thought(text string) { e.send(`{"reasoning_content":%s}`, quote(text)) }

func (*chatEncoder) search(search) {}

func (e *chatEncoder) call(call Call) {
	e.send(`{"tool_calls":[{"index":%d,"id":%s,"type":"function","function":{"name":%s,"arguments":""}}]}`,
		e.calls, quote(call.clientID()), quote(call.Name))
}

func (e *chatEncoder) arguments(piece string) {
	e.send(`{"tool_calls":[{"index":%d,"function":{"arguments":%s}}]}`, e.calls, quote(piece))
}

func (e *chatEncoder) endCall(bool) { e.calls++ }

var chatStops = [...]string{
	stopDone: "stop", stopCalled: "tool_calls", stopLength: "length", stopContextFull: "length", stopFiltered: "content_filter",
}

func (e *chatEncoder) finish(stop stop, usage metering.Usage) {
	// OpenAI sends all annotations in one chunk, and its SDKs do not join several.
	if len(e.annotations) > 0 {
		e.send(`{"annotations":%s}`, array(e.annotations))
	}
	last := e.head + chatDeltaStart + `{},"finish_reason":"` + chatStops[stop] + `"}]`
	if e.usageChunk {
		e.emitJoined("", last, "}")
		last = e.head + `"choices":[]`
	}
	e.emitJoined("", last, `,"usage":`, openAIUsage(usage, "prompt_tokens", "completion_tokens"), "}")
	e.emitJoined("", wire.Done)
}

// openAIUsage writes a usage whose input includes the cached tokens.
func openAIUsage(usage metering.Usage, inputName, outputName string) string {
	input := usage.Input + usage.CacheRead + usage.CacheWrite
	return fmt.Sprintf(`{"%s":%d,"%[1]s_details":{"cached_tokens":%[3]d,"cache_write_tokens":%d},`+
		`"%s":%d,"%[5]s_details":{"reasoning_tokens":%[7]d},"total_tokens":%d}`,
		inputName, input, usage.CacheRead, usage.CacheWrite, outputName, usage.Output, usage.Reasoning, input+usage.Output)
}
