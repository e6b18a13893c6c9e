package cells_test

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/gridbook/internal/notebook/cells"
)

var packages = []cells.Package{{Path: "fmt"}, {Path: "flag"}, {Path: "os"}, {Path: "strings"}, {Path: "math/rand"}, {Path: "math/rand/v2"}, {Name: "odd", Path: "example.org/even"}}

func compose(sources ...string) (*cells.Program, error) {
	return cells.Compose(numbered(sources...), packages)
}

// outline lists a program's imports, and its declarations with their cells and lines.
func outline(t *testing.T, p *cells.Program) string {
	t.Helper()
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "", p.Source, parser.SkipObjectResolution)
	if err != nil {
		t.Fatalf("%v in\n%s", err, p.Source)
	}
	var parts []string
	for _, i := range p.Imports {
		parts = append(parts, i.Path)
	}
	add := func(names ...*ast.Ident) {
		for _, name := range names {
			if at := fset.Position(name.Pos()); name.Name != "main" && name.Name != "_" {
				parts = append(parts, fmt.Sprintf("%s@%s:%d", name, strings.TrimPrefix(at.Filename, "cell"), at.Line))
			}
		}
	}
	ast.Inspect(file, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncDecl:
			add(n.Name)
			return false
		case *ast.TypeSpec:
			add(n.Name)
		case *ast.ValueSpec:
			add(n.Names...)
		}
		return true
	})
	return strings.Join(parts, " ")
}

func TestWhatAProgramHolds(t *testing.T) {
	const good, use = "func f() int { return 1 }", "%%\nf()"
	for name, c := range map[string]struct {
		cells []string
		want  string // an outline, or the start of an error
	}{
		"the later of two":         {[]string{good, "\n" + good, use}, "f@2:2"},
		"only what is reached":     {[]string{"func g() { h() }\nfunc h() {}\nfunc f() { h() }", use}, "h@1:2 f@1:3"},
		"all of the last cell":     {[]string{good, "func g() { f() }"}, "f@1:1 g@2:1"},
		"a local of that name":     {[]string{good, "%%\nf := 1\n_ = f"}, ""},
		"a field of that name":     {[]string{good, "%%\n_ = struct{ f int }{f: 1}.f"}, ""},
		"a constant as a key":      {[]string{"const k = 1", "%%\n_ = map[int]int{k: 1}"}, "k@1:1"},
		"methods":                  {[]string{"type T[E any] int\nfunc (T[E]) String() {}\nfunc (t *T[E]) a() {}\nfunc (T[E]) b() {}", "func (T[X]) a() {}", "%%\nnew(T[int]).a()"}, "T@1:1 String@1:2 a@2:1"},
		"one of a block":           {[]string{"const (\na = iota\nb\nc\n)", "const b = 7", "%%\n_ = b + c"}, "a@1:2 c@1:4 b@2:1"},
		"a tuple goes together":    {[]string{"var a, b = two()", "var a = 1", "%%\n_ = a + b"}, "a@2:1"},
		"init":                     {[]string{"func init_a() {}", "func init_b() {}\nfunc init_a() {}", "%%"}, "init@2:1 init@2:2"},
		"every init":               {[]string{"func init() {}\nfunc init() {}", "func init() {}", "%%"}, "init@1:1 init@1:2 init@2:1"},
		"a second attempt's init":  {[]string{"var t []int\nfunc init() { t = nil }", "var t []int\nfunc init() { t = nil }"}, "t@2:1 init@2:2"},
		"variables as written":     {[]string{"var z, y int\nvar b int", "var a int\n%%\n_ = a + b + z"}, "z@1:1 y@1:1 b@1:2 a@2:1"},
		"one that changes another": {[]string{"var n int\nfunc take() int { n++; return n }\nvar z = take()\nvar idle = abs(n)", "var a = take()"}, "n@1:1 take@1:2 z@1:3 a@2:1"},
		"a call for its effect":    {[]string{good + "\nvar _ = f()\nvar _ T = g()", "%%"}, "f@1:1"},
		"rm":                       {[]string{good, "%rm f", use}, ""},
		"reset":                    {[]string{good, "%reset\nfunc g() {}", use + "\ng()"}, "g@2:2"},
		"reset go.mod":             {[]string{good, "%reset go.mod", use}, "f@1:1"},
		"main is not kept":         {[]string{good + "\n" + use, "var x int"}, "x@2:1"},
		"imports":                  {[]string{"import (\n\"os\"\ns \"strings\"\n\"net/http\"\n)", "%%\nfmt.Println(s.ToUpper(odd.X))"}, "fmt example.org/even strings"},
		"old rand":                 {[]string{"%%\nrand.Intn(1)"}, "math/rand"},
		"new rand":                 {[]string{"%%\nrand.IntN(1)"}, "math/rand/v2"},
		"a variable is no import":  {[]string{"var os struct{ X int }", "%%\n_ = os.X"}, "os@1:1"},
		"dot import":               {[]string{`import . "strings"`, "%%\nToUpper(``)"}, "strings"},
		"unused dot import":        {[]string{`import . "strings"`, "%%"}, ""},
		"Windows":                  {[]string{"\ufeffpackage main\r\n" + good + "\r\n%%\r\nf()\r\n"}, "f@1:2"},
		"set-up":                   {[]string{"!*rm -f go.work && go work init . \\\n x\n%noautoget\n%goflags -x\n" + good}, "f@1:5"},
		"a command above":          {[]string{"!ls\n" + good, "%%bash\nfunc f() {", use}, "f@1:2"},
		"a command":                {[]string{"\n!ls"}, "cell1:2:1: !ls needs"},
		"a magic":                  {[]string{"%test\n" + good}, "cell1:1:1: %test needs"},

		"broken and unused":     {[]string{good, "func g() { if }", "what is this?", "f()\nfmt.Println(f())", use}, "f@1:1"},
		"broken and used":       {[]string{good, "\nfunc f() int { return 1 + }", use}, "cell2:2:27: expected operand"},
		"broken, then mended":   {[]string{"func f( {", good, use}, "f@2:1"},
		"beside a broken one":   {[]string{"func g() {\n\tif x {\n}\n" + good + "\n%%\nvar f = (", use}, "f@1:4"},
		"closed too early":      {[]string{good, "func f() {\n\t}\n\tvar x int\n}", use}, "cell2:2:2: this } is one"},
		"misspelt keyword":      {[]string{good, "fun f() int { return 2 }", use}, "cell2:1:1"},
		"no keyword":            {[]string{good, "f() int {\n}", use}, "cell2:1:1"},
		"as a variable":         {[]string{good, "f := func() {}", use}, "cell2:1:1"},
		"behind an open quote":  {[]string{good, "var s = `\n" + good, use}, "cell2:1:9"},
		"behind a comment":      {[]string{good, "/*\n" + good, use}, "cell2:1:1"},
		"in a broken block":     {[]string{"var f func()", "var (\n\ta = +\n\tb, f = 1, )", use}, "cell2:3"},
		"a broken method":       {[]string{"type T int\nfunc (T) m() {}", "func (t *T) m() { ( }", "%%\nT(0).m()"}, "cell2:1"},
		"broken in the last":    {[]string{good + "\nfunc g() { ( }\n" + use}, "cell1:2"},
		"unclosed after the %%": {[]string{"%%\nif true {"}, "cell1:2:9: this { is never"},
		"an inner } is missing": {[]string{"func f() {\n\tfor {\n\t\tif a &&\n\t\t\tb {\n\t\t}\n\tg()\n}\n\n" + use}, "cell1:2:6: this { is never"},
		"the last } is missing": {[]string{"\nfunc f() {\n\tfor {\n\t}\nfunc g() {}\n" + use}, "cell1:2:10: this { is never"},
		"missing above":         {[]string{"var x int\nfunc f() {\n\tfor {\n}\n%%\nf()", use}, "cell1:3:6: this { is never"},
		"an inner } too many":   {[]string{"func f() int {\n\tfor {\n\t}\n\t}\n\treturn 1\n}\n" + use}, "cell1:4:2: this } is one"},
		"a last } too many":     {[]string{"%%\nf()\n}\n"}, "cell1:3:1: this } is one"},
		"a missing {":           {[]string{"func f() {\n\tif true\n\t\tf()\n\t}\n}"}, "cell1:3:"},
	} {
		t.Run(name, func(t *testing.T) {
			p, err := compose(c.cells...)
			if _, ok := errors.AsType[*cells.Error](err); ok {
				if !strings.HasPrefix(c.want, "cell") || !strings.HasPrefix(err.Error(), c.want) {
					t.Errorf("got %v, want %q", err, c.want)
				}
			} else if got := outline(t, p); got != c.want {
				t.Errorf("got %q, want %q from\n%s", got, c.want, p.Source)
			}
		})
	}
}

