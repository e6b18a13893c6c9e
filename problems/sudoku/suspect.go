package sudoku

// Suspect passes the samples, and is wrong.
func Suspect(weights []int, target int) bool {
	hopeless := map[int]bool{} // amounts that we have failed to make
	var canMake func(rest []int, left int) bool
	canMake = func(rest []int, left int) bool {
		if left == 0 {
			return true
		}
		for i, w := range rest {
			if w <= left && !hopeless[left-w] && canMake(rest[i+1:], left-w) {
				return true
			}
		}
		hopeless[left] = true
		return false
	}
	return canMake(weights, target)
}
