package markers

import (
	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// format is how one API's replies are read and rewritten. Each is a value in its
// API's own file. An endpoint that calls no model has only readReply.
type format struct {
	readReply func(r *reader, reply string)
	// readTurn reads one entry of a request's conversation.
	readTurn func(r *reader, turn gjson.Result)
	// modelWrote is set where a turn may be the model's though its role does not say so.
	modelWrote func(turn gjson.Result) bool
	// itemInEvent is the field in which an event holds a whole item, and itemList the field in which a reply lists those.
	itemInEvent, itemList string
	// pairsResults is set where a search is done only once a result answers it.
	pairsResults bool
	// cacheApart is set where the API's count of input tokens leaves out the cached ones.
	cacheApart bool

	// keepOnlyText takes the text as a JSON string.
	keepOnlyText func(e *edited, text string)
	setUsage     func(e *edited, usage Usage)
}

var formats = map[wire.API]format{
	wire.Messages:   messagesFormat,
	wire.Chat:       chatFormat,
	wire.Responses:  responsesFormat,
	wire.Gemini:     geminiFormat,
	wire.KimiSearch: kimiFormat,
	wire.KimiFetch:  kimiFormat,
}
