package cells

import (
	"cmp"
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"slices"
	"strconv"
	"strings"
)

// parsed is a cell, taken apart.
type parsed struct {
	specials
	decls  []*decl
	broken *Error // its first syntax error
}

// A decl is a function, a type, a line of variables, a block of constants or an import.
type decl struct {
	Place
	kind      token.Token
	names     []string
	offsets   []int  // of the names in text
	text      string // without the keyword, for a type or a variable
	directive string // a line to go above it
	uses      uses
	tuple     bool     // its variables share one value, and are forgotten together
	effect    bool     // it runs before main, though nothing names it
	takes     string   // if it is a function, its parameters
	replaces  []string // those of its names that an earlier cell declares otherwise
	imported  Import
	broken    *Error
}

// noInline is the one directive that is kept. Others would reach outside the program.
const noInline = "//go:noinline"

func parse(cell Cell) *parsed {
	c := &parsed{}
	text := c.goText(cell)
	if c.decls, c.broken = declarations(text, Place{cell.Number, 1, 1}); c.broken != nil {
		c.decls = salvage(text, cell.Number)
		c.broken = cmp.Or(strayBrace(text, c.broken), c.broken)
		// An error at the brace that closes %% belongs to the cell's last line.
		if lines := strings.Count(cell.Source, "\n") + 1; c.broken.Line > lines {
			c.broken.Line, c.broken.Column = lines, len(cell.Source)-strings.LastIndex(cell.Source, "\n")
		}
	}
	return c
}

// declarations parses Go that begins at the start of the given line.
func declarations(text string, start Place) ([]*decl, *Error) {
	text = "package main\n" + text
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "", text, parser.ParseComments)
	place := func(p token.Position) Place { return Place{start.Cell, start.Line + p.Line - 2, p.Column} }
	if list, ok := errors.AsType[scanner.ErrorList](err); ok {
		return nil, &Error{place(list[0].Pos), Syntax, list[0].Msg}
	}
	var decls []*decl
	add := func(kind token.Token, node ast.Node, names ...*ast.Ident) *decl {
		from, to := fset.PositionFor(node.Pos(), false), fset.PositionFor(node.End(), false)
		d := &decl{Place: place(from), kind: kind, text: text[from.Offset:to.Offset], uses: usesOf(node, file)}
		d.takes = parameters(node, func(n ast.Node) string { return text[n.Pos()-file.FileStart : n.End()-file.FileStart] })
		for _, name := range names {
			key := keyOf(name.Name, place(fset.Position(name.Pos())))
			d.names, d.offsets = append(d.names, key), append(d.offsets, int(name.Pos()-node.Pos()))
		}
		decls = append(decls, d)
		return d
	}
	for _, node := range file.Decls {
		if f, ok := node.(*ast.FuncDecl); ok {
			d := add(token.FUNC, f, f.Name)
			if f.Recv.NumFields() > 0 {
				d.names[0] = firstName(f.Recv.List[0].Type).String() + "~" + f.Name.Name
			}
			if f.Doc != nil && slices.ContainsFunc(f.Doc.List, func(c *ast.Comment) bool { return c.Text == noInline }) {
				d.directive = noInline + "\n"
			}
			d.effect = isInit(d.names[0])
			continue
		}
		group := node.(*ast.GenDecl)
		var constants []*ast.Ident
		for _, spec := range group.Specs {
			switch spec := spec.(type) {
			case *ast.ImportSpec:
				d := add(token.IMPORT, spec)
				d.imported.Place = d.Place
				d.imported.Path, _ = strconv.Unquote(spec.Path.Value) // the parser has checked it
				if spec.Name != nil {
					d.imported.Name = spec.Name.Name
				}
			case *ast.TypeSpec:
				add(token.TYPE, spec, spec.Name)
			case *ast.ValueSpec:
				if group.Tok == token.CONST {
					constants = append(constants, spec.Names...)
					continue
				}
				d := add(token.VAR, spec, spec.Names...)
				if d.tuple = len(spec.Values) == 1; d.tuple && spec.Type == nil && len(spec.Names) == 1 && spec.Names[0].Name == "_" {
					_, d.effect = spec.Values[0].(*ast.CallExpr)
				}
			}
		}
		if constants != nil {
			add(token.CONST, group, constants...) // whole, for the sake of iota
		}
	}
	return decls, nil
}

func isInit(name string) bool {
	return strings.HasPrefix(name, "init_") && !strings.Contains(name, "~")
}

// keyOf returns the key of a declared name. Of _ and of init there can be many.
func keyOf(name string, at Place) string {
	switch name {
	case "_":
		return "_~" + at.String()
	case "init":
		return "init_" + at.String()
	}
	return name
}

func isPlainInit(key string) bool { return isInit(key) && strings.Contains(key, ":") }

// firstName returns the name in a type such as *Stack[T], or in grid[r][c]. It may be nil.
func firstName(expr ast.Expr) *ast.Ident {
	for node := range ast.Preorder(expr) {
		if id, ok := node.(*ast.Ident); ok {
			return id
		}
	}
	return nil
}

// source returns the declaration as it stands in a program, with a mark at its place.
// A name of it that has been replaced or removed becomes blank, and no column moves.
func (d *decl) source(known memory, mark string) string {
	text := d.text
	for i, name := range d.names {
		rename := func(to string) {
			text = text[:d.offsets[i]] + to + strings.Repeat(" ", len(name)-len(to)) + text[d.offsets[i]+len(name):]
		}
		switch {
		case isPlainInit(name):
		case d.kind == token.FUNC && d.effect:
			rename("init")
		case known[name] != d && !strings.Contains(name, "~"):
			rename("_")
		}
	}
	keyword := ""
	if d.kind == token.VAR || d.kind == token.TYPE {
		keyword = d.kind.String() + " "
	}
	return d.directive + keyword + mark + text
}
