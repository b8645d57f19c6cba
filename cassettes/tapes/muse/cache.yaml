---
version: 1
interactions:
- request:
    method: POST
    url: https://api.meta.ai/v1/responses
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"muse-spark-1.3","max_output_tokens":1024,"input":[{"role":"user","content":"I'm visiting Flintmere on Saturday. What should I know about the hiking trails?"}],"tools":[{"type":"web_search"}],"stream":true,"include":["web_search_call.results"]}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/2 sha256:81de16b383d8634e4b8257cf61c755447c99d2b271ff5f41e21b3372053dc457"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: response.created
      data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_e0506fd9b0e654754605","object":"response","created_at":1792400000.0,"status":"in_progress","model":"muse-spark-1.3","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_e0506fd9b0e654754605","object":"response","created_at":1792400000.0,"status":"in_progress","model":"muse-spark-1.3","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":2,"response":{"id":"resp_e0506fd9b0e654754605","object":"response","created_at":1792400000.0,"status":"in_progress","model":"muse-spark-1.3","output":[],"usage":null}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":3,"output_index":0,"item":{"id":"ws_call_05528edef8b54b7fa335","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":4,"item_id":"ws_call_05528edef8b54b7fa335","output_index":0}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":5,"item_id":"ws_call_05528edef8b54b7fa335","output_index":0}

      event: response.web_search_call.completed
      data: {"type":"response.web_search_call.completed","sequence_number":6,"item_id":"ws_call_05528edef8b54b7fa335","output_index":0}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":7,"output_index":0,"item":{"id":"ws_call_05528edef8b54b7fa335","type":"web_search_call","status":"completed","action":{"type":"search","query":"Flintmere hiking trail conditions","queries":["Flintmere hiking trail conditions"]},"results":[{"type":"text_result","title":"Ridge walk above Flintmere","url":"https://trails.example.org/flintmere/ridge","snippet":"Trail «Орёл» climbs to Col Doré."},{"type":"text_result","title":"Trail status: Flintmere","url":"https://parks.example.net/flintmere/status","snippet":"The 9 km ridge path is open again."},{"type":"text_result","title":"Mountain huts near Flintmere","url":"https://huts.example.com/flintmere","snippet":"The hütte serves soup until 16:00."}]}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":8,"output_index":1,"item":{"id":"msg_500b73f680a66b375d4c","type":"message","status":"in_progress","role":"assistant","content":[]}}

      event: response.content_part.added
      data: {"type":"response.content_part.added","sequence_number":9,"item_id":"msg_500b73f680a66b375d4c","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":10,"item_id":"msg_500b73f680a66b375d4c","output_index":1,"content_index":0,"delta":"Welcome to Flintmere 🧭 (добро пожал","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":11,"item_id":"msg_500b73f680a66b375d4c","output_index":1,"content_index":0,"delta":"овать)! The 9 km trail «Орёл» 🥾 to","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":12,"item_id":"msg_500b73f680a66b375d4c","output_index":1,"content_index":0,"delta":" Col Doré is open again. The hut serves soup un","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":13,"item_id":"msg_500b73f680a66b375d4c","output_index":1,"content_index":0,"delta":"til 16:00. Bon séjour!","logprobs":[]}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":14,"item_id":"msg_500b73f680a66b375d4c","output_index":1,"content_index":0,"annotation_index":0,"annotation":{"type":"url_citation","start_index":43,"end_index":94,"title":"Ridge walk above Flintmere","url":"https://trails.example.org/flintmere/ridge"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":15,"item_id":"msg_500b73f680a66b375d4c","output_index":1,"content_index":0,"annotation_index":1,"annotation":{"type":"url_citation","start_index":43,"end_index":94,"title":"Trail status: Flintmere","url":"https://parks.example.net/flintmere/status"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":16,"item_id":"msg_500b73f680a66b375d4c","output_index":1,"content_index":0,"annotation_index":2,"annotation":{"type":"url_citation","start_index":94,"end_index":127,"title":"Mountain huts near Flintmere","url":"https://huts.example.com/flintmere"}}

      event: response.content_part.done
      data: {"type":"response.content_part.done","sequence_number":17,"item_id":"msg_500b73f680a66b375d4c","output_index":1,"content_index":0,"part":{"type":"output_text","text":"Welcome to Flintmere 🧭 (добро пожаловать)! The 9 km trail «Орёл» 🥾 to Col Doré is open again. The hut serves soup until 16:00. Bon séjour!","annotations":[{"type":"url_citation","start_index":43,"end_index":94,"title":"Ridge walk above Flintmere","url":"https://trails.example.org/flintmere/ridge"},{"type":"url_citation","start_index":43,"end_index":94,"title":"Trail status: Flintmere","url":"https://parks.example.net/flintmere/status"},{"type":"url_citation","start_index":94,"end_index":127,"title":"Mountain huts near Flintmere","url":"https://huts.example.com/flintmere"}]}}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":18,"output_index":1,"item":{"id":"msg_500b73f680a66b375d4c","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Welcome to Flintmere 🧭 (добро пожаловать)! The 9 km trail «Орёл» 🥾 to Col Doré is open again. The hut serves soup until 16:00. Bon séjour!","annotations":[{"type":"url_citation","start_index":43,"end_index":94,"title":"Ridge walk above Flintmere","url":"https://trails.example.org/flintmere/ridge"},{"type":"url_citation","start_index":43,"end_index":94,"title":"Trail status: Flintmere","url":"https://parks.example.net/flintmere/status"},{"type":"url_citation","start_index":94,"end_index":127,"title":"Mountain huts near Flintmere","url":"https://huts.example.com/flintmere"}]}]}}

      event: response.completed
      data: {"type":"response.completed","sequence_number":19,"response":{"id":"resp_e0506fd9b0e654754605","object":"response","created_at":1792400000.0,"status":"completed","model":"muse-spark-1.3","output":[{"id":"ws_call_05528edef8b54b7fa335","type":"web_search_call","status":"completed","action":{"type":"search","query":"Flintmere hiking trail conditions","queries":["Flintmere hiking trail conditions"]},"results":[{"type":"text_result","title":"Ridge walk above Flintmere","url":"https://trails.example.org/flintmere/ridge","snippet":"Trail «Орёл» climbs to Col Doré."},{"type":"text_result","title":"Trail status: Flintmere","url":"https://parks.example.net/flintmere/status","snippet":"The 9 km ridge path is open again."},{"type":"text_result","title":"Mountain huts near Flintmere","url":"https://huts.example.com/flintmere","snippet":"The hütte serves soup until 16:00."}]},{"id":"msg_500b73f680a66b375d4c","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Welcome to Flintmere 🧭 (добро пожаловать)! The 9 km trail «Орёл» 🥾 to Col Doré is open again. The hut serves soup until 16:00. Bon séjour!","annotations":[{"type":"url_citation","start_index":43,"end_index":94,"title":"Ridge walk above Flintmere","url":"https://trails.example.org/flintmere/ridge"},{"type":"url_citation","start_index":43,"end_index":94,"title":"Trail status: Flintmere","url":"https://parks.example.net/flintmere/status"},{"type":"url_citation","start_index":94,"end_index":127,"title":"Mountain huts near Flintmere","url":"https://huts.example.com/flintmere"}]}]}],"usage":{"input_tokens":48343,"input_tokens_details":{"cached_tokens":20000},"output_tokens":179,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":48522}}}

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
      {"model":"muse-spark-1.3","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Flintmere on Saturday. What should I know about the hiking trails?"}],"tools":[{"type":"web_search","name":"web_search"}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["2/2 sha256:410b669b26e354700ab093dc1c297c16249a43f5928b7fa58d6a88274f04ccba"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_7d0182b0b57260f62efe","type":"message","role":"assistant","model":"muse-spark-1.3","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":0}}}

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"redacted_thinking","data":"Eq+/qU4o7rXD9wwWeLQ7gyFulTOaXgeWLSu9Jw=="}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":0}

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"server_tool_use","id":"srvtoolu_05528edef8b54b7fa335","name":"web_search","input":{"type":"search","query":"Flintmere hiking trail conditions","queries":["Flintmere hiking trail conditions"]}}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":1}

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"Welcome to Flintmere 🧭 (добро пожал"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"овать)! The 9 km trail «Орёл» 🥾 to"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":" Col Doré is open again. The hut serves soup un"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"til 16:00. Bon séjour!"}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":2}

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":28343,"cache_creation_input_tokens":0,"cache_read_input_tokens":20000,"output_tokens":179}}

      event: message_stop
      data: {"type":"message_stop"}

    duration: 0s
    status: 200 OK
    code: 200
