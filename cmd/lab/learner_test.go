//go:build unix

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"example.com/gridbook/course/exercise"
	"example.com/gridbook/internal/markup"
	"example.com/gridbook/test/testenv"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// TestExerciseFirst_long follows a learner in a teacher's own course, who opens the
// printed address and goes straight to the exercise.
func TestExerciseFirst_long(t *testing.T) {
	testenv.Long(t)
	u := newUser(t)
	testenv.Jupyter(t)
	b := testenv.Tab{TB: t, Ctx: testenv.Chromium(t)}
	dir := testenv.WriteFiles(t, t.TempDir(), map[string]string{
		"go.mod":                "module m.test/c\n\ngo 1.26.0\n",
		"maze/maze.go":          "package maze\n\nconst Exits = 7000\n",
		"notebooks/course.toml": "[[page]]\nfile = \"미로 #1.ipynb\"\n",
		"notebooks/a.ipynb":     testenv.Notebook("# Later"),
		"notebooks/미로 #1.ipynb": testenv.Notebook("# The maze",
			"!*go work init . \"$GONB_DIR/..\"\n%noautoget\n%goflags \"-ldflags=-s -w\"\nimport \"m.test/c/maze\"",
			"func times(a, b int) int { return a * b }",
			"[exercise]\nfunc answer() int { return times(6, maze.Exits) }\n%%\nfmt.Println(answer())",
			"%%\n_, _ = \"미로\", maze.Ex"),
	})
	lab := u.labCommand("--", "--no-browser", "--ServerApp.ip=127.0.0.1", testenv.FreePort(t), "--expose-app-in-browser", "--LabApp.extension_manager=readonly")
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	lab.Dir, lab.Stderr = filepath.Join(dir, "maze"), log
	if err := lab.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if _ = lab.Wait(); t.Failed() {
			t.Log("lab said:\n" + read(t, log.Name()))
		}
	})
	printed := regexp.MustCompile(`(?s)copy and paste.*?(http://127\.0\.0\.1:\S+)\n`)
	await(t, b.Ctx, "an address", func() bool { return printed.MatchString(read(t, log.Name())) })
	b.Do(chromedp.EmulateViewport(1280, 900), chromedp.Navigate(printed.FindStringSubmatch(read(t, log.Name()))[1]))
	holds := func(expression string) {
		t.Helper()
		await(t, b.Ctx, expression, func() bool { got, _ := b.Eval(expression); return got == "true" })
	}
	holds(`Boolean(window.panel = [...jupyterapp.shell.widgets("main")].find((w) => w.sessionContext))`)
	holds(`panel.sessionContext.session.kernel.info.then(() => shown(".jp-Notebook h1").startsWith("The maze"))`)
	run := func(command string) {
		t.Helper()
		if _, err := b.Eval(`panel.content.activeCellIndex = 3, jupyterapp.commands.execute("notebook:` + command + `")`); err != nil {
			t.Fatal(err)
		}
	}

	run("run-cell")
	holds(`/needs times.*Run All Above Selected Cell.*undefined: times/s.test(shown(".jp-OutputArea-output"))`)
	b.Shot("lab-exercise-first")
	run("run-all-above")
	run("run-cell")
	holds(`shown(".jp-OutputArea-output") === "42000"`) // and no echo of %goflags

	// try types over the exercise, and runs it.
	try := func(source, want string) {
		t.Helper()
		holds(fmt.Sprintf(`panel.content.widgets[3].model.sharedModel.setSource(%q), true`, source))
		run("run-cell")
		got, _ := b.Eval(`panel.content.widgets[3].outputArea.node.innerText`)
		if !regexp.MustCompile(`(?s)` + want).MatchString(got) {
			t.Errorf("%s\nshows %q, want %q", source, got, want)
		}
	}
	const call = "\n%%\nfmt.Println(answer())"
	try("func Answer() int { return 0 }"+call, `^Line 3 There is no answer, but there is Answer.*undefined: answer`)
	b.Shot("lab-hint")
	try("func times(a int) int { return a }\nfunc old() int { return times(7) }\nfunc answer() int { return old() }"+call, `^7\s*$`)
	try("func answer() int { return times(2, 4) }"+call, `^8\s*$`) // with the cell above again, and without old
	try("func Times(a, b int) int { return 0 }\ntype checker struct{}\nfunc (checker) Check(string, any) {}\n%%\nvar lesson checker\nlesson.Check(\"t\", times)", `There is no times, but there is Times`)
	try("func answer() int {\n\tfor {\n\t\treturn 1\n}"+call, `^Line 2 The \{ on this line is never closed.*Line 2 .*this \{ is never`)
	try("func answer() int {\n\tn := 8 // 4\n\treturn []int{1, 2, 3}[n]\n}"+call, `An index must be.*Line 2 In Go, // begins a comment`)
	try("%%\nfmt.Fprintln(os.Stderr, `No.`)\nos.Exit(1)", `^No\.\s*It ended with an error\.\s*$`)
	holds(`panel.content.activeCellIndex = 2,
		jupyterapp.commands.execute("notebook:delete-cell").then(() => jupyterapp.commands.execute("notebook:insert-cell-above")).then(() => true)`)
	try("%%\ntimes(1, 1)", `undefined: times`) // its cell is gone

	// The kernel is busy for longer than JupyterLab waits by default.
	holds(`panel.content.activeCellIndex = 4, panel.content.mode = "edit", document.activeElement.innerText.includes("maze.Ex")`)
	holds(`panel.content.activeCell.editor.setCursorPosition({line: 1, column: 20}),
		Boolean(panel.sessionContext.session.kernel.requestExecute({code: "!sleep 3"}))`)
	b.Press(kb.Tab)
	holds(`(shown(".jp-Completer-item") + document.activeElement.innerText).includes("Exits")`)
	b.Press(kb.Escape)

	holds(`jupyterapp.commands.execute("apputils:change-theme", {theme: "JupyterLab Dark"}).then(() => document.body.dataset.jpThemeLight === "false")`)
	var verdicts string
	for _, v := range []exercise.Verdict{exercise.Passed, exercise.Unsolved, exercise.WrongAnswer} {
		verdicts += markup.Verdict(exercise.Result{Verdict: v, Task: "maze", Input: "n = 1", Expected: "1", Got: "2"})
	}
	holds(fmt.Sprintf(`panel.content.widgets[3].model.outputs.add({output_type: "display_data", metadata: {}, data: {"text/html": %q}}) > 0`, verdicts))
	holds(`$$(".alert").length === 3 && !$("#jupyterlab-splash")`)
	b.Shot("lab-dark")
	b.Want(`$$(".alert").map((e) => [getComputedStyle(e).color, getComputedStyle(e).backgroundColor].map((c) => Math.round(c.match(/\d+/g)[1] / 255))).join(" ")`, "0,1 0,1 0,1") // dark on pale
}
