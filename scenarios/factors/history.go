package factors

import (
	"slices"
	"strconv"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// historyFactors send the gateway's own answer back. The histories that are typed by hand are in the tables.
func historyFactors(setting Setting) []Factor {
	api, second := setting.Route.API, []string{"history=own-answer"}
	resent := func(name, says string, needs []string, rewrite func(turn string) string) Value {
		return Value{Name: name, Says: says, Needs: needs, Apply: func(d *Draft) {
			d.Request.resend = append(d.Request.resend, eachAddedTurn(api, rewrite))
		}}
	}
	afterCall := []string{"history=own-answer", "provider.calls=on"}
	result := func(name, says string, rewrite func(text string) string) Value {
		return resent(name, "a function's result "+says, afterCall, eachResult(api, rewrite))
	}
	block := func(text string) string { return with(`{"type":"`+textTypes[api]+`"}`, "text", text) }
	results := []Value{
		result("blocks", "is two text blocks", func(text string) string { return jsonList([]string{block(text), block(`"Measured at noon."`)}) }),
		result("empty", "is empty", func(string) string { return `""` }),
		result("json-object", "is the text of a JSON object", func(string) string { return `"{\"celsius\":18,\"sky\":\"clear\",\"wind\":null}"` }),
		result("json-list", "is the text of a JSON list", func(string) string { return `"[18,\"clear\"]"` }),
		{Name: "then-text", Says: "the user adds text after a function's result", Needs: afterCall, Apply: func(d *Draft) {
			d.Request.resend = append(d.Request.resend, func(body string) string { return withUserText(api, body) })
		}},
	}
	if api == wire.Messages {
		results = append(results, resent("error", "a function's result is marked as an error", afterCall, func(turn string) string {
			return eachBlock(turn, func(block string) string {
				return withDefaults(block, map[string]string{"tool_result": `{"is_error":true}`})
			})
		}))
	}
	forms := []Value{resent("as-sdk", "the answer is sent back with the nulls that an SDK adds", second, withSDKFields(api))}
	if api == wire.Responses {
		forms = append(forms, resent("without-ids", "the answer is sent back without its items' ids and statuses", second, withoutIDs))
	}
	return []Factor{
		{Name: "history", Values: []Value{
			{Name: "own-answer", Says: "the gateway's own answer is sent back in a second turn", Written: true, Apply: func(d *Draft) { d.Second = true }},
			{Name: "again", Says: "the same request is sent twice", Apply: func(d *Draft) { d.Repeats = true }},
		}},
		{Name: "history.resent", Values: forms},
		{Name: "history.result", Values: results},
	}
}

var textTypes = map[wire.API]string{wire.Messages: "text", wire.Chat: "text", wire.Responses: "input_text"}

// eachAddedTurn gives a rewrite of a request's turns from the model's first on.
func eachAddedTurn(api wire.API, rewrite func(turn string) string) func(body string) string {
	return func(body string) string {
		var turns []string
		answered := false
		for _, turn := range api.Describe().TurnsOf(body) {
			text := string(turn)
			if answered = answered || !slices.Contains([]string{"user", "system", "developer"}, gjson.Get(text, "role").Str); answered {
				text = rewrite(text)
			}
			turns = append(turns, text)
		}
		return with(body, api.Describe().TurnsField, jsonList(turns))
	}
}

func eachBlock(turn string, rewrite func(block string) string) string {
	content := gjson.Get(turn, "content")
	if !content.IsArray() {
		return turn
	}
	var blocks []string
	for _, block := range content.Array() {
		blocks = append(blocks, rewrite(block.Raw))
	}
	return with(turn, "content", jsonList(blocks))
}

// eachResult gives a rewrite of the function results in a turn, each of which is a JSON string.
func eachResult(api wire.API, rewrite func(text string) string) func(turn string) string {
	at := func(holder, marker, field string) string {
		if !gjson.Get(holder, marker).Exists() || gjson.Get(holder, field).Type != gjson.String {
			return holder
		}
		return with(holder, field, rewrite(gjson.Get(holder, field).Raw))
	}
	return func(turn string) string {
		switch {
		case api == wire.Chat:
			return at(turn, "tool_call_id", "content")
		case api == wire.Responses:
			return at(turn, "call_id", "output")
		case gjson.Get(turn, "role").Str == "user":
			return eachBlock(turn, func(block string) string { return at(block, "tool_use_id", "content") })
		}
		return turn
	}
}

// withUserText adds text after the last result: in the same turn on Messages, and in a new one elsewhere.
func withUserText(api wire.API, body string) string {
	const text = `"Please keep it short."`
	field := api.Describe().TurnsField
	last := field + "." + strconv.FormatInt(gjson.Get(body, field+".#").Int()-1, 10)
	if api == wire.Messages && gjson.Get(body, last+".content.0.type").Str == "tool_result" {
		return with(body, last+".content.-1", `{"type":"text","text":`+text+`}`)
	}
	return with(body, field+".-1", `{"role":"user","content":`+text+`}`)
}

// sdkFields are what the official SDKs add when a reply's objects are dumped and sent back, by each object's type or role.
var sdkFields = map[wire.API]map[string]string{
	wire.Messages: {"text": `{"citations":null}`, "tool_use": `{"cache_control":null}`, "web_search_tool_result": `{"cache_control":null}`},
	wire.Chat:     {"assistant": `{"content":null,"refusal":null,"annotations":[],"audio":null,"function_call":null,"tool_calls":null}`},
	wire.Responses: {
		"message": `{"phase":null}`, "output_text": `{"annotations":[],"logprobs":[]}`, "reasoning": `{"content":null,"encrypted_content":null}`,
		"function_call_output": `{"id":null,"status":null}`,
	},
}

func withSDKFields(api wire.API) func(turn string) string {
	add := func(object string) string { return withDefaults(object, sdkFields[api]) }
	return func(turn string) string { return add(eachBlock(turn, add)) }
}

// withDefaults adds to an object the fields for its type or role that it lacks.
func withDefaults(object string, defaults map[string]string) string {
	for field, value := range gjson.Parse(defaults[gjson.Get(object, "[type,role].0").Str]).ForEach {
		if !gjson.Get(object, field.Str).Exists() {
			object = with(object, field.Str, value.Raw)
		}
	}
	return object
}

// withoutIDs does as clients that store nothing with the provider. Other items than these cannot go without their id.
func withoutIDs(item string) string {
	if kind := gjson.Get(item, "type").Str; kind != "message" && kind != "function_call" {
		return item
	}
	return with(with(item, "id", absent), "status", absent)
}
