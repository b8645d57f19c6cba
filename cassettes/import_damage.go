package cassettes

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v3"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// Clients pass over the lines of a stream that they do not understand. In a
// saved stream such a line is an event that an editor, a terminal or a log has
// damaged, so here it is refused.

var (
	errStrayLine = errors.New("the stream is damaged: this line is no part of an event; " +
		"it may be wrapped, or have a prefix, a stray space or another tool's text")
	errBrokenData  = errors.New("the stream is damaged: this event's data is not whole JSON; the line may be cut or wrapped")
	errNoData      = errors.New("the stream is damaged: this event has no data")
	errCutName     = errors.New("the stream is damaged: this event's name is cut short")
	errNoBlankLine = errors.New("the stream is damaged: no blank line comes before this event")

	eventData = regexp.MustCompile(`data: ?(\{.*)`)
	eventLine = regexp.MustCompile(`^event: ?([\w./-]*)$`)
)

// checkStream finds the first damaged line. A loose stream may lack the blank lines between its events.
func checkStream(text string, loose bool) error {
	start := 0
	for frame, err := range framesOf(text) {
		offset := 0
		if err == nil {
			offset, err = checkFrame(frame, loose)
		}
		if err != nil {
			return atLine(lineAt(text, start+offset), err)
		}
		start += len(frame.Raw)
	}
	return nil
}

func lineAt(text string, offset int) int {
	if !strings.Contains(text, "\n") {
		return strings.Count(text[:offset], "\r") + 1
	}
	return strings.Count(text[:offset], "\n") + 1
}

// checkFrame gives an error with the offset of its line in the frame.
func checkFrame(frame wire.Frame, loose bool) (int, error) {
	var dataAt, namesAt []int
	raw := strings.TrimPrefix(string(frame.Raw), "\ufeff")
	next := len(frame.Raw) - len(raw)
	for line := range strings.SplitSeq(strings.ReplaceAll(raw, "\r", "\n"), "\n") {
		at := next
		next += len(line) + 1
		if strings.HasPrefix(line, "{") && frame.Data != nil { // an error that was sent with no field name
			dataAt = append(dataAt, at)
			break
		}
		if strings.HasPrefix(line, "data:") {
			dataAt = append(dataAt, at)
		} else if name := eventLine.FindStringSubmatch(line); name == nil && !carriesNothing(line) {
			return at, errStrayLine
		} else if name != nil && !slices.Contains([]string{"", "ping", "keepalive", "keep-alive", "heartbeat", "done"}, name[1]) {
			namesAt = append(namesAt, at)
		}
	}
	data := string(frame.Data)
	if len(namesAt) > 0 && strings.TrimSpace(data) == "" {
		return namesAt[0], errNoData
	}
	if !strings.Contains(data, "{") {
		return 0, nil // a keep-alive, an error in plain words, or [DONE]
	}
	values, err := splitValues(data)
	if broken, ok := errors.AsType[*lineError](err); ok {
		return dataAt[min(broken.line, len(dataAt))-1], errBrokenData
	}
	if len(namesAt) > len(values) {
		return firstWithoutData(namesAt, dataAt), errNoData
	}
	if len(values) > 1 && (!loose || len(values) > len(dataAt)) {
		return dataAt[min(1, len(dataAt)-1)], errNoBlankLine
	}
	if kind := gjson.Get(data, "type").Str; len(namesAt) == 1 && len(values) == 1 &&
		len(frame.Name) < len(kind) && strings.HasPrefix(kind, string(frame.Name)) && string(frame.Name) != "message" {
		return namesAt[0], errCutName
	}
	return 0, nil
}

// carriesNothing is true of a blank line, a comment, an id and a retry, unless an event has run into it.
func carriesNothing(line string) bool {
	field, _, hasColon := strings.Cut(line, ":")
	return strings.TrimSpace(line) == "" || hasColon && slices.Contains([]string{"", "id", "retry"}, field) && !eventData.MatchString(line)
}

func firstWithoutData(namesAt, dataAt []int) int {
	for n, at := range namesAt[1:] {
		if n == len(dataAt) || dataAt[n] > at {
			return namesAt[n]
		}
	}
	return namesAt[len(namesAt)-1]
}

// splitCutEvent takes off the half-sent event that a dropped connection leaves at the end of a stream.
func splitCutEvent(text string) (whole, half string) {
	lastLine := func(text string) (before, line string) {
		text = strings.TrimSuffix(strings.TrimSuffix(text, "\n"), "\r")
		start := strings.LastIndexAny(text, "\r\n") + 1
		return text[:start], text[start:]
	}
	before, line := lastLine(text)
	if eventLine.MatchString(line) {
		return before, text[len(before):]
	}
	data, isData := strings.CutPrefix(line, "data:")
	isHalf := isData && isUnfinished(data) || isStartOf(line, "data") || isStartOf(line, "event")
	if line == "" || !isHalf {
		return text, ""
	}
	if earlier, name := lastLine(before); eventLine.MatchString(name) {
		before = earlier
	}
	return before, text[len(before):]
}

func isStartOf(part, whole string) bool { return strings.HasPrefix(whole, part) }

// isUnfinished reports whether more bytes could make data into JSON, or into [DONE].
func isUnfinished(data string) bool {
	if data = strings.TrimSpace(data); isStartOf(data, wire.Done) {
		return data != wire.Done
	}
	return errors.Is(json.NewDecoder(strings.NewReader(data)).Decode(new(json.RawMessage)), io.ErrUnexpectedEOF)
}

// checkBody finds the first damaged line of a model's streamed reply. It marks one that ends in mid-event as cut.
func (i *Interaction) checkBody() error {
	if !i.succeeded() || wire.IsJSON(i.Body) {
		return nil
	}
	whole, half := splitCutEvent(i.Body)
	cut := half != ""
	var err error
	switch {
	case i.isEventArray() && !eventData.MatchString(i.Body):
		if cut = isUnfinished(i.Body); !cut {
			_, err = splitValues(i.Body)
		}
	case i.isModelStream():
		err = checkStream(whole, false)
	default:
		return nil
	}
	if cut && !i.brokeOff() {
		i.Ending = Cut
	}
	return err
}

// isModelStream also knows a stream whose first line is damaged, by the events after it.
func (i Interaction) isModelStream() bool {
	api := i.API()
	if api.Describe().ReadsPage || api == "" && i.Request.Method != http.MethodPost {
		return false // a page, which may well show a stream
	}
	const enoughEvents = 20
	isOfAModel := func(event []string) bool { return wire.Sniff(event[1]) != "" }
	return api != "" && i.Streamed() || slices.ContainsFunc(eventData.FindAllStringSubmatch(i.Body, enoughEvents), isOfAModel)
}

// checkEntry is checkBody for an interaction that was read from a recorder's entry, with the line in the file.
func (i *Interaction) checkEntry(entry *yaml.Node) error {
	damage, ok := errors.AsType[*lineError](i.checkBody())
	if !ok {
		return nil
	}
	body := cmp.Or(holding(child(entry, "response"), i.Body), entry)
	line := body.Line
	if body.Style&yaml.LiteralStyle != 0 {
		line += damage.line
	}
	return atLine(line, fmt.Errorf("line %d of its reply: %w", damage.line, damage.err))
}

// holding gives the node under parent that has the text as its value, or nil.
func holding(parent *yaml.Node, text string) *yaml.Node {
	if parent.Value == text {
		return parent
	}
	for _, node := range parent.Content {
		if found := holding(node, text); found != nil {
			return found
		}
	}
	return nil
}
