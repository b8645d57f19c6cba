package wire

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

const (
	responseCreated    = "response.created"
	responseCompleted  = "response.completed"
	responseIncomplete = "response.incomplete"
	responseFailed     = "response.failed"
	itemAdded          = "response.output_item.added"
	itemDone           = "response.output_item.done"
)

func isTerminal(kind string) bool {
	return kind == responseCompleted || kind == responseIncomplete || kind == responseFailed
}

// streamedField says where in an item the events of one family, such as
// response.output_text.delta and .done, put their text.
type streamedField struct {
	item  string // the type of item that has it
	list  string // the item's list of parts, if it is in a part
	part  string // the type of that part
	field string
}

var streamedFields = map[string]streamedField{
	"output_text":             {"message", "content", "output_text", "text"},
	"refusal":                 {"message", "content", "refusal", "refusal"},
	"reasoning_text":          {"reasoning", "content", "reasoning_text", "text"},
	"reasoning_summary_text":  {"reasoning", "summary", "summary_text", "text"},
	"function_call_arguments": {item: "function_call", field: "arguments"},
	"custom_tool_call_input":  {item: "custom_tool_call", field: "input"},
}

// partLists gives the list of an item that a family of events adds parts to.
var partLists = map[string]string{"content_part": "content", "reasoning_summary_part": "summary"}

// familyAndStep cuts response.output_text.annotation.added after output_text.
func familyAndStep(kind string) (family, step string) {
	family, step, _ = strings.Cut(strings.TrimPrefix(kind, "response."), ".")
	return family, step
}

type responsesFolder struct {
	deltasStand bool
	response    gjson.Result
	terminal    string
	// The item events are kept aside, since a terminal response makes them needless.
	itemEvents []itemEvent
}

type itemEvent struct {
	kind string
	data gjson.Result
}

func (f *responsesFolder) add(kind string, event gjson.Result) error {
	if _, step := familyAndStep(kind); step != "" {
		f.itemEvents = append(f.itemEvents, itemEvent{kind, event})
		return nil
	}
	response := event.Get("response")
	if isTerminal(kind) {
		if !response.IsObject() {
			return fmt.Errorf("%s has no response object", kind)
		}
		f.response, f.terminal = response, kind
	} else if response.IsObject() && f.terminal == "" {
		f.response = response
	}
	return nil
}

func (f *responsesFolder) finish() (string, bool, error) {
	ended := f.terminal != "" && f.terminal != responseFailed
	if !f.deltasStand && (len(f.itemEvents) == 0 || f.terminal != "" && !isEmpty(f.response.Get("output"))) {
		return f.response.Raw, ended, nil
	}
	built := output{deltasStand: f.deltasStand, byID: map[string]*item{}, byIndex: map[int64]*item{}}
	var fault error
	for _, event := range f.itemEvents {
		if fault = built.apply(event.kind, event.data); fault != nil {
			break
		}
	}
	slices.SortStableFunc(built.items, func(a, b *item) int { return cmp.Compare(a.index, b.index) })
	list := rawNode("[]")
	for _, it := range built.items {
		list.push(it.String())
	}
	return rawNode(f.response.Raw).with("output", list.String()).String(), ended, fault
}

// output builds a response's items from their events.
type output struct {
	deltasStand bool
	items       []*item
	byID        map[string]*item
	byIndex     map[int64]*item
}

type item struct {
	node
	index int64
	done  bool
}

func (o *output) begin(event gjson.Result) *item {
	begun := &item{index: event.Get("output_index").Int()}
	begun.set(event.Get("item").Raw)
	o.items = append(o.items, begun)
	o.byIndex[begun.index] = begun
	if id := event.Get("item.id").Str; id != "" {
		o.byID[id] = begun
	}
	return begun
}

func (o *output) find(id string, index gjson.Result) *item {
	if found := o.byIndex[index.Int()]; found != nil && !found.done && index.Exists() {
		return found
	}
	return cmp.Or(o.byID[id], o.byIndex[index.Int()])
}

func (o *output) apply(kind string, event gjson.Result) error {
	index := event.Get("output_index")
	switch kind {
	case itemAdded:
		o.begin(event)
		return nil
	case itemDone:
		id := event.Get("item.id").Str
		target := o.find(id, index)
		if target == nil || target.done && o.byID[id] != target {
			target = o.begin(event)
		}
		target.done = true
		o.settle(&target.node, event.Get("item"))
		return nil
	}
	family, step := familyAndStep(kind)
	streamed, isStreamed := streamedFields[family]
	list := cmp.Or(partLists[family], streamed.list)
	if !isStreamed && list == "" {
		return nil
	}
	target := o.find(event.Get("item_id").Str, index)
	if target == nil {
		return fmt.Errorf("%s is for output item %d, which no %s began", kind, index.Int(), itemAdded)
	}
	holder := &target.node
	if list != "" {
		holder = holder.at(list).slot(event.Get(list + "_index").Int())
	}
	if isStreamed && holder.absent() {
		holder.with("type", quote(streamed.part))
	}
	switch {
	case !isStreamed:
		o.settle(holder, event.Get("part"))
	case step == "delta":
		holder.at(streamed.field).extend(event.Get("delta"))
	case step == "done":
		o.settle(holder.at(streamed.field), event.Get(streamed.field))
	case step == "annotation.added":
		holder.at("annotations").push(event.Get("annotation").Raw)
	}
	return nil
}

// settle gives n its final value, around what came in deltas if those stand.
func (o *output) settle(n *node, final gjson.Result) {
	if !final.Exists() {
		return
	}
	switch {
	case !o.deltasStand || n.shape == untouched:
		n.set(final.Raw)
	case n.shape == openObject:
		for key, value := range fields(final) {
			o.settle(n.at(key), value)
		}
	case n.shape == openArray:
		for i, value := range elements(final) {
			o.settle(n.slot(int64(i)), value)
		}
	}
}
