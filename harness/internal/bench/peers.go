//go:build bench && linux

package main

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/internal/gateway"
)

//go:embed peers.yaml
var peersFile []byte

// peers is what peers.yaml holds.
type peers struct {
	Mocks, Gateways []peer
	Upstream        peer
	SlowGateway     peer `yaml:"slow_gateway"`
}

// peer is how a server is started and asked.
type peer struct {
	Name           string
	Command, Env   []string
	Files, Headers map[string]string
	APIs           []wire.API
	WarmUp         int `yaml:"warm_up"`
	// TextOnly is set for a mock that cannot send search blocks.
	TextOnly bool `yaml:"text_only"`
}

// variables fill in the $NAMEs of peers.yaml.
type variables map[string]string

// server is a peer that listens on loopback.
type server struct {
	peer
	*process
	url    string
	expand func(string) string
	served atomic.Int64
}

// serve starts a peer on a free port, and waits until the port is open.
func (b *bench) serve(p peer, own variables) (*server, error) {
	port, err := freePort()
	if err != nil {
		return nil, err
	}
	common := variables{
		"PORT": port, "SELF": b.self, "GUARDCHECK": b.Binary, "TOOLS": b.Tools, "ADMIN_TOKEN": adminToken, "MODEL": model, "KEY": dummyKey,
	}
	s := &server{peer: p, url: "http://" + loopback(port), expand: func(text string) string {
		return os.Expand(text, func(name string) string { return cmp.Or(own[name], common[name]) })
	}}
	for name, text := range p.Files {
		if err := writeFile(filepath.Join(b.scratch, name), s.expand(text)); err != nil {
			return nil, err
		}
	}
	var args []string
	for _, arg := range p.Command {
		args = append(args, s.expand(arg))
	}
	if s.process, err = b.start(args, p.Env...); err == nil {
		err = s.awaitPort(b.ctx, port)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", p.Name, err)
	}
	return s, nil
}

func (p *process) awaitPort(ctx context.Context, port string) error {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	for {
		if connection, err := net.Dial("tcp", loopback(port)); err == nil {
			return connection.Close()
		}
		select {
		// Pauses that grow with the wait measure a start time to within a fiftieth.
		case <-time.After(time.Since(p.started) / 50):
		case <-p.ended:
			return p.failure(errors.New("it ended before it listened"))
		case <-ctx.Done():
			return p.failure(errors.New("it did not listen in time"))
		}
	}
}

func loopback(port string) string { return "127.0.0.1:" + port }

func freePort() (string, error) {
	listener, err := gateway.Listen(":0")
	if err != nil {
		return "", err
	}
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port), listener.Close()
}

func writeFile(path, text string) error {
	return errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644))
}
