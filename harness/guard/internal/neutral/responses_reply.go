package neutral

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/harness/guard/internal/metering"
)

// responsesDecoder makes a passage of each content part. An item's last event
// repeats it whole, and supplies whatever the events before it left out.
type responsesDecoder struct {
	*feed
	// part is the index of the open content part, and cited the number of its annotations that have gone out.
	part, cited int
}

func (d *responsesDecoder) event(event gjson.Result) {
	switch event.Get("type").Str {
	case "response.created", "response.in_progress":
		d.begin(event.Get("response.id").Str, event.Get("response.model").Str)
	case "response.output_text.delta", "response.refusal.delta":
		d.text(event.Get("delta").Str)
	case "response.output_text.annotation.added":
		// One that runs ahead of its text waits for the end of the part.
		annotation := event.Get("annotation")
		end := int(annotation.Get("end_index").Int())
		d.passage.seekCharacter(end)
		if int(event.Get("annotation_index").Int()) == d.cited && d.passage.atCharacter == end && len(d.passage.text) > 0 {
			d.cited++
			d.annotate(annotation)
		}
	case "response.content_part.done":
		d.endPart(event.Get("part"))
	case "response.output_item.added":
		d.part, d.cited = 0, 0
		if item := event.Get("item"); item.Get("type").Str == "function_call" {
			d.beginCall(item)
		}
	case "response.function_call_arguments.delta":
		d.arguments(event.Get("delta").Str)
	case "response.output_item.done":
		d.endItem(event.Get("item"))
	case "response.incomplete":
		d.stop = stopLength
		if event.Get("response.incomplete_details.reason").Str == "content_filter" {
			d.stop = stopFiltered
		}
	}
}

func (d *responsesDecoder) beginCall(item gjson.Result) {
	d.call(Call{ID: item.Get("call_id").Str, Name: item.Get("name").Str})
}

func (d *responsesDecoder) endPart(part gjson.Result) {
	if text := cmp.Or(part.Get("text").Str, part.Get("refusal").Str); strings.HasPrefix(text, string(d.passage.text)) {
		d.text(text[len(d.passage.text):])
	}
	annotations := part.Get("annotations").Array()
	for _, annotation := range annotations[min(d.cited, len(annotations)):] {
		d.annotate(annotation)
	}
	d.endBlock()
	d.part, d.cited = d.part+1, 0
}

func (d *responsesDecoder) endItem(item gjson.Result) {
	switch item.Get("type").Str {
	case "message":
		parts := item.Get("content").Array()
		for _, part := range parts[min(d.part, len(parts)):] {
			d.endPart(part)
		}
	case "function_call":
		if !d.inCall {
			d.beginCall(item)
		}
		if !d.hasArguments {
			d.arguments(item.Get("arguments").Str)
		}
	case "web_search_call":
		// A page read would pass for a search in any other API.
		if !metering.ReadsPage(item) {
			sources := sourcesOf(item.Get("results"))
			if sources == nil {
				sources = sourcesOf(item.Get("action.sources"))
			}
			d.search(search{queryOf(item), sources, item.Get("status").Str != "completed"})
		}
	}
	d.endBlock()
	d.part, d.cited = 0, 0
}

func (*responsesDecoder) end() {}

// queryOf reads a web_search_call's query; xAI once gave it in a function's arguments.
func queryOf(call gjson.Result) string {
	return cmp.Or(call.Get("action.query").Str, call.Get("action.queries.0").Str,
		gjson.Get(call.Get("arguments").Str, "query").Str)
}

type responsesEncoder struct {
	output
	functions []Function
	id        string
	// head begins the response object.
	head     string
	sequence int
	// items are those that are done; the open one comes next.
	items []string

	itemID string
	// place says which item an event is about, and textStart begins a text delta.
	place, textStart string
	// content is the text or the arguments of the open item.
	content     strings.Builder
	annotations []string
	// callFields are those of the open call that do not change.
	callFields string
	freeform   bool
}

func (e *responsesEncoder) send(name, format string, args ...any) {
	data := fmt.Appendf(nil, `{"type":"response.%s","sequence_number":%d,`, name, e.sequence)
	e.emit("response."+name, append(fmt.Appendf(data, format, args...), '}'))
	e.sequence++
}

func (e *responsesEncoder) begin(id, model string) {
	e.id = id
	e.head = fmt.Sprintf(`"response":{"id":"resp_%s","object":"response","created_at":%d,"model":%s,"error":null`,
		id, time.Now().Unix(), quote(model))
	for _, name := range []string{"created", "in_progress"} {
		e.send(name, `%s,"status":"in_progress","incomplete_details":null,"output":[],"usage":null}`, e.head)
	}
}

func (e *responsesEncoder) addItem(prefix, fields string) {
	e.itemID = fmt.Sprintf("%s_%s_%d", prefix, e.id, len(e.items))
	e.place = fmt.Sprintf(`"item_id":"%s","output_index":%d`, e.itemID, len(e.items))
	e.send("output_item.added", `"output_index":%d,"item":{"id":"%s","status":"in_progress",%s}`,
		len(e.items), e.itemID, fields)
}

