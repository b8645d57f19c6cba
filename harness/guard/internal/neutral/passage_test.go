package neutral

import (
	"math/rand/v2"
	"testing"
	"unicode/utf8"
)

func TestPassageConvertsOffsetsInAnyOrder(t *testing.T) {
	random, pieces := rand.New(rand.NewPCG(1, 2)), []string{"tea ", "é", "☕", "🫖", "чай"}
	var p passage
	text := ""
	for range 500 {
		piece := pieces[random.IntN(len(pieces))]
		p.add(piece)
		text += piece
		runes := []rune(text)

		asked := random.IntN(len(runes)+20) - 10
		if want, got := len(string(runes[:min(max(asked, 0), len(runes))])), p.seekCharacter(asked); got != want {
			t.Fatalf("character %d of %q: byte %d, want %d", asked, text, got, want)
		}
		asked = random.IntN(len(text)+20) - 10
		character, boundary := p.seekByte(asked)
		skipped := boundary - min(max(asked, 0), len(text))
		if !utf8.ValidString(text[:boundary]) || character != utf8.RuneCountInString(text[:boundary]) ||
			skipped < 0 || skipped >= utf8.UTFMax {
			t.Fatalf("byte %d of %q: character %d at byte %d", asked, text, character, boundary)
		}
	}
}
