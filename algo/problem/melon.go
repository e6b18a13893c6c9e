package problem

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"time"

	"example.com/gridbook/algo"
	"example.com/gridbook/algo/figure"
)

const (
	melonMaxK    = 20
	melonMaxSide = 500
)

func melon() Problem {
	return Problem{
		Name: "melon", Number: 2477, Title: "Melon Field", Original: "참외밭", Lesson: "01-melon-field",
		TimeLimit: 2 * time.Second,
		Samples:   []Sample{{"7\n4 50\n2 160\n3 30\n1 60\n3 20\n1 100\n", "47600\n"}},
		Wrong: []WrongIdea{{
			Name: "shortest times shortest", Solve: melonByShortestSides,
			Counterexample: Melon{1, algo.L{Width: 3, Height: 2, NotchWidth: 2, NotchHeight: 1}.Walk()},
		}, {
			Name: "no wraparound", Solve: melonWithoutWraparound,
			Counterexample: Melon{1, algo.L{Width: 2, Height: 2, NotchWidth: 1, NotchHeight: 1, Start: 4}.Walk()},
		}},
		Parse: parseMelon, Random: randomMelon, Tests: melonTests, Playground: melonPlayground(),
	}
}

// A Melon is an L-shaped field that grows K melons to the square metre. It is
// legal if K is 1 to 20, the sides are 1 to 500 long, and the walk goes
// counter-clockwise. Parse takes a clockwise walk too.
type Melon struct {
	K    int
	Walk []algo.Side
}

func parseMelon(text string) (Input, error) {
	r := newReader(text)
	m := Melon{K: r.number(r.line(1, "K")[0], "K", 1, melonMaxK)}
	for i := range 6 {
		words := r.line(2, fmt.Sprintf("the direction and length of side %d", i+1))
		dir := algo.Direction(r.number(words[0], "the direction", 1, 4))
		m.Walk = append(m.Walk, algo.Side{Dir: dir, Len: r.number(words[1], "the length", 1, melonMaxSide)})
		if i > 0 && dir.Horizontal() == m.Walk[i-1].Dir.Horizontal() {
			r.failf("the walk is no L: it goes %v after %v, with no corner between", dir, m.Walk[i-1].Dir)
		}
	}
	if _, err := algo.MelonField(m.Walk, nil); err != nil {
		r.failf("%v", err)
	}
	return r.finish(m, "the sixth side")
}

// String implements [Input].
func (m Melon) String() string {
	text := fmt.Sprintln(m.K)
	for _, side := range m.Walk {
		text += fmt.Sprintln(int(side.Dir), side.Len)
	}
	return text
}

// Answer implements [Input].
func (m Melon) Answer() string {
	field, err := algo.MelonField(m.Walk, nil)
	return orInvalid(fmt.Sprintln(m.K*field.Area()), err)
}

// Draw implements [Input].
func (m Melon) Draw() string {
	picture, err := figure.TextField(m.Walk)
	return orInvalid(fmt.Sprintf("%smelons = %d x area = %s", picture, m.K, m.Answer()), err)
}

// Check implements [Input].
func (m Melon) Check() error {
	_, err := algo.MelonField(m.Walk, nil)
	err = cmp.Or(inRange("K", m.K, 1, melonMaxK), err)
	for i, side := range m.Walk {
		err = cmp.Or(err, inRange(fmt.Sprint("the length of side ", i+1), side.Len, 1, melonMaxSide))
	}
	if err != nil {
		return err
	}
	twice, err := algo.Shoelace(algo.Corners(m.Walk))
	if twice < 0 {
		return errors.New("the walk goes clockwise, and must go counter-clockwise")
	}
	return err
}

// Smaller implements [Input]. It lowers K, or cuts a strip out of the field.
func (m Melon) Smaller() iter.Seq[Input] {
	return smaller(m, func(offer func(Input)) {
		for _, k := range below(m.K, 1) {
			offer(Melon{k, m.Walk})
		}
		for i, side := range m.Walk {
			// A short side and the long side across from it shrink together.
			for _, j := range []int{(i + 2) % 6, (i + 4) % 6} {
				if m.Walk[j].Dir == side.Dir || m.Walk[j].Len < side.Len {
					continue
				}
				for _, length := range below(side.Len, 1) {
					walk := slices.Clone(m.Walk)
					walk[i].Len = length
					walk[j].Len -= side.Len - length
					offer(Melon{m.K, walk})
				}
			}
		}
	})
}

func randomMelon(rng *rand.Rand, size int) Input {
	return Melon{between(rng, 1, melonMaxK), randomL(rng, size).Walk()}
}

func randomL(rng *rand.Rand, size int) algo.L {
	size = min(max(size, 2), melonMaxSide)
	w, h := between(rng, 2, size), between(rng, 2, size)
	return algo.L{
		Width: w, Height: h, NotchWidth: between(rng, 1, w-1), NotchHeight: between(rng, 1, h-1),
		Turns: rng.IntN(4), Start: rng.IntN(6),
	}
}

func melonTests() []Test {
	var tests []Test
	rng := seeded()
	// Each kind of field is walked in all 4 orientations from all 6 corners.
	everyWay := func(name string, field func(way int) (k int, l algo.L)) {
		for way := range 24 {
			k, l := field(way)
			l.Turns, l.Start = way/6, way%6
			tests = append(tests, Test{name, Melon{k, l.Walk()}})
		}
	}
	everyWay("smallest field", func(int) (int, algo.L) {
		return 1, algo.L{Width: 2, Height: 2, NotchWidth: 1, NotchHeight: 1}
	})
	everyWay("small field", func(way int) (int, algo.L) { return 1 + way%melonMaxK, randomL(rng, 6) })
	everyWay("random field", func(int) (int, algo.L) { return between(rng, 1, melonMaxK), randomL(rng, melonMaxSide) })

	const most = melonMaxSide
	extremes := [][4]int{
		{most, most, 1, 1}, {most, most, most - 1, most - 1}, {most, most, 1, most - 1}, {most, most, most - 1, 1},
		{most, most, most / 2, most / 2}, {most, 2, most - 1, 1}, {2, most, 1, 1},
	}
	everyWay("largest field", func(way int) (int, algo.L) {
		e := extremes[way%len(extremes)]
		return melonMaxK, algo.L{Width: e[0], Height: e[1], NotchWidth: e[2], NotchHeight: e[3]}
	})
	return tests
}

// melonByShortestSides takes the shortest side of each axis for the notch.
func melonByShortestSides(in Input) string {
	m := in.(Melon)
	var longest, shortest [2]int
	for axis := range 2 {
		a, b, c := m.Walk[axis].Len, m.Walk[axis+2].Len, m.Walk[axis+4].Len
		longest[axis], shortest[axis] = max(a, b, c), min(a, b, c)
	}
	return fmt.Sprintln(m.K * (longest[0]*longest[1] - shortest[0]*shortest[1]))
}

// melonWithoutWraparound looks for the notch in the six rows alone.
func melonWithoutWraparound(in Input) string {
	m := in.(Melon)
	field, err := algo.MelonFieldCopying(m.Walk, 0, nil)
	return orInvalid(fmt.Sprintln(m.K*field.Area()), err)
}
