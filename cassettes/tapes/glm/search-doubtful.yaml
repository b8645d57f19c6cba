---
version: 1
interactions:
- request:
    method: POST
    url: https://api.z.ai/api/paas/v4/chat/completions
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"glm-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Hazelmouth on Saturday. What should I know about the market?"}],"tools":[{"type":"web_search","web_search":{"enable":true,"search_engine":"search-prime","search_result":true,"count":2}}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/3 sha256:1d3195ad8b3540ff353baaa8522f8e7bf06203a21fd9c4fa4e8edb06954c210b"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      data: {"id":"chatcmpl-36eebe025b1c193b258e","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}],"web_search":[{"title":"Hazelmouth market hours","content":"Marché «Ярмарка» opens at 07:30.","link":"https://market.example.net/hazelmouth/hours","media":"market.example.net","icon":"https://market.example.net/favicon.ico","refer":"ref_1","publish_date":"2026-10-03"},{"title":"Pear season in Hazelmouth","content":"Forty stalls sell this year's pears.","link":"https://food.example.org/hazelmouth/pears","media":"food.example.org","icon":"https://food.example.org/favicon.ico","refer":"ref_2","publish_date":""}]}

      data: {"id":"chatcmpl-36eebe025b1c193b258e","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":"The search gave me nothing reliable on Hazel"},"finish_reason":null}]}

      data: {"id":"chatcmpl-36eebe025b1c193b258e","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":"mouth 🤷. Try the tourist office «Добр"},"finish_reason":null}]}

      data: {"id":"chatcmpl-36eebe025b1c193b258e","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":"о пожаловать» on Place Émile."},"finish_reason":null}]}

      data: {"id":"chatcmpl-36eebe025b1c193b258e","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"finish_reason":"stop","delta":{}}],"usage":{"prompt_tokens":22758,"completion_tokens":101,"total_tokens":22859,"prompt_tokens_details":{"cached_tokens":0}}}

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
      {"model":"glm-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Hazelmouth on Saturday. What should I know about the market?"}],"tools":[{"type":"web_search_20250305","name":"web_search","max_uses":5}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["2/3 sha256:db44ba0d8f31ebcb6274272bcdec657900df8dacf1927eca5795d0e376641209"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_3cc6e7ca76ecbcd1de18","type":"message","role":"assistant","model":"glm-5","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":1514,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":3}}}

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"server_tool_use","id":"srvtoolu_01b1cc241b3f9ac0869c","name":"web_search","input":{}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"Haze"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"lmouth Saturday m"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"arket stalls\"}"}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":0}

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_01b1cc241b3f9ac0869c","content":{"type":"web_search_tool_result_error","error_code":"unavailable"}}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":1}

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"The search gave me nothing reliable on Hazel"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"mouth 🤷. Try the tourist office «Добр"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"о пожаловать» on Place Émile."}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":2}

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":22758,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":101}}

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
      {"model":"glm-5","max_output_tokens":1024,"input":[{"role":"user","content":"I'm visiting Hazelmouth on Saturday. What should I know about the market?"}],"tools":[{"type":"web_search_preview"}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["3/3 sha256:ff5970a3a38ed3becb52fab73bb7ad86125789a3abac3e22a86876ac6de9540e"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: response.created
      data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_1d19c91e05d7d985439a","object":"response","created_at":1792400000,"status":"in_progress","model":"glm-5","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_1d19c91e05d7d985439a","object":"response","created_at":1792400000,"status":"in_progress","model":"glm-5","output":[],"usage":null}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":2,"output_index":0,"item":{"id":"ws_01b1cc241b3f9ac0869c","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":3,"item_id":"ws_01b1cc241b3f9ac0869c","output_index":0}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":4,"item_id":"ws_01b1cc241b3f9ac0869c","output_index":0}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":5,"output_index":0,"item":{"id":"ws_01b1cc241b3f9ac0869c","type":"web_search_call","status":"searching","action":{"type":"search","query":"Hazelmouth Saturday market stalls","queries":["Hazelmouth Saturday market stalls"]}}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":6,"output_index":1,"item":{"id":"msg_59c3bfb0c9c3c27133ff","type":"message","status":"in_progress","role":"assistant","content":[]}}

      event: response.content_part.added
      data: {"type":"response.content_part.added","sequence_number":7,"item_id":"msg_59c3bfb0c9c3c27133ff","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":8,"item_id":"msg_59c3bfb0c9c3c27133ff","output_index":1,"content_index":0,"delta":"The search gave me nothing reliable on Hazel","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":9,"item_id":"msg_59c3bfb0c9c3c27133ff","output_index":1,"content_index":0,"delta":"mouth 🤷. Try the tourist office «Добр","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":10,"item_id":"msg_59c3bfb0c9c3c27133ff","output_index":1,"content_index":0,"delta":"о пожаловать» on Place Émile.","logprobs":[]}

      event: response.output_text.done
      data: {"type":"response.output_text.done","sequence_number":11,"item_id":"msg_59c3bfb0c9c3c27133ff","output_index":1,"content_index":0,"text":"The search gave me nothing reliable on Hazelmouth 🤷. Try the tourist office «Добро пожаловать» on Place Émile.","logprobs":[]}

      event: response.content_part.done
      data: {"type":"response.content_part.done","sequence_number":12,"item_id":"msg_59c3bfb0c9c3c27133ff","output_index":1,"content_index":0,"part":{"type":"output_text","text":"The search gave me nothing reliable on Hazelmouth 🤷. Try the tourist office «Добро пожаловать» on Place Émile.","annotations":[]}}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":13,"output_index":1,"item":{"id":"msg_59c3bfb0c9c3c27133ff","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The search gave me nothing reliable on Hazelmouth 🤷. Try the tourist office «Добро пожаловать» on Place Émile.","annotations":[]}]}}

      event: response.completed
      data: {"type":"response.completed","sequence_number":14,"response":{"id":"resp_1d19c91e05d7d985439a","object":"response","created_at":1792400000,"status":"completed","model":"glm-5","output":[{"id":"ws_01b1cc241b3f9ac0869c","type":"web_search_call","status":"searching","action":{"type":"search","query":"Hazelmouth Saturday market stalls","queries":["Hazelmouth Saturday market stalls"]}},{"id":"msg_59c3bfb0c9c3c27133ff","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The search gave me nothing reliable on Hazelmouth 🤷. Try the tourist office «Добро пожаловать» on Place Émile.","annotations":[]}]}],"usage":{"input_tokens":22758,"input_tokens_details":{"cached_tokens":0},"output_tokens":101,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":22859}}}

    duration: 0s
    status: 200 OK
    code: 200
