name: my gateway
base_url: http://127.0.0.1:8080 # the part before /v1/messages
api_key: sk-dummy-client-key # a key that the gateway accepts, best written ${GATEWAY_KEY}

# guardcheck plays the providers here. In the gateway, set each upstream to this address, with any key:
#   Anthropic, GLM, Meta, xAI, Kimi   http://127.0.0.1:9100, or with /v1 if the gateway does not add it
#   Gemini                            http://127.0.0.1:9100, or with /v1beta
# For a gateway in a container or on another host, listen on an address that it can reach.
fakes: {listen: "127.0.0.1:9100"}

# relay: tools and markers pass intact. advised: good practice, no part of the verdict.
# Add billing if it charges, and either policy (Guard's limits) or native (the provider's own).
levels: [relay, advised]

providers: # give each a model that the gateway routes to it; one that is left out is not offered
  claude: {model: claude-opus-5}
  # glm: {model: glm-5, apis: [chat]}
  # gemini: {model: gemini-4-argon, apis: [messages, chat, responses], search_price: 0.014}
  # muse: {model: muse-wonder-1.0, apis: [messages, responses]}
  # kimi: {model: kimi-k3}
  # grok: {model: grok-5}
  # composer: {model: composer-3}

# billing needs one meter, which says where charges are read:
# meter: {kind: accounts, url: "http://127.0.0.1:8080/admin", token: "${ADMIN_TOKEN}"}
# meter: {kind: field, path: usage.cost}
# meter: {kind: header, header: x-response-cost}
# meter: {kind: lookup, url: "http://127.0.0.1:8080/spend?request_id={id}", token: "${ADMIN_TOKEN}", path: cost}
# meter: {kind: total, url: "http://127.0.0.1:8080/usage", token: "${GATEWAY_KEY}", path: total_used}
# meter: {kind: webhook, listen: "127.0.0.1:9101", path: cost}
start:
  command: [./my-gateway, --config, test.toml] # run in this file's folder, with no shell
  ready: http://127.0.0.1:8080/health
