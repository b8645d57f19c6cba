package replay

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/scenarios"
)

// reply is one interaction of a recording, read for what a gateway must do with it.
type reply struct {
	cassettes.Interaction
	api      wire.API
	streamed bool
	folded   wire.Folded
	shows    markers.Reply
	// provider is the one whose route the reply takes.
	provider *scenarios.Provider
	// outcome is what the client must get.
	outcome scenarios.Outcome
	// whySkipped is set where there is nothing to replay.
	whySkipped string
}

func read(providers []*scenarios.Provider, interaction cassettes.Interaction) *reply {
	r := &reply{Interaction: interaction, api: interaction.API(), outcome: scenarios.Served}
	address, _, _ := strings.Cut(r.Request.URL, "?")
	rejected := r.Status >= http.StatusBadRequest
	// An endpoint that only counts tokens fails as its API's model calls do.
	if counted := wire.APIOfCountPath(address); rejected && counted != "" {
		r.api = counted
	}
	var err error
	switch {
	case r.api == "":
		r.whySkipped = fmt.Sprintf("%s is not a call to a model on Messages, Chat, Responses or Gemini's API", r.call())
	case !rejected && r.Status != http.StatusOK:
		r.whySkipped = fmt.Sprintf("status %d is neither a model's reply nor an error", r.Status)
	case rejected:
		r.folded.Error = cmp.Or(r.Body, "status "+strconv.Itoa(r.Status))
	case strings.TrimSpace(r.Body) == "" && r.Ending != cassettes.Cut:
		r.whySkipped = "the reply's body was not saved"
	default:
		r.streamed = r.Streamed()
		if r.folded, err = r.Fold(); err != nil {
			r.whySkipped = err.Error()
		} else if r.folded.Complete && !r.streamed && r.callsModel() && wire.Sniff(r.Body) == "" {
			r.whySkipped = fmt.Sprintf("the reply to %s is not in the form of the %s API", r.call(), r.api)
		}
	}
	if r.whySkipped != "" {
		return r
	}
	r.shows = markers.Read(r.api, r.folded.JSON)
	switch {
	case wire.ErrorMessage(r.folded.Error) != "":
		r.outcome = scenarios.ProviderError
	case !r.folded.Complete:
		r.outcome = scenarios.NotASuccess
	case r.failedQuietly():
		r.outcome = scenarios.AnyOutcome // checkEnding judges it
	}
	if r.provider = r.chooseProvider(providers); r.provider == nil {
		r.whySkipped = fmt.Sprintf("no provider answers on the %s API", r.api)
	}
	return r
}

func (r *reply) callsModel() bool { return r.api.Describe().CallsModel }

func (r *reply) succeeds() bool { return r.outcome == scenarios.Served }

// failedQuietly is true of a plain Responses reply whose status alone says that it failed.
func (r *reply) failedQuietly() bool { return r.folded.Complete && r.shows.Stop == "failed" }

// call names the request by its method and path; a host or a query may hold a key.
func (r *reply) call() string {
	address, err := url.Parse(r.Request.URL)
	if err != nil || address.Path == "" {
		return "the request"
	}
	return strings.TrimSpace(r.Request.Method + " " + address.Path)
}

// isFrom goes by the host and by the model, since a reply that was saved alone has no host.
func (r *reply) isFrom(provider *scenarios.Provider) bool {
	known := provider.Recordings
	if !slices.Contains(known.APIs, r.api) {
		return false
	}
	address, err := url.Parse(r.Request.URL)
	isHost := func(host string) bool { return strings.HasSuffix("."+address.Hostname(), "."+host) }
	model := strings.ToLower(gjson.Get(r.folded.JSON, r.api.Describe().ModelField).Str)
	return err == nil && slices.ContainsFunc(known.Hosts, isHost) || known.Model != "" && strings.Contains(model, known.Model)
}

// chooseProvider gives the provider that recognises the reply, or else the usual
// one for its API. A usual one that bills by a counter keeps every reply that it can bill.
func (r *reply) chooseProvider(providers []*scenarios.Provider) *scenarios.Provider {
	usual := slices.IndexFunc(providers, func(p *scenarios.Provider) bool { return slices.Contains(p.Recordings.UsualFor, r.api) })
	if usual < 0 {
		return nil
	}
	keepsIt := providers[usual].Recordings.BillsByCounter && !r.uncounted()
	if recognised := slices.IndexFunc(providers, r.isFrom); recognised >= 0 && !keepsIt {
		return providers[recognised]
	}
	return providers[usual]
}

// stop is how the reply ended, in its API's words.
func stop(folded wire.Folded, shown markers.Reply) string {
	switch {
	case folded.Complete || shown.Stop == "failed":
		return shown.Stop
	case folded.Error != "":
		return "error"
	}
	return "cut"
}
