package main

import "slices"

const fetchApology = "I could not open that page 🚧. " +
	"Paste its text here, in any language (русский, français), and I'll read it."

func (t town) fetching(c call, answer ...[]step) story {
	return t.story("Read "+c.url+" and tell me when the {Town} ferry sails.", reply(run(c), slices.Concat(answer...)))
}

func fetchFerry(t town, url, text string) story {
	return t.fetching(t.ferry(url, text), say(ferrySummary))
}

func fetchPDF(t town) story {
	c := t.ferry(ferryURL+".pdf", "")
	c.page.text, c.page.pdf = ferryPDF(), true
	return t.fetching(c, say("According to the PDF 📄, the ferry (паром) sails at 09:15. A return is €8. Bon séjour!"))
}

func fetchWithCitations(t town) story {
	c := t.ferry(ferryURL, ferryText)
	fares := append(c.page.quote(ferryFare), c.page.quote(ferryBikes)...)
	s := t.fetching(c, say("Here is the timetable 🧭 (расписание): "), []step{
		{text: "«Чайка» 🚢 sails from Quai Hélène at 09:15. ", quotes: c.page.quote(ferrySailing)},
		{text: "A return is €8, and bicycles go free. ", quotes: fares},
	}, say("Bon voyage!"))
	citing := fetchTool(3)
	citing.Citations = &citationsOption{Enabled: true}
	s.tools = []tool{citing}
	return s
}

func searchThenFetch(t town) story {
	found := t.lookup(0, 3)
	top := found.sources[0]
	read := t.fetch(top.url, top.title+" (full page)", top.title+"\n\n"+top.quote+"\nUpdated on "+top.date+".\n")
	return t.story(t.ask(found)+" Read the best page in full.", reply(run(found.call, read), t.answer(found)))
}

func fetchThenFetch(t town) story {
	home := t.fetch("https://harbour.example.org/{town}", "{Town} harbour", "Гавань ⚓\n\nFerry times: "+ferryURL+"\n")
	return t.fetching(home, say("That page links to the timetable. "), run(t.ferry(ferryURL, ferryText)), say(ferrySummary))
}

func fetchShellPage(t town) story {
	return t.fetching(t.fetch(ferryURL+"/live", "{Town} ferry: live map", "You need to enable JavaScript to run this app."),
		say("The page only says that it needs JavaScript 🧩, so I cannot see the times (расписание). Désolé!"))
}

func failedFetches(t town) story {
	attempt := func(url, code string) call { return call{action: fetch, url: t.fill(url), errorCode: code} }
	first := attempt(ferryURL, "url_not_accessible")
	second := attempt("https://mirror.example.org/{town}/ferry", "unavailable")
	third := attempt("https://archive.example.net/{town}/ferry", "max_uses_exceeded")
	order := "Try " + first.url + " first, then " + second.url + " and " + third.url + " if need be."
	s := t.story("When does the {Town} ferry sail? "+order, reply(run(first, second, third), say(fetchApology)))
	s.tools = []tool{fetchTool(2)}
	return s
}

func functionThenFetch(t town) story {
	s := t.function()
	s.prompt += " Read the detailed forecast too."
	forecast := t.fetch(weatherURL, "Lisbon forecast",
		"Lisboa (Лиссабон) 🌤\n\nNow: 18 °C, clear.\nEvening: 14 °C, breezy.\n")
	s.turns[1] = reply(run(forecast),
		say("Lisbon is clear and 18 °C 🌤, cooling to a breezy 14 °C this evening. Счастливого пути!"))
	return s
}
