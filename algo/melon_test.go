package algo_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	. "example.com/gridbook/algo"
)

func walkOf(numbers ...int) []Side {
	var walk []Side
	for pair := range slices.Chunk(numbers, 2) {
		walk = append(walk, Side{Direction(pair[0]), pair[1]})
	}
	return walk
}

var melonSample = walkOf(4, 50, 2, 160, 3, 30, 1, 60, 3, 20, 1, 100)

func reversed(walk []Side) []Side {
	back := map[Direction]Direction{East: West, West: East, North: South, South: North}
	var other []Side
	for _, s := range slices.Backward(walk) {
		other = append(other, Side{back[s.Dir], s.Len})
	}
	return other
}

// flood is the oracle. It builds the fence on a grid of half-metre points,
// floods it from outside, and counts the squares and whole points that stay dry.
// It reports false if the fence touches itself or does not close.
func flood(walk []Side) (area, inside int, simple bool) {
	const reach = 14
	unit := map[Direction]Point{East: {1, 0}, West: {-1, 0}, South: {0, -1}, North: {0, 1}}
	var wet [2*reach + 1][2*reach + 1]bool
	at := Point{reach, reach}
	for _, s := range walk {
		for range 2 * s.Len {
			at = Point{at.X + unit[s.Dir].X, at.Y + unit[s.Dir].Y}
			if min(at.X, at.Y) < 1 || max(at.X, at.Y) >= 2*reach || wet[at.X][at.Y] {
				return 0, 0, false
			}
			wet[at.X][at.Y] = true
		}
	}
	if at != (Point{reach, reach}) {
		return 0, 0, false
	}
	var pour func(x, y int)
	pour = func(x, y int) {
		if min(x, y) >= 0 && max(x, y) <= 2*reach && !wet[x][y] {
			wet[x][y] = true
			pour(x+1, y)
			pour(x-1, y)
			pour(x, y+1)
			pour(x, y-1)
		}
	}
	pour(0, 0)
	for x := range wet {
		for y := range wet {
			switch {
			case wet[x][y]:
			case x%2 == 1 && y%2 == 1:
				area++
			case x%2 == 0 && y%2 == 0:
				inside++
			}
		}
	}
	return area, inside, true
}

func TestMelonSample(t *testing.T) {
	want := Field{Width: 160, Height: 50, Notch: 3, NotchArea: 1200}
	if got := must(MelonField(melonSample, nil)); got != want || 7*got.Area() != 47600 {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestEverySmallField(t *testing.T) {
	seen := map[[6]Side]bool{}
	var wrong [5]int
	for l := range AllFields(6) {
		walk := l.Walk()
		seen[[6]Side(walk)] = true
		area, inside, simple := flood(walk)
		if !simple {
			t.Fatalf("%v is no field", walk)
		}
		for _, w := range [][]Side{walk, reversed(walk)} {
			f := must(MelonField(w, nil))
			if f.Area() != area || w[f.Notch].Len*w[(f.Notch+1)%6].Len != l.NotchWidth*l.NotchHeight {
				t.Fatalf("%v: got %+v, want area %d", w, f, area)
			}
		}
		if twice := must(Shoelace(Corners(walk))); twice != 2*area {
			t.Fatalf("%v: shoelace gives %d for area %d", walk, twice, area)
		}
		if on, in, err := Pick(Corners(walk)); on != 2*(l.Width+l.Height) || in != inside || err != nil {
			t.Fatalf("%v: Pick gives %d, %d, %v; want %d inside", walk, on, in, err, inside)
		}
		for copied := range wrong {
			if f := must(MelonFieldCopying(walk, copied, nil)); f.Area() != area {
				wrong[copied]++
				if f.Notch != -1 || f.Area() != l.Width*l.Height {
					t.Fatalf("%v: a miss gives %+v, not the bare box", walk, f)
				}
			}
		}
	}
	if len(seen) != 5400 || wrong != [5]int{2700, 1800, 900, 0, 0} {
		t.Errorf("%d fields, wrong by rows copied %v", len(seen), wrong)
	}
}

// Every walk of six short sides is taken if and only if it is a simple hexagon.
func TestOnlyAnLIsAccepted(t *testing.T) {
	accepted := 0
	walk := make([]Side, 6)
	var try func(i int)
	try = func(i int) {
		if i == 6 {
			_, _, simple := flood(walk)
			if _, err := MelonField(walk, nil); simple != (err == nil) {
				t.Fatalf("%v: simple is %v, but the error is %v", walk, simple, err)
			} else if simple {
				accepted++
			}
			return
		}
		for _, dir := range [2][]Direction{{East, West}, {South, North}}[i%2] {
			for length := 1; length <= 3; length++ {
				walk[i] = Side{dir, length}
				try(i + 1)
			}
		}
	}
	try(0)
	if want := len(slices.Collect(AllFields(3))); accepted != want { // half the starts, both senses
		t.Errorf("accepted %d walks, want %d", accepted, want)
	}
}

func TestLargeFields(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := L{Width: rapid.IntRange(2, 30000).Draw(t, "width"), Height: rapid.IntRange(2, 30000).Draw(t, "height")}
		l.NotchWidth, l.NotchHeight = rapid.IntRange(1, l.Width-1).Draw(t, "w"), rapid.IntRange(1, l.Height-1).Draw(t, "h")
		l.Turns, l.Start = rapid.IntRange(-9, 9).Draw(t, "turns"), rapid.IntRange(-9, 9).Draw(t, "start")
		walk, steps := l.Walk(), 0
		f := must(MelonField(walk, func(MelonStep) { steps++ }))
		if f.Area() != l.Width*l.Height-l.NotchWidth*l.NotchHeight || steps < 10 || steps > 15 {
			t.Fatalf("got %+v in %d steps", f, steps)
		}
	})
}

