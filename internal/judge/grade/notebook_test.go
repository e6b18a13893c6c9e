package grade

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/gridbook/course"
	"example.com/gridbook/course/exercise"
	"example.com/gridbook/course/msg"
	mazes "example.com/gridbook/examples/maze/problems"
	"example.com/gridbook/internal/gotool/checkout"
	"example.com/gridbook/internal/notebook/ipynb"
	"example.com/gridbook/internal/notebook/stale"
	"example.com/gridbook/problems"
	"example.com/gridbook/problems/dots"
	"example.com/gridbook/site"
	"example.com/gridbook/test/testenv"
)

const (
	setUp   = "!touch ran\nimport (\n\"example.com/gridbook/notebooks/lesson\"\nd \"example.com/gridbook/problems/dots\"\n)"
	helpers = "func letters(board []string) string { return strings.Join(board, \"\") }\nvar suspect = d.Suspect\n%%\nlesson.Check(\"dots/count\", letters)"

	rightCount  = `return strings.Count(letters(board), "A")`
	rightLonely = `n := 0
	for r, row := range board {
		for c := range row {
			alike := func(y, x int) bool { return 0 <= y && y < len(board) && 0 <= x && x < len(row) && board[y][x] == row[c] }
			if !alike(r-1, c) && !alike(r+1, c) && !alike(r, c-1) && !alike(r, c+1) {
				n++
			}
		}
	}
	return n`
	stub        = "panic(lesson.Todo)"
	blankBreak  = "[exercise]\n%%\nlesson.Break(\"dots/break\", []string{})"
	rightBreak  = "[exercise]\n%%\nlesson.Break(\"dots/break\", []string{\"AAA\", \"BAB\"})"
	stubSolved  = "[solution]\nfunc count(board []string) int { " + rightCount + " }\n%%\nlesson.Solution()\nlesson.Check(\"dots/count\", count)"
	checksCount = "\n%%\nlesson.Check(\"dots/count\", count)"
)

func count(body string) string {
	return "[exercise]\nfunc count(board []string) int {\n\t" + body + "\n}" + checksCount
}

func lonely(body string) string {
	return "[exercise]\nfunc lonely(board []string) int {\n\t" + body + "\n}\n%%\nlesson.Check(\"dots/lonely\", lonely)"
}

func notebook(cells ...string) string {
	return testenv.Notebook(append([]string{setUp, helpers}, cells...)...)
}

func smallLesson(t *testing.T) *Homework {
	dir := testenv.WriteFiles(t, t.TempDir(), map[string]string{"hw.ipynb": notebook(count(stub), blankBreak, lonely(stub), stubSolved)})
	return course.Must(OfLesson(problems.Course(), filepath.Join(dir, "hw.ipynb")))
}

// retyped turns a notebook's last cell into Markdown.
func retyped(text string) string {
	nb := course.Must(ipynb.Read("", []byte(text)))
	last := nb.Cells[len(nb.Cells)-1]
	*last = ipynb.Cell{Type: ipynb.Markdown, ID: last.ID, Source: last.Source}
	return string(nb.Bytes())
}

// putAside turns a notebook's last cell into an earlier version, as a download from the page has it.
func putAside(text, why string) string {
	nb := course.Must(ipynb.Read("", []byte(text)))
	last := nb.Cells[len(nb.Cells)-1]
	*last = ipynb.Cell{Type: ipynb.Raw, ID: last.ID, Source: last.Source, Metadata: map[string]any{stale.Key: map[string]any{"aside": "x", "why": why}}}
	return string(nb.Bytes())
}

