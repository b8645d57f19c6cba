package story

import (
	"encoding/json"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// encode writes JSON as providers do, with "<" and "&" left alone.
func encode[T any](value T) json.RawMessage {
	encoded, err := wire.Encode(value)
	if err != nil {
		panic(err) // only this package's types are encoded, and Story.check has seen their raw JSON
	}
	return encoded
}

func set[T any](event *wire.Event, path string, value T) { setRaw(event, path, string(encode(value))) }

func setRaw(event *wire.Event, path, value string) { event.Data = withField(event.Data, path, value) }

func unset(event *wire.Event, path string) { setRaw(event, path, "") }
