name: Portkey
base_url: http://127.0.0.1:8787
api_key: sk-dummy-client-key # Portkey passes it on, and the fakes take any
fakes: {listen: "127.0.0.1:9100"}
levels: [relay, native, advised] # it neither limits tools nor charges
providers: # Portkey has no settings file: each request's headers name the upstream
  claude:
    model: claude-opus-5
    apis: [messages, chat]
    headers: {x-portkey-provider: anthropic, x-portkey-custom-host: "http://127.0.0.1:9100/v1"}
  gemini:
    model: gemini-4-argon
    apis: [chat]
    headers: {x-portkey-provider: google, x-portkey-custom-host: "http://127.0.0.1:9100"}
    tools:
      chat:
        search: {type: function, function: {name: google_search}} # how Portkey spells Google's search
start:
  command: [gateway, --port=8787, --headless]