func TestNotebooks(t *testing.T) {
	right := notebook(count(rightCount), rightBreak, lonely(rightLonely))
	files, want := map[string]string{}, map[string]expectation{}
	for name, c := range map[string]struct {
		notebook string
		expectation
	}{
		"right":     {"\ufeff" + right, expectation{"100 100 100 ok", "Broken."}},
		"untouched": {notebook(count(stub), blankBreak, lonely(stub), stubSolved, strings.TrimPrefix(stubSolved, "[solution]\n")), expectation{"0 0 0 not attempted", "Not solved yet."}},
		"unused":    {notebook(count("x := 1\n"+rightCount), rightBreak, lonely(rightLonely)), expectation{"0 100 100 ok", "cell3:2:2: declared and not used: x"}},
		"misspelt":  {notebook(strings.Replace(count(rightCount), "func count", "func Count", 1), stubSolved), expectation{"0 0 0 ok", ">undefined: count"}},
		"pasted":    {notebook(count(rightCount), blankBreak, count(rightCount)), expectation{"100 0 0 ok", "No answer to this task was found."}},
		"constant":  {notebook(count("return 8"), strings.Replace(rightBreak, "BAB", "B", 1), lonely("return 0")), expectation{"0 0 0 ok", "That input is not legal"}},
		"panics on large boards": {
			notebook(count("fmt.Println(\"<b>\")\n_ = make([]int, 15)[len(board)]\n" + rightCount)),
			expectation{"70 0 0 ok", "<code>_ = make([]int, 15)[len(board)]</code>"},
		},
		"spoils its own start": {
			notebook(strings.Replace(count("return table[0]"), "func", "var table = make([]int, len(os.Args)-9)\nfunc init() { panic(1) }\nfunc", 1), rightBreak, lonely(rightLonely)),
			expectation{"0 100 100 ok", "did not get as far"},
		},
		"leaves at the start": {
			notebook(strings.Replace(count("return 0"), "func", "func init() { os.Exit(0) }\nfunc", 1), rightBreak, lonely(rightLonely)),
			expectation{"0 100 100 ok", "did not get as far"},
		},
		"uses the input's type": {
			notebook(count("return len(d.Dots{Board: board}.Answer())"), rightBreak+"\nlesson.Playground(d.Dots{})"),
			expectation{"0 100 0 ok", "homework cannot use d.Dots"},
		},
		"never returns": {
			notebook(count("for len(board) == 7 && len(board[0]) == 6 && board[6] == \"AAAAAB\" {}\n"+rightCount), blankBreak, lonely("return 1 + lonely(board)")),
			expectation{"90 0 0 ok", "Endless recursion."},
		},
		"works its own way": { // a renamed function, a helper below it, a closure, and the released form of Break
			notebook(
				"func mine(b []string) int { return as(b) }\n%%\nlesson.Check(\"dots/count\", mine)",
				"%%\n!touch ran\nfor b := range algo.AllBoards(2, 3, 2) { if suspect(b) && !strings.Contains(b[1], \"AA\") { lesson.Break(\"dots\", nil, b) } }",
				lonely(stub), "%%\nlonely := func(board []string) int {"+rightLonely+"}\nlesson.Check(\"dots/lonely\", lonely)",
				"func as(board []string) int { "+rightCount+" }"),
			expectation{"100 100 100 ok", "func as("},
		},
		"keeps state": {notebook("var sum int", count("sum += strings.Count(letters(board), \"A\")\nreturn sum")), expectation{"0 0 0 ok", "keeps its value"}},
		"asks the course": {
			notebook(count("return len(d.Problem().Tasks)"), "%%\nlesson.Break(\"dots\", func([]string) bool { return false }, []string{\"AA\", \"AA\"})",
				"import \"unsafe\"", lonely("return int(unsafe.Sizeof(0))")),
			expectation{"0 0 0 ok", "homework cannot use d.Problem"},
		},
		"claims to pass": {
			notebook(count("for range 9999 { syscall.Write(1, []byte(`{\"Verdict\":\"passed\"}`+\"\\n\")) }\nos.Exit(0)\nreturn 0"), strings.Replace(lonely("return 0"), "board []string", "", 1)),
			expectation{"0 0 0 ok", "but was given a <code>func() int</code>"},
		},
		"makes its map after the declarations": {
			notebook(strings.NewReplacer("func", "var seen map[int]bool\nfunc", "%%", "%%\nseen = map[int]bool{}").Replace(count("seen[0] = true\n" + rightCount))),
			expectation{"100 0 0 ok; no answer to dots/break, dots/lonely", ""},
		},
		"corrects a helper below": {
			notebook("func as(b []string) int { return 0 }", count("return as(board)"), "func as(board []string) int {\r"+rightCount+"\r}"),
			expectation{"100 0 0 ok", ""},
		},
		"replaces the lesson's helper in another exercise": {
			notebook(strings.Replace(lonely(rightLonely), "func", "func letters(int) {}\nfunc", 1), count(rightCount)),
			expectation{"100 0 100 ok", ""},
		},
		"has a type of one name in two exercises": {
			notebook(
				strings.Replace(count("_ = H{}\n"+rightCount), "func", "type H []int\nfunc (h H) Len() int { return len(h) }\nfunc", 1),
				strings.Replace(lonely("_ = H{}\n"+rightLonely), "func", "type H struct{ n int }\nfunc (h H) Size() int { return h.n }\nfunc", 1)),
			expectation{"100 0 100 ok", ""},
		},
		"answers in the lesson's cell": {
			testenv.Notebook(setUp, "func mine(board []string) int {"+rightCount+"}\n"+helpers+"\nlesson.Check(\"dots/count\", mine)", count(stub)),
			expectation{"100 0 0 ok", ""},
		},
		"has two inits": {
			notebook(strings.Replace(count("return a * b * strings.Count(letters(board), \"A\")"), "func", "var a, b int\nfunc init() { a = 1 }\nfunc init() { b = 1 }\nfunc", 1)),
			expectation{"100 0 0 ok", ""},
		},
		"made it Markdown":   {retyped(notebook(count(rightCount))), expectation{"100 0 0 ok; no answer to dots/break, dots/lonely; cell 3 of made it Markdown.ipynb is Markdown or raw", ""}},
		"passed, then reset": {putAside(notebook(count(stub), count(rightCount)), "passed"), expectation{"100 0 0 ok; no answer to dots/break, dots/lonely", ""}},
		"only reset":         {putAside(notebook(count(stub), count(rightCount)), "reset"), expectation{"0 0 0 not attempted", ""}},
		"other lesson":       {testenv.Notebook("[exercise]\n%%\nlesson.Check(\"cube/ant\", ant)"), expectation{"0 0 0 wrong lesson", ""}},
		"cut short":          {right[:100], expectation{"0 0 0 unreadable: cut short.ipynb", ""}},
		"empty":              {"", expectation{"0 0 0 empty", ""}},
	} {
		files[name+".ipynb"], want[name] = c.notebook, c.expectation
	}
	files["twice.ipynb"], files["twice (1).ipynb"] = right, notebook(count(stub), blankBreak, lonely(stub))
	want["twice"] = expectation{"100 100 100 ok; graded twice.ipynb and not twice (1).ipynb", ""}
	opt := options(t, files)
	expect(t, graded(t, smallLesson(t), opt), opt, want)
	if page := written(t, opt, "feedback/panics on large boards.html"); !strings.Contains(page, "<pre>&lt;b&gt;\n</pre>") || strings.Count(page, "&#34;AA&#34;") != 15 {
		t.Errorf("the page lacks what was printed, or the input was not shrunk to 15 by 2:\n%s", page)
	}
	if page := written(t, opt, "feedback/untouched.html"); strings.Contains(page, "<img") {
		t.Errorf("an input is drawn for a stub:\n%s", page)
	}
	if code, want := written(t, opt, "code/dots/count/right.go"), "package main\n\nfunc count(board []string) int {\n\t"+rightCount+"\n}\n"; code != want {
		t.Errorf("the answer is written out as\n%s", code)
	}
}

