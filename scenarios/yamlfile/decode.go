package yamlfile

import (
	"encoding"
	"encoding/json"
	"reflect"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/shopspring/decimal"
	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v3"
)

// Unmarshaler is a type that reads itself from a node.
type Unmarshaler interface {
	UnmarshalPlace(place Place) error
}

// Choice is a string type with a fixed set of values.
type Choice interface {
	Choices() []string
}

// Decode fills the value that out points to. Unlike yaml's own decoder it
// suggests the key or choice that was meant, and reads a quoted number as a number.
func (p Place) Decode(out any) error {
	return p.decode(reflect.ValueOf(out).Elem(), "the file")
}

func (p Place) decode(out reflect.Value, name string) error {
	if custom, ok := out.Addr().Interface().(Unmarshaler); ok {
		return custom.UnmarshalPlace(p)
	}
	if isNull(p.Node) {
		return nil
	}
	_, isText := out.Addr().Interface().(encoding.TextUnmarshaler)
	switch kind := out.Kind(); {
	case kind == reflect.Pointer:
		out.Set(reflect.New(out.Type().Elem()))
		return p.decode(out.Elem(), name)
	case kind == reflect.Slice:
		return p.decodeList(out, name)
	case isText || kind != reflect.Struct && kind != reflect.Map:
		return p.decodeScalar(out, name)
	case p.Node.Kind != yaml.MappingNode:
		return p.Errorf("%s must be a mapping of keys to values", name)
	case kind == reflect.Map:
		return p.decodeMap(out, name)
	default:
		return p.decodeStruct(out)
	}
}

func (p Place) decodeList(out reflect.Value, name string) error {
	if p.Node.Kind != yaml.SequenceNode {
		return p.Errorf("%s must be a list, such as [a, b]", name)
	}
	out.Set(reflect.MakeSlice(out.Type(), len(p.Node.Content), len(p.Node.Content)))
	for i, item := range p.Node.Content {
		if isNull(item) {
			return Place{p.File, item}.Errorf("%s has an empty entry", name)
		}
		if err := (Place{p.File, item}).decode(out.Index(i), name); err != nil {
			return err
		}
	}
	return nil
}

func (p Place) decodeMap(out reflect.Value, name string) error {
	out.Set(reflect.MakeMap(out.Type()))
	for keyNode, valueNode := range Pairs(p.Node) {
		key, value := reflect.New(out.Type().Key()).Elem(), reflect.New(out.Type().Elem()).Elem()
		if err := (Place{p.File, keyNode}).decode(key, name); err != nil {
			return err
		}
		if err := (Place{p.File, valueNode}).decode(value, keyNode.Value); err != nil {
			return err
		}
		out.SetMapIndex(key, value)
	}
	return nil
}

func (p Place) decodeStruct(out reflect.Value) error {
	fields := fieldsOf(out.Type())
	if fields.place != nil {
		out.FieldByIndex(fields.place).Set(reflect.ValueOf(p))
	}
	for key, value := range Pairs(p.Node) {
		index, known := fields.index[key.Value]
		if !known {
			return Place{p.File, key}.Errorf("%s", Unknown("key", key.Value, fields.names))
		}
		if err := (Place{p.File, value}).decode(out.FieldByIndex(index), key.Value); err != nil {
			return err
		}
	}
	return nil
}

func (p Place) decodeScalar(out reflect.Value, name string) error {
	if p.Node.Kind != yaml.ScalarNode {
		return p.Errorf("%s must be a single value; quote one that starts with { or [", name)
	}
	if choice, ok := out.Interface().(Choice); ok {
		if err := OneOf(name, p.Node.Value, choice.Choices()); err != nil {
			return p.Errorf("%v", err)
		}
	}
	if wanted := setScalar(out, p.Node.Value); wanted != "" {
		return p.Errorf("%s must be %s, not %q", name, wanted, p.Node.Value)
	}
	return nil
}

// setScalar stores text in out, or says what kind of value was wanted.
func setScalar(out reflect.Value, text string) (wanted string) {
	trimmed := strings.TrimSpace(text)
	var err error
	switch target := out.Addr().Interface().(type) {
	case *time.Duration:
		*target, err = time.ParseDuration(trimmed)
		wanted = "a duration with its unit, such as 500ms or 30s"
	case *decimal.Decimal:
		// A huge exponent would make later arithmetic run for ever.
		if *target, err = decimal.NewFromString(trimmed); target.Exponent() < -30 || target.Exponent() > 30 {
			err = strconv.ErrRange
		}
		wanted = "a decimal number, such as 0.01"
	case encoding.TextUnmarshaler:
		if err = target.UnmarshalText([]byte(text)); err != nil {
			wanted = "valid (" + err.Error() + ")"
		}
	case *bool:
		wanted, err = "true or false", yaml.Unmarshal([]byte(trimmed), target)
	case *int, *int64:
		var number int64
		number, err = strconv.ParseInt(trimmed, 10, 64)
		out.SetInt(number)
		wanted = "a whole number"
	case *uint64:
		*target, err = strconv.ParseUint(trimmed, 10, 64)
		wanted = "a whole number from 0 up"
	case *float64:
		*target, err = strconv.ParseFloat(trimmed, 64)
		wanted = "a number"
	default:
		out.SetString(text)
	}
	if err == nil {
		return ""
	}
	return wanted
}

// fields is how a struct's keys map to its fields, embedded structs included.
type fields struct {
	names []string
	index map[string][]int
	place []int
}

var fieldCache sync.Map

func fieldsOf(structure reflect.Type) *fields {
	if cached, ok := fieldCache.Load(structure); ok {
		return cached.(*fields)
	}
	found := &fields{index: map[string][]int{}}
	for _, field := range reflect.VisibleFields(structure) {
		name, _, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		switch {
		case field.Type == reflect.TypeFor[Place]():
			found.place = field.Index
		case name != "" && name != "-":
			found.names = append(found.names, name)
			found.index[name] = field.Index
		}
	}
	fieldCache.Store(structure, found)
	return found
}

// JSON is a YAML value as JSON text. Keys keep their order and numbers their
// spelling, since a request's 3.0, 3 and "3" are different tests.
type JSON string

// UnmarshalPlace implements Unmarshaler.
func (j *JSON) UnmarshalPlace(place Place) error {
	*j = JSON(appendJSON(nil, place.Node))
	return nil
}

func appendJSON(out []byte, node *yaml.Node) []byte {
	if node.Kind == yaml.ScalarNode {
		return appendScalar(out, node)
	}
	brackets, isMapping := "[]", node.Kind == yaml.MappingNode
	if isMapping {
		brackets = "{}"
	}
	out = append(out, brackets[0])
	for i, child := range node.Content {
		if isMapping && i%2 == 1 {
			out = appendJSON(append(out, ':'), child)
			continue
		}
		if i > 0 {
			out = append(out, ',')
		}
		if isMapping {
			out = gjson.AppendJSONString(out, child.Value)
		} else {
			out = appendJSON(out, child)
		}
	}
	return append(out, brackets[1])
}

func appendScalar(out []byte, node *yaml.Node) []byte {
	switch tag := node.ShortTag(); {
	case tag == "!!null":
		return append(out, "null"...)
	case tag == "!!bool" && len(node.Value) == len("true"):
		return append(out, "true"...)
	case tag == "!!bool":
		return append(out, "false"...)
	case (tag == "!!int" || tag == "!!float") && json.Valid([]byte(node.Value)):
		return append(out, node.Value...)
	}
	return gjson.AppendJSONString(out, node.Value)
}
