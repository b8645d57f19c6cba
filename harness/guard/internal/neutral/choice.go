package neutral

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/tidwall/gjson"
)

// openAIChoice reads the tool_choice of Chat and Responses, once the tools are read.
func (d *decoder) openAIChoice() {
	d.Choice.Single = d.take("parallel_tool_calls").Type == gjson.False
	choice := d.take("tool_choice")
	if choice.Get("type").Str == "allowed_tools" {
		if nested := choice.Get("allowed_tools"); nested.Exists() {
			choice = nested
		}
		d.keepOnly(choice.Get("tools").Array())
		choice = choice.Get("mode")
	}
	if choice.Type == gjson.Null || choice.Str == "auto" {
		return
	}
	switch name := chosenName(choice); {
	case choice.Str == "none":
		d.Choice.None = true
	case choice.Str == "required", name != "", isSearch(choice):
		d.Choice.Required, d.Choice.Function, d.Choice.Search = true, name, isSearch(choice)
	default:
		d.refuse("tool_choice", choice)
	}
}

func chosenName(choice gjson.Result) string {
	name := cmp.Or(choice.Get("function.name").Str, choice.Get("custom.name").Str, choice.Get("name").Str)
	return qualified(choice.Get("namespace").Str, name)
}

// keepOnly takes away the tools that are not allowed, since few APIs can declare a tool and forbid it.
func (d *decoder) keepOnly(allowed []gjson.Result) {
	names := map[string]bool{}
	for _, tool := range allowed {
		names[chosenName(tool)] = true
	}
	d.Functions = slices.DeleteFunc(d.Functions, func(f Function) bool { return !names[f.Name] })
	if !slices.ContainsFunc(allowed, isSearch) {
		d.Search = nil
	}
}

func (r *Request) declares(function string) bool {
	return slices.ContainsFunc(r.Functions, func(f Function) bool { return f.Name == function })
}

// settleChoice holds the choice to the tools that there are.
func (d *decoder) settleChoice() {
	choice := &d.Choice
	if choice.Function == searchName && !d.declares(searchName) {
		choice.Function, choice.Search = "", true
	}
	switch {
	case choice.Function != "" && !d.declares(choice.Function):
		d.fail(fmt.Errorf("tool_choice names %.80q, which is not among the tools", choice.Function))
	case choice.Search && d.Search == nil:
		d.fail(errors.New("tool_choice demands a web search, which is not among the tools"))
	case len(d.Functions) == 0 && d.Search == nil:
		if choice.Required {
			d.fail(errors.New("tool_choice demands a tool, and there are no tools"))
		}
		*choice = Choice{}
	}
}

// openAI writes the tool_choice of Chat and Responses; named is the format for one function.
func (c Choice) openAI(named string) json.RawMessage {
	switch {
	case c.None:
		return json.RawMessage(`"none"`)
	case c.Function != "":
		return fmt.Appendf(nil, named, quote(c.Function))
	case c.Search:
		return json.RawMessage(`{"type":"web_search"}`)
	case c.Required:
		return json.RawMessage(`"required"`)
	}
	return nil
}

// parallel writes parallel_tool_calls, which is true where it is left out.
func (c Choice) parallel() *bool {
	if c.Single {
		return new(false)
	}
	return nil
}
