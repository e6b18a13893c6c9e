package lesson

import (
	"fmt"
	"math/bits"
	"sort"

	"example.com/gridbook/algo"
	"example.com/gridbook/algo/figure"
	"example.com/gridbook/algo/problem"
)

func zorderTasks() []task {
	return []task{{
		name:   "zorder",
		params: "n r c",
		answer: zIndex,
		inputs: func(offer func(...any)) { eachCell(2, 15, offer) },
		budget: 100,
		draw: func(args []any) []figure.Picture {
			return drawZ(args[0].(int), algo.Cell{R: args[1].(int), C: args[2].(int)})
		},
		toProblem: func(args []any) problem.Input {
			return problem.ZOrder{N: args[0].(int), R: args[1].(int), C: args[2].(int)}
		},
		fromProblem: func(in problem.Input) [][]any {
			z := in.(problem.ZOrder)
			return [][]any{{z.N, z.R, z.C}}
		},
	}, {
		name:   "zorder/clockwise",
		params: "n r c",
		answer: clockwiseIndex,
		inputs: func(offer func(...any)) { eachCell(2, 15, offer) },
		draw:   func(args []any) []figure.Picture { return drawCell(2, clockwiseIndex, args) },
	}, {
		name:   "zorder/ninths",
		params: "n r c",
		answer: ninthsIndex,
		inputs: func(offer func(...any)) { eachCell(3, 15, offer) },
		draw:   func(args []any) []figure.Picture { return drawCell(3, ninthsIndex, args) },
	}, {
		name:   "zorder/common",
		params: "a b",
		answer: commonSide,
		inputs: func(offer func(...any)) {
			for b := range 64 {
				for a := range b + 1 {
					offer(a, b)
					offer(b, a)
				}
			}
			for n, rng := 7, seeded(2); n <= 30; n++ {
				offer(rng.IntN(1<<n), rng.IntN(1<<n))
				offer(1<<n-1, 1<<n)
			}
		},
		draw: func(args []any) []figure.Picture {
			a, b := args[0].(int), args[1].(int)
			n := max(1, (bits.Len(uint(max(a, b)))+1)/2)
			if n > 4 {
				return append(drawZ(n, cellAt(a)), drawZ(n, cellAt(b))...)
			}
			return []figure.Picture{figure.Curve{Order: orderOf(2, n, zIndex), Numbers: n < 4, Ask: []algo.Cell{cellAt(a), cellAt(b)}}.Draw("")}
		},
	}, {
		name:   "zorder/row",
		params: "n row k",
		// Along a row the indexes only grow, so the visited cells are its first few.
		answer: func(n, row, k int) int { return sort.Search(1<<n, func(c int) bool { return zIndex(n, row, c) >= k }) },
		inputs: func(offer func(...any)) {
			rng := seeded(3)
			for n := 1; n <= 30; n++ {
				if n > 3 {
					offer(n, rng.IntN(1<<n), rng.IntN(1<<(2*n)))
					offer(n, 1<<n-1, 1<<(2*n)-rng.IntN(2))
					continue
				}
				for k := range 1<<(2*n) + 1 {
					for row := range 1 << n {
						offer(n, row, k)
					}
				}
			}
		},
		draw: func(args []any) []figure.Picture {
			n, row, k := args[0].(int), args[1].(int), args[2].(int)
			shown, title := min(n, 4), fmt.Sprintf("the first %d cells, with those of row %d outlined", k, row)
			if shown < n {
				title = fmt.Sprintf("the finished blocks of side %d, with those that row %d crosses outlined", 1<<(n-shown), row)
			}
			curve := figure.Curve{Order: orderOf(2, shown, zIndex), Numbers: n < 4}
			for i := range k >> (2 * (n - shown)) {
				if at := cellAt(i); at.R == row>>(n-shown) {
					curve.Ask = append(curve.Ask, at)
				} else {
					curve.Lit = append(curve.Lit, at)
				}
			}
			return []figure.Picture{curve.Draw(title)}
		},
	}}
}

// eachCell offers every cell of the small squares of side base^n, and some cells
// of each larger one.
func eachCell(base, largest int, offer func(...any)) {
	rng := seeded(4)
	for n, side := 1, base; n <= largest; n, side = n+1, side*base {
		if side <= 32 {
			for i := range side * side {
				offer(n, i/side, i%side)
			}
			continue
		}
		for _, at := range [][2]int{{0, 0}, {0, side / base}, {side / base, 0}, {0, side - 1}, {side - 1, 0}, {side - 1, side - 1}} {
			offer(n, at[0], at[1])
		}
		for range 20 {
			offer(n, rng.IntN(side), rng.IntN(side))
		}
	}
}

func zIndex(_, r, c int) int { return int(algo.Interleave(uint32(r), uint32(c))) }

func cellAt(index int) algo.Cell {
	r, c := algo.Deinterleave(uint64(index))
	return algo.Cell{R: int(r), C: int(c)}
}

// clockwiseIndex is the Z order with the two bottom quadrants exchanged.
func clockwiseIndex(n, r, c int) int { return zIndex(n, r, c^r) }

// ninthsIndex interleaves the digits of r and c in base 3.
func ninthsIndex(_, r, c int) int {
	index := 0
	for weight := 1; r+c > 0; weight, r, c = weight*9, r/3, c/3 {
		index += weight * (3*(r%3) + c%3)
	}
	return index
}

func commonSide(a, b int) int {
	p, q := cellAt(a), cellAt(b)
	return 1 << bits.Len(uint((p.R^q.R)|(p.C^q.C)))
}

func sideOf(base, n int) int {
	side := 1
	for range n {
		side *= base
	}
	return side
}

func orderOf(base, n int, index func(n, r, c int) int) [][]int {
	order := make([][]int, sideOf(base, n))
	for r := range order {
		for c := range order {
			order[r] = append(order[r], index(n, r, c))
		}
	}
	return order
}

func drawZ(n int, at algo.Cell) []figure.Picture {
	frames := must(figure.ZFrames(n, at.R, at.C))
	return frames[len(frames)-1].Draw()[:1]
}

// drawCell draws a cell on its curve. In a square too large for that, it draws
// the block that holds the cell, on the curve of the square's top three levels.
func drawCell(base int, index func(n, r, c int) int, args []any) []figure.Picture {
	n, title := args[0].(int), ""
	shown := min(n, 3)
	block := sideOf(base, n-shown)
	if block > 1 {
		title = fmt.Sprintf("each small square stands for %d×%d cells", block, block)
	}
	at := algo.Cell{R: args[1].(int) / block, C: args[2].(int) / block}
	side := sideOf(base, shown)
	return []figure.Picture{figure.Curve{
		Order: orderOf(base, shown, index), Numbers: block == 1 && side <= 9, Ask: []algo.Cell{at}, Size: min(288, 48*side),
	}.Draw(title)}
}
