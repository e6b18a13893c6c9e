package grade

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.com/gridbook/course/exercise"
	"example.com/gridbook/course/msg"
	"example.com/gridbook/internal/judge/grade/lesson"
	"example.com/gridbook/internal/judge/grade/report"
	"example.com/gridbook/internal/notebook/cells"
	"example.com/gridbook/internal/notebook/instrument"
)

// A unit is one answer in a notebook, on its way to being run.
type unit struct {
	task    int // its index in the homework
	code    []report.Listing
	source  string // the student's own code in it
	refused refusal
	archive archive
	command command
}

// buildNotebook builds each answer in a notebook. Each is compiled by itself,
// as a package, so that a mistake in one cannot touch another. Linking takes
// longer than compiling, so they share one program, which runs one at a time.
func (g *grader) buildNotebook(ctx context.Context, dir string, code []cell) (units []*unit, err error) {
	guard, err := g.guard()
	if err != nil {
		return nil, err
	}
	var compiled []*unit
	given := g.givenCells(code)
	for i, t := range g.tasks {
		var seen []string
		for _, a := range g.answers(code, t) {
			u, used := &unit{task: i}, []int{code[a.at].Number}
			p, err := a.compose(code, t, guard.implied)
			if err == nil && slices.Contains(seen, p.Source) {
				continue
			} else if err == nil {
				seen, used = append(seen, p.Source), append(used, cellsOf(p)...)
				u.archive, err = guard.compileCells(ctx, dir, "main/cell"+strconv.Itoa(len(units)), p, t.Task, given)
			}
			if broken, ok := errors.AsType[*cells.Error](err); ok {
				err, used = refusal(broken.Error()), append(used, broken.Cell)
			}
			if err == nil {
				compiled = append(compiled, u)
			} else if !errors.As(err, &u.refused) {
				return nil, err
			}
			for _, c := range code {
				if c.Number == code[a.at].Number || slices.Contains(used, c.Number) && !g.given[c.Source] {
					u.code = append(u.code, report.Listing{Title: msg.T("Cell %d", c.Number), Text: c.Source, Cell: c.Number})
				}
			}
			if u.source = code[a.at].Source; p != nil {
				u.source = ownSource(p, u.code)
			}
			units = append(units, u)
		}
	}
	return units, g.linkUnits(ctx, guard.goTools, dir, compiled)
}

// givenCells returns the source of each cell that is as the lesson gave it, by its name in positions.
func (h *Homework) givenCells(code []cell) map[string]string {
	given := map[string]string{}
	for _, c := range code {
		if h.given[c.Source] {
			given[fmt.Sprint("cell", c.Number)] = c.Source
		}
	}
	return given
}

func (g *guard) compileCells(ctx context.Context, dir, importPath string, p *cells.Program, t exercise.Task, given map[string]string) (archive, error) {
	imports, err := g.imports(ctx, p, t.IsBreak(), given)
	if err != nil {
		return archive{}, err
	}
	source := strings.Replace(p.Source, "package main", "package cell", 1) + "\nfunc GridbookMain() { main() }\n"
	source = strings.ReplaceAll(source, strconv.Quote(realLesson), strconv.Quote(standIn))
	plain, err := g.compilePackage(ctx, dir, importPath, source, imports) // whose errors are those of the code as typed
	if err != nil || !t.Probes(func() string { return source }) {
		return plain, err
	}
	if source, err = instrument.File(source, instrument.Options{Refuses: t.Refuses}); err != nil {
		return archive{}, refusal(err.Error())
	}
	return g.compilePackage(ctx, dir, importPath, source, append(imports, instrument.Counter))
}

// linkUnits gives the units their commands. If their program cannot even start,
// as when a variable's first value panics, each gets a program of its own.
func (g *grader) linkUnits(ctx context.Context, tools *goTools, parent string, units []*unit) error {
	if len(units) == 0 {
		return nil
	}
	dir, err := os.MkdirTemp(parent, "")
	if err != nil {
		return err
	}
	var archives []archive
	imports, mains := "", ""
	for i, u := range units {
		archives = append(archives, u.archive)
		imports, mains = imports+fmt.Sprintf("import cell%d %q\n", i, u.archive.path), mains+fmt.Sprintf("cell%d.GridbookMain, ", i)
	}
	source := fmt.Sprintf("package main\nimport %q\n%sfunc main() { lesson.Run(%s) }\n", standIn, imports, mains)
	main, err := tools.compilePackage(ctx, dir, "main", source, []string{standIn}, archives...)
	if err == nil {
		_, err = tools.link(ctx, dir, append(archives, main)...)
	}
	var refused refusal
	if err != nil && !errors.As(err, &refused) {
		return err
	}
	for i, u := range units {
		t := g.tasks[u.task]
		u.refused, u.command = refused, command{argv: []string{filepath.Join(dir, "program.exe")}, env: append([]string{
			"GOTRACEBACK=none", lesson.TaskVariable + "=" + t.Name, lesson.ProblemVariable + "=" + t.Problem.Name, lesson.CellVariable + "=" + strconv.Itoa(i),
		}, goEnv...)}
	}
	if len(units) == 1 {
		return nil
	}
	if refused == "" {
		// Whatever one prints or takes as it starts, the others would be charged with.
		quick := functionLimits
		quick.Silence /= 4
		if o, err := g.run(ctx, command{argv: units[0].command.argv}, "", quick); err != nil || o.Fine() && o.Stdout+o.Stderr == lesson.Started {
			return err
		}
	}
	for _, u := range units {
		if err := g.linkUnits(ctx, tools, parent, []*unit{u}); err != nil {
			return err
		}
	}
	return nil
}
