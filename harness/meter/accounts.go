package meter

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"

	"github.com/shopspring/decimal"
)

// accountsMeter gives each tab an account of its own in the gateway's ledger.
type accountsMeter struct {
	api *endpoint
	// listURL makes accounts, and accountURL names one.
	listURL, accountURL string
	cannotDelete        atomic.Bool
}

func newAccountsMeter(config Config, api *endpoint) *accountsMeter {
	base, _, _ := strings.Cut(config.URL, "?")
	query := config.URL[len(base):]
	list := strings.TrimRight(base, "/") + "/accounts"
	return &accountsMeter{api: api, listURL: list + query, accountURL: list + "/" + idMark + query}
}

func (*accountsMeter) Abilities() Abilities {
	return Abilities{Accounts: true, ProvesZero: true, SeesHolds: true}
}

func (m *accountsMeter) Open(ctx context.Context, balance decimal.Decimal) (Tab, error) {
	create := call{method: http.MethodPost, address: m.listURL, body: `{"balance":"` + balance.String() + `"}`}
	reply, err := m.api.json(ctx, create)
	if err != nil {
		return nil, err
	}
	tab := &account{meter: m, id: idAt(reply, "id"), key: reply.Get("api_key").Str, opening: balance}
	if tab.id == "" || tab.key == "" {
		return nil, m.api.failed(create, errors.New("the reply must have an id and an api_key, neither empty"))
	}
	return tab, nil
}

type account struct {
	meter   *accountsMeter
	id, key string
	opening decimal.Decimal
	closed  atomic.Bool
}

func (a *account) Key() string { return a.key }

// Add has nothing to do: the key puts each charge on the account.
func (*account) Add(Exchange) {}

func (a *account) Read(ctx context.Context) (Reading, error) {
	const shape = `the reply must be like {"balance": "99.5", "held": "0"}, in dollars`
	api, show := a.meter.api, call{method: http.MethodGet, address: a.meter.accountURL, id: a.id}
	reply, err := api.json(ctx, show)
	if err != nil {
		return silence(), err
	}
	balance, err := api.at(reply, "balance", api.balance)
	if err != nil {
		return silence(), api.failed(show, fmt.Errorf("balance: %w; %s", err, shape))
	}
	held, err := api.at(reply, "held", api.charge)
	if err != nil {
		return silence(), api.failed(show, fmt.Errorf("held: %w; %s", err, shape))
	}
	return Reading{Charged: a.opening.Sub(balance), Held: held}, nil
}

func (a *account) Close(ctx context.Context) error {
	// A second DELETE would get a 404, and be taken for a gateway that has none.
	if a.closed.Swap(true) || a.meter.cannotDelete.Load() {
		return nil
	}
	_, err := a.meter.api.text(ctx, call{method: http.MethodDelete, address: a.meter.accountURL, id: a.id})
	switch statusOf(err) {
	case http.StatusNotFound, http.StatusMethodNotAllowed, http.StatusNotImplemented:
		a.meter.cannotDelete.Store(true)
		return nil
	}
	return err
}
