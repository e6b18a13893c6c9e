package cave

import (
	"math/rand/v2"
	"slices"

	"example.com/gridbook/algo/paths"
	"example.com/gridbook/course/exercise"
	"example.com/gridbook/course/input"
	"example.com/gridbook/course/msg"
)

const mostJunctions, mostTunnels, million = 150_000, 225_000, 1_000_000

// mines is the shape of a graph with at most n vertices and m edges, and costs from lo to hi.
func mines(n, m, lo, hi int) input.Shape[mine] {
	return func(g *mine, f *input.Form) {
		f.Int("n", &g.N, input.Range(2, n))
		input.List(f, "tunnels", &g.Tunnels, f.Size("m", len(g.Tunnels), input.Range(0, m)), func(t *paths.Tunnel, f *input.Form) {
			f.Int("u", &t.From, input.Range(0, g.N-1).Said("0", "n − 1"))
			f.Int("v", &t.To, input.Range(0, g.N-1).Said("0", "n − 1"))
			f.Int("w", &t.Cost, input.Range(lo, hi))
		})
		f.Rule(msg.T("A tunnel joins two different junctions. Several may join the same two."), func() error {
			if slices.ContainsFunc(g.Tunnels, func(t paths.Tunnel) bool { return t.From == t.To }) {
				return msg.Errorf("a tunnel ends where it starts")
			}
			return nil
		})
	}
}

func (m *mine) dig(from, to, cost int) {
	m.Tunnels = append(m.Tunnels, paths.Tunnel{From: from, To: to, Cost: cost})
}

func (m mine) reversed() mine {
	return mine{m.N, input.Map(m.Tunnels, func(t paths.Tunnel) paths.Tunnel { return paths.Tunnel{From: t.To, To: t.From, Cost: t.Cost} })}
}

// shuffled renames all junctions but the first and the last, and lists the tunnels in any order.
func (m mine) shuffled(rng *rand.Rand) mine {
	inner := input.Map(rng.Perm(m.N-2), func(v int) int { return v + 1 })
	name, out := slices.Concat([]int{0}, inner, []int{m.N - 1}), mine{N: m.N}
	for _, i := range rng.Perm(len(m.Tunnels)) {
		out.dig(name[m.Tunnels[i].From], name[m.Tunnels[i].To], m.Tunnels[i].Cost)
	}
	return out
}

// randomMine makes mines with no twin tunnels. Most lead to near numbers, at a cost that often ties with a detour's.
func randomMine(lo int) func(*rand.Rand, int) mine {
	return func(rng *rand.Rand, size int) mine {
		m := mine{N: min(max(size, 2), 20_000)}
		for u := range m.N {
			for v := max(0, u-3); v < min(m.N, u+4); v++ {
				if u != v && rng.IntN(5) < 3 || v == u+1 && m.N > 100 {
					m.dig(u, v, max(u-v, v-u)+[]int{lo - 1, 0, 0, 0, 1, 4}[rng.IntN(6)])
				}
			}
		}
		return m.shuffled(rng)
	}
}

// hub has a path along which one junction is improved again and again, and from that many tunnels out.
func hub(rng *rand.Rand, n int) mine {
	m := mine{N: n}
	for i := range n/2 - 1 {
		m.dig(i, i+1, 1)
		m.dig(i, n/2, million-2*i)
		m.dig(n/2, n-1-i, 1+rng.IntN(million))
	}
	return m.shuffled(rng)
}

// chain is one long dear path, half of whose tunnels have a twin.
func chain(rng *rand.Rand, n int) mine {
	m := mine{N: n}
	for i := range n - 1 {
		for range 1 + i%2 {
			m.dig(i, i+1, million)
		}
	}
	return m.shuffled(rng)
}

