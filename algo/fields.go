package algo

import (
	"iter"
	"slices"
)

// An L describes a field by its shape. Before it is turned, its notch is at the
// south-west and its walk starts at the south-east corner, heading north.
type L struct {
	Width, Height           int
	NotchWidth, NotchHeight int
	Turns                   int // quarter turns counter-clockwise
	Start                   int // how many sides later the walk starts
}

// Walk returns the counter-clockwise walk round l. It is a true L if the notch
// is narrower and lower than the box, and not empty.
func (l L) Walk() []Side {
	walk := []Side{
		{North, l.Height}, {West, l.Width}, {South, l.Height - l.NotchHeight},
		{East, l.NotchWidth}, {South, l.NotchHeight}, {East, l.Width - l.NotchWidth},
	}
	left := [...]Direction{East: North, North: West, West: South, South: East}
	for range l.Turns & 3 {
		for i := range walk {
			walk[i].Dir = left[walk[i].Dir]
		}
	}
	start := (l.Start%6 + 6) % 6
	return slices.Concat(walk[start:], walk[:start])
}

// AllFields yields every L with no side longer than limit, in each of its four
// orientations and from each of its six corners, smallest boxes first.
func AllFields(limit int) iter.Seq[L] {
	return func(yield func(L) bool) {
		for sum := 4; sum <= 2*limit; sum++ {
			for w := max(2, sum-limit); w <= min(limit, sum-2); w++ {
				h := sum - w
				for notch := range (w - 1) * (h - 1) {
					for pose := range 4 * 6 {
						if !yield(L{w, h, 1 + notch/(h-1), 1 + notch%(h-1), pose / 6, pose % 6}) {
							return
						}
					}
				}
			}
		}
	}
}
