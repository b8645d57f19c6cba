package guard

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/guard/internal/metering"
	"github.com/guardcheck/guardcheck/harness/guard/internal/neutral"
)

const maxErrorBytes = 1 << 20

// exchange is one accepted request, from its hold to its charge.
type exchange struct {
	guard   *Guard
	request *Request
	// translation is nil on a relayed route.
	translation *neutral.Request
	hold        Hold
	holdEnded   bool
	// hungUp is set where the client left before the stream ended, which is no failure of the provider's.
	hungUp bool
	meter  *metering.Meter
	client *client
}

func newExchange(g *Guard, request *Request, translation *neutral.Request, hold Hold, to *client) *exchange {
	return &exchange{
		guard: g, request: request, translation: translation, hold: hold, client: to,
		meter: metering.New(request.UpstreamAPI, request.habits()),
	}
}

// settle charges for what the meter has seen. It comes before the last bytes
// go out, so a client that has its whole reply can rely on its balance.
func (x *exchange) settle() {
	if x.meter.State != metering.Complete && !x.meter.Output && !x.hungUp {
		x.release()
	}
	if !x.holdEnded {
		usage := x.meter.Billable(x.request.estimatedTokens())
		amount := x.guard.config.Tariff.Charge(x.request, usage)
		x.holdEnded = true
		x.guard.config.Ledger.Settle(x.hold, Charge{Amount: amount, ReplyID: x.meter.ReplyID, Usage: usage})
	}
}

// release ends the hold at no charge, unless it has ended.
func (x *exchange) release() {
	if !x.holdEnded {
		x.holdEnded = true
		x.guard.config.Ledger.Release(x.hold)
	}
}

func (x *exchange) forward(ctx context.Context, requestBody string) *failure {
	reply, err := x.guard.call(ctx, x.request, requestBody)
	if err != nil {
		return badGateway("the provider could not be reached", err)
	}
	defer reply.Body.Close()
	for _, name := range []string{"Retry-After", "Request-Id", "X-Request-Id"} {
		x.client.setHeader(name, reply.Header.Get(name))
	}
	if reply.StatusCode != http.StatusOK {
		return x.passError(reply)
	}
	body, size, err := decoded(reply)
	if err != nil {
		return badGateway("the provider's reply could not be read", err)
	}
	if x.request.Streamed {
		x.stream(ctx, body)
		return nil
	}
	text, err := readAll(body, size, wire.MaxReplyBytes)
	if err != nil {
		return badGateway("the provider's reply could not be read", err)
	}
	if !x.request.CallsModel() {
		x.meter.State = metering.Complete
		x.settle()
		x.client.reply(http.StatusOK, cmp.Or(reply.Header.Get("Content-Type"), jsonType), text)
		return nil
	}
	return x.passReply(text)
}

func badGateway(what string, cause error) *failure {
	status := http.StatusBadGateway
	if errors.Is(cause, context.DeadlineExceeded) {
		status = http.StatusGatewayTimeout
	}
	return &failure{status, what + ": " + cause.Error()}
}

// passError gives the client the provider's status and message, in the envelope of the client's API.
func (x *exchange) passError(reply *http.Response) *failure {
	var text []byte
	if body, _, err := decoded(reply); err == nil {
		text, _ = io.ReadAll(io.LimitReader(body, maxErrorBytes)) // the status says enough without it
	}
	status, body := reply.StatusCode, string(text)
	message := fmt.Sprintf("the provider answered %d", status)
	if status < http.StatusBadRequest {
		return &failure{http.StatusBadGateway, message}
	}
	if x.request.Translated() || !wire.IsErrorEnvelope(x.request.API, body) {
		return &failure{status, cmp.Or(wire.ErrorMessage(body), message)}
	}
	x.release()
	x.client.reply(status, jsonType, body)
	return nil
}

// passReply meters and delivers a reply that was not streamed.
func (x *exchange) passReply(body string) *failure {
	if !wire.IsObject(body) {
		return &failure{http.StatusBadGateway, "the provider's reply is not a JSON object"}
	}
	x.meter.Reply(body)
	if x.translation != nil {
		if x.meter.State == metering.Failed {
			return &failure{http.StatusBadGateway, x.providerError()}
		}
		var err error
		body, err = neutral.TranslateReply(x.request.UpstreamAPI, x.request.API, x.translation, body, x.meter.Usage)
		if err != nil {
			return badGateway("the provider's reply could not be translated", err)
		}
	}
	x.settle()
	x.client.reply(http.StatusOK, jsonType, body)
	return nil
}

func (x *exchange) providerError() string {
	return cmp.Or(x.meter.Error, "the provider reported an error")
}
