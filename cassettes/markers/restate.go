package markers

import (
	"cmp"
	"strconv"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// edited is a JSON text under edits that cannot fail, since their paths are ours.
type edited struct{ json string }

func (e *edited) set(path, raw string) { e.json, _ = sjson.SetRaw(e.json, path, raw) }

func (e *edited) remove(paths ...string) {
	for _, path := range paths {
		e.json, _ = sjson.Delete(e.json, path)
	}
}

func (e *edited) count(path string, tokens int64) { e.set(path, strconv.FormatInt(tokens, 10)) }

// countIfAny leaves out a zero where the reply has no such field.
func (e *edited) countIfAny(path string, tokens int64) {
	if tokens != 0 || gjson.Get(e.json, path).Exists() {
		e.count(path, tokens)
	}
}

// WithoutSearch gives a finished reply with the same text and usage and nothing
// else: the control against which a fee is measured.
func WithoutSearch(api wire.API, reply string) string {
	e := edited{reply}
	if keepOnlyText := formats[api].keepOnlyText; keepOnlyText != nil {
		keepOnlyText(&e, string(gjson.AppendJSONString(nil, cmp.Or(Read(api, reply).Text, "Done."))))
	}
	return e.json
}

// WithUsage gives the reply with other token counts.
func WithUsage(api wire.API, reply string, usage Usage) string {
	e := edited{reply}
	if setUsage := formats[api].setUsage; setUsage != nil {
		setUsage(&e, usage)
	}
	return e.json
}

// setOpenAIUsage writes usage whose input includes its cached tokens.
func (e *edited) setOpenAIUsage(usage Usage, input, output string) {
	e.count("usage."+input, usage.Prompt())
	e.count("usage."+output, usage.Output)
	e.count("usage.total_tokens", usage.Prompt()+usage.Output+usage.Thoughts)
	e.countIfAny("usage."+input+"_details.cached_tokens", usage.CacheRead)
	e.countIfAny("usage."+input+"_details.cache_write_tokens", usage.CacheWrite)
}
