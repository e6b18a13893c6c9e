package problem

import (
	"bytes"
	"cmp"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"example.com/gridbook/algo"
	"example.com/gridbook/algo/figure"
)

const dotsMaxSide = 50

func dots() Problem {
	return Problem{
		Name: "dots", Number: 16929, Title: "Two Dots", Original: "Two Dots", Lesson: "03-two-dots",
		TimeLimit: 2 * time.Second,
		Samples: []Sample{
			{"3 4\nAAAA\nABCA\nAAAA\n", "Yes\n"},
			{"3 4\nAAAA\nABCA\nAADA\n", "No\n"},
			{"4 4\nYYYR\nBYBY\nBBBY\nBBBY\n", "Yes\n"},
			{"7 6\nAAAAAB\nABBBAB\nABAAAB\nABABBB\nABAAAB\nABBBAB\nAAAAAB\n", "Yes\n"},
			{"2 13\nABCDEFGHIJKLM\nNOPQRSTUVWXYZ\n", "No\n"},
		},
		Wrong: []WrongIdea{
			{Name: "more than four", Solve: dotsByMoreThanFour, Counterexample: Dots{[]string{"AA", "AA"}}},
			{Name: "eight neighbours", Solve: dotsByEightNeighbours, Counterexample: Dots{[]string{"AAA", "BAB"}}},
		},
		Parse: parseDots, Random: randomDots, Tests: dotsTests, Playground: dotsPlayground(),
	}
}

// A Dots is a board of capital letters, one string to a row. It is legal if it
// is 2 to 50 each way. Parse takes 1 to [algo.MaxBoard].
type Dots struct{ Board []string }

func parseDots(text string) (Input, error) {
	r := newReader(text)
	words := r.line(2, "N rows and M columns")
	rows, cols := r.number(words[0], "N", 1, algo.MaxBoard), r.number(words[1], "M", 1, algo.MaxBoard)
	var d Dots
	var first rune // the board's first letter settles its case
	for i := range rows {
		row := strings.Join(r.words(fmt.Sprintf("row %d of %d", i+1, rows)), "")
		for _, letter := range row {
			first = cmp.Or(first, letter)
			if (letter < 'A' || letter > 'Z') && (letter < 'a' || letter > 'z') {
				r.failf("%s is not a letter from A to Z", quote(string(letter)))
				break
			}
			if (letter < 'a') != (first < 'a') {
				r.failf("the board mixes capitals and lower case: %q after %q", string(letter), string(first))
				break
			}
		}
		if len(row) != cols {
			r.failf("the row has %s, but M is %d", count(len(row), "letter"), cols)
		}
		d.Board = append(d.Board, strings.ToUpper(row))
	}
	return r.finish(d, "the board's "+count(rows, "row"))
}

func (d Dots) size() (rows, cols int) {
	if len(d.Board) == 0 {
		return 0, 0
	}
	return len(d.Board), len(d.Board[0])
}

// String implements [Input].
func (d Dots) String() string { return fmt.Sprintln(d.size()) + strings.Join(d.Board, "\n") + "\n" }

// Answer implements [Input].
func (d Dots) Answer() string {
	cycle, err := algo.TwoDots(d.Board, nil)
	return orInvalid(dotsAnswer(cycle != nil), err)
}

func dotsAnswer(cycle bool) string {
	if cycle {
		return "Yes\n"
	}
	return "No\n"
}

// Draw implements [Input].
func (d Dots) Draw() string { return orInvalid(figure.TextBoard(d.Board)) }

// Check implements [Input].
func (d Dots) Check() error {
	rows, cols := d.size()
	_, err := algo.TwoDots(d.Board, nil)
	return cmp.Or(inRange("N", rows, 2, dotsMaxSide), inRange("M", cols, 2, dotsMaxSide), err)
}

// Smaller implements [Input]. It cuts out rows or columns, or changes letters
// to earlier ones.
func (d Dots) Smaller() iter.Seq[Input] {
	return smaller(d, func(offer func(Input)) {
		rows, cols := d.size()
		for n := max(rows, cols) / 2; n > 0; n /= 2 {
			for r := rows - n; r >= 0; r -= n {
				offer(Dots{slices.Concat(d.Board[:r], d.Board[r+n:])})
			}
			for c := cols - n; c >= 0; c -= n {
				offer(d.eachRow(func(row string) string { return row[:c] + row[c+n:] }))
			}
		}
		letters := []byte(strings.Join(d.Board, ""))
		slices.Sort(letters)
		for _, from := range slices.Compact(letters) {
			for to := byte('A'); to < min(from, 'D'); to++ {
				offer(d.eachRow(func(row string) string { return strings.ReplaceAll(row, string(from), string(to)) }))
			}
		}
	})
}

func (d Dots) eachRow(change func(string) string) Dots {
	board := make([]string, len(d.Board))
	for r, row := range d.Board {
		board[r] = change(row)
	}
	return Dots{board}
}

// with returns a copy of the board in which some cells have another letter.
func (d Dots) with(letter byte, cells ...algo.Cell) Dots {
	board := slices.Clone(d.Board)
	for _, at := range cells {
		board[at.R] = board[at.R][:at.C] + string(letter) + board[at.R][at.C+1:]
	}
	return Dots{board}
}

