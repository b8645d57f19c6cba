package markers

import (
	"cmp"

	"github.com/tidwall/gjson"
)

var kimiFormat = format{readReply: (*reader).kimi}

// kimi reads the text of a search's results or of a fetched page, which may come bare.
func (r *reader) kimi(reply string) {
	root := gjson.Parse(reply)
	if !root.IsObject() {
		r.say(reply)
	}
	r.say(root.Get("markdown").Str)
	for _, result := range list(root.Get("search_results")) {
		r.say(cmp.Or(result.Get("snippet").Str, result.Get("text").Str))
	}
}
