---
version: 1
interactions:
- request:
    method: POST
    url: https://generativelanguage.googleapis.com/v1beta/models/gemini-4-argon:streamGenerateContent?alt=sse
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"generationConfig":{"maxOutputTokens":1024},"contents":[{"role":"user","parts":[{"text":"I'm visiting Pebblecombe on Saturday. What should I know about the hiking trails?"}]}],"tools":[{"googleSearch":{}}]}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/1 sha256:ad1e64334a857f747ec08830438165852b2f681f1b4bcdd8a474e29affb80715"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: "\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"Welcome to Pebblecombe 🧭 (добро пожа\"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":958,\"candidatesTokenCount\":45,\"totalTokenCount\":1003},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"7ef7b5c79cd5030f4e17\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"ловать)! The 9 km trail «Орёл» 🥾 \"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":958,\"candidatesTokenCount\":90,\"totalTokenCount\":1048},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"7ef7b5c79cd5030f4e17\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"to Col Doré is open again. The hut serves soup \"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":958,\"candidatesTokenCount\":135,\"totalTokenCount\":1093},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"7ef7b5c79cd5030f4e17\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"until 16:00. Bon séjour!\"}],\"role\":\"model\"},\"finishReason\":\"STOP\",\"index\":0,\"groundingMetadata\":{\"searchEntryPoint\":{\"renderedContent\":\"<div class=\\\"chip\\\">Pebblecombe hiking trail conditions</div>\"},\"groundingChunks\":[{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/064194398a576f56ccdb\",\"title\":\"trails.example.org\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/23a694b37e91901cb44d\",\"title\":\"parks.example.net\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/30e4ce174bddc55d2913\",\"title\":\"huts.example.com\"}}],\"groundingSupports\":[{\"segment\":{\"startIndex\":63,\"endIndex\":124,\"text\":\"The 9 km trail «Орёл» 🥾 to Col Doré is open again. \"},\"groundingChunkIndices\":[0,1]},{\"segment\":{\"startIndex\":124,\"endIndex\":157,\"text\":\"The hut serves soup until 16:00. \"},\"groundingChunkIndices\":[2]}],\"webSearchQueries\":[\"\",\"Pebblecombe hiking trail conditions\"]}}],\"usageMetadata\":{\"promptTokenCount\":10292,\"candidatesTokenCount\":180,\"totalTokenCount\":10472},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"7ef7b5c79cd5030f4e17\"}\r\n\
      \r\n"
    duration: 0s
    status: 200 OK
    code: 200
