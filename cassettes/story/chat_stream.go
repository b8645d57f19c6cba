package story

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

const (
	chatDelta = "choices.0.delta"
	chatCalls = chatDelta + ".tool_calls"
	// emptyChoice is the choices of a chunk that is sent for the sake of something else.
	emptyChoice = `[{"index":0,"delta":{},"finish_reason":null}]`
)

var chatDeltas = deltas{
	texts: []string{chatCalls + ".0.function.arguments", chatDelta + ".reasoning_content", chatDelta + ".content"},
	owner: chatCalls + ".0.index", startsCall: `"type":"function"`,
}

func (r rendering) chatStream(events []wire.Event) []wire.Event {
	chunks, done := events[:len(events)-1], events[len(events)-1]
	// Annotations belong to the text, so they come before any call.
	if first := slices.IndexFunc(chunks, hasCall); first >= 0 && strings.Contains(chunks[len(chunks)-2].Data, `"annotations":[{`) {
		annotations := chunks[len(chunks)-2]
		chunks = slices.Insert(slices.Delete(chunks, len(chunks)-2, len(chunks)-1), first, annotations)
	}
	if r.Layout.WholeCalls {
		chunks = r.chatCallsInOneChunk(chunks)
	}
	last := len(chunks) - 1
	if r.Layout.Pieces == OneEvent {
		setRaw(&chunks[last], chatDelta, r.chatMessageAsDelta())
		chunks = chunks[last:]
	} else if r.Layout.MovesEnding {
		setRaw(&chunks[last], chatDelta, gjson.Get(chunks[last-1].Data, chatDelta).Raw)
		chunks = slices.Delete(chunks, last-1, last)
	}
	usageChunk := chunks[len(chunks)-1]
	if r.has(GetsResult) {
		chunks = r.placeChatSources(chunks)
	}
	chunks = r.placeChatUsage(chunks, usageChunk)
	if r.Layout.Idles {
		chunks = slices.Insert(chunks, 0, chatChunkLike(chunks[0], "[]"))
	}
	return append(chunks, done)
}

// chatChunkLike gives a chunk with the given choices, and only what names the reply from another.
func chatChunkLike(other wire.Event, choices string) wire.Event {
	return wire.Event{Data: withField(gjson.Get(other.Data, "{id,object,created,model}").Raw, "choices", choices)}
}

func (r rendering) chatMessageAsDelta() string {
	message := gjson.Get(r.plainReply, "choices.0.message").Raw
	for i := range r.functions() {
		message = withField(message, fmt.Sprint("tool_calls.", i, ".index"), fmt.Sprint(i))
	}
	return message
}

func hasCall(chunk wire.Event) bool { return strings.Contains(chunk.Data, `"tool_calls":[{`) }

func (r rendering) chatCallsInOneChunk(chunks []wire.Event) []wire.Event {
	first := slices.IndexFunc(chunks, hasCall)
	if first < 0 {
		return chunks
	}
	together := chunks[first]
	setRaw(&together, chatCalls, gjson.Get(r.chatMessageAsDelta(), "tool_calls").Raw)
	return slices.Insert(slices.DeleteFunc(chunks, hasCall), first, together)
}

func (r rendering) placeChatUsage(chunks []wire.Event, own wire.Event) []wire.Event {
	at, finish, usage := r.Layout.UsageAt, &chunks[len(chunks)-1], gjson.Get(own.Data, "usage").Raw
	if at == AtEnd || at == Usual && r.dialect.UsageWithFinish || usage == "" {
		return chunks
	}
	if at != Twice && at != Growing {
		unset(finish, "usage")
	}
	setRaw(&own, "choices", "[]")
	switch at {
	case InChoice:
		setRaw(finish, "choices.0.usage", usage)
		return chunks
	case Apart:
		setRaw(&own, "choices", emptyChoice)
	case Growing:
		for i := range chunks[:len(chunks)-1] {
			input, output := r.Usage.prompt(), (r.Usage.Output-r.Usage.Reasoning)*i/len(chunks)
			set(&chunks[i], "usage", chatUsage{Prompt: input, Completion: output, Total: input + output})
		}
	}
	return append(chunks, own)
}

func (r rendering) placeChatSources(chunks []wire.Event) []wire.Event {
	rows, urls := []searchRow{}, []string{}
	for i, s := range r.found() {
		icon := "https://" + s.host() + "/favicon.ico"
		rows = append(rows, searchRow{s.Title, s.Snippet, s.URL, s.host(), icon, fmt.Sprint("ref_", i+1), s.Date})
		urls = append(urls, s.URL)
	}
	finish := len(chunks) - 1
	if r.dialect.Sources == InAnnotations && r.SourcesAt == Growing {
		return spreadAnnotations(chunks)
	}
	if r.SourcesAt == Apart {
		chunks = slices.Insert(chunks, finish, chatChunkLike(chunks[0], emptyChoice))
	}
	for i := range chunks {
		atStart := i == 0 && (r.SourcesAt == AtStart || r.SourcesAt == AtStartAndEnd)
		if !atStart && (i != finish || r.SourcesAt == AtStart) && r.SourcesAt != Growing {
			continue
		}
		if r.dialect.Sources == InRows {
			set(&chunks[i], "web_search", rows)
		}
		if r.dialect.Sources == InURLs {
			set(&chunks[i], "citations", urls)
		}
	}
	return chunks
}

// spreadAnnotations sends each annotation in a chunk of its own.
func spreadAnnotations(chunks []wire.Event) (sent []wire.Event) {
	const path = chatDelta + ".annotations"
	for _, chunk := range chunks {
		annotations := gjson.Get(chunk.Data, path).Array()
		for ; len(annotations) > 1; annotations = annotations[1:] {
			own := chatChunkLike(chunk, emptyChoice)
			setRaw(&own, path, "["+annotations[0].Raw+"]")
			sent = append(sent, own)
			unset(&chunk, path+".0")
		}
		sent = append(sent, chunk)
	}
	return sent
}
