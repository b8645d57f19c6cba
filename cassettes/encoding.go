package cassettes

import (
	"compress/flate"
	"compress/gzip"
	"compress/zlib"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/zstd"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// decodeBodies decompresses both bodies and drops the headers about transfer.
func (i *Interaction) decodeBodies() (err error) {
	if i.Request.Body, err = Decompress(i.Request.Header, i.Request.Body); err != nil {
		return fmt.Errorf("its request body: %w", err)
	}
	if i.Body, err = Decompress(i.Header, i.Body); err != nil {
		return fmt.Errorf("its reply body: %w", err)
	}
	return nil
}

// Decompress undoes gzip, deflate, brotli and zstd, and removes the headers that
// described the body in transfer. Recorders often keep Content-Encoding over a
// body that they decoded, or drop it from one that they did not, so the bytes
// decide. With an error it gives as much as it could decode.
func Decompress(header http.Header, body string) (string, error) {
	declared := strings.Split(strings.ToLower(strings.Join(header.Values("Content-Encoding"), ",")), ",")
	for _, name := range []string{"Content-Encoding", "Content-Length", "Transfer-Encoding"} {
		header.Del(name)
	}
	for _, name := range slices.Backward(declared) {
		name = encodingOf(body, strings.TrimSpace(name))
		if name == "" {
			continue
		}
		decoded, err := inflate(name, body)
		if err != nil {
			return decoded, fmt.Errorf("%s: %w", name, err)
		}
		body = decoded
	}
	return body, nil
}

func encodingOf(body, declared string) string {
	const zlibMethod, zlibCheck = 8, 31
	switch {
	case strings.HasPrefix(body, "\x1f\x8b"):
		return "gzip"
	case strings.HasPrefix(body, "\x28\xb5\x2f\xfd"):
		return "zstd"
	case declared != "br" && declared != "deflate", len(body) < 2,
		utf8.ValidString(body) && !strings.ContainsFunc(body, func(r rune) bool { return r < '\t' }):
		return ""
	case declared == "deflate" && body[0]&0x0f == zlibMethod && (int(body[0])<<8|int(body[1]))%zlibCheck == 0:
		return "zlib"
	default:
		return declared
	}
}

func inflate(encoding, body string) (string, error) {
	var (
		source           = strings.NewReader(body)
		reader io.Reader = source
		err    error
	)
	switch encoding {
	case "gzip":
		reader, err = gzip.NewReader(source)
	case "zlib":
		reader, err = zlib.NewReader(source)
	case "deflate":
		reader = flate.NewReader(source)
	case "br":
		reader = brotli.NewReader(source)
	case "zstd":
		var decoder *zstd.Decoder
		if decoder, err = zstd.NewReader(source, zstd.WithDecoderConcurrency(1)); err == nil {
			defer decoder.Close()
		}
		reader = decoder
	}
	if err != nil {
		return "", err
	}
	decoded, err := io.ReadAll(io.LimitReader(reader, wire.MaxReplyBytes+1))
	if len(decoded) > wire.MaxReplyBytes {
		return "", errTooLarge
	}
	return string(decoded), err
}
