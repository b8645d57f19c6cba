package sdktest

import (
	"cmp"
	"encoding/json"
	"reflect"
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

// walkPaths visits each value of a reply or event under a path such as "web_search_result.title:string".
// A path starts at the nearest object that has a type, so a block reads the same in a stream and in a plain
// reply. inSDK says whether the SDK's Go type has a place for the value; sdk is nil where there is no such type.
func walkPaths(path string, value gjson.Result, sdk reflect.Type, visit func(path string, inSDK bool)) {
	if value.Type == gjson.Null {
		visit(path+":null", sdk != nil)
		return
	}
	sdk = variant(sdk, value)
	tag := cmp.Or(value.Get("type").Str, value.Get("object").Str)
	switch {
	case value.IsArray():
		visit(path+":list", sdk != nil)
		for _, element := range value.Array() {
			walkPaths(path+"[]", element, elementType(sdk), visit)
		}
	case value.IsObject():
		visit(path+":"+cmp.Or(tag, "object"), sdk != nil)
		for key, member := range value.Map() {
			walkPaths(cmp.Or(tag, path)+"."+key, member, fieldType(sdk, key), visit)
		}
	case value.IsBool():
		visit(path+":bool", sdk != nil)
	default:
		visit(path+":"+strings.ToLower(value.Type.String()), sdk != nil)
	}
}

// anything stands for a place where an SDK takes any JSON, such as a function's arguments.
func anything() reflect.Type { return reflect.TypeFor[json.RawMessage]() }

// variant gives the type that holds the value, which for a union is one of its members, or nil if none does.
func variant(sdk reflect.Type, value gjson.Result) reflect.Type {
	switch {
	case sdk == nil:
		return nil
	case sdk == anything() || sdk.Kind() == reflect.Interface:
		return anything()
	case sdk.Kind() == reflect.Pointer:
		return variant(sdk.Elem(), value)
	case sdk == reflect.TypeFor[time.Time]() || sdk == reflect.TypeFor[[]byte]():
		return variant(reflect.TypeFor[string](), value)
	case sdk.Kind() == reflect.Struct:
		return structVariant(sdk, value)
	}
	var fits bool
	switch zero := reflect.Zero(sdk); {
	case zero.CanInt() || zero.CanFloat():
		fits = value.Type == gjson.Number
	case sdk.Kind() == reflect.String:
		// A constant, such as a block's type, has one value.
		constant, isConstant := sdk.MethodByName("Default")
		fits = value.Type == gjson.String &&
			(!isConstant || constant.Func.Call([]reflect.Value{zero})[0].String() == value.Str)
	case sdk.Kind() == reflect.Bool:
		fits = value.IsBool()
	case sdk.Kind() == reflect.Slice:
		fits = value.IsArray()
	case sdk.Kind() == reflect.Map:
		fits = value.IsObject()
	}
	if !fits {
		return nil
	}
	return sdk
}

func structVariant(sdk reflect.Type, value gjson.Result) reflect.Type {
	if !value.IsObject() {
		for field := range sdk.Fields() {
			if field.Tag.Get("json") == ",inline" && variant(field.Type, value) != nil {
				return field.Type
			}
		}
		return nil
	}
	union := reflect.New(sdk)
	if asAny := union.MethodByName("AsAny"); asAny.IsValid() {
		if json.Unmarshal([]byte(value.Raw), union.Interface()) != nil {
			return nil
		}
		member := asAny.Call(nil)[0]
		if member.IsNil() {
			return nil
		}
		return member.Elem().Type()
	}
	if tag := value.Get("type"); tag.Exists() && variant(fieldType(sdk, "type"), tag) == nil {
		return nil
	}
	return sdk
}

func elementType(list reflect.Type) reflect.Type {
	if list == nil || list == anything() {
		return list
	}
	return list.Elem()
}

func fieldType(object reflect.Type, key string) reflect.Type {
	if object == nil || object == anything() {
		return object
	}
	if object.Kind() == reflect.Map {
		return object.Elem()
	}
	for _, field := range reflect.VisibleFields(object) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name == key {
			return field.Type
		}
	}
	return nil
}
