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
      {"model":"claude-opus-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Dovermere on Saturday. What should I know about the hiking trails?"}],"tools":[{"type":"web_search_20260209","name":"web_search","max_uses":5}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/1 sha256:086b845216e388db19b572155df6e761feff439d9d6ac3befae4eb95cf7ecba8"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_2446f9075f15176aa003","type":"message","role":"assistant","model":"claude-opus-5","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":1011,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":3}}   }

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"server_tool_use","id":"srvtoolu_9067374f0d363da6d42c","name":"code_execution","input":{}}}

      event: ping
      data: {"type": "ping"}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":""}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"code\":\"results = await web_search({\\"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\"query\\\": \\\"Dovermere hiking trail c"}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"onditions\\\"})\\nprint(len(results))\"}"}    }

      event: content_block_stop
      data: {"type":"content_block_stop","index":0 }

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"server_tool_use","id":"srvtoolu_8c587306c99a7226726a","name":"web_search","input":{},"caller":{"type":"code_execution_20260120","tool_id":"srvtoolu_9067374f0d363da6d42c"}}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":""}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"Dove"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"rmere hiking trai"}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"l conditions\"}"}  }

      event: content_block_stop
      data: {"type":"content_block_stop","index":1       }

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_8c587306c99a7226726a","content":[{"type":"web_search_result","title":"Ridge walk above Dovermere","url":"https://trails.example.org/dovermere/ridge","encrypted_content":"Eq+/8hfJuIWaZOy6UU/9oDd663OKQa+eSCzOGA==","page_age":"July 8, 2026"},{"type":"web_search_result","title":"Trail status: Dovermere","url":"https://parks.example.net/dovermere/status","encrypted_content":"Eq+/J3KUN8KSufX95Cyh3I0TfNvk04A9TTTGnw==","page_age":null},{"type":"web_search_result","title":"Mountain huts near Dovermere","url":"https://huts.example.com/dovermere","encrypted_content":"Eq+/eYDlZDgPCUj0FoFFG3dV4elrdpqRL1Mvug==","page_age":"September 27, 2026"}],"caller":{"type":"code_execution_20260120","tool_id":"srvtoolu_9067374f0d363da6d42c"}}    }

      event: content_block_stop
      data: {"type":"content_block_stop","index":2 }

      event: content_block_start
      data: {"type":"content_block_start","index":3,"content_block":{"type":"code_execution_tool_result","tool_use_id":"srvtoolu_9067374f0d363da6d42c","content":{"type":"code_execution_result","stdout":"3\n","stderr":"","return_code":0,"content":[]}}      }

      event: content_block_stop
      data: {"type":"content_block_stop","index":3   }

      event: content_block_start
      data: {"type":"content_block_start","index":4,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":"Welcome to Dovermere "}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":"🧭 (добро по"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":"жаловать)! "}       }

      event: content_block_stop
      data: {"type":"content_block_stop","index":4    }

      event: content_block_start
      data: {"type":"content_block_start","index":5,"content_block":{"type":"text","text":"","citations":[]} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Trail «Орёл» climbs to Col Doré.","url":"https://trails.example.org/dovermere/ridge","title":"Ridge walk above Dovermere","encrypted_index":"Eq+/SN8wp2q9IeuBw/nzQOM8rlbUPRjgG6JFsA=="}}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"The 9 km ridge path is open again.","url":"https://parks.example.net/dovermere/status","title":"Trail status: Dovermere","encrypted_index":"Eq+/cBPJUsVQFde5lxBR7cW9Va2Qhe8Ntr4+Ow=="}}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":"The 9 km trail «Ор"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":"ёл» 🥾 to Col Do"}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":"ré is open again. "}  }

      event: content_block_stop
      data: {"type":"content_block_stop","index":5       }

      event: content_block_start
      data: {"type":"content_block_start","index":6,"content_block":{"type":"text","text":"","citations":[]}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"The hütte serves soup until 16:00.","url":"https://huts.example.com/dovermere","title":"Mountain huts near Dovermere","encrypted_index":"Eq+/tZvMRVL86qHtFCJv80UpGHZMqSqZekZ7HA=="}} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"The hut ser"}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"ves soup un"}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"til 16:00. "}}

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
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":30361,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":225,"server_tool_use":{"web_search_requests":1}}   }

      event: message_stop
      data: {"type":"message_stop"}

    duration: 0s
    status: 200 OK
    code: 200
