package figure

import "example.com/gridbook/algo"

// maxCells is the most rows, and the most columns, that are drawn cell by cell.
const maxCells = 64

// A grid lays square cells out on a canvas.
type grid struct {
	*canvas
	origin xy
	pitch  float64
}

// newGrid centres the cells on a new canvas that is wide enough for a short title.
func newGrid(rows, cols int, pitch, margin float64) grid {
	w := max(float64(cols)*pitch+2*margin, 130)
	return grid{newCanvas(w, float64(rows)*pitch+2*margin), xy{(w - float64(cols)*pitch) / 2, margin}, pitch}
}

// corner returns the top-left corner of a cell.
func (g grid) corner(at algo.Cell) xy {
	return g.origin.plus(float64(at.C)*g.pitch, float64(at.R)*g.pitch)
}

func (g grid) centre(at algo.Cell) xy { return g.corner(at).plus(g.pitch/2, g.pitch/2) }

// block draws the square of the given side, in cells, whose top-left cell is at.
func (g grid) block(at algo.Cell, side int, p pen) {
	g.rect(g.corner(at), float64(side)*g.pitch, float64(side)*g.pitch, 0, p)
}

// rulings draws the lines between the cells of a square, one every so many cells.
func (g grid) rulings(side, every int, p pen) {
	for i := 0; i <= side; i += every {
		g.line(p, g.corner(algo.Cell{R: i}), g.corner(algo.Cell{R: i, C: side}))
		g.line(p, g.corner(algo.Cell{C: i}), g.corner(algo.Cell{R: side, C: i}))
	}
}

// axes numbers the rows and the columns.
func (g grid) axes(rows, cols int) {
	small := font{size: 10.5, colour: muted}
	for r := range rows {
		g.text(xy{g.origin.x - 9, g.centre(algo.Cell{R: r}).y}, small, r)
	}
	for c := range cols {
		g.text(xy{g.centre(algo.Cell{C: c}).x, g.origin.y - 8}, small, c)
	}
}

// pointable records the place of every cell.
func (g grid) pointable(rows, cols int) {
	for i := range rows * cols {
		at := algo.Cell{R: i / cols, C: i % cols}
		g.spots = append(g.spots, Spot{at, g.corner(at).x, g.corner(at).y, g.pitch, g.pitch})
	}
}

// orElse returns size, or the default if it is not positive.
func orElse(size int, byDefault float64) float64 {
	if size <= 0 {
		return byDefault
	}
	return float64(size)
}
