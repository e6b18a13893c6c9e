package lesson

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strconv"
	"strings"
	"time"
)

// Go cannot recover from an endless loop or from a full stack, so a learner's
// function is run in a child: the cell's own program, started again. The child
// runs the cell from the top, with no displays, up to the call that started it.
//
// The child's standard output carries its progress. It writes nextInput before
// each input, and endOfRun before its finding; neither byte occurs in UTF-8.
// What lies between the last two marks is what the function printed itself.
const (
	childVariable = "GRIDBOOK_TRIAL" // which call of trial the child is to serve
	nextInput     = 0xff
	endOfRun      = 0xfe

	startLimit  = 60 * time.Second
	inputLimit  = 1500 * time.Millisecond
	stackLimit  = 16 << 20
	memoryLimit = 512 << 20
	keptOutput  = 2000
)

// A fault is a way for a function to fail on an input.
type fault byte

const (
	noFault fault = 'a' + iota
	unsolved
	wrongAnswer
	panicked
	tooManySteps
	tooSlow
	tooDeep
	tooBig
	exited
)

// A finding is the end of a trial.
type finding struct {
	fault   fault
	input   int    // the index of the input that it failed on
	detail  string // the wrong answer, or the line that panicked and then the panic's text
	printed string // what the function printed on that input
}

// Todo is what an exercise's stub panics with, until the learner replaces it.
const Todo = todo("not solved yet")

type todo string

var trials int // how many this program has begun

func inChild() bool { return os.Getenv(childVariable) != "" }

// trial runs fn on each input in turn, until it first disagrees with the task.
// In a child it does not return, or returns false for a trial that is not the
// child's own.
func trial(t task, fn any, inputs [][]any) (finding, bool) {
	trials++
	switch os.Getenv(childVariable) {
	case "":
		return supervise(trials), true
	case strconv.Itoa(trials):
		serve(t, fn, inputs)
	}
	return finding{}, false
}

// serve is the child's side of a trial.
func serve(t task, fn any, inputs [][]any) {
	out := os.Stdout
	finish := func(f fault, detail string) {
		_, _ = out.Write(append([]byte{endOfRun, byte(f)}, detail...))
		os.Exit(0)
	}
	debug.SetMaxStack(stackLimit)
	go func() {
		heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
		for parent := os.Getppid(); os.Getppid() == parent; time.Sleep(10 * time.Millisecond) {
			if metrics.Read(heap); heap[0].Value.Uint64() > memoryLimit {
				finish(tooBig, "")
			}
		}
		os.Exit(1) // the cell was interrupted
	}()
	defer func() {
		switch p := recover().(type) {
		case todo:
			finish(unsolved, "")
		case overBudget:
			finish(tooManySteps, "")
		default:
			finish(panicked, fmt.Sprintf("%s\n%v", panickingLine(), p))
		}
	}()
	for _, args := range inputs {
		want := call(t.answer, args)
		_, _ = out.Write([]byte{nextInput})
		stepsTaken, stepBudget = 0, t.budget
		if got := call(fn, args); got != want {
			finish(wrongAnswer, got)
		}
	}
	finish(noFault, "")
}

// panickingLine returns the innermost line of the cell's own code that a panic
// came through, or "" if its source is gone. GoNB's line numbers are not the
// cell's, so the text serves better than a number.
func panickingLine() string {
	calls := make([]uintptr, 64)
	for frames := runtime.CallersFrames(calls[:runtime.Callers(0, calls)]); ; {
		frame, more := frames.Next()
		if strings.HasPrefix(frame.Function, "main.") {
			text, _ := os.ReadFile(frame.File)
			if lines := strings.Split(string(text), "\n"); frame.Line <= len(lines) {
				return strings.TrimSpace(lines[frame.Line-1])
			}
		}
		if !more {
			return ""
		}
	}
}

// supervise is the parent's side of a trial.
func supervise(number int) finding {
	child := exec.Command(Must(os.Executable()), os.Args[1:]...)
	child.Env = append(os.Environ(), childVariable+"="+strconv.Itoa(number), "GONB_PIPE=", "GOTRACEBACK=none")
	output := Must(child.StdoutPipe())
	child.Stderr = child.Stdout
	if err := child.Start(); err != nil {
		fail("cannot start the check: %v", err)
	}
	timer := time.AfterFunc(startLimit, func() { _ = child.Process.Kill() })
	f := follow(output, func() { timer.Reset(inputLimit) })
	inTime := timer.Stop()
	_ = child.Process.Kill()
	_ = child.Wait()
	switch {
	case f.input < 0:
		fail("The cell, run again for the check, did not get as far as the check.\n%s", f.printed)
	case f.fault != exited:
	case !inTime:
		f.fault = tooSlow
	case f.detail == "stack overflow":
		f.fault = tooDeep
	}
	return f
}

// follow reads a child's output to its end, calling progress at each input.
func follow(output io.Reader, progress func()) finding {
	const overflow = "runtime: goroutine stack exceeds"
	f, r := finding{fault: exited, input: -1}, bufio.NewReader(output)
	var printed, line []byte
	for {
		b, err := r.ReadByte()
		if err != nil || b == endOfRun {
			if rest, _ := io.ReadAll(io.LimitReader(r, keptOutput)); len(rest) > 0 {
				f.fault, f.detail = fault(rest[0]), strings.ToValidUTF8(string(rest[1:]), "")
			}
			printed, _, _ = bytes.Cut(printed, []byte(overflow))
			f.printed = strings.ToValidUTF8(string(printed), "")
			return f
		}
		if b == nextInput {
			f.input, printed = f.input+1, printed[:0]
			progress()
			continue
		}
		if len(printed) < keptOutput {
			printed = append(printed, b)
		}
		if line = append(line, b); b == '\n' || len(line) > keptOutput {
			if cause, fatal := bytes.CutPrefix(line, []byte("fatal error: ")); fatal {
				f.detail = string(bytes.TrimSpace(cause))
			}
			line = line[:0]
		}
	}
}
