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
