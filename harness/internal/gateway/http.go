package gateway

import (
	"context"
	"io"
	"log"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/guardcheck/guardcheck/harness/internal/target"
)

// Listen listens on a TCP address, and on loopback where it names no host.
func Listen(address string) (net.Listener, error) {
	if strings.HasPrefix(address, ":") {
		address = "127.0.0.1" + address
	}
	return net.Listen("tcp", address)
}

// NewServer gives a server that keeps quiet about clients that hang up.
func NewServer(handler http.Handler) *http.Server {
	return &http.Server{Handler: handler, ReadHeaderTimeout: target.DefaultTimeout, ErrorLog: log.New(io.Discard, "", 0)}
}

// Serve serves a handler until stop is called.
func Serve(address string, handler http.Handler) (url string, stop func(), err error) {
	listener, err := Listen(address)
	if err != nil {
		return "", nil, err
	}
	server := NewServer(handler)
	go func() { _ = server.Serve(listener) }()
	return "http://" + listener.Addr().String(), func() { _ = server.Close() }, nil
}

// NewClient gives a client that uses no proxy from the environment and follows
// no redirect, so that its requests go to the target alone.
func NewClient(connections int) *http.Client {
	return &http.Client{
		Transport:     &http.Transport{MaxIdleConnsPerHost: connections, ForceAttemptHTTP2: true, ReadBufferSize: 16 << 10},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

// statusAt gives 0 where nothing answers.
func statusAt(ctx context.Context, address string) int {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return 0
	}
	request.Close = true
	response, err := NewClient(1).Do(request)
	if err != nil {
		return 0
	}
	_ = response.Body.Close()
	return response.StatusCode
}
