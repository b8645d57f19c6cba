# The system prompt, the question, and the histories that are typed by hand.
- factor: system
  values:
    - name: string
      says: the system prompt is a string
      messages: {system: &guide "You are a careful travel guide.{script}"}
      openai: {$opening: [{role: system, content: *guide}]}
    - name: blocks
      says: the system prompt is several blocks
      messages: {system: &blocks [{type: text, text: *guide}, {type: text, text: &metric "Use metric units.{script}"}]}
      chat: {$opening: [{role: system, content: *blocks}]}
      responses: {$opening: [{type: message, role: system, content: [{type: input_text, text: *guide}, {type: input_text, text: *metric}]}]}
    - {name: cached, part_of: cache, says: the system prompt is one cached block, messages: {system: [{type: text, text: *guide, cache_control: {type: ephemeral}}]}}
    - {name: developer, says: the system prompt has the role developer, refusable: relayed, openai: {$opening: [{role: developer, content: *guide}]}}
    - name: several
      says: the request has several system prompts
      refusable: relayed
      chat: {$opening: [{role: system, content: [{type: text, text: *guide}], name: guide}, {role: developer, name: app, content: [{type: text, text: *metric}, {type: text, text: Be kind.}]}]}
      responses: {instructions: *guide, $opening: [{role: developer, content: [{type: input_text, text: *metric}]}]}
    - {name: instructions, says: the system prompt is in instructions, responses: {instructions: *guide}}
    - {name: empty, rare: true, says: the system prompt is empty, refusable: always, messages: {system: []}, chat: {$opening: [{role: system, content: ""}]}, responses: {instructions: ""}}

- factor: content
  values:
    - name: block
      says: the question is one block
      messages: &block {$content: [&asked {type: text, text: "{prompt}{script}"}]}
      chat: *block
      responses: {$question.type: message, $content: [&input {type: input_text, text: "{prompt}{script}"}]}
    - name: blocks
      says: the question is several blocks
      messages: &several {$content: [{type: text, text: &first "I am planning a \"trip\":\n\tsee C:\\maps.{script}"}, *asked, {type: text, text: &last "I travel light.{script}"}]}
      chat: *several
      responses: {$content: [{type: input_text, text: *first}, *input, {type: input_text, text: *last}]}
    - name: cached
      part_of: cache
      says: the question is a cached block
      messages: {$content: [{<<: *asked, cache_control: {type: ephemeral}}]}
    - name: breakpoint
      part_of: cache
      rare: true
      says: the question is a block with a cache breakpoint
      refusable: always
      chat: {$content: [{<<: *asked, prompt_cache_breakpoint: {mode: explicit, ttl: 30m}}], prompt_cache_options: {mode: explicit}}
      responses: {$content: [{<<: *input, prompt_cache_breakpoint: {mode: explicit, ttl: 12h}}], prompt_cache_options: {mode: explicit}}
    - name: foreign-cached
      part_of: cache
      rare: true
      says: the question is a block that is cached as on Messages
      refusable: always
      chat: {$content: [{<<: *asked, cache_control: {type: ephemeral}}]}
    - {name: named, rare: true, says: the question names its author, refusable: translated, chat: {$question.name: ana}}
    - name: two-turns
      says: the user has two turns in a row
      all: {$before.-1: {role: user, content: *first}}
    - name: search-result
      rare: true
      says: "the question comes with the client's own search result"
      refusable: translated
      messages: {$content: [{type: search_result, source: "https://example.com/notes", title: "Notes{script}", content: [{type: text, text: *last}], citations: {enabled: false}}, *asked]}
    - name: input-string
      says: the input is a string
      excludes: [history=own-answer, history.typed, history.typed-calls, history.typed-searches, system=string, system=blocks, system=developer, system=several]
      responses: {input: "{prompt}{script}"}

