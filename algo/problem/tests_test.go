package problem

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/gridbook/algo"
)

// A reach is the set of things that a problem's tests have been seen to hold.
type reach map[string]bool

func (r reach) saw(what ...any) { r[fmt.Sprintln(what...)] = true }

func (r reach) need(t *testing.T, what ...any) {
	t.Helper()
	if !r[fmt.Sprintln(what...)] {
		t.Errorf("no test has %v", what)
	}
}

func TestMelonTestsReachEveryBound(t *testing.T) {
	r := reach{}
	for _, test := range melonTests() {
		m := test.Input.(Melon)
		r.saw("K", m.K)
		r.saw("answer", strings.TrimSpace(m.Answer()))
		var dirs []algo.Direction
		for _, side := range m.Walk {
			r.saw(side)
			dirs = append(dirs, side.Dir)
		}
		r.saw(dirs)
	}
	for k := 1; k <= 20; k++ {
		r.need(t, "K", k)
	}
	r.need(t, "answer", 3)
	r.need(t, "answer", 20*(500*500-1))
	for l := range algo.AllFields(2) {
		var dirs []algo.Direction
		for _, side := range l.Walk() {
			r.need(t, algo.Side{Dir: side.Dir, Len: 1})
			r.need(t, algo.Side{Dir: side.Dir, Len: 500})
			dirs = append(dirs, side.Dir)
		}
		r.need(t, dirs)
	}
}

func TestZOrderTestsReachEveryBound(t *testing.T) {
	r := reach{}
	for _, test := range zorderTests() {
		r[test.Input.String()] = true
	}
	for n := 1; n <= 15; n++ {
		r.need(t, n, 1<<n-1, 1<<n-1)
	}
	r.need(t, 15, 0, 0)
	r.need(t, 15, 0, 32767)
	r.need(t, 15, 32767, 0)
}

func TestDotsTestsReachEveryBound(t *testing.T) {
	r := reach{}
	for _, test := range dotsTests() {
		d := test.Input.(Dots)
		rows, cols := d.size()
		cycle, err := algo.TwoDots(d.Board, nil)
		census, _ := algo.UnionFind(d.Board)
		if err != nil || (cycle != nil) != (len(census.Closing) > 0) {
			t.Fatalf("%q: union-find disagrees with the search (%v)", d, err)
		}
		r.saw(rows, cols, cycle != nil)
		if len(census.Closing) == 1 {
			r.saw("only cycle of colour", d.Board[cycle[0].R][cycle[0].C])
			r.saw("only cycle of length", len(cycle))
			for _, at := range cycle {
				r.saw("only cycle through", at.R, at.C)
			}
		}
		deepest := 0
		_, _ = algo.TwoDots(d.Board, func(s algo.DotsStep) { deepest = max(deepest, s.Dist) })
		r.saw("deep search", deepest > 1200, cycle != nil)
	}
	for _, cycle := range []bool{false, true} {
		r.need(t, "deep search", true, cycle)
		for _, size := range [][2]int{{2, 2}, {2, 50}, {50, 2}, {50, 50}} {
			r.need(t, size[0], size[1], cycle)
		}
	}
	for letter := 'A'; letter <= 'Z'; letter++ {
		r.need(t, "only cycle of colour", letter)
	}
	r.need(t, "only cycle of length", 4)
	r.need(t, "only cycle of length", 4*49)
	for _, corner := range [][2]int{{0, 0}, {0, 49}, {49, 0}, {49, 49}} {
		r.need(t, "only cycle through", corner[0], corner[1])
	}
}

func TestCubeTestsReachEveryShape(t *testing.T) {
	r := reach{}
	for _, test := range cubeTests() {
		r.saw(strings.Fields(test.Input.Answer()))
		for _, board := range test.Input.(Cube).Boards {
			r.saw(board)
			for _, at := range board {
				r.saw(board, "in row", at.R)
				r.saw(board, "in column", at.C)
			}
		}
	}
	nets, others := hexominoes()
	if len(nets) != 64 || len(others) != 216-64 {
		t.Fatalf("%d nets and %d other shapes", len(nets), len(others))
	}
	for _, s := range slices.Concat(nets, others) {
		r.need(t, s)
	}
	for _, net := range nets {
		for _, edge := range []int{0, 5} {
			r.need(t, net, "in row", edge)
			r.need(t, net, "in column", edge)
		}
	}
	words := []string{"no", "yes"}
	for i := range 8 {
		r.need(t, []string{words[i&1], words[i>>1&1], words[i>>2]})
	}
}
