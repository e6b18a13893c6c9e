package grade

import (
	"errors"
	"fmt"
	"go/token"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/gridbook/internal/judge/grade/report"
	"example.com/gridbook/internal/notebook/cells"
	"example.com/gridbook/internal/notebook/ipynb"
	"example.com/gridbook/internal/notebook/stale"
)

// A cell is a code cell that counts. Its number is its place among all the notebook's cells.
type cell struct {
	cells.Cell
	id       string
	exercise bool // or else practice
	practice bool
	idle     bool // other cells get nothing from it
	aside    bool // it is a version that passed on the page, and was then put aside
	retyped  bool // it is Markdown or raw, though it holds an answer
	declared []string
	checks   []cells.Call // of lesson.Check and lesson.Break
	setsUp   bool         // it calls lesson.Use
}

var (
	lineEnds    = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	mainLine    = regexp.MustCompile(`(?m)^(%%|%main|func main\(\) *\{)`)
	carriesOver = regexp.MustCompile(`\bimport\b|%(rm|remove|reset|env)\b|var\s+_`)
	variable    = regexp.MustCompile(`(?m)^var\b`)
	// What a cell that only checks its function has after %%.
	onlyChecks = regexp.MustCompile(`^(\s|//.*|lesson\.Check\([^()]*\)|\}\s*$)*$`)
)

func checkKey(call cells.Call) string { return call.Func + strings.Join(call.Args, ",") }

// codeCells leaves out solutions, also where their tag is lost.
func codeCells(nb *ipynb.Notebook) (code []cell) {
	for i, source := range nb.Cells {
		c := cell{Cell: cells.Cell{Number: i + 1, Source: lineEnds.Replace(source.Source)}, id: source.ID, practice: source.HasTag("practice"), retyped: source.Type != ipynb.Code}
		c.exercise = c.practice || source.HasTag("exercise")
		// A download from the page ends with earlier versions of cells, of which one may have passed.
		if own, _ := source.Metadata[stale.Key].(map[string]any); own["aside"] != nil {
			if c.aside, c.exercise, c.retyped = true, true, false; own["why"] != "passed" {
				continue
			}
		}
		if source.ForInstructors() || c.retyped && (!mainLine.MatchString(c.Source) || strings.Contains(c.Source, "```")) {
			continue
		}
		calls := cells.Calls(c.Cell, "lesson")
		has := func(name string) bool {
			return slices.ContainsFunc(calls, func(c cells.Call) bool { return c.Func == name })
		}
		if has("Solution") {
			continue
		}
		c.setsUp, c.declared = has("Use"), cells.Declared(c.Cell)
		c.checks = slices.DeleteFunc(calls, func(c cells.Call) bool { return c.Func != "Check" && c.Func != "Break" || len(c.Args) < 2 })
		c.idle = len(c.declared) == 0 && !carriesOver.MatchString(c.Source)
		code = append(code, c)
	}
	return code
}

// An answer is a place in a notebook where a task may be answered.
type answer struct {
	at       int    // the index of its cell
	function string // at the top level; if empty, the cell itself must run
	upTo     int    // the index of the last cell that is taken to have run before it
	apart    bool   // the other exercises' cells replace nothing, and one that shares a name with its own is left out
}

// mostAnswers is how many are tried for one task: the first, and the last few.
const mostAnswers = 4

// answers finds the cells that check a task, or that declare its function.
// The lesson's own text does not count.
func (h *Homework) answers(code []cell, t task) (found []answer) {
	for at, c := range code {
		if !c.exercise && (len(h.given) == 0 || h.given[c.Source]) {
			continue
		}
		add := func(function string) {
			if t.Task.IsBreak() {
				function = ""
			}
			if a := (answer{at: at, function: function, upTo: at}); !slices.Contains(found, a) {
				found = append(found, a)
			}
		}
		for _, call := range c.checks {
			name := call.Args[1]
			if h.taskOf(call) != t.Name || t.Task.IsBreak() != (call.Func == "Break") || !c.exercise && h.given[checkKey(call)] {
				continue
			}
			local := !token.IsIdentifier(name) || regexp.MustCompile(`\b`+name+`\s*:=|var\s+`+name+`\b`).MatchString(c.Source)
			if !local || slices.Contains(c.declared, name) {
				add(name)
			}
			if local || h.preparesVariables(code, c) {
				add("")
			}
		}
		if !t.Task.IsBreak() && slices.Contains(c.declared, t.function) || t.cellID != "" && c.id == t.cellID && len(c.checks) == 0 {
			add(t.function)
		}
	}
	if len(found) > mostAnswers {
		found = slices.Delete(found, 1, len(found)-mostAnswers+1)
	}
	for _, a := range found[:len(found):len(found)] {
		// Another exercise may declare a name of the lesson's, or of this one's, for something else.
		if slices.ContainsFunc(code, func(c cell) bool { return c.exercise && !c.aside && redeclares(c, code, "") }) {
			found = append(found, answer{a.at, a.function, a.at, true})
		}
		// In Jupyter, a cell further down may have corrected what an answer uses.
		for a.upTo = len(code) - 1; a.upTo > a.at && len(found) < 3*mostAnswers; a.upTo-- {
			if !code[a.upTo].aside && redeclares(code[a.upTo], code, a.function) {
				found = append(found, a)
			}
		}
	}
	return found
}

