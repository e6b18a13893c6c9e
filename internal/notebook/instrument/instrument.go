// Package instrument puts probes into Go source, to count its steps or to trace
// them. It has only the standard library and no types, so it works in a browser too.
//
// Text is inserted, and never on a line of its own, so every line keeps its
// number. Statements are preferred to wrapped expressions, which could change
// the order of evaluation. A probe may use a variable that nothing else does, so
// whoever builds the result first compiles the source as it is, for its errors.
package instrument

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"slices"
	"strconv"
	"strings"
)

// The packages that probes call.
const (
	Counter = "example.com/gridbook/course/probe"
	Tracer  = "example.com/gridbook/notebooks/lesson/stepper"
)

// Options say what is wanted besides the count.
type Options struct {
	Refuses []string // functions whose use is reported, such as "algo.TwoDots"
	Solvers bool     // algo has probes too, so a call of it is not charged
	Stepper bool     // link the Tracer, which then serves lesson.Check
	Trace   bool     // and tell it of each step, with the variables
}

// File returns the source of a file with probes in it.
func File(source string, opt Options) (string, error) {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "", source, 0)
	if err != nil {
		return "", err
	}
	w := &walker{Options: opt, source: source, fset: fset, file: file, own: "gb_", imports: map[string]string{}, tracing: newTracing(file)}
	if opt.Trace {
		w.Refuses = []string{"os.Exit", "log.Fatal", "log.Fatalf", "log.Fatalln"}
		w.outline.Exits = w.Refuses
	}
	for strings.Contains(source, w.own) { // so that the code cannot name what is added
		w.own += "_"
	}
	for _, spec := range file.Imports {
		importPath, _ := strconv.Unquote(spec.Path.Value) // the parser has checked it
		name := path.Base(strings.TrimSuffix(importPath, "/v2"))
		switch {
		case spec.Name == nil:
			w.imports[name] = name
		case spec.Name.Name == ".":
			w.dotted = append(w.dotted, name)
		default:
			w.imports[spec.Name.Name] = name
		}
	}
	head := w.insert(file.Name.End(), "; import @P %q", Counter)
	for _, decl := range file.Decls {
		w.walk(decl)
	}
	tail := w.insert(file.FileEnd, "\nfunc init() { @P.Install(%#v...) }\n", opt.Refuses)
	if opt.Stepper {
		outline, _ := json.Marshal(w.outline) // these types cannot fail
		head.text += w.sprintf("; import @T %q", Tracer)
		tail.text += w.sprintf("func init() { @T.Serve(%q) }\n", outline)
	}
	slices.SortStableFunc(w.edits, func(a, b *edit) int { return a.offset - b.offset })
	var out strings.Builder
	done := 0
	for _, e := range w.edits {
		out.WriteString(source[done:e.offset] + e.text)
		done = e.offset
	}
	return out.String(), nil
}

// An edit is a text to insert. Those at one offset keep the order in which they were made.
type edit struct {
	offset int
	text   string
}

// A walker goes through a file in the order of its text.
type walker struct {
	Options
	source  string
	fset    *token.FileSet
	file    *ast.File
	own     string            // the start of each name that is added
	imports map[string]string // the last word of a package's path, by its name in the file
	dotted  []string
	edits   []*edit

	fn     *function
	before *edit // at the start of the innermost statement
	tracing
}

// A function is one that the walker is inside.
type function struct {
	outer *function
	node  ast.Node
	quiet bool // it is main, whose own statements are never part of a check
	id    int  // in the outline
}

// sprintf is that of package fmt, with @ for the start of an added name.
func (w *walker) sprintf(format string, args ...any) string {
	return fmt.Sprintf(strings.ReplaceAll(format, "@", w.own), args...)
}

func (w *walker) offset(pos token.Pos) int { return int(pos - w.file.FileStart) }

func (w *walker) text(n ast.Node) string { return w.source[w.offset(n.Pos()):w.offset(n.End())] }

