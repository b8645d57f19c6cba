---
version: 1
interactions:
- request:
    method: POST
    url: https://generativelanguage.googleapis.com/v1beta/models/gemini-4-argon:streamGenerateContent?alt=sse
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"generationConfig":{"maxOutputTokens":1024},"contents":[{"role":"user","parts":[{"text":"I'm visiting Oakenshaw on Saturday. What should I know about the market, the hiking trails, the concerts, the bakeries, the baths, the trams and the museums?"}]}],"tools":[{"googleSearch":{}}]}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/1 sha256:01b3e7230a8a2a8cfe2ca70f3548cea0a8f9add4a56e4a2c375b503e0737641b"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: "\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"Welcome to Oakenshaw 🧭 (добро пожал\"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":1094,\"candidatesTokenCount\":57,\"totalTokenCount\":1151},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"3fd88483ac4df99a6720\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"овать)! The Marché «Ярмарка» 🍐\"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":1094,\"candidatesTokenCount\":115,\"totalTokenCount\":1209},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"3fd88483ac4df99a6720\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" opens at 07:30 with forty stalls. Most of them \"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":1094,\"candidatesTokenCount\":173,\"totalTokenCount\":1267},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"3fd88483ac4df99a6720\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"take cash only. The 9 km trail «Орёл» 🥾\"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":1094,\"candidatesTokenCount\":231,\"totalTokenCount\":1325},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"3fd88483ac4df99a6720\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" to Col Doré is open again. The quartet «Мет\"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":1094,\"candidatesTokenCount\":289,\"totalTokenCount\":1383},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"3fd88483ac4df99a6720\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"ель» 🎻 plays the Théâtre Bleu at 19:30.\"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":1094,\"candidatesTokenCount\":347,\"totalTokenCount\":1441},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"3fd88483ac4df99a6720\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" The bakery «Колобок» 🥐 sells prize \"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":1094,\"candidatesTokenCount\":404,\"totalTokenCount\":1498},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"3fd88483ac4df99a6720\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"éclairs from 06:00. The baths «Источник\"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":1094,\"candidatesTokenCount\":462,\"totalTokenCount\":1556},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"3fd88483ac4df99a6720\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"» 🛁 on Rue Léon keep a pool at 38 °C. The \"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":1094,\"candidatesTokenCount\":520,\"totalTokenCount\":1614},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"3fd88483ac4df99a6720\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"night tram «Сова» 🚋 leaves Place Émile\"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":1094,\"candidatesTokenCount\":578,\"totalTokenCount\":1672},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"3fd88483ac4df99a6720\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\" until 02:00. The Musée «Время» 🏺 is \"}],\"role\":\"model\"},\"index\":0,\"groundingMetadata\":{}}],\"usageMetadata\":{\"promptTokenCount\":1094,\"candidatesTokenCount\":636,\"totalTokenCount\":1730},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"3fd88483ac4df99a6720\"}\r\n\
      \r\n\
      data: {\"candidates\":[{\"content\":{\"parts\":[{\"text\":\"open from 10:00 to 21:00. Bon séjour!\"}],\"role\":\"model\"},\"finishReason\":\"STOP\",\"index\":0,\"groundingMetadata\":{\"searchEntryPoint\":{\"renderedContent\":\"<div class=\\\"chip\\\">Oakenshaw museum opening hours</div>\"},\"groundingChunks\":[{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/b7a810545ac21b1127e6\",\"title\":\"market.example.net\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/634be4b32dfdbef04aa8\",\"title\":\"food.example.org\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/d7eede21c76994e15061\",\"title\":\"guide.example.com\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/726c7ea3100dc88ed35b\",\"title\":\"trails.example.org\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/3820533d84bd24f5be53\",\"title\":\"parks.example.net\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/0202d2112470e17cfe9e\",\"title\":\"music.example.com\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/ded5feba2fd8d8f66c2d\",\"title\":\"stage.example.net\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/f228c293be1ee871fc0a\",\"title\":\"bread.example.net\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/e3e412b43364bbf2e31c\",\"title\":\"eat.example.com\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/d70723a4ffb2b6b2e526\",\"title\":\"baths.example.com\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/94bef534b70a64054893\",\"title\":\"spa.example.org\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/5a35c166b3ac117ee5f7\",\"title\":\"transit.example.com\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/7400f750f6cb4624af04\",\"title\":\"news.example.org\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/bd9b639d90dd50d03feb\",\"title\":\"museum.example.org\"}},{\"web\":{\"uri\":\"https://search.example.com/grounding-api-redirect/7f404508b8ea687cac29\",\"title\":\"arts.example.com\"}}],\"groundingSupports\":[{\"segment\":{\"startIndex\":61,\"endIndex\":131,\"text\":\"The Marché «Ярмарка» 🍐 opens at 07:30 with forty stalls. \"},\"groundingChunkIndices\":[0,1]},{\"segment\":{\"startIndex\":131,\"endIndex\":160,\"text\":\"Most of them take cash only. \"},\"groundingChunkIndices\":[2]},{\"segment\":{\"startIndex\":160,\"endIndex\":221,\"text\":\"The 9 km trail «Орёл» 🥾 to Col Doré is open again. \"},\"groundingChunkIndices\":[3,4]},{\"segment\":{\"startIndex\":221,\"endIndex\":290,\"text\":\"The quartet «Метель» 🎻 plays the Théâtre Bleu at 19:30. \"},\"groundingChunkIndices\":[5,6]},{\"segment\":{\"startIndex\":290,\"endIndex\":358,\"text\":\"The bakery «Колобок» 🥐 sells prize éclairs from 06:00. \"},\"groundingChunkIndices\":[7,8]},{\"segment\":{\"startIndex\":358,\"endIndex\":430,\"text\":\"The baths «Источник» 🛁 on Rue Léon keep a pool at 38 °C. \"},\"groundingChunkIndices\":[9,10]},{\"segment\":{\"startIndex\":430,\"endIndex\":496,\"text\":\"The night tram «Сова» 🚋 leaves Place Émile until 02:00. \"},\"groundingChunkIndices\":[11,12]},{\"segment\":{\"startIndex\":496,\"endIndex\":556,\"text\":\"The Musée «Время» 🏺 is open from 10:00 to 21:00. \"},\"groundingChunkIndices\":[13,14]}],\"webSearchQueries\":[\"Oakenshaw Saturday market stalls\",\"Oakenshaw hiking trail conditions\",\"Oakenshaw concerts this weekend\",\"best bakery in Oakenshaw\",\"Oakenshaw thermal baths booking\",\"Oakenshaw night tram timetable\",\"Oakenshaw museum opening hours\"]}}],\"usageMetadata\":{\"promptTokenCount\":27519,\"candidatesTokenCount\":694,\"totalTokenCount\":28213},\"modelVersion\":\"gemini-4-argon\",\"responseId\":\"3fd88483ac4df99a6720\"}\r\n\
      \r\n"
    duration: 0s
    status: 200 OK
    code: 200
