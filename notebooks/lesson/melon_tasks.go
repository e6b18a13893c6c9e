package lesson

import (
	"fmt"
	"slices"
	"strings"

	"example.com/gridbook/algo"
	"example.com/gridbook/algo/figure"
	"example.com/gridbook/algo/problem"
)

func melonTasks() []task {
	drawField := func(walk []algo.Side) []figure.Picture {
		return []figure.Picture{figure.Field{Walk: walk, Notch: true, Size: 160}.Draw("")}
	}
	drawFirst := func(args []any) []figure.Picture { return drawField(args[0].([]algo.Side)) }
	return []task{{
		name:        "melon",
		params:      "walk",
		answer:      func(walk []algo.Side) int { return must(algo.MelonField(walk, nil)).Area() },
		inputs:      func(offer func(...any)) { eachField(func(walk []algo.Side) { offer(walk) }) },
		draw:        drawFirst,
		toProblem:   func(args []any) problem.Input { return problem.Melon{K: 1, Walk: args[0].([]algo.Side)} },
		fromProblem: func(in problem.Input) [][]any { return [][]any{{in.(problem.Melon).Walk}} },
	}, {
		name:   "melon/last-side",
		params: "five",
		answer: lastSide,
		inputs: func(offer func(...any)) { eachField(func(walk []algo.Side) { offer(walk[:5]) }) },
		draw: func(args []any) []figure.Picture {
			five := args[0].([]algo.Side)
			whole := append(slices.Clip(five), lastSide(five))
			return []figure.Picture{figure.Field{Walk: whole, Lit: []int{5}, Size: 160}.Draw("the lost side is the thick one")}
		},
	}, {
		name:   "melon/corner",
		params: "walk",
		answer: missingCorner,
		inputs: func(offer func(...any)) { eachField(func(walk []algo.Side) { offer(walk) }) },
		draw:   drawFirst,
	}, {
		name:   "melon/ring",
		params: "ring pattern",
		answer: func(ring, pattern string) int { return len(readableFrom(ring, pattern)) },
		inputs: func(offer func(...any)) {
			// Patterns that go round more than once come last, as the harder kind.
			for _, long := range []bool{false, true} {
				for ring := range words("ab", 5) {
					for pattern := range words("ab", 5) {
						if len(pattern) > len(ring) == long {
							offer(ring, pattern)
						}
					}
				}
			}
		},
		draw: func(args []any) []figure.Picture {
			ring, pattern := args[0].(string), args[1].(string)
			var pictures []figure.Picture
			for _, start := range readableFrom(ring, pattern) {
				marked := figure.Ring{Text: ring, From: start, Count: min(len(pattern), len(ring))}
				pictures = append(pictures, marked.Draw(fmt.Sprint(pattern, " from position ", start)))
			}
			if pictures == nil {
				return []figure.Picture{figure.Ring{Text: ring}.Draw("no " + pattern + " anywhere")}
			}
			return pictures
		},
	}, {
		name:   "melon/planted",
		params: "walk x y",
		answer: planted,
		inputs: func(offer func(...any)) {
			for n := 1; n <= 6; n++ {
				for k, shape := range must(algo.Polyominoes(n, algo.Fixed)) {
					whole := outline(shape)
					for start := range whole {
						if n > 3 && start != k%len(whole) {
							continue // a larger shape is walked from one corner, and the next shape from another
						}
						walk := slices.Concat(whole[start:], whole[:start])
						low, high := bounds(algo.Corners(walk))
						for y := low.Y - 1; y <= high.Y; y++ {
							for x := low.X - 1; x <= high.X; x++ {
								offer(walk, x, y)
							}
						}
					}
				}
			}
		},
		draw: func(args []any) []figure.Picture {
			square := algo.Point{X: args[1].(int), Y: args[2].(int)}
			return []figure.Picture{figure.Polygon{Corners: algo.Corners(args[0].([]algo.Side)), Squares: []algo.Point{square}}.Draw("")}
		},
	}}
}

// eachField visits every field with sides up to 6, and then some large ones.
func eachField(visit func([]algo.Side)) {
	for l := range algo.AllFields(6) {
		visit(l.Walk())
	}
	melon, rng := must(problem.Find("melon")), seeded(1)
	for size := 5; size <= 500; size += 5 {
		visit(melon.Random(rng, size).(problem.Melon).Walk)
	}
}

func lastSide(five []algo.Side) algo.Side {
	end := algo.Corners(append(slices.Clip(five), algo.Side{}))[5]
	homeward := map[algo.Direction]int{algo.East: -end.X, algo.West: end.X, algo.South: end.Y, algo.North: -end.Y}
	for dir, length := range homeward {
		if length > 0 {
			return algo.Side{Dir: dir, Len: length}
		}
	}
	return algo.Side{}
}

// bounds returns the south-west and north-east corners of the box round a walk's corners.
func bounds(corners []algo.Point) (low, high algo.Point) {
	for _, p := range corners {
		low, high = algo.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}, algo.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	return low, high
}

func readableFrom(ring, pattern string) (starts []int) {
	for start := range ring {
		if strings.HasPrefix(strings.Repeat(ring, len(pattern)+1)[start:], pattern) {
			starts = append(starts, start)
		}
	}
	return starts
}

// missingCorner names the corner of the box that is no corner of the field.
func missingCorner(walk []algo.Side) string {
	corners := algo.Corners(walk)
	low, high := bounds(corners)
	for name, p := range map[string]algo.Point{"SW": low, "NE": high, "NW": {X: low.X, Y: high.Y}, "SE": {X: high.X, Y: low.Y}} {
		if !slices.Contains(corners, p) {
			return name
		}
	}
	return ""
}

// planted tells whether a counter-clockwise walk winds round a unit square: the
// sides to the east of it that go north outnumber those that go south.
func planted(walk []algo.Side, x, y int) bool {
	winding := 0
	for i, from := range algo.Corners(walk) {
		switch s := walk[i]; {
		case from.X <= x:
		case s.Dir == algo.North && from.Y <= y && y < from.Y+s.Len:
			winding++
		case s.Dir == algo.South && from.Y-s.Len <= y && y < from.Y:
			winding--
		}
	}
	return winding > 0
}

// outline returns the counter-clockwise walk round a normal shape with no holes,
// from the top-left corner of its first square.
func outline(shape algo.Shape) []algo.Side {
	type edge struct {
		dir algo.Direction
		to  algo.Cell
	}
	next := map[algo.Cell]edge{}
	for _, at := range shape {
		corners := [5]algo.Cell{{}, {R: 1}, {R: 1, C: 1}, {C: 1}, {}}
		for i, outside := range []algo.Cell{{C: -1}, {R: 1}, {C: 1}, {R: -1}} {
			if !slices.Contains(shape, at.Add(outside)) {
				next[at.Add(corners[i])] = edge{[]algo.Direction{algo.South, algo.East, algo.North, algo.West}[i], at.Add(corners[i+1])}
			}
		}
	}
	var walk []algo.Side
	for at := shape[0]; len(walk) == 0 || at != shape[0]; at = next[at].to {
		if len(walk) == 0 || walk[len(walk)-1].Dir != next[at].dir {
			walk = append(walk, algo.Side{Dir: next[at].dir})
		}
		walk[len(walk)-1].Len++
	}
	return walk
}
