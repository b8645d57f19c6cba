package wire_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// readAll gives a stream's events and its frames' raw bytes, joined.
func readAll(source io.Reader) (events []wire.Event, raw string, err error) {
	reader := wire.NewReader(source)
	defer reader.Release()
	var relayed bytes.Buffer
	for {
		frame, err := reader.Next()
		if err != nil {
			return events, relayed.String(), err
		}
		reader.Buffered() // it must leave the frame as it is
		relayed.Write(frame.Raw)
		if frame.Data != nil {
			events = append(events, wire.Event{Name: string(frame.Name), Data: string(frame.Data)})
		}
	}
}

const bareError = "{\n  \"error\": {\n    \"code\": 499\n  }\n}"

var framings = map[string][]wire.Event{
	"":                                       nil,
	"event: a\ndata: 1\n\ndata: 2\n\n":       {{Name: "a", Data: "1"}, {Data: "2"}},
	"event: a\r\ndata: 1\r\n\r\ndata:2\r\n":  {{Name: "a", Data: "1"}, {Data: "2"}},
	"event:a\rdata:1\r\rdata: 2\r\r\n\n":     {{Name: "a", Data: "1"}, {Data: "2"}},
	"\ufeffdata:  1 \n\n\ufeffdata: 2\n\n":   {{Data: " 1 "}},
	": hi\n\nid: 7\ndatum: 0\ndata: 1\n\n":   {{Data: "1"}},
	"data: 1\n:\ndata\ndata: 2\n\ndata: 3":   {{Data: "1\n\n2"}, {Data: "3"}},
	"data: 1\ndata: 2\n\ndata: 3\ndata: 4\n": {{Data: "1\n2"}, {Data: "3\n4"}},
	"event: a\n\ndata:\n\n":                  {{Data: ""}},
	"data: 1\n\n" + bareError + "\n":         {{Data: "1"}, {Data: bareError}},
	"data: 1\r\n" + bareError:                {{Data: "1"}, {Data: bareError}},
	`{"type":"message_stop"}` + "\n\n":       nil,
}

func TestFramings(t *testing.T) {
	for body, want := range framings {
		got, err := wire.Split(body)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%q: error %v, difference:\n%s", body, err, diff)
		}
	}
}

type chunked struct {
	io.Reader
	size int
}

func (c chunked) Read(p []byte) (int, error) { return c.Reader.Read(p[:min(len(p), c.size)]) }

func FuzzAnyChunkingGivesTheSameFrames(f *testing.F) {
	for body := range framings {
		f.Add(body, uint8(0))
		f.Add(body, uint8(6))
	}
	f.Add("data: "+strings.Repeat("é", 40_000)+"\r\n\r\ndata: 2\r\n\r\n", uint8(200))
	f.Fuzz(func(t *testing.T, body string, size uint8) {
		want, _ := wire.Split(body)
		got, raw, err := readAll(iotest.DataErrReader(chunked{strings.NewReader(body), int(size) + 1}))
		if diff := cmp.Diff(want, got); !errors.Is(err, io.EOF) || raw != body || diff != "" {
			t.Errorf("error %v, relayed %q, difference:\n%s", err, raw, diff)
		}
	})
}

func TestAFrameIsGivenWithoutWaitingForTheNext(t *testing.T) {
	blocked := errors.New("this read would block")
	for _, frame := range []string{"data: 1\n\n", "data: 1\r\n\r\n", "data: 1\r\r"} {
		reader := wire.NewReader(io.MultiReader(strings.NewReader(frame+frame), iotest.ErrReader(blocked)))
		for _, more := range []bool{true, false} {
			if got, err := reader.Next(); err != nil || string(got.Raw) != frame || reader.Buffered() != more {
				t.Errorf("%q: got %q, error %v, buffered %t", frame, got.Raw, err, reader.Buffered())
			}
		}
	}
}

func TestACutFrameIsNeverGiven(t *testing.T) {
	source := io.MultiReader(strings.NewReader("data: 1\n\ndata: 2\n"), iotest.ErrReader(io.ErrUnexpectedEOF))
	if events, _, err := readAll(source); len(events) != 1 || !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("events %v, error %v", events, err)
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestAnEndlessLineIsRefused(t *testing.T) {
	if _, _, err := readAll(endless{}); !errors.Is(err, wire.ErrEventTooLarge) {
		t.Error(err)
	}
}

func TestReadingAllocatesNothingPerEvent(t *testing.T) {
	reader := wire.NewReader(strings.NewReader(strings.Repeat("event: a\ndata: 1\ndata: 2\n\n", 5000)))
	if allocations := testing.AllocsPerRun(4000, func() { _, _ = reader.Next() }); allocations > 0 {
		t.Errorf("%v allocations an event", allocations)
	}
}

func TestJoinIsTheReverseOfSplit(t *testing.T) {
	want := []wire.Event{{Name: "a", Data: "1\n\nevent: b"}, {Data: ""}, {Data: " 2\n"}}
	if got, _ := wire.Split(wire.Join(want)); !cmp.Equal(want, got) {
		t.Errorf("got %q", got)
	}
}

func TestTooDeep(t *testing.T) {
	limit := strings.Repeat("[", wire.MaxNesting)
	for text, want := range map[string]bool{
		limit: false, limit + "{": true, strings.Repeat("[{}],", 500): false, `"\"` + limit + `["`: false,
		`"\\"` + limit + "[": true, strings.Repeat("]", 9) + limit + "[": true,
	} {
		if wire.TooDeep(text) != want {
			t.Errorf("%.20s…: want %t", text, want)
		}
	}
}

func BenchmarkReader(b *testing.B) {
	for _, size := range []int{500_000, 5_000_000} {
		for _, shape := range []struct {
			name, body string
			read       int
		}{
			{"events", strings.Repeat("event: content_block_delta\ndata: "+strings.Repeat("a", 90)+"\n\n", size/125), 4096},
			{"lone-cr", strings.Repeat("data: "+strings.Repeat("a", 92)+"\r\r", size/100), 1 << 20},
			{"one-line", "data: " + strings.Repeat("a", size) + "\n\n", 4096},
			{"one-byte-reads", "data: " + strings.Repeat("a", size) + "\n\n", 1},
		} {
			b.Run(fmt.Sprint(shape.name, "/", size), func(b *testing.B) {
				b.SetBytes(int64(len(shape.body)))
				b.ReportAllocs()
				for b.Loop() {
					reader := wire.NewReader(chunked{strings.NewReader(shape.body), shape.read})
					for err := error(nil); err == nil; {
						_, err = reader.Next()
					}
					reader.Release()
				}
			})
		}
	}
}
