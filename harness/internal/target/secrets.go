package target

import (
	"net/http"
	"slices"
	"strings"

	"github.com/guardcheck/guardcheck/cassettes/redact"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

const (
	// KeptBodyBytes is the most of one body that a report keeps.
	KeptBodyBytes = 256 << 10
	// LongestSecret is how much of a stream a key may take up, at one character to an event.
	LongestSecret = 64 << 10
)

// Secrets are the values that must reach no report and no message, beside those
// that package redact knows by name or shape.
type Secrets []string

// Secrets gives the credentials in the target and in the environment.
func (t Target) Secrets() Secrets {
	found := append(redact.InEnvironment(), t.APIKey)
	if t.Meter != nil {
		found = append(found, t.Meter.Secrets()...)
	}
	learn := func(settings map[string]string, address string) {
		found = append(found, redact.InRequest(nil, address)...)
		for name, value := range settings {
			found = append(found, redact.InSetting(name, value)...)
		}
	}
	learn(t.Headers, t.BaseURL)
	for _, offer := range t.Providers {
		learn(offer.Headers, offer.BaseURL)
		for _, path := range offer.Paths {
			learn(nil, path)
		}
	}
	if t.Start != nil {
		learn(t.Start.Env, t.Start.Ready)
		found = append(found, redact.InCommand(t.Start.Command)...)
	}
	return found
}

// Around adds the credentials that the exchanges carried, the provider's among them.
func (s Secrets) Around(transcripts ...*evidence.Transcript) Secrets {
	s = slices.Clip(s)
	for _, t := range transcripts {
		s = append(s, redact.InRequest(t.Request.Header, t.Request.URL)...)
		s = append(s, redact.InText(t.Request.Body[:min(len(t.Request.Body), KeptBodyBytes)])...)
		s = append(s, redact.Credentials(t.Reply.Header, "", "")...)
		for _, call := range t.Upstream {
			s = append(s, redact.InRequest(call.Request.Header, call.Request.URL)...)
		}
	}
	slices.Sort(s)
	return slices.Compact(s)
}

// Replace hides the secrets in a text.
func (s Secrets) Replace(text string) string { return redact.Knowing(s...).Replace(text) }

// Hide gives a transcript with no secret in it.
func (s Secrets) Hide(t evidence.Transcript, bodyLimit int) evidence.Transcript {
	replacer := redact.Knowing(s...)
	// Cut after hiding, or half a secret could be left at the edge.
	body := func(text string) (string, int) {
		if len(text) <= bodyLimit {
			return replacer.Replace(text), 0
		}
		hidden := replacer.Text(text[:min(len(text), bodyLimit+LongestSecret)])
		kept := strings.Clone(strings.ToValidUTF8(hidden[:bodyLimit], ""))
		return kept, len(text) - len(kept)
	}
	header := func(all http.Header) http.Header {
		kept := redact.Header(all)
		for _, values := range kept {
			for i, value := range values {
				values[i] = replacer.Replace(value)
			}
		}
		return kept
	}
	request := func(r evidence.Request) evidence.Request {
		shown := header(r.Header)
		// The other headers' names stay, so that the request can be made again.
		for name, values := range r.Header {
			if shown[name] != nil || name == "Content-Length" {
				continue
			}
			shown[name] = []string{"[redacted]"}
			if value := strings.Join(values, ", "); redact.Harmless(name, value) && !slices.Contains(s, value) {
				shown[name] = []string{value}
			}
		}
		r.URL, r.Header = replacer.Replace(redact.URL(r.URL)), shown
		r.Body, _ = body(r.Body)
		return r
	}
	reply := func(r evidence.Reply) evidence.Reply {
		r.Header, r.Problem = header(r.Header), replacer.Replace(r.Problem)
		kept, omitted := body(r.Body)
		r.Body, r.OmittedBytes = kept, r.OmittedBytes+omitted
		return r
	}
	t.Request, t.Reply, t.Upstream = request(t.Request), reply(t.Reply), slices.Clone(t.Upstream)
	for i, call := range t.Upstream {
		t.Upstream[i].Request, t.Upstream[i].Reply = request(call.Request), reply(call.Reply)
	}
	if t.Money != nil && t.Money.Missing != nil {
		money := *t.Money
		money.Missing, t.Money = &s.HideIn([]evidence.Finding{*money.Missing})[0], &money
	}
	t.Twin, t.Previous = nil, nil
	return t
}

// HideIn takes the secrets out of findings.
func (s Secrets) HideIn(findings []evidence.Finding) []evidence.Finding {
	return evidence.EditTexts(findings, redact.Knowing(s...).Replace)
}

// Shown gives a transcript as it may be shown, without its own secrets or the target's.
func (s Secrets) Shown(t *evidence.Transcript) evidence.Transcript {
	return s.Around(t).Hide(*t, KeptBodyBytes)
}
