package main

import (
	"net/http"

	"github.com/guardcheck/guardcheck/cassettes"
)

type kimiRequest struct {
	Query string `json:"text_query,omitempty"`
	URL   string `json:"url,omitempty"`
}

type kimiResults struct {
	Results []kimiResult `json:"search_results"`
}

type kimiResult struct {
	Title    string `json:"title"`
	URL      string `json:"url"`
	SiteName string `json:"site_name"`
	Snippet  string `json:"snippet"`
	Text     string `json:"text"`
	Date     string `json:"date"`
	Mime     string `json:"mime"`
}

type kimiPage struct {
	URL      string `json:"url"`
	Title    string `json:"title"`
	Markdown string `json:"markdown"`
}

// kimiTool gives the story's one call as a request of its own, and the prompt that hands its text to the model.
func kimiTool(s story) (tool cassettes.Interaction, prompt string) {
	const tools = "https://api.moonshot.ai/v1/tools/"
	c := s.turns[0].calls(getsResult)[0]
	if c.action == fetch {
		request, page := encode(kimiRequest{URL: c.url}), encode(kimiPage{c.url, c.page.title, c.page.text})
		prompt = s.prompt + "\n\n" + c.page.text
		return exchange(tools+"fetch", string(request), http.StatusOK, jsonType, string(page)), prompt
	}
	var found kimiResults
	prompt = s.prompt + "\n"
	for _, source := range c.sources {
		text := source.title + ". " + source.quote
		found.Results = append(found.Results,
			kimiResult{source.title, source.url, source.host(), source.quote, text, source.date, "text/html"})
		prompt += "\n" + text
	}
	request := encode(kimiRequest{Query: c.queries[0]})
	return exchange(tools+"search", string(request), http.StatusOK, jsonType, string(encode(found))), prompt
}
