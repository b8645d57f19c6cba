# The client's own tools, and every way to write them.
- factor: tool.second-function
  part_of: function
  needs: [tool.function=on]
  values:
    - name: "on"
      says: the request offers a second function, which has no parameters
      all: {$second: {name: get_time, description: "The time now.{script}", parameters: {type: object, properties: {}}}}

- factor: function.no-parameters
  part_of: function
  needs: [tool.second-function=on]
  values:
    - {name: bare-object, says: "a function's schema has no properties", all: {$second.parameters: {type: object}}}
    - name: closed
      says: "a function's schema is closed and requires nothing"
      all: {$second.parameters: {type: object, properties: {}, required: [], additionalProperties: false}}
    - {name: left-out, says: a function has no schema, chat: {$second.parameters: ABSENT}}
    - {name: "null", rare: true, says: "a function's schema is null", responses: {$second.parameters: null}, refusable: always}
    - {name: empty, rare: true, says: "a function's schema is {}", openai: {$second.parameters: {}}, refusable: always}

- factor: function.form
  part_of: function
  needs: [tool.function=on]
  values:
    - {name: custom, says: a function has the type custom, messages: {$function.type: custom}}
    - name: no-description
      says: a function has no description
      messages: &undescribed {$function.description: ABSENT}
      chat: {$function.function.description: ABSENT}
      responses: *undescribed
    - name: long-description
      rare: true
      says: "a function's description has several lines"
      messages: &described {$function.description: &lines "Current weather for a city.\n\nUse it for \"now\" only.{script}"}
      chat: {$function.function.description: *lines}
      responses: *described
    - name: strict
      says: a function is strict
      refusable: always
      excludes: [schema.shape]
      all: {$schema: {type: object, properties: {city: {type: string}}, required: [city], additionalProperties: false}}
      messages: &strict {$function.strict: true}
      chat: {$function.function.strict: true}
      responses: *strict
    - name: not-strict
      says: a function has strict set to false
      messages: &lax {$function.strict: false}
      chat: {$function.function.strict: false}
      responses: *lax
    - name: nulls
      rare: true
      says: "a function's optional fields are null"
      refusable: always
      messages: {$function.type: null, $function.cache_control: null, $function.eager_input_streaming: null}
      chat: {$function.function.strict: null}
      responses: {$function.strict: null, $function.description: null}
    - {name: cached, part_of: cache, says: a function is cached for an hour, messages: {$function.cache_control: {type: ephemeral, ttl: 1h}}, refusable: translated}
    - name: hints
      rare: true
      says: a function has examples, callers and other hints
      refusable: always
      messages:
        $function.input_examples: [{city: "Porto{script}"}]
        $function.eager_input_streaming: true
        $function.allowed_callers: [direct]
        $function.defer_loading: false
      responses: {$function.allowed_callers: [direct], $function.defer_loading: false, $function.async: false, $function.output_schema: {type: object}}

- factor: schema.shape
  part_of: function
  needs: [tool.function=on]
  values:
    - name: nested
      says: a schema has nested objects, arrays and enums
      all:
        $schema:
          type: object
          properties:
            city: &city {type: string, description: "The city's name.{script}"}
            unit: {type: string, enum: [celsius, "fahrenheit{script}"]}
            days: {type: array, items: {type: object, properties: {offset: {type: integer}, hours: {type: array, items: {type: number}}}, required: [offset]}}
            detail: {type: object, properties: {wind: {type: boolean}}}
          required: [city]
    - name: references
      says: a schema has $ref and $defs
      refusable: translated
      all:
        $schema:
          type: object
          properties: {city: *city, near: {$ref: "#/$defs/Place"}, along: {type: array, items: {$ref: "#/$defs/Place"}}}
          required: [city]
          $defs: {Place: {type: object, properties: {latitude: {type: number}, longitude: {type: number}}, required: [latitude, longitude]}}
    - name: any-of
      says: a schema has anyOf, also with null
      all:
        $schema:
          type: object
          properties:
            city: *city
            day: {anyOf: [{type: string}, {type: integer}], description: A date or a number of days.}
            unit: {anyOf: [{type: string, enum: [celsius, kelvin]}, {type: "null"}], default: null}
          required: [city]
    - name: type-list
      says: a schema has a list of types, with null among them
      all: {$schema: {type: object, properties: {city: *city, region: {type: [string, "null"]}, hours: {type: [array, "null"], items: {type: integer}}}, required: [city]}}
    - name: keyword-names
      says: "a schema's properties are named like keywords"
      all:
        $schema:
          type: object
          properties:
            city: *city
            type: {type: string, enum: [now, forecast]}
            title: &text {type: string}
            description: *text
            required: {type: boolean}
            default: *text
            pattern: *text
            format: *text
            strict: {type: boolean}
            additionalProperties: {type: boolean}
            properties: {type: object, properties: {name: *text, items: {type: integer}}, required: [name]}
          required: [city]
    - {name: all-optional, rare: true, says: a schema requires nothing, all: {$schema: {type: object, properties: {city: *city}}}}