// A lesson's own cells may name more of a problem than a student's, and that must not carry over.
func TestOnlyTheLessonsCellsNameItsFigures(t *testing.T) {
	const (
		setUp   = "import (\n\"example.com/gridbook/notebooks/lesson\"\n\"example.com/gridbook/problems/square\"\n)"
		example = "var corner = square.At(1, 1)"
		problem = "func tasks() int { return len(square.Problem().Tasks) }"
		right   = "best, rested := 0, 0\nfor _, fee := range fees { rested, best = best, max(best, rested+fee) }\nreturn best + "
	)
	with := func(example, body string) string {
		return testenv.Notebook(setUp, example, problem, "[exercise]\nfunc nights(fees []int) int {\n"+body+"\n}\n%%\nlesson.Check(\"square/nights\", nights)")
	}
	dir := testenv.WriteFiles(t, t.TempDir(), map[string]string{"hw.ipynb": with(example, stub)})
	opt := options(t, map[string]string{
		"example.ipynb": with(example, right+"corner.R"),
		"own.ipynb":     with(example, right+"square.At(1, 1).R"),
		"edited.ipynb":  with(example+" // mine", right+"corner.R"),
		"problem.ipynb": with(example, right+"0*tasks()"),
		"renamed.ipynb": with(example, right+"/*line cell3:1:1*/ 0*len(square.Problem().Tasks)"),
	})
	expect(t, graded(t, course.Must(OfLesson(problems.Course(), filepath.Join(dir, "hw.ipynb"))), opt), opt, map[string]expectation{
		"example": {"100 ok", ""},
		"own":     {"0 ok", "homework cannot use square.At"},
		"edited":  {"0 ok", "homework cannot use square.At"},
		"problem": {"0 ok", "homework cannot use square.Problem"},
		"renamed": {"0 ok", "homework cannot use square.Problem"},
	})
}

