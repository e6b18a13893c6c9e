package sudoku

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/gridbook/algo"
	"example.com/gridbook/algo/backtrack"
	"example.com/gridbook/course"
	"example.com/gridbook/course/coursetest"
	"example.com/gridbook/course/input"
)

// search tries the digits in an order, with its own idea of what fits.
func search(digits string, fits func(board [][]int, r, c, d int) bool) func([][]int) [][]int {
	return func(board [][]int) [][]int {
		var solve func() bool
		solve = func() bool {
			r, c := backtrack.FirstBlank(board)
			return r == -1 || slices.ContainsFunc(algo.Digits(digits)[0], func(d int) (solved bool) {
				if fits(board, r, c, d) {
					board[r][c] = d
					if solved = solve(); !solved {
						board[r][c] = 0
					}
				}
				return solved
			})
		}
		solve()
		return board
	}
}

func TestAnySolutionPassesAndNothingElse(t *testing.T) {
	p, up, down := Problem(), search("123456789", backtrack.Fits), search("987654321", backtrack.Fits)
	if input.Lines(up(algo.Digits(twoWays))) == input.Lines(down(algo.Digits(twoWays))) {
		t.Error("both orders give one solution")
	}
	noBoxes := func(board [][]int, r, c, d int) bool {
		return !slices.Contains(board[r], d) && !slices.ContainsFunc(board, func(row []int) bool { return row[c] == d })
	}
	coursetest.Answers(t, p, "sudoku", down, search("123456789", noBoxes), search("12345678", backtrack.Fits),
		func([][]int) [][]int { return up(backtrack.Empty(9)) }, func(b [][]int) [][]int { return up(b)[:8] }, func([][]int) [][]int { return nil })
	coursetest.Answers(t, p, "sudoku", func(b [][]int) [][]int { backtrack.Solve(b, backtrack.Tightest, nil); return b })

	in, right := course.Must(p.Parse(input.Lines(algo.Digits(twoWays)))), input.Lines(down(algo.Digits(twoWays)))
	for printed, ok := range map[string]bool{
		right: true, strings.ReplaceAll(right, "\n", " \r\n"): true, strings.ReplaceAll(right, "\n", " "): true,
		right + right: false, right[2:]: false, strings.ReplaceAll(right, "7", "17"): false, "": false,
	} {
		if err := input.Judge(in, printed); (err == nil) != ok {
			t.Errorf("%q: %v", printed, err)
		}
	}
}

func TestNoOrderOfDigitsIsSlow(t *testing.T) {
	for _, c := range Problem().Tasks[0].ProgramCases(7) {
		board := c.Args()[0].([][]int)
		// On the empty board, every order of the digits takes the same steps under other names.
		if nodes, solved := backtrack.Measure(board, backtrack.ByRows, blanks(board) < 81, programTree); nodes > programTree || !solved {
			t.Errorf("%v takes %d nodes", c, nodes)
		}
	}
}

func TestBadBoardsAreRefused(t *testing.T) {
	blank := strings.Repeat(" 000000000", 7)
	for rows, why := range map[string]string{
		"100000000 010000000" + blank:        "clashes",
		"123456780 000000009" + blank:        "no solution",
		blank + " 000000009 123456780":       "more than 1,000,000 calls",
		"000000000 00000000" + blank + " 00": "line 2",
	} {
		if _, err := Problem().Parse(input.Lines(algo.Digits(rows))); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("%s: %v", rows, err)
		}
	}
}

// placements tries each free column of each row, and sees attacks only in some directions.
func placements(slopes ...int) func([]string) int {
	var from func(rows []string, placed []int) int
	from = func(rows []string, placed []int) (count int) {
		if len(placed) == len(rows) {
			return 1
		}
		for c, cell := range rows[len(placed)] {
			safe := cell == '.'
			for r := 0; safe && r < len(placed); r++ {
				safe = !slices.ContainsFunc(slopes, func(s int) bool { return placed[r]+s*(len(placed)-r) == c })
			}
			if safe {
				count += from(rows, append(placed, c))
			}
		}
		return count
	}
	return func(rows []string) int { return from(rows, nil) }
}

// greedy gives a slot to the exam of the highest rank, and never goes back.
func greedy(rank func(slotsBarred, clashes int) int) func([][]int) int {
	return func(clash [][]int) (slots int) {
		slot := make([]int, len(clash))
		for range clash {
			next, best, choice := 0, -1, 0
			for i, row := range clash {
				barred, clashes, s := map[int]bool{0: true}, 0, 1
				for j, x := range row {
					barred[x*slot[j]], clashes = true, clashes+x
				}
				for barred[s] {
					s++
				}
				if r := rank(len(barred), clashes); slot[i] == 0 && r > best {
					next, best, choice = i, r, s
				}
			}
			slot[next], slots = choice, max(slots, choice)
		}
		return slots
	}
}

// byMasks tiles a floor row by row, keeping which cells of the next row are covered.
func byMasks(rows []string) int {
	ways := map[int]int{0: 1}
	for _, row := range rows {
		for c, cell := range row {
			next := map[int]int{}
			for covered, n := range ways {
				switch bit := 1 << c; {
				case cell == '#' && covered&bit != 0:
				case cell == '#' || covered&bit != 0:
					next[covered&^bit] += n
				default:
					if next[covered|bit] += n; c+1 < len(row) && covered&(2*bit) == 0 {
						next[covered|2*bit] += n
					}
				}
			}
			ways = next
		}
	}
	return ways[0]
}

func TestChecksAreJust(t *testing.T) {
	p := Problem()
	coursetest.Answers(t, p, "sudoku/count", solutions,
		func(b [][]int) int { return max(1, solutions(b)) }, func(b [][]int) int { return min(50, solutions(b)) })
	coursetest.Answers(t, p, "sudoku/queens", placements(-1, 0, 1), placements(0, 1), placements(-1, 0), placements(-1, 1),
		func(rows []string) int {
			return placements(-1, 0, 1)(slices.Repeat([]string{strings.Repeat(".", len(rows))}, len(rows)))
		})
	coursetest.Answers(t, p, "sudoku/dominoes", byMasks,
		func(rows []string) int { return max(1-floor{rows}.free()%2, byMasks(rows)) }, func(rows []string) int { return min(1, byMasks(rows)) })
	backwards := func(clash [][]int) int {
		for _, row := range clash {
			slices.Reverse(row)
		}
		slices.Reverse(clash)
		return fewestSlots(clash, nil, 0, len(clash))
	}
	rng := rand.New(rand.NewPCG(1, 2))
	bestOfMany := func(clash [][]int) int {
		return slices.Min(input.Several(200, func() int { return greedy(func(_, _ int) int { return rng.IntN(1 << 20) })(clash) }))
	}
	coursetest.Answers(t, p, "sudoku/timetable", backwards, bestOfMany, greedy(func(_, _ int) int { return 0 }),
		greedy(func(_, clashes int) int { return clashes }), greedy(func(barred, clashes int) int { return 99*barred + clashes }))
}
