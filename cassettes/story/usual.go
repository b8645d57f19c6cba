package story

import (
	"cmp"
	"slices"
)

// Usual gives, by name, the stories that the rules for all providers play. A story that
// the provider gives no town for is set in one that is named after both.
func (p Provider) Usual(providerName string) map[string]Story {
	town := func(name string) Town { return cmp.Or(p.Towns[name], Town(providerName+"-"+name)) }
	return map[string]Story{
		"plain":    town("plain").Plain(),
		"search":   town("search").Searches(1),
		"function": town("function").Function(),
		"cache":    town("cache").Plain().Cached(),
	}
}

// Plain is the story of an answer that uses no tool.
func (t Town) Plain() Story {
	return t.Story("How do I greet my hosts in {Town} in Russian and in French?",
		Reply(Say("Say «Здравствуйте» 👋 in Russian and « Bonjour, enchanté » in French. Both are polite at any age.")))
}

// WeatherURL is the page that the weather function's result points to.
const WeatherURL = "https://weather.example.org/lisbon"

// CallWeather is the step that calls the client's weather function.
func CallWeather() []Step {
	return []Step{{Kind: CallsFunction, Function: Function{
		Name: "get_weather", Description: "Current weather in a city",
		Schema:    []byte(`{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}`),
		Arguments: []byte(`{"city":"Lisbon"}`), Result: "Lisbon: 18 °C, clear. Details: " + WeatherURL,
	}}}
}

// Function is the story of a call for the client to run, and the answer after its result.
func (t Town) Function() Story {
	return t.Story("I fly from {Town} to Lisbon today. What is the weather there?",
		Reply(Say("Let me check the weather in Lisbon before you set off for the airport."), CallWeather()),
		Reply(Say("It is 18 °C and clear in Lisbon ☀️, so a light jacket will do. Boa viagem, счастливого пути!")))
}

// Cached gives the story with a first turn that reads 20,000 tokens from the provider's cache.
func (s Story) Cached() Story {
	s.Turns = slices.Clone(s.Turns)
	s.Turns[0].Usage.CacheRead = 20000
	return s
}
