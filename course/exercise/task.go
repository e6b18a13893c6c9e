// Package exercise holds exercises and verdicts as data. A [Task] is written
// once, as a [Func], and running a function on it gives a [Result].
//
// Nothing here starts a process or writes HTML. A Jupyter cell, a cell on the
// site, the judge and the grader each add what they need.
package exercise

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"path"
	"reflect"
	"slices"

	"example.com/gridbook/course/draw"
	"example.com/gridbook/course/input"
)

// A Func is an exercise in which the learner writes a function.
//
// In is a struct. Its fields are the function's arguments, in order, named as
// the fields are but in lower case. A field tagged `arg:"-"` is not passed.
//
// The learner's function must return what prints as Out does, or two values
// if Out is a [Pair].
type Func[In, Out any] struct {
	Name      string // the problem's name, a slash, and a word
	Statement string // what to find, in words that suit any language
	Answer    func(In) Out

	// Inputs offers the inputs to try, the smallest first. All its chance must
	// come from the Rand that it is given, since grading calls it with other seeds.
	Inputs func(*Inputs[In])

	// The rest may be left out.

	// Shape gives the limits of an input, and its text for programs in other
	// languages. Without it, In's method Shape does. If In is an [input.Input], it
	// has the problem's text. For any other, the text is that of [input.Derive].
	Shape  input.Shape[In]
	Legal  func(In) error                    // constraints besides those of the shape
	Random func(rng *rand.Rand, size int) In // if the shape's own random inputs will not do

	// Smaller returns simpler inputs to show after a failure, if those with smaller numbers are no simpler.
	Smaller func(In) []In

	// Judge is for a task with several right answers. It says why got is not one
	// of them, and is given what Answer returned, so it need not solve the task itself.
	Judge func(in In, got, want Out) error

	// Steps is the most statements that a function may execute on an input of the
	// group Large. Allow some ten times what the method takes, and give an input on which a slow one takes far more.
	Steps   func(In) int
	Budget  int      // of calls to [Step] on one input
	Refuses []string // functions that would do the learner's work, such as "algo.TwoDots" or "prefix.Table"

	// Size measures an input for Count steps, and Sized names that, as in "the number of
	// blanks". By default it is the cells of a grid, the length of a list, or the first number.
	Size  func(In) int
	Sized string

	// Print writes an answer as a program must, and Prints says how. Read is
	// its inverse, which a task with a Judge needs. They too default to [input.Derive].
	Print  func(Out) string
	Prints string
	Read   func(printed string) (Out, error)

	Draw    func(In) []draw.Picture // the input
	Explain func(In) []draw.Picture // the input with its answer, used in place of Draw
	Sketch  func(In) string         // the input as plain text, for a terminal

	// Stored stands in for Answer in the student edition's source, which has
	// neither Answer nor Explain. It is what [Task.Store] returned.
	Stored string
}

// A Pair is the answer of a function that returns two values.
type Pair[A, B any] struct {
	First  A
	Second B
}

func (p Pair[A, B]) results() []any { return []any{p.First, p.Second} }

// A Task is an exercise with its types taken off, so that a course can list it.
type Task struct {
	Name, Statement string
	Budget          int
	Refuses         []string

	in, out         reflect.Type
	shape, outShape input.Shape[any]
	answer, suspect func(any) any
	inputs          func(*rand.Rand, collector)
	samples         []any // of the problem
	random          func(*rand.Rand, int) any
	smaller         func(any) []any
	legal           func(any) error // nil if only the listed inputs are known to be
	judge           func(in, got, want any) error
	steps, size     func(any) int
	sized           string
	answerAt        uintptr // the address of its code
	print           func(any) string
	prints          string
	read            func(string) (any, error)
	draw            func(any) []draw.Picture
	sketch          func(any) string
	stored          func() map[string]string
}

// Task returns the exercise as a course lists it. It panics if f lacks a part.
func (f Func[In, Out]) Task() Task {
	t := Task{
		Name: f.Name, Statement: f.Statement, Budget: f.Budget, Refuses: input.Map(f.Refuses, path.Base),
		in: reflect.TypeFor[In](), out: reflect.TypeFor[Out](),
		draw: untyped(f.Explain), sketch: untyped(f.Sketch), legal: untyped(f.Legal),
		size: untyped(f.Size), sized: f.Sized, answerAt: reflect.ValueOf(f.Answer).Pointer(),
		steps: untyped(f.Steps), print: untyped(f.Print), prints: f.Prints,
		inputs: func(rng *rand.Rand, c collector) { f.Inputs(&Inputs[In]{rng, c}) },
	}
	if shape := f.InputShape(); shape != nil {
		t.shape = shape.Untyped()
	}
	if f.Answer != nil {
		t.answer = func(v any) any { return f.Answer(v.(In)) }
	}
	if f.Random != nil {
		t.random = func(rng *rand.Rand, size int) any { return f.Random(rng, size) }
	}
	if f.Smaller != nil {
		t.smaller = func(v any) []any { return input.Map(f.Smaller(v.(In)), func(in In) any { return in }) }
	}
	if f.Judge != nil {
		t.judge = func(in, got, want any) error { return f.Judge(in.(In), got.(Out), want.(Out)) }
	}
	if f.Read != nil {
		t.read = func(printed string) (any, error) { return f.Read(printed) }
	}
	if f.Explain == nil {
		t.draw = untyped(f.Draw)
	}
	if err := t.complete(f.Inputs != nil, f.Stored); err != nil {
		panic(fmt.Sprintf("the task %q %v", t.Name, err))
	}
	return t
}

