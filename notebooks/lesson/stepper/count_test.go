package stepper

import (
	"os"
	"strings"
	"testing"

	"example.com/gridbook/course"
	"example.com/gridbook/course/probe"
	"example.com/gridbook/problems/times"
)

// The largest table of this task comes with k = 1, which the method answers in 7 steps.
func TestAnEasyLargestInputDoesNotHideGrowth(t *testing.T) {
	stdout, stderr := os.Stdout, os.Stderr
	defer func() { os.Stdout, os.Stderr = stdout, stderr }()
	task, _, err := course.Course{Problems: []course.Problem{times.Problem()}}.Task("times")
	if err != nil {
		t.Fatal(err)
	}
	chart := countSteps(task, func(n, k int) int {
		for range min(n, k) {
			probe.Tick()
		}
		return 0
	})
	sentence, _, _ := strings.Cut(chart, "\n")
	if strings.Contains(sentence, " 1 times") || !strings.Contains(sentence, "and the method") || !strings.Contains(chart, ">31,622</th>") {
		t.Errorf("the sentence is %s", sentence)
	}
	if strings.Contains(chart, ">100,000</th>") {
		t.Error("the table has a row for the easy input")
	}
}
