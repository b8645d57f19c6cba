package harness

import (
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/guardcheck/guardcheck/cassettes/redact"
	"github.com/guardcheck/guardcheck/reports"
)

const (
	// keptBodyBytes is the most of one body that a report keeps.
	keptBodyBytes = 256 << 10
	longestSecret = 8 << 10
)

// harmlessValue is a header value that routes and does not authenticate: a short
// word, a date, a media type, or a plain address on loopback.
var harmlessValue = regexp.MustCompile(
	`^(?:[a-zA-Z-]{1,12}|[\d-]{1,10}|(?:application|text)/[a-z-]+|http://(?:127\.0\.0\.1|localhost):\d+(?:/v\d\w{0,5})?/?)$`,
)

// credentialHeader is a name whose value is hidden however short and plain it is.
var credentialHeader = regexp.MustCompile(`(?i)(?:auth\w*|key|token|secret|pass\w*|cookie)$`)

// secrets are the texts that must reach no report and no message.
type secrets []string

func secretsOf(target Target) secrets {
	found := secrets{target.APIKey}
	if target.Meter != nil {
		found = append(found, target.Meter.Secrets()...)
	}
	learn := func(named map[string]string, address string) {
		header := http.Header{}
		for name, value := range named {
			header.Set(name, value)
		}
		found = append(found, redact.Credentials(header, address, "")...)
	}
	learnAll := func(headers map[string]string, address string) {
		// A header of any name may hold a key, also inside JSON.
		for _, value := range headers {
			if !harmlessValue.MatchString(value) {
				found = append(append(found, value), redact.Credentials(nil, "", value)...)
			}
		}
		learn(headers, address)
	}
	learnAll(target.Headers, target.BaseURL)
	for _, offer := range target.Providers {
		learnAll(offer.Headers, offer.BaseURL)
	}
	if target.Start != nil {
		learn(target.Start.Env, target.Start.Ready)
	}
	return found
}

// around adds the credentials that the exchanges carried, the provider's among them.
func (s secrets) around(transcripts ...*reports.Transcript) secrets {
	s = slices.Clip(s)
	for _, t := range transcripts {
		s = append(s, redact.Credentials(t.Request.Header, t.Request.URL, "")...)
		s = append(s, redact.Credentials(t.Reply.Header, "", "")...)
		for _, call := range t.Upstream {
			s = append(s, redact.Credentials(call.Request.Header, call.Request.URL, "")...)
		}
	}
	slices.Sort(s)
	return slices.Compact(s)
}

// Replace hides the secrets in a text.
func (s secrets) Replace(text string) string { return redact.Replacer(s...).Replace(text) }

// hide gives a transcript with no secret in it.
func (s secrets) hide(t reports.Transcript, bodyLimit int) reports.Transcript {
	replacer := redact.Replacer(s...)
	// Cut after hiding, or half a secret could be left at the edge.
	body := func(text string) (string, int) {
		head := text[:min(len(text), bodyLimit+longestSecret)]
		hidden := replacer.Replace(head)
		if len(text) <= bodyLimit {
			return hidden, 0
		}
		kept := strings.Clone(strings.ToValidUTF8(hidden[:min(len(hidden), bodyLimit)], ""))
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
	request := func(r reports.Request) reports.Request {
		shown := header(r.Header)
		// The other headers' names stay, so that the request can be made again.
		for name, values := range r.Header {
			switch value := strings.Join(values, ", "); {
			case shown[name] != nil || name == "Content-Length":
			case harmlessValue.MatchString(value) && !credentialHeader.MatchString(name) && !slices.Contains(s, value):
				shown[name] = []string{value}
			default:
				shown[name] = []string{"[redacted]"}
			}
		}
		r.URL, r.Header = replacer.Replace(redact.URL(r.URL)), shown
		r.Body, _ = body(r.Body)
		return r
	}
	reply := func(r reports.Reply) reports.Reply {
		r.Header, r.Problem = header(r.Header), replacer.Replace(r.Problem)
		kept, omitted := body(r.Body)
		r.Body, r.OmittedBytes = kept, r.OmittedBytes+omitted
		return r
	}
	t.Request, t.Reply, t.Upstream = request(t.Request), reply(t.Reply), slices.Clone(t.Upstream)
	for i, call := range t.Upstream {
		t.Upstream[i].Request, t.Upstream[i].Reply = request(call.Request), reply(call.Reply)
	}
	if t.Money != nil && t.Money.Gap != nil {
		money := *t.Money
		money.Gap, t.Money = &s.hideIn([]reports.Finding{*money.Gap})[0], &money
	}
	t.Twin, t.Previous = nil, nil
	return t
}

func (s secrets) hideIn(findings []reports.Finding) []reports.Finding {
	replacer := redact.Replacer(s...)
	for i, f := range findings {
		f.Message, f.Expected = replacer.Replace(f.Message), replacer.Replace(f.Expected)
		f.Actual, f.Diff = replacer.Replace(f.Actual), replacer.Replace(f.Diff)
		findings[i] = f
	}
	return findings
}