// hilly returns a mine whose cycles cost 0 or more, and then makes some tunnels cheaper.
func hilly(rng *rand.Rand, size int) mine {
	m := randomMine(0)(rng, min(size, 80))
	height := input.Ints(rng, m.N, 0, 2*m.N)
	for i, t := range m.Tunnels {
		m.Tunnels[i].Cost += height[t.To] - height[t.From] - 4*max(0, 2-rng.IntN(len(m.Tunnels)+4))
	}
	return m
}

func escapes(in *exercise.Inputs[mine]) {
	in.Read(exercise.Samples, "5 6\n1 0 7\n2 0 2\n1 2 3\n3 1 1\n0 3 4\n2 4 1")
	in.Random(exercise.Small, 50, 2, 8)
	in.Read(exercise.Edge, "2 0", "2 1\n0 1 5", "2 2\n0 1 0\n1 0 0", "2 3\n1 0 5\n1 0 2\n1 0 7", "3 3\n1 2 0\n2 1 0\n2 0 1000000")
	longWays(in, mine.reversed)
}

func forks(in *exercise.Inputs[mine]) {
	in.Read(exercise.Samples, "5 7\n0 1 1\n0 2 3\n1 2 2\n1 3 5\n2 3 1\n2 4 3\n3 4 2")
	in.Random(exercise.Small, 60, 2, 9)
	in.Read(exercise.Edge, "2 0", "2 1\n1 0 5", "2 4\n0 1 3\n0 1 3\n0 1 2\n0 1 2", "4 2\n1 2 1\n2 3 1", "4 5\n0 2 9\n0 1 1\n1 2 1\n2 3 9\n0 3 11")
	longWays(in, func(m mine) mine { return m })
	in.Add(exercise.Large, mine{301, chain(in.Rand, 300).Tunnels}) // no way arrives, which defeats a memo that takes 0 for "not known"
}

// longWays offers hubs and chains, whose tunnels lead away from junction 0 until they are turned.
func longWays(in *exercise.Inputs[mine], turn func(mine) mine) {
	in.Add(exercise.Edge, turn(hub(in.Rand, 8)), turn(chain(in.Rand, 9)), turn(chain(in.Rand, 140)))
	in.Random(exercise.Large, 2, 400, 1500)
	in.Add(exercise.Large, turn(chain(in.Rand, 11_000)), turn(hub(in.Rand, 6000)))
	in.ForPrograms(func() mine { return turn(hub(in.Rand, mostJunctions)) })
	in.ForPrograms(func() mine { return turn(chain(in.Rand, mostJunctions)) })
}

func loops(in *exercise.Inputs[mine]) {
	ring := func(n, total int) mine { // falls all the way from the last junction to the first, and climbs back
		m := mine{N: n}
		for i := range n - 1 {
			m.dig(i+1, i, -10)
		}
		m.dig(0, n-1, 10*(n-1)+total)
		return m
	}
	in.Read(exercise.Samples, "4 5\n0 1 2\n1 2 4\n2 3 -3\n3 1 -2\n0 3 5", "4 5\n0 1 2\n1 2 5\n2 3 -3\n3 1 -2\n0 3 5")
	in.Random(exercise.Small, 60, 2, 8)
	in.Read(exercise.Edge, "2 0", "2 1\n1 0 -1000", "2 2\n0 1 1000\n1 0 -1000", "2 4\n0 1 5\n0 1 1\n0 1 6\n1 0 -2", "4 2\n1 2 1\n2 1 -2", "5 3\n0 4 1\n2 3 -1\n3 2 0")
	for _, n := range []int{3, 4 + in.Rand.IntN(5), 100} {
		in.Add(exercise.Edge, ring(n, 0), ring(n, -1), ring(n, 0).reversed(), ring(n, -1).shuffled(in.Rand))
	}
	in.Random(exercise.Large, 12, 20, 80)
	layers := mine{N: 100} // no cycle, and too many paths to try
	for i := range 500 {
		layers.dig(i%95, i%95+1+in.Rand.IntN(5), -in.Rand.IntN(1001))
	}
	in.Add(exercise.Large, layers.shuffled(in.Rand))
}
