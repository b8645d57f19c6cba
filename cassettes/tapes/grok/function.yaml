---
version: 1
interactions:
- request:
    method: POST
    url: https://api.x.ai/v1/responses
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"grok-4.3","max_output_tokens":1024,"input":[{"role":"user","content":"I fly from Ivorymoor to Lisbon today. What is the weather there?"}],"tools":[{"type":"function","name":"get_weather","description":"Current weather in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/4 sha256:bc92a680f4300aec129cbc117fe587a0bae1bd91cae1cd6c3f88f44cc535fbf4"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: response.created
      data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_f5c3b8ff59af989a6cde","object":"response","created_at":1792400000,"status":"in_progress","model":"grok-4.3","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_f5c3b8ff59af989a6cde","object":"response","created_at":1792400000,"status":"in_progress","model":"grok-4.3","output":[],"usage":null}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":2,"output_index":0,"item":{"id":"msg_cc3aff873d8f61b64730","type":"message","status":"in_progress","role":"assistant","content":[]}}

      event: response.content_part.added
      data: {"type":"response.content_part.added","sequence_number":3,"item_id":"msg_cc3aff873d8f61b64730","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_cc3aff873d8f61b64730","output_index":0,"content_index":0,"delta":"Let me check the weather","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"msg_cc3aff873d8f61b64730","output_index":0,"content_index":0,"delta":" in Lisbon before you se","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":6,"item_id":"msg_cc3aff873d8f61b64730","output_index":0,"content_index":0,"delta":"t off for the airport.","logprobs":[]}

      event: response.output_text.done
      data: {"type":"response.output_text.done","sequence_number":7,"item_id":"msg_cc3aff873d8f61b64730","output_index":0,"content_index":0,"text":"Let me check the weather in Lisbon before you set off for the airport.","logprobs":[]}

      event: response.content_part.done
      data: {"type":"response.content_part.done","sequence_number":8,"item_id":"msg_cc3aff873d8f61b64730","output_index":0,"content_index":0,"part":{"type":"output_text","text":"Let me check the weather in Lisbon before you set off for the airport.","annotations":[]}}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":9,"output_index":0,"item":{"id":"msg_cc3aff873d8f61b64730","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Let me check the weather in Lisbon before you set off for the airport.","annotations":[]}]}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":10,"output_index":1,"item":{"id":"fc_c8185bad08147142c492","type":"function_call","status":"in_progress","call_id":"call_2e9cc4df08294da65b3c","name":"get_weather","arguments":""}}

      event: response.function_call_arguments.delta
      data: {"type":"response.function_call_arguments.delta","sequence_number":11,"item_id":"fc_c8185bad08147142c492","output_index":1,"delta":"{\"city"}

      event: response.function_call_arguments.delta
      data: {"type":"response.function_call_arguments.delta","sequence_number":12,"item_id":"fc_c8185bad08147142c492","output_index":1,"delta":"\":\"Li"}

      event: response.function_call_arguments.delta
      data: {"type":"response.function_call_arguments.delta","sequence_number":13,"item_id":"fc_c8185bad08147142c492","output_index":1,"delta":"sbon\"}"}

      event: response.function_call_arguments.done
      data: {"type":"response.function_call_arguments.done","sequence_number":14,"item_id":"fc_c8185bad08147142c492","output_index":1,"arguments":"{\"city\":\"Lisbon\"}"}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":15,"output_index":1,"item":{"id":"fc_c8185bad08147142c492","type":"function_call","status":"completed","call_id":"call_2e9cc4df08294da65b3c","name":"get_weather","arguments":"{\"city\":\"Lisbon\"}"}}

      event: response.completed
      data: {"type":"response.completed","sequence_number":16,"response":{"id":"resp_f5c3b8ff59af989a6cde","object":"response","created_at":1792400000,"status":"completed","model":"grok-4.3","output":[{"id":"msg_cc3aff873d8f61b64730","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Let me check the weather in Lisbon before you set off for the airport.","annotations":[]}]},{"id":"fc_c8185bad08147142c492","type":"function_call","status":"completed","call_id":"call_2e9cc4df08294da65b3c","name":"get_weather","arguments":"{\"city\":\"Lisbon\"}"}],"usage":{"input_tokens":849,"input_tokens_details":{"cached_tokens":0},"output_tokens":63,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":912,"num_sources_used":0,"num_server_side_tools_used":0,"server_side_tool_usage_details":{"web_search_calls":0}}}}

    duration: 0s
    status: 200 OK
    code: 200
- request:
    method: POST
    url: https://api.x.ai/v1/responses
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"grok-4.3","max_output_tokens":1024,"input":[{"role":"user","content":"I fly from Ivorymoor to Lisbon today. What is the weather there?"},{"id":"msg_cc3aff873d8f61b64730","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Let me check the weather in Lisbon before you set off for the airport.","annotations":[]}]},{"id":"fc_c8185bad08147142c492","type":"function_call","status":"completed","call_id":"call_2e9cc4df08294da65b3c","name":"get_weather","arguments":"{\"city\":\"Lisbon\"}"},{"type":"function_call_output","call_id":"call_2e9cc4df08294da65b3c","output":"Lisbon: 18 °C, clear. Details: https://weather.example.org/lisbon"}],"tools":[{"type":"function","name":"get_weather","description":"Current weather in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["2/4 sha256:06829c4008bcdc3fb3567fb526009e98c666406a36348150efadd09eeb53a2a6"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: response.created
      data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_a6450b4ad0218cc3bb9d","object":"response","created_at":1792400000,"status":"in_progress","model":"grok-4.3","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_a6450b4ad0218cc3bb9d","object":"response","created_at":1792400000,"status":"in_progress","model":"grok-4.3","output":[],"usage":null}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":2,"output_index":0,"item":{"id":"msg_05686bc0978bd4c0434a","type":"message","status":"in_progress","role":"assistant","content":[]}}

      event: response.content_part.added
      data: {"type":"response.content_part.added","sequence_number":3,"item_id":"msg_05686bc0978bd4c0434a","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_05686bc0978bd4c0434a","output_index":0,"content_index":0,"delta":"It is 18 °C and clear in Lisbon ☀️","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"msg_05686bc0978bd4c0434a","output_index":0,"content_index":0,"delta":", so a light jacket will do. Boa viage","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":6,"item_id":"msg_05686bc0978bd4c0434a","output_index":0,"content_index":0,"delta":"m, счастливого пути!","logprobs":[]}

      event: response.output_text.done
      data: {"type":"response.output_text.done","sequence_number":7,"item_id":"msg_05686bc0978bd4c0434a","output_index":0,"content_index":0,"text":"It is 18 °C and clear in Lisbon ☀️, so a light jacket will do. Boa viagem, счастливого пути!","logprobs":[]}

      event: response.content_part.done
      data: {"type":"response.content_part.done","sequence_number":8,"item_id":"msg_05686bc0978bd4c0434a","output_index":0,"content_index":0,"part":{"type":"output_text","text":"It is 18 °C and clear in Lisbon ☀️, so a light jacket will do. Boa viagem, счастливого пути!","annotations":[]}}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":9,"output_index":0,"item":{"id":"msg_05686bc0978bd4c0434a","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"It is 18 °C and clear in Lisbon ☀️, so a light jacket will do. Boa viagem, счастливого пути!","annotations":[]}]}}

      event: response.completed
      data: {"type":"response.completed","sequence_number":10,"response":{"id":"resp_a6450b4ad0218cc3bb9d","object":"response","created_at":1792400000,"status":"completed","model":"grok-4.3","output":[{"id":"msg_05686bc0978bd4c0434a","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"It is 18 °C and clear in Lisbon ☀️, so a light jacket will do. Boa viagem, счастливого пути!","annotations":[]}]}],"usage":{"input_tokens":986,"input_tokens_details":{"cached_tokens":0},"output_tokens":51,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":1037,"num_sources_used":0,"num_server_side_tools_used":0,"server_side_tool_usage_details":{"web_search_calls":0}}}}

    duration: 0s
    status: 200 OK
    code: 200
- request:
    method: POST
    url: https://api.x.ai/v1/chat/completions
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"grok-4.3","max_tokens":1024,"messages":[{"role":"user","content":"I fly from Ivorymoor to Lisbon today. What is the weather there?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Current weather in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true}}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["3/4 sha256:972cc984c98c132b5e8f68f337fa5ccfe93103a4d7bd5b046be7b7b65a59ca11"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      data: {"id":"chatcmpl-a076c700c15af0e20163","object":"chat.completion.chunk","created":1792400000,"model":"grok-4.3","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

      data: {"id":"chatcmpl-a076c700c15af0e20163","object":"chat.completion.chunk","created":1792400000,"model":"grok-4.3","choices":[{"index":0,"delta":{"content":"Let me check the weather"},"finish_reason":null}]}

      data: {"id":"chatcmpl-a076c700c15af0e20163","object":"chat.completion.chunk","created":1792400000,"model":"grok-4.3","choices":[{"index":0,"delta":{"content":" in Lisbon before you se"},"finish_reason":null}]}

      data: {"id":"chatcmpl-a076c700c15af0e20163","object":"chat.completion.chunk","created":1792400000,"model":"grok-4.3","choices":[{"index":0,"delta":{"content":"t off for the airport."},"finish_reason":null}]}

      data: {"id":"chatcmpl-a076c700c15af0e20163","object":"chat.completion.chunk","created":1792400000,"model":"grok-4.3","choices":[{"index":0,"delta":{"tool_calls":[{"id":"call_2e9cc4df08294da65b3c","type":"function","function":{"name":"get_weather","arguments":""},"index":0}]},"finish_reason":null}]}

      data: {"id":"chatcmpl-a076c700c15af0e20163","object":"chat.completion.chunk","created":1792400000,"model":"grok-4.3","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"city"}}]},"finish_reason":null}]}

      data: {"id":"chatcmpl-a076c700c15af0e20163","object":"chat.completion.chunk","created":1792400000,"model":"grok-4.3","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":\"Li"}}]},"finish_reason":null}]}

      data: {"id":"chatcmpl-a076c700c15af0e20163","object":"chat.completion.chunk","created":1792400000,"model":"grok-4.3","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"sbon\"}"}}]},"finish_reason":null}]}

      data: {"id":"chatcmpl-a076c700c15af0e20163","object":"chat.completion.chunk","created":1792400000,"model":"grok-4.3","choices":[{"index":0,"finish_reason":"tool_calls","delta":{}}]}

      data: {"id":"chatcmpl-a076c700c15af0e20163","object":"chat.completion.chunk","created":1792400000,"model":"grok-4.3","choices":[],"usage":{"prompt_tokens":849,"completion_tokens":63,"total_tokens":912,"prompt_tokens_details":{"cached_tokens":0}}}

      data: [DONE]

    duration: 0s
    status: 200 OK
    code: 200
