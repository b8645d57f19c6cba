package wire

import (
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

// errorForms gives the descriptor that an API's errors follow. One with no form of its own has Chat's.
func errorForms(api API) *Descriptor {
	if d := api.Describe(); d.errorBody != nil {
		return d
	}
	return &chatAPI
}

// ErrorBody gives an API's error envelope, with the type that goes with status.
func ErrorBody(api API, status int, message string) string {
	return errorForms(api).errorBody(status, message)
}

// ErrorEvent gives the event by which an API reports a failure in mid-stream.
func ErrorEvent(api API, message string) Event { return errorForms(api).errorEvent(message) }

func openAIError(status int, message string) string {
	return object("error", object("message", quote(message), "type", quote(namesOf(status).openAI), "param", "null", "code", "null"))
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
	return !TooDeep(body) && gjson.Valid(body) && errorForms(api).isError(gjson.Parse(body))
}

func hasErrorMessage(body gjson.Result) bool { return body.Get("error.message").Type == gjson.String }
