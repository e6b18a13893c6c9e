package highlight

import "strings"

var pythonWords = classes(map[string]string{
	keyword: `and as assert async await break class continue def del elif else except finally for from global
		if import in is lambda nonlocal not or pass raise return try while with yield`,
	builtin: `abs all any bin bool bytes callable chr complex dict dir divmod enumerate filter float format
		frozenset getattr hasattr hash hex id input int isinstance issubclass iter len list map max min next object
		open ord pow print range repr reversed round self set setattr slice sorted str sum super tuple type zip`,
	number: "True False None",
})

// python marks Python, and IPython's lines that start with % or !.
func (m *marker) python() {
	if m.cellMagic() {
		return
	}
	code := m.code
	depth, lineStart := 0, true // of brackets; nothing but indentation came yet
	for i := 0; i < len(code); {
		c, end := code[i], i+1
		switch {
		case (c == '%' || c == '!') && lineStart && depth <= 0:
			end = m.lineMagic(i)
		case c == '#':
			end = skip(code, i, func(c byte) bool { return c != '\n' })
			m.mark(i, end, comment)
		case c == '"' || c == '\'':
			end = pythonString(code, i)
			m.mark(i, end, literal)
		case isDigit(c) || c == '.' && end < len(code) && isDigit(code[end]):
			end = skip(code, i, func(c byte) bool { return isWord(c) || c == '.' })
			m.mark(i, end, number)
		case c == '@' && lineStart && depth <= 0:
			end = skip(code, end, func(c byte) bool { return isWord(c) || c == '.' })
			m.mark(i, end, function)
		case isWord(c):
			end = m.pythonWord(i)
		case c == '(' || c == '[' || c == '{':
			depth++
		case c == ')' || c == ']' || c == '}':
			depth--
		}
		lineStart = c == '\n' || lineStart && (c == ' ' || c == '\t')
		i = end
	}
}

// pythonWord marks the name, or the string with a prefix, at byte i and returns its end.
func (m *marker) pythonWord(i int) int {
	end := skip(m.code, i, isWord)
	word, next := m.code[i:end], m.code[end:min(end+1, len(m.code))]
	switch {
	case (next == `"` || next == "'") && len(word) <= 2 && strings.Trim(word, "rbfutRBFUT") == "":
		end = pythonString(m.code, end)
		m.mark(i, end, literal)
	case pythonWords[word] != "" && (i == 0 || m.code[i-1] != '.'):
		m.mark(i, end, pythonWords[word])
	case next == "(":
		m.mark(i, end, function)
	}
	return end
}

// pythonString returns the end of the string whose quote is at byte i.
func pythonString(code string, i int) int {
	quote := code[i : i+1]
	if triple := strings.Repeat(quote, 3); strings.HasPrefix(code[i:], triple) {
		quote = triple
	}
	for i += len(quote); i < len(code); i++ {
		switch {
		case code[i] == '\\':
			i++
		case code[i] == '\n' && len(quote) == 1:
			return i
		case strings.HasPrefix(code[i:], quote):
			return i + len(quote)
		}
	}
	return len(code)
}

func skip(code string, i int, while func(byte) bool) int {
	for i < len(code) && while(code[i]) {
		i++
	}
	return i
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isWord(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || isDigit(c) || c == '_' || c >= 0x80
}
