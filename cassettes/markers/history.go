package markers

import (
	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// History reads what a request carries over from earlier turns: all that the
// model said and called, and the client's function results.
func History(api wire.API, request string) Reply {
	r := reader{Reply: Reply{API: api}}
	if readTurn := formats[api].readTurn; readTurn != nil {
		for _, turn := range list(gjson.Get(request, api.Describe().TurnsField)) {
			readTurn(&r, turn)
		}
	}
	return r.done()
}

// ModelTurns counts the stretches of a request's conversation that the model wrote.
func ModelTurns(api wire.API, request string) int {
	count, inTurn, modelWrote := 0, false, formats[api].modelWrote
	for _, turn := range list(gjson.Get(request, api.Describe().TurnsField)) {
		fromModel := hasModelRole(turn) || modelWrote != nil && modelWrote(turn)
		if fromModel && !inTurn {
			count++
		}
		inTurn = fromModel
	}
	return count
}

func hasModelRole(turn gjson.Result) bool {
	role := turn.Get("role").Str
	return role == "assistant" || role == "model"
}
