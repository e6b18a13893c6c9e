package midterm

import (
	"math/rand/v2"

	"example.com/gridbook/course/exercise"
	"example.com/gridbook/course/input"
)

func towns(in *exercise.Inputs[Town]) {
	random := func(rows, cols, percent int) Town {
		town := input.Several(rows, func() []byte {
			return input.Several(cols, func() byte { return ".#"[(in.Rand.IntN(100)+percent)/100] })
		})
		r, c := in.Rand.IntN(rows/2+1), in.Rand.IntN(cols/2+1)
		if town[r][c] = 'S'; rows > 9 { // it has room to turn round
			copy(town[r][c:], "S.")
			copy(town[r+1][c:], "..")
		}
		return Town{input.Map(town, func(row []byte) string { return string(row) })}
	}
	in.Read(exercise.Samples, "4 6\n.#.#..\nS....#\n.#..#.\n.#....")
	for i := range 40 {
		in.Add(exercise.Small, random(2+i/14, 3+i%3, 20))
	}
	in.Read(exercise.Edge, "1 1\nS", "1 4\n.S..", "4 1\n.\nS\n.\n.", "2 2\n.#\n.S", "3 4\n.#..\n.S.#\n#..#", "3 3\n#.#\n.S.\n#..")
	for range 6 {
		in.Add(exercise.Edge, random(5, 7, 25))
	}
	in.Add(exercise.Large, random(12, 12, 10), random(25, 25, 15), random(50, 20, 10), random(50, 50, 25), random(50, 50, 15), random(50, 50, 0))
}

func bakeries(in *exercise.Inputs[Bakery]) {
	random := func(n, warm, bake, order int) Bakery {
		return Bakery{input.Ints(in.Rand, n, 0, warm), input.Ints(in.Rand, n, 1, bake), order}
	}
	in.Read(exercise.Samples, "3 6\n0 3 8\n3 2 1")
	for i := range 30 {
		in.Add(exercise.Small, random(1+i/8, 7, 4, 1+in.Rand.IntN(9)))
	}
	in.Read(exercise.Edge, "1 1\n0\n1", "3 2\n0 0 0\n5 5 5", "2 3\n9000 0\n1 4", "2 1\n0 7\n1000 1", "2 9\n0 0\n1000 999")
	in.Add(exercise.Edge, random(5, 900, 3, 20), random(6, 0, 1000, 7), random(9, 50, 2, 300))
	in.Read(exercise.Large, "1 1000000000\n1000000\n1000")
	for n := 60; n < 1000; n *= 2 {
		in.Add(exercise.Large, random(n, 1_000_000, 1000, input.Between(in.Rand, n, 1000*n)*1000))
	}
	in.Add(exercise.Large, random(900, 1000, 2, 1_000_000_000), random(700, 1_000_000, 3, 999_999_999)) // by a very late minute, these bake more than an int holds
	in.ForPrograms(func() Bakery { return random(mostOvens, 1_000_000, 1000, 1_000_000_000) })
}

func carousels(in *exercise.Inputs[Carousel]) {
	// Three colours are rare and far apart, so that every photograph is long.
	rare := func(n, common int) Carousel {
		colours, start := input.Ints(in.Rand, n, 1, common), in.Rand.IntN(n)
		for i := range 3 {
			colours[(start+i*n/4+in.Rand.IntN(n/8))%n] = n - i
		}
		return Carousel{colours}
	}
	in.Read(exercise.Samples, "9\n1 3 2 2 4 2 2 4 1")
	for i := range 36 {
		in.Add(exercise.Small, Carousel{input.Ints(in.Rand, 4+i/5, 1, 3+i%2)})
	}
	in.Read(exercise.Edge, "1\n1", "3\n3 3 3", "4\n4 2 3 1", "6\n6 1 1 1 1 2", "7\n1 2 2 1 3 3 1", "8\n2 1 1 3 1 1 2 3")
	in.Add(exercise.Edge, rare(12, 2), rare(12, 5), rare(40, 4), rare(90, 30))
	in.Add(exercise.Large, rare(2500, 9), rare(5000, 99), rare(10_000, 2), rare(20_000, 1500))
	in.ForPrograms(func() Carousel { return rare(longest, longest/20) })
	in.ForPrograms(func() Carousel { return Carousel{input.Map(in.Rand.Perm(longest), func(i int) int { return i + 1 })} })
}

