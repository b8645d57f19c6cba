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
      {"model":"claude-opus-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Iverstead on Saturday. What should I know about the bakeries, the baths and the trams?"}],"tools":[{"type":"web_search_20250305","name":"web_search","max_uses":5}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/1 sha256:5b10976d67eca9733bda1f858ef28be946faf179b880abbcf9bba548d45cf3f8"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_219d14f7406b33ed83f6","type":"message","role":"assistant","model":"claude-opus-5","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":1330,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":3}}   }

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"server_tool_use","id":"srvtoolu_154123bc158679eb8194","name":"web_search","input":{}}}

      event: ping
      data: {"type": "ping"}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":""}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"b"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"est bakery in "}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"Iverstead\"}"}    }

      event: content_block_stop
      data: {"type":"content_block_stop","index":0 }

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_154123bc158679eb8194","content":[{"type":"web_search_result","title":"Iverstead's best bakeries","url":"https://bread.example.net/iverstead/best","encrypted_content":"Eq+/aOrRjXHZIxvVzsSSAiwkg6lPzzWuDA3MrA==","page_age":"February 16, 2026"},{"type":"web_search_result","title":"Breakfast in Iverstead","url":"https://eat.example.com/iverstead/early","encrypted_content":"Eq+/dDwZfnjLq7RKNzkuG+KIHb+MUAxwrTTt4g==","page_age":null},{"type":"web_search_result","title":"Queues in Iverstead","url":"https://local.example.org/iverstead/queue","encrypted_content":"Eq+/gqJhW4qMwQT0w4ozDFJ4I6lbbnVDdmWgrQ==","page_age":"August 5, 2026"}]}      }

      event: content_block_stop
      data: {"type":"content_block_stop","index":1   }

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"server_tool_use","id":"srvtoolu_8ab302d90331eec38f6e","name":"web_search","input":{}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":""}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"Ive"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"rstead thermal b"}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"aths booking\"}"}    }

      event: content_block_stop
      data: {"type":"content_block_stop","index":2 }

      event: content_block_start
      data: {"type":"content_block_start","index":3,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_8ab302d90331eec38f6e","content":[{"type":"web_search_result","title":"Iverstead thermal baths","url":"https://baths.example.com/iverstead/pools","encrypted_content":"Eq+/5gvVNHrc5RbeEC1o4UTGh1l89kPEzimLsA==","page_age":"January 23, 2026"},{"type":"web_search_result","title":"The springs of Iverstead","url":"https://spa.example.org/iverstead/water","encrypted_content":"Eq+/ktVpTSf9tCPR9lbzk3NVcoDb/5WeyZ0lwg==","page_age":null}]}      }

      event: content_block_stop
      data: {"type":"content_block_stop","index":3   }

      event: content_block_start
      data: {"type":"content_block_start","index":4,"content_block":{"type":"server_tool_use","id":"srvtoolu_ebbb9bc4180884a5b9d9","name":"web_search","input":{}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"input_json_delta","partial_json":""}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"Ive"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"input_json_delta","partial_json":"rstead night tra"}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"input_json_delta","partial_json":"m timetable\"}"}    }

      event: content_block_stop
      data: {"type":"content_block_stop","index":4 }

      event: content_block_start
      data: {"type":"content_block_start","index":5,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_ebbb9bc4180884a5b9d9","content":[{"type":"web_search_result","title":"Night trams in Iverstead","url":"https://transit.example.com/iverstead/night","encrypted_content":"Eq+/JE7zgUmgnG1CWLYksplwUBEF8aHWhpJmEw==","page_age":"September 14, 2026"},{"type":"web_search_result","title":"Iverstead trams run later","url":"https://news.example.org/iverstead/trams","encrypted_content":"Eq+/NaQiLh2M5ADSPsKnnu4taqIlewSxlA/wnQ==","page_age":null}]}      }

      event: content_block_stop
      data: {"type":"content_block_stop","index":5   }

      event: content_block_start
      data: {"type":"content_block_start","index":6,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"Welcome to Iverstead "}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"🧭 (добро по"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"text_delta","text":"жаловать)! "}       }

      event: content_block_stop
      data: {"type":"content_block_stop","index":6    }

      event: content_block_start
      data: {"type":"content_block_start","index":7,"content_block":{"type":"text","text":"","citations":[]} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":7,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"«Колобок» won this year's éclair prize.","url":"https://bread.example.net/iverstead/best","title":"Iverstead's best bakeries","encrypted_index":"Eq+/zSuncixAWdV6MRi3WACLDGWbd6GbwURyUw=="}}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":7,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"The winner's ovens are hot by 06:00.","url":"https://eat.example.com/iverstead/early","title":"Breakfast in Iverstead","encrypted_index":"Eq+/wdQM5ixP+mYXVJTOReCrCJHfwGT4h6YFwA=="}}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":7,"delta":{"type":"text_delta","text":"The bakery «Колоб"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":7,"delta":{"type":"text_delta","text":"ок» 🥐 sells prize"}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":7,"delta":{"type":"text_delta","text":" éclairs from 06:00. "}  }

      event: content_block_stop
      data: {"type":"content_block_stop","index":7       }

      event: content_block_start
      data: {"type":"content_block_start","index":8,"content_block":{"type":"text","text":"","citations":[]}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Crème buns sell out by noon.","url":"https://local.example.org/iverstead/queue","title":"Queues in Iverstead","encrypted_index":"Eq+/Pjx2SnTLqy/KXQ/M9QcnmJOy5B/bwJAjUw=="}} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"text_delta","text":"Its buns "}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"text_delta","text":"sell out "}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"text_delta","text":"by noon. "}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":8     }

      event: content_block_start
      data: {"type":"content_block_start","index":9,"content_block":{"type":"text","text":"","citations":[]}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":9,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Baths «Источник» stand on Rue Léon.","url":"https://baths.example.com/iverstead/pools","title":"Iverstead thermal baths","encrypted_index":"Eq+/ORXsrcDnTO+ahWb1TNPi+cv44nGDtj/k1w=="}}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":9,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"The outdoor pool stays at 38 °C.","url":"https://spa.example.org/iverstead/water","title":"The springs of Iverstead","encrypted_index":"Eq+/B2+LhGHSYnXGY99w6zXVbicslpm9kFncMA=="}}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":9,"delta":{"type":"text_delta","text":"The baths «Источн"} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":9,"delta":{"type":"text_delta","text":"ик» 🛁 on Rue Léon"}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":9,"delta":{"type":"text_delta","text":" keep a pool at 38 °C. "}   }

      event: content_block_stop
      data: {"type":"content_block_stop","index":9}

      event: content_block_start
      data: {"type":"content_block_start","index":10,"content_block":{"type":"text","text":"","citations":[]}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":10,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Line «Сова» starts at Place Émile.","url":"https://transit.example.com/iverstead/night","title":"Night trams in Iverstead","encrypted_index":"Eq+/aPhCZuepqAzSbN00Af+uz+vye/mK+wjwwg=="}}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":10,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"The last tram now leaves at 02:00.","url":"https://news.example.org/iverstead/trams","title":"Iverstead trams run later","encrypted_index":"Eq+/TOq+j1gOMg8b88aQp4qC9HPp6tzC9KrZuA=="}}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":10,"delta":{"type":"text_delta","text":"The night tram «Сов"}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":10,"delta":{"type":"text_delta","text":"а» 🚋 leaves Place"} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":10,"delta":{"type":"text_delta","text":" Émile until 02:00. "}      }

      event: content_block_stop
      data: {"type":"content_block_stop","index":10   }

      event: content_block_start
      data: {"type":"content_block_start","index":11,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":11,"delta":{"type":"text_delta","text":"Bon "}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":11,"delta":{"type":"text_delta","text":"séj"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":11,"delta":{"type":"text_delta","text":"our!"}       }

      event: content_block_stop
      data: {"type":"content_block_stop","index":11    }

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":15093,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":352,"server_tool_use":{"web_search_requests":2}} }

      event: message_stop
      data: {"type":"message_stop"      }

    duration: 0s
    status: 200 OK
    code: 200
