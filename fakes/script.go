package fakes

import (
	"net/http"
	"slices"
	"sync"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// maxCalls bounds what a gateway that retries without end can make a script keep.
const maxCalls = 50

// Script is what the fakes do for the requests that carry one token.
type Script struct {
	Steps []Step
	// Provider says which tools turn a search on.
	Provider *scenarios.Provider
	// Lenient leaves out the rejections that are the provider's own, and keeps those of its API.
	Lenient bool
	// Pause is called where a delivery pauses; the reply goes on when it returns.
	Pause func(Pause)
}

// Step is one turn of a conversation. A request gets the last step that it matches.
type Step struct {
	// History makes the step match only requests that hold an earlier reply, so
	// that a retry is never taken for the next turn.
	History bool
	// Reply gives the answer on an API, or nil if there is none.
	Reply func(wire.API) *Playable
	// Searchless gives the same answer without its searches and fetches, for a
	// request that does not turn those on. Where it is nil, the reply is played as it is.
	Searchless func(wire.API) *Playable
	// Attempts are the deliveries of the first call, the second and so on. The last repeats.
	Attempts []scenarios.Delivery
}

// Call is a request that the fakes received, and their answer.
type Call struct {
	// API is empty for a path that no provider has.
	API      wire.API         `json:"api"`
	Method   string           `json:"method"`
	URL      string           `json:"url"`
	Header   http.Header      `json:"headers"`
	Body     string           `json:"body"`
	Outcome  evidence.Outcome `json:"outcome"`
	Cassette string           `json:"cassette,omitempty"`
	Status   int              `json:"status"`

	// The rest is kept for scripted calls only.
	Step     int                `json:"-"`
	Delivery scenarios.Delivery `json:"-"`
	Streamed bool               `json:"-"`
	Reply    string             `json:"-"`
	Cut      bool               `json:"-"`
	// Succeeded is set for a whole reply with no error in it.
	Succeeded bool `json:"-"`
	// Unused names the tool that the cassette would have used, had the request turned it on.
	Unused string `json:"-"`
}

// Token is the script's token in the call's prompt, or "".
func (c Call) Token() string { return findToken(c.Body) }

// Playing is a script that the fakes are serving.
type Playing struct {
	server *Server
	script Script
	// unique makes the id that the replies share where a delivery asks for one.
	unique string

	mutex    sync.Mutex
	tokens   []string
	attempts []int
	calls    []Call
}

// Play serves a script until Stop. Requests reach it by a token from NewToken.
func (s *Server) Play(script Script) *Playing {
	return &Playing{server: s, script: script, unique: s.ids.next(), attempts: make([]int, len(script.Steps))}
}

// NewToken gives a token that leads to this script. All tokens have one length,
// so that they weigh the same in a hold.
func (p *Playing) NewToken() string {
	token := tokenPrefix + p.server.ids.next()
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.tokens = append(p.tokens, token)
	p.server.scripts.Store(token, p)
	return token
}

// TakeCalls gives the calls that have come since it was last called. A call is
// listed before its reply is sent.
func (p *Playing) TakeCalls() []Call {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	calls := p.calls
	p.calls = nil
	return calls
}

// Stop forgets the script's tokens.
func (p *Playing) Stop() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, token := range p.tokens {
		p.server.scripts.Delete(token)
	}
}

func (p *Playing) serve(w http.ResponseWriter, in request) {
	index, playable := p.match(in)
	in.answerAs = in.api.Describe().ModelOf(in.URL, in.body)
	var delivery scenarios.Delivery
	unused := ""
	if playable != nil {
		delivery = p.nextAttempt(index)
		playable, unused = p.asAsked(p.script.Steps[index], playable, in)
		if p.withholdsUsage(playable, in) {
			playable = playable.dropUsage()
		}
	}
	unique := p.unique
	if !delivery.SameID {
		unique = p.server.ids.next()
	}
	call, out := answer(in, playable, delivery, unique, p.rejection(in, index, playable), "this case has no recording for "+in.URL.Path)
	call.Step, call.Delivery, call.Streamed, call.Reply, call.Cut = index, delivery, out.streamed(), out.body(), out.cut
	call.Unused = unused
	p.mutex.Lock()
	p.calls = append(p.calls[max(len(p.calls)-maxCalls, 0):], call)
	p.mutex.Unlock()
	out.pause = p.script.Pause
	out.send(w, in.Request)
}

func (p *Playing) match(in request) (int, *Playable) {
	for index, step := range slices.Backward(p.script.Steps) {
		if step.History && !p.holdsHistory(in, index) {
			continue
		}
		if playable := step.Reply(in.api); playable != nil {
			return index, playable
		}
	}
	return 0, nil
}

// OneOf is a Step's Reply for answers that are ready to play.
func OneOf(playables ...*Playable) func(wire.API) *Playable {
	return func(api wire.API) *Playable {
		if i := slices.IndexFunc(playables, func(p *Playable) bool { return p.api == api }); i >= 0 {
			return playables[i]
		}
		return nil
	}
}

// asAsked swaps a reply for its searchless form if it uses a tool that the request
// does not turn on, and then names that tool.
func (p *Playing) asAsked(step Step, playable *Playable, in request) (played *Playable, unused string) {
	if step.Searchless == nil {
		return playable, ""
	}
	for _, tool := range playable.tools() {
		if p.script.Provider.TurnsOn(tool, in.api, in.body) {
			continue
		}
		if searchless := step.Searchless(in.api); searchless != nil {
			return searchless, tool
		}
	}
	return playable, ""
}

// holdsHistory reports whether a request has a model turn for each step up to
// this one that follows a reply.
func (p *Playing) holdsHistory(in request, index int) bool {
	needed := 0
	for _, step := range p.script.Steps[:index+1] {
		if step.History {
			needed++
		}
	}
	return markers.ModelTurns(in.api, in.body) >= needed
}

func (p *Playing) nextAttempt(index int) scenarios.Delivery {
	attempts := p.script.Steps[index].Attempts
	if len(attempts) == 0 {
		return scenarios.Delivery{}
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.attempts[index]++
	return attempts[min(p.attempts[index], len(attempts))-1]
}

// answer decides on a request, given why it is rejected, if it is, and the reply that it matched or why none did.
func answer(in request, playable *Playable, delivery scenarios.Delivery, unique, rejection, unmatched string) (Call, reply) {
	call := Call{API: in.api, Method: in.Method, URL: in.RequestURI, Header: in.Header, Body: in.body, Outcome: evidence.Played}
	var out reply
	switch {
	case rejection != "" && in.api != "":
		call.Outcome, out = evidence.Rejected, errorReply(in.api, http.StatusBadRequest, rejection)
	case playable == nil:
		// Not a 404 or a 5xx, for which gateways take a provider out of service.
		call.Outcome, out = evidence.Unrecorded, errorReply(in.api, http.StatusBadRequest, "guardcheck fakes: "+unmatched)
	default:
		call.Cassette, out = playable.cassette, playable.play(in, delivery, unique)
		if out.status != playable.interaction.Status {
			call.Outcome = evidence.Injected
		}
		whole := playable.folded.Complete || !playable.api.Describe().CallsModel
		call.Succeeded = whole && out.status == http.StatusOK && !out.cut && delivery.Fault == ""
	}
	call.Status = out.status
	return call, out
}