- request:
    method: POST
    url: https://api.x.ai/v1/chat/completions
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"grok-4.3","max_tokens":1024,"messages":[{"role":"user","content":"I fly from Ivorymoor to Lisbon today. What is the weather there?"},{"role":"assistant","content":"Let me check the weather in Lisbon before you set off for the airport.","tool_calls":[{"id":"call_2e9cc4df08294da65b3c","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"call_2e9cc4df08294da65b3c","content":"Lisbon: 18 °C, clear. Details: https://weather.example.org/lisbon"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Current weather in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true}}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["4/4 sha256:5cfa730855f52ec650a48c7f0372317aa29e19b5538bf5873c7e64b69f94d372"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      data: {"id":"chatcmpl-b1bdd9060ec9ac16e803","object":"chat.completion.chunk","created":1792400000,"model":"grok-4.3","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

      data: {"id":"chatcmpl-b1bdd9060ec9ac16e803","object":"chat.completion.chunk","created":1792400000,"model":"grok-4.3","choices":[{"index":0,"delta":{"content":"It is 18 °C and clear in Lisbon ☀️"},"finish_reason":null}]}

      data: {"id":"chatcmpl-b1bdd9060ec9ac16e803","object":"chat.completion.chunk","created":1792400000,"model":"grok-4.3","choices":[{"index":0,"delta":{"content":", so a light jacket will do. Boa viage"},"finish_reason":null}]}

      data: {"id":"chatcmpl-b1bdd9060ec9ac16e803","object":"chat.completion.chunk","created":1792400000,"model":"grok-4.3","choices":[{"index":0,"delta":{"content":"m, счастливого пути!"},"finish_reason":null}]}

      data: {"id":"chatcmpl-b1bdd9060ec9ac16e803","object":"chat.completion.chunk","created":1792400000,"model":"grok-4.3","choices":[{"index":0,"finish_reason":"stop","delta":{}}]}

      data: {"id":"chatcmpl-b1bdd9060ec9ac16e803","object":"chat.completion.chunk","created":1792400000,"model":"grok-4.3","choices":[],"usage":{"prompt_tokens":986,"completion_tokens":51,"total_tokens":1037,"prompt_tokens_details":{"cached_tokens":0}}}

      data: [DONE]

    duration: 0s
    status: 200 OK
    code: 200
