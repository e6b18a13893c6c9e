package square

import (
	"example.com/gridbook/algo/table"
)

// Suspect passes the sample, and is wrong.
func Suspect(cloth [][]int) int {
	side, best := table.New(len(cloth)+1, len(cloth[0])+1), 0
	for r, row := range cloth {
		for c, sound := range row {
			k := side[r][c] // of the square that ends diagonally before
			for i := 1; i <= k; i++ {
				if cloth[r-i][c] == 0 || cloth[r][c-i] == 0 {
					k = 0
				}
			}
			if sound == 1 {
				side[r+1][c+1] = k + 1
				best = max(best, k+1)
			}
		}
	}
	return best * best
}
