package cells

import (
	"go/ast"
	"slices"
	"strings"
)

// AsExercise returns the cells of a program whose last cell is an exercise. If that checks a function from another
// cell, while one of its own stands idle, the checked name is removed: a verdict must be of the code in view.
func AsExercise(cells []Cell) []Cell {
	known, last := recall(cells, nil)
	main := known["main"]
	if main == nil {
		return cells
	}
	reached, _ := known.closure(func(d *decl, _ uses) bool { return d == main })
	for _, call := range Calls(cells[len(cells)-1], "lesson") {
		if call.Func != "Check" || len(call.Args) != 2 || !main.uses.names[call.Args[1]] {
			continue
		}
		checked := known[call.Args[1]]
		if checked == nil || slices.Contains(last.decls, checked) {
			continue
		}
		// A lesson may give the checked function, and ask for its helper.
		helped := slices.ContainsFunc(last.decls, func(d *decl) bool { return d != main && d.takes != "" && reached[d] })
		if slices.ContainsFunc(last.decls, func(d *decl) bool {
			return d.takes != "" && !d.effect && !reached[d] && (!helped || d.takes == checked.takes)
		}) {
			cells = slices.Insert(slices.Clone(cells), len(cells)-1, Cell{Source: "%rm " + call.Args[1]})
		}
	}
	return cells
}

// parameters returns the types that a function or a function literal takes, as they are written, or "" for anything else.
func parameters(node ast.Node, text func(ast.Node) string) string {
	var kind *ast.FuncType
	if f, ok := node.(*ast.FuncDecl); ok && f.Recv == nil {
		kind = f.Type
	} else if v, ok := node.(*ast.ValueSpec); ok && len(v.Values) == 1 {
		if f, ok := v.Values[0].(*ast.FuncLit); ok {
			kind = f.Type
		}
	}
	if kind == nil {
		return ""
	}
	list := "("
	for _, field := range kind.Params.List {
		list += strings.Repeat(text(field.Type)+",", max(1, len(field.Names)))
	}
	return list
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
