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
      {"model":"claude-opus-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Corvale on Saturday. What should I know about the market and the hiking trails?"}],"tools":[{"type":"web_search_20250305","name":"web_search","max_uses":5}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/1 sha256:67e93959215d3260d8528807d633daa842bca0476d740af9686925c9c13fd3a8"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_0bb2ee4375d42edd102d","type":"message","role":"assistant","model":"claude-opus-5","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":1303,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":3}}   }

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"server_tool_use","id":"srvtoolu_5a58103b4a1ed288c0d2","name":"web_search","input":{}}}

      event: ping
      data: {"type": "ping"}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":""}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"Cor"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"vale Saturday ma"}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"rket stalls\"}"}    }

      event: content_block_stop
      data: {"type":"content_block_stop","index":0 }

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_5a58103b4a1ed288c0d2","content":[{"type":"web_search_result","title":"Corvale market hours","url":"https://market.example.net/corvale/hours","encrypted_content":"Eq+/CSxDSwWd+YnU6Q0KDyJmnPXm+euqaff2Kw==","page_age":"October 3, 2026"},{"type":"web_search_result","title":"Pear season in Corvale","url":"https://food.example.org/corvale/pears","encrypted_content":"Eq+/vCZLJppTjg/lCJBwAqG6nniif4P0DIb+UA==","page_age":null},{"type":"web_search_result","title":"Paying in Corvale","url":"https://guide.example.com/corvale/cash","encrypted_content":"Eq+/FsNMG8iUQKtVIWtSmmOqCFG/xa/0a5mtag==","page_age":"April 19, 2026"}]}      }

      event: content_block_stop
      data: {"type":"content_block_stop","index":1   }

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"Voilà. Now "}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"for the hiki"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"ng trails. "}       }

      event: content_block_stop
      data: {"type":"content_block_stop","index":2    }

      event: content_block_start
      data: {"type":"content_block_start","index":3,"content_block":{"type":"server_tool_use","id":"srvtoolu_cafe0a180e8587bc5ac8","name":"web_search","input":{}} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"input_json_delta","partial_json":""}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"Cor"}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"input_json_delta","partial_json":"vale hiking trai"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"input_json_delta","partial_json":"l conditions\"}"}     }

      event: content_block_stop
      data: {"type":"content_block_stop","index":3  }

      event: content_block_start
      data: {"type":"content_block_start","index":4,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_cafe0a180e8587bc5ac8","content":[{"type":"web_search_result","title":"Ridge walk above Corvale","url":"https://trails.example.org/corvale/ridge","encrypted_content":"Eq+/mD7TsVdRlEbHiGnU7qoNDY2vNCFvxcm42w==","page_age":"July 8, 2026"},{"type":"web_search_result","title":"Trail status: Corvale","url":"https://parks.example.net/corvale/status","encrypted_content":"Eq+/UX+LlELTSYy1kCCgdcM/do/kG1TXu97FEw==","page_age":null}]}       }

      event: content_block_stop
      data: {"type":"content_block_stop","index":4    }

      event: content_block_start
      data: {"type":"content_block_start","index":5,"content_block":{"type":"text","text":""} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":"Welcome to Corvale 🧭"}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":" (добро пожа"}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":"ловать)! "}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":5     }

      event: content_block_start
      data: {"type":"content_block_start","index":6,"content_block":{"type":"text","text":"","citations":[]}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Marché «Ярмарка» opens at 07:30.","url":"https://market.example.net/corvale/hours","title":"Corvale market hours","encrypted_index":"Eq+/rXFmR0pB67QntOMCWl1gqZRM2a4mchDNXA=="}}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Forty stalls sell this year's pears.","url":"https://food.example.org/corvale/pears","title":"Pear season in Corvale","encrypted_index":"Eq+/fRmy4M4QxKJSb27BICgBwmVNrDF8AXB7lw=="}}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"The Marché «Ярмар"} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"ка» 🍐 opens at 07:"}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"30 with forty stalls. "}   }

      event: content_block_stop
      data: {"type":"content_block_stop","index":6}

      event: content_block_start
      data: {"type":"content_block_start","index":7,"content_block":{"type":"text","text":"","citations":[]}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":7,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Most stalls take cash only, até já!","url":"https://guide.example.com/corvale/cash","title":"Paying in Corvale","encrypted_index":"Eq+/ZBy99cv0ukNOCMRUnd8znaITPykhIMh4DQ=="}}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":7,"delta":{"type":"text_delta","text":"Most of th"}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":7,"delta":{"type":"text_delta","text":"em take ca"}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":7,"delta":{"type":"text_delta","text":"sh only. "} }

      event: content_block_stop
      data: {"type":"content_block_stop","index":7      }

      event: content_block_start
      data: {"type":"content_block_start","index":8,"content_block":{"type":"text","text":"","citations":[]}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Trail «Орёл» climbs to Col Doré.","url":"https://trails.example.org/corvale/ridge","title":"Ridge walk above Corvale","encrypted_index":"Eq+/sKGHLmx7g6ibLn6EeP6aHWBEkofU95cBDw=="}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"The 9 km ridge path is open again.","url":"https://parks.example.net/corvale/status","title":"Trail status: Corvale","encrypted_index":"Eq+/LlbfDqItqmqeOkiaOey1S2InrzENPuHOcw=="}}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"text_delta","text":"The 9 km trail «Ор"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"text_delta","text":"ёл» 🥾 to Col Do"}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"text_delta","text":"ré is open again. "}    }

      event: content_block_stop
      data: {"type":"content_block_stop","index":8 }

      event: content_block_start
      data: {"type":"content_block_start","index":9,"content_block":{"type":"text","text":""}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":9,"delta":{"type":"text_delta","text":"Bon "}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":9,"delta":{"type":"text_delta","text":"séj"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":9,"delta":{"type":"text_delta","text":"our!"}     }

      event: content_block_stop
      data: {"type":"content_block_stop","index":9  }

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":16944,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":296,"server_tool_use":{"web_search_requests":2}}       }

      event: message_stop
      data: {"type":"message_stop"    }

    duration: 0s
    status: 200 OK
    code: 200
