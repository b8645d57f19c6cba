package meter

import (
	"net/http"
	"strconv"
	"strings"

	"github.com/guardcheck/guardcheck/cassettes/redact"
)

// Secrets lists the values that must not reach a report or a log: the token, and the credentials in the
// headers, the url and the command.
func (c Config) Secrets() []string {
	header := http.Header{"Authorization": {c.Token}}
	for name, value := range c.Headers {
		header.Add(name, value)
	}
	return append(redact.InRequest(header, c.URL), redact.InCommand(c.Command)...)
}

// excerpt makes another program's text fit for an error message. It hides secrets
// before it shortens the text, so that no part of one is left.
func (f figures) excerpt(text string) string {
	const longest = 200
	text = f.secrets.Replace(strings.TrimSpace(text))
	if len(text) > longest {
		text = strings.ToValidUTF8(text[:longest], "") + "…"
	}
	return strconv.Quote(text)
}
