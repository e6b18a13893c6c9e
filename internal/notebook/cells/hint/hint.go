// Package hint gives one plain sentence for the usual slips of someone who is new
// to Go. The kernel and the page both have it compiled in, so it imports only the
// standard library, and leaves translating to them.
package hint

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A Cell is the source of a code cell.
type Cell struct {
	Number int
	Source string
}

// An Error is a message of the parser or the compiler. Lines count from 1.
type Error struct {
	Cell, Line int
	Message    string // a parser's begins with "syntax error"
}

// A Report is how the last of some cells fared.
type Report struct {
	Cells    []Cell
	Errors   []Error  // if it did not compile
	Replaced []string // the names in its program that two cells declare, as package cells finds them

	Failed  bool   // it ran, and ended badly or failed a check
	Panic   string // what it died of, also inside a check
	Printed string // on standard error, or in a check
}

// A Sentence is English with names in braces, and the values of those.
type Sentence struct {
	Text   string
	Values map[string]string
}

// A Hint is a sentence about an error, or about a run.
type Hint struct {
	Sentence
	Error int // its index, or -1
	Line  int // of a slip in the last cell that compiles, or 0
}

// Explain returns the hints for a report, each once. A cell that did well has none.
func Explain(r Report) (hints []Hint) {
	add := func(h Hint) {
		if h.Text != "" && !slices.ContainsFunc(hints, func(old Hint) bool { return old.Text == h.Text }) {
			hints = append(hints, h)
		}
	}
	for i, e := range r.Errors {
		add(Hint{Sentence: forError(r, e), Error: i})
	}
	if len(r.Errors) == 0 && len(r.Cells) > 0 {
		for _, h := range forRun(r) {
			add(h)
		}
	}
	return hints
}

// A Speaker has the method by whose name render --extract finds a sentence.
type Speaker struct{}

var say Speaker

// T makes a sentence of its English, and of names and values in turn.
func (Speaker) T(text string, pairs ...string) Sentence {
	s := Sentence{text, map[string]string{}}
	for pair := range slices.Chunk(pairs, 2) {
		s.Values[pair[0]] = pair[1]
	}
	return s
}

// A rule gives its sentence for text that matches its pattern. A value of $1 stands for the first group.
type rule struct {
	pattern string
	Sentence
}

// first returns the sentence of the first rule that matches, or an empty one.
func first(rules []rule, text string) Sentence {
	for _, r := range rules {
		pattern := compiled(r.pattern)
		if at := pattern.FindStringSubmatchIndex(text); at != nil {
			s := Sentence{r.Text, map[string]string{}}
			for name, value := range r.Values {
				s.Values[name] = string(pattern.ExpandString(nil, value, text, at))
			}
			return s
		}
	}
	return Sentence{}
}

// find returns the match of a pattern in text and its groups, or nil.
func find(pattern, text string) []string { return compiled(pattern).FindStringSubmatch(text) }

var patterns sync.Map

// compiled compiles a pattern when it is first used, which in most runs is never.
func compiled(pattern string) *regexp.Regexp {
	known, ok := patterns.Load(pattern)
	if !ok {
		known = regexp.MustCompile(pattern)
		patterns.Store(pattern, known)
	}
	return known.(*regexp.Regexp)
}

const identifier = `[\pL_][\pL\d_]*`

// withoutWords returns the lines of a cell with empty strings, 'x' for each
// character, and no comments but those that look like the rest of a division.
func withoutWords(source string) []string {
	words := regexp.MustCompile("(?s)`[^`]*`|/\\*.*?\\*/|" + `"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'|//[^\n]*`)
	divisor := regexp.MustCompile(`^//=? ?(\d+|[a-z]|[a-z]+\(.*\)|\(.*[-+*<].*\))([\s)\]]*([-+*/%<>=!,]+ ?\w+[\s)\]]*)*)\{?\s*$`)
	// A comment of one word is a divisor too, where a variable would otherwise be given its own value.
	source = compiled(`(?m)^[ \t]*(\w+) = (\w+) ?// ?\w+[ \t]*$`).ReplaceAllStringFunc(strings.ReplaceAll(source, "\r", ""), func(line string) string {
		if m := find(`\b(\w+) = (\w+) ?//`, line); m[1] == m[2] {
			return line[:strings.LastIndex(line, "//")] + "// 2"
		}
		return line
	})
	return strings.Split(words.ReplaceAllStringFunc(source, func(text string) string {
		lines := strings.Repeat("\n", strings.Count(text, "\n"))
		switch {
		case text[0] == '\'':
			return "'x'"
		case text[0] != '/':
			return `""` + lines
		case divisor.MatchString(text):
			return text
		}
		return lines
	}), "\n")
}
