package cassettes

import (
	"net/http"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// bareReply gives a body that was saved alone the request line that fits it.
func bareReply(body string) Interaction {
	i := Interaction{
		Request: Request{Method: http.MethodPost, Header: http.Header{}},
		Status:  http.StatusOK, Header: http.Header{"Content-Type": {jsonType}}, Body: body,
		Origin: Recorded, Ending: Complete,
	}
	api, first, streamed := sniffBody(body), body, isSSE(body)
	if streamed {
		i.Header.Set("Content-Type", eventStreamType)
		if events, _ := wire.Split(body[:min(len(body), 1<<16)]); len(events) > 0 {
			first = events[0].Data
		}
	}
	if api == "" {
		if api = apiOfError(first); api != "" && !streamed {
			i.Status = statusOfError(api, body)
		}
	}
	i.Request.URL = UsualURL(api, streamed)
	return i
}

// UsualURL gives an address at which a provider answers on the API. Where that names a model, the API's name stands in.
func UsualURL(api wire.API, streamed bool) string {
	return api.Describe().Address(api.Describe().UsualURL, string(api), streamed)
}

// apiOfError tries the stricter envelopes first, since the others fit their errors too.
func apiOfError(body string) wire.API {
	for _, api := range []wire.API{wire.Messages, wire.Gemini, wire.Chat, wire.Responses} {
		if wire.IsErrorEnvelope(api, body) {
			return api
		}
	}
	return ""
}

// statusOfError gives the status that an error states, or else that its type goes with.
func statusOfError(api wire.API, body string) int {
	if code := gjson.Get(body, "error.code").Num; code >= 400 && code < 600 {
		return int(code)
	}
	kind := gjson.Get(body, "error.type").Str
	for _, status := range []int{400, 401, 402, 403, 404, 409, 413, 429, 500, 504, 529} {
		if gjson.Get(wire.ErrorBody(api, status, ""), "error.type").Str == kind {
			return status
		}
	}
	return http.StatusBadRequest
}
