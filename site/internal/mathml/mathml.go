// Package mathml converts TeX formulas to MathML, with TreeBlood as the parser.
package mathml

import (
	"html"
	"strings"
)

// A Converter converts the formulas of one page. A macro that one formula
// defines holds for those after it, as in Jupyter. The zero value is ready.
type Converter struct {
	macros map[string]macro
}

// Convert returns a math element for tex, which has no delimiters.
// Its alttext attribute is tex.
func (c *Converter) Convert(tex string, display bool) (string, error) {
	tokens, err := c.expand(split(tex))
	if err != nil {
		return "", err
	}
	root, err := parse(strings.Join(normalize(tokens), ""))
	if err != nil {
		return "", err
	}
	var w writer
	w.WriteString(`<math alttext="` + html.EscapeString(tex) + `"`)
	if display {
		w.WriteString(` display="block"`)
	}
	w.WriteString(">")
	w.node(root)
	w.WriteString("</math>")
	if w.err != nil {
		return "", w.err
	}
	return w.String(), nil
}
