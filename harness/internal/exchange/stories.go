package exchange

import (
	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/story"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/fakes"
)

// storyReplies renders a story only on the API that the gateway calls, and keeps
// nothing, since a run has thousands of stories and plays each once.
func (c *Client) storyReplies(answer Answer) Replies {
	const eventBytes = 64 << 10
	told := *answer.Story
	if answer.NoSearch {
		told = told.WithoutSearch()
	}
	turn := told.Turns[answer.Turn]
	shown := turn.Markers()
	c.learn(markers.Reply{Text: shown.Text, Usage: shown.Usage})
	return Replies{
		prompt: told.Prompt, bytes: eventBytes + len(shown.Text),
		Tokens: shown.Usage.Prompt() + shown.Usage.Output, Searches: int64(turn.Billable(story.PerQuery) + turn.Billable(story.PerCall)),
		on: func(api wire.API) *fakes.Playable {
			// An API on which the story cannot be told is one that the case has no recording for.
			interaction, err := answer.Teller.Reply(api, told, answer.Turn)
			if err != nil {
				return nil
			}
			playable, _ := fakes.NewPlayable("", interaction)
			return playable
		},
	}
}
