---
version: 1
interactions:
- request:
    method: POST
    url: https://api.z.ai/api/paas/v4/chat/completions
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"glm-5","max_tokens":1024,"messages":[{"role":"user","content":"How do I greet my hosts in Ashgrove in Russian and in French?"}],"tools":[{"type":"web_search","web_search":{"enable":true,"search_engine":"search-prime","search_result":true,"count":2}}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/3 sha256:b826e9f88d3c627efbcf2789112467f69bfb9d8171430c6331ef3e5c1c62395c"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      data: {"id":"chatcmpl-a5e4cd6b8daec41ebb8b","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

      data: {"id":"chatcmpl-a5e4cd6b8daec41ebb8b","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":"Say «Здравствуйте» 👋 i"},"finish_reason":null}]}

      data: {"id":"chatcmpl-a5e4cd6b8daec41ebb8b","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":"n Russian and « Bonjour, enchanté » "},"finish_reason":null}]}

      data: {"id":"chatcmpl-a5e4cd6b8daec41ebb8b","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":"in French. Both are polite at any age."},"finish_reason":null}]}

      data: {"id":"chatcmpl-a5e4cd6b8daec41ebb8b","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"finish_reason":"stop","delta":{}}],"usage":{"prompt_tokens":549,"completion_tokens":52,"total_tokens":601,"prompt_tokens_details":{"cached_tokens":0}}}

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
      {"model":"glm-5","max_tokens":1024,"messages":[{"role":"user","content":"How do I greet my hosts in Ashgrove in Russian and in French?"}],"tools":[{"type":"web_search_20250305","name":"web_search","max_uses":5}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["2/3 sha256:d9606d3135f3c77a57a0dabc66e404975bda217b1dbd38392cc99a72435ce1a6"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_b4051a61e5eccf65ebca","type":"message","role":"assistant","model":"glm-5","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":549,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":3}}}

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Say «Здравствуйте» 👋 i"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"n Russian and « Bonjour, enchanté » "}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"in French. Both are polite at any age."}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":0}

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":549,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":52}}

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
      {"model":"glm-5","max_output_tokens":1024,"input":[{"role":"user","content":"How do I greet my hosts in Ashgrove in Russian and in French?"}],"tools":[{"type":"web_search_preview"}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["3/3 sha256:91661dea922a2bb8e810e84de4355a003ab7d064fceb45af731e20bae747fd37"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: response.created
      data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_e00486ea6a8bdf801d57","object":"response","created_at":1792400000,"status":"in_progress","model":"glm-5","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_e00486ea6a8bdf801d57","object":"response","created_at":1792400000,"status":"in_progress","model":"glm-5","output":[],"usage":null}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":2,"output_index":0,"item":{"id":"msg_24a14314c8d29970e299","type":"message","status":"in_progress","role":"assistant","content":[]}}

      event: response.content_part.added
      data: {"type":"response.content_part.added","sequence_number":3,"item_id":"msg_24a14314c8d29970e299","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_24a14314c8d29970e299","output_index":0,"content_index":0,"delta":"Say «Здравствуйте» 👋 i","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"msg_24a14314c8d29970e299","output_index":0,"content_index":0,"delta":"n Russian and « Bonjour, enchanté » ","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":6,"item_id":"msg_24a14314c8d29970e299","output_index":0,"content_index":0,"delta":"in French. Both are polite at any age.","logprobs":[]}

      event: response.output_text.done
      data: {"type":"response.output_text.done","sequence_number":7,"item_id":"msg_24a14314c8d29970e299","output_index":0,"content_index":0,"text":"Say «Здравствуйте» 👋 in Russian and « Bonjour, enchanté » in French. Both are polite at any age.","logprobs":[]}

      event: response.content_part.done
      data: {"type":"response.content_part.done","sequence_number":8,"item_id":"msg_24a14314c8d29970e299","output_index":0,"content_index":0,"part":{"type":"output_text","text":"Say «Здравствуйте» 👋 in Russian and « Bonjour, enchanté » in French. Both are polite at any age.","annotations":[]}}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":9,"output_index":0,"item":{"id":"msg_24a14314c8d29970e299","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Say «Здравствуйте» 👋 in Russian and « Bonjour, enchanté » in French. Both are polite at any age.","annotations":[]}]}}

      event: response.completed
      data: {"type":"response.completed","sequence_number":10,"response":{"id":"resp_e00486ea6a8bdf801d57","object":"response","created_at":1792400000,"status":"completed","model":"glm-5","output":[{"id":"msg_24a14314c8d29970e299","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Say «Здравствуйте» 👋 in Russian and « Bonjour, enchanté » in French. Both are polite at any age.","annotations":[]}]}],"usage":{"input_tokens":549,"input_tokens_details":{"cached_tokens":0},"output_tokens":52,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":601}}}

    duration: 0s
    status: 200 OK
    code: 200
