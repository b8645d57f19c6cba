name: nginx
base_url: http://127.0.0.1:8080
api_key: sk-dummy-client-key # nginx passes it on, and the fakes take any
fakes: {listen: "127.0.0.1:9100"}
levels: [relay, native, advised] # it neither limits tools nor charges
providers: # nginx does not translate, so each is offered on its own APIs alone
  claude: {model: claude-opus-5}
  glm: {model: glm-5}
  muse: {model: muse-wonder-1.0, apis: [responses]}
  grok: {model: grok-5, apis: [chat, responses]}
  composer: {model: composer-3, apis: [chat]}
start:
  command: [nginx, -e, stderr, -p, ., -c, nginx.conf]
