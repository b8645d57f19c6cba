//go:build bench && linux

package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// endings are found near the end of a whole stream of each API.
var endings = map[wire.API]string{wire.Messages: `"message_stop"`, wire.Chat: wire.Done, wire.Responses: `"total_tokens"`}

// load asks one server for one stream, over and over, and checks every reply.
type load struct {
	server *server
	stream stream
	api    wire.API
	header http.Header

	client *http.Client
	body   string
	// marks is how many a whole reply has: some APIs repeat their text.
	marks int
}

func newLoad(s *server, asked stream, api wire.API, key string) *load {
	header := api.Describe().Header(key)
	for name, value := range s.Headers {
		header.Set(name, s.expand(value))
	}
	return &load{
		server: s, stream: asked, api: api, body: asked.request(api), header: header,
		client: &http.Client{
			Timeout:   3 * time.Minute,
			Transport: &http.Transport{MaxIdleConnsPerHost: asked.connections, DisableCompression: true, ReadBufferSize: 64 << 10},
		},
	}
}

func (l *load) ask(ctx context.Context, into *bytes.Buffer) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, l.server.url+l.api.Describe().GatewayPath, strings.NewReader(l.body))
	if err != nil {
		return err
	}
	request.Header = l.header
	reply, err := l.client.Do(request)
	if err != nil {
		return err
	}
	defer reply.Body.Close()
	into.Reset()
	if _, err := into.ReadFrom(reply.Body); err != nil {
		return err
	}
	if reply.StatusCode != http.StatusOK {
		return fmt.Errorf("it answered %d: %.300s", reply.StatusCode, into)
	}
	l.server.served.Add(1)
	return nil
}

// checkWhole folds one reply, which must be complete and have the stream's whole text.
func (l *load) checkWhole(ctx context.Context) error {
	var reply bytes.Buffer
	if err := l.ask(ctx, &reply); err != nil {
		return err
	}
	events, splitErr := wire.Split(reply.String())
	folded, foldErr := wire.Fold(l.api, events)
	if err := errors.Join(splitErr, foldErr); err != nil {
		return err
	}
	if !folded.Complete || folded.Error != "" || markers.Read(l.api, folded.JSON).Text != l.stream.text {
		return fmt.Errorf("its reply is not the whole stream: it ends in %q", tail(reply.Bytes()))
	}
	l.marks = bytes.Count(reply.Bytes(), []byte(mark))
	return nil
}

// checkQuickly is cheap enough to leave the cores to the server.
func (l *load) checkQuickly(reply []byte) error {
	if marks := bytes.Count(reply, []byte(mark)); marks != l.marks || !bytes.Contains(tail(reply), []byte(endings[l.api])) {
		return fmt.Errorf("a reply has %d of %d pieces of text, and ends in %q", marks, l.marks, tail(reply))
	}
	return nil
}

func tail(reply []byte) []byte { return reply[max(len(reply)-300, 0):] }

// apply keeps each connection busy for a while, and waits for the last replies.
func (l *load) apply(ctx context.Context, duration time.Duration) error {
	deadline := time.Now().Add(duration)
	group, ctx := errgroup.WithContext(ctx)
	for range l.stream.connections {
		group.Go(func() error {
			for reply := new(bytes.Buffer); ; {
				if err := l.ask(ctx, reply); err != nil {
					return err
				}
				if err := l.checkQuickly(reply.Bytes()); err != nil || time.Now().After(deadline) {
					return err
				}
			}
		})
	}
	return group.Wait()
}

// cost runs work, and gives what the server spent on each stream that it served meanwhile.
func (l *load) cost(work func() error) (sample, error) {
	before, err := l.server.usage()
	servedBefore := l.server.served.Load()
	if err = errors.Join(err, work()); err != nil {
		return sample{}, err
	}
	elapsed, streams := time.Since(l.server.started)-before.wall, time.Duration(l.server.served.Load()-servedBefore)
	after, err := l.server.usageAtRest()
	return sample{elapsed / streams, (after.cpu - before.cpu) / streams, after.peakBytes}, err
}

// underLoad checks a server's reply and warms it up, and gives it as a contestant.
func (b *bench) underLoad(name string, l *load) (*contestant, error) {
	// A server that needs this much CPU for one reply is measured only once, or the rounds would take minutes.
	const tooSlowToRepeat = 4 * time.Second
	turn := func(duration time.Duration) (sample, error) {
		return l.cost(func() error { return l.apply(b.ctx, duration) })
	}
	first, err := l.cost(func() error { return l.checkWhole(b.ctx) })
	if first.cpu > tooSlowToRepeat {
		return &contestant{name: name, measure: func() (sample, error) { return first, nil }}, err
	}
	if err == nil {
		_, err = turn(time.Duration(l.server.WarmUp) * b.Turn)
	}
	if err != nil {
		return nil, l.server.failure(fmt.Errorf("%s on %s: %w", name, l.stream.name, err))
	}
	return &contestant{name: name, measure: func() (sample, error) { return turn(b.Turn) }}, nil
}

// standings hold, for each server's name, its contestant on each size of stream.
type standings map[string][]*contestant

// ratios compares two servers on each size.
func (s standings) ratios(of quantity, a, b string) (readings []reading) {
	for i, size := range sizeNames() {
		readings = append(readings, reading{size, ratio(of, s[a][i], s[b][i])})
	}
	return readings
}

// race measures servers on one size, and adds them to the standings.
func (s standings) race(rounds int, contestants []*contestant) error {
	for _, c := range contestants {
		s[c.name] = append(s[c.name], c)
	}
	return interleave(rounds, contestants...)
}
