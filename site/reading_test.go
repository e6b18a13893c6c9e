package site_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/gridbook/site"
)

// figure is an output whose picture is white in the light theme and black in the dark.
func figure(width, height int, caption string) object {
	svg := fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d"><style>rect{fill:#fff}@media(prefers-color-scheme:dark){rect{fill:#000}}</style>`+
		`<rect width="100%%" height="100%%"/><text x="9" y="20">top of %s</text></svg>`, width, height, caption)
	return htmlOutput(fmt.Sprintf(`<figure data-cover><img src="data:image/svg+xml,%s" alt="A box" width=%d height=%d><figcaption>%s</figcaption></figure>`,
		url.PathEscape(svg), width, height, caption))
}

// readingCourse has one of everything, much of it too wide for a phone.
func readingCourse() files {
	long := strings.Repeat("wide", 40)
	colours := ""
	for c := 30; c < 38; c++ {
		colours += fmt.Sprintf("\x1b[%dmfg \x1b[0;%dmbg\x1b[0m \x1b[38;5;%dmindexed\x1b[0m ", c, c+10, c*6+10)
	}
	return files{
		"course.toml": `title = "A course with a long name, for a narrow screen"
description = "What it is about"
page = [
 {file = "one.ipynb", section = "Lessons", summary = "The first"},
 {file = "part/two.md", section = "Lessons"},
 {file = "guide.md", section = "Teaching", instructor = true},
]`,
		"one.ipynb": notebook(
			md("# Cycles\nA [link](part/two.md#Far), `code`, $2^N$ and a note[^1]. "+long+"\n\n[^1]: The note.").slide("slide"),
			code("%noautoget").tag("hide-cell"),
			code("draw()", figure(720, 200, "A caption")).tag("hide-input"),
			md("## 입력\n그래프에 사이클이 있다. Tags like `<img src=x onerror=alert(1)>` are text.\n\n- [x] done\n- [ ] open").slide("slide"),
			md("| a | b |\n|---|---|\n| "+long+" | 2 |\n\n$$"+strings.Repeat("x_1 + ", 40)+"1$$\n\n$"+strings.Repeat("y + ", 12)+"1$").slide("slide"),
			md("> [!NOTE]\n> a [link](#입력)\n\n> [!TIP]\n> b\n\n> [!IMPORTANT]\n> c\n\n> [!WARNING]\n> d\n\n> [!CAUTION]\n> e `f`"),
			code("// "+long+"\nfunc main() { print(\"a\", 1) }", stream("stdout", colours), stream("stderr", "warning"),
				object{"output_type": "error", "ename": "E", "evalue": "v", "traceback": []string{colours}}).tag("exercise"),
			code("", display(object{"application/javascript": "element.textContent = 'scripted'"})),
			code("", htmlOutput(`<div class="gb-wide" id="wide">wide</div>`)),
			md("A hint.").tag("hint"), md("Use the zebra.").tag("solution"), md("Take ten minutes.").tag("instructor")),
		"part/two.md": "# Second\n## Near\n" + strings.Repeat("Filler.\n\n", 40) + "## Far\nCycles again.\n\n" + strings.Repeat("Filler.\n\n", 40),
		"guide.md":    "# Guide",
	}
}

func TestReading(t *testing.T) {
	t.Parallel()
	course := build(t, readingCourse(), site.Options{})
	equal(t, "warnings", course.warned(), "")
	b := browse(t, course)
	b.run("search", testSearch)
	b.run("navigation", testNavigation)
	b.run("phone", testPhone)
	b.run("copy", testCopy)
	b.run("accessibility", testAccessibility)
	b.run("without scripts", testWithoutScripts)
	b.run("theme", testTheme)
	b.run("under a sub-path", func(b tab) {
		server := httptest.NewServer(http.StripPrefix("/any/where", http.FileServer(http.Dir(course.dir))))
		defer server.Close()
		b.base = server.URL + "/any/where/"
		testNavigation(b)
		testSearch(b)
		b.want(`performance.getEntriesByType("resource").filter((r) => !r.name.startsWith("`+b.base+`")).length`, 0)
	})
}

func (b tab) search(query string) {
	b.Helper()
	b.keyDown(input.DispatchKeyEventParams{Key: "/", Text: "/"})
	b.press(query)
}

func testSearch(b tab) {
	const results = `shown("#gb-results strong")`
	b.open("part/two.html")
	b.want(`"gridbookIndex" in window`, false)
	b.search("사이클")
	b.want(results, "입력")
	b.want(`shown("#gb-results mark")`, "사이클")
	b.press(kb.Enter)
	b.want(`$(":target")?.textContent + " " + document.title.slice(0, 6)`, "입력 Cycles")

	b.want(`document.readyState`, "complete")
	b.do(chromedp.KeyEvent("k", chromedp.KeyModifiers(chromedp.ModifierCtrl)))
	b.press("<IMG (1)")
	b.want(`shown("#gb-results mark") + $$("#gb-results img").length`, "<img|(1)0")
	b.press(kb.Escape)
	b.search("zebra")
	b.want(`shown("#gb-results p")`, "In a hint, solution or answer.")
	b.press(kb.Escape)
	b.search("zebra unicorn")
	b.want(`shown("#gb-search-status")`, "No results")
	b.press(kb.Escape)
	b.search("cycles")
	b.want(results, "Cycles|Far")
	b.press(kb.ArrowDown, kb.Enter)
	b.want(`location.href`, b.base+"part/two.html#Far")
}

