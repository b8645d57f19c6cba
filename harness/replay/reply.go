package replay

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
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
	provider string
	// outcome is what the client must get.
	outcome scenarios.Outcome
	// unfit says why there is nothing to replay, if there is not.
	unfit string
}

// tokenCounters are the endpoints that only count tokens. They fail as their API's model calls do.
var tokenCounters = map[string]wire.API{
	"/messages/count_tokens": wire.Messages, "/responses/input_tokens": wire.Responses, ":countTokens": wire.Gemini,
}

func read(interaction cassettes.Interaction) *reply {
	r := &reply{Interaction: interaction, api: interaction.API(), outcome: scenarios.Served}
	address, _, _ := strings.Cut(r.Request.URL, "?")
	rejected := r.Status >= http.StatusBadRequest
	for ending, api := range tokenCounters {
		if rejected && strings.HasSuffix(address, ending) {
			r.api = api
		}
	}
	var err error
	switch {
	case r.api == "":
		r.unfit = fmt.Sprintf("%s is not a call to a model on Messages, Chat, Responses or Gemini's API", r.call())
	case !rejected && r.Status != http.StatusOK:
		r.unfit = fmt.Sprintf("status %d is neither a model's reply nor an error", r.Status)
	case rejected:
		r.folded.Error = cmp.Or(r.Body, "status "+strconv.Itoa(r.Status))
	case strings.TrimSpace(r.Body) == "" && r.Ending != cassettes.Cut:
		r.unfit = "the reply's body was not saved"
	default:
		r.streamed = r.Streamed()
		if r.folded, err = r.Fold(); err != nil {
			r.unfit = err.Error()
		} else if r.folded.Complete && !r.streamed && r.api.Streams() && wire.Sniff(r.Body) == "" {
			r.unfit = fmt.Sprintf("the reply to %s is not in the form of the %s API", r.call(), r.api)
		}
	}
	if r.unfit != "" {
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
	r.provider = r.chooseProvider()
	return r
}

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
func (r *reply) isFrom(model string, hosts ...string) bool {
	if address, err := url.Parse(r.Request.URL); err == nil {
		for _, host := range hosts {
			if strings.HasSuffix("."+address.Hostname(), "."+host) {
				return true
			}
		}
	}
	return strings.Contains(strings.ToLower(gjson.Get(r.folded.JSON, "model").Str), model)
}

func (r *reply) chooseProvider() string {
	switch zai := r.isFrom("glm-", "z.ai", "bigmodel.cn"); {
	case !r.api.Streams():
		return "kimi"
	case r.api == wire.Gemini:
		return "gemini"
	case zai && (r.api != wire.Messages || r.uncounted()):
		return "glm"
	case r.api == wire.Messages:
		return "claude"
	case r.isFrom("grok-", "x.ai"):
		return "grok"
	case r.api == wire.Responses:
		return "muse"
	}
	return "glm"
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
