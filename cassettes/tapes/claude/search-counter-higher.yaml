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
      {"model":"claude-opus-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Juniperra on Saturday. What should I know about the market?"}],"tools":[{"type":"web_search_20250305","name":"web_search","max_uses":5}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/1 sha256:766e4fdd63f9d584a67b0f3f9d6c5dd79f12e6172aaa1903a2c82fbb1f61f799"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_18cd4e4c34da1f298354","type":"message","role":"assistant","model":"claude-opus-5","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":1006,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":3}}   }

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"server_tool_use","id":"srvtoolu_b57265c5049ee5729865","name":"web_search","input":{}}}

      event: ping
      data: {"type": "ping"}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":""}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"Jun"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"iperra Saturday "}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"market stalls\"}"}    }

      event: content_block_stop
      data: {"type":"content_block_stop","index":0 }

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_b57265c5049ee5729865","content":[{"type":"web_search_result","title":"Juniperra market hours","url":"https://market.example.net/juniperra/hours","encrypted_content":"Eq+/qn9HaGFgnDztpV+dEA7I0iSMe9RgstrZsQ==","page_age":"October 3, 2026"},{"type":"web_search_result","title":"Pear season in Juniperra","url":"https://food.example.org/juniperra/pears","encrypted_content":"Eq+/30ap6d+7qdB3QOQ9fN7jQhiOU9FKIxrwgQ==","page_age":null},{"type":"web_search_result","title":"Paying in Juniperra","url":"https://guide.example.com/juniperra/cash","encrypted_content":"Eq+/mNogSTH922q0ndwq9G9leSkVZz45vpD3rQ==","page_age":"April 19, 2026"}]}      }

      event: content_block_stop
      data: {"type":"content_block_stop","index":1   }

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"Welcome to Juniperra "}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"🧭 (добро по"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"жаловать)! "}       }

      event: content_block_stop
      data: {"type":"content_block_stop","index":2    }

      event: content_block_start
      data: {"type":"content_block_start","index":3,"content_block":{"type":"text","text":"","citations":[]} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Marché «Ярмарка» opens at 07:30.","url":"https://market.example.net/juniperra/hours","title":"Juniperra market hours","encrypted_index":"Eq+/SYN5ciGAg7g6XJVZ2PQzqe8cNQWPnEYf5Q=="}}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Forty stalls sell this year's pears.","url":"https://food.example.org/juniperra/pears","title":"Pear season in Juniperra","encrypted_index":"Eq+/ow3nJaJzn9MQ2PgGvXP+NLcR1wsu5Z3Cmg=="}}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"text_delta","text":"The Marché «Ярмар"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"text_delta","text":"ка» 🍐 opens at 07:"}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"text_delta","text":"30 with forty stalls. "}  }

      event: content_block_stop
      data: {"type":"content_block_stop","index":3       }

      event: content_block_start
      data: {"type":"content_block_start","index":4,"content_block":{"type":"text","text":"","citations":[]}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Most stalls take cash only, até já!","url":"https://guide.example.com/juniperra/cash","title":"Paying in Juniperra","encrypted_index":"Eq+/h/vK2qZhjttK5+VunnZdrBqlt8/W7mmCbg=="}} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":"Most of th"}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":"em take ca"}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":"sh only. "}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":4     }

      event: content_block_start
      data: {"type":"content_block_start","index":5,"content_block":{"type":"text","text":""}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":"Bon "}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":"séj"}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":"our!"} }

      event: content_block_stop
      data: {"type":"content_block_stop","index":5      }

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":10884,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":181,"server_tool_use":{"web_search_requests":2}}   }

      event: message_stop
      data: {"type":"message_stop"}

    duration: 0s
    status: 200 OK
    code: 200
