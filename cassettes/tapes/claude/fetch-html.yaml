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
      {"model":"claude-opus-5","max_tokens":1024,"messages":[{"role":"user","content":"Read https://ferry.example.com/nettlecove/timetable.html and tell me when the Nettlecove ferry sails."}],"tools":[{"type":"web_fetch_20250910","name":"web_fetch","max_uses":3,"max_content_tokens":25000}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/1 sha256:1f2ae153624dec4daebd1dc68491857a6d6db7a2c419824dc42ed572b19f22e1"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_b3c2dc86c662b1282b88","type":"message","role":"assistant","model":"claude-opus-5","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":671,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":3}}   }

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"server_tool_use","id":"srvtoolu_44f95e3c870d7465a6b7","name":"web_fetch","input":{}}}

      event: ping
      data: {"type": "ping"}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":""}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"url\":\"https://fer"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"ry.example.com/nettlec"}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"ove/timetable.html\"}"}    }

      event: content_block_stop
      data: {"type":"content_block_stop","index":0 }

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"web_fetch_tool_result","tool_use_id":"srvtoolu_44f95e3c870d7465a6b7","content":{"type":"web_fetch_result","url":"https://ferry.example.com/nettlecove/timetable.html","retrieved_at":"2026-10-19T08:53:20Z","content":{"type":"document","source":{"type":"text","media_type":"text/plain","data":"<!doctype html><html lang=\"en\"><title>Nettlecove ferry</title><h1>Times &amp; fares</h1><p>The ferry «Чайка» 🚢 leaves Quai Hélène at 09:15.</p><ul><li>A return ticket costs €8.</li><li>Bicycles travel free.</li></ul></html>"},"title":"Nettlecove ferry timetable"}}}      }

      event: content_block_stop
      data: {"type":"content_block_stop","index":1   }

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"The ferry «Чайка» 🚢 sails"}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":" from Quai Hélène at 09:15. A ret"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"urn is €8, and bicycles go free."}       }

      event: content_block_stop
      data: {"type":"content_block_stop","index":2    }

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":27543,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":95,"server_tool_use":{"web_search_requests":0,"web_fetch_requests":1}} }

      event: message_stop
      data: {"type":"message_stop"      }

    duration: 0s
    status: 200 OK
    code: 200
