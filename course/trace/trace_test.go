package trace

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/gridbook/course/draw"
)

func randomValue(random *rand.Rand, depth int) Value {
	if depth == 0 || random.IntN(6) == 0 {
		return Value{Text: []string{"0", "1", "<\"\x00"}[random.IntN(3)]}
	}
	v := Value{Kind: List, Array: random.IntN(2), From: random.IntN(2)}
	for range random.IntN(4) {
		v.Items = append(v.Items, randomValue(random, depth-1))
	}
	return v
}

// applied is what a change means, as [Change] describes it.
func applied(v Value, c Change) Value {
	switch {
	case len(c.At) > 0:
		i := c.At[0]
		c.At, v.Items = c.At[1:], slices.Clone(v.Items)
		v.Items[i] = applied(v.Items[i], c)
		return v
	case c.Splice != nil:
		to := *c.To
		to.Items = slices.Concat(v.Items[:c.Splice[0]], to.Items, v.Items[c.Splice[0]+c.Splice[1]:])
		return to
	}
	return *c.To
}

func TestChangesLeadFromEachValueToTheNext(t *testing.T) {
	random, r := rand.New(rand.NewPCG(1, 2)), NewRecorder()
	var shown Value
	for i := range 2000 {
		v := randomValue(random, 3)
		r.Set(0, 1, "x", v)
		r.Add(Step{})
		for _, c := range r.Trace.Steps[i].Set {
			shown = applied(shown, c)
		}
		if !equal(shown, v) {
			t.Fatalf("step %d shows %+v, not %+v", i, shown, v)
		}
	}
	if data, _ := json.Marshal(r.Trace); len(data) > r.Size() || r.Size() > 3*len(data) {
		t.Errorf("%d bytes are counted as %d", len(data), r.Size())
	}
}

func list(from, to int) Value {
	v := Value{Kind: List, Array: 1, From: from}
	for i := from; i < to; i++ {
		v.Items = append(v.Items, Value{Text: strconv.Itoa(i)})
	}
	return v
}

func TestAQueueCostsOnlyWhatMoves(t *testing.T) {
	r := NewRecorder()
	for i := 0; ; i++ {
		if r.Set(0, 1, "queue", list(i/2, 200+(i+1)/2)); !r.Add(Step{}) {
			break
		}
	}
	trace := r.End(Step{Say: "cut"})
	if data, _ := json.Marshal(trace); len(trace.Steps) != MaxSteps || trace.Steps[MaxSteps-1].Say != "cut" || len(data) > 1_500_000 {
		t.Errorf("%d steps take %d bytes", len(trace.Steps), len(data))
	}
}

func TestALargeTraceIsCut(t *testing.T) {
	r := NewRecorder()
	for r.Add(Step{Print: strings.Repeat("<", 1000)}) {
	}
	r.Set(0, 1, "xs", list(0, 100_000))
	trace := r.End(Step{Say: "cut", Print: strings.Repeat("x", MaxBytes)})
	if data, _ := json.Marshal(trace); len(data) > MaxBytes || len(data) < MaxBytes*9/10 || trace.Steps[len(trace.Steps)-1].Say != "cut" {
		t.Errorf("the trace takes %d bytes", len(data))
	}
}

func TestARunIsDrawnAsItWasAtEachStep(t *testing.T) {
	frames := Frames(func(r *Run) {
		var xs []int
		for i := 0; ; i++ {
			xs = append(xs, i)
			xs[0]--
			if r.Call(i%2, fmt.Sprint("f", i)); r.Step("xs[0]--", "", "i", i) {
				r.Show(draw.Queue{Values: xs}.Draw(""))
			}
		}
	})
	if f := frames[3]; !strings.HasSuffix(f.Draw()[0].Alt, "-4, 1, 2, 3.") || fmt.Sprint(f.Vars, f.Calls, frames[1].Calls) != "[{i 3}] [f2 f3] [f0 f1]" {
		t.Errorf("step 3 is %+v, and shows %s", f, f.Draw()[0].Alt)
	}
	if last := frames[len(frames)-1]; len(frames) != MaxSteps || !strings.Contains(last.Say, "only its first") || len(last.Draw()) != 1 {
		t.Errorf("an endless run ends at step %d with %q", len(frames), last.Say)
	}
	if cut, before := frames[MaxSteps-1].Draw()[0], frames[MaxSteps-2].Draw()[0]; cut.SVG != before.SVG || cut.Alt != before.Alt || cut.Err != nil {
		t.Errorf("a run is cut at %.80q (%v), and its last step shows %.80q", cut.Alt, cut.Err, before.Alt)
	}
	trace, fits := Record("xs = append(xs, i)\nxs[0]--", frames[:3], MaxBytes)
	if step := trace.Steps[2]; !fits || step.Line != 2 || step.Leave != 2 || step.Enter[0].Name != "f2" || step.Set[0].To.Text != "2" {
		t.Errorf("step 2 is recorded as %+v", step)
	}
}

func TestALastStepNeedsNoSecondRun(t *testing.T) {
	runs := 0
	frames := Frames(func(r *Run) {
		runs++
		for i := range 3 {
			if i == 2 {
				r.Last()
			}
			if r.Step("i++", "") {
				r.Show(draw.Picture{Alt: fmt.Sprint(i)})
			}
		}
	})
	if last := frames[len(frames)-1].Draw(); len(frames) != 3 || len(last) != 1 || last[0].Alt != "2" || runs != 1 {
		t.Errorf("%d steps end with %+v, after %d runs", len(frames), last, runs)
	}
	if middle := frames[1].Draw(); len(middle) != 1 || middle[0].Alt != "1" {
		t.Errorf("the step before shows %+v", middle)
	}
}
