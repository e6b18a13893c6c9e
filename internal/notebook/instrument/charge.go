package instrument

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"
	"sync"
)

// A cost says how a function's work is charged: by the probes that its result
// and its arguments pass through. A function of the code's own, such as the one
// that slices.IndexFunc is given, counts its steps itself.
type cost struct {
	result string
	args   []string
	void   bool // it has no result
	solver bool // it is in algo, and charged its textbook cost, or less
}

var costs = sync.OnceValue(func() map[string]cost {
	costs := map[string]cost{}
	add := func(c cost, packages, names string) {
		for pkg := range strings.FieldsSeq(packages) {
			for name := range strings.FieldsSeq(names) {
				costs[strings.TrimPrefix(pkg+"."+name, "builtin.")] = c
			}
		}
	}
	made, read := cost{result: "Items"}, cost{args: []string{"Items"}}
	add(made, "builtin", "make string")
	add(made, "slices", "AppendSeq Clone Collect Concat Repeat")
	add(made, "maps", "Clone Collect")
	add(made, "fmt", "Sprint Sprintf Sprintln")
	add(made, "strings bytes", "Clone Join Repeat Replace ReplaceAll ToLower ToUpper")
	add(read, "slices", "Compact Compare Contains Equal IsSorted Max Min")
	add(read, "maps", "Equal")
	add(read, "strings bytes", "Compare Contains ContainsAny ContainsRune Count Equal EqualFold Fields Split")
	add(read, "utf8", "RuneCount RuneCountInString")
	add(cost{args: []string{"Items"}, void: true}, "builtin", "clear")
	add(cost{args: []string{"Items"}, void: true}, "slices", "Reverse")
	add(cost{args: []string{"", "Items"}, void: true}, "maps", "Copy")
	add(cost{result: "Charge"}, "builtin", "copy")
	add(cost{result: "Found", args: []string{"Mark"}}, "slices strings bytes", "Index IndexAny IndexByte IndexRune")
	add(cost{args: []string{"Mark", "From"}}, "slices", "Delete Insert Replace")
	add(cost{args: []string{"Sorting"}}, "slices", "Sort SortFunc SortStableFunc")
	add(cost{args: []string{"Sorting"}}, "sort", "Float64s Ints Strings Float64Slice IntSlice StringSlice")
	add(cost{result: "Sorting"}, "slices", "Sorted")
	for names, c := range map[string]cost{
		"algo.Corners order.Merge paths.Path prefix.Sums": made,
		"order.Sort": {result: "Sorting"},
		"algo.Digits bfs.Spread paths.OfCave paths.OfTunnels prefix.Table table.Cheapest table.Edits table.Knapsack table.New table.Sides": {result: "Cells"},
		"algo.TwoDots algo.TwoDotsThreshold algo.UnionFind bfs.Days forest.Bridges forest.Cheapest forest.Islands forest.Spans":            {args: []string{"Cells"}},
		"order.NthLargest paths.Cheapest paths.Dijkstra table.Largest":                                                                     {args: []string{"Cells"}},
		"algo.Pick algo.Shoelace forest.Total":    read,
		"forest.NewSets search.AtMost search.Kth": {args: []string{"Charge"}},
		"forest.Prim":       {args: []string{"Square"}},
		"paths.BellmanFord": {args: []string{"Rounds"}},
		"forest.Kruskal":    {args: []string{"", "Sorting"}},
	} {
		c.solver = true
		add(c, "builtin", names)
	}
	return costs
})

// ofOneArgument lists the functions whose only argument cannot be a call with several results.
const ofOneArgument = " clear Compact IsSorted Max Min Reverse Fields RuneCount RuneCountInString Sort Float64s Ints Strings Float64Slice IntSlice StringSlice " +
	"UnionFind Days Bridges Cheapest Islands Spans Largest Pick Shoelace Total NewSets "

// costOf returns how a call is charged.
func (w *walker) costOf(call *ast.CallExpr) cost {
	if slice, ok := ast.Unparen(call.Fun).(*ast.ArrayType); ok && slice.Len == nil && len(call.Args) == 1 {
		if item, ok := slice.Elt.(*ast.Ident); ok && (item.Name == "byte" || item.Name == "rune") {
			return cost{result: "Items"}
		}
	}
	for _, name := range w.foreign(call.Fun) {
		c, known := costs()[name]
		switch {
		case name == "append" && call.Ellipsis.IsValid():
			return cost{args: []string{"", "Items"}}
		case !known || c.solver && w.Solvers:
			continue
		case strings.HasSuffix(name, "Func") && len(call.Args) == 2 && w.foreign(call.Args[1]) == nil:
			return cost{}
		case len(call.Args) == 1 && c.args != nil && !strings.Contains(ofOneArgument, " "+name[strings.Index(name, ".")+1:]+" "):
			return cost{}
		}
		return c
	}
	return cost{}
}

