package algo

// Hilbert returns when the Hilbert curve over a square of side 2^n visits row
// r, column c, counting from 0. The curve starts in the top-left cell and ends
// in the top-right one, and every move is to a neighbour. It takes n steps,
// for n from 0 to 32.
func Hilbert(n, r, c int) (uint64, error) {
	if err := checkInSquare(n, r, c); err != nil {
		return 0, err
	}
	return hilbertSum(n, r, c), nil
}

// hilbertSum is a quadrant sum in which the quadrants come in a U, and the
// first and last are mirrored so that their ends meet the middle two.
func hilbertSum(n, r, c int) uint64 {
	if n == 0 {
		return 0
	}
	h := 1 << (n - 1)
	q := [2][2]uint64{{0, 3}, {1, 2}}[r/h][c/h]
	r, c = r%h, c%h
	switch q {
	case 0:
		r, c = c, r
	case 3:
		r, c = h-1-c, h-1-r
	}
	return q*uint64(h)*uint64(h) + hilbertSum(n-1, r, c)
}