# These are in a function of their own, so that they meet each shape above.
- factor: schema.keywords
  part_of: function
  needs: [tool.function=on]
  values:
    - name: generated
      says: a schema has $schema, titles and additionalProperties, as libraries write them
      all:
        $functions.-1:
          name: find_stop
          description: &stop "Finds a tram stop.{script}"
          parameters:
            $schema: "http://json-schema.org/draft-07/schema#"
            title: FindStop
            type: object
            properties: {street: {title: Street, type: string}, area: {type: object, properties: {zone: *text}, additionalProperties: false}}
            required: [street, area]
            additionalProperties: false
    - name: bounds
      says: a schema has defaults, formats, patterns and bounds
      all:
        $functions.-1:
          name: find_stop
          description: *stop
          parameters:
            type: object
            properties:
              at: {type: string, format: date-time}
              map: {type: string, format: uri}
              line: {type: string, pattern: "^[A-Z]\\d+$", minLength: 2, maxLength: 4, default: A1}
              count: {type: integer, minimum: 0, maximum: 9007199254740991, default: 0}
              via: {type: array, items: *text, minItems: 1, maxItems: 3}
              stepless: {type: boolean, default: false}
    - name: rare
      says: a schema has const, oneOf, allOf, an enum of numbers and an open map
      refusable: translated
      all:
        $functions.-1:
          name: find_stop
          description: *stop
          parameters:
            type: object
            properties:
              kind: {const: tram}
              zone: {type: integer, enum: [1, 2, 3]}
              radius: {type: number, exclusiveMinimum: 0, examples: [0.5]}
              line: {oneOf: [{type: string}, {type: integer}]}
              street: {allOf: [*text], description: Where to look.}
              labels: {type: object, additionalProperties: *text, propertyNames: *text}
              extras: {type: array, items: {}}
              days: {type: array, items: *text, uniqueItems: true}
              walk: {type: number, multipleOf: 0.5, exclusiveMaximum: 9, title: Walk, deprecated: false}

- factor: function.name
  part_of: function
  needs: [tool.function=on]
  values:
    - name: long
      says: "a function's name has 64 characters"
      all: {$functions.-1: {name: mcp__city-transport__list_departures_for_a_stop_by_line_and_Hour, description: Departures., parameters: &query {type: object, properties: {query: *text}, required: [query]}}}
    - name: longer
      rare: true
      says: "two functions' names differ only past the 64th character"
      refusable: translated
      messages:
        $functions.-1: {name: mcp__city-transport__list_departures_for_a_stop_by_line_and_hour_today, parameters: *query}
        $tools.-1: {name: mcp__city-transport__list_departures_for_a_stop_by_line_and_hour_tomorrow, input_schema: *query}

