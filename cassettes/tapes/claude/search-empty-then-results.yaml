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
      {"model":"claude-opus-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Fennholt on Saturday. What should I know about the baths?"}],"tools":[{"type":"web_search_20250305","name":"web_search","max_uses":5}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/1 sha256:9109177e3f94961f6e166eddb596af080cd6a77a33dd585b7b49e633655c8d6b"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_ce222a026cefe440bbf4","type":"message","role":"assistant","model":"claude-opus-5","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":976,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":3}}   }

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"server_tool_use","id":"srvtoolu_bc277cc0ce74aebadb05","name":"web_search","input":{}}}

      event: ping
      data: {"type": "ping"}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":""}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"\\\"Fennhol"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"t thermal baths booking\\"}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\" official notice\"}"}    }

      event: content_block_stop
      data: {"type":"content_block_stop","index":0 }

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_bc277cc0ce74aebadb05","content":[]}      }

      event: content_block_stop
      data: {"type":"content_block_stop","index":1   }

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"server_tool_use","id":"srvtoolu_8d0ee26e554141478683","name":"web_search","input":{}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":""}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"Fen"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"nholt thermal ba"}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"ths booking\"}"}    }

      event: content_block_stop
      data: {"type":"content_block_stop","index":2 }

      event: content_block_start
      data: {"type":"content_block_start","index":3,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_8d0ee26e554141478683","content":[{"type":"web_search_result","title":"Fennholt thermal baths","url":"https://baths.example.com/fennholt/pools","encrypted_content":"Eq+/mOPdnB7mJhiNFa6hIvMvDoljn7jdcRsuqw==","page_age":"January 23, 2026"},{"type":"web_search_result","title":"The springs of Fennholt","url":"https://spa.example.org/fennholt/water","encrypted_content":"Eq+/4x+2Rfqh0HW7Q/7Vtc+YhV48h8uM/8k6Zw==","page_age":null},{"type":"web_search_result","title":"Book a swim in Fennholt","url":"https://book.example.net/fennholt/baths","encrypted_content":"Eq+/U6lRT7lhgBy4aHi4C4XOATWjdtWRKMGOtQ==","page_age":"September 1, 2026"}]}      }

      event: content_block_stop
      data: {"type":"content_block_stop","index":3   }

      event: content_block_start
      data: {"type":"content_block_start","index":4,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":"Welcome to Fennholt "}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":"🧭 (добро по"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":"жаловать)! "}       }

      event: content_block_stop
      data: {"type":"content_block_stop","index":4    }

      event: content_block_start
      data: {"type":"content_block_start","index":5,"content_block":{"type":"text","text":"","citations":[]} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Baths «Источник» stand on Rue Léon.","url":"https://baths.example.com/fennholt/pools","title":"Fennholt thermal baths","encrypted_index":"Eq+/jFwY/kei/fsQ3I7OyyBuXhl+HgxZ5KINpg=="}}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"The outdoor pool stays at 38 °C.","url":"https://spa.example.org/fennholt/water","title":"The springs of Fennholt","encrypted_index":"Eq+/0Jht29tkAcN0HC0Nn0ODzPtY3mlCo1nVaA=="}}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":"The baths «Источн"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":"ик» 🛁 on Rue Léon"}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":" keep a pool at 38 °C. "}  }

      event: content_block_stop
      data: {"type":"content_block_stop","index":5       }

      event: content_block_start
      data: {"type":"content_block_start","index":6,"content_block":{"type":"text","text":"","citations":[]}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Réservation is needed at weekends.","url":"https://book.example.net/fennholt/baths","title":"Book a swim in Fennholt","encrypted_index":"Eq+/y1HTFyz5IDu37urfKcAxvghTmZsNEgWjlA=="}} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"Weekends "}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"need a bo"}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"oking. "}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":6     }

      event: content_block_start
      data: {"type":"content_block_start","index":7,"content_block":{"type":"text","text":""}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":7,"delta":{"type":"text_delta","text":"Bon "}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":7,"delta":{"type":"text_delta","text":"séj"}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":7,"delta":{"type":"text_delta","text":"our!"} }

      event: content_block_stop
      data: {"type":"content_block_stop","index":7      }

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":19493,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":226,"server_tool_use":{"web_search_requests":2}}   }

      event: message_stop
      data: {"type":"message_stop"}

    duration: 0s
    status: 200 OK
    code: 200
