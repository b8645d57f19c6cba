package factors

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/guardcheck/guardcheck/cassettes/story"
)

// plot is what the model does, from which the steps of both turns are made.
type plot struct {
	style style
	// answer is said in place of the usual words, unless the model is silent.
	answer                              *string
	silent, saysFirst, saysLast         bool
	thinks, hidesThought                bool
	searches, cites, fetches, calls     bool
	moreSearches                        int
	repeatsQuery, searchesAtOnce        bool
	moreQueries, emptyQuery             bool
	findsNothing, missesOnce, findsMany bool
	readsPage, runsCode                 bool
	// failure is how one search goes wrong, if one does: a further one, or with failsAlone the first.
	failure    story.Call
	failsAlone bool
	// defersSearch starts a search whose result comes in the second turn.
	defersSearch              bool
	fetchError                string
	readsPDF, quotesPage      bool
	arguments                 string
	moreCalls                 int
	callsOther, cutsCall      bool
	searchesLater, callsLater bool
}

func (p plot) firstSteps() []story.Step {
	steps := p.thought("The visitor asks about {Town}.\n\nTrams matter most.")
	if p.hidesThought {
		steps = append(steps, story.Step{Kind: story.Thinks, Signed: true})
	}
	if p.saysFirst {
		steps = append(steps, p.say("Let me look that up.")...)
	}
	steps = slices.Concat(steps, p.toolSteps(), p.answerSteps())
	if p.defersSearch {
		steps = append(steps, story.Start(p.laterSearch())...)
	}
	steps = append(steps, p.functionSteps()...)
	if p.saysLast {
		steps = append(steps, p.say("I have asked for the weather.")...)
	}
	return steps
}

func (p plot) secondSteps() (steps []story.Step) {
	if p.defersSearch {
		steps = story.Finish(p.laterSearch())
	} else if p.searchesLater {
		steps = story.Run(p.laterSearch())
	}
	steps = append(steps, p.say("You are welcome, and have a good trip.")...)
	if p.callsLater {
		steps = append(steps, p.weather("later", "Faro"))
	}
	return steps
}

func (p plot) text(plain string) string { return p.style.before + town.Fill(plain) + p.style.after }

func (p plot) say(plain string) []story.Step { return story.Say(p.text(plain)) }

func (p plot) thought(plain string) []story.Step {
	if !p.thinks {
		return nil
	}
	return []story.Step{{Kind: story.Thinks, Text: p.text(plain), Signed: true}}
}

// search gives the search for a topic. No two of its strings are alike, nor like another topic's.
func (p plot) search(topic string, results int) story.Call {
	call := story.Call{Action: story.Search, Queries: []string{p.text("{Town} " + topic)}}
	if p.findsNothing {
		return call
	}
	for i := 1; i <= results; i++ {
		call.Sources = append(call.Sources, story.Source{
			URL:     fmt.Sprintf("https://%s%d.example.com/guide%s", topic, i, p.style.path),
			Title:   p.text(fmt.Sprintf("Guide %d to the %s", i, topic)),
			Snippet: p.text(fmt.Sprintf("The %s have %d stars.", topic, i)),
			Date:    []string{"", "2026-09-14"}[i%2],
		})
	}
	return call
}

func (p plot) firstSearch() story.Call {
	call := p.search("trams", 3)
	if p.findsMany {
		call = p.search("trams", 12)
	}
	if p.moreQueries {
		call.Queries = append(call.Queries, p.text("{Town} tram fares"))
	}
	return call
}

func (p plot) laterSearch() story.Call { return p.search("ferries", 2) }

func (p plot) searchCalls() []story.Call {
	if !p.searches {
		return nil
	}
	failed := p.search("markets", 0)
	failed.ErrorCode, failed.Status = p.failure.ErrorCode, p.failure.Status
	if p.failsAlone {
		return []story.Call{failed}
	}
	calls := []story.Call{p.firstSearch()}
	if p.emptyQuery {
		calls = slices.Insert(calls, 0, story.Call{Action: story.Search, Queries: []string{""}})
	}
	for i := range p.moreSearches {
		calls = append(calls, p.search("museums"+strings.Repeat("-too", i), 2))
	}
	if p.repeatsQuery {
		again := p.search("trams", 1)
		again.Label = "again"
		calls = append(calls, again)
	}
	if p.missesOnce {
		calls = append(calls, p.search("zeppelins", 0))
	}
	if failed.ErrorCode+failed.Status != "" {
		calls = append(calls, failed)
	}
	return calls
}

