---
version: 1
interactions:
- request:
    method: POST
    url: https://generativelanguage.googleapis.com/v1beta/models/gemini-4-argon:streamGenerateContent?alt=sse
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"generationConfig":{"maxOutputTokens":1024},"contents":[{"role":"user","parts":[{"text":"How do I greet my hosts in Kittiwick in Russian and in French?"}]}],"tools":[{"googleSearch":{}}]}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/1 sha256:e0bf376eeff1fd26ef8a906d5c5df9d030585ac6da42e2582e464e9e3d75f17c"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: "\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"Say «Здравствуйте» 👋 i\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":588,\"candidatesTokenCount\":17,\"totalTokenCount\":605},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"e43784aa77ceb8bbbeac\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"n Russian and « Bonjour, enchanté » \"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":588,\"candidatesTokenCount\":34,\"totalTokenCount\":622},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"e43784aa77ceb8bbbeac\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"in French. Both are polite at any age.\"}],\"role\":\"model\"},\"finishReason\":\"STOP\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":588,\"candidatesTokenCount\":52,\"totalTokenCount\":640},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"e43784aa77ceb8bbbeac\"}\r\n\
      \r\n"
    duration: 0s
    status: 200 OK
    code: 200
