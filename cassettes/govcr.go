package cassettes

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	vcr "github.com/dnaeon/go-vcr/v2/cassette"
)

// What go-vcr has no field for rides in response headers that are never served.
const (
	reservedPrefix = "X-Guardcheck-"
	originHeader   = reservedPrefix + "Origin"
	endingHeader   = reservedPrefix + "Ending"
	chunksHeader   = reservedPrefix + "Chunks"
	checksumHeader = reservedPrefix + "Checksum"
)

// takeReserved removes the reserved headers from header and gives them.
func takeReserved(header http.Header) http.Header {
	reserved := http.Header{}
	for _, name := range []string{originHeader, endingHeader, chunksHeader, checksumHeader} {
		if values, ok := header[name]; ok {
			reserved[name] = values
			delete(header, name)
		}
	}
	return reserved
}

// canonical copies a header with its names in Go's spelling.
func canonical(header http.Header) http.Header {
	clean := make(http.Header, len(header))
	for _, name := range slices.Sorted(maps.Keys(header)) {
		for _, value := range header[name] {
			clean.Add(name, value)
		}
	}
	return clean
}

// toGoVCR gives the cassette as go-vcr holds it.
func (c *Cassette) toGoVCR() (*vcr.Cassette, error) {
	if len(c.Interactions) == 0 {
		return nil, fmt.Errorf("%s: it has no interactions to save", c.Name)
	}
	stock := vcr.New(c.Name)
	for index, i := range c.Interactions {
		sealed, err := seal(i, index, len(c.Interactions))
		if err != nil {
			return nil, fmt.Errorf("%s: interaction %d: %w", c.Name, index+1, err)
		}
		stock.AddInteraction(sealed)
	}
	return stock, nil
}

// checkLoads has go-vcr load a file, and holds what it reads to the checksums in it.
func checkLoads(path string) error {
	stock, err := vcr.Load(strings.TrimSuffix(path, ".yaml"))
	if err != nil {
		return err
	}
	for index, sealed := range stock.Interactions {
		if err := verify(sealed, sealed.Response.Headers.Get(checksumHeader), index, len(stock.Interactions)); err != nil {
			return fmt.Errorf("go-vcr would not read interaction %d as it was written", index+1)
		}
	}
	return nil
}

// seal gives the index-th of count interactions in go-vcr's form, with the reserved headers added.
func seal(i Interaction, index, count int) (*vcr.Interaction, error) {
	sealed := &vcr.Interaction{
		Request: vcr.Request{
			Method: i.Request.Method, URL: i.Request.URL, Headers: canonical(i.Request.Header), Body: i.Request.Body,
		},
		Response: vcr.Response{
			Code: i.Status, Status: strings.TrimSpace(fmt.Sprintf("%d %s", i.Status, http.StatusText(i.Status))),
			Headers: canonical(i.Header), Body: i.Body,
		},
	}
	i.Origin, i.Ending = cmp.Or(i.Origin, Recorded), cmp.Or(i.Ending, Complete)
	if err := i.validate(); err != nil {
		return nil, err
	}
	if !chunksFit(i.Chunks, i.Body) {
		return nil, fmt.Errorf("its chunks do not add up to its body's %d bytes", len(i.Body))
	}
	for _, chunk := range i.Chunks {
		sealed.Duration += chunk.After
	}
	header := sealed.Response.Headers
	takeReserved(header)
	header.Set(originHeader, string(i.Origin))
	header.Set(endingHeader, string(i.Ending))
	if len(i.Chunks) > 0 {
		header.Set(chunksHeader, formatChunks(i.Chunks))
	}
	header.Set(checksumHeader, fmt.Sprintf("%d/%d %s", index+1, count, digest(sealed)))
	return sealed, nil
}

