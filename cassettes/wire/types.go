package wire

import (
	"maps"
	"slices"
	"strconv"

	"github.com/tidwall/gjson"
)

// valueType gives the ways in which a value is not of a type that the official SDKs declare.
// They leave out what no client relies on, such as the request's settings repeated in a reply.
type valueType func(value gjson.Result) []misfit

// misfit ends a sentence about a value, as ".id is missing" does. Once it starts with the name
// of its object it is whole, and so reads the same wherever that object appears.
type misfit struct {
	text  string
	whole bool
}

func within(name string, misfits []misfit) []misfit {
	for i, m := range misfits {
		if !m.whole {
			misfits[i].text = name + m.text
		}
	}
	return misfits
}

func scalar(name string, fits func(gjson.Result) bool) valueType {
	return func(value gjson.Result) []misfit {
		if fits(value) {
			return nil
		}
		if !value.Exists() {
			return []misfit{{text: " is missing"}}
		}
		return []misfit{{text: " is not " + name}}
	}
}

var (
	aString  = scalar("a string", func(v gjson.Result) bool { return v.Type == gjson.String })
	aName    = scalar("a string that is not empty", func(v gjson.Result) bool { return v.Str != "" })
	aNumber  = scalar("a number", func(v gjson.Result) bool { return v.Type == gjson.Number })
	aCount   = scalar("a whole number", isCount)
	anObject = scalar("an object", gjson.Result.IsObject)
	aList    = scalar("a list", gjson.Result.IsArray)
)

func isCount(v gjson.Result) bool {
	return v.Type == gjson.Number && v.Num >= 0 && v.Num == float64(v.Int())
}

func exactly(word string) valueType {
	return scalar(strconv.Quote(word), func(v gjson.Result) bool { return v.Str == word })
}

// optional lets a value be null or left out.
func optional(s valueType) valueType {
	return func(value gjson.Result) []misfit {
		if value.Type == gjson.Null {
			return nil
		}
		return s(value)
	}
}

func listOf(element valueType) valueType {
	return func(value gjson.Result) []misfit {
		misfits := aList(value)
		for _, item := range elements(value) {
			misfits = append(misfits, within("[]", element(item))...)
		}
		return misfits
	}
}

// members are an object's fields. It may have others.
type members map[string]valueType

func objectOf(wanted members) valueType {
	keys := slices.Sorted(maps.Keys(wanted))
	return func(value gjson.Result) []misfit {
		misfits := anObject(value)
		if misfits != nil {
			return misfits
		}
		for _, key := range keys {
			if found := wanted[key](value.Get(key)); found != nil {
				misfits = append(misfits, within("."+key, found)...)
			}
		}
		return misfits
	}
}

func named(name string, s valueType) valueType {
	return func(value gjson.Result) []misfit {
		misfits := s(value)
		if value.IsObject() {
			for i := range within(name, misfits) {
				misfits[i].whole = true
			}
		}
		return misfits
	}
}

// byType is a union that the field "type" tells apart. A type that it does not list fits, since APIs add new ones.
func byType(variants map[string]members) valueType {
	types, typed := map[string]valueType{}, objectOf(members{"type": aName})
	for kind, variant := range variants {
		types[kind] = named(kind, objectOf(variant))
	}
	return func(value gjson.Result) []misfit {
		if variant := types[value.Get("type").Str]; variant != nil {
			return variant(value)
		}
		return typed(value)
	}
}

// ReplyTypes gives the fields of a plain reply that are missing or of the wrong type.
func ReplyTypes(api API, reply string) []Breach {
	var c checker
	if s := api.Describe().replyType; s != nil {
		c.checkType(s, gjson.Parse(reply))
	}
	return c.breaches
}

func (c *checker) checkType(s valueType, value gjson.Result) {
	for _, m := range s(value) {
		c.add(Breach{Kind: m.text, Text: m.text})
	}
}