func TestGradingTwiceWritesTheSame_long(t *testing.T) {
	testenv.Long(t)
	wrong := notebook(count("return strings.Count(board[0], \"A\")"))
	opt := options(t, map[string]string{"ann.ipynb": wrong, "bo.ipynb": wrong, "cy.ipynb": notebook(count("return 4"))})
	pages := func() string {
		opt.Out = t.TempDir()
		graded(t, smallLesson(t), opt)
		return written(t, opt, "index.html") + written(t, opt, "grades.csv") + written(t, opt, "feedback/ann.html")
	}
	first := pages()
	if _, commonest, _ := strings.Cut(first, `id="commonest"`); first != pages() || !strings.Contains(commonest[:200], "2 students") {
		t.Errorf("the pages differ, or ann and bo are not grouped:\n%s", first)
	}
}

// A translated notebook has another first cell, other comments and a package of words.
func TestTranslations(t *testing.T) {
	translated := func(cells ...string) string {
		nb := course.Must(ipynb.Read("", []byte(testenv.Notebook(append([]string{
			"import _ \"example.com/gridbook/notebooks/ko/words\"\n" + setUp, "// 글자\n" + helpers}, cells...)...))))
		nb.Cells = slices.Insert(nb.Cells, 0, &ipynb.Cell{Type: ipynb.Markdown, ID: "generated"})
		nb.Metadata[stale.Key] = map[string]any{"translation": map[string]any{"language": "ko"}}
		return string(nb.Bytes())
	}
	dir := testenv.WriteFiles(t, t.TempDir(), map[string]string{
		"hw.ipynb": notebook(count(stub)), "ko/hw.ipynb": translated(count(stub)),
		"po/ko.po": "msgid \"\"\nmsgstr \"\"\n\nmsgid \"Count the dots that have the colour A.\"\nmsgstr \"A를 세세요.\"\n",
	})
	t.Cleanup(func() { msg.Use(nil) })
	if _, err := Speak("fr", "", dir); err == nil || !strings.Contains(err.Error(), "fr.po") {
		t.Errorf("a language that the course lacks: %v", err)
	}
	for what, want := range map[string]expectation{"hw.ipynb": {"100 ok", `<html lang="en">`}, "ko/hw.ipynb": {"100 정상", "A를 세세요."}} {
		opt := options(t, map[string]string{"kim.ipynb": translated(count(rightCount)), "lee.ipynb": notebook(count(rightCount))})
		opt.Language = course.Must(Speak("", filepath.Join(dir, what), dir))
		expect(t, graded(t, course.Must(OfLesson(problems.Course(), filepath.Join(dir, what))), opt), opt, map[string]expectation{"kim": want, "lee": want})
		for _, page := range []string{"feedback/kim.html", "feedback/lee.html"} {
			if text := written(t, opt, page); strings.Contains(text, "func letters") || !strings.Contains(text, `lang="`+opt.Language) {
				t.Errorf("by %s, %s has the lesson's code as the student's, or names another language", what, page)
			}
		}
	}
}

