package wire

import (
	"cmp"
	"net/http"

	"github.com/tidwall/gjson"
)

// errorNames is what each family of APIs calls an HTTP status.
type errorNames struct{ anthropic, openAI, google string }

const statusOverloaded = 529

func namesOf(status int) errorNames {
	const invalid, server = "invalid_request_error", "server_error"
	switch status {
	case http.StatusUnauthorized:
		return errorNames{"authentication_error", "authentication_error", "UNAUTHENTICATED"}
	case http.StatusPaymentRequired:
		return errorNames{"billing_error", "insufficient_quota", "FAILED_PRECONDITION"}
	case http.StatusForbidden:
		return errorNames{"permission_error", "permission_error", "PERMISSION_DENIED"}
	case http.StatusNotFound:
		return errorNames{"not_found_error", invalid, "NOT_FOUND"}
	case http.StatusConflict:
		return errorNames{"conflict_error", invalid, "ABORTED"}
	case http.StatusRequestEntityTooLarge:
		return errorNames{"request_too_large", invalid, "INVALID_ARGUMENT"}
	case http.StatusTooManyRequests:
		return errorNames{"rate_limit_error", "rate_limit_error", "RESOURCE_EXHAUSTED"}
	case http.StatusGatewayTimeout:
		return errorNames{"timeout_error", server, "DEADLINE_EXCEEDED"}
	case http.StatusServiceUnavailable, statusOverloaded:
		return errorNames{"overloaded_error", server, "UNAVAILABLE"}
	}
	if status < http.StatusInternalServerError {
		return errorNames{invalid, invalid, "INVALID_ARGUMENT"}
	}
	return errorNames{"api_error", server, "INTERNAL"}
}

// ErrorBody gives an API's error envelope, with the type that goes with status.
func ErrorBody(api API, status int, message string) string {
	names, text := namesOf(status), quote(message)
	switch api {
	case Messages:
		return object("type", quote(errorKind), "error", object("type", quote(names.anthropic), "message", text))
	case Gemini:
		return object("error", object("code", number(status), "message", text, "status", quote(names.google)))
	default:
		return object("error", object("message", text, "type", quote(names.openAI), "param", "null", "code", "null"))
	}
}

// ErrorEvent gives the event by which an API reports a failure in mid-stream.
func ErrorEvent(api API, message string) Event {
	body := ErrorBody(api, http.StatusInternalServerError, message)
	switch api {
	case Messages:
		return Event{Name: errorKind, Data: body}
	case Responses:
		return typedEvent(errorKind, responsesError("", message)...)
	default:
		return Event{Data: body}
	}
}

// responsesError gives an error event's fields both nested, as OpenAI sends them,
// and flat, as its SDKs' types have them.
func responsesError(code, message string) []string {
	code = quote(cmp.Or(code, "server_error"))
	flat := []string{"code", code, "message", quote(message), "param", "null"}
	return append(flat, "error", rawNode(object("type", code)).with(flat...).String())
}

// ErrorMessage gives the message of a JSON error in any API's or web framework's
// form, or "" if there is none.
func ErrorMessage(body string) string {
	if TooDeep(body) || !gjson.Valid(body) {
		return ""
	}
	value := firstOf(body)
	for _, path := range []string{
		"error.message", "response.error.message", "message", "error", "detail",
		"detail.error.message", "detail.message", "detail.error", "detail.0.msg",
	} {
		if message := value.Get(path).Str; message != "" {
			return message
		}
	}
	return ""
}

// IsErrorEnvelope reports whether body is an error as the API's clients expect it.
func IsErrorEnvelope(api API, body string) bool {
	if TooDeep(body) || !gjson.Valid(body) {
		return false
	}
	value := gjson.Parse(body)
	if api == Gemini {
		value = firstOf(body)
	}
	hasMessage := value.Get("error.message").Type == gjson.String
	switch api {
	case Messages:
		return hasMessage && value.Get("type").Str == errorKind && value.Get("error.type").Str != ""
	case Gemini:
		return hasMessage && value.Get("error.code").Type == gjson.Number
	case Responses: // the in-stream event may be flat
		return hasMessage || value.Get("type").Str == errorKind && value.Get("message").Type == gjson.String
	default:
		return hasMessage
	}
}
