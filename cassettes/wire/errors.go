package wire

import (
	"net/http"

	"github.com/tidwall/gjson"
)

// errorNames is what each family of APIs calls an HTTP status.
type errorNames struct{ anthropic, openAI, google string }

const statusOverloaded = 529

const invalidRequest, serverError = "invalid_request_error", "server_error"

var namesByStatus = map[int]errorNames{
	http.StatusUnauthorized:          {"authentication_error", "authentication_error", "UNAUTHENTICATED"},
	http.StatusPaymentRequired:       {"billing_error", "insufficient_quota", "FAILED_PRECONDITION"},
	http.StatusForbidden:             {"permission_error", "permission_error", "PERMISSION_DENIED"},
	http.StatusNotFound:              {"not_found_error", invalidRequest, "NOT_FOUND"},
	http.StatusConflict:              {"conflict_error", invalidRequest, "ABORTED"},
	http.StatusRequestEntityTooLarge: {"request_too_large", invalidRequest, "INVALID_ARGUMENT"},
	http.StatusTooManyRequests:       {"rate_limit_error", "rate_limit_error", "RESOURCE_EXHAUSTED"},
	http.StatusGatewayTimeout:        {"timeout_error", serverError, "DEADLINE_EXCEEDED"},
	http.StatusServiceUnavailable:    {"overloaded_error", serverError, "UNAVAILABLE"},
	statusOverloaded:                 {"overloaded_error", serverError, "UNAVAILABLE"},
}

func namesOf(status int) errorNames {
	if names, listed := namesByStatus[status]; listed {
		return names
	}
	if status < http.StatusInternalServerError {
		return errorNames{invalidRequest, invalidRequest, "INVALID_ARGUMENT"}
	}
	return errorNames{"api_error", serverError, "INTERNAL"}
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
	if !IsJSON(body) {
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
	return IsJSON(body) && errorForms(api).isError(gjson.Parse(body))
}

func hasErrorMessage(body gjson.Result) bool { return body.Get("error.message").Type == gjson.String }
