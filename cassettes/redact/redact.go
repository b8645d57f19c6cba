// Package redact takes credentials and account ids out of cassettes and out of
// any other text that is saved or shown. It knows a secret by its field's name, by
// its shape, or by having learnt its value.
package redact

import (
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/markers"
)

// Redactor redacts cassettes. It remembers the credentials of every request that
// it has seen, since a later reply may hold one. It is safe for concurrent use.
type Redactor struct {
	patterns []*regexp.Regexp
	mutex    sync.Mutex
	known    secrets
}

// secrets has the spellings of each secret.
type secrets map[string][]string

func (s secrets) add(found []string) {
	for _, secret := range found {
		if s[secret] == nil && couldBeSecret(secret) {
			s[strings.Clone(secret)] = spellings(strings.Clone(secret)) // not to keep a whole body alive
		}
	}
}

// New gives a redactor that also hides what patterns match; of a pattern with a
// group named secret, it hides only that group.
func New(patterns []*regexp.Regexp) *Redactor {
	return &Redactor{patterns: slices.Clone(patterns), known: secrets{}}
}

// Learn adds secrets to hide from now on.
func (r *Redactor) Learn(found ...string) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.known.add(found)
}

// LearnRequest adds a request's credentials, and whatever else in its address and
// its unfamiliar headers looks like a key.
func (r *Redactor) LearnRequest(request cassettes.Request) {
	r.Learn(InRequest(request.Header, request.URL)...)
	r.Learn(InText(request.Body)...)
}

// Cassette gives a redacted copy of c. Its bodies keep their length.
func (r *Redactor) Cassette(c *cassettes.Cassette) *cassettes.Cassette {
	var fromReplies []string
	bodies := make([][2]reading, len(c.Interactions))
	for n, i := range c.Interactions {
		request, reply := readFrom(accountID, i.Request.Body), readFrom(accountID, i.Body)
		r.Learn(slices.Concat(InRequest(i.Request.Header, i.Request.URL), request.values())...)
		fromReplies = append(append(fromReplies, Credentials(i.Header, "", "")...), reply.values()...)
		bodies[n] = [2]reading{request, reply}
		for _, v := range slices.Concat(request.views, reply.views) {
			r.Learn(organisationIDs(v.text)...)
		}
	}
	// Each reply may set a new cookie, so those are not remembered.
	s := r.searchWith(fromReplies)
	clean := &cassettes.Cassette{Name: c.Name, Interactions: slices.Clone(c.Interactions)}
	for n := range clean.Interactions {
		i := &clean.Interactions[n]
		i.Request.URL, _ = s.hide(read(URL(i.Request.URL)))
		i.Request.Header, i.Header = s.header(i.Request.Header), s.header(i.Header)
		i.Request.Body, _ = s.hide(bodies[n][0])
		i.Body, _ = s.hide(bodies[n][1])
	}
	return clean
}

// Text overwrites the secrets in any text, JSON or stream, and keeps its length.
func (r *Redactor) Text(text string) string {
	found := read(text)
	masked, _ := r.searchWith(found.values()).hide(found)
	return masked
}

// Replace puts placeholder for each secret in a text that is only shown. Cut a
// text afterwards: half a key is found only if it is known, and "…" marks the cut.
func (r *Redactor) Replace(text string) string {
	found := read(text)
	s := r.searchWith(found.values())
	for n, v := range found.views {
		found.recognised[n] = append(found.recognised[n], s.secrets.findHalves(v.text)...)
	}
	masked, hidden := s.hide(found)
	if hidden == nil {
		return text
	}
	return withPlaceholders(masked, hidden)
}

// Knowing gives a redactor that has learnt some secrets.
func Knowing(found ...string) *Redactor {
	r := New(nil)
	r.Learn(found...)
	return r
}

// KnowingAll is Knowing, but it also hides the shortest secrets, as whole words. That
// suits a program's complaint, and would wreck a reply.
func KnowingAll(found ...string) *Redactor {
	r := Knowing(found...)
	for _, secret := range found {
		if secret != "" && len(secret) < shortestSecret {
			r.patterns = append(r.patterns, regexp.MustCompile(`(?:^|\W)(?P<secret>`+regexp.QuoteMeta(strings.ToValidUTF8(secret, ""))+`)(?:\W|$)`))
		}
	}
	return r
}

