---
version: 1
interactions:
- request:
    method: POST
    url: https://api.anthropic.com/v1/messages
    body: ""
  response:
    headers:
      Content-Type: ["text/event-stream"]
      X-Guardcheck-Checksum: ["1/1 sha256:aecac2b0e6c360d8e220df273f014293e29eba921cd1015d36eae80356488bb9"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["recorded"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_1","type":"message","role":"assistant","model":"claude-opus-5","content":[],"stop_reason":null,"usage":{"input_tokens":40,"output_tokens":1}}}

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"server_tool_use","id":"srvtoolu_1","name":"web_search","input":{}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"tides at Brest\"}"}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":0}

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_1","content":[{"type":"web_search_result","url":"https://example.com/tides","title":"Tides","encrypted_content":"abc","page_age":null}]}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":1}

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"Marée haute à midi."}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":2}

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":40,"output_tokens":12,"server_tool_use":{"web_search_requests":1}}}

      event: message_stop
      data: {"type":"message_stop"}

    duration: 0s
    status: 200 OK
    code: 200
