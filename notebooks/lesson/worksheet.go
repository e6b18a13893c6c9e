package lesson

import (
	"fmt"
	"html"
	"math/rand/v2"
	"strings"

	"github.com/janpfeifer/gonb/gonbui/protocol"

	"example.com/gridbook/algo/figure"
	"example.com/gridbook/algo/problem"
)

// Worksheet displays a page of questions on the named problem. Each seed gives
// other numbers, and the same seed always gives the same ones.
func Worksheet(name string, seed int) { displayQuestions(name, seed, false) }

// Key displays the answers to the worksheet that has the same seed.
func Key(name string, seed int) { displayQuestions(name, seed, true) }

// A question is one item of a worksheet, in both its forms.
type question struct {
	ask, answer   string
	blank, solved string // HTML to go under the text
}

func questions(name string, seed int) []question {
	sheets := map[string]func(*rand.Rand) []question{
		"melon": melonQuestions, "zorder": zorderQuestions, "dots": dotsQuestions, "cube": cubeQuestions,
	}
	sheet, ok := sheets[Must(problem.Find(name)).Name]
	if !ok {
		fail("the problem %q has no worksheet", name)
	}
	return sheet(seeded(uint64(seed)))
}

func displayQuestions(name string, seed int, key bool) {
	var b strings.Builder
	if key {
		fmt.Fprintf(&b, "<p><b>Key: %s, variant %d</b></p>\n<ol>\n", html.EscapeString(Must(problem.Find(name)).Title), seed)
	} else {
		fmt.Fprintf(&b, "<p>Variant %d &emsp; Name: %s</p>\n<ol>\n", seed, strings.Repeat("_", 28))
	}
	for _, q := range questions(name, seed) {
		text, below := q.ask, q.blank
		if key {
			text, below = q.answer, q.solved
		}
		fmt.Fprintf(&b, "<li style=\"margin-bottom:0.8em\">%s\n%s</li>\n", html.EscapeString(text), below)
	}
	display(protocol.MIMETextHTML, b.String()+"</ol>")
}

// row sets pictures side by side.
func row(pictures ...figure.Picture) string {
	var images []string
	for _, p := range pictures {
		images = append(images, Must(p, p.Err).HTML())
	}
	return `<div style="margin-top:0.3em">` + strings.Join(images, "\n") + "</div>"
}

// form sets out a table with a name at the start of each line. An empty value is
// a box to write in.
func form(lines ...[]any) string {
	var b strings.Builder
	b.WriteString(`<table style="margin:0.4em 0;border-collapse:collapse;width:auto">`)
	for _, line := range lines {
		fmt.Fprintf(&b, "\n"+`<tr><th scope="row" style="padding:0.2em 0.6em;border:0">%v</th>`, line[0])
		for _, value := range line[1:] {
			fmt.Fprintf(&b, `<td style="border:1px solid #888;padding:0.45em 0.3em;min-width:3.4em;text-align:center;white-space:nowrap">%v</td>`, value)
		}
		b.WriteString("</tr>")
	}
	return b.String() + "\n</table>"
}

// blanked returns the lines of a form with all values after the first few erased.
func blanked(keep int, lines ...[]any) [][]any {
	var erased [][]any
	for _, line := range lines {
		line = append([]any{}, line...)
		for i := 1 + keep; i < len(line); i++ {
			line[i] = ""
		}
		erased = append(erased, line)
	}
	return erased
}

// toFill is a form whose first line is given whole, and the others blanked.
func toFill(keep int, lines [][]any) string {
	return form(append(lines[:1:1], blanked(keep, lines[1:]...)...)...)
}

// room is space for a line or two of working.
const room = `<div style="height:3.5em"></div>`
