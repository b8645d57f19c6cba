name: LiteLLM
base_url: http://127.0.0.1:4000
api_key: sk-dummy-client-key # its master_key, or a virtual key
fakes: {listen: "127.0.0.1:9100"}
levels: [relay, billing, native, advised] # it does not limit tools
providers:
  claude: {model: claude-opus-4-6, apis: [messages, chat]}
  gemini:
    model: gemini-3-pro-preview
    search_price: 0.035 # LiteLLM's own price for a search
meter: {kind: webhook, listen: "127.0.0.1:9101", token: dummy-hook-token, path: response_cost}
skip: # not sent, and so unverified
  - id: advised.stream.framing/comments/gemini
    reason: &hangs LiteLLM 1.82.6 loops for ever, and serves nobody, once a line of Gemini's stream is not JSON.
  - {id: advised.stream.framing/bom/gemini, reason: *hangs}
start:
  command: [litellm, --config, litellm.yaml, --host, 127.0.0.1, --port, "4000", --telemetry, "False"]
  env: # keep it from fetching anything at start
    LITELLM_MODE: PRODUCTION
    LITELLM_LOCAL_MODEL_COST_MAP: "True"
    LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS: "True"
    LITELLM_LOCAL_BLOG_POSTS: "True"
    LITELLM_LOCAL_POLICY_TEMPLATES: "True"
    AWS_EC2_METADATA_DISABLED: "true"
  ready: http://127.0.0.1:4000/health/liveliness
  timeout: 3m
