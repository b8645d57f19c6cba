package wire

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/pretty"
)

type geminiFolder struct {
	reply      node
	candidates map[int64]*candidate
	ended      bool
}

type candidate struct {
	*node
	text    *node // the last part, if it is text
	thought bool
	seen    map[string]bool // entries of metadata lists in earlier chunks
}

func (f *geminiFolder) add(_ string, chunk gjson.Result) error {
	for key, value := range fields(chunk) {
		if key == "usageMetadata" && strings.Contains(value.Raw, "trafficType") && !strings.Contains(value.Raw, "Count") &&
			!f.reply.at(key).absent() {
			continue // Vertex sends one that has only the traffic's type
		}
		if key != "candidates" || isEmpty(value) {
			f.reply.at(key).updateUnlessEmpty(value)
			f.ended = f.ended || key == "promptFeedback" && value.Get("blockReason").Str != ""
			continue
		}
		for _, update := range elements(value) {
			index := update.Get("index").Int()
			if f.candidates[index] == nil {
				f.candidates[index] = &candidate{node: f.reply.at(key).slot(index), seen: map[string]bool{}}
			}
			f.candidates[index].apply(update)
			f.ended = f.ended || update.Get("finishReason").Str != ""
		}
	}
	return nil
}

func (c *candidate) apply(update gjson.Result) {
	for key, value := range fields(update) {
		switch {
		case isEmpty(value):
			c.at(key).updateUnlessEmpty(value)
		case key == "content":
			c.at(key).overlay(value, "parts")
			c.addParts(value.Get("parts"))
		case key == "groundingMetadata" || key == "citationMetadata":
			c.merge(c.at(key), value)
		default:
			c.at(key).set(value.Raw)
		}
	}
}

// addParts joins text to the text that the last chunk ended in. Parts that one
// chunk keeps apart stay apart.
func (c *candidate) addParts(parts gjson.Result) {
	if parts.IsArray() {
		c.at("content").at("parts").openAsArray()
	}
	for i, part := range elements(parts) {
		text, thought := part.Get("text"), part.Get("thought").Bool()
		if i == 0 && c.text != nil && text.Exists() && thought == c.thought &&
			(c.text.at("thoughtSignature").absent() || !part.Get("thoughtSignature").Exists()) {
			c.text.at("text").extend(text)
			c.text.overlay(part, "text")
			continue
		}
		c.text, c.thought = c.at("content").at("parts").push(part.Raw), thought
		if !text.Exists() {
			c.text = nil
		}
	}
}

// merge adds to each list the entries that no earlier chunk had, so that it does
// not matter whether chunks repeat what came before.
func (c *candidate) merge(into *node, metadata gjson.Result) {
	var added []string
	for key, value := range fields(metadata) {
		if !value.IsArray() || isEmpty(value) {
			into.at(key).updateUnlessEmpty(value)
			continue
		}
		for _, entry := range elements(value) {
			if identity := key + string(pretty.Ugly([]byte(entry.Raw))); !c.seen[identity] {
				into.at(key).push(entry.Raw)
				added = append(added, identity)
			}
		}
	}
	for _, identity := range added {
		c.seen[identity] = true
	}
}

func (f *geminiFolder) finish() (string, bool, error) { return f.reply.String(), f.ended, nil }

// unfoldGemini puts grounding and the full usage on the last chunk.
func unfoldGemini(reply gjson.Result) []Event {
	var events []Event
	head := pick(reply, "candidates", "usageMetadata", "modelVersion", "responseId")
	prompt := reply.Get("usageMetadata.promptTokenCount").Raw
	head.blank("usageMetadata", object("promptTokenCount", prompt, "totalTokenCount", prompt))
	last := rawNode(reply.Raw)
	for i, c := range elements(reply.Get("candidates")) {
		groups := unfoldParts(c.Get("content.parts"))
		if len(groups) == 0 {
			continue
		}
		for _, parts := range groups[:len(groups)-1] {
			content := object("parts", parts.String(), "role", c.Get("content.role").Raw)
			head.with("candidates", "["+object("content", content, "index", c.Get("index").Raw)+"]")
			events = append(events, Event{Data: head.String()})
		}
		last.at("candidates").slot(int64(i)).at("content").with("parts", groups[len(groups)-1].String())
	}
	return append(events, Event{Data: last.String()})
}

// unfoldParts gives the parts of each chunk. Where two text parts meet they
// share a chunk, or a fold would join them.
func unfoldParts(parts gjson.Result) []*node {
	var groups []*node
	afterText := false
	for _, part := range elements(parts) {
		texts := pieces(part.Get("text"))
		cut := []string{part.Raw}
		for i, piece := range texts {
			if i == len(texts)-1 {
				cut[i] = rawNode(part.Raw).with("text", piece).String()
			} else {
				cut = slices.Insert(cut, i, object("text", piece, "thought", part.Get("thought").Raw))
			}
		}
		isText := part.Get("text").Exists()
		for i, raw := range cut {
			if i > 0 || !afterText || !isText {
				groups = append(groups, new(node))
			}
			groups[len(groups)-1].push(raw)
		}
		afterText = isText
	}
	return groups
}
