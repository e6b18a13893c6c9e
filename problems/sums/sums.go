// Package sums is all of the problem Range sums but its solver and its prose.
package sums

import (
	"embed"
	"io/fs"
	"strconv"
	"strings"
	"time"

	"example.com/gridbook/algo/prefix"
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
)

// Problem returns the problem.
func Problem() course.Problem {
	whole := wholeTask()
	corner := func(q prefix.Rect) course.Input { return whole.Input(Sums{[][]int{{1, 2}, {3, 4}}, []prefix.Rect{q}}) }
	return course.Define(course.Problem{
		Number: 11660, Title: msg.T("Range sums"), Original: "구간 합 구하기 5", Lesson: "05-range-sums",
		TimeLimit: 5 * time.Second,
		Samples: []course.Sample{
			{Input: "4 3\n1 2 3 4\n2 3 4 5\n3 4 5 6\n4 5 6 7\n2 2 3 4\n3 4 3 4\n1 1 4 4\n", Answer: "27\n6\n64\n"},
			{Input: "2 4\n1 2\n3 4\n1 1 1 1\n1 2 1 2\n2 1 2 1\n2 2 2 2\n", Answer: "1\n2\n3\n4\n"},
		},
		Wrong: []course.WrongIdea{
			{Name: msg.T("adding up anew"), Solve: whole.Program(addingUp), Slow: true},
			{Name: msg.T("mirrored corners"), Solve: whole.Program(mirrored), Counterexample: corner(rect(2, 1, 2, 2))},
			{Name: msg.T("special cases"), Solve: whole.Program(suspect), Counterexample: corner(rect(1, 2, 2, 2)), Spoils: true},
		},
		Playground: scene.Playground{Solver: "Table Sum", RandomSize: 5, MostDrawn: 12},
		Tasks:      tasks(), Worksheet: worksheet, Kit: kit, Source: []fs.FS{prefix.Source, source},
	}, whole, stage)
}

func wholeTask() exercise.Func[Sums, []int] {
	return exercise.Func[Sums, []int]{
		Name:      "sums",
		Statement: msg.T("Give the sum of each rectangle of a table. A rectangle has the rows x1 to x2 and the columns y1 to y2, which count from 1. The work for a rectangle must not grow with its size."),
		Answer: func(s Sums) []int {
			p := prefix.Table(s.Table)
			return input.Map(s.Queries, func(q prefix.Rect) int { return prefix.Sum(p, q) })
		},
		Inputs: sumsInputs, Draw: Sums.pictures, Refuses: []string{"prefix.Table", "prefix.Sum"},
		Steps: func(s Sums) int { return perItem * (len(s.Table)*len(s.Table) + len(s.Queries)) },
		Print: oneToALine, Prints: msg.T("M lines, each with the sum of one rectangle."),
	}
}

const perItem = 60 // statements that a linear method may take for each number and each query

// Sums is an input: a square table, and the rectangles to add up.
type Sums struct {
	Table   [][]int
	Queries []prefix.Rect
}

// Shape gives the problem's format and limits.
func (s *Sums) Shape(f *input.Form) {
	n := f.Size("N", len(s.Table), input.Range(1, 1024))
	m := f.Size("M", len(s.Queries), input.Range(1, 100_000))
	f.Matrix("table", &s.Table, n, n, input.Range(1, 1000))
	input.List(f, "queries", &s.Queries, m, rectWithin(n.N))
}

func rectWithin(n int) input.Shape[prefix.Rect] {
	return func(q *prefix.Rect, f *input.Form) {
		f.Int("x1", &q.Top, input.Range(1, n).Said("1", "N"))
		f.Int("y1", &q.Left, input.Range(1, n).Said("1", "N"))
		f.Int("x2", &q.Bottom, input.Range(q.Top, n).Said("x1", "N"))
		f.Int("y2", &q.Right, input.Range(q.Left, n).Said("y1", "N"))
	}
}

func rect(top, left, bottom, right int) prefix.Rect {
	return prefix.Rect{Top: top, Left: left, Bottom: bottom, Right: right}
}

func oneToALine(numbers []int) string {
	return strings.Join(input.Map(numbers, strconv.Itoa), "\n") + "\n"
}

func addingUp(s Sums) []int {
	return input.Map(s.Queries, func(q prefix.Rect) (sum int) {
		for _, row := range s.Table[q.Top-1 : q.Bottom] {
			for _, x := range row[q.Left-1 : q.Right] {
				sum += x
			}
		}
		return sum
	})
}

// mirrored has row and column the wrong way round in the two corners that it subtracts.
func mirrored(s Sums) []int {
	p := prefix.Table(s.Table)
	return input.Map(s.Queries, func(q prefix.Rect) int {
		return p[q.Bottom][q.Right] - p[q.Right][q.Top-1] - p[q.Left-1][q.Bottom] + p[q.Top-1][q.Left-1]
	})
}

func suspect(s Sums) []int { return Suspect(s.Table, s.Queries) }
