package course

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"

	"example.com/gridbook/course/exercise"
	"example.com/gridbook/course/scene"
)

// Define completes a problem from the exercise that is the whole of it, whose
// input has a shape. That exercise has the problem's name, and becomes its first
// task. Its inputs are the judge's tests. Every task with the same type of input gets the samples.
//
// The playground gets an editor from the shape, and then stage, which may be nil
// for no playground, gives it the solver's steps and any controls of its own.
func Define[In, Out any](p Problem, whole exercise.Func[In, Out], stage func(*scene.Scene, In)) Problem {
	shape := whole.InputShape()
	if shape == nil || len(p.Samples) == 0 || p.Name != "" && p.Name != whole.Name {
		panic(fmt.Sprintf("the problem %q needs a sample, and a task of the same name whose input has a Shape", whole.Name))
	}
	task := whole.Task()
	wrap := func(v In) Input {
		in, _ := task.InputOf(v)
		return in
	}
	p.Name, p.Statement = whole.Name, cmp.Or(p.Statement, whole.Statement)
	p.Reads, p.Prints, p.whole = cmp.Or(p.Reads, shape.Describe()), cmp.Or(p.Prints, task.Prints()), &task
	p.Random = func(rng *rand.Rand, size int) Input { return task.Random(rng, size) }
	p.Parse = func(text string) (Input, error) {
		v, err := shape.Parse(text)
		if err != nil {
			return nil, err
		}
		return wrap(v), nil
	}

	var samples []Input
	for i, sample := range p.Samples {
		in, err := p.Parse(sample.Input)
		if err != nil {
			panic(fmt.Sprintf("sample %d of the problem %q: %v", i+1, p.Name, err))
		}
		samples = append(samples, in)
	}
	p.Tasks = slices.Insert(slices.Clone(p.Tasks), 0, task)
	for i, t := range p.Tasks {
		p.Tasks[i] = t.WithSamples(samples...)
	}

	if stage != nil {
		p.Playground.Stage = func(s *scene.Scene, in scene.Input) error {
			v, most := whole.Value(in.(Input)), cmp.Or(p.Playground.MostDrawn, 20)
			if scene.Fits(s, shape, v, most) {
				stage(s, v)
				scene.Edit(s, shape, v, most, func(v In) scene.Input { return wrap(v) })
			}
			return nil
		}
	}
	return p
}

// Defined reports whether the problem was made by [Define].
func (p Problem) Defined() bool { return p.whole != nil }

// InputOf returns a Go value as an input of the problem, if it has the right type. It may not be legal.
func (p Problem) InputOf(value any) (Input, bool) {
	if p.whole != nil {
		return p.whole.InputOf(value)
	}
	in, ok := value.(Input)
	if !ok || p.Parse == nil || len(p.Samples) == 0 {
		return nil, false
	}
	sample, _ := p.Parse(p.Samples[0].Input) // or else it has no type
	return in, reflect.TypeOf(sample) == reflect.TypeOf(in)
}

// Check returns what the course's problems lack for the engine to take them.
func (c Course) Check() error {
	names := map[string]bool{}
	for i, p := range c.Problems {
		switch {
		case p.Name == "":
			return fmt.Errorf("problem %d of the course has no Name", i+1)
		case (len(p.Samples) == 0 || p.Parse == nil) && !p.OnlyTasks():
			return fmt.Errorf("the problem %q needs a sample, and a parser: make it with course.Define, or give it Parse", p.Name)
		case names[p.Name+"\n"]:
			return fmt.Errorf("the course has two problems named %q", p.Name)
		}
		names[p.Name+"\n"] = true
		for _, t := range p.Tasks {
			if names[t.Name] {
				return fmt.Errorf("the course has two tasks named %q", t.Name)
			}
			names[t.Name] = true
		}
	}
	return nil
}