// Reveals reports whether a reader of text could put the secret together, from
// escapes or from the deltas of a stream.
func Reveals(text, secret string) bool {
	return slices.ContainsFunc(viewsOf(text), func(v *view) bool { return strings.Contains(v.text, secret) })
}

// reading is a text with its views, and in each the secrets that show by name or shape.
type reading struct {
	text       string
	views      []*view
	recognised [][]span
}

// read leaves account ids alone: outside a recording they are a scenario's own, and an example must show them.
func read(text string) reading { return readFrom(maybeSecret, text) }

func readFrom(least secrecy, text string) reading {
	r := reading{text: text, views: viewsOf(text)}
	for _, v := range r.views {
		r.recognised = append(r.recognised, slices.Concat(namedValues(v.text, least), inURLs(v.text), shapedKeys(v.text)))
	}
	return r
}

// values gives the recognised secrets, to be hidden also where they stand under no
// name. A word is left out, since elsewhere it is just a word.
func (r reading) values() []string {
	var values []string
	for n, v := range r.views {
		for _, found := range r.recognised[n] {
			value := v.text[found.from:found.to]
			if values = append(values, value); strings.Contains(strings.TrimRight(value, "="), "=") {
				values = append(values, inCookies(value, false)...)
			}
		}
	}
	return slices.DeleteFunc(values, commonWord.MatchString)
}

var commonWord = regexp.MustCompile(`^[A-Za-z][a-z]{0,11}(?:_[a-z]{1,11})?$`)

// search is what to look for at one moment.
type search struct {
	secrets  finder
	patterns []*regexp.Regexp
}

func (r *Redactor) searchWith(more []string) search {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	all := maps.Clone(r.known)
	all.add(more)
	return search{newFinder(all), r.patterns}
}

func (s search) header(header http.Header) http.Header {
	kept := Header(header)
	for _, values := range kept {
		for n := range values {
			values[n], _ = s.hide(read(values[n]))
		}
	}
	return kept
}

// hide gives the masked text and which of its bytes were overwritten, or nil for none.
func (s search) hide(r reading) (masked string, hidden []bool) {
	mark := func(found span) {
		if hidden == nil {
			hidden = make([]bool, len(r.text))
		}
		for n := found.from; n < found.to; n++ {
			hidden[n] = true
		}
	}
	for n, v := range r.views {
		for _, found := range append(s.find(v.text), r.recognised[n]...) {
			v.locate(found, mark)
		}
	}
	if hidden == nil {
		return r.text, nil
	}
	return mask(r.text, hidden), hidden
}

func (s search) find(text string) []span {
	found := s.secrets.find(text)
	for _, pattern := range s.patterns {
		group := max(0, pattern.SubexpIndex("secret"))
		found = append(found, matches(pattern, group, text, isNotEmpty)...)
	}
	return found
}

// Faithful is Cassette, but it refuses to give a copy that would be judged or
// billed otherwise than c. Text, queries and addresses may lose their secrets.
func (r *Redactor) Faithful(c *cassettes.Cassette) (*cassettes.Cassette, error) {
	clean := r.Cassette(c)
	for n, before := range c.Interactions {
		after := clean.Interactions[n]
		if after.Body == before.Body {
			continue
		}
		was, is := outline(before), outline(after)
		for part, name := range outlineParts {
			if was[part] != is[part] {
				return nil, fmt.Errorf("redaction would change the %s of reply %d, since a credential or a --redact pattern "+
					"matches part of its structure; narrow the pattern, or use a credential that is no word of the reply", name, n)
			}
		}
	}
	return clean, nil
}

var outlineParts = [...]string{"form", "search count", "usage", "markers", "stop reason"}

// outline gives each of outlineParts as a text to compare.
func outline(i cassettes.Interaction) [len(outlineParts)]string {
	folded, err := i.Fold()
	reply := markers.Read(i.API(), folded.JSON)
	shown := fmt.Appendln(nil, len(reply.Citations), reply.Confirmed(), reply.Text == "")
	for _, item := range reply.Items {
		shown = fmt.Appendln(shown, item.Kind, item.Name, item.Error, len(item.Queries), len(item.Sources))
	}
	return [...]string{
		fmt.Sprint(reply.API, i.Streamed(), err == nil, folded.Complete, folded.Error == ""),
		fmt.Sprint(reply.Searches), fmt.Sprint(reply.Usage, gjson.Get(folded.JSON, "[usage,usageMetadata]").Raw), string(shown), reply.Stop,
	}
}
