// Package redact takes credentials and account ids out of cassettes and out of
// any other text that is saved or shown.
package redact

import (
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/guardcheck/guardcheck/cassettes"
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

// Cassette gives a redacted copy of c. Its bodies keep their length.
func (r *Redactor) Cassette(c *cassettes.Cassette) *cassettes.Cassette {
	var fromReplies []string
	bodies := make([][2][]*view, len(c.Interactions))
	for n, i := range c.Interactions {
		r.Learn(Credentials(i.Request.Header, i.Request.URL, i.Request.Body)...)
		fromReplies = append(fromReplies, Credentials(i.Header, "", i.Body)...)
		bodies[n] = [2][]*view{viewsOf(i.Request.Body), viewsOf(i.Body)}
		for _, v := range slices.Concat(bodies[n][:]...) {
			r.Learn(organisationIDs(v.text)...)
		}
	}
	// Each reply may set a new cookie, so those are not remembered.
	s := r.searchWith(fromReplies)
	clean := &cassettes.Cassette{Name: c.Name, Interactions: slices.Clone(c.Interactions)}
	for n := range clean.Interactions {
		i := &clean.Interactions[n]
		i.Request.URL = s.hideIn(URL(i.Request.URL))
		i.Request.Header, i.Header = s.header(i.Request.Header), s.header(i.Header)
		i.Request.Body, i.Body = s.hide(i.Request.Body, bodies[n][0]), s.hide(i.Body, bodies[n][1])
	}
	return clean
}

// Text hides the known secrets and the patterns in any text, JSON or stream.
func (r *Redactor) Text(text string) string { return r.searchWith(nil).hideIn(text) }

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
			values[n] = s.hideIn(values[n])
		}
	}
	return kept
}

func (s search) hideIn(text string) string { return s.hide(text, viewsOf(text)) }

func (s search) hide(text string, views []*view) string {
	var hidden []bool
	mark := func(found span) {
		if hidden == nil {
			hidden = make([]bool, len(text))
		}
		for n := found.from; n < found.to; n++ {
			hidden[n] = true
		}
	}
	for _, v := range views {
		for _, found := range s.find(v.text) {
			v.locate(found, mark)
		}
	}
	if hidden == nil {
		return text
	}
	return mask(text, hidden)
}

func (s search) find(text string) []span {
	found := s.secrets.find(text)
	for _, shape := range keyShapes {
		for _, match := range shape.FindAllStringIndex(text, -1) {
			if !inWord(text, match[0]-1) { // else it is chance, in base64 or in a word such as task-
				found = append(found, span{match[0], match[1]})
			}
		}
	}
	for _, pattern := range s.patterns {
		group := max(0, pattern.SubexpIndex("secret"))
		for _, match := range pattern.FindAllStringSubmatchIndex(text, -1) {
			if match[2*group] < match[2*group+1] {
				found = append(found, span{match[2*group], match[2*group+1]})
			}
		}
	}
	return found
}

func inWord(text string, at int) bool {
	if at < 0 || at >= len(text) {
		return false
	}
	c := text[at]
	return c == '_' || '0' <= c && c <= '9' || 'a' <= c|' ' && c|' ' <= 'z'
}
