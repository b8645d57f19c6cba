# The servers that are measured. Each runs in a scratch folder, where its files are written first.
# A $NAME is filled in by the part that starts the server. A warm_up is in turns, and is long enough
# for the server's runtime to have compiled its hot path.

mocks: # each sends one stream in one burst
  - name: bare `net/http`
    command: [$SELF, serve, bare, $PORT, stream]
    files: {stream: $STREAM}
    warm_up: 1

  - name: "`guardcheck fakes`"
    command: [$GUARDCHECK, fakes, --listen, "127.0.0.1:$PORT", --scenarios, $SCENARIOS]
    warm_up: 1

  - name: WireMock
    command: [java, -jar, $TOOLS/wiremock/node_modules/wiremock/build/wiremock-standalone-3.13.2.jar,
      --bind-address, 127.0.0.1, --port, $PORT, --root-dir, wiremock,
      --no-request-journal, --disable-request-logging, --disable-gzip, --disable-banner]
    files:
      # The body is inline, since WireMock reads a body file anew for each request.
      wiremock/mappings/bench.json: |
        {"request": {"method": "POST", "url": "/v1/messages"},
         "response": {"status": 200, "headers": {"Content-Type": "text/event-stream"}, "body": $QUOTED_STREAM}}
    warm_up: 25

  - name: aimock
    command: [node, $TOOLS/aimock/node_modules/@copilotkit/aimock/dist/cli.js,
      --host, 127.0.0.1, --port, $PORT, --fixtures, aimock.json, --chunk-size, $CHUNK, --log-level, silent]
    files:
      aimock.json: |
        {"fixtures": [{"match": {"userMessage": "$PROMPT"}, "response": {"content": "$TEXT"}}]}
    text_only: true
    warm_up: 5

gateways: # each stands before an upstream that speaks Messages
  - name: "`httputil.ReverseProxy`"
    command: [$SELF, serve, proxy, $PORT, $UPSTREAM]
    apis: [messages]
    warm_up: 1

  - name: "`guardcheck guard`"
    command: [$GUARDCHECK, guard, --listen, "127.0.0.1:$PORT", --upstream, $UPSTREAM, --admin-token, $ADMIN_TOKEN]
    apis: [messages, chat, responses]
    warm_up: 1

  - name: Portkey
    command: [node, $TOOLS/portkey/node_modules/@portkey-ai/gateway/build/start-server.js, --port=$PORT, --headless]
    headers: {X-Portkey-Provider: anthropic, X-Portkey-Custom-Host: $UPSTREAM/v1}
    apis: [messages, chat]
    warm_up: 5

  - name: LiteLLM
    command: [$TOOLS/litellm/python/bin/litellm, --config, litellm.yaml, --host, 127.0.0.1, --port, $PORT, --telemetry, "False"]
    env:
      - LITELLM_LOCAL_MODEL_COST_MAP=True
      - LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS=True
      - LITELLM_LOCAL_BLOG_POSTS=True
      - LITELLM_LOCAL_POLICY_TEMPLATES=True
      - AWS_EC2_METADATA_DISABLED=true
      - LITELLM_MODE=PRODUCTION
    files:
      litellm.yaml: |
        model_list:
          - model_name: $MODEL
            litellm_params:
              model: anthropic/$MODEL
              api_base: $UPSTREAM
              api_key: $KEY
              input_cost_per_token: 0.000003
              output_cost_per_token: 0.000015
        litellm_settings: {num_retries: 0}
    apis: [messages, chat]
    warm_up: 1

upstream:
  name: the upstream
  command: [$SELF, serve, per-event, $PORT]

slow_gateway:
  name: the slow gateway
  command: [$SELF, serve, slow-guard, $PORT, "http://$FAKES"]
  files:
    slow.yaml: |
      base_url: http://127.0.0.1:$PORT
      fakes: {listen: "$FAKES"}
      levels: [relay, policy, billing]
      providers: {$PROVIDERS}
      meter: {kind: accounts, url: "http://127.0.0.1:$PORT/admin", token: $ADMIN_TOKEN}
