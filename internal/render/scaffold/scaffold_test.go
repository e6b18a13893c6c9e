package scaffold

import (
	"io"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/gridbook/course"
	"example.com/gridbook/test/testenv"
)

func TestItNeverOverwrites(t *testing.T) {
	dir := testenv.WriteFiles(t, t.TempDir(), map[string]string{"notebooks/course.toml": "mine"})
	err := Write(dir, io.Discard)
	if err == nil || !strings.Contains(err.Error(), "notebooks/course.toml") {
		t.Errorf("got %v", err)
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 1 || string(course.Must(os.ReadFile(filepath.Join(dir, "notebooks/course.toml")))) != "mine" {
		t.Errorf("the folder now holds %v", entries)
	}
}

const solver = `import sys
rows = sys.stdin.read().split()[2:]
cells = {(r, c): x for r, row in enumerate(rows) for c, x in enumerate(row) if x != "#"}
queue = [at for at in cells if cells[at] == "S"]
dist = {queue[0]: 0}
for r, c in queue:
    for to in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
        if to in cells and to not in dist:
            dist[to] = dist[r, c] + 1
            queue.append(to)
`

// exerciseOfTheManual returns the one Go listing of docs/own-course.md that is a whole file.
func exerciseOfTheManual(t *testing.T) string {
	manual := string(course.Must(os.ReadFile(filepath.Join(testenv.Root(t), "docs", "own-course.md"))))
	_, after, found := strings.Cut(manual, "```go\npackage maze")
	listing, _, _ := strings.Cut(after, "```")
	if !found {
		t.Fatal("the manual shows no exercise")
	}
	return "package maze" + listing
}

// cloned writes a course, commits it with some marks lying about, and returns a clone of it.
func cloned(t *testing.T) string {
	for _, program := range []string{"git", "actionlint"} {
		if _, err := exec.LookPath(program); err != nil {
			testenv.Missing(t, program)
		}
	}
	first, dir := t.TempDir(), filepath.Join(t.TempDir(), "내 수업")
	testenv.Run(t, t.TempDir(), testenv.Commands(t)("render"), "--init", first)
	testenv.WriteFiles(t, first, map[string]string{"marks/grades.csv": "kim", "handed-in/kim.py": "kim", "notebooks/handed-in/kim.ipynb": "kim", "hw1.zip": "kim"})
	testenv.Run(t, first, "git", "init", "-q")
	testenv.Run(t, first, "git", "add", "-A")
	testenv.Run(t, first, "git", "-c", "user.name=T", "-c", "user.email=t@example.com", "-c", "commit.gpgsign=false", "commit", "-qm", "Start")
	testenv.Run(t, first, "git", "clone", "-q", ".", dir)
	return dir
}

func TestACourseHoldsNoMarksAndNothingOfTheCheckout(t *testing.T) {
	dir := cloned(t)
	testenv.Run(t, dir, "actionlint")
	for name := range strings.SplitSeq(strings.TrimSpace(testenv.Run(t, dir, "git", "ls-files")), "\n") {
		text := string(course.Must(os.ReadFile(filepath.Join(dir, name))))
		if text == "kim" || strings.Contains(text, testenv.Root(t)) || strings.HasPrefix(name, "gridbook/problems/") && path.Base(name) != "problems.go" || path.Dir(name) == "gridbook/notebooks" && path.Ext(name) == ".ipynb" {
			t.Errorf("the repository has %s", name)
		}
		for _, link := range regexp.MustCompile(`\]\((\.\./[^)#]+)`).FindAllStringSubmatch(text, -1) {
			if _, err := os.Stat(filepath.Join(dir, path.Dir(name), link[1])); err != nil && path.Ext(name) == ".md" && !strings.HasSuffix(link[1], ".html") {
				t.Errorf("%s links to %s", name, link[1])
			}
		}
	}

	if _, err := os.Stat(filepath.Join(dir, "gridbook/internal/judge/validator")); err != nil {
		t.Errorf("judge export cannot build its validator: %v", err)
	}

	// A problem of Gridbook's comes when it is used, and goes when it no longer is.
	answers := filepath.Join(dir, "gridbook/problems/dots/answers.go")
	for _, cell := range []string{`lesson.Check("dots/count", f)`, `lesson.Check("maze", f)`} {
		testenv.WriteFiles(t, dir, map[string]string{"notebooks/02.ipynb": testenv.Notebook(cell)})
		if err := Update(dir, io.Discard); err != nil {
			t.Fatal(err)
		}
		if _, err := os.Stat(answers); (err == nil) != strings.Contains(cell, "dots") {
			t.Errorf("with %s: %v", cell, err)
		}
	}
	if changed := testenv.Run(t, dir, "git", "status", "--porcelain"); changed != "?? notebooks/02.ipynb\n" {
		t.Errorf("updating has changed:\n%s", changed)
	}
	testenv.WriteFiles(t, dir, map[string]string{"gridbook/algo/algo.go": "mine"})
	if err := Update(dir, io.Discard); err == nil || !strings.Contains(err.Error(), "algo.go") {
		t.Errorf("after an edit: %v", err)
	}
	if err := Update(testenv.Root(t), io.Discard); err == nil {
		t.Error("the checkout was taken for a course of one's own")
	}
}

func TestATeachersFirstHour_long(t *testing.T) {
	testenv.Long(t)
	command, python, dir := testenv.Commands(t), testenv.Python(t), cloned(t)
	if said := testenv.Run(t, dir, "go", "tool", "render"); strings.Contains(said, "warning") {
		t.Errorf("the first render says:\n%s", said)
	}
	testenv.Run(t, dir, command("render"), "--check")
	testenv.Run(t, dir, "go", "test", "-vet=off", "./...")

	b := testenv.Browse(t, filepath.Join(dir, "_site"))
	b.Open("01-maze.html#play?input=1+3%0AS.E&step=last")
	b.Want(`document.querySelector(".gb-play-ready")?.textContent.includes("the answer is 2")`, true)
	b.Shot("maze")

	problem := string(course.Must(os.ReadFile(filepath.Join(dir, "problems/maze/exercises.go"))))
	testenv.WriteFiles(t, dir, map[string]string{
		"problems/maze/dead_ends.go": exerciseOfTheManual(t),
		"problems/maze/exercises.go": strings.Replace(problem, "[]exercise.Task{", "[]exercise.Task{deadEndsTask(),", 1),
		"right.py":                   solver + `print(next((d for at, d in dist.items() if cells[at] == "E"), -1))`,
		"wrong.py":                   solver + "print(0)",
	})
	if said := testenv.Run(t, dir, command("judge"), "test", "maze", "--", python, "right.py"); !strings.Contains(said, "accepted") {
		t.Error(said)
	}
	judge := exec.Command("go", "tool", "judge", "test", "maze/dead-ends", "--", python, "wrong.py")
	judge.Dir = dir
	if said, _ := judge.CombinedOutput(); judge.ProcessState.ExitCode() != 1 || !strings.Contains(string(said), "wrong answer") {
		t.Errorf("exit status %d:\n%s", judge.ProcessState.ExitCode(), said)
	}

	lesson := string(course.Must(os.ReadFile(filepath.Join(dir, "notebooks/01-maze.ipynb"))))
	testenv.WriteFiles(t, dir, map[string]string{"handed-in/kim.ipynb": lesson})
	testenv.Run(t, dir, command("judge"), "grade", "notebooks/01-maze.ipynb", "handed-in", "--out", "marks")

	// A student gets the zip, which needs neither this folder nor the checkout.
	if said := testenv.Run(t, dir, command("render"), "--student", "--run", "--out", "_student"); strings.Contains(said, "warning") {
		t.Errorf("the student edition says:\n%s", said)
	}
	unpacked := testenv.UnzipCourse(t, filepath.Join(dir, "_student", "course.zip"))
	if mod := string(course.Must(os.ReadFile(filepath.Join(unpacked, "go.mod")))); strings.Contains(mod, testenv.Root(t)) {
		t.Errorf("the zip's go.mod names the checkout:\n%s", mod)
	}
	if _, err := os.Stat(filepath.Join(unpacked, "right.py")); err == nil {
		t.Error("the zip has a file that no page uses")
	}
	if said := testenv.Run(t, unpacked, "go", "tool", "judge", "list"); !strings.Contains(said, "maze/reach") || strings.Contains(said, "dead-ends") {
		t.Errorf("the students' judge lists:\n%s", said)
	}
	t.Setenv("JUPYTER_DATA_DIR", t.TempDir())
	testenv.Run(t, unpacked, "go", "run", "./cmd/lab", "--install")
}
