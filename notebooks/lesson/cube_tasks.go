package lesson

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/gridbook/algo"
	"example.com/gridbook/algo/figure"
	"example.com/gridbook/algo/problem"
)

func cubeTasks() []task {
	return []task{{
		name:   "cube",
		params: "shape",
		answer: isNet,
		inputs: func(offer func(...any)) {
			for _, shape := range compactFirst(6) {
				offer(shape)
			}
		},
		draw: func(args []any) []figure.Picture {
			shape := args[0].(algo.Shape)
			return []figure.Picture{figure.Paper{Shape: shape, Faces: true}.Draw(""), figure.Fold{Shape: shape, Amount: 0.7, Size: 170}.Draw("")}
		},
		toProblem: func(args []any) problem.Input {
			return problem.Cube{Boards: slices.Repeat([]algo.Shape{args[0].(algo.Shape).Normal()}, 3)}
		},
		fromProblem: func(in problem.Input) (all [][]any) {
			for _, shape := range in.(problem.Cube).Boards {
				all = append(all, []any{shape})
			}
			return all
		},
	}, {
		name:   "cube/ant",
		params: "path",
		answer: func(moves string) int { return antTrail(moves)[len(moves)].Pose.Face },
		inputs: func(offer func(...any)) {
			offer("")
			for moves := range words("URDL", 5) {
				offer(moves)
			}
		},
		draw: func(args []any) []figure.Picture {
			trail := antTrail(args[0].(string))
			paper := figure.Paper{Labels: map[algo.Cell]string{}, Lit: []algo.Cell{trail[len(trail)-1].At}}
			for _, s := range trail {
				if paper.Labels[s.At] == "" {
					paper.Shape = append(paper.Shape, s.At)
				}
				paper.Labels[s.At] = strconv.Itoa(s.Pose.Face)
			}
			return []figure.Picture{paper.Draw("the ant's path, unfolded"), figure.Cube{Pose: trail[len(trail)-1].Pose}.Draw("where it ends")}
		},
	}, {
		name:   "cube/opposite",
		params: "net i",
		answer: func(net algo.Shape, square int) int {
			p := poses(net)
			return slices.IndexFunc(p, func(other algo.Pose) bool {
				return other != p[square] && !slices.Contains(p[square].Beyond[:], other.Face)
			})
		},
		inputs: func(offer func(...any)) { eachNetSquare(func(net algo.Shape, square int) { offer(net, square) }) },
		draw:   func(args []any) []figure.Picture { return drawNumbered(args, fmt.Sprint("square ", args[1])) },
	}, {
		name:   "cube/lids",
		params: "five",
		answer: func(shape algo.Shape) int { return len(lids(shape)) },
		inputs: func(offer func(...any)) {
			for _, shape := range compactFirst(5) {
				offer(shape)
			}
		},
		draw: func(args []any) []figure.Picture {
			shape := args[0].(algo.Shape)
			pictures := []figure.Picture{figure.Paper{Shape: shape, Size: 26}.Draw("the input")}
			for _, lid := range lids(shape) {
				pictures = append(pictures, figure.Paper{
					Shape: append(slices.Clip(shape), lid), Lit: []algo.Cell{lid}, Labels: map[algo.Cell]string{lid: "+"}, Size: 22,
				}.Draw("a net"))
			}
			return pictures
		},
	}, {
		name:   "cube/glue",
		params: "net i edge",
		answer: func(net algo.Shape, square, edge int) (int, int) {
			p := poses(net)
			other := slices.IndexFunc(p, func(q algo.Pose) bool { return q.Face == p[square].Beyond[edge] })
			return other, slices.Index(p[other].Beyond[:], p[square].Face)
		},
		inputs: func(offer func(...any)) {
			eachNetSquare(func(net algo.Shape, square int) {
				for edge := range 4 {
					offer(net, square, edge)
				}
			})
		},
		draw: func(args []any) []figure.Picture {
			return drawNumbered(args, fmt.Sprintf("the %s edge of square %d", []string{"top", "right", "bottom", "left"}[args[2].(int)], args[1]))
		},
	}}
}

func isNet(shape algo.Shape) bool { return must(algo.CubeNet(shape, nil)).Net }

// compactFirst returns the fixed polyominoes of n squares, by the area of their boxes.
func compactFirst(n int) []algo.Shape {
	area := func(s algo.Shape) int {
		rows, cols := s.Size()
		return rows * cols
	}
	shapes := must(algo.Polyominoes(n, algo.Fixed))
	slices.SortStableFunc(shapes, func(a, b algo.Shape) int { return area(a) - area(b) })
	return shapes
}

func eachNetSquare(visit func(net algo.Shape, square int)) {
	for _, shape := range compactFirst(6) {
		for square := range shape {
			if isNet(shape) {
				visit(shape, square)
			}
		}
	}
}

// poses returns the pose of each square of a connected shape.
func poses(shape algo.Shape) []algo.Pose {
	all := make([]algo.Pose, len(shape))
	must(algo.CubeNet(shape, func(s algo.CubeStep) { all[slices.Index(shape, s.At)] = s.Pose }))
	return all
}

func edgeMoves() []algo.Cell { return []algo.Cell{{R: -1}, {C: 1}, {R: 1}, {C: -1}} }

// antTrail returns the start, and where each of the moves U, R, D and L leads.
// It learns what a move does from the solver's one step across a domino.
func antTrail(moves string) []algo.CubeStep {
	trail := []algo.CubeStep{{Pose: algo.Pose{Beyond: [4]int{1, 2, 3, 4}}}}
	for _, letter := range moves {
		from, move := trail[len(trail)-1], edgeMoves()[strings.IndexRune("URDL", letter)]
		b := from.Pose.Beyond
		rename := [6]int{from.Pose.Face, b[0], b[1], b[2], b[3], 15 - from.Pose.Face - b[0] - b[1] - b[2] - b[3]}
		pose := poses(algo.Shape{{}, move})[1]
		pose.Face = rename[pose.Face]
		for edge, face := range pose.Beyond {
			pose.Beyond[edge] = rename[face]
		}
		trail = append(trail, algo.CubeStep{At: from.At.Add(move), From: from.At, Pose: pose})
	}
	return trail
}

// lids returns the places at which one more square makes a shape a net.
func lids(shape algo.Shape) []algo.Cell {
	var places []algo.Cell
	for _, at := range shape {
		for _, move := range edgeMoves() {
			next := at.Add(move)
			if !slices.Contains(shape, next) && !slices.Contains(places, next) && isNet(append(slices.Clip(shape), next)) {
				places = append(places, next)
			}
		}
	}
	return places
}

// drawNumbered draws a net with each square's index in it, and one square lit.
func drawNumbered(args []any, title string) []figure.Picture {
	net := args[0].(algo.Shape)
	paper := figure.Paper{Shape: net, Size: 44, Labels: map[algo.Cell]string{}, Lit: []algo.Cell{net[args[1].(int)]}}
	for i, at := range net {
		paper.Labels[at] = strconv.Itoa(i)
	}
	return []figure.Picture{paper.Draw(title + "\n(indexes, not faces)")}
}
