package sdktest

import (
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/responses"
	"github.com/tidwall/gjson"
	"google.golang.org/genai"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// A sample is one successful reply: its events, if it was streamed, and its plain form.
type sample struct {
	cassette string
	api      wire.API
	events   []wire.Event
	plain    string
}

func (s sample) provider() string { return strings.Split(s.cassette, "/")[0] }

func samplesOf(t *testing.T, cassette *cassettes.Cassette) []sample {
	t.Helper()
	var samples []sample
	for _, interaction := range cassette.Interactions {
		if interaction.API() == "" || interaction.Status != http.StatusOK {
			continue
		}
		folded, err := interaction.Fold()
		s := sample{cassette: cassette.Name, api: interaction.API(), plain: folded.JSON}
		if err == nil && interaction.Streamed() {
			s.events, err = interaction.Events()
		}
		if err != nil {
			t.Fatalf("%s: %v", cassette.Name, err)
		}
		samples = append(samples, s)
	}
	return samples
}

func builtin(t *testing.T, name string) *cassettes.Cassette {
	t.Helper()
	cassette, err := cassettes.Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	return cassette
}

func ourSamples(t *testing.T) []sample {
	t.Helper()
	var samples []sample
	for _, name := range cassettes.BuiltinNames() {
		samples = append(samples, samplesOf(t, builtin(t, name))...)
	}
	return samples
}

func realSamples(t *testing.T) []sample {
	t.Helper()
	const folder = "../../../../shared/recordings"
	if _, err := os.Stat(folder); err != nil {
		t.Skip("real recordings belong to their authors and are not part of the project:", err)
	}
	paths, err := filepath.Glob(folder + "/*/*")
	if err != nil {
		t.Fatal(err)
	}
	var samples []sample
	for _, path := range paths {
		cassette, err := cassettes.ImportFile(path)
		if err != nil {
			t.Fatal(err)
		}
		samples = append(samples, samplesOf(t, cassette)...)
	}
	return samples
}

// sdkTypes gives the official types of an API's event and plain reply.
func sdkTypes(api wire.API) (event, reply reflect.Type) {
	switch api {
	case wire.Messages:
		return reflect.TypeFor[anthropic.MessageStreamEventUnion](), reflect.TypeFor[anthropic.Message]()
	case wire.Chat:
		return reflect.TypeFor[openai.ChatCompletionChunk](), reflect.TypeFor[openai.ChatCompletion]()
	case wire.Responses:
		return reflect.TypeFor[responses.ResponseStreamEventUnion](), reflect.TypeFor[responses.Response]()
	case wire.Gemini:
		return reflect.TypeFor[genai.GenerateContentResponse](), reflect.TypeFor[genai.GenerateContentResponse]()
	default:
		return nil, nil
	}
}

func (s sample) walk(visit func(path string, inSDK bool)) {
	event, reply := sdkTypes(s.api)
	tagged := func(path string, inSDK bool) { visit(string(s.api)+" "+path, inSDK) }
	for _, e := range s.events {
		if e.Data != wire.Done {
			walkPaths("", gjson.Parse(e.Data), event, tagged)
		}
	}
	walkPaths("", gjson.Parse(s.plain), reply, tagged)
}

// pathsOutsideSDK gives the sample's paths that the SDK's types have no place for.
func (s sample) pathsOutsideSDK() []string {
	outside := map[string]bool{}
	s.walk(func(path string, inSDK bool) {
		if !inSDK {
			outside[path] = true
		}
	})
	return slices.Sorted(maps.Keys(outside))
}

func TestEveryFieldIsInAnSDKOrExplained(t *testing.T) {
	allowed := excuse(recordedFields(), documentedFields())
	for _, s := range ourSamples(t) {
		if paths := allowed.unexplained(s.provider(), s.pathsOutsideSDK()); len(paths) > 0 {
			t.Errorf("%s has fields that no SDK type has: %q", s.cassette, paths)
		}
	}
	allowed.reportNeedless(t)
}

func TestEveryFieldOutsideTheSDKsIsRecordedOrDocumented(t *testing.T) {
	recorded := map[string]bool{}
	for _, s := range realSamples(t) {
		s.walk(func(path string, _ bool) { recorded[path] = true })
	}
	allowed := excuse(documentedFields())
	for _, s := range ourSamples(t) {
		paths := slices.DeleteFunc(s.pathsOutsideSDK(), func(path string) bool { return recorded[path] })
		if paths = allowed.unexplained(s.provider(), paths); len(paths) > 0 {
			t.Errorf("%s has fields that no SDK type and no recording has: %q", s.cassette, paths)
		}
	}
	allowed.reportNeedless(t)
}

func TestAnInventedFieldIsFound(t *testing.T) {
	for _, c := range []struct{ cassette, old, invented, want string }{
		{"claude/search", `"page_age"`, `"rank":1,"page_age"`, "messages web_search_result.rank:number"},
		{"claude/search", `"output_tokens":3`, `"output_tokens":"3"`, "messages message.usage.output_tokens:string"},
		// A field of one kind of block, on another.
		{"claude/plain", `"text":""`, `"text":"","tool_use_id":"a"`, "messages text.tool_use_id:string"},
		// Inside an exception.
		{"glm/search", `"refer"`, `"rank":1,"refer"`, "chat chat.completion.web_search[].rank:number"},
		// Another provider's exception.
		{"kimi/plain", `"choices":[]`, `"choices":[],"web_search":[]`, "chat chat.completion.chunk.web_search:list"},
		{"muse/search", `"start_index"`, `"from"`, "responses url_citation.from:number"},
		{"gemini/search", `"webSearchQueries"`, `"searches":1,"webSearchQueries"`,
			"gemini .candidates[].groundingMetadata.searches:number"},
	} {
		first := builtin(t, c.cassette).Interactions[0]
		first.Body = strings.ReplaceAll(first.Body, c.old, c.invented)
		s := samplesOf(t, &cassettes.Cassette{Name: c.cassette, Interactions: []cassettes.Interaction{first}})[0]
		got := excuse(recordedFields(), documentedFields()).unexplained(s.provider(), s.pathsOutsideSDK())
		if !slices.Contains(got, c.want) {
			t.Errorf("%s with %s gives %q, want %q", c.cassette, c.invented, got, c.want)
		}
	}
}
