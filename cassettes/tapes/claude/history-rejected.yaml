---
version: 1
interactions:
- request:
    method: POST
    url: https://api.anthropic.com/v1/messages
    headers:
      Anthropic-Version: ["2023-06-01"]
      Content-Type: ["application/json"]
    body: |-
      {"model":"claude-opus-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Larkhollow on Saturday. What should I know about the museums?"},{"role":"assistant","content":[{"type":"server_tool_use","id":"srvtoolu_d5d625948a330f3cd849","name":"web_search","input":{"query":"Larkhollow museum opening hours"}},{"type":"web_search_tool_result","tool_use_id":"srvtoolu_d5d625948a330f3cd849","content":[{"type":"web_search_result","title":"Larkhollow Clock Museum","url":"https://museum.example.org/larkhollow/visit","encrypted_content":"Eq+/+/2HQgYIRL2hfxN+hUIf1gFdFPIw7nmfJw==","page_age":"August 21, 2026"},{"type":"web_search_result","title":"Late openings in Larkhollow","url":"https://arts.example.com/larkhollow/late","encrypted_content":"Eq+/gGBHeSa5zKurgPuwpcnaFIWQNco1Ma1swQ==","page_age":null},{"type":"web_search_result","title":"Museum tickets: Larkhollow","url":"https://tickets.example.net/larkhollow","encrypted_content":"Eq+/n1lOZoujaIWI2KKGAqSlEkbuwTTWqHGeCg==","page_age":"May 11, 2026"}]},{"type":"text","text":"Welcome to Larkhollow 🧭 (добро пожаловать)! "},{"type":"text","text":"The Musée «Время» 🏺 is open from 10:00 to 21:00. ","citations":[{"type":"web_search_result_location","cited_text":"Musée «Время» is open from 10:00.","url":"https://museum.example.org/larkhollow/visit","title":"Larkhollow Clock Museum","encrypted_index":"Eq+/ze68KfJ2EOuHCxRCy0iSt8Fa8INEAUUz5Q=="},{"type":"web_search_result_location","cited_text":"On Saturdays the clocks tick until 21:00.","url":"https://arts.example.com/larkhollow/late","title":"Late openings in Larkhollow","encrypted_index":"Eq+/yztlPsOOK1GBpVecPRBZTb73CIfvw/tdEg=="}]},{"type":"text","text":"Entry is free after 18:00. ","citations":[{"type":"web_search_result_location","cited_text":"Entrée is free after 18:00.","url":"https://tickets.example.net/larkhollow","title":"Museum tickets: Larkhollow","encrypted_index":"Eq+/E2sjjip1Che5U3EU7fM5GpCG/o7We41IFg=="}]},{"type":"text","text":"Bon séjour!"}]},{"role":"user","content":"Which of those Larkhollow pages is the newest?"}],"tools":[{"type":"web_search_20250305","name":"web_search","max_uses":5}],"stream":true}
  response:
    headers:
      Content-Type: ["application/json"]
      X-Guardcheck-Checksum: ["1/1 sha256:6be01e49de5af1a989e3b7276b29e6a87b12d46c8802aedc7c721bbd6cd4b86f"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |-
      {"type":"error","error":{"type":"invalid_request_error","message":"messages.1.content.1: Invalid `encrypted_content` in `web_search_result` block"}}
    duration: 0s
    status: 400 Bad Request
    code: 400
