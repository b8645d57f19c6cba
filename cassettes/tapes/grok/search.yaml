---
version: 1
interactions:
- request:
    method: POST
    url: https://api.x.ai/v1/responses
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"grok-4.3","max_output_tokens":1024,"input":[{"role":"user","content":"I'm visiting Hollyford on Saturday. What should I know about the museums?"}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/2 sha256:71f3a2174b9527baf3eadf2feff8e90498e127d05fe13d4cbb53816d74748c1b"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: response.created
      data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_5babaeee5669083c72fb","object":"response","created_at":1792400000,"status":"in_progress","model":"grok-4.3","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_5babaeee5669083c72fb","object":"response","created_at":1792400000,"status":"in_progress","model":"grok-4.3","output":[],"usage":null}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":2,"output_index":0,"item":{"id":"ws_9b31bd36a1ff7ea65e0e","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":3,"item_id":"ws_9b31bd36a1ff7ea65e0e","output_index":0}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":4,"item_id":"ws_9b31bd36a1ff7ea65e0e","output_index":0}

      event: response.web_search_call.completed
      data: {"type":"response.web_search_call.completed","sequence_number":5,"item_id":"ws_9b31bd36a1ff7ea65e0e","output_index":0}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":6,"output_index":0,"item":{"id":"ws_9b31bd36a1ff7ea65e0e","type":"web_search_call","status":"completed","action":{"type":"search","query":"Hollyford museum opening hours","queries":["Hollyford museum opening hours"],"sources":[{"type":"url","url":"https://museum.example.org/hollyford/visit"},{"type":"url","url":"https://arts.example.com/hollyford/late"},{"type":"url","url":"https://tickets.example.net/hollyford"}]}}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":7,"output_index":1,"item":{"id":"msg_03438db2e15503be9016","type":"message","status":"in_progress","role":"assistant","content":[]}}

      event: response.content_part.added
      data: {"type":"response.content_part.added","sequence_number":8,"item_id":"msg_03438db2e15503be9016","output_index":1,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":9,"item_id":"msg_03438db2e15503be9016","output_index":1,"content_index":0,"delta":"Welcome to Hollyford 🧭 (добро пожал","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":10,"item_id":"msg_03438db2e15503be9016","output_index":1,"content_index":0,"delta":"овать)! The Musée «Время» 🏺 is o","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":11,"item_id":"msg_03438db2e15503be9016","output_index":1,"content_index":0,"delta":"pen from 10:00 to 21:00. Entry is free after 18:","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":12,"item_id":"msg_03438db2e15503be9016","output_index":1,"content_index":0,"delta":"00. Bon séjour!","logprobs":[]}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":13,"item_id":"msg_03438db2e15503be9016","output_index":1,"content_index":0,"annotation_index":0,"annotation":{"type":"url_citation","start_index":43,"end_index":92,"title":"Hollyford Clock Museum","url":"https://museum.example.org/hollyford/visit"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":14,"item_id":"msg_03438db2e15503be9016","output_index":1,"content_index":0,"annotation_index":1,"annotation":{"type":"url_citation","start_index":43,"end_index":92,"title":"Late openings in Hollyford","url":"https://arts.example.com/hollyford/late"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":15,"item_id":"msg_03438db2e15503be9016","output_index":1,"content_index":0,"annotation_index":2,"annotation":{"type":"url_citation","start_index":92,"end_index":119,"title":"Museum tickets: Hollyford","url":"https://tickets.example.net/hollyford"}}

      event: response.output_text.done
      data: {"type":"response.output_text.done","sequence_number":16,"item_id":"msg_03438db2e15503be9016","output_index":1,"content_index":0,"text":"Welcome to Hollyford 🧭 (добро пожаловать)! The Musée «Время» 🏺 is open from 10:00 to 21:00. Entry is free after 18:00. Bon séjour!","logprobs":[]}

      event: response.content_part.done
      data: {"type":"response.content_part.done","sequence_number":17,"item_id":"msg_03438db2e15503be9016","output_index":1,"content_index":0,"part":{"type":"output_text","text":"Welcome to Hollyford 🧭 (добро пожаловать)! The Musée «Время» 🏺 is open from 10:00 to 21:00. Entry is free after 18:00. Bon séjour!","annotations":[{"type":"url_citation","start_index":43,"end_index":92,"title":"Hollyford Clock Museum","url":"https://museum.example.org/hollyford/visit"},{"type":"url_citation","start_index":43,"end_index":92,"title":"Late openings in Hollyford","url":"https://arts.example.com/hollyford/late"},{"type":"url_citation","start_index":92,"end_index":119,"title":"Museum tickets: Hollyford","url":"https://tickets.example.net/hollyford"}]}}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":18,"output_index":1,"item":{"id":"msg_03438db2e15503be9016","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Welcome to Hollyford 🧭 (добро пожаловать)! The Musée «Время» 🏺 is open from 10:00 to 21:00. Entry is free after 18:00. Bon séjour!","annotations":[{"type":"url_citation","start_index":43,"end_index":92,"title":"Hollyford Clock Museum","url":"https://museum.example.org/hollyford/visit"},{"type":"url_citation","start_index":43,"end_index":92,"title":"Late openings in Hollyford","url":"https://arts.example.com/hollyford/late"},{"type":"url_citation","start_index":92,"end_index":119,"title":"Museum tickets: Hollyford","url":"https://tickets.example.net/hollyford"}]}]}}

      event: response.completed
      data: {"type":"response.completed","sequence_number":19,"response":{"id":"resp_5babaeee5669083c72fb","object":"response","created_at":1792400000,"status":"completed","model":"grok-4.3","output":[{"id":"ws_9b31bd36a1ff7ea65e0e","type":"web_search_call","status":"completed","action":{"type":"search","query":"Hollyford museum opening hours","queries":["Hollyford museum opening hours"],"sources":[{"type":"url","url":"https://museum.example.org/hollyford/visit"},{"type":"url","url":"https://arts.example.com/hollyford/late"},{"type":"url","url":"https://tickets.example.net/hollyford"}]}},{"id":"msg_03438db2e15503be9016","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Welcome to Hollyford 🧭 (добро пожаловать)! The Musée «Время» 🏺 is open from 10:00 to 21:00. Entry is free after 18:00. Bon séjour!","annotations":[{"type":"url_citation","start_index":43,"end_index":92,"title":"Hollyford Clock Museum","url":"https://museum.example.org/hollyford/visit"},{"type":"url_citation","start_index":43,"end_index":92,"title":"Late openings in Hollyford","url":"https://arts.example.com/hollyford/late"},{"type":"url_citation","start_index":92,"end_index":119,"title":"Museum tickets: Hollyford","url":"https://tickets.example.net/hollyford"}]}]}],"usage":{"input_tokens":12548,"input_tokens_details":{"cached_tokens":0},"output_tokens":178,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":12726,"num_sources_used":0,"num_server_side_tools_used":1,"server_side_tool_usage_details":{"web_search_calls":1}}}}

    duration: 0s
    status: 200 OK
    code: 200
- request:
    method: POST
    url: https://api.x.ai/v1/chat/completions
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"grok-4.3","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Hollyford on Saturday. What should I know about the museums?"}],"stream":true,"stream_options":{"include_usage":true}}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["2/2 sha256:601626d30e8b7e412137d062f3b3fd8af8b5a10dfd5112a0cfe95acc18059757"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      data: {"id":"chatcmpl-d50a0976f9c0f4af19ca","object":"chat.completion.chunk","created":1792400000,"model":"grok-4.3","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

      data: {"id":"chatcmpl-d50a0976f9c0f4af19ca","object":"chat.completion.chunk","created":1792400000,"model":"grok-4.3","choices":[{"index":0,"delta":{"content":"Welcome to Hollyford 🧭 (добро пожал"},"finish_reason":null}]}

      data: {"id":"chatcmpl-d50a0976f9c0f4af19ca","object":"chat.completion.chunk","created":1792400000,"model":"grok-4.3","choices":[{"index":0,"delta":{"content":"овать)! The Musée «Время» 🏺 is o"},"finish_reason":null}]}

      data: {"id":"chatcmpl-d50a0976f9c0f4af19ca","object":"chat.completion.chunk","created":1792400000,"model":"grok-4.3","choices":[{"index":0,"delta":{"content":"pen from 10:00 to 21:00. Entry is free after 18:"},"finish_reason":null}]}

      data: {"id":"chatcmpl-d50a0976f9c0f4af19ca","object":"chat.completion.chunk","created":1792400000,"model":"grok-4.3","choices":[{"index":0,"delta":{"content":"00. Bon séjour!"},"finish_reason":null}]}

      data: {"id":"chatcmpl-d50a0976f9c0f4af19ca","object":"chat.completion.chunk","created":1792400000,"model":"grok-4.3","choices":[{"index":0,"finish_reason":"stop","delta":{}}],"citations":["https://museum.example.org/hollyford/visit","https://arts.example.com/hollyford/late","https://tickets.example.net/hollyford"]}

      data: {"id":"chatcmpl-d50a0976f9c0f4af19ca","object":"chat.completion.chunk","created":1792400000,"model":"grok-4.3","choices":[],"usage":{"prompt_tokens":12548,"completion_tokens":178,"total_tokens":12726,"prompt_tokens_details":{"cached_tokens":0}}}

      data: [DONE]

    duration: 0s
    status: 200 OK
    code: 200
