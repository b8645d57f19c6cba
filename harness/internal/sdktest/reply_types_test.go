package sdktest

import (
	"reflect"
	"strings"
	"testing"

	"github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/responses"
	"github.com/tidwall/gjson"
	"google.golang.org/genai"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// TestStoriesGiveTheReplyTypes names a field as "Type.field", a member of a union as "Union:Member", and a word as "Enum:word".
func TestStoriesGiveTheReplyTypes(t *testing.T) {
	types := map[wire.API]struct{ reply, event reflect.Type }{
		wire.Messages:  {reflect.TypeFor[anthropic.Message](), reflect.TypeFor[anthropic.MessageStreamEventUnion]()},
		wire.Chat:      {reflect.TypeFor[openai.ChatCompletion](), reflect.TypeFor[openai.ChatCompletionChunk]()},
		wire.Responses: {reflect.TypeFor[responses.Response](), reflect.TypeFor[responses.ResponseStreamEventUnion]()},
		wire.Gemini:    {reflect.TypeFor[genai.GenerateContentResponse](), reflect.TypeFor[genai.GenerateContentResponse]()},
	}
	given, w := givenByStories(t), &typeWalk{T: t, varied: map[string]bool{}, enums: map[string]map[string][]string{}}
	for api, sdk := range types {
		for _, reply := range given.replies[api] {
			w.visitReply(sdk.reply, gjson.Parse(reply))
		}
		for _, event := range given.events[api] {
			w.visitReply(sdk.event, gjson.Parse(event))
		}
	}
	w.requireAll("no generated story gives", notInReplies)
}

func (w *typeWalk) visitReply(declared reflect.Type, value gjson.Result) {
	sdk := variant(declared, value)
	if sdk == nil || sdk == anything() || value.Type == gjson.Null {
		return
	}
	if _, isUnion := declared.MethodByName("AsAny"); isUnion {
		for method := range declared.Methods() {
			if strings.HasPrefix(method.Name, "As") && method.Name != "AsAny" {
				w.note(declared.Name()+":"+method.Type.Out(0).Name(), method.Type.Out(0) == sdk)
			}
		}
	}
	for _, word := range w.enum(sdk) {
		w.note(sdk.Name()+":"+word, value.Str == word)
	}
	if value.IsArray() {
		for _, element := range value.Array() {
			w.visitReply(sdk.Elem(), element)
		}
	}
	if sdk.Kind() != reflect.Struct || !value.IsObject() {
		return
	}
	for _, field := range reflect.VisibleFields(sdk) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" && name != "-" {
			w.note(sdk.Name()+"."+name, value.Get(name).Exists())
			w.visitReply(field.Type, value.Get(name))
		}
	}
}
