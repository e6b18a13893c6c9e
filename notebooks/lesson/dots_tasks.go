package lesson

import (
	"slices"
	"strings"

	"example.com/gridbook/algo"
	"example.com/gridbook/algo/figure"
	"example.com/gridbook/algo/problem"
)

func dotsTasks() []task {
	plain := func(args []any) []figure.Picture {
		return []figure.Picture{figure.Board{Letters: args[0].([]string)}.Draw("")}
	}
	return []task{{
		name:   "dots",
		params: "board",
		answer: func(board []string) bool { return must(algo.TwoDots(board, nil)) != nil },
		inputs: func(offer func(...any)) { eachBoard(2, 50, offer) },
		draw: func(args []any) []figure.Picture {
			board := args[0].([]string)
			return []figure.Picture{figure.Board{Letters: board, Cycle: must(algo.TwoDots(board, nil))}.Draw("")}
		},
		toProblem:   func(args []any) problem.Input { return problem.Dots{Board: args[0].([]string)} },
		fromProblem: func(in problem.Input) [][]any { return [][]any{{in.(problem.Dots).Board}} },
	}, {
		name:   "dots/count",
		params: "board",
		answer: func(board []string) int { return strings.Count(strings.Join(board, ""), "A") },
		inputs: func(offer func(...any)) { eachBoard(2, 20, offer) },
		draw:   plain,
	}, {
		name:   "dots/lonely",
		params: "board",
		answer: func(board []string) int {
			return len(slices.DeleteFunc(boardGraph(board, false), func(next []int) bool { return len(next) > 0 }))
		},
		inputs: func(offer func(...any)) { eachBoard(2, 20, offer) },
		draw:   plain,
	}, {
		name:   "dots/largest",
		params: "board",
		answer: func(board []string) int {
			g, largest := boardGraph(board, false), 0
			for v := range g {
				largest = max(largest, len(g.search(v, -1)))
			}
			return largest
		},
		inputs: func(offer func(...any)) { eachBoard(2, 12, offer) },
		draw:   plain,
	}, {
		name:   "dots/cylinder",
		params: "board",
		answer: func(board []string) bool { return boardGraph(board, true).shortestCycle() != nil },
		inputs: func(offer func(...any)) { eachBoard(3, 12, offer) },
		draw: func(args []any) []figure.Picture {
			board := args[0].([]string)
			labels := map[algo.Cell]string{}
			for _, at := range cellsOf(board, boardGraph(board, true).shortestCycle()) {
				labels[at] = "✓"
			}
			return []figure.Picture{figure.Board{Letters: board, Labels: labels}.Draw("the left and right sides meet; ✓ marks a cycle, if any")}
		},
	}, {
		name:   "dots/shortest",
		params: "board",
		answer: func(board []string) int { return len(boardGraph(board, false).shortestCycle()) },
		inputs: func(offer func(...any)) { eachBoard(2, 12, offer) },
		draw: func(args []any) []figure.Picture {
			board := args[0].([]string)
			return []figure.Picture{figure.Board{Letters: board, Cycle: cellsOf(board, boardGraph(board, false).shortestCycle())}.Draw("")}
		},
	}}
}

// eachBoard offers the small two-colour boards that start with A, then some
// chosen boards and some random ones.
func eachBoard(fewestColumns, largest int, offer func(...any)) {
	wide := func(board []string) {
		if len(board[0]) >= fewestColumns {
			offer(board)
		}
	}
	for _, size := range [][2]int{{2, 2}, {2, 3}, {3, 2}, {2, 4}, {4, 2}, {3, 3}, {3, 4}} {
		for board := range algo.AllBoards(size[0], size[1], 2) {
			if board[0][0] == 'A' {
				wide(board)
			}
		}
	}
	// In these, the first cycle that a search meets is not the shortest.
	wide([]string{"AAACC", "ABACC", "AAABD"})
	wide([]string{"AAAAAA", "ABBABA", "AAAAAA"})
	wide([]string{"AAAAA", "ABBBA", "AAABA", "ABABA", "AAAAA"})
	// And in this one, no depth-first search from any dot measures the shortest.
	wide([]string{"AAAAAAA", "ABAAABA", "AAABAAA", "ABABABB"})
	dots, rng := must(problem.Find("dots")), seeded(5)
	for _, sample := range dots.Samples {
		wide(must(dots.Parse(sample.Input)).(problem.Dots).Board)
	}
	for i := range 40 {
		wide(dots.Random(rng, 4+(largest-4)*i*i/(39*39)).(problem.Dots).Board)
	}
	wide(slices.Repeat([]string{strings.Repeat("A", largest)}, largest))
}

// A graph lists the neighbours of each cell, with cells numbered in reading order.
type graph [][]int

func boardGraph(board []string, cylinder bool) graph {
	cols := len(board[0])
	g := make(graph, len(board)*cols)
	join := func(a, b int) {
		if b < len(g) && board[a/cols][a%cols] == board[b/cols][b%cols] {
			g[a], g[b] = append(g[a], b), append(g[b], a)
		}
	}
	for v := range g {
		join(v, v+cols)
		if v%cols < cols-1 {
			join(v, v+1)
		} else if cylinder {
			join(v, v+1-cols)
		}
	}
	return g
}

// search goes breadth-first from start, but not straight to avoid. It returns
// where it came from to each cell reached.
func (g graph) search(start, avoid int) map[int]int {
	from := map[int]int{start: start}
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		for _, next := range g[queue[0]] {
			if _, seen := from[next]; !seen && (queue[0] != start || next != avoid) {
				from[next], queue = queue[0], append(queue, next)
			}
		}
	}
	return from
}

// shortestCycle looks, for each edge, for the shortest other way between its ends.
func (g graph) shortestCycle() []int {
	var best []int
	for a := range g {
		for _, b := range g[a] {
			if b < a {
				continue
			}
			from := g.search(a, b)
			if _, reached := from[b]; !reached {
				continue
			}
			cycle := []int{a}
			for v := b; v != a; v = from[v] {
				cycle = append(cycle, v)
			}
			if best == nil || len(cycle) < len(best) {
				best = cycle
			}
		}
	}
	return best
}

func cellsOf(board []string, vertices []int) []algo.Cell {
	var cells []algo.Cell
	for _, v := range vertices {
		cells = append(cells, algo.Cell{R: v / len(board[0]), C: v % len(board[0])})
	}
	return cells
}
