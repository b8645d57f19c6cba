package main

import (
	"fmt"
	"net"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"sync/atomic"

	"github.com/guardcheck/guardcheck/cassettes/record"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// patternFlags add to what is always redacted.
type patternFlags struct {
	Redact []regexp.Regexp `sep:"none" placeholder:"REGEXP" help:"Also hide what this matches, or just its group (?P<secret>…). May be repeated."`
}

func (f patternFlags) patterns() (patterns []*regexp.Regexp) {
	for i := range f.Redact {
		patterns = append(patterns, &f.Redact[i])
	}
	return patterns
}

type recordCommand struct {
	Upstream string `required:"" placeholder:"URL" help:"The provider's address, such as https://api.anthropic.com."`
	Listen   string `default:"127.0.0.1:9200" placeholder:"ADDR" help:"Where to listen (default 127.0.0.1:9200)."`
	Out      string `required:"" placeholder:"DIR" help:"The folder that gets a cassette for each exchange."`
	patternFlags
}

func (recordCommand) Help() string {
	return `Point a client or a gateway at it in place of the provider, and stop it with Ctrl-C. Credentials are never saved. Exits 2 if an exchange was not saved.

Example:

    guardcheck record --upstream https://api.anthropic.com --listen 127.0.0.1:9200 --out recordings`
}

// isOwnUpstream finds the plainest loops before any request does. The recorder finds the others.
func (r *recordCommand) isOwnUpstream() bool {
	upstream, err := url.Parse(r.Upstream)
	own, listenErr := net.ResolveTCPAddr("tcp", r.Listen)
	if err != nil || listenErr != nil || upstream.Port() != strconv.Itoa(own.Port) {
		return false
	}
	addresses, _ := net.LookupIP(upstream.Hostname()) // a name that does not resolve fails each request
	everywhere := own.IP == nil || own.IP.IsUnspecified()
	return slices.ContainsFunc(addresses, func(ip net.IP) bool {
		return ip.Equal(own.IP) || everywhere && ip.IsLoopback() || ip.IsUnspecified() && (everywhere || own.IP.IsLoopback())
	})
}

func (r *recordCommand) Run(c *console) error {
	if r.isOwnUpstream() {
		return fmt.Errorf("--upstream leads back to this recorder, which listens on %s; give the provider's address", r.Listen)
	}
	var lost atomic.Bool
	recorder, err := record.New(
		record.Options{Upstream: r.Upstream, Dir: r.Out, Patterns: r.patterns(), Report: func(path string, err error) {
			if err != nil {
				lost.Store(true)
				c.notice(evidence.Printable(err.Error()))
				return
			}
			fmt.Fprintln(c.stdout, "saved", evidence.Printable(path))
		}},
	)
	if err != nil {
		return err
	}
	err = c.serve("record", r.Listen, recorder)
	// Exchanges that were still running have been dropped, and are being saved as far as they got.
	if recorder.Wait(); err == nil && lost.Load() {
		return exit(exitUsage)
	}
	return err
}
