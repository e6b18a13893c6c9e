// Package columns is all of the problem of the sorted columns but its solver and its prose.
package columns

import (
	"embed"
	"io/fs"
	"math/rand/v2"
	"slices"
	"time"

	"example.com/gridbook/algo/order"
	"example.com/gridbook/course"
	"example.com/gridbook/course/draw"
	"example.com/gridbook/course/exercise"
	"example.com/gridbook/course/input"
	"example.com/gridbook/course/msg"
	"example.com/gridbook/course/scene"
)

const largestN, billion = 1500, 1_000_000_000

var (
	//go:embed _kit
	kit embed.FS
	//go:embed suspect.go
	source embed.FS
)

// Problem returns the problem.
func Problem() course.Problem {
	whole := whole()
	return course.Define(course.Problem{
		Number: 2075, Title: msg.T("Sorted Columns"), Original: "N번째 큰 수", Lesson: "07-sorted-columns", TimeLimit: 5 * time.Second,
		Samples: []course.Sample{{Input: "5\n12 7 9 15 5\n13 8 11 19 6\n21 10 26 31 16\n48 14 28 35 25\n52 20 32 41 49\n", Answer: "35\n"}},
		Wrong: []course.WrongIdea{
			{Name: msg.T("the last two rows"), Solve: whole.Program(byTwoRows), Counterexample: whole.Input(Table{[][]int{{1, 2, 7}, {3, 4, 8}, {5, 6, 9}}})},
		},
		Playground: scene.Playground{Solver: "NthLargest", MostDrawn: mostDrawn, RandomSize: 7},
		Tasks:      tasks(), Worksheet: worksheet, Kit: kit, Source: []fs.FS{order.Source, source},
	}, whole, stage)
}

// A Table is a square of different numbers, each greater than the one above it.
type Table struct{ Rows [][]int }

// Shape gives the format and its limits.
func (t *Table) Shape(f *input.Form) {
	n := f.Size("N", len(t.Rows), input.Range(1, largestN))
	f.Matrix("rows", &t.Rows, n, n, input.Range(-billion, billion))
	f.Rule(msg.T("All are different, and each is greater than the one above it."), func() error {
		for r := 1; r < n.N; r++ {
			for c, x := range t.Rows[r] {
				if x <= t.Rows[r-1][c] {
					return msg.Errorf("%d is not greater than the %d above it", x, t.Rows[r-1][c])
				}
			}
		}
		return different(slices.Concat(t.Rows...))
	})
}

// different sorts the numbers, and names one that is there twice.
func different(numbers []int) error {
	slices.Sort(numbers)
	for i := 1; i < len(numbers); i++ {
		if numbers[i] == numbers[i-1] {
			return msg.Errorf("%d is there twice", numbers[i])
		}
	}
	return nil
}

func whole() exercise.Func[Table, int] {
	return exercise.Func[Table, int]{
		Name:      "columns",
		Statement: msg.T("In a table of N × N different numbers, each is greater than the one above it. Which is the N-th largest?"),
		Answer:    func(t Table) int { return order.NthLargest(t.Rows, nil) },
		Inputs:    tables, Random: randomTable, Refuses: []string{"order.NthLargest", "order.Sort", "order.Merge"},
		Steps: func(t Table) int { return 2000 * len(t.Rows) }, // a search on the answer passes too
		Draw: func(t Table) []draw.Picture {
			if len(t.Rows) > mostDrawn || slices.Max(t.Rows[len(t.Rows)-1]) > 999 || slices.Min(t.Rows[0]) < -99 {
				return nil
			}
			return []draw.Picture{draw.Matrix(t.Rows).Draw("")}
		},
	}
}

// dealt puts rising numbers, from first on, into the columns that pick chooses among those with room.
func dealt(n, first int, gap func() int, pick func(open []int) int) Table {
	rows, height, open := input.Several(n, func() []int { return make([]int, n) }), make([]int, n), make([]int, n)
	for c := range open {
		open[c] = c
	}
	for x := first; len(open) > 0; x += gap() {
		i := pick(open)
		c := open[i]
		rows[height[c]][c] = x
		if height[c]++; height[c] == n {
			open = slices.Delete(open, i, i+1)
		}
	}
	return Table{rows}
}

func randomTable(rng *rand.Rand, size int) Table {
	return dealt(min(max(size, 1), largestN), 1, func() int { return 1 + rng.IntN(2) }, func(open []int) int { return rng.IntN(len(open)) })
}

func tables(in *exercise.Inputs[Table]) {
	in.Random(exercise.Small, 50, 1, 6)
	in.Read(exercise.Edge, "1\n-1000000000", "1\n1000000000", "2\n-1000000000 0\n-1 1000000000")
	gap, anyColumn := func() int { return 1 + in.Rand.IntN(3) }, func(open []int) int { return in.Rand.IntN(len(open)) }
	for _, n := range []int{3, 4, 7} {
		dealing := -1
		in.Add(exercise.Edge,
			dealt(n, 1, gap, func([]int) int { return 0 }), // one column has all the large numbers
			dealt(n, 1, gap, func(open []int) int { return len(open) - 1 }),
			dealt(n, 1, gap, func(open []int) int { dealing++; return dealing % n % len(open) }),
			dealt(n, -4*n*n, gap, anyColumn))
	}
	in.Add(exercise.Large, dealt(60, -billion, func() int { return 1 + in.Rand.IntN(500_000) }, anyColumn), dealt(300, 1, gap, anyColumn))
	in.ForPrograms(func() Table { return dealt(largestN, -999_999, func() int { return 1 }, anyColumn) })
}

func byTwoRows(t Table) int {
	low := order.Sort(slices.Concat(t.Rows[max(0, len(t.Rows)-2):]...))
	return low[len(low)-len(t.Rows)]
}
