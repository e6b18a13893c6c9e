// Package problem is the table of the course's problems. For each it holds the
// input format, the official samples, the judge's tests, and some plausible
// solutions that are wrong.
//
// Two sets of inputs matter. A problem's Parse takes all that the solvers can
// answer, typed tidily or not. The legal inputs are fewer: those within the
// constraints of the original problem, which are all that a learner's program
// has to get right. [Input.Check] tells them apart.
package problem

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"example.com/gridbook/algo"
	"example.com/gridbook/internal/scene"
)

// All returns the problems, in the order of the course.
func All() []Problem {
	return []Problem{
		melon(),
		zorder(),
		dots(),
		cube(),
	}
}

// Find returns the problem with the given name or Baekjoon number.
func Find(nameOrNumber string) (Problem, error) {
	var known []string
	for _, p := range All() {
		if strings.EqualFold(nameOrNumber, p.Name) || nameOrNumber == strconv.Itoa(p.Number) {
			return p, nil
		}
		known = append(known, fmt.Sprintf("%s (%d)", p.Name, p.Number))
	}
	return Problem{}, fmt.Errorf("there is no problem %q: choose from %s", nameOrNumber, strings.Join(known, ", "))
}

// A Problem is one row of the table.
type Problem struct {
	Name      string        // as typed in commands: "melon"
	Number    int           // on Baekjoon Online Judge
	Title     string        // in English
	Original  string        // its title on Baekjoon
	Lesson    string        // the name of its notebook and page, with no extension
	TimeLimit time.Duration // for one run of a learner's program
	Samples   []Sample
	Wrong     []WrongIdea

	// Parse reads text in the judge's format. An error names the line and the
	// cause, in words fit to show to whoever typed the text.
	Parse func(text string) (Input, error)

	// Random returns a legal input. Size bounds the side of a field or board,
	// or the order of a Z curve, as far as the constraints allow.
	Random func(rng *rand.Rand, size int) Input

	// Tests returns what the judge tries after the samples: legal inputs, the
	// same on every call, and roughly the smallest first.
	Tests func() []Test

	// Playground is how the course's own playgrounds show and edit an input.
	Playground scene.Playground
}

// A Sample is an official example. Both texts end in a newline.
type Sample struct{ Input, Answer string }

// A Test is an input, named for what it probes. Tests of one kind share a name.
type Test struct {
	Name  string
	Input Input
}

// A WrongIdea is a plausible solution that passes every official sample.
type WrongIdea struct {
	Name           string             // a few words in lower case
	Solve          func(Input) string // what it prints for a legal input of its problem
	Counterexample Input              // a legal input on which it fails
	Slow           bool               // it fails by taking too long, not by a wrong answer
}

// An Input is one instance of a problem: a [Melon], [ZOrder], [Dots] or [Cube].
//
// Whatever Parse returns has an answer and a drawing. For a value built in Go
// that has none, such as an open walk, Answer and Draw return "invalid input: "
// and the cause.
type Input interface {
	// String returns the input in the judge's format, ending in a newline.
	String() string

	// Answer returns what a right program prints, ending in a newline.
	Answer() string

	// Check returns nil if the input is legal, or else the constraint it breaks.
	Check() error

	// Smaller yields legal inputs that are like this one but simpler, boldest
	// change first. No chain of them is endless. An illegal input yields none.
	Smaller() iter.Seq[Input]

	// Draw returns a plain-text picture that explains the answer.
	Draw() string
}

// orInvalid returns text, unless the input turned out to have none.
func orInvalid(text string, err error) string {
	if err != nil {
		return fmt.Sprintln("invalid input:", err)
	}
	return text
}

// inRange returns nil if v is lo to hi.
func inRange(what string, v, lo, hi int) error {
	if v < lo || v > hi {
		return fmt.Errorf("%s is %d, which is not %d to %d", what, v, lo, hi)
	}
	return nil
}

// seeded returns the source of a problem's random tests.
func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

// between returns a random number from lo to hi.
func between(rng *rand.Rand, lo, hi int) int { return lo + rng.IntN(hi-lo+1) }

// cellName names a cell of a playground for someone who cannot see it.
func cellName(at algo.Cell) string { return fmt.Sprintf("Row %d, column %d", at.R, at.C) }
