package figure

import (
	"fmt"
	"slices"
	"strings"

	"example.com/gridbook/algo"
)

// digits writes count directions of a walk, from the given row on round.
func digits(walk []algo.Side, from, count int) string {
	var ds []string
	for i := range count {
		ds = append(ds, fmt.Sprint(int(walk[(from+i)%len(walk)].Dir)))
	}
	return strings.Join(ds, " ")
}

// A rowTable is the walk as the solver holds it, with a window on some rows.
type rowTable struct {
	walk          []algo.Side
	rows, room    int // how many are filled, and how many will be
	from, count   int
	match, missed bool
}

func (t rowTable) draw() Picture {
	const pitch, top = 24.0, 26.0
	c := newCanvas(160, top+pitch*float64(max(t.room, t.from+t.count))+10)
	y := func(row int) float64 { return top + pitch*float64(row) }
	for i, head := range []string{"row", "dir", "len"} {
		c.text(xy{[]float64{14, 56, 106}[i], 13}, font{size: 12, colour: muted}, head)
	}
	alt := fmt.Sprintf("A table of %d rows, with directions %s.", t.rows, digits(t.walk, 0, t.rows))
	for row := range t.rows {
		side, box := t.walk[row%6], pen{fill: panel}
		if row >= 6 {
			box = pen{stroke: muted, dashed: true}
		}
		if t.match && (row == t.from+1 || row == t.from+2) {
			box.fill = paleOrange
		}
		c.rect(xy{30, y(row) + 2}, 100, pitch-4, 3, box)
		middle := y(row) + pitch/2
		c.text(xy{14, middle}, font{size: 12, colour: muted}, row)
		c.text(xy{46, middle}, font{bold: true}, int(side.Dir))
		ahead := algo.Corners([]algo.Side{{Dir: side.Dir, Len: 7}, {}})[1]
		c.arrow(xy{66 - float64(ahead.X), middle + float64(ahead.Y)}, xy{66 + float64(ahead.X), middle - float64(ahead.Y)}, pen{stroke: muted, width: 1.2})
		c.text(xy{122, middle}, font{anchor: "end"}, side.Len)
	}
	if t.count > 0 {
		window := pen{stroke: blue, width: 2.5}
		alt += fmt.Sprintf(" Marked: %s from row %d.", counted(t.count, "row"), t.from)
		if t.missed {
			window = pen{stroke: red, width: 2, dashed: true}
			for row := t.rows; row < t.from+t.count; row++ {
				c.text(xy{80, y(row) + pitch/2}, font{size: 13, colour: red}, "missing")
			}
		}
		c.rect(xy{26, y(t.from)}, 108, pitch*float64(t.count), 5, window)
	}
	if t.match || t.missed {
		for i, letter := range "abab" {
			c.text(xy{147, y(t.from+i) + pitch/2}, font{colour: orange, bold: true}, string(letter))
		}
	}
	return c.finish("", alt)
}

// Starts draws the nine directions of a walk once for each corner that it could
// start from, with the window at which the solver stops.
func Starts(walk []algo.Side) Picture {
	const pitch, left, top = 24.0, 56.0, 46.0
	c := newCanvas(336, top+6*30+4)
	c.rect(xy{left + 6*pitch, 6}, 3*pitch, c.h-10, 4, pen{fill: panel})
	small := font{size: 12, colour: muted}
	c.text(xy{left + 3*pitch, 17}, small, "the six rows")
	c.text(xy{left + 7.5*pitch, 17}, small, "copies")
	c.text(xy{26, 35}, small, "start")
	c.text(xy{304, 19}, small, "copies")
	c.text(xy{304, 35}, small, "needed")
	for row := range 9 {
		c.text(xy{left + pitch*(float64(row)+0.5), 35}, font{size: 10.5, colour: muted}, row)
	}
	var needs []int
	for start := range 6 {
		turned, window := walk, 0
		if start < len(walk) {
			turned = slices.Concat(walk[start:], walk[:start])
		}
		if _, err := algo.MelonField(turned, func(s algo.MelonStep) { window = s.Row }); err != nil {
			return Picture{Err: err}
		}
		y := top + 30*float64(start) + 14
		c.text(xy{26, y}, small, start)
		c.rect(xy{left + pitch*float64(window), y - 12}, 4*pitch, 24, 5, pen{fill: paleOrange, stroke: orange, width: 2})
		for row := range 9 {
			c.text(xy{left + pitch*(float64(row)+0.5), y}, font{bold: window <= row && row < window+4}, int(turned[row%6].Dir))
		}
		needs = append(needs, max(0, window+4-6))
		c.text(xy{304, y}, font{bold: needs[start] > 0}, needs[start])
	}
	return c.finish("", fmt.Sprintf("One field's directions from each of its six corners. The pattern reaches %s rows into the copies.", listed(needs)))
}
