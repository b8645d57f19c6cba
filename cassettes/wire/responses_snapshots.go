package wire

import (
	"slices"

	"github.com/tidwall/gjson"
)

// checkText holds a text that an event repeats against the deltas that came before it.
func (g *responsesGrammar) checkText(kind string, state *itemState, place partPlace, repeated gjson.Result) {
	sofar := state.texts[place]
	if repeated.Type != gjson.String || sofar == nil {
		return
	}
	// Providers send a call's arguments or a summary whole, with no delta. The answer is what clients show as it comes.
	if sofar.String() != repeated.Str && (sofar.Len() > 0 || state.kind == "message") {
		g.report("the deltas of a %s item do not add up to what %s has", state.kind, kind)
	}
}

// followText keeps the text of an item's parts, and checks each event that repeats it.
func (g *responsesGrammar) followText(kind string, state *itemState, event gjson.Result) {
	family, step := familyAndStep(kind)
	if family == "output_item" {
		for place, text := range textsOf(event.Get("item")) {
			g.startOrCheck(kind, state, place, text)
		}
		return
	}
	if list := partLists[family]; list != "" {
		g.startOrCheck(kind, state, partPlace{list, event.Get(list + "_index").Int()}, event.Get("part.text"))
		return
	}
	streamed, isStreamed := streamedFields[family]
	place := partPlace{list: streamed.list}
	if place.list != "" {
		place.index = event.Get(place.list + "_index").Int()
	}
	if isStreamed && step == "delta" {
		state.text(place).WriteString(event.Get("delta").Str)
	} else if isStreamed && step == "done" {
		g.checkText(kind, state, place, event.Get(streamed.field))
	}
}

func (g *responsesGrammar) startOrCheck(kind string, state *itemState, place partPlace, text gjson.Result) {
	if _, step := familyAndStep(kind); step == "added" {
		state.text(place).Reset()
		state.text(place).WriteString(text.Str)
	} else {
		g.checkText(kind, state, place, text)
	}
}

func textsOf(item gjson.Result) map[partPlace]gjson.Result {
	texts := map[partPlace]gjson.Result{{}: item.Get("arguments")}
	for _, list := range partLists {
		for i, part := range elements(item.Get(list)) {
			texts[partPlace{list, int64(i)}] = part.Get("text")
		}
	}
	return texts
}

// sameInSnapshots are the fields on which an item's done event and the final response must agree. Annotations
// and sources are not among them, since a translation may learn of those only after the item is done.
var sameInSnapshots = []string{"type", "id", "call_id", "name", "arguments", "content.#.text", "summary.#.text"}

// checkFinalOutput holds the response that ends a stream against the items that came before it.
func (g *responsesGrammar) checkFinalOutput(kind string, output gjson.Result) {
	if count := output.Get("#").Int(); count != g.items {
		g.report("%s has %d output items, where the events had %d", kind, count, g.items)
		return
	}
	for i, final := range elements(output) {
		done, isDone := g.done[int64(i)]
		if !isDone || done.Raw == final.Raw {
			continue
		}
		for _, path := range sameInSnapshots {
			sameText := func(a, b gjson.Result) bool { return a.Str == b.Str }
			if !slices.EqualFunc(done.Get(path).Array(), final.Get(path).Array(), sameText) {
				g.report("%s differs from %s in the %s of a %s item", kind, itemDone, path, excerpt(done.Get("type").Str))
				break
			}
		}
	}
}
