package lesson

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/gridbook/algo"
	"example.com/gridbook/algo/figure"
)

func melonQuestions(rng *rand.Rand) []question {
	field := func(start int) []algo.Side {
		// The notch is over half as wide as the box and under half as high, so
		// neither the shortest sides nor a misplaced window gives its area.
		w, h := 7+rng.IntN(3), 5+2*rng.IntN(2)
		return algo.L{Width: w, Height: h, NotchWidth: w - 2 - rng.IntN(2), NotchHeight: 2 + rng.IntN(h/2-1), Turns: 2 * rng.IntN(2), Start: start}.Walk()
	}
	table := func(walk []algo.Side, rows int) [][]any {
		lines := [][]any{{"row"}, {"direction"}, {"length"}}
		for i := range rows {
			for k, value := range []any{i, int(walk[i%6].Dir), walk[i%6].Len} {
				lines[k] = append(lines[k], value)
			}
		}
		return lines
	}
	sum := func(f algo.Field) string {
		return fmt.Sprintf("%d × %d − %d = %d", f.Width, f.Height, f.NotchArea, f.Area())
	}
	drawn, cut := field(rng.IntN(3)), field(3+rng.IntN(3))
	window := 0
	measured := must(algo.MelonField(cut, func(s algo.MelonStep) { window = s.Row }))
	ring, k := 8+rng.IntN(20), 3+rng.IntN(5)
	return []question{{
		ask:    "Walk round this field from the dot, and fill in the table (1 east, 2 west, 3 south, 4 north). Mark the right turn, and find the area.",
		blank:  row(figure.Field{Walk: drawn, Size: 180}.Draw("")) + toFill(0, table(drawn, 6)),
		answer: "The area is " + sum(must(algo.MelonField(drawn, nil))) + ".",
		solved: row(figure.Field{Walk: drawn, Turns: true, Size: 220}.Draw("")) + form(table(drawn, 6)...),
	}, {
		ask:    "Here is another walk, in rows 0 to 5. Fill in rows 6 to 8, draw a box round the window that reads a b a b, and find the area without drawing the field.",
		blank:  toFill(6, table(cut, 9)) + room,
		answer: fmt.Sprintf("The window is rows %d to %d, and the area is %s.", window, window+3, sum(measured)),
		solved: form(table(cut, 9)...),
	}, {
		ask:    "What is the smallest number of rows that must be copied for the walk in question 2? What area comes out with one copy fewer?",
		blank:  room,
		answer: fmt.Sprintf("It needs %d. With fewer, the notch is missed, and the area is the bare box: %d.", window-2, must(algo.MelonFieldCopying(cut, window-3, nil)).Area()),
	}, {
		ask:    fmt.Sprintf("A window of %d slides round a ring of %d items. How many items must be copied, and how many windows are there? Say why.", k, ring),
		blank:  room,
		answer: fmt.Sprintf("%d copies and %d windows. One window starts at each item, and the last of them needs %d more.", k-1, ring, k-1),
	}}
}

func zorderQuestions(rng *rand.Rand) []question {
	// Such a cell adds something in its first and last steps, and its bits read differently backwards.
	cell := func(n int) algo.Cell {
		return algo.Cell{R: 1<<(n-1) + 2*rng.IntN(1<<(n-2)), C: 1 + 2*rng.IntN(1<<(n-2))}
	}
	trace := func(n int, at algo.Cell) (lines [][]any, index uint64) {
		lines = [][]any{{"half side h"}, {"r, c"}, {"quadrant"}, {"add"}}
		index = must(algo.ZOrder(n, at.R, at.C, func(s algo.ZStep) {
			for i, value := range []any{1 << (s.N - 1), fmt.Sprintf("%d,&nbsp;%d", s.At.R, s.At.C), s.Quadrant, s.Skipped} {
				lines[i] = append(lines[i], value)
			}
		}))
		return lines, index
	}
	small, large, hidden := cell(3), cell(5), cell(4)
	_, smallIndex := trace(3, small)
	lines, index := trace(5, large)
	_, hiddenIndex := trace(4, hidden)
	return []question{{
		ask:    fmt.Sprintf("Here N = 3. Shade the whole quadrants, of every size, that come before cell (%d, %d). Write the size in each, and add them up.", small.R, small.C),
		blank:  row(figure.Curve{Order: orderOf(2, 3, zIndex), Ask: []algo.Cell{small}, Size: 208}.Draw("")),
		answer: fmt.Sprintf("The index is %d.", smallIndex),
		solved: row(drawZ(3, small)...),
	}, {
		ask:    fmt.Sprintf("Find the index of (%d, %d) for N = 5. Use one column for each step.", large.R, large.C),
		blank:  form(slices.Concat(blanked(1, lines[:2]...), blanked(0, lines[2:]...))...),
		answer: fmt.Sprintf("The index is %d.", index),
		solved: form(lines...),
	}, {
		ask:    "What is the index of the same cell for N = 12, and how many steps does it take?",
		blank:  room,
		answer: fmt.Sprintf("Still %d, in 12 steps. The first 7 choose quadrant 0, and add nothing.", must(algo.ZOrder(12, large.R, large.C, nil))),
	}, {
		ask:    fmt.Sprintf("Which cell has index %d? Write the index in binary, and deal out its bits.", hiddenIndex),
		blank:  room,
		answer: fmt.Sprintf("%d is %08b in binary, so r is %04b = %d and c is %04b = %d.", hiddenIndex, hiddenIndex, hidden.R, hidden.R, hidden.C, hidden.C),
	}}
}

