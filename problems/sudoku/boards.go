package sudoku

import (
	"math/rand/v2"
	"slices"

	"example.com/gridbook/algo"
	"example.com/gridbook/algo/backtrack"
	"example.com/gridbook/course/exercise"
	"example.com/gridbook/course/input"
	"example.com/gridbook/course/msg"
)

// No order of the digits makes a search visit more than the whole tree of choices. So that is
// what the tests bound, with the blanks taken by rows, by columns, and from the last.
const (
	functionTree = 1_500
	programTree  = 15_000
	mostCalls    = 1_000_000  // on any legal board
	mostSteps    = 15_000_000 // enough to look over the whole board for every digit tried
)

// searchable refuses a board whose search is too long and, unless all solutions are to be counted, one that has none.
func searchable(board [][]int, counting bool) error {
	if err := clash(board); err != nil {
		return err
	} else if calls, solved := backtrack.Measure(board, backtrack.ByRows, counting, mostCalls); calls > mostCalls {
		return msg.Errorf("plain backtracking takes more than %s calls on this board", input.Grouped(mostCalls))
	} else if !solved && !counting {
		return msg.Errorf("the board has no solution")
	}
	return nil
}

func blanks(board [][]int) int {
	return len(slices.DeleteFunc(slices.Concat(board...), func(d int) bool { return d != 0 }))
}

func randomPuzzle(rng *rand.Rand, n int) Puzzle {
	return Puzzle{backtrack.Dig(rng, rng.Perm(81)[:min(n, 81)], 300)}
}

// fuller returns the boards with one more clue from a solution: with fewer, a board only gets harder.
func (p Puzzle) fuller() (all []Puzzle) {
	solved := input.Copy(p.Board)
	backtrack.Solve(solved, backtrack.FirstBlank, nil)
	for i, d := range slices.Concat(solved...) {
		if next := input.Copy(p); next.Board[i/9][i%9] != d {
			next.Board[i/9][i%9] = d
			all = append(all, next)
		}
	}
	return all
}

func puzzles(in *exercise.Inputs[Puzzle], edges ...Puzzle) {
	in.Random(exercise.Small, 20, 2, 22)
	rng, all := in.Rand, slices.Sorted(slices.Values(in.Rand.Perm(81)))
	for _, cells := range [][]int{nil, {0}, {80}, all[:18], all[54:], input.Map(all[:27], backtrack.ByColumns)} {
		in.Add(exercise.Edge, Puzzle{backtrack.Dig(rng, cells, functionTree)})
	}
	in.Add(exercise.Edge, append(edges, Puzzle{algo.Digits(twoWays)}, Puzzle{algo.Digits(wrongTurn)})...)
	in.Random(exercise.Large, 12, 26, 48)
	for range 3 {
		in.Add(exercise.Large, Puzzle{backtrack.Dig(rng, rng.Perm(81), functionTree)})
		in.ForPrograms(func() Puzzle { return Puzzle{backtrack.Dig(rng, rng.Perm(81), programTree)} })
	}
}

func toCount(p *Puzzle, f *input.Form) {
	f.Matrix("board", &p.Board, nine, nine, input.Range(0, 9))
	f.Rule(msg.T("No two clues clash, and plain backtracking tries everything within %s calls.", input.Grouped(mostCalls)), func() error { return searchable(p.Board, true) })
}

// misprints adds boards with one more clue, which fits but often leaves no solution.
func misprints(in *exercise.Inputs[Puzzle]) {
	puzzles(in, Puzzle{algo.Digits("800045679 067089045 594067080 005904867 079608054 486570900 908450706 650700498 740896500")}) // 72 solutions
	in.ForPrograms(func() Puzzle { return Puzzle{algo.Digits(manyWays)} })
	for i := range 81 {
		if b, r, c := algo.Digits(wrongTurn), i/9, i%9; b[r][c] == 0 && len(backtrack.Candidates(b, r, c)) > 1 {
			b[r][c] = backtrack.Candidates(b, r, c)[0]
			in.Add(exercise.Edge, Puzzle{b})
		}
	}
}
