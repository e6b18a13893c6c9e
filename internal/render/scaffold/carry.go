package scaffold

import (
	"fmt"
	"go/format"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/gridbook/internal/files/outdir"
	"example.com/gridbook/internal/gotool/checkout"
	"example.com/gridbook/internal/notebook/ipynb"
)

// carried is the folder in which a course has its own Gridbook, whose module cannot be fetched.
const carried = "gridbook"

const (
	ownProblems = checkout.Engine + "/problems"
	allProblems = checkout.Engine + "/algo/problem"
)

// carry gives the course in dir the commands, the libraries and the manual. It leaves out the lessons and
// the tests, and the problems with their answers, but for those that the course uses. It returns their names.
func carry(from *checkout.Checkout, dir string) (problems []string, err error) {
	packages, err := from.EnginePackages(append([]string{"algo"}, checkout.Needed...)...)
	if err != nil {
		return nil, err
	}
	problems, all, err := problemsUsed(from, dir)
	if err != nil {
		return nil, err
	}
	if !all {
		packages = slices.DeleteFunc(packages, func(p string) bool { return p == allProblems })
	}
	if _, err := from.Digest(packages...); err != nil {
		return nil, err
	}
	engine := os.DirFS(from.EngineDir)
	names := []string{"go.mod", "go.sum", "LICENSE", "CHANGELOG.md"}
	for _, pattern := range []string{"docs/*.*", "docs/img/*.*"} {
		found, _ := fs.Glob(engine, pattern) // the pattern is valid
		names = append(names, found...)
	}
	for _, file := range from.Files() {
		name, _ := filepath.Rel(from.EngineDir, file) // it lies there
		if parts := strings.Split(filepath.ToSlash(name), "/"); all || parts[0] != "problems" || slices.Contains(problems, parts[1]) {
			names = append(names, path.Join(parts...))
		}
	}
	// Changed line ends would make the files look edited.
	files := map[string]outdir.Content{".gitattributes": outdir.Bytes([]byte("* -text linguist-vendored\n"))}
	for _, name := range names {
		files[name] = outdir.File(filepath.Join(from.EngineDir, name))
	}
	if !all {
		files["problems/problems.go"] = outdir.Bytes(listOf(problems))
	}
	return problems, outdir.Write(filepath.Join(dir, carried), files, true)
}

var (
	imported = regexp.MustCompile(`"` + regexp.QuoteMeta(checkout.Engine) + `/(?:problems|algo/problem)(?:/(\w+))?\\?"`)
	called   = regexp.MustCompile(`\blesson\.\w+\(\\"(\w+)[/\\]`) // in a notebook's JSON
)

// problemsUsed returns those of Gridbook's problems that the course imports, or that its
// cells name when it has none of that name. It also tells whether it imports the list of all.
func problemsUsed(from *checkout.Checkout, dir string) (used []string, all bool, err error) {
	named := map[string]bool{}
	err = fs.WalkDir(os.DirFS(dir), ".", func(name string, d fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case d.IsDir() && (name == carried || strings.ContainsAny(d.Name()[:1], "._") || strings.HasPrefix(d.Name(), "handed-in") || outdir.KindOf(filepath.Join(dir, name)) != outdir.Unwritten):
			return fs.SkipDir
		case !d.Type().IsRegular() || path.Ext(name) != ".go" && !ipynb.IsName(name):
			return nil
		}
		text, err := os.ReadFile(filepath.Join(dir, name))
		for _, m := range imported.FindAllSubmatch(text, -1) {
			named[string(m[1])] = true
		}
		for _, m := range called.FindAllSubmatch(text, -1) {
			if _, err := os.Stat(filepath.Join(dir, "problems", string(m[1]))); err != nil {
				named[string(m[1])] = true
			}
		}
		return err
	})
	entries, _ := os.ReadDir(filepath.Join(from.EngineDir, "problems")) // or else there are none
	for _, e := range entries {
		if e.IsDir() && (named[""] || named[e.Name()]) {
			used = append(used, e.Name())
		}
	}
	return used, named[""], err
}

func listOf(problems []string) []byte {
	var imports, calls string
	for _, name := range problems {
		imports, calls = imports+fmt.Sprintf("%q\n", ownProblems+"/"+name), calls+name+".Problem(), "
	}
	source, _ := format.Source(fmt.Appendf(nil, `// Package problems lists those of Gridbook's own problems that this course uses. render --update writes it.
package problems

import (
%q
%s)

// Course returns them.
func Course() course.Course { return course.Course{Problems: []course.Problem{%s}} }
`, checkout.Engine+"/course", imports, calls)) // the names are those of packages
	return source
}
