package story

import "encoding/json"

type citationsOption struct {
	Enabled bool `json:"enabled"`
}

type messagesReply struct {
	ID           string        `json:"id"`
	Type         string        `json:"type"`
	Role         string        `json:"role"`
	Model        string        `json:"model"`
	Content      []block       `json:"content"`
	StopReason   string        `json:"stop_reason"`
	StopSequence *string       `json:"stop_sequence"`
	Usage        messagesUsage `json:"usage"`
}

type messagesUsage struct {
	Input         int             `json:"input_tokens"`
	CacheCreation int             `json:"cache_creation_input_tokens"`
	CacheRead     int             `json:"cache_read_input_tokens"`
	Output        int             `json:"output_tokens"`
	ServerToolUse *serverToolUse  `json:"server_tool_use,omitempty"`
	Lifetimes     *cacheLifetimes `json:"cache_creation,omitempty"`
	OutputDetails thinkingTokens  `json:"output_tokens_details,omitzero"`
	Tier          string          `json:"service_tier,omitempty"`
}

type cacheLifetimes struct {
	Short int `json:"ephemeral_5m_input_tokens"`
	Long  int `json:"ephemeral_1h_input_tokens"`
}

type thinkingTokens struct {
	Thinking int `json:"thinking_tokens"`
}

type serverToolUse struct {
	Searches int `json:"web_search_requests"`
	Fetches  int `json:"web_fetch_requests,omitempty"`
}

type block struct {
	Type      string          `json:"type"`
	Text      *string         `json:"text,omitempty"`
	Citations []citation      `json:"citations,omitempty"`
	Thinking  string          `json:"thinking,omitempty"`
	Signature string          `json:"signature,omitempty"`
	Data      string          `json:"data,omitempty"`
	ID        string          `json:"id,omitempty"`
	Name      string          `json:"name,omitempty"`
	Input     json.RawMessage `json:"input,omitempty"`
	ToolUseID string          `json:"tool_use_id,omitempty"`
	// Content is a list of search results, or a result or error object.
	Content json.RawMessage `json:"content,omitempty"`
	Caller  *caller         `json:"caller,omitempty"`
}

type caller struct {
	Type   string `json:"type"`
	ToolID string `json:"tool_id"`
}

type citation struct {
	Type           string `json:"type"`
	CitedText      string `json:"cited_text"`
	URL            string `json:"url,omitempty"`
	Title          string `json:"title,omitempty"`
	EncryptedIndex string `json:"encrypted_index,omitempty"`
	DocumentIndex  *int   `json:"document_index,omitempty"`
	DocumentTitle  string `json:"document_title,omitempty"`
	Start          *int   `json:"start_char_index,omitempty"`
	End            *int   `json:"end_char_index,omitempty"`
}

type toolInput struct {
	Query string `json:"query,omitempty"`
	URL   string `json:"url,omitempty"`
	Code  string `json:"code,omitempty"`
}

type searchResult struct {
	Type             string  `json:"type"`
	Title            string  `json:"title"`
	URL              string  `json:"url"`
	EncryptedContent string  `json:"encrypted_content"`
	PageAge          *string `json:"page_age"`
}

type toolError struct {
	Type string `json:"type"`
	Code string `json:"error_code"`
}

type fetchResult struct {
	Type        string   `json:"type"`
	URL         string   `json:"url"`
	RetrievedAt string   `json:"retrieved_at"`
	Content     document `json:"content"`
}

type document struct {
	Type      string          `json:"type"`
	Source    documentSource  `json:"source"`
	Title     string          `json:"title"`
	Citations citationsOption `json:"citations,omitzero"`
}

type documentSource struct {
	Type      string `json:"type"`
	MediaType string `json:"media_type"`
	Data      string `json:"data"`
}

type codeResult struct {
	Type       string  `json:"type"`
	Stdout     string  `json:"stdout"`
	Stderr     string  `json:"stderr"`
	ReturnCode int     `json:"return_code"`
	Content    []block `json:"content"`
}
