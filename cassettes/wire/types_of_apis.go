package wire

import "github.com/tidwall/gjson"

// The types of Messages.
var (
	messagesCall     = members{"id": aName, "name": aName, "input": anObject}
	messagesCitation = byType(map[string]members{
		"web_search_result_location": {"url": aString, "cited_text": aString, "title": optional(aString)},
	})
	searchResults = listOf(byType(map[string]members{"web_search_result": {"url": aString, "title": aString}}))
	messagesBlock = byType(map[string]members{
		"text":              {"text": aString, "citations": optional(listOf(messagesCitation))},
		"thinking":          {"thinking": aString, "signature": optional(aString)},
		"redacted_thinking": {"data": aString},
		"tool_use":          messagesCall,
		"server_tool_use":   messagesCall,
		"web_search_tool_result": {"tool_use_id": aName, "content": func(content gjson.Result) []misfit {
			if content.IsObject() {
				return within(".error_code", aName(content.Get("error_code")))
			}
			return searchResults(content)
		}},
		"web_fetch_tool_result": {"tool_use_id": aName, "content": anObject},
	})
	messagesReplyType = named("message", objectOf(members{
		"id": aName, "type": exactly("message"), "role": exactly("assistant"), "model": aString,
		"content": listOf(messagesBlock), "stop_reason": optional(aString), "stop_sequence": optional(aString),
		"usage": objectOf(members{
			"input_tokens": aCount, "output_tokens": aCount,
			"cache_read_input_tokens": optional(aCount), "cache_creation_input_tokens": optional(aCount),
		}),
	}))
	messagesEventType = byType(map[string]members{
		messageStart: {"message": messagesReplyType},
		blockStart:   {"content_block": messagesBlock},
		blockDelta: {"delta": byType(map[string]members{
			"text_delta": {"text": aString}, "input_json_delta": {"partial_json": aString}, "citations_delta": {"citation": messagesCitation},
			"thinking_delta": {"thinking": aString}, "signature_delta": {"signature": aString},
		})},
		messageDelta: {"delta": anObject, "usage": objectOf(members{"output_tokens": aCount, "input_tokens": optional(aCount)})},
	})
)

// The types of Chat Completions.
var (
	urlCitation     = members{"url": aString, "title": aString, "start_index": aCount, "end_index": aCount}
	chatAnnotations = optional(listOf(byType(map[string]members{"url_citation": {"url_citation": objectOf(urlCitation)}})))
	chatUsage       = optional(objectOf(members{
		"prompt_tokens": aCount, "completion_tokens": aCount, "total_tokens": aCount,
		"prompt_tokens_details": optional(anObject), "completion_tokens_details": optional(anObject),
	}))
	chatReplyType = named("completion", objectOf(members{
		"id": aName, "object": exactly("chat.completion"), "created": aCount, "model": aString, "usage": chatUsage,
		"choices": listOf(objectOf(members{"index": aCount, "finish_reason": aName, "message": objectOf(members{
			"role": exactly("assistant"), "content": optional(aString), "refusal": optional(aString), "annotations": chatAnnotations,
			"tool_calls": optional(listOf(objectOf(members{
				"id": aName, "type": aName, "function": optional(objectOf(members{"name": aName, "arguments": aString})),
			}))),
		})})),
	}))
	chatEventType = named("completion", objectOf(members{
		"id": aString, "object": aString, "created": aCount, "model": aString, "usage": chatUsage,
		"choices": optional(listOf(objectOf(members{"finish_reason": optional(aString), "delta": objectOf(members{
			"role": optional(exactly("assistant")), "content": optional(aString), "refusal": optional(aString), "annotations": chatAnnotations,
			"tool_calls": optional(listOf(objectOf(members{
				"id": optional(aString), "type": optional(aName),
				"function": optional(objectOf(members{"name": optional(aString), "arguments": optional(aString)})),
			}))),
		})}))),
	}))
)

// The types of Responses.
var (
	responsesAnnotation = byType(map[string]members{"url_citation": urlCitation})
	responsesPart       = byType(map[string]members{
		"output_text": {"text": aString, "annotations": listOf(responsesAnnotation)},
		"refusal":     {"refusal": aString}, "summary_text": {"text": aString}, "reasoning_text": {"text": aString},
	})
	responsesItem = byType(map[string]members{
		"message":         {"id": aName, "role": exactly("assistant"), "status": aName, "content": listOf(responsesPart)},
		"reasoning":       {"id": aName, "summary": listOf(responsesPart)},
		"function_call":   {"call_id": aName, "name": aName, "arguments": aString},
		"web_search_call": {"id": aName, "status": aName, "action": optional(byType(nil))},
	})
	responsesReplyType = named("response", objectOf(members{
		"id": aName, "object": exactly("response"), "created_at": aNumber, "model": aString, "status": optional(aName),
		"output": listOf(responsesItem), "incomplete_details": optional(anObject),
		"usage": optional(objectOf(members{
			"input_tokens": aCount, "output_tokens": aCount, "total_tokens": aCount,
			"input_tokens_details":  optional(objectOf(members{"cached_tokens": aCount})),
			"output_tokens_details": optional(objectOf(members{"reasoning_tokens": aCount})),
		})),
	}))
	responsesEventType = byType(map[string]members{
		responseCreated: {"response": responsesReplyType}, "response.in_progress": {"response": responsesReplyType},
		responseCompleted: {"response": responsesReplyType}, responseIncomplete: {"response": responsesReplyType},
		itemAdded: {"item": responsesItem}, itemDone: {"item": responsesItem},
		"response.content_part.added":            {"item_id": aName, "part": responsesPart},
		"response.content_part.done":             {"item_id": aName, "part": responsesPart},
		"response.output_text.delta":             {"item_id": aName, "delta": aString},
		"response.output_text.done":              {"item_id": aName, "text": aString},
		"response.output_text.annotation.added":  {"item_id": aName, "annotation_index": aCount, "annotation": responsesAnnotation},
		"response.reasoning_summary_text.delta":  {"item_id": aName, "delta": aString},
		"response.function_call_arguments.delta": {"item_id": aName, "delta": aString},
		"response.function_call_arguments.done":  {"item_id": aName, "arguments": aString},
	})
)
