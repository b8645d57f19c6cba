package meter

import (
	"cmp"
	"context"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"strings"
	"sync"

	"github.com/shopspring/decimal"
	"github.com/tidwall/gjson"
)

const (
	defaultListen = "127.0.0.1:9101"
	// maxDeliveryBytes leaves room for a batch of rows that hold whole prompts and replies.
	maxDeliveryBytes = 256 << 20
)

// Listener is a meter that the gateway must be set to post to.
type Listener interface {
	// URL is where the meter listens. It takes posts on any path.
	URL() string
}

// webhookMeter takes the rows that a gateway posts, and leaves it to its inbox to find their tabs.
type webhookMeter struct {
	config  Config
	figures figures
	url     string
	inbox   *inbox
	// reading lets in one delivery at a time, so that memory does not grow with the number of senders.
	reading sync.Mutex
}

func startWebhook(ctx context.Context, config Config) (Meter, func(), error) {
	host, port, _ := net.SplitHostPort(cmp.Or(config.Listen, defaultListen))
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(cmp.Or(host, "127.0.0.1"), port))
	if err != nil {
		return nil, nil, fmt.Errorf("meter: %w; set meter.listen to a free address", err)
	}
	m := &webhookMeter{
		config: config, figures: newFigures(config), url: "http://" + listener.Addr().String(), inbox: newInbox(),
	}
	server := &http.Server{Handler: m, ReadTimeout: callTimeout, ErrorLog: log.New(io.Discard, "", 0)}
	var serving sync.WaitGroup
	serving.Go(func() { m.inbox.failOpenTabs(fmt.Errorf("it has stopped: %w", server.Serve(listener))) })
	return m, func() {
		_ = server.Close()
		serving.Wait()
	}, nil
}

func (*webhookMeter) Abilities() Abilities { return Abilities{} }

func (m *webhookMeter) URL() string { return m.url }

func (m *webhookMeter) Open(context.Context, decimal.Decimal) (Tab, error) {
	return &webhookTab{meter: m, folder: m.inbox.open()}, nil
}

func (m *webhookMeter) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodPost {
		w.Header().Set("Allow", http.MethodPost)
		http.Error(w, "guardcheck's meter takes rows by POST", http.StatusMethodNotAllowed)
		return
	}
	if !m.authorised(r) {
		m.inbox.noteWrongToken()
		http.Error(w, "send meter.token as a bearer token", http.StatusUnauthorized)
		return
	}
	if err := m.receive(http.MaxBytesReader(w, r.Body, maxDeliveryBytes)); err != nil {
		status := http.StatusBadRequest
		err = fmt.Errorf("a post could not be read: %w; the gateway must post JSON, not compressed", err)
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			status = http.StatusRequestEntityTooLarge
			err = fmt.Errorf("a post was over %d MB; make the gateway's batches smaller", maxDeliveryBytes>>20)
		}
		// The lost rows may have been any open tab's.
		m.inbox.failOpenTabs(err)
		http.Error(w, err.Error(), status)
	}
}

func (m *webhookMeter) authorised(r *http.Request) bool {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		token = r.URL.Query().Get("token")
	}
	return m.config.Token == "" || subtle.ConstantTimeCompare([]byte(token), []byte(m.config.Token)) == 1
}

// receive reads a row, a list of rows, or several of either, one after another.
func (m *webhookMeter) receive(body io.Reader) error {
	m.reading.Lock()
	defer m.reading.Unlock()
	for decoder := json.NewDecoder(body); ; {
		var value json.RawMessage
		if err := decoder.Decode(&value); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		var rows []row
		for _, posted := range rowsIn(gjson.ParseBytes(value), m.config.RowsPath) {
			rows = append(rows, m.rowOf(posted))
		}
		m.inbox.deliver(rows)
	}
}

// rowOf copies what it keeps, so that one row does not hold its whole batch in memory.
func (m *webhookMeter) rowOf(posted gjson.Result) row {
	r := row{text: strings.Clone(posted.Raw)}
	r.id = strings.Clone(idAt(posted, cmp.Or(m.config.RowIDPath, "id")))
	if m.config.IDPath != "" {
		r.requestID = strings.Clone(idAt(posted, m.config.IDPath))
	}
	r.amount, r.err = m.figures.inRow(posted, m.config.Path)
	return r
}

type webhookTab struct {
	sharedKey
	meter  *webhookMeter
	folder *folder
}

func (t *webhookTab) Add(exchange Exchange) {
	id := ""
	if t.meter.config.IDPath != "" {
		id = requestID(exchange, t.meter.config.IDHeader)
	}
	t.meter.inbox.expect(t.folder, exchange, id)
}

func (t *webhookTab) Read(context.Context) (Reading, error) {
	reading, err := t.meter.inbox.read(t.folder)
	if err != nil {
		return silence(), fmt.Errorf("meter: the webhook at %s: %w", t.meter.url, err)
	}
	return reading, nil
}

func (t *webhookTab) Close(context.Context) error {
	t.meter.inbox.close(t.folder)
	return nil
}
