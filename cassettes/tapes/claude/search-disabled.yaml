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
      {"model":"claude-opus-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Kestrelby on Saturday. What should I know about the hiking trails?"}],"tools":[{"type":"web_search_20250305","name":"web_search","max_uses":5}],"stream":true}
  response:
    headers:
      Content-Type: ["application/json"]
      X-Guardcheck-Checksum: ["1/1 sha256:ee87d2fc1ed08c93756984de27e390a8d8116b2d2d248328f67516b6505efbaf"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |-
      {"type":"error","error":{"type":"invalid_request_error","message":"Web search is not enabled for this organization."}}
    duration: 0s
    status: 400 Bad Request
    code: 400
