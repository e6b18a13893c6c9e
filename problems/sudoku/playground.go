package sudoku

import (
	"strconv"

	"example.com/gridbook/algo"
	"example.com/gridbook/algo/backtrack"
	"example.com/gridbook/course/draw"
	"example.com/gridbook/course/input"
	"example.com/gridbook/course/msg"
	"example.com/gridbook/course/scene"
	"example.com/gridbook/course/trace"
)

// Grid returns a 4×4 or 9×9 board as a figure. The puzzle's clues are bold, and other digits are framed.
func Grid(puzzle, board [][]int) draw.Grid {
	g := draw.Matrix(board, 0)
	g.Labels, g.Marks, g.Every, g.Size = map[algo.Cell]string{}, map[algo.Cell]draw.Mark{}, 2+len(board)/9, 90+20*len(board)
	for at, d := range g.Numbers {
		if puzzle[at.R][at.C] == 0 {
			g.Marks[at] = draw.Counted
		} else {
			g.Labels[at] = strconv.Itoa(d)
			delete(g.Numbers, at)
		}
	}
	return g
}

func (p Puzzle) draw() []draw.Picture { return []draw.Picture{Grid(p.Board, p.Board).Draw("")} }

func stage(s *scene.Scene, p Puzzle) {
	next := []backtrack.Order{backtrack.FirstBlank, backtrack.Tightest}[s.Setting(scene.Control{
		Kind: scene.Choice, ID: "order", Label: msg.T("Next blank"), Options: scene.Options(msg.T("the first"), msg.T("the tightest")),
	})]
	s.Replay(func(run *trace.Run) {
		board, calls, left, names := input.Copy(p.Board), 0, blanks(p.Board), []any{msg.T("calls"), msg.T("blanks")}
		step := func(line, say string, mark draw.Mark, at ...algo.Cell) {
			if run.Step(line, say, names[0], calls, names[1], left) {
				run.Show(Grid(p.Board, board).Mark(mark, at...).Draw(msg.T("bold: clues; framed: in pencil")))
			}
		}
		var candidates [9][9][]int // of each blank, when the search last came to it
		enter := func() {
			calls++
			if r, c := next(board); r == -1 {
				run.Last()
				step("if r == -1", msg.T("No blank is left, so this is a solution. Every call in progress returns true."), 0)
			} else if candidates[r][c] = backtrack.Candidates(board, r, c); candidates[r][c] == nil {
				step("range Candidates", msg.T("No digit fits in (%d, %d). This is a dead end, and the call returns false.", r, c), draw.Wrong, algo.Cell{R: r, C: c})
			}
		}
		step("next(board)", msg.T("The search starts from the clues."), 0)
		enter()
		backtrack.Solve(board, next, func(r, c int) {
			at, d := algo.Cell{R: r, C: c}, board[r][c]
			if d == 0 {
				left++
				step("board[r][c] = 0", msg.T("That led to no solution. Rub out (%d, %d).", r, c), draw.Current, at)
				return
			}
			left--
			step("board[r][c] = d", msg.T("The candidates of (%d, %d): %s. Write %d, and go deeper.", r, c, draw.Commas(candidates[r][c]), d), draw.Current, at)
			enter()
		})
	})
}
