package harness

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/pretty"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/scenarios"
)

func userTurn(content string) string { return `{"role":"user","content":` + content + `}` }

// turns goes on from the gateway's own reply, as a real client would.
func (d draft) turns() []string {
	if d.previous == nil || d.step.Send == scenarios.SendNew {
		return []string{userTurn(quote(d.tagged()))}
	}
	api := d.route.API
	asked := gjson.Get(d.previous.Request.Body, api.Describe().TurnsField).Raw
	turns := []string{strings.ReplaceAll(strings.TrimSuffix(strings.TrimPrefix(asked, "["), "]"), d.previous.Token, d.token)}
	reply := gjson.ParseBytes(pretty.Ugly([]byte(judge.Folded(d.previous).JSON)))
	switch api {
	case wire.Messages:
		turns = append(turns, `{"role":"assistant","content":`+cmp.Or(reply.Get("content").Raw, "[]")+`}`)
	case wire.Chat:
		turns = append(turns, reply.Get(`choices.0.message.{"role":!"assistant",content,tool_calls}`).Raw)
	default:
		for _, item := range reply.Get("output").Array() {
			turns = append(turns, item.Raw)
		}
	}
	switch d.step.Send {
	case scenarios.SendFollowUp:
		return append(turns, userTurn(quote(d.prompt)))
	case scenarios.SendResult:
		return append(turns, d.results()...)
	}
	return turns
}

func (d draft) results() []string {
	shape := map[wire.API]string{
		wire.Messages:  `{"type":"tool_result","tool_use_id":%s,"content":%s}`,
		wire.Chat:      `{"role":"tool","tool_call_id":%s,"content":%s}`,
		wire.Responses: `{"type":"function_call_output","call_id":%s,"output":%s}`,
	}[d.route.API]
	var results []string
	for _, call := range judge.Shown(d.previous).Of(markers.Function) {
		results = append(results, fmt.Sprintf(shape, quote(call.ID), quote(d.prompt)))
	}
	if d.route.API == wire.Messages {
		return []string{userTurn("[" + strings.Join(results, ",") + "]")}
	}
	return results
}
