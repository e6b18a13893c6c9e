package cells_test

import (
	"strings"
	"testing"

	"example.com/gridbook/internal/notebook/cells"
)

func numbered(sources ...string) (list []cells.Cell) {
	for i, source := range sources {
		list = append(list, cells.Cell{Number: i + 1, Source: source})
	}
	return list
}

func TestAnExerciseChecksItsOwnCode(t *testing.T) {
	const above, check = "func solve() int { return step() }\nfunc step() int { return 1 }", "\n%%\nlesson.Check(\"t\", solve)"
	for exercise, checked := range map[string]bool{
		"func solv() int { return 0 }":                               false,
		"var solv = func() int { return 0 }":                         false,
		"func step() int { return 1 }\nfunc solv() int { return 0 }": false,
		"func step() int { return 2 }\nfunc show(int) {}":            true,
		"func solve() int { return step() }":                         true,
		"func step() int { return 2 }":                               true, // the lesson gives the rest
		"// its function is in the cell above":                       true,
		"func other() {}\nvar solve = func() int { return 0 }":       true,
	} {
		p, err := cells.Compose(cells.AsExercise(numbered(above, exercise+check)), packages)
		if err != nil || strings.Count(p.Source, "solve") > 1 != checked {
			t.Errorf("%s\ngives %v, %v", exercise, p, err)
		}
	}
}

func TestAnExerciseMayCompareTwoFunctions(t *testing.T) {
	list := numbered("func solve() {}", "func mine() {}\n%%\nlesson.Check(\"t\", solve)\nlesson.Check(\"t\", mine)")
	if got := cells.AsExercise(list); len(got) != len(list) {
		t.Errorf("got %v", got)
	}
}

func TestReplaced(t *testing.T) {
	const lesson, use = "func push() int { return 1 }\nfunc top() int { return push() }\ntype T int\nfunc (T) Less() int { return 1 }", "%%\n_ = "
	for _, c := range []struct{ between, last, want string }{
		{"func push() int { return 2 }", use + "push()", "push"},
		{"func push() int { return 2 }", use + "top()", "push"},
		{"", "func push() int { return 2 }\n" + use + "top()", "push"},
		{"func (T) Less() int { return 2 }", use + "T(0)", "T"},
		{"func push() int { return 2 }", use + "T(0)", ""},
		{"func push() int { return 1 }", use + "top()", ""},
		{"", "func push() int { return 2 }\n" + use + "push()", ""},
	} {
		if got := strings.Join(cells.Replaced(numbered(lesson, c.between, c.last)), " "); got != c.want {
			t.Errorf("%q, then %q: got %q, want %q", c.between, c.last, got, c.want)
		}
	}
}
