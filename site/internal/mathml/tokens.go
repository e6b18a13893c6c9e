package mathml

import "unicode/utf8"

// split cuts TeX into commands and single characters, and drops comments.
func split(tex string) []string {
	var tokens []string
	for i := 0; i < len(tex); {
		_, size := utf8.DecodeRuneInString(tex[i:])
		end := i + size
		switch tex[i] {
		case '%':
			for i < len(tex) && tex[i] != '\n' {
				i++
			}
			continue
		case '\n', '\t':
			tokens, i = append(tokens, " "), end
			continue
		case '\\':
			for end < len(tex) && isLetter(tex[end]) {
				end++
			}
			if end == i+1 {
				_, size = utf8.DecodeRuneInString(tex[end:])
				end += size
			}
		}
		tokens, i = append(tokens, tex[i:end]), end
	}
	return tokens
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

func skipSpace(tokens []string) []string {
	for len(tokens) > 0 && tokens[0] == " " {
		tokens = tokens[1:]
	}
	return tokens
}

// argument takes one token, or the inside of one pair of braces.
func argument(tokens []string) (arg, rest []string, ok bool) {
	tokens = skipSpace(tokens)
	if len(tokens) == 0 || tokens[0] == "}" {
		return nil, tokens, false
	}
	if tokens[0] != "{" {
		return tokens[:1], tokens[1:], true
	}
	return enclosed(tokens, "}")
}

// option takes the inside of a pair of square brackets, if one comes next.
func option(tokens []string) (opt, rest []string, ok bool) {
	if next := skipSpace(tokens); len(next) > 0 && next[0] == "[" {
		return enclosed(next, "]")
	}
	return nil, tokens, false
}

// enclosed takes what lies between the first token and closer, outside braces.
func enclosed(tokens []string, closer string) (inside, rest []string, ok bool) {
	depth := 0
	for i := 1; i < len(tokens); i++ {
		switch {
		case depth == 0 && tokens[i] == closer:
			return tokens[1:i], tokens[i+1:], true
		case tokens[i] == "{":
			depth++
		case tokens[i] == "}":
			depth--
		}
	}
	return nil, tokens, false
}

// unstar takes a star, if one comes next.
func unstar(tokens []string) []string {
	if len(tokens) > 0 && tokens[0] == "*" {
		return tokens[1:]
	}
	return tokens
}
