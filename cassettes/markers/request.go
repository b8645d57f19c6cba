package markers

import (
	"slices"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// Request is what a request to a model asks for, in the same terms for every API.
// Its model and its wish for a stream may be in the URL, so wire's descriptor reads those.
type Request struct {
	API wire.API
	// Parts are the system text and the conversation, in order.
	Parts     []Part
	Functions []DeclaredFunction
	// Tools are those that are not the client's functions, in any API's spelling.
	Tools  []Tool
	Choice Choice
	// OneCallAtATime is set where parallel calls are turned off.
	OneCallAtATime bool
	// OutputLimits has the limit on output tokens once for each field that gives it.
	OutputLimits []int64
	Stops        []string
	// WantsJSON is set where the answer must be JSON, and Schema is what that must fit, if anything.
	WantsJSON bool
	Schema    gjson.Result
	// StrictSchema is set where the request has a switch for keeping to the schema, and it is on.
	StrictSchema bool
}

// Role is whose words a part holds.
type Role string

// The roles. A function's result is the user's.
const (
	SystemRole Role = "system"
	UserRole   Role = "user"
	ModelRole  Role = "assistant"
)

// The kinds that only a request's parts have.
const (
	Words        Kind = "text"
	PastThinking Kind = "thinking"
	PastCitation Kind = "citation"
)

// Part is one piece of a request's conversation.
type Part struct {
	Kind Kind
	Role Role
	// Turn is the index of the entry that holds the part, or -1 for system text beside the conversation.
	Turn int
	// ID and Name are those of a call, or of the call that a result answers.
	ID, Name string
	// Text is what was said or thought, or a call's arguments.
	Text string
	// Label is the author's name or the phase that a text's turn has.
	Label string
	// Output is the texts of a function's result or of a document, and Failed its error flag.
	Output []string
	Failed bool
	// Call is the index in Parts of the call that a result answers, or -1.
	Call int
	// Signature is what the provider signed the part with.
	Signature string
	Raw       gjson.Result
}

// DeclaredFunction is a function that the client offers.
type DeclaredFunction struct {
	Name, Description string
	Schema            gjson.Result
	Strict            bool
	Raw               gjson.Result
}

// Choice is how far the model is free to use tools.
type Choice struct {
	Mode ChoiceMode
	// Functions, if any are named, are the only ones that may be called.
	Functions []string
	// Tools are the same for the other tools, by kind.
	Tools []Kind
}

// ChoiceMode says whether a tool may, must or must not be used.
type ChoiceMode string

// The modes of a choice.
const (
	MayCall     ChoiceMode = "auto"
	MustCall    ChoiceMode = "required"
	MustNotCall ChoiceMode = "none"
)

var requestReaders = map[wire.API]func(*Request, gjson.Result){
	wire.Messages:  (*Request).readMessages,
	wire.Chat:      (*Request).readChat,
	wire.Responses: (*Request).readResponses,
	wire.Gemini:    (*Request).readGemini,
}

// ReadRequest reads a request's body as its API does. It passes over what has the wrong type.
func ReadRequest(api wire.API, body string) *Request {
	q := &Request{API: api, Choice: Choice{Mode: MayCall}}
	if read := requestReaders[api]; read != nil && !wire.TooDeep(body) {
		read(q, gjson.Parse(body))
		// This field is Chat's, and clients send it on the other APIs too.
		if options := gjson.Get(body, "web_search_options"); options.IsObject() {
			q.offerAs("web_search_options", options)
		}
	}
	q.pairResults()
	return q
}

// Has reports whether the conversation has a part of one of the kinds.
func (q *Request) Has(kinds ...Kind) bool {
	return slices.ContainsFunc(q.Parts, func(part Part) bool { return slices.Contains(kinds, part.Kind) })
}

var callOfResult = map[Kind]Kind{FunctionResult: Function, SearchResult: Search, FetchResult: Fetch}

// pairResults gives each result the first call before it that has its id and no result yet.
// Gemini needs no ids, and then goes by the function's name.
func (q *Request) pairResults() {
	answered := make([]bool, len(q.Parts))
	for i := range q.Parts {
		result := &q.Parts[i]
		result.Call = -1
		kind, isResult := callOfResult[result.Kind]
		for at := 0; isResult && at < i && result.Call < 0; at++ {
			call := &q.Parts[at]
			paired := call.ID == result.ID
			if q.API == wire.Gemini {
				paired = call.Name == result.Name && (paired || call.ID == "" || result.ID == "")
			}
			if paired && call.Kind == kind && !answered[at] {
				result.Call, answered[at] = at, true
			}
		}
	}
}

// turnReader adds the parts of one entry of the conversation.
type turnReader struct {
	*Request
	role  Role
	turn  int
	label string
}

func (q *Request) inTurn(turn int, role string) turnReader {
	switch role {
	case "system", "developer":
		return turnReader{Request: q, role: SystemRole, turn: turn}
	case "assistant", "model":
		return turnReader{Request: q, role: ModelRole, turn: turn}
	}
	return turnReader{Request: q, role: UserRole, turn: turn}
}

func (t turnReader) add(part Part, raw gjson.Result) {
	part.Role, part.Turn, part.Label, part.Raw = t.role, t.turn, t.label, raw
	t.Parts = append(t.Parts, part)
}

// content reads a string, or each block of a list.
func (t turnReader) content(content gjson.Result, readBlock func(turnReader, gjson.Result)) {
	if content.Type == gjson.String {
		t.add(Part{Kind: Words, Text: content.Str}, content)
	}
	for _, block := range list(content) {
		readBlock(t, block)
	}
}

func (t turnReader) cite(citations gjson.Result) {
	for _, citation := range list(citations) {
		t.add(Part{Kind: PastCitation}, citation)
	}
}

// textsOf reads a string, a list of strings or a list of text blocks.
func textsOf(value gjson.Result) (texts []string) {
	for _, entry := range value.Array() {
		if entry.IsObject() {
			entry = entry.Get("text")
		}
		if entry.Type == gjson.String {
			texts = append(texts, entry.Str)
		}
	}
	return texts
}

func (q *Request) limitOutput(limit gjson.Result) {
	if limit.Type == gjson.Number {
		q.OutputLimits = append(q.OutputLimits, limit.Int())
	}
}

func (q *Request) readFormat(format gjson.Result, inside string) {
	if kind := format.Get("type").Str; kind == "json_schema" || kind == "json_object" {
		q.WantsJSON, q.Schema, q.StrictSchema = true, format.Get(inside+"schema"), format.Get(inside+"strict").Bool()
	}
}

func (q *Request) declare(function, schema gjson.Result) {
	q.Functions = append(q.Functions, DeclaredFunction{
		Name: function.Get("name").Str, Description: function.Get("description").Str,
		Schema: schema, Strict: function.Get("strict").Type == gjson.True, Raw: function,
	})
}
