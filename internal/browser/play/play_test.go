package play

import (
	"encoding/json"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"example.com/gridbook/algo/figure"
	"example.com/gridbook/algo/problem"
	"example.com/gridbook/course"
	"example.com/gridbook/course/scene"
	"example.com/gridbook/course/trace"
	"example.com/gridbook/test/testenv"
)

var player = Player{problem.All()}

func stateOf(input string) string { return "input=" + url.QueryEscape(input) }

func ask(t testing.TB, r Request) View {
	t.Helper()
	v, err := player.Answer(r)
	if err != nil {
		t.Fatalf("%+v: %v", r, err)
	}
	return v
}

func TestSamplesAndRandomInputs(t *testing.T) {
	for _, p := range player.Problems {
		for i, sample := range p.Samples {
			v := ask(t, Request{Problem: p.Name, Preset: &i})
			if v.Input != sample.Input || v.Output != oneLine(sample.Answer) || v.Preset != i || v.Step != v.Last {
				t.Errorf("%s sample %d: input %q, output %q, preset %d, step %d of %d", p.Name, i+1, v.Input, v.Output, v.Preset, v.Step, v.Last)
			}
		}
		inputs := map[string]bool{}
		for seed := range uint32(30) {
			v := ask(t, Request{Problem: p.Name, Seed: &seed})
			in, err := p.Parse(v.Input)
			if err != nil || in.Check() != nil || v.Output != oneLine(in.Answer()) {
				t.Errorf("%s seed %d: %q gives %q (%v)", p.Name, seed, v.Input, v.Output, err)
			}
			inputs[v.Input] = true
		}
		if len(inputs) < 20 {
			t.Errorf("%s: 30 seeds gave %d inputs", p.Name, len(inputs))
		}
	}
}

func TestARunWithNoStepIsStillAnswered(t *testing.T) {
	p := player.Problems[0]
	p.Playground.Stage = func(s *scene.Scene, _ scene.Input) error {
		s.Replay(func(*trace.Run) {})
		return nil
	}
	if v, err := answer(p, Request{Preset: new(0)}); err != nil || v.Output != oneLine(p.Samples[0].Answer) || !strings.Contains(v.Hint, "no step on this input") {
		t.Errorf("got %q with the hint %q (%v)", v.Output, v.Hint, err)
	}
}

func TestPresetsShowWhatTheyPromise(t *testing.T) {
	for _, c := range []struct{ problem, name, output, right, text string }{
		{"melon", "missed notch", "48", "42", "notch is missed"},
		{"melon", "shortest times shortest", "4", "4", "prints 5"},
		{"melon", "no wraparound", "3", "3", "prints 4"},
		{"zorder", "visit every cell", "1073741823", "1073741823", "too long"},
		{"zorder", "print a float", "1048576", "1048576", "1.048576e+06"},
		{"dots", "false alarm", "Yes", "No", "false alarm"},
		{"dots", "missed square", "No", "Yes", "which is wrong"},
		{"cube", "three by four", "no yes yes", "no yes yes", "prints yes no yes"},
	} {
		names := ask(t, Request{Problem: c.problem, Preset: new(0)}).Presets
		i := slices.IndexFunc(names, func(name string) bool { return strings.Contains(name, c.name) })
		v := ask(t, Request{Problem: c.problem, Preset: &i})
		if v.Preset != i || v.Output != c.output || v.Right != c.right || !strings.Contains(v.Say+v.Note, c.text) {
			t.Errorf("%s: preset %d prints %q for %q, and says %q, %q", c.name, v.Preset, v.Output, v.Right, v.Say, v.Note)
		}
	}
}

func TestAStateLeadsBackToItsView(t *testing.T) {
	for _, p := range player.Problems {
		for i := range presets(p) {
			v := ask(t, Request{Problem: p.Name, Preset: &i})
			v = ask(t, Request{Problem: p.Name, State: v.State, Step: new(1)})
			again := ask(t, Request{Problem: p.Name, State: v.State})
			if v.Step != min(1, v.Last) || fmt.Sprint(v) != fmt.Sprint(again) {
				t.Errorf("%s: %s opens as %s", p.Name, v.State, again.State)
			}
		}
	}
}

