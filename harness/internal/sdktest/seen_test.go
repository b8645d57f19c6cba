package sdktest

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/tidwall/pretty"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// seen is what an application finds in a reply through an SDK.
type seen struct {
	Text                       string
	Searches, Fetches, Results int
	Queries, Sources, Errors   []string
	Citations                  []cited
	Functions                  []called
	Stop                       string
	// Input counts cached tokens too.
	Input, Output int64

	// history is the reply as the SDK would send it back, and callID that of its function call.
	history []string
	callID  string
	// quotes are the cited_text of each citation on Messages.
	quotes []string
}

type cited struct{ URL, Title, On string }

type called struct{ Name, Input string }

func (s *seen) call(id, name, input string) {
	s.callID = id
	s.Functions = append(s.Functions, called{name, string(pretty.Ugly([]byte(input)))})
}

func (s *seen) remember(turn json.Marshaler) error {
	data, err := turn.MarshalJSON()
	s.history = append(s.history, string(data))
	return err
}

// characters gives the text between two offsets in characters, as OpenAI counts them.
func characters(text string, start, end int64) string {
	runes := []rune(text)
	if start < 0 || start > end || end > int64(len(runes)) {
		return "offsets outside the text"
	}
	return string(runes[start:end])
}

// shown gives our own reading of a plain reply in the same terms.
func shown(api wire.API, plain string) seen {
	reply := markers.Read(api, plain)
	s := seen{
		Text: reply.Text, Stop: reply.Stop, Input: reply.Usage.Prompt(), Output: reply.Usage.Output,
		Searches: len(reply.Of(markers.Search)), Fetches: len(reply.Of(markers.Fetch)),
		Results: len(reply.Of(markers.SearchResult, markers.FetchResult)),
	}
	for _, item := range reply.Items {
		s.Queries = append(s.Queries, item.Queries...)
		for _, source := range item.Sources {
			s.Sources = append(s.Sources, source.URL)
		}
		if item.Error != "" {
			s.Errors = append(s.Errors, item.Error)
		}
		if item.Kind == markers.Function {
			s.call(item.ID, item.Name, item.Input)
		}
	}
	for _, c := range reply.Citations {
		s.Citations = append(s.Citations, cited{c.URL, c.Title, c.On})
	}
	return s
}

func compare(t *testing.T, want, got seen) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.IgnoreUnexported(seen{})); diff != "" {
		t.Errorf("the SDK found something else (-want +got):\n%s", diff)
	}
}

// A searchAction is the input of a search call, which on Meta's APIs may be a page read instead.
type searchAction struct {
	Type, Query string
	Queries     []string
}

func (s *seen) search(action searchAction) {
	if action.Type != "" && action.Type != "search" {
		return
	}
	s.Searches++
	if s.Queries = append(s.Queries, action.Queries...); len(action.Queries) == 0 && action.Query != "" {
		s.Queries = append(s.Queries, action.Query)
	}
}
