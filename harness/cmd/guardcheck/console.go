package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/guardcheck/guardcheck/cassettes/redact"
)

// screen is an output that shows no secret. It holds back a line until its end, so that none is split.
type screen struct {
	out     io.Writer
	secrets *redact.Redactor
	mutex   sync.Mutex
	held    []byte
}

func (s *screen) Write(text []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	end := bytes.LastIndexByte(text, '\n') + 1
	if end > 0 {
		if _, err := io.WriteString(s.out, s.secrets.Replace(string(s.held)+string(text[:end]))); err != nil {
			return 0, err
		}
		s.held = nil
	}
	s.held = append(s.held, text[end:]...)
	return len(text), nil
}

// endLine shows what is still held back.
func (s *screen) endLine() {
	if len(s.held) > 0 {
		fmt.Fprintln(s)
	}
}

func (s *screen) isTerminal() bool {
	file, ok := s.out.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

func (c *console) color() bool { return c.stdout.isTerminal() && os.Getenv("NO_COLOR") == "" }

// progress gives a callback that draws a bar, on a terminal only, and a function that clears it.
func (c *console) progress(what string) (update func(done, total int), finish func()) {
	if !c.stderr.isTerminal() {
		return func(int, int) {}, func() {}
	}
	var bar *progressbar.ProgressBar
	update = func(done, total int) {
		if bar == nil {
			bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(c.stderr.out), progressbar.OptionSetDescription(what),
				progressbar.OptionShowCount(), progressbar.OptionThrottle(50*time.Millisecond), progressbar.OptionClearOnFinish())
		}
		_ = bar.Set(done)
	}
	return update, func() {
		if bar != nil {
			_ = bar.Finish()
		}
	}
}

func (c *console) notice(message string) { fmt.Fprintln(c.stderr, message) }

// printJSON writes one value, indented.
func (c *console) printJSON(value any) error {
	encoder := json.NewEncoder(c.stdout)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// printResult writes a command's result as JSON, or else as text with write.
func (c *console) printResult(asJSON bool, result any, write func(io.Writer) error) error {
	if asJSON {
		return c.printJSON(result)
	}
	return write(c.stdout)
}
