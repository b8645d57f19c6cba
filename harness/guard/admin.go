package guard

import (
	"crypto/subtle"
	"encoding/json"
	"net/http"
	"regexp"

	"github.com/shopspring/decimal"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

const maxAdminBytes = 4 << 10

// plainAmount has no exponent, since one such as 1e999999999 would make every later sum enormous.
var plainAmount = regexp.MustCompile(`^\d{1,18}(\.\d{1,18})?$`)

// adminAPI serves the accounts to whoever has the token. With no token it serves nobody.
func adminAPI(ledger Ledger, token string) http.Handler {
	accounts := admin{ledger}
	mux := http.NewServeMux()
	mux.HandleFunc("POST /admin/accounts", accounts.open)
	mux.HandleFunc("GET /admin/accounts/{id}", accounts.read)
	mux.HandleFunc("DELETE /admin/accounts/{id}", accounts.delete)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if token == "" || subtle.ConstantTimeCompare([]byte(bearer(r.Header)), []byte(token)) != 1 {
			adminError(w, http.StatusUnauthorized, "the admin token is missing or wrong")
			return
		}
		mux.ServeHTTP(w, r)
	})
}

type admin struct{ ledger Ledger }

func (a admin) open(w http.ResponseWriter, r *http.Request) {
	var asked struct {
		Balance json.Number `json:"balance"`
	}
	err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxAdminBytes)).Decode(&asked)
	if err != nil || !plainAmount.MatchString(asked.Balance.String()) {
		adminError(w, http.StatusBadRequest, `the body must give a balance in dollars, such as {"balance":"100"}`)
		return
	}
	account := a.ledger.Open(decimal.RequireFromString(asked.Balance.String()))
	adminReply(w, map[string]string{"id": account.ID, "api_key": account.Key})
}

func (a admin) read(w http.ResponseWriter, r *http.Request) {
	account, ok := a.ledger.Read(r.PathValue("id"))
	if !ok {
		adminError(w, http.StatusNotFound, ErrNoAccount.Error())
		return
	}
	adminReply(w, map[string]string{"balance": account.Balance.String(), "held": account.Held.String()})
}

func (a admin) delete(w http.ResponseWriter, r *http.Request) {
	if !a.ledger.Delete(r.PathValue("id")) {
		adminError(w, http.StatusNotFound, ErrNoAccount.Error())
		return
	}
	w.WriteHeader(http.StatusNoContent)
}

func adminReply(w http.ResponseWriter, fields map[string]string) {
	w.Header().Set("Content-Type", jsonType)
	_ = json.NewEncoder(w).Encode(fields) // it fails only when the client has gone
}

func adminError(w http.ResponseWriter, status int, message string) {
	(&client{w: w, api: wire.Chat}).fail(&failure{status, message})
}
