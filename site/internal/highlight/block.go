package highlight

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	tabWidth = 4
	longLine = 60 // columns; a shorter line is never wrapped
)

// Block returns code as HTML does, with each long line in a span that lets it
// wrap. The span's --hang is the column at which the line should continue.
func Block(language, code string) string {
	if isPlain(language) { // it may be a drawing or a table
		return HTML(language, code)
	}
	lines := strings.Split(HTML(language, code), "\n")
	inToken := false // a span is open at the start of the line
	for i, source := range strings.Split(code, "\n") {
		opened, closed := strings.LastIndex(lines[i], "<span"), strings.LastIndex(lines[i], "</span")
		whole := !inToken && opened <= closed
		inToken = opened > closed || inToken && closed < 0
		text := strings.TrimLeft(source, " \t")
		indent := len(source) - len(text)
		indent += (tabWidth - 1) * strings.Count(source[:indent], "\t")
		if whole && indent+utf8.RuneCountInString(text) > longLine {
			lines[i] = `<span class="hl-line" style="--hang:` + strconv.Itoa(min(indent+2*tabWidth, longLine/2)) + `ch">` + lines[i] + "</span>"
		}
	}
	return strings.Join(lines, "\n")
}
