package main

import (
	"testing"

	"example.com/gridbook/test/testenv"
)

// Each task's own answer keeps within its limit of steps, and its stored counts are those of today.
func TestCountsAreUpToDate(t *testing.T) {
	for _, course := range []string{"/examples/maze", ""} {
		if !testenv.Takes(t, course != "") {
			continue
		}
		t.Chdir(testenv.Root(t) + course)
		if err := count(t.Context(), []string{"count", "--check"}); err != nil {
			t.Errorf("in .%s, run: go run example.com/gridbook/cmd/steps count (%v)", course, err)
		}
	}
}

func TestCountsAreUpToDate_long(t *testing.T) { TestCountsAreUpToDate(testenv.Long(t)) }
