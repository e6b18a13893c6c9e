package cells

import (
	"cmp"
	"go/ast"
	"go/token"
	"maps"
	"slices"
	"strings"
)

// memory holds the latest declaration of each name. An import's key is importKey and its name.
type memory map[string]*decl

const importKey = "import "

// recall returns what cells leave declared, and the last of them, with the environment of all.
func recall(cells []Cell, packages []Package) (known memory, last *parsed) {
	known = memory{}
	var env []string
	for _, cell := range cells {
		last = parse(cell)
		known.remember(last, packages)
		env = append(env, last.env...)
	}
	last.env = env
	return known, last
}

func (m memory) remember(c *parsed, packages []Package) {
	if c.reset {
		clear(m)
	}
	delete(m, "main")
	for _, name := range c.removed {
		delete(m, name)
		delete(m, importKey+name)
		if name == "init" {
			maps.DeleteFunc(m, func(key string, _ *decl) bool { return isPlainInit(key) })
		}
	}
	for _, d := range c.decls {
		if d.kind == token.IMPORT {
			m[importKey+d.imported.key(packages)] = d
		}
		for _, name := range d.names {
			old := m[name]
			if old != nil && (old.Cell != d.Cell && old.text != d.text || slices.Contains(old.replaces, name)) {
				d.replaces = append(d.replaces, name)
			}
			if old != nil && old != d && old.kind == token.VAR {
				// An init goes with a variable of its own cell, or a second attempt would be filled twice.
				maps.DeleteFunc(m, func(key string, other *decl) bool {
					return other == old && old.tuple || isPlainInit(key) && other.Cell == old.Cell && old.Cell != d.Cell && other.uses.names[name]
				})
			}
			m[name] = d
		}
	}
}

// reach returns the declarations that the last cell needs, in the order written, and all that they use.
func (m memory) reach(last *parsed) ([]*decl, uses) {
	changes := map[*decl]map[string]bool{} // what starting a variable may do to others
	for _, d := range m {
		if d.kind == token.VAR && d.uses.calls && changes[d] == nil {
			_, all := m.closure(func(other *decl, _ uses) bool { return other == d })
			changes[d] = all.changed
		}
	}
	kept, used := m.closure(func(d *decl, used uses) bool {
		for name := range changes[d] {
			if v := m[name]; used.names[name] && v != nil && v.kind == token.VAR && v.Cell <= d.Cell {
				return true
			}
		}
		return slices.Contains(last.decls, d) || d.effect || len(last.args) > 0 && d.kind == token.VAR && d.uses.members["flag"] != nil
	})
	if main := m["main"]; main != nil && last.wrapped && used.members["flag"] != nil && m["flag"] == nil {
		// GoNB always parses flags. Leaving it out where there are none saves linking the package.
		main.text = strings.Replace(main.text, mainOpening, mainOpening+" flag.Parse();", 1)
	}
	return slices.SortedFunc(maps.Keys(kept), func(a, b *decl) int {
		return cmp.Or(a.Cell-b.Cell, a.Line-b.Line, a.Column-b.Column, slices.Compare(a.names, b.names))
	}), used
}

// closure returns the declarations that are wanted or that those use, and all that they use.
func (m memory) closure(wanted func(*decl, uses) bool) (map[*decl]bool, uses) {
	used, kept := newUses(), map[*decl]bool{}
	named := func(name string, d *decl) bool {
		if receiver, method, ok := strings.Cut(name, "~"); ok {
			// Another package may call an exported method, as fmt calls String.
			return kept[m[receiver]] && (ast.IsExported(method) || used.selected[method])
		}
		return used.names[name] || used.keys[name] && (d.kind == token.CONST || d.kind == token.VAR)
	}
	for before := -1; len(kept) > before; {
		before = len(kept)
		for name, d := range m {
			if d.kind != token.IMPORT && !kept[d] && (named(name, d) || wanted(d, used)) {
				kept[d] = true
				used.add(d.uses)
			}
		}
	}
	return kept, used
}
