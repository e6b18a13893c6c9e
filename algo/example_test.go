package algo_test

import (
	"fmt"

	"example.com/gridbook/algo"
)

func ExampleMelonField() {
	walk := algo.L{Width: 160, Height: 50, NotchWidth: 60, NotchHeight: 20}.Walk()
	field, _ := algo.MelonField(walk, nil)
	fmt.Println(walk)
	fmt.Println("the notch starts at side", field.Notch, "and the area is", field.Area())
	// Output:
	// [{north 50} {west 160} {south 30} {east 60} {south 20} {east 100}]
	// the notch starts at side 3 and the area is 6800
}

func ExamplePick() {
	walk := algo.L{Width: 160, Height: 50, NotchWidth: 60, NotchHeight: 20}.Walk()
	fmt.Println(algo.Pick(algo.Corners(walk)))
	// Output: 420 6591 <nil>
}

func ExampleZOrder() {
	index, _ := algo.ZOrder(2, 3, 1, func(s algo.ZStep) {
		fmt.Println("quadrant", s.Quadrant, "skips", s.Skipped)
	})
	fmt.Println("index", index)
	// Output:
	// quadrant 2 skips 8
	// quadrant 3 skips 3
	// index 11
}

func ExampleInterleave() {
	index := algo.Interleave(0b101, 0b011)
	fmt.Printf("%06b\n", index)
	fmt.Println(algo.Deinterleave(index))
	// Output:
	// 100111
	// 5 3
}

func ExampleTwoDots() {
	cycle, _ := algo.TwoDots([]string{
		"AAAB",
		"BAAB",
	}, nil)
	fmt.Println(cycle)
	// Output: [{0 1} {0 2} {1 2} {1 1}]
}

func ExampleUnionFind() {
	c, _ := algo.UnionFind([]string{"AAAA", "ABCA", "AAAA"})
	fmt.Println(c.Edges, "−", c.Vertices, "+", c.Components, "=", len(c.Closing))
	// Output: 10 − 12 + 3 = 1
}

func ExampleCubeNet() {
	f, _ := algo.CubeNet(algo.ShapeOf("####/#.../#..."), nil)
	fmt.Println("net:", f.Net, "collisions:", f.Collisions, "missing:", f.Missing)
	// Output: net: false collisions: [[{0 2} {2 0}]] missing: [1]
}

func ExamplePolyominoes() {
	fmt.Println(algo.Polyominoes(4, algo.Free))
	// Output: [#### ###/#.. ###/.#. ##/## ##./.##] <nil>
}

func ExampleDigits() {
	fmt.Println(algo.Digits("01", "23"), algo.Digits("789\n\t450"), algo.Digits())
	// Output: [[0 1] [2 3]] [[7 8 9] [4 5 0]] []
}