func dotsQuestions(rng *rand.Rand) []question {
	// board draws boards until one has the wanted cycle, after a search that is worth tracing.
	board := func(shortest, longest int) (letters []string, frames []figure.Frame, last algo.DotsStep) {
		for {
			letters = make([]string, 4)
			for i := range 4 * 5 {
				letters[i/5] += string("AAAAABBC"[rng.IntN(8)])
			}
			backedOut, deepest := false, 0
			cycle := must(algo.TwoDots(letters, func(s algo.DotsStep) {
				last, backedOut, deepest = s, backedOut || s.Kind == algo.DotsLeave && s.Dist > 0, max(deepest, s.Dist)
			}))
			if shortest <= len(cycle) && len(cycle) <= longest && backedOut && deepest >= 5 {
				return letters, must(figure.DotsFrames(letters, 4)), last
			}
		}
	}
	blank := func(letters []string) figure.Picture {
		b := figure.Board{Letters: letters, Labels: map[algo.Cell]string{}, Size: 250}
		for i := range 4 * 5 {
			b.Labels[algo.Cell{R: i / 5, C: i % 5}] = ""
		}
		return b.Draw("")
	}
	yes, yesFrames, closing := board(6, 20)
	cycle := must(algo.TwoDots(yes, nil))
	from := cycle[len(cycle)-1]
	no, noFrames, _ := board(0, 0)
	alarm := must(algo.TwoDotsThreshold(no, 2, nil))
	counts := [][]any{{"board", "E", "V", "C", "E − V + C"}}
	for i, letters := range [][]string{yes, no} {
		c := must(algo.UnionFind(letters))
		counts = append(counts, []any{[]string{"left", "right"}[i], c.Edges, c.Vertices, c.Components, len(c.Closing)})
	}
	return []question{{
		ask: "Trace the search on both boards. Start from each unvisited dot in reading order, and try right, left, down, up. " +
			"Write dist in each dot that is entered. Stop if cnt − dist ≥ 4, and give the subtraction.",
		blank: row(blank(yes), blank(no)) + room,
		answer: fmt.Sprintf("Left: Yes, when (%d, %d) looks at (%d, %d), with %d − %d = %d. Right: No.",
			from.R, from.C, closing.At.R, closing.At.C, closing.Cnt, closing.Dist, closing.Cnt-closing.Dist),
		solved: row(yesFrames[len(yesFrames)-1].Draw()[0], noFrames[len(noFrames)-1].Draw()[0]),
	}, {
		ask:    "With a threshold of 2, where would the search on the right board stop, and why is that wrong?",
		blank:  room,
		answer: fmt.Sprintf("When (%d, %d) looks at (%d, %d). That is a step back, which always gives 2.", alarm[1].R, alarm[1].C, alarm[0].R, alarm[0].C),
	}, {
		ask:    "Count the edges, vertices and components of each board. Does the last column agree with question 1?",
		blank:  toFill(0, counts),
		answer: "The last column is above 0 exactly where there is a cycle.",
		solved: form(counts...),
	}, {
		ask:    "A threshold of 3 gives the same answers on every board. Draw a graph on which 3 is right and 4 is wrong. Why can no board be like it?",
		blank:  room,
		answer: "A triangle. On a board, each move changes the shade of a chessboard, so every cycle is even.",
	}}
}

