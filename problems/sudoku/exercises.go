package sudoku

import (
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/gridbook/algo"
	"example.com/gridbook/algo/backtrack"
	"example.com/gridbook/course/draw"
	"example.com/gridbook/course/exercise"
	"example.com/gridbook/course/input"
	"example.com/gridbook/course/msg"
)

type (
	chessboard struct{ Rows []string }
	floor      struct{ Rows []string }
	exams      struct{ Clash [][]int }
	scales     struct {
		Weights []int
		Target  int
	}
)

func tasks() []exercise.Task {
	return []exercise.Task{
		exercise.Func[Puzzle, int]{
			Name:      "sudoku/count",
			Statement: msg.T("How many solutions does a sudoku have? A 0 is a blank. There may be none."),
			Answer:    func(p Puzzle) int { return solutions(p.Board) },
			Inputs:    misprints, Shape: toCount, Random: randomPuzzle, Smaller: Puzzle.fuller, Draw: Puzzle.draw,
			Steps: func(Puzzle) int { return mostSteps }, Size: func(p Puzzle) int { return blanks(p.Board) }, Sized: msg.T("the number of blanks"),
		}.Task(),
		exercise.Func[chessboard, int]{
			Name:      "sudoku/queens",
			Statement: msg.T("In how many ways can n queens stand on the free cells, `.`, of an n × n board, with no two in one row, column or diagonal? A `#` is a hole, which does not stop an attack."),
			Answer:    func(b chessboard) int { return queens(b.Rows, 0, 0, 0) },
			Inputs:    chessboards, Random: func(rng *rand.Rand, n int) chessboard { return holed(rng, min(max(n, 1), 13), min(max(n-1, 1), 6)) },
			Draw:  func(b chessboard) []draw.Picture { return []draw.Picture{draw.Letters(b.Rows).Draw("")} },
			Steps: func(chessboard) int { return 12_000_000 }, Size: func(b chessboard) int { return len(b.Rows) }, Sized: "n",
		}.Task(),
		exercise.Func[scales, bool]{Name: "sudoku/weights", Answer: scales.balance, Inputs: weighings}.Break("sudoku/break", msg.T("The suspect is to say whether some of the weights add up to the target. Find a legal input on which it is wrong."),
			func(s scales) bool { return Suspect(s.Weights, s.Target) }),
		exercise.Func[floor, int]{
			Name:      "sudoku/dominoes",
			Statement: msg.T("A domino covers two cells that share a side. In how many ways can dominoes cover every free cell, `.`, of a floor once, and no `#`? A floor with no free cell has one way."),
			Answer:    func(f floor) int { return tilings(f.Rows, 0, 0) },
			Inputs:    floors, Random: randomFloor, Draw: func(f floor) []draw.Picture { return []draw.Picture{draw.Letters(f.Rows).Draw("")} },
			Steps: func(floor) int { return 10_000_000 }, Size: floor.free, Sized: msg.T("the number of free cells"),
		}.Task(),
		exercise.Func[exams, int]{
			Name:      "sudoku/timetable",
			Statement: msg.T("Exams i and j share a student if `clash[i][j]` is 1, and then they need different time slots. How few slots are enough for all the exams?"),
			Answer:    func(e exams) int { return fewestSlots(e.Clash, nil, 0, len(e.Clash)) },
			Inputs:    sessions, Random: randomExams, Draw: func(e exams) []draw.Picture { return []draw.Picture{draw.Matrix(e.Clash, 0).Draw("")} },
			Steps: func(exams) int { return 5_000_000 }, Size: func(e exams) int { return len(e.Clash) }, Sized: "n",
		}.Task(),
	}
}

func (s scales) balance() bool {
	return s.Target == 0 || len(s.Weights) > 0 && (scales{s.Weights[1:], s.Target}.balance() || scales{s.Weights[1:], s.Target - s.Weights[0]}.balance())
}

func solutions(board [][]int) (count int) {
	r, c := backtrack.FirstBlank(board)
	if r == -1 {
		return 1
	}
	for _, d := range backtrack.Candidates(board, r, c) {
		board[r][c] = d
		count += solutions(board)
		board[r][c] = 0
	}
	return count
}

// queens is given the cells of the first row that are attacked from above, from the left and from the right, as bits.
func queens(rows []string, above, left, right int64) (count int) {
	if len(rows) == 0 {
		return 1
	}
	for c, cell := range rows[0] {
		if bit := int64(1) << c; cell == '.' && (above|left|right)&bit == 0 {
			count += queens(rows[1:], above|bit, (left|bit)<<1, (right|bit)>>1)
		}
	}
	return count
}

