package story

import (
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// Provider is how a provider is called, and how it answers.
type Provider struct {
	// Model is the name that its replies give.
	Model     string     `yaml:"model"`
	Endpoints []Endpoint `yaml:"endpoints"`
	// Towns say where its usual stories are set, by the story's name.
	Towns map[string]Town `yaml:"towns"`
}

// Endpoint is one API of a provider.
type Endpoint struct {
	// URL ends in the path by which the API is known.
	URL     string  `yaml:"url"`
	Dialect Dialect `yaml:"dialect"`
	// SearchTool and FetchTool are the JSON of the tools that a request has, if it needs any.
	SearchTool string `yaml:"search_tool"`
	FetchTool  string `yaml:"fetch_tool"`
	// Fields are JSON values by path, which are set in each request.
	Fields map[string]string `yaml:"fields"`
	// NoSearch is set where the endpoint cannot search, though another of the provider's can.
	NoSearch bool `yaml:"no_search"`
}

// API gives the endpoint's API, or "" if its URL is of none.
func (e Endpoint) API() wire.API {
	path, _, _ := strings.Cut(e.URL, "?")
	return wire.APIOfPath(path)
}

// Cassette records a story on each endpoint that can play it. An endpoint that only runs a tool takes
// the first turn's calls of that tool, and the endpoints after it get what it found in their prompt.
func (p Provider) Cassette(name string, s Story) (*cassettes.Cassette, error) {
	if err := s.check(); err != nil {
		return nil, err
	}
	s.Model = p.Model
	cassette := &cassettes.Cassette{Name: name}
	for _, endpoint := range p.Endpoints {
		if endpoint.API() == "" {
			return nil, fmt.Errorf("%s: %s is the address of no known API", name, endpoint.URL)
		}
		if !endpoint.API().Describe().CallsModel {
			interactions, found := endpoint.runTool(s.Turns[0])
			cassette.Interactions, s.Prompt = append(cassette.Interactions, interactions...), s.Prompt+found
			continue
		}
		for i, turn := range s.Turns {
			if turn.HistoryOnly || endpoint.NoSearch && s.uses(Search, OpenPage) {
				continue
			}
			interaction, err := endpoint.callModel(s, i)
			if err != nil {
				return nil, fmt.Errorf("%s, turn %d on %s: %w", name, i+1, endpoint.API(), err)
			}
			cassette.Interactions = append(cassette.Interactions, interaction)
		}
	}
	return cassette, nil
}

// uses reports whether any turn has a call with one of the actions.
func (s Story) uses(actions ...Action) bool {
	return slices.ContainsFunc(s.Turns, func(t Turn) bool {
		return slices.ContainsFunc(t.Steps, func(s Step) bool { return slices.Contains(actions, s.Call.Action) })
	})
}

func (e Endpoint) runTool(turn Turn) (interactions []cassettes.Interaction, found string) {
	api := e.API().Describe()
	for _, c := range turn.calls(GetsResult) {
		if api.ReadsPage && c.Action == Fetch || !api.ReadsPage && c.Action == Search {
			request := strings.Replace(api.Template, `"`+wire.PromptPlaceholder+`"`, string(encode(c.firstQuery()+c.URL)), 1)
			reply, text := kimiReply(c)
			interactions = append(interactions, e.interaction(request, http.StatusOK, "application/json", string(reply)))
			found += "\n" + text
		}
	}
	return interactions, found
}

func (e Endpoint) callModel(s Story, turn int) (cassettes.Interaction, error) {
	request, err := e.request(s, turn)
	if err != nil {
		return cassettes.Interaction{}, err
	}
	return e.reply(request, s, turn)
}

// Reply gives the provider's answer to one turn of a story on an API, with no request.
func (p Provider) Reply(api wire.API, s Story, turn int) (cassettes.Interaction, error) {
	s.Model = p.Model
	if endpoint, found := p.EndpointOn(api); found {
		return endpoint.reply("", s, turn)
	}
	return cassettes.Interaction{}, fmt.Errorf("the provider has no endpoint on %s", api)
}

// EndpointOn gives the provider's endpoint on an API.
func (p Provider) EndpointOn(api wire.API) (Endpoint, bool) {
	if i := slices.IndexFunc(p.Endpoints, func(e Endpoint) bool { return e.API() == api }); i >= 0 {
		return p.Endpoints[i], true
	}
	return Endpoint{}, false
}

func (e Endpoint) reply(request string, s Story, turn int) (cassettes.Interaction, error) {
	if message := s.Turns[turn].Rejection; message != "" {
		return e.interaction(request, http.StatusBadRequest, "application/json", wire.ErrorBody(e.API(), http.StatusBadRequest, message)), nil
	}
	events, err := s.Render(e.API(), e.Dialect, turn)
	body := wire.Join(events)
	if e.API().Describe().CRLF {
		body = strings.ReplaceAll(body, "\n", "\r\n")
	}
	return e.interaction(request, http.StatusOK, "text/event-stream; charset=utf-8", body), err
}

func (e Endpoint) interaction(request string, status int, contentType, body string) cassettes.Interaction {
	return cassettes.Interaction{
		Request: cassettes.Request{Method: http.MethodPost, URL: e.URL, Header: e.API().Describe().Header(""), Body: request},
		Status:  status,
		Header:  http.Header{"Content-Type": {contentType}},
		Body:    body,
		Origin:  cassettes.Synthetic,
		Ending:  cassettes.Complete,
	}
}
