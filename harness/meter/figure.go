package meter

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/shopspring/decimal"
	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/redact"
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
