package columns

import (
	"math/rand/v2"
	"slices"

	"example.com/gridbook/algo"
	"example.com/gridbook/algo/order"
	"example.com/gridbook/course/draw"
	"example.com/gridbook/course/msg"
	"example.com/gridbook/course/scene"
	"example.com/gridbook/course/trace"
)

const mostDrawn = 9

// Grid returns the table as a figure. The numbers of the heap are marked, and so are those below them, which have been taken.
func (t Table) Grid(heap []int) draw.Grid {
	g := draw.Matrix(t.Rows)
	for at, x := range g.Numbers {
		if slices.Contains(heap, x) {
			g = g.Mark(draw.Counted, at)
			for at.R++; at.R < g.Rows; at.R++ {
				g = g.Mark(draw.Done, at)
			}
		}
	}
	return g
}

func stage(s *scene.Scene, t Table) {
	n := len(t.Rows)
	s.Add(scene.Control{Kind: scene.Number, ID: "N", Label: "N", Value: n, Min: 1, Max: mostDrawn, Edit: func(n int) scene.Input {
		return whole().Input(randomTable(rand.New(rand.NewPCG(7, 7)), n))
	}})
	s.Pointer = &scene.Pointer{
		Hint: msg.T("Click a number, to make it and those below it the largest."), Rows: n, Cols: n,
		Name: func(at algo.Cell) string { return msg.T("Row %d, column %d: %d", at.R, at.C, t.Rows[at.R][at.C]) },
		Edit: func(g scene.Gesture) scene.Input { return whole().Input(t.raised(g.Cells[0])) },
	}
	s.Replay(func(r *trace.Run) {
		taken, line, say := 0, "offer(n-1, c)", msg.T("The bottom row goes into the heap.")
		order.NthLargest(t.Rows, func(heap []int) {
			show := func(top draw.Mark) {
				r.Show(t.Grid(heap).Draw(msg.T("framed: in the heap")), draw.Heap{Values: heap, Marks: map[int]draw.Mark{0: top}}.Draw(""))
			}
			if r.Step(line, say, "taken", taken, "heap[0]", heap[0]) {
				show(draw.Current)
			}
			if taken == n-1 && r.Step("return heap[0]", msg.T("All the larger numbers have been taken, so the answer is %d.", heap[0]), "taken", taken, "heap[0]", heap[0]) {
				show(draw.Sought)
			}
			taken, line, say = taken+1, "offer(at.R-1, at.C)", msg.T("The heap gives up its greatest, %d. The number above that takes its turn.", heap[0])
		})
	})
}

// raised returns the table numbered anew from 1, with a cell and those below it last.
func (t Table) raised(at algo.Cell) Table {
	g, n := draw.Matrix(t.Rows), len(t.Rows)
	rest := slices.DeleteFunc(order.Sort(slices.Concat(t.Rows...)), func(x int) bool {
		return slices.ContainsFunc(t.Rows[at.R:], func(row []int) bool { return row[at.C] == x })
	})
	rows := slices.Collect(slices.Chunk(make([]int, n*n), n))
	for cell, x := range g.Numbers {
		if rows[cell.R][cell.C] = 1 + slices.Index(rest, x); rows[cell.R][cell.C] == 0 {
			rows[cell.R][cell.C] = n*n - (n - 1 - cell.R)
		}
	}
	return Table{rows}
}
