package sdktest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/option"
	"github.com/openai/openai-go/v3/packages/respjson"
	"github.com/openai/openai-go/v3/responses"
)

// openAIOptions are given to a service and not to openai.NewClient, which would read the environment.
func (c client) openAIOptions(body []byte) []option.RequestOption {
	return []option.RequestOption{
		option.WithBaseURL(c.server.URL + "/v1"), option.WithHTTPClient(c.server.Client()),
		option.WithAPIKey(c.key), option.WithMaxRetries(0), option.WithRequestBody("application/json", body),
	}
}

// extra decodes a field that the SDK keeps but has no type for, if it is there.
func extra[T any](fields map[string]respjson.Field, name string, into *T) error {
	field, found := fields[name]
	if !found {
		return nil
	}
	return json.Unmarshal([]byte(field.Raw()), into)
}

type (
	zaiRow         struct{ Link string }
	chatAnnotation = openai.ChatCompletionMessageAnnotation
)

func (c client) chat(ctx context.Context, body []byte) (seen, error) {
	sdk := openai.NewChatCompletionService(c.openAIOptions(body)...)
	var rows []zaiRow
	if !c.streamed {
		completion, err := sdk.New(ctx, openai.ChatCompletionNewParams{})
		if err != nil {
			return seen{}, err
		}
		if err := extra(completion.JSON.ExtraFields, "web_search", &rows); err != nil {
			return seen{}, err
		}
		return seeCompletion(completion, nil, rows)
	}
	stream := sdk.NewStreaming(ctx, openai.ChatCompletionNewParams{})
	defer stream.Close()
	var whole openai.ChatCompletionAccumulator
	var annotations []chatAnnotation
	for stream.Next() {
		chunk := stream.Current()
		if !whole.AddChunk(chunk) {
			return seen{}, fmt.Errorf("the SDK cannot add the chunk %s", chunk.RawJSON())
		}
		err := extra(chunk.JSON.ExtraFields, "web_search", &rows)
		for _, choice := range chunk.Choices {
			var more []chatAnnotation
			err = errors.Join(err, extra(choice.Delta.JSON.ExtraFields, "annotations", &more))
			annotations = append(annotations, more...)
		}
		if err != nil {
			return seen{}, err
		}
	}
	if err := stream.Err(); err != nil {
		return seen{}, err
	}
	return seeCompletion(&whole.ChatCompletion, annotations, rows)
}

func seeCompletion(reply *openai.ChatCompletion, streamed []chatAnnotation, rows []zaiRow) (seen, error) {
	if len(reply.Choices) != 1 {
		return seen{}, fmt.Errorf("the reply has %d choices", len(reply.Choices))
	}
	message := reply.Choices[0].Message
	s := seen{
		Text: message.Content, Stop: reply.Choices[0].FinishReason, Searches: min(1, len(rows)),
		Input: reply.Usage.PromptTokens, Output: reply.Usage.CompletionTokens,
	}
	for _, row := range rows {
		s.Sources = append(s.Sources, row.Link)
	}
	for _, annotation := range append(streamed, message.Annotations...) {
		c := annotation.URLCitation
		s.Citations = append(s.Citations, cited{c.URL, c.Title, characters(s.Text, c.StartIndex, c.EndIndex)})
	}
	for _, call := range message.ToolCalls {
		s.call(call.ID, call.Function.Name, call.Function.Arguments)
	}
	err := s.remember(message.ToParam())
	return s, err
}

func (c client) responses(ctx context.Context, body []byte) (seen, error) {
	sdk := responses.NewResponseService(c.openAIOptions(body)...)
	if !c.streamed {
		response, err := sdk.New(ctx, responses.ResponseNewParams{})
		if err != nil {
			return seen{}, err
		}
		return seeResponse(response)
	}
	stream := sdk.NewStreaming(ctx, responses.ResponseNewParams{})
	defer stream.Close()
	var final responses.Response
	live := ""
	for stream.Next() {
		switch event := stream.Current().AsAny().(type) {
		case responses.ResponseTextDeltaEvent:
			live += event.Delta
		case responses.ResponseCompletedEvent:
			final = event.Response
		case nil:
			return seen{}, fmt.Errorf("the SDK does not know the event %s", stream.Current().RawJSON())
		}
	}
	if err := stream.Err(); err != nil {
		return seen{}, err
	}
	if live != final.OutputText() {
		return seen{}, fmt.Errorf("the deltas say %q and the final response %q", live, final.OutputText())
	}
	return seeResponse(&final)
}

func seeResponse(response *responses.Response) (seen, error) {
	s := seen{
		Text: response.OutputText(), Stop: string(response.Status),
		Input: response.Usage.InputTokens, Output: response.Usage.OutputTokens,
	}
	var err error
	for _, output := range response.Output {
		switch item := output.AsAny().(type) {
		case responses.ResponseOutputMessage:
			for _, part := range item.Content {
				for _, c := range part.Annotations {
					on := characters(part.Text, c.StartIndex, c.EndIndex)
					s.Citations = append(s.Citations, cited{c.URL, c.Title, on})
				}
			}
			err = errors.Join(err, s.remember(item.ToParam()))
		case responses.ResponseFunctionToolCall:
			s.call(item.CallID, item.Name, item.Arguments)
			err = errors.Join(err, s.remember(item.ToParam()))
		case responses.ResponseFunctionWebSearch:
			err = errors.Join(err, s.searchCall(item), s.remember(item.ToParam()))
		}
	}
	return s, err
}

func (s *seen) searchCall(call responses.ResponseFunctionWebSearch) error {
	s.search(searchAction{call.Action.Type, call.Action.Query, call.Action.Queries})
	if call.Status != "completed" {
		s.Errors = append(s.Errors, "status "+string(call.Status))
	}
	sources := call.Action.Sources
	err := extra(call.JSON.ExtraFields, "results", &sources) // Meta's
	for _, source := range sources {
		s.Sources = append(s.Sources, source.URL)
	}
	return err
}
