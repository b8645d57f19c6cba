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
      {"model":"claude-opus-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Zephyrton on Saturday. What should I know about the trams? And what is the weather in Lisbon, where I change planes?"}],"tools":[{"name":"get_weather","description":"Current weather in a city","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"type":"web_search_20250305","name":"web_search","max_uses":5}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/2 sha256:313eab35a0306c5db6a76578f8cc058de67acf357d7b74690e3a87866182d316"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_a5ec9bcdbc9bee933114","type":"message","role":"assistant","model":"claude-opus-5","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":1564,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":3}}   }

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

      event: ping
      data: {"type": "ping"}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"I'll search the web and"}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" check the weather in L"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"isbon at the same time."}       }

      event: content_block_stop
      data: {"type":"content_block_stop","index":0    }

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"server_tool_use","id":"srvtoolu_ace601431a3c3e165c20","name":"web_search","input":{}} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":""}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"Zep"}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"hyrton night tra"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"m timetable\"}"}     }

      event: content_block_stop
      data: {"type":"content_block_stop","index":1  }

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"tool_use","id":"toolu_3c243de3b01f9f43e2f5","name":"get_weather","input":{}}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":""}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"{\"city"} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"\":\"Li"}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"sbon\"}"}   }

      event: content_block_stop
      data: {"type":"content_block_stop","index":2}

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"input_tokens":1564,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":86,"server_tool_use":{"web_search_requests":0}}     }

      event: message_stop
      data: {"type":"message_stop"  }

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
      {"model":"claude-opus-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Zephyrton on Saturday. What should I know about the trams? And what is the weather in Lisbon, where I change planes?"},{"role":"assistant","content":[{"type":"text","text":"I'll search the web and check the weather in Lisbon at the same time."},{"type":"server_tool_use","id":"srvtoolu_ace601431a3c3e165c20","name":"web_search","input":{"query":"Zephyrton night tram timetable"}},{"type":"tool_use","id":"toolu_3c243de3b01f9f43e2f5","name":"get_weather","input":{"city":"Lisbon"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_3c243de3b01f9f43e2f5","content":"Lisbon: 18 °C, clear. Details: https://weather.example.org/lisbon"}]}],"tools":[{"name":"get_weather","description":"Current weather in a city","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"type":"web_search_20250305","name":"web_search","max_uses":5}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["2/2 sha256:95475f3032e25d1e615008c45488e6e08119892e2da515ae1ce4091258dc7bff"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_03f2976de786d43c6f28","type":"message","role":"assistant","model":"claude-opus-5","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":1701,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":3}}   }

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_ace601431a3c3e165c20","content":[{"type":"web_search_result","title":"Night trams in Zephyrton","url":"https://transit.example.com/zephyrton/night","encrypted_content":"Eq+/1DvvpnIlg1FSNzTSZ4QBbpyUOAP2pz5+dA==","page_age":"September 14, 2026"},{"type":"web_search_result","title":"Zephyrton trams run later","url":"https://news.example.org/zephyrton/trams","encrypted_content":"Eq+/IEQOAkhd3+sXEaPehKG67oZ83xjOvXkETw==","page_age":null},{"type":"web_search_result","title":"Fares & passes: Zephyrton","url":"https://fares.example.net/zephyrton","encrypted_content":"Eq+/Y+HNlWWE4OZYkI1uJCDD40HPm1bLJOHp7g==","page_age":"June 2, 2026"}]}}

      event: ping
      data: {"type": "ping"}

      event: content_block_stop
      data: {"type":"content_block_stop","index":0     }

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"text","text":""}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":"Lisbon is "}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":"clear, at "}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":"18 °C. "} }

      event: content_block_stop
      data: {"type":"content_block_stop","index":1      }

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"text","text":""}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"Welcome to Zephyrton "}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"🧭 (добро по"}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"жаловать)! "}  }

      event: content_block_stop
      data: {"type":"content_block_stop","index":2       }

      event: content_block_start
      data: {"type":"content_block_start","index":3,"content_block":{"type":"text","text":"","citations":[]}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Line «Сова» starts at Place Émile.","url":"https://transit.example.com/zephyrton/night","title":"Night trams in Zephyrton","encrypted_index":"Eq+/7CyabdeZncMcK/mMNurnT7gZTJgrrqtsKg=="}} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"The last tram now leaves at 02:00.","url":"https://news.example.org/zephyrton/trams","title":"Zephyrton trams run later","encrypted_index":"Eq+/smfv7uEMTSmmeziDPr9pDKf9Y/FcH65AcA=="}}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"text_delta","text":"The night tram «Сов"}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"text_delta","text":"а» 🚋 leaves Place"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"text_delta","text":" Émile until 02:00. "}     }

      event: content_block_stop
      data: {"type":"content_block_stop","index":3  }

      event: content_block_start
      data: {"type":"content_block_start","index":4,"content_block":{"type":"text","text":"","citations":[]}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Day pass: €6, café discount included.","url":"https://fares.example.net/zephyrton","title":"Fares & passes: Zephyrton","encrypted_index":"Eq+/uUB6R5Ple6xZ9Onfw82EAODUkOjreAKneA=="}}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":"A day pa"} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":"ss costs"}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"text_delta","text":" €6. "}   }

      event: content_block_stop
      data: {"type":"content_block_stop","index":4}

      event: content_block_start
      data: {"type":"content_block_start","index":5,"content_block":{"type":"text","text":""}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":"Bon "}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":"séj"}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":"our!"}    }

      event: content_block_stop
      data: {"type":"content_block_stop","index":5 }

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":15644,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":185,"server_tool_use":{"web_search_requests":1}}      }

      event: message_stop
      data: {"type":"message_stop"   }

    duration: 0s
    status: 200 OK
    code: 200
