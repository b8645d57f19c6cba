# The provider's own tools: the options of search and fetch, their spellings, and the others.
- factor: search.domains
  part_of: tool.options
  needs: [tool.search=on]
  refusable: always
  values:
    - name: allow-one
      says: the search is limited to one domain
      excludes: [provider.searches] # the stories' pages are on several
      messages: {$search.allowed_domains: [example.com]}
      openai: {$search.filters.allowed_domains: [example.com]}
    - name: allow-several
      says: the search is limited to several domains
      messages: {$search.allowed_domains: &several [example.com, example.org, example.net]}
      openai: {$search.filters.allowed_domains: *several}
    - name: block
      says: the search must leave out some domains
      messages: {$search.blocked_domains: &blocked [ads.invalid]}
      openai: {$search.filters.blocked_domains: *blocked}
    - name: empty
      says: "the search's list of domains is empty"
      messages: {$search.allowed_domains: []}
      openai: {$search.filters.allowed_domains: []}
    - name: empty-beside
      rare: true
      says: the search has an empty list of blocked domains beside the allowed ones
      messages: {$search.allowed_domains: *several, $search.blocked_domains: []}
    - name: block-several
      rare: true
      says: the search must leave out several domains, one of them by its path
      messages: {$search.blocked_domains: [ads.invalid, rumours.invalid/news]}
    - name: "null"
      rare: true
      says: "the search's lists of domains are null"
      messages: {$search.allowed_domains: null, $search.blocked_domains: null}
      openai: {$search.filters: null}

- factor: search.location
  part_of: tool.options
  needs: [tool.search=on]
  refusable: always
  values:
    - name: full
      says: "the search has the user's location"
      all: {$search.user_location: {type: approximate, city: "Porto{script}", region: Norte, country: PT, timezone: Europe/Lisbon}}
    - {name: country, says: "the search has only the user's country", all: {$search.user_location: {type: approximate, country: PT}}}
    - {name: "null", rare: true, says: "the search's location is null", all: {$search.user_location: null}}

- factor: search.context
  part_of: tool.options
  needs: [tool.search=on]
  refusable: always
  values:
    - {name: low, says: the search asks for little context, openai: {$search.search_context_size: low}}
    - {name: medium, says: the search asks for medium context, openai: {$search.search_context_size: medium}}
    - {name: high, says: the search asks for much context, openai: {$search.search_context_size: high}}

- factor: search.access
  part_of: tool.options
  needs: [tool.search=on]
  refusable: always
  values:
    - {name: live, says: the search may reach the live web, responses: {$search.external_web_access: true}}
    - {name: offline, says: the search may not reach the live web, responses: {$search.external_web_access: false}}
    - {name: direct, says: only the model may call the search, messages: {$search.allowed_callers: [direct]}}

- factor: search.uses
  part_of: tool.options
  needs: [tool.search=on]
  refusable: always
  values:
    - {name: five, says: the search has a limit on its uses, messages: {$search.max_uses: 5}, responses: {max_tool_calls: 20}}
    - {name: one, rare: true, says: the search may be used once, needs: [provider.searches=on], messages: {$search.max_uses: 1}, responses: {max_tool_calls: 1}}
    - {name: eight, says: the search may be used eight times, messages: {$search.max_uses: 8}}
    - {name: unlimited, says: the search has no max_uses, search_has: max_uses, messages: {$search.max_uses: ABSENT}}
    - {name: "null", rare: true, says: "the search's max_uses is null", messages: {$search.max_uses: null}, responses: {max_tool_calls: null}}

- factor: search.engine
  part_of: tool.options
  needs: [tool.search=on]
  search_has: web_search
  refusable: always
  values:
    - {name: domain, says: "the search has Z.ai's domain filter", excludes: [search.domains, provider.searches], chat: {$search.web_search.search_domain_filter: example.com}}
    - name: tuned
      says: "the search has Z.ai's count, recency, size and prompt"
      chat:
        $search.web_search.count: 10
        $search.web_search.search_recency_filter: oneWeek
        $search.web_search.content_size: high
        $search.web_search.search_prompt: "Sum up {search_result}.{script}"

