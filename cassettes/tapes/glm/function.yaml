---
version: 1
interactions:
- request:
    method: POST
    url: https://api.z.ai/api/paas/v4/chat/completions
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"glm-5","max_tokens":1024,"messages":[{"role":"user","content":"I fly from Islemark to Lisbon today. What is the weather there?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Current weather in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/6 sha256:1ee24b1a86e6429a6acb2d5602457d4db6a7eedcec0976b7bebb1f12184890cb"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      data: {"id":"chatcmpl-b0732fd4cfa3ef08b4d9","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

      data: {"id":"chatcmpl-b0732fd4cfa3ef08b4d9","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":"Let me check the weather"},"finish_reason":null}]}

      data: {"id":"chatcmpl-b0732fd4cfa3ef08b4d9","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":" in Lisbon before you se"},"finish_reason":null}]}

      data: {"id":"chatcmpl-b0732fd4cfa3ef08b4d9","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":"t off for the airport."},"finish_reason":null}]}

      data: {"id":"chatcmpl-b0732fd4cfa3ef08b4d9","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"tool_calls":[{"id":"call_3403c229d7b13a51fd01","type":"function","function":{"name":"get_weather","arguments":""},"index":0}]},"finish_reason":null}]}

      data: {"id":"chatcmpl-b0732fd4cfa3ef08b4d9","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"city"}}]},"finish_reason":null}]}

      data: {"id":"chatcmpl-b0732fd4cfa3ef08b4d9","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":\"Li"}}]},"finish_reason":null}]}

      data: {"id":"chatcmpl-b0732fd4cfa3ef08b4d9","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"sbon\"}"}}]},"finish_reason":null}]}

      data: {"id":"chatcmpl-b0732fd4cfa3ef08b4d9","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"finish_reason":"tool_calls","delta":{}}],"usage":{"prompt_tokens":440,"completion_tokens":63,"total_tokens":503,"prompt_tokens_details":{"cached_tokens":0}}}

      data: [DONE]

    duration: 0s
    status: 200 OK
    code: 200
- request:
    method: POST
    url: https://api.z.ai/api/paas/v4/chat/completions
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"glm-5","max_tokens":1024,"messages":[{"role":"user","content":"I fly from Islemark to Lisbon today. What is the weather there?"},{"role":"assistant","content":"Let me check the weather in Lisbon before you set off for the airport.","tool_calls":[{"id":"call_3403c229d7b13a51fd01","type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Lisbon\"}"}}]},{"role":"tool","tool_call_id":"call_3403c229d7b13a51fd01","content":"Lisbon: 18 °C, clear. Details: https://weather.example.org/lisbon"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Current weather in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["2/6 sha256:e974f1ed4b9db51160be626b6eeef85861abd0543605deea0a58559303f21db1"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      data: {"id":"chatcmpl-0ebe63ae20f5f2cc0714","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

      data: {"id":"chatcmpl-0ebe63ae20f5f2cc0714","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":"It is 18 °C and clear in Lisbon ☀️"},"finish_reason":null}]}

      data: {"id":"chatcmpl-0ebe63ae20f5f2cc0714","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":", so a light jacket will do. Boa viage"},"finish_reason":null}]}

      data: {"id":"chatcmpl-0ebe63ae20f5f2cc0714","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":"m, счастливого пути!"},"finish_reason":null}]}

      data: {"id":"chatcmpl-0ebe63ae20f5f2cc0714","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"finish_reason":"stop","delta":{}}],"usage":{"prompt_tokens":577,"completion_tokens":51,"total_tokens":628,"prompt_tokens_details":{"cached_tokens":0}}}

      data: [DONE]

    duration: 0s
    status: 200 OK
    code: 200
- request:
    method: POST
    url: https://api.z.ai/api/anthropic/v1/messages
    headers:
      Anthropic-Version: ["2023-06-01"]
      Content-Type: ["application/json"]
    body: |-
      {"model":"glm-5","max_tokens":1024,"messages":[{"role":"user","content":"I fly from Islemark to Lisbon today. What is the weather there?"}],"tools":[{"name":"get_weather","description":"Current weather in a city","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["3/6 sha256:037627c5f8e0285ede8734d6351852d94bc5295c29787599e234593650532bed"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_bb6ee3a9fff62ea4750f","type":"message","role":"assistant","model":"glm-5","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":440,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":3}}}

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
      data: {"type":"content_block_start","index":1,"content_block":{"type":"tool_use","id":"toolu_3403c229d7b13a51fd01","name":"get_weather","input":{}}}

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
      data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"input_tokens":440,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":63}}

      event: message_stop
      data: {"type":"message_stop"}

    duration: 0s
    status: 200 OK
    code: 200
- request:
    method: POST
    url: https://api.z.ai/api/anthropic/v1/messages
    headers:
      Anthropic-Version: ["2023-06-01"]
      Content-Type: ["application/json"]
    body: |-
      {"model":"glm-5","max_tokens":1024,"messages":[{"role":"user","content":"I fly from Islemark to Lisbon today. What is the weather there?"},{"role":"assistant","content":[{"type":"text","text":"Let me check the weather in Lisbon before you set off for the airport."},{"type":"tool_use","id":"toolu_3403c229d7b13a51fd01","name":"get_weather","input":{"city":"Lisbon"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_3403c229d7b13a51fd01","content":"Lisbon: 18 °C, clear. Details: https://weather.example.org/lisbon"}]}],"tools":[{"name":"get_weather","description":"Current weather in a city","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["4/6 sha256:84a4b14a3d1525cdc1fcc8f5ae5f8d9d6da1a7db93341157ab561efa4ffba26f"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_f2cd4c6bb347e4c916d5","type":"message","role":"assistant","model":"glm-5","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":577,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":3}}}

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
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":577,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":51}}

      event: message_stop
      data: {"type":"message_stop"}

    duration: 0s
    status: 200 OK
    code: 200
- request:
    method: POST
    url: https://api.z.ai/api/v1/responses
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"glm-5","max_output_tokens":1024,"input":[{"role":"user","content":"I fly from Islemark to Lisbon today. What is the weather there?"}],"tools":[{"type":"function","name":"get_weather","description":"Current weather in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["5/6 sha256:c94a83a4de2bbe4f252ecf56ce1150b6a97b3cced40f2354bde6e22b46f2dfb7"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: response.created
      data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_3ba793e85c83ff193d88","object":"response","created_at":1792400000,"status":"in_progress","model":"glm-5","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_3ba793e85c83ff193d88","object":"response","created_at":1792400000,"status":"in_progress","model":"glm-5","output":[],"usage":null}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":2,"output_index":0,"item":{"id":"msg_20c13f3167eacfd35779","type":"message","status":"in_progress","role":"assistant","content":[]}}

      event: response.content_part.added
      data: {"type":"response.content_part.added","sequence_number":3,"item_id":"msg_20c13f3167eacfd35779","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_20c13f3167eacfd35779","output_index":0,"content_index":0,"delta":"Let me check the weather","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"msg_20c13f3167eacfd35779","output_index":0,"content_index":0,"delta":" in Lisbon before you se","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":6,"item_id":"msg_20c13f3167eacfd35779","output_index":0,"content_index":0,"delta":"t off for the airport.","logprobs":[]}

      event: response.output_text.done
      data: {"type":"response.output_text.done","sequence_number":7,"item_id":"msg_20c13f3167eacfd35779","output_index":0,"content_index":0,"text":"Let me check the weather in Lisbon before you set off for the airport.","logprobs":[]}

      event: response.content_part.done
      data: {"type":"response.content_part.done","sequence_number":8,"item_id":"msg_20c13f3167eacfd35779","output_index":0,"content_index":0,"part":{"type":"output_text","text":"Let me check the weather in Lisbon before you set off for the airport.","annotations":[]}}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":9,"output_index":0,"item":{"id":"msg_20c13f3167eacfd35779","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Let me check the weather in Lisbon before you set off for the airport.","annotations":[]}]}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":10,"output_index":1,"item":{"id":"fc_3f77ff61c8ff3e6cb4ca","type":"function_call","status":"in_progress","call_id":"call_3403c229d7b13a51fd01","name":"get_weather","arguments":""}}

      event: response.function_call_arguments.delta
      data: {"type":"response.function_call_arguments.delta","sequence_number":11,"item_id":"fc_3f77ff61c8ff3e6cb4ca","output_index":1,"delta":"{\"city"}

      event: response.function_call_arguments.delta
      data: {"type":"response.function_call_arguments.delta","sequence_number":12,"item_id":"fc_3f77ff61c8ff3e6cb4ca","output_index":1,"delta":"\":\"Li"}

      event: response.function_call_arguments.delta
      data: {"type":"response.function_call_arguments.delta","sequence_number":13,"item_id":"fc_3f77ff61c8ff3e6cb4ca","output_index":1,"delta":"sbon\"}"}

      event: response.function_call_arguments.done
      data: {"type":"response.function_call_arguments.done","sequence_number":14,"item_id":"fc_3f77ff61c8ff3e6cb4ca","output_index":1,"arguments":"{\"city\":\"Lisbon\"}"}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":15,"output_index":1,"item":{"id":"fc_3f77ff61c8ff3e6cb4ca","type":"function_call","status":"completed","call_id":"call_3403c229d7b13a51fd01","name":"get_weather","arguments":"{\"city\":\"Lisbon\"}"}}

      event: response.completed
      data: {"type":"response.completed","sequence_number":16,"response":{"id":"resp_3ba793e85c83ff193d88","object":"response","created_at":1792400000,"status":"completed","model":"glm-5","output":[{"id":"msg_20c13f3167eacfd35779","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Let me check the weather in Lisbon before you set off for the airport.","annotations":[]}]},{"id":"fc_3f77ff61c8ff3e6cb4ca","type":"function_call","status":"completed","call_id":"call_3403c229d7b13a51fd01","name":"get_weather","arguments":"{\"city\":\"Lisbon\"}"}],"usage":{"input_tokens":440,"input_tokens_details":{"cached_tokens":0},"output_tokens":63,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":503}}}

    duration: 0s
    status: 200 OK
    code: 200
- request:
    method: POST
    url: https://api.z.ai/api/v1/responses
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"glm-5","max_output_tokens":1024,"input":[{"role":"user","content":"I fly from Islemark to Lisbon today. What is the weather there?"},{"id":"msg_20c13f3167eacfd35779","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Let me check the weather in Lisbon before you set off for the airport.","annotations":[]}]},{"id":"fc_3f77ff61c8ff3e6cb4ca","type":"function_call","status":"completed","call_id":"call_3403c229d7b13a51fd01","name":"get_weather","arguments":"{\"city\":\"Lisbon\"}"},{"type":"function_call_output","call_id":"call_3403c229d7b13a51fd01","output":"Lisbon: 18 °C, clear. Details: https://weather.example.org/lisbon"}],"tools":[{"type":"function","name":"get_weather","description":"Current weather in a city","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["6/6 sha256:94689beae18de07dbff67ff05d3e03c4565da86e430c6de4b1a926c863667dd1"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: response.created
      data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_2570522f4b805887aab8","object":"response","created_at":1792400000,"status":"in_progress","model":"glm-5","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_2570522f4b805887aab8","object":"response","created_at":1792400000,"status":"in_progress","model":"glm-5","output":[],"usage":null}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":2,"output_index":0,"item":{"id":"msg_932db9b4f650a73630ec","type":"message","status":"in_progress","role":"assistant","content":[]}}

      event: response.content_part.added
      data: {"type":"response.content_part.added","sequence_number":3,"item_id":"msg_932db9b4f650a73630ec","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_932db9b4f650a73630ec","output_index":0,"content_index":0,"delta":"It is 18 °C and clear in Lisbon ☀️","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"msg_932db9b4f650a73630ec","output_index":0,"content_index":0,"delta":", so a light jacket will do. Boa viage","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":6,"item_id":"msg_932db9b4f650a73630ec","output_index":0,"content_index":0,"delta":"m, счастливого пути!","logprobs":[]}

      event: response.output_text.done
      data: {"type":"response.output_text.done","sequence_number":7,"item_id":"msg_932db9b4f650a73630ec","output_index":0,"content_index":0,"text":"It is 18 °C and clear in Lisbon ☀️, so a light jacket will do. Boa viagem, счастливого пути!","logprobs":[]}

      event: response.content_part.done
      data: {"type":"response.content_part.done","sequence_number":8,"item_id":"msg_932db9b4f650a73630ec","output_index":0,"content_index":0,"part":{"type":"output_text","text":"It is 18 °C and clear in Lisbon ☀️, so a light jacket will do. Boa viagem, счастливого пути!","annotations":[]}}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":9,"output_index":0,"item":{"id":"msg_932db9b4f650a73630ec","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"It is 18 °C and clear in Lisbon ☀️, so a light jacket will do. Boa viagem, счастливого пути!","annotations":[]}]}}

      event: response.completed
      data: {"type":"response.completed","sequence_number":10,"response":{"id":"resp_2570522f4b805887aab8","object":"response","created_at":1792400000,"status":"completed","model":"glm-5","output":[{"id":"msg_932db9b4f650a73630ec","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"It is 18 °C and clear in Lisbon ☀️, so a light jacket will do. Boa viagem, счастливого пути!","annotations":[]}]}],"usage":{"input_tokens":577,"input_tokens_details":{"cached_tokens":0},"output_tokens":51,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":628}}}

    duration: 0s
    status: 200 OK
    code: 200