// InputShape returns the field Shape, or else In's method of that name, or nil.
func (f Func[In, Out]) InputShape() input.Shape[In] {
	type shaped interface{ Shape(*input.Form) }
	if _, ok := any(new(In)).(shaped); ok && f.Shape == nil {
		return func(in *In, form *input.Form) { any(in).(shaped).Shape(form) }
	}
	return f.Shape
}

// Break returns the reverse of the exercise: the learner gives a legal input on
// which suspect, which passes the samples, fails.
func (f Func[In, Out]) Break(name, statement string, suspect func(In) Out) Task {
	t := f.Task()
	if t.legal == nil || t.answer == nil {
		panic(fmt.Sprintf("the task %q needs Answer and Legal, to judge any input", name))
	}
	t.Name, t.Statement, t.suspect = name, statement, func(v any) any { return suspect(v.(In)) }
	return t
}

// complete fills in the defaults, or says what the task needs.
func (t *Task) complete(hasInputs bool, stored string) (err error) {
	switch {
	case t.Name == "" || !hasInputs || t.answer == nil && stored == "":
		return errors.New("needs a Name, an Answer and Inputs")
	case t.in.Kind() != reflect.Struct:
		return fmt.Errorf("needs a struct for its arguments, and has %v", t.in)
	case t.print != nil && (t.prints == "" || t.judge != nil && t.read == nil):
		return errors.New("needs Prints beside its Print, and with a Judge also Read")
	}
	for field := range t.in.Fields() {
		if !field.IsExported() {
			return fmt.Errorf("needs a capital letter on the field %s of %v", field.Name, t.in)
		}
	}
	if t.legal == nil && t.takesProblemInput() {
		t.legal = func(v any) error { return v.(input.Input).Check() }
	}
	if shape, legal := t.shape, t.legal; shape != nil {
		t.legal = func(v any) error {
			if err := shape.Check(v); err != nil || legal == nil {
				return err
			}
			return legal(v)
		}
	} else if !t.takesProblemInput() {
		t.shape, _ = input.Derive(t.in, "") // a task that no program can do still serves a function
	}
	if t.outShape, err = input.Derive(t.out, "answer"); err != nil && t.judge != nil {
		return fmt.Errorf("cannot have a Judge: %w", err)
	}
	if t.random == nil {
		t.random = t.shape.Random
	}
	if t.print == nil {
		t.print, t.read = t.outShape.Text, t.outShape.Scan
	}
	t.stored = readStored(stored)
	return nil
}

// WithSamples returns the task with those samples of its problem first that are
// legal inputs of its own. One that has another type of input is unchanged.
func (t Task) WithSamples(samples ...input.Input) Task {
	for _, in := range samples {
		if c, ok := CaseOf(in); ok && c.task.in == t.in && (t.legal == nil || t.legal(c.value) == nil) {
			t.samples = append(slices.Clip(t.samples), c.value)
		}
	}
	return t
}

// Judged reports whether answers are judged by a function, so that there may be several.
func (t Task) Judged() bool { return t.judge != nil }

// Counts reports whether a function's statements must be counted.
func (t Task) Counts() bool { return t.steps != nil && !t.IsBreak() }

func untyped[In, R any](f func(In) R) func(any) R {
	if f == nil {
		return nil
	}
	return func(v any) R { return f(v.(In)) }
}

func (t Task) takesProblemInput() bool { return t.in.Implements(reflect.TypeFor[input.Input]()) }

// IsBreak reports whether the learner gives an input, and not a function.
func (t Task) IsBreak() bool { return t.suspect != nil }

// Signature returns the type of a right function.
func (t Task) Signature() reflect.Type {
	var args, results []reflect.Type
	for _, field := range params(t.in) {
		args = append(args, field.Type)
	}
	if results = []reflect.Type{t.out}; t.out.Implements(reflect.TypeFor[several]()) {
		results = []reflect.Type{t.out.Field(0).Type, t.out.Field(1).Type}
	}
	return reflect.FuncOf(args, results, false)
}
