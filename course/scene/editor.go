package scene

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/gridbook/algo"
	"example.com/gridbook/course/input"
	"example.com/gridbook/course/msg"
	"example.com/gridbook/course/trace"
)

// Fits reports whether no size of an input is more than mostDrawn. If one is, the scene says so.
func Fits[In any](s *Scene, shape input.Shape[In], in In, mostDrawn int) bool {
	for _, k := range shape.Knobs(in) {
		if k.IsSize && k.Value > mostDrawn {
			s.Frames = func() ([]trace.Frame, error) {
				return nil, msg.Errorf("%s is %d, which is too large to draw: the playground draws up to %d", k.Name, k.Value, mostDrawn)
			}
			return false
		}
	}
	return true
}

// Edit gives a scene the editor that follows from a shape: a control for each size
// and number, and a pointer that paints the cells of the first table, unless the scene
// has a pointer. Of a list's items it edits the one that is the scene's Part. A control whose ID the scene has is left out.
func Edit[In any](s *Scene, shape input.Shape[In], in In, mostDrawn int, wrap func(In) Input) {
	var cells []input.Knob
	for _, k := range shape.Knobs(in) {
		switch {
		case k.Item != 0 && k.Item != s.Part:
		case k.IsCell && (cells == nil || k.Name == cells[0].Name):
			cells = append(cells, k)
		case !k.IsCell && k.Min < k.Max && !slices.ContainsFunc(s.Controls, func(c Control) bool { return c.ID == k.Name }):
			if k.IsSize {
				k.Max = min(k.Max, mostDrawn)
			}
			s.Add(Control{Kind: Number, ID: k.Name, Label: k.Name, Value: k.Value, Min: k.Min, Max: k.Max, Edit: func(v int) Input {
				k.Value = v
				return wrap(shape.With(in, k))
			}})
		}
	}
	if cells != nil && s.Pointer == nil {
		s.Pointer = painter(s, cells, func(changed []input.Knob) Input { return wrap(shape.With(in, changed...)) })
	}
}

// painter steps a cell through its values if there are two or three, and otherwise paints it with a chosen one.
func painter(s *Scene, cells []input.Knob, with func([]input.Knob) Input) *Pointer {
	last, values := cells[len(cells)-1], []int(nil)
	for _, k := range cells {
		if k.Values != nil {
			values = k.Values
		}
	}
	name := func(v int) string {
		if last.Letter {
			return string(rune(v))
		}
		return strconv.Itoa(v)
	}
	hint, next := msg.T("Click or drag over cells to change them."), func(v int) int { return values[(slices.Index(values, v)+1)%len(values)] }
	if len(values) == 0 || len(values) > 3 {
		brush := Control{Kind: Number, ID: "paint", Label: msg.T("Paint"), Default: max(last.Min, min(1, last.Max)), Min: last.Min, Max: last.Max, Cosmetic: true}
		if last.Letter {
			brush.Kind, brush.Default, brush.Min = Choice, 0, 0
			for _, v := range values {
				brush.Options = append(brush.Options, Option{Label: name(v)})
			}
		}
		paint := s.Setting(brush)
		if last.Letter && len(values) > 0 {
			paint = values[paint]
		}
		hint, next = msg.T("Choose what to paint, and click or drag over cells."), func(int) int { return paint }
	}
	at := func(cell algo.Cell) input.Knob {
		i, _ := slices.BinarySearchFunc(cells, cell, func(k input.Knob, c algo.Cell) int { return cmp.Or(k.Row-c.R, k.Col-c.C) })
		return cells[min(i, len(cells)-1)]
	}
	return &Pointer{
		Hint: hint, Rows: last.Row + 1, Cols: last.Col + 1,
		Name: func(cell algo.Cell) string {
			return msg.T("Row %d, column %d: %s", cell.R, cell.C, name(at(cell).Value))
		},
		Edit: func(g Gesture) Input {
			var changed []input.Knob
			for _, cell := range g.Cells {
				if k := at(cell); !k.Letter || k.Values != nil { // a mark that there is one of stays
					if k.Value = next(k.Value); changed != nil {
						k.Value = changed[0].Value
					}
					changed = append(changed, k)
				}
			}
			return with(changed)
		},
	}
}
