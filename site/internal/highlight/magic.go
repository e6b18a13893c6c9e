package highlight

import "strings"

// cellMagics gives the language of a cell that starts with %%name.
var cellMagics = map[string]string{
	"bash": "bash", "sh": "bash", "script": "bash", "writefile": "", "file": "",
	"html": "html", "javascript": "javascript", "js": "javascript", "latex": "latex", "markdown": "markdown",
	"sql": "sql", "ruby": "ruby", "perl": "perl",
}

// cellMagic marks a cell whose first line gives it to another language,
// and reports whether the code is such a cell.
func (m *marker) cellMagic() bool {
	line, _, _ := strings.Cut(m.code, "\n")
	rest, isMagic := strings.CutPrefix(line, "%%")
	name, _, _ := strings.Cut(rest, " ")
	language, known := cellMagics[name]
	if !isMagic || !known {
		return false
	}
	m.mark(0, len(line), magic)
	m.scan(language, len(line))
	return true
}

// lineMagic marks the %magic or !command that starts at byte i, with the
// lines that backslashes join to it, and returns its end.
func (m *marker) lineMagic(i int) int {
	end := i
	for end < len(m.code) && (m.code[end] != '\n' || m.code[end-1] == '\\') {
		end++
	}
	m.mark(i, end, magic)
	return end
}
