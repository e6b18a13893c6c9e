package columns

import (
	"math/rand/v2"
	"slices"

	"example.com/gridbook/algo/order"
	"example.com/gridbook/course/draw"
	"example.com/gridbook/course/exercise"
	"example.com/gridbook/course/input"
	"example.com/gridbook/course/msg"
)

const longest = 400_000 // of an exercise's lists

type (
	twoLists struct{ A, B []int }
	list     struct{ Numbers []int }
)

func tasks() []exercise.Task {
	return []exercise.Task{
		exercise.Func[twoLists, int]{
			Name:      "columns/closest",
			Statement: msg.T("Two lists are in rising order. Take one number from each. How small can their difference be?"),
			Answer: func(l twoLists) int {
				best := 2 * billion
				for _, x := range l.A {
					i, _ := slices.BinarySearch(l.B, x)
					for _, y := range l.B[max(0, i-1):min(i+1, len(l.B))] {
						best = min(best, max(x-y, y-x))
					}
				}
				return best
			},
			Inputs: pairs, Random: randomPair, Steps: func(l twoLists) int { return 400 * (len(l.A) + len(l.B)) },
			Draw: func(l twoLists) []draw.Picture { return append(row(l.A, "a"), row(l.B, "b")...) },
		}.Task(),
		onLists(1, 1_000_000, exercise.Func[list, int]{
			Name:      "columns/piles",
			Statement: msg.T("You have sorted piles of the given sizes. Merging two piles costs the size of the new pile. What is the least cost of merging them all into one? It may need 64 bits."),
			Answer: func(l list) (cost int) {
				old, made := slices.Sorted(slices.Values(l.Numbers)), []int(nil)
				least := func() (x int) {
					if len(made) == 0 || len(old) > 0 && old[0] <= made[0] {
						x, old = old[0], old[1:]
					} else {
						x, made = made[0], made[1:]
					}
					return x
				}
				for range len(l.Numbers) - 1 {
					pile := least() + least()
					made, cost = append(made, pile), cost+pile
				}
				return cost
			},
		}).Task(),
		whole().Break("columns/break", msg.T("Find a legal table on which the suspect is wrong."), func(t Table) int { return Suspect(t.Rows) }),
		onLists(-billion, billion, exercise.Func[list, int]{
			Name:      "columns/inversions",
			Statement: msg.T("How many pairs of a list's numbers are out of order, with a greater one somewhere before a smaller one? The count may need 64 bits."),
			Inputs: func(in *exercise.Inputs[list]) {
				in.Add(exercise.Large, falling(input.Ints(in.Rand, 66_000, -billion, billion))) // over 2³¹ such pairs
			},
			Answer: func(l list) (count int) {
				sorted, seen := slices.Sorted(slices.Values(l.Numbers)), make([]int, len(l.Numbers)+1) // a Fenwick tree
				for before, x := range l.Numbers {
					rank, _ := slices.BinarySearch(sorted, x)
					count += before
					for i := rank + 1; i > 0; i -= i & -i {
						count -= seen[i]
					}
					for i := rank + 1; i < len(seen); i += i & -i {
						seen[i]++
					}
				}
				return count
			},
		}).Task(),
		onLists(-billion, billion, exercise.Func[list, []int]{
			Name:      "columns/medians",
			Statement: msg.T("Numbers arrive one by one. After each, give the median of those so far. Of two middle numbers, take the smaller."),
			Answer: func(l list) (medians []int) {
				var low, high []int
				for _, x := range l.Numbers {
					low = order.Push(low, x)
					high = order.Push(high, -low[0])
					if low = order.Pop(low); len(high) > len(low) {
						low = order.Push(low, -high[0])
						high = order.Pop(high)
					}
					medians = append(medians, low[0])
				}
				return medians
			},
		}).Task(),
	}
}

func row(numbers []int, title string) []draw.Picture {
	if len(numbers) > 16 {
		return nil
	}
	return []draw.Picture{draw.Array{Values: numbers}.Draw(title)}
}

