package wire

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// node is a JSON value that can grow in linear time. It stays the raw text that
// it came as until something inside it changes, so unknown fields, key order,
// escapes and numbers all survive. The zero node is an absent value.
type node struct {
	shape   shape
	raw     string
	text    []byte // a string's contents, still escaped
	members []member
	byKey   map[string]*node // only for objects too large to search
}

type shape int

const (
	untouched shape = iota
	growingText
	growingList // an array that is appended to
	openArray   // an array whose elements are addressed by position
	openObject
)

type member struct {
	key      string
	position int64
	value    *node
}

func rawNode(raw string) *node { return &node{raw: raw} }

func (n *node) absent() bool { return n.shape == untouched && n.raw == "" }

func (n *node) set(raw string) { *n = node{raw: raw} }

// update is set, but a null replaces nothing.
func (n *node) update(value gjson.Result) {
	if value.Type != gjson.Null || n.absent() {
		n.set(value.Raw)
	}
}

// updateUnlessEmpty is set, but null, "", [] and {} replace nothing.
func (n *node) updateUnlessEmpty(value gjson.Result) {
	if !isEmpty(value) || n.absent() || n.raw == "null" {
		n.update(value)
	}
}

// overlay updates each field of n from object, but for those named in except.
func (n *node) overlay(object gjson.Result, except ...string) {
	for key, value := range fields(object) {
		if !slices.Contains(except, key) {
			n.at(key).update(value)
		}
	}
}

// at gives a field of n, which becomes an object if it was not one.
func (n *node) at(key string) *node {
	const searchable = 32
	if n.shape != openObject {
		was := gjson.Parse(n.raw)
		*n = node{shape: openObject}
		for name, value := range fields(was) {
			n.at(name).set(value.Raw)
		}
	}
	if n.byKey == nil && len(n.members) > searchable {
		n.byKey = map[string]*node{}
		for _, m := range n.members {
			n.byKey[m.key] = m.value
		}
	}
	if n.byKey == nil {
		for _, m := range n.members {
			if m.key == key {
				return m.value
			}
		}
	} else if value, ok := n.byKey[key]; ok {
		return value
	}
	value := new(node)
	n.members = append(n.members, member{key: key, value: value})
	if n.byKey != nil {
		n.byKey[key] = value
	}
	return value
}

func (n *node) openAsArray() {
	if n.shape == openArray || n.shape == growingList {
		return
	}
	was := gjson.Parse(n.raw)
	*n = node{shape: openArray}
	for i, value := range elements(was) {
		n.members = append(n.members, member{position: int64(i), value: rawNode(value.Raw)})
	}
}

// slot gives the element at a position. Gaps between positions take no room.
func (n *node) slot(position int64) *node {
	n.openAsArray()
	i, found := slices.BinarySearchFunc(n.members, position, func(m member, wanted int64) int {
		return cmp.Compare(m.position, wanted)
	})
	if !found {
		n.members = slices.Insert(n.members, i, member{position: position, value: new(node)})
	}
	return n.members[i].value
}

// push appends an element and gives it.
func (n *node) push(raw string) *node {
	n.openAsArray()
	n.shape = growingList
	added := member{value: rawNode(raw)}
	if len(n.members) > 0 {
		added.position = n.members[len(n.members)-1].position + 1
	}
	n.members = append(n.members, added)
	return added.value
}

// extend appends a JSON string to n. Escaped text is joined as it is, so that a
// surrogate pair that two deltas share comes together again.
func (n *node) extend(piece gjson.Result) {
	if piece.Type != gjson.String {
		return
	}
	if n.shape != growingText {
		was := n.raw
		*n = node{shape: growingText}
		if strings.HasPrefix(was, `"`) {
			n.text = append(n.text, was[1:len(was)-1]...)
		}
	}
	n.text = append(n.text, piece.Raw[1:len(piece.Raw)-1]...)
}

func (n *node) String() string {
	if n.shape == untouched {
		return n.raw
	}
	return string(n.appendTo(make([]byte, 0, n.size())))
}

// size is about the length of n's JSON, so that a large reply is not copied again and again as it is written.
func (n *node) size() int {
	size := len(n.raw) + len(n.text) + len(`{}`)
	for _, m := range n.members {
		size += len(m.key) + len(`"":,`) + m.value.size()
	}
	return size
}

func (n *node) appendTo(dst []byte) []byte {
	switch n.shape {
	case untouched:
		return append(dst, n.raw...)
	case growingText:
		return append(append(append(dst, '"'), n.text...), '"')
	case openObject:
		return append(n.appendMembers(append(dst, '{')), '}')
	default:
		return append(n.appendMembers(append(dst, '[')), ']')
	}
}

func (n *node) appendMembers(dst []byte) []byte {
	start := len(dst)
	for _, m := range n.members {
		if m.value.absent() {
			continue
		}
		if len(dst) > start {
			dst = append(dst, ',')
		}
		if n.shape == openObject {
			dst = append(gjson.AppendJSONString(dst, m.key), ':')
		}
		dst = m.value.appendTo(dst)
	}
	return dst
}

// with sets fields from pairs of key and raw value; an empty value removes one.
func (n *node) with(pairs ...string) *node {
	for i := 0; i < len(pairs); i += 2 {
		n.at(pairs[i]).set(pairs[i+1])
	}
	return n
}

// blank is with, for only those fields that n has with a value other than null.
func (n *node) blank(pairs ...string) *node {
	for i := 0; i < len(pairs); i += 2 {
		if field := n.at(pairs[i]); !field.absent() && field.raw != "null" {
			field.set(pairs[i+1])
		}
	}
	return n
}

// object writes pairs of key and raw value, leaving out the empty values.
func object(pairs ...string) string { return rawNode("{}").with(pairs...).String() }

func quote(text string) string { return string(gjson.AppendJSONString(nil, text)) }

func number(i int) string { return strconv.Itoa(i) }
