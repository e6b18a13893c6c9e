package problem

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"example.com/gridbook/algo"
	"example.com/gridbook/algo/figure"
)

const cubeSide = 6 // of a board

func cube() Problem {
	return Problem{
		Name: "cube", Number: 1917, Title: "Cube Nets", Original: "정육면체 전개도", Lesson: "04-cube-nets",
		TimeLimit: 2 * time.Second,
		Samples: []Sample{{
			"0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 1 0 0 0\n0 1 1 1 1 0\n0 0 1 0 0 0\n0 0 0 0 0 0\n" +
				"0 1 1 0 0 0\n0 1 0 0 0 0\n0 1 0 0 0 0\n1 1 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n" +
				"0 0 0 0 0 0\n0 0 0 1 1 0\n0 0 1 1 0 0\n0 0 0 1 1 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n",
			"yes\nyes\nno\n",
		}},
		Wrong: []WrongIdea{{
			Name: "three by four box", Solve: cubeByBoundingBox,
			Counterexample: Cube{[]algo.Shape{
				algo.ShapeOf("####/#.../#..."), algo.ShapeOf("###../..###"), algo.ShapeOf(".#../####/.#.."),
			}},
		}},
		Parse: parseCube, Random: randomCube, Tests: cubeTests, Playground: cubePlayground(),
	}
}

// A Cube is some 6×6 boards. Each is given as its squares, in reading order and
// at their places on the board. It is legal if there are three boards, each
// with six connected squares. Parse takes one or more boards, with any squares.
type Cube struct{ Boards []algo.Shape }

func parseCube(text string) (Input, error) {
	r := newReader(text)
	var c Cube
	for len(c.Boards) == 0 || r.more() {
		var board algo.Shape
		for row := range cubeSide {
			what := fmt.Sprintf("row %d of board %d", row+1, len(c.Boards)+1)
			marks := r.words(what)
			if len(marks) == 1 {
				marks = strings.Split(marks[0], "")
			}
			for col, mark := range marks {
				if mark == "1" {
					board = append(board, algo.Cell{R: row, C: col})
				} else if mark != "0" {
					r.failf("%s is neither 0 nor 1", quote(mark))
					break
				}
			}
			if len(marks) != cubeSide {
				r.failf("%s has %s, and needs %d", what, count(len(marks), "number"), cubeSide)
			}
		}
		c.Boards = append(c.Boards, board)
	}
	return r.finish(c, "the last board")
}

// String implements [Input].
func (c Cube) String() string {
	var text []byte
	for _, board := range c.Boards {
		for r := range cubeSide {
			row := []byte("0 0 0 0 0 0\n")
			for col := range cubeSide {
				if slices.Contains(board, algo.Cell{R: r, C: col}) {
					row[2*col] = '1'
				}
			}
			text = append(text, row...)
		}
	}
	return string(text)
}

// Answer implements [Input].
func (c Cube) Answer() string {
	var b strings.Builder
	for _, board := range c.Boards {
		folding, err := algo.CubeNet(board, nil)
		b.WriteString(orInvalid(cubeAnswer(folding.Net), err))
	}
	return b.String()
}

func cubeAnswer(net bool) string {
	if net {
		return "yes\n"
	}
	return "no\n"
}

// Parts returns each board as an input of its own: one for each line of the answer.
func (c Cube) Parts() []Input {
	parts := make([]Input, len(c.Boards))
	for i, board := range c.Boards {
		parts[i] = Cube{[]algo.Shape{board}}
	}
	return parts
}

// Draw implements [Input].
func (c Cube) Draw() string {
	var b strings.Builder
	for i, board := range c.Boards {
		if first := slices.IndexFunc(c.Boards, sameAs(board)); first < i {
			fmt.Fprintf(&b, "Board %d is the same as board %d.\n", i+1, first+1)
		} else {
			fmt.Fprintf(&b, "Board %d:\n%s", i+1, orInvalid(figure.TextFolding(board)))
		}
	}
	return b.String()
}

func sameAs(a algo.Shape) func(algo.Shape) bool {
	return func(b algo.Shape) bool { return slices.Equal(a, b) }
}

