package highlight

import (
	"go/scanner"
	"go/token"
	"strings"
)

var goWords = classes(map[string]string{
	builtin: `any bool byte comparable complex64 complex128 error float32 float64 int int8 int16 int32 int64
		rune string uint uint8 uint16 uint32 uint64 uintptr
		append cap clear close complex copy delete imag len make max min new panic print println real recover`,
	number: "true false nil iota",
})

// golang marks Go, and GoNB's special lines, which start with % or !.
func (m *marker) golang() {
	if m.cellMagic() {
		return
	}
	source := []byte(m.code)
	for from := 0; from < len(source); {
		from = m.goUntilMagic(source, from)
	}
}

// goUntilMagic marks from byte from through the next special line, and
// returns where it stopped. The scanner must not see what such a line holds.
func (m *marker) goUntilMagic(source []byte, from int) int {
	file := token.NewFileSet().AddFile("", -1, len(source)-from)
	var s scanner.Scanner
	s.Init(file, source[from:], nil, scanner.ScanComments)
	name, nameEnd := -1, 0 // the identifier just before this token
	for {
		pos, tok, text := s.Scan()
		start := from + file.Offset(pos)
		end := start + len(text)
		if tok == token.LPAREN && name >= 0 {
			m.mark(name, nameEnd, function)
		}
		name = -1
		switch {
		case tok == token.EOF:
			return len(source)
		case (tok == token.REM || tok == token.NOT) && (start == 0 || source[start-1] == '\n'):
			return m.lineMagic(start)
		case tok == token.IDENT:
			if start == 0 || source[start-1] != '.' {
				m.mark(start, end, goWords[text])
			}
			name, nameEnd = start, end
		case tok.IsKeyword():
			m.mark(start, end, keyword)
		case tok == token.COMMENT && strings.HasPrefix(text, "//gonb:"):
			m.mark(start, end, magic)
		case tok == token.COMMENT:
			m.mark(start, end, comment)
		case tok == token.STRING || tok == token.CHAR:
			m.mark(start, end, literal)
		case tok.IsLiteral():
			m.mark(start, end, number)
		}
	}
}
