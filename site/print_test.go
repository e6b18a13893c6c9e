package site_test

import (
	"bytes"
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/gridbook/internal/testenv"
	"example.com/gridbook/site"
)

// printed returns the text of each page that the tab prints.
func (b tab) printed(paper chromedp.PaperSize) []string {
	b.Helper()
	pdf, err := chromedp.Run(b.ctx, chromedp.PrintToPDF(chromedp.PDFPaper(paper), chromedp.PDFPreferCSSPageSize()))
	if err != nil {
		b.Fatal(err)
	}
	cmd := exec.Command("pdftotext", "-layout", "-", "-")
	cmd.Stdin = bytes.NewReader(pdf)
	text, err := cmd.Output()
	if err != nil {
		b.Fatal(err)
	}
	return strings.Split(strings.TrimSuffix(string(text), "\f"), "\f")
}

func TestPrint(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("pdftotext"); err != nil {
		testenv.Missing(t, "pdftotext (Poppler)")
	}
	cells := []object{
		md("# Handout\n<details><summary>Answer</summary>Eleven.</details>").slide("slide"),
		code("setUp()").tag("hide-cell"), md("A clue.").tag("hint"), md("A secret.").tag("solution"),
		code("start(" + strings.Repeat("argument, ", 30) + "finish)").slide("slide"),
	}
	const figures = 8
	for i := range figures {
		cells = append(cells, md(strings.Repeat("Some words. ", 25*i)).slide("slide"),
			code("draw()", figure(500, 250+130*i, fmt.Sprint("figure", i))).tag("hide-input"))
	}
	cells = append(cells, md("Last question."), md("## Key").tag("page-break"))
	b := browse(t, build(t, files{"a.ipynb": notebook(cells...)}, site.Options{}))

	for name, paper := range map[string]chromedp.PaperSize{"A4": chromedp.PaperA4, "Letter": chromedp.PaperLetter} {
		b.run(name, func(b tab) {
			b.open("a.html")
			pages := b.printed(paper)
			all := strings.Join(pages, "")
			has(b, all, "Handout", "Eleven.", "start(", "finish)", "Last question.")
			equal(b, "arguments", strings.Count(all, "argument,"), 30)
			lacks(b, all, "setUp", "Set-up", "clue", "secret", "Solution", "draw", "Code", "Search", "Notebook")
			for i := range figures {
				name := fmt.Sprint("figure", i)
				equal(b, "mentions of "+name, strings.Count(all, name), 2) // at its top, and in its caption
				for _, page := range pages {
					if strings.Count(page, name) == 1 {
						b.Errorf("%s is split", name)
					}
				}
			}
			equal(b, "the last page starts with", strings.Fields(pages[len(pages)-1])[0], "Key")
		})
	}
	b.run("deck", func(b tab) {
		b.open("a.slides.html")
		pages := b.printed(chromedp.PaperA4)
		equal(b, "pages", len(pages), 2+figures)
		has(b, pages[len(pages)-1], "figure7")
	})
}
