package site_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/gridbook/site"
)

// toy is a plugin that grows when it is clicked, and keeps the keys while it has the focus.
const toy = `for (const e of document.querySelectorAll("[data-toy]")) {
	e.onclick = () => { e.style.height = "800px"; };
	e.onkeydown = (event) => { event.preventDefault(); e.textContent = event.key; };
}`

func TestSlides(t *testing.T) {
	t.Parallel()
	prose := strings.Repeat("A sentence of ordinary length fills the slide. ", 7)
	course := build(t, files{"a.ipynb": notebook(
		md("# Title\n[figure](#Figure) [aside](#Aside)").slide("slide"), md("Say hello.").slide("notes"),
		md("## Steps\n<details><summary>Answer</summary><p>first</p></details>").slide("slide"),
		md("second").slide("fragment"), md("<details><summary>Answer</summary><p>third</p></details>"),
		md("clue").tag("hint"), md("Wait for it.").slide("notes"),
		md("## Figure\n"+prose).slide("slide"), code("draw()", figure(400, 400, "Square")).tag("hide-input"),
		md("A function.").slide("subslide"), code(strings.Repeat("total += weight(row, column)\n", 15)),
		code(strings.Repeat("total += weight(row, column)\n", 30)).slide("slide"),
		code("", htmlOutput(`<div class="gb-wide" data-toy tabindex=0>toy</div>`)).slide("slide"),
		md("## Aside").slide("skip"),
	)}, site.Options{
		Extra:   map[string][]byte{"toy.js": []byte(toy)},
		Plugins: []site.Plugin{{Attribute: "data-toy", Scripts: []string{"toy.js"}}},
	})
	const where = `location.hash + " " + shown(".gb-slide p:not(.gb-running)")`
	const fits = `(({scrollHeight, clientHeight, scrollWidth, clientWidth}) => scrollHeight <= clientHeight && scrollWidth <= clientWidth)($(".gb-current .gb-frame"))`
	b := browse(t, course)

	b.run("keys", func(b tab) {
		b.open("a.slides.html")
		b.want(where, "#1 figure aside")
		for _, step := range [][2]string{
			{kb.ArrowRight, "#2 "}, {" ", "#2 first"}, {kb.PageDown, "#2 first|second"}, {kb.ArrowRight, "#2 first|second|third"},
			{"h", "#2 first|second|third|clue"}, {kb.ArrowRight, "#3 " + strings.TrimSpace(prose)},
			{kb.ArrowLeft, "#2 first|second|third|clue"}, {kb.ArrowLeft + kb.ArrowLeft, "#2 first"},
			{kb.End + kb.ArrowRight, "#6 "}, {kb.Home + kb.ArrowLeft, "#1 figure aside"},
		} {
			b.press(step[0])
			b.want(where, step[1])
		}
		b.click("#gb-next")
		b.want(`shown("#gb-counter")`, "2 / 6")
	})

	b.run("addresses", func(b tab) {
		b.open("a.slides.html#4")
		b.want(`shown(".gb-running") + " " + shown("#gb-counter")`, "Figure 4 / 6")
		b.open("a.slides.html")
		b.click(`[href="#Figure"]`)
		b.want(`location.hash`, "#3")
		b.press(kb.Home)
		b.click(`[href="#Aside"]`)
		b.want(`location.href`, b.base+"a.html#Aside")
	})

	b.run("layout", func(b tab) {
		const scale = `Number($(".gb-current").dataset.scale)`
		b.open("a.slides.html#3")
		b.want(fits+` && `+scale, 1)
		b.want(`$(".gb-current p").getBoundingClientRect().right < $("img").getBoundingClientRect().left`, true)
		b.want(`$("img").getBoundingClientRect().height > 450`, true)
		b.press(kb.ArrowRight)
		b.want(fits+` && `+scale, 1)
		b.press(kb.ArrowRight)
		b.want(fits+` && `+scale+` < 0.8`, true)
		b.do(chromedp.EmulateViewport(640, 480))
		b.want(`(({x, y, width}) => [x, y, width])($(".gb-current").getBoundingClientRect())`, "0,60,640")
	})

	b.run("plugin", func(b tab) {
		b.open("a.slides.html#6")
		b.click("[data-toy]")
		b.want(fits+` && $(".gb-current").dataset.scale < 1`, true)
		b.press(kb.ArrowLeft)
		b.want(`location.hash + shown("[data-toy]")`, "#6ArrowLeft")
	})

	b.run("notes", func(b tab) {
		b.open("a.slides.html")
		b.want(`shown("#gb-speaker, .gb-notes")`, "")
		b.press("n")
		b.want(`shown("#gb-speaker")`, "Say hello.")
		b.want(`$("#gb-stage").getBoundingClientRect().bottom <= $("#gb-speaker").offsetTop + 1`, true)
		b.press("s", kb.ArrowRight)
		b.want(`open("", "gridbook-speaker").document.querySelectorAll("p")[1].textContent`, "Wait for it.")
	})
}
