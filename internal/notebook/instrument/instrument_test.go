package instrument

import (
	"fmt"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"example.com/gridbook/internal/gotool"
	"example.com/gridbook/test/testenv"
)

// build makes a program of files, which are laid over a folder of this module that does not exist.
func build(t *testing.T, files map[string]string) string {
	t.Helper()
	g, program := gotool.Go{Dir: testenv.Root(t), Overlay: map[string]string{}}, filepath.Join(t.TempDir(), "program.exe")
	for name, text := range files {
		g.Overlay[filepath.Join(g.Dir, "probed", name)] = text
	}
	if _, err := g.Run(t.Context(), "build", "-ldflags=-s -w", "-gcflags=-dwarf=false", "-o", program, "./probed"); err != nil {
		t.Fatal(err)
	}
	return program
}

func output(t *testing.T, program string, args ...string) string {
	t.Helper()
	out, err := exec.CommandContext(t.Context(), program, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%.3000s", err, out)
	}
	return string(out)
}

func probed(t *testing.T, source string, opt Options) string {
	t.Helper()
	with, err := File(source, opt)
	if err != nil {
		t.Fatal(err)
	}
	return with
}

func awkward(t testing.TB) string {
	source, err := os.ReadFile("testdata/awkward.go.txt")
	if err != nil {
		t.Fatal(err)
	}
	return string(source)
}

func TestAwkwardStatementsDoTheSame(t *testing.T) {
	const main = "package main\nimport \"fmt\"\nfunc main() { for _, f := range awkward { fmt.Println(f()) } }"
	want := output(t, build(t, map[string]string{"a.go": awkward(t), "main.go": main}))
	if got := output(t, build(t, map[string]string{"a.go": probed(t, awkward(t), Options{Refuses: []string{"strings.Count", "cmp.Compare"}}), "main.go": main})); got != want {
		t.Errorf("counted:\n%s\nplain:\n%s", got, want)
	}
	const recording = `package main
		import ("fmt"; "example.com/gridbook/notebooks/lesson/stepper")
		func main() {
			for _, f := range awkward {
				run := stepper.Record(func() string { return fmt.Sprint(f()) })
				if fmt.Println(run.Finding.Got); run.Cut || run.Steps() < 3 { panic(run.Steps()) }
			}
		}`
	if got := output(t, build(t, map[string]string{"a.go": probed(t, awkward(t), Options{Stepper: true, Trace: true}), "main.go": recording})); got != want {
		t.Errorf("traced:\n%s\nplain:\n%s", got, want)
	}
}

// Each body is run with n = 1000 and a slice a of that length.
func TestWorkIsCharged(t *testing.T) {
	const linear, sorting, quadratic = 1000, 10_000, 1_000_000
	bodies := []struct {
		text        string
		least, most int
	}{
		{`_ = a[0]`, 2, 2},
		{`for range n {}`, linear, linear + 5},
		{`for i := 0; i < n; i++ { a[i] += i }`, 2 * linear, 2*linear + 5},
		{`i := 0; again: if i++; i < n { goto again }`, linear, 4 * linear},
		{`for i := range n { _ = slices.Contains(a, -i) }`, quadratic / 2, 2 * quadratic},
		{`for i := range n { _ = slices.Contains(a, a[i]+1) }`, quadratic / 2, 2 * quadratic},
		{`for range n { _ = slices.Index(a, 1) }`, quadratic / 2, 2 * quadratic},
		{`for i := range n { _ = slices.Index(a[i:], 0) }`, linear, 4 * linear},
		{`for range n { _ = slices.IndexFunc(a, func(v int) bool { return v > 0 }) }`, quadratic, 3 * quadratic},
		{`for range n { copy(a, a[1:]) }`, quadratic / 2, 2 * quadratic},
		{`for range n { _ = prefix.Sums(a) }`, quadratic, 2 * quadratic},
		{`p := prefix.Table([][]int{a, a}); for range n { _ = prefix.Sum(p, prefix.Rect{1, 1, 1, 1}) }`, 3 * linear, 6 * linear},
		{`for range n { _ = search.AtMost(n, 5) }`, quadratic, 2 * quadratic},
		{`for range n { _ = table.Largest([][]int{a}) }`, quadratic, 2 * quadratic},
		{`_ = forest.Prim(n, nil)`, quadratic, 2 * quadratic},
		{`_ = paths.BellmanFord(slices.Repeat([][]paths.Edge{{{}}}, n), 0)`, quadratic, 2 * quadratic},
		{`for range n { clear(a) }`, quadratic / 2, 2 * quadratic},
		{`for range n { a = make([]int, n) }`, quadratic / 2, 2 * quadratic},
		{`for range n { a = append([]int{1}, a[1:]...) }`, quadratic / 2, 2 * quadratic},
		{`for range n { a = append(a[1:], 1) }`, linear, 4 * linear},
		{`for range n { a = slices.Delete(a, 0, 1) }`, quadratic / 4, quadratic},
		{`for range n { a = slices.Delete(a, len(a)-1, len(a)) }`, linear, 4 * linear},
		{`s := ""; for range n { s += "abcdefgh" }`, quadratic / 4, quadratic},
		{`var b strings.Builder; for range n { b.WriteString("abcdefgh") }`, linear, 4 * linear},
		{`var b, c [1000]int; for range n { b = c }; _ = b`, quadratic / 2, 2 * quadratic},
		{`f := func(b [1000]int) {}; for range n { f([1000]int{}) }`, quadratic / 2, 2 * quadratic},
		{`slices.Sort(a)`, sorting, 2 * sorting},
		{`m := map[int]int{}; for i := range n { m[i] += i }`, linear, 4 * linear},
		{`for { func() { defer func() { recover() }(); for {} }() }`, 5_000_001, 5_000_009},
	}
	source := "package main\nimport (\"slices\"; \"strings\"; \"example.com/gridbook/algo/forest\"; \"example.com/gridbook/algo/paths\"; \"example.com/gridbook/algo/prefix\"; \"example.com/gridbook/algo/search\"; \"example.com/gridbook/algo/table\")\nvar bodies = []func(n int, a []int){\n"
	for _, b := range bodies {
		source += "func(n int, a []int) { " + b.text + " },\n"
	}
	counts := strings.Fields(output(t, build(t, map[string]string{"a.go": probed(t, source+"}", Options{}), "main.go": `package main
		import "example.com/gridbook/course/exercise"
		func main() {
			for _, body := range bodies {
				_, steps := exercise.Allowance{Steps: 5_000_000}.Try(0, func() string { body(1000, make([]int, 1000)); return "" })
				println(steps)
			}
		}`})))
	for i, b := range bodies {
		if n, _ := strconv.Atoi(counts[i]); n < b.least || n > b.most {
			t.Errorf("%s takes %s steps, want %d to %d", b.text, counts[i], b.least, b.most)
		}
	}
}

