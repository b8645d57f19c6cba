package sdktest

import (
	"context"
	"encoding/json"

	"github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/anthropics/anthropic-sdk-go/v2/option"
)

func (c client) messages(ctx context.Context, body []byte) (seen, error) {
	sdk := anthropic.NewClient(option.WithoutEnvironmentDefaults(), option.WithBaseURL(c.server.URL),
		option.WithHTTPClient(c.server.Client()), option.WithAPIKey(c.key), option.WithMaxRetries(0))
	request := option.WithRequestBody("application/json", body)
	if !c.streamed {
		message, err := sdk.Messages.New(ctx, anthropic.MessageNewParams{}, request)
		if err != nil {
			return seen{}, err
		}
		return seeMessage(message)
	}
	stream := sdk.Messages.NewStreaming(ctx, anthropic.MessageNewParams{}, request)
	defer stream.Close()
	var message anthropic.Message
	for stream.Next() {
		if err := message.Accumulate(stream.Current()); err != nil {
			return seen{}, err
		}
	}
	if err := stream.Err(); err != nil {
		return seen{}, err
	}
	return seeMessage(&message)
}

func seeMessage(message *anthropic.Message) (seen, error) {
	usage := message.Usage
	s := seen{
		Stop: string(message.StopReason), Output: usage.OutputTokens,
		Input: usage.InputTokens + usage.CacheReadInputTokens + usage.CacheCreationInputTokens,
	}
	for _, content := range message.Content {
		switch block := content.AsAny().(type) {
		case anthropic.TextBlock:
			s.Text += block.Text
			for _, c := range block.Citations {
				s.Citations = append(s.Citations, cited{c.URL, c.Title + c.DocumentTitle, block.Text})
				s.quotes = append(s.quotes, c.CitedText)
			}
		case anthropic.ToolUseBlock:
			s.call(block.ID, block.Name, string(block.Input))
		case anthropic.ServerToolUseBlock:
			if err := s.serverCall(content); err != nil {
				return s, err
			}
		case anthropic.WebSearchToolResultBlock:
			s.result(string(block.Content.ErrorCode))
			for _, result := range block.Content.OfWebSearchResultBlockArray {
				s.Sources = append(s.Sources, result.URL)
			}
		case anthropic.WebFetchToolResultBlock:
			s.result(string(block.Content.ErrorCode))
			if block.Content.Content.Source.Data != "" {
				s.Sources = append(s.Sources, block.Content.URL)
			}
		}
	}
	err := s.remember(message.ToParam())
	return s, err
}

func (s *seen) serverCall(block anthropic.ContentBlockUnion) error {
	var input searchAction
	if err := json.Unmarshal(block.Input, &input); err != nil {
		return err
	}
	switch block.Name {
	case "web_fetch":
		s.Fetches++
	case "web_search":
		s.search(input)
	}
	return nil
}

func (s *seen) result(errorCode string) {
	s.Results++
	if errorCode != "" {
		s.Errors = append(s.Errors, errorCode)
	}
}
