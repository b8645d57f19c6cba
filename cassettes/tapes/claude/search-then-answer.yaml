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
      {"model":"claude-opus-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Cinderholm on Saturday. What should I know about the market and the hiking trails?"}],"tools":[{"type":"web_search_20250305","name":"web_search","max_uses":5}],"stream":true,"thinking":{"type":"adaptive"}}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/2 sha256:57e10a905e8ab2971a6430ae29c99d87a9b534a7329cada0f60edffdc1c2d375"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_9e84dd77b4ba55d13281","type":"message","role":"assistant","model":"claude-opus-5","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":1762,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":3}}   }

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"thinking","thinking":"","signature":""}}

      event: ping
      data: {"type": "ping"}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"These details change "}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"often, so I should se"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"arch for each topic."}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"signature_delta","signature":"Eq+/55pYCJy5kJ9YNN70WpXGRbF7BxCSnS3QcA=="}    }

      event: content_block_stop
      data: {"type":"content_block_stop","index":0 }

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"server_tool_use","id":"srvtoolu_0fa640a52835955376b7","name":"web_search","input":{}}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":""}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"Cind"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"erholm Saturday m"}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"arket stalls\"}"}  }

      event: content_block_stop
      data: {"type":"content_block_stop","index":1       }

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_0fa640a52835955376b7","content":[{"type":"web_search_result","title":"Cinderholm market hours","url":"https://market.example.net/cinderholm/hours","encrypted_content":"Eq+//A+WGUrYOtbt6nZqh49FCuuJc+tstVSWhg==","page_age":"October 3, 2026"},{"type":"web_search_result","title":"Pear season in Cinderholm","url":"https://food.example.org/cinderholm/pears","encrypted_content":"Eq+/nlEkrPuIPfj/SwwdzrQUIsMF+UEGj3xvgg==","page_age":null},{"type":"web_search_result","title":"Paying in Cinderholm","url":"https://guide.example.com/cinderholm/cash","encrypted_content":"Eq+/0pLKPm8iMBTIRvFHppyQTvHBCQnAxMj0Og==","page_age":"April 19, 2026"}]}    }

      event: content_block_stop
      data: {"type":"content_block_stop","index":2 }

      event: content_block_start
      data: {"type":"content_block_start","index":3,"content_block":{"type":"server_tool_use","id":"srvtoolu_f002647d572635d2346a","name":"web_search","input":{}}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"input_json_delta","partial_json":""}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"Cind"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"input_json_delta","partial_json":"erholm hiking tra"}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"input_json_delta","partial_json":"il conditions\"}"}  }

      event: content_block_stop
      data: {"type":"content_block_stop","index":3       }

      event: content_block_start
      data: {"type":"content_block_start","index":4,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_f002647d572635d2346a","content":[{"type":"web_search_result","title":"Ridge walk above Cinderholm","url":"https://trails.example.org/cinderholm/ridge","encrypted_content":"Eq+/Z8qP2nUbMdWzcOYpdNXVqJyGX75tVBUedg==","page_age":"July 8, 2026"},{"type":"web_search_result","title":"Trail status: Cinderholm","url":"https://parks.example.net/cinderholm/status","encrypted_content":"Eq+/kGXCSG0ScMOf+9xwnl5IUIVK4vsWdEqcgA==","page_age":null}]}    }

      event: content_block_stop
      data: {"type":"content_block_stop","index":4 }

      event: content_block_start
      data: {"type":"content_block_start","index":5,"content_block":{"type":"text","text":""}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":"Welcome to Cinderholm"}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":" 🧭 (добро по"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":"жаловать)! "}     }

      event: content_block_stop
      data: {"type":"content_block_stop","index":5  }

      event: content_block_start
      data: {"type":"content_block_start","index":6,"content_block":{"type":"text","text":"","citations":[]}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Marché «Ярмарка» opens at 07:30.","url":"https://market.example.net/cinderholm/hours","title":"Cinderholm market hours","encrypted_index":"Eq+/yt3lq1OGTiRHLyLc20qdUqraACqGirEjSA=="}}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Forty stalls sell this year's pears.","url":"https://food.example.org/cinderholm/pears","title":"Pear season in Cinderholm","encrypted_index":"Eq+/Gp5k30//urLu13p86mlDQUQ5yViz8Pq19Q=="}} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"The Marché «Ярмар"}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"ка» 🍐 opens at 07:"}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"30 with forty stalls. "}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":6     }

      event: content_block_start
      data: {"type":"content_block_start","index":7,"content_block":{"type":"text","text":"","citations":[]}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":7,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Most stalls take cash only, até já!","url":"https://guide.example.com/cinderholm/cash","title":"Paying in Cinderholm","encrypted_index":"Eq+/IRHUL4BwpDSWP74Db5XEsOPkI88PKtJHsQ=="}}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":7,"delta":{"type":"text_delta","text":"Most of th"}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":7,"delta":{"type":"text_delta","text":"em take ca"} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":7,"delta":{"type":"text_delta","text":"sh only. "}      }

      event: content_block_stop
      data: {"type":"content_block_stop","index":7   }

      event: content_block_start
      data: {"type":"content_block_start","index":8,"content_block":{"type":"text","text":"","citations":[]}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Trail «Орёл» climbs to Col Doré.","url":"https://trails.example.org/cinderholm/ridge","title":"Ridge walk above Cinderholm","encrypted_index":"Eq+/cDkNsK+71WkLLPchY3atR69jHNOXMh4TUQ=="}}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"The 9 km ridge path is open again.","url":"https://parks.example.net/cinderholm/status","title":"Trail status: Cinderholm","encrypted_index":"Eq+/G5kZUWKnF0/WrVtzyDnYh3/qbdOtUhQnZQ=="}}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"text_delta","text":"The 9 km trail «Ор"}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"text_delta","text":"ёл» 🥾 to Col Do"}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"text_delta","text":"ré is open again. "} }

      event: content_block_stop
      data: {"type":"content_block_stop","index":8      }

      event: content_block_start
      data: {"type":"content_block_start","index":9,"content_block":{"type":"text","text":""}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":9,"delta":{"type":"text_delta","text":"Bon "}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":9,"delta":{"type":"text_delta","text":"séj"}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":9,"delta":{"type":"text_delta","text":"our!"}  }

      event: content_block_stop
      data: {"type":"content_block_stop","index":9       }

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":23967,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":288,"server_tool_use":{"web_search_requests":2}}    }

      event: message_stop
      data: {"type":"message_stop" }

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
      {"model":"claude-opus-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Cinderholm on Saturday. What should I know about the market and the hiking trails?"},{"role":"assistant","content":[{"type":"thinking","thinking":"These details change often, so I should search for each topic.","signature":"Eq+/55pYCJy5kJ9YNN70WpXGRbF7BxCSnS3QcA=="},{"type":"server_tool_use","id":"srvtoolu_0fa640a52835955376b7","name":"web_search","input":{"query":"Cinderholm Saturday market stalls"}},{"type":"web_search_tool_result","tool_use_id":"srvtoolu_0fa640a52835955376b7","content":[{"type":"web_search_result","title":"Cinderholm market hours","url":"https://market.example.net/cinderholm/hours","encrypted_content":"Eq+//A+WGUrYOtbt6nZqh49FCuuJc+tstVSWhg==","page_age":"October 3, 2026"},{"type":"web_search_result","title":"Pear season in Cinderholm","url":"https://food.example.org/cinderholm/pears","encrypted_content":"Eq+/nlEkrPuIPfj/SwwdzrQUIsMF+UEGj3xvgg==","page_age":null},{"type":"web_search_result","title":"Paying in Cinderholm","url":"https://guide.example.com/cinderholm/cash","encrypted_content":"Eq+/0pLKPm8iMBTIRvFHppyQTvHBCQnAxMj0Og==","page_age":"April 19, 2026"}]},{"type":"server_tool_use","id":"srvtoolu_f002647d572635d2346a","name":"web_search","input":{"query":"Cinderholm hiking trail conditions"}},{"type":"web_search_tool_result","tool_use_id":"srvtoolu_f002647d572635d2346a","content":[{"type":"web_search_result","title":"Ridge walk above Cinderholm","url":"https://trails.example.org/cinderholm/ridge","encrypted_content":"Eq+/Z8qP2nUbMdWzcOYpdNXVqJyGX75tVBUedg==","page_age":"July 8, 2026"},{"type":"web_search_result","title":"Trail status: Cinderholm","url":"https://parks.example.net/cinderholm/status","encrypted_content":"Eq+/kGXCSG0ScMOf+9xwnl5IUIVK4vsWdEqcgA==","page_age":null}]},{"type":"text","text":"Welcome to Cinderholm 🧭 (добро пожаловать)! "},{"type":"text","text":"The Marché «Ярмарка» 🍐 opens at 07:30 with forty stalls. ","citations":[{"type":"web_search_result_location","cited_text":"Marché «Ярмарка» opens at 07:30.","url":"https://market.example.net/cinderholm/hours","title":"Cinderholm market hours","encrypted_index":"Eq+/yt3lq1OGTiRHLyLc20qdUqraACqGirEjSA=="},{"type":"web_search_result_location","cited_text":"Forty stalls sell this year's pears.","url":"https://food.example.org/cinderholm/pears","title":"Pear season in Cinderholm","encrypted_index":"Eq+/Gp5k30//urLu13p86mlDQUQ5yViz8Pq19Q=="}]},{"type":"text","text":"Most of them take cash only. ","citations":[{"type":"web_search_result_location","cited_text":"Most stalls take cash only, até já!","url":"https://guide.example.com/cinderholm/cash","title":"Paying in Cinderholm","encrypted_index":"Eq+/IRHUL4BwpDSWP74Db5XEsOPkI88PKtJHsQ=="}]},{"type":"text","text":"The 9 km trail «Орёл» 🥾 to Col Doré is open again. ","citations":[{"type":"web_search_result_location","cited_text":"Trail «Орёл» climbs to Col Doré.","url":"https://trails.example.org/cinderholm/ridge","title":"Ridge walk above Cinderholm","encrypted_index":"Eq+/cDkNsK+71WkLLPchY3atR69jHNOXMh4TUQ=="},{"type":"web_search_result_location","cited_text":"The 9 km ridge path is open again.","url":"https://parks.example.net/cinderholm/status","title":"Trail status: Cinderholm","encrypted_index":"Eq+/G5kZUWKnF0/WrVtzyDnYh3/qbdOtUhQnZQ=="}]},{"type":"text","text":"Bon séjour!"}]},{"role":"user","content":"Which source is the most recent?"}],"tools":[{"type":"web_search_20250305","name":"web_search","max_uses":5}],"stream":true,"thinking":{"type":"adaptive"}}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["2/2 sha256:7819556400d434d1587e61fcc1c895976729d12ae2311f84120272e8a3b0bb07"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_4957ada49b66ad0c119e","type":"message","role":"assistant","model":"claude-opus-5","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":24104,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":3}}   }

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

      event: ping
      data: {"type": "ping"}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"The most recent source 📅 is «Cind"}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"erholm market hours», dated 2026-10-"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"03. Some of the pages give no date."}       }

      event: content_block_stop
      data: {"type":"content_block_stop","index":0    }

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":24104,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":50} }

      event: message_stop
      data: {"type":"message_stop"      }

    duration: 0s
    status: 200 OK
    code: 200
