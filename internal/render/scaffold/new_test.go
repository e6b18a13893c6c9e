package scaffold

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/gridbook/course"
	"example.com/gridbook/test/testenv"
)

func TestNewOverwritesNothing(t *testing.T) {
	dir := t.TempDir()
	if err := Write(dir, io.Discard); err != nil {
		t.Fatal(err)
	}
	notebooks, list := filepath.Join(dir, "notebooks"), filepath.Join(dir, "problems", "problems.go")
	if err := Add(notebooks, "runs", io.Discard); err != nil {
		t.Fatal(err)
	}
	was := string(course.Must(os.ReadFile(list)))
	for _, name := range []string{"runs", "maze", "", "Runs", "../up", "range", "len", "my-runs", "main"} {
		if err := Add(notebooks, name, io.Discard); err == nil || string(course.Must(os.ReadFile(list))) != was {
			t.Errorf("%q is taken: %v", name, err)
		}
	}
	if !strings.Contains(was, "maze.Problem(), runs.Problem()") || len(course.Must(filepath.Glob(notebooks+"/*.ipynb"))) != 2 {
		t.Error(was)
	}
}

// The last of several best runs is another answer than the task's own, and right.py prints it.
const lastBestRun = `import sys, itertools
n, k, *xs = map(int, sys.stdin.read().split())
sums = [0, *itertools.accumulate(xs)]
`

func TestFromANewProblemToAGradedExercise_long(t *testing.T) {
	testenv.Long(t)
	command, python, dir := testenv.Commands(t), testenv.Python(t), t.TempDir()
	testenv.Run(t, t.TempDir(), command("render"), "--init", dir)
	testenv.Run(t, dir, command("render"), "--new", "runs")
	testenv.Run(t, dir, "go", "test", "./problems/runs")
	testenv.WriteFiles(t, dir, map[string]string{"notebooks/course.toml": "[[page]]\nfile = \"02-runs.ipynb\"\n"})
	testenv.Run(t, dir, command("render"), "--run")
	lesson := string(course.Must(os.ReadFile(filepath.Join(dir, "notebooks", "02-runs.ipynb"))))
	if n := strings.Count(lesson, `"verdict": "passed"`); n != 2 {
		t.Errorf("%d checks pass, of the lesson's and the solution's", n)
	}

	solved := func(body string) string {
		return strings.Replace(lesson, `"\tpanic(lesson.Todo)\n"`, `"`+body+`\n"`, 1)
	}
	const search = `best, at := -1 << 60, 0; sum := 0; for i := range len(numbers) - k + 1 { SUM; if sum >= best { best, at = sum, i } }; return at`
	anew := `sum = 0; for _, x := range numbers[i:i+k] { sum += x }`
	testenv.WriteFiles(t, dir, map[string]string{
		"handed-in/fast.ipynb":  solved(strings.Replace(search, "SUM", `if i == 0 { `+anew+` } else { sum += numbers[i+k-1] - numbers[i-1] }`, 1)),
		"handed-in/slow.ipynb":  solved(strings.Replace(search, "SUM", anew, 1)),
		"handed-in/wrong.ipynb": solved("return 0"),
		"right.py":              lastBestRun + "print(max(range(n - k + 1), key=lambda i: (sums[i + k] - sums[i], i)))",
		"slow.py":               lastBestRun + "print(max(range(n - k + 1), key=lambda i: sum(xs[i:i + k])))",
	})
	testenv.Run(t, dir, command("judge"), "grade", "notebooks/02-runs.ipynb", "handed-in", "--out", "marks")
	for line := range strings.Lines(string(course.Must(os.ReadFile(filepath.Join(dir, "marks", "grades.csv"))))) {
		if strings.Contains(line, "fast") != strings.Contains(line, "100") || strings.Contains(line, "slow") != strings.Contains(line, ",70") {
			t.Errorf("the gradebook says %s", line)
		}
	}
	for program, want := range map[string]string{"right.py": "accepted", "slow.py": "time limit", "none.py": "there is no file none.py"} {
		judge := exec.Command("go", "tool", "judge", "test", "runs/where", "--", python, "-S", program)
		judge.Dir = dir
		if said, _ := judge.CombinedOutput(); !strings.Contains(string(said), want) || len(said) > 5000 {
			t.Errorf("%s: %.5000s", program, said)
		}
	}

	// A limit that is at fault is the author's error, and costs nobody a mark.
	problem := string(course.Must(os.ReadFile(filepath.Join(dir, "problems", "runs", "problem.go"))))
	testenv.WriteFiles(t, dir, map[string]string{
		"problems/runs/problem.go": strings.NewReplacer("100 * len(r.Numbers)", "10", "Steps: linear", `Steps: linear, Refuses: []string{"algo.Sums"}`).Replace(problem),
		"notebooks/02-runs.ipynb":  strings.ReplaceAll(lesson, `"solution"`, `"skip-execution"`),
	})
	for want, args := range map[string][]string{
		`it refuses "algo.Sums", but there is no such function`: {command("render"), "--run"},
		"nothing was written: runs/where: its own answer takes": {command("judge"), "grade", "runs/where", "handed-in", "--out", "unjust"},
	} {
		run := exec.Command(args[0], args[1:]...)
		run.Dir = dir
		if said, err := run.CombinedOutput(); err == nil || !strings.Contains(string(said), want) {
			t.Errorf("%v: %.2000s", args[1:], said)
		}
	}
}
