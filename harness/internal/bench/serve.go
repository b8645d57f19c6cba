//go:build bench && linux

package main

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
	"time"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/guard"
)

const (
	adminToken = "bench-admin-token"
	// latency is what the slow gateway adds to each model request.
	latency = 50 * time.Millisecond
)

// serveCommand is each of the servers that are made of little but the standard library.
type serveCommand struct {
	Kind string `arg:"" enum:"bare,per-event,proxy,slow-guard"`
	Port string `arg:""`
	// Source is the file that bare sends, or the upstream of a gateway.
	Source string `arg:"" optional:""`
}

func (s *serveCommand) Run() error {
	handlers := map[string]func(string) (http.Handler, error){
		"bare": bare, "per-event": perEvent, "proxy": reverseProxy, "slow-guard": slowGuard,
	}
	handler, err := handlers[s.Kind](s.Source)
	if err != nil {
		return err
	}
	return http.ListenAndServe(loopback(s.Port), handler)
}

// bare sends a file's bytes in one write, which no mock on net/http can beat.
func bare(file string) (http.Handler, error) {
	body, err := os.ReadFile(file)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		w.Header().Set("Content-Type", streamType)
		_, _ = w.Write(body)
	}), err
}

// perEvent sends the stream that the prompt names, with a flush after each event.
func perEvent(string) (http.Handler, error) {
	frames := map[string][][]byte{}
	for _, size := range sizes() {
		for _, event := range size.stream().events {
			frames[size.prompt()] = append(frames[size.prompt()], wire.AppendEvent(nil, event.Name, []byte(event.Data)))
		}
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		w.Header().Set("Content-Type", streamType)
		for prompt, stream := range frames {
			if !bytes.Contains(body, []byte(prompt)) {
				continue
			}
			for _, frame := range stream {
				_, _ = w.Write(frame)
				w.(http.Flusher).Flush()
			}
		}
	}), nil
}

// reverseProxy has the guard's own transport, so that the two differ only in what they do with the bytes.
func reverseProxy(upstream string) (http.Handler, error) {
	target, err := url.Parse(upstream)
	if err != nil {
		return nil, err
	}
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.Transport = guard.NewTransport()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Without this the proxy cuts some streams, when the reply overtakes the request.
		body, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(body))
		proxy.ServeHTTP(w, r)
	}), nil
}

func slowGuard(upstream string) (http.Handler, error) {
	gateway, err := guard.New(guard.Config{Upstream: upstream, AdminToken: adminToken})
	mux := http.NewServeMux()
	mux.Handle("/admin/", gateway)
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		time.Sleep(latency)
		gateway.ServeHTTP(w, r)
	})
	return mux, err
}
