model_list: # models that LiteLLM has prices for
  - model_name: claude-opus-4-6
    litellm_params: {model: anthropic/claude-opus-4-6, api_base: "http://127.0.0.1:9100", api_key: sk-dummy-provider-key}
  - model_name: gemini-3-pro-preview
    litellm_params: {model: gemini/gemini-3-pro-preview, api_base: "http://127.0.0.1:9100/v1beta", api_key: sk-dummy-provider-key}
general_settings: {master_key: sk-dummy-client-key}
router_settings: {num_retries: 0, disable_cooldowns: true} # or the injected faults take the model out of service
litellm_settings:
  DEFAULT_BATCH_SIZE: 1 # or it loses the rows that come while a batch is being posted; keep this above callbacks
  callbacks: [sink]
callback_settings:
  sink: {callback_type: generic_api, endpoint: "http://127.0.0.1:9101", headers: {Authorization: Bearer dummy-hook-token}}
