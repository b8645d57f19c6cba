---
version: 1
interactions:
- request:
    method: POST
    url: https://api.anthropic.com/v1/messages
    headers:
      Anthropic-Version: ["2023-06-01"]
      Content-Type: ["application/json"]
    body: |-
      {"model":"claude-opus-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Bramblecote on Saturday. What should I know about the concerts?"}],"tools":[{"type":"web_search_20250305","name":"web_search","max_uses":5}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/2 sha256:8c928483a814ac7758f5c884ba334e8518d161b742217c1675a00c735fd51ff9"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_40df2be9b00369d10404","type":"message","role":"assistant","model":"claude-opus-5","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":441,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":3}}   }

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"server_tool_use","id":"srvtoolu_6baba8f961cdaa27637e","name":"web_search","input":{}}}

      event: ping
      data: {"type": "ping"}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":""}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"Bram"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"blecote concerts "}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"this weekend\"}"}    }

      event: content_block_stop
      data: {"type":"content_block_stop","index":0 }

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_6baba8f961cdaa27637e","content":[{"type":"web_search_result","title":"Saturday music in Bramblecote","url":"https://music.example.com/bramblecote/saturday","encrypted_content":"Eq+//4Rf80+4vBFmvblZK0JxJqYJTA2FoKNexg==","page_age":"October 9, 2026"},{"type":"web_search_result","title":"Bramblecote curtain times","url":"https://stage.example.net/bramblecote/times","encrypted_content":"Eq+/CC4h1nJLZAuDDhNO99207NzhiaTBBRPvnw==","page_age":null},{"type":"web_search_result","title":"Cheap seats in Bramblecote","url":"https://seats.example.org/bramblecote","encrypted_content":"Eq+/cLWv94aIWUn1QKRVJ6gI3BbzIz5i7Q+YAA==","page_age":"March 30, 2026"}]}      }

      event: content_block_stop
      data: {"type":"content_block_stop","index":1   }

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"pause_turn","stop_sequence":null},"usage":{"input_tokens":14305,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":46,"server_tool_use":{"web_search_requests":1}}}

      event: message_stop
      data: {"type":"message_stop"     }

    duration: 0s
    status: 200 OK
    code: 200
- request:
    method: POST
    url: https://api.anthropic.com/v1/messages
    headers:
      Anthropic-Version: ["2023-06-01"]
      Content-Type: ["application/json"]
    body: |-
      {"model":"claude-opus-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Bramblecote on Saturday. What should I know about the concerts?"},{"role":"assistant","content":[{"type":"server_tool_use","id":"srvtoolu_6baba8f961cdaa27637e","name":"web_search","input":{"query":"Bramblecote concerts this weekend"}},{"type":"web_search_tool_result","tool_use_id":"srvtoolu_6baba8f961cdaa27637e","content":[{"type":"web_search_result","title":"Saturday music in Bramblecote","url":"https://music.example.com/bramblecote/saturday","encrypted_content":"Eq+//4Rf80+4vBFmvblZK0JxJqYJTA2FoKNexg==","page_age":"October 9, 2026"},{"type":"web_search_result","title":"Bramblecote curtain times","url":"https://stage.example.net/bramblecote/times","encrypted_content":"Eq+/CC4h1nJLZAuDDhNO99207NzhiaTBBRPvnw==","page_age":null},{"type":"web_search_result","title":"Cheap seats in Bramblecote","url":"https://seats.example.org/bramblecote","encrypted_content":"Eq+/cLWv94aIWUn1QKRVJ6gI3BbzIz5i7Q+YAA==","page_age":"March 30, 2026"}]}]}],"tools":[{"type":"web_search_20250305","name":"web_search","max_uses":5}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["2/2 sha256:a0831234b8765d30fe8d4f2d140c8736544687adc5bc052116708fb9a7b89363"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_a8dab6279665c2d93e56","type":"message","role":"assistant","model":"claude-opus-5","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":14442,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":3}}   }

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

      event: ping
      data: {"type": "ping"}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Welcome to Bramblecot"}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"e 🧭 (добро п"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"ожаловать)! "}       }

      event: content_block_stop
      data: {"type":"content_block_stop","index":0    }

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"text","text":"","citations":[]} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Quartet «Метель» plays the Théâtre Bleu.","url":"https://music.example.com/bramblecote/saturday","title":"Saturday music in Bramblecote","encrypted_index":"Eq+/XZcTgBBZodGOxhHKpiYEkJEo6cgQmu5gFQ=="}}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"The evening concert begins at 19:30.","url":"https://stage.example.net/bramblecote/times","title":"Bramblecote curtain times","encrypted_index":"Eq+/WKPIHL0edXHBH0mUUV9Uv2B9zPE49uVYOw=="}}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":"The quartet «Метел"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":"ь» 🎻 plays the Thé"}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":"âtre Bleu at 19:30. "}  }

      event: content_block_stop
      data: {"type":"content_block_stop","index":1       }

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"text","text":"","citations":[]}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Balcony seats cost €12 at the door.","url":"https://seats.example.org/bramblecote","title":"Cheap seats in Bramblecote","encrypted_index":"Eq+/ehjWsbYCMEDjBgry+pu4wEUO8YJT09pUBw=="}} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"Balcony s"}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"eats cost"}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":" €12. "}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":2     }

      event: content_block_start
      data: {"type":"content_block_start","index":3,"content_block":{"type":"text","text":""}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"text_delta","text":"Bon "}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"text_delta","text":"séj"}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"text_delta","text":"our!"} }

      event: content_block_stop
      data: {"type":"content_block_stop","index":3      }

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":14442,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":134}   }

      event: message_stop
      data: {"type":"message_stop"}

    duration: 0s
    status: 200 OK
    code: 200
