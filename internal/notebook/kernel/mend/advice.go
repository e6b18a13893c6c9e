package mend

import (
	"cmp"
	"encoding/json"
	"html"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/gridbook/internal/notebook/cells"
	"example.com/gridbook/internal/notebook/cells/hint"
)

var say hint.Speaker

// Advice returns the hints for the running cell as HTML, or "".
func (h *History) Advice(report hint.Report) string {
	if name := h.missing(report.Errors); name != "" {
		return paragraph(0, say.T("This cell needs {name}, which comes from a cell that has not run, or did not compile. Select this cell, choose Run → Run All Above Selected Cell, then run it again.", "name", name))
	}
	for _, r := range h.runs {
		report.Cells = append(report.Cells, hint.Cell(r.Cell))
	}
	report.Replaced = cells.Replaced(h.Cells())
	var all string
	for _, found := range hint.Explain(report) {
		if found.Error >= 0 && report.Errors[found.Error].Cell == h.running().Number {
			found.Line = report.Errors[found.Error].Line
		}
		all += paragraph(found.Line, found.Sentence)
	}
	return all
}

// missing returns an undefined name that a cell above declares or imports, or "".
func (h *History) missing(errs []hint.Error) string {
	for _, e := range errs {
		name, ok := strings.CutPrefix(e.Message, "undefined: ")
		if !ok || slices.ContainsFunc(h.runs, func(r run) bool { return slices.Contains(cells.Declared(r.Cell), name) }) {
			continue
		}
		quoted := regexp.QuoteMeta(name)
		imports := regexp.MustCompile(`(?m)^import (?:\([^)]*?)?(?:["/]` + quoted + `"|\b` + quoted + ` ")`).MatchString
		imported := slices.ContainsFunc(h.runs, func(r run) bool { return imports(r.Source) })
		above, _ := saved(h.running().id)
		for _, c := range above {
			if c.Type == "code" && !c.tagged("solution") &&
				(slices.Contains(cells.Declared(cells.Cell{Source: string(c.Source)}), name) || !imported && imports(string(c.Source))) {
				return name
			}
		}
	}
	return ""
}

// Unchecked returns a warning as HTML if the running cell is an exercise's, and does not check that exercise.
func (h *History) Unchecked() string {
	now := h.running()
	if now.id == "" {
		return ""
	}
	above, own := saved(now.id)
	if !own.tagged("exercise", "practice") {
		return ""
	}
	// The note on other languages names the task, also once the check is gone from the saved cell.
	want := tasks(string(own.Source), "Check", "Break")
	if len(above) > 0 && !above[len(above)-1].tagged("solution") {
		want = append(tasks(string(above[len(above)-1].Source), "Format"), want...)
	}
	solution := slices.ContainsFunc(cells.Calls(now.Cell, "lesson"), func(c cells.Call) bool { return c.Func == "Solution" })
	switch {
	case solution:
		return paragraph(0, say.T("This cell calls lesson.Solution(), so it does not count as your answer."))
	case len(want) > 0 && !slices.Contains(tasks(now.Source, "Check", "Break"), want[0]):
		return paragraph(0, say.T("This cell does not check its exercise, {task}, so nothing here says whether that is solved.", "task", want[0]))
	}
	return ""
}

// tasks returns those that a cell names in calls of some functions of lesson.
func tasks(source string, funcs ...string) (names []string) {
	for _, call := range cells.Calls(cells.Cell{Source: source}, "lesson") {
		if slices.Contains(funcs, call.Func) && len(call.Args) > 0 {
			if name, err := strconv.Unquote(call.Args[0]); err == nil {
				names = append(names, name)
			}
		}
	}
	return names
}

// Refused returns what ends a cell whose program has said why it stops.
func Refused() string { return translate(say.T("It ended with an error.").Text) }

// An Outcome gathers how a program fares from the messages that it causes.
type Outcome struct{ hint.Report }

// Note reads the content of one message, and reports whether it is worth showing.
func (o *Outcome) Note(content []byte) bool {
	const mostPrinted = 4000
	var m struct {
		Name, Text string
		Data       struct {
			Result *struct{ Verdict, Got, Printed string } `json:"application/vnd.gridbook.result+json"`
		}
	}
	_ = json.Unmarshal(content, &m) // others are of no interest
	switch r := m.Data.Result; {
	case m.Name == "stderr" && strings.HasPrefix(m.Text, "exit status "):
		return false // the cell's error says it again
	case m.Name == "stderr":
		o.Printed += m.Text
		o.Printed = o.Printed[:min(len(o.Printed), mostPrinted)]
		o.Panic = o.Printed
	case r != nil && r.Verdict != "passed" && r.Verdict != "broken":
		o.Failed, o.Panic, o.Printed = true, o.Panic+r.Got, o.Printed+r.Printed
	}
	return true
}

// paragraph returns a sentence as HTML, after its line if that is not 0.
func paragraph(line int, s hint.Sentence) string {
	text := regexp.MustCompile(`\{\w+\}`).ReplaceAllStringFunc(html.EscapeString(translate(s.Text)), func(name string) string {
		if value, ok := s.Values[name[1:len(name)-1]]; ok {
			return "<code>" + html.EscapeString(value) + "</code>"
		}
		return name
	})
	if line > 0 {
		text = "<b>" + html.EscapeString(strings.Replace(translate(say.T("Line {line}").Text), "{line}", strconv.Itoa(line), 1)) + "</b> " + text
	}
	return `<p role="alert" style="border-left: 4px solid var(--jp-warn-color1, orange); padding: 0.5em 0.75em; margin: 0.25em 0">` + text + "</p>"
}

func translate(english string) string { return cmp.Or(words()[english], english) }

// words are in the notebook's language. A translation's folder is named for that.
var words = sync.OnceValue(func() map[string]string {
	var tables map[string]map[string]string
	data, _ := os.ReadFile(os.Getenv(Words))
	_ = json.Unmarshal(data, &tables) // without them, English will do
	if table, ok := tables[filepath.Base(os.Getenv("GONB_DIR"))]; ok {
		return table
	}
	return tables[os.Getenv(Language)]
})
