// Package grade marks a whole class: notebooks, and programs in any language.
// Students' code is compiled and run in a confined process that has no answers
// in it, and all that it returns is compared here. See docs/grading.md.
package grade

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"sync"
	"time"

	"example.com/gridbook/internal/gotool/checkout"
	"example.com/gridbook/internal/judge"
	"example.com/gridbook/internal/judge/confine"
	"example.com/gridbook/internal/judge/grade/handin"
	"example.com/gridbook/internal/judge/grade/report"
	"example.com/gridbook/internal/notebook/counter"
	"golang.org/x/sync/errgroup"
)

// Options says whom to grade, and how. What is left out stays as it was in the last run into the same folder.
type Options struct {
	From, Out  string
	Checkout   *checkout.Checkout // of the course; only notebooks need one
	Seed       *uint64            // in a new folder, the default is one that nobody can know
	TimeLimit  time.Duration      // for a program; the default is the problem's own
	Language   string             // of the pages, as [Speak] returned it
	Unconfined bool
	Progress   io.Writer

	Roster, Assignment, Adjust string
	Late                       *float64 // the percentage that late work loses
}

// A grader is one run. What it may not need, it makes when first asked.
type grader struct {
	*Homework
	Options
	box

	goTools  func() (*goTools, error)
	guard    func() (*guard, error)
	builders map[string]func() (builder, error)
	calls    []func() ([]group[call], error)
	tests    []func() ([]group[judge.Case], error)
	weighed  []func() error // whether a task's limit of steps is fair
	breaks   sync.Map
}

// Class grades what has been handed in, or has changed, since class was read from its folder,
// and writes that folder. A student's bad work is a result. After an error nothing has been written.
func Class(ctx context.Context, h *Homework, class *report.Class, opt Options) error {
	if err := confine.Available(); err != nil && !opt.Unconfined {
		return fmt.Errorf("students' code cannot be confined here: %w.\nGrade on Linux, or pass --unconfined in a container or virtual machine that holds nothing of value", err)
	}
	if opt.Unconfined {
		fmt.Fprintln(opt.Progress, "Unconfined: students' code can read and change your files, the other submissions among them, and use the network. Only its time and output are limited, and on Linux its memory.")
	}
	if err := h.settle(class, opt); err != nil {
		return err
	}
	opt.Seed, opt.TimeLimit = &class.Seed, class.TimeLimit
	from, err := handin.Open(opt.From, h.clues(class, opt))
	if err != nil {
		return err
	}
	defer func() { _ = from.Close() }() // it was only read
	for _, name := range from.Strays {
		fmt.Fprintf(opt.Progress, "Passed over %s, which is no student's.\n", judge.Visible(name))
	}
	if len(from.Students) == 0 {
		return fmt.Errorf("%s holds no submissions", opt.From)
	}
	handins, changed, err := h.compare(class, from.Students, opt)
	if err == nil && opt.Adjust != "" {
		err = class.Adjust(opt.Adjust, handins)
	}
	if err != nil {
		return err
	}
	root, err := os.MkdirTemp("", "gridbook-grade-")
	if err != nil {
		return err
	}
	defer remove(root)
	if err := newGrader(ctx, h, opt, root).all(ctx, from.Students, handins, changed); err != nil {
		return err
	}
	if n := len(handins) - len(changed); n > 0 {
		fmt.Fprintf(opt.Progress, "Unchanged since the last run: %d.\n", n)
	}
	class.Take(handins)
	return class.Write()
}

// all gives their marks to the hand-ins that have changed.
func (g *grader) all(ctx context.Context, students []handin.Student, handins []report.Handin, changed []int) error {
	for _, i := range changed {
		if err := g.checkTools(students[i]); err != nil {
			return err
		}
	}
	if err := g.checkPrivate(nil); err != nil {
		return err
	}
	work, ctx := errgroup.WithContext(ctx)
	work.SetLimit(runtime.GOMAXPROCS(0) + 1) // each waits a little between one process and the next
	var progress sync.Mutex
	finished := 0
	for _, i := range changed {
		work.Go(func() (err error) {
			if err = ctx.Err(); err == nil {
				err = g.student(ctx, students[i], &handins[i])
			}
			if err != nil {
				return fmt.Errorf("while grading %s: %w", judge.Visible(students[i].Name), err)
			}
			var marks string
			for _, m := range handins[i].Marks {
				marks += fmt.Sprintf("%4d", m.Score)
			}
			progress.Lock()
			defer progress.Unlock()
			finished++
			fmt.Fprintf(g.Progress, "[%d/%d]%s  %s\n", finished, len(changed), marks, judge.Visible(students[i].Name))
			return nil
		})
	}
	return work.Wait()
}

func newGrader(ctx context.Context, h *Homework, opt Options, root string) *grader {
	g := &grader{Homework: h, Options: opt, box: box{root, !opt.Unconfined, []string{opt.From, opt.Out, root}}, builders: map[string]func() (builder, error){}}
	goDir := root
	if opt.Checkout != nil {
		goDir, g.private = opt.Checkout.Dir, append(g.private, opt.Checkout.Dir, opt.Checkout.EngineDir)
	}
	g.goTools = sync.OnceValues(func() (*goTools, error) { return newGoTools(ctx, g.box, goDir) })
	g.guard = sync.OnceValues(func() (*guard, error) {
		if opt.Checkout == nil {
			return nil, errors.New("notebooks are built with the course's Go packages, so grade them in its checkout")
		}
		if _, err := g.builders[".go"](); err != nil {
			return nil, err
		}
		tools, _ := g.goTools() // the builder has them
		loaded, err := tools.load(ctx, standIn)
		if err == nil && loaded[0].Export == "" {
			err = fmt.Errorf("the checkout does not compile: run go build %s in %s to see why", standIn, goDir)
		}
		return newGuard(tools, opt.Checkout, h.course), err
	})
	for ext, l := range languages {
		g.builders[ext] = sync.OnceValues(func() (builder, error) {
			build, err := g.prepare(ctx, l)
			if err != nil {
				err = fmt.Errorf("cannot grade %s, so nothing was written: %w", l.name, err)
			}
			return build, err
		})
	}
	for _, t := range h.tasks {
		g.calls = append(g.calls, inputsOnce(t, func() ([]group[call], error) { return callsOf(t.Task, *opt.Seed) }))
		g.weighed = append(g.weighed, sync.OnceValue(func() error { return counter.Weigh(ctx, opt.Checkout, t.Name) }))
		g.tests = append(g.tests, inputsOnce(t, func() ([]group[judge.Case], error) { return testsOf(t.Subject, *opt.Seed) }))
	}
	return g
}

// inputsOnce makes a task's inputs and answers when first asked. A panic in them is the course's fault.
func inputsOnce[T any](t task, generate func() (T, error)) func() (T, error) {
	return sync.OnceValues(func() (inputs T, err error) {
		defer func() {
			if p := recover(); p != nil {
				err = fmt.Errorf("%s cannot be graded: %.300v\nIf this is the student edition's source, which lacks the answers, grade in the full course", t.Name, fmt.Sprint(p))
			}
		}()
		return generate()
	})
}

// checkTools tells of a missing compiler at once, and not when half the class is done.
func (g *grader) checkTools(s handin.Student) error {
	for _, f := range s.Files {
		if tasks, _ := g.tasksOfFile(f); g.builders[f.Ext()] != nil && tasks != nil {
			if _, err := g.builders[f.Ext()](); err != nil {
				return fmt.Errorf("%w\nIt is needed for %s, of %s", err, judge.Visible(f.Name), judge.Visible(s.Name))
			}
		}
	}
	return nil
}
