package cells

import (
	"go/token"
	"slices"
	"strings"
)

// AsExercise returns the cells of a program whose last cell is an exercise. If that declares a function, but checks
// one from another cell that uses nothing of its own, the checked name is removed: a verdict must be of the code in view.
func AsExercise(cells []Cell) []Cell {
	known, last := recall(cells, nil)
	if !slices.ContainsFunc(last.decls, func(d *decl) bool { return d.kind == token.FUNC && d.names[0] != "main" }) {
		return cells
	}
	for _, call := range Calls(cells[len(cells)-1], "lesson") {
		if call.Func != "Check" || len(call.Args) != 2 || known[call.Args[1]] == nil || known["main"] == nil || !known["main"].uses.names[call.Args[1]] {
			continue
		}
		reached, _ := known.closure(func(d *decl, _ uses) bool { return d == known[call.Args[1]] })
		if !slices.ContainsFunc(last.decls, func(d *decl) bool { return reached[d] }) {
			cells = slices.Insert(slices.Clone(cells), len(cells)-1, Cell{Source: "%rm " + call.Args[1]})
		}
	}
	return cells
}

// Replaced lists the names that two cells declare differently, where the last cell's
// program uses the later declaration from another cell, which may have meant the earlier.
func Replaced(cells []Cell) (names []string) {
	known, last := recall(cells, nil)
	kept, _ := known.reach(last)
	for _, d := range kept {
		for _, key := range d.replaces {
			name, _, _ := strings.Cut(key, "~")
			if !slices.Contains(names, name) && slices.ContainsFunc(kept, func(user *decl) bool { return user.Cell != d.Cell && user.uses.names[name] }) {
				names = append(names, name)
			}
		}
	}
	return names
}
