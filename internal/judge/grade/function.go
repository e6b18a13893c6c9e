package grade

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"example.com/gridbook/course"
	"example.com/gridbook/course/exercise"
	"example.com/gridbook/course/input"
	"example.com/gridbook/course/msg"
	"example.com/gridbook/internal/judge"
	"example.com/gridbook/internal/judge/grade/lesson"
	"example.com/gridbook/internal/judge/grade/report"
)

// markFunction grades a function on every case of its task.
func (g *grader) markFunction(ctx context.Context, u *unit, m *report.Mark) error {
	t := g.tasks[u.task]
	groups, err := g.calls[u.task]()
	if err != nil {
		return err
	}
	var calls [][]call
	passed, total := make([]bool, len(groups)), 0
	for _, group := range groups {
		calls, total = append(calls, group.tests), total+len(group.tests)
	}
	misses, err := g.tryGroups(ctx, u, calls...)
	if err != nil {
		return err
	}
	var smallest *miss
	for i, f := range misses {
		switch {
		case f == nil:
			passed[i] = true
		case f.Verdict == lesson.WrongType:
			m.Fail(report.Unbuilt, msg.T("The task needs a `%v`, but was given a `%s`.", t.Task.Signature(), judge.Abridge(f.Got)))
			return nil
		case f.Verdict == "":
			m.Fail(report.Unbuilt, msg.T("The program did not get as far as calling the function."), report.Listing{Title: msg.T("It said"), Text: judge.Abridge(f.Printed)})
			return nil
		case smallest != nil && (smallest.Verdict == exercise.Slow) != (f.Verdict == exercise.Slow):
			if f.Verdict != exercise.Slow { // only a function with no other fault is called right
				smallest = f
			}
		case smallest == nil || simpler(f.Group, f.Input(), smallest.Input()):
			smallest = f
		}
	}
	if slices.ContainsFunc(misses, func(f *miss) bool { return f != nil && f.Verdict == exercise.Slow }) {
		if err := g.weighed[u.task](); err != nil {
			return fmt.Errorf("no mark would be just, so nothing was written: %w", err)
		}
	}
	score(m, groups, passed)
	if smallest == nil {
		m.Judged(exercise.Result{Verdict: exercise.Passed, Total: total})
		return nil
	}
	f, steady, err := g.shrinkMiss(ctx, u, smallest)
	for _, listing := range u.code {
		if lines := strings.Split(listing.Text, "\n"); path.Base(f.File) == fmt.Sprint("cell", listing.Cell) && 0 < f.Row && f.Row <= len(lines) {
			f.Line = strings.TrimSpace(lines[f.Row-1])
		}
	}
	if m.Judged(f.Detail(exercise.Result{Verdict: f.Verdict}, f.Finding)); !steady {
		m.Causes = []string{msg.T("On this input alone, in a second run, the function did something else. Look for a variable at the top level that keeps its value from one call to the next, or for the order of a map.")}
	}
	return err
}

// simpler reports whether an input of a group is better to show than one of an earlier group.
func simpler(g exercise.Group, in, than course.Input) bool {
	return cmp.Or(len(in.String())-len(than.String()), map[exercise.Group]int{exercise.Small: -1}[g]) < 0
}

// mostShrinks bounds the runs that look for a smaller input. A bound on time would make the result vary.
const mostShrinks = 100

// shrinkMiss runs a failing call again by itself, to see what it prints, and looks for a smaller one.
// It is not steady if it then fails in another way.
func (g *grader) shrinkMiss(ctx context.Context, u *unit, f *miss) (smallest *miss, steady bool, err error) {
	if f.Verdict != exercise.WrongAnswer && f.Verdict != exercise.Panicked {
		return f, true, nil
	}
	again, err := g.tryAlone(ctx, u, f.call)
	if f.Alone = again == nil; f.Alone || again.Verdict != f.Verdict || again.Got != f.Got {
		return f, f.Alone, err
	}
	if f = again; f.Group == exercise.Small { // all that are smaller have been tried
		return f, true, nil
	}
	runs := 0
	input.Shrink(f.Input(), func(in course.Input) bool {
		c, _ := exercise.CaseOf(in)
		if c.Group != "" || err != nil || runs >= mostShrinks {
			return false
		}
		smaller, _, unfit := newCall(c, f.ceiling)
		if unfit != nil {
			return false
		}
		again, err = g.tryAlone(ctx, u, smaller)
		if runs++; again != nil && again.Verdict == exercise.TooSlow {
			runs = mostShrinks
		}
		if again == nil || again.Verdict != f.Verdict {
			return false
		}
		f = again
		return true
	})
	return f, true, err
}

// markBreak runs a cell for the inputs that it gives to lesson.Break, and tries them on the course's suspect.
func (g *grader) markBreak(ctx context.Context, u *unit, m *report.Mark) error {
	const mostAttempts = 100
	limits := functionLimits
	limits.Silence = 0 // the cell may search for its input
	o, err := g.run(ctx, u.command, "", limits)
	if err != nil {
		return err
	}
	if m.Fail(report.Missing, msg.T("The cell never calls `lesson.Break`.")); !o.Fine() {
		m.Fail(report.Unbuilt, msg.T("The cell did not get as far as calling `lesson.Break`."), report.Listing{Title: msg.T("It said"), Text: judge.Abridge(o.Stderr)})
	}
	t, attempts := g.tasks[u.task].Task, json.NewDecoder(strings.NewReader(o.Stdout))
	var raw []json.RawMessage
	for i := 0; i < mostAttempts && m.Score == 0 && attempts.Decode(&raw) == nil; i++ {
		args, wrong := judge.DecodeArgs(t, raw)
		r := judge.Illegal(t, wrong)
		if wrong == nil {
			if r, err = g.tryBreak(ctx, t, args); err != nil {
				return err
			}
		}
		if err := markAttempt(m, r); err != nil {
			return err
		}
	}
	return nil
}

// tryBreak judges an input only once, since much of a class finds the same one.
func (g *grader) tryBreak(ctx context.Context, t exercise.Task, args []any) (exercise.Result, error) {
	try, _ := g.breaks.LoadOrStore(fmt.Sprintf("%s %#v", t.Name, args), sync.OnceValues(func() (exercise.Result, error) { return judge.Break(ctx, t, args) }))
	return try.(func() (exercise.Result, error))()
}

func markAttempt(m *report.Mark, r exercise.Result) error {
	if r.Verdict == exercise.BadSuspect {
		return fmt.Errorf("%s cannot be graded: the course's suspect fails a sample", r.Task)
	}
	if r.Verdict == exercise.Illegal {
		r.Got = judge.Abridge(r.Got)
	}
	if m.Judged(r); r.Verdict.Solved() {
		m.Score = 100
	}
	return nil
}