- factor: search.spelling
  part_of: tool.options
  needs: [tool.search=on]
  refusable: always
  excludes: [search.domains, search.location, search.context, search.access, search.uses, search.engine, tool_choice=search, tool_choice=any-search, tool_choice=auto-search]
  values:
    - {name: options, says: the search is asked for by empty web_search_options, chat: {$search: ABSENT, web_search_options: {}}}
    - name: options-filled
      says: the search is asked for by web_search_options with a size and a location
      chat:
        $search: ABSENT
        web_search_options:
          search_context_size: high
          user_location: {type: approximate, approximate: {city: "Porto{script}", region: Norte, country: PT, timezone: Europe/Lisbon}}
    - {name: options-located, rare: true, says: "the search is asked for by web_search_options with an empty location", chat: {$search: ABSENT, web_search_options: {user_location: {type: approximate, approximate: {}}}}}
    - {name: preview, says: the search is written as web_search_preview, openai: {$search: {type: web_search_preview}}}
    - {name: newer, says: the search is written as web_search_20260209, messages: {$search: {type: web_search_20260209, name: web_search, max_uses: 5}}}

- factor: search.foreign-spelling
  part_of: tool.options
  needs: [tool.search=on]
  meets: [provider.searches]
  refusable: always
  values:
    - {name: bare, says: the search is written with only the type web_search, all: {$search: {type: web_search}}}
    - {name: anthropic, says: the search is written as on Messages, openai: {$search: {type: web_search_20250305, name: web_search, max_uses: 5}}}
    - {name: anthropic-domains, says: the search has a domain list as on Messages, openai: {$search.allowed_domains: *several}}
    - {name: openai-domains, says: the search has a domain list as on Responses, messages: {$search.filters: {allowed_domains: *several}}}
    - {name: preview, says: the search is written as web_search_preview, messages: {$search: {type: web_search_preview}}}
    - {name: options, says: the search is asked for as on Chat, messages: &options {$search: ABSENT, web_search_options: {}}, responses: *options}
    - {name: google, says: the search is written as googleSearch, all: {$search: {googleSearch: {}}}}
    - {name: google-snake, says: the search is written as google_search, openai: {$search: {google_search: {}}}}
    - {name: zai, says: the search is written as Z.ai does, openai: {$search: {type: web_search, web_search: {enable: true, search_result: true}}}}

- factor: search.version
  part_of: tool.options
  needs: [tool.search=on]
  meets: [provider.searches]
  refusable: always
  values:
    - name: newest
      says: the search is of the newest dated version
      messages: {$search: {type: web_search_20260318, name: web_search, max_uses: 5}}
      responses: {$search: {type: web_search_2025_08_26, filters: {allowed_domains: *several}}}
    - name: newest-options
      says: the search is of the newest dated version, with its options
      messages:
        $search:
          type: web_search_20260318
          name: web_search
          blocked_domains: [ads.invalid, rumours.invalid]
          allowed_callers: [direct]
          response_inclusion: full
          user_location: {type: approximate, timezone: Europe/Lisbon}
      responses: {$search.user_location: {timezone: Europe/Lisbon}}
    - name: dated-preview
      says: the search is the dated preview, with its options
      responses:
        $search: {type: web_search_preview_2025_03_11, search_context_size: low, search_content_types: [text, image], user_location: {type: approximate, city: Porto, region: Norte, timezone: Europe/Lisbon}}
    - name: hints
      says: the search is cached, strict and not deferred
      messages: {$search.cache_control: {type: ephemeral}, $search.strict: true, $search.defer_loading: false}

- factor: fetch.options
  part_of: tool.options
  needs: [tool.fetch=on]
  refusable: translated
  values:
    - {name: allow, says: the fetch is limited to some domains, messages: {$fetch.allowed_domains: *several}}
    - {name: block, says: the fetch must leave out some domains, messages: {$fetch.blocked_domains: [ads.invalid, rumours.invalid]}}
    - {name: allow-one, rare: true, says: the fetch is limited to one domain and blocks none, refusable: always, messages: {$fetch.allowed_domains: [example.com], $fetch.blocked_domains: []}}
    - {name: block-one, rare: true, says: the fetch blocks one domain beside an empty list, refusable: always, messages: {$fetch.allowed_domains: [], $fetch.blocked_domains: *blocked}}
    - {name: longest, says: the fetch takes long pages and only direct calls, messages: {$fetch.max_content_tokens: 25000, $fetch.allowed_callers: [direct]}}
    - {name: unlimited, says: the fetch has no limits, refusable: always, messages: {$fetch.max_uses: ABSENT, $fetch.max_content_tokens: ABSENT}}
    - {name: nulls, rare: true, says: "the fetch's options are null", refusable: always, messages: {$fetch.allowed_domains: null, $fetch.blocked_domains: null, $fetch.cache_control: null}}

