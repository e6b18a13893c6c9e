package figure

import (
	"fmt"

	"example.com/gridbook/algo"
)

// A Curve draws an order of the cells of a square as a line through them.
type Curve struct {
	Order   [][]int     // each cell's index, using 0 to side² − 1 once each
	Numbers bool        // write the indexes in the cells
	Ask     []algo.Cell // cells to show in orange, with "?" unless there are numbers
	Lit     []algo.Cell // cells to show in blue, with the runs of the curve among them
	Size    int         // of the square, in pixels
}

// Draw draws the curve.
func (k Curve) Draw(title string) Picture {
	cells, err := visitingOrder(k.Order)
	if err != nil {
		return Picture{Err: err}
	}
	side := len(k.Order)
	g := newGrid(side, side, orElse(k.Size, 256)/float64(side), 20)
	lit := map[algo.Cell]bool{}
	for _, at := range k.Lit {
		lit[at] = true
		g.block(at, 1, pen{fill: paleBlue})
	}
	if g.pitch >= 18 {
		g.rulings(side, 1, pen{stroke: rule, width: 0.5})
		g.axes(side, side)
	}
	if side%2 == 0 {
		g.rulings(side, side/2, pen{stroke: muted})
	}
	for _, at := range k.Ask {
		g.block(at, 1, pen{fill: paleOrange, stroke: orange, width: 2.5})
	}
	points := make([]xy, len(cells))
	for i, at := range cells {
		points[i] = g.centre(at)
	}
	line := pen{stroke: blue, width: min(2.2, 0.4+g.pitch/12)}
	if k.Numbers || len(lit) > 0 {
		line = pen{stroke: rule, width: 1.5}
	}
	g.line(line, points...)
	runs, run := 0, pen{stroke: blue, width: 3}
	if k.Numbers {
		run.width = 1
	}
	for i, at := range cells {
		if !lit[at] {
			continue
		}
		if i > 0 && lit[cells[i-1]] {
			g.line(run, points[i-1], points[i])
		} else {
			runs++
			g.circle(points[i], 4.5, pen{fill: blue})
		}
	}
	if len(lit) == 0 && !k.Numbers && side > 1 {
		g.circle(points[0], min(4, g.pitch/2), pen{fill: blue})
		g.head(points[len(points)-2], points[len(points)-1], min(10, g.pitch*0.8), blue)
	}
	alt := fmt.Sprintf("A curve through the cells of a square of side %d, from %s to %s.", side, place(cells[0]), place(cells[len(cells)-1]))
	if k.Numbers {
		alt += fmt.Sprintf(" The top row is numbered %s.", listed(k.Order[0]))
		k.number(g, cells, lit)
	}
	for _, at := range k.Ask {
		alt += " Cell " + place(at) + " is marked."
		if !k.Numbers {
			g.circle(g.centre(at), g.pitch*0.36, pen{fill: paleOrange})
			g.text(g.centre(at), font{size: min(18, g.pitch*0.7), colour: orange, bold: true}, "?")
		}
	}
	if runs > 0 {
		alt += fmt.Sprintf(" The %d shaded cells fall into %s.", len(lit), counted(runs, "run"))
	}
	return g.finish(title, alt)
}

// number writes each index on a disc that keeps the curve off it.
func (k Curve) number(g grid, cells []algo.Cell, lit map[algo.Cell]bool) {
	asked := map[algo.Cell]bool{}
	for _, at := range k.Ask {
		asked[at] = true
	}
	for i, at := range cells {
		disc := paper
		if asked[at] {
			disc = paleOrange
		} else if lit[at] {
			disc = paleBlue
		}
		g.circle(g.centre(at), min(11, g.pitch*0.33), pen{fill: disc})
		g.text(g.centre(at), font{size: min(15, g.pitch*0.42), bold: asked[at]}, i)
	}
}

// visitingOrder turns a table of indexes into a list of cells.
func visitingOrder(order [][]int) ([]algo.Cell, error) {
	side := len(order)
	if side < 1 || side > maxCells {
		return nil, fmt.Errorf("cannot draw a square of side %d, only 1 to %d", side, maxCells)
	}
	cells, used := make([]algo.Cell, side*side), make([]bool, side*side)
	for r, row := range order {
		if len(row) != side {
			return nil, fmt.Errorf("row %d of the order has %d cells, not %d", r, len(row), side)
		}
		for c, index := range row {
			if index < 0 || index >= len(cells) || used[index] {
				return nil, fmt.Errorf("cell (%d, %d) has index %d, which is taken or not 0 to %d", r, c, index, len(cells)-1)
			}
			cells[index], used[index] = algo.Cell{R: r, C: c}, true
		}
	}
	return cells, nil
}
