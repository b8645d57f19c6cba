package sdktest

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/scenarios"
	"github.com/guardcheck/guardcheck/scenarios/factors"
)

// enumFields are the fields whose values are words from a list.
var enumFields = strings.Fields(`status stop_reason finish_reason finishReason blockReason reason role phase
	service_tier serviceTier trafficType modality media_type toolType urlRetrievalStatus`)

// marks is what some replies have: fields as "API:path:kind", words as "API:field=word", and
// neighbouring events as "API:kind>kind".
type marks struct {
	has map[string]bool
	// inEvents has the fields and words of events alone.
	inEvents map[string]bool
	// replies and events are, for each API, those that brought a new field or word.
	replies, events map[wire.API][]string
}

func newMarks() *marks {
	return &marks{map[string]bool{}, map[string]bool{}, map[wire.API][]string{}, map[wire.API][]string{}}
}

func (m *marks) add(api wire.API, reply string, events []wire.Event) {
	if addFields(m.has, api, reply) {
		m.replies[api] = append(m.replies[api], reply)
	}
	before := []string{"start"}
	for _, event := range events {
		if event.Data != wire.Done && addFields(m.inEvents, api, event.Data) {
			m.events[api] = append(m.events[api], event.Data)
		}
		kinds := eventKinds(event)
		if kinds[0] == "ping" {
			continue // it may come anywhere
		}
		for _, earlier := range before {
			for _, kind := range kinds {
				m.has[string(api)+":"+earlier+">"+kind] = true
			}
		}
		before = kinds
	}
}

func addFields(seen map[string]bool, api wire.API, json string) (anyNew bool) {
	known, lastType := len(seen), ""
	walkPaths("", gjson.Parse(json), nil, func(path string, _ bool) { seen[string(api)+":"+path] = true })
	markers.Walk(json, func(key string, value gjson.Result) {
		if key == "type" {
			lastType = value.Str
		}
		if key == "error_code" { // each tool has a list of its own
			seen[string(api)+":"+lastType+"="+value.Str] = true
		} else if value.Type == gjson.String && slices.Contains(enumFields, key) {
			seen[string(api)+":"+key+"="+value.Str] = true
		}
	})
	return len(seen) > known
}

// eventKinds gives an event's type with that of what it carries, or for a chunk the fields that say something.
func eventKinds(event wire.Event) []string {
	data := gjson.Parse(event.Data)
	if kind := data.Get("type").Str; kind != "" {
		return []string{strings.Trim(kind+"/"+data.Get("[content_block.type,delta.type,item.type].0").Str, "/")}
	}
	said := map[string]bool{}
	markers.Walk(event.Data, func(key string, value gjson.Result) {
		carriers := []string{"content", "reasoning_content", "tool_calls", "finish_reason", "text", "thought", "functionCall", "toolCall",
			"toolResponse", "webSearchQueries", "finishReason"}
		if slices.Contains(carriers, key) && value.String() != "" && (key != "content" || !value.IsObject()) {
			said[key] = true
		}
	})
	if len(said) == 0 {
		return []string{"nothing"}
	}
	return slices.Sorted(maps.Keys(said))
}

// generatedMarks gives the marks of every provider's generated replies.
var generatedMarks = sync.OnceValues(func() (*marks, error) {
	suite, err := scenarios.Builtin()
	if err != nil {
		return nil, err
	}
	given := newMarks()
	for _, name := range []string{"claude", "glm", "gemini", "muse", "grok", "composer"} {
		provider := suite.Provider(name)
		endpoint, route := provider.Upstream.Endpoints[0], scenarios.Route{Provider: provider, API: provider.APIs[0]}
		space := factors.RepliesOf(factors.Setting{Route: route, Upstream: endpoint, Tools: provider.Tools[route.API]})
		for _, choice := range space.Cover(2, 0, nil, nil) {
			told := space.Trial(nil, choice).Case.Story
			for turn := range told.Turns {
				events, err := told.Render(endpoint.API(), endpoint.Dialect, turn)
				folded, unfoldable := wire.Fold(endpoint.API(), events)
				if err = cmp.Or(err, unfoldable); err != nil {
					return nil, err
				}
				given.add(endpoint.API(), folded.JSON, events)
			}
		}
	}
	return given, nil
})

func givenByStories(t *testing.T) *marks {
	t.Helper()
	given, err := generatedMarks()
	if err != nil {
		t.Fatal(err)
	}
	return given
}