// tilings is given a cell in reading order, and which from that one on are covered, as bits.
func tilings(rows []string, at, covered int) (count int) {
	cols := len(rows[0])
	r, c := at/cols, at%cols
	if r == len(rows) {
		return 1
	} else if rows[r][c] == '#' || covered&1 != 0 {
		return tilings(rows, at+1, covered>>1)
	}
	if c+1 < cols && rows[r][c+1] == '.' && covered&2 == 0 {
		count += tilings(rows, at+1, (covered|2)>>1)
	}
	if r+1 < len(rows) && rows[r+1][c] == '.' {
		count += tilings(rows, at+1, (covered|1<<cols)>>1)
	}
	return count
}

// fewestSlots is given the slots of the first exams, which use so many. It returns best, unless they lead to fewer.
func fewestSlots(clash [][]int, slot []int, used, best int) int {
	if len(slot) == len(clash) {
		return min(used, best)
	}
	for s := 0; s <= used && max(used, s+1) < best; s++ {
		free := true
		for other, taken := range slot {
			free = free && (taken != s || clash[len(slot)][other] == 0)
		}
		if free {
			best = fewestSlots(clash, append(slot, s), max(used, s+1), best)
		}
	}
	return best
}

func (b *chessboard) Shape(f *input.Form) {
	n := f.Size("n", len(b.Rows), input.Range(1, 21))
	f.Board("rows", &b.Rows, n, n, input.Letters(".#"))
	f.Rule(msg.T("If n is over 8, a row has at most 6 free cells."), func() error {
		if i := slices.IndexFunc(b.Rows, func(row string) bool { return strings.Count(row, ".") > 6 }); i >= 0 && n.N > 8 {
			return msg.Errorf("row %d has too many free cells", i)
		}
		return nil
	})
}

// holed frees so many cells of each row, spread evenly over the columns. If n is prime to 6, there is a solution.
func holed(rng *rand.Rand, n, free int) (b chessboard) {
	start, columns := rng.IntN(n), slices.Concat(input.Several(n, func() []int { return rng.Perm(n) })...)
	for r := range n {
		row := []byte(strings.Repeat("#", n))
		for c := (start + 2*r) % n; strings.Count(string(row), ".") < min(free, n); c, columns = columns[0], append(columns[1:], columns[0]) {
			row[c] = '.'
		}
		b.Rows = append(b.Rows, string(row))
	}
	return b
}

func chessboards(in *exercise.Inputs[chessboard]) {
	in.Read(exercise.Samples, "5\n#....\n.....\n...#.\n.....\n.#...")
	in.Read(exercise.Edge, "1\n#", "4\n....\n....\n####\n....")
	for n := 1; n <= 8; n++ {
		in.Add(exercise.Edge, holed(in.Rand, n, n))
	}
	in.Random(exercise.Small, 24, 4, 8)
	in.Add(exercise.Edge, holed(in.Rand, 7, 1), holed(in.Rand, 11, 2), holed(in.Rand, 20, 2))
	in.Add(exercise.Large, holed(in.Rand, 10, 6), holed(in.Rand, 12, 6), holed(in.Rand, 13, 6), holed(in.Rand, 15, 5))
	in.ForPrograms(func() chessboard { return holed(in.Rand, 17, 6) })
	in.ForPrograms(func() chessboard { return holed(in.Rand, 21, 5) })
}

func (s *scales) Shape(f *input.Form) {
	n := f.Size("n", len(s.Weights), input.Range(1, 12))
	f.Int("target", &s.Target, input.Range(1, 1000))
	f.Numbers("weights", &s.Weights, n, input.Range(1, 100))
}

func weighings(in *exercise.Inputs[scales]) {
	in.Add(exercise.Samples, scales{[]int{3, 5, 6, 7}, 12}, scales{[]int{3, 5, 6, 7}, 17}, scales{[]int{8, 2, 2}, 4})
	in.Add(exercise.Small, input.Several(99, func() scales { return scales{input.Ints(in.Rand, 5, 1, 9), input.Between(in.Rand, 1, 30)} })...)
}

func (fl floor) free() int { return strings.Count(strings.Join(fl.Rows, ""), ".") }

