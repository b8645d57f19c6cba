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
      {"model":"claude-opus-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Brightwick on Saturday. What should I know about the museums?"}],"tools":[{"type":"web_search_20250305","name":"web_search","max_uses":5}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/1 sha256:90dd3f5860c01a45cb45f66352858cb29e600fb5d3ef30bd1eb86b889e212ae4"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_de93d4b6eb249a7390e6","type":"message","role":"assistant","model":"claude-opus-5","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":1003,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":3}}   }

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

      event: ping
      data: {"type": "ping"}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"I'll loo"}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"k that u"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"p 🔎. "}       }

      event: content_block_stop
      data: {"type":"content_block_stop","index":0    }

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"server_tool_use","id":"srvtoolu_48d401955d202a61c64b","name":"web_search","input":{}} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":""}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"Bri"}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"ghtwick museum o"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"pening hours\"}"}     }

      event: content_block_stop
      data: {"type":"content_block_stop","index":1  }

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_48d401955d202a61c64b","content":[{"type":"web_search_result","title":"Brightwick Clock Museum","url":"https://museum.example.org/brightwick/visit","encrypted_content":"Eq+/xI+l6IzQd1u7okubggS/5EPNZmM59PC2/w==","page_age":"August 21, 2026"},{"type":"web_search_result","title":"Late openings in Brightwick","url":"https://arts.example.com/brightwick/late","encrypted_content":"Eq+/BeGIZv/BbKZiB9bGk3uZz2mPdz5D8UYAiQ==","page_age":null},{"type":"web_search_result","title":"Museum tickets: Brightwick","url":"https://tickets.example.net/brightwick","encrypted_content":"Eq+/cxAqdbNm93v3IkRgMaMSz+suAtDSg0rnDA==","page_age":"May 11, 2026"}]}       }

      event: content_block_stop
      data: {"type":"content_block_stop","index":2    }

      event: content_block_start
      data: {"type":"content_block_start","index":3,"content_block":{"type":"text","text":""} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"text_delta","text":"Welcome to Brightwick"}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"text_delta","text":" 🧭 (добро по"}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"text_delta","text":"жаловать)! "}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":3     }

      event: content_block_start
      data: {"type":"content_block_start","index":4,"content_block":{"type":"text","text":"","citations":[]}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Musée «Время» is open from 10:00.","url":"https://museum.example.org/brightwick/visit","title":"Brightwick Clock Museum","encrypted_index":"Eq+/QXMt5UdptXqRj0LZVt7t/XZ1ZQ16v2mW8A=="}}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"On Saturdays the clocks tick until 21:00.","url":"https://arts.example.com/brightwick/late","title":"Late openings in Brightwick","encrypted_index":"Eq+/P/B3b4nxpZd/6WnKwgWAa9xs8YKH9LFsFw=="}}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":"The Musée «Врем"} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":"я» 🏺 is open fr"}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":"om 10:00 to 21:00. "}   }

      event: content_block_stop
      data: {"type":"content_block_stop","index":4}

      event: content_block_start
      data: {"type":"content_block_start","index":5,"content_block":{"type":"text","text":"","citations":[]}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Entrée is free after 18:00.","url":"https://tickets.example.net/brightwick","title":"Museum tickets: Brightwick","encrypted_index":"Eq+/h4KaznwdIYv6sCBt2Q/enfOd8INIeuAFqg=="}}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":"Entry is "}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":"free afte"}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":"r 18:00. "} }

      event: content_block_stop
      data: {"type":"content_block_stop","index":5      }

      event: content_block_start
      data: {"type":"content_block_start","index":6,"content_block":{"type":"text","text":""}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"Bon "}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"séj"}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"our!"}  }

      event: content_block_stop
      data: {"type":"content_block_stop","index":6       }

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":20373,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":207,"server_tool_use":{"web_search_requests":1}}    }

      event: message_stop
      data: {"type":"message_stop" }

    duration: 0s
    status: 200 OK
    code: 200
