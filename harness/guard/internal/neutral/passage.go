package neutral

import (
	"slices"
	"unicode/utf8"
)

// passage is a run of text, with a cursor that converts between bytes and
// characters. Citations come in order, so all of them cost about one pass.
type passage struct {
	// size counts the bytes in joined and in pieces, which are joined only when a citation needs them.
	size   int
	joined []byte
	pieces []string

	atByte, atCharacter int
}

func (p *passage) add(piece string) { p.pieces, p.size = append(p.pieces, piece), p.size+len(piece) }

func (p *passage) text() []byte {
	p.joined = slices.Grow(p.joined, p.size-len(p.joined))
	for _, piece := range p.pieces {
		p.joined = append(p.joined, piece...)
	}
	p.pieces = p.pieces[:0]
	return p.joined
}

// seekByte gives the first boundary of a character at or after an offset, in both units.
func (p *passage) seekByte(offset int) (character, boundary int) {
	text := p.text()
	boundary = min(max(offset, 0), len(text))
	for boundary < len(text) && !utf8.RuneStart(text[boundary]) {
		boundary++
	}
	if boundary < p.atByte {
		p.atCharacter -= characters(text[boundary:p.atByte])
	} else {
		p.atCharacter += characters(text[p.atByte:boundary])
	}
	p.atByte = boundary
	return p.atCharacter, boundary
}

// seekCharacter gives the byte offset of a character, or the end for one beyond it.
func (p *passage) seekCharacter(character int) int {
	text := p.text()
	for p.atCharacter > character && p.atByte > 0 {
		if p.atByte--; utf8.RuneStart(text[p.atByte]) {
			p.atCharacter--
		}
	}
	// A character has a byte or more, so this never goes too far.
	for p.atCharacter < character && p.atByte < len(text) {
		p.seekByte(p.atByte + min(character-p.atCharacter, len(text)))
	}
	return p.atByte
}

// characters counts without the copy that utf8.RuneCount makes of text that is not ASCII.
func characters(text []byte) (count int) {
	for _, b := range text {
		if utf8.RuneStart(b) {
			count++
		}
	}
	return count
}