// paint returns a board whose colours, counted from 0 for A, come from a function.
func paint(rows, cols int, colour func(r, c int) int) Dots {
	board := make([]string, rows)
	for r := range board {
		row := bytes.Repeat([]byte{'A'}, cols)
		for c := range row {
			row[c] += byte(colour(r, c))
		}
		board[r] = string(row)
	}
	return Dots{board}
}

// lastCycle colours a board at random, in two colours, and breaks its cycles
// one by one with other colours. It returns the board just before and just
// after the last break: twins that differ in one cell and in their answer,
// unless there was no cycle to start with.
func lastCycle(rng *rand.Rand, rows, cols int) (before, after Dots) {
	after = paint(rows, cols, func(int, int) int { return rng.IntN(2) })
	for before = after; ; {
		cycle, _ := algo.TwoDots(after.Board, nil) // a painted board is valid
		if cycle == nil {
			return before, after
		}
		// New letters on cells that touch come from different halves of C to Z.
		at := cycle[rng.IntN(len(cycle))]
		before, after = after, after.with(byte('C'+12*((at.R+at.C)%2)+rng.IntN(12)), at)
	}
}

func randomDots(rng *rand.Rand, size int) Input {
	size = min(max(size, 2), dotsMaxSide)
	before, after := lastCycle(rng, between(rng, 2, size), between(rng, 2, size))
	return []Dots{before, after}[rng.IntN(2)]
}

func dotsTests() []Test {
	var tests []Test
	add := func(name string, boards ...Dots) {
		for _, d := range boards {
			tests = append(tests, Test{name, d})
		}
	}
	for _, picture := range []string{
		"AA/AA", "AA/AB", "AB/BA", "AB/AB", "AA/BB", "AAA/BAB", "BAB/AAA", "AB/AA/AB", "BA/AA/BA", "AAA/AAA",
		"ABA/ABA", "AA/BB/AA", "BAB/ABA/BAB", "BAB/AAA/BAB", "AAA/ABA/AAA", "AAA/ABA/AAB", "BAA/ABA/AAA",
	} {
		add("small board", Dots{strings.Split(picture, "/")})
	}
	for letter := range 26 {
		add("cycle of each letter", paint(2, 3, func(r, c int) int { return (letter + c/2*(1+r)) % 26 }))
	}
	rng := seeded()
	const most = dotsMaxSide
	for _, size := range [][2]int{{4, 4}, {4, 6}, {6, 4}, {7, 7}, {9, 12}, {16, 16}, {2, most}, {most, 2}, {23, 41}, {41, 23}, {most, most}, {most, most}} {
		before, after := lastCycle(rng, size[0], size[1])
		add("random board", before, after)
	}

	largest := func(colour func(r, c int) int) Dots { return paint(most, most, colour) }
	plain := largest(func(r, c int) int { return (r + c) % 26 })
	for _, at := range []algo.Cell{{R: 0, C: 0}, {R: 0, C: most - 2}, {R: most - 2, C: 0}, {R: most - 2, C: most - 2}} {
		square := algo.ShapeOf("##/##")
		for i := range square {
			square[i] = square[i].Add(at)
		}
		add("square in a corner", plain.with('K', square...))
	}
	ring := largest(func(r, c int) int { return min(r, c, most-1-r, most-1-c, 1) * (1 + (r+c)%2) })
	add("ring round the edge", ring, ring.with('Z', algo.Cell{R: most - 1, C: most - 1}))
	snake := largest(func(r, c int) int {
		if r%4 == 1 && c < most-1 || r%4 == 3 && c > 0 {
			return 1
		}
		return 0
	})
	add("long snake", snake, snake.with('A', algo.Cell{R: most - 3, C: most - 1}))
	add("largest board", plain, largest(func(r, c int) int { return (r + c) % 2 }), largest(func(int, int) int { return 25 }))
	return tests
}

// dotsByMoreThanFour tests cnt − dist > 4.
func dotsByMoreThanFour(in Input) string {
	cycle, err := algo.TwoDotsThreshold(in.(Dots).Board, 5, nil)
	return orInvalid(dotsAnswer(cycle != nil), err)
}

// dotsByEightNeighbours also moves diagonally, after trying the four sides.
func dotsByEightNeighbours(in Input) string {
	board, dist := in.(Dots).Board, map[[2]int]int{}
	var visit func(r, c, cnt int, colour byte) bool
	visit = func(r, c, cnt int, colour byte) bool {
		if r < 0 || r >= len(board) || c < 0 || c >= len(board[r]) || board[r][c] != colour {
			return false
		}
		if d, visited := dist[[2]int{r, c}]; visited {
			return cnt-d >= 4
		}
		dist[[2]int{r, c}] = cnt
		moves := [][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}
		return slices.ContainsFunc(moves, func(m [2]int) bool { return visit(r+m[0], c+m[1], cnt+1, colour) })
	}
	for r, row := range board {
		for c := range row {
			if visit(r, c, 0, row[c]) {
				return dotsAnswer(true)
			}
		}
	}
	return dotsAnswer(false)
}
