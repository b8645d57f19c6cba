---
version: 1
interactions:
- request:
    method: POST
    url: https://api.meta.ai/v1/responses
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"muse-spark-1.3","max_output_tokens":1024,"input":[{"role":"user","content":"I'm visiting Yewcombe on Saturday. What should I know about the hiking trails, the concerts and the bakeries?"}],"tools":[{"type":"web_search"}],"stream":true,"include":["web_search_call.results"]}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/2 sha256:23b37ef1f1bcfe4f854e7eb17b91c9d5c11df1334b4c49be8ff82345a9ca339a"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: response.created
      data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_bd7adb3dcc8227709ae9","object":"response","created_at":1792400000.0,"status":"in_progress","model":"muse-spark-1.3","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_bd7adb3dcc8227709ae9","object":"response","created_at":1792400000.0,"status":"in_progress","model":"muse-spark-1.3","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":2,"response":{"id":"resp_bd7adb3dcc8227709ae9","object":"response","created_at":1792400000.0,"status":"in_progress","model":"muse-spark-1.3","output":[],"usage":null}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":3,"output_index":0,"item":{"id":"ws_call_67160ec088531404822c","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":4,"item_id":"ws_call_67160ec088531404822c","output_index":0}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":5,"item_id":"ws_call_67160ec088531404822c","output_index":0}

      event: response.web_search_call.completed
      data: {"type":"response.web_search_call.completed","sequence_number":6,"item_id":"ws_call_67160ec088531404822c","output_index":0}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":7,"output_index":0,"item":{"id":"ws_call_67160ec088531404822c","type":"web_search_call","status":"completed","action":{"type":"search","query":"Yewcombe hiking trail conditions","queries":["Yewcombe hiking trail conditions"]},"results":[{"type":"text_result","title":"Ridge walk above Yewcombe","url":"https://trails.example.org/yewcombe/ridge","snippet":"Trail «Орёл» climbs to Col Doré."},{"type":"text_result","title":"Trail status: Yewcombe","url":"https://parks.example.net/yewcombe/status","snippet":"The 9 km ridge path is open again."},{"type":"text_result","title":"Mountain huts near Yewcombe","url":"https://huts.example.com/yewcombe","snippet":"The hütte serves soup until 16:00."}]}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":8,"output_index":1,"item":{"id":"ws_call_09fef4e665506e5e7687","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":9,"item_id":"ws_call_09fef4e665506e5e7687","output_index":1}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":10,"item_id":"ws_call_09fef4e665506e5e7687","output_index":1}

      event: response.web_search_call.completed
      data: {"type":"response.web_search_call.completed","sequence_number":11,"item_id":"ws_call_09fef4e665506e5e7687","output_index":1}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":12,"output_index":1,"item":{"id":"ws_call_09fef4e665506e5e7687","type":"web_search_call","status":"completed","action":{"type":"search","query":"Yewcombe concerts this weekend","queries":["Yewcombe concerts this weekend"]},"results":[{"type":"text_result","title":"Saturday music in Yewcombe","url":"https://music.example.com/yewcombe/saturday","snippet":"Quartet «Метель» plays the Théâtre Bleu."},{"type":"text_result","title":"Yewcombe curtain times","url":"https://stage.example.net/yewcombe/times","snippet":"The evening concert begins at 19:30."}]}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":13,"output_index":2,"item":{"id":"ws_call_2fda653973fbfdbca48d","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":14,"item_id":"ws_call_2fda653973fbfdbca48d","output_index":2}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":15,"item_id":"ws_call_2fda653973fbfdbca48d","output_index":2}

      event: response.web_search_call.completed
      data: {"type":"response.web_search_call.completed","sequence_number":16,"item_id":"ws_call_2fda653973fbfdbca48d","output_index":2}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":17,"output_index":2,"item":{"id":"ws_call_2fda653973fbfdbca48d","type":"web_search_call","status":"completed","action":{"type":"search","query":"best bakery in Yewcombe","queries":["best bakery in Yewcombe"]},"results":[{"type":"text_result","title":"Yewcombe's best bakeries","url":"https://bread.example.net/yewcombe/best","snippet":"«Колобок» won this year's éclair prize."},{"type":"text_result","title":"Breakfast in Yewcombe","url":"https://eat.example.com/yewcombe/early","snippet":"The winner's ovens are hot by 06:00."}]}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":18,"output_index":3,"item":{"id":"msg_b7ceba3bd3902f3867d2","type":"message","status":"in_progress","role":"assistant","content":[]}}

      event: response.content_part.added
      data: {"type":"response.content_part.added","sequence_number":19,"item_id":"msg_b7ceba3bd3902f3867d2","output_index":3,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":20,"item_id":"msg_b7ceba3bd3902f3867d2","output_index":3,"content_index":0,"delta":"Welcome to Yewcombe 🧭 (добро пожало","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":21,"item_id":"msg_b7ceba3bd3902f3867d2","output_index":3,"content_index":0,"delta":"вать)! The 9 km trail «Орёл» 🥾 to C","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":22,"item_id":"msg_b7ceba3bd3902f3867d2","output_index":3,"content_index":0,"delta":"ol Doré is open again. The hut serves soup unti","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":23,"item_id":"msg_b7ceba3bd3902f3867d2","output_index":3,"content_index":0,"delta":"l 16:00. The quartet «Метель» 🎻 plays","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":24,"item_id":"msg_b7ceba3bd3902f3867d2","output_index":3,"content_index":0,"delta":" the Théâtre Bleu at 19:30. The bakery «Кол","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":25,"item_id":"msg_b7ceba3bd3902f3867d2","output_index":3,"content_index":0,"delta":"обок» 🥐 sells prize éclairs from 06:00.","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":26,"item_id":"msg_b7ceba3bd3902f3867d2","output_index":3,"content_index":0,"delta":" Bon séjour!","logprobs":[]}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":27,"item_id":"msg_b7ceba3bd3902f3867d2","output_index":3,"content_index":0,"annotation_index":0,"annotation":{"type":"url_citation","start_index":42,"end_index":93,"title":"Ridge walk above Yewcombe","url":"https://trails.example.org/yewcombe/ridge"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":28,"item_id":"msg_b7ceba3bd3902f3867d2","output_index":3,"content_index":0,"annotation_index":1,"annotation":{"type":"url_citation","start_index":42,"end_index":93,"title":"Trail status: Yewcombe","url":"https://parks.example.net/yewcombe/status"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":29,"item_id":"msg_b7ceba3bd3902f3867d2","output_index":3,"content_index":0,"annotation_index":2,"annotation":{"type":"url_citation","start_index":93,"end_index":126,"title":"Mountain huts near Yewcombe","url":"https://huts.example.com/yewcombe"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":30,"item_id":"msg_b7ceba3bd3902f3867d2","output_index":3,"content_index":0,"annotation_index":3,"annotation":{"type":"url_citation","start_index":126,"end_index":182,"title":"Saturday music in Yewcombe","url":"https://music.example.com/yewcombe/saturday"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":31,"item_id":"msg_b7ceba3bd3902f3867d2","output_index":3,"content_index":0,"annotation_index":4,"annotation":{"type":"url_citation","start_index":126,"end_index":182,"title":"Yewcombe curtain times","url":"https://stage.example.net/yewcombe/times"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":32,"item_id":"msg_b7ceba3bd3902f3867d2","output_index":3,"content_index":0,"annotation_index":5,"annotation":{"type":"url_citation","start_index":182,"end_index":237,"title":"Yewcombe's best bakeries","url":"https://bread.example.net/yewcombe/best"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":33,"item_id":"msg_b7ceba3bd3902f3867d2","output_index":3,"content_index":0,"annotation_index":6,"annotation":{"type":"url_citation","start_index":182,"end_index":237,"title":"Breakfast in Yewcombe","url":"https://eat.example.com/yewcombe/early"}}

      event: response.content_part.done
      data: {"type":"response.content_part.done","sequence_number":34,"item_id":"msg_b7ceba3bd3902f3867d2","output_index":3,"content_index":0,"part":{"type":"output_text","text":"Welcome to Yewcombe 🧭 (добро пожаловать)! The 9 km trail «Орёл» 🥾 to Col Doré is open again. The hut serves soup until 16:00. The quartet «Метель» 🎻 plays the Théâtre Bleu at 19:30. The bakery «Колобок» 🥐 sells prize éclairs from 06:00. Bon séjour!","annotations":[{"type":"url_citation","start_index":42,"end_index":93,"title":"Ridge walk above Yewcombe","url":"https://trails.example.org/yewcombe/ridge"},{"type":"url_citation","start_index":42,"end_index":93,"title":"Trail status: Yewcombe","url":"https://parks.example.net/yewcombe/status"},{"type":"url_citation","start_index":93,"end_index":126,"title":"Mountain huts near Yewcombe","url":"https://huts.example.com/yewcombe"},{"type":"url_citation","start_index":126,"end_index":182,"title":"Saturday music in Yewcombe","url":"https://music.example.com/yewcombe/saturday"},{"type":"url_citation","start_index":126,"end_index":182,"title":"Yewcombe curtain times","url":"https://stage.example.net/yewcombe/times"},{"type":"url_citation","start_index":182,"end_index":237,"title":"Yewcombe's best bakeries","url":"https://bread.example.net/yewcombe/best"},{"type":"url_citation","start_index":182,"end_index":237,"title":"Breakfast in Yewcombe","url":"https://eat.example.com/yewcombe/early"}]}}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":35,"output_index":3,"item":{"id":"msg_b7ceba3bd3902f3867d2","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Welcome to Yewcombe 🧭 (добро пожаловать)! The 9 km trail «Орёл» 🥾 to Col Doré is open again. The hut serves soup until 16:00. The quartet «Метель» 🎻 plays the Théâtre Bleu at 19:30. The bakery «Колобок» 🥐 sells prize éclairs from 06:00. Bon séjour!","annotations":[{"type":"url_citation","start_index":42,"end_index":93,"title":"Ridge walk above Yewcombe","url":"https://trails.example.org/yewcombe/ridge"},{"type":"url_citation","start_index":42,"end_index":93,"title":"Trail status: Yewcombe","url":"https://parks.example.net/yewcombe/status"},{"type":"url_citation","start_index":93,"end_index":126,"title":"Mountain huts near Yewcombe","url":"https://huts.example.com/yewcombe"},{"type":"url_citation","start_index":126,"end_index":182,"title":"Saturday music in Yewcombe","url":"https://music.example.com/yewcombe/saturday"},{"type":"url_citation","start_index":126,"end_index":182,"title":"Yewcombe curtain times","url":"https://stage.example.net/yewcombe/times"},{"type":"url_citation","start_index":182,"end_index":237,"title":"Yewcombe's best bakeries","url":"https://bread.example.net/yewcombe/best"},{"type":"url_citation","start_index":182,"end_index":237,"title":"Breakfast in Yewcombe","url":"https://eat.example.com/yewcombe/early"}]}]}}

      event: response.completed
      data: {"type":"response.completed","sequence_number":36,"response":{"id":"resp_bd7adb3dcc8227709ae9","object":"response","created_at":1792400000.0,"status":"completed","model":"muse-spark-1.3","output":[{"id":"ws_call_67160ec088531404822c","type":"web_search_call","status":"completed","action":{"type":"search","query":"Yewcombe hiking trail conditions","queries":["Yewcombe hiking trail conditions"]},"results":[{"type":"text_result","title":"Ridge walk above Yewcombe","url":"https://trails.example.org/yewcombe/ridge","snippet":"Trail «Орёл» climbs to Col Doré."},{"type":"text_result","title":"Trail status: Yewcombe","url":"https://parks.example.net/yewcombe/status","snippet":"The 9 km ridge path is open again."},{"type":"text_result","title":"Mountain huts near Yewcombe","url":"https://huts.example.com/yewcombe","snippet":"The hütte serves soup until 16:00."}]},{"id":"ws_call_09fef4e665506e5e7687","type":"web_search_call","status":"completed","action":{"type":"search","query":"Yewcombe concerts this weekend","queries":["Yewcombe concerts this weekend"]},"results":[{"type":"text_result","title":"Saturday music in Yewcombe","url":"https://music.example.com/yewcombe/saturday","snippet":"Quartet «Метель» plays the Théâtre Bleu."},{"type":"text_result","title":"Yewcombe curtain times","url":"https://stage.example.net/yewcombe/times","snippet":"The evening concert begins at 19:30."}]},{"id":"ws_call_2fda653973fbfdbca48d","type":"web_search_call","status":"completed","action":{"type":"search","query":"best bakery in Yewcombe","queries":["best bakery in Yewcombe"]},"results":[{"type":"text_result","title":"Yewcombe's best bakeries","url":"https://bread.example.net/yewcombe/best","snippet":"«Колобок» won this year's éclair prize."},{"type":"text_result","title":"Breakfast in Yewcombe","url":"https://eat.example.com/yewcombe/early","snippet":"The winner's ovens are hot by 06:00."}]},{"id":"msg_b7ceba3bd3902f3867d2","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Welcome to Yewcombe 🧭 (добро пожаловать)! The 9 km trail «Орёл» 🥾 to Col Doré is open again. The hut serves soup until 16:00. The quartet «Метель» 🎻 plays the Théâtre Bleu at 19:30. The bakery «Колобок» 🥐 sells prize éclairs from 06:00. Bon séjour!","annotations":[{"type":"url_citation","start_index":42,"end_index":93,"title":"Ridge walk above Yewcombe","url":"https://trails.example.org/yewcombe/ridge"},{"type":"url_citation","start_index":42,"end_index":93,"title":"Trail status: Yewcombe","url":"https://parks.example.net/yewcombe/status"},{"type":"url_citation","start_index":93,"end_index":126,"title":"Mountain huts near Yewcombe","url":"https://huts.example.com/yewcombe"},{"type":"url_citation","start_index":126,"end_index":182,"title":"Saturday music in Yewcombe","url":"https://music.example.com/yewcombe/saturday"},{"type":"url_citation","start_index":126,"end_index":182,"title":"Yewcombe curtain times","url":"https://stage.example.net/yewcombe/times"},{"type":"url_citation","start_index":182,"end_index":237,"title":"Yewcombe's best bakeries","url":"https://bread.example.net/yewcombe/best"},{"type":"url_citation","start_index":182,"end_index":237,"title":"Breakfast in Yewcombe","url":"https://eat.example.com/yewcombe/early"}]}]}],"usage":{"input_tokens":20414,"input_tokens_details":{"cached_tokens":0},"output_tokens":351,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":20765}}}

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
      {"model":"muse-spark-1.3","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Yewcombe on Saturday. What should I know about the hiking trails, the concerts and the bakeries?"}],"tools":[{"type":"web_search","name":"web_search"}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["2/2 sha256:3833d0c9827ec55ed6150a0ac6a2119cdbc2199a8636eb038363cd98c4a336d3"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_bd42eb575057ee41437a","type":"message","role":"assistant","model":"muse-spark-1.3","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":0}}}

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"redacted_thinking","data":"Eq+/AiWCTRewUFkkxVQP6u2X/lx23XijG5Lpxg=="}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":0}

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"server_tool_use","id":"srvtoolu_67160ec088531404822c","name":"web_search","input":{"type":"search","query":"Yewcombe hiking trail conditions","queries":["Yewcombe hiking trail conditions"]}}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":1}

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"server_tool_use","id":"srvtoolu_09fef4e665506e5e7687","name":"web_search","input":{"type":"search","query":"Yewcombe concerts this weekend","queries":["Yewcombe concerts this weekend"]}}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":2}

      event: content_block_start
      data: {"type":"content_block_start","index":3,"content_block":{"type":"server_tool_use","id":"srvtoolu_2fda653973fbfdbca48d","name":"web_search","input":{"type":"search","query":"best bakery in Yewcombe","queries":["best bakery in Yewcombe"]}}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":3}

      event: content_block_start
      data: {"type":"content_block_start","index":4,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":"Welcome to Yewcombe 🧭 (добро пожало"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":"вать)! The 9 km trail «Орёл» 🥾 to C"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":"ol Doré is open again. The hut serves soup unti"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":"l 16:00. The quartet «Метель» 🎻 plays"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":" the Théâtre Bleu at 19:30. The bakery «Кол"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":"обок» 🥐 sells prize éclairs from 06:00."}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":" Bon séjour!"}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":4}

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":20414,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":351}}

      event: message_stop
      data: {"type":"message_stop"}

    duration: 0s
    status: 200 OK
    code: 200
