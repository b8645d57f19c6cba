package meter

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"
	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/redact"
	"github.com/guardcheck/guardcheck/cassettes/wire"
)

// Bounds on a figure. Beyond them it is no amount of money, and sums with it grow slow.
const (
	maxPlaces      = 80
	maxWholeDigits = 20
)

func plausible(amount decimal.Decimal) bool {
	exponent := int64(amount.Exponent())
	return exponent >= -maxPlaces && exponent+int64(amount.NumDigits()) <= maxWholeDigits
}

// figures reads a gateway's numbers as exact dollars.
type figures struct {
	// secrets are hidden where an error shows the gateway's text.
	secrets *redact.Redactor
	// scale is the number of units in a dollar, or nil for one.
	scale *decimal.Decimal
}

func newFigures(config Config) figures {
	return figures{redact.KnowingAll(append(redact.InEnvironment(), config.Secrets()...)...), config.Scale}
}

// balance reads a figure that may be negative.
func (f figures) balance(text string) (decimal.Decimal, error) {
	text = strings.TrimSpace(text)
	// The decimal package alone would also take "1.-5", and is slow on megabytes of digits.
	if len(text) > maxPlaces+maxWholeDigits || !json.Valid([]byte(text)) || gjson.Parse(text).Type != gjson.Number {
		return decimal.Zero, fmt.Errorf("%s is not a number", f.excerpt(text))
	}
	amount, err := decimal.NewFromString(text)
	if err != nil || !plausible(amount) {
		return decimal.Zero, fmt.Errorf("%s is too large or too small to be money", text)
	}
	if f.scale != nil {
		amount = amount.DivRound(*f.scale, maxPlaces)
	}
	return amount, nil
}

// charge reads a figure that may not be negative.
func (f figures) charge(text string) (decimal.Decimal, error) {
	amount, err := f.balance(text)
	if amount.IsNegative() {
		return decimal.Zero, fmt.Errorf("%s is negative", strings.TrimSpace(text))
	}
	return amount, err
}

// textOf gives a JSON number as it was written, or a string's content. An object or list is only named, since it
// may hold keys or prompts.
func textOf(value gjson.Result) string {
	switch {
	case value.Type == gjson.String:
		return value.Str
	case value.IsObject():
		return "{…}"
	case value.IsArray():
		return "[…]"
	}
	return value.Raw
}

// at reads the figure at a path, with charge or balance.
func (f figures) at(value gjson.Result, path string, read func(string) (decimal.Decimal, error)) (decimal.Decimal, error) {
	figure := value.Get(path)
	if !figure.Exists() {
		return decimal.Zero, f.missing(value, path)
	}
	return read(textOf(figure))
}

// missing says that value has nothing at path, and what it has instead.
func (f figures) missing(value gjson.Result, path string) error {
	if !value.IsObject() {
		return fmt.Errorf("nothing is at %q in %s", path, f.excerpt(textOf(value)))
	}
	var keys []string
	for key := range value.Keys() {
		keys = append(keys, key.Str)
	}
	return fmt.Errorf("nothing is at %q in an object with the keys %s", path, f.excerpt(strings.Join(keys, ", ")))
}

// rowsIn gives the row or the list of rows at path, or in the whole body if path is empty. Null, {} and [] hold none.
func rowsIn(body gjson.Result, path string) []gjson.Result {
	if path != "" {
		body = body.Get(path)
	}
	if body.IsObject() && len(body.Map()) == 0 {
		return nil
	}
	return body.Array()
}

// inRow reads a row's charge. It gives nil for a row whose figure is null, which is not priced yet.
func (f figures) inRow(row gjson.Result, path string) (*decimal.Decimal, error) {
	if value := row.Get(path); value.Exists() && value.Type == gjson.Null {
		return nil, nil
	}
	amount, err := f.at(row, path, f.charge)
	if err != nil {
		return nil, fmt.Errorf("%w; check meter.path, which is read in each row, and meter.rows_path", err)
	}
	return &amount, nil
}

// idAt gives the string or number at path, or "".
func idAt(value gjson.Result, path string) string {
	id := value.Get(path)
	if id.Type == gjson.Number {
		return id.Raw
	}
	return id.Str
}

// excerpt makes another program's text fit for an error message. It hides secrets
// before it shortens the text, so that no part of one is left.
func (f figures) excerpt(text string) string {
	const longest = 200
	return strconv.Quote(wire.Shorten(f.secrets.Replace(strings.TrimSpace(text)), longest))
}
