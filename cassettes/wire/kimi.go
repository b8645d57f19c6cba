package wire

import "github.com/tidwall/gjson"

// Moonshot's endpoints that run a tool and call no model.
const (
	KimiSearch API = "kimi-search"
	KimiFetch  API = "kimi-fetch"
)

var kimiSearchAPI = Descriptor{
	API: KimiSearch, Title: "Kimi search",
	GatewayPath: "/v1/kimi/search", UsualURL: "https://api.kimi.com/coding/v1/search", PathEnding: "/search",
	SDKPrefix: "/v1", KeyHeaders: []string{authorization}, IDField: "id", Template: `{"text_query":"{prompt}"}`,
	recognises: func(value gjson.Result) bool { return value.Get("search_results").IsArray() },
}

var kimiFetchAPI = Descriptor{
	API: KimiFetch, Title: "Kimi fetch",
	GatewayPath: "/v1/kimi/fetch", UsualURL: "https://api.kimi.com/coding/v1/fetch", PathEnding: "/fetch",
	SDKPrefix: "/v1", KeyHeaders: []string{authorization}, IDField: "id", Template: `{"url":"{prompt}"}`, ReadsPage: true,
	recognises: func(value gjson.Result) bool { return value.Get("markdown").Exists() && value.Get("url").Exists() },
}
