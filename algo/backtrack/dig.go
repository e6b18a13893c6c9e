package backtrack

import "math/rand/v2"

// ByRows gives the i-th cell in reading order, for [Measure].
func ByRows(i int) int { return i }

// ByColumns gives the i-th cell, counting down each column in turn.
func ByColumns(i int) int { return i%9*9 + i/9 }

func fromLast(i int) int { return 80 - i }

// Dig sets a puzzle. It fills a board at random, and rubs out each of the given cells in turn,
// unless the tree of choices would then pass so many nodes: by rows, by columns or from the last.
func Dig(rng *rand.Rand, cells []int, most int) [][]int {
	board := Empty(9)
	for corner := 0; corner < 9; corner += 3 { // these boxes share no row or column
		for i, d := range rng.Perm(9) {
			board[corner+i/3][corner+i%3] = d + 1
		}
	}
	Solve(board, FirstBlank, nil)
	tooLarge := func(order func(int) int) bool {
		nodes, _ := Measure(board, order, true, most)
		return nodes > most
	}
	for _, at := range cells {
		d := board[at/9][at%9]
		if board[at/9][at%9] = 0; tooLarge(ByRows) || tooLarge(ByColumns) || tooLarge(fromLast) {
			board[at/9][at%9] = d
		}
	}
	return board
}

// Empty returns an n × n board of blanks.
func Empty(n int) [][]int {
	board := make([][]int, n)
	for r := range board {
		board[r] = make([]int, n)
	}
	return board
}
