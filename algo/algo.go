// Package algo holds the solvers of the Gridbook course, written to be read.
//
// There are four main solvers:
//
//   - [MelonField] measures an L-shaped field by nine-row wraparound.
//   - [ZOrder] numbers a cell of the Z curve by quadrant sums.
//   - [TwoDots] finds a cycle on a board by the test cnt − dist ≥ 4.
//   - [CubeNet] folds a shape onto a cube by face-adjacency rules.
//
// Each takes a callback, which may be nil, and reports every step of its work
// to it. The pictures and the playgrounds of the course are drawn from those
// steps. The other functions are the lessons' second opinions and sequels.
//
// A function that is given an invalid argument returns an error.
package algo

import "strings"

// A Cell is a square of a grid. Rows count downwards and columns to the right,
// both from 0.
type Cell struct{ R, C int }

// Add returns the cell that lies d.R rows below and d.C columns right of c.
func (c Cell) Add(d Cell) Cell { return Cell{c.R + d.R, c.C + d.C} }

// Digits makes a table from rows of digits. They may be several strings, or the words of one:
// Digits("01", "23") and Digits("01 23") are both {{0, 1}, {2, 3}}.
func Digits(rows ...string) (table [][]int) {
	for word := range strings.FieldsSeq(strings.Join(rows, " ")) {
		row := make([]int, len(word))
		for i := range row {
			row[i] = int(word[i]) - '0'
		}
		table = append(table, row)
	}
	return table
}

// report hands s to step, if anyone is listening.
func report[S any](step func(S), s S) {
	if step != nil {
		step(s)
	}
}
