package neutral

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// hints are the request fields that a translation may leave out: they tune
// cost, caching, sampling or logging, and a reply without them is still the one that was asked for.
var hints = []string{
	"cache_control", "client_metadata", "context_management", "frequency_penalty", "include", "metadata",
	"prediction", "presence_penalty", "prompt_cache_key", "prompt_cache_options", "prompt_cache_retention", "reasoning",
	"reasoning_effort", "safety_identifier", "seed", "service_tier", "speed", "store", "stream_options", "thinking",
	"top_k", "truncation", "user", "verbosity",
}

// readByCaller are the fields that the guard reads before it translates.
var readByCaller = []string{"model", "stream", "max_tokens", "max_completion_tokens", "max_output_tokens"}

func untranslatable(what string) error {
	return fmt.Errorf("%s cannot be translated for this model's provider", what)
}

// decoder builds a Request and keeps the first fault that it meets.
type decoder struct {
	Request
	// unread holds the top-level fields that nothing has taken yet.
	unread     map[string]gjson.Result
	nameOfCall map[string]string
	// thought waits for the assistant's next part.
	thought string
	err     error
}

func newDecoder(body string) *decoder {
	return &decoder{unread: gjson.Parse(body).Map(), nameOfCall: map[string]string{}}
}

func (d *decoder) take(name string) gjson.Result {
	value := d.unread[name]
	delete(d.unread, name)
	return value
}

func (d *decoder) fail(err error) { d.err = cmp.Or(d.err, err) }

func (d *decoder) refuse(what string, value gjson.Result) {
	d.fail(untranslatable(fmt.Sprintf("%s %.80q", what, value.String())))
}

func (d *decoder) finish() (*Request, error) {
	d.Temperature, d.TopP = d.number("temperature"), d.number("top_p")
	var unknown []string
	for name, value := range d.unread {
		off := value.Type == gjson.Null || value.Type == gjson.False
		if !off && !slices.Contains(hints, name) && !slices.Contains(readByCaller, name) {
			unknown = append(unknown, name)
		}
	}
	if len(unknown) > 0 {
		d.fail(untranslatable(fmt.Sprintf("the field %.80q", slices.Min(unknown))))
	}
	if len(d.Turns) == 0 {
		d.fail(errors.New("the request has no user or assistant message with any content"))
	}
	for _, turn := range d.Turns {
		slices.SortStableFunc(turn.Parts, func(a, b Part) int { return a.rank() - b.rank() })
	}
	d.settleChoice()
	return &d.Request, d.err
}

func (p Part) rank() int {
	if p.Result != nil {
		return 0
	}
	return 1
}

func (d *decoder) number(name string) json.Number {
	value := d.take(name)
	if value.Type == gjson.Number {
		return json.Number(value.Raw)
	}
	if value.Type != gjson.Null {
		d.fail(fmt.Errorf("%s must be a number", name))
	}
	return ""
}

func (d *decoder) text(name string, value gjson.Result) string {
	if value.Type != gjson.String && value.Type != gjson.Null {
		d.fail(fmt.Errorf("%s must be a string", name))
	}
	return value.Str
}

func (d *decoder) list(name string, value gjson.Result) []gjson.Result {
	if !value.IsArray() && value.Type != gjson.Null {
		d.fail(fmt.Errorf("%s must be a list", name))
		return nil
	}
	return value.Array()
}

// texts reads a list of strings, or one alone.
func (d *decoder) texts(name string, value gjson.Result) (texts []string) {
	for _, entry := range value.Array() {
		texts = append(texts, d.text(name, entry))
	}
	return texts
}

// content reads a string or a list of blocks.
func (d *decoder) content(name string, value gjson.Result, block func(gjson.Result) []Part) (parts []Part) {
	if value.Type == gjson.String {
		return []Part{{Text: value.Str}}
	}
	for _, entry := range d.list(name, value) {
		parts = append(parts, block(entry)...)
	}
	return parts
}

// say adds parts to the conversation.
func (d *decoder) say(role string, parts ...Part) {
	system, assistant := role == "system" || role == "developer", role == "assistant"
	if !system && !assistant && role != "user" {
		d.fail(untranslatable(fmt.Sprintf("the role %.80q", role)))
	}
	for _, part := range parts {
		if part == (Part{}) {
			continue
		}
		switch {
		case system && part.Text != "":
			d.System = append(d.System, part.Text)
		case system, assistant && (part.Image != nil || part.Result != nil), !assistant && part.Call != nil:
			d.fail(untranslatable("content of this type under the role " + role))
		default:
			if len(d.Turns) == 0 || d.Turns[len(d.Turns)-1].Assistant != assistant {
				d.Turns = append(d.Turns, Turn{Assistant: assistant})
			}
			last := &d.Turns[len(d.Turns)-1]
			last.Parts = append(last.Parts, part)
			last.Thought, d.thought = last.Thought+d.thought, ""
		}
	}
}

