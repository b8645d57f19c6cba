---
version: 1
interactions:
- request:
    method: POST
    url: https://api.meta.ai/v1/responses
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"muse-spark-1.3","max_output_tokens":1024,"input":[{"role":"user","content":"Read https://ferry.example.com/cressholm/timetable and tell me when the Cressholm ferry sails."}],"tools":[{"type":"web_search"}],"stream":true,"include":["web_search_call.results"]}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/2 sha256:ddfd19f7ca8a52227e2d0c2d5b0de3046c4378c2e09fcc3a90e820aba34010ac"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: response.created
      data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_e4d4d37257d95d0d429c","object":"response","created_at":1792400000.0,"status":"in_progress","model":"muse-spark-1.3","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_e4d4d37257d95d0d429c","object":"response","created_at":1792400000.0,"status":"in_progress","model":"muse-spark-1.3","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":2,"response":{"id":"resp_e4d4d37257d95d0d429c","object":"response","created_at":1792400000.0,"status":"in_progress","model":"muse-spark-1.3","output":[],"usage":null}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":3,"output_index":0,"item":{"id":"ws_call_7a008bd79ded4de21b10","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":4,"item_id":"ws_call_7a008bd79ded4de21b10","output_index":0}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":5,"item_id":"ws_call_7a008bd79ded4de21b10","output_index":0}

      event: response.web_search_call.completed
      data: {"type":"response.web_search_call.completed","sequence_number":6,"item_id":"ws_call_7a008bd79ded4de21b10","output_index":0}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":7,"output_index":0,"item":{"id":"ws_call_7a008bd79ded4de21b10","type":"web_search_call","status":"completed","action":{"type":"open_page","url":"https://ferry.example.com/cressholm/timetable"}}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":8,"output_index":1,"item":{"id":"msg_cb64f64eface76eb0e6a","type":"message","status":"in_progress","role":"assistant","content":[]}}

      event: response.content_part.added
      data: {"type":"response.content_part.added","sequence_number":9,"item_id":"msg_cb64f64eface76eb0e6a","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":10,"item_id":"msg_cb64f64eface76eb0e6a","output_index":1,"content_index":0,"delta":"The ferry «Чайка» 🚢 sails","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":11,"item_id":"msg_cb64f64eface76eb0e6a","output_index":1,"content_index":0,"delta":" from Quai Hélène at 09:15. A ret","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":12,"item_id":"msg_cb64f64eface76eb0e6a","output_index":1,"content_index":0,"delta":"urn is €8, and bicycles go free.","logprobs":[]}

      event: response.output_text.done
      data: {"type":"response.output_text.done","sequence_number":13,"item_id":"msg_cb64f64eface76eb0e6a","output_index":1,"content_index":0,"text":"The ferry «Чайка» 🚢 sails from Quai Hélène at 09:15. A return is €8, and bicycles go free.","logprobs":[]}

      event: response.content_part.done
      data: {"type":"response.content_part.done","sequence_number":14,"item_id":"msg_cb64f64eface76eb0e6a","output_index":1,"content_index":0,"part":{"type":"output_text","text":"The ferry «Чайка» 🚢 sails from Quai Hélène at 09:15. A return is €8, and bicycles go free.","annotations":[]}}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":15,"output_index":1,"item":{"id":"msg_cb64f64eface76eb0e6a","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The ferry «Чайка» 🚢 sails from Quai Hélène at 09:15. A return is €8, and bicycles go free.","annotations":[]}]}}

      event: response.completed
      data: {"type":"response.completed","sequence_number":16,"response":{"id":"resp_e4d4d37257d95d0d429c","object":"response","created_at":1792400000.0,"status":"completed","model":"muse-spark-1.3","output":[{"id":"ws_call_7a008bd79ded4de21b10","type":"web_search_call","status":"completed","action":{"type":"open_page","url":"https://ferry.example.com/cressholm/timetable"}},{"id":"msg_cb64f64eface76eb0e6a","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"The ferry «Чайка» 🚢 sails from Quai Hélène at 09:15. A return is €8, and bicycles go free.","annotations":[]}]}],"usage":{"input_tokens":26688,"input_tokens_details":{"cached_tokens":0},"output_tokens":95,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":26783}}}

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
      {"model":"muse-spark-1.3","max_tokens":1024,"messages":[{"role":"user","content":"Read https://ferry.example.com/cressholm/timetable and tell me when the Cressholm ferry sails."}],"tools":[{"type":"web_search","name":"web_search"}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["2/2 sha256:a2a1fab5ea23cc9d03d5477e16a373adc6a9c780aec58e2b4bd9529bb03ed45a"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_18ee5b26091dbf8dd517","type":"message","role":"assistant","model":"muse-spark-1.3","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":0}}}

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"redacted_thinking","data":"Eq+/KqZLkW3fRXm/cPV+HJmvwufEYLpOHpEbgQ=="}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":0}

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"server_tool_use","id":"srvtoolu_7a008bd79ded4de21b10","name":"web_search","input":{"type":"open_page","url":"https://ferry.example.com/cressholm/timetable"}}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":1}

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"The ferry «Чайка» 🚢 sails"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":" from Quai Hélène at 09:15. A ret"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"urn is €8, and bicycles go free."}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":2}

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":26688,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":95}}

      event: message_stop
      data: {"type":"message_stop"}

    duration: 0s
    status: 200 OK
    code: 200
