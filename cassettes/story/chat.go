package story

import (
	"cmp"
	"encoding/json"
)

type chatCall struct {
	ID       string       `json:"id"`
	Type     string       `json:"type"`
	Function chatFunction `json:"function"`
}

type chatFunction struct {
	Name      string `json:"name"`
	Arguments string `json:"arguments"`
}

type searchRow struct {
	Title   string `json:"title"`
	Content string `json:"content"`
	Link    string `json:"link"`
	Media   string `json:"media"`
	Icon    string `json:"icon"`
	Refer   string `json:"refer"`
	Date    string `json:"publish_date"`
}

type chatMessage struct {
	Role        string           `json:"role"`
	Content     string           `json:"content"`
	Reasoning   string           `json:"reasoning_content,omitempty"`
	Annotations []chatAnnotation `json:"annotations,omitempty"`
	ToolCalls   []chatCall       `json:"tool_calls,omitempty"`
}

type chatAnnotation struct {
	Type     string      `json:"type"`
	Citation urlCitation `json:"url_citation"`
}

type completion struct {
	ID      string    `json:"id"`
	Object  string    `json:"object"`
	Created int       `json:"created"`
	Model   string    `json:"model"`
	Choices []choice  `json:"choices"`
	Usage   chatUsage `json:"usage"`
	Tier    string    `json:"service_tier,omitempty"`
}

type choice struct {
	Index        int         `json:"index"`
	Message      chatMessage `json:"message"`
	FinishReason string      `json:"finish_reason"`
}

type chatUsage struct {
	Prompt        int             `json:"prompt_tokens"`
	Completion    int             `json:"completion_tokens"`
	Total         int             `json:"total_tokens"`
	Details       cachedTokens    `json:"prompt_tokens_details"`
	OutputDetails reasoningTokens `json:"completion_tokens_details,omitzero"`
}

func (r rendering) chatReply(ending string) json.RawMessage {
	if r.dialect.OwnFinishReasons {
		ending = cmp.Or(map[Ending]string{Refused: "sensitive", ContextFull: "model_context_window_exceeded"}[r.Ending], ending)
	}
	text, cited := join(r.Steps, Says)
	thoughts, _ := join(r.Steps, Thinks)
	message := chatMessage{Role: "assistant", Content: text, Reasoning: thoughts}
	if r.dialect.Sources == InAnnotations {
		for _, citation := range urlCitations(cited) {
			message.Annotations = append(message.Annotations, chatAnnotation{"url_citation", citation})
		}
	}
	for _, f := range r.functions() {
		message.ToolCalls = append(message.ToolCalls, chatCall{r.town.id("call_", f.key()), "function", chatFunction{f.Name, f.arguments()}})
	}
	return encode(completion{
		ID: r.replyID("chatcmpl-"), Object: "chat.completion", Created: startTime, Model: r.model,
		Choices: []choice{{Message: message, FinishReason: ending}},
		Usage:   r.chatUsage(), Tier: r.Usage.Tier,
	})
}

func (r rendering) chatUsage() chatUsage {
	used := r.Usage
	usage := chatUsage{
		Prompt: used.prompt(), Completion: used.Output, Total: used.prompt() + used.Output,
		Details:       cachedTokens{Cached: used.CacheRead, Written: used.CacheWrite, Audio: used.AudioInput},
		OutputDetails: reasoningTokens{Reasoning: used.Reasoning, Audio: used.AudioOutput},
	}
	if used.ByModality {
		usage.Details.Text, usage.OutputDetails.Text = used.prompt()-used.AudioInput, used.Output-used.Reasoning-used.AudioOutput
	}
	if r.dialect.ReasoningApart {
		usage.Completion -= used.Reasoning
	}
	return usage
}
