package mathml

import (
	"fmt"
	"html"
	"maps"
	"slices"
	"strings"

	"github.com/wyatt915/treeblood"
)

// functionClass marks the name of a function, which is spaced like \log.
const functionClass = "tex-function"

// nonprint is TreeBlood's property of nodes that only steer their neighbours.
const nonprint treeblood.NodeProperties = 1 << 1

// A writer writes a tree as escaped MathML, the same on every run.
type writer struct {
	strings.Builder
	err error
}

func (w *writer) node(n *treeblood.MMLNode) {
	if !printed(n) {
		return
	}
	if n.Tag == "merror" {
		w.err = fmt.Errorf(`\%s is unknown, or lacks an argument`, n.Text)
		return
	}
	tag := n.Tag
	if tag == "none" {
		tag = "mrow"
	}
	w.WriteString("<" + tag)
	attrs := attributes(n)
	for _, key := range slices.Sorted(maps.Keys(attrs)) {
		fmt.Fprintf(w, ` %s="%s"`, key, html.EscapeString(attrs[key]))
	}
	w.WriteString(">")
	children := slices.DeleteFunc(slices.Clone(n.Children), func(c *treeblood.MMLNode) bool { return !printed(c) })
	if len(children) == 0 && tag != "mspace" {
		text := html.UnescapeString(n.Text)
		if tag == "mo" && text == "-" {
			text = "−"
		}
		w.WriteString(html.EscapeString(text))
	}
	for i, c := range children {
		if i > 0 && isRow(tag) && needsSpace(children[i-1], c) {
			w.WriteString(`<mspace width="0.17em"></mspace>`)
		}
		w.node(c)
	}
	if want, fixed := arity[tag]; fixed && len(children) < want {
		w.WriteString(strings.Repeat("<mrow></mrow>", want-len(children)))
	}
	w.WriteString("</" + tag + ">")
}

// arity is the number of children without which a browser refuses an element.
var arity = map[string]int{"msub": 2, "msup": 2, "mfrac": 2, "mover": 2, "munder": 2, "msubsup": 3, "munderover": 3}

func printed(n *treeblood.MMLNode) bool {
	return n != nil && n.Tag != "" && n.Properties&nonprint == 0
}

func attributes(n *treeblood.MMLNode) map[string]string {
	attrs := maps.Clone(n.Attrib)
	delete(attrs, "strechy") // TreeBlood's misspelling; fences stretch by default
	for _, key := range slices.Sorted(maps.Keys(n.CSS)) {
		attrs["style"] += key + ":" + n.CSS[key] + ";"
	}
	// In TeX only \left and \right make a bracket grow, and a slash has no space around it.
	if n.Tag == "mo" && attrs["fence"] == "" && n.Text != "" && strings.Contains("()[]{}⌊⌋⌈⌉⟨⟩|‖/", n.Text) {
		attrs["stretchy"] = "false"
		if n.Tok.Value != "mid" {
			attrs["lspace"], attrs["rspace"] = "0", "0"
		}
	}
	return attrs
}

func isRow(tag string) bool {
	return tag == "mrow" || tag == "mtd" || tag == "mstyle" || tag == "msqrt"
}

// needsSpace reports whether TeX puts a thin space between a and b, as in n log n.
func needsSpace(a, b *treeblood.MMLNode) bool {
	return isFunction(a) && b.Tag != "mo" || isFunction(b) && (a.Tag != "mo" || a.Text == ")")
}

func isFunction(n *treeblood.MMLNode) bool {
	switch {
	case n == nil:
		return false
	case n.Attrib["class"] == functionClass, n.Tag == "mi" && len(n.Text) > 1 && isLetter(n.Text[0]):
		return true
	case len(n.Children) == 0 || n.Tag == "mfrac":
		return false
	}
	return (arity[n.Tag] > 0 || n.Tag == "mrow" && len(n.Children) == 1) && isFunction(n.Children[0])
}
