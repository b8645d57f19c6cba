---
version: 1
interactions:
- request:
    method: POST
    url: https://api.meta.ai/v1/responses
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"muse-spark-1.3","max_output_tokens":1024,"input":[{"role":"user","content":"I'm visiting Dapplewick on Saturday. What should I know about the trams?"}],"tools":[{"type":"web_search"}],"stream":true,"include":["web_search_call.results"]}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/2 sha256:d69acc7965198df08bbf50b82e0f63112468bebb414217e5d5a90c3a794754ff"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: response.created
      data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_0fa297beb8896fd94225","object":"response","created_at":1792400000.0,"status":"in_progress","model":"muse-spark-1.3","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_0fa297beb8896fd94225","object":"response","created_at":1792400000.0,"status":"in_progress","model":"muse-spark-1.3","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":2,"response":{"id":"resp_0fa297beb8896fd94225","object":"response","created_at":1792400000.0,"status":"in_progress","model":"muse-spark-1.3","output":[],"usage":null}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":3,"output_index":0,"item":{"id":"ws_call_63f59234a86241d6db46","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":4,"item_id":"ws_call_63f59234a86241d6db46","output_index":0}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":5,"item_id":"ws_call_63f59234a86241d6db46","output_index":0}

      event: response.web_search_call.completed
      data: {"type":"response.web_search_call.completed","sequence_number":6,"item_id":"ws_call_63f59234a86241d6db46","output_index":0}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":7,"output_index":0,"item":{"id":"ws_call_63f59234a86241d6db46","type":"web_search_call","status":"completed","action":{"type":"search","query":"Dapplewick night tram timetable","queries":["Dapplewick night tram timetable","Dapplewick night tram timetable prices","Dapplewick night tram timetable расписание"]},"results":[{"type":"text_result","title":"Night trams in Dapplewick","url":"https://transit.example.com/dapplewick/night","snippet":"Line «Сова» starts at Place Émile."},{"type":"text_result","title":"Dapplewick trams run later","url":"https://news.example.org/dapplewick/trams","snippet":"The last tram now leaves at 02:00."},{"type":"text_result","title":"Fares & passes: Dapplewick","url":"https://fares.example.net/dapplewick","snippet":"Day pass: €6, café discount included."}]}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":8,"output_index":1,"item":{"id":"msg_4dc026dec3bb8cdb55a0","type":"message","status":"in_progress","role":"assistant","content":[]}}

      event: response.content_part.added
      data: {"type":"response.content_part.added","sequence_number":9,"item_id":"msg_4dc026dec3bb8cdb55a0","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":10,"item_id":"msg_4dc026dec3bb8cdb55a0","output_index":1,"content_index":0,"delta":"Welcome to Dapplewick 🧭 (добро пожал","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":11,"item_id":"msg_4dc026dec3bb8cdb55a0","output_index":1,"content_index":0,"delta":"овать)! The night tram «Сова» 🚋 le","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":12,"item_id":"msg_4dc026dec3bb8cdb55a0","output_index":1,"content_index":0,"delta":"aves Place Émile until 02:00. A day pass costs ","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":13,"item_id":"msg_4dc026dec3bb8cdb55a0","output_index":1,"content_index":0,"delta":"€6. Bon séjour!","logprobs":[]}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":14,"item_id":"msg_4dc026dec3bb8cdb55a0","output_index":1,"content_index":0,"annotation_index":0,"annotation":{"type":"url_citation","start_index":44,"end_index":100,"title":"Night trams in Dapplewick","url":"https://transit.example.com/dapplewick/night"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":15,"item_id":"msg_4dc026dec3bb8cdb55a0","output_index":1,"content_index":0,"annotation_index":1,"annotation":{"type":"url_citation","start_index":44,"end_index":100,"title":"Dapplewick trams run later","url":"https://news.example.org/dapplewick/trams"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":16,"item_id":"msg_4dc026dec3bb8cdb55a0","output_index":1,"content_index":0,"annotation_index":2,"annotation":{"type":"url_citation","start_index":100,"end_index":121,"title":"Fares & passes: Dapplewick","url":"https://fares.example.net/dapplewick"}}

      event: response.content_part.done
      data: {"type":"response.content_part.done","sequence_number":17,"item_id":"msg_4dc026dec3bb8cdb55a0","output_index":1,"content_index":0,"part":{"type":"output_text","text":"Welcome to Dapplewick 🧭 (добро пожаловать)! The night tram «Сова» 🚋 leaves Place Émile until 02:00. A day pass costs €6. Bon séjour!","annotations":[{"type":"url_citation","start_index":44,"end_index":100,"title":"Night trams in Dapplewick","url":"https://transit.example.com/dapplewick/night"},{"type":"url_citation","start_index":44,"end_index":100,"title":"Dapplewick trams run later","url":"https://news.example.org/dapplewick/trams"},{"type":"url_citation","start_index":100,"end_index":121,"title":"Fares & passes: Dapplewick","url":"https://fares.example.net/dapplewick"}]}}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":18,"output_index":1,"item":{"id":"msg_4dc026dec3bb8cdb55a0","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Welcome to Dapplewick 🧭 (добро пожаловать)! The night tram «Сова» 🚋 leaves Place Émile until 02:00. A day pass costs €6. Bon séjour!","annotations":[{"type":"url_citation","start_index":44,"end_index":100,"title":"Night trams in Dapplewick","url":"https://transit.example.com/dapplewick/night"},{"type":"url_citation","start_index":44,"end_index":100,"title":"Dapplewick trams run later","url":"https://news.example.org/dapplewick/trams"},{"type":"url_citation","start_index":100,"end_index":121,"title":"Fares & passes: Dapplewick","url":"https://fares.example.net/dapplewick"}]}]}}

      event: response.completed
      data: {"type":"response.completed","sequence_number":19,"response":{"id":"resp_0fa297beb8896fd94225","object":"response","created_at":1792400000.0,"status":"completed","model":"muse-spark-1.3","output":[{"id":"ws_call_63f59234a86241d6db46","type":"web_search_call","status":"completed","action":{"type":"search","query":"Dapplewick night tram timetable","queries":["Dapplewick night tram timetable","Dapplewick night tram timetable prices","Dapplewick night tram timetable расписание"]},"results":[{"type":"text_result","title":"Night trams in Dapplewick","url":"https://transit.example.com/dapplewick/night","snippet":"Line «Сова» starts at Place Émile."},{"type":"text_result","title":"Dapplewick trams run later","url":"https://news.example.org/dapplewick/trams","snippet":"The last tram now leaves at 02:00."},{"type":"text_result","title":"Fares & passes: Dapplewick","url":"https://fares.example.net/dapplewick","snippet":"Day pass: €6, café discount included."}]},{"id":"msg_4dc026dec3bb8cdb55a0","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Welcome to Dapplewick 🧭 (добро пожаловать)! The night tram «Сова» 🚋 leaves Place Émile until 02:00. A day pass costs €6. Bon séjour!","annotations":[{"type":"url_citation","start_index":44,"end_index":100,"title":"Night trams in Dapplewick","url":"https://transit.example.com/dapplewick/night"},{"type":"url_citation","start_index":44,"end_index":100,"title":"Dapplewick trams run later","url":"https://news.example.org/dapplewick/trams"},{"type":"url_citation","start_index":100,"end_index":121,"title":"Fares & passes: Dapplewick","url":"https://fares.example.net/dapplewick"}]}]}],"usage":{"input_tokens":12426,"input_tokens_details":{"cached_tokens":0},"output_tokens":178,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":12604}}}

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
      {"model":"muse-spark-1.3","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Dapplewick on Saturday. What should I know about the trams?"}],"tools":[{"type":"web_search","name":"web_search"}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["2/2 sha256:e87bb4e8016a3eb49a3cf143813cb19b802854c09723ede786b37f782ba21ed9"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_67903f744b3c216a0398","type":"message","role":"assistant","model":"muse-spark-1.3","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":0}}}

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"redacted_thinking","data":"Eq+/fsJqcPJC6VKGgV//5UWv54MGtMXcVSvG5g=="}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":0}

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"server_tool_use","id":"srvtoolu_63f59234a86241d6db46","name":"web_search","input":{"type":"search","query":"Dapplewick night tram timetable","queries":["Dapplewick night tram timetable","Dapplewick night tram timetable prices","Dapplewick night tram timetable расписание"]}}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":1}

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"Welcome to Dapplewick 🧭 (добро пожал"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"овать)! The night tram «Сова» 🚋 le"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"aves Place Émile until 02:00. A day pass costs "}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"€6. Bon séjour!"}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":2}

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":12426,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":178}}

      event: message_stop
      data: {"type":"message_stop"}

    duration: 0s
    status: 200 OK
    code: 200
