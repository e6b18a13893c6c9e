package square

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"testing"

	"example.com/gridbook/algo"
	"example.com/gridbook/algo/table"
	"example.com/gridbook/course"
	"example.com/gridbook/course/coursetest"
	"example.com/gridbook/course/input"
	"example.com/gridbook/course/scene"
)

// Each of these answers by another method than the task's own, and makes the slip that it is told to.

func count(slip string) any {
	return func(cloth [][]int) (squares int) {
		for k := 1; len(cloth) > 0 && len(cloth[0]) > 0; k++ { // cloth marks the squares of side k
			found := 0
			for r, row := range cloth {
				for c := range row {
					if found += row[c]; r > 0 && c > 0 {
						far := row[c]
						if slip == "three corners" {
							far = 1
						}
						cloth[r-1][c-1] &= cloth[r-1][c] & row[c-1] & far
					}
				}
			}
			if found == 0 {
				break
			}
			if k > 1 || slip != "no single cells" {
				squares += found
			}
			cloth = input.Map(cloth[:len(cloth)-1], func(row []int) []int { return row[:len(row)-1] })
		}
		return squares
	}
}

func nights(slip string) any {
	return func(fees []int) int {
		ending := slices.Clone(fees) // the most, if she sings that night last
		for i := range fees {
			for j := range i - 1 {
				if slip != "every other night" || j == i-2 {
					ending[i] = max(ending[i], ending[j]+fees[i])
				}
			}
		}
		if slip == "sings last" {
			return ending[len(fees)-1]
		}
		return slices.Max(ending)
	}
}

func share(slip string) any {
	return func(weights []int) int {
		slices.Sort(weights)
		if slip == "repeats once" {
			weights = slices.Compact(weights)
		}
		gaps := []int{0}
		for _, w := range slices.Backward(weights) {
			next := input.Map(gaps, func(gap int) int { return max(gap-w, w-gap) })
			if slip != "greedy" {
				next = append(next, input.Map(gaps, func(gap int) int { return gap + w })...)
			}
			slices.Sort(next)
			gaps = slices.Compact(next)
		}
		if slip == "parity" {
			return gaps[0] % 2
		}
		return gaps[0]
	}
}

func common(slip string) any {
	return func(a, b string) string {
		below := make([]string, len(b)+1) // of suffixes
		for i := len(a) - 1; i >= 0; i-- {
			row := make([]string, len(b)+1)
			for j := len(b) - 1; j >= 0; j-- {
				switch {
				case a[i] == b[j] && slip == "backwards":
					row[j] = below[j+1] + a[i:i+1]
				case a[i] == b[j] && slip == "a letter twice":
					row[j] = a[i:i+1] + below[j]
				case a[i] == b[j]:
					row[j] = a[i:i+1] + below[j+1]
				case len(row[j+1]) >= len(below[j]) || slip == "greedy":
					row[j] = row[j+1]
				default:
					row[j] = below[j]
				}
			}
			below = row
		}
		return below[0]
	}
}

func downhill(slip string) any {
	return func(h [][]int) int {
		n, m := len(h), len(h[0])
		order, ways := make([]int, n*m), make([]int, n*m)
		for i := range order {
			order[i] = i
		}
		if ways[0] = 1; slip != "reading order" {
			slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(h[j/m][j%m], h[i/m][i%m]) })
		}
		for _, i := range order {
			for way, d := range map[string][2]int{"up": {-1, 0}, "down": {1, 0}, "left": {0, -1}, "right": {0, 1}} {
				r, c := i/m+d[0], i%m+d[1]
				if min(r, c) < 0 || r >= n || c >= m || slip == "never "+way {
					continue
				}
				if fall := h[i/m][i%m] - h[r][c]; fall > 0 || fall == 0 && slip == "level too" {
					if ways[r*m+c] += ways[i]; slip != "no modulus" {
						ways[r*m+c] %= 1_000_000_007
					}
				}
			}
		}
		return ways[n*m-1]
	}
}

func TestChecksAreJust(t *testing.T) {
	p := Problem()
	try := func(name string, answer func(slip string) any, slips ...string) {
		coursetest.Answers(t, p, name, answer(""), input.Map(slips, answer)...)
	}
	try("square/count", count, "three corners", "no single cells")
	try("square/nights", nights, "every other night", "sings last")
	try("square/share", share, "greedy", "parity", "repeats once")
	try("square/common", common, "backwards", "a letter twice", "greedy")
	try("square/downhill", downhill, "reading order", "never up", "never left", "level too", "no modulus")
}

func TestAProgramMayPrintAnEmptySubsequenceEitherWay(t *testing.T) {
	task, p, err := course.Course{Problems: []course.Problem{Problem()}}.Task("square/common")
	for _, c := range []struct {
		words, printed string
		right          bool
	}{{"A\nZ", "\n", true}, {"A\nZ", "-\n", true}, {"AB\nBA", "B\r\n", true}, {"AB\nBA", "A", true}, {"AB\nBA", "", false}, {"AB\nBA", "-A", false}, {"AB\nBA", "A\nB", false}} {
		if err := input.Judge(course.Must(course.Must(task, err).Parse(c.words, p.Parse)), c.printed); (err == nil) != c.right {
			t.Errorf("%q for %q: %v", c.printed, c.words, err)
		}
	}
}

func TestTopDownStepsStoreWhatRecallDoes(t *testing.T) {
	const text = "3 4\n1101\n1011\n1111"
	p, s := Problem(), &scene.Scene{Settings: scene.Settings{"order": 1}}
	if err := p.Playground.Stage(s, course.Must(p.Parse(text))); err != nil {
		t.Fatal(err)
	}
	want, got := map[algo.Cell]int{}, map[string]bool{}
	table.Recall(algo.Digits(strings.Fields(text)[2:]...), want, 3, 4)
	for _, f := range course.Must(s.Frames()) {
		if pictures := s.Pictures(f); pictures[0].Err != nil {
			t.Fatal(pictures[0].Err)
		}
		if f.Line == "memo[at] = 1" && f.Calls[0] == "Recall(3, 4)" {
			got[f.Calls[len(f.Calls)-1]] = true
		}
	}
	if len(got) != len(want) || !got["Recall(1, 1)"] {
		t.Errorf("the steps store %v, and Recall stores %v", slices.Sorted(maps.Keys(got)), want)
	}
	if got := s.Pointer.Edit(scene.Gesture{Cells: []algo.Cell{{R: 1, C: 0}, {R: 1, C: 1}}}); got.String() != "3 4\n1101\n0011\n1111\n" {
		t.Errorf("a drag from a sound cell gives %q", got)
	}
}
