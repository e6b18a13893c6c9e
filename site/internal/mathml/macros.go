package mathml

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// maxTokens bounds the work of expanding one formula, so that a macro that
// calls itself is an error.
const maxTokens = 100_000

type macro struct {
	args     int
	optional bool     // the first argument is in square brackets
	fallback []string // and is this when left out
	body     string
}

// builtins supplies common commands that TreeBlood lacks. The classes are
// styled by the site's CSS.
var builtins = map[string]macro{
	`\operatorname`: {args: 1, body: `\class{` + functionClass + `}{\text{#1}}`},
	`\textbf`:       {args: 1, body: `\class{tex-bold}{\text{#1}}`},
	`\textit`:       {args: 1, body: `\class{tex-italic}{\text{#1}}`},
	`\emph`:         {args: 1, body: `\textit{#1}`},
	`\texttt`:       {args: 1, body: `\class{tex-mono}{\text{#1}}`},
	`\textrm`:       {args: 1, body: `\text{#1}`},
	`\textsf`:       {args: 1, body: `\text{#1}`},
	`\textnormal`:   {args: 1, body: `\text{#1}`},
	`\mbox`:         {args: 1, body: `\text{#1}`},
	`\hbox`:         {args: 1, body: `\text{#1}`},
	`\boxed`:        {args: 1, body: `\class{tex-boxed}{#1}`},
	`\fbox`:         {args: 1, body: `\boxed{\text{#1}}`},
	`\phantom`:      {args: 1, body: `\class{tex-phantom}{#1}`},
	`\tag`:          {args: 1, body: `\qquad\text{(#1)}`},
	`\hspace`:       {args: 1, body: `\quad`},
	`\label`:        {args: 1},
	`\nonumber`:     {},
	`\notag`:        {},
	`\hline`:        {},
	`\bm`:           {args: 1, body: `\boldsymbol{#1}`},
	`\mathbin`:      {args: 1, body: `\:#1\:`},
	`\mathrel`:      {args: 1, body: `\;#1\;`},
	`\mathord`:      {args: 1, body: `{#1}`},
	`\stackrel`:     {args: 2, body: `\overset{#1}{#2}`},
	`\xrightarrow`:  {args: 1, body: `\overset{#1}{\longrightarrow}`},
	`\xleftarrow`:   {args: 1, body: `\overset{#1}{\longleftarrow}`},
	`\dbinom`:       {args: 2, body: `{\displaystyle\binom{#1}{#2}}`},
	`\bmod`:         {body: `\;\text{mod}\;`},
	`\mod`:          {body: `\quad\text{mod}\;`},
	`\liminf`:       {body: `\mathop{lim inf}`},
	`\limsup`:       {body: `\mathop{lim sup}`},
	`\arg`:          {body: `\operatorname{arg}`},

	// TreeBlood's own \sideset can loop for ever, and its \ce prints on standard
	// output. JupyterLab has no \ce either.
	`\sideset`: {args: 3, body: `{\,#1}#3#2`},
	`\ce`:      {body: `\mhchem `},
}

// expand records the definitions among tokens and replaces the uses of macros.
func (c *Converter) expand(tokens []string) ([]string, error) {
	budget := maxTokens
	var out []string
	for len(tokens) > 0 {
		name := tokens[0]
		tokens = tokens[1:]
		m, isMacro := c.macros[name]
		if !isMacro {
			m, isMacro = builtins[name]
		}
		var err error
		switch {
		case isMacro:
			tokens, err = m.apply(name, tokens)
			if budget -= len(tokens)/16 + len(m.body) + 1; budget < 0 || len(tokens) > maxTokens {
				err = fmt.Errorf("%s expands without end", name)
			}
		case slices.Contains([]string{`\newcommand`, `\renewcommand`, `\providecommand`, `\def`, `\DeclareMathOperator`}, name):
			tokens, err = c.define(name, tokens)
		default:
			out = append(out, name)
		}
		if err != nil {
			return nil, err
		}
	}
	return out, nil
}

// apply replaces the macro's arguments at the start of tokens by its body.
func (m macro) apply(name string, tokens []string) ([]string, error) {
	args := make([][]string, m.args)
	for i := range args {
		var ok bool
		if i > 0 || !m.optional {
			if args[i], tokens, ok = argument(unstar(tokens)); !ok {
				return nil, fmt.Errorf("%s lacks an argument", name)
			}
		} else if args[i], tokens, ok = option(tokens); !ok {
			args[i] = m.fallback
		}
	}
	var out []string
	for body := split(m.body); len(body) > 0 && len(out) <= maxTokens; body = body[1:] {
		if body[0] == "#" && len(body) > 1 {
			if n, err := strconv.Atoi(body[1]); err == nil && 1 <= n && n <= m.args {
				out, body = append(out, args[n-1]...), body[1:]
				continue
			}
		}
		out = append(out, body[0])
	}
	return append(out, tokens...), nil
}

// define records the definition that follows the command, and returns the rest.
func (c *Converter) define(command string, tokens []string) ([]string, error) {
	malformed := errors.New("a " + command + " is malformed")
	name, tokens, ok := argument(unstar(tokens))
	if !ok || len(name) != 1 || name[0][0] != '\\' {
		return nil, malformed
	}
	var m macro
	for ; len(tokens) > 1 && tokens[0] == "#"; tokens = tokens[2:] {
		m.args++
	}
	if count, rest, ok := option(tokens); ok {
		var err error
		if m.args, err = strconv.Atoi(strings.Join(count, "")); err != nil || m.args < 0 || m.args > 9 {
			return nil, malformed
		}
		m.fallback, tokens, m.optional = option(rest)
	}
	body, tokens, ok := argument(tokens)
	if !ok {
		return nil, malformed
	}
	if m.body = strings.Join(body, ""); command == `\DeclareMathOperator` {
		m.body = `\operatorname{` + m.body + `}`
	}
	if c.macros == nil {
		c.macros = map[string]macro{}
	}
	c.macros[name[0]] = m
	return tokens, nil
}
