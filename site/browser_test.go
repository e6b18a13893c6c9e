package site_test

import (
	"bytes"
	"context"
	"fmt"
	"image/png"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"example.com/gridbook/internal/testenv"
)

// A tab is a page in Chromium. Anything that it writes to its console fails the test.
type tab struct {
	*testing.T
	ctx  context.Context
	base string // the URL of the site
}

// browse starts Chromium on a built site, opened from disk.
func browse(t *testing.T, b built) tab {
	ctx := testenv.Chromium(t)
	listening, stop := context.WithCancel(ctx)
	messages := chromedp.Console(listening)
	var wg sync.WaitGroup
	wg.Go(func() {
		for m, err := range messages {
			if err != nil {
				return
			}
			t.Errorf("console: %v", m)
		}
	})
	t.Cleanup(func() {
		stop()
		wg.Wait()
	})
	return tab{t, ctx, (&url.URL{Scheme: "file", Path: filepath.ToSlash(b.dir) + "/"}).String()}
}

// run runs a subtest in a wide, light window.
func (b tab) run(name string, test func(tab)) {
	b.Run(name, func(t *testing.T) {
		b.T = t
		b.do(chromedp.EmulateViewport(1280, 720))
		b.prefer("light")
		test(b)
	})
}

func (b tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	if err := chromedp.Do(b.ctx, actions...); err != nil {
		b.Fatal(err)
	}
}

func (b tab) open(address string) {
	b.Helper()
	if at, _ := b.eval("location.hash"); at != "" { // or it might only move within the page
		b.do(chromedp.Navigate("about:blank"))
	}
	b.do(chromedp.Navigate(b.base + address))
}

func (b tab) click(selector string) {
	b.Helper()
	b.do(chromedp.Click(chromedp.CSS(selector)))
}

func (b tab) press(keys ...string) {
	b.Helper()
	b.do(chromedp.KeyEvent(strings.Join(keys, "")))
}

// keyDown sends one key as a keyboard does. Unlike with press, its text is
// not typed if the page prevents that.
func (b tab) keyDown(key input.DispatchKeyEventParams) {
	b.Helper()
	key.Type = input.DispatchKeyEventTypeKeyDown
	if _, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, key); err != nil {
		b.Fatal(err)
	}
}

// isDark reports whether the middle of an element is drawn dark.
func (b tab) isDark(selector string) bool {
	b.Helper()
	shot, err := chromedp.Run(b.ctx, chromedp.Screenshot(chromedp.CSS(selector)))
	if err != nil {
		b.Fatal(err)
	}
	img, err := png.Decode(bytes.NewReader(shot))
	if err != nil {
		b.Fatal(err)
	}
	red, _, _, _ := img.At(img.Bounds().Dx()/2, img.Bounds().Dy()/2).RGBA()
	return red < 0x8000
}

func (b tab) prefer(scheme string) {
	b.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
	if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features}); err != nil {
		b.Fatal(err)
	}
}

// eval returns the value of a JavaScript expression as text. In it, $ and $$
// select elements, and shown(selector) joins the text of the visible ones.
func (b tab) eval(expression string) (string, error) {
	return chromedp.Run(b.ctx, chromedp.Evaluate[string](`(async () => {
		const $ = (s) => document.querySelector(s), $$ = (s) => [...document.querySelectorAll(s)];
		const shown = (s) => $$(s).filter((e) => e.checkVisibility({visibilityProperty: true})).map((e) => e.textContent.trim()).join("|");
		return String(await (`+expression+`));
	})()`, chromedp.EvalAwaitPromise))
}

// want waits until an expression has a value.
func (b tab) want(expression string, value any) {
	b.Helper()
	var got string
	var err error
	for range 200 {
		if got, err = b.eval(expression); err == nil && got == fmt.Sprint(value) {
			return
		}
		b.do(chromedp.Sleep(50 * time.Millisecond))
	}
	b.Fatalf("%s\n got %s (%v)\nwant %v", expression, got, err, value)
}

// accessible checks that axe-core finds nothing serious in the page as it is.
func (b tab) accessible() {
	b.Helper()
	axe, err := os.ReadFile(filepath.Join(testenv.Root(b), "node_modules", "axe-core", "axe.min.js"))
	if err != nil {
		testenv.Missing(b, "axe-core (npm ci)")
	}
	if loaded, _ := b.eval(`"axe" in window`); loaded != "true" {
		b.do(chromedp.Evaluate[chromedp.Void](string(axe)))
	}
	found, err := b.eval(`axe.run({preload: false, resultTypes: ["violations"]}).then((r) => r.violations
		.filter((v) => v.impact === "serious" || v.impact === "critical")
		.flatMap((v) => v.nodes.map((n) => v.id + ": " + n.html.slice(0, 150) + "\n" + n.failureSummary)).join("\n"))`)
	if found != "" || err != nil {
		b.Errorf("axe-core: %s %v", found, err)
	}
}
