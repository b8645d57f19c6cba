package meter

import (
	"fmt"

	"github.com/shopspring/decimal"
	"github.com/tidwall/gjson"
)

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

// inRow reads a row's charge. A row whose figure is null is not priced.
func (f figures) inRow(row gjson.Result, path string) (amount decimal.Decimal, priced bool, err error) {
	value := row.Get(path)
	switch {
	case !value.Exists():
		err = f.missing(row, path)
	case value.Type == gjson.Null:
		return decimal.Zero, false, nil
	default:
		amount, err = f.charge(textOf(value))
	}
	if err != nil {
		return decimal.Zero, false, fmt.Errorf("%w; check meter.path, which is read in each row, and meter.rows_path", err)
	}
	return amount, true, nil
}
