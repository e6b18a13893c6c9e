package figure

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"example.com/gridbook/algo"
)

// An xyz is a point in space: x to the right, y down, z away from the reader.
type xyz [3]float64

func (p xyz) plus(q xyz, times float64) xyz {
	return xyz{p[0] + q[0]*times, p[1] + q[1]*times, p[2] + q[2]*times}
}

// seen turns p so that the front, the top and the right of a cube are in view,
// after a first turn about the upright axis.
func (p xyz) seen(yaw, pitch float64) xyz {
	sin, cos := math.Sincos(yaw)
	x, z := p[0]*cos+p[2]*sin, p[2]*cos-p[0]*sin
	sin, cos = math.Sincos(pitch)
	return xyz{x, p[1]*cos - z*sin, z*cos + p[1]*sin}
}

// A tile is a unit square in space, with the directions of its own right, down
// and unprinted side.
type tile struct{ centre, right, down, back xyz }

func frontTile() tile { return tile{right: xyz{1, 0, 0}, down: xyz{0, 1, 0}, back: xyz{0, 0, 1}} }

// hinged returns the tile across an edge, folded back by the given angle.
func (t tile) hinged(edge int, angle float64) tile {
	sin, cos := math.Sincos(angle)
	next := t
	axis, sign := &next.right, float64(edgeMove(edge).C)
	if sign == 0 {
		axis, sign = &next.down, float64(edgeMove(edge).R)
	}
	flat := *axis
	*axis = xyz{}.plus(flat, cos).plus(t.back, sign*sin)
	next.back = xyz{}.plus(t.back, cos).plus(flat, -sign*sin)
	next.centre = t.centre.plus(flat, sign/2).plus(*axis, sign/2)
	return next
}

func (t tile) corners() []xyz {
	var corners []xyz
	for _, k := range [][2]float64{{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}} {
		corners = append(corners, t.centre.plus(t.right, k[0]).plus(t.down, k[1]))
	}
	return corners
}

// cubeTile returns a face of the cube whose face 0 is the front tile.
func cubeTile(face int) tile {
	switch face {
	case 0:
		return frontTile()
	case 5:
		return cubeTile(2).hinged(1, math.Pi/2)
	}
	return frontTile().hinged(face-1, math.Pi/2)
}

const viewYaw, viewPitch = 0.5, 0.42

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

// A Fold draws a shape in space, part of the way to a cube. Squares that will
// collide are red, and the faces that will stay bare are outlined.
type Fold struct {
	Shape  algo.Shape
	Amount float64 // 0 is flat, and 1 has every fold at a right angle
	Behind bool    // look from the opposite corner
	Size   int     // of the picture, in pixels
}

// A facet is a tile ready to paint.
type facet struct {
	tile
	pen   pen
	label font
	text  string
}

// Draw draws the shape.
func (f Fold) Draw(title string) Picture {
	steps, folding, err := foldSteps(f.Shape)
	if err != nil {
		return Picture{Err: err}
	}
	if !(f.Amount >= 0 && f.Amount <= 1) {
		return failed("the amount of folding is %v, which is not 0 to 1", f.Amount)
	}
	yaw, pitch := viewYaw*(0.4+0.6*f.Amount), viewPitch*(0.6+0.4*f.Amount)
	if f.Behind {
		yaw, pitch = yaw+math.Pi, -pitch
	}
	facets := f.facets(steps, folding.Missing)
	low, high := xy{math.Inf(1), math.Inf(1)}, xy{math.Inf(-1), math.Inf(-1)}
	for i, k := range facets {
		k.tile = tile{k.centre.seen(yaw, pitch), k.right.seen(yaw, pitch), k.down.seen(yaw, pitch), k.back.seen(yaw, pitch)}
		facets[i] = k
		for _, p := range k.corners() {
			low, high = xy{min(low.x, p[0]), min(low.y, p[1])}, xy{max(high.x, p[0]), max(high.y, p[1])}
		}
	}
	depth := func(k facet) float64 { return math.Round(k.centre[2] * 1e6) }
	slices.SortStableFunc(facets, func(a, b facet) int { return cmp.Compare(depth(b), depth(a)) })

	size := orElse(f.Size, 220)
	c := newCanvas(size, size)
	scale, middle := (size-20)/max(high.x-low.x, high.y-low.y, 2), low.toward(high, 0.5)
	at := func(p xyz) xy { return xy{size/2 + scale*(p[0]-middle.x), size/2 + scale*(p[1]-middle.y)} }
	for _, k := range facets {
		var corners []xy
		for _, p := range k.corners() {
			corners = append(corners, at(p))
		}
		outside := k.back[2] > 0
		if !outside && k.pen.stroke == ink {
			k.pen.fill = panel
		}
		c.polygon(k.pen, corners...)
		if k.back[2] > 0.2 || k.back[2] < -0.2 && f.Amount < 0.6 {
			k.label.size = min(24, scale*0.42, scale*math.Abs(k.back[2])*1.7/float64(len([]rune(k.text))))
			c.text(at(k.centre), k.label, k.text)
		}
	}
	return c.finish(title, fmt.Sprintf("The shape %s in three dimensions, %.0f%% folded. %s", f.Shape, 100*f.Amount, verdict(f.Shape, folding)))
}

func (f Fold) facets(steps []algo.CubeStep, missing []int) []facet {
	var facets []facet
	tiles, covered := map[algo.Cell]tile{}, coverage(steps)
	var layer [6]float64
	for _, s := range steps {
		t, face := frontTile(), s.Pose.Face
		if s.From != s.At {
			t = tiles[s.From].hinged(edgeOf(s), f.Amount*math.Pi/2)
		}
		tiles[s.At] = t
		k := facet{t, pen{fill: faceTint(face), stroke: ink, width: 1.5}, font{bold: true}, fmt.Sprint(face)}
		if covered[face] > 1 {
			// A later square on a face is lifted, so that both show.
			k.centre = k.centre.plus(k.back, -0.1*min(layer[face], 2)*math.Pow(f.Amount, 6))
			k.pen, k.label.colour = pen{fill: paleRed, stroke: red, width: 2}, red
			if f.Amount > 0.9 {
				k.text = fmt.Sprint(face, "×", covered[face])
			}
		}
		layer[face]++
		facets = append(facets, k)
	}
	for _, face := range missing {
		if f.Amount > 0.9 || len(steps) == 0 {
			facets = append(facets, facet{cubeTile(face), pen{stroke: red, width: 2, dashed: true}, font{colour: red, bold: true}, fmt.Sprint(face, "?")})
		}
	}
	return facets
}