func (w *walker) insert(pos token.Pos, format string, args ...any) *edit {
	w.edits = append(w.edits, &edit{w.offset(pos), w.sprintf(format, args...)})
	return w.edits[len(w.edits)-1]
}

// walk instruments a declaration or an expression.
func (w *walker) walk(root ast.Node) {
	ast.Inspect(root, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncDecl:
			if n.Body != nil {
				w.function(n, n.Recv, n.Type, n.Body)
			}
		case *ast.FuncLit:
			w.function(n, nil, n.Type, n.Body)
		case *ast.GenDecl:
			w.declaration(n)
		case *ast.CallExpr:
			w.call(n, true)
		case *ast.CompositeLit:
			if n.Type != nil {
				w.walk(n.Type)
			}
			for _, item := range n.Elts {
				if pair, ok := item.(*ast.KeyValueExpr); ok {
					if _, field := pair.Key.(*ast.Ident); !field {
						w.walk(pair.Key)
					}
					item = pair.Value
				}
				w.values(item)
			}
		case *ast.AssignStmt:
			for _, target := range n.Lhs {
				w.walk(target)
			}
			w.name(n.Lhs, n.Rhs)
			w.values(n.Rhs...)
		case *ast.ReturnStmt:
			w.values(n.Results...)
		case *ast.SendStmt:
			w.walk(n.Chan)
			w.values(n.Value)
		case *ast.DeferStmt:
			w.call(n.Call, false)
		case *ast.GoStmt:
			w.call(n.Call, false)
		case *ast.SelectorExpr:
			if !w.mention(n) {
				w.walk(n.X)
			}
		case *ast.Ident:
			w.mention(n)
		case *ast.ArrayType: // its length must stay constant
		default:
			return true
		}
		return false
	})
}

func (w *walker) declaration(d *ast.GenDecl) {
	for _, spec := range d.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			w.declare(false, spec.Name)
		case *ast.ValueSpec:
			if d.Tok == token.VAR {
				if len(spec.Values) == 1 {
					w.name([]ast.Expr{spec.Names[0]}, spec.Values)
				}
				w.values(spec.Values...)
			}
			for _, name := range spec.Names {
				w.declare(d.Tok == token.VAR, name)
			}
		}
	}
}

func (w *walker) function(node ast.Node, receiver *ast.FieldList, kind *ast.FuncType, body *ast.BlockStmt) {
	decl, _ := node.(*ast.FuncDecl)
	outer, before, scope := w.fn, w.before, len(w.scope)
	w.fn = &function{outer: outer, node: node, quiet: decl != nil && decl.Recv == nil && decl.Name.Name == "main"}
	defer func() { w.fn, w.before, w.scope = outer, before, w.scope[:scope] }()

	entry := w.enter(receiver, kind) // before any variable is declared, which is then the function's
	for _, list := range []*ast.FieldList{receiver, kind.Params, kind.Results} {
		for i := 0; list != nil && i < len(list.List); i++ {
			for _, name := range list.List[i].Names {
				if w.declare(true, name); list != kind.Results && mayBeLarge(list.List[i].Type) {
					entry += w.copied(name)
				}
			}
		}
	}
	w.insert(body.Lbrace+1, "%s", entry)
	w.statements(body.List)
	if w.Trace && !w.fn.quiet && kind.Results.NumFields() == 0 { // to show what the last statement did
		w.insert(body.Rbrace, ";%s", w.step(body.Rbrace))
	}
}

func (w *walker) block(b *ast.BlockStmt) {
	scope := len(w.scope)
	w.statements(b.List)
	w.scope = w.scope[:scope]
}

