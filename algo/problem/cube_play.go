package problem

import (
	"fmt"
	"slices"
	"sync"

	"example.com/gridbook/algo"
	"example.com/gridbook/algo/figure"
	"example.com/gridbook/internal/scene"
)

const cubeMaxDrawn = 12 // boards, in the playground

func cubePlayground() scene.Playground {
	picker := sync.OnceValue(newShapePicker)
	return scene.Playground{
		Solver: "spreadFaces",
		Stage:  func(s *scene.Scene, in scene.Input) error { return stageCube(s, in.(Cube), picker()) },
	}
}

func stageCube(s *scene.Scene, c Cube, picker shapePicker) error {
	board := 0
	switch n := len(c.Boards); {
	case n > cubeMaxDrawn:
		return fmt.Errorf("an input of %d boards is too large to draw: the playground takes up to %d", n, cubeMaxDrawn)
	case n > 1:
		board = s.Setting(scene.Control{Kind: scene.Number, Label: "Board", Setting: "board", Default: 1, Min: 1, Max: n}) - 1
	}
	shape := c.Boards[board]
	with := func(shape algo.Shape) scene.Input {
		boards := slices.Clone(c.Boards)
		boards[board] = shape
		return Cube{boards}
	}
	fold := s.Setting(scene.Control{Kind: scene.Slider, Label: "Fold", Setting: "fold", Default: 60, Max: 100, Cosmetic: true})
	behind := s.Setting(scene.Control{Kind: scene.Choice, Label: "Seen from", Setting: "behind", Options: scene.Options("the front", "behind"), Cosmetic: true})
	s.Add(scene.Control{
		Kind: scene.Choice, Label: "Hexomino", Options: picker.options, Value: picker.find(shape),
		Edit: func(i int) scene.Input { return with(picker.shapes[i]) },
	})
	folded := figure.Fold{Shape: shape, Amount: float64(fold) / 100, Behind: behind == 1, Size: 310}
	s.Frames = func() ([]figure.Frame, error) { return cubeFrames(folded) }
	s.Arrange = func(pictures []figure.Picture) []figure.Picture {
		return slices.Insert(pictures, 1, folded.Draw(""))
	}
	s.Pointer = &scene.Pointer{
		Hint: "Click the board to add a square or take one away.", Rows: cubeSide, Cols: cubeSide,
		Name: func(at algo.Cell) string {
			if slices.Contains(shape, at) {
				return cellName(at) + ": a square"
			}
			return cellName(at) + ": empty"
		},
		Edit: func(g scene.Gesture) scene.Input { return with(toggled(shape, g.Cells)) },
	}
	return nil
}

// cubeFrames ends with the fold seen from its other side, so that no overlap
// and no bare face is hidden when the verdict is given.
func cubeFrames(f figure.Fold) ([]figure.Frame, error) {
	frames, err := figure.CubeFrames(f.Shape)
	if err != nil {
		return nil, err
	}
	f.Behind, f.Size = !f.Behind, 182
	verdict := frames[len(frames)-1].Draw
	frames[len(frames)-1].Draw = func() []figure.Picture { return []figure.Picture{verdict()[0], f.Draw("the other side")} }
	return frames, nil
}

// toggled takes the cells out of a shape if the first is in it, or else puts them in.
func toggled(shape algo.Shape, cells []algo.Cell) algo.Shape {
	rest := slices.DeleteFunc(slices.Clone(shape), func(at algo.Cell) bool { return slices.Contains(cells, at) })
	if slices.Contains(shape, cells[0]) {
		return rest
	}
	return append(rest, cells...)
}

// A shapePicker offers the free hexominoes, each in the middle of the board.
type shapePicker struct {
	shapes  []algo.Shape
	options []scene.Option
}

func newShapePicker() shapePicker {
	var p shapePicker
	shapes, _ := algo.Polyominoes(6, algo.Free) // the arguments are valid
	for i, s := range shapes {
		rows, cols := s.Size()
		p.shapes = append(p.shapes, shifted(s, (cubeSide-rows)/2, (cubeSide-cols)/2))
		p.options = append(p.options, scene.Option{Label: fmt.Sprint("Hexomino ", i+1), Icon: figure.ShapeIcon(s)})
	}
	return p
}

// find returns which hexomino a shape is, however it lies, or -1.
func (p shapePicker) find(shape algo.Shape) int {
	var images []algo.Shape
	for range 4 {
		shape = shape.Turn()
		images = append(images, shape, shape.Mirror())
	}
	return slices.IndexFunc(p.shapes, func(s algo.Shape) bool { return slices.ContainsFunc(images, sameAs(s.Normal())) })
}
