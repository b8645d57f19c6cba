package story

import "encoding/json"

type response struct {
	ID         string         `json:"id"`
	Object     string         `json:"object"`
	CreatedAt  json.Number    `json:"created_at"`
	Status     string         `json:"status"`
	Model      string         `json:"model"`
	Output     []item         `json:"output"`
	Usage      responsesUsage `json:"usage"`
	Tier       string         `json:"service_tier,omitempty"`
	Incomplete incomplete     `json:"incomplete_details,omitzero"`
	Error      failure        `json:"error,omitzero"`
}

type incomplete struct {
	Reason string `json:"reason"`
}

type failure struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

type responsesUsage struct {
	Input         int              `json:"input_tokens"`
	InputDetails  cachedTokens     `json:"input_tokens_details"`
	Output        int              `json:"output_tokens"`
	OutputDetails reasoningTokens  `json:"output_tokens_details"`
	Total         int              `json:"total_tokens"`
	SourcesUsed   *int             `json:"num_sources_used,omitempty"`
	ToolsUsed     *int             `json:"num_server_side_tools_used,omitempty"`
	ToolDetails   *serverSideTools `json:"server_side_tool_usage_details,omitempty"`
}

type cachedTokens struct {
	Cached  int `json:"cached_tokens"`
	Written int `json:"cache_write_tokens,omitempty"`
	Audio   int `json:"audio_tokens,omitempty"`
	Text    int `json:"text_tokens,omitempty"`
}

type reasoningTokens struct {
	Reasoning int `json:"reasoning_tokens"`
	Audio     int `json:"audio_tokens,omitempty"`
	Text      int `json:"text_tokens,omitempty"`
}

type serverSideTools struct {
	Searches int `json:"web_search_calls"`
}

type item struct {
	ID        string        `json:"id,omitempty"`
	Type      string        `json:"type"`
	Status    string        `json:"status,omitempty"`
	Role      string        `json:"role,omitempty"`
	Phase     string        `json:"phase,omitempty"`
	Content   []part        `json:"content,omitempty"`
	Summary   []part        `json:"summary,omitzero"`
	Encrypted string        `json:"encrypted_content,omitempty"`
	Action    *searchAction `json:"action,omitempty"`
	Results   []textResult  `json:"results,omitempty"`
	CallID    string        `json:"call_id,omitempty"`
	Name      string        `json:"name,omitempty"`
	Arguments string        `json:"arguments,omitempty"`
}

type part struct {
	Type        string       `json:"type"`
	Text        string       `json:"text"`
	Annotations []annotation `json:"annotations,omitzero"`
}

type annotation struct {
	Type string `json:"type"`
	urlCitation
}

type urlCitation struct {
	Start int    `json:"start_index"`
	End   int    `json:"end_index"`
	Title string `json:"title"`
	URL   string `json:"url"`
}

type searchAction struct {
	Type    Action      `json:"type"`
	Query   string      `json:"query,omitempty"`
	Queries []string    `json:"queries,omitempty"`
	URL     string      `json:"url,omitempty"`
	Pattern string      `json:"pattern,omitempty"`
	Sources []urlSource `json:"sources,omitempty"`
}

type urlSource struct {
	Type string `json:"type"`
	URL  string `json:"url"`
}

type textResult struct {
	Type    string `json:"type"`
	Title   string `json:"title"`
	URL     string `json:"url"`
	Snippet string `json:"snippet"`
}
