package story

// A topic is something to search for. Its first claim rests on the first two sources, its second on the third.
type topic struct {
	subject, query string
	sources        [3]Source
	claims         [2]string
}

// topics is everything that the towns have to offer. Each first claim holds Cyrillic, an accent and
// an emoji, so that offsets in bytes, characters and UTF-16 units all differ.
var topics = []topic{{
	"the trams", "{Town} night tram timetable",
	[3]Source{
		{"https://transit.example.com/{town}/night", "Night trams in {Town}",
			"Line «Сова» starts at Place Émile.", "2026-09-14"},
		{"https://news.example.org/{town}/trams", "{Town} trams run later", "The last tram now leaves at 02:00.", ""},
		{"https://fares.example.net/{town}", "Fares & passes: {Town}", "Day pass: €6, café discount included.",
			"2026-06-02"},
	},
	[2]string{"The night tram «Сова» 🚋 leaves Place Émile until 02:00.", "A day pass costs €6."},
}, {
	"the museums", "{Town} museum opening hours",
	[3]Source{
		{"https://museum.example.org/{town}/visit", "{Town} Clock Museum", "Musée «Время» is open from 10:00.",
			"2026-08-21"},
		{"https://arts.example.com/{town}/late", "Late openings in {Town}",
			"On Saturdays the clocks tick until 21:00.", ""},
		{"https://tickets.example.net/{town}", "Museum tickets: {Town}", "Entrée is free after 18:00.", "2026-05-11"},
	},
	[2]string{"The Musée «Время» 🏺 is open from 10:00 to 21:00.", "Entry is free after 18:00."},
}, {
	"the market", "{Town} Saturday market stalls",
	[3]Source{
		{"https://market.example.net/{town}/hours", "{Town} market hours", "Marché «Ярмарка» opens at 07:30.",
			"2026-10-03"},
		{"https://food.example.org/{town}/pears", "Pear season in {Town}", "Forty stalls sell this year's pears.", ""},
		{"https://guide.example.com/{town}/cash", "Paying in {Town}", "Most stalls take cash only, até já!",
			"2026-04-19"},
	},
	[2]string{"The Marché «Ярмарка» 🍐 opens at 07:30 with forty stalls.", "Most of them take cash only."},
}, {
	"the hiking trails", "{Town} hiking trail conditions",
	[3]Source{
		{"https://trails.example.org/{town}/ridge", "Ridge walk above {Town}", "Trail «Орёл» climbs to Col Doré.",
			"2026-07-08"},
		{"https://parks.example.net/{town}/status", "Trail status: {Town}", "The 9 km ridge path is open again.", ""},
		{"https://huts.example.com/{town}", "Mountain huts near {Town}", "The hütte serves soup until 16:00.",
			"2026-09-27"},
	},
	[2]string{"The 9 km trail «Орёл» 🥾 to Col Doré is open again.", "The hut serves soup until 16:00."},
}, {
	"the concerts", "{Town} concerts this weekend",
	[3]Source{
		{"https://music.example.com/{town}/saturday", "Saturday music in {Town}",
			"Quartet «Метель» plays the Théâtre Bleu.", "2026-10-09"},
		{"https://stage.example.net/{town}/times", "{Town} curtain times", "The evening concert begins at 19:30.", ""},
		{"https://seats.example.org/{town}", "Cheap seats in {Town}", "Balcony seats cost €12 at the door.",
			"2026-03-30"},
	},
	[2]string{"The quartet «Метель» 🎻 plays the Théâtre Bleu at 19:30.", "Balcony seats cost €12."},
}, {
	"the bakeries", "best bakery in {Town}",
	[3]Source{
		{"https://bread.example.net/{town}/best", "{Town}'s best bakeries", "«Колобок» won this year's éclair prize.",
			"2026-02-16"},
		{"https://eat.example.com/{town}/early", "Breakfast in {Town}", "The winner's ovens are hot by 06:00.", ""},
		{"https://local.example.org/{town}/queue", "Queues in {Town}", "Crème buns sell out by noon.", "2026-08-05"},
	},
	[2]string{"The bakery «Колобок» 🥐 sells prize éclairs from 06:00.", "Its buns sell out by noon."},
}, {
	"the baths", "{Town} thermal baths booking",
	[3]Source{
		{"https://baths.example.com/{town}/pools", "{Town} thermal baths", "Baths «Источник» stand on Rue Léon.",
			"2026-01-23"},
		{"https://spa.example.org/{town}/water", "The springs of {Town}", "The outdoor pool stays at 38 °C.", ""},
		{"https://book.example.net/{town}/baths", "Book a swim in {Town}", "Réservation is needed at weekends.",
			"2026-09-01"},
	},
	[2]string{"The baths «Источник» 🛁 on Rue Léon keep a pool at 38 °C.", "Weekends need a booking."},
}}
