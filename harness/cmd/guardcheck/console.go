package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/guardcheck/guardcheck/cassettes/redact"
)

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

func (c *console) color() bool { return isTerminal(c.stdout) && os.Getenv("NO_COLOR") == "" }

// progress gives a callback that draws a bar, on a terminal only, and a function that clears it.
func (c *console) progress(what string) (update func(done, total int), finish func()) {
	if !isTerminal(c.stderr) {
		return func(int, int) {}, func() {}
	}
	var bar *progressbar.ProgressBar
	update = func(done, total int) {
		if bar == nil {
			bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(c.stderr), progressbar.OptionSetDescription(what),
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

func (c *console) notice(message string) { fmt.Fprintln(c.stderr, withoutSecrets(message)) }

// withoutSecrets is for errors and notices, which may quote a file, a flag or the value of a ${NAME}.
func withoutSecrets(message string) string {
	return redact.Knowing(redact.InEnvironment()...).Replace(message)
}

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
