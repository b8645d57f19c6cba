package main

import (
	"encoding/base64"
	"fmt"
	"strings"

	"github.com/guardcheck/guardcheck/cassettes/story"
)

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
