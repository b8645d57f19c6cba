---
version: 1
interactions:
- request:
    method: POST
    url: https://generativelanguage.googleapis.com/v1beta/models/gemini-4-argon:streamGenerateContent?alt=sse
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"generationConfig":{"maxOutputTokens":1024},"contents":[{"role":"user","parts":[{"text":"I'm visiting Tidewillow on Saturday. What should I know about the concerts?"}]}],"tools":[{"googleSearch":{}}]}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/1 sha256:9285874115c1a12dfe7f69c725550b8067503c9d1adffd97e012fe0be497d915"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: "\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"Welcome to Tidewillow 🧭 (добро пожал\"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":1875,\"candidatesTokenCount\":45,\"totalTokenCount\":1920},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"3f037bc649bbfe422733\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"овать)! The quartet «Метель» 🎻 p\"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":1875,\"candidatesTokenCount\":90,\"totalTokenCount\":1965},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"3f037bc649bbfe422733\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"lays the Théâtre Bleu at 19:30. Balcony seats \"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":1875,\"candidatesTokenCount\":135,\"totalTokenCount\":2010},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"3f037bc649bbfe422733\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"cost €12. Bon séjour!\"}],\"role\":\"model\"},\"finishReason\":\"STOP\",\"index\":0,\"groundingMetadata\":{\"searchEntryPoint\":{\"renderedContent\":\"<div class=\\\"chip\\\">Tidewillow concerts this weekend</div>\"},\"groundingChunks\":[{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/653a8bf3b42e9e59629a\",\"title\":\"music.example.com\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/4fdad75db83d9f57623d\",\"title\":\"stage.example.net\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/9970478034c5c13db69f\",\"title\":\"seats.example.org\"}}],\"groundingSupports\":[{\"segment\":{\"startIndex\":62,\"endIndex\":131,\"text\":\"The quartet «Метель» 🎻 plays the Théâtre Bleu at 19:30. \"},\"groundingChunkIndices\":[0,1]},{\"segment\":{\"startIndex\":131,\"endIndex\":157,\"text\":\"Balcony seats cost €12. \"},\"groundingChunkIndices\":[2]}],\"webSearchQueries\":[\"Tidewillow concerts this weekend\"]}}],\"usageMetadata\":{\"promptTokenCount\":32415,\"candidatesTokenCount\":180,\"totalTokenCount\":32595,\"cachedContentTokenCount\":20000},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"3f037bc649bbfe422733\"}\r\n\
      \r\n"
    duration: 0s
    status: 200 OK
    code: 200