func TestStudentEditionCannotGrade(t *testing.T) {
	h := smallLesson(t)
	h.tasks[0].Task = exercise.Func[dots.Dots, int]{
		Name: "dots/count", Stored: "0 0\n", Inputs: func(in *exercise.Inputs[dots.Dots]) { in.Add(exercise.Small, dots.Dots{Board: []string{"AA", "AA"}}) },
	}.Task()
	if _, err := grade(t, h, options(t, map[string]string{"kim.ipynb": notebook(count(rightCount))})); err == nil || !strings.Contains(err.Error(), "student edition") {
		t.Errorf("got %v", err)
	}
}

// solve returns a lesson as it is, and with each solution's code in the place of its exercise.
func solve(t *testing.T, name string) (untouched, solved string) {
	nb, data, err := ipynb.ReadFile(os.DirFS(filepath.Dir(name)), filepath.Base(name))
	if err != nil {
		t.Fatal(err)
	}
	var exercise *ipynb.Cell
	for _, c := range nb.Cells {
		switch {
		case c.Type != ipynb.Code:
		case c.HasTag("exercise"):
			exercise = c
		case c.HasTag("solution") && exercise != nil:
			exercise.Source, exercise = strings.Replace(c.Source, "lesson.Solution()", "", 1), nil
		}
	}
	return string(data), string(nb.Bytes())
}

// Every real lesson can be set, the teacher's example and the translations among them: its stubs earn 0, and its solutions 100.
func TestRealLessons(t *testing.T) {
	root := testenv.Root(t)
	for dir, taught := range map[string]course.Course{root: problems.Course(), filepath.Join(root, "examples", "maze"): mazes.Course()} {
		pages, languages := []string{}, append([]string{""}, site.Translations(os.DirFS(filepath.Join(dir, "notebooks")))...)
		if dir == root {
			pages = append(pages, "00-start")
		}
		for _, p := range taught.Problems {
			pages = append(pages, p.Lesson)
		}
		var names []string
		for _, language := range languages {
			for _, page := range pages {
				if testenv.Takes(t, language == "" && (dir != root || page == course.Must(taught.Find(testenv.Usual)).Lesson)) {
					names = append(names, filepath.Join(dir, "notebooks", language, page+".ipynb"))
				}
			}
		}
		for _, name := range names {
			t.Run(strings.TrimPrefix(name, root), func(t *testing.T) {
				h, err := OfLesson(taught, name)
				if err != nil {
					t.Fatal(err)
				}
				untouched, solved := solve(t, name)
				opt := options(t, map[string]string{"untouched.ipynb": untouched, "solved.ipynb": solved})
				opt.Checkout = checkout.Around(dir)
				row := func(mark string) string { return strings.Join(slices.Repeat([]string{mark}, len(h.tasks)), " ") }
				expect(t, graded(t, h, opt), opt, map[string]expectation{"untouched": {row: row("0") + " not attempted"}, "solved": {row: row("100") + " ok"}})
			})
		}
	}
}

func TestRealLessons_long(t *testing.T) { TestRealLessons(testenv.Long(t)) }

func TestSlowAndBorrowedWork(t *testing.T) {
	const (
		reach = `n, w := len(board)*len(board[0]), len(board[0])
		joined := make([][]bool, n)
		for a := range n {
			joined[a] = make([]bool, n)
			for b := range n {
				joined[a][b] = board[a/w][a%w] == board[b/w][b%w] && (a == b || a-b == w || b-a == w || a/w == b/w && (a-b)*(a-b) == 1)
			}
		}
		for k := range n { for a := range n { if joined[a][k] { for b := range n { joined[a][b] = joined[a][b] || joined[k][b] } } } }
		best := 0
		for _, row := range joined { best = max(best, len(slices.DeleteFunc(row, func(j bool) bool { return !j }))) }
		return best`
		answer = "[exercise]\nfunc f%d(board []string) %s {\n%s\n}\n%%%%\nlesson.Check(%q, f%[1]d)"
	)
	opt := options(t, map[string]string{"kim.ipynb": notebook(
		fmt.Sprintf(answer, 1, "int", reach, "dots/largest"), fmt.Sprintf(answer, 2, "bool", "return lesson.Must(algo.TwoDots(board, nil)) != nil", "dots"))})
	expect(t, graded(t, named("dots/largest,dots"), opt), opt, map[string]expectation{"kim": {"70 0 ok", "Right, but too slow."}})
}
