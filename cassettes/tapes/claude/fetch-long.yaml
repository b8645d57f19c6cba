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
      {"model":"claude-opus-5","max_tokens":1024,"messages":[{"role":"user","content":"Read https://ferry.example.com/quillhaven/timetable-year.txt and tell me when the Quillhaven ferry sails."}],"tools":[{"type":"web_fetch_20250910","name":"web_fetch","max_uses":3,"max_content_tokens":25000}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/1 sha256:a4b64ced74ed2ad8dd90ecc8908a228124091b98d4600d752b776103011a1cd1"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_9a698008bc339d76b7ce","type":"message","role":"assistant","model":"claude-opus-5","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":1149,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":3}}   }

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"server_tool_use","id":"srvtoolu_653c1aa4ad98f9fab66b","name":"web_fetch","input":{}}}

      event: ping
      data: {"type": "ping"}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":""}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"url\":\"https://ferr"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"y.example.com/quillhave"}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"n/timetable-year.txt\"}"}    }

      event: content_block_stop
      data: {"type":"content_block_stop","index":0 }

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"web_fetch_tool_result","tool_use_id":"srvtoolu_653c1aa4ad98f9fab66b","content":{"type":"web_fetch_result","url":"https://ferry.example.com/quillhaven/timetable-year.txt","retrieved_at":"2026-10-19T08:53:20Z","content":{"type":"document","source":{"type":"text","media_type":"text/plain","data":"Quillhaven ferry 🌊 (паром)\n\nThe ferry «Чайка» 🚢 leaves Quai Hélène at 09:15.\nA return ticket costs €8.\nBicycles travel free.\nDay 1: «Чайка» calls at Île Verte at 10:07 and returns at 17:11.\nDay 2: «Чайка» calls at Île Verte at 10:14 and returns at 17:22.\nDay 3: «Чайка» calls at Île Verte at 10:21 and returns at 17:33.\nDay 4: «Чайка» calls at Île Verte at 10:28 and returns at 17:44.\nDay 5: «Чайка» calls at Île Verte at 10:35 and returns at 17:55.\nDay 6: «Чайка» calls at Île Verte at 10:42 and returns at 17:06.\nDay 7: «Чайка» calls at Île Verte at 10:49 and returns at 17:17.\nDay 8: «Чайка» calls at Île Verte at 10:56 and returns at 17:28.\nDay 9: «Чайка» calls at Île Verte at 10:03 and returns at 17:39.\nDay 10: «Чайка» calls at Île Verte at 10:10 and returns at 17:50.\nDay 11: «Чайка» calls at Île Verte at 10:17 and returns at 17:01.\nDay 12: «Чайка» calls at Île Verte at 10:24 and returns at 17:12.\nDay 13: «Чайка» calls at Île Verte at 10:31 and returns at 17:23.\nDay 14: «Чайка» calls at Île Verte at 10:38 and returns at 17:34.\nDay 15: «Чайка» calls at Île Verte at 10:45 and returns at 17:45.\nDay 16: «Чайка» calls at Île Verte at 10:52 and returns at 17:56.\nDay 17: «Чайка» calls at Île Verte at 10:59 and returns at 17:07.\nDay 18: «Чайка» calls at Île Verte at 10:06 and returns at 17:18.\nDay 19: «Чайка» calls at Île Verte at 10:13 and returns at 17:29.\nDay 20: «Чайка» calls at Île Verte at 10:20 and returns at 17:40.\nDay 21: «Чайка» calls at Île Verte at 10:27 and returns at 17:51.\nDay 22: «Чайка» calls at Île Verte at 10:34 and returns at 17:02.\nDay 23: «Чайка» calls at Île Verte at 10:41 and returns at 17:13.\nDay 24: «Чайка» calls at Île Verte at 10:48 and returns at 17:24.\nDay 25: «Чайка» calls at Île Verte at 10:55 and returns at 17:35.\nDay 26: «Чайка» calls at Île Verte at 10:02 and returns at 17:46.\nDay 27: «Чайка» calls at Île Verte at 10:09 and returns at 17:57.\nDay 28: «Чайка» calls at Île Verte at 10:16 and returns at 17:08.\nDay 29: «Чайка» calls at Île Verte at 10:23 and returns at 17:19.\nDay 30: «Чайка» calls at Île Verte at 10:30 and returns at 17:30.\nDay 31: «Чайка» calls at Île Verte at 10:37 and returns at 17:41.\nDay 32: «Чайка» calls at Île Verte at 10:44 and returns at 17:52.\nDay 33: «Чайка» calls at Île Verte at 10:51 and returns at 17:03.\nDay 34: «Чайка» calls at Île Verte at 10:58 and returns at 17:14.\nDay 35: «Чайка» calls at Île Verte at 10:05 and returns at 17:25.\nDay 36: «Чайка» calls at Île Verte at 10:12 and returns at 17:36.\nDay 37: «Чайка» calls at Île Verte at 10:19 and returns at 17:47.\nDay 38: «Чайка» calls at Île Verte at 10:26 and returns at 17:58.\nDay 39: «Чайка» calls at Île Verte at 10:33 and returns at 17:09.\nDay 40: «Чайка» calls at Île Verte at 10:40 and returns at 17:20.\nDay 41: «Чайка» calls at Île Verte at 10:47 and returns at 17:31.\nDay 42: «Чайка» calls at Île Verte at 10:54 and returns at 17:42.\nDay 43: «Чайка» calls at Île Verte at 10:01 and returns at 17:53.\nDay 44: «Чайка» calls at Île Verte at 10:08 and returns at 17:04.\nDay 45: «Чайка» calls at Île Verte at 10:15 and returns at 17:15.\nDay 46: «Чайка» calls at Île Verte at 10:22 and returns at 17:26.\nDay 47: «Чайка» calls at Île Verte at 10:29 and returns at 17:37.\nDay 48: «Чайка» calls at Île Verte at 10:36 and returns at 17:48.\nDay 49: «Чайка» calls at Île Verte at 10:43 and returns at 17:59.\nDay 50: «Чайка» calls at Île Verte at 10:50 and returns at 17:10.\nDay 51: «Чайка» calls at Île Verte at 10:57 and returns at 17:21.\nDay 52: «Чайка» calls at Île Verte at 10:04 and returns at 17:32.\nDay 53: «Чайка» calls at Île Verte at 10:11 and returns at 17:43.\nDay 54: «Чайка» calls at Île Verte at 10:18 and returns at 17:54.\nDay 55: «Чайка» calls at Île Verte at 10:25 and returns at 17:05.\nDay 56: «Чайка» calls at Île Verte at 10:32 and returns at 17:16.\nDay 57: «Чайка» calls at Île Verte at 10:39 and returns at 17:27.\nDay 58: «Чайка» calls at Île Verte at 10:46 and returns at 17:38.\nDay 59: «Чайка» calls at Île Verte at 10:53 and returns at 17:49.\nDay 60: «Чайка» calls at Île Verte at 10:00 and returns at 17:00.\nDay 61: «Чайка» calls at Île Verte at 10:07 and returns at 17:11.\nDay 62: «Чайка» calls at Île Verte at 10:14 and returns at 17:22.\nDay 63: «Чайка» calls at Île Verte at 10:21 and returns at 17:33.\nDay 64: «Чайка» calls at Île Verte at 10:28 and returns at 17:44.\nDay 65: «Чайка» calls at Île Verte at 10:35 and returns at 17:55.\nDay 66: «Чайка» calls at Île Verte at 10:42 and returns at 17:06.\nDay 67: «Чайка» calls at Île Verte at 10:49 and returns at 17:17.\nDay 68: «Чайка» calls at Île Verte at 10:56 and returns at 17:28.\nDay 69: «Чайка» calls at Île Verte at 10:03 and returns at 17:39.\nDay 70: «Чайка» calls at Île Verte at 10:10 and returns at 17:50.\nDay 71: «Чайка» calls at Île Verte at 10:17 and returns at 17:01.\nDay 72: «Чайка» calls at Île Verte at 10:24 and returns at 17:12.\nDay 73: «Чайка» calls at Île Verte at 10:31 and returns at 17:23.\nDay 74: «Чайка» calls at Île Verte at 10:38 and returns at 17:34.\nDay 75: «Чайка» calls at Île Verte at 10:45 and returns at 17:45.\nDay 76: «Чайка» calls at Île Verte at 10:52 and returns at 17:56.\nDay 77: «Чайка» calls at Île Verte at 10:59 and returns at 17:07.\nDay 78: «Чайка» calls at Île Verte at 10:06 and returns at 17:18.\nDay 79: «Чайка» calls at Île Verte at 10:13 and returns at 17:29.\nDay 80: «Чайка» calls at Île Verte at 10:20 and returns at 17:40.\nDay 81: «Чайка» calls at Île Verte at 10:27 and returns at 17:51.\nDay 82: «Чайка» calls at Île Verte at 10:34 and returns at 17:02.\nDay 83: «Чайка» calls at Île Verte at 10:41 and returns at 17:13.\nDay 84: «Чайка» calls at Île Verte at 10:48 and returns at 17:24.\nDay 85: «Чайка» calls at Île Verte at 10:55 and returns at 17:35.\nDay 86: «Чайка» calls at Île Verte at 10:02 and returns at 17:46.\nDay 87: «Чайка» calls at Île Verte at 10:09 and returns at 17:57.\nDay 88: «Чайка» calls at Île Verte at 10:16 and returns at 17:08.\nDay 89: «Чайка» calls at Île Verte at 10:23 and returns at 17:19.\nDay 90: «Чайка» calls at Île Verte at 10:30 and returns at 17:30.\nDay 91: «Чайка» calls at Île Verte at 10:37 and returns at 17:41.\nDay 92: «Чайка» calls at Île Verte at 10:44 and returns at 17:52.\nDay 93: «Чайка» calls at Île Verte at 10:51 and returns at 17:03.\nDay 94: «Чайка» calls at Île Verte at 10:58 and returns at 17:14.\nDay 95: «Чайка» calls at Île Verte at 10:05 and returns at 17:25.\nDay 96: «Чайка» calls at Île Verte at 10:12 and returns at 17:36.\nDay 97: «Чайка» calls at Île Verte at 10:19 and returns at 17:47.\nDay 98: «Чайка» calls at Île Verte at 10:26 and returns at 17:58.\nDay 99: «Чайка» calls at Île Verte at 10:33 and returns at 17:09.\nDay 100: «Чайка» calls at Île Verte at 10:40 and returns at 17:20.\nDay 101: «Чайка» calls at Île Verte at 10:47 and returns at 17:31.\nDay 102: «Чайка» calls at Île Verte at 10:54 and returns at 17:42.\nDay 103: «Чайка» calls at Île Verte at 10:01 and returns at 17:53.\nDay 104: «Чайка» calls at Île Verte at 10:08 and returns at 17:04.\nDay 105: «Чайка» calls at Île Verte at 10:15 and returns at 17:15.\nDay 106: «Чайка» calls at Île Verte at 10:22 and returns at 17:26.\nDay 107: «Чайка» calls at Île Verte at 10:29 and returns at 17:37.\nEnd of the timetable.\n"},"title":"Quillhaven ferry timetable"}}}      }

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
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":23247,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":95,"server_tool_use":{"web_search_requests":0,"web_fetch_requests":1}} }

      event: message_stop
      data: {"type":"message_stop"      }

    duration: 0s
    status: 200 OK
    code: 200
