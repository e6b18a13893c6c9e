package figure

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/gridbook/algo"
)

// A Field draws a walk round an L, with a dot where it starts.
type Field struct {
	Walk   []algo.Side
	Labels []string // one for each side; the lengths if nil
	Lit    []int    // sides to draw in blue
	Box    bool     // outline the bounding box
	Notch  bool     // show the notch in orange
	Turns  bool     // mark each corner L or R
	Melons bool     // plant it
	Size   int      // of the longer side, in pixels
}

// Draw draws the field. A side too short to label is stretched, with a note.
func (f Field) Draw(title string) Picture {
	measured, err := algo.MelonField(f.Walk, nil)
	if err != nil {
		return Picture{Err: err}
	}
	if f.Labels != nil && len(f.Labels) != 6 {
		return failed("a field takes 6 labels, not %d", len(f.Labels))
	}
	c, corners := f.layOut(measured)
	corner := func(i int) xy { return corners[(i+12)%6] }
	// The notch is a rectangle, so three of its corners give the fourth.
	a, inner, b := corner(measured.Notch), corner(measured.Notch+1), corner(measured.Notch+2)
	outer := a.plus(b.x-inner.x, b.y-inner.y)
	if f.Notch {
		c.polygon(pen{fill: paleOrange}, a, inner, b, outer)
		c.text(inner.toward(outer, 0.5), font{size: 12, colour: orange, bold: true}, notchName(inner, outer))
	}
	if f.Box || f.Notch {
		c.line(pen{stroke: muted, width: 1, dashed: true}, a, outer, b)
	}
	c.polygon(pen{fill: paleGreen}, corners...)
	if f.Melons {
		plant(c, inner, corner(measured.Notch+4), a, b)
	}

	twice, _ := algo.Shoelace(algo.Corners(f.Walk))
	sense := math.Copysign(1, float64(twice))
	var said []string
	for i, s := range f.Walk {
		from, to := corner(i), corner(i+1)
		inNotch := (i-measured.Notch+6)%6 < 2
		stroke, label := pen{stroke: ink, width: 1.5}, font{}
		switch {
		case f.Notch && inNotch:
			stroke, label = pen{stroke: orange, width: 4}, font{colour: orange, bold: true}
		case slices.Contains(f.Lit, i):
			stroke, label = pen{stroke: blue, width: 4}, font{colour: blue, bold: true}
		}
		middle := from.toward(to, 0.5)
		c.line(stroke, from, to)
		c.head(from, middle.step(to, 5), 8+stroke.width, stroke.stroke)

		// The notch's labels go inside the field, where they cannot meet.
		text, out := strconv.Itoa(s.Len), sense
		if f.Labels != nil {
			text = f.Labels[i]
		}
		if inNotch {
			out = -out
		}
		ahead := from.step(to, 1)
		c.text(middle.plus((from.y-ahead.y)*out*(11+4*float64(len(text))), (ahead.x-from.x)*out*16), label, text)
		said = append(said, fmt.Sprintf("%v %d", s.Dir, s.Len))
	}
	for i, at := range corners {
		c.spots = append(c.spots, Spot{algo.Cell{R: i}, at.x - 14, at.y - 14, 28, 28})
		if f.Turns {
			markTurn(c, at, at == inner, (at == inner) == (sense > 0))
		}
	}
	if !f.Turns {
		c.circle(corners[0], 6, pen{fill: ink, stroke: paper, width: 2})
	}
	alt := "An L-shaped field, walked " + strings.Join(said, ", ") + "."
	if f.Notch || f.Turns {
		alt += fmt.Sprintf(" The notch is marked, between %s and %s.", said[measured.Notch], said[(measured.Notch+1)%6])
	}
	return c.finish(title, alt)
}

func notchName(inner, outer xy) string {
	if math.Abs(inner.x-outer.x) < 48 {
		return "−"
	}
	return "notch"
}

func markTurn(c *canvas, at xy, odd, right bool) {
	letter, ring, label := "L", pen{fill: paper, stroke: muted}, font{size: 13}
	if right {
		letter = "R"
	}
	if odd {
		ring, label = pen{fill: orange, stroke: orange}, font{size: 13, colour: paper, bold: true}
	}
	c.circle(at, 10.5, ring)
	c.text(at, label, letter)
}

// layOut makes a canvas for the field, and finds its corners there.
func (f Field) layOut(measured algo.Field) (*canvas, []xy) {
	const marginX, marginY, shortest = 42, 30, 32
	scale := orElse(f.Size, 240) / float64(max(measured.Width, measured.Height))
	points, stretched := algo.Corners(f.Walk), false
	axis := func(of func(algo.Point) int) (map[int]float64, float64) {
		var values []int
		for _, p := range points {
			values = append(values, of(p))
		}
		slices.Sort(values)
		values = slices.Compact(values)
		pixel, end := map[int]float64{}, 0.0
		for i, v := range values[1:] {
			length := scale * float64(v-values[i])
			stretched = stretched || length < shortest*0.85
			end += max(length, shortest)
			pixel[v] = end
		}
		return pixel, end
	}
	xs, w := axis(func(p algo.Point) int { return p.X })
	ys, h := axis(func(p algo.Point) int { return -p.Y })
	c := newCanvas(w+2*marginX, h+2*marginY)
	if stretched {
		c.text(xy{c.w / 2, c.h + 4}, font{size: 11, colour: muted}, "not to scale")
		c.h += 16
	}
	corners := make([]xy, len(points))
	for i, p := range points {
		corners[i] = xy{marginX + xs[p.X], marginY + ys[-p.Y]}
	}
	return c, corners
}

// plant scatters melons over the L that has the given inner corner, the corner
// opposite to it, and the two ends of its notch. It leaves room for labels.
func plant(c *canvas, inner, opposite, a, b xy) {
	outer := a.plus(b.x-inner.x, b.y-inner.y)
	low := xy{min(outer.x, opposite.x), min(outer.y, opposite.y)}
	high := xy{max(outer.x, opposite.x), max(outer.y, opposite.y)}
	near := func(v, p, q float64) bool { return min(p, q)-10 < v && v < max(p, q)+10 }
	labels := []xy{inner.toward(a, 0.5), inner.toward(b, 0.5)}
	for row, y := 0, low.y+14; y < high.y-10; row, y = row+1, y+17 {
		for x := low.x + 16 + 13*float64(row%2); x < high.x-12; x += 26 {
			crowds := func(p xy) bool { return math.Abs(p.x-x) < 38 && math.Abs(p.y-y) < 32 }
			if near(x, inner.x, outer.x) && near(y, inner.y, outer.y) || slices.ContainsFunc(labels, crowds) {
				continue
			}
			c.rect(xy{x - 7, y - 4.5}, 14, 9, 4.5, pen{fill: "#f5cf47 #c9a52c", stroke: green})
			c.line(pen{stroke: "#fff8dc #fff1bd"}, xy{x - 4, y}, xy{x + 4, y})
		}
	}
}
