package story

import (
	"crypto/sha256"
	"crypto/sha512"
	"encoding/base64"
	"encoding/binary"
	"encoding/hex"
	"strings"
)

// Town is the invented place that one story is about. It makes the prompt unique and
// seeds every id and number, so adding a story changes no other.
type Town string

// Fill puts the town into a template: {Town} in prose, {town} in URLs.
func (t Town) Fill(template string) string {
	return strings.ReplaceAll(strings.ReplaceAll(template, "{Town}", string(t)), "{town}", strings.ToLower(string(t)))
}

func (t Town) digest(label string) []byte {
	sum := sha256.Sum256([]byte(string(t) + "/" + label))
	return sum[:]
}

func (t Town) number(label string, below int) int {
	return int(binary.BigEndian.Uint16(t.digest(label))) % below
}

func (t Town) id(prefix, label string) string {
	return prefix + hex.EncodeToString(t.digest(label)[:10])
}

// opaque stands in for an encrypted field. Its "+", "/" and "=" show up a gateway that re-encodes it.
func (t Town) opaque(label string) string {
	sum := sha512.Sum512(t.digest(label))
	return "Eq+/" + base64.StdEncoding.EncodeToString(sum[:25])
}

// Story sets the turns in the town, and gives each the input and output tokens that suit its steps.
func (t Town) Story(prompt string, turns ...Turn) Story {
	s, results := Story{Town: t, Prompt: t.Fill(prompt)}, 0
	for i, turn := range turns {
		text, _ := join(turn.Steps, Says)
		used := &turn.Usage
		used.Output = len(text)/4 + 23*len(turn.Steps)
		used.FirstPass = 400 + t.number("prompt", 1500) + 137*i
		used.Input = used.FirstPass
		if results += len(turn.calls(GetsResult)); results > 0 {
			used.Input += 6000 + t.number("retrieved", 20000) + 1900*results
		}
		if !turn.usesOwnTools() {
			used.FirstPass = used.Input
		}
		s.Turns = append(s.Turns, turn)
	}
	return s
}
