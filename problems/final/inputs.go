package final

import (
	"math/rand/v2"
	"slices"

	"example.com/gridbook/course/exercise"
	"example.com/gridbook/course/input"
)

// pairs returns m different pairs of n things, or all that there are.
func pairs(rng *rand.Rand, n, m int) (all []Pair) {
	for seen := map[Pair]bool{}; len(all) < min(m, n*(n-1)/2); {
		if p := (Pair{rng.IntN(n), rng.IntN(n)}); p.A < p.B && !seen[p] {
			seen[p], all = true, append(all, p)
		}
	}
	return all
}

func albums(in *exercise.Inputs[Album]) {
	rng := in.Rand
	random := func(n, m, size int) Album {
		patches := input.Map(pairs(rng, n, m), func(p Pair) Patch { return Patch{p.A, p.B, 1 + rng.IntN(size)} })
		return Album{input.Ints(rng, n, size/3, size), patches}
	}
	// One photograph is like all the others, so one group grows, and always from the same side.
	alike := func(n, hub int) Album {
		a := Album{Sizes: input.Ints(rng, n, million-9, million)}
		for i := 1; i < n; i++ {
			a.Patches = append(a.Patches, Patch{min(hub, (hub+i)%n), max(hub, (hub+i)%n), 1 + rng.IntN(million-10)})
		}
		return a
	}
	in.Read(exercise.Samples, "5 5\n9 7 8 4 6\n0 1 2\n1 2 3\n0 2 4\n2 3 8\n3 4 5")
	for i := range 36 {
		in.Add(exercise.Small, random(2+(i+5)/8, 2+i/6, 9))
	}
	in.Read(exercise.Edge, "2 1\n1 1\n0 1 1", "2 1\n3 4\n0 1 1000000", "3 3\n9 9 9\n0 1 5\n0 1 2\n0 1 7", "3 3\n9 9 9\n0 1 1\n1 2 1\n0 2 1", "4 3\n2 9 9 2\n0 1 4\n1 2 5\n2 3 4")
	in.Add(exercise.Edge, random(9, 36, 3), random(30, 20, million), random(40, 120, 99))
	in.Add(exercise.Large, random(1200, 2400, million), random(2500, 5000, million), alike(6000, 0), alike(6000, 5999))
	in.ForPrograms(func() Album { return alike(most, 0) })
	in.ForPrograms(func() Album { return alike(most, most-1) })
	in.ForPrograms(func() Album { return random(most, most, million) })
}

func tours(in *exercise.Inputs[Tour]) {
	random := func(towns, days, tickets, best int) Tour {
		return Tour{input.Table(in.Rand, towns, days, 0, best), tickets}
	}
	in.Read(exercise.Samples, "3 6 2\n5 1 0 2 9 1\n2 4 1 3 0 2\n0 2 8 1 1 7")
	for i := range 36 {
		in.Add(exercise.Small, random(2+i%3, 2+i/6, 1+in.Rand.IntN(3), 9))
	}
	in.Read(exercise.Edge, "1 1 0\n0", "1 3 20\n1000 0 1000", "2 1 5\n3\n4", "2 3 0\n9 0 0\n0 5 5", "2 3 1\n9 9 9\n0 0 0", "3 2 2\n9 0\n0 0\n0 9")
	in.Add(exercise.Edge, random(4, 8, 20, 1000), random(4, 9, 0, 9), random(3, 9, 4, 1))
	in.Add(exercise.Large, random(4, 50, 20, 1000), random(3, 140, 20, 1000), random(4, 250, 20, 1000), random(4, 2000, 2, 1000))
	in.Add(exercise.Large, random(4, 60, 20, 0)) // too slow if 0 stands for "not worked out yet"
	in.ForPrograms(func() Tour { return random(4, 2000, 20, 1000) })
	in.ForPrograms(func() Tour { return Tour{input.Table(in.Rand, 4, 2000, 1000, 1000), 20} })
}

