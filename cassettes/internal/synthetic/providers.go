package main

import (
	"fmt"
	"net/http"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/wire"
)

type providerName string

const (
	claude   providerName = "claude"
	glm      providerName = "glm"
	gemini   providerName = "gemini"
	muse     providerName = "muse"
	grok     providerName = "grok"
	composer providerName = "composer"
	kimi     providerName = "kimi"
)

type provider struct {
	name    providerName
	model   string
	urls    []string
	stories map[string]story
}

func providers() []provider {
	return []provider{
		{claude, "claude-opus-5", []string{"https://api.anthropic.com/v1/messages"}, claudeStories()},
		{glm, "glm-5", []string{
			"https://api.z.ai/api/paas/v4/chat/completions",
			"https://api.z.ai/api/anthropic/v1/messages",
			"https://api.z.ai/api/v1/responses",
		}, glmStories()},
		{gemini, "gemini-4-argon", []string{
			"https://generativelanguage.googleapis.com/v1beta/models/gemini-4-argon:streamGenerateContent?alt=sse",
		}, geminiStories()},
		{muse, "muse-spark-1.3", []string{
			"https://api.meta.ai/v1/responses",
			"https://api.meta.ai/v1/messages",
			"https://api.meta.ai/v1/chat/completions",
		}, museStories()},
		{grok, "grok-4.3", []string{"https://api.x.ai/v1/responses", "https://api.x.ai/v1/chat/completions"},
			builtInSearchStories("Gladewick", "Hollyford", "Ivorymoor", "Jettystone")},
		// Composer has no public API, so its address is invented too.
		{composer, "composer-2", []string{"https://composer.example.com/v1/chat/completions"},
			builtInSearchStories("Knollbury", "Lupinvale", "Merrowdown", "Nutmarsh")},
		{kimi, "kimi-k3", []string{"https://api.moonshot.ai/v1/chat/completions"}, kimiStories()},
	}
}

// startTime is when every reply was made, in Unix seconds.
const startTime = 1792400000

// A telling is one story as one provider tells it.
type telling struct {
	story
	provider providerName
	model    string
}

// A dialect writes the request and the stream of one turn in one API.
type dialect interface {
	request(index int) string
	stream(index int) ([]wire.Event, error)
}

func (t telling) dialect(api wire.API) dialect {
	switch api {
	case wire.Messages:
		return messagesDialect{t}
	case wire.Responses:
		return responsesDialect{t}
	case wire.Gemini:
		return geminiDialect{t}
	default:
		return chatDialect{t}
	}
}

func (p provider) cassette(name string) (*cassettes.Cassette, error) {
	told := telling{p.stories[name], p.name, p.model}
	cassette := &cassettes.Cassette{Name: string(p.name) + "/" + name}
	searched := told.turns[0].has(callsServer)
	if p.name == kimi && searched {
		var tool cassettes.Interaction
		tool, told.prompt = kimiTool(told.story)
		cassette.Interactions = append(cassette.Interactions, tool)
	}
	for _, url := range p.urls {
		api := apiOf(url)
		if p.name == muse && api == wire.Chat && searched {
			continue // Meta's Chat has no search
		}
		for index, turn := range told.turns {
			if turn.historyOnly {
				continue
			}
			interaction, err := told.interaction(url, index)
			if err != nil {
				return nil, fmt.Errorf("%s, turn %d on %s: %w", cassette.Name, index+1, api, err)
			}
			cassette.Interactions = append(cassette.Interactions, interaction)
		}
	}
	return cassette, nil
}

func (t telling) interaction(url string, index int) (cassettes.Interaction, error) {
	api := apiOf(url)
	dialect := t.dialect(api)
	if message := t.turns[index].rejection; message != "" {
		body := wire.ErrorBody(api, http.StatusBadRequest, message)
		return exchange(url, dialect.request(index), http.StatusBadRequest, jsonType, body), nil
	}
	events, err := dialect.stream(index)
	if err != nil {
		return cassettes.Interaction{}, err
	}
	return exchange(url, dialect.request(index), http.StatusOK, streamType, frame(api, events)), nil
}

// replyID is the id of the reply to a turn.
func (t telling) replyID(prefix string, index int) string {
	return t.town.id(prefix, fmt.Sprint(prefix, index))
}
