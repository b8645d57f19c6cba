---
version: 1
interactions:
- request:
    method: POST
    url: https://api.meta.ai/v1/responses
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"muse-spark-1.3","max_output_tokens":1024,"input":[{"role":"user","content":"I fly from Everlarch to Lisbon today. What is the weather there?"}],"tools":[{"type":"function","name":"get_weather","description":"Current weather in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"stream":true,"include":["web_search_call.results"]}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/6 sha256:98e5683afb39b2bd1fee90f885144e441b03223b2f3d5e05e4a2e1f7b53df8a0"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: response.created
      data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_899b8a012acb7d61bdc8","object":"response","created_at":1792400000.0,"status":"in_progress","model":"muse-spark-1.3","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_899b8a012acb7d61bdc8","object":"response","created_at":1792400000.0,"status":"in_progress","model":"muse-spark-1.3","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":2,"response":{"id":"resp_899b8a012acb7d61bdc8","object":"response","created_at":1792400000.0,"status":"in_progress","model":"muse-spark-1.3","output":[],"usage":null}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":3,"output_index":0,"item":{"id":"rs_15c415982aacbe68bbe6","type":"message","status":"in_progress","role":"assistant","phase":"commentary","content":[]}}

      event: response.content_part.added
      data: {"type":"response.content_part.added","sequence_number":4,"item_id":"rs_15c415982aacbe68bbe6","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"rs_15c415982aacbe68bbe6","output_index":0,"content_index":0,"delta":"Let me check the weather","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":6,"item_id":"rs_15c415982aacbe68bbe6","output_index":0,"content_index":0,"delta":" in Lisbon before you se","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":7,"item_id":"rs_15c415982aacbe68bbe6","output_index":0,"content_index":0,"delta":"t off for the airport.","logprobs":[]}

      event: response.output_text.done
      data: {"type":"response.output_text.done","sequence_number":8,"item_id":"rs_15c415982aacbe68bbe6","output_index":0,"content_index":0,"text":"Let me check the weather in Lisbon before you set off for the airport.","logprobs":[]}

      event: response.content_part.done
      data: {"type":"response.content_part.done","sequence_number":9,"item_id":"rs_15c415982aacbe68bbe6","output_index":0,"content_index":0,"part":{"type":"output_text","text":"Let me check the weather in Lisbon before you set off for the airport.","annotations":[]}}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":10,"output_index":0,"item":{"id":"rs_15c415982aacbe68bbe6","type":"message","status":"completed","role":"assistant","phase":"commentary","content":[{"type":"output_text","text":"Let me check the weather in Lisbon before you set off for the airport.","annotations":[]}]}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":11,"output_index":1,"item":{"id":"fc_515126580f89a61eda4a","type":"function_call","status":"in_progress","call_id":"call_833eec178102a3980d23","name":"get_weather","arguments":""}}

      event: response.function_call_arguments.delta
      data: {"type":"response.function_call_arguments.delta","sequence_number":12,"item_id":"fc_515126580f89a61eda4a","output_index":1,"delta":"{\"city"}

      event: response.function_call_arguments.delta
      data: {"type":"response.function_call_arguments.delta","sequence_number":13,"item_id":"fc_515126580f89a61eda4a","output_index":1,"delta":"\":\"Li"}

      event: response.function_call_arguments.delta
      data: {"type":"response.function_call_arguments.delta","sequence_number":14,"item_id":"fc_515126580f89a61eda4a","output_index":1,"delta":"sbon\"}"}

      event: response.function_call_arguments.done
      data: {"type":"response.function_call_arguments.done","sequence_number":15,"item_id":"fc_515126580f89a61eda4a","output_index":1,"arguments":"{\"city\":\"Lisbon\"}"}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":16,"output_index":1,"item":{"id":"fc_515126580f89a61eda4a","type":"function_call","status":"completed","call_id":"call_833eec178102a3980d23","name":"get_weather","arguments":"{\"city\":\"Lisbon\"}"}}

      event: response.completed
      data: {"type":"response.completed","sequence_number":17,"response":{"id":"resp_899b8a012acb7d61bdc8","object":"response","created_at":1792400000.0,"status":"completed","model":"muse-spark-1.3","output":[{"id":"rs_15c415982aacbe68bbe6","type":"message","status":"completed","role":"assistant","phase":"commentary","content":[{"type":"output_text","text":"Let me check the weather in Lisbon before you set off for the airport.","annotations":[]}]},{"id":"fc_515126580f89a61eda4a","type":"function_call","status":"completed","call_id":"call_833eec178102a3980d23","name":"get_weather","arguments":"{\"city\":\"Lisbon\"}"}],"usage":{"input_tokens":610,"input_tokens_details":{"cached_tokens":0},"output_tokens":63,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":673}}}

      data: [DONE]

    duration: 0s
    status: 200 OK
    code: 200
- request:
    method: POST
    url: https://api.meta.ai/v1/responses
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"muse-spark-1.3","max_output_tokens":1024,"input":[{"role":"user","content":"I fly from Everlarch to Lisbon today. What is the weather there?"},{"id":"rs_15c415982aacbe68bbe6","type":"message","status":"completed","role":"assistant","phase":"commentary","content":[{"type":"output_text","text":"Let me check the weather in Lisbon before you set off for the airport.","annotations":[]}]},{"id":"fc_515126580f89a61eda4a","type":"function_call","status":"completed","call_id":"call_833eec178102a3980d23","name":"get_weather","arguments":"{\"city\":\"Lisbon\"}"},{"type":"function_call_output","call_id":"call_833eec178102a3980d23","output":"Lisbon: 18 °C, clear. Details: https://weather.example.org/lisbon"}],"tools":[{"type":"function","name":"get_weather","description":"Current weather in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"stream":true,"include":["web_search_call.results"]}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["2/6 sha256:e2f033c0ed6ce3992abaf1a4195b28e998f6411f7551671d7a5758b57d9a03f8"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: response.created
      data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_2860f1cbcb08daaa3de6","object":"response","created_at":1792400000.0,"status":"in_progress","model":"muse-spark-1.3","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_2860f1cbcb08daaa3de6","object":"response","created_at":1792400000.0,"status":"in_progress","model":"muse-spark-1.3","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":2,"response":{"id":"resp_2860f1cbcb08daaa3de6","object":"response","created_at":1792400000.0,"status":"in_progress","model":"muse-spark-1.3","output":[],"usage":null}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":3,"output_index":0,"item":{"id":"msg_f81847e35c749e264700","type":"message","status":"in_progress","role":"assistant","content":[]}}

      event: response.content_part.added
      data: {"type":"response.content_part.added","sequence_number":4,"item_id":"msg_f81847e35c749e264700","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"msg_f81847e35c749e264700","output_index":0,"content_index":0,"delta":"It is 18 °C and clear in Lisbon ☀️","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":6,"item_id":"msg_f81847e35c749e264700","output_index":0,"content_index":0,"delta":", so a light jacket will do. Boa viage","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":7,"item_id":"msg_f81847e35c749e264700","output_index":0,"content_index":0,"delta":"m, счастливого пути!","logprobs":[]}

      event: response.output_text.done
      data: {"type":"response.output_text.done","sequence_number":8,"item_id":"msg_f81847e35c749e264700","output_index":0,"content_index":0,"text":"It is 18 °C and clear in Lisbon ☀️, so a light jacket will do. Boa viagem, счастливого пути!","logprobs":[]}

      event: response.content_part.done
      data: {"type":"response.content_part.done","sequence_number":9,"item_id":"msg_f81847e35c749e264700","output_index":0,"content_index":0,"part":{"type":"output_text","text":"It is 18 °C and clear in Lisbon ☀️, so a light jacket will do. Boa viagem, счастливого пути!","annotations":[]}}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":10,"output_index":0,"item":{"id":"msg_f81847e35c749e264700","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"It is 18 °C and clear in Lisbon ☀️, so a light jacket will do. Boa viagem, счастливого пути!","annotations":[]}]}}

      event: response.completed
      data: {"type":"response.completed","sequence_number":11,"response":{"id":"resp_2860f1cbcb08daaa3de6","object":"response","created_at":1792400000.0,"status":"completed","model":"muse-spark-1.3","output":[{"id":"msg_f81847e35c749e264700","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"It is 18 °C and clear in Lisbon ☀️, so a light jacket will do. Boa viagem, счастливого пути!","annotations":[]}]}],"usage":{"input_tokens":747,"input_tokens_details":{"cached_tokens":0},"output_tokens":51,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":798}}}

      data: [DONE]

    duration: 0s
    status: 200 OK
    code: 200
- request:
    method: POST
    url: https://api.meta.ai/v1/messages
    headers:
      Anthropic-Version: ["2023-06-01"]
      Content-Type: ["application/json"]
    body: |-
      {"model":"muse-spark-1.3","max_tokens":1024,"messages":[{"role":"user","content":"I fly from Everlarch to Lisbon today. What is the weather there?"}],"tools":[{"name":"get_weather","description":"Current weather in a city","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["3/6 sha256:c51e0d5d4723fc61f0ed256266d416cc16812c9cb3fd67b82dbb901d7833efaa"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_779cca8090ede30fbdf9","type":"message","role":"assistant","model":"muse-spark-1.3","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":0}}}

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Let me check the weather"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" in Lisbon before you se"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"t off for the airport."}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":0}

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"tool_use","id":"toolu_833eec178102a3980d23","name":"get_weather","input":{}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"{\"city"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"\":\"Li"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"sbon\"}"}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":1}

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"input_tokens":610,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":63}}

      event: message_stop
      data: {"type":"message_stop"}

    duration: 0s
    status: 200 OK
    code: 200