func floors(in *exercise.Inputs[Floor]) {
	random := func(rows, cols, percent int) Floor {
		cells := input.Several(rows*cols, func() byte { return ".#"[(in.Rand.IntN(100)+percent)/100] })
		cells[in.Rand.IntN(rows*cols/2)], cells[rows*cols-1-in.Rand.IntN(cols)] = 'A', 'B'
		return Floor{input.Map(slices.Collect(slices.Chunk(cells, cols)), func(row []byte) string { return string(row) })}
	}
	in.Read(exercise.Samples, "3 4\nA.#.\n....\n.#.B")
	for i := range 36 {
		in.Add(exercise.Small, random(2+i/18, 2+i%3, 20))
	}
	in.Read(exercise.Edge, "1 2\nBA", "1 3\nA#B", "1 6\n.A.B..", "2 2\nA#\n#B", "3 3\n.#B\n.#.\nA..")
	in.Add(exercise.Edge, random(4, 3, 30), random(3, 5, 25), random(4, 4, 15))
	in.Add(exercise.Large, random(7, 7, 20), random(9, 9, 20), random(12, 12, 25), random(12, 12, 15), random(12, 12, 0))
	in.Read(exercise.Large, "7 12\nA...........\n###########.\n............\n.###########\n............\n###########.\nB...........",
		"9 12\n.....#......\n.A...#..#...\n..#..#......\n.....#....#.\n.....#.#....\n#....#......\n...#.#...B..\n.....#..#...\n.#...#......")
}

// rush is a quiet morning, and then a crowd that needs many doctors.
func rush(rng *rand.Rand, n int) Clinic {
	n = min(max(1, n), mostPatients)
	c, quiet := Clinic{Needs: input.Ints(rng, n, million/2, million), Wait: input.Between(rng, 700_000, 800_000)}, n/2
	for i := range n {
		if c.Arrives = append(c.Arrives, 10*i+rng.IntN(10)); i < quiet {
			c.Needs[i] = 1 + rng.IntN(20)
		}
	}
	return c
}

func clinics(in *exercise.Inputs[Clinic]) {
	random := func(n, last, needs, wait int) Clinic {
		return Clinic{slices.Sorted(slices.Values(input.Ints(in.Rand, n, 0, last))), input.Ints(in.Rand, n, 1, needs), wait}
	}
	in.Read(exercise.Samples, "5 2\n0 1 2 3 6\n7 3 2 4 2")
	for i := range 40 {
		in.Add(exercise.Small, random(2+i/6, 6, 8, i%4))
	}
	in.Read(exercise.Edge, "1 0\n0\n1", "3 0\n5 5 5\n1 1 1", "3 0\n0 2 4\n2 2 2", "2 1000000\n1000000 1000000\n1000000 1000000", "4 1\n0 9 9 9\n1 2 2 2", "5 1\n0 0 1 2 3\n9 1 1 1 1")
	in.Add(exercise.Edge, random(20, 0, 9, 9), random(30, 60, 30, 5), random(40, million, million, 200_000))
	in.Add(exercise.Large, random(600, 9000, 9000, 500), rush(in.Rand, 1200), rush(in.Rand, 2500), rush(in.Rand, 9000))
	in.ForPrograms(func() Clinic { return rush(in.Rand, mostPatients) })
	in.ForPrograms(func() Clinic {
		return Clinic{make([]int, mostPatients), input.Ints(in.Rand, mostPatients, 1, million), 0}
	})
}

// party has about as many friendships as the limit allows.
func party(rng *rand.Rand, n int) Banquet {
	b := Banquet{N: min(max(3, n), 14)}
	for _, p := range pairs(rng, b.N, b.N*b.N) {
		if more := (Banquet{b.N, append(b.Friends, p)}); more.check() == nil {
			b = more
		}
	}
	return b
}