func (d *decoder) call(clientID, name, arguments string) Part {
	call := &Call{Name: name, Arguments: cmp.Or(arguments, "{}")}
	call.ID, call.Signature = splitClientID(clientID)
	if !wire.IsObject(call.Arguments) {
		d.fail(fmt.Errorf("the arguments of the call %.80q are not a JSON object", call.ID))
	}
	d.nameOfCall[call.ID] = name
	return Part{Call: call}
}

// result gives a result and then its images, since not every API has images inside one.
func (d *decoder) result(clientID string, failed bool, content []Part) []Part {
	id, _ := splitClientID(clientID)
	name, called := d.nameOfCall[id]
	if !called {
		d.fail(fmt.Errorf("the tool result %.80q answers no earlier call", id))
	}
	result := &Result{ID: id, Name: name, Failed: failed}
	parts := []Part{{Result: result}}
	var texts []string
	for _, part := range content {
		if part.Text != "" {
			texts = append(texts, part.Text)
		} else {
			parts = append(parts, part)
		}
	}
	result.Text = strings.Join(texts, "\n")
	return parts
}

const noArguments = `{"type":"object","properties":{}}`

// function reads a function whose schema is in the named field.
func (d *decoder) function(tool gjson.Result, schemaField string) Function {
	name, schema := tool.Get("name").Str, tool.Get(schemaField)
	if name == "" {
		d.fail(errors.New("every function in tools must have a name"))
	}
	if schema.IsObject() && !schema.Get("type").Exists() {
		// Arguments are always an object, and Claude demands that the schema say so.
		schema = schema.Get(`[{"type":!"object"},@this].@join`)
	}
	return Function{
		Name: name, Description: tool.Get("description").Str, Schema: d.schema(schemaField, schema), Strict: tool.Get("strict").Bool(),
	}
}

func (d *decoder) schema(name string, schema gjson.Result) json.RawMessage {
	if schema.Type == gjson.Null {
		return json.RawMessage(noArguments)
	}
	if !schema.IsObject() {
		d.fail(fmt.Errorf("%s must be a JSON Schema object", name))
	}
	return json.RawMessage(schema.Raw)
}

// format reads the form that the answer must take. Its name and schema are at the path.
func (d *decoder) format(name string, format gjson.Result, path string) {
	kind := format.Get("type")
	if format.Type == gjson.Null || kind.Str == "text" {
		return
	}
	switch details := format.Get(path); kind.Str {
	case "json_schema":
		d.Format = &Format{
			Name: cmp.Or(details.Get("name").Str, "answer"), Description: details.Get("description").Str,
			Schema: d.schema(name, details.Get("schema")), Strict: details.Get("strict").Bool(),
		}
	case "json_object":
		d.Format = &Format{}
	default:
		d.refuse(name, kind)
	}
}

// searchTool turns search on, if that is what the tool is.
func (d *decoder) searchTool(tool gjson.Result) {
	if isSearch(tool) {
		d.searchOptions(tool)
	}
}

func (d *decoder) searchOptions(tool gjson.Result) {
	d.Search = &SearchTool{
		AllowedDomains: d.texts("allowed_domains", tool.Get("filters.allowed_domains")),
		BlockedDomains: d.texts("blocked_domains", tool.Get("filters.blocked_domains")),
	}
	if location := tool.Get("user_location"); location.IsObject() {
		// Chat's web_search_options has the place in an object of its own, with no type.
		if location.Get("approximate").IsObject() {
			location = location.Get("[{type},approximate].@join")
		}
		d.Search.Location = json.RawMessage(location.Raw)
	}
}

func isSearch(tool gjson.Result) bool { return strings.HasPrefix(tool.Get("type").Str, searchName) }

// A search from an earlier reply goes upstream as a note, so that the model
// still knows its sources: no provider takes another's search blocks.

func queryNote(query string) Part { return Part{Text: "[Searched the web: " + query + "]\n"} }

func sourcesNote(sources gjson.Result) Part {
	var note strings.Builder
	for _, source := range sourcesOf(sources) {
		fmt.Fprintf(&note, "[Source: %s]\n", strings.TrimSpace(source.Title+" "+source.URL))
	}
	return Part{Text: note.String()}
}
