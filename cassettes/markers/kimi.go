package markers

import "github.com/tidwall/gjson"

// kimi reads the text of a search's results or of a fetched page.
func (r *reader) kimi(root gjson.Result) {
	r.say(root.Get("markdown").Str)
	for _, result := range list(root.Get("search_results")) {
		r.say(result.Get("snippet").Str)
	}
}
