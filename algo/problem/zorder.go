package problem

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"time"

	"example.com/gridbook/algo"
	"example.com/gridbook/algo/figure"
)

const zorderMaxN = 15

func zorder() Problem {
	return Problem{
		Name: "zorder", Number: 1074, Title: "Z", Original: "Z", Lesson: "02-z-order",
		TimeLimit: 500 * time.Millisecond,
		Samples: []Sample{
			{"2 3 1\n", "11\n"},
			{"3 7 7\n", "63\n"},
			{"1 0 0\n", "0\n"},
			{"4 7 7\n", "63\n"},
			{"10 511 511\n", "262143\n"},
			{"10 512 512\n", "786432\n"},
		},
		Wrong: []WrongIdea{{
			Name: "visit every cell", Slow: true,
			Solve:          func(in Input) string { return fmt.Sprintln(zorderByVisiting(in.(ZOrder), math.MaxInt)) },
			Counterexample: ZOrder{15, 32767, 32767},
		}, {
			Name: "print a float", Solve: zorderInFloats, Counterexample: ZOrder{11, 0, 1024},
		}},
		Parse: parseZOrder, Random: randomZOrder, Tests: zorderTests, Playground: zorderPlayground(),
	}
}

// A ZOrder asks when the Z curve over a square of side 2^N visits row R, column
// C. It is legal if N is 1 to 15. Parse takes N from 0 to 32.
type ZOrder struct{ N, R, C int }

func parseZOrder(text string) (Input, error) {
	r := newReader(text)
	words := r.line(3, "N, r and c")
	n := r.number(words[0], "N", 0, 32)
	last := int(min(int64(1)<<n-1, math.MaxInt))
	z := ZOrder{n, r.number(words[1], "the row r", 0, last), r.number(words[2], "the column c", 0, last)}
	return r.finish(z, "N, r and c")
}

// String implements [Input].
func (z ZOrder) String() string { return fmt.Sprintln(z.N, z.R, z.C) }

// Answer implements [Input].
func (z ZOrder) Answer() string {
	index, err := algo.ZOrder(z.N, z.R, z.C, nil)
	return orInvalid(fmt.Sprintln(index), err)
}

// Draw implements [Input].
func (z ZOrder) Draw() string { return orInvalid(figure.TextZOrder(z.N, z.R, z.C)) }

// Check implements [Input].
func (z ZOrder) Check() error {
	_, err := algo.ZOrder(z.N, z.R, z.C, nil)
	return cmp.Or(inRange("N", z.N, 1, zorderMaxN), err)
}

// Smaller implements [Input]. It drops high or low bits, or lowers R or C.
func (z ZOrder) Smaller() iter.Seq[Input] {
	return smaller(z, func(offer func(Input)) {
		for _, n := range below(z.N, 1) {
			offer(ZOrder{n, z.R % (1 << n), z.C % (1 << n)})
			offer(ZOrder{n, z.R >> (z.N - n), z.C >> (z.N - n)})
		}
		if z.C < z.R {
			offer(ZOrder{z.N, z.C, z.R})
		}
		for _, r := range below(z.R, 0) {
			offer(ZOrder{z.N, r, z.C})
		}
		for _, c := range below(z.C, 0) {
			offer(ZOrder{z.N, z.R, c})
		}
	})
}

func randomZOrder(rng *rand.Rand, size int) Input {
	n := between(rng, 1, min(max(size, 1), zorderMaxN))
	return ZOrder{n, rng.IntN(1 << n), rng.IntN(1 << n)}
}

func zorderTests() []Test {
	var tests []Test
	add := func(name string, n, r, c int) { tests = append(tests, Test{name, ZOrder{n, r, c}}) }
	for n := 1; n <= 2; n++ {
		for i := range 1 << (2 * n) {
			add("small square", n, i>>n, i%(1<<n))
		}
	}
	rng := seeded()
	for n := 3; n <= zorderMaxN; n++ {
		add("random cell", n, rng.IntN(1<<n), rng.IntN(1<<n))
		add("random cell", n, rng.IntN(1<<n), rng.IntN(1<<n))
	}
	for n := 3; n <= zorderMaxN; n++ {
		add("last cell", n, 1<<n-1, 1<<n-1)
	}
	const side = 1 << zorderMaxN
	edges := []int{0, side/2 - 1, side / 2, side - 1}
	for _, r := range edges {
		for _, c := range edges {
			add("corner of a quadrant", zorderMaxN, r, c)
		}
	}
	for range 10 {
		add("largest square", zorderMaxN, rng.IntN(side), rng.IntN(side))
	}
	return tests
}

// zorderByVisiting follows the curve cell by cell. It gives up, and returns -1,
// once it has visited as many cells as the budget allows.
func zorderByVisiting(z ZOrder, budget int) int {
	visited, answer := 0, -1
	var visit func(r, c, side int) (stop bool)
	visit = func(r, c, side int) bool {
		if side > 1 {
			h := side / 2
			return visit(r, c, h) || visit(r, c+h, h) || visit(r+h, c, h) || visit(r+h, c+h, h)
		}
		if r == z.R && c == z.C {
			answer = visited
		}
		visited++
		return answer >= 0 || visited >= budget
	}
	visit(0, 0, 1<<z.N)
	return answer
}

// zorderInFloats gets the sum right, but Go prints a million as 1e+06.
func zorderInFloats(in Input) string {
	z, sum := in.(ZOrder), 0.0
	for bit := range z.N {
		quadrant := 2*(z.R>>bit&1) + z.C>>bit&1
		sum += float64(quadrant) * math.Pow(4, float64(bit))
	}
	return fmt.Sprintln(sum)
}