func (w *walker) statements(list []ast.Stmt) {
	for _, s := range list {
		// A label stays on its loop or switch. On any other statement it comes before the probe, for a goto.
		start := s.Pos()
		for label, ok := s.(*ast.LabeledStmt); ok; label, ok = s.(*ast.LabeledStmt) {
			switch start, s = label.Stmt.Pos(), label.Stmt; s.(type) {
			case *ast.ForStmt, *ast.RangeStmt, *ast.SwitchStmt, *ast.TypeSwitchStmt, *ast.SelectStmt:
				start = label.Pos()
			}
		}
		w.before = w.insert(start, "")
		if isStep(s) && !w.fn.quiet {
			w.before.text = w.step(s.Pos()) + "; "
		}
		w.statement(s)
		if assign, ok := s.(*ast.AssignStmt); ok {
			w.insert(s.End(), "%s", w.assigned(assign))
		}
	}
}

// isStep reports whether a statement evaluates anything before the first probe
// within it. A condition is a step by itself, each time it is tested.
func isStep(s ast.Stmt) bool {
	switch s := s.(type) {
	case *ast.EmptyStmt, *ast.BlockStmt:
		return false
	case *ast.IfStmt:
		return s.Init != nil
	case *ast.ForStmt:
		return s.Init != nil && (s.Cond == nil || !isPlain(s.Init))
	case *ast.SwitchStmt:
		return s.Init != nil || s.Tag != nil
	}
	return true
}

// isPlain reports whether a node holds no call and no index.
func isPlain(root ast.Node) bool {
	for n := range ast.Preorder(root) {
		switch n.(type) {
		case *ast.CallExpr, *ast.IndexExpr:
			return false
		}
	}
	return true
}

func (w *walker) statement(s ast.Stmt) {
	before, scope := w.before, len(w.scope)
	simple := func(nodes ...ast.Node) {
		for _, n := range nodes {
			if w.before = before; n == nil {
				continue
			}
			w.walk(n)
			if assign, ok := n.(*ast.AssignStmt); ok && assign.Tok == token.DEFINE {
				w.declareAll(assign.Lhs...)
			}
		}
	}
	switch s := s.(type) {
	case *ast.BlockStmt:
		w.block(s)
	case *ast.IfStmt:
		simple(s.Init)
		w.condition(s.Cond)
		if w.block(s.Body); s.Else != nil {
			w.before = before
			w.statement(s.Else)
		}
	case *ast.ForStmt:
		if simple(s.Init); s.Cond != nil {
			w.condition(s.Cond)
		}
		if simple(s.Post); s.Cond == nil && !w.fn.quiet {
			w.insert(s.Body.Lbrace+1, "%s;", w.step(s.Pos()))
		}
		w.block(s.Body)
	case *ast.RangeStmt:
		if simple(s.Key, s.Value, s.X); s.Tok == token.DEFINE {
			w.declareAll(s.Key, s.Value)
		}
		if !w.fn.quiet {
			w.insert(s.Body.Lbrace+1, "%s; %s", w.step(s.Pos()), w.copied(s.Value))
		}
		w.block(s.Body)
	case *ast.SwitchStmt:
		simple(s.Init, s.Tag)
		for _, clause := range s.Body.List {
			clause, inner := clause.(*ast.CaseClause), len(w.scope)
			for _, e := range clause.List {
				if w.before = before; s.Tag == nil {
					w.condition(e)
				} else {
					w.walk(e)
				}
			}
			w.statements(clause.Body)
			w.scope = w.scope[:inner]
		}
	case *ast.TypeSwitchStmt:
		simple(s.Init, s.Assign)
		for _, clause := range s.Body.List {
			w.block(&ast.BlockStmt{List: clause.(*ast.CaseClause).Body})
		}
	case *ast.SelectStmt:
		for _, clause := range s.Body.List {
			simple(clause.(*ast.CommClause).Comm)
			w.statements(clause.(*ast.CommClause).Body)
			w.scope = w.scope[:scope]
		}
	default:
		simple(s)
		return // what it declares stays in scope
	}
	w.scope = w.scope[:scope]
}

// condition makes a step of a test. A comparison fits a boolean of any type.
func (w *walker) condition(e ast.Expr) {
	if w.fn.quiet {
		w.walk(e)
		return
	}
	w.insert(e.Pos(), " %s == 0 && (", w.step(e.Pos()))
	w.walk(e)
	w.insert(e.End(), ")")
}
