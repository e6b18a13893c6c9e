// Package archive gathers the Go source that goes with a site: all that a learner needs for
// Jupyter and the judge, and nothing else that lies in the course's folder. It makes course.zip
// of that, and a folder from which the site's programs are compiled.
package archive

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"

	"golang.org/x/mod/modfile"

	"example.com/gridbook/internal/files/outdir"
	"example.com/gridbook/internal/gotool/checkout"
	"example.com/gridbook/internal/render/strip"
)

// An Archive is the Go source of a course, which waits for its notebooks.
type Archive struct {
	Messages map[string]bool // the English whose translations go with it; nil for all

	from     *checkout.Checkout
	layout   layout
	packages []string
	files    map[string]outdir.Content // by name in the archive
}

// New collects the source of Gridbook's commands, of the problems, and of the packages that cells import.
func New(c *checkout.Checkout, imports []string) (*Archive, error) {
	engine, err := c.EnginePackages(checkout.Needed...)
	if err != nil {
		return nil, err
	}
	a := &Archive{from: c, layout: newLayout(c), packages: slices.Concat(engine, imports, []string{c.Problems}), files: map[string]outdir.Content{}}
	if _, err := c.Digest(a.packages...); err != nil {
		return nil, err
	}
	for _, file := range c.Files() {
		a.files[a.layout.name(file)] = outdir.File(file)
	}
	for root := range a.layout {
		for _, name := range moduleFiles {
			if _, err := os.Stat(filepath.Join(root, name)); err == nil {
				a.files[a.layout.name(filepath.Join(root, name))] = outdir.File(filepath.Join(root, name))
			}
		}
	}
	if len(a.layout) > 1 {
		mod, err := a.layout.goMod(c)
		if err != nil {
			return nil, err
		}
		a.files["go.mod"] = text(mod)
	}
	return a, nil
}

const render = checkout.Engine + "/cmd/render"

var moduleFiles = []string{"go.mod", "go.sum", "LICENSE"}

// inKit matches the files of a problem's kit, and openInKit those that give nothing away.
var (
	inKit     = regexp.MustCompile(`(^|/)_kit/`)
	openInKit = regexp.MustCompile(`_kit/(problem_statement|input_validators)/`)
)

// Strip leaves out the answers, and what the students' pages do not use. It then does as [Archive.Unpack].
func (a *Archive) Strip(ctx context.Context, use strip.Use, dir string, log io.Writer) (*checkout.Checkout, error) {
	stripped, err := strip.Source(ctx, a.from, a.packages, use, log)
	if err != nil {
		return nil, fmt.Errorf("leaving the answers out of the student edition: %w", err)
	}
	for file, source := range stripped.Files {
		a.files[a.layout.name(file)] = text(source)
	}
	a.Messages = stripped.Messages
	c, err := a.Unpack(dir)
	if err != nil {
		return nil, err
	}
	// Render has the lesson that --new writes, with its solution.
	if _, err := c.Digest(slices.DeleteFunc(slices.Clone(a.packages), func(p string) bool { return p == render })...); err != nil {
		return nil, err
	}
	needed := c.Files() // what is still imported or embedded
	maps.DeleteFunc(a.files, func(name string, _ outdir.Content) bool {
		_, found := slices.BinarySearch(needed, filepath.Join(dir, name))
		return !found && !slices.Contains(moduleFiles, path.Base(name))
	})
	kits := slices.DeleteFunc(slices.Collect(maps.Keys(a.files)), func(name string) bool { return !inKit.MatchString(name) })
	for _, name := range kits {
		if !openInKit.MatchString(name) && !use.Shows(name, kits) {
			delete(a.files, name)
			a.files[name[:inKit.FindStringIndex(name)[1]]+"left-out.txt"] = text("The student edition has only the programs that its lessons show.\n") // a kit may not be empty
		}
	}
	return a.Unpack(dir)
}

// Unpack makes the absolute folder dir hold the source. What is compiled
// there can hold nothing else, nor a path of the teacher's machine.
func (a *Archive) Unpack(dir string) (*checkout.Checkout, error) {
	if err := outdir.Write(dir, a.files, true); err != nil {
		return nil, err
	}
	return checkout.Around(filepath.Join(dir, a.layout.name(a.from.Root))), nil
}

// A layout holds, by its folder on disk, each module's folder in the archive.
type layout map[string]string

func newLayout(c *checkout.Checkout) layout {
	l := layout{}
	for module, dir := range c.Roots() {
		l[dir] = "modules/" + module
	}
	l[c.Dir] = "."
	return l
}

// name returns the name in the archive of a path in one of the modules.
func (l layout) name(file string) string {
	root := file
	for l[root] == "" && root != filepath.Dir(root) {
		root = filepath.Dir(root)
	}
	return path.Join(l[root], filepath.ToSlash(file[len(root):]))
}

// goMod returns the course's go.mod, with its local replacements led into the archive, and with no tool that students lack.
func (l layout) goMod(c *checkout.Checkout) (string, error) {
	data, err := os.ReadFile(filepath.Join(c.Dir, "go.mod"))
	if err != nil {
		return "", err
	}
	f, err := modfile.Parse("go.mod", data, nil)
	if err != nil {
		return "", err
	}
	roots := c.Roots()
	for _, module := range slices.Sorted(maps.Keys(roots)) {
		if module != c.Path {
			err = errors.Join(err, f.AddReplace(module, "", "./"+l[roots[module]], ""))
		}
	}
	err = errors.Join(err, f.DropTool(render))
	f.Cleanup()
	return string(modfile.Format(f.Syntax)), err
}

func text(s string) outdir.Content { return outdir.Bytes([]byte(s)) }
