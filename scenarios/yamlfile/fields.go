package yamlfile

import (
	"reflect"
	"strings"
	"sync"
)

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
