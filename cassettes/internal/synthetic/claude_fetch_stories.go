package main

import (
	"slices"

	"github.com/guardcheck/guardcheck/cassettes/story"
)

const fetchApology = "I could not open that page 🚧. " +
	"Paste its text here, in any language (русский, français), and I'll read it."

func fetching(t story.Town, c story.Call, answer ...[]story.Step) story.Story {
	return t.Story("Read "+c.URL+" and tell me when the {Town} ferry sails.", story.Reply(story.Run(c), slices.Concat(answer...)))
}

func fetchFerry(t story.Town, url, text string) story.Story {
	return fetching(t, ferry(t, url, text), story.Say(ferrySummary))
}

func fetchPDF(t story.Town) story.Story {
	c := ferry(t, ferryURL+".pdf", "")
	c.Page.Text, c.Page.PDF = ferryPDF(), true
	return fetching(t, c, story.Say("According to the PDF 📄, the ferry (паром) sails at 09:15. A return is €8. Bon séjour!"))
}

func fetchWithCitations(t story.Town) story.Story {
	c := ferry(t, ferryURL, ferryText)
	quote := func(text string) story.Quote { return story.Quote{Page: c.Page, Text: text} }
	s := fetching(t, c, story.Say("Here is the timetable 🧭 (расписание): "), []story.Step{
		{Text: "«Чайка» 🚢 sails from Quai Hélène at 09:15. ", Quotes: []story.Quote{quote(ferrySailing)}},
		{Text: "A return is €8, and bicycles go free. ", Quotes: []story.Quote{quote(ferryFare), quote(ferryBikes)}},
	}, story.Say("Bon voyage!"))
	s.Fields = map[string]string{"tools.0.citations.enabled": "true"}
	return s
}

func searchThenFetch(t story.Town) story.Story {
	found := t.Lookup(0, 3)
	top := found.Sources[0]
	read := fetchPage(t, top.URL, top.Title+" (full page)", top.Title+"\n\n"+top.Snippet+"\nUpdated on "+top.Date+".\n")
	return t.Story(t.Ask(found)+" Read the best page in full.", story.Reply(story.Run(found.Call, read), t.Answer(found)))
}

func fetchThenFetch(t story.Town) story.Story {
	home := fetchPage(t, "https://harbour.example.org/{town}", "{Town} harbour", "Гавань ⚓\n\nFerry times: "+ferryURL+"\n")
	return fetching(t, home, story.Say("That page links to the timetable. "), story.Run(ferry(t, ferryURL, ferryText)), story.Say(ferrySummary))
}

func fetchShellPage(t story.Town) story.Story {
	return fetching(t, fetchPage(t, ferryURL+"/live", "{Town} ferry: live map", "You need to enable JavaScript to run this app."),
		story.Say("The page only says that it needs JavaScript 🧩, so I cannot see the times (расписание). Désolé!"))
}

func failedFetches(t story.Town) story.Story {
	attempt := func(url, code string) story.Call {
		return story.Call{Action: story.Fetch, URL: t.Fill(url), ErrorCode: code}
	}
	first := attempt(ferryURL, "url_not_accessible")
	second := attempt("https://mirror.example.org/{town}/ferry", "unavailable")
	third := attempt("https://archive.example.net/{town}/ferry", "max_uses_exceeded")
	order := "Try " + first.URL + " first, then " + second.URL + " and " + third.URL + " if need be."
	s := t.Story("When does the {Town} ferry sail? "+order, story.Reply(story.Run(first, second, third), story.Say(fetchApology)))
	s.Fields = map[string]string{"tools.0.max_uses": "2"}
	return s
}

func functionThenFetch(t story.Town) story.Story {
	s := t.Function()
	forecast := fetchPage(t, story.WeatherURL, "Lisbon forecast",
		"Lisboa (Лиссабон) 🌤\n\nNow: 18 °C, clear.\nEvening: 14 °C, breezy.\n")
	return t.Story(s.Prompt+" Read the detailed forecast too.", s.Turns[0], story.Reply(story.Run(forecast),
		story.Say("Lisbon is clear and 18 °C 🌤, cooling to a breezy 14 °C this evening. Счастливого пути!")))
}
