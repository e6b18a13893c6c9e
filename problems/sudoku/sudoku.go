// Package sudoku is all of the problem of sudoku but its solver and its prose.
package sudoku

import (
	"embed"
	"io/fs"
	"slices"

	"example.com/gridbook/algo"
	"example.com/gridbook/algo/backtrack"
	"example.com/gridbook/course"
	"example.com/gridbook/course/exercise"
	"example.com/gridbook/course/input"
	"example.com/gridbook/course/msg"
	"example.com/gridbook/course/scene"
)

var (
	//go:embed _kit
	kit embed.FS
	//go:embed suspect.go
	source embed.FS
	//go:embed stubborn.txt
	stubborn string // exams that greedy gets right in under one order of a thousand
	nine     = input.Fixed(9)
)

// Problem returns the problem.
func Problem() course.Problem {
	whole := whole()
	return course.Define(course.Problem{
		Number: 2580, Title: msg.T("Sudoku"), Original: "스도쿠", Lesson: "12-sudoku",
		Samples: []course.Sample{{
			Input:  input.Lines(algo.Digits("035469278 782105609 060278135 321046897 804913506 596820413 917652080 603701952 258394760")),
			Answer: input.Lines(algo.Digits("135469278 782135649 469278135 321546897 874913526 596827413 917652384 643781952 258394761")),
		}},
		Wrong: []course.WrongIdea{
			{Name: msg.T("forced cells only"), Solve: whole.Program(inInk(1)), Counterexample: whole.Input(Puzzle{algo.Digits(twoWays)})},
			{Name: msg.T("never go back"), Solve: whole.Program(inInk(9)), Counterexample: whole.Input(Puzzle{algo.Digits(wrongTurn)})},
		},
		Playground: scene.Playground{Solver: "Solve", RandomSize: 40, Presets: []scene.Preset{
			{Name: msg.T("The lesson's puzzle"), Input: whole.Input(Puzzle{algo.Digits(opening)})},
			{Name: msg.T("An empty board"), Input: whole.Input(Puzzle{backtrack.Empty(9)})},
		}},
		Tasks: tasks(), Worksheet: worksheet, Kit: kit, Source: []fs.FS{backtrack.Source, source},
	}, whole, stage)
}

const (
	opening   = "009035000 304070000 000000100 100500074 060807090 890004002 002000000 000040906 000280700"
	twoWays   = "704125809 518639274 902478105 123597486 459862317 687341952 345286791 876914523 291753648"
	manyWays  = "097000586 083065790 506897000 005006978 068709050 709058600 650980007 970600805 800570069"
	wrongTurn = "872305604 564289700 900047852 023974500 487563921 695020430 000090206 716050380 209806175"
)

// A Puzzle is a board with 0 for a blank.
type Puzzle struct{ Board [][]int }

// Shape gives the format and its limits.
func (p *Puzzle) Shape(f *input.Form) {
	f.Matrix("board", &p.Board, nine, nine, input.Range(0, 9))
	f.Rule(msg.T("There is a solution, and plain backtracking finds one within %s calls.", input.Grouped(mostCalls)), func() error { return searchable(p.Board, false) })
}

func whole() exercise.Func[Puzzle, [][]int] {
	return exercise.Func[Puzzle, [][]int]{
		Name:      "sudoku",
		Statement: msg.T("Fill the blanks of a sudoku, which are its 0s, so that each row, each column and each 3 × 3 box holds the digits 1 to 9. Any solution will do."),
		Answer: func(p Puzzle) [][]int {
			backtrack.Solve(p.Board, backtrack.FirstBlank, nil)
			return p.Board
		},
		// The empty board's tree is vast, but solutions are everywhere in it.
		Inputs: func(in *exercise.Inputs[Puzzle]) { puzzles(in, Puzzle{backtrack.Empty(9)}) },
		Judge:  Puzzle.judge, Random: randomPuzzle, Smaller: Puzzle.fuller, Draw: Puzzle.draw, Sketch: func(Puzzle) string { return "" },
		Steps: func(Puzzle) int { return mostSteps }, Refuses: []string{"backtrack.Solve"},
		Size: func(p Puzzle) int { return blanks(p.Board) }, Sized: msg.T("the number of blanks"),
		Print: input.Lines, Prints: msg.T("The full board, as nine lines of nine digits, with spaces between."),
		Read: input.Shape[[][]int](func(b *[][]int, f *input.Form) { f.Matrix("board", b, nine, nine, input.Any()) }).Scan,
	}
}

func (p Puzzle) judge(got, _ [][]int) error {
	if len(got) != 9 || slices.ContainsFunc(got, func(row []int) bool { return len(row) != 9 }) {
		return msg.Errorf("it is not nine rows of nine digits")
	}
	for i := range 81 {
		switch r, c := i/9, i%9; {
		case p.Board[r][c] != 0 && got[r][c] != p.Board[r][c]:
			return msg.Errorf("it changes the clue %d in row %d, column %d", p.Board[r][c], r, c)
		case got[r][c] < 1 || got[r][c] > 9:
			return msg.Errorf("row %d, column %d holds %d, and not a digit from 1 to 9", r, c, got[r][c])
		}
	}
	return clash(got)
}

// clash names two cells that may not hold the same digit, and do.
func clash(board [][]int) error {
	if a, b, found := backtrack.Clash(board); found {
		return msg.Errorf("the digit %d in row %d, column %d clashes with that in row %d, column %d", board[a/9][a%9], a/9, a%9, b/9, b%9)
	}
	return nil
}

// inInk writes the least candidate into each blank that has at most so many, and rubs nothing out.
func inInk(most int) func(Puzzle) [][]int {
	return func(p Puzzle) [][]int {
		for i := range 81 * blanks(p.Board) {
			if r, c := i/9%9, i%9; p.Board[r][c] == 0 && len(backtrack.Candidates(p.Board, r, c)) <= most {
				p.Board[r][c] = append(backtrack.Candidates(p.Board, r, c), 0)[0]
			}
		}
		return p.Board
	}
}
