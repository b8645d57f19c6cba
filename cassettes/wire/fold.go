package wire

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/pretty"
)

// Done is the data of the event that ends a Chat stream.
const Done = "[DONE]"

// Folded is the plain reply that a stream amounts to.
type Folded struct {
	// JSON is the reply as far as the stream got; it is "{}" if it never began.
	JSON string
	// Complete says that the API's successful ending was seen, and no error.
	Complete bool
	// Error is the JSON of the first error inside the stream.
	Error string
}

// folder builds one API's reply from its events.
type folder interface {
	add(kind string, event gjson.Result) error
	finish() (reply string, ended bool, err error)
}

// Fold gives the plain reply that events amount to, with unknown blocks, items
// and fields kept. It is as tolerant as the official SDKs; Grammar is the strict
// one. With an error, it also gives what was folded before the fault.
func Fold(api API, events []Event) (Folded, error) {
	newFolder := api.Describe().newFolder
	if newFolder == nil {
		return Folded{}, errNoStream(api)
	}
	return fold(newFolder(), events)
}

// FoldDeltas folds a Responses stream as a client that shows it live does: the
// output comes from the item events and never from the terminal response, and
// what came in deltas stands even where a done event says otherwise.
func FoldDeltas(events []Event) (Folded, error) {
	return fold(&responsesFolder{deltasStand: true}, events)
}

func errNoStream(api API) error { return fmt.Errorf("the API %q has no streamed form", api) }

func fold(f folder, events []Event) (Folded, error) {
	var (
		folded Folded
		fault  error
	)
	for i, event := range events {
		kind, data, err := decode(event)
		if err == nil && data.Exists() {
			if folded.Error == "" && isFailure(kind, data) {
				folded.Error = data.Raw
			}
			if kind != errorKind {
				err = f.add(kind, data)
			}
		}
		if err != nil {
			fault = fmt.Errorf("event %d of the stream: %w", i+1, err)
			break
		}
	}
	reply, ended, err := f.finish()
	fault = cmp.Or(fault, err)
	folded.JSON, folded.Complete = cmp.Or(reply, "{}"), ended && folded.Error == "" && fault == nil
	return folded, fault
}

const errorKind = "error"

// decode gives an event's type and data. The data does not exist for what
// clients pass over: [DONE], an empty event, a keep-alive that is not JSON.
func decode(event Event) (string, gjson.Result, error) {
	text := strings.TrimSpace(event.Data)
	if text == "" || text == Done {
		return "", gjson.Result{}, nil
	}
	data, err := parseObject(text)
	switch {
	case err == nil:
		kind := data.Get("type").Str
		if event.Name == errorKind || kind == "" && !isEmpty(data.Get("error")) && isEmpty(data.Get("choices")) {
			kind = errorKind
		}
		return cmp.Or(kind, event.Name), data, nil
	case event.Name == errorKind:
		return errorKind, gjson.Parse(object("error", object("message", quote(text)))), nil
	case event.Name == "ping" || event.Name == "keepalive":
		return "", gjson.Result{}, nil
	default:
		return "", gjson.Result{}, fmt.Errorf("its data %w", err)
	}
}

// IsJSON reports whether text is JSON that is not TooDeep.
func IsJSON(text string) bool { return !TooDeep(text) && gjson.Valid(text) }

// IsObject reports whether text is a JSON object that is not TooDeep.
func IsObject(text string) bool { return IsJSON(text) && gjson.Parse(text).IsObject() }

// parseObject's errors are the end of a sentence about the text.
func parseObject(text string) (gjson.Result, error) {
	if TooDeep(text) {
		return gjson.Result{}, fmt.Errorf("is nested more than %d deep", MaxNesting)
	}
	if !gjson.Valid(text) {
		return gjson.Result{}, fmt.Errorf("is not JSON: %q", excerpt(text))
	}
	value := gjson.Parse(text)
	if !value.IsObject() {
		return gjson.Result{}, fmt.Errorf("is not a JSON object: %q", excerpt(text))
	}
	return value, nil
}

func isFailure(kind string, event gjson.Result) bool {
	switch kind {
	case errorKind, responseFailed:
		return true
	case responseCompleted:
		return event.Get("response.status").Str == "failed"
	default:
		return strings.Contains(event.Raw, `"error"`) && !isEmpty(event.Get("error"))
	}
}

// Unfold gives the stream that a provider would have sent for a plain reply.
// Folding it gives the reply again, but for an index on Chat tool calls, which
// only streams are meant to have.
func Unfold(api API, reply string) ([]Event, error) {
	if _, err := parseObject(reply); err != nil {
		return nil, fmt.Errorf("the reply %w", err)
	}
	compact := gjson.ParseBytes(pretty.Ugly([]byte(reply)))
	if !isEmpty(compact.Get("error")) && !compact.Get("output").Exists() {
		return nil, errors.New("the reply is an error, which has no streamed form")
	}
	unfold := api.Describe().unfold
	if unfold == nil {
		return nil, errNoStream(api)
	}
	return unfold(compact), nil
}

// typedEvent is an event that is named after its type.
func typedEvent(kind string, pairs ...string) Event {
	return Event{Name: kind, Data: new(node).with("type", quote(kind)).with(pairs...).String()}
}
