package harness

import (
	"cmp"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

// promptPlaceholder stands for the prompt, with its token, in a scenario's values and in templates.
const promptPlaceholder = "{prompt}"

var gatewayPaths = map[wire.API]string{
	wire.Messages: "/v1/messages", wire.Chat: "/v1/chat/completions", wire.Responses: "/v1/responses",
	wire.KimiSearch: "/v1/kimi/search", wire.KimiFetch: "/v1/kimi/fetch",
}

var defaultTemplates = Templates{wire.KimiSearch: `{"text_query":"{prompt}"}`, wire.KimiFetch: `{"url":"{prompt}"}`}

// draft is what a request is made from.
type draft struct {
	route    scenarios.Route
	offer    Provider
	streamed bool
	step     *scenarios.Step
	// prompt has no token in it yet.
	prompt   string
	token    string
	previous *evidence.Transcript
}

func (s *Session) request(d draft, key string) (evidence.Request, error) {
	body, err := d.body()
	address := strings.TrimSuffix(
		cmp.Or(d.offer.BaseURL, s.gatewayURL),
		"/",
	) + cmp.Or(
		d.offer.Paths[d.route.API],
		gatewayPaths[d.route.API],
	)
	if query := d.step.Query; query != "" && strings.Contains(address, "?") {
		address += "&" + query
	} else if query != "" {
		address += "?" + query
	}
	header := http.Header{"Content-Type": {"application/json"}, "User-Agent": {"guardcheck/" + Version}}
	if key != "" {
		header.Set("Authorization", "Bearer "+key)
	}
	if d.route.API == wire.Messages {
		// Gateways differ on which header they read, and Anthropic's clients send either.
		if header.Set("Anthropic-Version", "2023-06-01"); key != "" {
			header.Set("X-Api-Key", key)
		}
	}
	for _, extra := range []map[string]string{s.target.Headers, d.offer.Headers, d.step.Headers} {
		for name, value := range extra {
			header.Set(name, value)
		}
	}
	return evidence.Request{Method: http.MethodPost, URL: address, Header: header, Body: body}, err
}

func quote(text string) string { return string(gjson.AppendJSONString(nil, text)) }

// tagged is the prompt with the token by which the fakes will know it.
func (d draft) tagged() string {
	switch {
	case d.route.API != wire.KimiFetch:
		return d.prompt + " [" + d.token + "]"
	case strings.Contains(d.prompt, "?"):
		return d.prompt + "&ref=" + d.token
	}
	return d.prompt + "?ref=" + d.token
}

func (d draft) withPrompt(json string) string {
	if !strings.Contains(json, promptPlaceholder) {
		return json
	}
	quoted := quote(d.tagged())
	return strings.ReplaceAll(json, promptPlaceholder, quoted[1:len(quoted)-1])
}

func (d draft) body() (body string, err error) {
	body = d.base()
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

func (d draft) base() string {
	api := d.route.API
	if !api.Describe().CallsModel {
		return d.withPrompt(string(cmp.Or(d.offer.Templates[api], defaultTemplates[api])))
	}
	body := fmt.Sprintf(
		`{"model":%s,%q:4096,%q:[%s]`,
		quote(d.offer.Model),
		outputLimitKey(api),
		api.Describe().TurnsField,
		strings.Join(d.turns(), ","),
	)
	var tools []string
	for _, name := range d.step.Tools {
		if shape := cmp.Or(d.offer.Tools[api][name], d.route.Provider.Tools[api][name]); shape != "" {
			tools = append(tools, string(shape))
		}
	}
	if len(tools) > 0 {
		body += `,"tools":[` + strings.Join(tools, ",") + `]`
	}
	if d.streamed {
		if body += `,"stream":true`; api == wire.Chat {
			body += `,"stream_options":{"include_usage":true}`
		}
	}
	return body + "}"
}

func outputLimitKey(api wire.API) string {
	if api == wire.Responses {
		return "max_output_tokens"
	}
	return "max_tokens"
}
