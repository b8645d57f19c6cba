package markers

import "github.com/tidwall/gjson"

// Usage is a reply's token counts. No token is of two kinds: Input leaves out cached
// tokens, and Thoughts are the reasoning tokens that the API does not count in Output.
type Usage struct {
	Input, CacheRead, CacheWrite, ToolPrompt int64
	Output, Thoughts                         int64
}

// Prompt is every input token, cached or not.
func (u Usage) Prompt() int64 { return u.Input + u.CacheRead + u.CacheWrite }

// Details is what a reply says of its usage besides the counts in Usage.
type Details struct {
	// Reasoning and AudioOutput are parts of Usage.Output.
	Reasoning, AudioOutput int64
	// AudioInput is a part of Usage.Input.
	AudioInput int64
	// LongCacheWrite is the part of Usage.CacheWrite that is kept for an hour.
	LongCacheWrite int64
	// Total is the reply's own sum, or nil where it gives none.
	Total *int64
	// HasUsage is set where the reply has a usage object, even an empty one.
	HasUsage bool
	// NoInput and NoOutput are set where the count is missing, which is not the same as zero.
	NoInput, NoOutput bool
	// Tier is the service tier that was served, in the API's own words.
	Tier string
}

// outline reads which of its three main counts a usage object has.
func outline(usage gjson.Result, input, output, total string) Details {
	details := Details{
		HasUsage: usage.IsObject(),
		NoInput:  usage.Get(input).Type != gjson.Number, NoOutput: usage.Get(output).Type != gjson.Number,
	}
	if sum := usage.Get(total); sum.Type == gjson.Number {
		details.Total = new(sum.Int())
	}
	return details
}

// openAIUsage reads usage whose input includes its cached tokens.
func (r *reader) openAIUsage(usage gjson.Result, input, output string) {
	ofInput, ofOutput := usage.Get(input+"_details"), usage.Get(output+"_details")
	read, written := ofInput.Get("cached_tokens").Int(), ofInput.Get("cache_write_tokens").Int()
	r.Usage = Usage{CacheRead: read, CacheWrite: written, Output: usage.Get(output).Int()}
	r.Details = outline(usage, input, output, "total_tokens")
	if !r.Details.NoInput {
		r.Usage.Input = usage.Get(input).Int() - read - written
	}
	r.Details.AudioInput, r.Details.AudioOutput = ofInput.Get("audio_tokens").Int(), ofOutput.Get("audio_tokens").Int()
	// xAI's Chat leaves reasoning out of the output, which only the total shows.
	reasoning := ofOutput.Get("reasoning_tokens").Int()
	if total := r.Details.Total; total != nil && *total == r.Usage.Prompt()+r.Usage.Output+reasoning {
		r.Usage.Thoughts = reasoning
	} else {
		r.Details.Reasoning = reasoning
	}
}
