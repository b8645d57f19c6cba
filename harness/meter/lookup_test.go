package meter

import (
	"net/http"
	"testing"
)

func served(token, id string) Exchange { return Exchange{Token: token, ID: id, Status: 200} }

func TestLookupSeesLateRows(t *testing.T) {
	url := script(t, answer{404, "no"}, ok(`[]`), ok(`{}`), ok(`null`), ok(`[{"spend":null}]`),
		ok(`[{"spend":0.0245}]`), ok(`[{"spend":0.0245},{"spend":"2.45e-2"}]`))
	tab := open(t, start(t, Config{Kind: Lookup, URL: url + "/{id}", Path: "spend"}), served("", "a"))
	for _, want := range []string{"silent", "silent", "silent", "silent", "silent", "0.0245", "0.049"} {
		expect(t, tab, want)
	}
}

func TestLookupReplies(t *testing.T) {
	for name, test := range map[string]struct {
		answer answer
		want   string
	}{
		"one row":       {ok(`{"data":{"id":"a","cost":0.5}}`), "0.5"},
		"free":          {ok(`{"data":{"id":"a","cost":0}}`), "0"},
		"not yet":       {ok(`{"data":null}`), "silent"},
		"others' rows":  {ok(`{"data":[{"id":"ab","cost":1},{"id":"a","cost":2}]}`), "2"},
		"no id":         {ok(`{"data":[{"cost":1}]}`), "error: check meter.id_path"},
		"no figure":     {ok(`{"data":[{"id":"a","cost":1},{"id":"a","spend":1}]}`), `error: the keys "id, spend"`},
		"negative":      {ok(`{"data":{"id":"a","cost":-1}}`), "error: negative"},
		"error in 200":  {ok(`{"error":{"message":"no database"}}`), "error: no database"},
		"server failed": {answer{500, ""}, "error: status 500"},
	} {
		t.Run(name, func(t *testing.T) {
			url := script(t, test.answer) + "?id={id}"
			config := Config{Kind: Lookup, URL: url, RowsPath: "data", Path: "cost", IDPath: "id"}
			expect(t, open(t, start(t, config), served("", "a")), test.want)
		})
	}
}

func TestLookupEscapesTheID(t *testing.T) {
	const id = "../a b+c&d=é#?%"
	mux := http.NewServeMux()
	mux.HandleFunc("/logs/{id}", func(w http.ResponseWriter, r *http.Request) {
		user, password, _ := r.BasicAuth()
		if r.PathValue("id") != id || r.FormValue("id") != id || user+password != "mepw" {
			t.Errorf("asked for %s as %s:%s", r.RequestURI, user, password)
		}
		ok(`{"cost":1}`).ServeHTTP(w, r)
	})
	url := "http://me:pw@" + serve(t, mux.ServeHTTP)[len("http://"):] + "/logs/{id}?id={id}"
	exchange := Exchange{ID: "unused", Status: 200, Header: http.Header{"X-Call": {id}}}
	expect(t, open(t, start(t, Config{Kind: Lookup, URL: url, Path: "cost", IDHeader: "x-call"}), exchange), "1")
}

func TestLookupWaitsForEveryExchange(t *testing.T) {
	rows := map[string]string{
		"/a": `[{"cost":1}]`, "/b": `[{"cost":2}]`, "/late": `[]`, "/twice": `[{"cost":1},{"cost":3}]`,
	}
	config := Config{Kind: Lookup, Path: "cost", URL: serve(t, func(w http.ResponseWriter, r *http.Request) {
		ok(rows[r.URL.Path]).ServeHTTP(w, r)
	}) + "/{id}"}
	a := served("", "a")
	expect(t, open(t, start(t, config), a, served("", "b"), Exchange{Status: 400}), "3")
	expect(t, open(t, start(t, config), a, served("", "late")), "silent")
	expect(t, open(t, start(t, config), a, served("", "")), "silent")
	expect(t, open(t, start(t, config), a, a), "silent")
	expect(t, open(t, start(t, config), served("", "twice"), served("", "twice")), "4")
	expect(t, open(t, start(t, config), Exchange{Status: 400}), "silent")

	m := start(t, config)
	one, other := open(t, m, served("", "twice")), open(t, m, served("", "twice"))
	expect(t, one, "silent")
	expect(t, other, "silent")
}
