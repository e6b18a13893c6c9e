// Package draw is a canvas, and the general views that are drawn on it. It knows no problem.
//
// All pictures share one language. Blue is where the work is now, orange is
// what was sought, green is counted or accepted, red is wrong, and grey is done
// with. Pale tints only tell letters or faces apart. Whatever a colour says, a
// letter, a number or a kind of line says too. A picture paints its own
// background, light or dark, and most are narrow enough for a phone, so that a
// wide figure is a row of pictures that can wrap.
package draw

import (
	"fmt"
	"html"
	"strconv"
	"strings"

	"example.com/gridbook/algo"
)

// A Picture is a finished drawing.
type Picture struct {
	SVG           string // a whole document
	Alt           string // what it shows, for someone who cannot see it
	Width, Height int
	Spots         []Spot // the parts that a reader might point at
	Err           error  // why nothing could be drawn
}

// A Spot is the place of a cell in a picture. Corner i of a field is Cell{i, 0}.
type Spot struct {
	At         algo.Cell
	X, Y, W, H float64
}

// URL returns the picture as a data address that is safe between double quotes.
func (p Picture) URL() string {
	return "data:image/svg+xml," + strings.NewReplacer(
		"%", "%25", "#", "%23", "<", "%3C", ">", "%3E", `"`, "%22", "&", "%26", "\n", "%0A").Replace(p.SVG)
}

// HTML returns the picture as an img element. That is the one form of SVG that
// JupyterLab shows in a notebook that is not yet trusted.
func (p Picture) HTML() string {
	return fmt.Sprintf(`<img src="%s" alt="%s" width="%d" height="%d" style="max-width:100%%;height:auto">`,
		p.URL(), html.EscapeString(p.Alt), p.Width, p.Height)
}

// Place writes a cell as "(row, column)".
func Place(at algo.Cell) string { return "(" + strconv.Itoa(at.R) + ", " + strconv.Itoa(at.C) + ")" }

// Text writes a value as the views do: a cell as "(row, column)", a byte as its
// letter, and anything else as it prints.
func Text(v any) string {
	switch v := v.(type) {
	case string: // a playground writes thousands for one edit, and fmt is slow
		return v
	case int:
		return strconv.Itoa(v)
	case algo.Cell:
		return Place(v)
	case byte:
		if ' ' < v && v <= '~' {
			return string(v)
		}
	}
	return fmt.Sprint(v)
}

// Commas writes "a, b, c", which needs no word of any language.
func Commas[T any](items []T) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = fmt.Sprint(item)
	}
	return strings.Join(texts, ", ")
}