// redeclares reports whether a cell declares a name, other than the given one, that one of the cells above it does.
func redeclares(c cell, code []cell, but string) bool {
	return slices.ContainsFunc(c.declared, func(name string) bool {
		return name != but && slices.ContainsFunc(code, func(above cell) bool { return above.Number < c.Number && slices.Contains(above.declared, name) })
	})
}

// preparesVariables reports whether a cell may, before its check, set a variable that the student has declared at the top level.
func (h *Homework) preparesVariables(code []cell, c cell) bool {
	parts := mainLine.Split(c.Source, 2)
	return len(parts) == 2 && !onlyChecks.MatchString(parts[1]) && slices.ContainsFunc(code, func(c cell) bool {
		return !h.given[c.Source] && variable.MatchString(mainLine.Split(c.Source, 2)[0])
	})
}

// compose returns the program of an answer. It sees the cells as they stand at
// the answer's own or at upTo, and the cells below for what those lack.
func (a answer) compose(code []cell, t task, packages []cells.Package) (*cells.Program, error) {
	last := code[a.at].Cell
	if a.function != "" {
		last = cells.Cell{Source: fmt.Sprintf("import gridbookLesson %q\n%%%%\ngridbookLesson.Check(%q, %s)", realLesson, t.Name, a.function)}
	}
	others := slices.Concat(code[a.upTo+1:], code[:a.at], code[a.at+1:a.upTo+1])
	if a.apart {
		shares := func(c cell) bool {
			return slices.ContainsFunc(c.declared, func(name string) bool { return slices.Contains(code[a.at].declared, name) })
		}
		others = slices.Concat(
			slices.DeleteFunc(slices.Clone(others), func(c cell) bool { return !c.exercise || shares(c) }),
			slices.DeleteFunc(others, func(c cell) bool { return c.exercise }))
	}
	// An init function runs though nothing names it, so one exercise's could spoil the others.
	removed := false
	with := func(inits func(cell) bool) (*cells.Program, error) {
		var view []cells.Cell
		for _, c := range slices.Concat(others, code[a.at:a.at+1]) {
			if c.idle || c.aside && c.Number != code[a.at].Number {
				continue
			}
			view = append(view, c.Cell)
			for _, name := range c.declared {
				if (name == "init" || strings.HasPrefix(name, "init_")) && (c.setsUp || !inits(c)) {
					view, removed = append(view, cells.Cell{Source: "%rm " + name}), removed || !c.setsUp
				}
			}
		}
		return withoutCommands(append(view, last), packages)
	}
	bare, err := with(func(cell) bool { return false })
	if err != nil || !removed {
		return bare, err
	}
	used := cellsOf(bare)
	return with(func(c cell) bool {
		return slices.Contains(used, c.Number) || !c.exercise && c.Number < code[a.at].Number
	})
}

// withoutCommands composes cells, passing over the last one's !commands and %commands.
func withoutCommands(view []cells.Cell, packages []cells.Package) (*cells.Program, error) {
	const most = 20
	last := &view[len(view)-1]
	for tries := 0; ; tries++ {
		p, err := cells.Compose(view, packages)
		lines := strings.Split(last.Source, "\n")
		e, ok := errors.AsType[*cells.Error](err)
		if !ok || e.Kind == cells.Syntax || tries == most {
			return p, err
		}
		lines[e.Line-1] = ""
		last.Source = strings.Join(lines, "\n")
	}
}

var declaration = regexp.MustCompile(`(?m)^(?:var |type )?/\*line cell(\d+):`)

// cellsOf returns the numbers of the cells that a program has declarations from.
func cellsOf(p *cells.Program) (numbers []int) {
	for _, m := range declaration.FindAllStringSubmatch(p.Source, -1) {
		n, _ := strconv.Atoi(m[1])
		numbers = append(numbers, n)
	}
	return numbers
}

var lineDirective = regexp.MustCompile(`/\*line cell[\d:]+\*/`)

// ownSource returns a program as a file of Go, with only what the student's own cells declare.
func ownSource(p *cells.Program, own []report.Listing) string {
	starts := append(declaration.FindAllStringIndex(p.Source, -1), []int{len(p.Source)})
	source := "package main\n"
	for i, number := range cellsOf(p) {
		if slices.ContainsFunc(own, func(l report.Listing) bool { return l.Cell == number }) {
			source += "\n" + lineDirective.ReplaceAllString(p.Source[starts[i][0]:starts[i+1][0]], "")
		}
	}
	return source
}