# The fakes tell a second turn by the model's turns in it, so a typed history goes with no other.
- factor: history.typed
  written: true
  excludes: [history=own-answer]
  values:
    - name: strings
      says: the history has earlier turns as strings
      all: {$past.-1: [&hello {role: user, content: &greeting "Hello, I need some advice.{script}"}, &glad {role: assistant, content: &gladly "Gladly. Where to?{script}"}]}
    - name: blocks
      says: the history has earlier turns as blocks with no ids
      messages: &past-blocks
        $past.-1: [{role: user, content: [{type: text, text: *greeting}]}, {role: assistant, content: [{type: text, text: *gladly}, {type: text, text: &far "Near or far?{script}"}]}]
      chat: *past-blocks
      responses:
        $past.-1:
          - {role: user, content: [{type: input_text, text: *greeting}]}
          - {role: assistant, content: [{type: output_text, text: *gladly}, {type: output_text, text: *far}]}
    - name: one-role-twice
      says: the history has two turns of the model in a row
      all: {$past.-1: [*hello, *glad, {role: assistant, content: *far}]}
    - name: system-between
      part_of: system
      says: the history has a system turn in its middle
      refusable: always
      messages: {$past.-1: [*hello, {role: system, content: [{type: text, text: &brief "From now on be brief.{script}"}]}, *glad]}
      openai: {$past.-1: [*hello, *glad, {role: system, content: *brief}]}
    - name: empty-answer
      rare: true
      says: the history has an empty turn of the model
      refusable: always
      openai: {$past.-1: [*hello, {role: assistant, content: ""}]}
    - name: nulls
      rare: true
      says: the history has a turn of the model with empty lists and nulls
      refusable: always
      messages: {$past.-1: [*hello, {role: assistant, content: [{type: text, text: *gladly, citations: [], cache_control: null}]}]}
      chat: {$past.-1: [*hello, {<<: *glad, name: guide, refusal: null, tool_calls: null, function_call: null, audio: null}]}
    - name: model-first
      rare: true
      says: the history starts with a turn of the model
      refusable: translated
      all: {$past.-1: [*glad]}
    - name: refusal
      rare: true
      says: the history has a refusal
      refusable: always
      chat: {$past.-1: [*hello, {role: assistant, content: [{type: refusal, refusal: &cannot "I cannot help with that.{script}"}]}, *hello, {role: assistant, refusal: *cannot}]}
      responses: {$past.-1: [*hello, {type: message, id: msg_past1, status: completed, role: assistant, content: [{type: output_text, text: *gladly, annotations: []}, {type: refusal, refusal: *cannot}]}]}

- factor: history.typed-calls
  written: true
  needs: [tool.function=on]
  excludes: [history=own-answer]
  values:
    - name: one
      says: the history has a function call and its result
      messages:
        $past.-1:
          - &weather {role: user, content: "How is the weather on the coast?{script}"}
          - &use-turn {role: assistant, content: [&use {type: tool_use, id: toolu_past1, name: get_weather, input: {city: "Porto{script}"}}]}
          - &result-turn {role: user, content: [&result {type: tool_result, tool_use_id: toolu_past1, content: &rain "Porto: 14 C, rain.{script}"}]}
          - &coat {role: assistant, content: "Take a coat.{script}"}
      chat:
        $past.-1:
          - *weather
          - &call-turn {role: assistant, content: null, tool_calls: [&call {id: call_past1, type: function, function: {name: get_weather, arguments: &porto '{"city":"Porto{script}"}'}}]}
          - &tool {role: tool, tool_call_id: call_past1, content: *rain}
          - *coat
      responses:
        $past.-1:
          - *weather
          - &item {type: function_call, call_id: call_past1, name: get_weather, arguments: *porto}
          - &output {type: function_call_output, call_id: call_past1, output: *rain}
          - *coat
    - name: parallel
      says: the history has text beside two parallel calls, whose results come in the other order
      messages:
        $past.-1:
          - *weather
          - {role: assistant, content: [{type: text, text: &look "I will look at both.{script}"}, *use, &use2 {type: tool_use, id: toolu_past2, name: get_weather, input: {city: Faro}}]}
          - {role: user, content: [&result2 {type: tool_result, tool_use_id: toolu_past2, is_error: false, content: [{type: text, text: &sun "Faro: 21 C, sun.{script}"}]}, *result]}
          - *coat
      chat:
        $past.-1:
          - *weather
          - {role: assistant, content: *look, tool_calls: [*call, &call2 {id: call_past2, type: function, function: {name: get_weather, arguments: &faro '{"city": "Faro"}'}}]}
          - &tool2 {role: tool, tool_call_id: call_past2, content: [{type: text, text: *sun}]}
          - *tool
          - *coat
      responses:
        $past.-1:
          - *weather
          - {role: assistant, phase: commentary, content: *look}
          - *item
          - &item2 {type: function_call, id: fc_past2, status: completed, call_id: call_past2, name: get_weather, arguments: *faro}
          - &output2 {type: function_call_output, status: completed, call_id: call_past2, output: [{type: input_text, text: *sun}]}
          - *output
          - *coat
    - name: two-rounds
      says: the history has two rounds of calls, and the question follows the last result
      messages: {$past.-1: [*weather, *use-turn, *result-turn, {role: assistant, content: [*use2]}, {role: user, content: [*result2]}]}
      chat: {$past.-1: [*weather, *call-turn, *tool, {role: assistant, content: "", tool_calls: [*call2]}, *tool2]}
      responses: {$past.-1: [*weather, *item, *output, *item2, *output2]}
      excludes: [history.typed=system-between, history.typed-searches]
    - name: no-arguments
      says: the history has a call with no arguments
      needs: [tool.second-function=on]
      messages:
        $past.-1: [*weather, {role: assistant, content: [{<<: *use, name: get_time, input: {}}]}, {role: user, content: [{type: tool_result, tool_use_id: toolu_past1}]}, *coat]
      chat: {$past.-1: [*weather, {role: assistant, tool_calls: [{<<: *call, function: {name: get_time, arguments: "{}"}}]}, {<<: *tool, content: "12"}, *coat]}
      responses: {$past.-1: [*weather, {<<: *item, name: get_time, arguments: "{}"}, {<<: *output, output: "12"}, *coat]}
    - name: foreign-id
      rare: true
      says: "the history has a call whose id has another provider's signs"
      refusable: always
      chat: {$past.-1: [*weather, {role: assistant, tool_calls: [{<<: *call, id: &odd "functions.get_weather:0"}]}, {<<: *tool, tool_call_id: *odd}, *coat]}
      responses: {$past.-1: [*weather, {<<: *item, call_id: *odd}, {<<: *output, call_id: *odd}, *coat]}
    - name: unanswered
      says: the history ends in the result of a call that was typed by hand
      refusable: always
      excludes: [history.prefill, thinking=on]
      messages: {$after: [*use-turn, *result-turn]}
      chat: {$after: [*call-turn, *tool]}
      responses: {$after: [*item, *output]}
    - name: cached
      part_of: cache
      says: the history has a cached result that is an error
      messages:
        $past.-1: [*weather, *use-turn, {role: user, content: [{<<: *result, is_error: true, cache_control: {type: ephemeral}}]}, *coat]
      # A request may have four cached places.
      excludes: [cache]
    - name: thought
      rare: true
      says: the history has thinking beside a call
      refusable: always
      messages:
        $past.-1: [*weather, {role: assistant, content: [{type: thinking, thinking: &thought "The coast means Porto.{script}", signature: dHlwZWQ=}, *use]}, *result-turn, *coat]
      chat: {$past.-1: [*weather, {<<: *call-turn, reasoning_content: *thought}, *tool, *coat]}
      responses: {$past.-1: [*weather, {type: reasoning, id: rs_past1, summary: [{type: summary_text, text: *thought}], content: [{type: reasoning_text, text: *thought}]}, *item, *output, *coat]}