func TestMelonLeavesItsArgumentAlone(t *testing.T) {
	roomy := append(slices.Clone(melonSample), Side{}, Side{}, Side{})
	must(MelonField(roomy[:6], nil))
	if roomy[6] != (Side{}) {
		t.Error("the copies were written into the caller's slice")
	}
}

func TestMelonErrors(t *testing.T) {
	for words, walk := range map[string][]Side{
		"6 sides, not 0":            nil,
		"side 2 has direction 5":    walkOf(4, 50, 5, 160, 3, 30, 1, 60, 3, 20, 1, 100),
		"side 1 has length 0":       walkOf(4, 0, 2, 160, 3, 30, 1, 60, 3, 20, 1, 100),
		"side 3 has length":         walkOf(4, 50, 2, 160, 3, math.MaxInt, 1, 60, 3, 20, 1, 100),
		"1 m west and 2 m north of": walkOf(4, 52, 2, 161, 3, 30, 1, 60, 3, 20, 1, 100),
		"no corner":                 walkOf(4, 1, 4, 1, 2, 2, 3, 1, 3, 1, 1, 2),
		"crosses itself":            walkOf(1, 2, 4, 1, 2, 1, 3, 2, 2, 1, 4, 1),
	} {
		_, err := MelonField(walk, nil)
		wantError(t, err, words)
	}
	for _, copied := range []int{-1, 7} {
		_, err := MelonFieldCopying(melonSample, copied, nil)
		wantError(t, err, "cannot copy")
	}
}

func TestPolygons(t *testing.T) {
	if twice := must(Shoelace(Corners(reversed(melonSample)))); twice != -2*6800 {
		t.Errorf("the reversed sample has twice the area %d", twice)
	}
	// A triangle whose slanting side passes through (2, 1).
	if on, in, err := Pick([]Point{{0, 0}, {0, 2}, {4, 0}}); on != 8 || in != 1 || err != nil {
		t.Errorf("Pick gives %d, %d, %v; want 8 and 1", on, in, err)
	}
	_, err := Shoelace([]Point{{0, 0}, {1, 1}})
	wantError(t, err, "needs 3 corners")
	_, err = Shoelace([]Point{{0, 0}, {1, 1}, {math.MinInt, 0}})
	wantError(t, err, "corner 3")
	_, _, err = Pick([]Point{{0, 0}, {1, 1}, {2, 2}})
	wantError(t, err, "no area")
}
