package factors

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/guardcheck/guardcheck/cassettes/story"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/scenarios"
	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

//go:embed replies.yaml
var editsFile []byte

// editTable is a factor whose values only set or remove fields of the reply. The file says how it is written.
type editTable struct {
	Factor   string    `yaml:"factor"`
	Needs    []string  `yaml:"needs"`
	Excludes []string  `yaml:"excludes"`
	Meets    []string  `yaml:"meets"`
	Values   []editRow `yaml:"values"`
}

type editRow struct {
	Name      string                `yaml:"name"`
	Says      string                `yaml:"says"`
	Needs     []string              `yaml:"needs"`
	Excludes  []string              `yaml:"excludes"`
	Messages  scenarios.Assignments `yaml:"messages"`
	Chat      scenarios.Assignments `yaml:"chat"`
	Responses scenarios.Assignments `yaml:"responses"`
	Gemini    scenarios.Assignments `yaml:"gemini"`
}

var editTables = sync.OnceValue(func() (tables []editTable) {
	place, err := yamlfile.Parse("replies.yaml", editsFile)
	if err == nil {
		err = place.Decode(&tables)
	}
	if err != nil {
		panic(err) // The file is part of the program, so any test finds this.
	}
	return tables
})

func editFactors(setting Setting) (factors []Factor) {
	for _, table := range editTables() {
		factor := Factor{Name: table.Factor, MeetsOnly: table.Meets}
		for _, row := range table.Values {
			if edits := row.editsOn(setting.Upstream.API()); edits != nil {
				value := does(row.Name, row.Says, func(r *reply) { r.turn.Edits = append(r.turn.Edits, edits...) }, slices.Concat(table.Needs, row.Needs)...)
				factor.Values = append(factor.Values, value.without(table.Excludes...).without(row.Excludes...))
			}
		}
		factors = append(factors, factor)
	}
	return factors
}

func (r editRow) editsOn(api wire.API) (edits []story.Edit) {
	byAPI := map[wire.API]scenarios.Assignments{wire.Messages: r.Messages, wire.Chat: r.Chat, wire.Responses: r.Responses, wire.Gemini: r.Gemini}
	for _, field := range byAPI[api] {
		edit := story.Edit{API: api, Path: field.Path, JSON: string(field.Value)}
		if events, path, inEvents := strings.Cut(field.Path, " | "); inEvents {
			edit.InEvents, edit.Path = events, path
		}
		if edit.JSON == `"ABSENT"` {
			edit.JSON = ""
		}
		edits = append(edits, edit)
	}
	return edits
}
