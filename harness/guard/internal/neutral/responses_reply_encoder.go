package neutral

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/harness/guard/internal/metering"
)

// responsesEncoder must repeat each text whole four times, so it keeps JSON as
// pieces and joins them only into the event that goes out.
type responsesEncoder struct {
	output
	functions []Function
	id        string
	// head begins the response object.
	head     string
	sequence int
	// done is the JSON of the items that are done, and items their number.
	done  []string
	items int

	// itemStart begins the open item, and place says that an event is about it.
	itemStart, place string
	// content is the open item's text, escaped, or its arguments.
	content     []string
	annotations []string
	// callFields are those of the open call that do not change.
	callFields string
	freeform   bool
}

func (e *responsesEncoder) send(name string, fields ...string) {
	e.scratch = append(append(append(e.scratch[:0], `{"type":"`...), name...), `","sequence_number":`...)
	e.scratch = append(strconv.AppendInt(e.scratch, int64(e.sequence), 10), ',')
	e.write(fields...)
	e.write("}")
	e.emit(name, e.scratch)
	e.sequence++
}

func (e *responsesEncoder) begin(id, model string) {
	e.id = id
	e.head = fmt.Sprintf(`"response":{"id":"resp_%s","object":"response","created_at":%d,"model":%s,"error":null`,
		id, time.Now().Unix(), quote(model))
	for _, name := range []string{"response.created", "response.in_progress"} {
		e.send(name, e.head, `,"status":"in_progress","incomplete_details":null,"output":[],"usage":null}`)
	}
}

func (e *responsesEncoder) addItem(prefix, fields string) {
	index := strconv.Itoa(e.items)
	id := `"` + prefix + "_" + e.id + "_" + index + `"`
	e.itemStart, e.place = `{"id":`+id+`,"status":"`, `"item_id":`+id+`,"output_index":`+index
	e.send("response.output_item.added", `"output_index":`, index, `,"item":`, e.itemStart, `in_progress",`, fields, "}")
}

func (e *responsesEncoder) endItem(status string, fields ...string) {
	item := slices.Concat([]string{e.itemStart, status, `",`}, fields, []string{"}"})
	e.send("response.output_item.done", append([]string{`"output_index":`, strconv.Itoa(e.items), `,"item":`}, item...)...)
	if e.items++; e.items > 1 {
		e.done = append(e.done, ",")
	}
	e.done, e.content, e.annotations = append(e.done, item...), e.content[:0], nil
}

func statusOf(cut bool) string {
	if cut {
		return "incomplete"
	}
	return "completed"
}

func (e *responsesEncoder) thought(text string) {
	const fields, partStart = `"type":"reasoning","summary":[`, `{"type":"summary_text","text":`
	e.addItem("rs", fields+"]")
	e.place, text = e.place+`,"summary_index":0`, quote(text)
	e.send("response.reasoning_summary_part.added", e.place, `,"part":`, partStart, `""}`)
	e.send("response.reasoning_summary_text.delta", e.place, `,"delta":`, text)
	e.send("response.reasoning_summary_text.done", e.place, `,"text":`, text)
	e.send("response.reasoning_summary_part.done", e.place, `,"part":`, partStart, text, "}")
	e.endItem("completed", fields, partStart, text, "}]")
}

const messageFields = `"type":"message","role":"assistant","content":[`

func (e *responsesEncoder) text(text gjson.Result) {
	if len(e.content) == 0 {
		e.addItem("msg", messageFields+"]")
		e.place += `,"content_index":0`
		e.send("response.content_part.added", e.place, `,"part":{"type":"output_text","text":"","annotations":[]}`)
	}
	e.content = append(e.content, text.Raw[1:len(text.Raw)-1])
	e.send("response.output_text.delta", e.place, `,"logprobs":[],"delta":`, text.Raw)
}

func (e *responsesEncoder) cite(c citation) {
	annotation := fmt.Sprintf(`{"type":"url_citation","start_index":%d,"end_index":%d,"title":%s,"url":%s}`,
		c.start, c.end, quote(c.Title), quote(c.URL))
	e.send("response.output_text.annotation.added",
		e.place, `,"annotation_index":`, strconv.Itoa(len(e.annotations)), `,"annotation":`, annotation)
	e.annotations = append(e.annotations, annotation)
}

func (e *responsesEncoder) endPassage(cut bool) {
	const partStart = `{"type":"output_text","text":"`
	text, partEnd := strings.Join(e.content, ""), `","annotations":`+array(e.annotations)+"}"
	e.send("response.output_text.done", e.place, `,"logprobs":[],"text":"`, text, `"`)
	e.send("response.content_part.done", e.place, `,"part":`, partStart, text, partEnd)
	e.endItem(statusOf(cut), messageFields, partStart, text, partEnd, "]")
}

func (e *responsesEncoder) search(s search) {
	call := fmt.Sprintf(`"type":"web_search_call","action":{"type":"search","query":%s,"queries":[%[1]s]`, quote(s.query))
	e.addItem("ws", call+"}")
	e.send("response.web_search_call.in_progress", e.place)
	if s.postponed {
		e.endItem("incomplete", call, "}")
		return
	}
	e.send("response.web_search_call.searching", e.place)
	if s.failed {
		e.endItem("failed", call, "}")
		return
	}
	e.send("response.web_search_call.completed", e.place)
	var sources []string
	for _, found := range s.sources {
		sources = append(sources, `{"type":"url","url":`+quote(found.URL)+`,"title":`+quote(found.Title)+"}")
	}
	e.endItem("completed", call, `,"sources":`, array(sources), "}")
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
	e.content = append(e.content, piece)
	if !e.freeform {
		e.send("response.function_call_arguments.delta", e.place, `,"delta":`, quote(piece))
	}
}

func (e *responsesEncoder) endCall(cut bool) {
	arguments := strings.Join(e.content, "")
	value := quote(arguments)
	if e.freeform {
		value = quote(gjson.Get(arguments, "input").Str)
		e.send("response.custom_tool_call_input.delta", e.place, `,"delta":`, value)
		e.send("response.custom_tool_call_input.done", e.place, `,"input":`, value)
	} else {
		e.send("response.function_call_arguments.done", e.place, `,"arguments":`, value)
	}
	e.endItem(statusOf(cut || !gjson.Valid(arguments)), e.callFields, value)
}

func (e *responsesEncoder) finish(stop stop, usage metering.Usage) {
	status, details := "completed", "null"
	if stop == stopLength || stop == stopContextFull {
		status, details = "incomplete", `{"reason":"max_output_tokens"}`
	}
	if stop == stopFiltered {
		status, details = "incomplete", `{"reason":"content_filter"}`
	}
	before := fmt.Sprintf(`%s,"status":"%s","incomplete_details":%s,"output":[`, e.head, status, details)
	after := fmt.Sprintf(`],"usage":%s,"tool_usage":{"web_search":{"num_requests":%d}}}`,
		openAIUsage(usage, "input_tokens", "output_tokens"), usage.Searches)
	e.send("response."+status, slices.Concat([]string{before}, e.done, []string{after})...)
}
