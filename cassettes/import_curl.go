package cassettes

import (
	"bufio"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/textproto"
	"strings"
)

const statusLineStart = "HTTP/"

// fromCurl reads what curl -i saves. http.ReadResponse cannot: curl writes
// "HTTP/2", and keeps Transfer-Encoding over a body whose chunks it has joined.
func fromCurl(text string) ([]Interaction, error) {
	var (
		body   = text
		source = strings.NewReader(text)
		heads  = textproto.NewReader(bufio.NewReader(source))
		header textproto.MIMEHeader
		status int
	)
	linesRead := func() int { return strings.Count(text[:len(text)-len(body)], "\n") }
	// A proxy's answer, 100 Continue and redirects come before the reply's own head.
	for strings.HasPrefix(body, statusLineStart) {
		line, _ := heads.ReadLine()
		if _, err := fmt.Sscanf(line, "%s %3d", new(string), &status); err != nil || status < http.StatusContinue {
			return nil, atLine(linesRead()+1, errNoStatus)
		}
		var err error
		if header, err = heads.ReadMIMEHeader(); err != nil {
			// The cause would quote a header, which may hold a cookie.
			return nil, atLine(linesRead()+1, errors.New("its HTTP headers are malformed or do not end in a blank line"))
		}
		body = text[len(text)-source.Len()-heads.R.Buffered():]
	}
	decoded, err := Decompress(http.Header(header), body)
	if err != nil {
		return nil, atLine(linesRead()+1, fmt.Errorf("its reply body: %w", err))
	}
	if !startsAsJSON(decoded) && !holdsSSE(decoded) {
		return nil, atLine(linesRead()+1, fmt.Errorf("its HTTP %d reply has a body that is neither JSON nor SSE", status))
	}
	interactions, err := fromText(decoded)
	if inBody, ok := errors.AsType[*lineError](err); ok {
		inBody.line += linesRead()
	}
	for i := range interactions {
		interactions[i].Status = status
		maps.Copy(interactions[i].Header, header)
	}
	return interactions, err
}
