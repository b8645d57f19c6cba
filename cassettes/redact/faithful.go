package redact

import (
	"fmt"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/markers"
)

// Faithful is Cassette, but it refuses to give a copy that would be judged or
// billed otherwise than c. Text, queries and addresses may lose their secrets.
func (r *Redactor) Faithful(c *cassettes.Cassette) (*cassettes.Cassette, error) {
	clean := r.Cassette(c)
	for n, before := range c.Interactions {
		after := clean.Interactions[n]
		if after.Body == before.Body {
			continue
		}
		was, is := outline(before), outline(after)
		for part, name := range outlineParts {
			if was[part] != is[part] {
				return nil, fmt.Errorf("redaction would change the %s of reply %d, since a credential or a --redact pattern "+
					"matches part of its structure; narrow the pattern, or use a credential that is no word of the reply", name, n)
			}
		}
	}
	return clean, nil
}

var outlineParts = [...]string{"form", "search count", "usage", "markers", "stop reason"}

// outline gives each of outlineParts as a text to compare.
func outline(i cassettes.Interaction) [len(outlineParts)]string {
	folded, err := i.Fold()
	reply := markers.Read(i.API(), folded.JSON)
	shown := fmt.Appendln(nil, len(reply.Citations), reply.Confirmed(), reply.Text == "")
	for _, item := range reply.Items {
		shown = fmt.Appendln(shown, item.Kind, item.Name, item.Error, len(item.Queries), len(item.Sources))
	}
	return [...]string{
		fmt.Sprint(reply.API, i.Streamed(), err == nil, folded.Complete, folded.Error == ""),
		fmt.Sprint(reply.Searches), fmt.Sprint(reply.Usage, gjson.Get(folded.JSON, "[usage,usageMetadata]").Raw), string(shown), reply.Stop,
	}
}
