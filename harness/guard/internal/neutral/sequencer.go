package neutral

import "github.com/tidwall/gjson"

// sequencer lets the blocks of a stream through one at a time. A provider may
// interleave them, but an encoder writes each block whole before the next.
type sequencer struct {
	// indexField is the field in which an event names its block, and read takes the events in their new order.
	indexField string
	read       func(event gjson.Result)
	// isOpen is set while the block at index has the turn. The reader sets it with open, and clears it.
	isOpen bool
	index  int64
	// waiting holds the events of the other blocks, and order their indexes as they first came.
	waiting map[int64][]gjson.Result
	order   []int64
}

// open gives the turn to the block that an event begins.
func (s *sequencer) open(event gjson.Result) { s.isOpen, s.index = true, event.Get(s.indexField).Int() }

// overlaps is false while every delta must belong to the open block, so that none needs to be parsed for its index.
func (s *sequencer) overlaps() bool { return len(s.order) > 0 }

func (s *sequencer) take(event gjson.Result) {
	if field := event.Get(s.indexField); s.isOpen && field.Exists() && field.Int() != s.index {
		index := field.Int()
		if s.waiting == nil {
			s.waiting = map[int64][]gjson.Result{}
		}
		if s.waiting[index] == nil {
			s.order = append(s.order, index)
		}
		s.waiting[index] = append(s.waiting[index], event)
		return
	}
	s.read(event)
	for !s.isOpen && s.overlaps() {
		s.readNext()
	}
}

// drain reads the blocks that wait for one that never ended.
func (s *sequencer) drain() {
	for s.overlaps() {
		s.readNext()
	}
}

func (s *sequencer) readNext() {
	index := s.order[0]
	for _, event := range s.waiting[index] {
		s.read(event)
	}
	delete(s.waiting, index)
	s.order = s.order[1:]
}
