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
      {"model":"claude-opus-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Harrowmere on Saturday. What should I know about the baths, the trams and the museums?"}],"tools":[{"type":"web_search_20250305","name":"web_search","max_uses":2}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/1 sha256:430ec29fbaf83577ef7c7e0ccd0b0980fb7472a71b7c1fd6180bf1162d638e62"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_0a6acfd0b643d8dafa71","type":"message","role":"assistant","model":"claude-opus-5","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":574,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":3}}   }

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"server_tool_use","id":"srvtoolu_08e25ba6a6790afed873","name":"web_search","input":{}}}

      event: ping
      data: {"type": "ping"}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":""}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"Har"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"rowmere thermal "}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"baths booking\"}"}    }

      event: content_block_stop
      data: {"type":"content_block_stop","index":0 }

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_08e25ba6a6790afed873","content":[{"type":"web_search_result","title":"Harrowmere thermal baths","url":"https://baths.example.com/harrowmere/pools","encrypted_content":"Eq+/eLH7NkWSmO83SS23sERKlOPWidpDK/aweQ==","page_age":"January 23, 2026"},{"type":"web_search_result","title":"The springs of Harrowmere","url":"https://spa.example.org/harrowmere/water","encrypted_content":"Eq+/HEKNEnyLNsmJefvW/n7oViX+Ey4XIpcAqg==","page_age":null},{"type":"web_search_result","title":"Book a swim in Harrowmere","url":"https://book.example.net/harrowmere/baths","encrypted_content":"Eq+/y9yhes4SSOL2NjzeYfiOcW85WrMM/nh0OA==","page_age":"September 1, 2026"}]}      }

      event: content_block_stop
      data: {"type":"content_block_stop","index":1   }

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"server_tool_use","id":"srvtoolu_c8e537a95b6389574f15","name":"web_search","input":{}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":""}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"Har"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"rowmere night tr"}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"am timetable\"}"}    }

      event: content_block_stop
      data: {"type":"content_block_stop","index":2 }

      event: content_block_start
      data: {"type":"content_block_start","index":3,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_c8e537a95b6389574f15","content":[{"type":"web_search_result","title":"Night trams in Harrowmere","url":"https://transit.example.com/harrowmere/night","encrypted_content":"Eq+/wOKROsAd2z6gcWHhvVCMQ3guF8MTST1Ovw==","page_age":"September 14, 2026"},{"type":"web_search_result","title":"Harrowmere trams run later","url":"https://news.example.org/harrowmere/trams","encrypted_content":"Eq+/jSRtPvXgwLwxUoYUk50mvwkzSmdGfqO4Vw==","page_age":null}]}      }

      event: content_block_stop
      data: {"type":"content_block_stop","index":3   }

      event: content_block_start
      data: {"type":"content_block_start","index":4,"content_block":{"type":"server_tool_use","id":"srvtoolu_453641a0cb993c6e585a","name":"web_search","input":{}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"input_json_delta","partial_json":""}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"Har"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"input_json_delta","partial_json":"rowmere museum o"}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"input_json_delta","partial_json":"pening hours\"}"}    }

      event: content_block_stop
      data: {"type":"content_block_stop","index":4 }

      event: content_block_start
      data: {"type":"content_block_start","index":5,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_453641a0cb993c6e585a","content":{"type":"web_search_tool_result_error","error_code":"max_uses_exceeded"}}      }

      event: content_block_stop
      data: {"type":"content_block_stop","index":5   }

      event: content_block_start
      data: {"type":"content_block_start","index":6,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"Welcome to Harrowmere"}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":" 🧭 (добро по"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"жаловать)! "}       }

      event: content_block_stop
      data: {"type":"content_block_stop","index":6    }

      event: content_block_start
      data: {"type":"content_block_start","index":7,"content_block":{"type":"text","text":"","citations":[]} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":7,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Baths «Источник» stand on Rue Léon.","url":"https://baths.example.com/harrowmere/pools","title":"Harrowmere thermal baths","encrypted_index":"Eq+/PE/clNJhVzgCtxGsj/8Y+GP1m9hMhzaVbQ=="}}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":7,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"The outdoor pool stays at 38 °C.","url":"https://spa.example.org/harrowmere/water","title":"The springs of Harrowmere","encrypted_index":"Eq+/jW3nYF72nisLIcE8f4W1Z/BETaQk/mR6yA=="}}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":7,"delta":{"type":"text_delta","text":"The baths «Источн"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":7,"delta":{"type":"text_delta","text":"ик» 🛁 on Rue Léon"}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":7,"delta":{"type":"text_delta","text":" keep a pool at 38 °C. "}  }

      event: content_block_stop
      data: {"type":"content_block_stop","index":7       }

      event: content_block_start
      data: {"type":"content_block_start","index":8,"content_block":{"type":"text","text":"","citations":[]}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Réservation is needed at weekends.","url":"https://book.example.net/harrowmere/baths","title":"Book a swim in Harrowmere","encrypted_index":"Eq+/VW5jGusLi0bYRLLKFCPdd5OKFRj/vMsySA=="}} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"text_delta","text":"Weekends "}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"text_delta","text":"need a bo"}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"text_delta","text":"oking. "}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":8     }

      event: content_block_start
      data: {"type":"content_block_start","index":9,"content_block":{"type":"text","text":"","citations":[]}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":9,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Line «Сова» starts at Place Émile.","url":"https://transit.example.com/harrowmere/night","title":"Night trams in Harrowmere","encrypted_index":"Eq+/Hs27LYrvGVfszS2M4v6+UQIBSjlXcHuNaw=="}}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":9,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"The last tram now leaves at 02:00.","url":"https://news.example.org/harrowmere/trams","title":"Harrowmere trams run later","encrypted_index":"Eq+/nLvabXTODDqnFMQz167fjewra5D/AW7KNA=="}}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":9,"delta":{"type":"text_delta","text":"The night tram «Сов"} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":9,"delta":{"type":"text_delta","text":"а» 🚋 leaves Place"}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":9,"delta":{"type":"text_delta","text":" Émile until 02:00. "}   }

      event: content_block_stop
      data: {"type":"content_block_stop","index":9}

      event: content_block_start
      data: {"type":"content_block_start","index":10,"content_block":{"type":"text","text":""}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":10,"delta":{"type":"text_delta","text":"Bon "}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":10,"delta":{"type":"text_delta","text":"séj"}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":10,"delta":{"type":"text_delta","text":"our!"}    }

      event: content_block_stop
      data: {"type":"content_block_stop","index":10 }

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":31026,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":312,"server_tool_use":{"web_search_requests":2}}      }

      event: message_stop
      data: {"type":"message_stop"   }

    duration: 0s
    status: 200 OK
    code: 200
