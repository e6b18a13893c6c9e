// Package square is all of the problem The largest square but its solver and its prose.
package square

import (
	"embed"
	"io/fs"
	"slices"
	"time"

	"example.com/gridbook/algo"
	"example.com/gridbook/algo/table"
	"example.com/gridbook/course"
	"example.com/gridbook/course/exercise"
	"example.com/gridbook/course/input"
	"example.com/gridbook/course/msg"
	"example.com/gridbook/course/scene"
)

const largest, fullTable = 1000, 1_100_000 // rows or columns; and statements, for one who always makes the largest table

var (
	//go:embed _kit
	kit embed.FS
	//go:embed suspect.go
	source embed.FS
)

// Problem returns the problem.
func Problem() course.Problem {
	whole := wholeTask()
	cloth := func(rows ...string) course.Input { return whole.Input(Cloth{algo.Digits(rows...)}) }
	return course.Define(course.Problem{
		Number: 1915, Title: msg.T("The largest square"), Original: "가장 큰 정사각형", Lesson: "09-largest-square",
		TimeLimit: 5 * time.Second,
		Samples:   []course.Sample{{Input: "4 4\n0100\n0111\n1110\n0010\n", Answer: "4\n"}},
		Wrong: []course.WrongIdea{
			{Name: msg.T("no diagonal"), Solve: whole.Program(noDiagonal), Counterexample: cloth("01", "11")},
			{Name: msg.T("no first row or column"), Solve: whole.Program(noEdges), Counterexample: cloth("1")},
			{Name: msg.T("all or nothing"), Solve: whole.Program(suspect), Counterexample: cloth("1100", "1111", "0111", "0111"), Spoils: true},
		},
		Playground: scene.Playground{Solver: "Sides Recall", RandomSize: 7},
		Tasks:      tasks(), Worksheet: worksheet, Kit: kit, Source: []fs.FS{table.Source, source},
	}, whole, stage)
}

// A Cloth holds 1 for a sound cell, and 0 for a hole.
type Cloth struct{ Cloth [][]int }

// Shape gives the problem's format and limits.
func (c *Cloth) Shape(f *input.Form) {
	n, m := f.Size("n", len(c.Cloth), input.Range(1, largest)), f.Size("m", input.Width(c.Cloth), input.Range(1, largest))
	f.Digits("cloth", &c.Cloth, n, m, input.Range(0, 1))
}

func wholeTask() exercise.Func[Cloth, int] {
	return exercise.Func[Cloth, int]{
		Name:      "square",
		Statement: msg.T("A cloth has 1 for a sound cell and 0 for a hole. What is the area of the largest square that has no hole?"),
		Answer:    func(c Cloth) int { return table.Largest(c.Cloth) },
		Inputs:    cloths, Random: randomCloth, Draw: Cloth.pictures, Steps: Cloth.steps,
		Refuses: []string{"table.Largest", "table.Sides", "table.Recall"},
	}
}

// steps allows a binary search at each cell, but not a walk along its square's side.
func (c Cloth) steps() int { return fullTable + 100*len(c.Cloth)*len(c.Cloth[0]) }

func noDiagonal(in Cloth) int {
	side, best := make([]int, len(in.Cloth[0])+1), 0
	for _, row := range in.Cloth {
		for c, x := range row {
			side[c+1] = x * (1 + min(side[c], side[c+1]))
		}
		best = max(best, slices.Max(side))
	}
	return best * best
}

// noEdges takes the first row and column as base cases, and forgets that they are answers too.
func noEdges(in Cloth) int {
	inner := input.Map(table.Sides(in.Cloth)[2:], func(row []int) []int { return row[2:] })
	best := slices.Max(append(slices.Concat(inner...), 0))
	return best * best
}

func suspect(c Cloth) int { return Suspect(c.Cloth) }
