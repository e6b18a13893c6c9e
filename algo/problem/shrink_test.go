package problem

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/gridbook/algo"
)

func TestShrinkingEndsAndStaysLegal(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for _, p := range All() {
		for range 20 {
			seen := map[string]bool{}
			for in := p.Random(rng, 12); ; {
				if err := in.Check(); err != nil || seen[in.String()] {
					t.Fatalf("%s: shrinking came to %q: illegal (%v), or seen before", p.Name, in, err)
				}
				seen[in.String()] = true
				next := slices.Collect(in.Smaller())
				if len(next) == 0 {
					break
				}
				in = next[rng.IntN(len(next))]
			}
		}
	}
}

func TestShrinkFindsASmallInput(t *testing.T) {
	wrong := func(solve func(Input) string) func(Input) bool {
		return func(in Input) bool { return solve(in) != in.Answer() }
	}
	hook, cross := algo.ShapeOf("####/#.../#..."), algo.ShapeOf(".#../####/.#..")
	for _, c := range []struct {
		from  Input
		fails func(Input) bool
		want  Input
	}{
		{
			Melon{20, algo.L{Width: 500, Height: 400, NotchWidth: 450, NotchHeight: 7}.Walk()}, wrong(melonByShortestSides),
			parse(t, melon(), "1/4 3/2 2/3 1/1 1/3 2/1 1"),
		},
		{ZOrder{15, 32767, 32767}, func(in Input) bool { return in.(ZOrder).C >= 777 }, ZOrder{10, 0, 777}},
		{
			paint(50, 50, func(r, c int) int { return 10 + (r/2+c/2)%7 }), wrong(dotsByMoreThanFour),
			Dots{[]string{"AA", "AA"}},
		},
		{
			Cube{[]algo.Shape{cross, shifted(cross, 1, 1), shifted(hook, 3, 2)}}, wrong(cubeByBoundingBox),
			Cube{[]algo.Shape{hook, hook, hook}},
		},
	} {
		if got := Shrink(c.from, c.fails); got.String() != c.want.String() {
			t.Errorf("shrank to %q, want %q", got, c.want)
		}
	}
}
