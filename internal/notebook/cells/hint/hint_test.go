package hint_test

import (
	"errors"
	"fmt"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"example.com/gridbook/internal/notebook/cells"
	"example.com/gridbook/internal/notebook/cells/hint"
	"example.com/gridbook/test/testenv"
)

func words(hints []hint.Hint) (all string) {
	for _, h := range hints {
		text := h.Text
		for name, value := range h.Values {
			text = strings.ReplaceAll(text, "{"+name+"}", value)
		}
		all += fmt.Sprintf("%d: %s\n", h.Line, text)
	}
	return all
}

// The messages are those of the real parser and compiler.
func TestWhatDoesNotCompile(t *testing.T) {
	slips := [][2]string{
		{"fmt.println(n)", "fmt.Println"},
		{"_ = math.pow(2, 3)", "capital letter"},
		{"while n > 0 {\n}", "Go has no while"},
		{"while (n > 0) {\n}", "Go has no while"},
		{"x := 1", "use x, remove it"},
		{"x = 1", "needs := and not ="},
		{"n := 2", "change it with ="},
		{"_ = func() int { if n > 0 {} }", "needs a return"},
		{"if n {}", "n != 0"},
		{"if n = 1 {}", "write == and not ="},
		{"if n > 0 and n < 2 {}", "Go writes &&"},
		{"if n in xs {}", "slices.Contains"},
		{"if n > 0 {\n}\nelse {\n}", "same line as the }"},
		{"if n > 0\n{\n}", "A body needs braces"},
		{"for x in xs {}", "range xs"},
		{"for (i := 0; i < n; i++) {}", "no brackets round"},
		{"int m = 0", "name before the type"},
		{"_ = n > 0 ? 1 : 2", "no ? : operator"},
		{"_ = True", "Go writes true"},
		{"_ = xs.length", "len(x)"},
		{"_ = struct{ Len int }{}.len", "Go writes .Len, and not .len"},
		{"xs.popleft()", "xs = xs[1:]"},
		{"n = xs.pop(0)", "xs = xs[1:]"},
		{"n = xs.pop()", "last item"},
		{"dfs := func(i int) {\ndfs(i)\n}\ndfs(0)", "var dfs func"},
		{"for i := range(1, n) {}", "counts only from 0"},
		{"xs = append(xs, (n, 0))", "no tuples"},
		{"(a, b) := 1, 2", "no tuples"},
		{"step := 2\nn = n // step", "// begins"},
		{"size := 2 // size", "use size"},
		{"return (n, 0)", "no tuples"},
		{"xs.append(1)", "xs = append(xs, x)"},
		{"append(xs, 1)", "xs = append(xs, x)"},
		{"xs = append(xs, xs)", "ys..."},
		{"xs = [1, 2]", "[]int{1, 2}"},
		{"xs = [0] * n", "make([]int, n)"},
		{"_ = xs + xs[:3]", "slices.Concat"},
		{"_ = max(xs)", "slices.Max"},
		{"_ = xs[-1]", "xs[len(xs)-1]"},
		{"s += s[n]", "string(s[i])"},
		{"_ = 0 <= n < n", "a <= y && y < b"},
		{"time.Sleep(n)", "time.Duration(n)"},
		{"_ = s[0] == \"A\"", "single quotes"},
		{"_ = 'ab'", "double quotes"},
		{"_ = “a”", "curly"},
		{"_ =\u00a0n", "invisible"},
		{"_ = n；", "The character ；"},
		{"_ = nㅁ", "Hangul letter in nㅁ"},
		{"n++ㅁ", "Hangul letter in ㅁ"},
		{"s[0] = 'A'", "[]byte(s)"},
		{"_ = math.Sqrt(n)", "never converts"},
		{"_ = n ** 2", "no ** operator"},
		{"_ = min(n // 2, 3)", "single /"},
		{"n //= 2", "single /"},
		{"_ = abs(n)", "max(x, -x)"},
		{"_ = xs == xs", "slices.Equal"},
		{"_ = xs[n++]", "statement of its own"},
		{"for w := range []string{s} {\n_ = len(w)\n}", "for _, w := range"},
		{"for i := range xs {\n_ = math.Sqrt(i)\n}", "never converts"},
		{"# why", "begins with //"},
		{"n++ # why", "begins with //"},
		{"\tif n > 0 {", "is never closed"},
		{"\t}\n\tn++", "has no { of its own"},
		{"func g() {}", "cannot be inside another"},
		{"_ = []int{\n1,\n2\n}", "end with a comma"},
		{"}\nfmt.Println(1)\nfunc other() {", "below a line that has only %%"},
		{"suspect := 1\n_ = suspect + Suspect", "no Suspect, but there is suspect"},
		{"_ = func() int { return s }", "returns int"},
		{"_ = math.Abs(1, 2)", "gives math.Abs more arguments"},
		{"_ = math.Abs()", "fewer arguments"},
		{"return n", "as many values"},
		{"n, s = 1", "number of values"},
		{"xs = slices.Sort(xs)", "returns nothing"},
	}
	var packages []cells.Package
	for _, path := range []string{"fmt", "math", "slices", "time"} {
		packages = append(packages, cells.Package{Path: path})
	}
	reports, files := make([]hint.Report, len(slips)), map[string]string{}
	for i, slip := range slips {
		cell := cells.Cell{Number: i, Source: fmt.Sprintf("func f%d(n int, s string, xs []int) {\n%s\n}", i, slip[0])}
		reports[i].Cells = []hint.Cell{hint.Cell(cell)}
		p, err := cells.Compose([]cells.Cell{cell}, packages)
		if e, ok := errors.AsType[*cells.Error](err); ok {
			reports[i].Errors = []hint.Error{{i, e.Line, "syntax error: " + e.Text}}
		} else {
			files[fmt.Sprintf("f%d.go", i)] = strings.Replace(p.Source, "func main() {}", "", 1)
		}
	}
	files["go.mod"] = "module slips\ngo 1.26"
	build := exec.Command("go", "build", "-gcflags=-e")
	build.Dir = testenv.WriteFiles(t, t.TempDir(), files)
	said, _ := build.CombinedOutput()
	for _, m := range regexp.MustCompile(`cell(\d+):(\d+):\d+: (.*)`).FindAllStringSubmatch(string(said), -1) {
		i, _ := strconv.Atoi(m[1])
		line, _ := strconv.Atoi(m[2])
		reports[i].Errors = append(reports[i].Errors, hint.Error{i, line, m[3]})
	}
	for i, slip := range slips {
		if got, _, _ := strings.Cut(words(hint.Explain(reports[i])), "\n"); !strings.Contains(got, slip[1]) {
			t.Errorf("%s\nwant %q, got %q for %v", slip[0], slip[1], got, reports[i].Errors)
		}
	}
}

