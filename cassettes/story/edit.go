package story

import (
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// Edit sets or removes a field of a reply on one API. It is for what only that API
// has, and what changes nothing else in the story.
type Edit struct {
	API wire.API
	// InEvents, if set, makes it an edit of each event whose JSON holds this text, and not of the plain reply.
	InEvents string
	// Path is dotted. "list[]." goes on in every element of a list, and "list[kind]." in those
	// that have that type or a field of that name.
	Path string
	// JSON is the field's value, or "" to remove it.
	JSON string
}

func (e Edit) apply(json string) string {
	list, rest, inList := strings.Cut(e.Path, "[")
	if !inList {
		return withField(json, e.Path, e.JSON)
	}
	kind, path, _ := strings.Cut(rest, "].")
	var elements []string
	for _, element := range gjson.Get(json, list).Array() {
		if kind == "" || element.Get("type").Str == kind || element.Get(kind).Exists() {
			element.Raw = Edit{Path: path, JSON: e.JSON}.apply(element.Raw)
		}
		elements = append(elements, element.Raw)
	}
	if elements == nil {
		return json
	}
	return withField(json, list, "["+strings.Join(elements, ",")+"]")
}

// withField sets a field to a JSON text, or removes it if that is "".
func withField(json, path, value string) string {
	var err error
	if value == "" {
		json, err = sjson.Delete(json, path)
	} else {
		json, err = sjson.SetRaw(json, path, value)
	}
	if err != nil {
		panic(err) // paths are constants
	}
	return json
}

func (t Turn) editReply(api wire.API, reply string) string {
	for _, edit := range t.Edits {
		if edit.API == api && edit.InEvents == "" {
			reply = edit.apply(reply)
		}
	}
	return reply
}

func (t Turn) editEvents(api wire.API, events []wire.Event) {
	for _, edit := range t.Edits {
		if edit.API != api || edit.InEvents == "" {
			continue
		}
		for i, event := range events {
			if strings.Contains(event.Data, edit.InEvents) {
				events[i].Data = edit.apply(event.Data)
			}
		}
	}
}