func TestLinks(t *testing.T) {
	const board = "input=2+2%0AAA%0AAA%0A"
	for _, c := range []struct{ query, state, note string }{
		{"input=2+2%0Aaa%0Aaa", board + "&step=0", "more than four"},
		{board + "&step=2&threshold=5", board + "&step=2&threshold=5", ""},
		{board + "&threshold=2&step=last", board + "&step=2&threshold=2", ""},
		{board + "&threshold=2&step=99", board + "&step=2&threshold=2", "step 99, but step 2 is the last"},
		{board + "&threshold=0", board + "&step=0", "threshold is 0, which is not 1 to 169"},
		{board + "&copied=2", board + "&step=0", `"copied", which is no setting`},
		{board + "&foo=bar&step=2", board + "&step=2", `"foo" to "bar", which means nothing`},
		{board + "&step=-1&threshold=5", board + "&step=0&threshold=5", `"step" to "-1"`},
		{board + "&step=2&x=%zz", board + "&step=2", "damaged, and is ignored"},
	} {
		v := ask(t, Request{Problem: "dots", State: c.query})
		if v.State != c.state || !strings.Contains(v.Note, c.note) || c.note == "" && v.Note != "" {
			t.Errorf("%s opens as %s, with the note %q", c.query, v.State, v.Note)
		}
	}
}

func TestBadInputIsRefusedAsByTheJudge(t *testing.T) {
	for _, p := range player.Problems {
		for _, text := range []string{"", "x", p.Samples[0].Input + "7\n", p.Samples[0].Input[:1]} {
			_, want := p.Parse(text)
			if _, err := player.Answer(Request{Problem: p.Name, Text: &text}); err == nil || err.Error() != want.Error() {
				t.Errorf("%s, %q: got %v, want %v", p.Name, text, err, want)
			}
		}
	}
}

func TestErrors(t *testing.T) {
	const z = `"Problem":"zorder","State":"input=2+3+1"`
	for request, want := range map[string]string{
		`{`:                  "unexpected end",
		`{"Problem":"nope"}`: `no problem "nope"`,
		`{"Problem":"zorder","State":"input=%zz"}`:                             "link is damaged",
		`{` + z + `,"Preset":99}`:                                              "no example 99",
		`{` + z + `,"Control":{"ID":"r","Value":"4"}}`:                         "Row r takes a whole number from 0 to 3, not “4”, so it stays at 3.",
		`{` + z + `,"Control":{"ID":"r","Value":"1.5"}}`:                       "not “1.5”",
		`{` + z + `,"Control":{"ID":"fold"}}`:                                  `no control "fold"`,
		`{` + z + `,"Gesture":{"Cells":[{"R":4}]}}`:                            "nothing to edit",
		`{"Problem":"dots","Text":"1 51\n` + strings.Repeat("A", 51) + `"}`:    "1×51 is too large",
		`{"Problem":"cube","Text":"` + strings.Repeat(`000000\n`, 6*13) + `"}`: "13 boards is too large to draw",
	} {
		var reply struct{ Error string }
		if err := json.Unmarshal([]byte(player.AnswerJSON(request)), &reply); err != nil || !strings.Contains(reply.Error, want) {
			t.Errorf("%.80s: got %q (%v), want %q", request, reply.Error, err, want)
		}
	}
}

func TestAProblemMayDrawLess(t *testing.T) {
	view := func(n int) View {
		return ask(t, Request{Problem: "sums", State: stateOf(fmt.Sprint(n, " 1\n", strings.Repeat(strings.Repeat("1 ", n)+"\n", n), "1 1 2 2\n"))})
	}
	v := view(12)
	if i := slices.IndexFunc(v.Controls, func(c control) bool { return c.ID == "N" }); len(v.Pictures) == 0 || i < 0 || v.Controls[i].Max != 12 {
		t.Errorf("a side of 12 has %d pictures, and the controls %+v", len(v.Pictures), v.Controls)
	}
	if v := view(13); v.Output != "4" || len(v.Pictures) != 0 || !strings.Contains(v.Hint, "draws up to 12") {
		t.Errorf("a side of 13 has the output %q, %d pictures and the hint %q", v.Output, len(v.Pictures), v.Hint)
	}
}

