package figure

import (
	"fmt"

	"example.com/gridbook/algo"
)

// A Gallery draws small shapes side by side, each lying on its long side.
type Gallery struct {
	Shapes []algo.Shape // of at most 4×6 squares
	First  int          // number them from here, unless it is 0
	Nets   bool         // mark the nets of the cube, in green and with a word
}

// Draw draws the gallery.
func (k Gallery) Draw(title string) Picture {
	const across, pitch, width, height = 4, 13.0, 84.0, 76.0
	c := newCanvas(width*float64(max(2, min(across, len(k.Shapes)))), height*float64((len(k.Shapes)+across-1)/across)+4)
	var nets []string
	for i, shape := range k.Shapes {
		if rows, cols := shape.Size(); rows > cols {
			shape = shape.Turn()
		}
		shape = shape.Normal()
		rows, cols := shape.Size()
		folding, err := algo.CubeNet(shape, nil)
		if err != nil {
			return Picture{Err: err}
		}
		if rows > 4 || cols > 6 {
			return failed("the shape %v is larger than 4×6", shape)
		}
		middle := xy{width * (float64(i%across) + 0.5), height*float64(i/across) + 31}
		g := grid{c, middle.plus(-pitch*float64(cols)/2, -pitch*float64(rows)/2), pitch}
		square, label, text := pen{fill: panel, stroke: muted}, font{size: 12, colour: muted}, ""
		if k.First != 0 {
			text = fmt.Sprint(k.First + i)
		}
		if k.Nets && folding.Net {
			square, label, text = pen{fill: green, stroke: paper}, font{size: 12, colour: green, bold: true}, text+" net"
			nets = append(nets, shape.String())
		}
		for _, at := range shape {
			g.block(at, 1, square)
		}
		c.text(middle.plus(0, 33), label, text)
	}
	alt := fmt.Sprintf("%s: %s.", counted(len(k.Shapes), "shape"), listed(k.Shapes))
	if k.Nets {
		alt = fmt.Sprintf("%s, of which %d are marked as nets: %s.", counted(len(k.Shapes), "shape"), len(nets), listed(nets))
	}
	return c.finish(title, alt)
}
