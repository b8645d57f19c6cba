package exchange

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/guardcheck/guardcheck/cassettes/markers"
	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/harness/internal/target"
	"github.com/guardcheck/guardcheck/harness/judge"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

const usualMaxTokens = 4096

// draft is what a request is made from.
type draft struct {
	route    scenarios.Route
	api      *wire.Descriptor
	offer    target.Provider
	streamed bool
	step     *scenarios.Step
	// prompt has no token in it yet.
	prompt   string
	token    string
	previous *evidence.Transcript
}

func (c *Client) request(d draft, key string) (evidence.Request, error) {
	body, err := d.body()
	path := d.api.Address(cmp.Or(d.offer.Paths[d.route.API], d.api.GatewayPath), d.offer.Model, d.streamed)
	address := strings.TrimSuffix(cmp.Or(d.offer.BaseURL, c.Gateway.URL), "/") + path
	if query := d.step.Query; query != "" && strings.Contains(address, "?") {
		address += "&" + query
	} else if query != "" {
		address += "?" + query
	}
	header := d.api.Header(key)
	header.Set("User-Agent", c.UserAgent)
	for _, extra := range []map[string]string{c.Target.Headers, d.offer.Headers, d.step.Headers} {
		for name, value := range extra {
			header.Set(name, value)
		}
	}
	return evidence.Request{Method: http.MethodPost, URL: address, Header: header, Body: body}, err
}

func (d draft) withPrompt(value string) string {
	quoted := gjson.AppendJSONString(nil, d.api.Tagged(d.prompt, d.token))
	return strings.ReplaceAll(value, wire.PromptPlaceholder, string(quoted[1:len(quoted)-1]))
}

func (d draft) body() (string, error) {
	body, err := d.base()
	if err != nil {
		return "", d.step.Place.Errorf("%v", err)
	}
	for _, change := range d.step.Set {
		if err := checkIndexes(body, change.Path); err != nil {
			return "", d.step.Place.At("set", change.Path).Errorf("on %s: %v", d.route, err)
		}
		if body, err = sjson.SetRaw(body, change.Path, d.withPrompt(string(change.Value))); err != nil {
			return "", d.step.Place.At("set").Errorf("cannot set %s: %v", change.Path, err)
		}
	}
	for _, path := range d.step.Unset {
		shorter, _ := sjson.Delete(body, path)
		if shorter == body {
			return "", d.step.Place.At("unset").Errorf("the request on %s has no %s to unset", d.route, path)
		}
		body = shorter
	}
	for _, rewrite := range d.step.Rewrites {
		body = rewrite(body)
	}
	if edit := d.step.Edit; edit != nil {
		// In a later turn the text comes from the gateway, whose losing it is judged elsewhere.
		if d.previous == nil && !strings.Contains(body, edit.Find) {
			return "", d.step.Place.At("edit").Errorf("the request on %s does not hold %q", d.route, edit.Find)
		}
		body = strings.Replace(body, edit.Find, strings.Repeat("[", edit.Nest)+edit.Replace+strings.Repeat("]", edit.Nest), 1)
	}
	if len(body) > wire.MaxRequestBytes {
		return "", d.step.Place.Errorf("the request is larger than the limit of %d MB", wire.MaxRequestBytes>>20)
	}
	return body, nil
}

// checkIndexes refuses a path past the end of a list. The gap would be filled
// with nulls, and the request then refused for those and not for the case's reason.
func checkIndexes(body, path string) error {
	parts := strings.Split(path, ".")
	for i, part := range parts[1:] {
		list, mayAppend := strings.Join(parts[:i+1], "."), i+2 == len(parts)
		length := int(gjson.Get(body, list+".#").Int())
		if index, err := strconv.Atoi(part); err == nil && (index > length || index == length && !mayAppend) {
			return fmt.Errorf("%s has %d entries, counted from 0, so %s is past its end", list, length, path)
		}
	}
	return nil
}

// base is the request before the step's changes.
func (d draft) base() (string, error) {
	if !d.api.CallsModel {
		return d.withPrompt(cmp.Or(string(d.offer.Templates[d.route.API]), d.api.Template)), nil
	}
	request := wire.Request{Model: d.offer.Model, MaxTokens: usualMaxTokens, Streamed: d.streamed, Turns: d.turns()}
	for _, name := range d.step.Tools {
		if shape := cmp.Or(d.offer.Tools[d.route.API][name], d.route.Provider.Tools[d.route.API][name]); shape != "" {
			request.Tools = append(request.Tools, json.RawMessage(shape))
		}
	}
	return d.api.Body(request)
}

// turns goes on from the gateway's own reply, as a real client would.
func (d draft) turns() []json.RawMessage {
	if d.previous == nil || d.step.Send == scenarios.SendNew {
		return []json.RawMessage{d.api.UserTurn(d.api.Tagged(d.prompt, d.token))}
	}
	asked := strings.ReplaceAll(d.previous.Request.Body, d.previous.Token, d.token)
	turns := append(d.api.TurnsOf(asked), d.api.ReplyTurns(judge.Folded(d.previous).JSON)...)
	switch d.step.Send {
	case scenarios.SendFollowUp:
		return append(turns, d.api.UserTurn(d.prompt))
	case scenarios.SendResult:
		var results []wire.FunctionResult
		for _, call := range judge.Shown(d.previous).Of(markers.Function) {
			results = append(results, wire.FunctionResult{CallID: call.ID, Name: call.Name, Text: d.prompt})
		}
		return append(turns, d.api.ResultTurns(results)...)
	}
	return turns
}
