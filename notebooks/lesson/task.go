package lesson

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"

	"example.com/gridbook/algo"
	"example.com/gridbook/algo/figure"
	"example.com/gridbook/algo/problem"
)

// A task is something that a learner's function can be checked against: one of
// the problems, or an exercise.
type task struct {
	name string

	// answer is a right solution. The learner's function must take the same
	// arguments, and return what prints the same.
	answer any
	params string // the names of the arguments, with spaces between

	// inputs offers lists of arguments: always the same, and the smallest first.
	inputs func(offer func(args ...any))

	draw   func(args []any) []figure.Picture
	budget int // of calls to Step on one input; none if 0

	// Only a task named for a problem has these two, and can be used with Break.
	toProblem   func(args []any) problem.Input
	fromProblem func(problem.Input) [][]any
}

func tasks() []task { return slices.Concat(melonTasks(), zorderTasks(), dotsTasks(), cubeTasks()) }

// findTask returns the named task, once it is sure that fn can be run on it.
func findTask(name string, fn any) task {
	var names []string
	for _, t := range tasks() {
		if t.name != name {
			names = append(names, t.name)
			continue
		}
		got, want := reflect.TypeOf(fn), reflect.TypeOf(t.answer)
		if got == nil || got.Kind() != reflect.Func || got.NumOut() != want.NumOut() ||
			!slices.Equal(slices.Collect(got.Ins()), slices.Collect(want.Ins())) {
			fail("The task %q needs a %v, but was given a %v.", name, want, got)
		}
		return t
	}
	fail("There is no task %q. There are: %s.", name, strings.Join(names, ", "))
	return task{}
}

func (t task) allInputs() [][]any {
	var all [][]any
	t.inputs(func(args ...any) { all = append(all, args) })
	return all
}

// call returns what fn returns for args, as it would be printed.
func call(fn any, args []any) string {
	values := make([]reflect.Value, len(args))
	for i, arg := range args {
		values[i] = reflect.ValueOf(arg)
		if v := values[i]; v.Kind() == reflect.Slice { // a copy, which fn is free to change
			values[i] = reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v)
		}
	}
	var results []string
	for _, result := range reflect.ValueOf(fn).Call(values) {
		if side, ok := result.Interface().(algo.Side); ok {
			results = append(results, goSource(side))
		} else {
			results = append(results, fmt.Sprint(result.Interface()))
		}
	}
	return strings.Join(results, ", ")
}

// describe names the arguments of one input.
func (t task) describe(args []any) string {
	names := strings.Fields(t.params)
	for i, arg := range args {
		names[i] += " = " + goSource(arg)
	}
	return strings.Join(names, ", ")
}

// goSource writes a value as a learner would type it into a cell.
func goSource(value any) string {
	switch v := value.(type) {
	case algo.Side:
		return fmt.Sprintf("{%d, %d}", v.Dir, v.Len)
	case []algo.Side:
		var sides []string
		for _, s := range v {
			sides = append(sides, goSource(s))
		}
		return "[]algo.Side{" + strings.Join(sides, ", ") + "}"
	case algo.Shape:
		return fmt.Sprintf("algo.ShapeOf(%q)", v)
	}
	return fmt.Sprintf("%#v", value)
}

// must is for calls on inputs that this package made, and knows to be valid.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0x67726964)) }

// words yields every string of 1 to longest letters of an alphabet, shortest first.
func words(alphabet string, longest int) iter.Seq[string] {
	return func(yield func(string) bool) {
		for queue := []string{""}; len(queue[0]) < longest; queue = queue[1:] {
			for _, letter := range alphabet {
				word := queue[0] + string(letter)
				if queue = append(queue, word); !yield(word) {
					return
				}
			}
		}
	}
}
