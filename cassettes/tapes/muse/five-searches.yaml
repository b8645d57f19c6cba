---
version: 1
interactions:
- request:
    method: POST
    url: https://api.meta.ai/v1/responses
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"muse-spark-1.3","max_output_tokens":1024,"input":[{"role":"user","content":"I'm visiting Zinnford on Saturday. What should I know about the concerts, the bakeries, the baths, the trams and the museums?"}],"tools":[{"type":"web_search"}],"stream":true,"include":["web_search_call.results"]}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/2 sha256:09dae52f09acacda384e9ba39c21bf73d1333c62a6177b76962c0e2646753bd0"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: response.created
      data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_d4b0d7124cb76089dabc","object":"response","created_at":1792400000.0,"status":"in_progress","model":"muse-spark-1.3","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_d4b0d7124cb76089dabc","object":"response","created_at":1792400000.0,"status":"in_progress","model":"muse-spark-1.3","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":2,"response":{"id":"resp_d4b0d7124cb76089dabc","object":"response","created_at":1792400000.0,"status":"in_progress","model":"muse-spark-1.3","output":[],"usage":null}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":3,"output_index":0,"item":{"id":"ws_call_b15e217d1f0bf85cc77d","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":4,"item_id":"ws_call_b15e217d1f0bf85cc77d","output_index":0}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":5,"item_id":"ws_call_b15e217d1f0bf85cc77d","output_index":0}

      event: response.web_search_call.completed
      data: {"type":"response.web_search_call.completed","sequence_number":6,"item_id":"ws_call_b15e217d1f0bf85cc77d","output_index":0}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":7,"output_index":0,"item":{"id":"ws_call_b15e217d1f0bf85cc77d","type":"web_search_call","status":"completed","action":{"type":"search","query":"Zinnford concerts this weekend","queries":["Zinnford concerts this weekend"]},"results":[{"type":"text_result","title":"Saturday music in Zinnford","url":"https://music.example.com/zinnford/saturday","snippet":"Quartet «Метель» plays the Théâtre Bleu."},{"type":"text_result","title":"Zinnford curtain times","url":"https://stage.example.net/zinnford/times","snippet":"The evening concert begins at 19:30."},{"type":"text_result","title":"Cheap seats in Zinnford","url":"https://seats.example.org/zinnford","snippet":"Balcony seats cost €12 at the door."}]}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":8,"output_index":1,"item":{"id":"ws_call_92327388ace0814b1c58","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":9,"item_id":"ws_call_92327388ace0814b1c58","output_index":1}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":10,"item_id":"ws_call_92327388ace0814b1c58","output_index":1}

      event: response.web_search_call.completed
      data: {"type":"response.web_search_call.completed","sequence_number":11,"item_id":"ws_call_92327388ace0814b1c58","output_index":1}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":12,"output_index":1,"item":{"id":"ws_call_92327388ace0814b1c58","type":"web_search_call","status":"completed","action":{"type":"search","query":"best bakery in Zinnford","queries":["best bakery in Zinnford"]},"results":[{"type":"text_result","title":"Zinnford's best bakeries","url":"https://bread.example.net/zinnford/best","snippet":"«Колобок» won this year's éclair prize."},{"type":"text_result","title":"Breakfast in Zinnford","url":"https://eat.example.com/zinnford/early","snippet":"The winner's ovens are hot by 06:00."}]}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":13,"output_index":2,"item":{"id":"ws_call_c0674b346b5cbf979212","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":14,"item_id":"ws_call_c0674b346b5cbf979212","output_index":2}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":15,"item_id":"ws_call_c0674b346b5cbf979212","output_index":2}

      event: response.web_search_call.completed
      data: {"type":"response.web_search_call.completed","sequence_number":16,"item_id":"ws_call_c0674b346b5cbf979212","output_index":2}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":17,"output_index":2,"item":{"id":"ws_call_c0674b346b5cbf979212","type":"web_search_call","status":"completed","action":{"type":"search","query":"Zinnford thermal baths booking","queries":["Zinnford thermal baths booking"]},"results":[{"type":"text_result","title":"Zinnford thermal baths","url":"https://baths.example.com/zinnford/pools","snippet":"Baths «Источник» stand on Rue Léon."},{"type":"text_result","title":"The springs of Zinnford","url":"https://spa.example.org/zinnford/water","snippet":"The outdoor pool stays at 38 °C."}]}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":18,"output_index":3,"item":{"id":"ws_call_48a764296338f6feac3c","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":19,"item_id":"ws_call_48a764296338f6feac3c","output_index":3}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":20,"item_id":"ws_call_48a764296338f6feac3c","output_index":3}

      event: response.web_search_call.completed
      data: {"type":"response.web_search_call.completed","sequence_number":21,"item_id":"ws_call_48a764296338f6feac3c","output_index":3}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":22,"output_index":3,"item":{"id":"ws_call_48a764296338f6feac3c","type":"web_search_call","status":"completed","action":{"type":"search","query":"Zinnford night tram timetable","queries":["Zinnford night tram timetable"]},"results":[{"type":"text_result","title":"Night trams in Zinnford","url":"https://transit.example.com/zinnford/night","snippet":"Line «Сова» starts at Place Émile."},{"type":"text_result","title":"Zinnford trams run later","url":"https://news.example.org/zinnford/trams","snippet":"The last tram now leaves at 02:00."}]}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":23,"output_index":4,"item":{"id":"ws_call_4385ef45398c55e87189","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":24,"item_id":"ws_call_4385ef45398c55e87189","output_index":4}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":25,"item_id":"ws_call_4385ef45398c55e87189","output_index":4}

      event: response.web_search_call.completed
      data: {"type":"response.web_search_call.completed","sequence_number":26,"item_id":"ws_call_4385ef45398c55e87189","output_index":4}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":27,"output_index":4,"item":{"id":"ws_call_4385ef45398c55e87189","type":"web_search_call","status":"completed","action":{"type":"search","query":"Zinnford museum opening hours","queries":["Zinnford museum opening hours"]},"results":[{"type":"text_result","title":"Zinnford Clock Museum","url":"https://museum.example.org/zinnford/visit","snippet":"Musée «Время» is open from 10:00."},{"type":"text_result","title":"Late openings in Zinnford","url":"https://arts.example.com/zinnford/late","snippet":"On Saturdays the clocks tick until 21:00."}]}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":28,"output_index":5,"item":{"id":"msg_c8c34de055d4b79658b9","type":"message","status":"in_progress","role":"assistant","content":[]}}

      event: response.content_part.added
      data: {"type":"response.content_part.added","sequence_number":29,"item_id":"msg_c8c34de055d4b79658b9","output_index":5,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":30,"item_id":"msg_c8c34de055d4b79658b9","output_index":5,"content_index":0,"delta":"Welcome to Zinnford 🧭 (добро пожало","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":31,"item_id":"msg_c8c34de055d4b79658b9","output_index":5,"content_index":0,"delta":"вать)! The quartet «Метель» 🎻 pla","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":32,"item_id":"msg_c8c34de055d4b79658b9","output_index":5,"content_index":0,"delta":"ys the Théâtre Bleu at 19:30. Balcony seats co","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":33,"item_id":"msg_c8c34de055d4b79658b9","output_index":5,"content_index":0,"delta":"st €12. The bakery «Колобок» 🥐 sel","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":34,"item_id":"msg_c8c34de055d4b79658b9","output_index":5,"content_index":0,"delta":"ls prize éclairs from 06:00. The baths «Ист","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":35,"item_id":"msg_c8c34de055d4b79658b9","output_index":5,"content_index":0,"delta":"очник» 🛁 on Rue Léon keep a pool at 38","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":36,"item_id":"msg_c8c34de055d4b79658b9","output_index":5,"content_index":0,"delta":" °C. The night tram «Сова» 🚋 leaves Pl","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":37,"item_id":"msg_c8c34de055d4b79658b9","output_index":5,"content_index":0,"delta":"ace Émile until 02:00. The Musée «Время»","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":38,"item_id":"msg_c8c34de055d4b79658b9","output_index":5,"content_index":0,"delta":" 🏺 is open from 10:00 to 21:00. Bon séjour!","logprobs":[]}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":39,"item_id":"msg_c8c34de055d4b79658b9","output_index":5,"content_index":0,"annotation_index":0,"annotation":{"type":"url_citation","start_index":42,"end_index":98,"title":"Saturday music in Zinnford","url":"https://music.example.com/zinnford/saturday"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":40,"item_id":"msg_c8c34de055d4b79658b9","output_index":5,"content_index":0,"annotation_index":1,"annotation":{"type":"url_citation","start_index":42,"end_index":98,"title":"Zinnford curtain times","url":"https://stage.example.net/zinnford/times"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":41,"item_id":"msg_c8c34de055d4b79658b9","output_index":5,"content_index":0,"annotation_index":2,"annotation":{"type":"url_citation","start_index":98,"end_index":122,"title":"Cheap seats in Zinnford","url":"https://seats.example.org/zinnford"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":42,"item_id":"msg_c8c34de055d4b79658b9","output_index":5,"content_index":0,"annotation_index":3,"annotation":{"type":"url_citation","start_index":122,"end_index":177,"title":"Zinnford's best bakeries","url":"https://bread.example.net/zinnford/best"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":43,"item_id":"msg_c8c34de055d4b79658b9","output_index":5,"content_index":0,"annotation_index":4,"annotation":{"type":"url_citation","start_index":122,"end_index":177,"title":"Breakfast in Zinnford","url":"https://eat.example.com/zinnford/early"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":44,"item_id":"msg_c8c34de055d4b79658b9","output_index":5,"content_index":0,"annotation_index":5,"annotation":{"type":"url_citation","start_index":177,"end_index":234,"title":"Zinnford thermal baths","url":"https://baths.example.com/zinnford/pools"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":45,"item_id":"msg_c8c34de055d4b79658b9","output_index":5,"content_index":0,"annotation_index":6,"annotation":{"type":"url_citation","start_index":177,"end_index":234,"title":"The springs of Zinnford","url":"https://spa.example.org/zinnford/water"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":46,"item_id":"msg_c8c34de055d4b79658b9","output_index":5,"content_index":0,"annotation_index":7,"annotation":{"type":"url_citation","start_index":234,"end_index":290,"title":"Night trams in Zinnford","url":"https://transit.example.com/zinnford/night"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":47,"item_id":"msg_c8c34de055d4b79658b9","output_index":5,"content_index":0,"annotation_index":8,"annotation":{"type":"url_citation","start_index":234,"end_index":290,"title":"Zinnford trams run later","url":"https://news.example.org/zinnford/trams"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":48,"item_id":"msg_c8c34de055d4b79658b9","output_index":5,"content_index":0,"annotation_index":9,"annotation":{"type":"url_citation","start_index":290,"end_index":339,"title":"Zinnford Clock Museum","url":"https://museum.example.org/zinnford/visit"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":49,"item_id":"msg_c8c34de055d4b79658b9","output_index":5,"content_index":0,"annotation_index":10,"annotation":{"type":"url_citation","start_index":290,"end_index":339,"title":"Late openings in Zinnford","url":"https://arts.example.com/zinnford/late"}}

      event: response.content_part.done
      data: {"type":"response.content_part.done","sequence_number":50,"item_id":"msg_c8c34de055d4b79658b9","output_index":5,"content_index":0,"part":{"type":"output_text","text":"Welcome to Zinnford 🧭 (добро пожаловать)! The quartet «Метель» 🎻 plays the Théâtre Bleu at 19:30. Balcony seats cost €12. The bakery «Колобок» 🥐 sells prize éclairs from 06:00. The baths «Источник» 🛁 on Rue Léon keep a pool at 38 °C. The night tram «Сова» 🚋 leaves Place Émile until 02:00. The Musée «Время» 🏺 is open from 10:00 to 21:00. Bon séjour!","annotations":[{"type":"url_citation","start_index":42,"end_index":98,"title":"Saturday music in Zinnford","url":"https://music.example.com/zinnford/saturday"},{"type":"url_citation","start_index":42,"end_index":98,"title":"Zinnford curtain times","url":"https://stage.example.net/zinnford/times"},{"type":"url_citation","start_index":98,"end_index":122,"title":"Cheap seats in Zinnford","url":"https://seats.example.org/zinnford"},{"type":"url_citation","start_index":122,"end_index":177,"title":"Zinnford's best bakeries","url":"https://bread.example.net/zinnford/best"},{"type":"url_citation","start_index":122,"end_index":177,"title":"Breakfast in Zinnford","url":"https://eat.example.com/zinnford/early"},{"type":"url_citation","start_index":177,"end_index":234,"title":"Zinnford thermal baths","url":"https://baths.example.com/zinnford/pools"},{"type":"url_citation","start_index":177,"end_index":234,"title":"The springs of Zinnford","url":"https://spa.example.org/zinnford/water"},{"type":"url_citation","start_index":234,"end_index":290,"title":"Night trams in Zinnford","url":"https://transit.example.com/zinnford/night"},{"type":"url_citation","start_index":234,"end_index":290,"title":"Zinnford trams run later","url":"https://news.example.org/zinnford/trams"},{"type":"url_citation","start_index":290,"end_index":339,"title":"Zinnford Clock Museum","url":"https://museum.example.org/zinnford/visit"},{"type":"url_citation","start_index":290,"end_index":339,"title":"Late openings in Zinnford","url":"https://arts.example.com/zinnford/late"}]}}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":51,"output_index":5,"item":{"id":"msg_c8c34de055d4b79658b9","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Welcome to Zinnford 🧭 (добро пожаловать)! The quartet «Метель» 🎻 plays the Théâtre Bleu at 19:30. Balcony seats cost €12. The bakery «Колобок» 🥐 sells prize éclairs from 06:00. The baths «Источник» 🛁 on Rue Léon keep a pool at 38 °C. The night tram «Сова» 🚋 leaves Place Émile until 02:00. The Musée «Время» 🏺 is open from 10:00 to 21:00. Bon séjour!","annotations":[{"type":"url_citation","start_index":42,"end_index":98,"title":"Saturday music in Zinnford","url":"https://music.example.com/zinnford/saturday"},{"type":"url_citation","start_index":42,"end_index":98,"title":"Zinnford curtain times","url":"https://stage.example.net/zinnford/times"},{"type":"url_citation","start_index":98,"end_index":122,"title":"Cheap seats in Zinnford","url":"https://seats.example.org/zinnford"},{"type":"url_citation","start_index":122,"end_index":177,"title":"Zinnford's best bakeries","url":"https://bread.example.net/zinnford/best"},{"type":"url_citation","start_index":122,"end_index":177,"title":"Breakfast in Zinnford","url":"https://eat.example.com/zinnford/early"},{"type":"url_citation","start_index":177,"end_index":234,"title":"Zinnford thermal baths","url":"https://baths.example.com/zinnford/pools"},{"type":"url_citation","start_index":177,"end_index":234,"title":"The springs of Zinnford","url":"https://spa.example.org/zinnford/water"},{"type":"url_citation","start_index":234,"end_index":290,"title":"Night trams in Zinnford","url":"https://transit.example.com/zinnford/night"},{"type":"url_citation","start_index":234,"end_index":290,"title":"Zinnford trams run later","url":"https://news.example.org/zinnford/trams"},{"type":"url_citation","start_index":290,"end_index":339,"title":"Zinnford Clock Museum","url":"https://museum.example.org/zinnford/visit"},{"type":"url_citation","start_index":290,"end_index":339,"title":"Late openings in Zinnford","url":"https://arts.example.com/zinnford/late"}]}]}}

      event: response.completed
      data: {"type":"response.completed","sequence_number":52,"response":{"id":"resp_d4b0d7124cb76089dabc","object":"response","created_at":1792400000.0,"status":"completed","model":"muse-spark-1.3","output":[{"id":"ws_call_b15e217d1f0bf85cc77d","type":"web_search_call","status":"completed","action":{"type":"search","query":"Zinnford concerts this weekend","queries":["Zinnford concerts this weekend"]},"results":[{"type":"text_result","title":"Saturday music in Zinnford","url":"https://music.example.com/zinnford/saturday","snippet":"Quartet «Метель» plays the Théâtre Bleu."},{"type":"text_result","title":"Zinnford curtain times","url":"https://stage.example.net/zinnford/times","snippet":"The evening concert begins at 19:30."},{"type":"text_result","title":"Cheap seats in Zinnford","url":"https://seats.example.org/zinnford","snippet":"Balcony seats cost €12 at the door."}]},{"id":"ws_call_92327388ace0814b1c58","type":"web_search_call","status":"completed","action":{"type":"search","query":"best bakery in Zinnford","queries":["best bakery in Zinnford"]},"results":[{"type":"text_result","title":"Zinnford's best bakeries","url":"https://bread.example.net/zinnford/best","snippet":"«Колобок» won this year's éclair prize."},{"type":"text_result","title":"Breakfast in Zinnford","url":"https://eat.example.com/zinnford/early","snippet":"The winner's ovens are hot by 06:00."}]},{"id":"ws_call_c0674b346b5cbf979212","type":"web_search_call","status":"completed","action":{"type":"search","query":"Zinnford thermal baths booking","queries":["Zinnford thermal baths booking"]},"results":[{"type":"text_result","title":"Zinnford thermal baths","url":"https://baths.example.com/zinnford/pools","snippet":"Baths «Источник» stand on Rue Léon."},{"type":"text_result","title":"The springs of Zinnford","url":"https://spa.example.org/zinnford/water","snippet":"The outdoor pool stays at 38 °C."}]},{"id":"ws_call_48a764296338f6feac3c","type":"web_search_call","status":"completed","action":{"type":"search","query":"Zinnford night tram timetable","queries":["Zinnford night tram timetable"]},"results":[{"type":"text_result","title":"Night trams in Zinnford","url":"https://transit.example.com/zinnford/night","snippet":"Line «Сова» starts at Place Émile."},{"type":"text_result","title":"Zinnford trams run later","url":"https://news.example.org/zinnford/trams","snippet":"The last tram now leaves at 02:00."}]},{"id":"ws_call_4385ef45398c55e87189","type":"web_search_call","status":"completed","action":{"type":"search","query":"Zinnford museum opening hours","queries":["Zinnford museum opening hours"]},"results":[{"type":"text_result","title":"Zinnford Clock Museum","url":"https://museum.example.org/zinnford/visit","snippet":"Musée «Время» is open from 10:00."},{"type":"text_result","title":"Late openings in Zinnford","url":"https://arts.example.com/zinnford/late","snippet":"On Saturdays the clocks tick until 21:00."}]},{"id":"msg_c8c34de055d4b79658b9","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Welcome to Zinnford 🧭 (добро пожаловать)! The quartet «Метель» 🎻 plays the Théâtre Bleu at 19:30. Balcony seats cost €12. The bakery «Колобок» 🥐 sells prize éclairs from 06:00. The baths «Источник» 🛁 on Rue Léon keep a pool at 38 °C. The night tram «Сова» 🚋 leaves Place Émile until 02:00. The Musée «Время» 🏺 is open from 10:00 to 21:00. Bon séjour!","annotations":[{"type":"url_citation","start_index":42,"end_index":98,"title":"Saturday music in Zinnford","url":"https://music.example.com/zinnford/saturday"},{"type":"url_citation","start_index":42,"end_index":98,"title":"Zinnford curtain times","url":"https://stage.example.net/zinnford/times"},{"type":"url_citation","start_index":98,"end_index":122,"title":"Cheap seats in Zinnford","url":"https://seats.example.org/zinnford"},{"type":"url_citation","start_index":122,"end_index":177,"title":"Zinnford's best bakeries","url":"https://bread.example.net/zinnford/best"},{"type":"url_citation","start_index":122,"end_index":177,"title":"Breakfast in Zinnford","url":"https://eat.example.com/zinnford/early"},{"type":"url_citation","start_index":177,"end_index":234,"title":"Zinnford thermal baths","url":"https://baths.example.com/zinnford/pools"},{"type":"url_citation","start_index":177,"end_index":234,"title":"The springs of Zinnford","url":"https://spa.example.org/zinnford/water"},{"type":"url_citation","start_index":234,"end_index":290,"title":"Night trams in Zinnford","url":"https://transit.example.com/zinnford/night"},{"type":"url_citation","start_index":234,"end_index":290,"title":"Zinnford trams run later","url":"https://news.example.org/zinnford/trams"},{"type":"url_citation","start_index":290,"end_index":339,"title":"Zinnford Clock Museum","url":"https://museum.example.org/zinnford/visit"},{"type":"url_citation","start_index":290,"end_index":339,"title":"Late openings in Zinnford","url":"https://arts.example.com/zinnford/late"}]}]}],"usage":{"input_tokens":30312,"input_tokens_details":{"cached_tokens":0},"output_tokens":522,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":30834}}}

      data: [DONE]

    duration: 0s
    status: 200 OK
    code: 200
- request:
    method: POST
    url: https://api.meta.ai/v1/messages
    headers:
      Anthropic-Version: ["2023-06-01"]
      Content-Type: ["application/json"]
    body: |-
      {"model":"muse-spark-1.3","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Zinnford on Saturday. What should I know about the concerts, the bakeries, the baths, the trams and the museums?"}],"tools":[{"type":"web_search","name":"web_search"}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["2/2 sha256:cdc03fe34d6b68e950a202bc65113b1967062921c16fdc8ffb01420bfe325825"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_994d3ce8cf43aacf6507","type":"message","role":"assistant","model":"muse-spark-1.3","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":0}}}

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"redacted_thinking","data":"Eq+/IzJDYg6nC6HQVGa0+sIDZZeZ3BK1EIl24Q=="}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":0}

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"server_tool_use","id":"srvtoolu_b15e217d1f0bf85cc77d","name":"web_search","input":{"type":"search","query":"Zinnford concerts this weekend","queries":["Zinnford concerts this weekend"]}}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":1}

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"server_tool_use","id":"srvtoolu_92327388ace0814b1c58","name":"web_search","input":{"type":"search","query":"best bakery in Zinnford","queries":["best bakery in Zinnford"]}}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":2}

      event: content_block_start
      data: {"type":"content_block_start","index":3,"content_block":{"type":"server_tool_use","id":"srvtoolu_c0674b346b5cbf979212","name":"web_search","input":{"type":"search","query":"Zinnford thermal baths booking","queries":["Zinnford thermal baths booking"]}}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":3}

      event: content_block_start
      data: {"type":"content_block_start","index":4,"content_block":{"type":"server_tool_use","id":"srvtoolu_48a764296338f6feac3c","name":"web_search","input":{"type":"search","query":"Zinnford night tram timetable","queries":["Zinnford night tram timetable"]}}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":4}

      event: content_block_start
      data: {"type":"content_block_start","index":5,"content_block":{"type":"server_tool_use","id":"srvtoolu_4385ef45398c55e87189","name":"web_search","input":{"type":"search","query":"Zinnford museum opening hours","queries":["Zinnford museum opening hours"]}}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":5}

      event: content_block_start
      data: {"type":"content_block_start","index":6,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"Welcome to Zinnford 🧭 (добро пожало"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"вать)! The quartet «Метель» 🎻 pla"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"ys the Théâtre Bleu at 19:30. Balcony seats co"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"st €12. The bakery «Колобок» 🥐 sel"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"ls prize éclairs from 06:00. The baths «Ист"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"очник» 🛁 on Rue Léon keep a pool at 38"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":" °C. The night tram «Сова» 🚋 leaves Pl"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"ace Émile until 02:00. The Musée «Время»"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":" 🏺 is open from 10:00 to 21:00. Bon séjour!"}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":6}

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":30312,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":522}}

      event: message_stop
      data: {"type":"message_stop"}

    duration: 0s
    status: 200 OK
    code: 200
