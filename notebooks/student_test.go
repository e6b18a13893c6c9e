package notebooks_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/gridbook/course"
	"example.com/gridbook/internal/notebook/ipynb"
	"example.com/gridbook/site"
	"example.com/gridbook/test/testenv"
)

var (
	secretsOfPages = []string{
		"Teaching guide", "Likely misconceptions", "Speaker note</summary>", `lesson.Solution()\n`, "Add up how far", "Key: Two Dots", "Take a vote before anyone draws",
	}
	secretsInKorean = []string{"수업 안내", "정답지: Two Dots"}
	secretsOfTheZip = []string{
		"guides/dots.md\n# ", "func largestPatch(d", ") shortestCycle(", "func planted(walk []algo.Side, x, y int) bool {\n",
		"func readableFrom", "func ninthsIndex", "func antTrail", "func dotsByEightNeighbours", "eight_neighbours.py", `Count(strings.Join(d.Board, ""), "A")`,
		"A triangle. On a board", "eight neighbours\"", "Change the seed", "accepted/downwards.py",
	}
)

// held returns those of the secrets that are in the names or texts of the files under some folders.
func held(t *testing.T, secrets []string, dirs ...string) (found []string) {
	t.Helper()
	for _, dir := range dirs {
		err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				text := name + "\n" + contents(t, dir, name)
				found = append(found, slices.DeleteFunc(slices.Clone(secrets), func(s string) bool { return !strings.Contains(text, s) })...)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func TestStudentsPages(t *testing.T) {
	for student, want := range map[bool]int{false: len(secretsOfPages), true: 0} {
		out := t.TempDir()
		if err := course.Must(site.Build(os.DirFS("."), site.Options{Student: student})).Write(out); err != nil {
			t.Fatal(err)
		}
		if found := held(t, secretsOfPages, out); len(found) != want {
			t.Errorf("with Student %v, the site holds %q", student, found)
		}
	}
}

// The student edition takes the place of the full one. It has no answer, and its zip still checks a student's.
func TestStudentEdition_long(t *testing.T) {
	testenv.Long(t)
	out := rendered(t, t.TempDir(), false)
	unzip := func() string { return testenv.UnzipCourse(t, filepath.Join(out, "course.zip")) }
	secrets := slices.Concat(secretsOfPages, secretsInKorean, secretsOfTheZip)
	if found := held(t, secrets, out, unzip()); len(found) != len(secrets) {
		t.Fatalf("the full edition holds only %q", found)
	}
	rendered(t, out, true)
	dir := unzip()
	if leaks := held(t, secrets, out, dir); len(leaks) > 0 {
		t.Errorf("the student edition holds %q", leaks)
	}
	for _, name := range course.Must(fs.Glob(os.DirFS(".."), "problems/*/answers.go")) {
		if left := contents(t, dir, name); strings.Count(left, "\n") > 1 {
			t.Errorf("%s keeps:\n%s", name, left)
		}
	}
	notebooks := filepath.Join(dir, "notebooks")
	if _, err := site.Build(os.DirFS(notebooks), site.Options{}); err != nil {
		t.Errorf("the zip's course.toml: %v", err)
	}

	// One lesson stands for all, since no solution declares anything.
	testenv.WriteFiles(t, dir, map[string]string{
		"mine/lesson.ipynb": contents(t, out, usual.Lesson+".ipynb"),
		"mine/mine.ipynb": testenv.Notebook(
			`!*rm -f go.work && go work init . "$(cd "$GONB_DIR" && go list -m -f {{.Dir}})"`+"\n%noautoget\n"+`import "example.com/gridbook/notebooks/lesson"`,
			"%%\n"+`lesson.Check("dots/count", func(b []string) int { return strings.Count(strings.Join(b, ""), "A") })`,
			"%%\n"+`lesson.Check("dots/largest", func([]string) int { return 4 })`,
			"%%\n"+`lesson.Break("zorder/break", 2, 0, 2)`,
		),
	})
	testenv.Run(t, dir, testenv.Commands(t)("render"), "mine", "--run", "--force", "--timeout", "5m")
	nb, _ := read(t, dir, "mine/lesson")
	if !slices.ContainsFunc(nb.Cells, func(c *ipynb.Cell) bool { return strings.Contains(shown(c), "Not solved yet") }) {
		t.Error("the lesson has lost its exercises")
	}
	nb, _ = read(t, dir, "mine/mine")
	for i, want := range []string{"Passed.", "the expected answer is <code>3</code>", "Broken."} {
		if got := shown(nb.Cells[i+1]); !strings.Contains(got, want) || i == 1 && !strings.Contains(got, "<img") {
			t.Errorf("cell %d lacks %q: %.300s", i+2, want, got)
		}
	}
}
