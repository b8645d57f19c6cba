// Synthetic writes the built-in cassettes. Each is a short story, rendered on every endpoint
// that providers.yaml gives its provider. All content is invented.
package main

//go:generate go run . ../../../scenarios/providers.yaml ../../tapes

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2/maybe"
	"go.yaml.in/yaml/v3"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/story"
)

// ownStories are those that a provider has beside the usual ones, or in their place.
var ownStories = map[string]map[string]story.Story{
	"claude": claudeStories(), "glm": glmStories(), "gemini": geminiStories(), "muse": museStories(), "kimi": kimiStories(),
}

// provider is what is needed of an entry of providers.yaml. The scenarios package
// cannot give it, since that refuses a rule whose cassette is yet to be written.
type provider struct {
	Name     string         `yaml:"name"`
	ModeOf   string         `yaml:"mode_of"`
	Upstream story.Provider `yaml:"upstream"`
}

// stories gives none for a provider that names no towns. Its usual cassettes are rendered when a run asks for them.
func (p provider) stories() map[string]story.Story {
	if p.ModeOf != "" || p.Upstream.Towns == nil {
		return nil
	}
	stories := p.Upstream.Usual(p.Name)
	maps.Copy(stories, ownStories[p.Name])
	return stories
}

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: synthetic PROVIDERS.yaml FOLDER")
		os.Exit(2)
	}
	if err := write(os.Args[1], os.Args[2]); err != nil {
		fmt.Fprintln(os.Stderr, "synthetic:", err)
		os.Exit(1)
	}
}

func readProviders(path string) ([]provider, error) {
	var file struct {
		Providers []provider `yaml:"providers"`
	}
	data, err := os.ReadFile(path)
	if err == nil {
		err = yaml.Unmarshal(data, &file)
	}
	return file.Providers, err
}

func write(providersFile, folder string) error {
	providers, err := readProviders(providersFile)
	if err != nil {
		return err
	}
	for _, p := range providers {
		for name, s := range p.stories() {
			cassette, err := p.Upstream.Cassette(p.Name+"/"+name, s)
			if err != nil {
				return err
			}
			if err := save(filepath.Join(folder, cassette.Name+".yaml"), cassette); err != nil {
				return err
			}
		}
	}
	return nil
}

// save replaces the file, which cassettes.Save never does.
func save(path string, cassette *cassettes.Cassette) error {
	data, err := cassettes.Marshal(cassette)
	if err != nil {
		return fmt.Errorf("%s: %w", cassette.Name, err)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return maybe.WriteFile(path, data, 0o644)
}
