package markdown

import "strings"

// LineCounter gives a function from an offset in the text to its line. The function reads each byte once, so it takes
// offsets in rising order, and gives the last line again for an earlier one.
func LineCounter(text string, firstLine int) func(offset int) int {
	line, counted := firstLine, 0
	return func(offset int) int {
		if offset > counted {
			line, counted = line+strings.Count(text[counted:offset], "\n"), offset
		}
		return line
	}
}
