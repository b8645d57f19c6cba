package sdktest

import (
	"cmp"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/responses"
	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// TestGeneratedCasesVaryTheRequestTypes names each way to fill a field as "Type.field:way". The SDKs let any
// field be null, whatever the API allows, so the types cannot say where a null is due: the tables list those.
func TestGeneratedCasesVaryTheRequestTypes(t *testing.T) {
	types := map[wire.API]reflect.Type{
		wire.Messages:  reflect.TypeFor[anthropic.MessageNewParams](),
		wire.Chat:      reflect.TypeFor[openai.ChatCompletionNewParams](),
		wire.Responses: reflect.TypeFor[responses.ResponseNewParams](),
	}
	w := &typeWalk{T: t, varied: map[string]bool{}, enums: map[string]map[string][]string{}, done: map[walked]bool{}}
	for _, r := range generatedRequests(t, 0, true, "claude", "muse") {
		w.visit("", types[r.API], gjson.Parse(r.body))
	}
	w.requireAll("no generated request has", unvariedInRequests)
}

// requireAll fails on each way that was not seen and has no reason, and on each reason that is not needed.
func (w *typeWalk) requireAll(lacks string, reasons map[string]string) {
	needed := map[string]bool{}
	for _, way := range slices.Sorted(maps.Keys(w.varied)) {
		explained := w.varied[way]
		for _, patterns := range reasons {
			for pattern := range strings.FieldsSeq(patterns) {
				if matches, _ := path.Match(pattern, way); matches && !w.varied[way] {
					explained, needed[pattern] = true, true
				}
			}
		}
		if !explained {
			w.Errorf("%s %s", lacks, way)
		}
	}
	for _, patterns := range reasons {
		for pattern := range strings.FieldsSeq(patterns) {
			if !needed[pattern] {
				w.Errorf("%s needs no reason", pattern)
			}
		}
	}
}

// typeWalk goes down a request and its SDK type together. It learns the ways of a type only where a
// request reaches it, so that a missing member of a union is reported once, and not for each of its fields.
type typeWalk struct {
	*testing.T
	// varied says of each way that the types allow whether a request has it.
	varied map[string]bool
	// enums has the constants of each package's string types.
	enums map[string]map[string][]string
	done  map[walked]bool
}

type walked struct {
	field string
	sdk   reflect.Type
	json  string
}

func (w *typeWalk) note(way string, has bool) { w.varied[way] = w.varied[way] || has }

func (w *typeWalk) visit(field string, sdk reflect.Type, value gjson.Result) {
	// Most parts of a request are in hundreds of others, and one walk of each is enough.
	part := walked{field, unwrapped(sdk), value.Raw}
	if sdk = part.sdk; w.done[part] || !w.fits(sdk, value) {
		return
	}
	w.done[part] = true
	switch members := inlineFields(sdk); {
	case members != nil:
		for _, member := range members {
			w.note(sdk.Name()+":"+member.Name, w.fits(member.Type, value))
			w.visit(sdk.Name()+"."+member.Name, member.Type, value)
		}
	case sdk.Kind() == reflect.Struct:
		w.visitFields(sdk, value)
	case sdk.Kind() == reflect.Slice:
		for count, way := range []string{":none", ":one", ":several"} {
			w.note(field+way, min(len(value.Array()), 2) == count)
		}
		for _, entry := range value.Array() {
			w.visit(field, sdk.Elem(), entry)
		}
	case sdk.Kind() == reflect.Bool:
		w.note(field+":true", value.Bool())
		w.note(field+":false", !value.Bool())
	default:
		for _, member := range w.enum(sdk) {
			w.note(field+":"+member, value.Str == member)
		}
	}
}

func (w *typeWalk) visitFields(sdk reflect.Type, value gjson.Result) {
	for f := range sdk.Fields() {
		name, _, _ := strings.Cut(f.Tag.Get("json"), ",")
		if name == "" || name == "-" {
			continue
		}
		field, given := sdk.Name()+"."+name, value.Get(gjson.Escape(name))
		w.note(field+":present", given.Type != gjson.Null)
		if !isRequired(f) {
			w.note(field+":absent", !given.Exists())
		}
		w.visit(field, f.Type, given)
	}
}

// fits reports whether a value is of a type. An object is known by its type and role.
func (w *typeWalk) fits(sdk reflect.Type, value gjson.Result) bool {
	sdk = unwrapped(sdk)
	if members := inlineFields(sdk); members != nil {
		return slices.ContainsFunc(members, func(member reflect.StructField) bool { return w.fits(member.Type, value) })
	}
	if sdk.Kind() != reflect.Struct {
		return value.Type != gjson.Null && variant(sdk, value) != nil
	}
	for f := range sdk.Fields() {
		name, _, _ := strings.Cut(f.Tag.Get("json"), ",")
		given := value.Get(name)
		if name != "type" && name != "role" || given.Type == gjson.Null && !isRequired(f) {
			continue
		}
		if members := w.enum(f.Type); !w.fits(f.Type, given) || members != nil && !slices.Contains(members, given.Str) {
			return false
		}
	}
	return value.IsObject()
}

func isRequired(f reflect.StructField) bool {
	return f.Tag.Get("api") == "required" || f.Tag.Get("default") != ""
}

// unwrapped gives the type behind a pointer or an optional value.
func unwrapped(sdk reflect.Type) reflect.Type {
	if sdk.Kind() == reflect.Pointer {
		return sdk.Elem()
	}
	if strings.HasPrefix(sdk.Name(), "Opt[") {
		return sdk.Field(0).Type
	}
	return sdk
}

// inlineFields gives the members of a union, and nil for any other type.
func inlineFields(sdk reflect.Type) (members []reflect.StructField) {
	if sdk.Kind() != reflect.Struct {
		return nil
	}
	for f := range sdk.Fields() {
		if strings.HasSuffix(f.Tag.Get("json"), ",inline") {
			members = append(members, f)
		}
	}
	return members
}

var stringConstant = regexp.MustCompile(`(?m)^\t\w+ +(\w+) = "(.*)"$`)

// enum gives the constants of a string type. Reflection cannot, so they are read from the package's source.
func (w *typeWalk) enum(sdk reflect.Type) []string {
	if sdk.Kind() != reflect.String || sdk.PkgPath() == "" {
		return nil
	}
	if w.enums[sdk.PkgPath()] == nil {
		dir, err := exec.CommandContext(w.Context(), "go", "list", "-find", "-f", "{{.Dir}}", sdk.PkgPath()).Output()
		files, badPattern := filepath.Glob(filepath.Join(strings.TrimSpace(string(dir)), "*.go"))
		constants := map[string][]string{}
		for _, file := range files {
			source, unread := os.ReadFile(file)
			err = cmp.Or(err, unread)
			for line := range strings.Lines(string(source)) {
				if strings.Contains(line, ` = "`) {
					if match := stringConstant.FindStringSubmatch(line); match != nil {
						constants[match[1]] = append(constants[match[1]], match[2])
					}
				}
			}
		}
		if err = cmp.Or(err, badPattern); err != nil {
			w.Fatalf("cannot read the source of %s: %v", sdk.PkgPath(), err)
		}
		w.enums[sdk.PkgPath()] = constants
	}
	return w.enums[sdk.PkgPath()][sdk.Name()]
}
