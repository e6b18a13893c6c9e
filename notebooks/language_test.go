package notebooks_test

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/gridbook/test/testenv"
)

// english is an expression for the runs of three English words in a page's text, labels and
// pictures. Code, links that leave the site, quoted titles and terms in brackets may hold them.
const english = `(async () => {
	const page = document.body.cloneNode(true);
	page.querySelectorAll("script, style, pre, code, samp, math, textarea, a[href^=http], .gb-play-source").forEach((e) => e.replaceWith("|"));
	page.querySelectorAll(".gb-joined").forEach((e) => e.replaceWith(e.textContent));
	page.normalize();
	for (const img of page.querySelectorAll("img[src^='data:image/svg']"))
		img.after(...new DOMParser().parseFromString(await (await fetch(img.src)).text(), "image/svg+xml").querySelectorAll("text"));
	const texts = [document.title], walker = document.createTreeWalker(page, NodeFilter.SHOW_TEXT);
	while (walker.nextNode()) texts.push(walker.currentNode.data);
	for (const e of page.querySelectorAll("*")) texts.push(e.alt, e.title, e.ariaLabel, e.placeholder);
	return [...new Set(texts.join("|").replace(/\([^()|]*\)|“[^”|]*”|"[^"|]*"/g, "|").match(/[A-Za-z]{2,}( [a-z]{2,}){2,}/g))].join("|");
})()`

func TestKorean_long(t *testing.T) {
	testenv.Long(t)
	b := testenv.Browse(t, rendered(t, t.TempDir(), false))
	b.Sub("English would be found", func(b testenv.Tab) {
		b.Open("00-start.html")
		b.Want(english+`.then((found) => found.length > 1000)`, true)
	})
	b.Sub("line breaks", testLineBreaks)
	b.Sub("the switch", testSwitch)
	b.Sub("search", testKoreanSearch)
}

// noEnglish checks a Korean page that is open.
func noEnglish(b testenv.Tab) {
	b.Helper()
	b.Want(`document.documentElement.lang + " " + $$("link[hreflang]").map((link) => link.hreflang)`, "ko en,ko")
	b.Want(playgroundsAreReady, true)
	if found, err := b.Eval(english); found != "" || err != nil {
		b.Errorf("English is left: %s %v", found, err)
	}
}

// testLineBreaks looks for a line that starts in the middle of a word, as at a particle.
func testLineBreaks(b testenv.Tab) {
	const parted = `$$("article .gb-cell > p").filter((p) => p.checkVisibility()).flatMap((p) => {
		const found = [], walker = document.createTreeWalker(p, NodeFilter.SHOW_TEXT), range = new Range();
		let before = {letter: " "};
		while (walker.nextNode()) for (const {0: letter, index} of walker.currentNode.data.matchAll(/./gs)) {
			range.setStart(walker.currentNode, index);
			range.setEnd(walker.currentNode, index + 1);
			const box = range.getBoundingClientRect();
			if (/[가-힣]/.test(letter) && /[^\s,.·–]/.test(before.letter) && box.left < before.box.left - 40)
				found.push(before.letter + "|" + letter);
			before = {letter, box};
		}
		return found;
	}).join(" ")`
	b.Phone()
	b.Open("ko/02-z-order.html")
	b.Want(parted, "")
	b.Want(`($$(".gb-joined").forEach((e) => e.className = ""), `+parted+` !== "")`, true)
}

func testSwitch(b testenv.Tab) {
	const place = `document.documentElement.lang + " " + location.hash`
	b.Open("02-z-order.html#What-it-costs")
	b.Want(`Math.abs($("#What-it-costs").getBoundingClientRect().top) < 150`, true)
	b.TapAt(b.Middle(".gb-language"))
	b.Want(place+` + " " + (Math.abs($("#What-it-costs").getBoundingClientRect().top) < 150)`, "ko #What-it-costs true")

	b.Open("02-z-order.html")
	b.Click(".gb-exercise .gb-live pre")
	cell, _ := b.Eval(`$(".gb-exercise .gb-live").id`)
	b.TapAt(b.Middle(".gb-language"))
	b.Want(place+` + " " + (Math.abs($(".gb-exercise .gb-live").getBoundingClientRect().top) < 150)`, "ko #"+cell+" true")

	b.Open("ko/02-z-order.html#play?input=2+3+1%0A&step=2")
	b.Want(`shown(".gb-play-counter")`, "2 / 3")
	b.TapAt(b.Middle(".gb-language"))
	b.Want(`document.documentElement.lang + " " + shown(".gb-play-counter")`, "en 2 / 3")

	b.Open("02-z-order.slides.html#12")
	b.TapAt(b.Middle(".gb-language"))
	b.Want(place+` + " " + $(".gb-current").dataset.number`, "ko #12 12")
}

func testKoreanSearch(b testenv.Tab) {
	b.Do(chromedp.EmulateViewport(1280, 720))
	b.Open("ko/index.html")
	b.Type("/")
	for _, syllable := range [][]string{{"ㅈ", "저", "점"}, {"ㅎ", "호", "화"}} {
		b.Compose(syllable...)
		b.Commit(syllable[2])
	}
	b.Compose("ㅅ", "시", "식")
	b.Want(`$("#gb-results mark")?.textContent + " " + $$("#gb-results a").every((a) => a.pathname.includes("/ko/"))`, "점화식 true")
	b.Shot("ko/search")
	b.Commit("식")
	b.Type(kb.Enter)
	b.Want(`location.pathname.includes("/ko/") && $("article .gb-found")?.textContent`, "점화식")

	ask := func(query, expression, want string) {
		b.Helper()
		b.Type("/")
		b.Commit(query)
		b.Want(`"gridbookIndex" in window && $("#gb-query").value + ": " + (`+expression+`)`, query+": "+want)
		b.Type(kb.Escape)
	}
	const first = `$("#gb-results a")?.pathname.split("/").at(-1)`
	b.Open("ko/index.html")
	for query, page := range map[string]string{
		"참외밭": "01-melon-field.html", "참외밭은": "01-melon-field.html", "boj 2477": "01-melon-field.html", "사분면이란": "02-z-order.html",
		"깊이 우선 탐색": "03-two-dots.html", "깊이우선탐색": "03-two-dots.html", "DFS란": "03-two-dots.html", "분할정복": "02-z-order.html", "너비우선탐색": "08-tomatoes.html",
		"힙이란": "07-sorted-columns.html", "이진탐색": "06-times-table.html",
	} {
		ask(query, first, page)
	}
	for _, query := range []string{"시간복잡도", "사이클이란"} {
		ask(query, `/^\d\d-/.test(`+first+`) && $$("#gb-results a").slice(0, 3).some((a) => a.pathname.endsWith("03-two-dots.html"))`, "true")
	}

	b.Open("index.html")
	for _, query := range []string{"shoelace?", "what is bipartite", "big O", "theta"} {
		ask(query, `$$("#gb-results a").length > 0`, "true")
	}
	for query, page := range map[string]string{
		"binary search": "06-times-table.html", "BFS": "08-tomatoes.html", "spanning tree": "11-bridges.html",
		"DP": "09-largest-square.html", "memoization": "09-largest-square.html", "LCS": "09-largest-square.html", "n-queens": "12-sudoku.html",
	} {
		ask(query, first, page)
	}
	ask("predict", `shown("#gb-results p").includes("Expect")`, "false")
	ask("we skip one quadrant", `/we skip one quadrant/i.test(shown("#gb-results p"))`, "false")
	b.Type("/")
	b.Commit("점화식")
	b.Want(`shown("#gb-search-status")`, "No results")
}
