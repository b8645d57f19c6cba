package judge

import (
	"regexp"
	"slices"
	"strconv"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/reports/evidence"
)

// notCompared are the fields that checkOtherFields passes over, at any depth.
var notCompared = setOf(
	// A gateway may make these its own.
	"id", "model", "modelVersion", "responseId", "request_id", "system_fingerprint", "created", "created_at", "completed_at", "createTime",
	"object", "index", "obfuscation", "cost", "cost_details", "cost_in_usd_ticks", "billing",
	// These repeat the request, to which it may add.
	"instructions", "tools", "tool_choice", "parallel_tool_calls", "max_output_tokens", "max_tool_calls", "temperature", "top_p", "top_logprobs",
	"text", "reasoning", "truncation", "store", "background", "metadata", "user", "safety_identifier", "previous_response_id",
	"prompt_cache_key", "prompt_cache_retention", "prompt_cache_options",
	// The aspects compare these, and allow their text to be split in other places.
	"content", "output", "output_text", "annotations", "tool_calls", "reasoning_content", "refusal", "web_search",
	"stop_reason", "finish_reason", "finishReason", "status",
	// These may be restated, so that they count reasoning as the API's maker does.
	"completion_tokens", "total_tokens",
)

func setOf(words ...string) map[string]bool {
	set := map[string]bool{}
	for _, word := range words {
		set[word] = true
	}
	return set
}

// fieldCodes sorts fields by the kind of content that they belong to. The first that matches counts.
var fieldCodes = []struct {
	path *regexp.Regexp
	code evidence.Code
}{
	{regexp.MustCompile(`(?i)usage`), evidence.UsageChanged},
	{regexp.MustCompile(`stop_|incomplete_details|\.status`), evidence.EndingChanged},
	{regexp.MustCompile(`^reply\.(citations|search_results)|grounding`), evidence.SourcesChanged},
	{regexp.MustCompile(`^call`), evidence.CallsChanged},
	{regexp.MustCompile(``), evidence.FieldsChanged},
}

// checkOtherFields wants every field of an untranslated reply that no aspect covers.
func checkOtherFields(r *reading) (found findings) {
	if r.translated() || len(r.played) > 1 {
		return nil
	}
	wanted, seen := otherFields(r.sent()), otherFields(r.got())
	due := usageDue(r.API, r.Streamed, r.Request.Body)
	lost := map[evidence.Code]leaves{}
	for path, value := range wanted {
		// Many encoders leave out what is zero or empty, and clients read that the same.
		if got, has := seen[path]; got == value || !has && slices.Contains([]string{"0", `""`, "false"}, value) {
			continue
		}
		code := codeOfField(path)
		if lost[code] == nil {
			lost[code] = leaves{}
		}
		lost[code][path] = value
	}
	for _, kind := range fieldCodes {
		if kind.code != evidence.UsageChanged || due {
			found = append(found, ifDifferent(kind.code, "fields of the provider's reply "+notIntact, lost[kind.code].missingFrom(seen))...)
		}
	}
	return found
}

func codeOfField(path string) evidence.Code {
	for _, kind := range fieldCodes {
		if kind.path.MatchString(path) {
			return kind.code
		}
	}
	return evidence.FieldsChanged
}

func otherFields(b *body) leaves {
	fields, root := leaves{}, gjson.Parse(b.JSON)
	var add func(path string, object gjson.Result)
	add = func(path string, object gjson.Result) {
		object.ForEach(func(key, value gjson.Result) bool {
			switch {
			case notCompared[key.Str] || key.Str == "arguments":
				return true
			case key.Str == "usage": // Moonshot's streams have it in the choice
				add("reply.usage", value)
			case key.Str == "choices" || key.Str == "candidates":
				add(path+"."+key.Str+"[0]", value.Get("0"))
			case value.IsObject() && key.Str != "input":
				add(path+"."+key.Str, value)
			default:
				fields.add(path+"."+key.Str, value)
			}
			return true
		})
	}
	add("reply", root)
	for i, call := range b.reply().Of(markers.Function) {
		path, item := "call["+strconv.Itoa(i)+"]", gjson.Parse(call.Raw)
		add(path, item)
		delete(fields, path+".call_id")
		fields.add(path+".status", item.Get("status"))
	}
	// Messages may be joined or split, so what counts is which phases and statuses there are.
	for _, message := range root.Get(`output.#(type=="message")#`).Array() {
		for _, key := range []string{"phase", "status"} {
			if value := message.Get(key).Str; value != "" {
				fields["message."+key+" "+value] = "(present)"
			}
		}
	}
	return fields
}
