package trace

import (
	"slices"
	"strings"

	"example.com/gridbook/course/draw"
)

// A Frame is one moment of a solver's run, just after its line.
type Frame struct {
	Say   string // a sentence or two: what happened, and why
	Vars  []Var
	Line  string   // a piece of the solver's source that only the current line holds; no comment's words, since those are translated
	Calls []string // in progress, the outermost first, if the solver is recursive
	Key   bool     // whether a strip of a few frames should include this one

	// Draw makes the frame's pictures, the main one first. A run has many frames
	// and few are looked at, so none is drawn until then.
	Draw func() []draw.Picture
}

// A Var is a variable of a solver, with its value in a [Frame].
type Var struct{ Name, Value string }

// Vars pairs up names and values, as in Vars("lo", lo, "hi", hi).
func Vars(pairs ...any) []Var {
	list := slices.Grow([]Var(nil), len(pairs)/2)
	for i := 0; i+1 < len(pairs); i += 2 {
		list = append(list, Var{draw.Text(pairs[i]), draw.Text(pairs[i+1])})
	}
	return list
}

// Record returns the frames as a trace of the source, with every picture drawn.
// It reports false if that would take more than about so many bytes.
func Record(source string, frames []Frame, limit int) (Trace, bool) {
	r, lines := NewRecorder(Source{Text: source}), strings.Split(source, "\n")
	var names, calls []string
	for _, f := range frames {
		for len(calls) > len(f.Calls) || !slices.Equal(calls, f.Calls[:len(calls)]) {
			calls = calls[:len(calls)-1]
			r.Leave()
		}
		for _, name := range f.Calls[len(calls):] {
			r.Enter(Call{Name: name})
		}
		calls = f.Calls
		var ids []int
		for _, v := range f.Vars {
			if !slices.Contains(names, v.Name) {
				names = append(names, v.Name)
			}
			ids = append(ids, slices.Index(names, v.Name))
			r.Set(0, ids[len(ids)-1], v.Name, Value{Text: v.Value})
		}
		r.Keep(0, ids...)
		line := slices.IndexFunc(lines, func(line string) bool { return f.Line != "" && strings.Contains(line, f.Line) })
		if r.size > limit || !r.Add(Step{Line: line + 1, Say: f.Say}, f.Draw()...) {
			return Trace{}, false
		}
	}
	return r.Trace, true
}