- factor: history.odd
  written: true
  meets: []
  refusable: always
  values:
    - name: tool-gone
      says: the history has a call of a function that is no longer offered
      messages: {$past.-1: [*weather, *use-turn, *result-turn, *coat]}
      chat: {$past.-1: [*weather, *call-turn, *tool, *coat]}
      responses: {$past.-1: [*weather, *item, *output, *coat]}
    - name: document
      says: the question comes with a document of text
      messages:
        $content: [{type: document, context: Notes., source: {type: text, media_type: text/plain, data: *last}}, *asked]
    - name: result-sources
      says: the history has a function's result that holds a search result
      needs: [tool.function=on]
      messages:
        $past.-1:
          - *weather
          - *use-turn
          - {role: user, content: [{<<: *result, content: [{type: search_result, source: "https://example.com/coast", title: Coast, content: [{type: text, text: *rain}]}]}]}
          - *coat
    - name: cached-call
      part_of: cache
      says: the history has a cached call, whose result is an empty list
      needs: [tool.function=on]
      messages: {$past.-1: [*weather, {role: assistant, content: [{<<: *use, cache_control: {type: ephemeral}}]}, {role: user, content: [{<<: *result, content: []}]}, *coat]}
    - name: blank-arguments
      says: the history has a call whose arguments are an empty string
      needs: [tool.second-function=on]
      chat: {$past.-1: [*weather, {role: assistant, tool_calls: [{<<: *call, function: {name: get_time, arguments: ""}}]}, *tool, *coat]}
      responses: {$past.-1: [*weather, {<<: *item, name: get_time, arguments: ""}, *output, *coat]}
    - name: legacy-call
      says: the history has a legacy function_call
      chat:
        functions: [{name: get_weather, parameters: {type: object, properties: {city: {type: string}}}}]
        $past.-1: [*weather, {role: assistant, content: null, function_call: {name: get_weather, arguments: *porto}}, {role: function, name: get_weather, content: *rain}, *coat]
    - name: free-form-call
      says: the history has a call of a tool that takes free text
      needs: [tool.free-form=custom]
      chat: {$past.-1: [*weather, {role: assistant, tool_calls: [{id: call_past1, type: custom, custom: {name: run_query, input: coast}}]}, *tool, *coat]}
      responses:
        $past.-1: [*weather, {type: custom_tool_call, call_id: call_past1, name: run_query, input: coast}, {type: custom_tool_call_output, call_id: call_past1, output: *rain}, *coat]

