---
version: 1
interactions:
- request:
    method: POST
    url: https://generativelanguage.googleapis.com/v1beta/models/gemini-4-argon:streamGenerateContent?alt=sse
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"generationConfig":{"maxOutputTokens":1024},"contents":[{"role":"user","parts":[{"text":"I'm visiting Lanternby on Saturday. What should I know about the concerts?"}]}],"tools":[{"googleSearch":{}}]}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/1 sha256:71fa3c23504c230e1a7690c96cb69574a1f79f71cd410731388a43e5d412d714"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: "\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"Welcome to Lanternby 🧭 (добро пожал\"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":1311,\"candidatesTokenCount\":45,\"totalTokenCount\":1356},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"ded95f312a4e8d07a1e8\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"овать)! The quartet «Метель» 🎻 p\"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":1311,\"candidatesTokenCount\":90,\"totalTokenCount\":1401},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"ded95f312a4e8d07a1e8\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"lays the Théâtre Bleu at 19:30. Balcony seats \"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":1311,\"candidatesTokenCount\":135,\"totalTokenCount\":1446},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"ded95f312a4e8d07a1e8\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"cost €12. Bon séjour!\"}],\"role\":\"model\"},\"finishReason\":\"STOP\",\"index\":0,\"groundingMetadata\":{\"searchEntryPoint\":{\"renderedContent\":\"<div class=\\\"chip\\\">Lanternby concerts this weekend</div>\"},\"groundingChunks\":[{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/280183813d248a85fb32\",\"title\":\"music.example.com\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/b90a483abc51a675e12f\",\"title\":\"stage.example.net\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/d92a04506ddbfd8f27a4\",\"title\":\"seats.example.org\"}}],\"groundingSupports\":[{\"segment\":{\"startIndex\":61,\"endIndex\":130,\"text\":\"The quartet «Метель» 🎻 plays the Théâtre Bleu at 19:30. \"},\"groundingChunkIndices\":[0,1]},{\"segment\":{\"startIndex\":130,\"endIndex\":156,\"text\":\"Balcony seats cost €12. \"},\"groundingChunkIndices\":[2]}],\"webSearchQueries\":[\"Lanternby concerts this weekend\"]}}],\"usageMetadata\":{\"promptTokenCount\":22370,\"candidatesTokenCount\":180,\"totalTokenCount\":22550},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"ded95f312a4e8d07a1e8\"}\r\n\
      \r\n"
    duration: 0s
    status: 200 OK
    code: 200
