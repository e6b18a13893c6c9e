package site_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"example.com/gridbook/site"
	"example.com/gridbook/site/internal/dom"
)

func TestOutputPreference(t *testing.T) {
	order := []struct {
		mime string
		data any
		want string
	}{
		{"text/html", "<i>html</i>", "<i>html</i>"},
		{"text/markdown", "**markdown**", "<strong>markdown</strong>"},
		{"text/latex", `\[x^2\]`, `display="block"`},
		{"image/svg+xml", "<svg></svg>", `.svg"`},
		{"image/png", "AAAA\nAAAA\n", `.png"`},
		{"image/jpeg", "AAA=", `.jpg"`},
		{"image/gif", "AAAA", `.gif"`},
		{"image/webp", "AAAA", `.webp"`},
		{"application/javascript", "element.append('</script>')", `element.append('\x3C/script>')`},
		{"application/json", object{"a": 1}, `<span class="hl-n">1</span>`},
		{"text/plain", "plain <text>", "plain &lt;text&gt;"},
	}
	bundle := object{}
	for i := len(order) - 1; i >= 0; i-- {
		bundle[order[i].mime] = order[i].data
		b := one(t, code("", display(maps.Clone(bundle))))
		has(t, b.article("a.html"), order[i].want)
		equal(t, order[i].mime+" outputs", len(find(t, b.article("a.html"), ".gb-output")), 1)
		equal(t, "warnings", b.warned(), "")
	}
}

func TestImageOutputs(t *testing.T) {
	b := one(t, code("",
		display(object{"image/png": "aGVsbG8=", "text/plain": "<Figure size 1x1>"}).meta("image/png", object{"width": 120, "height": 80}),
		display(object{"image/svg+xml": "<svg></svg>", "text/plain": "A circle"})))
	images := find(t, b.article("a.html"), "img")
	equal(t, "sizes", values(images, "width")+" "+values(images, "height"), "120| 80|")
	equal(t, "alt", values(images, "alt"), "Picture drawn by the code|A circle")
	equal(t, "PNG", b.files[dom.Get(images[0], "src")], "hello")
	equal(t, "SVG", b.files[dom.Get(images[1], "src")], `<svg xmlns="http://www.w3.org/2000/svg"></svg>`)
}

func TestNotebookSavedDuringTheBuild(t *testing.T) {
	src := files{"a.ipynb": notebook(code("", display(object{"image/png": "aGVsbG8="})))}.fs()
	s, err := site.Build(src, site.Options{})
	if err != nil {
		t.Fatal(err)
	}
	src["a.ipynb"].Data = []byte(notebook(code("", display(object{"image/png": "d29ybGQ="}))))
	dir := t.TempDir()
	has(t, fmt.Sprint(s.Write(dir)), "a.ipynb changed")
	equal(t, "files written", len(readAll(t, dir)), 0)
}

func TestStreamsAreMergedFirst(t *testing.T) {
	b := one(t, code("", stream("stdout", "10%"), stream("stdout", "\r\x1b[3"), stream("stdout", "2mdone\x1b[0m\n"), stream("stderr", "oops\n"),
		htmlOutput(""), object{"output_type": "error", "ename": "E", "evalue": "v", "traceback": []string{"\x1b[31mline 1\x1b[0m", "line 2"}}))
	equal(t, "outputs", texts(find(t, b.article("a.html"), ".gb-output")), "done|oops|line 1 line 2")
	has(t, b.article("a.html"), `<span class="term-fg32">done</span>`, "gb-stderr", "gb-error")
}

func TestGoflagsAreNotEchoed(t *testing.T) {
	const echo = "%goflags=[\"-race\"]\n"
	b := one(t, code("%goflags -race", stream("stdout", echo)), code("%goflags -race\n%%\nrun()", stream("stdout", echo+"ran\n")), code("quote()", stream("stdout", echo)))
	equal(t, "outputs", texts(find(t, b.article("a.html"), ".gb-output")), `ran|%goflags=["-race"]`)
}

