package trace

import (
	"slices"

	"example.com/gridbook/course/draw"
	"example.com/gridbook/course/msg"
)

// A Run is told the steps of a solver, as they happen:
//
//	search(xs, x, func(lo, hi int) {
//		if r.Step("mid := ", msg.T("%d items are left.", hi-lo), "lo", lo, "hi", hi) {
//			r.Show(draw.Array{Values: xs, Pointers: map[string]int{"lo": lo, "hi": hi}}.Draw(""))
//		}
//	})
//
// Nothing need be copied. To draw a step the solver is run again as far as that,
// so it must take the same steps each time.
type Run struct {
	frames []Frame
	calls  []string

	listing       bool // this run makes the frames
	steps, wanted int  // so far; and the one to draw, from 1, after which the run ends
	pictures      []draw.Picture
}

// enough ends a run early.
type enough struct{}

// Step adds a step, whose line is done. Line is a piece of the source that only that
// line holds, and vars are names and values in turn. It reports whether to call [Run.Show].
func (r *Run) Step(line, say string, vars ...any) bool {
	if r.steps++; r.steps > r.wanted {
		panic(enough{})
	}
	if r.listing {
		r.frames = append(r.frames, Frame{Line: line, Say: say, Vars: Vars(vars...), Calls: r.calls})
	}
	return r.steps == r.wanted
}

// Show gives the pictures of the last step, the main one first.
func (r *Run) Show(pictures ...draw.Picture) {
	if r.steps == r.wanted {
		r.pictures = append(r.pictures, pictures...)
	}
}

// Key puts the last step into the strip that stands for the run on paper.
// If no step is put there, the strip spreads its few over the run.
func (r *Run) Key() {
	if n := len(r.frames); n > 0 {
		r.frames[n-1].Key = true
	}
}

// Last ends the run after the next step. An edit opens there, and then needs no second run to draw it.
func (r *Run) Last() { r.wanted = min(r.wanted, r.steps+1) }

// Call says that the steps from now on are those of a call, such as "visit(2, 3)",
// which is inside so many others. With the name "", they are back in the last of those.
func (r *Run) Call(inside int, name string) {
	if r.calls = slices.Clip(r.calls[:min(inside, len(r.calls))]); name != "" {
		r.calls = append(r.calls, name)
	}
}

func (r *Run) follow(replay func(*Run)) *Run {
	func() {
		defer func() {
			if p := recover(); p != nil && p != (enough{}) {
				panic(p)
			}
		}()
		replay(r)
	}()
	return r
}

// Frames returns the steps that replay tells. A run of more than [MaxSteps] is cut, and says so.
func Frames(replay func(*Run)) []Frame {
	r := (&Run{listing: true, wanted: MaxSteps - 1}).follow(replay)
	for i := range r.frames {
		r.frames[i].Draw = func() []draw.Picture { return (&Run{wanted: i + 1}).follow(replay).pictures }
	}
	if len(r.frames) == r.wanted { // the last is drawn already
		r.frames[r.wanted-1].Draw = func() []draw.Picture { return slices.Clone(r.pictures) }
	}
	if r.steps >= MaxSteps {
		end := r.frames[len(r.frames)-1]
		end.Say = msg.T("The run goes on, but only its first %d steps are shown.", MaxSteps)
		r.frames = append(r.frames, end)
	}
	return r.frames
}
