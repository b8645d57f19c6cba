---
version: 1
interactions:
- request:
    method: POST
    url: https://api.meta.ai/v1/responses
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"muse-spark-1.3","max_output_tokens":1024,"input":[{"role":"user","content":"I'm visiting Bellwater on Saturday. What should I know about the museums? Read the best two pages."}],"tools":[{"type":"web_search"}],"stream":true,"include":["web_search_call.results"]}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/2 sha256:97e07e0c329a50f55c7cd395fc4ae10149507c59ef6da6c9df89b630adaf6850"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: response.created
      data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_255438e77c82f6ee678f","object":"response","created_at":1792400000.0,"status":"in_progress","model":"muse-spark-1.3","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_255438e77c82f6ee678f","object":"response","created_at":1792400000.0,"status":"in_progress","model":"muse-spark-1.3","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":2,"response":{"id":"resp_255438e77c82f6ee678f","object":"response","created_at":1792400000.0,"status":"in_progress","model":"muse-spark-1.3","output":[],"usage":null}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":3,"output_index":0,"item":{"id":"ws_call_edb83f3402fa5b5f13c9","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":4,"item_id":"ws_call_edb83f3402fa5b5f13c9","output_index":0}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":5,"item_id":"ws_call_edb83f3402fa5b5f13c9","output_index":0}

      event: response.web_search_call.completed
      data: {"type":"response.web_search_call.completed","sequence_number":6,"item_id":"ws_call_edb83f3402fa5b5f13c9","output_index":0}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":7,"output_index":0,"item":{"id":"ws_call_edb83f3402fa5b5f13c9","type":"web_search_call","status":"completed","action":{"type":"search","query":"Bellwater museum opening hours","queries":["Bellwater museum opening hours"]},"results":[{"type":"text_result","title":"Bellwater Clock Museum","url":"https://museum.example.org/bellwater/visit","snippet":"Musée «Время» is open from 10:00."},{"type":"text_result","title":"Late openings in Bellwater","url":"https://arts.example.com/bellwater/late","snippet":"On Saturdays the clocks tick until 21:00."},{"type":"text_result","title":"Museum tickets: Bellwater","url":"https://tickets.example.net/bellwater","snippet":"Entrée is free after 18:00."}]}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":8,"output_index":1,"item":{"id":"rs_bb6f1d7408c46372fa05","type":"message","status":"in_progress","role":"assistant","phase":"commentary","content":[]}}

      event: response.content_part.added
      data: {"type":"response.content_part.added","sequence_number":9,"item_id":"rs_bb6f1d7408c46372fa05","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":10,"item_id":"rs_bb6f1d7408c46372fa05","output_index":1,"content_index":0,"delta":"Two of these p","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":11,"item_id":"rs_bb6f1d7408c46372fa05","output_index":1,"content_index":0,"delta":"ages deserve a","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":12,"item_id":"rs_bb6f1d7408c46372fa05","output_index":1,"content_index":0,"delta":" closer look. ","logprobs":[]}

      event: response.output_text.done
      data: {"type":"response.output_text.done","sequence_number":13,"item_id":"rs_bb6f1d7408c46372fa05","output_index":1,"content_index":0,"text":"Two of these pages deserve a closer look. ","logprobs":[]}

      event: response.content_part.done
      data: {"type":"response.content_part.done","sequence_number":14,"item_id":"rs_bb6f1d7408c46372fa05","output_index":1,"content_index":0,"part":{"type":"output_text","text":"Two of these pages deserve a closer look. ","annotations":[]}}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":15,"output_index":1,"item":{"id":"rs_bb6f1d7408c46372fa05","type":"message","status":"completed","role":"assistant","phase":"commentary","content":[{"type":"output_text","text":"Two of these pages deserve a closer look. ","annotations":[]}]}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":16,"output_index":2,"item":{"id":"ws_call_d8b6950d6d50356ec85c","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":17,"item_id":"ws_call_d8b6950d6d50356ec85c","output_index":2}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":18,"item_id":"ws_call_d8b6950d6d50356ec85c","output_index":2}

      event: response.web_search_call.completed
      data: {"type":"response.web_search_call.completed","sequence_number":19,"item_id":"ws_call_d8b6950d6d50356ec85c","output_index":2}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":20,"output_index":2,"item":{"id":"ws_call_d8b6950d6d50356ec85c","type":"web_search_call","status":"completed","action":{"type":"open_page","url":"https://museum.example.org/bellwater/visit"}}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":21,"output_index":3,"item":{"id":"ws_call_1112fdb0729061f0bc15","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":22,"item_id":"ws_call_1112fdb0729061f0bc15","output_index":3}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":23,"item_id":"ws_call_1112fdb0729061f0bc15","output_index":3}

      event: response.web_search_call.completed
      data: {"type":"response.web_search_call.completed","sequence_number":24,"item_id":"ws_call_1112fdb0729061f0bc15","output_index":3}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":25,"output_index":3,"item":{"id":"ws_call_1112fdb0729061f0bc15","type":"web_search_call","status":"completed","action":{"type":"open_page","url":"https://arts.example.com/bellwater/late"}}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":26,"output_index":4,"item":{"id":"ws_call_20b006596583717554bb","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":27,"item_id":"ws_call_20b006596583717554bb","output_index":4}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":28,"item_id":"ws_call_20b006596583717554bb","output_index":4}

      event: response.web_search_call.completed
      data: {"type":"response.web_search_call.completed","sequence_number":29,"item_id":"ws_call_20b006596583717554bb","output_index":4}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":30,"output_index":4,"item":{"id":"ws_call_20b006596583717554bb","type":"web_search_call","status":"completed","action":{"type":"find_in_page","url":"https://arts.example.com/bellwater/late","pattern":"Saturday"}}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":31,"output_index":5,"item":{"id":"msg_f5a73243e0ea394fed4c","type":"message","status":"in_progress","role":"assistant","content":[]}}

      event: response.content_part.added
      data: {"type":"response.content_part.added","sequence_number":32,"item_id":"msg_f5a73243e0ea394fed4c","output_index":5,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":33,"item_id":"msg_f5a73243e0ea394fed4c","output_index":5,"content_index":0,"delta":"Welcome to Bellwater 🧭 (добро пожал","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":34,"item_id":"msg_f5a73243e0ea394fed4c","output_index":5,"content_index":0,"delta":"овать)! The Musée «Время» 🏺 is o","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":35,"item_id":"msg_f5a73243e0ea394fed4c","output_index":5,"content_index":0,"delta":"pen from 10:00 to 21:00. Entry is free after 18:","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":36,"item_id":"msg_f5a73243e0ea394fed4c","output_index":5,"content_index":0,"delta":"00. Bon séjour!","logprobs":[]}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":37,"item_id":"msg_f5a73243e0ea394fed4c","output_index":5,"content_index":0,"annotation_index":0,"annotation":{"type":"url_citation","start_index":43,"end_index":92,"title":"Bellwater Clock Museum","url":"https://museum.example.org/bellwater/visit"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":38,"item_id":"msg_f5a73243e0ea394fed4c","output_index":5,"content_index":0,"annotation_index":1,"annotation":{"type":"url_citation","start_index":43,"end_index":92,"title":"Late openings in Bellwater","url":"https://arts.example.com/bellwater/late"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":39,"item_id":"msg_f5a73243e0ea394fed4c","output_index":5,"content_index":0,"annotation_index":2,"annotation":{"type":"url_citation","start_index":92,"end_index":119,"title":"Museum tickets: Bellwater","url":"https://tickets.example.net/bellwater"}}

      event: response.content_part.done
      data: {"type":"response.content_part.done","sequence_number":40,"item_id":"msg_f5a73243e0ea394fed4c","output_index":5,"content_index":0,"part":{"type":"output_text","text":"Welcome to Bellwater 🧭 (добро пожаловать)! The Musée «Время» 🏺 is open from 10:00 to 21:00. Entry is free after 18:00. Bon séjour!","annotations":[{"type":"url_citation","start_index":43,"end_index":92,"title":"Bellwater Clock Museum","url":"https://museum.example.org/bellwater/visit"},{"type":"url_citation","start_index":43,"end_index":92,"title":"Late openings in Bellwater","url":"https://arts.example.com/bellwater/late"},{"type":"url_citation","start_index":92,"end_index":119,"title":"Museum tickets: Bellwater","url":"https://tickets.example.net/bellwater"}]}}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":41,"output_index":5,"item":{"id":"msg_f5a73243e0ea394fed4c","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Welcome to Bellwater 🧭 (добро пожаловать)! The Musée «Время» 🏺 is open from 10:00 to 21:00. Entry is free after 18:00. Bon séjour!","annotations":[{"type":"url_citation","start_index":43,"end_index":92,"title":"Bellwater Clock Museum","url":"https://museum.example.org/bellwater/visit"},{"type":"url_citation","start_index":43,"end_index":92,"title":"Late openings in Bellwater","url":"https://arts.example.com/bellwater/late"},{"type":"url_citation","start_index":92,"end_index":119,"title":"Museum tickets: Bellwater","url":"https://tickets.example.net/bellwater"}]}]}}

      event: response.completed
      data: {"type":"response.completed","sequence_number":42,"response":{"id":"resp_255438e77c82f6ee678f","object":"response","created_at":1792400000.0,"status":"completed","model":"muse-spark-1.3","output":[{"id":"ws_call_edb83f3402fa5b5f13c9","type":"web_search_call","status":"completed","action":{"type":"search","query":"Bellwater museum opening hours","queries":["Bellwater museum opening hours"]},"results":[{"type":"text_result","title":"Bellwater Clock Museum","url":"https://museum.example.org/bellwater/visit","snippet":"Musée «Время» is open from 10:00."},{"type":"text_result","title":"Late openings in Bellwater","url":"https://arts.example.com/bellwater/late","snippet":"On Saturdays the clocks tick until 21:00."},{"type":"text_result","title":"Museum tickets: Bellwater","url":"https://tickets.example.net/bellwater","snippet":"Entrée is free after 18:00."}]},{"id":"rs_bb6f1d7408c46372fa05","type":"message","status":"completed","role":"assistant","phase":"commentary","content":[{"type":"output_text","text":"Two of these pages deserve a closer look. ","annotations":[]}]},{"id":"ws_call_d8b6950d6d50356ec85c","type":"web_search_call","status":"completed","action":{"type":"open_page","url":"https://museum.example.org/bellwater/visit"}},{"id":"ws_call_1112fdb0729061f0bc15","type":"web_search_call","status":"completed","action":{"type":"open_page","url":"https://arts.example.com/bellwater/late"}},{"id":"ws_call_20b006596583717554bb","type":"web_search_call","status":"completed","action":{"type":"find_in_page","url":"https://arts.example.com/bellwater/late","pattern":"Saturday"}},{"id":"msg_f5a73243e0ea394fed4c","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Welcome to Bellwater 🧭 (добро пожаловать)! The Musée «Время» 🏺 is open from 10:00 to 21:00. Entry is free after 18:00. Bon séjour!","annotations":[{"type":"url_citation","start_index":43,"end_index":92,"title":"Bellwater Clock Museum","url":"https://museum.example.org/bellwater/visit"},{"type":"url_citation","start_index":43,"end_index":92,"title":"Late openings in Bellwater","url":"https://arts.example.com/bellwater/late"},{"type":"url_citation","start_index":92,"end_index":119,"title":"Museum tickets: Bellwater","url":"https://tickets.example.net/bellwater"}]}]}],"usage":{"input_tokens":19401,"input_tokens_details":{"cached_tokens":0},"output_tokens":349,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":19750}}}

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
      {"model":"muse-spark-1.3","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Bellwater on Saturday. What should I know about the museums? Read the best two pages."}],"tools":[{"type":"web_search","name":"web_search"}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["2/2 sha256:14dc296168cae723714800ff38bb7ac7eb94054950d0fe0b69477527e1dd6f93"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_7f0cd01feabd05783489","type":"message","role":"assistant","model":"muse-spark-1.3","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":0}}}

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"redacted_thinking","data":"Eq+/RfXDDRrzqZzN81UwzM8D3dwekiPDg5XlLQ=="}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":0}

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"server_tool_use","id":"srvtoolu_edb83f3402fa5b5f13c9","name":"web_search","input":{"type":"search","query":"Bellwater museum opening hours","queries":["Bellwater museum opening hours"]}}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":1}

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"Two of these p"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"ages deserve a"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":" closer look. "}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":2}

      event: content_block_start
      data: {"type":"content_block_start","index":3,"content_block":{"type":"server_tool_use","id":"srvtoolu_d8b6950d6d50356ec85c","name":"web_search","input":{"type":"open_page","url":"https://museum.example.org/bellwater/visit"}}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":3}

      event: content_block_start
      data: {"type":"content_block_start","index":4,"content_block":{"type":"server_tool_use","id":"srvtoolu_1112fdb0729061f0bc15","name":"web_search","input":{"type":"open_page","url":"https://arts.example.com/bellwater/late"}}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":4}

      event: content_block_start
      data: {"type":"content_block_start","index":5,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":"Welcome to Bellwater 🧭 (добро пожал"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":"овать)! The Musée «Время» 🏺 is o"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":"pen from 10:00 to 21:00. Entry is free after 18:"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":"00. Bon séjour!"}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":5}

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":19401,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":349}}

      event: message_stop
      data: {"type":"message_stop"}

    duration: 0s
    status: 200 OK
    code: 200