func TestNothingIsDroppedSilently(t *testing.T) {
	b := one(t,
		code("", display(object{"application/pdf": "AAAA"})),
		code("", display(object{"application/vnd.widget+json": object{}, "text/plain": "Slider()"})),
		code("", object{"output_type": "hologram"}),
		md("future text").with("cell_type", "future"),
		md(`$\nosuch{x}$`),
		raw(`\LaTeX`).meta("raw_mimetype", "text/latex"),
		code("", display(object{"image/png": "not base64!"})),
		md("```mermaid\ngraph\n```").slide("sideways"))
	has(t, b.warned(), "cell 1: an output of type application/pdf is left out", "cell 2: an output of type application/vnd.widget+json",
		`cell 3: an output of the unknown type "hologram"`, `cell 4: the cell type "future"`, `cell 5: the formula $\nosuch{x}$`,
		"cell 6: a raw cell for text/latex", "cell 7: an output's image/png is left out", `cell 8: the slide type "sideways"`, "cell 8: a Mermaid")
	has(t, b.article("a.html"), "Slider()", "future text", `$\nosuch{x}$`, "graph")
}

func TestRawCells(t *testing.T) {
	b := one(t, raw("<b>untyped</b>"), raw("<b>html</b>").meta("raw_mimetype", "text/html"), raw("<b>rst</b>").meta("format", "text/x-rst"))
	equal(t, "shown", texts(find(t, b.article("a.html"), "b")), "untyped|html")
}

func TestTags(t *testing.T) {
	for _, c := range []struct {
		tag, key    string // a tag, or a key under jupyter in the metadata
		all, folded string
	}{
		{"", "", "INPUT STDOUT STDERR", ""},
		{"raises-exception", "", "INPUT STDOUT STDERR", ""},
		{"hide-cell", "", "INPUT STDOUT STDERR", "INPUT STDOUT STDERR"},
		{"hide-input", "", "INPUT STDOUT STDERR", "INPUT"},
		{"hide-output", "", "INPUT STDOUT STDERR", "STDOUT STDERR"},
		{"", "source_hidden", "INPUT STDOUT STDERR", "INPUT"},
		{"", "outputs_hidden", "INPUT STDOUT STDERR", "STDOUT STDERR"},
		{"remove-cell", "", "", ""},
		{"remove_cell", "", "", ""},
		{"remove-input", "", "STDOUT STDERR", ""},
		{"remove_input", "", "STDOUT STDERR", ""},
		{"remove-output", "", "INPUT", ""},
		{"remove_output", "", "INPUT", ""},
		{"remove-stdout", "", "INPUT STDERR", ""},
		{"remove-stderr", "", "INPUT STDOUT", ""},
	} {
		words := func(text string) string {
			var found []string
			for _, word := range []string{"INPUT", "STDOUT", "STDERR"} {
				if strings.Contains(text, word) {
					found = append(found, word)
				}
			}
			return strings.Join(found, " ")
		}
		b := one(t, code("INPUT", stream("stdout", "STDOUT"), stream("stderr", "STDERR")).tag(c.tag).meta("jupyter", object{c.key: true}))
		equal(t, c.tag+c.key+" on the page", words(b.files["a.html"]), c.all)
		equal(t, c.tag+c.key+" in search", words(b.files["gridbook/search-index.js"]), c.all)
		equal(t, c.tag+c.key+" folded", words(texts(find(t, b.article("a.html"), "details"))), c.folded)
	}
}

