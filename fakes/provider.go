package fakes

import (
	"cmp"
	"net/http"
	"strconv"
	"strings"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/fakes/flaws"
)

func (in request) forFlaws() flaws.Request {
	return flaws.Request{API: in.api, URL: in.URL, Header: in.Header, Body: in.body}
}

// rejection gives the message with which the real provider refuses a scripted request, or "".
func (p *Playing) rejection(in request, index int, playable *Playable) string {
	provider := p.script.Provider
	if p.script.Lenient {
		provider = nil
	}
	if found := flaws.Of(in.forFlaws(), provider); len(found) > 0 {
		return found[0].Message
	}
	// A cassette that is itself the provider's rejection is played as it is.
	if playable == nil || playable.interaction.Status != http.StatusOK || !p.script.Steps[index].History {
		return ""
	}
	var replies []string
	for _, step := range p.script.Steps[:index] {
		if earlier := step.Reply(in.api); earlier != nil {
			earlier, _ = p.asAsked(step, earlier, in)
			replies = append(replies, earlier.folded.JSON)
		}
	}
	return flaws.OfHistory(in.forFlaws(), p.script.Provider, replies)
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
