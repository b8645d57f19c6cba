package factors

import (
	"cmp"
	"embed"
	"io/fs"
	"slices"
	"sync"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/scenarios"
	"github.com/guardcheck/guardcheck/scenarios/yamlfile"
)

// tableFiles have the factors that only set fields of the request. requests/README.md says how they are written.
//
//go:embed requests/*.yaml
var tableFiles embed.FS

// table is a factor as it is written. What it says beside its values holds for each of them.
type table struct {
	Factor string `yaml:"factor"`
	// Meets is the factor's MeetsOnly.
	Meets   []string `yaml:"meets"`
	Written bool     `yaml:"written"`
	Values  []row    `yaml:"values"`
	terms   `yaml:",inline"`
}

// terms say where a value applies.
type terms struct {
	Needs     []string  `yaml:"needs"`
	Excludes  []string  `yaml:"excludes"`
	Refusable refusable `yaml:"refusable"`
	PartOf    string    `yaml:"part_of"`
	// SearchHas is a field that the route's search tool must have.
	SearchHas string `yaml:"search_has"`
}

// row is a value as it is written. It is on the APIs for which it sets something.
type row struct {
	Name string `yaml:"name"`
	Says string `yaml:"says"`
	// Rare values go into a factor of their own that meets no other, which keeps the covering set small.
	Rare      bool                  `yaml:"rare"`
	All       scenarios.Assignments `yaml:"all"`
	Messages  scenarios.Assignments `yaml:"messages"`
	OpenAI    scenarios.Assignments `yaml:"openai"`
	Chat      scenarios.Assignments `yaml:"chat"`
	Responses scenarios.Assignments `yaml:"responses"`
	terms     `yaml:",inline"`
}

// refusable says where a correct gateway may refuse a value.
type refusable string

const (
	always refusable = "always"
	// translated is for what the client's API has and another may lack.
	translated refusable = "translated"
	// relayed is for what a provider may lack though it offers the client's API, and a translation must put in other words.
	relayed refusable = "relayed"
)

// Choices implements yamlfile.Choice.
func (refusable) Choices() []string {
	return []string{string(always), string(translated), string(relayed)}
}

var tables = sync.OnceValue(func() (all []table) {
	names, _ := fs.Glob(tableFiles, "requests/*.yaml")
	for _, name := range names {
		var some []table
		data, _ := tableFiles.ReadFile(name)
		place, err := yamlfile.Parse(name, data)
		if err == nil {
			err = place.Decode(&some)
		}
		if err != nil {
			panic(err) // The files are part of the program, so any test finds this.
		}
		all = append(all, some...)
	}
	return all
})

func tableFactors(setting Setting) (factors []Factor) {
	for _, t := range tables() {
		usual, rare := Factor{Name: t.Factor, MeetsOnly: t.Meets}, Factor{Name: t.Factor + ".rare", MeetsOnly: []string{}}
		for _, r := range t.Values {
			value, exists := t.value(r, setting)
			if exists && r.Rare {
				rare.Values = append(rare.Values, value)
			} else if exists {
				usual.Values = append(usual.Values, value)
			}
		}
		factors = append(factors, usual, rare)
	}
	return factors
}

func (t table) value(r row, setting Setting) (value Value, exists bool) {
	changes, field := r.changesOn(setting.Route.API), cmp.Or(r.SearchHas, t.SearchHas)
	refused, route := cmp.Or(r.Refusable, t.Refusable), translated
	if setting.Upstream.API() == setting.Route.API {
		route = relayed
	}
	value = Value{
		Name: r.Name, Says: r.Says, Needs: slices.Concat(t.Needs, r.Needs), Excludes: slices.Concat(t.Excludes, r.Excludes),
		MayBeRefused: refused == always || refused == route,
		PartOf:       cmp.Or(r.PartOf, t.PartOf, t.Factor), Written: t.Written && r.PartOf == "",
		Apply: func(d *Draft) {
			for _, change := range changes {
				d.Request.set(change.Path, string(change.Value))
			}
		},
	}
	return value, changes != nil && (field == "" || gjson.Get(string(setting.Tools[scenarios.SearchTool]), field).Exists())
}

func (r row) changesOn(api wire.API) scenarios.Assignments {
	switch api {
	case wire.Messages:
		return slices.Concat(r.All, r.Messages)
	case wire.Chat:
		return slices.Concat(r.All, r.OpenAI, r.Chat)
	case wire.Responses:
		return slices.Concat(r.All, r.OpenAI, r.Responses)
	}
	return nil
}
