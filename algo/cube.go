package algo

// A Pose says how a square lies on the cube. Faces are numbered 0 to 5, and
// the opposite pairs are 0–5, 1–3 and 2–4.
type Pose struct {
	Face   int    // the face that the square covers
	Beyond [4]int // the faces beyond its edges: up, right, down, left
}

// cross returns the pose of the square on the other side of an edge.
func (p Pose) cross(edge int) Pose {
	opposite := [6]int{5, 3, 4, 1, 2, 0}
	next := Pose{Face: p.Beyond[edge], Beyond: p.Beyond} // the two sides stay
	next.Beyond[(edge+2)%4] = p.Face                     // behind: the old face
	next.Beyond[edge] = opposite[p.Face]                 // ahead: its opposite
	return next
}

// A CubeStep is the visit of [CubeNet] to one square.
type CubeStep struct {
	At   Cell
	From Cell // the square it came from; At itself for the first
	Pose Pose
}

// A Folding tells where the squares of a shape land on the cube.
type Folding struct {
	Net        bool         // six squares, all reached, no face twice
	Faces      map[Cell]int // the face of each square that was reached
	Collisions [][2]Cell    // the first square on a face, with a later one on it
	Missing    []int        // the faces left bare
	Unreached  []Cell       // the squares not connected to the first
}

// CubeNet folds a shape onto a cube, with its first square as face 0, and tells
// whether it is a net. It visits each square once. A shape of any size, in any
// number of pieces, gets an answer; one that lists a square twice is an error.
func CubeNet(shape Shape, step func(CubeStep)) (Folding, error) {
	paper, err := shape.set()
	if err != nil {
		return Folding{}, err
	}
	var f Folding
	if len(shape) > 0 {
		f = spreadFaces(paper, shape[0], step)
	}
	var covered [6]bool
	for _, at := range shape {
		if face, reached := f.Faces[at]; reached {
			covered[face] = true
		} else {
			f.Unreached = append(f.Unreached, at)
		}
	}
	for face := range covered {
		if !covered[face] {
			f.Missing = append(f.Missing, face)
		}
	}
	return f, nil
}

// spreadFaces searches the paper depth-first, carrying a pose across each edge.
func spreadFaces(paper map[Cell]bool, start Cell, step func(CubeStep)) Folding {
	f := Folding{Faces: map[Cell]int{}}
	owner := map[int]Cell{} // the first square on each face

	// Invariant: with start glued to face 0, at folds to where pose says.
	var visit func(at, from Cell, pose Pose)
	visit = func(at, from Cell, pose Pose) {
		f.Faces[at] = pose.Face
		report(step, CubeStep{at, from, pose})
		if first, taken := owner[pose.Face]; taken {
			f.Collisions = append(f.Collisions, [2]Cell{first, at})
		} else {
			owner[pose.Face] = at
		}
		for edge, move := range around() {
			next := at.Add(move)
			if _, seen := f.Faces[next]; paper[next] && !seen {
				visit(next, at, pose.cross(edge))
			}
		}
	}
	visit(start, start, Pose{0, [4]int{1, 2, 3, 4}})

	f.Net = len(paper) == 6 && len(f.Faces) == 6 && len(f.Collisions) == 0
	return f
}
