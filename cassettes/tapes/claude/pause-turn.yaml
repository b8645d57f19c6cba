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
      {"model":"claude-opus-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Amberlith on Saturday. What should I know about the trams, the museums, the market, the hiking trails and the concerts?"}],"tools":[{"type":"web_search_20250305","name":"web_search","max_uses":5}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/2 sha256:e62f3f404b9edf3e4356c2f2355de845b939a61638068f2923e8f90229bedbd9"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_ba2b174fbb6f653fdc24","type":"message","role":"assistant","model":"claude-opus-5","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":1185,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":3}}   }

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

      event: ping
      data: {"type": "ping"}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"That is a lot to look "}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"up, so I'll take the t"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"opics one at a time. "}       }

      event: content_block_stop
      data: {"type":"content_block_stop","index":0    }

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"server_tool_use","id":"srvtoolu_b03b5575d270b077e89c","name":"web_search","input":{}} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":""}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"Amb"}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"erlith night tra"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"m timetable\"}"}     }

      event: content_block_stop
      data: {"type":"content_block_stop","index":1  }

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_b03b5575d270b077e89c","content":[{"type":"web_search_result","title":"Night trams in Amberlith","url":"https://transit.example.com/amberlith/night","encrypted_content":"Eq+/KfIAVJb7C+LP1oqUjGLEz5r8Pr2yMq9vxA==","page_age":"September 14, 2026"},{"type":"web_search_result","title":"Amberlith trams run later","url":"https://news.example.org/amberlith/trams","encrypted_content":"Eq+/npq4XgdKTAa5ATikZbiLHyqvk3Vbkog5zQ==","page_age":null},{"type":"web_search_result","title":"Fares & passes: Amberlith","url":"https://fares.example.net/amberlith","encrypted_content":"Eq+/eF61usXU6QD0SKIseaJ8yGMrKQVOoSDT5A==","page_age":"June 2, 2026"}]}       }

      event: content_block_stop
      data: {"type":"content_block_stop","index":2    }

      event: content_block_start
      data: {"type":"content_block_start","index":3,"content_block":{"type":"server_tool_use","id":"srvtoolu_4316675d95e7f5498a90","name":"web_search","input":{}} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"input_json_delta","partial_json":""}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"Amb"}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"input_json_delta","partial_json":"erlith museum op"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"input_json_delta","partial_json":"ening hours\"}"}     }

      event: content_block_stop
      data: {"type":"content_block_stop","index":3  }

      event: content_block_start
      data: {"type":"content_block_start","index":4,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_4316675d95e7f5498a90","content":[{"type":"web_search_result","title":"Amberlith Clock Museum","url":"https://museum.example.org/amberlith/visit","encrypted_content":"Eq+/nzEIQ2VOnMt4dU/5w8g72D0fs5d5pMLY+w==","page_age":"August 21, 2026"},{"type":"web_search_result","title":"Late openings in Amberlith","url":"https://arts.example.com/amberlith/late","encrypted_content":"Eq+/QWeAvvhbhf+PpFyiye0OphRKJPQh3x8Xxw==","page_age":null}]}       }

      event: content_block_stop
      data: {"type":"content_block_stop","index":4    }

      event: content_block_start
      data: {"type":"content_block_start","index":5,"content_block":{"type":"server_tool_use","id":"srvtoolu_b2a7d4d16d4be240733b","name":"web_search","input":{}} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"input_json_delta","partial_json":""}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"Amb"}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"input_json_delta","partial_json":"erlith Saturday "}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"input_json_delta","partial_json":"market stalls\"}"}     }

      event: content_block_stop
      data: {"type":"content_block_stop","index":5  }

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"pause_turn","stop_sequence":null},"usage":{"input_tokens":24301,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":154,"server_tool_use":{"web_search_requests":2}}       }

      event: message_stop
      data: {"type":"message_stop"    }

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
      {"model":"claude-opus-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Amberlith on Saturday. What should I know about the trams, the museums, the market, the hiking trails and the concerts?"},{"role":"assistant","content":[{"type":"text","text":"That is a lot to look up, so I'll take the topics one at a time. "},{"type":"server_tool_use","id":"srvtoolu_b03b5575d270b077e89c","name":"web_search","input":{"query":"Amberlith night tram timetable"}},{"type":"web_search_tool_result","tool_use_id":"srvtoolu_b03b5575d270b077e89c","content":[{"type":"web_search_result","title":"Night trams in Amberlith","url":"https://transit.example.com/amberlith/night","encrypted_content":"Eq+/KfIAVJb7C+LP1oqUjGLEz5r8Pr2yMq9vxA==","page_age":"September 14, 2026"},{"type":"web_search_result","title":"Amberlith trams run later","url":"https://news.example.org/amberlith/trams","encrypted_content":"Eq+/npq4XgdKTAa5ATikZbiLHyqvk3Vbkog5zQ==","page_age":null},{"type":"web_search_result","title":"Fares & passes: Amberlith","url":"https://fares.example.net/amberlith","encrypted_content":"Eq+/eF61usXU6QD0SKIseaJ8yGMrKQVOoSDT5A==","page_age":"June 2, 2026"}]},{"type":"server_tool_use","id":"srvtoolu_4316675d95e7f5498a90","name":"web_search","input":{"query":"Amberlith museum opening hours"}},{"type":"web_search_tool_result","tool_use_id":"srvtoolu_4316675d95e7f5498a90","content":[{"type":"web_search_result","title":"Amberlith Clock Museum","url":"https://museum.example.org/amberlith/visit","encrypted_content":"Eq+/nzEIQ2VOnMt4dU/5w8g72D0fs5d5pMLY+w==","page_age":"August 21, 2026"},{"type":"web_search_result","title":"Late openings in Amberlith","url":"https://arts.example.com/amberlith/late","encrypted_content":"Eq+/QWeAvvhbhf+PpFyiye0OphRKJPQh3x8Xxw==","page_age":null}]},{"type":"server_tool_use","id":"srvtoolu_b2a7d4d16d4be240733b","name":"web_search","input":{"query":"Amberlith Saturday market stalls"}}]}],"tools":[{"type":"web_search_20250305","name":"web_search","max_uses":5}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["2/2 sha256:8538e159847fdccf8b6f5370a55e7ba022e8e0294073601c89ddcfee2d1cfb06"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_9c0ee2634fd8c31aa3b1","type":"message","role":"assistant","model":"claude-opus-5","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":1322,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":3}}   }

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_b2a7d4d16d4be240733b","content":[{"type":"web_search_result","title":"Amberlith market hours","url":"https://market.example.net/amberlith/hours","encrypted_content":"Eq+/DC1xcqpENMxn6JcoVCTjhyLZAKRCWpNsqg==","page_age":"October 3, 2026"},{"type":"web_search_result","title":"Pear season in Amberlith","url":"https://food.example.org/amberlith/pears","encrypted_content":"Eq+/FRZK6VvzxFDzDk/MjVmGjSuHERZJ3CcxUg==","page_age":null}]}}

      event: ping
      data: {"type": "ping"}

      event: content_block_stop
      data: {"type":"content_block_stop","index":0     }

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"server_tool_use","id":"srvtoolu_a1ab61c3bac3eac68a24","name":"web_search","input":{}}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":""}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"Ambe"}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"rlith hiking trai"} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"l conditions\"}"}      }

      event: content_block_stop
      data: {"type":"content_block_stop","index":1   }

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_a1ab61c3bac3eac68a24","content":[{"type":"web_search_result","title":"Ridge walk above Amberlith","url":"https://trails.example.org/amberlith/ridge","encrypted_content":"Eq+/OzFVFF5Tuu2x3bzVJe3p4ZL0QJkO2c5vIw==","page_age":"July 8, 2026"},{"type":"web_search_result","title":"Trail status: Amberlith","url":"https://parks.example.net/amberlith/status","encrypted_content":"Eq+/7Bu29RcmUsF9znC1LzYhrZcSGgA3H/5DYw==","page_age":null}]}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":2     }

      event: content_block_start
      data: {"type":"content_block_start","index":3,"content_block":{"type":"server_tool_use","id":"srvtoolu_084ee6e10ffaf64f5cd0","name":"web_search","input":{}}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"input_json_delta","partial_json":""}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"Amb"}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"input_json_delta","partial_json":"erlith concerts "} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":3,"delta":{"type":"input_json_delta","partial_json":"this weekend\"}"}      }

      event: content_block_stop
      data: {"type":"content_block_stop","index":3   }

      event: content_block_start
      data: {"type":"content_block_start","index":4,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_084ee6e10ffaf64f5cd0","content":[{"type":"web_search_result","title":"Saturday music in Amberlith","url":"https://music.example.com/amberlith/saturday","encrypted_content":"Eq+/sQXwW50IsnZwnSI8M/XHvdzb14M4eNCA3Q==","page_age":"October 9, 2026"},{"type":"web_search_result","title":"Amberlith curtain times","url":"https://stage.example.net/amberlith/times","encrypted_content":"Eq+/+KokEYFd3nAnr8GMW6vi1TkABS5Qx8iIIQ==","page_age":null}]}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":4     }

      event: content_block_start
      data: {"type":"content_block_start","index":5,"content_block":{"type":"text","text":""}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":"Welcome to Amberlith "}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":"🧭 (добро по"}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":5,"delta":{"type":"text_delta","text":"жаловать)! "} }

      event: content_block_stop
      data: {"type":"content_block_stop","index":5      }

      event: content_block_start
      data: {"type":"content_block_start","index":6,"content_block":{"type":"text","text":"","citations":[]}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Line «Сова» starts at Place Émile.","url":"https://transit.example.com/amberlith/night","title":"Night trams in Amberlith","encrypted_index":"Eq+/rxSeCjXk6NLIULaY7Q4YnHlBWrWQQSwTAQ=="}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"The last tram now leaves at 02:00.","url":"https://news.example.org/amberlith/trams","title":"Amberlith trams run later","encrypted_index":"Eq+/8eTQ5E8bpOSlf9M2EHzM+lFvUW3qZZBvUg=="}}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"The night tram «Сов"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"а» 🚋 leaves Place"}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":" Émile until 02:00. "}    }

      event: content_block_stop
      data: {"type":"content_block_stop","index":6 }

      event: content_block_start
      data: {"type":"content_block_start","index":7,"content_block":{"type":"text","text":"","citations":[]}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":7,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Day pass: €6, café discount included.","url":"https://fares.example.net/amberlith","title":"Fares & passes: Amberlith","encrypted_index":"Eq+/yvY9YM3jN4yN42nfnl/INRHecMk7CPv0Og=="}}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":7,"delta":{"type":"text_delta","text":"A day pa"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":7,"delta":{"type":"text_delta","text":"ss costs"}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":7,"delta":{"type":"text_delta","text":" €6. "}  }

      event: content_block_stop
      data: {"type":"content_block_stop","index":7       }

      event: content_block_start
      data: {"type":"content_block_start","index":8,"content_block":{"type":"text","text":"","citations":[]}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Musée «Время» is open from 10:00.","url":"https://museum.example.org/amberlith/visit","title":"Amberlith Clock Museum","encrypted_index":"Eq+/x8vr/TX17WjF8sWulAJbiNTwu1Z7eRoKBA=="}} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"On Saturdays the clocks tick until 21:00.","url":"https://arts.example.com/amberlith/late","title":"Late openings in Amberlith","encrypted_index":"Eq+/dtifodQMgRqiG4t9PsAbRaCSP1ZkBzXzAg=="}}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"text_delta","text":"The Musée «Врем"}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"text_delta","text":"я» 🏺 is open fr"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"text_delta","text":"om 10:00 to 21:00. "}     }

      event: content_block_stop
      data: {"type":"content_block_stop","index":8  }

      event: content_block_start
      data: {"type":"content_block_start","index":9,"content_block":{"type":"text","text":"","citations":[]}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":9,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Marché «Ярмарка» opens at 07:30.","url":"https://market.example.net/amberlith/hours","title":"Amberlith market hours","encrypted_index":"Eq+/vEOYo7H7glR5ZLKoc40ioOy/gemwmER7Dg=="}}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":9,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Forty stalls sell this year's pears.","url":"https://food.example.org/amberlith/pears","title":"Pear season in Amberlith","encrypted_index":"Eq+/8m9YvkOBqRGxTTqrGKiC0LVwRgygUbzPXw=="}} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":9,"delta":{"type":"text_delta","text":"The Marché «Ярмар"}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":9,"delta":{"type":"text_delta","text":"ка» 🍐 opens at 07:"}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":9,"delta":{"type":"text_delta","text":"30 with forty stalls. "}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":9     }

      event: content_block_start
      data: {"type":"content_block_start","index":10,"content_block":{"type":"text","text":"","citations":[]}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":10,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Trail «Орёл» climbs to Col Doré.","url":"https://trails.example.org/amberlith/ridge","title":"Ridge walk above Amberlith","encrypted_index":"Eq+/SN8KIu/dDLGo+qJ3JTsnKOSOmLoqIo/lGw=="}}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":10,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"The 9 km ridge path is open again.","url":"https://parks.example.net/amberlith/status","title":"Trail status: Amberlith","encrypted_index":"Eq+/j6lfKmH+iR30MhAnSErjg2PmsUXFGbYv7w=="}}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":10,"delta":{"type":"text_delta","text":"The 9 km trail «Ор"} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":10,"delta":{"type":"text_delta","text":"ёл» 🥾 to Col Do"}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":10,"delta":{"type":"text_delta","text":"ré is open again. "}   }

      event: content_block_stop
      data: {"type":"content_block_stop","index":10}

      event: content_block_start
      data: {"type":"content_block_start","index":11,"content_block":{"type":"text","text":"","citations":[]}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":11,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Quartet «Метель» plays the Théâtre Bleu.","url":"https://music.example.com/amberlith/saturday","title":"Saturday music in Amberlith","encrypted_index":"Eq+/lLCRLfYYThyrxd6JNrp0WP/DUxmj43Awxw=="}}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":11,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"The evening concert begins at 19:30.","url":"https://stage.example.net/amberlith/times","title":"Amberlith curtain times","encrypted_index":"Eq+/iF47Xkthcz6q8Hf4ofp4Bfu8TOPFfngy8Q=="}}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":11,"delta":{"type":"text_delta","text":"The quartet «Метел"}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":11,"delta":{"type":"text_delta","text":"ь» 🎻 plays the Thé"} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":11,"delta":{"type":"text_delta","text":"âtre Bleu at 19:30. "}      }

      event: content_block_stop
      data: {"type":"content_block_stop","index":11   }

      event: content_block_start
      data: {"type":"content_block_start","index":12,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":12,"delta":{"type":"text_delta","text":"Bon "}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":12,"delta":{"type":"text_delta","text":"séj"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":12,"delta":{"type":"text_delta","text":"our!"}       }

      event: content_block_stop
      data: {"type":"content_block_stop","index":12    }

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":30138,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":404,"server_tool_use":{"web_search_requests":3}} }

      event: message_stop
      data: {"type":"message_stop"      }

    duration: 0s
    status: 200 OK
    code: 200
