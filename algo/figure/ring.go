package figure

import (
	"fmt"
	"math"
)

// A Ring draws a text round a circle, clockwise from a cut at the top.
type Ring struct {
	Text        string
	From, Count int // a stretch to show in orange
}

// Draw draws the ring.
func (r Ring) Draw(title string) Picture {
	letters := []rune(r.Text)
	n := len(letters)
	if n < 1 || n > 12 || r.From < 0 || r.Count < 0 || r.Count > n {
		return failed("a ring takes 1 to 12 characters, and a stretch that lies on it")
	}
	c := newCanvas(220, 214)
	centre := xy{110, 116}
	at := func(i, radius float64) xy {
		sin, cos := math.Sincos(2 * math.Pi * (i + 0.5) / float64(n))
		return centre.plus(radius*sin, -radius*cos)
	}
	c.circle(centre, 68, pen{stroke: rule, width: 2})
	alt := fmt.Sprintf("The characters %s on a ring, which is cut between the last and the first.", r.Text)
	if r.Count > 0 {
		var arc []xy
		for i := range 8*(r.Count-1) + 1 {
			arc = append(arc, at(float64(r.From)+float64(i)/8, 68))
		}
		c.line(pen{stroke: orange, width: 5}, arc...)
		alt += fmt.Sprintf(" Marked: %d of them, from position %d.", r.Count, r.From)
	}
	for i, letter := range letters {
		bead, label := pen{fill: panel, stroke: muted}, font{size: 16}
		if ((i-r.From)%n+n)%n < r.Count {
			bead, label.bold = pen{fill: paleOrange, stroke: orange, width: 2.5}, true
		}
		c.circle(at(float64(i), 68), 16, bead)
		c.text(at(float64(i), 68), label, string(letter))
		c.text(at(float64(i), 41), font{size: 11, colour: muted}, i)
	}
	c.line(pen{stroke: red, width: 2, dashed: true}, at(-0.5, 50), at(-0.5, 92))
	c.text(at(-0.5, 103), font{size: 13, colour: red}, "cut")
	return c.finish(title, alt)
}
