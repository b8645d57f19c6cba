// Package record is a proxy that passes traffic on as it arrives and saves each
// exchange, redacted, as a go-vcr cassette of its own.
package record

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/redact"
	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// Options say what to record and where.
type Options struct {
	// Upstream is the provider's base URL; each request's path is added to it.
	Upstream string
	// Dir gets a file for each exchange, numbered in the order of the requests.
	Dir string
	// Patterns are hidden beside what is always redacted.
	Patterns []*regexp.Regexp
	// Report, if set, hears of each file saved and each exchange that was not.
	// It is never called twice at once. Without it, failures go to package log.
	Report func(path string, err error)
}

// Recorder is the proxy. It saves before its handler returns, so shutting down
// its server gracefully loses nothing.
type Recorder struct {
	options   Options
	upstream  *url.URL
	transport *http.Transport
	redactor  *redact.Redactor
	// via marks the requests that this recorder passes on, so that it knows one that comes back.
	via string
	// waiting counts the requests that the upstream has not begun to answer.
	waiting   atomic.Int64
	number    atomic.Int64
	reporting sync.Mutex
	// recording is held for reading by each exchange that may yet be saved.
	recording sync.RWMutex
}

// New creates the folder if need be. Numbering goes on after the files in it.
func New(options Options) (*Recorder, error) {
	upstream, err := url.Parse(options.Upstream)
	if err != nil || upstream.Host == "" || upstream.Scheme != "http" && upstream.Scheme != "https" {
		return nil, fmt.Errorf("the upstream %q is not a URL such as https://api.anthropic.com", redact.URL(options.Upstream))
	}
	if err := os.MkdirAll(options.Dir, 0o750); err != nil {
		return nil, fmt.Errorf("the folder for cassettes: %w", err)
	}
	files, err := os.ReadDir(options.Dir)
	if err != nil {
		return nil, err
	}
	const idleConnections = 64
	r := &Recorder{
		options: options, upstream: upstream, redactor: redact.New(options.Patterns), via: "1.1 guardcheck-" + rand.Text(),
		transport: &http.Transport{
			Proxy: http.ProxyFromEnvironment, ForceAttemptHTTP2: true, DisableCompression: true,
			MaxIdleConnsPerHost: idleConnections, IdleConnTimeout: time.Minute,
		},
	}
	for _, file := range files {
		prefix, _, _ := strings.Cut(file.Name(), "-")
		if number, err := strconv.ParseInt(prefix, 10, 32); err == nil {
			r.number.Store(max(r.number.Load(), number))
		}
	}
	return r, nil
}

// Wait returns once every exchange that has begun is saved. Call it after
// closing a server that did not shut down gracefully.
func (r *Recorder) Wait() {
	r.recording.Lock()
	defer r.recording.Unlock()
	r.transport.CloseIdleConnections()
}

func (r *Recorder) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	r.recording.RLock()
	ended := sync.OnceFunc(r.recording.RUnlock)
	defer ended()
	refuse := func(status int, err error) {
		err = errors.New(r.redactor.Text(err.Error()))
		r.report("", err)
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		_, _ = io.WriteString(w, wire.ErrorBody(wire.APIOfPath(request.URL.Path), status, "guardcheck record: "+err.Error()))
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, request.Body, wire.MaxRequestBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		refuse(http.StatusRequestEntityTooLarge, fmt.Errorf("the request is over the limit of %d MB", wire.MaxRequestBytes>>20))
		return
	} else if err != nil {
		refuse(http.StatusBadRequest, fmt.Errorf("reading the request: %w", err))
		return
	}
	answered := sync.OnceFunc(func() { r.waiting.Add(-1) })
	defer answered()
	if err := r.checkLoop(request, r.waiting.Add(1)); err != nil {
		refuse(http.StatusLoopDetected, err)
		return
	}
	number, started := r.number.Add(1), time.Now()
	var asked cassettes.Request
	proxy := httputil.ReverseProxy{
		Transport: r.transport, FlushInterval: -1, ErrorLog: log.New(io.Discard, "", 0),
		Rewrite: func(p *httputil.ProxyRequest) {
			r.rewrite(p, body)
			asked = cassettes.Request{Method: p.Out.Method, URL: p.Out.URL.String(), Header: p.Out.Header.Clone(), Body: string(body)}
			// Now, since a parallel reply may hold this key before this one ends.
			r.redactor.LearnRequest(asked)
		},
		ModifyResponse: func(reply *http.Response) error {
			if answered(); reply.StatusCode == http.StatusLoopDetected {
				r.report("", errors.New("the upstream found a loop, so nothing was saved"))
				return nil
			}
			if reply.StatusCode == http.StatusSwitchingProtocols {
				r.report("", errors.New("a connection that was upgraded is passed on but not recorded"))
				ended()
				return nil
			}
			reply.Body = newRecordedBody(request.Context(), asked, reply, started, func(i cassettes.Interaction, err error) {
				r.save(number, i, err)
			})
			return nil
		},
		ErrorHandler: func(_ http.ResponseWriter, _ *http.Request, err error) {
			refuse(http.StatusBadGateway, fmt.Errorf("no reply from %s, so nothing was saved: %w", r.upstream.Host, err))
		},
	}
	proxy.ServeHTTP(w, request)
}

// mostWaiting ends a loop through a proxy that drops the Via header.
const mostWaiting = 512

func (r *Recorder) checkLoop(request *http.Request, waiting int64) error {
	if strings.Contains(strings.Join(request.Header.Values("Via"), ","), r.via) {
		return fmt.Errorf("the upstream %s leads back to this recorder; give the provider's address", r.upstream.Host)
	}
	if waiting > mostWaiting {
		return fmt.Errorf("over %d requests are waiting for the upstream %s, which may lead back to this recorder", mostWaiting, r.upstream.Host)
	}
	return nil
}

func (r *Recorder) rewrite(p *httputil.ProxyRequest, body []byte) {
	p.SetURL(r.upstream)
	p.Out.ContentLength, p.Out.TransferEncoding, p.Out.Body = int64(len(body)), nil, nil
	if len(body) > 0 {
		p.Out.Body = io.NopCloser(bytes.NewReader(body))
	}
	p.Out.Header.Add("Via", r.via)
	// Chunk timing is exact only for a body that is not compressed.
	p.Out.Header.Set("Accept-Encoding", "identity")
	if user := r.upstream.User; user != nil && p.Out.Header.Get("Authorization") == "" {
		password, _ := user.Password()
		p.Out.SetBasicAuth(user.Username(), password)
	}
}

func (r *Recorder) save(number int64, i cassettes.Interaction, err error) {
	var clean *cassettes.Cassette
	if err == nil {
		clean, err = r.redactor.Faithful(&cassettes.Cassette{Interactions: []cassettes.Interaction{i}})
	}
	if err != nil {
		r.report("", fmt.Errorf("exchange %d was not saved: %w", number, err))
		return
	}
	for ; ; number = r.number.Add(1) { // another recorder may share the folder
		clean.Name = filepath.Join(r.options.Dir, fmt.Sprintf("%04d-%s.yaml", number, cmp.Or(i.API(), "other")))
		if err := cassettes.Save(clean.Name, clean); !errors.Is(err, fs.ErrExist) {
			r.report(clean.Name, err)
			return
		}
	}
}

func (r *Recorder) report(path string, err error) {
	r.reporting.Lock()
	defer r.reporting.Unlock()
	if r.options.Report != nil {
		r.options.Report(path, err)
	} else if err != nil {
		log.Print("record: ", err)
	}
}
