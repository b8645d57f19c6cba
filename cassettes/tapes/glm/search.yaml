---
version: 1
interactions:
- request:
    method: POST
    url: https://api.z.ai/api/paas/v4/chat/completions
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"glm-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Birchmere on Saturday. What should I know about the baths?"}],"tools":[{"type":"web_search","web_search":{"enable":true,"search_engine":"search-prime","search_result":true,"count":2}}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/3 sha256:6ffa5f46497696d8d0b691e0025c48cacf5a5c710bf59dbf95bd6a94ba9bdcfd"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      data: {"id":"chatcmpl-b4a37525b1fde3fc7c03","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

      data: {"id":"chatcmpl-b4a37525b1fde3fc7c03","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":"Welcome to Birchmere 🧭 (добро пожал"},"finish_reason":null}]}

      data: {"id":"chatcmpl-b4a37525b1fde3fc7c03","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":"овать)! The baths «Источник» 🛁"},"finish_reason":null}]}

      data: {"id":"chatcmpl-b4a37525b1fde3fc7c03","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":" on Rue Léon keep a pool at 38 °C. Bon séjour"},"finish_reason":null}]}

      data: {"id":"chatcmpl-b4a37525b1fde3fc7c03","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":"!"},"finish_reason":null}]}

      data: {"id":"chatcmpl-b4a37525b1fde3fc7c03","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"finish_reason":"stop","delta":{}}],"usage":{"prompt_tokens":17051,"completion_tokens":151,"total_tokens":17202,"prompt_tokens_details":{"cached_tokens":0}},"web_search":[{"title":"Birchmere thermal baths","content":"Baths «Источник» stand on Rue Léon.","link":"https://baths.example.com/birchmere/pools","media":"baths.example.com","icon":"https://baths.example.com/favicon.ico","refer":"ref_1","publish_date":"2026-01-23"},{"title":"The springs of Birchmere","content":"The outdoor pool stays at 38 °C.","link":"https://spa.example.org/birchmere/water","media":"spa.example.org","icon":"https://spa.example.org/favicon.ico","refer":"ref_2","publish_date":""}]}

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
      {"model":"glm-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Birchmere on Saturday. What should I know about the baths?"}],"tools":[{"type":"web_search_20250305","name":"web_search","max_uses":5}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["2/3 sha256:d7360ef779addd0202d63f04c033f46e5d4a877e844e2a9b6eb864c58c18311a"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_f037d11be22c676da56c","type":"message","role":"assistant","model":"glm-5","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":1691,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":3}}}

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"server_tool_use","id":"srvtoolu_ff29659d728933e5e3c2","name":"web_search","input":{}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"Bir"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"chmere thermal b"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"aths booking\"}"}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":0}

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_ff29659d728933e5e3c2","content":[{"type":"web_search_result","title":"Birchmere thermal baths","url":"https://baths.example.com/birchmere/pools","encrypted_content":"Eq+/OIk5lUBJKsYiMh82sVPeXKU4IrO4RwwmFw==","page_age":"January 23, 2026"},{"type":"web_search_result","title":"The springs of Birchmere","url":"https://spa.example.org/birchmere/water","encrypted_content":"Eq+/Q0VbJrmMKGmYZw769v6Iq0ApJ8i/pt+mGA==","page_age":null}]}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":1}

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"Welcome to Birchmere "}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"🧭 (добро по"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"жаловать)! "}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":2}

      event: content_block_start
      data: {"type":"content_block_start","index":3,"content_block":{"type":"text","text":"","citations":[]}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Baths «Источник» stand on Rue Léon.","url":"https://baths.example.com/birchmere/pools","title":"Birchmere thermal baths","encrypted_index":"Eq+/2XH8cwlBRvNLPoBFkSciZWA9DTzD4FlUhQ=="}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"The outdoor pool stays at 38 °C.","url":"https://spa.example.org/birchmere/water","title":"The springs of Birchmere","encrypted_index":"Eq+/t4KfVybSMets82DBCFY1UfkPH+E8Kneixw=="}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"text_delta","text":"The baths «Источн"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"text_delta","text":"ик» 🛁 on Rue Léon"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"text_delta","text":" keep a pool at 38 °C. "}}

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
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":17051,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":151}}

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
      {"model":"glm-5","max_output_tokens":1024,"input":[{"role":"user","content":"I'm visiting Birchmere on Saturday. What should I know about the baths?"}],"tools":[{"type":"web_search_preview"}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["3/3 sha256:15392203d9154cd8a0c5c810e84875db5ed9d1b37f9140ff6c789a07b7b600b1"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: response.created
      data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_930dcd3ffbbddbe8f0bf","object":"response","created_at":1792400000,"status":"in_progress","model":"glm-5","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_930dcd3ffbbddbe8f0bf","object":"response","created_at":1792400000,"status":"in_progress","model":"glm-5","output":[],"usage":null}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":2,"output_index":0,"item":{"id":"ws_ff29659d728933e5e3c2","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":3,"item_id":"ws_ff29659d728933e5e3c2","output_index":0}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":4,"item_id":"ws_ff29659d728933e5e3c2","output_index":0}

      event: response.web_search_call.completed
      data: {"type":"response.web_search_call.completed","sequence_number":5,"item_id":"ws_ff29659d728933e5e3c2","output_index":0}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":6,"output_index":0,"item":{"id":"ws_ff29659d728933e5e3c2","type":"web_search_call","status":"completed","action":{"type":"search","query":"Birchmere thermal baths booking","queries":["Birchmere thermal baths booking"],"sources":[{"type":"url","url":"https://baths.example.com/birchmere/pools"},{"type":"url","url":"https://spa.example.org/birchmere/water"}]}}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":7,"output_index":1,"item":{"id":"msg_226c42ff77c3328fda49","type":"message","status":"in_progress","role":"assistant","content":[]}}

      event: response.content_part.added
      data: {"type":"response.content_part.added","sequence_number":8,"item_id":"msg_226c42ff77c3328fda49","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":9,"item_id":"msg_226c42ff77c3328fda49","output_index":1,"content_index":0,"delta":"Welcome to Birchmere 🧭 (добро пожал","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":10,"item_id":"msg_226c42ff77c3328fda49","output_index":1,"content_index":0,"delta":"овать)! The baths «Источник» 🛁","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":11,"item_id":"msg_226c42ff77c3328fda49","output_index":1,"content_index":0,"delta":" on Rue Léon keep a pool at 38 °C. Bon séjour","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":12,"item_id":"msg_226c42ff77c3328fda49","output_index":1,"content_index":0,"delta":"!","logprobs":[]}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":13,"item_id":"msg_226c42ff77c3328fda49","output_index":1,"content_index":0,"annotation_index":0,"annotation":{"type":"url_citation","start_index":43,"end_index":100,"title":"Birchmere thermal baths","url":"https://baths.example.com/birchmere/pools"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":14,"item_id":"msg_226c42ff77c3328fda49","output_index":1,"content_index":0,"annotation_index":1,"annotation":{"type":"url_citation","start_index":43,"end_index":100,"title":"The springs of Birchmere","url":"https://spa.example.org/birchmere/water"}}

      event: response.output_text.done
      data: {"type":"response.output_text.done","sequence_number":15,"item_id":"msg_226c42ff77c3328fda49","output_index":1,"content_index":0,"text":"Welcome to Birchmere 🧭 (добро пожаловать)! The baths «Источник» 🛁 on Rue Léon keep a pool at 38 °C. Bon séjour!","logprobs":[]}

      event: response.content_part.done
      data: {"type":"response.content_part.done","sequence_number":16,"item_id":"msg_226c42ff77c3328fda49","output_index":1,"content_index":0,"part":{"type":"output_text","text":"Welcome to Birchmere 🧭 (добро пожаловать)! The baths «Источник» 🛁 on Rue Léon keep a pool at 38 °C. Bon séjour!","annotations":[{"type":"url_citation","start_index":43,"end_index":100,"title":"Birchmere thermal baths","url":"https://baths.example.com/birchmere/pools"},{"type":"url_citation","start_index":43,"end_index":100,"title":"The springs of Birchmere","url":"https://spa.example.org/birchmere/water"}]}}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":17,"output_index":1,"item":{"id":"msg_226c42ff77c3328fda49","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Welcome to Birchmere 🧭 (добро пожаловать)! The baths «Источник» 🛁 on Rue Léon keep a pool at 38 °C. Bon séjour!","annotations":[{"type":"url_citation","start_index":43,"end_index":100,"title":"Birchmere thermal baths","url":"https://baths.example.com/birchmere/pools"},{"type":"url_citation","start_index":43,"end_index":100,"title":"The springs of Birchmere","url":"https://spa.example.org/birchmere/water"}]}]}}

      event: response.completed
      data: {"type":"response.completed","sequence_number":18,"response":{"id":"resp_930dcd3ffbbddbe8f0bf","object":"response","created_at":1792400000,"status":"completed","model":"glm-5","output":[{"id":"ws_ff29659d728933e5e3c2","type":"web_search_call","status":"completed","action":{"type":"search","query":"Birchmere thermal baths booking","queries":["Birchmere thermal baths booking"],"sources":[{"type":"url","url":"https://baths.example.com/birchmere/pools"},{"type":"url","url":"https://spa.example.org/birchmere/water"}]}},{"id":"msg_226c42ff77c3328fda49","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Welcome to Birchmere 🧭 (добро пожаловать)! The baths «Источник» 🛁 on Rue Léon keep a pool at 38 °C. Bon séjour!","annotations":[{"type":"url_citation","start_index":43,"end_index":100,"title":"Birchmere thermal baths","url":"https://baths.example.com/birchmere/pools"},{"type":"url_citation","start_index":43,"end_index":100,"title":"The springs of Birchmere","url":"https://spa.example.org/birchmere/water"}]}]}],"usage":{"input_tokens":17051,"input_tokens_details":{"cached_tokens":0},"output_tokens":151,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":17202}}}

    duration: 0s
    status: 200 OK
    code: 200