// foreign returns what an expression may name outside the file: "append", or "slices.Sort".
func (w *walker) foreign(e ast.Expr) (names []string) {
	switch e := ast.Unparen(e).(type) {
	case *ast.IndexExpr:
		return w.foreign(e.X)
	case *ast.IndexListExpr:
		return w.foreign(e.X)
	case *ast.SelectorExpr:
		if pkg, ok := e.X.(*ast.Ident); ok && declarationOf(pkg) == nil && w.imports[pkg.Name] != "" {
			return []string{w.imports[pkg.Name] + "." + e.Sel.Name}
		}
	case *ast.Ident:
		if declarationOf(e) == nil {
			names = []string{e.Name}
			for _, pkg := range w.dotted {
				names = append(names, pkg+"."+e.Name)
			}
		}
	}
	return names
}

// declarationOf returns the node that declares a name in the file, or nil.
func declarationOf(id *ast.Ident) any {
	if id.Obj == nil { //nolint:staticcheck // it is wrong only for the keys of literals, which are passed over
		return nil
	}
	return id.Obj.Decl //nolint:staticcheck // as above
}

// call instruments a call, which is charged unless it is made by defer or go.
func (w *walker) call(call *ast.CallExpr, charged bool) {
	var c cost
	if charged && (w.fn == nil || !w.fn.quiet) {
		c = w.costOf(call)
	}
	// A variable is read after the calls among the arguments, so it cannot go through a call before them.
	closing := ")"
	if slices.Equal(c.args, []string{"Items"}) && !c.void && len(call.Args) == 2 && !isPlain(call.Args[1]) {
		if id, ok := call.Args[0].(*ast.Ident); ok && id.Name != "nil" {
			c, closing = cost{result: "After"}, ", "+id.Name+")"
		}
	}
	if c.result != "" {
		w.insert(call.Pos(), " @P.%s(", c.result)
	}
	callee := w.foreign(call.Fun)
	if w.Trace && (slices.Contains(callee, "println") || slices.Contains(callee, "print")) {
		w.insert(ast.Unparen(call.Fun).Pos(), "@T.Own") // so that what it prints is kept
	}
	w.walk(call.Fun)
	for i, arg := range call.Args {
		switch {
		case i == 0 && (slices.Contains(callee, "new") || slices.Contains(callee, "make")):
			w.walk(arg) // it may be a type
		case i < len(c.args) && c.args[i] != "" && !slices.Contains(w.foreign(arg), "nil"):
			w.insert(arg.Pos(), "@P.%s(", c.args[i])
			w.walk(arg)
			w.insert(arg.End(), ")")
		default:
			w.values(arg)
		}
	}
	if c.result != "" {
		w.insert(call.End(), "%s", closing)
	}
}

// refused returns the name of the refused function that an expression is, or "".
func (w *walker) refused(e ast.Expr) string {
	for _, name := range w.foreign(e) {
		if slices.Contains(w.Refuses, name) {
			return name
		}
	}
	return ""
}

// mention has the statement report it, if it names a refused function.
func (w *walker) mention(e ast.Expr) bool {
	name := w.refused(e)
	if name != "" && w.fn != nil {
		w.before.text += w.sprintf("@P.Use(%q); ", name)
	}
	return name != ""
}

// values instruments expressions whose values are kept or passed on. A refused
// function among them reports its use whenever it is called, under whatever name.
func (w *walker) values(list ...ast.Expr) {
	for _, e := range list {
		if name := w.refused(e); name != "" {
			w.insert(e.Pos(), " @P.Guard(%q, ", name)
			w.insert(e.End(), ")")
		} else {
			w.walk(e)
		}
	}
}

// assigned returns what follows an assignment, to charge for a string that it has joined or an array that it has copied.
func (w *walker) assigned(s *ast.AssignStmt) string {
	if len(s.Lhs) != 1 || w.fn.quiet {
		return ""
	}
	target, value := s.Lhs[0], ast.Unparen(s.Rhs[0])
	sum, _ := value.(*ast.BinaryExpr)
	if s.Tok == token.ADD_ASSIGN || sum != nil && sum.Op == token.ADD {
		if text := w.text(target); canRepeat(target) && !strings.ContainsAny(text, "\n/") {
			return w.sprintf("; @P.Joined(%s)", text)
		}
		return ""
	}
	switch value.(type) {
	case *ast.Ident, *ast.IndexExpr, *ast.SelectorExpr, *ast.StarExpr:
		return "; " + w.copied(target)
	}
	return ""
}

// canRepeat reports whether the target of an assignment can be read after it, with no effect and no panic.
func canRepeat(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.Ident:
		return e.Name != "_"
	case *ast.SelectorExpr:
		return canRepeat(e.X)
	case *ast.IndexExpr:
		_, named := e.Index.(*ast.Ident)
		_, literal := e.Index.(*ast.BasicLit)
		return (named || literal) && canRepeat(e.X)
	}
	return false
}

// copied returns a statement that charges for the copy that a variable holds, or "" for anything else.
func (w *walker) copied(e ast.Expr) string {
	if id, ok := e.(*ast.Ident); ok && id.Name != "_" {
		return w.sprintf("@P.Copied(%s);", id.Name)
	}
	return ""
}

// mayBeLarge reports whether a type may be an array, or hold one.
func mayBeLarge(kind ast.Expr) bool {
	switch kind := kind.(type) {
	case *ast.ArrayType:
		return kind.Len != nil
	case *ast.Ident:
		return declarationOf(kind) != nil
	case *ast.SelectorExpr, *ast.StructType, *ast.IndexExpr, *ast.IndexListExpr:
		return true
	}
	return false
}
