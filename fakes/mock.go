package fakes

import (
	"errors"
	"net/http"
	"regexp"
	"strings"

	"github.com/guardcheck/guardcheck/scenarios"
	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

// The request headers by which a test chooses its reply. Through a gateway that
// drops headers, write cassette:NAME and deliver:{…} in the prompt.
const (
	// CassetteHeader holds a cassette's name, or NAME#N for its interaction N.
	CassetteHeader = "X-Guardcheck-Cassette"
	// DeliverHeader holds a scenarios.Delivery, such as {fault: cut, at: text}.
	DeliverHeader = "X-Guardcheck-Deliver"
)

var (
	cassetteInPrompt = regexp.MustCompile(`^cassette:((?:[\w./-]|\\/)*\w(?:#\d+)?)`)
	deliverInPrompt  = regexp.MustCompile(`^deliver:(\{[^{}]*\})`)
)

func (s *Server) serveUnscripted(w http.ResponseWriter, in request) {
	tape, delivery, err := s.choose(in)
	unmatched := ""
	if err != nil {
		tape, unmatched = nil, err.Error()
	}
	unique := strings.Repeat("0", uniqueLength)
	if !delivery.SameID {
		unique = s.ids.next()
	}
	call, out := answer(in, tape, delivery, unique, unmatched)
	if delivery.At != "" {
		// Taken before the call is listed, so that a release which follows it is never missed.
		released := s.gate.next()
		out.pause = func(pause Pause) {
			select {
			case <-released:
			case <-pause.Gone:
			}
		}
	}
	s.journal.add(call)
	out.send(w, in.Request)
}

func (s *Server) choose(in request) (tape *Tape, delivery scenarios.Delivery, err error) {
	if s.options.ScriptsOnly {
		return nil, delivery, errors.New("the request holds no token of the run; the prompt must reach the provider")
	}
	delivery = s.options.Deliver
	if text := in.choice(DeliverHeader, "deliver:{", deliverInPrompt); text != "" {
		if delivery, err = ParseDelivery(text); err != nil {
			return nil, scenarios.Delivery{}, err
		}
	}
	name := in.choice(CassetteHeader, "cassette:", cassetteInPrompt)
	if name == "" {
		if name, err = s.library.byPrompt(in); err != nil {
			return nil, delivery, err
		}
	}
	tape, err = s.library.named(name, in)
	return tape, delivery, err
}

// choice reads a setting from its header, or else from the latest prompt that has it.
func (in request) choice(header, opening string, pattern *regexp.Regexp) string {
	if value := in.Header.Get(header); value != "" {
		return value
	}
	if start := lastIndex(in.body, opening); start >= 0 {
		if found := pattern.FindStringSubmatch(in.body[start:]); found != nil {
			return strings.ReplaceAll(found[1], `\/`, "/")
		}
	}
	return ""
}

// ParseDelivery reads a delivery as a scenario writes it, such as {status: 529}.
func ParseDelivery(text string) (delivery scenarios.Delivery, err error) {
	root, err := yamlfile.Parse("deliver", []byte(text))
	if err == nil {
		err = root.Decode(&delivery)
	}
	if err == nil {
		err = delivery.Check()
	}
	return delivery, err
}
