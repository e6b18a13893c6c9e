// Package scene is the vocabulary in which a problem describes its playground:
// the frames to step through, the controls, and what a pointer does.
//
// A scene is set up afresh for every change, from an input and some settings.
// Nothing here knows a problem or a browser.
package scene

import (
	"fmt"

	"example.com/gridbook/course/draw"
	"example.com/gridbook/course/msg"
	"example.com/gridbook/course/trace"
)

// An Input is an input of a problem. It prints in the judge's format.
type Input = fmt.Stringer

// A Playground is a problem's part in its playground. Solver and Stage are
// enough for stepping, presets, random inputs and the paste box.
type Playground struct {
	Solver     string   // the function of Problem.Source that holds every Frame.Line; or several, with spaces between
	Presets    []Preset // besides the samples and the counterexamples
	RandomSize int      // for Problem.Random
	MostDrawn  int      // the greatest size of an input that is drawn, and that the editor offers; 20 if zero

	// Stage fills in s for an input. It fails if the input is too large even to answer.
	Stage func(s *Scene, in Input) error
}

// A Preset is an input worth a look, with the settings that make it so.
type Preset struct {
	Name     string
	Input    Input
	Settings Settings
}

// Settings holds choices that are no part of the input, by their names in an address.
type Settings map[string]int

// A Scene is the playground for one input.
type Scene struct {
	Settings Settings // as asked for; set before Stage
	Controls []Control

	// Frames runs the solver. If it fails, as for an input that is too large to
	// draw, the playground shows the answer and the error, with no steps.
	Frames func() ([]trace.Frame, error)

	// Output is what the solver prints with these settings, if they can change that.
	Output string

	// Part is the line of the output, from 1, that the frames lead to, if it is one of several.
	Part int

	// Arrange, if not nil, changes or adds to the pictures of a frame.
	Arrange func([]draw.Picture) []draw.Picture

	// Pointer, if not nil, lets the reader edit the input in the main picture.
	Pointer *Pointer
}

// Replay sets Frames to the steps that a function tells.
func (s *Scene) Replay(replay func(*trace.Run)) {
	s.Frames = func() ([]trace.Frame, error) {
		if frames := trace.Frames(replay); frames != nil {
			return frames, nil
		}
		return nil, msg.Errorf("the solver takes no step on this input")
	}
}

// Pictures draws a frame as the playground shows it, the main picture first.
func (s *Scene) Pictures(f trace.Frame) []draw.Picture {
	if s.Arrange == nil {
		return f.Draw()
	}
	return s.Arrange(f.Draw())
}
