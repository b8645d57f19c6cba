package sdktest

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// label names an event by what matters to its place in a stream.
func label(api wire.API, event wire.Event) string {
	if event.Data == wire.Done {
		return wire.Done
	}
	data := gjson.Parse(event.Data)
	var names []string
	note := func(name, path string) {
		if value := data.Get(path); value.Exists() && value.Type != gjson.Null && value.Raw != "{}" && value.Raw != `""` {
			names = append(names, name)
		}
	}
	switch api {
	case wire.Gemini:
		note("grounding", "candidates.0.groundingMetadata")
		note("finish", "candidates.0.finishReason")
	case wire.Chat:
		note("finish", "choices.0.finish_reason")
		note("usage", "usage")
	default:
		names = append(names, strings.TrimPrefix(data.Get("type").Str, "response."))
		if kind := data.Get("[content_block.type,delta.type,item.type].0").Str; kind != "" {
			names = append(names, kind)
		}
	}
	return cmp.Or(strings.Join(names, "+"), "chunk")
}

// successions gives each pair of neighbouring events, such as "messages message_delta > message_stop".
func (s sample) successions() []string {
	if s.events == nil {
		return nil
	}
	labels := []string{"start"}
	for _, event := range s.events {
		if name := label(s.api, event); name != "ping" { // a ping may come anywhere
			labels = append(labels, name)
		}
	}
	all := pairs(s.api, append(labels, "end"))
	slices.Sort(all)
	return slices.Compact(all)
}

func pairs(api wire.API, labels []string) []string {
	var all []string
	for i, next := range labels[1:] {
		previous := labels[i]
		// Between blocks, the model chooses which kind comes next.
		name, _, _ := strings.Cut(previous, "+")
		if slices.Contains([]string{"message_start", "content_block_stop", "in_progress", "output_item.done"}, name) {
			previous = name
			next, _, _ = strings.Cut(next, "+")
		}
		all = append(all, string(api)+" "+previous+" > "+next)
	}
	return all
}

// orderChecker gives a function that lists the successions which neither a recording nor an exception has.
func orderChecker(t *testing.T, allowed excuser) func(sample) []string {
	t.Helper()
	recorded := map[string]bool{}
	for _, s := range realSamples(t) {
		for _, pair := range s.successions() {
			recorded[pair] = true
		}
	}
	return func(s sample) []string {
		unseen := slices.DeleteFunc(s.successions(), func(pair string) bool { return recorded[pair] })
		return allowed.unexplained(s.provider(), unseen)
	}
}

func TestEventsComeInARecordedOrder(t *testing.T) {
	allowed := excuse(documentedOrders())
	check := orderChecker(t, allowed)
	for _, s := range ourSamples(t) {
		if unseen := check(s); len(unseen) > 0 {
			t.Errorf("%s has an order that no recording has: %q", s.cassette, unseen)
		}
	}
	allowed.reportNeedless(t)
}

func TestAWrongOrderIsFound(t *testing.T) {
	check := orderChecker(t, excuse(documentedOrders()))
	for _, c := range []struct{ cassette, early, want string }{
		{"claude/search", "message_stop", "messages message_stop > message_delta"},
		{"claude/search", "content_block_delta+citations_delta", "messages content_block_stop > content_block_delta"},
		{"muse/search", "web_search_call.completed", "responses web_search_call.completed > web_search_call.searching"},
		{"gemini/search", "grounding+finish", "gemini grounding+finish > chunk"},
		{"kimi/plain", wire.Done, "chat [DONE] > usage"},
	} {
		s := samplesOf(t, builtin(t, c.cassette))[0]
		at := slices.IndexFunc(s.events, func(e wire.Event) bool { return label(s.api, e) == c.early })
		s.events[at-1], s.events[at] = s.events[at], s.events[at-1]
		if got := check(s); !slices.Contains(got, c.want) {
			t.Errorf("%s with %s one event early gives %q, want %q", c.cassette, c.early, got, c.want)
		}
	}
}
