package markers

import "github.com/tidwall/gjson"

// Strings gives every string value in a JSON text, at any depth.
func Strings(json string) []string {
	var found []string
	Walk(json, func(_ string, value gjson.Result) {
		if value.Type == gjson.String {
			found = append(found, value.Str)
		}
	})
	return found
}

// Walk visits every value in a JSON text with its key, repeated keys too. An
// array's elements come with the array's key.
func Walk(json string, visit func(key string, value gjson.Result)) {
	var walk func(key string, value gjson.Result)
	walk = func(key string, value gjson.Result) {
		visit(key, value)
		if value.Type != gjson.JSON {
			return
		}
		isObject := value.IsObject()
		value.ForEach(func(name, child gjson.Result) bool {
			if isObject {
				walk(name.Str, child)
			} else {
				walk(key, child)
			}
			return true
		})
	}
	walk("", gjson.Parse(json))
}
