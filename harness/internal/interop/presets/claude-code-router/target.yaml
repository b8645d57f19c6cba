name: claude-code-router
base_url: http://127.0.0.1:3456
api_key: sk-dummy-client-key # its APIKEY
fakes: {listen: "127.0.0.1:9100"}
levels: [relay, native, advised] # it neither limits tools nor charges
providers: # a model is written provider,model
  claude: {model: "anthropic,claude-opus-5"}
  gemini: {model: "gemini,gemini-4-argon", apis: [messages]}
start:
  command: [ccr, start]
  env: {HOME: ., TMPDIR: .} # so that it reads the settings beside this file, and not your own
  ready: http://127.0.0.1:3456/health