// Check implements [Input].
func (c Cube) Check() error {
	if len(c.Boards) != 3 {
		return fmt.Errorf("the input has %s, and must have 3", count(len(c.Boards), "board"))
	}
	for i, board := range c.Boards {
		folding, err := algo.CubeNet(board, nil)
		switch {
		case err != nil:
			return fmt.Errorf("board %d: %w", i+1, err)
		case len(board) != 6:
			return fmt.Errorf("board %d has %s, and must have 6", i+1, count(len(board), "square"))
		case len(folding.Unreached) > 0:
			return fmt.Errorf("the squares of board %d are not connected", i+1)
		case slices.ContainsFunc(board, func(at algo.Cell) bool { return min(at.R, at.C) < 0 || max(at.R, at.C) >= cubeSide }):
			return fmt.Errorf("board %d has a square outside its 6 rows and 6 columns", i+1)
		}
	}
	return nil
}

// Smaller implements [Input]. It makes one board a copy of another, or slides
// a shape towards the top left.
func (c Cube) Smaller() iter.Seq[Input] {
	return smaller(c, func(offer func(Input)) {
		replace := func(old, with algo.Shape) {
			boards := slices.Clone(c.Boards)
			for i, board := range boards {
				if slices.Equal(board, old) {
					boards[i] = with
				}
			}
			if !slices.Equal(old, with) {
				offer(Cube{boards})
			}
		}
		for _, keep := range c.Boards {
			for _, old := range c.Boards {
				replace(old, keep)
			}
		}
		for _, old := range c.Boards {
			replace(old, shifted(old, -1, 0))
			replace(old, shifted(old, 0, -1))
		}
	})
}

func shifted(s algo.Shape, down, right int) algo.Shape {
	moved := make(algo.Shape, len(s))
	for i, at := range s {
		moved[i] = at.Add(algo.Cell{R: down, C: right})
	}
	return moved
}

// hexominoes returns every shape of six connected squares in every orientation.
func hexominoes() (nets, others []algo.Shape) {
	shapes, _ := algo.Polyominoes(6, algo.Fixed) // the arguments are valid, and so are the shapes
	for _, s := range shapes {
		if folding, _ := algo.CubeNet(s, nil); folding.Net {
			nets = append(nets, s)
		} else {
			others = append(others, s)
		}
	}
	return nets, others
}

// anywhere puts a shape, in normal form, at a random place on the board.
func anywhere(rng *rand.Rand, s algo.Shape) algo.Shape {
	rows, cols := s.Size()
	return shifted(s, between(rng, 0, cubeSide-rows), between(rng, 0, cubeSide-cols))
}

func randomCube(rng *rand.Rand, _ int) Input {
	nets, others := hexominoes()
	var c Cube
	for range 3 {
		kind := [][]algo.Shape{nets, others}[rng.IntN(2)]
		c.Boards = append(c.Boards, anywhere(rng, kind[rng.IntN(len(kind))]))
	}
	return c
}

func cubeTests() []Test {
	var tests []Test
	rng := seeded()
	deal := func(name string, boards []algo.Shape) {
		rng.Shuffle(len(boards), func(i, j int) { boards[i], boards[j] = boards[j], boards[i] })
		for three := range slices.Chunk(boards, 3) {
			tests = append(tests, Test{name, Cube{three}})
		}
	}
	nets, others := hexominoes()
	var boards []algo.Shape
	for _, s := range slices.Concat(nets, others) {
		boards = append(boards, anywhere(rng, s))
	}
	deal("every shape", boards)

	// Every net touches every edge of the board, and so do some other shapes.
	boards = nil
	for _, s := range slices.Concat(nets, others[:len(nets)/2]) {
		rows, cols := s.Size()
		flip := rng.IntN(2)
		boards = append(boards, shifted(s, 0, flip*(cubeSide-cols)), shifted(s, cubeSide-rows, (1-flip)*(cubeSide-cols)))
	}
	deal("in a corner", boards)
	return tests
}

// cubeByBoundingBox takes every shape that spans 3×4 for a net, and no other.
func cubeByBoundingBox(in Input) string {
	var b strings.Builder
	for _, board := range in.(Cube).Boards {
		rows, cols := board.Size()
		b.WriteString(cubeAnswer(min(rows, cols) == 3 && max(rows, cols) == 4))
	}
	return b.String()
}
