package wire

import (
	"github.com/tidwall/gjson"
)

// Sniff gives the API that a reply or an event belongs to, or "" where it shows
// none, as errors and pings do.
func Sniff(json string) API {
	value := firstOf(json)
	for _, d := range descriptors {
		if value.IsObject() && d.recognises(value) {
			return d.API
		}
	}
	return ""
}

// firstOf gives a JSON value, or the first element where that is an array.
func firstOf(json string) gjson.Result {
	value := gjson.Parse(json)
	if value.IsArray() {
		return value.Get("0")
	}
	return value
}

// ReplyID gives the top-level id in a reply or in the first event of a stream.
func ReplyID(api API, json string) string {
	d, value := api.Describe(), firstOf(json)
	if inner := value.Get(d.replyInEvent); inner.IsObject() {
		value = inner
	}
	return value.Get(d.IDField).Str
}
