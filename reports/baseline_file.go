package reports

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/google/renameio/v2/maybe"
	"go.yaml.in/yaml/v3"

	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

const emptyBaseline = `# Known faults. They do not change guardcheck's exit code; an entry that excuses nothing does.
# An entry names a fault, or cases by an id: rule/case/provider/api/streamed|plain or its first parts, with * for any one part.

format: 1
known: []
`

// LoadBaseline reads a baseline file.
func LoadBaseline(path string) (*Baseline, error) {
	root, err := yamlfile.Open(path)
	if err != nil {
		return nil, err
	}
	return decodeBaseline(root)
}

func parseBaseline(path string, data []byte) (*Baseline, error) {
	root, err := yamlfile.Parse(path, data)
	if err != nil {
		return nil, err
	}
	return decodeBaseline(root)
}

func decodeBaseline(root yamlfile.Place) (*Baseline, error) {
	var baseline Baseline
	if err := root.CheckFormat(baselineFormat); err != nil {
		return nil, err
	}
	if yamlfile.Lookup(root.Node, "format") == nil {
		return nil, root.Errorf("not a baseline: it lacks the line `format: %d`", baselineFormat)
	}
	if err := root.Decode(&baseline); err != nil {
		return nil, err
	}
	for i, entry := range baseline.Known {
		if err := entry.check(yamlfile.Place{File: root.File, Node: root.At("known").Node.Content[i]}); err != nil {
			return nil, err
		}
	}
	return &baseline, nil
}

func (k Known) check(at yamlfile.Place) error {
	badPart := func(part string) bool { return part == "" || part != anyPart && strings.ContainsAny(part, `*?[\/`) }
	switch p := patternOf(k.ID); {
	case k.name() == "":
		return at.Errorf("the entry needs an id (a rule or a case) or a fault")
	case k.Fault != "" && (k.ID != "" || k.Status != ""):
		return at.Errorf("an entry with a fault has no id and no status")
	case strings.ContainsAny(k.Fault, "*? "):
		return at.At("fault").Errorf("%q is not a fault's id, such as fee-missing; it is matched whole", k.Fault)
	case k.Fault == "" && (k.Depth != nil || k.Seed != nil):
		return at.Errorf("only an entry with a fault has a depth or a seed")
	case k.Fault == "" && slices.ContainsFunc(p[:], badPart):
		return at.At("id").Errorf("%q is not rule/case/provider/api/streamed|plain or its first parts; "+
			"* stands for one whole part", k.ID)
	case !excusable(k.excuses()):
		return at.At("status").Errorf("an entry excuses the status failed or unverified, not %q", k.Status)
	case strings.TrimSpace(k.Reason) == "":
		return at.Errorf("%q needs a reason", k.name())
	}
	return nil
}

// baselineFile is a baseline with the YAML that it came from, comments included.
type baselineFile struct {
	*Baseline
	document yaml.Node
}

// CheckBaseline refuses a path that WriteBaseline cannot write, or that holds a file that is no baseline.
func CheckBaseline(path string) error {
	if _, err := openToRewrite(path); err != nil {
		return err
	}
	return checkWritable(path, filepath.Dir(behindLinks(path)))
}

func behindLinks(path string) string {
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		return linked
	}
	return path
}

// documentEnd is left out, since yaml drops the comment before it.
var documentEnd = regexp.MustCompile(`(?m)^\.\.\.(?:[ \t]+|$)`)

func openToRewrite(path string) (*baselineFile, error) {
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	if len(data) == 0 {
		data = []byte(emptyBaseline)
	}
	var file baselineFile
	if file.Baseline, err = parseBaseline(path, data); err == nil {
		// yaml reads CRLF in a comment as two line ends, and would move the comment.
		data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
		err = yaml.Unmarshal(documentEnd.ReplaceAll(data, nil), &file.document)
	}
	if err != nil {
		return nil, fmt.Errorf("%w\nThe file is left as it is: only a valid baseline is rewritten", err)
	}
	inlineAliases(&file.document)
	return &file, nil
}

// inlineAliases lets an entry be removed although others refer to its reason.
func inlineAliases(node *yaml.Node) {
	if node.Anchor = ""; node.Kind == yaml.AliasNode {
		alias := *node
		*node = *node.Alias
		node.HeadComment, node.LineComment, node.FootComment = alias.HeadComment, alias.LineComment, alias.FootComment
	}
	for _, child := range node.Content {
		inlineAliases(child)
	}
}

// WriteBaseline writes an entry for each fault that counts for the exit code, and entries for the cases
// that count and are unverified for other reasons. Of a baseline that is already there it keeps
// the reasons, the comments and the entries that the run could not judge.
func WriteBaseline(path string, report *Report, strict bool) error {
	if report.Interrupted {
		return fmt.Errorf("%s was not written: the run was interrupted", path)
	}
	file, err := openToRewrite(path)
	if err != nil {
		return err
	}
	root := file.document.Content[0]
	list := yamlfile.Lookup(root, "known")
	if list == nil {
		list = &yaml.Node{}
		root.Content = append(root.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: "known"}, list)
	}
	if list.Content, err = file.revised(list.Content, report, strict); err != nil {
		return err
	}
	// The comment beside `known:` belongs to the key above a block list, and to the list itself in `known: []`.
	key := root.Content[slices.Index(root.Content, list)-1]
	key.LineComment, list.LineComment = strings.TrimSpace(key.LineComment+" "+list.LineComment), ""
	if len(list.Content) == 0 {
		key.LineComment, list.LineComment = "", key.LineComment
	}
	list.Kind, list.Tag, list.Style, list.Value = yaml.SequenceNode, "", 0, ""
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	if err := errors.Join(encoder.Encode(&file.document), encoder.Close()); err != nil {
		return err
	}
	if _, err := parseBaseline(path, text.Bytes()); err != nil {
		return fmt.Errorf("%s is left as it is, since its new text would not be a valid baseline: %w", path, err)
	}
	path = behindLinks(path)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return maybe.WriteFile(path, text.Bytes(), 0o644)
}
