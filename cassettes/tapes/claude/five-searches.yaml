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
      {"model":"claude-opus-5","max_tokens":1024,"messages":[{"role":"user","content":"I'm visiting Dunmarrow on Saturday. What should I know about the trams, the museums, the market, the hiking trails and the concerts?"}],"tools":[{"type":"web_search_20250305","name":"web_search","max_uses":5}],"stream":true}
  response:
    headers:
      Content-Type: ["text/event-stream; charset=utf-8"]
      X-Guardcheck-Checksum: ["1/1 sha256:99c4852c9c383d7d92d051cfe001315c72a3874632f185724de645260df7a95c"]
      X-Guardcheck-Ending: ["complete"]
      X-Guardcheck-Origin: ["synthetic"]
    body: |+
      event: message_start
      data: {"type":"message_start","message":{"id":"msg_b4ddb706370d9f18eda1","type":"message","role":"assistant","model":"claude-opus-5","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":753,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":3}}   }

      event: content_block_start
      data: {"type":"content_block_start","index":0,"content_block":{"type":"server_tool_use","id":"srvtoolu_bad29ee49929662e0ea8","name":"web_search","input":{}}}

      event: ping
      data: {"type": "ping"}

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":""}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"Dun"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"marrow night tra"}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"m timetable\"}"}    }

      event: content_block_stop
      data: {"type":"content_block_stop","index":0 }

      event: content_block_start
      data: {"type":"content_block_start","index":1,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_bad29ee49929662e0ea8","content":[{"type":"web_search_result","title":"Night trams in Dunmarrow","url":"https://transit.example.com/dunmarrow/night","encrypted_content":"Eq+/XUnQ3UX2DvvQcXFctf/S9uvwmB+VpAj4fg==","page_age":"September 14, 2026"},{"type":"web_search_result","title":"Dunmarrow trams run later","url":"https://news.example.org/dunmarrow/trams","encrypted_content":"Eq+/5pTbxNK5obV8vZ4wjQ54eix4ZDa86MJZJw==","page_age":null},{"type":"web_search_result","title":"Fares & passes: Dunmarrow","url":"https://fares.example.net/dunmarrow","encrypted_content":"Eq+/Pi4U6MgC+xdLq9o2ZWaPZbAGQGQM7E6GgQ==","page_age":"June 2, 2026"}]}      }

      event: content_block_stop
      data: {"type":"content_block_stop","index":1   }

      event: content_block_start
      data: {"type":"content_block_start","index":2,"content_block":{"type":"server_tool_use","id":"srvtoolu_b90db39b7bcd2f4d0240","name":"web_search","input":{}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":""}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"Dun"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"marrow museum op"}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"ening hours\"}"}    }

      event: content_block_stop
      data: {"type":"content_block_stop","index":2 }

      event: content_block_start
      data: {"type":"content_block_start","index":3,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_b90db39b7bcd2f4d0240","content":[{"type":"web_search_result","title":"Dunmarrow Clock Museum","url":"https://museum.example.org/dunmarrow/visit","encrypted_content":"Eq+/9LTERq+Ml97p7TBNnxhAlL9urDs3FwpYIg==","page_age":"August 21, 2026"},{"type":"web_search_result","title":"Late openings in Dunmarrow","url":"https://arts.example.com/dunmarrow/late","encrypted_content":"Eq+/DvnOr4bThZqQzvS75iy1oJWmY+ZEZ8kITA==","page_age":null}]}      }

      event: content_block_stop
      data: {"type":"content_block_stop","index":3   }

      event: content_block_start
      data: {"type":"content_block_start","index":4,"content_block":{"type":"server_tool_use","id":"srvtoolu_8eb8e591e8c3281c6096","name":"web_search","input":{}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"input_json_delta","partial_json":""}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"Dun"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"input_json_delta","partial_json":"marrow Saturday "}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":4,"delta":{"type":"input_json_delta","partial_json":"market stalls\"}"}    }

      event: content_block_stop
      data: {"type":"content_block_stop","index":4 }

      event: content_block_start
      data: {"type":"content_block_start","index":5,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_8eb8e591e8c3281c6096","content":[{"type":"web_search_result","title":"Dunmarrow market hours","url":"https://market.example.net/dunmarrow/hours","encrypted_content":"Eq+/PWGvOjFIF8mDBDldQZHG8Dc9xz7R3kX/yg==","page_age":"October 3, 2026"},{"type":"web_search_result","title":"Pear season in Dunmarrow","url":"https://food.example.org/dunmarrow/pears","encrypted_content":"Eq+/HB1zXIGf50jkIh2U1H9O1sTUZyKZOLZb1g==","page_age":null}]}      }

      event: content_block_stop
      data: {"type":"content_block_stop","index":5   }

      event: content_block_start
      data: {"type":"content_block_start","index":6,"content_block":{"type":"server_tool_use","id":"srvtoolu_491973bd511cb5e910de","name":"web_search","input":{}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"input_json_delta","partial_json":""}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"Dunm"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"input_json_delta","partial_json":"arrow hiking trai"}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":6,"delta":{"type":"input_json_delta","partial_json":"l conditions\"}"}    }

      event: content_block_stop
      data: {"type":"content_block_stop","index":6 }

      event: content_block_start
      data: {"type":"content_block_start","index":7,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_491973bd511cb5e910de","content":[{"type":"web_search_result","title":"Ridge walk above Dunmarrow","url":"https://trails.example.org/dunmarrow/ridge","encrypted_content":"Eq+/aP2D1V3vBX1Ud1rs5bOnkeUUUSMV5OeeNg==","page_age":"July 8, 2026"},{"type":"web_search_result","title":"Trail status: Dunmarrow","url":"https://parks.example.net/dunmarrow/status","encrypted_content":"Eq+/lm9jd75o2l+ETYHAkr9OZZMXIOB9lONywQ==","page_age":null}]}      }

      event: content_block_stop
      data: {"type":"content_block_stop","index":7   }

      event: content_block_start
      data: {"type":"content_block_start","index":8,"content_block":{"type":"server_tool_use","id":"srvtoolu_57266a98be5c00819d6c","name":"web_search","input":{}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"input_json_delta","partial_json":""}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"input_json_delta","partial_json":"{\"query\":\"Dun"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"input_json_delta","partial_json":"marrow concerts "}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":8,"delta":{"type":"input_json_delta","partial_json":"this weekend\"}"}    }

      event: content_block_stop
      data: {"type":"content_block_stop","index":8 }

      event: content_block_start
      data: {"type":"content_block_start","index":9,"content_block":{"type":"web_search_tool_result","tool_use_id":"srvtoolu_57266a98be5c00819d6c","content":[{"type":"web_search_result","title":"Saturday music in Dunmarrow","url":"https://music.example.com/dunmarrow/saturday","encrypted_content":"Eq+/sMGBd3y9aaPH7ISwG01N5R6zxQW4HOpenA==","page_age":"October 9, 2026"},{"type":"web_search_result","title":"Dunmarrow curtain times","url":"https://stage.example.net/dunmarrow/times","encrypted_content":"Eq+/iTYmM5jvxC9aQwH+GzwkEP5/9lN4i+sydw==","page_age":null}]}      }

      event: content_block_stop
      data: {"type":"content_block_stop","index":9   }

      event: content_block_start
      data: {"type":"content_block_start","index":10,"content_block":{"type":"text","text":""}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":10,"delta":{"type":"text_delta","text":"Welcome to Dunmarrow "}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":10,"delta":{"type":"text_delta","text":"🧭 (добро по"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":10,"delta":{"type":"text_delta","text":"жаловать)! "}       }

      event: content_block_stop
      data: {"type":"content_block_stop","index":10    }

      event: content_block_start
      data: {"type":"content_block_start","index":11,"content_block":{"type":"text","text":"","citations":[]} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":11,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Line «Сова» starts at Place Émile.","url":"https://transit.example.com/dunmarrow/night","title":"Night trams in Dunmarrow","encrypted_index":"Eq+/8YnzPVSDN1KvIg6fBO2jIWX4h8BLIeXRMg=="}}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":11,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"The last tram now leaves at 02:00.","url":"https://news.example.org/dunmarrow/trams","title":"Dunmarrow trams run later","encrypted_index":"Eq+/FFjP/kIZokWoDQrME2QfAShdHIFyaqj/hw=="}}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":11,"delta":{"type":"text_delta","text":"The night tram «Сов"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":11,"delta":{"type":"text_delta","text":"а» 🚋 leaves Place"}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":11,"delta":{"type":"text_delta","text":" Émile until 02:00. "}  }

      event: content_block_stop
      data: {"type":"content_block_stop","index":11       }

      event: content_block_start
      data: {"type":"content_block_start","index":12,"content_block":{"type":"text","text":"","citations":[]}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":12,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Day pass: €6, café discount included.","url":"https://fares.example.net/dunmarrow","title":"Fares & passes: Dunmarrow","encrypted_index":"Eq+/JCvlK53PvT65Gy0ssjqe7mIp8Y91+ETorQ=="}} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":12,"delta":{"type":"text_delta","text":"A day pa"}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":12,"delta":{"type":"text_delta","text":"ss costs"}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":12,"delta":{"type":"text_delta","text":" €6. "}}

      event: content_block_stop
      data: {"type":"content_block_stop","index":12     }

      event: content_block_start
      data: {"type":"content_block_start","index":13,"content_block":{"type":"text","text":"","citations":[]}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":13,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Musée «Время» is open from 10:00.","url":"https://museum.example.org/dunmarrow/visit","title":"Dunmarrow Clock Museum","encrypted_index":"Eq+/j2nGuVOiku3UmVIS1PJTUpmrd6xD4z/EvA=="}}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":13,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"On Saturdays the clocks tick until 21:00.","url":"https://arts.example.com/dunmarrow/late","title":"Late openings in Dunmarrow","encrypted_index":"Eq+/r+wJ+7O/X2IqaK6Ccn9RMbFnsfPhikd0eQ=="}}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":13,"delta":{"type":"text_delta","text":"The Musée «Врем"} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":13,"delta":{"type":"text_delta","text":"я» 🏺 is open fr"}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":13,"delta":{"type":"text_delta","text":"om 10:00 to 21:00. "}   }

      event: content_block_stop
      data: {"type":"content_block_stop","index":13}

      event: content_block_start
      data: {"type":"content_block_start","index":14,"content_block":{"type":"text","text":"","citations":[]}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":14,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Marché «Ярмарка» opens at 07:30.","url":"https://market.example.net/dunmarrow/hours","title":"Dunmarrow market hours","encrypted_index":"Eq+/nPbmk4BJ8Fs4tin9EVqKLKvyunSJ8cODfA=="}}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":14,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Forty stalls sell this year's pears.","url":"https://food.example.org/dunmarrow/pears","title":"Pear season in Dunmarrow","encrypted_index":"Eq+/tCljfRChZJIL4qXIkDiHG+cPu1G0znT0mg=="}}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":14,"delta":{"type":"text_delta","text":"The Marché «Ярмар"}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":14,"delta":{"type":"text_delta","text":"ка» 🍐 opens at 07:"} }

      event: content_block_delta
      data: {"type":"content_block_delta","index":14,"delta":{"type":"text_delta","text":"30 with forty stalls. "}      }

      event: content_block_stop
      data: {"type":"content_block_stop","index":14   }

      event: content_block_start
      data: {"type":"content_block_start","index":15,"content_block":{"type":"text","text":"","citations":[]}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":15,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Trail «Орёл» climbs to Col Doré.","url":"https://trails.example.org/dunmarrow/ridge","title":"Ridge walk above Dunmarrow","encrypted_index":"Eq+/Sjh7WsmSAlDlSJIPjmZDmqupuGembkhn+g=="}}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":15,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"The 9 km ridge path is open again.","url":"https://parks.example.net/dunmarrow/status","title":"Trail status: Dunmarrow","encrypted_index":"Eq+/Gc1EOkDwFVv0Mw6BVfQCz3kRDxzAChvlxA=="}}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":15,"delta":{"type":"text_delta","text":"The 9 km trail «Ор"}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":15,"delta":{"type":"text_delta","text":"ёл» 🥾 to Col Do"}    }

      event: content_block_delta
      data: {"type":"content_block_delta","index":15,"delta":{"type":"text_delta","text":"ré is open again. "} }

      event: content_block_stop
      data: {"type":"content_block_stop","index":15      }

      event: content_block_start
      data: {"type":"content_block_start","index":16,"content_block":{"type":"text","text":"","citations":[]}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":16,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"Quartet «Метель» plays the Théâtre Bleu.","url":"https://music.example.com/dunmarrow/saturday","title":"Saturday music in Dunmarrow","encrypted_index":"Eq+/Ww0t+FCMmDtTyM7lvy+rQBnd1iHKg2ImHw=="}}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":16,"delta":{"type":"citations_delta","citation":{"type":"web_search_result_location","cited_text":"The evening concert begins at 19:30.","url":"https://stage.example.net/dunmarrow/times","title":"Dunmarrow curtain times","encrypted_index":"Eq+/Aiq++apxNBq0LZeEUOmSw7BOVbPd2IEd5A=="}}     }

      event: content_block_delta
      data: {"type":"content_block_delta","index":16,"delta":{"type":"text_delta","text":"The quartet «Метел"}  }

      event: content_block_delta
      data: {"type":"content_block_delta","index":16,"delta":{"type":"text_delta","text":"ь» 🎻 plays the Thé"}       }

      event: content_block_delta
      data: {"type":"content_block_delta","index":16,"delta":{"type":"text_delta","text":"âtre Bleu at 19:30. "}    }

      event: content_block_stop
      data: {"type":"content_block_stop","index":16 }

      event: content_block_start
      data: {"type":"content_block_start","index":17,"content_block":{"type":"text","text":""}      }

      event: content_block_delta
      data: {"type":"content_block_delta","index":17,"delta":{"type":"text_delta","text":"Bon "}   }

      event: content_block_delta
      data: {"type":"content_block_delta","index":17,"delta":{"type":"text_delta","text":"séj"}}

      event: content_block_delta
      data: {"type":"content_block_delta","index":17,"delta":{"type":"text_delta","text":"our!"}     }

      event: content_block_stop
      data: {"type":"content_block_stop","index":17  }

      event: message_delta
      data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":31150,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":519,"server_tool_use":{"web_search_requests":5}}       }

      event: message_stop
      data: {"type":"message_stop"    }

    duration: 0s
    status: 200 OK
    code: 200