- request:
    method: POST
    url: https://api.meta.ai/v1/messages
    headers:
      Anthropic-Version: ["2023-06-01"]
      Content-Type: ["application/json"]
    body: |-
      {"model":"muse-spark-1.3","max_tokens":1024,"messages":[{"role":"user","content":"I fly from Everlarch to Lisbon today. What is the weather there?"},{"role":"assistant","content":[{"type":"text","text":"Let me check the weather in Lisbon before you set off for the airport."},{"type":"tool_use","id":"toolu_833eec178102a3980d23","name":"get_weather","input":{"city":"Lisbon"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_833eec178102a3980d23","content":"Lisbon: 18 °C, clear. Details: https://weather.example.org/lisbon"}]}],"tools":[{"name":"get_weather","description":"Current weather in a city","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["4/6 sha256:1c5465eb165ec268a73eae58ce20a3c898a68ea1624e864ad9f81ba2d6b89cd4"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_a5a456095013b07c765f","type":"message","role":"assistant","model":"muse-spark-1.3","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":0}}}

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"It is 18 °C and clear in Lisbon ☀️"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":", so a light jacket will do. Boa viage"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"m, счастливого пути!"}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":0}

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":747,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":51}}

      event: message_stop
      data: {"type":"message_stop"}

    duration: 0s
    status: 200 OK
    code: 200
- request:
    method: POST
    url: https://api.meta.ai/v1/chat/completions
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"muse-spark-1.3","max_tokens":1024,"messages":[{"role":"user","content":"I fly from Everlarch to Lisbon today. What is the weather there?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Current weather in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true}}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["5/6 sha256:cad9bbcb58c637e977d48b60456e72852a2ca941931ff61c38e5b54c49487d94"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      data: {"id":"chatcmpl-f49de666a620cf74a45d","object":"chat.completion.chunk","created":1792400000,"model":"muse-spark-1.3","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

      data: {"id":"chatcmpl-f49de666a620cf74a45d","object":"chat.completion.chunk","created":1792400000,"model":"muse-spark-1.3","choices":[{"index":0,"delta":{"content":"Let me check the weather"},"finish_reason":null}]}

      data: {"id":"chatcmpl-f49de666a620cf74a45d","object":"chat.completion.chunk","created":1792400000,"model":"muse-spark-1.3","choices":[{"index":0,"delta":{"content":" in Lisbon before you se"},"finish_reason":null}]}

      data: {"id":"chatcmpl-f49de666a620cf74a45d","object":"chat.completion.chunk","created":1792400000,"model":"muse-spark-1.3","choices":[{"index":0,"delta":{"content":"t off for the airport."},"finish_reason":null}]}

      data: {"id":"chatcmpl-f49de666a620cf74a45d","object":"chat.completion.chunk","created":1792400000,"model":"muse-spark-1.3","choices":[{"index":0,"delta":{"tool_calls":[{"id":"call_833eec178102a3980d23","type":"function","function":{"name":"get_weather","arguments":""},"index":0}]},"finish_reason":null}]}

      data: {"id":"chatcmpl-f49de666a620cf74a45d","object":"chat.completion.chunk","created":1792400000,"model":"muse-spark-1.3","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"city"}}]},"finish_reason":null}]}

      data: {"id":"chatcmpl-f49de666a620cf74a45d","object":"chat.completion.chunk","created":1792400000,"model":"muse-spark-1.3","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":\"Li"}}]},"finish_reason":null}]}

      data: {"id":"chatcmpl-f49de666a620cf74a45d","object":"chat.completion.chunk","created":1792400000,"model":"muse-spark-1.3","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"sbon\"}"}}]},"finish_reason":null}]}

      data: {"id":"chatcmpl-f49de666a620cf74a45d","object":"chat.completion.chunk","created":1792400000,"model":"muse-spark-1.3","choices":[{"index":0,"finish_reason":"tool_calls","delta":{}}]}

      data: {"id":"chatcmpl-f49de666a620cf74a45d","object":"chat.completion.chunk","created":1792400000,"model":"muse-spark-1.3","choices":[],"usage":{"prompt_tokens":610,"completion_tokens":63,"total_tokens":673,"prompt_tokens_details":{"cached_tokens":0}}}

      data: [DONE]

    duration: 0s
    status: 200 OK
    code: 200
