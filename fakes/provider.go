package fakes

import (
	"cmp"
	"net/http"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// rejection gives the message with which a real provider refuses the request,
// or "". It refuses no more than is documented: a stricter fake would do a
// lax gateway's work for it.
func rejection(in request) string {
	if !wire.IsObject(in.body) {
		return "the request body is not a valid JSON object"
	}
	var message string
	gjson.Parse(in.body).ForEach(func(key, value gjson.Result) bool {
		if value.Type == gjson.Null {
			return true
		}
		switch name := key.Str; {
		case (name == "max_tokens" || name == "max_output_tokens") && value.Type != gjson.Number:
			message = name + ": must be a number"
		case (name == "tools" || name == "messages" || name == "contents") && !value.IsArray():
			message = name + ": must be a list"
		case name == "tools":
			message = toolRejection(in.api, value)
		}
		return message == ""
	})
	return message
}

func toolRejection(api wire.API, tools gjson.Result) string {
	for i, tool := range tools.Array() {
		where := "tools." + strconv.Itoa(i)
		if !tool.IsObject() {
			return where + ": must be an object"
		}
		if !api.Describe().ChecksDomainLists {
			continue
		}
		allowed, blocked := tool.Get("allowed_domains").Array(), tool.Get("blocked_domains").Array()
		if len(allowed) > 0 && len(blocked) > 0 {
			return where + ": allowed_domains and blocked_domains cannot be used together"
		}
		for _, entry := range append(allowed, blocked...) {
			if strings.Contains(entry.Str, "://") {
				return where + ": an entry of allowed_domains or blocked_domains cannot have a scheme"
			}
		}
	}
	return ""
}

// tokenCount answers the free calls with which a gateway may size a hold. They
// execute nothing, so they are no part of a transcript.
func tokenCount(in request) (reply, bool) {
	key := wire.APIOfCountPath(in.URL.Path).Describe().CountField
	if key == "" {
		return reply{}, false
	}
	const bytesPerToken = 4
	return jsonReply(http.StatusOK, `{"`+key+`":`+strconv.Itoa(len(in.body)/bytesPerToken+1)+`}`), true
}

// form is how a reply is laid out in its body.
type form int

const (
	plainForm form = iota
	sseForm
	// arrayForm is a stream that the path asks for without alt=sse: one JSON array, sent bit by bit.
	arrayForm
	markdownForm
)

func (in request) form() form {
	api := in.api.Describe()
	if !api.AsksForStream(in.URL, in.body) {
		return plainForm
	}
	if api.StreamEnding != "" && in.URL.Query().Get("alt") != "sse" {
		return arrayForm
	}
	return sseForm
}

// key is the API key that the caller sent, in any API's header or in the query.
func (in request) key() string {
	for _, api := range wire.APIs() {
		for _, name := range api.Describe().KeyHeaders {
			if key := in.Header.Get(name); key != "" && name != "Authorization" {
				return key
			}
		}
	}
	_, bearer, _ := strings.Cut(in.Header.Get("Authorization"), " ")
	return cmp.Or(in.URL.Query().Get("key"), bearer)
}