func TestHintsAndSolutionsAreFoldedOnce(t *testing.T) {
	hidden := object{"source_hidden": true, "outputs_hidden": true}
	b := one(t,
		code("stub").tag("exercise"),
		md("think").tag("hint").meta("jupyter", hidden),
		md("<details><summary>Second hint</summary>\n\nharder\n\n</details>").tag("hint"),
		code("nudge").tag("hint"),
		md("<details><summary>Solution</summary>\n\nwhy\n\n</details>").tag("solution"),
		code("how", stream("stdout", "passes")).tag("solution").meta("jupyter", hidden),
		md("<details><summary>A</summary>a</details>\n<details><summary>B</summary>b</details>").tag("hint"),
		md("plan").tag("instructor"))
	page := b.article("a.html")
	equal(t, "folds", texts(find(t, page, "details")), "Hint think|Second hint harder nudge|Solution why how passes|A a|B b")
	equal(t, "hints", len(find(t, page, ".gb-hint")), 4)
	equal(t, "labels", texts(find(t, page, ".gb-label")), "Exercise|For instructors")
}

func TestJupyterOnly(t *testing.T) {
	b := one(t, code("", htmlOutput(`<p>both</p><div data-jupyter-only>stepper $\bad$ <img src="gone.png"></div>`)).slide("slide"))
	for _, name := range []string{"a.html", "a.slides.html", "gridbook/search-index.js"} {
		has(t, b.files[name], "both")
		lacks(t, b.files[name], "stepper")
	}
	has(t, b.files["a.ipynb"], "stepper")
	equal(t, "warnings", b.warned(), "")
}

func TestPluginsLoadOnlyWhereUsed(t *testing.T) {
	toy := code("", htmlOutput(`<div data-toy="1"></div>`))
	opt := site.Options{
		Extra:   map[string][]byte{"toy/toy.js": []byte("js"), "toy/toy.css": []byte("css")},
		Plugins: []site.Plugin{{Attribute: "data-toy", Scripts: []string{"toy/toy.js"}, Styles: []string{"toy/toy.css"}}},
	}
	src := files{
		"d/on.ipynb": notebook(toy.slide("slide")), "off.ipynb": notebook(code(`"<div data-toy>"`)),
		"skip.ipynb": notebook(md("x").slide("slide"), toy.slide("skip")),
	}
	b := build(t, src, opt)
	for _, name := range []string{"d/on.html", "d/on.slides.html"} {
		has(t, b.files[name], `<link rel="stylesheet" href="../toy/toy.css">`, `<script defer src="../toy/toy.js">`)
	}
	has(t, b.files["skip.html"], `src="toy/toy.js"`)
	lacks(t, b.files["off.html"]+b.files["skip.slides.html"]+b.files["index.html"], "toy.js")
	equal(t, "script", b.files["toy/toy.js"], "js")

	delete(opt.Extra, "toy/toy.js")
	if _, err := site.Build(src.fs(), opt); err == nil || !strings.Contains(err.Error(), "toy/toy.js") {
		t.Errorf("a plugin without its script gives %v", err)
	}
}

func TestDeck(t *testing.T) {
	b := one(t,
		md("# Title"), code("setUp").tag("hide-cell"),
		md("## Part\none").slide("slide"), md("more").slide("-"), md("whisper").slide("notes"),
		code("draw", htmlOutput("<b>picture</b>")).tag("hide-input").slide("fragment"), md("caption"),
		md("## Aside").slide("skip"),
		code("unseen").tag("remove-cell").slide("subslide"), md("two"))
	deck := b.files["a.slides.html"]
	equal(t, "slides", texts(find(t, deck, ".gb-slide")), "Title|Part one more picture caption whisper|Aside two")
	equal(t, "steps", values(find(t, deck, ".gb-part"), "data-step"), "0|0|1|1|0")
	equal(t, "running title", texts(find(t, deck, ".gb-running")), "Aside")
	equal(t, "notes", texts(find(t, deck, ".gb-notes")), "whisper")
	has(t, b.files["a.html"], `href="a.slides.html"`, "setUp", "draw", "Aside")
	lacks(t, b.files["a.html"]+b.files["gridbook/search-index.js"], "whisper")

	plain := one(t, md("text").slide("-"))
	equal(t, "a deck without slide types", plain.files["a.slides.html"], "")
	lacks(t, plain.files["a.html"], "a.slides.html")
}