- request:
    method: POST
    url: https://api.meta.ai/v1/chat/completions
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"muse-spark-1.3","max_tokens":1024,"messages":[{"role":"user","content":"I fly from Everlarch to Lisbon today. What is the weather there?"},{"role":"assistant","content":"Let me check the weather in Lisbon before you set off for the airport.","tool_calls":[{"id":"call_833eec178102a3980d23","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"call_833eec178102a3980d23","content":"Lisbon: 18 °C, clear. Details: https://weather.example.org/lisbon"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Current weather in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true,"stream_options":{"include_usage":true}}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["6/6 sha256:e3c12d8e1d4fa8a926595058a13b2ef933ad61571510dd7bef21f46172afb037"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      data: {"id":"chatcmpl-222bb76001a74a4224bf","object":"chat.completion.chunk","created":1792400000,"model":"muse-spark-1.3","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

      data: {"id":"chatcmpl-222bb76001a74a4224bf","object":"chat.completion.chunk","created":1792400000,"model":"muse-spark-1.3","choices":[{"index":0,"delta":{"content":"It is 18 °C and clear in Lisbon ☀️"},"finish_reason":null}]}

      data: {"id":"chatcmpl-222bb76001a74a4224bf","object":"chat.completion.chunk","created":1792400000,"model":"muse-spark-1.3","choices":[{"index":0,"delta":{"content":", so a light jacket will do. Boa viage"},"finish_reason":null}]}

      data: {"id":"chatcmpl-222bb76001a74a4224bf","object":"chat.completion.chunk","created":1792400000,"model":"muse-spark-1.3","choices":[{"index":0,"delta":{"content":"m, счастливого пути!"},"finish_reason":null}]}

      data: {"id":"chatcmpl-222bb76001a74a4224bf","object":"chat.completion.chunk","created":1792400000,"model":"muse-spark-1.3","choices":[{"index":0,"finish_reason":"stop","delta":{}}]}

      data: {"id":"chatcmpl-222bb76001a74a4224bf","object":"chat.completion.chunk","created":1792400000,"model":"muse-spark-1.3","choices":[],"usage":{"prompt_tokens":747,"completion_tokens":51,"total_tokens":798,"prompt_tokens_details":{"cached_tokens":0}}}

      data: [DONE]

    duration: 0s
    status: 200 OK
    code: 200
