package mathml

import (
	"slices"
	"strings"
)

// environments maps each known environment to the one that TreeBlood draws it
// as, with that one's argument. An empty name is a plain group.
var environments = map[string][2]string{
	"equation": {}, "displaymath": {}, "math": {},
	"align": {"aligned"}, "aligned": {"aligned"}, "split": {"aligned"}, "flalign": {"aligned"},
	"alignat": {"aligned"}, "alignedat": {"aligned"},
	"eqnarray": {"array", "{rcl}"},
	"gather":   {"matrix"}, "gathered": {"matrix"}, "multline": {"matrix"}, "smallmatrix": {"matrix"},
	"cases": {"cases"}, "dcases": {"cases"}, "array": {"array"}, "subarray": {"subarray"},
	"matrix": {"matrix"}, "pmatrix": {"pmatrix"}, "bmatrix": {"bmatrix"},
	"Bmatrix": {"Bmatrix"}, "vmatrix": {"vmatrix"}, "Vmatrix": {"Vmatrix"},
}

// argumentCounts lists what must have its arguments in braces: TreeBlood would
// read the 12 of \frac12 or x^12 as one argument.
var argumentCounts = map[string]int{`\frac`: 2, `\dfrac`: 2, `\tfrac`: 2, `\binom`: 2, `\sqrt`: 1, "^": 1, "_": 1}

// normalize rewrites what TreeBlood would read otherwise than TeX does.
func normalize(tokens []string) []string {
	var out []string
	depth, cell := 0, 0 // of environments; where in out the current table cell began
	infix, lines := false, false
	closeInfix := func() {
		if infix {
			out, infix = append(out, "}"), false
		}
	}
	for digits := 0; len(tokens) > 0; {
		t := tokens[0]
		if t == "{" {
			if inside, rest, ok := argument(tokens); ok {
				out, tokens, digits = append(out, braced(normalize(inside))...), rest, max(digits-1, 0)
				continue
			}
		}
		tokens = tokens[1:]
		switch t {
		case " ":
			out = append(out, t)
			continue
		case `\text`:
			if inside, rest, ok := argument(tokens); ok {
				out, tokens = append(out, text(inside)...), rest
				continue
			}
		case `\substack`:
			if inside, rest, ok := argument(tokens); ok {
				tokens = slices.Concat(split(`{\begin{subarray}{c}`), inside, split(`\end{subarray}}`), rest)
				continue
			}
		case `\begin`, `\end`:
			closeInfix()
			var table bool
			if t, tokens, table = environment(t, tokens); table && strings.HasPrefix(t, `\begin`) {
				depth++
			} else if table {
				depth--
			}
			cell = len(out) + 1
		case "&", `\\`:
			closeInfix()
			lines = lines || t == `\\` && depth == 0
			cell = len(out) + 1
		case `\over`, `\choose`, `\atop`:
			closeInfix()
			out, t, infix = slices.Insert(out, cell, "{"), "}"+t+"{", true
		}
		switch {
		case digits > 0 && len(t) == 1 && '0' <= t[0] && t[0] <= '9':
			t, digits = "{"+t+"}", digits-1
		case len(t) > 1 && t[0] == '\\' && isLetter(t[1]) && len(tokens) > 0 && isLetter(tokens[0][0]):
			t, digits = t+" ", 0 // a macro's body met a letter
		default:
			digits = argumentCounts[t]
		}
		out = append(out, t)
	}
	closeInfix()
	if lines {
		return slices.Concat([]string{`\begin{matrix}`}, out, []string{`\end{matrix}`})
	}
	return out
}

func braced(tokens []string) []string { return slices.Concat([]string{"{"}, tokens, []string{"}"}) }

// environment rewrites the \begin or \end whose name starts tokens.
// One that is unknown becomes an unknown command, which is reported.
func environment(command string, tokens []string) (tex string, rest []string, table bool) {
	arg, rest, _ := argument(tokens)
	name := strings.TrimSuffix(strings.Join(arg, ""), "*")
	as, known := environments[name]
	switch {
	case !known:
		return `\` + name + " ", rest, false
	case as[0] == "":
		return " ", rest, false
	case command == `\end`:
		return `\end{` + as[0] + "}", rest, true
	case name == "alignat" || name == "alignedat":
		_, rest, _ = argument(rest)
	}
	return `\begin{` + as[0] + "}" + as[1], rest, true
}

// text rewrites the argument of \text, in which dollars enclose math again.
func text(tokens []string) []string {
	out := []string{"{"}
	for isText := true; ; isText = !isText {
		n := slices.Index(tokens, "$")
		if n < 0 {
			n = len(tokens)
		}
		if !isText {
			out = append(out, braced(normalize(tokens[:n]))...)
		} else if n > 0 {
			out = append(out, `\text{`+literal.Replace(strings.Join(tokens[:n], ""))+"}")
		}
		if n == len(tokens) {
			return append(out, "}")
		}
		tokens = tokens[n+1:]
	}
}

// literal keeps the spaces of text, and its ampersands apart from the
// entities that TreeBlood adds.
var literal = strings.NewReplacer(`\&`, `\&amp;`, "&", `\&amp;`, "~", " ", `\,`, "\u2009", `\;`, " ", `\ `, " ",
	`\{`, `\{`, `\}`, `\}`, "{", "", "}", "")
