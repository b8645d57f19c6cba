package main

import (
	"crypto/sha256"
	"crypto/sha512"
	"encoding/base64"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"slices"
	"strings"
)

// A town is the invented place that one cassette is about. It makes the prompt unique and
// seeds every id and number, so adding a cassette changes no other.
type town string

// fill puts the town into a template: {Town} in prose, {town} in URLs.
func (t town) fill(template string) string {
	return strings.NewReplacer("{Town}", string(t), "{town}", strings.ToLower(string(t))).Replace(template)
}

func (t town) digest(label string) []byte {
	sum := sha256.Sum256([]byte(string(t) + "/" + label))
	return sum[:]
}

func (t town) number(label string, below int) int {
	return int(binary.BigEndian.Uint16(t.digest(label))) % below
}

func (t town) id(prefix, label string) string {
	return prefix + hex.EncodeToString(t.digest(label)[:10])
}

// opaque stands in for an encrypted field. Its "+", "/" and "=" show up a gateway that re-encodes it.
func (t town) opaque(label string) string {
	sum := sha512.Sum512(t.digest(label))
	return "Eq+/" + base64.StdEncoding.EncodeToString(sum[:25])
}

// A source is one search result.
type source struct{ url, title, quote, date string }

func (s source) host() string { return strings.Split(s.url, "/")[2] }

// A topic is something to search for. Its first claim rests on the first two sources, its second on the third.
type topic struct {
	subject, query string
	sources        [3]source
	claims         [2]string
}

// A lookup is a search for a topic and what the model makes of it.
type lookup struct {
	call
	subject string
	claims  []step
}

// lookups gives n searches on different topics. The first has three results, the others two.
func (t town) lookups(n int) []lookup {
	all := []lookup{t.lookup(0, 3)}
	for i := 1; i < n; i++ {
		all = append(all, t.lookup(i, 2))
	}
	return all
}

func (t town) lookup(index, results int) lookup {
	topics := topics()
	about := topics[(t.number("topic", len(topics))+index)%len(topics)]
	found := lookup{subject: about.subject, call: call{action: search, queries: []string{t.fill(about.query)}}}
	for _, s := range about.sources[:results] {
		found.sources = append(found.sources, source{t.fill(s.url), t.fill(s.title), s.quote, s.date})
	}
	if results >= 2 {
		found.claims = append(found.claims, step{text: about.claims[0] + " ", sources: found.sources[:2]})
	}
	if results == 3 {
		found.claims = append(found.claims, step{text: about.claims[1] + " ", sources: found.sources[2:]})
	}
	return found
}

func (l lookup) failing(code string) lookup {
	l.errorCode, l.sources, l.claims = code, nil, nil
	return l
}

func runAll(lookups ...lookup) []step {
	var steps []step
	for _, l := range lookups {
		steps = append(steps, run(l.call)...)
	}
	return steps
}

// ask is the prompt that leads to the lookups.
func (t town) ask(lookups ...lookup) string {
	var subjects []string
	for _, l := range lookups {
		subjects = append(subjects, l.subject)
	}
	subjects = slices.Compact(subjects)
	list := subjects[len(subjects)-1]
	if len(subjects) > 1 {
		list = strings.Join(subjects[:len(subjects)-1], ", ") + " and " + list
	}
	return t.fill("I'm visiting {Town} on Saturday. What should I know about ") + list + "?"
}

// answer cites what the lookups found, or says that they found nothing.
func (t town) answer(lookups ...lookup) []step {
	var claims []step
	for _, l := range lookups {
		claims = append(claims, l.claims...)
	}
	if len(claims) == 0 {
		return say(t.fill("The search gave me nothing reliable on {Town} 🤷. " +
			"Try the tourist office «Добро пожаловать» on Place Émile."))
	}
	return slices.Concat(say(t.fill("Welcome to {Town} 🧭 (добро пожаловать)! ")), claims, say("Bon séjour!"))
}

// searching is the story of lookups made one after another and then answered.
func (t town) searching(lookups ...lookup) story {
	return t.story(t.ask(lookups...), reply(runAll(lookups...), t.answer(lookups...)))
}

func (t town) searches(n int) story { return t.searching(t.lookups(n)...) }

func (t town) story(prompt string, turns ...turn) story {
	return story{town: t, prompt: t.fill(prompt), turns: turns}
}

func (t town) plain() story {
	return t.story("How do I greet my hosts in {Town} in Russian and in French?",
		reply(say("Say «Здравствуйте» 👋 in Russian and « Bonjour, enchanté » in French. Both are polite at any age.")))
}

const (
	functionName   = "get_weather"
	functionInput  = `{"city":"Lisbon"}`
	functionAbout  = "Current weather in a city"
	weatherURL     = "https://weather.example.org/lisbon"
	functionResult = "Lisbon: 18 °C, clear. Details: " + weatherURL
)

func functionSchema() json.RawMessage {
	return json.RawMessage(`{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}`)
}

func callFunction() []step { return []step{{kind: callsFunction}} }

func (t town) function() story {
	return t.story("I fly from {Town} to Lisbon today. What is the weather there?",
		reply(say("Let me check the weather in Lisbon before you set off for the airport."), callFunction()),
		reply(say("It is 18 °C and clear in Lisbon ☀️, so a light jacket will do. Boa viagem, счастливого пути!")))
}

// cached makes the first turn read 20,000 tokens from the provider's cache.
func (s story) cached() story {
	s.turns[0].cacheRead = 20000
	return s
}
