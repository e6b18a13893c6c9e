package lesson

import (
	"fmt"
	"html"
	"reflect"
	"strconv"
	"strings"

	"github.com/janpfeifer/gonb/gonbui/protocol"

	"example.com/gridbook/algo/problem"
)

// Check runs fn on the inputs of the named task, smallest first, and displays a
// verdict. At the first wrong answer, panic, endless loop or endless recursion,
// it stops and draws the input.
//
// The function runs in a second copy of the cell's program, so whatever the cell
// does before Check is done twice.
func Check(name string, fn any) {
	t := findTask(name, fn)
	inputs := t.allInputs()
	f, mine := trial(t, fn, inputs)
	switch {
	case !mine:
	case f.fault == noFault:
		verdict("success", "Passed.", "The answer is right on all "+grouped(len(inputs))+" inputs.", "")
	case f.fault == unsolved:
		verdict("info", "Not solved yet.", "Replace <code>panic(lesson.Todo)</code> with your code, and run the cell again.", "")
	default:
		heading, text := t.explain(f, inputs[f.input])
		verdict("danger", heading, text, t.evidence(f, inputs[f.input], "The smallest input on which the check saw it fail."))
	}
}

// Break judges an attempt to break suspect, a wrong solution to the named
// problem. The attempt succeeds if args are a legal input on which suspect
// fails. Empty or zero arguments stand for "not solved yet".
func Break(name string, suspect any, args ...any) {
	t := findTask(name, suspect)
	p := Must(problem.Find(name))
	var inputs [][]any
	for _, sample := range p.Samples {
		inputs = append(inputs, t.fromProblem(must(p.Parse(sample.Input)))...)
	}
	samples, blank := len(inputs), true
	takes := reflect.TypeOf(suspect)
	for i, arg := range args {
		if len(args) != takes.NumIn() || reflect.TypeOf(arg) != takes.In(i) {
			fail("The input must be arguments for a %v, but argument %d of %d is a %T.", takes, i+1, len(args), arg)
		}
		v := reflect.ValueOf(arg)
		blank = blank && (v.IsZero() || v.Kind() == reflect.Slice && v.Len() == 0)
	}
	var illegal error
	if !blank {
		if illegal = t.toProblem(args).Check(); illegal == nil {
			inputs = append(inputs, args)
		}
	}
	f, mine := trial(t, suspect, inputs)
	switch {
	case !mine:
	case f.fault != noFault && f.input < samples:
		verdict("danger", "The suspect fails an official sample.", "Put it back as it was: the task is to change the input.", "")
	case blank:
		verdict("info", "Not solved yet.", "The suspect passes every official sample. Fill in an input on which it fails.", "")
	case illegal != nil:
		verdict("danger", "That input is not legal:", html.EscapeString(strings.Replace(illegal.Error(), "board 1", "the shape", 1))+".", "")
	case f.fault == noFault:
		verdict("danger", "Not broken.", "On your input the suspect answers "+code(call(t.answer, args))+", which is right.", t.evidence(f, args, "Your input."))
	default:
		_, text := t.explain(f, args)
		verdict("success", "Broken.", text, t.evidence(f, args, "An input that breaks the suspect."))
	}
}

// explain puts a failure into words.
func (t task) explain(f finding, args []any) (heading, text string) {
	switch f.fault {
	case wrongAnswer:
		heading, text = "Wrong answer.", "the function returned "+code(f.detail)
	case panicked:
		line, cause, _ := strings.Cut(f.detail, "\n")
		heading, text = "Panic.", "the function panicked: "+code(cause)
		if line != "" {
			text += " in the line " + code(line)
		}
	case tooManySteps:
		heading, text = "Too much work.", fmt.Sprintf("the function went over its budget of %d steps", t.budget)
	case tooSlow:
		heading, text = "Endless loop, or far too slow.", fmt.Sprintf("the function was still running after %v seconds", inputLimit.Seconds())
	case tooDeep:
		heading, text = "Endless recursion.", fmt.Sprintf("the function filled %d MB of stack", stackLimit>>20)
	case tooBig:
		heading, text = "Endless loop, or far too much memory.", fmt.Sprintf("the function took over %d MB", memoryLimit>>20)
	default:
		heading, text = "The program ended.", "the function never returned"
	}
	return heading, fmt.Sprintf("With %s the expected answer is %s, but %s.", code(t.describe(args)), code(call(t.answer, args)), text)
}

// evidence draws an input, with whatever the function printed on it.
func (t task) evidence(f finding, args []any, caption string) string {
	evidence := figureHTML(caption, "", t.draw(args))
	if lines := strings.SplitAfter(f.printed, "\n"); f.printed != "" {
		first := strings.Join(lines[:min(len(lines), 20)], "")
		evidence += "\n<p>On this input, the function's output began:</p>\n<pre>" + html.EscapeString(first) + "</pre>"
	}
	return evidence
}

var inSolution bool

// Solution marks the cell as an exercise's solution, whose verdicts are then
// folded. JupyterLab unfolds a cell's output when it runs, so Run All would
// otherwise give answers away, and put "Passed" under every stub.
func Solution() { inSolution = true }

func verdict(kind, heading, text, below string) {
	markup := fmt.Sprintf(`<div class="alert alert-%s"><b>%s</b> %s</div>`+"\n%s", kind, heading, text, below)
	if inSolution {
		markup = "<details><summary>The check of this solution</summary>\n" + markup + "\n</details>"
	}
	display(protocol.MIMETextHTML, markup)
}

func code(text string) string { return "<code>" + html.EscapeString(text) + "</code>" }

// grouped writes a count with commas between the thousands.
func grouped(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", grouped(n/1000), n%1000)
}
