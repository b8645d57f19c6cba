package wire

import (
	"bytes"

	"github.com/tidwall/gjson"
)

const byteOrderMark = "\xef\xbb\xbf"

// span is a range of offsets from the start of a frame.
type span struct{ from, to int }

// scanner finds where one SSE frame ends. It holds only offsets from the start
// of the frame, so it resumes where it stopped when more bytes have arrived.
type scanner struct {
	line      int // where the line being read starts; the frame's length once done
	searched  int // no line ends before this
	name      span
	data      span // the first data line
	dataLines int
	bare      span // JSON sent with no field name
	loneCR    bool // the last line ended in a CR alone
	started   bool // the stream is past where a byte order mark may be
	done      bool
	closed    bool // the frame ended in the stream, and not just because the stream did
}

func (s *scanner) reset() { *s = scanner{started: true} }

// scan reports whether text starts with a whole frame.
func (s *scanner) scan(text []byte, atEOF bool) bool {
	for !s.done {
		end, next := lineEnd(text, s.searched)
		if end == len(text) && (!atEOF || end == 0) {
			s.searched = end
			return false
		}
		// A CR that is the last byte so far may be half of a CRLF. It is not
		// waited on where it closes a frame of a stream that uses CR alone.
		s.searched = end
		loneCR := next == end+1 && text[end] == '\r'
		if loneCR && next == len(text) && !atEOF && (end > s.line || !s.loneCR) {
			return false
		}
		if !s.started && bytes.HasPrefix(text[:end], []byte(byteOrderMark)) {
			s.line = len(byteOrderMark)
		}
		s.started, s.loneCR = true, loneCR
		if s.dataLines > 0 && end > s.line && text[s.line] == '{' {
			s.done, s.closed = true, true // bare JSON starts a frame of its own
			break
		}
		s.done, s.closed = end == s.line, next > end
		if !s.done {
			s.takeLine(text, end)
		}
		s.line, s.searched = next, next
	}
	return true
}

func (s *scanner) takeLine(text []byte, end int) {
	switch {
	case s.bare.to > 0:
		s.bare.to = end
	case text[s.line] == '{':
		s.bare = span{s.line, end}
	default:
		if value, ok := fieldValue(text, span{s.line, end}, "data"); ok {
			if s.dataLines++; s.dataLines == 1 {
				s.data = value
			}
		} else if value, ok := fieldValue(text, span{s.line, end}, "event"); ok {
			s.name = value
		}
	}
}

// singleData gives the frame's data where it is one piece of the frame.
// Only an error counts when bare: clients ignore any other such lines.
func (s *scanner) singleData(frame []byte) (span, bool) {
	if s.bare.to > 0 {
		return s.bare, gjson.Get(string(frame[s.bare.from:s.bare.to]), "error").IsObject()
	}
	return s.data, s.dataLines == 1
}

// appendData joins the data lines of a frame that has several.
func (s *scanner) appendData(dst, frame []byte) []byte {
	dst = append(dst, frame[s.data.from:s.data.to]...)
	for start := s.data.to; start < len(frame); {
		end, next := lineEnd(frame, start)
		if value, ok := fieldValue(frame, span{start, end}, "data"); ok {
			dst = append(append(dst, '\n'), frame[value.from:value.to]...)
		}
		start = next
	}
	return dst
}

func fieldValue(text []byte, line span, field string) (span, bool) {
	from := line.from + len(field)
	if from > line.to || string(text[line.from:from]) != field {
		return span{}, false
	}
	if from < line.to {
		if text[from] != ':' {
			return span{}, false
		}
		if from++; from < line.to && text[from] == ' ' {
			from++
		}
	}
	return span{from, line.to}, true
}

// lineEnd gives where the line at from ends and where the next one starts; both
// are len(text) for a line with no end. It searches a window at a time, or a
// stream with no LF at all would be searched to its end for every line.
func lineEnd(text []byte, from int) (end, next int) {
	const window = 1024
	for ; from < len(text); from += window {
		part := text[from:min(from+window, len(text))]
		lf := bytes.IndexByte(part, '\n')
		if lf >= 0 {
			part = part[:lf]
		}
		if cr := bytes.IndexByte(part, '\r'); cr >= 0 {
			end = from + cr
			if end+1 < len(text) && text[end+1] == '\n' {
				return end, end + 2
			}
			return end, end + 1
		}
		if lf >= 0 {
			return from + lf, from + lf + 1
		}
	}
	return len(text), len(text)
}
