package sdktest

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/openai/openai-go/v3"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/fakes"
)

// Each request is the cassette's own, so the fakes also have to find the reply by its prompt and history.
func TestSDKsReadEveryCassette(t *testing.T) {
	server := serve(t, fakes.New(fakes.Options{}))
	for _, name := range cassettes.BuiltinNames() {
		for index, interaction := range builtin(t, name).Interactions {
			for _, streamed := range []bool{true, false} {
				if streamed && !interaction.API().Describe().CallsModel {
					continue
				}
				t.Run(fmt.Sprintf("%s#%d/%s", name, index, form(streamed)), func(t *testing.T) {
					readInteraction(t, client{server, "dummy-key", streamed}, interaction)
				})
			}
		}
	}
}

func readInteraction(t *testing.T, c client, interaction cassettes.Interaction) {
	t.Helper()
	api, request := interaction.API(), interaction.Request.Body
	switch {
	case !api.Describe().CallsModel:
		c.readKimiTool(t, "tools/", interaction)
	case interaction.Status != http.StatusOK:
		_, err := c.send(t, api, request)
		refusal, ok := errors.AsType[*anthropic.Error](err)
		if !ok || refusal.StatusCode != interaction.Status || refusal.RawJSON() != interaction.Body {
			t.Errorf("got %v, want status %d with %s", err, interaction.Status, interaction.Body)
		}
	default:
		folded, err := interaction.Fold()
		if err != nil {
			t.Fatal(err)
		}
		compare(t, shown(api, folded.JSON), c.mustSend(t, api, request))
	}
}

// readKimiTool uses the OpenAI SDK's untyped call, since no SDK has a method for Kimi's search or fetch.
func (c client) readKimiTool(t *testing.T, prefix string, interaction cassettes.Interaction) {
	t.Helper()
	path := prefix + "search"
	if interaction.API() == wire.KimiFetch {
		path = prefix + "fetch"
	}
	sdk := openai.Client{Options: c.openAIOptions([]byte(interaction.Request.Body))}
	var reply []byte
	if err := sdk.Post(t.Context(), path, nil, &reply); err != nil {
		t.Fatal(err)
	}
	if got := strings.TrimSpace(string(reply)); got != interaction.Body {
		t.Errorf("got %s, want %s", got, interaction.Body)
	}
}