- factor: fetch.citations
  part_of: tool.options
  needs: [tool.fetch=on]
  refusable: translated
  values:
    - {name: "on", says: fetched pages are to be cited, excludes: [format], messages: {$fetch.citations: {enabled: true}}}
    - {name: "off", says: fetched pages are not to be cited, messages: {$fetch.citations: {enabled: false}}}

- factor: fetch.version
  part_of: tool.options
  needs: [tool.fetch=on]
  meets: []
  refusable: always
  values:
    - {name: "20260209", says: the fetch is written as web_fetch_20260209, messages: {$fetch.type: web_fetch_20260209}}
    - {name: "20260309", says: the fetch is written as web_fetch_20260309, messages: {$fetch.type: web_fetch_20260309, $fetch.use_cache: false}}
    - {name: "20260318", says: the fetch is written as web_fetch_20260318, messages: {$fetch.type: web_fetch_20260318}}
    - {name: sources, says: the fetch may take URLs only from the user, messages: {$fetch.url_sources: {user_input: {type: all}, client_tool_results: {type: none}}}}
    - {name: hints, says: "the fetch is cached, strict and not deferred", messages: {$fetch.cache_control: {type: ephemeral}, $fetch.strict: true, $fetch.defer_loading: false}}

- factor: tool.built-in
  refusable: always
  values:
    - name: code
      says: "the request offers the provider's tool for running code"
      messages: {$tools.-1: {type: code_execution_20250825, name: code_execution}}
      responses: {$tools.-1: {type: code_interpreter, container: {type: auto}}}
    - name: shell
      says: the request offers the built-in shell tool
      messages: {$tools.-1: {type: bash_20250124, name: bash}}
      responses: {$tools.-1: {type: shell}}

- factor: tool.other-built-in
  part_of: tool.built-in
  meets: []
  refusable: always
  values:
    - name: editor
      says: the request offers the built-in tool for editing files
      messages: {$tools.-1: {type: text_editor_20250728, name: str_replace_based_edit_tool, max_characters: 9000}}
      responses: {$tools.-1: {type: apply_patch}}
    - name: computer
      says: the request offers the built-in tool for using a computer
      messages: {$tools.-1: {type: computer_toolset_20260801}}
      responses: {$tools.-1: {type: computer}}
    - {name: memory, says: the request offers the built-in memory tool, messages: {$tools.-1: {type: memory_20250818, name: memory}}}
    - name: tool-search
      says: the request offers the built-in search for tools
      needs: [tool.function=on]
      messages: {$tools.-1: {type: tool_search_tool_regex_20251119, name: tool_search_tool_regex}, $function.defer_loading: true}
      responses: {$tools.-1: {type: tool_search}, $function.defer_loading: true}
    - name: mcp
      says: the request offers an MCP server
      responses: {$tools.-1: {type: mcp, server_label: transport, server_url: "https://mcp.invalid/", require_approval: never}}
    - {name: local-shell, says: the request offers the built-in local shell, responses: {$tools.-1: {type: local_shell}}}
    - {name: images, says: the request offers the built-in tool for making images, responses: {$tools.-1: {type: image_generation}}}

- factor: tool.foreign
  part_of: tool.built-in
  meets: []
  refusable: always
  values:
    - {name: x-search, says: "the request offers xAI's search of X", responses: {$tools.-1: {type: x_search}}}
    - {name: url-context, says: "the request offers Gemini's urlContext", openai: {$tools.-1: {urlContext: {}}}}
    - {name: google-code, says: "the request offers Gemini's codeExecution", chat: {$tools.-1: {codeExecution: {}}}}
    - {name: fetch, says: the request offers a fetch as on Messages, openai: {$tools.-1: {type: web_fetch_20250910, name: web_fetch, max_uses: 3, max_content_tokens: 12000}}}
