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
      {"model":"claude-opus-5","max_tokens":1024,"messages":[{"role":"user","content":"When does the Vespermere ferry sail? Try https://ferry.example.com/vespermere/timetable first, then https://mirror.example.org/vespermere/ferry and https://archive.example.net/vespermere/ferry if need be."}],"tools":[{"type":"web_fetch_20250910","name":"web_fetch","max_uses":2,"max_content_tokens":25000}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/1 sha256:eae98f7aa532b9ea9da58dd105ceea3fa627439e19df4907d07c193a08a8327b"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_bfb13160691a4e42237c","type":"message","role":"assistant","model":"claude-opus-5","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":1467,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":3}}   }

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"server_tool_use","id":"srvtoolu_49cdc3f6fe518823921e","name":"web_fetch","input":{}}}

      event: ping
      data: {"type": "ping"}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":""}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"url\":\"https://f"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"erry.example.com/ves"}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"permere/timetable\"}"}    }

      event: content_block_stop
      data: {"type":"content_block_stop","index":0 }

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"web_fetch_tool_result","tool_use_id":"srvtoolu_49cdc3f6fe518823921e","content":{"type":"web_fetch_tool_result_error","error_code":"url_not_accessible"}}      }

      event: content_block_stop
      data: {"type":"content_block_stop","index":1   }

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"server_tool_use","id":"srvtoolu_98e6aab0e018c43697e3","name":"web_fetch","input":{}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":""}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"{\"url\":\"https://"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"mirror.example.org/"}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"vespermere/ferry\"}"}    }

      event: content_block_stop
      data: {"type":"content_block_stop","index":2 }

      event: content_block_start
      data: {"type":"content_block_start","index":3,"content_block":{"type":"web_fetch_tool_result","tool_use_id":"srvtoolu_98e6aab0e018c43697e3","content":{"type":"web_fetch_tool_result_error","error_code":"unavailable"}}      }

      event: content_block_stop
      data: {"type":"content_block_stop","index":3   }

      event: content_block_start
      data: {"type":"content_block_start","index":4,"content_block":{"type":"server_tool_use","id":"srvtoolu_e2acfe60cd5809782ab5","name":"web_fetch","input":{}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"input_json_delta","partial_json":""}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"input_json_delta","partial_json":"{\"url\":\"https://a"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"input_json_delta","partial_json":"rchive.example.net/v"}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"input_json_delta","partial_json":"espermere/ferry\"}"}    }

      event: content_block_stop
      data: {"type":"content_block_stop","index":4 }

      event: content_block_start
      data: {"type":"content_block_start","index":5,"content_block":{"type":"web_fetch_tool_result","tool_use_id":"srvtoolu_e2acfe60cd5809782ab5","content":{"type":"web_fetch_tool_result_error","error_code":"max_uses_exceeded"}}      }

      event: content_block_stop
      data: {"type":"content_block_stop","index":5   }

      event: content_block_start
      data: {"type":"content_block_start","index":6,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"I could not open that page 🚧. Paste "}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"its text here, in any language (русс"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"кий, français), and I'll read it."}       }

      event: content_block_stop
      data: {"type":"content_block_stop","index":6    }

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":30486,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":190,"server_tool_use":{"web_search_requests":0,"web_fetch_requests":3}} }

      event: message_stop
      data: {"type":"message_stop"      }

    duration: 0s
    status: 200 OK
    code: 200
