package mutants

import (
	"context"
	"net/http"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/harness/guard"
)

// otherChoices do what the guard does not, where the contract allows either.
func otherChoices() []Gateway {
	return []Gateway{
		correct("refuses-nulls", refusesNulls()),
		correct("forwards-nulls-and-empty-lists", forwardsTools).at(guard.Claude),
		correct("refuses-empty-lists", refusesEmptyLists()),
		correct("coerces-numbers", coercesNumbers()).at(guard.Claude),
		correct("serves-odd-hosts", servesOddHosts()).at(guard.Claude),
		correct("trims-odd-hosts", repairs(guard.DomainSyntax, entries(replace(`(:\d+|\.)"$`, `"`)))).at(guard.Claude),
		correct("drops-foreign-tools", dropsForeignTools()).at(guard.GLM, guard.Muse, guard.Grok, guard.Composer),
		correct("forwards-foreign-tools", overlooks(guard.ToolVersion, ofFetch), forwardsForeignTools).at(guard.GLM, guard.Muse),
		correct("fails-on-typed-tools",
			refusesWith(http.StatusBadGateway, because(guard.ToolVersion, guard.ToolType))).at(guard.Grok, guard.Composer),
		correct("refuses-several-glm-uses", refusesSeveralGLMUses()).at(guard.GLM),
		correct("bills-doubtful-glm-searches", billsUnconfirmedGLMSearches()).at(guard.GLM),
		correct("waives-tool-prompt-tokens", waivesToolTokens()).at(guard.Gemini),
		correct("bills-every-muse-query", billsEveryMuseQuery()).at(guard.Muse),
		correct("bills-in-full-after-a-hang-up",
			back(readsOn)).keeping("advised.money.disconnect", "advised.money.hold-released"),
	}
}

// refusesNulls looks only at a server tool's own fields, since a null inside a function's schema is data.
func refusesNulls() change {
	return refuses().on(func(x *exchange) bool {
		return strings.Contains(gjson.Get(x.body, `tools.#(type%"web_*")#`).Raw, `":null`)
	})
}

func refusesEmptyLists() change { return refuses().on(says(`_domains":\[\]`)) }

// coercesNumbers reads "3", 2.5 and 3.0 as whole numbers, and then checks them.
func coercesNumbers() change {
	whole := replace(`^"?(\d+)(\.\d+)?"?$`, "$1")
	return fromClient(tools(at("max_uses", whole), at("max_content_tokens", whole)))
}

// servesOddHosts takes a host with a port or a trailing dot, and one that is a single number.
func servesOddHosts() change {
	return all(
		overlooks(guard.DomainSyntax, ofEntry(`^[a-z.]+(:\d+|\.)$`)),
		overlooks(guard.DomainIP, ofEntry(`^\d+$|^([\d.]+|\[.*\]):\d+$`)),
	)
}

// dropsForeignTools serves a request without the tool, on the routes where it need not be refused.
func dropsForeignTools() change {
	return onRefusal(because(guard.ToolVersion, guard.ToolType), func(c call, refusal guard.Refusal, next send) reply {
		return requests(tools(where("type=="+quote(refusal.Tool.Type), drop)), where("tools.#==0", unset("tools")))(c, next)
	}).on(serves(guard.GLM, guard.Muse, guard.Grok, guard.Composer))
}

// forwardsForeignTools is for Muse on Messages, the one such route that is translated.
func forwardsForeignTools(x *exchange) {
	if tool := gjson.Get(x.body, fetchTool); tool.Exists() && messages(x) {
		addsTool(tool.Raw)(x)
	}
}

func refusesSeveralGLMUses() change {
	return refuses().on(serves(guard.GLM), has("tools.#(max_uses>1)"))
}

// billsUnconfirmedGLMSearches counts rows on any chunk, and a result that is an error.
func billsUnconfirmedGLMSearches() change {
	return billsSearches(func(b *bill) int64 {
		return max(b.Searches, min(b.mentions(`"web_search":[{`), 1)) + b.count(`content.#(content.error_code)#`)
	}).on(serves(guard.GLM))
}

func billsEveryGeminiQuery() change { return billsEach(geminiQueries).on(serves(guard.Gemini)) }

func waivesToolTokens() change {
	return meters(func(b *bill) { b.Input -= b.count("usageMetadata.toolUsePromptTokenCount") }).on(serves(guard.Gemini))
}

func billsEveryMuseQuery() change {
	return billsSearches(func(b *bill) int64 {
		return max(b.Searches, b.count(`output.#(action.type=="search")#.action.queries|@flatten`))
	}).on(serves(guard.Muse))
}

// readsOn takes the provider's whole reply, whether or not the client is still there.
func readsOn(c call, next send) reply {
	c.ctx = context.WithoutCancel(c.ctx)
	return buffers(c, next)
}
