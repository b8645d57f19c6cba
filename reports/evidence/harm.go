package evidence

import "slices"

// Harm is what a failure costs those who rely on the gateway.
type Harm string

// The harms, worst first.
const (
	HarmSecret Harm = "secret"
	HarmMoney  Harm = "money"
	// HarmContent is anything lost, false or not served, and a forbidden request that is let through.
	HarmContent Harm = "content"
	// HarmCourtesy is an error's wording, class or envelope, keep-alives and buffering.
	HarmCourtesy Harm = "courtesy"
)

// Rank is 0 for the worst harm.
func (h Harm) Rank() int {
	return slices.Index([]Harm{HarmSecret, HarmMoney, HarmContent, HarmCourtesy}, h)
}
