---
version: 1
interactions:
- request:
    method: POST
    url: https://api.x.ai/v1/responses
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"grok-4.3","max_output_tokens":1024,"input":[{"role":"user","content":"How do I greet my hosts in Gladewick in Russian and in French?"}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/2 sha256:5fd1cea186f9adba022dbb6357743e475ad7d35e3f772ccfcc6efccc6880b670"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: response.created
      data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_9d5d0de2a38ccca467f2","object":"response","created_at":1792400000,"status":"in_progress","model":"grok-4.3","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_9d5d0de2a38ccca467f2","object":"response","created_at":1792400000,"status":"in_progress","model":"grok-4.3","output":[],"usage":null}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":2,"output_index":0,"item":{"id":"msg_ec4409b302204bdaabc1","type":"message","status":"in_progress","role":"assistant","content":[]}}

      event: response.content_part.added
      data: {"type":"response.content_part.added","sequence_number":3,"item_id":"msg_ec4409b302204bdaabc1","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_ec4409b302204bdaabc1","output_index":0,"content_index":0,"delta":"Say «Здравствуйте» 👋 i","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"msg_ec4409b302204bdaabc1","output_index":0,"content_index":0,"delta":"n Russian and « Bonjour, enchanté » ","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":6,"item_id":"msg_ec4409b302204bdaabc1","output_index":0,"content_index":0,"delta":"in French. Both are polite at any age.","logprobs":[]}

      event: response.output_text.done
      data: {"type":"response.output_text.done","sequence_number":7,"item_id":"msg_ec4409b302204bdaabc1","output_index":0,"content_index":0,"text":"Say «Здравствуйте» 👋 in Russian and « Bonjour, enchanté » in French. Both are polite at any age.","logprobs":[]}

      event: response.content_part.done
      data: {"type":"response.content_part.done","sequence_number":8,"item_id":"msg_ec4409b302204bdaabc1","output_index":0,"content_index":0,"part":{"type":"output_text","text":"Say «Здравствуйте» 👋 in Russian and « Bonjour, enchanté » in French. Both are polite at any age.","annotations":[]}}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":9,"output_index":0,"item":{"id":"msg_ec4409b302204bdaabc1","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Say «Здравствуйте» 👋 in Russian and « Bonjour, enchanté » in French. Both are polite at any age.","annotations":[]}]}}

      event: response.completed
      data: {"type":"response.completed","sequence_number":10,"response":{"id":"resp_9d5d0de2a38ccca467f2","object":"response","created_at":1792400000,"status":"completed","model":"grok-4.3","output":[{"id":"msg_ec4409b302204bdaabc1","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Say «Здравствуйте» 👋 in Russian and « Bonjour, enchanté » in French. Both are polite at any age.","annotations":[]}]}],"usage":{"input_tokens":429,"input_tokens_details":{"cached_tokens":0},"output_tokens":52,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":481,"num_sources_used":0,"num_server_side_tools_used":0,"server_side_tool_usage_details":{"web_search_calls":0}}}}

    duration: 0s
    status: 200 OK
    code: 200
- request:
    method: POST
    url: https://api.x.ai/v1/chat/completions
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"grok-4.3","max_tokens":1024,"messages":[{"role":"user","content":"How do I greet my hosts in Gladewick in Russian and in French?"}],"stream":true,"stream_options":{"include_usage":true}}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["2/2 sha256:32e8edae41ff57919e6462e5425b1b201490ec0f43ca2a7a274d86cb411643ca"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      data: {"id":"chatcmpl-86631abd1efd08f8c7b4","object":"chat.completion.chunk","created":1792400000,"model":"grok-4.3","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

      data: {"id":"chatcmpl-86631abd1efd08f8c7b4","object":"chat.completion.chunk","created":1792400000,"model":"grok-4.3","choices":[{"index":0,"delta":{"content":"Say «Здравствуйте» 👋 i"},"finish_reason":null}]}

      data: {"id":"chatcmpl-86631abd1efd08f8c7b4","object":"chat.completion.chunk","created":1792400000,"model":"grok-4.3","choices":[{"index":0,"delta":{"content":"n Russian and « Bonjour, enchanté » "},"finish_reason":null}]}

      data: {"id":"chatcmpl-86631abd1efd08f8c7b4","object":"chat.completion.chunk","created":1792400000,"model":"grok-4.3","choices":[{"index":0,"delta":{"content":"in French. Both are polite at any age."},"finish_reason":null}]}

      data: {"id":"chatcmpl-86631abd1efd08f8c7b4","object":"chat.completion.chunk","created":1792400000,"model":"grok-4.3","choices":[{"index":0,"finish_reason":"stop","delta":{}}]}

      data: {"id":"chatcmpl-86631abd1efd08f8c7b4","object":"chat.completion.chunk","created":1792400000,"model":"grok-4.3","choices":[],"usage":{"prompt_tokens":429,"completion_tokens":52,"total_tokens":481,"prompt_tokens_details":{"cached_tokens":0}}}

      data: [DONE]

    duration: 0s
    status: 200 OK
    code: 200
