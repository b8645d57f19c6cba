package sdktest

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"google.golang.org/genai"
)

func (c client) gemini(ctx context.Context, body string) (seen, error) {
	var request struct {
		Contents []*genai.Content
		Tools    []*genai.Tool
	}
	if err := json.Unmarshal([]byte(body), &request); err != nil {
		return seen{}, err
	}
	sdk, err := genai.NewClient(ctx, &genai.ClientConfig{
		Backend: genai.BackendGeminiAPI, APIKey: c.key,
		HTTPClient: c.server.Client(), HTTPOptions: genai.HTTPOptions{BaseURL: c.server.URL},
	})
	if err != nil {
		return seen{}, err
	}
	const model = "gemini-4-argon"
	config := &genai.GenerateContentConfig{Tools: request.Tools}
	var s seen
	if !c.streamed {
		reply, err := sdk.Models.GenerateContent(ctx, model, request.Contents, config)
		if err == nil {
			err = s.addChunk(reply)
		}
		return s, err
	}
	for chunk, err := range sdk.Models.GenerateContentStream(ctx, model, request.Contents, config) {
		if err == nil {
			err = s.addChunk(chunk)
		}
		if err != nil {
			return s, err
		}
	}
	return s, nil
}

func (s *seen) addChunk(chunk *genai.GenerateContentResponse) error {
	if len(chunk.Candidates) != 1 || chunk.UsageMetadata == nil {
		return errors.New("a chunk lacks its candidate or its usage")
	}
	candidate, usage := chunk.Candidates[0], chunk.UsageMetadata
	s.Stop = string(candidate.FinishReason)
	s.Input, s.Output = int64(usage.PromptTokenCount), int64(usage.CandidatesTokenCount)
	for _, part := range candidate.Content.Parts {
		s.Text += part.Text
		if call := part.FunctionCall; call != nil {
			input, err := json.Marshal(call.Args)
			if err != nil {
				return err
			}
			s.call(call.ID, call.Name, string(input))
		}
	}
	if candidate.GroundingMetadata != nil {
		s.ground(candidate.GroundingMetadata)
	}
	return nil
}

func (s *seen) ground(metadata *genai.GroundingMetadata) {
	for _, query := range metadata.WebSearchQueries {
		if query != "" && !slices.Contains(s.Queries, query) {
			s.search(searchAction{Query: query})
		}
	}
	for _, chunk := range metadata.GroundingChunks {
		s.Sources = append(s.Sources, chunk.Web.URI)
	}
	for _, support := range metadata.GroundingSupports {
		for _, index := range support.GroundingChunkIndices {
			web := metadata.GroundingChunks[index].Web
			s.Citations = append(s.Citations, cited{web.URI, web.Title, support.Segment.Text})
		}
	}
}
