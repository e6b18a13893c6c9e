package markdown

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/v2/ast"
	extast "github.com/yuin/goldmark/v2/extension/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
)

// parseDelimiter follows CommonMark except beside Korean, Chinese or Japanese.
// There no space follows a word, so CommonMark would not close **큐(queue)**를.
func parseDelimiter(block text.Reader, minimum int, p parser.DelimiterProcessor, pc parser.Context) ast.Node {
	line, _ := block.PeekLine()
	if len(line) > 0 && line[0] != '_' {
		after, _ := utf8.DecodeRune(bytes.TrimLeft(line, string(line[:1])))
		before := block.PrecedingCharacter()
		if isCJK(before) && isPunctuation(after) || isPunctuation(before) && isCJK(after) {
			return parser.ParseDelimiterSimple(block, minimum, p, pc)
		}
	}
	return parser.ParseDelimiter(block, minimum, p, pc)
}

func isCJK(r rune) bool {
	return unicode.In(r, unicode.Hangul, unicode.Han, unicode.Hiragana, unicode.Katakana)
}

func isPunctuation(r rune) bool {
	return r != utf8.RuneError && unicode.In(r, unicode.P, unicode.S)
}

// strikethrough parses ~~text~~. Unlike GitHub's, it leaves single tildes
// alone: they write ranges, as in 1~9.
type strikethrough struct{}

func (strikethrough) Trigger() []byte { return []byte{'~'} }

func (s strikethrough) Parse(_ ast.Node, block text.Reader, pc parser.Context) ast.Node {
	line, _ := block.PeekLine()
	if block.PrecedingCharacter() == '~' || len(line)-len(bytes.TrimLeft(line, "~")) != 2 {
		return nil
	}
	return parseDelimiter(block, 2, s, pc)
}

func (strikethrough) IsDelimiter(b byte) bool { return b == '~' }

func (strikethrough) CanOpenCloser(opener, closer *parser.Delimiter) bool {
	return opener.Char == closer.Char
}

func (strikethrough) OnMatch(int) ast.Node { return extast.NewStrikethrough() }