// No slip of one character may bring back the function that a cell replaces,
// unless it changes the name or makes a comment of it.
func TestAnOlderFunctionNeverStandsIn(t *testing.T) {
	const cell = "func helper() string { return `x` }\n\nfunc answer(n int) int {\n\tif n > 0 { /* why */\n\t\treturn len(\"a\")\n\t}\n\treturn 2\n}\n\n%%\nanswer(1)"
	name := strings.Index(cell, "answer")
	for at := range len(cell) {
		if name-1 <= at && at <= name+len("answer") {
			continue
		}
		for _, slip := range []string{"", "{", "}", "(", ")", "`", `"`, "\n", "x"} {
			edited := cell[:at] + slip + cell[at+1:]
			if p, err := compose("func answer(int) int { return 42 }", edited, "%%\nanswer(1)"); err == nil && strings.Contains(p.Source, "42") {
				t.Errorf("the older one stands in for\n%s", edited)
			}
		}
	}
}

func TestCalls(t *testing.T) {
	cell := cells.Cell{Number: 3, Source: "func f( {\n%%\n// lesson.Check(\"no\", f)\nlesson.Check(\"a,b\", f /* mine */)\nlesson.Break(`c`, g,\n\t[]string{\"A\", \"B\"},\n)\nlesson.Open(1"}
	want := []cells.Call{
		{cells.Place{Cell: 3, Line: 4, Column: 1}, "Check", []string{`"a,b"`, "f"}},
		{cells.Place{Cell: 3, Line: 5, Column: 1}, "Break", []string{"`c`", "g", `[]string{"A", "B"}`}},
	}
	if got := cells.Calls(cell, "lesson"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestDeclaredAndWanted(t *testing.T) {
	const source = "import \"a.org/b\"\nvar _, x = 1, 2\nfunc (T) m() { os.Exit(0) }\nfunc f( {\n%%\nvar y int"
	if got := cells.Declared(cells.Cell{Source: source}); !slices.Equal(got, []string{"x", "T~m", "f"}) {
		t.Errorf("declared %q", got)
	}
	if got := cells.Wanted([]string{source}, packages); !slices.Equal(got, []string{"a.org/b", "os"}) {
		t.Errorf("wanted %q", got)
	}
}
