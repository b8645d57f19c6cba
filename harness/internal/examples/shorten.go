package examples

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

const (
	ellipsis      = "…"
	longestString = 200
	// Each block of a reply shows something new, while its rows of results all look alike.
	mostBlocks, mostRows = 12, 2
	// fixedTime stands for the second at which a reply was made.
	fixedTime = "1792400000"
)

var (
	idPrefix = regexp.MustCompile(`^(msg|srvtoolu|toolu|chatcmpl|resp|ws|fc|rs|call|req|fp|gen)[_-]`)
	// runSpecific finds the request ids and local addresses that gateways put in an error's words.
	runSpecific = regexp.MustCompile(`[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|[[:alnum:]]{21,}|(127\.0\.0\.1|localhost):\d+`)
)

// shortener makes the replies of one conversation short, and the same in every run.
type shortener struct {
	// untagged takes the case's tokens out of a request or a reply.
	untagged *strings.Replacer
	ids      map[string]string
	counts   map[string]int
}

func newShortener(turns []evidence.Transcript) *shortener {
	var pairs []string
	for _, t := range turns {
		if t.Token != "" {
			pairs = append(pairs, " ["+t.Token+"]", "", "?ref="+t.Token, "", "&ref="+t.Token, "", t.Token, "")
		}
	}
	return &shortener{untagged: strings.NewReplacer(pairs...), ids: map[string]string{}, counts: map[string]int{}}
}

// reply always gives valid JSON; a body that is none becomes a string.
func (s *shortener) reply(body string) string {
	return jsonDialect.value(gjson.Parse(s.json(body, mostBlocks)), 0, 0)
}

func (s *shortener) json(body string, blocks int) string {
	body = s.untagged.Replace(body)
	if !wire.IsJSON(body) {
		return quote(s.text("message", body))
	}
	return s.value("", gjson.Parse(body), 0, blocks)
}

func (s *shortener) value(key string, value gjson.Result, depth, blocks int) string {
	switch {
	case value.Type == gjson.String:
		return quote(s.text(key, value.Str))
	case value.Type == gjson.Number && (key == "created" || strings.HasSuffix(key, "_at")):
		return fixedTime
	case value.IsObject():
		var members []string
		for name, item := range value.ForEach {
			// This field is random padding, and would differ from run to run.
			if name.Str != "obfuscation" {
				members = append(members, quote(name.Str)+":"+s.value(name.Str, item, depth+1, blocks))
			}
		}
		return "{" + strings.Join(members, ",") + "}"
	case value.IsArray():
		most := mostRows
		if depth == 1 && (key == "content" || key == "output") {
			most = blocks
		}
		var items []string
		for _, item := range value.ForEach {
			if len(items) == most {
				items = append(items, quote(ellipsis))
				break
			}
			items = append(items, s.value(key, item, depth+1, blocks))
		}
		return "[" + strings.Join(items, ",") + "]"
	}
	return value.Raw
}

func (s *shortener) text(key, text string) string {
	switch {
	case text == "":
		return text
	case strings.HasPrefix(key, "encrypted_") || strings.HasSuffix(key, "signature"):
		return ellipsis
	case key == "id" || strings.HasSuffix(key, "_id") || key == "system_fingerprint":
		return s.id(text)
	case key == "message":
		return cut(runSpecific.ReplaceAllString(text, ellipsis), 2*longestString)
	}
	return cut(text, longestString)
}

// id numbers the ids of each kind, so that a result still points at its call.
func (s *shortener) id(original string) string {
	if s.ids[original] == "" {
		prefix := cmp.Or(idPrefix.FindString(original), "id_")
		s.counts[prefix]++
		s.ids[original] = fmt.Sprintf("%s%02d", prefix, s.counts[prefix])
	}
	return s.ids[original]
}

func cut(text string, most int) string {
	count := 0
	for at := range text {
		if count++; count > most {
			return text[:at] + ellipsis
		}
	}
	return text
}

// stream keeps the first event of each kind, and counts the rest in comments.
// Pings go uncounted, since their number depends on the clock.
func (s *shortener) stream(body string, language Language) string {
	events, _ := wire.Split(body) // the judge has read this stream already
	var shown, kinds []string
	skipped := 0
	for i, event := range events {
		kind := kindOf(event)
		switch {
		case event.Name == "ping" || gjson.Get(event.Data, "type").Str == "ping":
			continue
		case slices.Contains(kinds, kind) && i < len(events)-1, gjson.Get(event.Data, "delta.partial_json").Raw == `""`:
			skipped++
			continue
		case skipped > 0:
			shown, skipped = append(shown, ": "+language.say("events-left-out", skipped)), 0
		}
		kinds = append(kinds, kind)
		text := "data: " + wire.Done
		if event.Data != wire.Done {
			text = "data: " + s.json(event.Data, mostRows)
		}
		if event.Name != "" {
			text = "event: " + evidence.Printable(event.Name) + "\n" + text
		}
		shown = append(shown, text)
	}
	return strings.Join(shown, "\n\n")
}

// kindOf is equal for events that would teach a reader the same.
func kindOf(event wire.Event) string {
	const distinguishing = `[type,delta.type,content_block.type,content_block.name,content_block.content.error_code,item.type,` +
		`choices.0.delta.@keys,choices.0.finish_reason,web_search.#,usage.@keys]`
	return event.Name + gjson.Get(event.Data, distinguishing).Raw
}
