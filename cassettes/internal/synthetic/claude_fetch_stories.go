package main

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strings"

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

const (
	ferryURL     = "https://ferry.example.com/{town}/timetable"
	ferrySailing = "The ferry «Чайка» 🚢 leaves Quai Hélène at 09:15."
	ferryFare    = "A return ticket costs €8."
	ferryBikes   = "Bicycles travel free."
	ferryText    = "{Town} ferry 🌊 (паром)\n\n" + ferrySailing + "\n" + ferryFare + "\n" + ferryBikes + "\n"
	ferrySummary = "The ferry «Чайка» 🚢 sails from Quai Hélène at 09:15. A return is €8, and bicycles go free."
	ferryHTML    = `<!doctype html><html lang="en"><title>{Town} ferry</title><h1>Times &amp; fares</h1>` +
		"<p>" + ferrySailing + "</p><ul><li>" + ferryFare + "</li><li>" + ferryBikes + "</li></ul></html>"
)

func fetchPage(t story.Town, url, title, text string) story.Call {
	return story.Call{Action: story.Fetch, URL: t.Fill(url), Page: story.Page{Title: t.Fill(title), Text: t.Fill(text)}}
}

func ferry(t story.Town, url, text string) story.Call {
	return fetchPage(t, url, "{Town} ferry timetable", text)
}

// paddedURL is the ferry's URL, made exactly this long.
func paddedURL(t story.Town, length int) string {
	return (t.Fill(ferryURL) + "?stops=" + strings.Repeat("quay-island-lighthouse-", 12))[:length-1] + "z"
}

// yearOfSailings is a text of about 8 KB in which no line repeats.
func yearOfSailings() string {
	var text strings.Builder
	text.WriteString(ferryText)
	for day := 1; text.Len() < 8000; day++ {
		fmt.Fprintf(&text, "Day %d: «Чайка» calls at Île Verte at 10:%02d and returns at 17:%02d.\n",
			day, day*7%60, day*11%60)
	}
	return text.String() + "End of the timetable.\n"
}

// ferryPDF is a one-page PDF in base64. Its filler comment is 12 bytes at a multiple of 3, so it is 16
// base64 characters that can be repeated in place; it follows the xref table, whose offsets then stay true.
func ferryPDF() string {
	const drawing = "BT /F1 12 Tf 20 50 Td (The ferry leaves at 09:15. A return costs 8 euros. Bicycles go free.) Tj ET"
	objects := []string{
		"<</Type/Catalog/Pages 2 0 R>>",
		"<</Type/Pages/Kids[3 0 R]/Count 1>>",
		"<</Type/Page/Parent 2 0 R/MediaBox[0 0 420 100]/Contents 4 0 R/Resources<</Font<</F1 5 0 R>>>>>>",
		fmt.Sprintf("<</Length %d>>\nstream\n%s\nendstream", len(drawing), drawing),
		"<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
	}
	body := "%PDF-1.4\n"
	table := fmt.Sprintf("xref\n0 %d\n0000000000 65535 f \n", len(objects)+1)
	for i, object := range objects {
		table += fmt.Sprintf("%010d 00000 n \n", len(body))
		body += fmt.Sprintf("%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	file := body + table + fmt.Sprintf("trailer\n<</Size %d/Root 1 0 R>>\n", len(objects)+1)
	file += strings.Repeat("\n", (3-len(file)%3)%3)
	file += fmt.Sprintf("%% filler...\nstartxref\n%d\n%%%%EOF\n", len(body))
	return base64.StdEncoding.EncodeToString([]byte(file))
}
