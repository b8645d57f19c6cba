---
version: 1
interactions:
- request:
    method: POST
    url: https://generativelanguage.googleapis.com/v1beta/models/gemini-4-argon:streamGenerateContent?alt=sse
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"generationConfig":{"maxOutputTokens":1024},"contents":[{"role":"user","parts":[{"text":"I'm visiting Nightjarrow on Saturday. What should I know about the hiking trails, the concerts and the bakeries?"}]}],"tools":[{"googleSearch":{}}]}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/1 sha256:87b8ca88f7a0e86d7e037d4a8e19e7da3f4f1232541a356ed509870bda77cd14"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: "\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"Welcome to Nightjarrow 🧭 (добро пожа\"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":935,\"candidatesTokenCount\":50,\"totalTokenCount\":985},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"66d3f01b17485fd1d50f\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"ловать)! The 9 km trail «Орёл» 🥾 \"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":935,\"candidatesTokenCount\":100,\"totalTokenCount\":1035},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"66d3f01b17485fd1d50f\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"to Col Doré is open again. The hut serves soup \"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":935,\"candidatesTokenCount\":150,\"totalTokenCount\":1085},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"66d3f01b17485fd1d50f\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"until 16:00. The quartet «Метель» 🎻 p\"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":935,\"candidatesTokenCount\":201,\"totalTokenCount\":1136},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"66d3f01b17485fd1d50f\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"lays the Théâtre Bleu at 19:30. The bakery «К\"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":935,\"candidatesTokenCount\":251,\"totalTokenCount\":1186},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"66d3f01b17485fd1d50f\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"олобок» 🥐 sells prize éclairs from 06\"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":935,\"candidatesTokenCount\":301,\"totalTokenCount\":1236},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"66d3f01b17485fd1d50f\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\":00. Bon séjour!\"}],\"role\":\"model\"},\"finishReason\":\"STOP\",\"index\":0,\"groundingMetadata\":{\"searchEntryPoint\":{\"renderedContent\":\"<div class=\\\"chip\\\">best bakery in Nightjarrow</div>\"},\"groundingChunks\":[{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/1ad71a2f56b0b81dd62d\",\"title\":\"trails.example.org\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/b635dbe77abc4eaf103d\",\"title\":\"parks.example.net\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/19da1b2e08e80a2ba07c\",\"title\":\"huts.example.com\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/7ddd3b47e44128e9bb40\",\"title\":\"music.example.com\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/33d73010b8ef4459a92f\",\"title\":\"stage.example.net\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/c619a4bf15ddd0ec9a70\",\"title\":\"bread.example.net\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/900af93441b408a83058\",\"title\":\"eat.example.com\"}}],\"groundingSupports\":[{\"segment\":{\"startIndex\":63,\"endIndex\":124,\"text\":\"The 9 km trail «Орёл» 🥾 to Col Doré is open again. \"},\"groundingChunkIndices\":[0,1]},{\"segment\":{\"startIndex\":124,\"endIndex\":157,\"text\":\"The hut serves soup until 16:00. \"},\"groundingChunkIndices\":[2]},{\"segment\":{\"startIndex\":157,\"endIndex\":226,\"text\":\"The quartet «Метель» 🎻 plays the Théâtre Bleu at 19:30. \"},\"groundingChunkIndices\":[3,4]},{\"segment\":{\"startIndex\":226,\"endIndex\":294,\"text\":\"The bakery «Колобок» 🥐 sells prize éclairs from 06:00. \"},\"groundingChunkIndices\":[5,6]}],\"webSearchQueries\":[\"Nightjarrow hiking trail conditions\",\"Nightjarrow concerts this weekend\",\"best bakery in Nightjarrow\"]}}],\"usageMetadata\":{\"promptTokenCount\":16656,\"candidatesTokenCount\":352,\"totalTokenCount\":17008},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"66d3f01b17485fd1d50f\"}\r\n\
      \r\n"
    duration: 0s
    status: 200 OK
    code: 200
