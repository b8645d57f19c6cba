package target

import (
	"errors"
	"slices"

	"github.com/guardcheck/guardcheck/scenarios"
	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

// Claimed gives the levels that the gateway is taken to have, in their usual order: those that it
// declares and those asked for, where asking for policy or native sets the other aside.
func (t Target) Claimed(asked ...scenarios.Level) []scenarios.Level {
	declared := t.Levels
	if len(declared) == 0 {
		declared = []scenarios.Level{scenarios.Relay, scenarios.Policy, scenarios.Billing, scenarios.Advised}
	}
	excludes := map[scenarios.Level]scenarios.Level{scenarios.Policy: scenarios.Native, scenarios.Native: scenarios.Policy}
	var levels []scenarios.Level
	for _, name := range scenarios.Relay.Choices() {
		level := scenarios.Level(name)
		if slices.Contains(asked, level) || slices.Contains(declared, level) && !slices.Contains(asked, excludes[level]) {
			levels = append(levels, level)
		}
	}
	return levels
}

// LevelsToRun gives the levels asked for, or else those claimed.
func (t Target) LevelsToRun(asked []scenarios.Level) []scenarios.Level {
	return slices.DeleteFunc(t.Claimed(asked...), func(level scenarios.Level) bool {
		return len(asked) > 0 && !slices.Contains(asked, level)
	})
}

// CheckLevels refuses a level that is unknown, and two that exclude each other.
func CheckLevels(levels []scenarios.Level) error {
	for _, level := range levels {
		if err := yamlfile.OneOf("level", string(level), level.Choices()); err != nil {
			return err
		}
	}
	if slices.Contains(levels, scenarios.Policy) && slices.Contains(levels, scenarios.Native) {
		return errors.New("the levels policy and native exclude each other: one refuses what the other must serve")
	}
	return nil
}
