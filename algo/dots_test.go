package algo_test

import (
	"runtime"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	. "example.com/gridbook/algo"
)

// survivesPeeling is the oracle. A dot with fewer than two neighbours of its
// colour is on no cycle, so it goes. Whatever is left at the end holds a cycle.
func survivesPeeling(board []string) bool {
	width := len(board[0]) + 1
	dots := []byte(strings.Repeat(" ", width) + strings.Join(board, " ") + strings.Repeat(" ", width+1))
	for changed := true; changed; {
		changed = false
		for i, colour := range dots {
			if colour == ' ' {
				continue
			}
			alike := 0
			for _, j := range [4]int{i - 1, i + 1, i - width, i + width} {
				if dots[j] == colour {
					alike++
				}
			}
			if alike < 2 {
				dots[i], changed = ' ', true
			}
		}
	}
	return strings.TrimSpace(string(dots)) != ""
}

// checkDots compares the solvers with the oracle, and verifies their evidence.
func checkDots(t rapid.TB, board []string) bool {
	want, visits := survivesPeeling(board), 0
	cycle := must(TwoDots(board, func(s DotsStep) {
		if s.Kind != DotsLeave {
			visits++
		}
	}))
	census := must(UnionFind(board))
	if (cycle != nil) != want || (len(census.Closing) > 0) != want {
		t.Fatalf("%v: cycle %v and closing edges %v, want %v", board, cycle, census.Closing, want)
	}
	if len(census.Closing) != census.Edges-census.Vertices+census.Components || visits > 2*census.Vertices {
		t.Fatalf("%v: census %+v, after %d visits", board, census, visits)
	}
	for i, at := range cycle {
		next := cycle[(i+1)%len(cycle)]
		dr, dc := next.R-at.R, next.C-at.C
		if len(cycle) < 4 || dr*dr+dc*dc != 1 || board[at.R][at.C] != board[next.R][next.C] || slices.Index(cycle, at) != i {
			t.Fatalf("%v: %v is no cycle", board, cycle)
		}
	}
	return want
}

func TestDotsSamples(t *testing.T) {
	for rows, rank := range map[string]int{
		"AAAA ABCA AAAA": 1, "AAAA ABCA AADA": 0, "YYYR BYBY BBBY BBBY": 2,
		"AAAAAB ABBBAB ABAAAB ABABBB ABAAAB ABBBAB AAAAAB": 1, "ABCDEFGHIJKLM NOPQRSTUVWXYZ": 0,
	} {
		board := strings.Fields(rows)
		if checkDots(t, board) != (rank > 0) || len(must(UnionFind(board)).Closing) != rank {
			t.Errorf("%v: want E − V + C = %d", board, rank)
		}
	}
}

func TestEveryTwoColourBoard(t *testing.T) {
	for side, want := range map[int][2]int{1: {2, 0}, 2: {16, 2}, 3: {512, 192}, 4: {65536, 42122}} {
		var got [2]int
		for board := range AllBoards(side, side, 2) {
			cycle := checkDots(t, board)
			if got[0]++; cycle {
				got[1]++
			}
			if (must(TwoDotsThreshold(board, 3, nil)) != nil) != cycle {
				t.Fatalf("%v: threshold 3 is wrong", board)
			}
		}
		if got != want {
			t.Errorf("side %d: boards and cycles %v, want %v", side, got, want)
		}
	}
}

func TestRandomBoards(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cols := rapid.IntRange(1, 12).Draw(t, "cols")
		row := rapid.StringOfN(rapid.RuneFrom([]rune("AABZ")), cols, cols, -1)
		checkDots(t, rapid.SliceOfN(row, 1, 12).Draw(t, "board"))
	})
}

func TestOtherThresholdsAreResults(t *testing.T) {
	if alarm := must(TwoDotsThreshold([]string{"AA"}, 2, nil)); !slices.Equal(alarm, []Cell{{0, 0}, {0, 1}}) {
		t.Errorf("the false alarm is %v", alarm)
	}
	if cycle := must(TwoDotsThreshold([]string{"AA", "AA"}, 5, nil)); cycle != nil {
		t.Errorf("threshold 5 found %v", cycle)
	}
}

func TestDotsErrors(t *testing.T) {
	for words, board := range map[string][]string{
		"0 rows": nil, "501 rows": slices.Repeat([]string{"A"}, 501), "0 columns": {""}, "501 columns": {strings.Repeat("A", 501)},
		"board[1] has 1 letters": {"AA", "A"}, "'a'": {"Aa"}, "'가'": {"가"},
	} {
		_, err := TwoDots(board, nil)
		wantError(t, err, words)
		_, err = UnionFind(board)
		wantError(t, err, words)
	}
	_, err := TwoDotsThreshold([]string{"A"}, 0, nil)
	wantError(t, err, "threshold")
}

// snake returns the largest board, filled by one winding line of A.
func snake() []string {
	board, wall := make([]string, MaxBoard), strings.Repeat("B", MaxBoard-1)
	for r := range board {
		board[r] = []string{strings.Repeat("A", MaxBoard), wall + "A", strings.Repeat("A", MaxBoard), "A" + wall}[r%4]
	}
	return board
}

func TestDeepestSearch(t *testing.T) {
	deepest := 0
	if cycle := must(TwoDots(snake(), func(s DotsStep) { deepest = max(deepest, s.Dist) })); cycle != nil || deepest < MaxBoard*MaxBoard/2 {
		t.Errorf("went %d deep, and found %d cells", deepest, len(cycle))
	}
}

// BenchmarkTwoDotsLargest also reports all the memory that the process has taken
// from the system, since the stack is not counted among allocations.
func BenchmarkTwoDotsLargest(b *testing.B) {
	boards := [][]string{slices.Repeat([]string{strings.Repeat("A", MaxBoard)}, MaxBoard), snake()}
	search := func(board []string) {
		done := make(chan []Cell)
		go func() { done <- must(TwoDots(board, nil)) }() // on a new stack, which has to grow
		<-done
	}
	// Memory is read first, since one of many searches may find no gap for its stack, and map another.
	var memory [2]runtime.MemStats
	for i, board := range boards {
		search(board)
		runtime.ReadMemStats(&memory[i])
		runtime.GC()
	}
	for i, name := range []string{"one-colour", "snake"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				search(boards[i])
				b.StopTimer()
				runtime.GC() // gives the stacks back
				b.StartTimer()
			}
			b.ReportMetric(float64(memory[i].Sys)/1e6, "MB-from-system")
		})
	}
}
