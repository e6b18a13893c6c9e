package problem

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"
)

// A reader hands out the lines of an input that are not blank, split into
// words. It keeps the first error and does nothing after it, so a parser reads
// straight on and asks once, at the end.
type reader struct {
	rest    string
	restAt  int // the number of the line on which rest starts
	current int // the number of the line last handed out
	err     error
}

func newReader(text string) *reader {
	text = strings.TrimPrefix(fromUTF16(text), "\uFEFF")
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	return &reader{rest: text, restAt: 1}
}

// fromUTF16 decodes text that starts with a UTF-16 byte-order mark, as files
// from Windows PowerShell do. It returns other text unchanged.
func fromUTF16(text string) string {
	high := strings.Index("\xfe\xff\xfe", text[:min(2, len(text))]) // which byte of a pair is the high one
	if len(text) < 2 || len(text)%2 != 0 || high < 0 {
		return text
	}
	units := make([]uint16, len(text)/2)
	for i := range units {
		units[i] = uint16(text[2*i+high])<<8 | uint16(text[2*i+1-high])
	}
	return string(utf16.Decode(units))
}

// failf blames the current line, unless there is an error already.
func (r *reader) failf(format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf("line %d: %s", r.current, fmt.Sprintf(format, args...))
	}
}

// more reports whether there is another line to read.
func (r *reader) more() bool { return r.err == nil && strings.TrimSpace(r.rest) != "" }

// words returns the next line, which is to hold what. It is empty after an error.
func (r *reader) words(what string) []string {
	for r.err == nil && r.rest != "" {
		var line string
		line, r.rest, _ = strings.Cut(r.rest, "\n")
		r.restAt++
		if words := strings.Fields(line); len(words) > 0 {
			r.current = r.restAt - 1
			return words
		}
	}
	r.current++
	r.failf("expected %s, but the input has ended", what)
	return nil
}

// line returns the next line as exactly n words.
func (r *reader) line(n int, what string) []string {
	words := r.words(what)
	if len(words) != n {
		r.failf("expected %s (%s), but found %d: %s", count(n, "number"), what, len(words), quote(words...))
		return make([]string, n)
	}
	return words
}

// number reads a word of the current line as a whole number from lo to hi.
func (r *reader) number(word, what string, lo, hi int) int {
	v, err := strconv.Atoi(word)
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		r.failf("%s is %s, which is not a whole number", what, quote(word))
	case err != nil || v < lo || v > hi:
		r.failf("%s is %s, which is not %d to %d", what, brief(word), lo, hi)
	default:
		return v
	}
	return lo
}

// finish returns in, if all went well and nothing follows the last thing read.
func (r *reader) finish(in Input, last string) (Input, error) {
	if r.more() {
		r.failf("expected nothing after %s, but found %s", last, quote(r.words("more")...))
	}
	if r.err != nil {
		return nil, r.err
	}
	return in, nil
}

// quote shows the start of some words, with any odd characters spelt out.
func quote(words ...string) string { return strconv.QuoteToASCII(brief(strings.Join(words, " "))) }

func brief(s string) string {
	seen := 0
	for i := range s {
		if seen++; seen > 30 {
			return s[:i] + "..."
		}
	}
	return s
}

// count puts a number to a noun, as in "1 row" or "2 rows".
func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