func testNavigation(b tab) {
	b.open("index.html")
	b.want(`$(".gb-card img").naturalWidth > 0`, true)
	b.click(".gb-card")
	b.want(`shown("[aria-current=page]")`, "Cycles")
	b.want(`shown(".gb-rich:has(+ script)")`, "scripted")
	b.want(`$("#wide").offsetWidth > $("article").offsetWidth + 200`, true)
	b.want(`$("#wide").getBoundingClientRect().left > $("#gb-nav").offsetWidth`, true)
	b.want(`$(".gb-exercise pre").scrollWidth === $(".gb-exercise pre").clientWidth`, true) // its long line wraps
	b.click("[rel=next]")
	b.want(`document.readyState + shown(".gb-outline a")`, "completeNear|Far")
	b.click(".gb-outline li:last-child a")
	b.want(`shown(".gb-outline [aria-current]")`, "Far")
	b.want(`$("#Far").getBoundingClientRect().top >= $(".gb-bar").offsetHeight`, true)
	b.click("#Near .gb-anchor")
	b.want(`location.hash`, "#Near")
	b.click(".gb-brand")
	b.want(`shown(".gb-description")`, "What it is about")
}

func testPhone(b tab) {
	b.do(chromedp.EmulateViewport(360, 640))
	for _, page := range []string{"index.html", "part/two.html", "one.html"} {
		b.open(page)
		b.want(`($$("details").forEach((d) => d.open = true), document.documentElement.scrollWidth)`, 360)
		// Nor may anything be cut off, out of reach of scrolling.
		b.want(`$("main").scrollWidth`, 360)
	}
	b.want(`$(".gb-exercise pre").tabIndex`, 0)
	b.want(`shown("#gb-nav [aria-current=page]")`, "")
	b.click("#gb-menu")
	b.click(".gb-outline a")
	b.want(`decodeURI(location.hash) + shown("#gb-nav a")`, "#입력")
}

func testCopy(b tab) {
	b.open("one.html")
	b.click(".gb-exercise .gb-copy")
	b.want(`shown(".gb-exercise .gb-copy")`, "Copied")
	b.want(`(document.body.append(Object.assign(document.createElement("textarea"), {id: "paste"})), $("#paste").focus(), true)`, true)
	b.keyDown(input.DispatchKeyEventParams{Commands: []string{"paste"}})
	b.want(`$("#paste").value === $(".gb-exercise code").textContent`, true)
}

func testAccessibility(b tab) {
	for _, page := range []string{"index.html", "one.slides.html", "one.html"} {
		b.open(page)
		b.want(`($$("details").forEach((d) => d.open = true), true)`, true)
		for _, scheme := range []string{"light", "dark"} {
			b.prefer(scheme)
			b.accessible()
		}
	}
	b.search("cycles")
	b.want(`$$("#gb-results a").length`, 2)
	for _, scheme := range []string{"light", "dark"} {
		b.prefer(scheme)
		b.accessible()
	}
}

func testWithoutScripts(b tab) {
	disable := func(off bool) {
		if _, err := chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: off}); err != nil {
			b.Fatal(err)
		}
	}
	disable(true)
	defer disable(false)
	b.do(chromedp.EmulateViewport(360, 640))
	b.prefer("dark")
	b.open("one.html")
	b.want(`getComputedStyle(document.body).backgroundColor`, dark)
	b.want(`$$(".gb-scripted, .gb-copy").filter((e) => e.checkVisibility()).length`, 0)
	b.want(`$("math msup").getBoundingClientRect().width > 0`, true)
	b.want(`shown(".gb-solution p")`, "")
	b.click(".gb-solution summary")
	b.want(`shown(".gb-solution p")`, "Use the zebra.")
	b.click("#gb-menu")
	b.click(`#gb-nav [href="guide.html"]`)
	b.want(`shown("h1")`, "Guide")
	b.open("one.slides.html")
	b.want(`shown(".gb-slide header")`, "Cycles|입력|입력")
}

const light, dark = "rgb(255, 255, 255)", "rgb(22, 24, 29)"

func testTheme(b tab) {
	const background = `getComputedStyle(document.body).backgroundColor`
	b.open("one.html")
	b.want(background, light)
	equal(b, "the figure is dark", b.isDark("figure img"), false)
	b.click("#gb-theme")
	b.want(background+` + $("#gb-theme").ariaPressed`, dark+"true")
	equal(b, "the figure is dark", b.isDark("figure img"), true)
	b.open("part/two.html")
	b.want(background, dark)
	b.prefer("dark")
	b.click("#gb-theme")
	b.want(background, light)
}
