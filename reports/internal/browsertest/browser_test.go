// Package browsertest tries report.html in headless Chromium.
package browsertest

import (
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/google/go-cmp/cmp"

	"github.com/guardcheck/guardcheck/reports"
)

func startBrowser(t *testing.T) context.Context {
	path := ""
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path == "" {
			path, _ = exec.LookPath(name)
		}
	}
	if path == "" && os.Getenv("CI") == "" {
		t.Skip("Chromium is not on PATH")
	} else if path == "" {
		t.Fatal("Chromium is not on PATH, and CI must not skip this test")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // as root, Chromium does not start otherwise
	}
	ctx, stop := context.WithTimeout(context.Background(), 3*time.Minute)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	return ctx
}

type tab struct {
	*testing.T
	ctx context.Context
	url string
}

// open shows a report in a new tab. The test fails if the page then writes to
// the console or makes a request.
func open(browser context.Context, t *testing.T, report *reports.Report, fragment string) tab {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if err := reports.WriteHTML(w, report); err != nil {
			t.Error(err)
		}
	}))
	t.Cleanup(server.Close)
	ctx, closeTab := chromedp.NewContext(browser)
	page := tab{t, ctx, server.URL + "/"}
	page.do(chromedp.EmulateViewport(1400, 900))

	var watching sync.WaitGroup
	var noise, requests []string
	console, sent := chromedp.Console(ctx), chromedp.Events(ctx, network.RequestWillBeSent)
	watching.Go(func() {
		for message, err := range console {
			if err == nil {
				noise = append(noise, message.String())
			}
		}
	})
	watching.Go(func() {
		for event, err := range sent {
			if err == nil && event.Request.URL != "data:," {
				requests = append(requests, event.Request.URL)
			}
		}
	})
	t.Cleanup(func() {
		closeTab()
		watching.Wait()
		if len(noise) > 0 || !cmp.Equal(requests, []string{page.url}) {
			t.Errorf("want a silent console and one request; got %q and %q", noise, requests)
		}
	})
	page.do(chromedp.Navigate(page.url+fragment), chromedp.WaitVisible(chromedp.CSS("#search")))
	return page
}

func (p tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	if err := chromedp.Do(p.ctx, steps...); err != nil {
		p.Fatal(err)
	}
}

const helpers = `const $ = (s) => document.querySelector(s);
const shown = (s) => [...document.querySelectorAll(s)].filter((e) => e.checkVisibility());
const texts = (s) => shown(s).map((e) => e.textContent.trim()).join("|");`

// expect waits until an expression, which may use the helpers above, has a value.
func (p tab) expect(expression, want string) {
	p.Helper()
	const script = `async (read, want) => {
		for (const end = Date.now() + 10000; read() !== want && Date.now() < end; ) await new Promise((next) => setTimeout(next, 10));
		return read();
	}`
	read := "() => {" + helpers + "try { return String(" + expression + ") } catch (e) { return String(e) } }"
	got, err := chromedp.Run(p.ctx, chromedp.Evaluate[string](
		"("+script+")("+read+","+strconv.Quote(want)+")", chromedp.EvalAwaitPromise))
	if err != nil || got != want {
		p.Fatalf("%s\nwant %q\ngot  %q (%v)", expression, want, got, err)
	}
}

func click(selector chromedp.CSS) chromedp.Action[chromedp.Void] { return chromedp.Click(selector) }

func typeIn(selector chromedp.CSS, keys string) chromedp.Action[chromedp.Void] {
	return chromedp.SendKeys(selector, keys)
}

// press sends each key with its text, as a keyboard does. chromedp's KeyEvent
// sends the text apart, where the page cannot prevent it.
func (p tab) press(keys string) {
	p.Helper()
	for _, r := range keys {
		key := kb.Keys[r]
		for _, event := range []input.DispatchKeyEventParams{{Type: "keyDown", Text: key.Text}, {Type: "keyUp"}} {
			event.Key, event.Code, event.WindowsVirtualKeyCode = key.Key, key.Code, key.Windows
			if _, err := chromedp.Call(p.ctx, input.DispatchKeyEvent, event); err != nil {
				p.Fatal(err)
			}
		}
	}
}
