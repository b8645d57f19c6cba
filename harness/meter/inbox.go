package meter

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"sort"
	"strings"
	"sync"

	"github.com/shopspring/decimal"
)

// Bounds on an inbox's memory.
const (
	maxUnclaimedBytes = 64 << 20
	// rowOverhead stands for what a waiting row costs beside its text.
	rowOverhead      = 256
	maxRowsPerPrompt = 10_000
)

// row is one charge that a gateway posted.
type row struct {
	text          string
	id, requestID string
	// amount is nil for a row that is not priced yet.
	amount *decimal.Decimal
	// err counts only once the row proves to be a tab's: other traffic's rows may have any shape.
	err error
	// arrival numbers the rows as they come.
	arrival int
}

func (r row) size() int { return len(r.text) + len(r.id) + len(r.requestID) + rowOverhead }

// folder holds one tab's rows.
type folder struct {
	// opened is the number of rows that came before the tab, none of which can be its own.
	opened  int
	prompts map[string]*prompt
	ids     []string
	err     error
}

// prompt holds the exchanges that carried one token, and their rows.
type prompt struct {
	folder   *folder
	expected tally
	// amounts is by a digest of each row's id, and has nil for a row that is not priced.
	amounts map[[sha256.Size]byte]*decimal.Decimal
	// foundByID is set once a row has been filed here without the token in it.
	foundByID bool
	sharesID  bool
}

// tokenShape lets one pass over a row look for all the tokens that start alike and are equally long.
type tokenShape struct {
	first  byte
	length int
}

// inbox sorts rows into folders by the token in their text, or else by their request id.
type inbox struct {
	mu      sync.Mutex
	folders map[*folder]bool
	byToken map[string]*prompt
	// byID has several prompts where the gateway repeated an id. A row with only that id may be any one's.
	byID   map[string][]*prompt
	shapes map[tokenShape]bool
	// unclaimed keeps the newest rows that no tab has asked for: a row may come before its exchange has ended.
	unclaimed      []row
	unclaimedBytes int
	arrivals       int
	refusedPost    bool
}

func newInbox() *inbox {
	return &inbox{
		folders: map[*folder]bool{}, byToken: map[string]*prompt{}, byID: map[string][]*prompt{},
		shapes: map[tokenShape]bool{},
	}
}

func (in *inbox) open() *folder {
	in.mu.Lock()
	defer in.mu.Unlock()
	f := &folder{opened: in.arrivals, prompts: map[string]*prompt{}}
	in.folders[f] = true
	return f
}

func (in *inbox) close(f *folder) {
	in.mu.Lock()
	defer in.mu.Unlock()
	delete(in.folders, f)
	for token, p := range f.prompts {
		if in.byToken[token] == p {
			delete(in.byToken, token)
		}
	}
	for _, id := range f.ids {
		in.byID[id] = slices.DeleteFunc(in.byID[id], func(p *prompt) bool { return p.folder == f })
		if len(in.byID[id]) == 0 {
			delete(in.byID, id)
		}
	}
}

func (in *inbox) failOpenTabs(err error) {
	in.mu.Lock()
	defer in.mu.Unlock()
	for f := range in.folders {
		f.err = cmp.Or(f.err, err)
	}
}

// noteWrongToken lets a tab with no rows say that the token may be the cause.
func (in *inbox) noteWrongToken() {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.refusedPost = true
}

