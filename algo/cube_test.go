package algo_test

import (
	"maps"
	"math/bits"
	"slices"
	"testing"

	"pgregory.net/rapid"

	. "example.com/gridbook/algo"
)

func TestCubeSamples(t *testing.T) {
	for picture, want := range map[string]bool{
		"//..#/.####/..#": true, ".##/.#/.#/##": true, "/...##/..##/...##": false,
	} {
		if got := must(CubeNet(ShapeOf(picture), nil)); got.Net != want {
			t.Errorf("%s: got %+v", picture, got)
		}
	}
}

// legalBoards tries all ways to put six squares on a 6×6 board, as bit sets, and
// keeps the connected ones. It owes nothing to Polyominoes.
func legalBoards() []Shape {
	const firstColumn = 0x41041041
	var boards []Shape
	for set := uint64(1<<6 - 1); set < 1<<36; {
		reached := set & -set
		for range 5 {
			reached |= (reached<<6 | reached>>6 | reached<<1&^firstColumn | reached&^firstColumn>>1) & set
		}
		if reached == set {
			var shape Shape
			for ; reached != 0; reached &= reached - 1 {
				i := bits.TrailingZeros64(reached)
				shape = append(shape, Cell{i / 6, i % 6})
			}
			boards = append(boards, shape)
		}
		carried := set + set&-set // the next set of six
		set = carried | (set^carried)>>(2+bits.TrailingZeros64(set))
	}
	return boards
}

// The oracle is the die, which turns in space and knows no rules about faces.
func TestEveryLegalBoard(t *testing.T) {
	boards, nets := legalBoards(), 0
	for _, shape := range boards {
		f := must(CubeNet(shape, nil))
		prints, net, err := RollDie(shape)
		if f.Net != net || err != nil || len(f.Collisions) != len(f.Missing) || net != (len(f.Missing) == 0) {
			t.Fatalf("%v: got %+v, but the die says %v, %v", shape, f, net, err)
		}
		for at, face := range f.Faces {
			if pips := [6]int{1, 2, 3, 5, 4, 6}[face]; prints[at] != pips {
				t.Fatalf("%v: %v is face %d, but takes print %d", shape, at, face, prints[at])
			}
		}
		for _, pair := range f.Collisions {
			if pair[0] == pair[1] || prints[pair[0]] != prints[pair[1]] {
				t.Fatalf("%v: %v do not collide", shape, pair)
			}
		}
		if net {
			nets++
		}
	}
	if len(boards) != 2816 || nets != 760 {
		t.Errorf("%d of %d boards are nets, want 760 of 2816", nets, len(boards))
	}
}

func TestNetsSurviveAnyMove(t *testing.T) {
	shapes := must(Polyominoes(6, Free))
	rapid.Check(t, func(t *rapid.T) {
		shape := rapid.SampledFrom(shapes).Draw(t, "shape")
		want := must(CubeNet(shape, nil)).Net
		for _, mirror := range rapid.SliceOfN(rapid.Bool(), 0, 6).Draw(t, "moves") {
			if shape = shape.Turn(); mirror {
				shape = shape.Mirror()
			}
		}
		shift := Cell{rapid.IntRange(-99, 99).Draw(t, "r"), rapid.IntRange(-99, 99).Draw(t, "c")}
		var moved Shape
		for _, at := range rapid.Permutation(shape).Draw(t, "order") {
			moved = append(moved, at.Add(shift))
		}
		steps := 0
		if got := must(CubeNet(moved, func(CubeStep) { steps++ })).Net; got != want || steps != 6 {
			t.Fatalf("got %v in %d steps", got, steps)
		}
		if !slices.Equal(ShapeOf(moved.String()), moved.Normal()) {
			t.Fatalf("%s does not read back", moved)
		}
	})
}

func TestNonNetsSayWhy(t *testing.T) {
	for picture, want := range map[string][3]int{ // collisions, missing, unreached
		"": {0, 6, 0}, ".#/###/.#": {0, 1, 0}, "#.#.#/.#.#/#": {0, 5, 5}, "##/####/.#": {1, 0, 0}, ".#/####/.#.../....#": {0, 0, 1},
	} {
		f := must(CubeNet(ShapeOf(picture), nil))
		_, rolled, _ := RollDie(ShapeOf(picture))
		if got := [3]int{len(f.Collisions), len(f.Missing), len(f.Unreached)}; f.Net || rolled || got != want {
			t.Errorf("%q: got %+v", picture, f)
		}
	}
}

func TestPolyominoCounts(t *testing.T) {
	for same, want := range map[Symmetry][]int{
		Fixed: {1, 2, 6, 19, 63, 216, 760}, OneSided: {1, 1, 2, 7, 18, 60, 196}, Free: {1, 1, 2, 5, 12, 35, 108},
	} {
		for i, count := range want {
			if got := len(must(Polyominoes(i+1, same))); got != count {
				t.Errorf("symmetry %d, %d squares: %d shapes, want %d", same, i+1, got, count)
			}
		}
		nets := slices.DeleteFunc(must(Polyominoes(6, same)), func(s Shape) bool { return !must(CubeNet(s, nil)).Net })
		if want := []int{64, 20, 11}[same]; len(nets) != want {
			t.Errorf("symmetry %d: %d nets, want %d", same, len(nets), want)
		}
	}
	placed, grown := map[string]bool{}, map[string]bool{}
	for _, shape := range legalBoards() {
		placed[shape.String()] = true
	}
	for _, shape := range must(Polyominoes(6, Fixed)) {
		grown[shape.String()] = true
	}
	if !maps.Equal(placed, grown) {
		t.Error("the hexominoes grown are not those that can be placed")
	}
}

func TestShapeErrors(t *testing.T) {
	twice := Shape{{1, 2}, {1, 3}, {1, 2}}
	_, err := CubeNet(twice, nil)
	wantError(t, err, "row 1, column 2 twice")
	_, _, err = RollDie(twice)
	wantError(t, err, "twice")
	_, err = CubeNet(make(Shape, MaxBoard*MaxBoard+1), nil)
	wantError(t, err, "the limit")
	_, err = Polyominoes(0, Free)
	wantError(t, err, "1 to 12")
	_, err = Polyominoes(3, Free+1)
	wantError(t, err, "no symmetry")
}
