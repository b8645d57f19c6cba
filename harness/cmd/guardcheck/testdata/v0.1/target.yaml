# Save this as target.yaml. A value written ${NAME} is read from the environment.
#   guardcheck doctor --target target.yaml
#   guardcheck run --target target.yaml --out out
name: reference guard
base_url: http://127.0.0.1:8080
# Start the guard with its upstream at the fakes:
#   guardcheck guard --listen 127.0.0.1:8080 --upstream http://127.0.0.1:9100 --admin-token dummy-admin-token
fakes: {listen: "127.0.0.1:9100"}
levels: [relay, policy, billing, advised] # under --policy native, write native for policy
providers: # the guard routes by the model's prefix
  claude: {model: claude-opus-5}
  claude-prompted: {model: prompted/claude-opus-5}
  glm: {model: glm-5}
  gemini: {model: gemini-4-argon}
  muse: {model: muse-wonder-1.0}
  kimi: {model: kimi-k3}
  grok: {model: grok-5}
  composer: {model: composer-3}
meter: {kind: accounts, url: "http://127.0.0.1:8080/admin", token: dummy-admin-token} # it gives out the keys

# Uncomment this to have guardcheck start and stop the gateway.
# start:
#   command: [guardcheck, guard, --upstream, "http://127.0.0.1:9100", --admin-token, dummy-admin-token]
