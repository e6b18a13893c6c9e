package strip

import (
	"fmt"
	"go/ast"
	"slices"
	"strconv"
	"strings"

	"example.com/gridbook/internal/gotool"
)

// An exercise is the literal of a task that has lost its answer or, with no answer, of one that is to go whole.
type exercise struct {
	task    string
	file    *goFile
	literal *ast.CompositeLit
	answer  ast.Expr
}

// cutSecrets cuts from a file the answers, the worksheets with their keys, the wrong ideas that spoil an
// exercise, and the tasks and problems that no lesson uses. It knows them by their fields, however their types are spelt.
func (p *program) cutSecrets(f *goFile, stock problems) (exercises []exercise) {
	for n := range ast.Preorder(f.File) {
		switch n := n.(type) {
		case *ast.AssignStmt:
			for i, left := range n.Lhs {
				if field, ok := left.(*ast.SelectorExpr); ok && f.private && len(n.Lhs) == len(n.Rhs) && (field.Sel.Name == "Worksheet" || field.Sel.Name == "Explain") {
					f.cut(n.Rhs[i], "nil")
				}
			}
		case *ast.ExprStmt:
			if call, ok := n.X.(*ast.CallExpr); ok && lastName(call.Fun) == "Counted" && len(call.Args) > 0 {
				name, _, _ := strings.Cut(gotool.Constant(call.Args[0]), " ")
				if _, t := stock.find(name); f.private && !t.Used {
					f.cut(n, "")
				}
			}
		case *ast.CallExpr:
			if typeName(n.Fun) == "append" && !n.Ellipsis.IsValid() {
				p.cutUnused(f, n.Args[1:], stock)
			}
		case *ast.CompositeLit:
			if list, ok := n.Type.(*ast.ArrayType); ok && slices.Contains([]string{"Task", "Problem"}, lastName(list.Elt)) {
				p.cutUnused(f, n.Elts, stock)
			}
			fields := fieldsOf(n)
			if field := fields["Worksheet"]; field != nil && (f.private || lastName(n.Type) == "Problem") {
				f.cutItem(field)
			}
			if field := fields["Spoils"]; field != nil && typeName(field.Value) != "false" {
				for _, element := range n.Elts {
					if element != field {
						f.cutItem(element)
					}
				}
			}
			if fields["Name"] == nil || fields["Answer"] == nil {
				continue
			}
			if _, t := stock.find(gotool.Constant(fields["Name"].Value)); t.Secret {
				exercises = append(exercises, exercise{t.Name, f, n, fields["Answer"].Value})
				if f.cut(fields["Answer"], "Stored: "+stored(n.Type, t.Answers)); fields["Explain"] != nil {
					f.cutItem(fields["Explain"])
				}
			} else if t.Name != "" && !t.Used {
				exercises = append(exercises, exercise{t.Name, f, n, nil})
			}
		}
	}
	return exercises
}

// stored returns the Go for a task's answers. Where its type names package exercise, they stay out of the playgrounds' program.
func stored(kind ast.Expr, answers string) string {
	if generic, ok := kind.(*ast.IndexListExpr); ok && lastName(generic.X) == "Func" {
		if name, ok := generic.X.(*ast.SelectorExpr); ok {
			return fmt.Sprintf("%s.ForChecks(%q)", name.X, answers)
		}
	}
	return strconv.Quote(answers)
}

// cutUnused cuts those items of a list that are tasks or problems which no lesson uses.
func (p *program) cutUnused(f *goFile, items []ast.Expr, stock problems) {
	for _, item := range items {
		names := p.nearestNames(f, item, stock)
		if len(names) > 0 && !slices.ContainsFunc(names, func(name string) bool {
			problem, t := stock.find(name)
			if slices.Contains(p.lists, f.pkg) && !problem.Used {
				return false
			}
			return t.Used || t.Name == "" || slices.Contains(p.lists, f.pkg) && !isTask(item)
		}) {
			f.cutItem(item)
		}
	}
}

func isTask(item ast.Expr) bool {
	call, ok := item.(*ast.CallExpr)
	return ok && slices.Contains([]string{"Task", "Break"}, lastName(call.Fun))
}

// nearestNames returns the tasks and problems that an expression names, or else that what it refers to names, and so on.
func (p *program) nearestNames(f *goFile, e ast.Expr, stock problems) (names []string) {
	type piece struct {
		file *goFile
		node ast.Node
	}
	note := func(e ast.Expr) bool {
		problem, _ := stock.find(gotool.Constant(e))
		if problem.Name != "" {
			names = append(names, gotool.Constant(e))
		}
		return problem.Name != ""
	}
	seen := map[ast.Node]bool{}
	for pieces := []piece{{f, e}}; len(pieces) > 0 && names == nil; {
		var next []piece
		for _, at := range pieces {
			if seen[at.node] {
				continue
			}
			seen[at.node] = true
			ast.Inspect(at.node, func(n ast.Node) bool {
				switch n := n.(type) {
				case *ast.CallExpr:
					return lastName(n.Fun) != "Break" || len(n.Args) == 0 || !note(n.Args[0])
				case *ast.KeyValueExpr:
					return typeName(n.Key) != "Name" || !note(n.Value)
				case ast.Expr:
					if decl := at.file.local(n); decl != nil {
						next = append(next, piece{at.file, decl})
					} else if used, ok := p.nameOf(at.file, n); ok {
						for _, u := range p.declared[used] {
							next = append(next, piece{u.file, u.Node})
						}
					}
					s, isSelector := n.(*ast.SelectorExpr)
					return !isSelector || at.file.imported(s.X) == ""
				}
				return true
			})
		}
		pieces = next
	}
	return names
}

// lastName returns b for a.b or b.
func lastName(e ast.Expr) string {
	if s, ok := e.(*ast.SelectorExpr); ok {
		return s.Sel.Name
	}
	return typeName(e)
}

func fieldsOf(lit *ast.CompositeLit) map[string]*ast.KeyValueExpr {
	fields := map[string]*ast.KeyValueExpr{}
	for _, element := range lit.Elts {
		if field, ok := element.(*ast.KeyValueExpr); ok {
			fields[typeName(field.Key)] = field
		}
	}
	return fields
}
