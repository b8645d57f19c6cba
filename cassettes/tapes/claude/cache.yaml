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
      {"model":"claude-opus-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Emberfall on Saturday. What should I know about the bakeries?"}],"tools":[{"type":"web_search_20250305","name":"web_search","max_uses":5}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/1 sha256:a3a2cce66c135e72d74a3d56e313b667cb40132eb5f331e2e02060e09bc3a2de"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_90a44b714a98ddcc91ac","type":"message","role":"assistant","model":"claude-opus-5","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":1491,"cache_creation_input_tokens":4000,"cache_read_input_tokens":20000,"output_tokens":3}}   }

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"server_tool_use","id":"srvtoolu_df68e9e711b3d9ccd3b2","name":"web_search","input":{}}}

      event: ping
      data: {"type": "ping"}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":""}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"b"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"est bakery in "}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"Emberfall\"}"}    }

      event: content_block_stop
      data: {"type":"content_block_stop","index":0 }

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_df68e9e711b3d9ccd3b2","content":[{"type":"web_search_result","title":"Emberfall's best bakeries","url":"https://bread.example.net/emberfall/best","encrypted_content":"Eq+/fGLNQuKRGGT/oY96XHHU/nRktesbVE7PAA==","page_age":"February 16, 2026"},{"type":"web_search_result","title":"Breakfast in Emberfall","url":"https://eat.example.com/emberfall/early","encrypted_content":"Eq+/Cf7TFwAyZt8KkPCF7wg7htJ2VotAvTBukA==","page_age":null},{"type":"web_search_result","title":"Queues in Emberfall","url":"https://local.example.org/emberfall/queue","encrypted_content":"Eq+/VG1VQCcCuj5QmlKEdYwYfRtLgWK3BsT/NQ==","page_age":"August 5, 2026"}]}      }

      event: content_block_stop
      data: {"type":"content_block_stop","index":1   }

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"Welcome to Emberfall "}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"🧭 (добро по"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"жаловать)! "}       }

      event: content_block_stop
      data: {"type":"content_block_stop","index":2    }

      event: content_block_start
      data: {"type":"content_block_start","index":3,"content_block":{"type":"text","text":"","citations":[]} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"«Колобок» won this year's éclair prize.","url":"https://bread.example.net/emberfall/best","title":"Emberfall's best bakeries","encrypted_index":"Eq+/zt/uWtiIqzaMl3lA/jFpkfNQlsr4GMLuKg=="}}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"The winner's ovens are hot by 06:00.","url":"https://eat.example.com/emberfall/early","title":"Breakfast in Emberfall","encrypted_index":"Eq+/xasr2xULKJbSEbTNKj+uFpSjwz4fF2b1KA=="}}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"text_delta","text":"The bakery «Колоб"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"text_delta","text":"ок» 🥐 sells prize"}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"text_delta","text":" éclairs from 06:00. "}  }

      event: content_block_stop
      data: {"type":"content_block_stop","index":3       }

      event: content_block_start
      data: {"type":"content_block_start","index":4,"content_block":{"type":"text","text":"","citations":[]}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Crème buns sell out by noon.","url":"https://local.example.org/emberfall/queue","title":"Queues in Emberfall","encrypted_index":"Eq+/YqqpeLQUbVJKCt8oytv/lMwnjM07Hbxa1Q=="}} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":"Its buns "}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":"sell out "}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":"by noon. "}}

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
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":26727,"cache_creation_input_tokens":4000,"cache_read_input_tokens":20000,"output_tokens":180,"server_tool_use":{"web_search_requests":1}}   }

      event: message_stop
      data: {"type":"message_stop"}

    duration: 0s
    status: 200 OK
    code: 200