// expect puts an exchange in a folder, with the rows that came ahead of it. The id may be empty.
func (in *inbox) expect(f *folder, exchange Exchange, id string) {
	in.mu.Lock()
	defer in.mu.Unlock()
	token := exchange.Token
	p := f.prompts[token]
	if p == nil {
		p = &prompt{folder: f, amounts: map[[sha256.Size]byte]*decimal.Decimal{}}
		f.prompts[token] = p
	}
	p.expected.expect(exchange)
	if token != "" {
		if other := in.byToken[token]; other != nil && other != p {
			f.err = errors.New("two tabs have the same token in their prompts, so their rows cannot be told apart")
			other.folder.err = f.err
		}
		in.byToken[token] = p
		in.shapes[tokenShape{token[0], len(token)}] = true
	}
	if id != "" && !slices.Contains(in.byID[id], p) {
		if others := in.byID[id]; len(others) > 0 {
			// All but the first are marked already.
			p.sharesID, others[0].sharesID = true, true
		}
		in.byID[id] = append(in.byID[id], p)
		f.ids = append(f.ids, id)
	}
	first := sort.Search(len(in.unclaimed), func(n int) bool { return in.unclaimed[n].arrival > f.opened })
	left := slices.DeleteFunc(in.unclaimed[first:], func(r row) bool {
		byToken := token != "" && strings.Contains(r.text, token)
		if !byToken && (id == "" || r.requestID != id) {
			return false
		}
		p.file(r, !byToken)
		in.unclaimedBytes -= r.size()
		return true
	})
	in.unclaimed = in.unclaimed[:first+len(left)]
}

func (in *inbox) deliver(rows []row) {
	in.mu.Lock()
	defer in.mu.Unlock()
	for _, r := range rows {
		in.arrivals++
		r.arrival = in.arrivals
		if p := in.promptIn(r.text); p != nil {
			p.file(r, false)
		} else if prompts := in.byID[r.requestID]; len(prompts) > 0 {
			for _, p := range prompts {
				p.file(r, true)
			}
		} else {
			in.unclaimed = append(in.unclaimed, r)
			for in.unclaimedBytes += r.size(); in.unclaimedBytes > maxUnclaimedBytes; {
				in.unclaimedBytes -= in.unclaimed[0].size()
				in.unclaimed[0], in.unclaimed = row{}, in.unclaimed[1:]
			}
		}
	}
}

// promptIn finds a known token in text, in a time that does not grow with the number of tokens.
func (in *inbox) promptIn(text string) *prompt {
	for shape := range in.shapes {
		for rest := text; ; rest = rest[1:] {
			start := strings.IndexByte(rest, shape.first)
			if start < 0 || len(rest)-start < shape.length {
				break
			}
			rest = rest[start:]
			if p := in.byToken[rest[:shape.length]]; p != nil {
				return p
			}
		}
	}
	return nil
}

// file adds a row to the prompt, or its error to the prompt's tab.
func (p *prompt) file(r row, byID bool) {
	p.foundByID = p.foundByID || byID
	p.folder.err = cmp.Or(p.folder.err, r.err, p.count(r))
}

// count takes a row's amount, unless it is a redelivery. What could be either a redelivery or a second charge is an error.
func (p *prompt) count(r row) error {
	key := sha256.Sum256([]byte(cmp.Or(r.id, r.text)))
	before, seen := p.amounts[key]
	switch {
	case seen && r.id == "":
		return errors.New("a row with no id came twice, and may be a redelivery or a second charge; set meter.row_id_path")
	case !seen && len(p.amounts) == maxRowsPerPrompt:
		return fmt.Errorf("over %d rows came for one prompt; check meter.id_path and meter.row_id_path", maxRowsPerPrompt)
	case r.amount == nil || before == nil || before.IsZero():
		p.amounts[key] = cmp.Or(r.amount, before)
	case !r.amount.IsZero() && !r.amount.Equal(*before):
		return fmt.Errorf("one row id came with $%s and with $%s; meter.row_id_path must be unique to a charge", before, r.amount)
	}
	return nil
}

func (in *inbox) read(f *folder) (Reading, error) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if f.err != nil {
		return silence(), f.err
	}
	if in.refusedPost && in.arrivals == 0 {
		return silence(), errors.New("every post so far had the wrong token; " +
			"the gateway must send meter.token as a bearer token, or as ?token=")
	}
	var tallies []tally
	for _, p := range f.prompts {
		if p.foundByID && p.sharesID {
			return silence(), nil
		}
		found := p.expected
		for _, amount := range p.amounts {
			if amount == nil {
				return silence(), nil
			}
			found.add(*amount)
		}
		tallies = append(tallies, found)
	}
	return readingOf(tallies), nil
}
