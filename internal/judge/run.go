package judge

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"example.com/gridbook/course"
	"example.com/gridbook/course/exercise"
	"example.com/gridbook/course/input"
	"example.com/gridbook/internal/judge/process"
)

// spareOutput is how many bytes a run may print, besides twice those of the expected answer.
const spareOutput = 1 << 20

// A Program runs a learner's program on the text of an input, within its limits and one on its output.
type Program func(ctx context.Context, input string, mostOutput int) (process.Outcome, error)

// A Run is what a program did with one input.
type Run struct {
	process.Outcome
	Input    course.Input
	Verdict  Verdict
	Why      error // the answer is wrong
	Unsteady bool  // on another run, it did something else
}

// Try runs the program, and judges what it does with in.
func (p Program) Try(ctx context.Context, in course.Input) (Run, error) {
	o, err := p(ctx, in.String(), spareOutput+2*exercise.AnswerLength(in))
	r := Run{Outcome: o, Input: in, Verdict: verdictOf(o)}
	if r.Verdict == Accepted {
		if r.Why = input.Judge(in, o.Stdout); r.Why != nil {
			r.Verdict = WrongAnswer
		}
	}
	return r, err
}

// Alone runs the program with no input. The verdict is on all but what it prints.
func (p Program) Alone(ctx context.Context) (Run, error) {
	o, err := p(ctx, "", 8*spareOutput)
	return Run{Outcome: o, Verdict: verdictOf(o)}, err
}

// verdictOf judges all of an outcome but the answer.
func verdictOf(o process.Outcome) Verdict {
	switch {
	case o.Passed == process.Output:
		return OutputLimit
	case o.Passed == process.Memory:
		return MemoryLimit
	case o.Passed != "":
		return TimeLimit
	case o.Exit != "":
		return RuntimeError
	}
	return Accepted
}

// Shrink returns the run on the smallest input found that has the same verdict
// as failed. Before each run it calls more, with whether the last one was such.
// It does not shrink a limit that was passed, or what does not happen every time.
func (p Program) Shrink(ctx context.Context, failed Run, more func(shrunk bool) bool) (Run, error) {
	if failed.Verdict != WrongAnswer && failed.Verdict != RuntimeError {
		return failed, nil
	}
	for range 3 {
		again, err := p.Try(ctx, failed.Input)
		if failed.Unsteady = again.Verdict != failed.Verdict || again.Stdout != failed.Stdout; err != nil || failed.Unsteady {
			return failed, err
		}
	}
	var err error
	shrunk, going := false, true
	input.Shrink(failed.Input, func(in course.Input) bool {
		if going = going && err == nil && more(shrunk); !going {
			return false
		}
		var r Run
		r, err = p.Try(ctx, in)
		going = r.Verdict != TimeLimit // more of those would take too long
		if shrunk = err == nil && r.Verdict == failed.Verdict; shrunk {
			failed = r
		}
		return shrunk
	})
	return failed, err
}

// command returns the program that a command line starts.
func command(argv []string, limits process.Limits) Program {
	return func(ctx context.Context, input string, mostOutput int) (process.Outcome, error) {
		limits.Output = mostOutput
		o, err := process.Run(ctx, exec.Command(argv[0], argv[1:]...), input, limits)
		if err != nil && ctx.Err() == nil {
			err = cannotStart(argv[0], err)
		}
		return o, err
	}
}

// findScript fails if a command names a program's source that is not there. An
// interpreter would start all the same, and seem to fail a test.
func findScript(argv []string) error {
	for _, word := range argv[1:] {
		if strings.HasPrefix(word, "-") {
			continue
		}
		if _, err := os.Stat(word); err != nil && script.MatchString(word) {
			return fmt.Errorf("cannot start %q: there is no file %s in this folder", strings.Join(argv, " "), word)
		}
	}
	return nil
}

var script = regexp.MustCompile(`^[^\s;|&<>()]+\.(py|java|jar|js|rb|go)$`)

// cannotStart says why a command did not start, and how to mend the usual slips.
func cannotStart(name string, err error) error {
	hint := ""
	if info, statErr := os.Stat(name); statErr == nil && !info.IsDir() {
		hint = "; if it is source code, compile it or name its interpreter, as in -- python3 main.py"
		if _, lookErr := exec.LookPath("./" + name); lookErr == nil && name == filepath.Base(name) {
			hint = "; for the file in this folder, write ./" + name
		}
	} else if strings.Contains(name, " ") {
		hint = "; give the command and its arguments as separate words, without quotes"
	}
	var lookup *exec.Error
	var path *fs.PathError
	if errors.As(err, &path) {
		err = path.Err
	} else if errors.As(err, &lookup) {
		err = lookup.Err
	}
	return fmt.Errorf("cannot start %q: %w%s", name, err, hint)
}
