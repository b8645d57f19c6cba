---
version: 1
interactions:
- request:
    method: POST
    url: https://generativelanguage.googleapis.com/v1beta/models/gemini-4-argon:streamGenerateContent?alt=sse
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"generationConfig":{"maxOutputTokens":1024},"contents":[{"role":"user","parts":[{"text":"I'm visiting Quincemoor on Saturday. What should I know about the baths and the trams?"}]}],"tools":[{"googleSearch":{}}]}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/1 sha256:26b64d16f52e0cd4f6147c2db747445f1b95d169ec18660aaed1aa8f8592acbb"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: "\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"Welcome to Quincemoor 🧭 (добро пожал\"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":706,\"candidatesTokenCount\":53,\"totalTokenCount\":759},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"4eb8a3403a86367268a8\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"овать)! The baths «Источник» 🛁\"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":706,\"candidatesTokenCount\":106,\"totalTokenCount\":812},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"4eb8a3403a86367268a8\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" on Rue Léon keep a pool at 38 °C. Weekends ne\"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":706,\"candidatesTokenCount\":159,\"totalTokenCount\":865},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"4eb8a3403a86367268a8\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"ed a booking. The night tram «Сова» 🚋 l\"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":706,\"candidatesTokenCount\":212,\"totalTokenCount\":918},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"4eb8a3403a86367268a8\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"eaves Place Émile until 02:00. Bon séjour!\"}],\"role\":\"model\"},\"finishReason\":\"STOP\",\"index\":0,\"groundingMetadata\":{\"searchEntryPoint\":{\"renderedContent\":\"<div class=\\\"chip\\\">Quincemoor night tram timetable</div>\"},\"groundingChunks\":[{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/8dff80f8b08ce92002dc\",\"title\":\"baths.example.com\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/e8a31d650c1c37feff9a\",\"title\":\"spa.example.org\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/41179e673a406f8bf38e\",\"title\":\"book.example.net\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/ba5c936211d6a1287838\",\"title\":\"transit.example.com\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/c6c14045f23d74eb83b7\",\"title\":\"news.example.org\"}}],\"groundingSupports\":[{\"segment\":{\"startIndex\":62,\"endIndex\":134,\"text\":\"The baths «Источник» 🛁 on Rue Léon keep a pool at 38 °C. \"},\"groundingChunkIndices\":[0,1]},{\"segment\":{\"startIndex\":134,\"endIndex\":159,\"text\":\"Weekends need a booking. \"},\"groundingChunkIndices\":[2]},{\"segment\":{\"startIndex\":159,\"endIndex\":225,\"text\":\"The night tram «Сова» 🚋 leaves Place Émile until 02:00. \"},\"groundingChunkIndices\":[3,4]}],\"webSearchQueries\":[\"Quincemoor thermal baths booking\",\"Quincemoor thermal baths booking\",\"Quincemoor night tram timetable\"]}}],\"usageMetadata\":{\"promptTokenCount\":13193,\"candidatesTokenCount\":266,\"totalTokenCount\":13459},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"4eb8a3403a86367268a8\"}\r\n\
      \r\n"
    duration: 0s
    status: 200 OK
    code: 200