func (fl *floor) Shape(f *input.Form) {
	rows, cols := f.Size("N", len(fl.Rows), input.Range(1, 10)), f.Size("M", input.Width(fl.Rows), input.Range(1, 10))
	f.Board("rows", &fl.Rows, rows, cols, input.Letters(".#"))
	f.Rule(msg.T("At most 40 cells are free."), func() error { return input.InRange(msg.T("the number of free cells"), fl.free(), 0, 40) })
}

// paved frees the cells of so many dominoes, or of as many as it finds room for.
func paved(rng *rand.Rand, rows, cols, dominoes int) floor {
	cells := input.Several(rows, func() []byte { return []byte(strings.Repeat("#", cols)) })
	for _, i := range rng.Perm(2 * rows * cols) {
		r, c := i/2/cols, i/2%cols
		if y, x := r+i%2, c+1-i%2; dominoes > 0 && y < rows && x < cols && cells[r][c] == '#' && cells[y][x] == '#' {
			cells[r][c], cells[y][x], dominoes = '.', '.', dominoes-1
		}
	}
	return floor{input.Map(cells, func(row []byte) string { return string(row) })}
}

func randomFloor(rng *rand.Rand, size int) floor {
	return paved(rng, min(max(size, 2), 6)-rng.IntN(2), min(max(size, 2), 6)-rng.IntN(2), 20)
}

func floors(in *exercise.Inputs[floor]) {
	bare := func(rows, cols int) floor { return floor{slices.Repeat([]string{strings.Repeat(".", cols)}, rows)} }
	in.Read(exercise.Samples, "2 3\n...\n...")
	in.Read(exercise.Edge, "1 1\n.", "1 1\n#", "2 2\n#.\n.#", "3 3\n...\n.#.\n...", "4 4\n#...\n....\n....\n...#", "2 3\n..#\n#..")
	in.Random(exercise.Small, 30, 2, 5)
	in.Add(exercise.Edge, bare(1, 10), bare(10, 1), bare(3, 3), paved(in.Rand, 2, 10, 9), paved(in.Rand, 10, 2, 9), paved(in.Rand, 10, 10, 12))
	in.Read(exercise.Large, "6 6\n#.....\n......\n......\n......\n......\n.....#")
	in.Add(exercise.Large, bare(4, 6), bare(8, 4), paved(in.Rand, 6, 6, 20), paved(in.Rand, 6, 7, 20), paved(in.Rand, 7, 6, 20))
	in.ForPrograms(func() floor { return bare(4, 10) })
}

func (e *exams) Shape(f *input.Form) {
	n := f.Size("n", len(e.Clash), input.Range(1, 22))
	f.Matrix("clash", &e.Clash, n, n, input.Range(0, 1))
	f.Rule(msg.T("The table is symmetric, with 0s on its diagonal."), func() error {
		for i := range n.N * n.N {
			if r, c := i/n.N, i%n.N; e.Clash[r][c] == 1 && (r == c || e.Clash[c][r] == 0) {
				return msg.Errorf("the 1 in row %d, column %d is on the diagonal, or has no mirror image", r, c)
			}
		}
		return nil
	})
}

// clashing makes so many pairs in a hundred clash.
func clashing(rng *rand.Rand, n, percent int) exams {
	clash := backtrack.Empty(n)
	for i := range n * n {
		if r, c := i/n, i%n; r < c && rng.IntN(100) < percent {
			clash[r][c], clash[c][r] = 1, 1
		}
	}
	return exams{clash}
}

func randomExams(rng *rand.Rand, size int) exams {
	return clashing(rng, min(max(size, 1), 14), input.Between(rng, 30, 55))
}

func sessions(in *exercise.Inputs[exams]) {
	in.Add(exercise.Samples, exams{algo.Digits("01001 10100 01010 00101 10010")})
	in.Add(exercise.Edge, clashing(in.Rand, 1, 0), clashing(in.Rand, 22, 0), clashing(in.Rand, 5, 100), exams{algo.Digits("0010 0001 1001 0110")})
	in.Random(exercise.Small, 50, 3, 10)
	in.Random(exercise.Edge, 40, 11, 12)
	in.Add(exercise.Large, clashing(in.Rand, 14, 85), clashing(in.Rand, 16, 85), clashing(in.Rand, 18, 88), clashing(in.Rand, 22, 100))
	in.Add(exercise.Large, input.Map(slices.Collect(strings.Lines(stubborn)), func(rows string) exams { return exams{algo.Digits(rows)} })...)
	in.ForPrograms(func() exams { return clashing(in.Rand, 22, 90) })
}
