package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/guardcheck/guardcheck/scenarios"
)

type completionCommand struct {
	Shell string `arg:"" enum:"bash,zsh,fish" help:"bash, zsh or fish."`
}

func (completionCommand) Help() string { return "Example:\n\n    source <(guardcheck completion bash)" }

// Each script asks the program for candidates, and falls back on file names.
var completionScripts = map[string]string{
	"bash": `_guardcheck() {
  local IFS=$'\n'
  COMPREPLY=($(guardcheck complete -- "${COMP_WORDS[@]:1:COMP_CWORD}"))
}
complete -o default -F _guardcheck guardcheck
`,
	"zsh": `_guardcheck() {
  local -a found=(${(f)"$(guardcheck complete -- "${(@)words[2,CURRENT]}")"})
  if (( $#found )); then compadd -a found; else _files; fi
}
compdef _guardcheck guardcheck
`,
	"fish": `complete -c guardcheck -a '(guardcheck complete -- (commandline -opc)[2..] (commandline -ct | string collect -a))'
`,
}

func (s *completionCommand) Run(c *console) error {
	_, err := fmt.Fprint(c.stdout, completionScripts[s.Shell])
	return err
}

// completeCommand lists what may stand in place of the last of its words.
type completeCommand struct {
	Words []string `arg:"" optional:""`
}

func (s *completeCommand) Run(c *console, parsed *kong.Context) error {
	if len(s.Words) == 0 {
		return nil
	}
	var lines strings.Builder
	last := len(s.Words) - 1
	for _, candidate := range candidates(parsed.Model.Node, s.Words[:last], s.Words[last]) {
		if strings.HasPrefix(candidate, s.Words[last]) {
			lines.WriteString(candidate + "\n")
		}
	}
	_, err := fmt.Fprint(c.stdout, lines.String())
	return err
}

func candidates(node *kong.Node, before []string, current string) (found []string) {
	for _, word := range before {
		if i := slices.IndexFunc(node.Children, func(child *kong.Node) bool { return child.Name == word }); i >= 0 {
			node = node.Children[i]
		}
	}
	for _, flag := range slices.Concat(node.AllFlags(true)...) {
		if len(before) > 0 && before[len(before)-1] == "--"+flag.Name && !flag.IsBool() {
			return valuesOf(flag.Value)
		}
		if strings.HasPrefix(current, "-") {
			found = append(found, "--"+flag.Name)
		}
	}
	for _, child := range node.Children {
		if !child.Hidden {
			found = append(found, child.Name)
		}
	}
	if len(node.Positional) > 0 {
		found = append(found, valuesOf(node.Positional[0])...)
	}
	return found
}

func valuesOf(value *kong.Value) []string {
	suite, err := scenarios.Builtin()
	switch {
	case value.Enum != "":
		return slices.Sorted(maps.Keys(value.EnumMap()))
	case value.Name == "levels":
		return scenarios.Relay.Choices()
	case err == nil && value.Name == "provider":
		return suite.ProviderNames()
	case err == nil && slices.Contains([]string{"rules", "case", "id"}, value.Name):
		return suite.RuleIDs()
	}
	return nil
}