func carpets(in *exercise.Inputs[Carpet]) {
	random := func(n, ends int) Carpet { // its rows are within 1/ends of the top and of the bottom
		motif := input.Several(3, func() string {
			return []string{"#..", ".#.", "..#", "##.", "#.#", ".##", "###"}[in.Rand.IntN(7)]
		})
		a, b := in.Rand.IntN(side(n)/ends), side(n)-1-in.Rand.IntN(side(n)/ends)
		return Carpet{motif, n, min(a, b), max(a, b)}
	}
	in.Read(exercise.Samples, "##.\n.#.\n###\n2 2 6")
	for i := range 30 {
		in.Add(exercise.Small, random(1+(i+6)/12, 1))
	}
	in.Read(exercise.Edge, "...\n...\n...\n1 0 2", "###\n...\n#..\n2 0 8", "...\n.#.\n...\n3 13 13", "...\n##.\n###\n2 0 4", "#.#\n###\n...\n3 5 26", "#..\n##.\n###\n3 0 0")
	in.Add(exercise.Edge, random(3, 9), random(4, 1), random(4, 27))
	in.Add(exercise.Large, random(8, 3), random(13, 3), random(17, 9), random(mostRounds, 3), random(mostRounds, 81))
	in.Read(exercise.Large, "###\n###\n###\n19 0 1162261466", "###\n###\n###\n19 1 1162261465", "###\n#.#\n###\n19 1162261466 1162261466")
}

func weathers(in *exercise.Inputs[Weather]) {
	about := func(n, spread int) Weather {
		mean := input.Between(in.Rand, spread-30, 30-spread)
		return Weather{input.Ints(in.Rand, n, mean-spread, mean+spread), mean}
	}
	in.Read(exercise.Samples, "7 4\n3 5 4 9 1 2 -2")
	for i := range 30 {
		in.Add(exercise.Small, Weather{input.Ints(in.Rand, 2+i/4, -2, 4), input.Between(in.Rand, -1, 2)})
	}
	in.Read(exercise.Edge, "1 30\n30", "1 30\n-30", "4 -30\n-30 -30 -30 -30", "2 1\n1 2", "5 0\n30 -30 30 -30 30", "3 -30\n30 30 30")
	in.Add(exercise.Edge, about(9, 1), about(12, 2), about(200, 30))
	in.Add(exercise.Large, about(2500, 30), about(5000, 1), about(10_000, 9), about(20_000, 5), about(66_000, 0)) // the last has over 2³¹ spells
	in.ForPrograms(func() Weather { return about(longest, 0) })
	in.ForPrograms(func() Weather { return about(longest, 20) })
}

// mill has groups of so many wheels, in which a belt joins wheels that are at most reach
// apart. All could turn, but that some of the extra belts are then crossed by chance.
func mill(rng *rand.Rand, n, group, reach, extra, byChance int) Mill {
	m, name, way := Mill{N: n}, rng.Perm(n), input.Ints(rng, n, 0, 1)
	join := func(a, flip int) {
		if a%group > 0 {
			b := a - 1 - rng.IntN(min(reach, a%group))
			m.Belts = append(m.Belts, Belt{min(name[a], name[b]), max(name[a], name[b]), way[a] ^ way[b] ^ flip})
		}
	}
	for a := range n {
		join(a, 0)
	}
	for i := range extra + byChance {
		join(rng.IntN(n), rng.IntN(2)*min(1, max(0, i+1-extra)))
	}
	rng.Shuffle(len(m.Belts), func(i, j int) { m.Belts[i], m.Belts[j] = m.Belts[j], m.Belts[i] })
	return m
}

func mills(in *exercise.Inputs[Mill]) {
	rng := in.Rand
	in.Read(exercise.Samples, "8 7\n0 1 1\n1 2 0\n0 2 0\n2 3 0\n4 5 1\n5 6 1\n4 6 0")
	for i := range 40 {
		in.Add(exercise.Small, mill(rng, 3+i/6, 3+i%3, 3, 0, 2+i%2))
	}
	in.Read(exercise.Edge, "2 1\n0 1 1", "2 2\n0 1 0\n0 1 1", "3 2\n1 2 1\n1 2 1", "4 4\n0 1 1\n1 2 0\n2 3 0\n0 3 0", "5 5\n0 1 0\n0 2 0\n1 2 1\n0 3 0\n3 4 1")
	in.Add(exercise.Edge, mill(rng, 30, 6, 5, 9, 6), mill(rng, 60, 20, 9, 30, 3), mill(rng, 200, 9, 4, 50, 40))
	in.Add(exercise.Large, mill(rng, 1000, 90, 9, 500, 9), mill(rng, 2000, 2000, 1, 0, 0), mill(rng, 4000, 1999, 9, 2000, 1), mill(rng, 8000, 7990, 90, 20, 0))
	// Most wheels have no belt, so there are nearly as many groups as wheels.
	loose := func(n int) Mill { return Mill{n, mill(rng, 900, 3, 2, 300, 300).Belts} }
	in.Add(exercise.Large, loose(10_000))
	in.ForPrograms(func() Mill { return loose(mostWheels) })
	in.ForPrograms(func() Mill { return mill(rng, mostWheels, mostWheels-9, 900, 0, 0) })
	in.ForPrograms(func() Mill { return mill(rng, mostWheels, 500, 90, mostWheels-300, 300) })
}
