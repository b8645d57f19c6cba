package evidence

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/shopspring/decimal"
)

// Dollars writes an amount with six places, or more where it has more.
func Dollars(amount decimal.Decimal) string {
	const places = 6
	sign, size := "", amount.Abs()
	// A gateway that counts in floats gives 0.058945000000000004; the noise hides the figure.
	if clean := size.Round(12); !clean.IsZero() && clean.Sub(size).Abs().LessThan(decimal.New(1, -15)) {
		size = clean
	}
	if amount.IsNegative() {
		sign = "-"
	}
	if size.Equal(size.Truncate(places)) {
		return sign + "$" + size.StringFixed(places)
	}
	return sign + "$" + size.String()
}

// Printable makes text safe to show on one line. Control characters (line
// breaks too), bidirectional controls and bytes that are not UTF-8 become
// escapes such as \n, \x1b and \u202e.
func Printable(text string) string { return reveal(text, "") }

// PrintableLines is Printable for text of several lines.
func PrintableLines(text string) string { return reveal(text, "\n\t") }

func reveal(text, keep string) string {
	var out strings.Builder
	copied := 0
	for at := 0; at < len(text); {
		if b := text[at]; b >= ' ' && b <= '~' {
			at++
			continue
		}
		r, size := utf8.DecodeRuneInString(text[at:])
		if r == utf8.RuneError && size == 1 || hidden(r) && !strings.ContainsRune(keep, r) {
			out.WriteString(text[copied:at])
			out.WriteString(strings.Trim(strconv.QuoteToASCII(text[at:at+size]), `"`))
			copied = at + size
		}
		at += size
	}
	if copied == 0 {
		return text
	}
	return out.String() + text[copied:]
}

// hidden reports whether a character acts on a display, or is barred from XML.
func hidden(r rune) bool {
	return unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) ||
		r == 0xFEFF || r == 0xFFFE || r == 0xFFFF
}

// Price writes a unit price in dollars, with at least its cents.
func Price(amount decimal.Decimal) string {
	if amount.Equal(amount.Round(2)) {
		return "$" + amount.StringFixed(2)
	}
	return "$" + amount.String()
}

// Searches reads like "1 search" or "2 searches".
func Searches(count int) string {
	if count == 1 {
		return "1 search"
	}
	return strconv.Itoa(count) + " searches"
}