func (p plot) fetch() story.Call {
	call := story.Call{Action: story.Fetch, URL: "https://pages.example.org/visit" + p.style.path, ErrorCode: p.fetchError}
	call.Page = story.Page{Title: p.text("Visiting {Town}"), Text: p.text("Welcome. The gates close at dusk.")}
	if p.readsPDF {
		call.Page.PDF, call.Page.Text = true, base64.StdEncoding.EncodeToString([]byte("%PDF-1.7\n"+call.Page.Text))
	}
	return call
}

func (p plot) toolSteps() (steps []story.Step) {
	calls := p.searchCalls()
	if p.readsPage {
		page := p.fetch().URL
		calls = append(calls, story.Call{Action: story.OpenPage, URL: page}, story.Call{Action: story.FindInPage, URL: page, Text: p.text("dusk")})
	}
	if p.fetches {
		calls = append(calls, p.fetch())
	}
	var results []story.Step
	for i, call := range calls {
		call.FromCode = p.runsCode
		if steps = append(steps, story.Start(call)...); p.searchesAtOnce {
			results = append(results, story.Finish(call)...)
			continue
		}
		if steps = append(steps, story.Finish(call)...); i == 0 {
			steps = append(steps, p.thought("That is a start.")...)
		}
	}
	if steps = append(steps, results...); p.runsCode {
		code := story.Call{Action: story.RunCode, Text: p.text("print(await look_up())"), Page: story.Page{Text: p.text("done")}}
		return slices.Concat(story.Start(code), steps, story.Finish(code))
	}
	return steps
}

func (p plot) answerSteps() []story.Step {
	if p.silent {
		return nil
	}
	if p.answer != nil && strings.TrimSpace(*p.answer) == "" {
		return story.Say(*p.answer)
	}
	steps := p.say(*cmp.Or(p.answer, new("Trams run late on Saturdays in {Town}.")))
	if p.cites {
		found := p.firstSearch().Sources
		steps = append(steps,
			story.Step{Text: p.text(" The last one leaves at two."), Sources: found[:2]},
			story.Step{Text: p.text(" Also,")},
			story.Step{Text: p.text(" a day pass costs six euros."), Sources: []story.Source{found[len(found)-1], found[0]}})
	}
	if p.quotesPage {
		quote := story.Quote{Page: p.fetch().Page, Text: "The gates close at dusk."}
		steps = append(steps, story.Step{Text: p.text(" Come before dark."), Quotes: []story.Quote{quote}})
	}
	return steps
}

func (p plot) weather(label, city string) story.Step {
	step := story.CallWeather()[0]
	step.Function.Label, step.Function.Result = label, p.text("It is clear in "+city+".")
	step.Function.Arguments = append(gjson.AppendJSONString([]byte(`{"city":`), p.text(city)), '}')
	return step
}

func (p plot) functionSteps() []story.Step {
	if !p.calls {
		return nil
	}
	steps := []story.Step{p.weather("", "Lisbon")}
	if first := &steps[0].Function; p.arguments != "" {
		first.Arguments = append(first.Arguments[:len(first.Arguments)-1], p.arguments+"}"...)
	}
	if p.callsOther {
		clock := story.Function{Name: "get_time", Arguments: []byte("{}"), Result: "It is noon."}
		steps = slices.Insert(steps, 0, story.Step{Kind: story.CallsFunction, Function: clock})
	}
	for i := range p.moreCalls {
		steps = append(steps, p.weather(fmt.Sprint(i), fmt.Sprint("Porto ", i+1)))
	}
	steps[len(steps)-1].Function.CutShort = p.cutsCall
	return steps
}
