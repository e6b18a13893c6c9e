package sudoku

import (
	"math"
	"math/rand/v2"

	"example.com/gridbook/algo"
	"example.com/gridbook/algo/backtrack"
	"example.com/gridbook/course/draw"
	"example.com/gridbook/course/input"
	"example.com/gridbook/course/msg"
	"example.com/gridbook/course/sheet"
)

func worksheet(rng *rand.Rand) []sheet.Question {
	var puzzle, board, stuck [][]int
	var written []int
	for solved := false; !solved || stuck == nil || blanks(stuck) > 8 || len(written) > 15; {
		puzzle, stuck, written = backtrack.Empty(4), nil, nil
		for _, at := range rng.Perm(16)[:6] {
			if d := 1 + rng.IntN(4); backtrack.Fits(puzzle, at/4, at%4, d) {
				puzzle[at/4][at%4] = d
			}
		}
		board = input.Copy(puzzle)
		solved = backtrack.Solve(board, backtrack.FirstBlank, func(r, c int) {
			if board[r][c] != 0 {
				written = append(written, board[r][c])
			}
			if r, c = backtrack.FirstBlank(board); stuck == nil && r != -1 && backtrack.Candidates(board, r, c) == nil {
				stuck = input.Copy(board)
			}
		})
	}
	r, c := backtrack.FirstBlank(stuck)
	blank, b := sheet.Row(Grid(puzzle, puzzle).Draw("")), 5+rng.IntN(4)
	leaves := int(math.Round(math.Pow(3, float64(b))))
	return []sheet.Question{{
		Ask: msg.T("Fill the blanks in reading order, each with the least of 1 to 4 that fits. Where do you get stuck?"), Blank: blank,
		Answer: msg.T("No digit fits in (%d, %d).", r, c), Solved: sheet.Row(Grid(puzzle, stuck).Mark(draw.Wrong, algo.Cell{R: r, C: c}).Draw("")),
	}, {
		Ask: msg.T("Start again, and backtrack. List every digit that you write, even if you rub it out later. How many calls is that?"), Blank: blank,
		Answer: msg.T("%s. With the first call, that makes %d.", draw.Commas(written), len(written)+1), Solved: sheet.Row(Grid(puzzle, board).Draw("")),
	}, {
		Ask: msg.T("A board has %d blanks, with 3 candidates each, and a search prunes nothing. How many leaves has its tree? How many go if it prunes one child of the root?", b), Blank: sheet.Space(14),
		Answer: msg.T("It has 3 to the power %d, which is %s. A third of them go: %s.", b, input.Grouped(leaves), input.Grouped(leaves/3)),
	}, {
		Ask: msg.T("What certificate shows that some weights make a target? Does it show that the problem is in P, in NP, or NP-complete?"), Blank: sheet.Space(14),
		Answer: msg.T("The chosen weights, which are checked by adding them up. That shows only that it is in NP."),
	}}
}