- factor: tool.named-like-search
  part_of: function
  needs: [tool.function=on]
  values:
    - {name: WebSearch, says: a function is named WebSearch, all: {$functions.-1: {name: WebSearch, description: &own "Searches the client's own index.{script}", parameters: *query}}}
    - {name: WebFetch, rare: true, says: a function is named WebFetch, all: {$functions.-1: {name: WebFetch, description: *own, parameters: *query}}}
    # Two tools of a request cannot have one name.
    - {name: web_search, says: a function is named web_search, excludes: [tool.search], all: {$functions.-1: {name: web_search, description: *own, parameters: *query}}}
    - {name: web_fetch, says: a function is named web_fetch, excludes: [tool.fetch], all: {$functions.-1: {name: web_fetch, description: *own, parameters: *query}}}
    - {name: googleSearch, rare: true, says: a function is named googleSearch, all: {$functions.-1: {name: googleSearch, description: *own, parameters: *query}}}
    - {name: web_search_news, says: "a function's name starts with web_search", all: {$functions.-1: {name: web_search_news, description: *own, parameters: *query}}}

- factor: tool.named-like-search.alone
  part_of: function
  needs: [tool.function=on]
  meets: []
  values:
    - {name: WebSearch, says: the only tool is a function named WebSearch, all: {$function: ABSENT, $functions.-1: {name: WebSearch, description: *own, parameters: *query}}}
    - {name: web_search, says: the only tool is a function named web_search, all: {$function: ABSENT, $functions.-1: {name: web_search, description: *own, parameters: *query}}}
    - {name: google_search, says: the only tool is a function named google_search, all: {$function: ABSENT, $functions.-1: {name: google_search, description: *own, parameters: *query}}}
    - {name: code_execution, says: the only tool is a function named code_execution, all: {$function: ABSENT, $functions.-1: {name: code_execution, description: *own, parameters: *query}}}

- factor: tool.order
  needs: [tool.function=on]
  values:
    - {name: functions-first, says: "the functions come before the provider's tools", all: {$reversed: true}}

- factor: tool.none
  refusable: always
  excludes: [tool.search, tool.fetch, tool.function, tool.built-in]
  values:
    - {name: empty-list, says: the list of tools is empty, all: {tools: []}}

- factor: tool.free-form
  part_of: function
  needs: [tool.function=on]
  refusable: always
  values:
    - name: custom
      says: the request offers a tool that takes free text
      chat: {$tools.-1: {type: custom, custom: {name: run_query, description: &runs "Runs a query.{script}", format: {type: text}}}}
      responses: {$tools.-1: {type: custom, name: run_query, description: *runs, format: {type: text}}}
    - name: grammar
      rare: true
      says: the request offers a tool whose input has a grammar
      chat: {$tools.-1: {type: custom, custom: {name: run_query, format: {type: grammar, grammar: {syntax: regex, definition: "[a-z]+"}}}}}
      responses: {$tools.-1: {type: custom, name: run_query, format: {type: grammar, syntax: lark, definition: "start: /[a-z]+/"}}}
    - name: namespace
      says: the request offers functions in a namespace
      responses: {$tools.-1: {type: namespace, name: transport, description: *runs, tools: [{type: function, name: list_lines, description: Lines., strict: false, parameters: *query}, {type: function, name: list_zones}, {type: custom, name: run_query}]}}

- factor: function.spelling
  part_of: function
  needs: [tool.function=on]
  meets: [form]
  refusable: always
  values:
    - name: legacy
      says: a function is offered in the legacy field functions
      chat: {$function: ABSENT, functions: [{name: find_stop, description: *stop, parameters: *query}, {name: list_zones}], function_call: auto}
    - name: legacy-named
      says: a legacy function_call names a function
      needs: [provider.calls=on]
      chat:
        $function: ABSENT
        functions: [{name: get_weather, parameters: {type: object, properties: {city: *text}}}]
        function_call: {name: get_weather}
    - name: as-messages
      says: a function is written as on Messages
      openai: {$tools.-1: {name: find_stop, description: *stop, input_schema: *query}}
    - name: as-chat
      says: a function is written as on Chat
      messages: &as-chat {$tools.-1: {type: function, function: {name: find_stop, description: *stop, parameters: *query}}}
      responses: *as-chat
    - name: as-responses
      says: a function is written as on Responses
      messages: &as-responses {$tools.-1: {type: function, name: find_stop, description: *stop, parameters: *query}}
      chat: *as-responses
