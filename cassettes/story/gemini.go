package story

import (
	"encoding/json"
	"html"
	"slices"
)

type geminiFunction struct {
	Name string          `json:"name"`
	Args json.RawMessage `json:"args"`
}

type content struct {
	Parts []geminiPart `json:"parts,omitempty"`
	Role  string       `json:"role"`
}

type geminiPart struct {
	Text             string          `json:"text,omitempty"`
	Thought          bool            `json:"thought,omitempty"`
	FunctionCall     *geminiFunction `json:"functionCall,omitempty"`
	ToolCall         *serverCall     `json:"toolCall,omitempty"`
	ToolResponse     *serverCall     `json:"toolResponse,omitempty"`
	ThoughtSignature string          `json:"thoughtSignature,omitempty"`
}

type serverCall struct {
	ID       string     `json:"id"`
	Type     string     `json:"toolType"`
	Args     serverArgs `json:"args,omitzero"`
	Response serverArgs `json:"response,omitzero"`
}

type serverArgs struct {
	Queries     []string `json:"queries,omitempty"`
	Suggestions string   `json:"search_suggestions,omitempty"`
}

type geminiReply struct {
	Candidates []candidate `json:"candidates"`
	Usage      geminiUsage `json:"usageMetadata"`
	Model      string      `json:"modelVersion"`
	ID         string      `json:"responseId"`
}

type candidate struct {
	Content      content    `json:"content"`
	FinishReason string     `json:"finishReason"`
	Index        int        `json:"index"`
	Grounding    *grounding `json:"groundingMetadata,omitempty"`
}

type geminiUsage struct {
	Prompt            int             `json:"promptTokenCount"`
	Candidates        int             `json:"candidatesTokenCount"`
	Total             int             `json:"totalTokenCount"`
	Cached            int             `json:"cachedContentTokenCount,omitempty"`
	ToolPrompt        int             `json:"toolUsePromptTokenCount,omitempty"`
	Thoughts          int             `json:"thoughtsTokenCount,omitempty"`
	PromptDetails     []modalityCount `json:"promptTokensDetails,omitempty"`
	CandidatesDetails []modalityCount `json:"candidatesTokensDetails,omitempty"`
	CacheDetails      []modalityCount `json:"cacheTokensDetails,omitempty"`
	ToolPromptDetails []modalityCount `json:"toolUsePromptTokensDetails,omitempty"`
	Tier              string          `json:"serviceTier,omitempty"`
}

type modalityCount struct {
	Modality string `json:"modality"`
	Tokens   int    `json:"tokenCount"`
}

type grounding struct {
	EntryPoint entryPoint       `json:"searchEntryPoint"`
	Chunks     []groundingChunk `json:"groundingChunks"`
	Supports   []support        `json:"groundingSupports"`
	Queries    []string         `json:"webSearchQueries"`
}

type entryPoint struct {
	HTML string `json:"renderedContent"`
}

type groundingChunk struct {
	Web webSource `json:"web"`
}

type webSource struct {
	URI   string `json:"uri"`
	Title string `json:"title"`
}

type support struct {
	Segment segment `json:"segment"`
	Chunks  []int   `json:"groundingChunkIndices"`
}

// A segment's offsets are in bytes.
type segment struct {
	Start int    `json:"startIndex,omitempty"`
	End   int    `json:"endIndex"`
	Text  string `json:"text"`
}

func (r rendering) geminiReply(ending string) json.RawMessage {
	return encode(geminiReply{
		Candidates: []candidate{{Content: content{r.geminiParts(), "model"}, FinishReason: ending, Grounding: r.grounding()}},
		Usage:      r.geminiUsage(),
		Model:      r.model, ID: r.replyID(""),
	})
}

// geminiParts puts all thoughts first, and signs only the first of the calls, as Google does.
func (r rendering) geminiParts() (parts []geminiPart) {
	if thoughts, _ := join(r.Steps, Thinks); thoughts != "" {
		parts = append(parts, geminiPart{Text: thoughts, Thought: true})
	}
	if found := r.grounding(); r.Layout.ShowsSearches && found != nil {
		call := serverCall{ID: r.replyID("search"), Type: "GOOGLE_SEARCH_WEB"}
		response := call
		call.Args.Queries, response.Response.Suggestions = found.Queries, found.EntryPoint.HTML
		parts = append(parts, geminiPart{ToolCall: &call}, geminiPart{ToolResponse: &response})
	}
	shown := slices.DeleteFunc(slices.Clone(r.Steps), func(s Step) bool { return s.Kind != Says && s.Kind != CallsFunction })
	signature := r.town.opaque("thought")
	for _, passage := range passages(shown) {
		if text, _ := join(passage, Says); text != "" {
			parts = append(parts, geminiPart{Text: text})
		}
		if f := passage[0].Function; f.Name != "" && !f.CutShort {
			parts = append(parts, geminiPart{FunctionCall: &geminiFunction{f.Name, f.Arguments}, ThoughtSignature: signature})
			signature = ""
		}
	}
	return parts
}

func (r rendering) geminiUsage() geminiUsage {
	used := r.Usage
	said := used.Output - used.Reasoning
	return geminiUsage{
		Prompt: used.prompt(), Candidates: said, Total: used.prompt() + used.Output + used.ToolPrompt,
		Cached: used.CacheRead, ToolPrompt: used.ToolPrompt, Thoughts: used.Reasoning, Tier: used.Tier,
		PromptDetails: used.modalities(used.prompt(), used.AudioInput), CandidatesDetails: used.modalities(said, used.AudioOutput),
		CacheDetails: used.modalities(used.CacheRead, 0), ToolPromptDetails: used.modalities(used.ToolPrompt, 0),
	}
}

func (u Usage) modalities(tokens, audio int) []modalityCount {
	if audio > 0 {
		return []modalityCount{{"TEXT", tokens - audio}, {"AUDIO", audio}}
	}
	if u.ByModality && tokens > 0 {
		return []modalityCount{{"TEXT", tokens}}
	}
	return nil
}

func (r rendering) grounding() *grounding {
	var metadata grounding
	for _, c := range r.calls(StartsCall) {
		metadata.Queries = append(metadata.Queries, c.Queries...)
	}
	if len(metadata.Queries) == 0 {
		return nil
	}
	last := metadata.Queries[len(metadata.Queries)-1]
	metadata.EntryPoint.HTML = `<div class="chip">` + html.EscapeString(last) + "</div>"
	sources := r.found()
	for _, s := range sources {
		// Google gives a redirect and a bare domain, not the page's own URL and title.
		redirect := r.town.id("https://search.example.com/grounding-api-redirect/", s.URL)
		metadata.Chunks = append(metadata.Chunks, groundingChunk{webSource{redirect, s.host()}})
	}
	_, cited := join(r.Steps, Says)
	for _, span := range cited {
		supported := support{Segment: segment{len(span.before), len(span.before) + len(span.text), span.text}}
		for _, s := range span.sources {
			supported.Chunks = append(supported.Chunks, slices.Index(sources, s))
		}
		metadata.Supports = append(metadata.Supports, supported)
	}
	return &metadata
}