func TestSlipsThatCompileAreToldOnlyBesideAFailure(t *testing.T) {
	for source, want := range map[string]string{
		"for ch := range row {\n\tif ch == 'A' {\n}\n}":                   "1: With one variable",
		"for ch := range row { if ch == 'A' { n++ } }":                    "for _, ch := range",
		"for side := range sides {\n\ttotal += side\n}":                   "for _, side := range",
		"func f(days []int) {\nfor d := range days {\n\ts += d - mean\n}": "for _, d := range",
		"for next := range []int{a + 1, a * 2} {\n}":                      "for _, next := range",
		"func f(days []int) {\nfor d := range days {\n\ts += sum[d+1]\n}": "",
		"for r := range rows {\n\tvisit(r, 0)\n}":                         "",
		"step := 2\nto = to // step":                                      "2: In Go, // begins",
		"rows := len(depth)\nfor r := range rows {\n\tt += r * 2\n}":      "",
		"for i := range [4]int{} {\n\tt += dr[i]\n}":                      "",
		"s.n = n // size":                                   "",
		"to = 1 // step":                                    "",
		"n := 2\ntotal := sum(xs) // total":                 "",
		"\na = a // 4":                                      "2: In Go, // begins",
		"mid := (lo+hi)//2 + 1":                             "// begins",
		"x := 3 ^ (n-1)":                                    "exclusive or",
		"x := walk[(i-1)%6]":                                "",
		"func f() {}\nfunc f() { panic(lesson.Todo) }":      "declares f twice",
		"for c := range row {\n\tif row[c] == 'A' {\n}\n}":  "",
		"for c := range row {\n}\nif c == 'A' {\n}":         "",
		"for row := range rows {\n\tn += len(rows[row])\n}": "",
		"a /= 4 // 4 quadrants\nn++ // count\n// 2":         "",
		"g := x ^ x>>1 ^ 1 // 2^n\ns := `a // 2\n2^n`":      "",
	} {
		r := hint.Report{Cells: []hint.Cell{{1, source}}}
		if got := hint.Explain(r); got != nil {
			t.Errorf("%s\ndid well, and got %v", source, got)
		}
		r.Failed = true
		if got := words(hint.Explain(r)); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s\nwant %q, got %q", source, want, got)
		}
	}
}

func TestARemainderIsBlamedForANegativeIndex(t *testing.T) {
	r := hint.Report{Cells: []hint.Cell{{1, "x := walk[(i-1)%6]"}}, Failed: true, Panic: "runtime error: index out of range [-1]"}
	if got := words(hint.Explain(r)); !strings.Contains(got, "1: In Go, the remainder") {
		t.Errorf("got %q", got)
	}
}

func TestOtherReports(t *testing.T) {
	two := []hint.Cell{{1, "func dfs(r int) {}\nfunc a() { dfs(1) }"}, {2, "func dfs(r, c int) {}\n%%\na()"}}
	for want, r := range map[string]hint.Report{
		"Two cells declare dfs":        {Cells: two, Replaced: []string{"dfs"}, Errors: []hint.Error{{1, 2, "not enough arguments in call to dfs"}}},
		"Two cells declare a,":         {Cells: two, Replaced: []string{"a"}, Failed: true},
		"has no function of that name": {Cells: []hint.Cell{{1, "%%\nlesson.Check(\"t\", f)"}}, Errors: []hint.Error{{1, 2, "undefined: f"}}},
		"use fmt.Println":              {Cells: two, Printed: "[2/2]0x3dee58"},
		"cannot be negative":           {Cells: two, Failed: true, Panic: "runtime error: index out of range [-1]"},
	} {
		if got := words(hint.Explain(r)); !strings.Contains(got, want) {
			t.Errorf("want %q, got %q", want, got)
		}
	}
}
