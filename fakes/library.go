package fakes

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/agnivade/levenshtein"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

// library finds the reply for a request that follows no script.
type library struct {
	own       map[string]*cassettes.Cassette
	playables sync.Map // cassette name → []*Playable
	names     func() []string
	prompts   func() map[string]string // prompt → cassette name
}

func newLibrary(own map[string]*cassettes.Cassette) *library {
	l := &library{own: own}
	l.names = sync.OnceValue(func() []string { return append(slices.Sorted(maps.Keys(own)), cassettes.BuiltinNames()...) })
	l.prompts = sync.OnceValue(func() map[string]string {
		prompts := map[string]string{}
		for _, name := range slices.Backward(l.names()) {
			if cassette, err := l.cassette(name); err == nil {
				for _, interaction := range cassette.Interactions {
					prompts[interaction.Prompt()] = name
				}
			}
		}
		delete(prompts, "")
		return prompts
	})
	return l
}

func (l *library) cassette(name string) (*cassettes.Cassette, error) {
	if own := l.own[name]; own != nil {
		return own, nil
	}
	if err := yamlfile.OneOf("cassette", name, l.names()); err != nil {
		return nil, err
	}
	return cassettes.Builtin(name)
}

func (l *library) load(name string) ([]*Playable, error) {
	if playables, ok := l.playables.Load(name); ok {
		return playables.([]*Playable), nil
	}
	cassette, err := l.cassette(name)
	if err != nil {
		return nil, err
	}
	playables := make([]*Playable, len(cassette.Interactions))
	for i, interaction := range cassette.Interactions {
		if playables[i], err = NewPlayable(name, interaction); err != nil {
			return nil, err
		}
	}
	l.playables.Store(name, playables)
	return playables, nil
}

// named gives a reply of the cassette "NAME", or interaction N, from 0, of "NAME#N".
func (l *library) named(choice string, in request) (*Playable, error) {
	name, number, numbered := strings.Cut(choice, "#")
	playables, err := l.load(name)
	if err != nil {
		return nil, err
	}
	if numbered {
		index, err := strconv.Atoi(number)
		if err != nil || index < 0 || index >= len(playables) {
			return nil, fmt.Errorf("cassette %s has interactions 0 to %d, not %q", name, len(playables)-1, number)
		}
		return playables[index], nil
	}
	var best *Playable
	for _, playable := range playables {
		if playable.api == in.api && (best == nil || fit(playable, in) > fit(best, in)) {
			best = playable
		}
	}
	if best == nil {
		return nil, fmt.Errorf("cassette %s has no recording for %s", name, in.URL.Path)
	}
	return best, nil
}

// fit ranks a cassette's replies: first by how far along the conversation is, then by prompt.
func fit(playable *Playable, in request) int {
	recorded, asked := markers.ModelTurns(in.api, playable.interaction.Request.Body), markers.ModelTurns(in.api, in.body)
	score := -2 * max(recorded-asked, asked-recorded)
	if prompt := playable.interaction.Prompt(); prompt != "" && strings.Contains(in.prompt(), prompt) {
		score++
	}
	return score
}

// byPrompt gives the cassette that was recorded with the request's prompt, or
// else with the longest ending of it: agents put words of their own in front.
func (l *library) byPrompt(in request) (string, error) {
	const longestCompared = 300
	prompt := in.prompt()
	if name, ok := l.prompts()[prompt]; ok {
		return name, nil
	}
	ending := ""
	for known := range l.prompts() {
		if len(known) > len(ending) && strings.HasSuffix(prompt, known) {
			ending = known
		}
	}
	if ending != "" {
		return l.prompts()[ending], nil
	}
	nearest, least := "", 0
	for _, known := range slices.Sorted(maps.Keys(l.prompts())) {
		distance := levenshtein.ComputeDistance(prompt[:min(len(prompt), longestCompared)], known[:min(len(known), longestCompared)])
		if nearest == "" || distance < least {
			nearest, least = known, distance
		}
	}
	return "", errors.New("no cassette matches this request. Put cassette:NAME in the prompt, or send " + CassetteHeader +
		". The nearest prompt is that of " + l.prompts()[nearest] + ": " + strconv.Quote(nearest))
}

func (in request) prompt() string {
	return cassettes.Interaction{Request: cassettes.Request{URL: in.URL.Path, Body: in.body}}.Prompt()
}
