package algo

// A vector is a direction in space: x to the right, y down the page, z into it.
type vector [3]int

// roll returns where v points once the die has tipped over in the direction of
// move: a quarter turn that takes the leading side to the bottom.
func (v vector) roll(move Cell) vector {
	x, y, z := v[0], v[1], v[2]
	if move.C != 0 {
		return vector{-move.C * z, y, move.C * x}
	}
	return vector{x, -move.R * z, move.R * y}
}

// RollDie tells whether a shape is a net of the cube, without the rules of
// [CubeNet]. It rolls a die over the shape, turning it in three dimensions, and
// returns the number of pips that is underneath on each square it can reach.
// The shape is a net if it has six squares and they take six different prints.
func RollDie(shape Shape) (prints map[Cell]int, net bool, err error) {
	paper, err := shape.set()
	if err != nil || len(shape) == 0 {
		return nil, false, err
	}
	prints = map[Cell]int{}
	used := map[int]bool{}
	var visit func(at Cell, die [6]vector)
	visit = func(at Cell, die [6]vector) {
		for i, side := range die {
			if side == (vector{0, 0, 1}) {
				prints[at], used[i] = i+1, true
			}
		}
		for _, move := range around() {
			if next := at.Add(move); paper[next] && prints[next] == 0 {
				var rolled [6]vector
				for i, side := range die {
					rolled[i] = side.roll(move)
				}
				visit(next, rolled)
			}
		}
	}
	// Where the sides with 1 to 6 pips point. Opposite sides add up to 7.
	visit(shape[0], [6]vector{{0, 0, 1}, {0, -1, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, 0, -1}})
	return prints, len(shape) == 6 && len(used) == 6, nil
}
