package mend

import (
	"regexp"
	"slices"
	"strings"

	"example.com/gridbook/internal/notebook/cells"
)

// A History is the cells that count, in the order of their latest runs. The last is the one that is running.
// A front end that does not name its cells makes each run a new cell.
type History struct {
	runs []run
	kept bool // the last one has compiled
	next int
}

type run struct {
	cells.Cell // numbered in the order of first runs
	id         string
	count      int
}

// Begin adds a cell, given the metadata of its request. It drops the cell's
// earlier run and the cells that were deleted, and returns their execution counts.
func (h *History) Begin(metadata map[string]any, count int, source string) (dropped []int) {
	if last := len(h.runs) - 1; last >= 0 && !h.kept { // only its commands have taken effect
		commands := regexp.MustCompile(`(?m)^(//gonb:)?%(rm|remove|reset)\b.*`).FindAllString(h.runs[last].Source, -1)
		h.runs[last].Source = strings.Join(commands, "\n")
	}
	h.next++
	id, _ := metadata["cellId"].(string)
	deleted, _ := metadata["deletedCells"].([]any)
	now := run{cells.Cell{Number: h.next, Source: source}, id, count}
	h.runs = slices.DeleteFunc(h.runs, func(old run) bool {
		if old.id == "" || old.id != id && !slices.Contains(deleted, any(old.id)) {
			return false
		}
		if dropped = append(dropped, old.count); old.id == id {
			now.Number = old.Number
		}
		return true
	})
	h.runs, h.kept = append(h.runs, now), false
	return dropped
}

// IsNamed reports whether the running cell has an id, as it has where a person runs it.
func (h *History) IsNamed() bool { return h.running().id != "" }

// Keep lets later cells see what the running one declares.
func (h *History) Keep() { h.kept = true }

// Cells returns the cells of the running one's program.
func (h *History) Cells() (all []cells.Cell) {
	for _, r := range h.runs {
		all = append(all, r.Cell)
	}
	if now := h.running(); now.id != "" && len(tasks(now.Source, "Check")) > 0 {
		if _, own := saved(now.id); own.tagged("exercise", "practice") {
			return cells.AsExercise(all)
		}
	}
	return all
}

// Count returns the execution count of the cell with a number.
func (h *History) Count(number int) int {
	return h.find(func(r run) bool { return r.Number == number }).count
}

// Number is the inverse of [History.Count].
func (h *History) Number(count int) int {
	return h.find(func(r run) bool { return r.count == count }).Number
}

// find returns the latest run that matches, or else the running one.
func (h *History) find(matches func(run) bool) run {
	for _, r := range slices.Backward(h.runs) {
		if matches(r) {
			return r
		}
	}
	return h.running()
}

func (h *History) running() run { return h.runs[len(h.runs)-1] }
