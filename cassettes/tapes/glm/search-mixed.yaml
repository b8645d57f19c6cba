---
version: 1
interactions:
- request:
    method: POST
    url: https://api.z.ai/api/paas/v4/chat/completions
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"glm-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Fernwhistle on Saturday. What should I know about the bakeries and the baths?"}],"tools":[{"type":"web_search","web_search":{"enable":true,"search_engine":"search-prime","search_result":true,"count":2}}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/3 sha256:f58342038c3fd6a7dbe7b149b0cbed2b237e1862ab909171bf4fe9049a85854c"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      data: {"id":"chatcmpl-b01b8e9dcf18284d73e4","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

      data: {"id":"chatcmpl-b01b8e9dcf18284d73e4","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":"Welcome to Fernwhistle 🧭 (добро пожа"},"finish_reason":null}]}

      data: {"id":"chatcmpl-b01b8e9dcf18284d73e4","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":"ловать)! The bakery «Колобок» 🥐"},"finish_reason":null}]}

      data: {"id":"chatcmpl-b01b8e9dcf18284d73e4","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"delta":{"content":" sells prize éclairs from 06:00. Bon séjour!"},"finish_reason":null}]}

      data: {"id":"chatcmpl-b01b8e9dcf18284d73e4","object":"chat.completion.chunk","created":1792400000,"model":"glm-5","choices":[{"index":0,"finish_reason":"stop","delta":{}}],"usage":{"prompt_tokens":27501,"completion_tokens":173,"total_tokens":27674,"prompt_tokens_details":{"cached_tokens":0}},"web_search":[{"title":"Fernwhistle's best bakeries","content":"«Колобок» won this year's éclair prize.","link":"https://bread.example.net/fernwhistle/best","media":"bread.example.net","icon":"https://bread.example.net/favicon.ico","refer":"ref_1","publish_date":"2026-02-16"},{"title":"Breakfast in Fernwhistle","content":"The winner's ovens are hot by 06:00.","link":"https://eat.example.com/fernwhistle/early","media":"eat.example.com","icon":"https://eat.example.com/favicon.ico","refer":"ref_2","publish_date":""}]}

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
      {"model":"glm-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Fernwhistle on Saturday. What should I know about the bakeries and the baths?"}],"tools":[{"type":"web_search_20250305","name":"web_search","max_uses":5}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["2/3 sha256:0b7bec0e17b1779d17722d776798ee3c81cd84e90e3eecaca970349685a641ca"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_b9d22982cf56c0eb64d7","type":"message","role":"assistant","model":"glm-5","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":1383,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":3}}}

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"server_tool_use","id":"srvtoolu_a930ee5b566696fbce03","name":"web_search","input":{}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"b"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"est bakery in "}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"Fernwhistle\"}"}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":0}

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_a930ee5b566696fbce03","content":[{"type":"web_search_result","title":"Fernwhistle's best bakeries","url":"https://bread.example.net/fernwhistle/best","encrypted_content":"Eq+/VbokesAVajgP9BLb7wS3jmZPzmp9HqUwxg==","page_age":"February 16, 2026"},{"type":"web_search_result","title":"Breakfast in Fernwhistle","url":"https://eat.example.com/fernwhistle/early","encrypted_content":"Eq+/UaGhncqgFi/x44d7wtBcXaEPdFYAygHLpw==","page_age":null}]}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":1}

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"server_tool_use","id":"srvtoolu_e53bb4871144c2522d8a","name":"web_search","input":{}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"Fern"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"whistle thermal b"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"aths booking\"}"}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":2}

      event: content_block_start
      data: {"type":"content_block_start","index":3,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"text_delta","text":"Welcome to Fernwhistl"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"text_delta","text":"e 🧭 (добро п"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"text_delta","text":"ожаловать)! "}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":3}

      event: content_block_start
      data: {"type":"content_block_start","index":4,"content_block":{"type":"text","text":"","citations":[]}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"«Колобок» won this year's éclair prize.","url":"https://bread.example.net/fernwhistle/best","title":"Fernwhistle's best bakeries","encrypted_index":"Eq+/KHJOQ50Dao6mpt7K/5aI2Rv+n14RC53ajA=="}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"The winner's ovens are hot by 06:00.","url":"https://eat.example.com/fernwhistle/early","title":"Breakfast in Fernwhistle","encrypted_index":"Eq+/dRUDZj1wk8j3bxkWXDUhT7rNTgREbH0LPg=="}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":"The bakery «Колоб"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":"ок» 🥐 sells prize"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":" éclairs from 06:00. "}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":4}

      event: content_block_start
      data: {"type":"content_block_start","index":5,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":"Bon "}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":"séj"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":"our!"}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":5}

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":27501,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":173}}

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
      {"model":"glm-5","max_output_tokens":1024,"input":[{"role":"user","content":"I'm visiting Fernwhistle on Saturday. What should I know about the bakeries and the baths?"}],"tools":[{"type":"web_search_preview"}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["3/3 sha256:4e844d12361d14dcf80d1dcf4995a8ce49eb25a1f285307af49726879ed050eb"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: response.created
      data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_d3ecf00d2f9da28799b1","object":"response","created_at":1792400000,"status":"in_progress","model":"glm-5","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_d3ecf00d2f9da28799b1","object":"response","created_at":1792400000,"status":"in_progress","model":"glm-5","output":[],"usage":null}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":2,"output_index":0,"item":{"id":"ws_a930ee5b566696fbce03","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":3,"item_id":"ws_a930ee5b566696fbce03","output_index":0}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":4,"item_id":"ws_a930ee5b566696fbce03","output_index":0}

      event: response.web_search_call.completed
      data: {"type":"response.web_search_call.completed","sequence_number":5,"item_id":"ws_a930ee5b566696fbce03","output_index":0}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":6,"output_index":0,"item":{"id":"ws_a930ee5b566696fbce03","type":"web_search_call","status":"completed","action":{"type":"search","query":"best bakery in Fernwhistle","queries":["best bakery in Fernwhistle"],"sources":[{"type":"url","url":"https://bread.example.net/fernwhistle/best"},{"type":"url","url":"https://eat.example.com/fernwhistle/early"}]}}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":7,"output_index":1,"item":{"id":"ws_e53bb4871144c2522d8a","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":8,"item_id":"ws_e53bb4871144c2522d8a","output_index":1}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":9,"item_id":"ws_e53bb4871144c2522d8a","output_index":1}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":10,"output_index":1,"item":{"id":"ws_e53bb4871144c2522d8a","type":"web_search_call","status":"failed","action":{"type":"search","query":"Fernwhistle thermal baths booking","queries":["Fernwhistle thermal baths booking"]}}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":11,"output_index":2,"item":{"id":"msg_52a93d753431ed0e7fa9","type":"message","status":"in_progress","role":"assistant","content":[]}}

      event: response.content_part.added
      data: {"type":"response.content_part.added","sequence_number":12,"item_id":"msg_52a93d753431ed0e7fa9","output_index":2,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":13,"item_id":"msg_52a93d753431ed0e7fa9","output_index":2,"content_index":0,"delta":"Welcome to Fernwhistle 🧭 (добро пожа","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":14,"item_id":"msg_52a93d753431ed0e7fa9","output_index":2,"content_index":0,"delta":"ловать)! The bakery «Колобок» 🥐","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":15,"item_id":"msg_52a93d753431ed0e7fa9","output_index":2,"content_index":0,"delta":" sells prize éclairs from 06:00. Bon séjour!","logprobs":[]}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":16,"item_id":"msg_52a93d753431ed0e7fa9","output_index":2,"content_index":0,"annotation_index":0,"annotation":{"type":"url_citation","start_index":45,"end_index":100,"title":"Fernwhistle's best bakeries","url":"https://bread.example.net/fernwhistle/best"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":17,"item_id":"msg_52a93d753431ed0e7fa9","output_index":2,"content_index":0,"annotation_index":1,"annotation":{"type":"url_citation","start_index":45,"end_index":100,"title":"Breakfast in Fernwhistle","url":"https://eat.example.com/fernwhistle/early"}}

      event: response.output_text.done
      data: {"type":"response.output_text.done","sequence_number":18,"item_id":"msg_52a93d753431ed0e7fa9","output_index":2,"content_index":0,"text":"Welcome to Fernwhistle 🧭 (добро пожаловать)! The bakery «Колобок» 🥐 sells prize éclairs from 06:00. Bon séjour!","logprobs":[]}

      event: response.content_part.done
      data: {"type":"response.content_part.done","sequence_number":19,"item_id":"msg_52a93d753431ed0e7fa9","output_index":2,"content_index":0,"part":{"type":"output_text","text":"Welcome to Fernwhistle 🧭 (добро пожаловать)! The bakery «Колобок» 🥐 sells prize éclairs from 06:00. Bon séjour!","annotations":[{"type":"url_citation","start_index":45,"end_index":100,"title":"Fernwhistle's best bakeries","url":"https://bread.example.net/fernwhistle/best"},{"type":"url_citation","start_index":45,"end_index":100,"title":"Breakfast in Fernwhistle","url":"https://eat.example.com/fernwhistle/early"}]}}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":20,"output_index":2,"item":{"id":"msg_52a93d753431ed0e7fa9","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Welcome to Fernwhistle 🧭 (добро пожаловать)! The bakery «Колобок» 🥐 sells prize éclairs from 06:00. Bon séjour!","annotations":[{"type":"url_citation","start_index":45,"end_index":100,"title":"Fernwhistle's best bakeries","url":"https://bread.example.net/fernwhistle/best"},{"type":"url_citation","start_index":45,"end_index":100,"title":"Breakfast in Fernwhistle","url":"https://eat.example.com/fernwhistle/early"}]}]}}

      event: response.completed
      data: {"type":"response.completed","sequence_number":21,"response":{"id":"resp_d3ecf00d2f9da28799b1","object":"response","created_at":1792400000,"status":"completed","model":"glm-5","output":[{"id":"ws_a930ee5b566696fbce03","type":"web_search_call","status":"completed","action":{"type":"search","query":"best bakery in Fernwhistle","queries":["best bakery in Fernwhistle"],"sources":[{"type":"url","url":"https://bread.example.net/fernwhistle/best"},{"type":"url","url":"https://eat.example.com/fernwhistle/early"}]}},{"id":"ws_e53bb4871144c2522d8a","type":"web_search_call","status":"failed","action":{"type":"search","query":"Fernwhistle thermal baths booking","queries":["Fernwhistle thermal baths booking"]}},{"id":"msg_52a93d753431ed0e7fa9","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Welcome to Fernwhistle 🧭 (добро пожаловать)! The bakery «Колобок» 🥐 sells prize éclairs from 06:00. Bon séjour!","annotations":[{"type":"url_citation","start_index":45,"end_index":100,"title":"Fernwhistle's best bakeries","url":"https://bread.example.net/fernwhistle/best"},{"type":"url_citation","start_index":45,"end_index":100,"title":"Breakfast in Fernwhistle","url":"https://eat.example.com/fernwhistle/early"}]}]}],"usage":{"input_tokens":27501,"input_tokens_details":{"cached_tokens":0},"output_tokens":173,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":27674}}}

    duration: 0s
    status: 200 OK
    code: 200
