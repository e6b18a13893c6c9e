package page

import (
	"cmp"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"example.com/gridbook/site/internal/dom"
)

// A fold is a details element of ours.
type fold struct{ kind, label string }

// The kinds of fold, which are also classes.
const (
	hintFold     = "gb-hint"
	solutionFold = "gb-solution"
	cellFold     = "gb-hidden-cell"
	inputFold    = "gb-hidden-input"
	outputFold   = "gb-hidden-output"
)

// adoptFolds keeps a hint or solution that is written as details from being
// folded twice. A lone one gives its summary to our fold; others become the folds.
// It returns the fold that the cell still needs.
func adoptFolds(root *html.Node, f fold, collapsed bool) fold {
	var details []*html.Node
	others := false
	for n := range root.ChildNodes() {
		if n.DataAtom == atom.Details {
			details = append(details, n)
		} else if n.Type == html.ElementNode || dom.Text(n) != "" {
			others = true
		}
	}
	if len(details) == 1 && !others && dom.Get(details[0], "id") == "" {
		for n := range details[0].ChildNodes() {
			if n.DataAtom == atom.Summary {
				f.label = cmp.Or(dom.Text(n), f.label)
				details[0].RemoveChild(n)
				break
			}
		}
		dom.Unwrap(details[0])
		return f
	}
	// Text beside the details is itself the secret if Jupyter hides the cell.
	if len(details) == 0 || others && collapsed {
		return f
	}
	for _, n := range details {
		dom.AddClass(n, "gb-fold "+f.kind)
	}
	return fold{}
}

func (f fold) open() string {
	return `<details class="gb-fold ` + f.kind + `"><summary>` + html.EscapeString(f.label) + "</summary>\n"
}