func cubeQuestions(rng *rand.Rand) []question {
	pick := func(n int, wanted func(algo.Shape) bool) algo.Shape {
		shapes := slices.DeleteFunc(compactFirst(n), func(s algo.Shape) bool {
			rows, cols := s.Size()
			return rows > 3 || cols > 4 || !wanted(s)
		})
		return shapes[rng.IntN(len(shapes))]
	}
	nearMiss := func(s algo.Shape) bool {
		rows, cols := s.Size()
		return rows*cols == 12 && len(must(algo.CubeNet(s, nil)).Collisions) == 1 && !hasBlock(s)
	}
	bare := func(s algo.Shape) []int { return must(algo.CubeNet(s, nil)).Missing }
	shapes := []algo.Shape{pick(6, isNet), pick(6, nearMiss)}
	shapes = append(shapes, pick(6, func(s algo.Shape) bool {
		return isNet(s) && !slices.Equal(s, shapes[0]) || nearMiss(s) && !slices.Equal(bare(s), bare(shapes[1]))
	}))
	rng.Shuffle(len(shapes), func(i, j int) { shapes[i], shapes[j] = shapes[j], shapes[i] })
	var blank, solved []figure.Picture
	var verdicts []string
	for i, shape := range shapes {
		name, verdict := string("ABC"[i]), "is a net"
		blank = append(blank, figure.Paper{Shape: shape, Labels: map[algo.Cell]string{shape[0]: "0"}, Size: 42}.Draw(name))
		solved = append(solved, figure.Paper{Shape: shape, Faces: true, Size: 42}.Draw(name))
		if f := must(algo.CubeNet(shape, nil)); !f.Net {
			verdict = fmt.Sprintf("has face %d twice and leaves face %d bare", f.Faces[f.Collisions[0][0]], f.Missing[0])
		}
		verdicts = append(verdicts, name+" "+verdict+".")
	}

	across := "LR"[rng.IntN(2)]
	moves := string([]byte{"UD"[rng.IntN(2)], across, across, "UD"[rng.IntN(2)]})
	lines := [][]any{{"move", "start"}, {"face"}, {"up"}, {"right"}, {"down"}, {"left"}}
	for i, s := range antTrail(moves) {
		if i > 0 {
			lines[0] = append(lines[0], moves[i-1:i])
		}
		lines[1] = append(lines[1], s.Pose.Face)
		for edge, face := range s.Pose.Beyond {
			lines[2+edge] = append(lines[2+edge], face)
		}
	}

	five := pick(5, func(s algo.Shape) bool { rows, _ := s.Size(); return rows == 2 && len(lids(s)) > 0 })
	lidded := figure.Paper{Shape: slices.Concat(five, lids(five)), Lit: lids(five), Labels: map[algo.Cell]string{}, Size: 30}
	for _, at := range lids(five) {
		lidded.Labels[at] = "+"
	}
	return []question{{
		ask:    "The opposite faces are 0–5, 1–3 and 2–4. Follow the ant up (U), right (R), down (D) or left (L), and fill in its pose after each move.",
		blank:  toFill(1, lines),
		answer: "The new face was beyond the edge, the old face is behind, its opposite is ahead, and the sides stay.",
		solved: form(lines...),
	}, {
		ask:    "In each shape, the marked square has the starting pose of question 1. Write each square's face. Is it a net? If not, which face is bare?",
		blank:  row(blank...) + room,
		answer: strings.Join(verdicts, " "),
		solved: row(solved...),
	}, {
		ask:    "Mark every place at which a sixth square would make this shape a net. Start by finding the bare face.",
		blank:  `<div style="margin:2em">` + row(figure.Paper{Shape: five, Labels: map[algo.Cell]string{five[0]: "0"}, Size: 30}.Draw("")) + "</div>",
		answer: fmt.Sprintf("Face %d is bare. There are %d places, marked +: one for each edge of the open box's rim.", bare(five)[0], len(lids(five))),
		solved: row(lidded.Draw("")),
	}}
}

func hasBlock(s algo.Shape) bool {
	return slices.ContainsFunc(s, func(at algo.Cell) bool {
		return !slices.ContainsFunc(algo.ShapeOf("##/##"), func(d algo.Cell) bool { return !slices.Contains(s, at.Add(d)) })
	})
}