func TestANewProblemNeedsOnlyItsFrames(t *testing.T) {
	p := problem.All()[1]
	p.Name, p.Playground = "fifth", scene.Playground{Stage: func(s *scene.Scene, in scene.Input) error {
		z := in.(problem.ZOrder)
		s.Frames = func() ([]figure.Frame, error) { return figure.ZFrames(z.N, z.R, z.C) }
		return nil
	}}
	p.Random = nil
	if _, err := (Player{[]problem.Problem{p}}).Answer(Request{Problem: p.Name, Seed: new(uint32(1))}); err == nil {
		t.Error("a random input came from nowhere")
	}
	for _, r := range []Request{{Preset: new(0)}, {Text: new("3 1 1")}, {State: "input=3+1+1", Step: new(1)}} {
		r.Problem = p.Name
		if v, err := (Player{[]problem.Problem{p}}).Answer(r); err != nil || v.Random || v.Step == 0 || v.Say == "" || len(v.Pictures) == 0 {
			t.Errorf("%+v: step %d says %q (%v)", r, v.Step, v.Say, err)
		}
	}
}

func TestEveryLegalInputIsAnswered(t *testing.T) {
	undrawn := 0
	for _, p := range player.Problems {
		if !testenv.Takes(t, p.Name == testenv.Usual) {
			continue
		}
		var tests []course.Test
		if p.Tests != nil {
			tests = p.Tests()
		} else {
			for _, c := range p.Tasks[0].Cases(0) { // it is defined by that task
				tests = append(tests, course.Test{Name: string(c.Group), Input: c.Input()})
			}
		}
		for _, test := range tests[max(0, len(tests)-20):] {
			v := ask(t, Request{Problem: p.Name, Text: new(test.Input.String())})
			if v.Output != oneLine(test.Input.Answer()) || v.Input != test.Input.String() {
				t.Errorf("%s, %s: the output is %q", p.Name, test.Name, v.Output)
			}
			if len(v.Pictures) == 0 {
				if undrawn++; !strings.Contains(v.Hint, "too large to draw") {
					t.Errorf("%s, %s has no picture, and says %q", p.Name, test.Name, v.Hint)
				}
			}
		}
	}
	if undrawn == 0 {
		t.Error("no test was too large to draw")
	}
}

func TestEveryLegalInputIsAnswered_long(t *testing.T) { TestEveryLegalInputIsAnswered(testenv.Long(t)) }

func TestTheMelonsAreCounted(t *testing.T) {
	const walk = "7/3 20/1 100/4 50/2 160/3 30/1 60/"
	for setting, want := range map[string]string{"": "7 × 6800 = 47600", "&copied=0": "missed, so K × area = 7 × 8000 = 56000"} {
		if v := ask(t, Request{Problem: "melon", State: stateOf(lines(walk)) + "&step=last" + setting}); !strings.Contains(v.Say, want) {
			t.Errorf("the last step says %q, want %q", v.Say, want)
		}
	}
}

// FuzzAnswer checks that no request stops the program, and that every view has a working link.
func FuzzAnswer(f *testing.F) {
	for _, p := range player.Problems {
		start := fmt.Sprintf(`{"Problem":%q,"State":%q,`, p.Name, stateOf(p.Samples[0].Input)+"&step=1")
		f.Add(start + `"Gesture":{"Cells":[{"R":1,"C":0}],"U":0.5,"V":2,"DX":-1e30,"DY":40,"Held":true}}`)
		f.Add(start + `"Control":{"ID":"n","Value":"32"}}`)
		f.Add(start + `"Step":-3}`)
	}
	f.Add(`{"Problem":"cube","Text":"` + strings.Repeat(`000000\n`, 6) + `"}`)
	f.Add(`{"Problem":"zorder","State":"input=0+0+0","Gesture":{"Cells":[{}]}}`)
	f.Fuzz(func(t *testing.T, request string) {
		var v View
		var r Request
		if err := json.Unmarshal([]byte(player.AnswerJSON(request)), &v); err != nil {
			t.Fatal(err)
		}
		if v.State != "" && json.Unmarshal([]byte(request), &r) == nil {
			if again := ask(t, Request{Problem: r.Problem, State: v.State}); again.Say != v.Say {
				t.Errorf("%s says %q, and then %q", v.State, v.Say, again.Say)
			}
		}
	})
}
