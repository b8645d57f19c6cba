---
version: 1
interactions:
- request:
    method: POST
    url: https://api.z.ai/api/paas/v4/chat/completions
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"glm-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Gorsefield on Saturday. What should I know about the bakeries?"}],"tools":[{"type":"web_search","web_search":{"enable":true,"search_engine":"search-prime","search_result":true,"count":2}}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/3 sha256:f6971c90b5f2569bf49b2f05717d2064f36acb9fda3ba16af86d6935a48ae48d"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      data: {"id":"chatcmpl-cafce812eeac40fcce55","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}],"web_search":[{"title":"Gorsefield's best bakeries","content":"«Колобок» won this year's éclair prize.","link":"https://bread.example.net/gorsefield/best","media":"bread.example.net","icon":"https://bread.example.net/favicon.ico","refer":"ref_1","publish_date":"2026-02-16"},{"title":"Breakfast in Gorsefield","content":"The winner's ovens are hot by 06:00.","link":"https://eat.example.com/gorsefield/early","media":"eat.example.com","icon":"https://eat.example.com/favicon.ico","refer":"ref_2","publish_date":""}]}

      data: {"id":"chatcmpl-cafce812eeac40fcce55","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":"Welcome to Gorsefield 🧭 (добро пожал"},"finish_reason":null}]}

      data: {"id":"chatcmpl-cafce812eeac40fcce55","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":"овать)! The bakery «Колобок» 🥐 "},"finish_reason":null}]}

      data: {"id":"chatcmpl-cafce812eeac40fcce55","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":"sells prize éclairs from 06:00. Bon séjour!"},"finish_reason":null}]}

      data: {"id":"chatcmpl-cafce812eeac40fcce55","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"finish_reason":"stop","delta":{}}],"usage":{"prompt_tokens":15391,"completion_tokens":150,"total_tokens":15541,"prompt_tokens_details":{"cached_tokens":0}},"web_search":[{"title":"Gorsefield's best bakeries","content":"«Колобок» won this year's éclair prize.","link":"https://bread.example.net/gorsefield/best","media":"bread.example.net","icon":"https://bread.example.net/favicon.ico","refer":"ref_1","publish_date":"2026-02-16"},{"title":"Breakfast in Gorsefield","content":"The winner's ovens are hot by 06:00.","link":"https://eat.example.com/gorsefield/early","media":"eat.example.com","icon":"https://eat.example.com/favicon.ico","refer":"ref_2","publish_date":""}]}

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
      {"model":"glm-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Gorsefield on Saturday. What should I know about the bakeries?"}],"tools":[{"type":"web_search_20250305","name":"web_search","max_uses":5}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["2/3 sha256:a9fd7c2b54b8187d04712acd75e00ae81c9a8e8102d5eedcdb885397fcba7836"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_91225287edc7a9039abf","type":"message","role":"assistant","model":"glm-5","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":1544,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":3}}}

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"server_tool_use","id":"srvtoolu_2bfbe8a8e436176f90f4","name":"web_search","input":{}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"b"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"est bakery in "}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"Gorsefield\"}"}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":0}

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_2bfbe8a8e436176f90f4","content":[{"type":"web_search_result","title":"Gorsefield's best bakeries","url":"https://bread.example.net/gorsefield/best","encrypted_content":"Eq+/vNeNjVhi2cEHSodwGo83U0tg0gV1FArHjw==","page_age":"February 16, 2026"},{"type":"web_search_result","title":"Breakfast in Gorsefield","url":"https://eat.example.com/gorsefield/early","encrypted_content":"Eq+/KueTJOnAiMOj4u598VgfR/N3iOq3mxZjOQ==","page_age":null}]}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":1}

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"Welcome to Gorsefield"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":" 🧭 (добро по"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"жаловать)! "}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":2}

      event: content_block_start
      data: {"type":"content_block_start","index":3,"content_block":{"type":"text","text":"","citations":[]}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"«Колобок» won this year's éclair prize.","url":"https://bread.example.net/gorsefield/best","title":"Gorsefield's best bakeries","encrypted_index":"Eq+/dPnfe1H9ptAFG6fY5ZAMppg/ms51FWMRqw=="}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"The winner's ovens are hot by 06:00.","url":"https://eat.example.com/gorsefield/early","title":"Breakfast in Gorsefield","encrypted_index":"Eq+/zl8sJbwXZGqj6XnJmXPF6RxeSTKBsmaP+A=="}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"text_delta","text":"The bakery «Колоб"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"text_delta","text":"ок» 🥐 sells prize"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"text_delta","text":" éclairs from 06:00. "}}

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
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":15391,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":150}}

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
      {"model":"glm-5","max_output_tokens":1024,"input":[{"role":"user","content":"I'm visiting Gorsefield on Saturday. What should I know about the bakeries?"}],"tools":[{"type":"web_search_preview"}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["3/3 sha256:7b2c2b7527fb4bb8fc974c727a52937e5ba03f92d25272552fc258226a3383b9"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: response.created
      data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_816f53745a3970d9f9a0","object":"response","created_at":1792400000,"status":"in_progress","model":"glm-5","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_816f53745a3970d9f9a0","object":"response","created_at":1792400000,"status":"in_progress","model":"glm-5","output":[],"usage":null}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":2,"output_index":0,"item":{"id":"ws_2bfbe8a8e436176f90f4","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":3,"item_id":"ws_2bfbe8a8e436176f90f4","output_index":0}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":4,"item_id":"ws_2bfbe8a8e436176f90f4","output_index":0}

      event: response.web_search_call.completed
      data: {"type":"response.web_search_call.completed","sequence_number":5,"item_id":"ws_2bfbe8a8e436176f90f4","output_index":0}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":6,"output_index":0,"item":{"id":"ws_2bfbe8a8e436176f90f4","type":"web_search_call","status":"completed","action":{"type":"search","query":"best bakery in Gorsefield","queries":["best bakery in Gorsefield"],"sources":[{"type":"url","url":"https://bread.example.net/gorsefield/best"},{"type":"url","url":"https://eat.example.com/gorsefield/early"}]}}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":7,"output_index":1,"item":{"id":"msg_d18f5c32e9749371fda5","type":"message","status":"in_progress","role":"assistant","content":[]}}

      event: response.content_part.added
      data: {"type":"response.content_part.added","sequence_number":8,"item_id":"msg_d18f5c32e9749371fda5","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":9,"item_id":"msg_d18f5c32e9749371fda5","output_index":1,"content_index":0,"delta":"Welcome to Gorsefield 🧭 (добро пожал","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":10,"item_id":"msg_d18f5c32e9749371fda5","output_index":1,"content_index":0,"delta":"овать)! The bakery «Колобок» 🥐 ","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":11,"item_id":"msg_d18f5c32e9749371fda5","output_index":1,"content_index":0,"delta":"sells prize éclairs from 06:00. Bon séjour!","logprobs":[]}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":12,"item_id":"msg_d18f5c32e9749371fda5","output_index":1,"content_index":0,"annotation_index":0,"annotation":{"type":"url_citation","start_index":44,"end_index":99,"title":"Gorsefield's best bakeries","url":"https://bread.example.net/gorsefield/best"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":13,"item_id":"msg_d18f5c32e9749371fda5","output_index":1,"content_index":0,"annotation_index":1,"annotation":{"type":"url_citation","start_index":44,"end_index":99,"title":"Breakfast in Gorsefield","url":"https://eat.example.com/gorsefield/early"}}

      event: response.output_text.done
      data: {"type":"response.output_text.done","sequence_number":14,"item_id":"msg_d18f5c32e9749371fda5","output_index":1,"content_index":0,"text":"Welcome to Gorsefield 🧭 (добро пожаловать)! The bakery «Колобок» 🥐 sells prize éclairs from 06:00. Bon séjour!","logprobs":[]}

      event: response.content_part.done
      data: {"type":"response.content_part.done","sequence_number":15,"item_id":"msg_d18f5c32e9749371fda5","output_index":1,"content_index":0,"part":{"type":"output_text","text":"Welcome to Gorsefield 🧭 (добро пожаловать)! The bakery «Колобок» 🥐 sells prize éclairs from 06:00. Bon séjour!","annotations":[{"type":"url_citation","start_index":44,"end_index":99,"title":"Gorsefield's best bakeries","url":"https://bread.example.net/gorsefield/best"},{"type":"url_citation","start_index":44,"end_index":99,"title":"Breakfast in Gorsefield","url":"https://eat.example.com/gorsefield/early"}]}}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":16,"output_index":1,"item":{"id":"msg_d18f5c32e9749371fda5","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Welcome to Gorsefield 🧭 (добро пожаловать)! The bakery «Колобок» 🥐 sells prize éclairs from 06:00. Bon séjour!","annotations":[{"type":"url_citation","start_index":44,"end_index":99,"title":"Gorsefield's best bakeries","url":"https://bread.example.net/gorsefield/best"},{"type":"url_citation","start_index":44,"end_index":99,"title":"Breakfast in Gorsefield","url":"https://eat.example.com/gorsefield/early"}]}]}}

      event: response.completed
      data: {"type":"response.completed","sequence_number":17,"response":{"id":"resp_816f53745a3970d9f9a0","object":"response","created_at":1792400000,"status":"completed","model":"glm-5","output":[{"id":"ws_2bfbe8a8e436176f90f4","type":"web_search_call","status":"completed","action":{"type":"search","query":"best bakery in Gorsefield","queries":["best bakery in Gorsefield"],"sources":[{"type":"url","url":"https://bread.example.net/gorsefield/best"},{"type":"url","url":"https://eat.example.com/gorsefield/early"}]}},{"id":"msg_d18f5c32e9749371fda5","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Welcome to Gorsefield 🧭 (добро пожаловать)! The bakery «Колобок» 🥐 sells prize éclairs from 06:00. Bon séjour!","annotations":[{"type":"url_citation","start_index":44,"end_index":99,"title":"Gorsefield's best bakeries","url":"https://bread.example.net/gorsefield/best"},{"type":"url_citation","start_index":44,"end_index":99,"title":"Breakfast in Gorsefield","url":"https://eat.example.com/gorsefield/early"}]}]}],"usage":{"input_tokens":15391,"input_tokens_details":{"cached_tokens":0},"output_tokens":150,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":15541}}}

    duration: 0s
    status: 200 OK
    code: 200
