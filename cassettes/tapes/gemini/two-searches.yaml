---
version: 1
interactions:
- request:
    method: POST
    url: https://generativelanguage.googleapis.com/v1beta/models/gemini-4-argon:streamGenerateContent?alt=sse
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"generationConfig":{"maxOutputTokens":1024},"contents":[{"role":"user","parts":[{"text":"I'm visiting Mistlewood on Saturday. What should I know about the bakeries and the baths?"}]}],"tools":[{"googleSearch":{}}]}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/1 sha256:ad50538e32dd5394792497c7886e3b56e01c357967039d20c9412507bc74f5a5"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: "\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"Welcome to Mistlewood 🧭 (добро пожал\"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":493,\"candidatesTokenCount\":53,\"totalTokenCount\":546},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"fa6c133a3a729b68088e\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"овать)! The bakery «Колобок» 🥐 \"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":493,\"candidatesTokenCount\":106,\"totalTokenCount\":599},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"fa6c133a3a729b68088e\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"sells prize éclairs from 06:00. Its buns sell o\"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":493,\"candidatesTokenCount\":160,\"totalTokenCount\":653},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"fa6c133a3a729b68088e\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"ut by noon. The baths «Источник» 🛁 \"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":493,\"candidatesTokenCount\":213,\"totalTokenCount\":706},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"fa6c133a3a729b68088e\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"on Rue Léon keep a pool at 38 °C. Bon séjour!\"}],\"role\":\"model\"},\"finishReason\":\"STOP\",\"index\":0,\"groundingMetadata\":{\"searchEntryPoint\":{\"renderedContent\":\"<div class=\\\"chip\\\">Mistlewood thermal baths booking</div>\"},\"groundingChunks\":[{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/a4c655509f52de8a2363\",\"title\":\"bread.example.net\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/112fba5a9313aaae8d64\",\"title\":\"eat.example.com\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/7a8aaae409856faafe20\",\"title\":\"local.example.org\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/8659237c80ffdcaa3ca3\",\"title\":\"baths.example.com\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/15df83feadb24d8550e8\",\"title\":\"spa.example.org\"}}],\"groundingSupports\":[{\"segment\":{\"startIndex\":62,\"endIndex\":130,\"text\":\"The bakery «Колобок» 🥐 sells prize éclairs from 06:00. \"},\"groundingChunkIndices\":[0,1]},{\"segment\":{\"startIndex\":130,\"endIndex\":157,\"text\":\"Its buns sell out by noon. \"},\"groundingChunkIndices\":[2]},{\"segment\":{\"startIndex\":157,\"endIndex\":229,\"text\":\"The baths «Источник» 🛁 on Rue Léon keep a pool at 38 °C. \"},\"groundingChunkIndices\":[3,4]}],\"webSearchQueries\":[\"best bakery in Mistlewood\",\"Mistlewood thermal baths booking\"]}}],\"usageMetadata\":{\"promptTokenCount\":13847,\"candidatesTokenCount\":267,\"totalTokenCount\":14114},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"fa6c133a3a729b68088e\"}\r\n\
      \r\n"
    duration: 0s
    status: 200 OK
    code: 200