func TestRefusedFunctions(t *testing.T) {
	const head = `package main
		import (a "example.com/gridbook/algo"; . "example.com/gridbook/algo"; "slices")
		var alias, known = a.Interleave, a.Interleave(1, 2)
		var table = map[string]func(uint32, uint32) uint64{"z": a.Interleave}
		var kept func(uint32, uint32) uint64
		func keep(f func(uint32, uint32) uint64) { kept = f }
		func init() { keep(Interleave) }
		func helper() uint64 { return a.Interleave(1, 2) }
		var bodies = []func(){`
	refused := []string{
		`a.Interleave(1, 2)`, `Interleave(1, 2)`, `helper()`, `alias(1, 2)`, `table["z"](1, 2)`, `kept(1, 2)`, `f := (a.Interleave); f(1, 2)`,
		`for a.Interleave(1, 2) == 0 {}`, `defer a.Interleave(1, 2)`, `defer func() { recover() }(); helper()`, `slices.Sort([]int{})`, `f := slices.Sort[[]int]; f(nil)`,
	}
	allowed := []string{`_ = known`, `_ = a.Cell{}`, `a := struct{ Interleave int }{Interleave: 1}; _ = a.Interleave`, `Interleave := func() {}; Interleave()`, `if known == 0 { helper() }`}
	source, want := head, ""
	for i, body := range append(refused, allowed...) {
		source, want = source+"func() { "+body+" },\n", want+fmt.Sprintln(i, i < len(refused))
	}
	got := output(t, build(t, map[string]string{"a.go": probed(t, source+"}", Options{Refuses: []string{"algo.Interleave", "slices.Sort"}}), "main.go": `package main
		import "example.com/gridbook/course/exercise"
		func main() {
			for i, body := range bodies {
				f, _ := exercise.Allowance{Refuses: []string{"algo.Interleave", "slices.Sort"}}.Try(0, func() string { body(); return "" })
				println(i, f.Verdict == exercise.Refused)
			}
		}`}))
	if got != want {
		t.Errorf("refused:\n%s\nwant:\n%s", got, want)
	}
}

// Whatever parses still parses with probes in it, and is only added to, within its lines.
func FuzzFile(f *testing.F) {
	f.Add(awkward(f))
	for piece := range strings.SplitSeq(awkward(f), "\nfunc ") {
		f.Add("package main\nfunc " + piece)
	}
	f.Fuzz(func(t *testing.T, source string) {
		for _, opt := range []Options{{Refuses: []string{"strings.Count"}}, {Stepper: true, Trace: true}} {
			with, err := File(source, opt)
			if err != nil {
				return
			}
			if _, err := parser.ParseFile(token.NewFileSet(), "", with, 0); err != nil {
				t.Fatalf("%v\n%s", err, with)
			}
			lines := strings.Split(with, "\n")
			for i, line := range strings.Split(source, "\n") {
				rest := line
				for _, b := range []byte(lines[i]) {
					rest = strings.TrimPrefix(rest, string([]byte{b}))
				}
				if rest != "" {
					t.Fatalf("line %d, %q, became %q", i+1, line, lines[i])
				}
			}
		}
	})
}
