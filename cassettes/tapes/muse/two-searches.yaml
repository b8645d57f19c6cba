---
version: 1
interactions:
- request:
    method: POST
    url: https://api.meta.ai/v1/responses
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"muse-spark-1.3","max_output_tokens":1024,"input":[{"role":"user","content":"I'm visiting Willowmarsh on Saturday. What should I know about the bakeries and the baths?"}],"tools":[{"type":"web_search"}],"stream":true,"include":["web_search_call.results"]}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/2 sha256:be26237e9f7db6d0be4f236bd4fa1646747f3a33259f1dd6fd893645cc8d319b"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: response.created
      data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_9bcefb801d45e55f7304","object":"response","created_at":1792400000.0,"status":"in_progress","model":"muse-spark-1.3","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_9bcefb801d45e55f7304","object":"response","created_at":1792400000.0,"status":"in_progress","model":"muse-spark-1.3","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":2,"response":{"id":"resp_9bcefb801d45e55f7304","object":"response","created_at":1792400000.0,"status":"in_progress","model":"muse-spark-1.3","output":[],"usage":null}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":3,"output_index":0,"item":{"id":"ws_call_4716de595b530c5e08c7","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":4,"item_id":"ws_call_4716de595b530c5e08c7","output_index":0}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":5,"item_id":"ws_call_4716de595b530c5e08c7","output_index":0}

      event: response.web_search_call.completed
      data: {"type":"response.web_search_call.completed","sequence_number":6,"item_id":"ws_call_4716de595b530c5e08c7","output_index":0}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":7,"output_index":0,"item":{"id":"ws_call_4716de595b530c5e08c7","type":"web_search_call","status":"completed","action":{"type":"search","query":"best bakery in Willowmarsh","queries":["best bakery in Willowmarsh"]},"results":[{"type":"text_result","title":"Willowmarsh's best bakeries","url":"https://bread.example.net/willowmarsh/best","snippet":"«Колобок» won this year's éclair prize."},{"type":"text_result","title":"Breakfast in Willowmarsh","url":"https://eat.example.com/willowmarsh/early","snippet":"The winner's ovens are hot by 06:00."},{"type":"text_result","title":"Queues in Willowmarsh","url":"https://local.example.org/willowmarsh/queue","snippet":"Crème buns sell out by noon."}]}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":8,"output_index":1,"item":{"id":"ws_call_e7715aaa0de0cf785108","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":9,"item_id":"ws_call_e7715aaa0de0cf785108","output_index":1}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":10,"item_id":"ws_call_e7715aaa0de0cf785108","output_index":1}

      event: response.web_search_call.completed
      data: {"type":"response.web_search_call.completed","sequence_number":11,"item_id":"ws_call_e7715aaa0de0cf785108","output_index":1}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":12,"output_index":1,"item":{"id":"ws_call_e7715aaa0de0cf785108","type":"web_search_call","status":"completed","action":{"type":"search","query":"Willowmarsh thermal baths booking","queries":["Willowmarsh thermal baths booking"]},"results":[{"type":"text_result","title":"Willowmarsh thermal baths","url":"https://baths.example.com/willowmarsh/pools","snippet":"Baths «Источник» stand on Rue Léon."},{"type":"text_result","title":"The springs of Willowmarsh","url":"https://spa.example.org/willowmarsh/water","snippet":"The outdoor pool stays at 38 °C."}]}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":13,"output_index":2,"item":{"id":"msg_21e255cb520c33298011","type":"message","status":"in_progress","role":"assistant","content":[]}}

      event: response.content_part.added
      data: {"type":"response.content_part.added","sequence_number":14,"item_id":"msg_21e255cb520c33298011","output_index":2,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":15,"item_id":"msg_21e255cb520c33298011","output_index":2,"content_index":0,"delta":"Welcome to Willowmarsh 🧭 (добро пожа","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":16,"item_id":"msg_21e255cb520c33298011","output_index":2,"content_index":0,"delta":"ловать)! The bakery «Колобок» 🥐","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":17,"item_id":"msg_21e255cb520c33298011","output_index":2,"content_index":0,"delta":" sells prize éclairs from 06:00. Its buns sell ","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":18,"item_id":"msg_21e255cb520c33298011","output_index":2,"content_index":0,"delta":"out by noon. The baths «Источник» 🛁","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":19,"item_id":"msg_21e255cb520c33298011","output_index":2,"content_index":0,"delta":" on Rue Léon keep a pool at 38 °C. Bon séjour","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":20,"item_id":"msg_21e255cb520c33298011","output_index":2,"content_index":0,"delta":"!","logprobs":[]}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":21,"item_id":"msg_21e255cb520c33298011","output_index":2,"content_index":0,"annotation_index":0,"annotation":{"type":"url_citation","start_index":45,"end_index":100,"title":"Willowmarsh's best bakeries","url":"https://bread.example.net/willowmarsh/best"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":22,"item_id":"msg_21e255cb520c33298011","output_index":2,"content_index":0,"annotation_index":1,"annotation":{"type":"url_citation","start_index":45,"end_index":100,"title":"Breakfast in Willowmarsh","url":"https://eat.example.com/willowmarsh/early"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":23,"item_id":"msg_21e255cb520c33298011","output_index":2,"content_index":0,"annotation_index":2,"annotation":{"type":"url_citation","start_index":100,"end_index":127,"title":"Queues in Willowmarsh","url":"https://local.example.org/willowmarsh/queue"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":24,"item_id":"msg_21e255cb520c33298011","output_index":2,"content_index":0,"annotation_index":3,"annotation":{"type":"url_citation","start_index":127,"end_index":184,"title":"Willowmarsh thermal baths","url":"https://baths.example.com/willowmarsh/pools"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":25,"item_id":"msg_21e255cb520c33298011","output_index":2,"content_index":0,"annotation_index":4,"annotation":{"type":"url_citation","start_index":127,"end_index":184,"title":"The springs of Willowmarsh","url":"https://spa.example.org/willowmarsh/water"}}

      event: response.content_part.done
      data: {"type":"response.content_part.done","sequence_number":26,"item_id":"msg_21e255cb520c33298011","output_index":2,"content_index":0,"part":{"type":"output_text","text":"Welcome to Willowmarsh 🧭 (добро пожаловать)! The bakery «Колобок» 🥐 sells prize éclairs from 06:00. Its buns sell out by noon. The baths «Источник» 🛁 on Rue Léon keep a pool at 38 °C. Bon séjour!","annotations":[{"type":"url_citation","start_index":45,"end_index":100,"title":"Willowmarsh's best bakeries","url":"https://bread.example.net/willowmarsh/best"},{"type":"url_citation","start_index":45,"end_index":100,"title":"Breakfast in Willowmarsh","url":"https://eat.example.com/willowmarsh/early"},{"type":"url_citation","start_index":100,"end_index":127,"title":"Queues in Willowmarsh","url":"https://local.example.org/willowmarsh/queue"},{"type":"url_citation","start_index":127,"end_index":184,"title":"Willowmarsh thermal baths","url":"https://baths.example.com/willowmarsh/pools"},{"type":"url_citation","start_index":127,"end_index":184,"title":"The springs of Willowmarsh","url":"https://spa.example.org/willowmarsh/water"}]}}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":27,"output_index":2,"item":{"id":"msg_21e255cb520c33298011","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Welcome to Willowmarsh 🧭 (добро пожаловать)! The bakery «Колобок» 🥐 sells prize éclairs from 06:00. Its buns sell out by noon. The baths «Источник» 🛁 on Rue Léon keep a pool at 38 °C. Bon séjour!","annotations":[{"type":"url_citation","start_index":45,"end_index":100,"title":"Willowmarsh's best bakeries","url":"https://bread.example.net/willowmarsh/best"},{"type":"url_citation","start_index":45,"end_index":100,"title":"Breakfast in Willowmarsh","url":"https://eat.example.com/willowmarsh/early"},{"type":"url_citation","start_index":100,"end_index":127,"title":"Queues in Willowmarsh","url":"https://local.example.org/willowmarsh/queue"},{"type":"url_citation","start_index":127,"end_index":184,"title":"Willowmarsh thermal baths","url":"https://baths.example.com/willowmarsh/pools"},{"type":"url_citation","start_index":127,"end_index":184,"title":"The springs of Willowmarsh","url":"https://spa.example.org/willowmarsh/water"}]}]}}

      event: response.completed
      data: {"type":"response.completed","sequence_number":28,"response":{"id":"resp_9bcefb801d45e55f7304","object":"response","created_at":1792400000.0,"status":"completed","model":"muse-spark-1.3","output":[{"id":"ws_call_4716de595b530c5e08c7","type":"web_search_call","status":"completed","action":{"type":"search","query":"best bakery in Willowmarsh","queries":["best bakery in Willowmarsh"]},"results":[{"type":"text_result","title":"Willowmarsh's best bakeries","url":"https://bread.example.net/willowmarsh/best","snippet":"«Колобок» won this year's éclair prize."},{"type":"text_result","title":"Breakfast in Willowmarsh","url":"https://eat.example.com/willowmarsh/early","snippet":"The winner's ovens are hot by 06:00."},{"type":"text_result","title":"Queues in Willowmarsh","url":"https://local.example.org/willowmarsh/queue","snippet":"Crème buns sell out by noon."}]},{"id":"ws_call_e7715aaa0de0cf785108","type":"web_search_call","status":"completed","action":{"type":"search","query":"Willowmarsh thermal baths booking","queries":["Willowmarsh thermal baths booking"]},"results":[{"type":"text_result","title":"Willowmarsh thermal baths","url":"https://baths.example.com/willowmarsh/pools","snippet":"Baths «Источник» stand on Rue Léon."},{"type":"text_result","title":"The springs of Willowmarsh","url":"https://spa.example.org/willowmarsh/water","snippet":"The outdoor pool stays at 38 °C."}]},{"id":"msg_21e255cb520c33298011","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Welcome to Willowmarsh 🧭 (добро пожаловать)! The bakery «Колобок» 🥐 sells prize éclairs from 06:00. Its buns sell out by noon. The baths «Источник» 🛁 on Rue Léon keep a pool at 38 °C. Bon séjour!","annotations":[{"type":"url_citation","start_index":45,"end_index":100,"title":"Willowmarsh's best bakeries","url":"https://bread.example.net/willowmarsh/best"},{"type":"url_citation","start_index":45,"end_index":100,"title":"Breakfast in Willowmarsh","url":"https://eat.example.com/willowmarsh/early"},{"type":"url_citation","start_index":100,"end_index":127,"title":"Queues in Willowmarsh","url":"https://local.example.org/willowmarsh/queue"},{"type":"url_citation","start_index":127,"end_index":184,"title":"Willowmarsh thermal baths","url":"https://baths.example.com/willowmarsh/pools"},{"type":"url_citation","start_index":127,"end_index":184,"title":"The springs of Willowmarsh","url":"https://spa.example.org/willowmarsh/water"}]}]}],"usage":{"input_tokens":15983,"input_tokens_details":{"cached_tokens":0},"output_tokens":267,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":16250}}}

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
      {"model":"muse-spark-1.3","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Willowmarsh on Saturday. What should I know about the bakeries and the baths?"}],"tools":[{"type":"web_search","name":"web_search"}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["2/2 sha256:48445cdd73c07d1d14d60a253e465dd7455a1d87e892f7c5aa349632dc4558af"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_d6edf376b1650a92ae25","type":"message","role":"assistant","model":"muse-spark-1.3","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":0}}}

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"redacted_thinking","data":"Eq+/rnQ2TLpq5L/DO/OjF0x29y3fVKT2CEVAgA=="}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":0}

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"server_tool_use","id":"srvtoolu_4716de595b530c5e08c7","name":"web_search","input":{"type":"search","query":"best bakery in Willowmarsh","queries":["best bakery in Willowmarsh"]}}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":1}

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"server_tool_use","id":"srvtoolu_e7715aaa0de0cf785108","name":"web_search","input":{"type":"search","query":"Willowmarsh thermal baths booking","queries":["Willowmarsh thermal baths booking"]}}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":2}

      event: content_block_start
      data: {"type":"content_block_start","index":3,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"text_delta","text":"Welcome to Willowmarsh 🧭 (добро пожа"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"text_delta","text":"ловать)! The bakery «Колобок» 🥐"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"text_delta","text":" sells prize éclairs from 06:00. Its buns sell "}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"text_delta","text":"out by noon. The baths «Источник» 🛁"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"text_delta","text":" on Rue Léon keep a pool at 38 °C. Bon séjour"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"text_delta","text":"!"}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":3}

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":15983,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":267}}

      event: message_stop
      data: {"type":"message_stop"}

    duration: 0s
    status: 200 OK
    code: 200
