---
version: 1
interactions:
- request:
    method: POST
    url: https://api.z.ai/api/paas/v4/chat/completions
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"glm-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Eiderholm on Saturday. What should I know about the hiking trails?"}],"tools":[{"type":"web_search","web_search":{"enable":true,"search_engine":"search-prime","search_result":true,"count":2}}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/3 sha256:418c3d6b68aeb22c39dcf8f083af2397c49f465dc7c4cee2606f815a9041c491"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      data: {"id":"chatcmpl-0c820a2ce6cf99c5f876","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

      data: {"id":"chatcmpl-0c820a2ce6cf99c5f876","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":"The search gave me nothing reliable on Eider"},"finish_reason":null}]}

      data: {"id":"chatcmpl-0c820a2ce6cf99c5f876","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":"holm 🤷. Try the tourist office «Добр"},"finish_reason":null}]}

      data: {"id":"chatcmpl-0c820a2ce6cf99c5f876","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":"о пожаловать» on Place Émile."},"finish_reason":null}]}

      data: {"id":"chatcmpl-0c820a2ce6cf99c5f876","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"finish_reason":"stop","delta":{}}],"usage":{"prompt_tokens":479,"completion_tokens":78,"total_tokens":557,"prompt_tokens_details":{"cached_tokens":0}}}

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
      {"model":"glm-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Eiderholm on Saturday. What should I know about the hiking trails?"}],"tools":[{"type":"web_search_20250305","name":"web_search","max_uses":5}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["2/3 sha256:c4bdd5b6c11f0cf1b9ccffaa1885c5086c9c86610d021fefd81124ecdbfa95c9"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_544c19a6cb64442e6703","type":"message","role":"assistant","model":"glm-5","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":479,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":3}}}

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"server_tool_use","id":"srvtoolu_4550b84376ae905854e8","name":"web_search","input":{}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"Eide"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"rholm hiking trai"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"l conditions\"}"}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":0}

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":"The search gave me nothing reliable on Eider"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":"holm 🤷. Try the tourist office «Добр"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":"о пожаловать» on Place Émile."}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":1}

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":479,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":78}}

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
      {"model":"glm-5","max_output_tokens":1024,"input":[{"role":"user","content":"I'm visiting Eiderholm on Saturday. What should I know about the hiking trails?"}],"tools":[{"type":"web_search_preview"}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["3/3 sha256:9b310bb2912af4045c97cb870eb41d22bb3b6bee358166badf367f11c97eca1d"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: response.created
      data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_8a0d24b3f844f61a5724","object":"response","created_at":1792400000,"status":"in_progress","model":"glm-5","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_8a0d24b3f844f61a5724","object":"response","created_at":1792400000,"status":"in_progress","model":"glm-5","output":[],"usage":null}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":2,"output_index":0,"item":{"id":"ws_4550b84376ae905854e8","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":3,"item_id":"ws_4550b84376ae905854e8","output_index":0}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":4,"item_id":"ws_4550b84376ae905854e8","output_index":0}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":5,"output_index":0,"item":{"id":"ws_4550b84376ae905854e8","type":"web_search_call","status":"failed","action":{"type":"search","query":"Eiderholm hiking trail conditions","queries":["Eiderholm hiking trail conditions"]}}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":6,"output_index":1,"item":{"id":"msg_eb7fccafdc6c7d79e655","type":"message","status":"in_progress","role":"assistant","content":[]}}

      event: response.content_part.added
      data: {"type":"response.content_part.added","sequence_number":7,"item_id":"msg_eb7fccafdc6c7d79e655","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":8,"item_id":"msg_eb7fccafdc6c7d79e655","output_index":1,"content_index":0,"delta":"The search gave me nothing reliable on Eider","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":9,"item_id":"msg_eb7fccafdc6c7d79e655","output_index":1,"content_index":0,"delta":"holm 🤷. Try the tourist office «Добр","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":10,"item_id":"msg_eb7fccafdc6c7d79e655","output_index":1,"content_index":0,"delta":"о пожаловать» on Place Émile.","logprobs":[]}

      event: response.output_text.done
      data: {"type":"response.output_text.done","sequence_number":11,"item_id":"msg_eb7fccafdc6c7d79e655","output_index":1,"content_index":0,"text":"The search gave me nothing reliable on Eiderholm 🤷. Try the tourist office «Добро пожаловать» on Place Émile.","logprobs":[]}

      event: response.content_part.done
      data: {"type":"response.content_part.done","sequence_number":12,"item_id":"msg_eb7fccafdc6c7d79e655","output_index":1,"content_index":0,"part":{"type":"output_text","text":"The search gave me nothing reliable on Eiderholm 🤷. Try the tourist office «Добро пожаловать» on Place Émile.","annotations":[]}}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":13,"output_index":1,"item":{"id":"msg_eb7fccafdc6c7d79e655","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The search gave me nothing reliable on Eiderholm 🤷. Try the tourist office «Добро пожаловать» on Place Émile.","annotations":[]}]}}

      event: response.completed
      data: {"type":"response.completed","sequence_number":14,"response":{"id":"resp_8a0d24b3f844f61a5724","object":"response","created_at":1792400000,"status":"completed","model":"glm-5","output":[{"id":"ws_4550b84376ae905854e8","type":"web_search_call","status":"failed","action":{"type":"search","query":"Eiderholm hiking trail conditions","queries":["Eiderholm hiking trail conditions"]}},{"id":"msg_eb7fccafdc6c7d79e655","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The search gave me nothing reliable on Eiderholm 🤷. Try the tourist office «Добро пожаловать» on Place Émile.","annotations":[]}]}],"usage":{"input_tokens":479,"input_tokens_details":{"cached_tokens":0},"output_tokens":78,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":557}}}

    duration: 0s
    status: 200 OK
    code: 200
