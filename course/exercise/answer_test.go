package exercise_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"example.com/gridbook/course"
	"example.com/gridbook/course/exercise"
	"example.com/gridbook/course/input"
	"example.com/gridbook/internal/markup"
)

type row struct{ Xs []int }

// editions returns a task as the teacher has it, and as the student edition does.
func editions[Out any](f exercise.Func[row, Out]) []exercise.Task {
	full := f.Task()
	f.Answer, f.Stored = nil, full.Store()
	return []exercise.Task{full, f.Task()}
}

func TestAnyRightAnswerPasses(t *testing.T) {
	for _, task := range editions(exercise.Func[row, []int]{
		Name:   "row/least",
		Answer: func(r row) []int { return []int{slices.Index(r.Xs, slices.Min(r.Xs))} },
		Judge: func(r row, got, want []int) error {
			if r.Xs[got[0]] != r.Xs[want[0]] {
				return errors.New("another is less")
			}
			return nil
		},
		Inputs: func(in *exercise.Inputs[row]) { in.Read(exercise.Samples, "3\n1 2 1") },
	}) {
		for want, fn := range map[string]any{
			"passed":                       func([]int) []int { return []int{2} },
			"passed ":                      func(xs []int) []int64 { clear(xs); return []int64{0} },
			"wrong answer another is less": func(xs []int) []int { xs[1] = 1; return []int{1} },
			"wrong answer it does not have the form of an answer":   func([]int) []int { return nil },
			"wrong answer the function must be a func([]int) []int": func([]int) string { return "two" },
		} {
			if r := course.Must(exercise.Run(task, fn)); strings.TrimSpace(string(r.Verdict)+" "+r.Why) != strings.TrimSpace(want) {
				t.Errorf("got %+v, want %s", r, want)
			}
		}
		in := task.Cases(0)[0].Input()
		for printed, right := range map[string]bool{"1\n2\n": true, "1 0": true, "1\n1": false, "1\n2\n2": false, "": false} {
			if err := input.Judge(in, printed); (err == nil) != right {
				t.Errorf("%q: %v", printed, err)
			}
		}
	}
}

func TestTwoResultsCanBeJudged(t *testing.T) {
	type ends = exercise.Pair[int, int]
	for _, task := range editions(exercise.Func[row, ends]{
		Name: "row/equal", Answer: func(row) ends { return ends{0, 2} },
		Judge: func(r row, got, _ ends) error {
			if got.First == got.Second || r.Xs[got.First] != r.Xs[got.Second] {
				return errors.New("they differ")
			}
			return nil
		},
		Inputs: func(in *exercise.Inputs[row]) { in.Read(exercise.Samples, "3\n1 2 1") },
	}) {
		for first, want := range []exercise.Verdict{exercise.WrongAnswer, exercise.WrongAnswer, exercise.Passed} {
			if r := course.Must(exercise.Run(task, func([]int) (int, int) { return first, 0 })); r.Verdict != want || r.Why != "" && r.Why != "they differ" {
				t.Errorf("%d, 0 gives %+v", first, r)
			}
		}
	}
}

func TestBothEditionsKnowHowMuchAProgramPrints(t *testing.T) {
	for _, task := range editions(exercise.Func[row, []int]{
		Name: "row/zeros", Answer: func(r row) []int { return make([]int, r.Xs[0]) },
		Inputs: func(in *exercise.Inputs[row]) { in.Add(exercise.Samples, row{[]int{3}}, row{[]int{9000}}) },
	}) {
		for i, want := range []int{len("3\n") + 2*3, len("9000\n") + 2*9000} {
			if got := exercise.AnswerLength(task.Cases(0)[i].Input()); got != want {
				t.Errorf("got %d bytes, want %d", got, want)
			}
		}
	}
}

func TestALargeInputGivesASmallVerdict(t *testing.T) {
	double := func(xs []int) []int { return slices.Concat(xs, xs) }
	f := exercise.Func[row, []int]{
		Name: "row/twice", Answer: func(r row) []int { return double(r.Xs) },
		Inputs: func(in *exercise.Inputs[row]) {
			in.Add(exercise.Large, row{in.Rand.Perm(200_000)})
			in.ForPrograms(func() row { return row{in.Rand.Perm(200_001)} })
		},
	}
	if stored := f.Task().Store(); len(stored) > 200 {
		t.Errorf("%d bytes are stored", len(stored))
	}
	programs := f.Task().ProgramCases(0)
	for i, task := range editions(f) {
		if r := course.Must(exercise.Run(task, double)); r.Verdict != exercise.Passed || r.Total != 1 {
			t.Errorf("%+v", r)
		}
		r := course.Must(exercise.Run(task, func(xs []int) []int { return append(double(xs)[:399_999], -1) }))
		if size := len(markup.Verdict(r)) + len(course.Must(json.Marshal(r))); r.Verdict != exercise.WrongAnswer || size > 5000 || i == 0 && !strings.Contains(r.Why, "value 400000") {
			t.Errorf("%s in %d bytes: %s", r.Verdict, size, r.Why)
		}
		huge := task.ProgramCases(0)[1].Input()
		if input.Judge(huge, programs[1].Input().Answer()) != nil || input.Judge(huge, programs[0].Input().Answer()) == nil {
			t.Error("a program's long answer is misjudged")
		}
	}
}

func TestALimitPassedOnTheTasksOwnTurnBlamesItsAuthor(t *testing.T) {
	trial := course.Must(lookups().Task().Check(at))
	var turns []int
	trial.Run(func(i int) { turns = append(turns, i) })
	r := trial.Result(exercise.Finding{Verdict: exercise.TooSlow, Index: exercise.OwnTurn})
	if !slices.Equal(turns, []int{0, 1, 2, exercise.OwnTurn, 3}) || r.Verdict != exercise.BadTask || !strings.Contains(markup.Verdict(r), "The exercise is at fault") {
		t.Errorf("%v, %+v", turns, r)
	}
}
