package fakes

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strings"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/fakes/flaws"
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
	// After a space only a name with a slash counts, since prose may have the word too.
	cassetteInPrompt = regexp.MustCompile(`^cassette:((?:[\w./-]|\\/)*\w(?:#\d+)?| +[\w.-]+\\?/(?:[\w./-]|\\/)*\w(?:#\d+)?)`)
	// deliverInPrompt also finds what was meant for a delivery and is none, so that it is refused. Prose has neither form.
	deliverInPrompt = regexp.MustCompile(
		`(?i)\bdeliver(?:(?:y?\s*[:=]\s*)?(\{(?:[^{}]|\{[^{}]*\})*\}?)|:(\S+|\s+(?:status|fault|framing|at|grow|pace|echo_key|same_id)\s*[:=].*))`)
)

func (s *Server) serveUnscripted(w http.ResponseWriter, in request) {
	playable, delivery, err := s.choose(in)
	unmatched := ""
	if err != nil {
		playable, unmatched = nil, err.Error()
	}
	unique := strings.Repeat("0", uniqueLength)
	if !delivery.SameID {
		unique = s.ids.next()
	}
	call, out := answer(in, playable, delivery, unique, flaws.Gross(in.forFlaws()), unmatched)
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

func (s *Server) choose(in request) (playable *Playable, delivery scenarios.Delivery, err error) {
	if s.options.ScriptsOnly {
		return nil, delivery, errors.New("the request holds no token of the run; the prompt must reach the provider")
	}
	if err := checkHeaders(in.Header); err != nil {
		return nil, delivery, err
	}
	delivery = s.options.Deliver
	if text := cmp.Or(in.Header.Get(DeliverHeader), in.deliveryInPrompt()); text != "" {
		if delivery, err = ParseDelivery(text); err != nil {
			return nil, scenarios.Delivery{}, fmt.Errorf("%w. Write a delivery as in deliver:{fault: cut, at: text}", err)
		}
	}
	name := cmp.Or(in.Header.Get(CassetteHeader), in.cassetteInPrompt())
	if name == "" {
		if name, err = s.library.byPrompt(in); err != nil {
			return nil, delivery, err
		}
	}
	playable, err = s.library.named(name, in)
	return playable, delivery, err
}

// checkHeaders refuses a header that was meant for the fakes and would be ignored.
func checkHeaders(header http.Header) error {
	for name, values := range header {
		if !strings.HasPrefix(name, "X-Guardcheck") {
			continue
		}
		if err := yamlfile.OneOf("header", name, []string{CassetteHeader, DeliverHeader}); err != nil {
			return err
		}
		if len(values) > 1 {
			return fmt.Errorf("the header %s is given twice", name)
		}
	}
	return nil
}

// cassetteInPrompt gives the name in the latest prompt that has one.
func (in request) cassetteInPrompt() string {
	if start := lastIndex(in.body, "cassette:"); start >= 0 {
		if found := cassetteInPrompt.FindStringSubmatch(in.body[start:]); found != nil {
			return strings.TrimSpace(strings.ReplaceAll(found[1], `\/`, "/"))
		}
	}
	return ""
}

// deliveryInPrompt gives the text of the latest delivery in the request, with JSON's escapes undone.
func (in request) deliveryInPrompt() string {
	if !strings.Contains(in.body, "eliver") && !strings.Contains(in.body, "DELIVER") || wire.TooDeep(in.body) {
		return ""
	}
	latest := ""
	for _, text := range markers.Strings(in.body) {
		for _, found := range deliverInPrompt.FindAllStringSubmatch(text, -1) {
			latest = found[1] + found[2]
		}
	}
	return latest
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
