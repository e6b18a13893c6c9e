package algo

// A Census counts the parts of a board's graph, in which an edge joins two
// cells of one colour that share a side.
type Census struct {
	Edges, Vertices, Components int

	// Closing holds the edges whose ends were already connected when their turn
	// came. There are Edges − Vertices + Components of them, and the board has
	// a cycle exactly if there is one.
	Closing [][2]Cell
}

// UnionFind takes the census of a board without a search. It adds the edges in
// reading order, and keeps track of which cells are connected so far. The time
// is nearly linear in the number of cells.
func UnionFind(board []string) (Census, error) {
	if err := checkBoard(board); err != nil {
		return Census{}, err
	}
	cols := len(board[0])
	cells := len(board) * cols
	census, sets := Census{Vertices: cells, Components: cells}, newForest(cells)
	for i := range cells {
		at := Cell{i / cols, i % cols}
		for _, next := range []Cell{{at.R, at.C + 1}, {at.R + 1, at.C}} {
			if !sameColour(board, at, next) {
				continue
			}
			census.Edges++
			if sets.union(i, next.R*cols+next.C) {
				census.Components--
			} else {
				census.Closing = append(census.Closing, [2]Cell{at, next})
			}
		}
	}
	return census, nil
}

// A forest keeps disjoint sets as trees, each named by its root.
type forest struct{ parent, size []int }

func newForest(n int) forest {
	f := forest{make([]int, n), make([]int, n)}
	for i := range n {
		f.parent[i], f.size[i] = i, 1
	}
	return f
}

// find returns the root of x's tree, and halves the way there for next time.
func (f forest) find(x int) int {
	for f.parent[x] != x {
		f.parent[x] = f.parent[f.parent[x]]
		x = f.parent[x]
	}
	return x
}

// union joins the sets of a and b, and reports whether they were apart.
func (f forest) union(a, b int) bool {
	a, b = f.find(a), f.find(b)
	if a == b {
		return false
	}
	if f.size[a] < f.size[b] {
		a, b = b, a
	}
	f.parent[b] = a
	f.size[a] += f.size[b]
	return true
}
