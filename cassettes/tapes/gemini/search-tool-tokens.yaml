---
version: 1
interactions:
- request:
    method: POST
    url: https://generativelanguage.googleapis.com/v1beta/models/gemini-4-argon:streamGenerateContent?alt=sse
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"generationConfig":{"maxOutputTokens":1024},"contents":[{"role":"user","parts":[{"text":"I'm visiting Ravenmoss on Saturday. What should I know about the concerts?"}]}],"tools":[{"googleSearch":{}}]}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/1 sha256:d5069e24c30cca940c161dd59133a6739ee5def0a9cefc96b8f98bb7f5669235"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: "\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"Welcome to Ravenmoss 🧭 (добро пожал\"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":401,\"candidatesTokenCount\":45,\"totalTokenCount\":446},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"4e7f3cf58be4ecf8df20\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"овать)! The quartet «Метель» 🎻 p\"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":401,\"candidatesTokenCount\":90,\"totalTokenCount\":491},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"4e7f3cf58be4ecf8df20\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"lays the Théâtre Bleu at 19:30. Balcony seats \"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":401,\"candidatesTokenCount\":135,\"totalTokenCount\":536},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"4e7f3cf58be4ecf8df20\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"cost €12. Bon séjour!\"}],\"role\":\"model\"},\"finishReason\":\"STOP\",\"index\":0,\"groundingMetadata\":{\"searchEntryPoint\":{\"renderedContent\":\"<div class=\\\"chip\\\">Ravenmoss concerts this weekend</div>\"},\"groundingChunks\":[{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/6ec06e09ca751730d6cd\",\"title\":\"music.example.com\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/d0cbc31107329294d9e1\",\"title\":\"stage.example.net\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/c2c478a8dfbca97b9a7e\",\"title\":\"seats.example.org\"}}],\"groundingSupports\":[{\"segment\":{\"startIndex\":61,\"endIndex\":130,\"text\":\"The quartet «Метель» 🎻 plays the Théâtre Bleu at 19:30. \"},\"groundingChunkIndices\":[0,1]},{\"segment\":{\"startIndex\":130,\"endIndex\":156,\"text\":\"Balcony seats cost €12. \"},\"groundingChunkIndices\":[2]}],\"webSearchQueries\":[\"Ravenmoss concerts this weekend\"]}}],\"usageMetadata\":{\"promptTokenCount\":16293,\"candidatesTokenCount\":180,\"totalTokenCount\":19473,\"toolUsePromptTokenCount\":3000},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"4e7f3cf58be4ecf8df20\"}\r\n\
      \r\n"
    duration: 0s
    status: 200 OK
    code: 200
