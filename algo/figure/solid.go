package figure

import (
	"fmt"
	"slices"

	"example.com/gridbook/algo"
)

// A Cube draws the cube with one face towards the reader, and names the others.
type Cube struct {
	Pose  algo.Pose
	Arrow bool // show a step across the right edge
}

// Draw draws the cube.
func (k Cube) Draw(title string) Picture {
	faces := append([]int{k.Pose.Face}, k.Pose.Beyond[:]...)
	back := 15
	for i, face := range faces {
		if face < 0 || face > 5 || slices.Contains(faces[:i], face) {
			return failed("a pose needs five different faces from 0 to 5, not %v", faces)
		}
		back -= face
	}
	c := newCanvas(228, 206)
	at := func(p xyz) xy {
		p = p.plus(xyz{0, 0, 0.5}, -1).seen(viewYaw, viewPitch)
		return xy{108 + 92*p[0], 100 + 92*p[1]}
	}
	for side, face := range faces[:3] {
		var corners []xy
		for _, p := range cubeTile(side).corners() {
			corners = append(corners, at(p))
		}
		c.polygon(pen{fill: faceTint(face), stroke: ink, width: 1.5}, corners...)
		label := font{size: 20, colour: blue, bold: true}
		if side == 0 {
			label = font{size: 30, bold: true}
		}
		c.text(at(cubeTile(side).centre), label, face)
	}
	for _, hidden := range []struct {
		face     int
		name     string
		from, to xy
	}{
		{faces[3], "below", xy{92, 164}, xy{92, 178}},
		{faces[4], "left", xy{44, 104}, xy{30, 104}},
		{back, "back", xy{172, 50}, xy{190, 36}},
	} {
		c.line(pen{stroke: muted, dashed: true}, hidden.from, hidden.to)
		label, name := hidden.to.step(hidden.from, -11), xy{0, 18}
		if hidden.name == "below" {
			name = xy{30, 0}
		}
		c.text(label, font{size: 18, colour: blue, bold: true}, hidden.face)
		c.text(label.plus(name.x, name.y), font{size: 11, colour: muted}, hidden.name)
	}
	if k.Arrow {
		edge := at(xyz{0.5, 0.3, 0})
		c.line(pen{stroke: orange, width: 3}, at(xyz{0.05, 0.3, 0}), edge)
		c.arrow(edge, at(xyz{0.5, 0.3, 0.7}), pen{stroke: orange, width: 3})
	}
	return c.finish(title, fmt.Sprintf("A cube with face %d in front, %d on top, %d on the right, %d below, %d on the left and %d at the back.",
		faces[0], faces[1], faces[2], faces[3], faces[4], back))
}
