package exercise

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"

	"example.com/gridbook/course/input"
	"example.com/gridbook/course/msg"
)

// mostShown is the longest answer that a verdict gives whole, and that the student edition stores whole.
const mostShown = 400

// A key is the right answer to one input: the value or, where the student edition
// has not kept that, digests of what a function returns and of what a program prints.
type key struct {
	value             any
	function, program string
	length            int // of the latter
}

func (c Case) right() key {
	if c.found != nil {
		return c.found()
	}
	if c.task.answer != nil {
		return key{value: c.task.answer(input.Copy(c.value))} // an answer may change its input too
	}
	text, ok := c.task.stored()[c.Key()]
	if digests, long := strings.CutPrefix(text, "##"); long {
		var k key
		_, _ = fmt.Sscan(digests, &k.function, &k.program, &k.length) // as Store wrote them
		return k
	}
	value, err := c.task.outShape.Parse(strings.ReplaceAll(text, "\t", "\n"))
	if !ok || err != nil {
		panic(fmt.Sprintf("the task %q has no stored answer for %v: its inputs have changed", c.task.Name, c))
	}
	return key{value: value}
}

// Store returns the answers to the task's own inputs, for [Func.Stored].
func (t Task) Store() string {
	var b strings.Builder
	for _, c := range t.ProgramCases(0) {
		k := c.right()
		if k.function != "" {
			fmt.Fprintln(&b, c.Key(), "##"+k.function, k.program, k.length)
			continue
		}
		answer := k.value
		text := strings.ReplaceAll(strings.TrimSpace(t.outShape.Text(answer)), "\n", "\t")
		if t.judge == nil && (len(text) > mostShown || strings.HasPrefix(text, "##")) {
			output := t.print(answer)
			text = fmt.Sprint("##", digest(printed(answer)), " ", digest(strings.Fields(output)), " ", len(output))
		}
		fmt.Fprintln(&b, c.Key(), text)
	}
	return b.String()
}

// ForChecks returns stored answers, but not in the playgrounds' program, which checks no exercise. The linker then leaves them out.
func ForChecks(stored string) string {
	if runtime.GOOS == "js" {
		return "none"
	}
	return stored
}

// IsStored reports whether the task has only stored answers, and no code that finds them.
func (t Task) IsStored() bool { return t.answer == nil }

func readStored(stored string) func() map[string]string {
	return sync.OnceValue(func() map[string]string {
		answers := map[string]string{}
		for line := range strings.Lines(stored) {
			key, answer, _ := strings.Cut(line, " ")
			answers[key] = answer
		}
		return answers
	})
}

// AnswerLength returns how many bytes a right program prints for an input, also where the student edition lacks them.
func AnswerLength(in input.Input) int {
	if c, ok := CaseOf(in); ok && c.task.IsStored() && c.right().length > 0 {
		return c.right().length
	}
	return len(in.Answer())
}

// Expected returns a right answer, or the start of a long one, to be shown.
func (c Case) Expected() string {
	if k := c.right(); k.function == "" {
		return clip(printed(k.value), mostShown)
	}
	return msg.T("(too long to show)")
}

// Judge returns a function that completes the finding of a call that returned: it stays
// [Passed], or becomes [WrongAnswer]. The right answer is found only once, and before Judge returns.
func (c Case) Judge() func(Finding) Finding {
	k, want := c.right(), ""
	if c.task.judge == nil && k.function == "" {
		want = printed(k.value)
	}
	words := strings.NewReplacer("[", " ", "]", " ")
	return func(f Finding) Finding {
		var err error
		switch {
		case f.Verdict != Passed:
			return f
		case c.task.judge != nil:
			var got any
			if got, err = c.task.outShape.Parse(f.Got); err != nil {
				err = msg.Errorf("the function must be a %v", c.task.Signature())
			} else {
				f.Got, err = printed(got), c.weigh(got, k.value)
			}
		case k.function != "":
			if digest(f.Got) != k.function {
				err = input.ErrDiffers
			}
		case f.Got != want:
			if err = input.Compare(strings.Fields(words.Replace(f.Got)), strings.Fields(words.Replace(want))); err == nil {
				err = input.ErrDiffers
			}
		}
		if f.Got = clip(f.Got, mostShown); err != nil {
			if f.Verdict = WrongAnswer; !errors.Is(err, input.ErrDiffers) {
				f.Why = clip(err.Error(), mostShown)
			}
		}
		return f
	}
}

// weigh calls the task's judge. One that was not written for so odd an answer may
// panic, and that answer is wrong. One that refuses the task's own answer is at fault itself.
func (c Case) weigh(got, want any) error {
	try := func(got any) (err error) {
		defer func() {
			if p := recover(); p != nil {
				err = msg.Errorf("it does not have the form of an answer")
			}
		}()
		return c.task.judge(input.Copy(c.value), input.Copy(got), input.Copy(want))
	}
	err := try(got)
	if err != nil {
		if own := try(want); own != nil {
			panic(fmt.Sprintf("the task %q refuses its own answer to %v: %v", c.task.Name, c, own))
		}
	}
	return err
}
