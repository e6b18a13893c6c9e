// Package bridges is all of the problem of joining islands but its solver and its prose.
package bridges

import (
	"embed"
	"io/fs"
	"math/rand/v2"
	"strings"
	"time"

	"example.com/gridbook/algo/forest"
	"example.com/gridbook/course"
	"example.com/gridbook/course/draw"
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
	whole := whole()
	return course.Define(course.Problem{
		Number: 17472, Title: msg.T("Bridges"), Original: "다리 만들기 2", Lesson: "11-bridges", TimeLimit: 5 * time.Second,
		Samples: []course.Sample{
			{Input: "7 8\n0 0 0 0 0 0 1 1\n1 1 0 0 0 0 1 1\n1 1 0 0 0 0 0 0\n1 1 0 0 0 1 1 0\n0 0 0 0 0 1 1 0\n0 0 0 0 0 0 0 0\n1 1 1 1 1 1 1 1\n", Answer: "9\n"},
			{Input: "7 8\n0 0 0 1 1 0 0 0\n0 0 0 1 1 0 0 0\n1 1 0 0 0 0 1 1\n1 1 0 0 0 0 1 1\n1 1 0 0 0 0 0 0\n0 0 0 0 0 0 0 0\n1 1 1 1 1 1 1 1\n", Answer: "10\n"},
			{Input: "7 8\n1 0 0 1 1 1 0 0\n0 0 1 0 0 0 1 1\n0 0 1 0 0 0 1 1\n0 0 1 1 1 0 0 0\n0 0 0 0 0 0 0 0\n0 1 1 1 0 0 0 0\n1 1 1 1 1 1 0 0\n", Answer: "9\n"},
			{Input: "7 7\n1 1 1 0 1 1 1\n1 1 1 0 1 1 1\n1 1 1 0 1 1 1\n0 0 0 0 0 0 0\n1 1 1 0 1 1 1\n1 1 1 0 1 1 1\n1 1 1 0 1 1 1\n", Answer: "-1\n"},
		},
		Wrong:      []course.WrongIdea{{Name: msg.T("never count the bridges"), Solve: whole.Program(uncounted), Counterexample: whole.Input(Sketch("#..#.#"))}},
		Playground: scene.Playground{Solver: "Kruskal", RandomSize: 9},
		Tasks:      tasks(), Worksheet: worksheet, Kit: kit, Source: []fs.FS{forest.Source, source},
	}, whole, func(s *scene.Scene, m Map) { s.Replay(m.replay) })
}

// A Map holds 1 for land and 0 for sea.
type Map struct{ Sea [][]int }

// Sketch returns a map from its rows, which have spaces between them, and # for land.
func Sketch(rows string) Map {
	return Map{input.Map(strings.Fields(rows), func(row string) []int {
		return input.Map([]byte(row), func(b byte) int { return strings.IndexByte(".#", b) })
	})}
}

// Shape gives the format and its limits. It takes any number of islands, so that a playground can draw them.
func (m *Map) Shape(f *input.Form) {
	rows, cols := f.Size("N", len(m.Sea), input.Range(1, 10)), f.Size("M", input.Width(m.Sea), input.Range(1, 10))
	f.Matrix("sea", &m.Sea, rows, cols, input.Range(0, 1))
}

func (m Map) legal() error {
	_, n := forest.Islands(m.Sea)
	return input.InRange(msg.T("the number of islands"), n, 2, 6)
}

func whole() exercise.Func[Map, int] {
	return exercise.Func[Map, int]{
		Name:      "bridges",
		Statement: msg.T("A map holds 1 for land and 0 for sea, and has 2 to 6 islands. A bridge runs along a row or a column, over two or more cells of sea, from one island to another. Bridges may cross, and each counts in full. What is the least total length that joins all the islands? If they cannot be joined, the answer is -1."),
		Answer:    func(m Map) int { return forest.Cheapest(m.Sea) },
		Legal:     Map.legal, Inputs: seas, Random: randomMap, Refuses: solvers,
		Draw:    func(m Map) []draw.Picture { return []draw.Picture{m.Chart("")} },
		Explain: func(m Map) []draw.Picture { return []draw.Picture{m.Chart("", m.Plan()...)} },
	}
}

// solvers are what a learner must write, and may not call.
var solvers = []string{"forest.Cheapest", "forest.Kruskal", "forest.Prim", "forest.NewSets"}

// randomMap grows islands by short random walks. It tries a few times for many that can be joined.
func randomMap(rng *rand.Rand, size int) Map {
	size = min(max(size, 3), 10)
	for tries := rng.IntN(40) - 10; ; tries-- {
		m := Map{input.Table(rng, input.Between(rng, size-2, size), input.Between(rng, max(3, size-2), size), 0, 0)}
		for range input.Between(rng, 2, size) {
			r, c := rng.IntN(len(m.Sea)), rng.IntN(len(m.Sea[0]))
			for range 1 + rng.IntN(size) {
				m.Sea[r][c] = 1
				if step := 2*rng.IntN(2) - 1; rng.IntN(2) == 0 {
					r = min(max(r+step, 0), len(m.Sea)-1)
				} else {
					c = min(max(c+step, 0), len(m.Sea[0])-1)
				}
			}
		}
		if _, n := forest.Islands(m.Sea); m.legal() == nil && (tries <= 0 || n >= size/2 && forest.Cheapest(m.Sea) > 0) {
			return m
		}
	}
}

func seas(in *exercise.Inputs[Map]) {
	in.Add(exercise.Edge, input.Map([]string{
		"#.#", "# . #", "#..#", "# . . # . . . . . #", "#........#", "#..#.#", "#..#..#..#", "#..#.#..#", "#.. .#.", "#... .... ...#",
		"#..# .... .... #..#", "#..# #### .... .... .#..", "#..#.# ####..", "#...# #..## ..... ..... ....#",
		".#..# #.... ..... ##..#", "#..# .... .#.. .... #..#", "#..#...#.. .......... .......... #..#...#..",
		"#........# .#......#. .......... .......... .......... .......... .......... .......... .......... .#.......#",
	}, Sketch)...)
	in.Random(exercise.Small, 120, 5, 10)
	in.Random(exercise.Edge, 2, 10, 10) // a program gets only 20 of this group, and must get all of the above
}

// uncounted takes any bridge at all to mean that every island is reached.
func uncounted(m Map) int {
	island, n := forest.Islands(m.Sea)
	if tree := forest.Kruskal(n, forest.Bridges(island), nil); tree != nil {
		return forest.Total(tree)
	}
	return -1
}
