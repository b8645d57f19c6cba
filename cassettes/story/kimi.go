package story

import "encoding/json"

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

// kimiReply gives what Kimi's search or fetch answers to a call, and the text that a client then hands to the model.
func kimiReply(c Call) (reply json.RawMessage, text string) {
	if c.Action == Fetch {
		return encode(kimiPage{c.URL, c.Page.Title, c.Page.Text}), "\n" + c.Page.Text
	}
	found := kimiResults{Results: []kimiResult{}}
	for _, s := range c.Sources {
		summary := s.Title + ". " + s.Snippet
		found.Results = append(found.Results, kimiResult{s.Title, s.URL, s.host(), s.Snippet, summary, s.Date, "text/html"})
		text += "\n" + summary
	}
	return encode(found), text
}
