---
version: 1
interactions:
- request:
    method: POST
    url: https://generativelanguage.googleapis.com/v1beta/models/gemini-4-argon:streamGenerateContent?alt=sse
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"generationConfig":{"maxOutputTokens":1024},"contents":[{"role":"user","parts":[{"text":"I fly from Sedgewater to Lisbon today. What is the weather there?"}]}],"tools":[{"functionDeclarations":[{"name":"get_weather","description":"Current weather in a city","parametersJsonSchema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}]}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/2 sha256:2df2ccb842df9615edd9c5001757d8b8a9ce44feb50c53144ccad8775b28b291"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: "\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"Let me check the weather\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":574,\"candidatesTokenCount\":15,\"totalTokenCount\":589},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"0481fe55bf3587702aaa\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" in Lisbon before you se\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":574,\"candidatesTokenCount\":31,\"totalTokenCount\":605},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"0481fe55bf3587702aaa\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"t off for the airport.\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":574,\"candidatesTokenCount\":47,\"totalTokenCount\":621},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"0481fe55bf3587702aaa\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"functionCall\":{\"name\":\"get_weather\",\"args\":{\"city\":\"Lisbon\"}},\"thoughtSignature\":\"Eq+/67+Gn27R6wopMoD4+yQt6ZrUchovkSxC0g==\"}],\"role\":\"model\"},\"finishReason\":\"STOP\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":574,\"candidatesTokenCount\":63,\"totalTokenCount\":637},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"0481fe55bf3587702aaa\"}\r\n\
      \r\n"
    duration: 0s
    status: 200 OK
    code: 200
- request:
    method: POST
    url: https://generativelanguage.googleapis.com/v1beta/models/gemini-4-argon:streamGenerateContent?alt=sse
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"generationConfig":{"maxOutputTokens":1024},"contents":[{"role":"user","parts":[{"text":"I fly from Sedgewater to Lisbon today. What is the weather there?"}]},{"role":"model","parts":[{"text":"Let me check the weather in Lisbon before you set off for the airport."},{"functionCall":{"name":"get_weather","args":{"city":"Lisbon"}},"thoughtSignature":"Eq+/67+Gn27R6wopMoD4+yQt6ZrUchovkSxC0g=="}]},{"role":"user","parts":[{"functionResponse":{"name":"get_weather","response":{"output":"Lisbon: 18 °C, clear. Details: https://weather.example.org/lisbon"}}}]}],"tools":[{"functionDeclarations":[{"name":"get_weather","description":"Current weather in a city","parametersJsonSchema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}]}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["2/2 sha256:939ba27fbb2d3ff33a21e2df83e77071691004b2378a2ecc61a99587a6d9a44d"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: "\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"It is 18 °C and clear in Lisbon ☀️\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":711,\"candidatesTokenCount\":17,\"totalTokenCount\":728},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"98d1f436b712683da14c\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\", so a light jacket will do. Boa viage\"}],\"role\":\"model\"},\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":711,\"candidatesTokenCount\":34,\"totalTokenCount\":745},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"98d1f436b712683da14c\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"m, счастливого пути!\"}],\"role\":\"model\"},\"finishReason\":\"STOP\",\"index\":0}],\"usageMetadata\":{\"promptTokenCount\":711,\"candidatesTokenCount\":51,\"totalTokenCount\":762},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"98d1f436b712683da14c\"}\r\n\
      \r\n"
    duration: 0s
    status: 200 OK
    code: 200
