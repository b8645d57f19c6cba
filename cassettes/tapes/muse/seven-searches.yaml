---
version: 1
interactions:
- request:
    method: POST
    url: https://api.meta.ai/v1/responses
    headers:
      Content-Type: ["application/json"]
    body: |-
      {"model":"muse-spark-1.3","max_output_tokens":1024,"input":[{"role":"user","content":"I'm visiting Applemere on Saturday. What should I know about the bakeries, the baths, the trams, the museums, the market, the hiking trails and the concerts?"}],"tools":[{"type":"web_search"}],"stream":true,"include":["web_search_call.results"]}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/2 sha256:bc370b1aa4320793116f0d3a59c3180d4c436ee2808f03dd328d96d33a7f3778"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: response.created
      data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_c2e72dc0cda9f231037d","object":"response","created_at":1792400000.0,"status":"in_progress","model":"muse-spark-1.3","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":1,"response":{"id":"resp_c2e72dc0cda9f231037d","object":"response","created_at":1792400000.0,"status":"in_progress","model":"muse-spark-1.3","output":[],"usage":null}}

      event: response.in_progress
      data: {"type":"response.in_progress","sequence_number":2,"response":{"id":"resp_c2e72dc0cda9f231037d","object":"response","created_at":1792400000.0,"status":"in_progress","model":"muse-spark-1.3","output":[],"usage":null}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":3,"output_index":0,"item":{"id":"ws_call_2513a6e704e4e937c408","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":4,"item_id":"ws_call_2513a6e704e4e937c408","output_index":0}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":5,"item_id":"ws_call_2513a6e704e4e937c408","output_index":0}

      event: response.web_search_call.completed
      data: {"type":"response.web_search_call.completed","sequence_number":6,"item_id":"ws_call_2513a6e704e4e937c408","output_index":0}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":7,"output_index":0,"item":{"id":"ws_call_2513a6e704e4e937c408","type":"web_search_call","status":"completed","action":{"type":"search","query":"best bakery in Applemere","queries":["best bakery in Applemere"]},"results":[{"type":"text_result","title":"Applemere's best bakeries","url":"https://bread.example.net/applemere/best","snippet":"«Колобок» won this year's éclair prize."},{"type":"text_result","title":"Breakfast in Applemere","url":"https://eat.example.com/applemere/early","snippet":"The winner's ovens are hot by 06:00."},{"type":"text_result","title":"Queues in Applemere","url":"https://local.example.org/applemere/queue","snippet":"Crème buns sell out by noon."}]}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":8,"output_index":1,"item":{"id":"ws_call_008fedb4e41315b94fcb","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":9,"item_id":"ws_call_008fedb4e41315b94fcb","output_index":1}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":10,"item_id":"ws_call_008fedb4e41315b94fcb","output_index":1}

      event: response.web_search_call.completed
      data: {"type":"response.web_search_call.completed","sequence_number":11,"item_id":"ws_call_008fedb4e41315b94fcb","output_index":1}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":12,"output_index":1,"item":{"id":"ws_call_008fedb4e41315b94fcb","type":"web_search_call","status":"completed","action":{"type":"search","query":"Applemere thermal baths booking","queries":["Applemere thermal baths booking"]},"results":[{"type":"text_result","title":"Applemere thermal baths","url":"https://baths.example.com/applemere/pools","snippet":"Baths «Источник» stand on Rue Léon."},{"type":"text_result","title":"The springs of Applemere","url":"https://spa.example.org/applemere/water","snippet":"The outdoor pool stays at 38 °C."}]}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":13,"output_index":2,"item":{"id":"ws_call_b64bf09bb8e400de3622","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":14,"item_id":"ws_call_b64bf09bb8e400de3622","output_index":2}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":15,"item_id":"ws_call_b64bf09bb8e400de3622","output_index":2}

      event: response.web_search_call.completed
      data: {"type":"response.web_search_call.completed","sequence_number":16,"item_id":"ws_call_b64bf09bb8e400de3622","output_index":2}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":17,"output_index":2,"item":{"id":"ws_call_b64bf09bb8e400de3622","type":"web_search_call","status":"completed","action":{"type":"search","query":"Applemere night tram timetable","queries":["Applemere night tram timetable"]},"results":[{"type":"text_result","title":"Night trams in Applemere","url":"https://transit.example.com/applemere/night","snippet":"Line «Сова» starts at Place Émile."},{"type":"text_result","title":"Applemere trams run later","url":"https://news.example.org/applemere/trams","snippet":"The last tram now leaves at 02:00."}]}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":18,"output_index":3,"item":{"id":"ws_call_e8284fa80c7e226d1ef1","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":19,"item_id":"ws_call_e8284fa80c7e226d1ef1","output_index":3}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":20,"item_id":"ws_call_e8284fa80c7e226d1ef1","output_index":3}

      event: response.web_search_call.completed
      data: {"type":"response.web_search_call.completed","sequence_number":21,"item_id":"ws_call_e8284fa80c7e226d1ef1","output_index":3}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":22,"output_index":3,"item":{"id":"ws_call_e8284fa80c7e226d1ef1","type":"web_search_call","status":"completed","action":{"type":"search","query":"Applemere museum opening hours","queries":["Applemere museum opening hours"]},"results":[{"type":"text_result","title":"Applemere Clock Museum","url":"https://museum.example.org/applemere/visit","snippet":"Musée «Время» is open from 10:00."},{"type":"text_result","title":"Late openings in Applemere","url":"https://arts.example.com/applemere/late","snippet":"On Saturdays the clocks tick until 21:00."}]}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":23,"output_index":4,"item":{"id":"ws_call_ef69406937fa3bffde30","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":24,"item_id":"ws_call_ef69406937fa3bffde30","output_index":4}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":25,"item_id":"ws_call_ef69406937fa3bffde30","output_index":4}

      event: response.web_search_call.completed
      data: {"type":"response.web_search_call.completed","sequence_number":26,"item_id":"ws_call_ef69406937fa3bffde30","output_index":4}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":27,"output_index":4,"item":{"id":"ws_call_ef69406937fa3bffde30","type":"web_search_call","status":"completed","action":{"type":"search","query":"Applemere Saturday market stalls","queries":["Applemere Saturday market stalls"]},"results":[{"type":"text_result","title":"Applemere market hours","url":"https://market.example.net/applemere/hours","snippet":"Marché «Ярмарка» opens at 07:30."},{"type":"text_result","title":"Pear season in Applemere","url":"https://food.example.org/applemere/pears","snippet":"Forty stalls sell this year's pears."}]}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":28,"output_index":5,"item":{"id":"ws_call_5cd7424be9721dba0530","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":29,"item_id":"ws_call_5cd7424be9721dba0530","output_index":5}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":30,"item_id":"ws_call_5cd7424be9721dba0530","output_index":5}

      event: response.web_search_call.completed
      data: {"type":"response.web_search_call.completed","sequence_number":31,"item_id":"ws_call_5cd7424be9721dba0530","output_index":5}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":32,"output_index":5,"item":{"id":"ws_call_5cd7424be9721dba0530","type":"web_search_call","status":"completed","action":{"type":"search","query":"Applemere hiking trail conditions","queries":["Applemere hiking trail conditions"]},"results":[{"type":"text_result","title":"Ridge walk above Applemere","url":"https://trails.example.org/applemere/ridge","snippet":"Trail «Орёл» climbs to Col Doré."},{"type":"text_result","title":"Trail status: Applemere","url":"https://parks.example.net/applemere/status","snippet":"The 9 km ridge path is open again."}]}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":33,"output_index":6,"item":{"id":"ws_call_5e280b9fb0893fcaa6b0","type":"web_search_call","status":"in_progress"}}

      event: response.web_search_call.in_progress
      data: {"type":"response.web_search_call.in_progress","sequence_number":34,"item_id":"ws_call_5e280b9fb0893fcaa6b0","output_index":6}

      event: response.web_search_call.searching
      data: {"type":"response.web_search_call.searching","sequence_number":35,"item_id":"ws_call_5e280b9fb0893fcaa6b0","output_index":6}

      event: response.web_search_call.completed
      data: {"type":"response.web_search_call.completed","sequence_number":36,"item_id":"ws_call_5e280b9fb0893fcaa6b0","output_index":6}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":37,"output_index":6,"item":{"id":"ws_call_5e280b9fb0893fcaa6b0","type":"web_search_call","status":"completed","action":{"type":"search","query":"Applemere concerts this weekend","queries":["Applemere concerts this weekend"]},"results":[{"type":"text_result","title":"Saturday music in Applemere","url":"https://music.example.com/applemere/saturday","snippet":"Quartet «Метель» plays the Théâtre Bleu."},{"type":"text_result","title":"Applemere curtain times","url":"https://stage.example.net/applemere/times","snippet":"The evening concert begins at 19:30."}]}}

      event: response.output_item.added
      data: {"type":"response.output_item.added","sequence_number":38,"output_index":7,"item":{"id":"msg_7b53f59294a1eb285a75","type":"message","status":"in_progress","role":"assistant","content":[]}}

      event: response.content_part.added
      data: {"type":"response.content_part.added","sequence_number":39,"item_id":"msg_7b53f59294a1eb285a75","output_index":7,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":40,"item_id":"msg_7b53f59294a1eb285a75","output_index":7,"content_index":0,"delta":"Welcome to Applemere 🧭 (добро пожал","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":41,"item_id":"msg_7b53f59294a1eb285a75","output_index":7,"content_index":0,"delta":"овать)! The bakery «Колобок» 🥐 ","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":42,"item_id":"msg_7b53f59294a1eb285a75","output_index":7,"content_index":0,"delta":"sells prize éclairs from 06:00. Its buns sell o","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":43,"item_id":"msg_7b53f59294a1eb285a75","output_index":7,"content_index":0,"delta":"ut by noon. The baths «Источник» 🛁 ","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":44,"item_id":"msg_7b53f59294a1eb285a75","output_index":7,"content_index":0,"delta":"on Rue Léon keep a pool at 38 °C. The night tr","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":45,"item_id":"msg_7b53f59294a1eb285a75","output_index":7,"content_index":0,"delta":"am «Сова» 🚋 leaves Place Émile until 0","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":46,"item_id":"msg_7b53f59294a1eb285a75","output_index":7,"content_index":0,"delta":"2:00. The Musée «Время» 🏺 is open fro","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":47,"item_id":"msg_7b53f59294a1eb285a75","output_index":7,"content_index":0,"delta":"m 10:00 to 21:00. The Marché «Ярмарка»","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":48,"item_id":"msg_7b53f59294a1eb285a75","output_index":7,"content_index":0,"delta":" 🍐 opens at 07:30 with forty stalls. The 9 km","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":49,"item_id":"msg_7b53f59294a1eb285a75","output_index":7,"content_index":0,"delta":" trail «Орёл» 🥾 to Col Doré is open ag","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":50,"item_id":"msg_7b53f59294a1eb285a75","output_index":7,"content_index":0,"delta":"ain. The quartet «Метель» 🎻 plays the","logprobs":[]}

      event: response.output_text.delta
      data: {"type":"response.output_text.delta","sequence_number":51,"item_id":"msg_7b53f59294a1eb285a75","output_index":7,"content_index":0,"delta":" Théâtre Bleu at 19:30. Bon séjour!","logprobs":[]}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":52,"item_id":"msg_7b53f59294a1eb285a75","output_index":7,"content_index":0,"annotation_index":0,"annotation":{"type":"url_citation","start_index":43,"end_index":98,"title":"Applemere's best bakeries","url":"https://bread.example.net/applemere/best"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":53,"item_id":"msg_7b53f59294a1eb285a75","output_index":7,"content_index":0,"annotation_index":1,"annotation":{"type":"url_citation","start_index":43,"end_index":98,"title":"Breakfast in Applemere","url":"https://eat.example.com/applemere/early"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":54,"item_id":"msg_7b53f59294a1eb285a75","output_index":7,"content_index":0,"annotation_index":2,"annotation":{"type":"url_citation","start_index":98,"end_index":125,"title":"Queues in Applemere","url":"https://local.example.org/applemere/queue"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":55,"item_id":"msg_7b53f59294a1eb285a75","output_index":7,"content_index":0,"annotation_index":3,"annotation":{"type":"url_citation","start_index":125,"end_index":182,"title":"Applemere thermal baths","url":"https://baths.example.com/applemere/pools"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":56,"item_id":"msg_7b53f59294a1eb285a75","output_index":7,"content_index":0,"annotation_index":4,"annotation":{"type":"url_citation","start_index":125,"end_index":182,"title":"The springs of Applemere","url":"https://spa.example.org/applemere/water"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":57,"item_id":"msg_7b53f59294a1eb285a75","output_index":7,"content_index":0,"annotation_index":5,"annotation":{"type":"url_citation","start_index":182,"end_index":238,"title":"Night trams in Applemere","url":"https://transit.example.com/applemere/night"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":58,"item_id":"msg_7b53f59294a1eb285a75","output_index":7,"content_index":0,"annotation_index":6,"annotation":{"type":"url_citation","start_index":182,"end_index":238,"title":"Applemere trams run later","url":"https://news.example.org/applemere/trams"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":59,"item_id":"msg_7b53f59294a1eb285a75","output_index":7,"content_index":0,"annotation_index":7,"annotation":{"type":"url_citation","start_index":238,"end_index":287,"title":"Applemere Clock Museum","url":"https://museum.example.org/applemere/visit"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":60,"item_id":"msg_7b53f59294a1eb285a75","output_index":7,"content_index":0,"annotation_index":8,"annotation":{"type":"url_citation","start_index":238,"end_index":287,"title":"Late openings in Applemere","url":"https://arts.example.com/applemere/late"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":61,"item_id":"msg_7b53f59294a1eb285a75","output_index":7,"content_index":0,"annotation_index":9,"annotation":{"type":"url_citation","start_index":287,"end_index":344,"title":"Applemere market hours","url":"https://market.example.net/applemere/hours"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":62,"item_id":"msg_7b53f59294a1eb285a75","output_index":7,"content_index":0,"annotation_index":10,"annotation":{"type":"url_citation","start_index":287,"end_index":344,"title":"Pear season in Applemere","url":"https://food.example.org/applemere/pears"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":63,"item_id":"msg_7b53f59294a1eb285a75","output_index":7,"content_index":0,"annotation_index":11,"annotation":{"type":"url_citation","start_index":344,"end_index":395,"title":"Ridge walk above Applemere","url":"https://trails.example.org/applemere/ridge"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":64,"item_id":"msg_7b53f59294a1eb285a75","output_index":7,"content_index":0,"annotation_index":12,"annotation":{"type":"url_citation","start_index":344,"end_index":395,"title":"Trail status: Applemere","url":"https://parks.example.net/applemere/status"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":65,"item_id":"msg_7b53f59294a1eb285a75","output_index":7,"content_index":0,"annotation_index":13,"annotation":{"type":"url_citation","start_index":395,"end_index":451,"title":"Saturday music in Applemere","url":"https://music.example.com/applemere/saturday"}}

      event: response.output_text.annotation.added
      data: {"type":"response.output_text.annotation.added","sequence_number":66,"item_id":"msg_7b53f59294a1eb285a75","output_index":7,"content_index":0,"annotation_index":14,"annotation":{"type":"url_citation","start_index":395,"end_index":451,"title":"Applemere curtain times","url":"https://stage.example.net/applemere/times"}}

      event: response.content_part.done
      data: {"type":"response.content_part.done","sequence_number":67,"item_id":"msg_7b53f59294a1eb285a75","output_index":7,"content_index":0,"part":{"type":"output_text","text":"Welcome to Applemere 🧭 (добро пожаловать)! The bakery «Колобок» 🥐 sells prize éclairs from 06:00. Its buns sell out by noon. The baths «Источник» 🛁 on Rue Léon keep a pool at 38 °C. The night tram «Сова» 🚋 leaves Place Émile until 02:00. The Musée «Время» 🏺 is open from 10:00 to 21:00. The Marché «Ярмарка» 🍐 opens at 07:30 with forty stalls. The 9 km trail «Орёл» 🥾 to Col Doré is open again. The quartet «Метель» 🎻 plays the Théâtre Bleu at 19:30. Bon séjour!","annotations":[{"type":"url_citation","start_index":43,"end_index":98,"title":"Applemere's best bakeries","url":"https://bread.example.net/applemere/best"},{"type":"url_citation","start_index":43,"end_index":98,"title":"Breakfast in Applemere","url":"https://eat.example.com/applemere/early"},{"type":"url_citation","start_index":98,"end_index":125,"title":"Queues in Applemere","url":"https://local.example.org/applemere/queue"},{"type":"url_citation","start_index":125,"end_index":182,"title":"Applemere thermal baths","url":"https://baths.example.com/applemere/pools"},{"type":"url_citation","start_index":125,"end_index":182,"title":"The springs of Applemere","url":"https://spa.example.org/applemere/water"},{"type":"url_citation","start_index":182,"end_index":238,"title":"Night trams in Applemere","url":"https://transit.example.com/applemere/night"},{"type":"url_citation","start_index":182,"end_index":238,"title":"Applemere trams run later","url":"https://news.example.org/applemere/trams"},{"type":"url_citation","start_index":238,"end_index":287,"title":"Applemere Clock Museum","url":"https://museum.example.org/applemere/visit"},{"type":"url_citation","start_index":238,"end_index":287,"title":"Late openings in Applemere","url":"https://arts.example.com/applemere/late"},{"type":"url_citation","start_index":287,"end_index":344,"title":"Applemere market hours","url":"https://market.example.net/applemere/hours"},{"type":"url_citation","start_index":287,"end_index":344,"title":"Pear season in Applemere","url":"https://food.example.org/applemere/pears"},{"type":"url_citation","start_index":344,"end_index":395,"title":"Ridge walk above Applemere","url":"https://trails.example.org/applemere/ridge"},{"type":"url_citation","start_index":344,"end_index":395,"title":"Trail status: Applemere","url":"https://parks.example.net/applemere/status"},{"type":"url_citation","start_index":395,"end_index":451,"title":"Saturday music in Applemere","url":"https://music.example.com/applemere/saturday"},{"type":"url_citation","start_index":395,"end_index":451,"title":"Applemere curtain times","url":"https://stage.example.net/applemere/times"}]}}

      event: response.output_item.done
      data: {"type":"response.output_item.done","sequence_number":68,"output_index":7,"item":{"id":"msg_7b53f59294a1eb285a75","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Welcome to Applemere 🧭 (добро пожаловать)! The bakery «Колобок» 🥐 sells prize éclairs from 06:00. Its buns sell out by noon. The baths «Источник» 🛁 on Rue Léon keep a pool at 38 °C. The night tram «Сова» 🚋 leaves Place Émile until 02:00. The Musée «Время» 🏺 is open from 10:00 to 21:00. The Marché «Ярмарка» 🍐 opens at 07:30 with forty stalls. The 9 km trail «Орёл» 🥾 to Col Doré is open again. The quartet «Метель» 🎻 plays the Théâtre Bleu at 19:30. Bon séjour!","annotations":[{"type":"url_citation","start_index":43,"end_index":98,"title":"Applemere's best bakeries","url":"https://bread.example.net/applemere/best"},{"type":"url_citation","start_index":43,"end_index":98,"title":"Breakfast in Applemere","url":"https://eat.example.com/applemere/early"},{"type":"url_citation","start_index":98,"end_index":125,"title":"Queues in Applemere","url":"https://local.example.org/applemere/queue"},{"type":"url_citation","start_index":125,"end_index":182,"title":"Applemere thermal baths","url":"https://baths.example.com/applemere/pools"},{"type":"url_citation","start_index":125,"end_index":182,"title":"The springs of Applemere","url":"https://spa.example.org/applemere/water"},{"type":"url_citation","start_index":182,"end_index":238,"title":"Night trams in Applemere","url":"https://transit.example.com/applemere/night"},{"type":"url_citation","start_index":182,"end_index":238,"title":"Applemere trams run later","url":"https://news.example.org/applemere/trams"},{"type":"url_citation","start_index":238,"end_index":287,"title":"Applemere Clock Museum","url":"https://museum.example.org/applemere/visit"},{"type":"url_citation","start_index":238,"end_index":287,"title":"Late openings in Applemere","url":"https://arts.example.com/applemere/late"},{"type":"url_citation","start_index":287,"end_index":344,"title":"Applemere market hours","url":"https://market.example.net/applemere/hours"},{"type":"url_citation","start_index":287,"end_index":344,"title":"Pear season in Applemere","url":"https://food.example.org/applemere/pears"},{"type":"url_citation","start_index":344,"end_index":395,"title":"Ridge walk above Applemere","url":"https://trails.example.org/applemere/ridge"},{"type":"url_citation","start_index":344,"end_index":395,"title":"Trail status: Applemere","url":"https://parks.example.net/applemere/status"},{"type":"url_citation","start_index":395,"end_index":451,"title":"Saturday music in Applemere","url":"https://music.example.com/applemere/saturday"},{"type":"url_citation","start_index":395,"end_index":451,"title":"Applemere curtain times","url":"https://stage.example.net/applemere/times"}]}]}}

      event: response.completed
      data: {"type":"response.completed","sequence_number":69,"response":{"id":"resp_c2e72dc0cda9f231037d","object":"response","created_at":1792400000.0,"status":"completed","model":"muse-spark-1.3","output":[{"id":"ws_call_2513a6e704e4e937c408","type":"web_search_call","status":"completed","action":{"type":"search","query":"best bakery in Applemere","queries":["best bakery in Applemere"]},"results":[{"type":"text_result","title":"Applemere's best bakeries","url":"https://bread.example.net/applemere/best","snippet":"«Колобок» won this year's éclair prize."},{"type":"text_result","title":"Breakfast in Applemere","url":"https://eat.example.com/applemere/early","snippet":"The winner's ovens are hot by 06:00."},{"type":"text_result","title":"Queues in Applemere","url":"https://local.example.org/applemere/queue","snippet":"Crème buns sell out by noon."}]},{"id":"ws_call_008fedb4e41315b94fcb","type":"web_search_call","status":"completed","action":{"type":"search","query":"Applemere thermal baths booking","queries":["Applemere thermal baths booking"]},"results":[{"type":"text_result","title":"Applemere thermal baths","url":"https://baths.example.com/applemere/pools","snippet":"Baths «Источник» stand on Rue Léon."},{"type":"text_result","title":"The springs of Applemere","url":"https://spa.example.org/applemere/water","snippet":"The outdoor pool stays at 38 °C."}]},{"id":"ws_call_b64bf09bb8e400de3622","type":"web_search_call","status":"completed","action":{"type":"search","query":"Applemere night tram timetable","queries":["Applemere night tram timetable"]},"results":[{"type":"text_result","title":"Night trams in Applemere","url":"https://transit.example.com/applemere/night","snippet":"Line «Сова» starts at Place Émile."},{"type":"text_result","title":"Applemere trams run later","url":"https://news.example.org/applemere/trams","snippet":"The last tram now leaves at 02:00."}]},{"id":"ws_call_e8284fa80c7e226d1ef1","type":"web_search_call","status":"completed","action":{"type":"search","query":"Applemere museum opening hours","queries":["Applemere museum opening hours"]},"results":[{"type":"text_result","title":"Applemere Clock Museum","url":"https://museum.example.org/applemere/visit","snippet":"Musée «Время» is open from 10:00."},{"type":"text_result","title":"Late openings in Applemere","url":"https://arts.example.com/applemere/late","snippet":"On Saturdays the clocks tick until 21:00."}]},{"id":"ws_call_ef69406937fa3bffde30","type":"web_search_call","status":"completed","action":{"type":"search","query":"Applemere Saturday market stalls","queries":["Applemere Saturday market stalls"]},"results":[{"type":"text_result","title":"Applemere market hours","url":"https://market.example.net/applemere/hours","snippet":"Marché «Ярмарка» opens at 07:30."},{"type":"text_result","title":"Pear season in Applemere","url":"https://food.example.org/applemere/pears","snippet":"Forty stalls sell this year's pears."}]},{"id":"ws_call_5cd7424be9721dba0530","type":"web_search_call","status":"completed","action":{"type":"search","query":"Applemere hiking trail conditions","queries":["Applemere hiking trail conditions"]},"results":[{"type":"text_result","title":"Ridge walk above Applemere","url":"https://trails.example.org/applemere/ridge","snippet":"Trail «Орёл» climbs to Col Doré."},{"type":"text_result","title":"Trail status: Applemere","url":"https://parks.example.net/applemere/status","snippet":"The 9 km ridge path is open again."}]},{"id":"ws_call_5e280b9fb0893fcaa6b0","type":"web_search_call","status":"completed","action":{"type":"search","query":"Applemere concerts this weekend","queries":["Applemere concerts this weekend"]},"results":[{"type":"text_result","title":"Saturday music in Applemere","url":"https://music.example.com/applemere/saturday","snippet":"Quartet «Метель» plays the Théâtre Bleu."},{"type":"text_result","title":"Applemere curtain times","url":"https://stage.example.net/applemere/times","snippet":"The evening concert begins at 19:30."}]},{"id":"msg_7b53f59294a1eb285a75","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Welcome to Applemere 🧭 (добро пожаловать)! The bakery «Колобок» 🥐 sells prize éclairs from 06:00. Its buns sell out by noon. The baths «Источник» 🛁 on Rue Léon keep a pool at 38 °C. The night tram «Сова» 🚋 leaves Place Émile until 02:00. The Musée «Время» 🏺 is open from 10:00 to 21:00. The Marché «Ярмарка» 🍐 opens at 07:30 with forty stalls. The 9 km trail «Орёл» 🥾 to Col Doré is open again. The quartet «Метель» 🎻 plays the Théâtre Bleu at 19:30. Bon séjour!","annotations":[{"type":"url_citation","start_index":43,"end_index":98,"title":"Applemere's best bakeries","url":"https://bread.example.net/applemere/best"},{"type":"url_citation","start_index":43,"end_index":98,"title":"Breakfast in Applemere","url":"https://eat.example.com/applemere/early"},{"type":"url_citation","start_index":98,"end_index":125,"title":"Queues in Applemere","url":"https://local.example.org/applemere/queue"},{"type":"url_citation","start_index":125,"end_index":182,"title":"Applemere thermal baths","url":"https://baths.example.com/applemere/pools"},{"type":"url_citation","start_index":125,"end_index":182,"title":"The springs of Applemere","url":"https://spa.example.org/applemere/water"},{"type":"url_citation","start_index":182,"end_index":238,"title":"Night trams in Applemere","url":"https://transit.example.com/applemere/night"},{"type":"url_citation","start_index":182,"end_index":238,"title":"Applemere trams run later","url":"https://news.example.org/applemere/trams"},{"type":"url_citation","start_index":238,"end_index":287,"title":"Applemere Clock Museum","url":"https://museum.example.org/applemere/visit"},{"type":"url_citation","start_index":238,"end_index":287,"title":"Late openings in Applemere","url":"https://arts.example.com/applemere/late"},{"type":"url_citation","start_index":287,"end_index":344,"title":"Applemere market hours","url":"https://market.example.net/applemere/hours"},{"type":"url_citation","start_index":287,"end_index":344,"title":"Pear season in Applemere","url":"https://food.example.org/applemere/pears"},{"type":"url_citation","start_index":344,"end_index":395,"title":"Ridge walk above Applemere","url":"https://trails.example.org/applemere/ridge"},{"type":"url_citation","start_index":344,"end_index":395,"title":"Trail status: Applemere","url":"https://parks.example.net/applemere/status"},{"type":"url_citation","start_index":395,"end_index":451,"title":"Saturday music in Applemere","url":"https://music.example.com/applemere/saturday"},{"type":"url_citation","start_index":395,"end_index":451,"title":"Applemere curtain times","url":"https://stage.example.net/applemere/times"}]}]}],"usage":{"input_tokens":38574,"input_tokens_details":{"cached_tokens":0},"output_tokens":693,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":39267}}}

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
      {"model":"muse-spark-1.3","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Applemere on Saturday. What should I know about the bakeries, the baths, the trams, the museums, the market, the hiking trails and the concerts?"}],"tools":[{"type":"web_search","name":"web_search"}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["2/2 sha256:79881b3a5a0b4393fb121b3744ebcb972a41619e59893b35da779b311d6565d6"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_b27dd28f12a4b0592bd5","type":"message","role":"assistant","model":"muse-spark-1.3","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":0}}}

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"redacted_thinking","data":"Eq+/Lrdt/sbb1guMjcztgk3UKWSxnGvo7+6vOg=="}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":0}

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"server_tool_use","id":"srvtoolu_2513a6e704e4e937c408","name":"web_search","input":{"type":"search","query":"best bakery in Applemere","queries":["best bakery in Applemere"]}}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":1}

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"server_tool_use","id":"srvtoolu_008fedb4e41315b94fcb","name":"web_search","input":{"type":"search","query":"Applemere thermal baths booking","queries":["Applemere thermal baths booking"]}}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":2}

      event: content_block_start
      data: {"type":"content_block_start","index":3,"content_block":{"type":"server_tool_use","id":"srvtoolu_b64bf09bb8e400de3622","name":"web_search","input":{"type":"search","query":"Applemere night tram timetable","queries":["Applemere night tram timetable"]}}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":3}

      event: content_block_start
      data: {"type":"content_block_start","index":4,"content_block":{"type":"server_tool_use","id":"srvtoolu_e8284fa80c7e226d1ef1","name":"web_search","input":{"type":"search","query":"Applemere museum opening hours","queries":["Applemere museum opening hours"]}}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":4}

      event: content_block_start
      data: {"type":"content_block_start","index":5,"content_block":{"type":"server_tool_use","id":"srvtoolu_ef69406937fa3bffde30","name":"web_search","input":{"type":"search","query":"Applemere Saturday market stalls","queries":["Applemere Saturday market stalls"]}}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":5}

      event: content_block_start
      data: {"type":"content_block_start","index":6,"content_block":{"type":"server_tool_use","id":"srvtoolu_5cd7424be9721dba0530","name":"web_search","input":{"type":"search","query":"Applemere hiking trail conditions","queries":["Applemere hiking trail conditions"]}}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":6}

      event: content_block_start
      data: {"type":"content_block_start","index":7,"content_block":{"type":"server_tool_use","id":"srvtoolu_5e280b9fb0893fcaa6b0","name":"web_search","input":{"type":"search","query":"Applemere concerts this weekend","queries":["Applemere concerts this weekend"]}}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":7}

      event: content_block_start
      data: {"type":"content_block_start","index":8,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"text_delta","text":"Welcome to Applemere 🧭 (добро пожал"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"text_delta","text":"овать)! The bakery «Колобок» 🥐 "}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"text_delta","text":"sells prize éclairs from 06:00. Its buns sell o"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"text_delta","text":"ut by noon. The baths «Источник» 🛁 "}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"text_delta","text":"on Rue Léon keep a pool at 38 °C. The night tr"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"text_delta","text":"am «Сова» 🚋 leaves Place Émile until 0"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"text_delta","text":"2:00. The Musée «Время» 🏺 is open fro"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"text_delta","text":"m 10:00 to 21:00. The Marché «Ярмарка»"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"text_delta","text":" 🍐 opens at 07:30 with forty stalls. The 9 km"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"text_delta","text":" trail «Орёл» 🥾 to Col Doré is open ag"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"text_delta","text":"ain. The quartet «Метель» 🎻 plays the"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"text_delta","text":" Théâtre Bleu at 19:30. Bon séjour!"}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":8}

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":38574,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":693}}

      event: message_stop
      data: {"type":"message_stop"}

    duration: 0s
    status: 200 OK
    code: 200
