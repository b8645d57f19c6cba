// Package interop holds set-ups for real gateways. guardcheck init prints them, and make interop proves them.
package interop

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"

	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

// Each folder has a target file, whose last key is start, and any settings that the gateway reads.
//
//go:embed all:presets
var presets embed.FS

const targetFile = "target.yaml"

// Presets names the set-ups.
func Presets() []string {
	folders, _ := presets.ReadDir("presets")
	names := make([]string, len(folders))
	for i, folder := range folders {
		names[i] = folder.Name()
	}
	return names
}

// Preset gives a target file for a gateway that its user runs. How to have it
// started, and the gateway's own settings, follow as comments.
func Preset(name string) (string, error) {
	if err := yamlfile.OneOf("preset", name, Presets()); err != nil {
		return "", err
	}
	folder := "presets/" + name + "/"
	whole, err := presets.ReadFile(folder + targetFile)
	if err != nil {
		return "", err
	}
	target, start, _ := strings.Cut(string(whole), "\nstart:")
	text := "# Save this as target.yaml. A value written ${NAME} is read from the environment.\n" +
		"#   guardcheck doctor --target target.yaml\n" +
		"#   guardcheck run --target target.yaml --out out\n" + target +
		"\n\n# Uncomment this to have guardcheck start and stop the gateway.\n" + commented("start:"+start)
	err = fs.WalkDir(presets, "presets/"+name, func(path string, file fs.DirEntry, err error) error {
		if err != nil || file.IsDir() || file.Name() == targetFile {
			return err
		}
		settings, err := presets.ReadFile(path)
		text += fmt.Sprintf("\n# The gateway's settings, which point it at the fakes. Save them as %s:\n%s",
			strings.TrimPrefix(path, folder), commented(string(settings)))
		return err
	})
	return text, err
}

func commented(text string) string {
	var lines strings.Builder
	for line := range strings.Lines(text) {
		lines.WriteString("# " + line)
	}
	return lines.String()
}