func (e *responsesEncoder) endItem(status, fields string) {
	item := fmt.Sprintf(`{"id":"%s","status":"%s",%s}`, e.itemID, status, fields)
	e.send("output_item.done", `"output_index":%d,"item":%s`, len(e.items), item)
	e.items, e.annotations = append(e.items, item), nil
	e.content.Reset()
}

const messageFields = `"type":"message","role":"assistant","content":`

func (e *responsesEncoder) text(text string) {
	const name = "response.output_text.delta"
	if e.content.Len() == 0 {
		e.addItem("msg", messageFields+"[]")
		e.place += `,"content_index":0`
		e.textStart = `{"type":"` + name + `",` + e.place + `,"logprobs":[],"delta":`
		e.send("content_part.added", `%s,"part":{"type":"output_text","text":"","annotations":[]}`, e.place)
	}
	e.content.WriteString(text)
	e.emitText(name, e.textStart, text, `,"sequence_number":`+strconv.Itoa(e.sequence)+"}")
	e.sequence++
}

func (e *responsesEncoder) cite(c citation) {
	annotation := fmt.Sprintf(`{"type":"url_citation","start_index":%d,"end_index":%d,"title":%s,"url":%s}`,
		c.start, c.end, quote(c.Title), quote(c.URL))
	e.send("output_text.annotation.added", `%s,"annotation_index":%d,"annotation":%s`,
		e.place, len(e.annotations), annotation)
	e.annotations = append(e.annotations, annotation)
}

func (e *responsesEncoder) endPassage() {
	text := quote(e.content.String())
	part := fmt.Sprintf(`{"type":"output_text","text":%s,"annotations":%s}`, text, array(e.annotations))
	e.send("output_text.done", `%s,"text":%s,"logprobs":[]`, e.place, text)
	e.send("content_part.done", `%s,"part":%s`, e.place, part)
	e.endItem("completed", messageFields+"["+part+"]")
}

func (e *responsesEncoder) search(s search) {
	call := fmt.Sprintf(`"type":"web_search_call","action":{"type":"search","query":%s,"queries":[%[1]s]`, quote(s.query))
	e.addItem("ws", call+"}")
	e.send("web_search_call.in_progress", "%s", e.place)
	e.send("web_search_call.searching", "%s", e.place)
	if s.failed {
		e.endItem("failed", call+"}")
		return
	}
	e.send("web_search_call.completed", "%s", e.place)
	var sources []string
	for _, found := range s.sources {
		sources = append(sources, fmt.Sprintf(`{"type":"url","url":%s,"title":%s}`, quote(found.URL), quote(found.Title)))
	}
	e.endItem("completed", call+`,"sources":`+array(sources)+"}")
}

// call gives the function back its namespace and its kind, which the provider never knew.
func (e *responsesEncoder) call(call Call) {
	function := Function{Name: call.Name}
	if i := slices.IndexFunc(e.functions, func(f Function) bool { return f.Name == call.Name }); i >= 0 {
		function = e.functions[i]
	}
	name := strings.TrimPrefix(function.Name, qualified(function.Namespace, ""))
	e.callFields, e.freeform = `"call_id":`+quote(call.clientID())+`,"name":`+quote(name), function.Freeform
	if function.Namespace != "" {
		e.callFields += `,"namespace":` + quote(function.Namespace)
	}
	if e.freeform {
		e.callFields += `,"type":"custom_tool_call","input":`
		e.addItem("ctc", e.callFields+`""`)
	} else {
		e.callFields += `,"type":"function_call","arguments":`
		e.addItem("fc", e.callFields+`""`)
	}
}

func (e *responsesEncoder) arguments(piece string) {
	e.content.WriteString(piece)
	if !e.freeform {
		e.send("function_call_arguments.delta", `%s,"delta":%s`, e.place, quote(piece))
	}
}

func (e *responsesEncoder) endCall() {
	value := quote(e.content.String())
	if e.freeform {
		value = quote(gjson.Get(e.content.String(), "input").Str)
		e.send("custom_tool_call_input.delta", `%s,"delta":%s`, e.place, value)
		e.send("custom_tool_call_input.done", `%s,"input":%s`, e.place, value)
	} else {
		e.send("function_call_arguments.done", `%s,"arguments":%s`, e.place, value)
	}
	e.endItem("completed", e.callFields+value)
}

func (e *responsesEncoder) finish(stop stop, usage metering.Usage) {
	status, details := "completed", "null"
	if stop == stopLength {
		status, details = "incomplete", `{"reason":"max_output_tokens"}`
	}
	if stop == stopFiltered {
		status, details = "incomplete", `{"reason":"content_filter"}`
	}
	e.send(status, `%s,"status":"%s","incomplete_details":%s,"output":%s,"usage":%s,`+
		`"tool_usage":{"web_search":{"num_requests":%d}}}`,
		e.head, status, details, array(e.items), openAIUsage(usage, "input_tokens", "output_tokens"), usage.Searches)
}
