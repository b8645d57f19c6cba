package guard

import (
	"fmt"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// Policy chooses the limits on Claude's server tools.
type Policy string

// The policies.
const (
	// Strict keeps Guard's own limits. It is the default.
	Strict Policy = "strict"
	// Native leaves the limits to the provider.
	Native Policy = "native"
)

// Validator decides which requests are served. It must be safe for concurrent use.
type Validator interface {
	// Validate gives every reason to refuse a request. With none, the request
	// is served: a relay forwards it as it is, and a translation leaves out
	// the tools and tool fields that it does not know.
	Validate(request *Request) []Refusal
}

// Refusal is one reason to answer 400.
type Refusal struct {
	Reason Reason
	// Tool is the tool at fault; it is zero for a fault outside the tools.
	Tool Tool
	// Field is the name of the field at fault.
	Field string
	// Entry is the position in a domain list, from 0, for the reasons that are about one entry.
	Entry int
	// Message is for the client, and names the tool and the field.
	Message string
}

// Reason is a kind of refusal.
type Reason string

// The reasons for which the default validator refuses.
const (
	RepeatedKey     Reason = "repeated-key"
	ToolVersion     Reason = "tool-version" // a search or fetch tool that this route does not have
	ToolType        Reason = "tool-type"    // any other typed tool
	ToolName        Reason = "tool-name"
	ToolRepeated    Reason = "tool-repeated"
	UnknownField    Reason = "unknown-field"
	MissingLimit    Reason = "missing-limit"
	BadLimit        Reason = "bad-limit"
	BadCallers      Reason = "bad-callers"
	BadCitations    Reason = "bad-citations"
	NoDomainLists   Reason = "no-domain-lists" // the provider cannot honour one
	BothDomainLists Reason = "both-domain-lists"
	DomainCount     Reason = "domain-count"
	DomainASCII     Reason = "domain-ascii"
	DomainScheme    Reason = "domain-scheme"
	DomainIP        Reason = "domain-ip"
	DomainQuery     Reason = "domain-query" // or a fragment
	DomainBackslash Reason = "domain-backslash"
	DomainWildcard  Reason = "domain-wildcard"
	DomainPath      Reason = "domain-path"
	DomainSyntax    Reason = "domain-syntax" // a port, an empty label, not a string
)

// NewValidator gives the validator of a policy.
func NewValidator(policy Policy) Validator { return policyValidator{strict: policy != Native} }

type policyValidator struct{ strict bool }

// maxRefusals bounds the work spent on a request that is refused already.
const maxRefusals = 256

// review gathers the refusals of one request, a tool at a time.
type review struct {
	*Request
	strict   bool
	index    int
	tool     Tool
	refusals []Refusal
}

func (v policyValidator) Validate(request *Request) []Refusal {
	r := &review{Request: request, strict: v.strict}
	if key, found := repeatedKey(gjson.Parse(request.Body)); found {
		r.refusals = append(r.refusals, Refusal{
			Reason: RepeatedKey, Field: key, Message: fmt.Sprintf("the request has the key %.80q twice", key),
		})
	}
	seen := map[string]bool{}
	for index, tool := range request.Tools {
		r.index, r.tool = index, tool
		r.checkKeys(gjson.Parse(tool.JSON))
		if r.clientRuns(tool) {
			continue
		}
		if seen[tool.Type] && r.strict {
			r.refuse(ToolRepeated, "type", "a request may have only one tool of this type")
		}
		seen[tool.Type] = true
		r.checkServerTool()
	}
	return r.refusals
}

func (r *review) refuse(reason Reason, field, format string, args ...any) {
	r.refuseEntry(reason, field, 0, format, args...)
}

func (r *review) refuseEntry(reason Reason, field string, entry int, format string, args ...any) {
	if len(r.refusals) < maxRefusals {
		message := fmt.Sprintf("tools[%d] (%.80s): ", r.index, r.tool.Type) + fmt.Sprintf(format, args...)
		r.refusals = append(r.refusals, Refusal{reason, r.tool, field, entry, message})
	}
}

// repeatedKey finds a key that an object has twice, however it is escaped.
// Parsers disagree on which value wins, so the provider might read one that was never checked.
func repeatedKey(object gjson.Result) (repeated string, found bool) {
	if !object.IsObject() {
		return "", false
	}
	seen := map[string]bool{}
	object.ForEach(func(key, _ gjson.Result) bool {
		repeated, found = key.Str, seen[key.Str]
		seen[key.Str] = true
		return !found
	})
	return repeated, found
}

func (r *review) checkKeys(object gjson.Result) {
	if key, found := repeatedKey(object); found {
		r.refuse(RepeatedKey, key, "the key %.80q comes twice", key)
	}
}

// clientRuns reports whether a tool is one that the client runs itself.
func (r *Request) clientRuns(tool Tool) bool {
	switch r.API {
	case wire.Messages:
		return tool.Type == "" || tool.Type == "custom"
	case wire.Chat:
		return tool.Type == "function" || tool.Type == "custom" && !r.Translated()
	}
	return tool.Type == "function" || tool.Type == "custom" || tool.Type == "namespace"
}

const (
	searchToolType = "web_search_20250305"
	fetchToolType  = "web_fetch_20250910"
)

func (r *review) checkServerTool() {
	if r.Provider == Claude && r.API == wire.Messages && !r.strict {
		r.checkOneList("")
		return
	}
	if served := providers[r.Provider].offers[r.API].serverTools; !slices.Contains(served, r.tool.Type) {
		reason := ToolType
		if r.tool.Searches() || r.tool.Fetches() {
			reason = ToolVersion
		}
		r.refuse(reason, "type", "this type of tool is not served for %s on the %s API, whose server tools are %q",
			r.Provider, r.API, served)
		return
	}
	if r.API == wire.Messages {
		r.checkName()
	}
	switch {
	case r.Provider == Claude && r.API == wire.Messages:
		r.checkClaudeTool()
	case r.Provider == Claude:
		r.checkTranslatedClaudeSearch()
	case r.Provider == GLM:
		r.checkGLMSearch()
	case r.Provider == Gemini || r.Provider == Muse:
		r.checkUnrestrictedSearch()
	}
}
