// Package judge does the work of the judge command: it answers an input, judges
// a program, and exports a problem for a contest system. All that it knows of a
// problem or a task comes from its [course.Problem].
package judge

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strings"
	"time"

	"example.com/gridbook/course"
	"example.com/gridbook/course/exercise"
	"example.com/gridbook/course/msg"
	"example.com/gridbook/internal/judge/process"
)

// A Verdict is the judgement of one run, or of a whole program.
type Verdict string

// The verdicts.
const (
	Accepted     Verdict = "accepted"
	WrongAnswer  Verdict = "wrong answer"
	TimeLimit    Verdict = "time limit"
	RuntimeError Verdict = "runtime error"
	OutputLimit  Verdict = "output limit"
	MemoryLimit  Verdict = "memory limit" // only in grading
)

// Shrinking gives up after this many runs or this much time, with what it has.
const (
	shrinkRuns = 1000
	shrinkTime = 15 * time.Second
)

// Options says which program to judge, and how.
type Options struct {
	Command   []string
	TimeLimit time.Duration // of processor time, for one run; zero means the problem's own
	Site      string        // the base of playground links; empty means the local site
	Progress  io.Writer
}

// Test runs a program on the samples and tests of s, up to the first that it
// fails. An error means that there is no verdict: the program could not be
// started, or ctx ended. Calls must not overlap, since each ends the orphans
// that it finds.
func Test(ctx context.Context, s Subject, opt Options) (Result, error) {
	limit := cmp.Or(opt.TimeLimit, s.TimeLimit())
	prog := command(opt.Command, process.Limits{Time: limit, Sweep: adoptOrphans()})
	result := Result{Problem: s.Name, Verdict: Accepted, TimeLimit: limit.Seconds()}
	if err := findScript(opt.Command); err != nil {
		return Result{}, err
	}
	if s.Task.IsBreak() {
		return testBreak(ctx, s, prog, limit, result)
	}
	tests, err := s.Tests(0)
	if err != nil {
		return Result{}, err
	}
	result.Total = len(tests)
	bar := progress{w: opt.Progress}
	defer bar.end()

	for _, test := range tests {
		bar.begin(test.Name)
		r, err := prog.Try(ctx, test.Input)
		if err == nil && r.Verdict == TimeLimit {
			// A cold disk, or a virus scan of a new program, can stall any one run.
			r, err = prog.Try(ctx, test.Input)
		}
		if err != nil {
			return Result{}, err
		}
		bar.mark(r.Verdict == Accepted)
		result.Slowest = max(result.Slowest, float64(r.Took.Round(time.Millisecond).Milliseconds())/1000)
		if r.Verdict == Accepted {
			result.Passed++
			continue
		}
		runs, deadline := 0, time.Now().Add(shrinkTime)
		r, err = prog.Shrink(ctx, r, func(shrunk bool) bool {
			if runs++; shrunk {
				bar.begin("shrinking")
				bar.mark(false)
			}
			return runs <= shrinkRuns && time.Now().Before(deadline)
		})
		if err != nil {
			return Result{}, err
		}
		result.Verdict, result.Failure = r.Verdict, newFailure(result.Passed+1, test.Test, r, limit)
		// The playground steps through the problem's solver, which says nothing of an exercise.
		if p := s.Problem; s.whole() && p.Playground.Stage != nil {
			result.Failure.Link, result.Failure.siteMissing = playgroundLink(opt.Site, p, culprit(r))
		}
		break
	}
	return result, nil
}

// testBreak judges a program that reads nothing, and prints an input for the suspect.
func testBreak(ctx context.Context, s Subject, prog Program, limit time.Duration, result Result) (Result, error) {
	r, err := prog.Alone(ctx)
	if err != nil {
		return Result{}, err
	}
	result.Total, result.Slowest = 1, float64(r.Took.Round(time.Millisecond).Milliseconds())/1000
	f := &Failure{Test: 1, Name: "break", Actual: Abridge(r.Stdout), Stderr: Abridge(r.Stderr), Exit: r.Exit, Causes: r.Causes(limit)}
	if result.Verdict = r.Verdict; r.Verdict == Accepted {
		attempt, err := s.BreakWithText(ctx, r.Stdout)
		switch {
		case err != nil || attempt.Verdict == exercise.Broken:
			result.Passed = 1
			return result, err
		case attempt.Verdict == exercise.NotBroken:
			f.Causes, f.Drawing = []string{msg.T("On your input the suspect answers %s, which is right.", attempt.Expected)}, attempt.Case.Input().Draw()
		default:
			f.Causes = []string{msg.T("The program must print a legal input: %s.", cmp.Or(attempt.Got, string(attempt.Verdict)))}
		}
		result.Verdict = WrongAnswer
	}
	result.Failure = f
	return result, nil
}

// culprit returns the input of a failed run or, if that is made of parts with
// an answer each, the first part that got a wrong one.
func culprit(r Run) course.Input {
	if whole, ok := r.Input.(interface{ Parts() []course.Input }); ok {
		got := strings.Fields(r.Stdout)
		for _, part := range whole.Parts() {
			want := strings.Fields(part.Answer())
			if len(got) < len(want) || !slices.Equal(got[:len(want)], want) {
				return part
			}
			got = got[len(want):]
		}
	}
	return r.Input
}