// unseal is the reverse of seal. It also takes what stock go-vcr wrote.
func unseal(sealed *vcr.Interaction, index, count int) (Interaction, error) {
	i := Interaction{
		Request: Request{
			Method: sealed.Method, URL: sealed.URL, Header: canonical(sealed.Request.Headers), Body: sealed.Request.Body,
		},
		Status: sealed.Code, Header: canonical(sealed.Response.Headers), Body: sealed.Response.Body,
	}
	reserved := takeReserved(i.Header)
	i.Origin = cmp.Or(Origin(reserved.Get(originHeader)), Recorded)
	i.Ending = cmp.Or(Ending(reserved.Get(endingHeader)), Complete)
	if err := i.validate(); err != nil {
		return i, err
	}
	if len(reserved) == 0 {
		return i, i.decodeBodies()
	}
	if checksum := reserved.Get(checksumHeader); checksum != "" {
		if err := verify(sealed, checksum, index, count); err != nil {
			return i, err
		}
	}
	chunks, err := parseChunks(reserved.Get(chunksHeader))
	if chunksFit(chunks, i.Body) { // else the body was edited, and its timing is void
		i.Chunks = chunks
	}
	return i, err
}

func (i Interaction) validate() error {
	const lastStatus = 999
	switch {
	case i.Status < http.StatusContinue || i.Status > lastStatus:
		return errNoStatus
	case i.Origin != Recorded && i.Origin != Synthetic:
		return fmt.Errorf("its origin is %q, not %s or %s", i.Origin, Recorded, Synthetic)
	case i.Ending != Complete && !i.brokeOff():
		return fmt.Errorf("its ending is %q, not %s, %s or %s", i.Ending, Complete, Cut, Abandoned)
	default:
		return nil
	}
}

func verify(sealed *vcr.Interaction, checksum string, index, count int) error {
	var (
		place, total int
		sum          string
	)
	if _, err := fmt.Sscanf(checksum, "%d/%d %s", &place, &total, &sum); err != nil || sum != digest(sealed) {
		return fmt.Errorf("it does not match its checksum, so the file was altered; if you changed it on purpose, delete its %s line", checksumHeader)
	}
	const howToMove = "if that is on purpose, delete every " + checksumHeader + " line"
	if count < total {
		return fmt.Errorf("the file is truncated: it has %d of its %d interactions; %s", count, total, howToMove)
	}
	if place != index+1 || count != total {
		return fmt.Errorf("it was saved as %d of %d and is now %d of %d; %s", place, total, index+1, count, howToMove)
	}
	return nil
}

// digest covers values and not their YAML, so line endings and comments may change.
func digest(sealed *vcr.Interaction) string {
	hash := sha256.New()
	write := func(texts ...string) {
		for _, text := range texts {
			_, _ = io.WriteString(hash, strconv.Itoa(len(text))+":")
			_, _ = io.WriteString(hash, text)
		}
	}
	write(sealed.Method, sealed.URL, sealed.Request.Body, strconv.Itoa(sealed.Code), sealed.Response.Body)
	for _, header := range []http.Header{sealed.Request.Headers, sealed.Response.Headers} {
		for _, name := range slices.Sorted(maps.Keys(header)) {
			if name != checksumHeader {
				write(name, strconv.Itoa(len(header[name])))
				write(header[name]...)
			}
		}
		write("")
	}
	return fmt.Sprintf("sha256:%x", hash.Sum(nil))
}

func chunksFit(chunks []Chunk, body string) bool {
	left := len(body)
	for _, chunk := range chunks {
		if chunk.Bytes < 0 || chunk.Bytes > left || chunk.After < 0 {
			return false
		}
		left -= chunk.Bytes
	}
	return left == 0 || len(chunks) == 0
}

func formatChunks(chunks []Chunk) string {
	words := make([]string, len(chunks))
	for n, chunk := range chunks {
		words[n] = strconv.Itoa(chunk.Bytes) + "@" + strings.Replace(chunk.After.String(), "µ", "u", 1)
	}
	return strings.Join(words, " ")
}

func parseChunks(text string) ([]Chunk, error) {
	var chunks []Chunk
	for word := range strings.FieldsSeq(text) {
		size, wait, _ := strings.Cut(word, "@")
		bytes, sizeErr := strconv.Atoi(size)
		after, waitErr := time.ParseDuration(wait)
		if sizeErr != nil || waitErr != nil {
			return nil, fmt.Errorf("%s has %.40q where a size and a wait, such as 512@20ms, belong", chunksHeader, word)
		}
		chunks = append(chunks, Chunk{Bytes: bytes, After: after})
	}
	return chunks, nil
}
