---
version: 1
interactions:
- request:
    method: POST
    url: https://api.z.ai/api/paas/v4/chat/completions
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"glm-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Duskwater on Saturday. What should I know about the hiking trails?"}],"tools":[{"type":"web_search","web_search":{"enable":true,"search_engine":"search-prime","search_result":true,"count":2}}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/3 sha256:93accf6c9ab8525550ae8fb504e354485eabc8469ac5a0aeff99d3b6e3a827e9"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      data: {"id":"chatcmpl-f84684d30cfd94306b44","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

      data: {"id":"chatcmpl-f84684d30cfd94306b44","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":"The search gave me nothing reliable on Duskw"},"finish_reason":null}]}

      data: {"id":"chatcmpl-f84684d30cfd94306b44","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":"ater 🤷. Try the tourist office «Добр"},"finish_reason":null}]}

      data: {"id":"chatcmpl-f84684d30cfd94306b44","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":"о пожаловать» on Place Émile."},"finish_reason":null}]}

      data: {"id":"chatcmpl-f84684d30cfd94306b44","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"finish_reason":"stop","delta":{}}],"usage":{"prompt_tokens":25412,"completion_tokens":101,"total_tokens":25513,"prompt_tokens_details":{"cached_tokens":0}},"web_search":[]}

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
      {"model":"glm-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Duskwater on Saturday. What should I know about the hiking trails?"}],"tools":[{"type":"web_search_20250305","name":"web_search","max_uses":5}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["2/3 sha256:33e60d594c99751e047566acd2d6fffc0f61abf80546b6e2a4bb1142de96dbc9"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_6a9982d305927c334faf","type":"message","role":"assistant","model":"glm-5","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":1498,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":3}}}

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"server_tool_use","id":"srvtoolu_631dd3b356222538c13b","name":"web_search","input":{}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"Dusk"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"water hiking trai"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"l conditions\"}"}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":0}

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_631dd3b356222538c13b","content":[]}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":1}

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"The search gave me nothing reliable on Duskw"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"ater 🤷. Try the tourist office «Добр"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"о пожаловать» on Place Émile."}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":2}

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":25412,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":101}}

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
      {"model":"glm-5","max_output_tokens":1024,"input":[{"role":"user","content":"I'm visiting Duskwater on Saturday. What should I know about the hiking trails?"}],"tools":[{"type":"web_search_preview"}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["3/3 sha256:bdf76f670ab7d8ac88a272127f7480e59ef710974ba4ca41ca276836164cfd13"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: response.created
      data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_25de912542ac36541dd1","object":"response","created_at":1792400000,"status":"in_progress","model":"glm-5","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_25de912542ac36541dd1","object":"response","created_at":1792400000,"status":"in_progress","model":"glm-5","output":[],"usage":null}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":2,"output_index":0,"item":{"id":"ws_631dd3b356222538c13b","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":3,"item_id":"ws_631dd3b356222538c13b","output_index":0}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":4,"item_id":"ws_631dd3b356222538c13b","output_index":0}

      event: response.web_search_call.completed
      data: {"type":"response.web_search_call.completed","sequence_number":5,"item_id":"ws_631dd3b356222538c13b","output_index":0}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":6,"output_index":0,"item":{"id":"ws_631dd3b356222538c13b","type":"web_search_call","status":"completed","action":{"type":"search","query":"Duskwater hiking trail conditions","queries":["Duskwater hiking trail conditions"]}}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":7,"output_index":1,"item":{"id":"msg_c74f38c1dca4142fb840","type":"message","status":"in_progress","role":"assistant","content":[]}}

      event: response.content_part.added
      data: {"type":"response.content_part.added","sequence_number":8,"item_id":"msg_c74f38c1dca4142fb840","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":9,"item_id":"msg_c74f38c1dca4142fb840","output_index":1,"content_index":0,"delta":"The search gave me nothing reliable on Duskw","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":10,"item_id":"msg_c74f38c1dca4142fb840","output_index":1,"content_index":0,"delta":"ater 🤷. Try the tourist office «Добр","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":11,"item_id":"msg_c74f38c1dca4142fb840","output_index":1,"content_index":0,"delta":"о пожаловать» on Place Émile.","logprobs":[]}

      event: response.output_text.done
      data: {"type":"response.output_text.done","sequence_number":12,"item_id":"msg_c74f38c1dca4142fb840","output_index":1,"content_index":0,"text":"The search gave me nothing reliable on Duskwater 🤷. Try the tourist office «Добро пожаловать» on Place Émile.","logprobs":[]}

      event: response.content_part.done
      data: {"type":"response.content_part.done","sequence_number":13,"item_id":"msg_c74f38c1dca4142fb840","output_index":1,"content_index":0,"part":{"type":"output_text","text":"The search gave me nothing reliable on Duskwater 🤷. Try the tourist office «Добро пожаловать» on Place Émile.","annotations":[]}}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":14,"output_index":1,"item":{"id":"msg_c74f38c1dca4142fb840","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The search gave me nothing reliable on Duskwater 🤷. Try the tourist office «Добро пожаловать» on Place Émile.","annotations":[]}]}}

      event: response.completed
      data: {"type":"response.completed","sequence_number":15,"response":{"id":"resp_25de912542ac36541dd1","object":"response","created_at":1792400000,"status":"completed","model":"glm-5","output":[{"id":"ws_631dd3b356222538c13b","type":"web_search_call","status":"completed","action":{"type":"search","query":"Duskwater hiking trail conditions","queries":["Duskwater hiking trail conditions"]}},{"id":"msg_c74f38c1dca4142fb840","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The search gave me nothing reliable on Duskwater 🤷. Try the tourist office «Добро пожаловать» on Place Émile.","annotations":[]}]}],"usage":{"input_tokens":25412,"input_tokens_details":{"cached_tokens":0},"output_tokens":101,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":25513}}}

    duration: 0s
    status: 200 OK
    code: 200
