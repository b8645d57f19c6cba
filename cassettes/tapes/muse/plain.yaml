---
version: 1
interactions:
- request:
    method: POST
    url: https://api.meta.ai/v1/responses
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"muse-spark-1.3","max_output_tokens":1024,"input":[{"role":"user","content":"How do I greet my hosts in Underlea in Russian and in French?"}],"tools":[{"type":"web_search"}],"stream":true,"include":["web_search_call.results"]}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/3 sha256:727dc40648ea03a139e6d39e1448d90aa3a38fd22b48d0e9ac559fc10f259fda"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: response.created
      data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_425ada9b72b59fdef5d7","object":"response","created_at":1792400000.0,"status":"in_progress","model":"muse-spark-1.3","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_425ada9b72b59fdef5d7","object":"response","created_at":1792400000.0,"status":"in_progress","model":"muse-spark-1.3","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":2,"response":{"id":"resp_425ada9b72b59fdef5d7","object":"response","created_at":1792400000.0,"status":"in_progress","model":"muse-spark-1.3","output":[],"usage":null}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":3,"output_index":0,"item":{"id":"msg_ce23b258d4be5fde21ad","type":"message","status":"in_progress","role":"assistant","content":[]}}

      event: response.content_part.added
      data: {"type":"response.content_part.added","sequence_number":4,"item_id":"msg_ce23b258d4be5fde21ad","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"msg_ce23b258d4be5fde21ad","output_index":0,"content_index":0,"delta":"Say «Здравствуйте» 👋 i","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":6,"item_id":"msg_ce23b258d4be5fde21ad","output_index":0,"content_index":0,"delta":"n Russian and « Bonjour, enchanté » ","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":7,"item_id":"msg_ce23b258d4be5fde21ad","output_index":0,"content_index":0,"delta":"in French. Both are polite at any age.","logprobs":[]}

      event: response.output_text.done
      data: {"type":"response.output_text.done","sequence_number":8,"item_id":"msg_ce23b258d4be5fde21ad","output_index":0,"content_index":0,"text":"Say «Здравствуйте» 👋 in Russian and « Bonjour, enchanté » in French. Both are polite at any age.","logprobs":[]}

      event: response.content_part.done
      data: {"type":"response.content_part.done","sequence_number":9,"item_id":"msg_ce23b258d4be5fde21ad","output_index":0,"content_index":0,"part":{"type":"output_text","text":"Say «Здравствуйте» 👋 in Russian and « Bonjour, enchanté » in French. Both are polite at any age.","annotations":[]}}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":10,"output_index":0,"item":{"id":"msg_ce23b258d4be5fde21ad","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Say «Здравствуйте» 👋 in Russian and « Bonjour, enchanté » in French. Both are polite at any age.","annotations":[]}]}}

      event: response.completed
      data: {"type":"response.completed","sequence_number":11,"response":{"id":"resp_425ada9b72b59fdef5d7","object":"response","created_at":1792400000.0,"status":"completed","model":"muse-spark-1.3","output":[{"id":"msg_ce23b258d4be5fde21ad","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Say «Здравствуйте» 👋 in Russian and « Bonjour, enchanté » in French. Both are polite at any age.","annotations":[]}]}],"usage":{"input_tokens":1682,"input_tokens_details":{"cached_tokens":0},"output_tokens":52,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":1734}}}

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
      {"model":"muse-spark-1.3","max_tokens":1024,"messages":[{"role":"user","content":"How do I greet my hosts in Underlea in Russian and in French?"}],"tools":[{"type":"web_search","name":"web_search"}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["2/3 sha256:adde21a29b7d4b45eb94ac0374e7cd8b88912734f289a1271848579b9cd87a09"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_316b5b915e28c7cb5f57","type":"message","role":"assistant","model":"muse-spark-1.3","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":0}}}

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
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":1682,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":52}}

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
      {"model":"muse-spark-1.3","max_tokens":1024,"messages":[{"role":"user","content":"How do I greet my hosts in Underlea in Russian and in French?"}],"stream":true,"stream_options":{"include_usage":true}}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["3/3 sha256:2f2c5a1ed590cb226dfcf89b11e4acd47159b9198c9da988823fb71846d07a7e"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      data: {"id":"chatcmpl-3b5e59d116679206017b","object":"chat.completion.chunk","created":1792400000,"model":"muse-spark-1.3","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

      data: {"id":"chatcmpl-3b5e59d116679206017b","object":"chat.completion.chunk","created":1792400000,"model":"muse-spark-1.3","choices":[{"index":0,"delta":{"content":"Say «Здравствуйте» 👋 i"},"finish_reason":null}]}

      data: {"id":"chatcmpl-3b5e59d116679206017b","object":"chat.completion.chunk","created":1792400000,"model":"muse-spark-1.3","choices":[{"index":0,"delta":{"content":"n Russian and « Bonjour, enchanté » "},"finish_reason":null}]}

      data: {"id":"chatcmpl-3b5e59d116679206017b","object":"chat.completion.chunk","created":1792400000,"model":"muse-spark-1.3","choices":[{"index":0,"delta":{"content":"in French. Both are polite at any age."},"finish_reason":null}]}

      data: {"id":"chatcmpl-3b5e59d116679206017b","object":"chat.completion.chunk","created":1792400000,"model":"muse-spark-1.3","choices":[{"index":0,"finish_reason":"stop","delta":{}}]}

      data: {"id":"chatcmpl-3b5e59d116679206017b","object":"chat.completion.chunk","created":1792400000,"model":"muse-spark-1.3","choices":[],"usage":{"prompt_tokens":1682,"completion_tokens":52,"total_tokens":1734,"prompt_tokens_details":{"cached_tokens":0}}}

      data: [DONE]

    duration: 0s
    status: 200 OK
    code: 200
