// Synthetic writes the built-in cassettes. Each is a short story, which every API of its provider
// then tells with that provider's own stream habits. All content is invented.
package main

//go:generate go run . ../../tapes

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2/maybe"

	"github.com/guardcheck/guardcheck/cassettes"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: synthetic FOLDER")
		os.Exit(2)
	}
	if err := write(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "synthetic:", err)
		os.Exit(1)
	}
}

func write(folder string) error {
	all, err := generate()
	if err != nil {
		return err
	}
	for _, cassette := range all {
		data, err := cassettes.Marshal(cassette)
		if err != nil {
			return fmt.Errorf("%s: %w", cassette.Name, err)
		}
		path := filepath.Join(folder, cassette.Name+".yaml")
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := maybe.WriteFile(path, data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

func generate() ([]*cassettes.Cassette, error) {
	var all []*cassettes.Cassette
	for _, p := range providers() {
		for name := range p.stories {
			cassette, err := p.cassette(name)
			if err != nil {
				return nil, err
			}
			all = append(all, cassette)
		}
	}
	return all, nil
}