func falling(xs []int) list { slices.Sort(xs); slices.Reverse(xs); return list{xs} }

// onLists gives an exercise its lists, of numbers from lo to hi, besides any inputs of its own.
func onLists[Out any](lo, hi int, f exercise.Func[list, Out]) exercise.Func[list, Out] {
	f.Shape = func(l *list, f *input.Form) {
		f.Numbers("numbers", &l.Numbers, f.Size("N", len(l.Numbers), input.Range(1, longest)), input.Range(lo, hi))
	}
	own := f.Inputs
	f.Inputs = func(in *exercise.Inputs[list]) {
		in.Random(exercise.Small, 20, 1, 4)
		in.Read(exercise.Samples, "6\n5 2 7 4 1 6")
		in.Random(exercise.Small, 40, 4, 10)
		some := func(n, lo, hi int) []int { return input.Ints(in.Rand, n, lo, hi) }
		in.Add(exercise.Edge, list{[]int{lo}}, list{[]int{hi}}, list{[]int{hi, lo}}, list{slices.Repeat(some(1, 1, 9), 9)},
			list{some(15, 1, 2)}, falling(some(9, 1, 99)), list{slices.Sorted(slices.Values(some(9, 1, 99)))})
		// Whichever way a sorted slice runs, one of these makes it shift many numbers to let a new one in.
		halfSmall := input.Several(12_000, func() int { return lo + in.Rand.IntN(hi-lo)>>(10*in.Rand.IntN(2)) })
		in.Add(exercise.Large, list{halfSmall}, falling(some(8000, hi/2, hi)))
		if own != nil {
			own(in)
		}
		in.ForPrograms(func() list { return list{some(longest/2, lo, hi)} })
		in.ForPrograms(func() list { return falling(some(longest, hi/2000, hi/1000)) })
	}
	f.Steps = func(l list) int { return 1200 * len(l.Numbers) }
	f.Draw = func(l list) []draw.Picture { return row(l.Numbers, "") }
	return f
}

func (l *twoLists) Shape(f *input.Form) {
	n, m := f.Size("N", len(l.A), input.Range(1, longest)), f.Size("M", len(l.B), input.Range(1, longest))
	f.Numbers("a", &l.A, n, input.Range(-billion, billion))
	f.Numbers("b", &l.B, m, input.Range(-billion, billion))
	f.Rising("a", l.A)
	f.Rising("b", l.B)
}

func rising(rng *rand.Rand, n, lo, hi, parity int) []int {
	return slices.Sorted(slices.Values(input.Several(max(n, 1), func() int { return input.Between(rng, lo/4, hi/4-1)*4 + parity })))
}

func randomPair(rng *rand.Rand, size int) twoLists {
	most := 12 * (size + 1) * (size + 1)
	return twoLists{rising(rng, size, 0, most, 0), rising(rng, 1+rng.IntN(size+1), 0, most, rng.IntN(4))}
}

func pairs(in *exercise.Inputs[twoLists]) {
	in.Read(exercise.Edge, "1 1\n3\n3", "1 2\n9\n1 8", "2 1\n1 8\n9", "1 1\n-1000000000\n1000000000", "2 2\n1 2\n7 9", "3 2\n-9 4 4\n-5 9")
	in.Read(exercise.Samples, "4 5\n3 11 24 40\n7 18 26 33 50")
	in.Random(exercise.Small, 50, 1, 8)
	in.Add(exercise.Edge, twoLists{rising(in.Rand, 9, -99, -9, 0), rising(in.Rand, 9, 0, 99, 1)}, twoLists{rising(in.Rand, 9, 0, 99, 0), rising(in.Rand, 9, -99, -9, 1)})
	long := func(n int) twoLists {
		return twoLists{rising(in.Rand, n, -billion, billion, 0), rising(in.Rand, n, -billion, billion, 2)}
	}
	in.Add(exercise.Large, long(5000), twoLists{rising(in.Rand, 5000, 0, billion/2, 0), rising(in.Rand, 5000, billion/2, billion, 0)})
	in.ForPrograms(func() twoLists { return long(longest) })
}
