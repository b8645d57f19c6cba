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
      {"model":"claude-opus-5","max_tokens":1024,"messages":[{"role":"user","content":"Read https://harbour.example.org/thistlebay and tell me when the Thistlebay ferry sails."}],"tools":[{"type":"web_fetch_20250910","name":"web_fetch","max_uses":3,"max_content_tokens":25000}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/1 sha256:8886ac9816cb74d33789bcdd9175a4ee4d53fca5feeaf9ac74e91d997e4b2c17"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_574642f362ee04a3243d","type":"message","role":"assistant","model":"claude-opus-5","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":1355,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":3}}   }

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"server_tool_use","id":"srvtoolu_fdea798aa148081517b0","name":"web_fetch","input":{}}}

      event: ping
      data: {"type": "ping"}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":""}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"url\":\"https:/"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"/harbour.example.o"}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"rg/thistlebay\"}"}    }

      event: content_block_stop
      data: {"type":"content_block_stop","index":0 }

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"web_fetch_tool_result","tool_use_id":"srvtoolu_fdea798aa148081517b0","content":{"type":"web_fetch_result","url":"https://harbour.example.org/thistlebay","retrieved_at":"2026-10-19T08:53:20Z","content":{"type":"document","source":{"type":"text","media_type":"text/plain","data":"Гавань ⚓\n\nFerry times: https://ferry.example.com/thistlebay/timetable\n"},"title":"Thistlebay harbour"}}}      }

      event: content_block_stop
      data: {"type":"content_block_stop","index":1   }

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"That page li"}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"nks to the t"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"imetable. "}       }

      event: content_block_stop
      data: {"type":"content_block_stop","index":2    }

      event: content_block_start
      data: {"type":"content_block_start","index":3,"content_block":{"type":"server_tool_use","id":"srvtoolu_644f1737fb4b76a4b846","name":"web_fetch","input":{}} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"input_json_delta","partial_json":""}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"input_json_delta","partial_json":"{\"url\":\"https://f"}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"input_json_delta","partial_json":"erry.example.com/thi"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"input_json_delta","partial_json":"stlebay/timetable\"}"}     }

      event: content_block_stop
      data: {"type":"content_block_stop","index":3  }

      event: content_block_start
      data: {"type":"content_block_start","index":4,"content_block":{"type":"web_fetch_tool_result","tool_use_id":"srvtoolu_644f1737fb4b76a4b846","content":{"type":"web_fetch_result","url":"https://ferry.example.com/thistlebay/timetable","retrieved_at":"2026-10-19T08:53:20Z","content":{"type":"document","source":{"type":"text","media_type":"text/plain","data":"Thistlebay ferry 🌊 (паром)\n\nThe ferry «Чайка» 🚢 leaves Quai Hélène at 09:15.\nA return ticket costs €8.\nBicycles travel free.\n"},"title":"Thistlebay ferry timetable"}}}       }

      event: content_block_stop
      data: {"type":"content_block_stop","index":4    }

      event: content_block_start
      data: {"type":"content_block_start","index":5,"content_block":{"type":"text","text":""} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":"The ferry «Чайка» 🚢 sails"}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":" from Quai Hélène at 09:15. A ret"}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":"urn is €8, and bicycles go free."}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":5     }

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":28492,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":172,"server_tool_use":{"web_search_requests":0,"web_fetch_requests":2}}  }

      event: message_stop
      data: {"type":"message_stop"       }

    duration: 0s
    status: 200 OK
    code: 200
