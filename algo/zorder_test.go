package algo_test

import (
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	. "example.com/gridbook/algo"
)

func TestZOrderSamples(t *testing.T) {
	for _, s := range [][4]int{{2, 3, 1, 11}, {3, 7, 7, 63}, {1, 0, 0, 0}, {4, 7, 7, 63}, {10, 511, 511, 262143}, {10, 512, 512, 786432}} {
		if got := must(ZOrder(s[0], s[1], s[2], nil)); got != uint64(s[3]) {
			t.Errorf("%v: got %d", s, got)
		}
	}
}

// The oracle is the definition: it walks the whole curve and counts.
func TestZOrderOfEveryCell(t *testing.T) {
	for n := range 9 {
		var next uint64
		var walk func(r, c, side int)
		walk = func(r, c, side int) {
			if h := side / 2; h > 0 {
				walk(r, c, h)
				walk(r, c+h, h)
				walk(r+h, c, h)
				walk(r+h, c+h, h)
				return
			}
			backR, backC := Deinterleave(next)
			if got := must(ZOrder(n, r, c, nil)); got != next || Interleave(uint32(r), uint32(c)) != next || int(backR) != r || int(backC) != c {
				t.Fatalf("N=%d (%d, %d): got %d and back (%d, %d), want %d", n, r, c, got, backR, backC, next)
			}
			next++
		}
		walk(0, 0, 1<<n)
	}
}

func TestZOrderOfLargeSquares(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(0, 32).Draw(t, "n")
		r, c := rapid.IntRange(0, 1<<n-1).Draw(t, "r"), rapid.IntRange(0, 1<<n-1).Draw(t, "c")
		var steps int
		var sum uint64
		got := must(ZOrder(n, r, c, func(s ZStep) { steps, sum = steps+1, sum+s.Skipped }))
		if steps != n || sum != got {
			t.Fatalf("%d steps add up to %d, for index %d", steps, sum, got)
		}
		if backR, backC := Deinterleave(got); int(backR) != r || int(backC) != c || got != Interleave(backR, backC) || got != must(ZOrder(32, r, c, nil)) {
			t.Fatalf("index %d leads back to (%d, %d)", got, backR, backC)
		}
	})
	if got := must(ZOrder(32, 1<<32-1, 1<<32-1, nil)); got != math.MaxUint64 {
		t.Errorf("the last cell of all has index %d", got)
	}
}

func orderOf(n int, index func(r, c int) uint64) [][]int {
	order := make([][]int, 1<<n)
	for r := range order {
		for c := range order {
			order[r] = append(order[r], int(index(r, c)))
		}
	}
	return order
}

// The oracle is a turtle that draws the curve by its rewriting rule.
func TestHilbert(t *testing.T) {
	for n := range 7 {
		at, heading, next := Cell{}, Cell{0, 1}, uint64(0)
		check := func() {
			if got, err := Hilbert(n, at.R, at.C); got != next || err != nil {
				t.Fatalf("N=%d %v: got %d, %v; want %d", n, at, got, err, next)
			}
			next++
		}
		turn := func(sense int) { heading = Cell{sense * heading.C, -sense * heading.R} }
		forward := func() { at = at.Add(heading); check() }
		var draw func(level, sense int)
		draw = func(level, sense int) {
			if level == 0 {
				return
			}
			turn(sense)
			draw(level-1, -sense)
			forward()
			turn(-sense)
			draw(level-1, sense)
			forward()
			draw(level-1, sense)
			turn(-sense)
			forward()
			draw(level-1, -sense)
			turn(sense)
		}
		check()
		draw(n, 1)
	}
}

func TestLocality(t *testing.T) {
	for want, index := range map[string]func(r, c int) uint64{
		"32.50 2.00": func(r, c int) uint64 { return uint64(64*r + c) },
		"32.50 2.60": func(r, c int) uint64 { return must(ZOrder(6, r, c, nil)) },
		"39.05 1.98": func(r, c int) uint64 { return must(Hilbert(6, r, c)) },
	} {
		order := orderOf(6, index)
		if got := fmt.Sprintf("%.2f %.2f", must(MeanGap(order)), must(MeanRuns(order, 2))); got != want {
			t.Errorf("mean gap and runs are %s, want %s", got, want)
		}
	}
}

func TestCurveErrors(t *testing.T) {
	for args, words := range map[[3]int]string{
		{-1, 0, 0}: "not 0 to 32", {33, 0, 0}: "not 0 to 32",
		{2, 4, 0}: "outside", {2, 0, 4}: "outside", {2, -1, 0}: "outside", {0, 0, 1}: "outside",
	} {
		_, err := ZOrder(args[0], args[1], args[2], nil)
		wantError(t, err, words)
		_, err = Hilbert(args[0], args[1], args[2])
		wantError(t, err, words)
	}
	_, err := MeanGap([][]int{{0, 1}, {2}})
	wantError(t, err, "not square")
	_, err = MeanRuns([][]int{{0}}, 2)
	wantError(t, err, "needs 2")
	_, err = MeanRuns([][]int{{0}}, 0)
	wantError(t, err, "side 0")
}
