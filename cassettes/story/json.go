package story

import (
	"encoding/json"

	"github.com/tidwall/sjson"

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

func set[T any](event *wire.Event, path string, value T) {
	data, err := sjson.SetRaw(event.Data, path, string(encode(value)))
	if err != nil {
		panic(err) // paths are constants
	}
	event.Data = data
}

func unset(event *wire.Event, path string) {
	data, err := sjson.Delete(event.Data, path)
	if err != nil {
		panic(err) // paths are constants
	}
	event.Data = data
}