func banquets(in *exercise.Inputs[Banquet]) {
	cooler := func(n, lost int) Banquet {
		b := party(in.Rand, n)
		return Banquet{n, b.Friends[lost:]}
	}
	in.Read(exercise.Samples, "5 7\n0 1\n1 2\n2 3\n3 4\n0 4\n0 2\n1 3")
	for i := range 30 {
		in.Add(exercise.Small, cooler(4+i/8, i%4))
	}
	in.Read(exercise.Edge, "3 1\n1 2", "3 3\n0 1\n0 2\n1 2", "4 3\n0 1\n1 2\n2 3", "6 6\n0 1\n1 2\n0 2\n3 4\n4 5\n3 5", "5 6\n0 1\n1 2\n0 2\n0 3\n3 4\n0 4")
	in.Add(exercise.Edge, cooler(8, 0), cooler(8, 2), cooler(8, 5))
	in.Add(exercise.Large, cooler(10, 0), cooler(12, 0), cooler(13, 1), cooler(14, 4), cooler(14, 0), cooler(14, 0))
}

func randomSea(rng *rand.Rand, n, m, longest int) Sea {
	return Sea{n, input.Map(pairs(rng, n, m), func(p Pair) Ferry { return Ferry{p.A, p.B, 1 + rng.IntN(longest), 1 + rng.IntN(longest)} })}
}

func busySea(rng *rand.Rand, n int) Sea {
	n = min(max(2, n), most)
	return randomSea(rng, n, 2*n, 9)
}

// port has ever quicker boats to island 1, and slow ones from there to all the
// rest. It is too much for a search that leaves an island once for each boat that betters its time.
func port(n int) Sea {
	s := Sea{N: n}
	for i := 2; i < n; i++ {
		s.Ferries = append(s.Ferries, Ferry{0, 1, 1, n - i}, Ferry{1, i, 1, million - n + i})
	}
	return s
}

func seas(in *exercise.Inputs[Sea]) {
	rng := in.Rand
	random := func(n, m, longest int) Sea { return randomSea(rng, n, m, longest) }
	// The quick way calls at every island. There may be a slow boat straight to each, whose time is bettered over and over.
	coast := func(n, longest int, straight bool) Sea {
		s, name := Sea{N: n}, slices.Concat([]int{0}, input.Map(rng.Perm(n-2), func(i int) int { return i + 1 }), []int{n - 1})
		for i := 1; i < n; i++ {
			s.Ferries = append(s.Ferries, Ferry{min(name[i-1], name[i]), max(name[i-1], name[i]), 1 + rng.IntN(longest), 1 + rng.IntN(longest)})
			if straight {
				s.Ferries = append(s.Ferries, Ferry{0, name[i], million, 10 * i})
			}
		}
		rng.Shuffle(len(s.Ferries), func(i, j int) { s.Ferries[i], s.Ferries[j] = s.Ferries[j], s.Ferries[i] })
		return s
	}
	in.Read(exercise.Samples, "4 5\n0 1 5 2\n0 2 3 5\n1 2 4 3\n1 3 9 3\n2 3 3 4")
	for i := range 40 {
		in.Add(exercise.Small, random(3+i/10, 2+i/6, 9))
	}
	in.Read(exercise.Edge, "2 1\n0 1 1 1", "3 1\n0 1 1 1", "3 2\n0 1 7 4\n1 2 4 1", "2 3\n0 1 1 9\n0 1 1000000 2\n0 1 1 5", "4 3\n0 2 1 1\n1 2 5 1\n1 3 1 1000000", "4 4\n0 1 1 9\n0 2 1 1\n1 2 1 1\n1 3 1 1")
	in.Add(exercise.Edge, coast(9, million, false), coast(9, 9, true), random(30, 70, 99), random(60, 200, million))
	in.Add(exercise.Large, random(1200, 2400, 1000), coast(2500, 3, true), coast(6000, million, false), coast(6000, 3, true), port(3000))
	in.ForPrograms(func() Sea { return coast(most, 3, true) })
	in.ForPrograms(func() Sea { return random(most, 2*most, million) })
	in.ForPrograms(func() Sea { return port(most) })
}
