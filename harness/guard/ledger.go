package guard

import (
	"crypto/rand"
	"errors"
	"sync"

	"github.com/shopspring/decimal"
)

// Ledger keeps accounts and their money. For every Hold that succeeds, the
// guard calls exactly one of Settle and Release. It must be safe for concurrent use.
type Ledger interface {
	// Open makes an account with a fresh id and key.
	Open(balance decimal.Decimal) Account
	// Find gives the id of the account that a key belongs to.
	Find(key string) (id string, ok bool)
	Read(id string) (account Account, ok bool)
	// Delete forgets an account and its holds, and reports whether it existed.
	Delete(id string) bool
	// Hold reserves an amount on request.Account.
	Hold(request *Request, amount decimal.Decimal) (Hold, error)
	// Settle ends a hold with a charge, which may be above or below it.
	Settle(hold Hold, charge Charge)
	// Release ends a hold at no charge.
	Release(hold Hold)
}

// Account is a client's key and money, in dollars.
type Account struct {
	ID  string
	Key string
	// Balance is what is left after settled charges.
	Balance decimal.Decimal
	Held    decimal.Decimal
}

// Hold is money reserved for one request.
type Hold struct {
	ID      uint64
	Account string
	Amount  decimal.Decimal
	Request *Request
}

// Charge is what one reply costs.
type Charge struct {
	Amount decimal.Decimal
	// ReplyID is the provider's id for the reply. It may be empty, or repeat.
	ReplyID string
	Usage   Usage
}

// Why a hold can fail.
var (
	ErrInsufficientFunds = errors.New("the account's balance does not cover this request")
	ErrNoAccount         = errors.New("there is no such account")
)

// NewLedger gives an empty ledger that lives in memory. Ending a hold twice,
// or after its account was deleted, changes nothing.
func NewLedger() Ledger {
	return &memoryLedger{accounts: map[string]*openAccount{}, idOfKey: map[string]string{}}
}

type memoryLedger struct {
	mu       sync.Mutex
	accounts map[string]*openAccount
	idOfKey  map[string]string
	lastHold uint64
}

type openAccount struct {
	Account
	holds map[uint64]decimal.Decimal
}

func (l *memoryLedger) Open(balance decimal.Decimal) Account {
	account := Account{ID: "acct_" + rand.Text(), Key: "sk-guard-" + rand.Text(), Balance: balance}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.accounts[account.ID] = &openAccount{Account: account, holds: map[uint64]decimal.Decimal{}}
	l.idOfKey[account.Key] = account.ID
	return account
}

func (l *memoryLedger) Find(key string) (string, bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	id, ok := l.idOfKey[key]
	return id, ok
}

func (l *memoryLedger) Read(id string) (Account, bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	account, ok := l.accounts[id]
	if !ok {
		return Account{}, false
	}
	return account.Account, true
}

func (l *memoryLedger) Delete(id string) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	account, ok := l.accounts[id]
	if ok {
		delete(l.idOfKey, account.Key)
		delete(l.accounts, id)
	}
	return ok
}

func (l *memoryLedger) Hold(request *Request, amount decimal.Decimal) (Hold, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	account, ok := l.accounts[request.Account]
	if !ok {
		return Hold{}, ErrNoAccount
	}
	held := account.Held.Add(amount)
	if amount.IsPositive() && held.GreaterThan(account.Balance) {
		return Hold{}, ErrInsufficientFunds
	}
	l.lastHold++
	account.Held = held
	account.holds[l.lastHold] = amount
	return Hold{ID: l.lastHold, Account: account.ID, Amount: amount, Request: request}, nil
}

// Settle may take a balance below zero: the provider has been paid by now, and
// some providers keep no limit on searches.
func (l *memoryLedger) Settle(hold Hold, charge Charge) {
	l.mu.Lock()
	defer l.mu.Unlock()
	account, ok := l.accounts[hold.Account]
	if !ok {
		return
	}
	amount, open := account.holds[hold.ID]
	if !open {
		return
	}
	delete(account.holds, hold.ID)
	account.Held = account.Held.Sub(amount)
	account.Balance = account.Balance.Sub(charge.Amount)
}

func (l *memoryLedger) Release(hold Hold) { l.Settle(hold, Charge{}) }
