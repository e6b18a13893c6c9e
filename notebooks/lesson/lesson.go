// Package lesson is what the course's notebook cells call: it shows figures,
// tables and source, and checks a learner's functions.
//
// Everything here goes out as a Jupyter display. GoNB delivers displays and
// printed text in no fixed order, so a cell should use one or the other.
// Outside a notebook, displays are printed as HTML or Markdown.
//
// A mistake in a call, such as a picture that could not be drawn, fails the
// cell with a message. A wrong answer to an exercise does not.
package lesson

import (
	"fmt"
	"html"
	"os"
	"strings"

	"github.com/janpfeifer/gonb/gonbui/protocol"

	"example.com/gridbook/algo/figure"
)

// Show displays pictures side by side as one figure, above a caption.
func Show(caption string, pictures ...figure.Picture) {
	display(protocol.MIMETextHTML, figureHTML(caption, "", pictures))
}

// Cover is [Show] for the figure whose first picture stands for the lesson on
// the site's front page.
func Cover(caption string, pictures ...figure.Picture) {
	display(protocol.MIMETextHTML, figureHTML(caption, " data-cover", pictures))
}

func figureHTML(caption, attribute string, pictures []figure.Picture) string {
	if len(pictures) == 0 {
		fail("the figure %q has no pictures", caption)
	}
	var images []string
	for i, p := range pictures {
		if p.Err != nil {
			fail("cannot draw picture %d of the figure: %v", i+1, p.Err)
		}
		images = append(images, p.HTML())
	}
	if caption != "" {
		caption = "\n<figcaption>" + html.EscapeString(caption) + "</figcaption>"
	}
	return fmt.Sprintf(`<figure class="gb-figure"%s style="margin:1em 0;text-align:center">`+"\n"+
		`<div class="gb-panels" style="display:flex;flex-wrap:wrap;gap:8px;justify-content:center;align-items:center">`+
		"\n%s\n</div>%s\n</figure>", attribute, strings.Join(images, "\n"), caption)
}

// Table displays rows of values under a row of headings.
func Table(headings []string, rows [][]any) {
	display(protocol.MIMETextHTML, tableHTML(headings, rows))
}

func tableHTML(headings []string, rows [][]any) string {
	var b strings.Builder
	b.WriteString("<table>\n<thead><tr>")
	for _, heading := range headings {
		b.WriteString("<th>" + html.EscapeString(heading) + "</th>")
	}
	b.WriteString("</tr></thead>\n<tbody>\n")
	for i, row := range rows {
		if len(row) != len(headings) {
			fail("row %d of the table has %d values, under %d headings", i+1, len(row), len(headings))
		}
		b.WriteString("<tr>")
		for _, value := range row {
			b.WriteString("<td>" + html.EscapeString(fmt.Sprint(value)) + "</td>")
		}
		b.WriteString("</tr>\n")
	}
	return b.String() + "</tbody>\n</table>"
}

// Expect returns got, and fails the cell unless it prints as want does. A
// lesson passes every number that its text quotes through Expect.
func Expect[T any](got T, want any) T {
	if fmt.Sprint(got) != fmt.Sprint(want) {
		fail("This cell computed %v where the lesson's text says %v.\n"+
			"If you changed the cell on purpose, change the number in lesson.Expect too.", got, want)
	}
	return got
}

// Must returns v, and fails the cell if err is not nil.
func Must[T any](v T, err error) T {
	if err != nil {
		fail("%v", err)
	}
	return v
}

// fail ends the cell with an error.
func fail(format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	if inChild() {
		panic(message)
	}
	fmt.Fprintln(os.Stderr, message)
	os.Exit(1)
}

func display(kind protocol.MIMEType, content string) {
	switch {
	case inChild():
	case os.Getenv(protocol.GONB_PIPE_ENV) != "":
		if err := send(&protocol.DisplayData{Data: map[protocol.MIMEType]any{kind: content}}); err != nil {
			fail("cannot display: %v", err)
		}
	default:
		fmt.Println(content)
	}
}
