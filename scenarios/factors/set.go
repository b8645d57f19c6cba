package factors

import "math/bits"

// set is a set of small numbers, one to a bit.
type set []uint64

func (s set) has(i int) bool { return s[i/64]&(1<<(i%64)) != 0 }
func (s set) add(i int)      { s[i/64] |= 1 << (i % 64) }
func (s set) remove(i int)   { s[i/64] &^= 1 << (i % 64) }

func (s set) addAll(other set) {
	for w, word := range other {
		s[w] |= word
	}
}

func (s set) removeAll(other set) {
	for w, word := range other {
		s[w] &^= word
	}
}

func (s set) meets(other set) bool {
	for w, word := range other {
		if s[w]&word != 0 {
			return true
		}
	}
	return false
}

func (s set) holds(other set) bool {
	for w, word := range other {
		if word&^s[w] != 0 {
			return false
		}
	}
	return true
}

func (s set) count() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// all ranges over the numbers in order.
func (s set) all(yield func(int) bool) {
	for w, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(w*64 + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}
