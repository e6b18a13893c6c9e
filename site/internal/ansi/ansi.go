// Package ansi shows what a terminal would show for a program's output.
package ansi

import (
	"fmt"
	"html"
	"regexp"
	"strconv"
	"strings"

	terminal "github.com/buildkite/terminal-to-html/v3"
)

// The size of the screen. A carriage return goes back at most columns
// characters, and the cursor goes up at most rows lines.
const columns, rows = 1000, 100

var (
	// Operating-system commands make links and images; output stays text.
	command   = regexp.MustCompile(`\x1b+[\]_][^\x07\x1b\n]*(?:\x07|\x1b\\)?`)
	trueColor = regexp.MustCompile(`([\[;][34]8);2;(\d+);(\d+);(\d+)`)
	style     = regexp.MustCompile(`\x1b\[[\d;]*m`)
	indexed   = regexp.MustCompile(`<span class="[^"]*term-[fb]gx[^"]*"`)
	tag       = regexp.MustCompile(`<[^>]*>`)
)

// inverse shows inverse video, which the terminal would ignore, as a grey background.
var inverse = strings.NewReplacer("\x1b[7m", "\x1b[47m", "\x1b[27m", "\x1b[49m")

// Render applies colours, carriage returns, backspaces and erasures. It returns
// the result as HTML for a pre element, and as plain text.
func Render(output string) (markup, plain string) {
	output = strings.ReplaceAll(output, "\r\n", "\n")
	if !strings.ContainsAny(output, "\x1b\r\b") {
		output = strings.TrimSuffix(output, "\n")
		return html.EscapeString(output), output
	}
	output = inverse.Replace(command.ReplaceAllString(output, ""))
	output = style.ReplaceAllStringFunc(output, func(s string) string {
		return trueColor.ReplaceAllStringFunc(s, nearestIndexed)
	})
	markup, ok := emulate(output)
	if !ok {
		markup = html.EscapeString(strings.ReplaceAll(style.ReplaceAllString(output, ""), "\x1b", ""))
	}
	markup = strings.NewReplacer("&nbsp;", "", "&#47;", "/").Replace(markup)
	markup = indexed.ReplaceAllStringFunc(markup, paint)
	return markup, html.UnescapeString(tag.ReplaceAllString(markup, ""))
}

// emulate runs the terminal, which panics on some malformed sequences.
func emulate(output string) (markup string, ok bool) {
	defer func() { ok = recover() == nil && ok }()
	screen, err := terminal.NewScreen(terminal.WithSize(columns, rows), terminal.WithMaxSize(columns, rows))
	if err != nil {
		return "", false
	}
	var b strings.Builder
	screen.ScrollOutFunc = func(line string) { b.WriteString(line) }
	_, err = screen.Write([]byte(output))
	return b.String() + screen.AsHTML(), err == nil
}

// nearestIndexed rewrites a 24-bit colour, which the terminal would ignore,
// as the nearest in the 6×6×6 cube of indexed colours.
func nearestIndexed(sequence string) string {
	m := trueColor.FindStringSubmatch(sequence)
	index := 0
	for _, part := range m[2:] {
		v, _ := strconv.Atoi(part)
		index = index*6 + min(max((v-35)/40, 0), 5)
	}
	return fmt.Sprintf("%s;5;%d", m[1], 16+index)
}

// paint gives the span of an indexed colour a style. The first 16 are the
// theme's own, and get its classes.
func paint(span string) string {
	var classes []string
	var css string
	for class := range strings.FieldsSeq(strings.Trim(strings.TrimPrefix(span, "<span class="), `"`)) {
		layer, digits, isIndexed := strings.Cut(class, "x")
		n, _ := strconv.Atoi(digits)
		switch {
		case !isIndexed:
			classes = append(classes, class)
		case n < 16 && layer == "term-fg":
			classes = append(classes, layer+strconv.Itoa(30+n%8))
		case n < 16:
			classes = append(classes, layer+strconv.Itoa(40+n%8))
		default:
			classes = append(classes, layer+"x")
			css += "--" + layer + ":" + color(n) + ";"
		}
	}
	return fmt.Sprintf(`<span class="%s" style="%s"`, strings.Join(classes, " "), css)
}

// color returns xterm's colour n, for n from 16 to 255.
func color(n int) string {
	if n >= 232 {
		grey := 8 + 10*(n-232)
		return fmt.Sprintf("#%02x%02x%02x", grey, grey, grey)
	}
	level := [6]int{0, 95, 135, 175, 215, 255}
	n -= 16
	return fmt.Sprintf("#%02x%02x%02x", level[n/36], level[n/6%6], level[n%6])
}
