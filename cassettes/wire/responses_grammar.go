package wire

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

type responsesGrammar struct {
	*checker
	created  bool
	sequence int64
	next     int64
	open     map[int64]*itemState
	// items counts those that were added, and done has each as its done event gave it.
	items int64
	done  map[int64]gjson.Result
}

type itemState struct {
	id, kind string
	parts    map[partPlace]bool // true while the part is open
	texts    map[partPlace]*strings.Builder
}

func (s *itemState) text(place partPlace) *strings.Builder {
	if s.texts[place] == nil {
		s.texts[place] = &strings.Builder{}
	}
	return s.texts[place]
}

type partPlace struct {
	list  string
	index int64
}

func (g *responsesGrammar) check(kind string, event gjson.Result) bool {
	if !strings.HasPrefix(kind, "response.") {
		return false
	}
	if sequence := event.Get("sequence_number"); sequence.Type == gjson.Number {
		if sequence.Int() <= g.sequence {
			g.reportHarmless("sequence_number %d follows %d", sequence.Int(), g.sequence)
		}
		g.sequence = sequence.Int()
	} else if g.strict {
		g.reportHarmless("it has no sequence_number")
	}
	if kind == responseCreated && g.created {
		g.report("a second %s", kind)
	} else if kind != responseCreated && kind != responseFailed && !g.created {
		g.report("%s comes before %s", describe(kind), responseCreated)
	}
	g.created = true
	if (kind == responseCreated || isTerminal(kind)) && !event.Get("response").IsObject() {
		g.report("%s has no response object", kind)
	}
	if kind == responseCompleted {
		for _, index := range slices.Sorted(maps.Keys(g.open)) {
			g.report("%s comes while output item %d has had no %s", kind, index, itemDone)
		}
	}
	family, step := familyAndStep(kind)
	if step == "" {
		g.checkReplyID(event.Get("response.id").Str)
	}
	if g.strict && (kind == responseCompleted || kind == responseIncomplete) {
		g.checkFinalOutput(kind, event.Get("response.output"))
		if status := event.Get("response.status").Str; status != "" && status != family {
			g.report("%s has the status %q", kind, excerpt(status))
		}
	}
	if _, known := streamedFields[family]; known || family == "output_item" || family == "web_search_call" ||
		partLists[family] != "" {
		g.checkItem(kind, family, step, event)
	}
	return isTerminal(kind)
}

func (g *responsesGrammar) checkItem(kind, family, step string, event gjson.Result) {
	index := g.index(event, "output_index")
	id := cmp.Or(event.Get("item_id").Str, event.Get("item.id").Str)
	if kind == itemAdded {
		if index != g.next {
			g.report("%s has output_index %d where %d is next", kind, index, g.next)
		}
		g.open[index], g.next = &itemState{id, event.Get("item.type").Str, map[partPlace]bool{}, map[partPlace]*strings.Builder{}}, index+1
		g.items++
		g.followText(kind, g.open[index], event)
		return
	}
	state := g.open[index]
	if state == nil {
		g.report("%s is for output item %d, which is not open", describe(kind), index)
		return
	}
	if id != "" && state.id != "" && id != state.id {
		g.report("it is for item %q, but output item %d is %q", excerpt(id), index, excerpt(state.id))
	}
	if g.strict {
		g.followText(kind, state, event)
	}
	streamed := streamedFields[family]
	fits := streamed.item
	switch {
	case kind == itemDone:
		fits = event.Get("item.type").Str
		g.checkPartsClosed(index, state)
		delete(g.open, index)
		g.done[index] = event.Get("item")
	case family == "web_search_call":
		fits = family
	}
	if fits != "" && fits != state.kind {
		g.report("%s does not fit output item %d, of type %q", describe(kind), index, excerpt(state.kind))
	} else if list := cmp.Or(partLists[family], streamed.list); list != "" {
		g.checkPart(state, partPlace{list, g.index(event, list+"_index")}, partLists[family] != "", step)
	}
}

func (g *responsesGrammar) checkPart(state *itemState, place partPlace, isPartEvent bool, step string) {
	isOpen, known := state.parts[place]
	switch {
	case isPartEvent && step == "added":
		if _, follows := state.parts[partPlace{place.list, place.index - 1}]; known || place.index > 0 && !follows {
			g.report("%s part %d is added out of turn", place.list, place.index)
		}
		state.parts[place] = true
	case isPartEvent && isOpen:
		state.parts[place] = false
	// OpenAI-compatible servers stream raw reasoning text with no part events.
	case !isOpen && (state.kind != "reasoning" || place.list != "content"):
		g.report("it is for %s part %d, which is not open", place.list, place.index)
	}
}

func (g *responsesGrammar) checkPartsClosed(index int64, state *itemState) {
	if slices.Contains(slices.Collect(maps.Values(state.parts)), true) {
		g.report("output item %d is done while one of its parts has had no done event", index)
	}
}

func (g *responsesGrammar) unfinished(bool) {
	g.report("the stream ends without %s, %s or %s", responseCompleted, responseIncomplete, responseFailed)
}
