---
version: 1
interactions:
- request:
    method: POST
    url: https://api.z.ai/api/paas/v4/chat/completions
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"glm-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Jasperwell on Saturday. What should I know about the market?"}],"tools":[{"type":"web_search","web_search":{"enable":true,"search_engine":"search-prime","search_result":true,"count":2}}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/3 sha256:a70ed74aef0ddc9be55f97fa1f06d43e24afb3a28acf5903686c31391b27e288"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      data: {"id":"chatcmpl-0061ed9e9d9eace6b9ca","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

      data: {"id":"chatcmpl-0061ed9e9d9eace6b9ca","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":"Welcome to Jasperwell 🧭 (добро пожал"},"finish_reason":null}]}

      data: {"id":"chatcmpl-0061ed9e9d9eace6b9ca","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":"овать)! The Marché «Ярмарка» 🍐"},"finish_reason":null}]}

      data: {"id":"chatcmpl-0061ed9e9d9eace6b9ca","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":" opens at 07:30 with forty stalls. Bon séjour!"},"finish_reason":null}]}

      data: {"id":"chatcmpl-0061ed9e9d9eace6b9ca","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"finish_reason":"stop","delta":{}}],"usage":{"prompt_tokens":40354,"completion_tokens":151,"total_tokens":40505,"prompt_tokens_details":{"cached_tokens":20000}},"web_search":[{"title":"Jasperwell market hours","content":"Marché «Ярмарка» opens at 07:30.","link":"https://market.example.net/jasperwell/hours","media":"market.example.net","icon":"https://market.example.net/favicon.ico","refer":"ref_1","publish_date":"2026-10-03"},{"title":"Pear season in Jasperwell","content":"Forty stalls sell this year's pears.","link":"https://food.example.org/jasperwell/pears","media":"food.example.org","icon":"https://food.example.org/favicon.ico","refer":"ref_2","publish_date":""}]}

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
      {"model":"glm-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Jasperwell on Saturday. What should I know about the market?"}],"tools":[{"type":"web_search_20250305","name":"web_search","max_uses":5}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["2/3 sha256:2ab74098815c8a5a47be9623d43658d47499640ddaf61d2b01ebd2c7758dfd78"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_1a3749201bfd3f01b00a","type":"message","role":"assistant","model":"glm-5","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":525,"cache_creation_input_tokens":0,"cache_read_input_tokens":20000,"output_tokens":3}}}

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"server_tool_use","id":"srvtoolu_6e6ec148897a595df004","name":"web_search","input":{}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"Jasp"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"erwell Saturday m"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"arket stalls\"}"}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":0}

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_6e6ec148897a595df004","content":[{"type":"web_search_result","title":"Jasperwell market hours","url":"https://market.example.net/jasperwell/hours","encrypted_content":"Eq+/j56X8MUmSfgKh/eO82L034j60o2mX5VOxw==","page_age":"October 3, 2026"},{"type":"web_search_result","title":"Pear season in Jasperwell","url":"https://food.example.org/jasperwell/pears","encrypted_content":"Eq+/kutNAEBOojuMn6RsxrwOeR9Vl0S2xHcueg==","page_age":null}]}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":1}

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"Welcome to Jasperwell"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":" 🧭 (добро по"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"жаловать)! "}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":2}

      event: content_block_start
      data: {"type":"content_block_start","index":3,"content_block":{"type":"text","text":"","citations":[]}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Marché «Ярмарка» opens at 07:30.","url":"https://market.example.net/jasperwell/hours","title":"Jasperwell market hours","encrypted_index":"Eq+/cnn7jPPfGM5l6g72cT3HxRsOTxDtfLCXtg=="}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Forty stalls sell this year's pears.","url":"https://food.example.org/jasperwell/pears","title":"Pear season in Jasperwell","encrypted_index":"Eq+/XtmhhqzIJ9c1IbeKlJQ0CT7lHdjt+kwZtw=="}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"text_delta","text":"The Marché «Ярмар"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"text_delta","text":"ка» 🍐 opens at 07:"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"text_delta","text":"30 with forty stalls. "}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":3}

      event: content_block_start
      data: {"type":"content_block_start","index":4,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":"Bon "}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":"séj"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":"our!"}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":4}

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":20354,"cache_creation_input_tokens":0,"cache_read_input_tokens":20000,"output_tokens":151}}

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
      {"model":"glm-5","max_output_tokens":1024,"input":[{"role":"user","content":"I'm visiting Jasperwell on Saturday. What should I know about the market?"}],"tools":[{"type":"web_search_preview"}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["3/3 sha256:f8553c9380bc22b4d6e8c9018c39b4fd4043bf7ac0380ff35001a4025a5eb4fc"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: response.created
      data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_d30ff53e208019145817","object":"response","created_at":1792400000,"status":"in_progress","model":"glm-5","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_d30ff53e208019145817","object":"response","created_at":1792400000,"status":"in_progress","model":"glm-5","output":[],"usage":null}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":2,"output_index":0,"item":{"id":"ws_6e6ec148897a595df004","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":3,"item_id":"ws_6e6ec148897a595df004","output_index":0}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":4,"item_id":"ws_6e6ec148897a595df004","output_index":0}

      event: response.web_search_call.completed
      data: {"type":"response.web_search_call.completed","sequence_number":5,"item_id":"ws_6e6ec148897a595df004","output_index":0}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":6,"output_index":0,"item":{"id":"ws_6e6ec148897a595df004","type":"web_search_call","status":"completed","action":{"type":"search","query":"Jasperwell Saturday market stalls","queries":["Jasperwell Saturday market stalls"],"sources":[{"type":"url","url":"https://market.example.net/jasperwell/hours"},{"type":"url","url":"https://food.example.org/jasperwell/pears"}]}}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":7,"output_index":1,"item":{"id":"msg_e330bae237634d01acc1","type":"message","status":"in_progress","role":"assistant","content":[]}}

      event: response.content_part.added
      data: {"type":"response.content_part.added","sequence_number":8,"item_id":"msg_e330bae237634d01acc1","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":9,"item_id":"msg_e330bae237634d01acc1","output_index":1,"content_index":0,"delta":"Welcome to Jasperwell 🧭 (добро пожал","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":10,"item_id":"msg_e330bae237634d01acc1","output_index":1,"content_index":0,"delta":"овать)! The Marché «Ярмарка» 🍐","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":11,"item_id":"msg_e330bae237634d01acc1","output_index":1,"content_index":0,"delta":" opens at 07:30 with forty stalls. Bon séjour!","logprobs":[]}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":12,"item_id":"msg_e330bae237634d01acc1","output_index":1,"content_index":0,"annotation_index":0,"annotation":{"type":"url_citation","start_index":44,"end_index":101,"title":"Jasperwell market hours","url":"https://market.example.net/jasperwell/hours"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":13,"item_id":"msg_e330bae237634d01acc1","output_index":1,"content_index":0,"annotation_index":1,"annotation":{"type":"url_citation","start_index":44,"end_index":101,"title":"Pear season in Jasperwell","url":"https://food.example.org/jasperwell/pears"}}

      event: response.output_text.done
      data: {"type":"response.output_text.done","sequence_number":14,"item_id":"msg_e330bae237634d01acc1","output_index":1,"content_index":0,"text":"Welcome to Jasperwell 🧭 (добро пожаловать)! The Marché «Ярмарка» 🍐 opens at 07:30 with forty stalls. Bon séjour!","logprobs":[]}

      event: response.content_part.done
      data: {"type":"response.content_part.done","sequence_number":15,"item_id":"msg_e330bae237634d01acc1","output_index":1,"content_index":0,"part":{"type":"output_text","text":"Welcome to Jasperwell 🧭 (добро пожаловать)! The Marché «Ярмарка» 🍐 opens at 07:30 with forty stalls. Bon séjour!","annotations":[{"type":"url_citation","start_index":44,"end_index":101,"title":"Jasperwell market hours","url":"https://market.example.net/jasperwell/hours"},{"type":"url_citation","start_index":44,"end_index":101,"title":"Pear season in Jasperwell","url":"https://food.example.org/jasperwell/pears"}]}}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":16,"output_index":1,"item":{"id":"msg_e330bae237634d01acc1","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Welcome to Jasperwell 🧭 (добро пожаловать)! The Marché «Ярмарка» 🍐 opens at 07:30 with forty stalls. Bon séjour!","annotations":[{"type":"url_citation","start_index":44,"end_index":101,"title":"Jasperwell market hours","url":"https://market.example.net/jasperwell/hours"},{"type":"url_citation","start_index":44,"end_index":101,"title":"Pear season in Jasperwell","url":"https://food.example.org/jasperwell/pears"}]}]}}

      event: response.completed
      data: {"type":"response.completed","sequence_number":17,"response":{"id":"resp_d30ff53e208019145817","object":"response","created_at":1792400000,"status":"completed","model":"glm-5","output":[{"id":"ws_6e6ec148897a595df004","type":"web_search_call","status":"completed","action":{"type":"search","query":"Jasperwell Saturday market stalls","queries":["Jasperwell Saturday market stalls"],"sources":[{"type":"url","url":"https://market.example.net/jasperwell/hours"},{"type":"url","url":"https://food.example.org/jasperwell/pears"}]}},{"id":"msg_e330bae237634d01acc1","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Welcome to Jasperwell 🧭 (добро пожаловать)! The Marché «Ярмарка» 🍐 opens at 07:30 with forty stalls. Bon séjour!","annotations":[{"type":"url_citation","start_index":44,"end_index":101,"title":"Jasperwell market hours","url":"https://market.example.net/jasperwell/hours"},{"type":"url_citation","start_index":44,"end_index":101,"title":"Pear season in Jasperwell","url":"https://food.example.org/jasperwell/pears"}]}]}],"usage":{"input_tokens":40354,"input_tokens_details":{"cached_tokens":20000},"output_tokens":151,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":40505}}}

    duration: 0s
    status: 200 OK
    code: 200
