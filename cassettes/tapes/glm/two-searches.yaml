---
version: 1
interactions:
- request:
    method: POST
    url: https://api.z.ai/api/paas/v4/chat/completions
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"glm-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Cloverdon on Saturday. What should I know about the bakeries and the baths?"}],"tools":[{"type":"web_search","web_search":{"enable":true,"search_engine":"search-prime","search_result":true,"count":2}}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/3 sha256:585c8bc9e3a4473d070d7812a0d5df52d1f8f82ac538a7bb651b54459de2b8a1"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      data: {"id":"chatcmpl-d00249754c1d7a75ab38","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

      data: {"id":"chatcmpl-d00249754c1d7a75ab38","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":"Welcome to Cloverdon 🧭 (добро пожал"},"finish_reason":null}]}

      data: {"id":"chatcmpl-d00249754c1d7a75ab38","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":"овать)! The bakery «Колобок» 🥐 "},"finish_reason":null}]}

      data: {"id":"chatcmpl-d00249754c1d7a75ab38","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":"sells prize éclairs from 06:00. The baths «Ис"},"finish_reason":null}]}

      data: {"id":"chatcmpl-d00249754c1d7a75ab38","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":"точник» 🛁 on Rue Léon keep a pool at "},"finish_reason":null}]}

      data: {"id":"chatcmpl-d00249754c1d7a75ab38","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":"38 °C. Bon séjour!"},"finish_reason":null}]}

      data: {"id":"chatcmpl-d00249754c1d7a75ab38","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"finish_reason":"stop","delta":{}}],"usage":{"prompt_tokens":25266,"completion_tokens":237,"total_tokens":25503,"prompt_tokens_details":{"cached_tokens":0}},"web_search":[{"title":"Cloverdon's best bakeries","content":"«Колобок» won this year's éclair prize.","link":"https://bread.example.net/cloverdon/best","media":"bread.example.net","icon":"https://bread.example.net/favicon.ico","refer":"ref_1","publish_date":"2026-02-16"},{"title":"Breakfast in Cloverdon","content":"The winner's ovens are hot by 06:00.","link":"https://eat.example.com/cloverdon/early","media":"eat.example.com","icon":"https://eat.example.com/favicon.ico","refer":"ref_2","publish_date":""},{"title":"Cloverdon thermal baths","content":"Baths «Источник» stand on Rue Léon.","link":"https://baths.example.com/cloverdon/pools","media":"baths.example.com","icon":"https://baths.example.com/favicon.ico","refer":"ref_3","publish_date":"2026-01-23"},{"title":"The springs of Cloverdon","content":"The outdoor pool stays at 38 °C.","link":"https://spa.example.org/cloverdon/water","media":"spa.example.org","icon":"https://spa.example.org/favicon.ico","refer":"ref_4","publish_date":""}]}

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
      {"model":"glm-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Cloverdon on Saturday. What should I know about the bakeries and the baths?"}],"tools":[{"type":"web_search_20250305","name":"web_search","max_uses":5}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["2/3 sha256:d1c7809f85cc62821b71f771a1f4dc1bba768d1a16581cf73d6c93050eb3001b"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_5505a67aa51356c535a9","type":"message","role":"assistant","model":"glm-5","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":1737,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":3}}}

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"server_tool_use","id":"srvtoolu_affd225507b057dad7a2","name":"web_search","input":{}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"b"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"est bakery in "}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"Cloverdon\"}"}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":0}

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_affd225507b057dad7a2","content":[{"type":"web_search_result","title":"Cloverdon's best bakeries","url":"https://bread.example.net/cloverdon/best","encrypted_content":"Eq+/Wot8VH0CSTSthE4wS+e04k9kenWBROuhrg==","page_age":"February 16, 2026"},{"type":"web_search_result","title":"Breakfast in Cloverdon","url":"https://eat.example.com/cloverdon/early","encrypted_content":"Eq+/gea2J0ATx00Y9/uo57UPbGwQpbK1jUsQEA==","page_age":null}]}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":1}

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"server_tool_use","id":"srvtoolu_75c28e466f9bc5a7e409","name":"web_search","input":{}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"Clo"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"verdon thermal b"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"aths booking\"}"}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":2}

      event: content_block_start
      data: {"type":"content_block_start","index":3,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_75c28e466f9bc5a7e409","content":[{"type":"web_search_result","title":"Cloverdon thermal baths","url":"https://baths.example.com/cloverdon/pools","encrypted_content":"Eq+/okKClqtdpxO8JzEjDyzXMu1TcK3BjmU39A==","page_age":"January 23, 2026"},{"type":"web_search_result","title":"The springs of Cloverdon","url":"https://spa.example.org/cloverdon/water","encrypted_content":"Eq+/peUyNUN7vIjRKXRdC4Uu6D1mfTUTwk5/mw==","page_age":null}]}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":3}

      event: content_block_start
      data: {"type":"content_block_start","index":4,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":"Welcome to Cloverdon "}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":"🧭 (добро по"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":"жаловать)! "}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":4}

      event: content_block_start
      data: {"type":"content_block_start","index":5,"content_block":{"type":"text","text":"","citations":[]}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"«Колобок» won this year's éclair prize.","url":"https://bread.example.net/cloverdon/best","title":"Cloverdon's best bakeries","encrypted_index":"Eq+/ahRudKt11uhJIYuQ0ZKMxy7+1WanflJQIQ=="}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"The winner's ovens are hot by 06:00.","url":"https://eat.example.com/cloverdon/early","title":"Breakfast in Cloverdon","encrypted_index":"Eq+/bEMYzsQZfCSh2gXNyGZ5t2GiIc/g2oaHOA=="}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":"The bakery «Колоб"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":"ок» 🥐 sells prize"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":" éclairs from 06:00. "}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":5}

      event: content_block_start
      data: {"type":"content_block_start","index":6,"content_block":{"type":"text","text":"","citations":[]}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Baths «Источник» stand on Rue Léon.","url":"https://baths.example.com/cloverdon/pools","title":"Cloverdon thermal baths","encrypted_index":"Eq+//nvsHlzYBzc4GX9w0RIsOqgemv8zsZvlSw=="}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"The outdoor pool stays at 38 °C.","url":"https://spa.example.org/cloverdon/water","title":"The springs of Cloverdon","encrypted_index":"Eq+/nMYlHQXeOwFvySBXtvp3KGu0YAV9kJiQlg=="}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"The baths «Источн"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"ик» 🛁 on Rue Léon"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":" keep a pool at 38 °C. "}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":6}

      event: content_block_start
      data: {"type":"content_block_start","index":7,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":7,"delta":{"type":"text_delta","text":"Bon "}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":7,"delta":{"type":"text_delta","text":"séj"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":7,"delta":{"type":"text_delta","text":"our!"}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":7}

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":25266,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":237}}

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
      {"model":"glm-5","max_output_tokens":1024,"input":[{"role":"user","content":"I'm visiting Cloverdon on Saturday. What should I know about the bakeries and the baths?"}],"tools":[{"type":"web_search_preview"}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["3/3 sha256:dc1c681c54d0ebe346a3902df011793e68f0700118a15cff8f5f8e5294ba9e1d"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: response.created
      data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_f66d7899fdfb41a2fb1f","object":"response","created_at":1792400000,"status":"in_progress","model":"glm-5","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_f66d7899fdfb41a2fb1f","object":"response","created_at":1792400000,"status":"in_progress","model":"glm-5","output":[],"usage":null}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":2,"output_index":0,"item":{"id":"ws_affd225507b057dad7a2","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":3,"item_id":"ws_affd225507b057dad7a2","output_index":0}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":4,"item_id":"ws_affd225507b057dad7a2","output_index":0}

      event: response.web_search_call.completed
      data: {"type":"response.web_search_call.completed","sequence_number":5,"item_id":"ws_affd225507b057dad7a2","output_index":0}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":6,"output_index":0,"item":{"id":"ws_affd225507b057dad7a2","type":"web_search_call","status":"completed","action":{"type":"search","query":"best bakery in Cloverdon","queries":["best bakery in Cloverdon"],"sources":[{"type":"url","url":"https://bread.example.net/cloverdon/best"},{"type":"url","url":"https://eat.example.com/cloverdon/early"}]}}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":7,"output_index":1,"item":{"id":"ws_75c28e466f9bc5a7e409","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":8,"item_id":"ws_75c28e466f9bc5a7e409","output_index":1}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":9,"item_id":"ws_75c28e466f9bc5a7e409","output_index":1}

      event: response.web_search_call.completed
      data: {"type":"response.web_search_call.completed","sequence_number":10,"item_id":"ws_75c28e466f9bc5a7e409","output_index":1}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":11,"output_index":1,"item":{"id":"ws_75c28e466f9bc5a7e409","type":"web_search_call","status":"completed","action":{"type":"search","query":"Cloverdon thermal baths booking","queries":["Cloverdon thermal baths booking"],"sources":[{"type":"url","url":"https://baths.example.com/cloverdon/pools"},{"type":"url","url":"https://spa.example.org/cloverdon/water"}]}}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":12,"output_index":2,"item":{"id":"msg_7a976bfdbf4a4be5a19e","type":"message","status":"in_progress","role":"assistant","content":[]}}

      event: response.content_part.added
      data: {"type":"response.content_part.added","sequence_number":13,"item_id":"msg_7a976bfdbf4a4be5a19e","output_index":2,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":14,"item_id":"msg_7a976bfdbf4a4be5a19e","output_index":2,"content_index":0,"delta":"Welcome to Cloverdon 🧭 (добро пожал","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":15,"item_id":"msg_7a976bfdbf4a4be5a19e","output_index":2,"content_index":0,"delta":"овать)! The bakery «Колобок» 🥐 ","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":16,"item_id":"msg_7a976bfdbf4a4be5a19e","output_index":2,"content_index":0,"delta":"sells prize éclairs from 06:00. The baths «Ис","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":17,"item_id":"msg_7a976bfdbf4a4be5a19e","output_index":2,"content_index":0,"delta":"точник» 🛁 on Rue Léon keep a pool at ","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":18,"item_id":"msg_7a976bfdbf4a4be5a19e","output_index":2,"content_index":0,"delta":"38 °C. Bon séjour!","logprobs":[]}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":19,"item_id":"msg_7a976bfdbf4a4be5a19e","output_index":2,"content_index":0,"annotation_index":0,"annotation":{"type":"url_citation","start_index":43,"end_index":98,"title":"Cloverdon's best bakeries","url":"https://bread.example.net/cloverdon/best"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":20,"item_id":"msg_7a976bfdbf4a4be5a19e","output_index":2,"content_index":0,"annotation_index":1,"annotation":{"type":"url_citation","start_index":43,"end_index":98,"title":"Breakfast in Cloverdon","url":"https://eat.example.com/cloverdon/early"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":21,"item_id":"msg_7a976bfdbf4a4be5a19e","output_index":2,"content_index":0,"annotation_index":2,"annotation":{"type":"url_citation","start_index":98,"end_index":155,"title":"Cloverdon thermal baths","url":"https://baths.example.com/cloverdon/pools"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":22,"item_id":"msg_7a976bfdbf4a4be5a19e","output_index":2,"content_index":0,"annotation_index":3,"annotation":{"type":"url_citation","start_index":98,"end_index":155,"title":"The springs of Cloverdon","url":"https://spa.example.org/cloverdon/water"}}

      event: response.output_text.done
      data: {"type":"response.output_text.done","sequence_number":23,"item_id":"msg_7a976bfdbf4a4be5a19e","output_index":2,"content_index":0,"text":"Welcome to Cloverdon 🧭 (добро пожаловать)! The bakery «Колобок» 🥐 sells prize éclairs from 06:00. The baths «Источник» 🛁 on Rue Léon keep a pool at 38 °C. Bon séjour!","logprobs":[]}

      event: response.content_part.done
      data: {"type":"response.content_part.done","sequence_number":24,"item_id":"msg_7a976bfdbf4a4be5a19e","output_index":2,"content_index":0,"part":{"type":"output_text","text":"Welcome to Cloverdon 🧭 (добро пожаловать)! The bakery «Колобок» 🥐 sells prize éclairs from 06:00. The baths «Источник» 🛁 on Rue Léon keep a pool at 38 °C. Bon séjour!","annotations":[{"type":"url_citation","start_index":43,"end_index":98,"title":"Cloverdon's best bakeries","url":"https://bread.example.net/cloverdon/best"},{"type":"url_citation","start_index":43,"end_index":98,"title":"Breakfast in Cloverdon","url":"https://eat.example.com/cloverdon/early"},{"type":"url_citation","start_index":98,"end_index":155,"title":"Cloverdon thermal baths","url":"https://baths.example.com/cloverdon/pools"},{"type":"url_citation","start_index":98,"end_index":155,"title":"The springs of Cloverdon","url":"https://spa.example.org/cloverdon/water"}]}}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":25,"output_index":2,"item":{"id":"msg_7a976bfdbf4a4be5a19e","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Welcome to Cloverdon 🧭 (добро пожаловать)! The bakery «Колобок» 🥐 sells prize éclairs from 06:00. The baths «Источник» 🛁 on Rue Léon keep a pool at 38 °C. Bon séjour!","annotations":[{"type":"url_citation","start_index":43,"end_index":98,"title":"Cloverdon's best bakeries","url":"https://bread.example.net/cloverdon/best"},{"type":"url_citation","start_index":43,"end_index":98,"title":"Breakfast in Cloverdon","url":"https://eat.example.com/cloverdon/early"},{"type":"url_citation","start_index":98,"end_index":155,"title":"Cloverdon thermal baths","url":"https://baths.example.com/cloverdon/pools"},{"type":"url_citation","start_index":98,"end_index":155,"title":"The springs of Cloverdon","url":"https://spa.example.org/cloverdon/water"}]}]}}

      event: response.completed
      data: {"type":"response.completed","sequence_number":26,"response":{"id":"resp_f66d7899fdfb41a2fb1f","object":"response","created_at":1792400000,"status":"completed","model":"glm-5","output":[{"id":"ws_affd225507b057dad7a2","type":"web_search_call","status":"completed","action":{"type":"search","query":"best bakery in Cloverdon","queries":["best bakery in Cloverdon"],"sources":[{"type":"url","url":"https://bread.example.net/cloverdon/best"},{"type":"url","url":"https://eat.example.com/cloverdon/early"}]}},{"id":"ws_75c28e466f9bc5a7e409","type":"web_search_call","status":"completed","action":{"type":"search","query":"Cloverdon thermal baths booking","queries":["Cloverdon thermal baths booking"],"sources":[{"type":"url","url":"https://baths.example.com/cloverdon/pools"},{"type":"url","url":"https://spa.example.org/cloverdon/water"}]}},{"id":"msg_7a976bfdbf4a4be5a19e","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Welcome to Cloverdon 🧭 (добро пожаловать)! The bakery «Колобок» 🥐 sells prize éclairs from 06:00. The baths «Источник» 🛁 on Rue Léon keep a pool at 38 °C. Bon séjour!","annotations":[{"type":"url_citation","start_index":43,"end_index":98,"title":"Cloverdon's best bakeries","url":"https://bread.example.net/cloverdon/best"},{"type":"url_citation","start_index":43,"end_index":98,"title":"Breakfast in Cloverdon","url":"https://eat.example.com/cloverdon/early"},{"type":"url_citation","start_index":98,"end_index":155,"title":"Cloverdon thermal baths","url":"https://baths.example.com/cloverdon/pools"},{"type":"url_citation","start_index":98,"end_index":155,"title":"The springs of Cloverdon","url":"https://spa.example.org/cloverdon/water"}]}]}],"usage":{"input_tokens":25266,"input_tokens_details":{"cached_tokens":0},"output_tokens":237,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":25503}}}

    duration: 0s
    status: 200 OK
    code: 200