- factor: history.typed-searches
  written: true
  excludes: [history=own-answer]
  refusable: translated
  values:
    - name: search-empty
      says: the history has a search that found nothing
      needs: [tool.search=on]
      messages:
        $past.-1:
          - &ferry {role: user, content: "When does the ferry leave? See https://example.com/ferry{script}"}
          - role: assistant
            content:
              - &search {type: server_tool_use, id: srvtoolu_past1, name: web_search, input: {query: &query "ferry times{script}"}}
              - &found {type: web_search_tool_result, tool_use_id: srvtoolu_past1, content: []}
              - &nothing {type: text, text: &sorry "I could not find out.{script}"}
    - name: search-failed
      says: the history has a search that failed
      needs: [tool.search=on]
      messages: {$past.-1: [*ferry, {role: assistant, content: [*search, {<<: *found, content: {type: web_search_tool_result_error, error_code: too_many_requests}}, *nothing]}]}
      responses: {$past.-1: [*ferry, {type: web_search_call, id: ws_past1, status: failed, action: {type: search, query: *query}}, {role: assistant, content: *sorry}]}
    - name: search-cited
      says: the history has a search with its results and a citation
      needs: [tool.search=on]
      refusable: always
      messages:
        $past.-1:
          - *ferry
          - role: assistant
            content:
              - *search
              - {<<: *found, content: [{type: web_search_result, url: &url "https://example.com/ferry", title: &title "Ferry{script}", encrypted_content: cGFnZQ==}]}
              - type: text
                text: &nine "The ferry leaves at nine.{script}"
                citations: [{type: web_search_result_location, url: *url, title: *title, cited_text: Daily at nine., encrypted_index: cGxhY2U=}]
      chat:
        $past.-1:
          - *ferry
          - {role: assistant, content: *nine, annotations: [{type: url_citation, url_citation: &cited {url: *url, title: *title, start_index: 0, end_index: 25}}]}
      responses:
        $past.-1:
          - *ferry
          - {type: web_search_call, id: ws_past1, status: completed, action: {type: search, query: *query, queries: [*query], sources: [{type: url, url: *url}, {type: url, url: "https://example.org/port"}]}}
          - {type: web_search_call, id: ws_past2, status: completed, action: {type: open_page, url: *url}}
          - {type: web_search_call, id: ws_past3, status: completed, action: {type: find_in_page, url: *url, pattern: nine}}
          - {type: message, id: msg_past2, status: completed, role: assistant, phase: final_answer, content: [{type: output_text, text: *nine, annotations: [{type: url_citation, <<: *cited}]}]}
    - name: fetch-cited
      says: the history has a fetch and a citation
      needs: [tool.fetch=on, fetch.citations=on]
      messages:
        $past.-1:
          - *ferry
          - role: assistant
            content:
              - &fetch {type: server_tool_use, id: srvtoolu_past2, name: web_fetch, input: {url: *url}, caller: {type: direct}}
              - type: web_fetch_tool_result
                tool_use_id: srvtoolu_past2
                content:
                  type: web_fetch_result
                  url: *url
                  retrieved_at: "2026-05-04T09:00:00Z"
                  content: {type: document, title: *title, citations: {enabled: true}, source: {type: text, media_type: text/plain, data: "Daily at nine.{script}"}}
              - type: text
                text: *nine
                citations: [{type: char_location, cited_text: Daily at nine., document_index: 0, document_title: *title, start_char_index: 0, end_char_index: 14}]
    - name: fetch-failed
      says: the history has a fetch that failed
      needs: [tool.fetch=on]
      messages:
        $past.-1:
          - *ferry
          - role: assistant
            content: [*fetch, {type: web_fetch_tool_result, tool_use_id: srvtoolu_past2, content: {type: web_fetch_tool_result_error, error_code: url_not_accessible}}, *nothing]

- factor: history.prefill
  excludes: [history=own-answer, thinking=on, thinking=high, thinking=low]
  refusable: always
  values:
    - {name: "on", says: the request ends in the start of the answer, messages: &prefill {$after: [{role: assistant, content: "Here is my advice:"}]}, chat: *prefill}
