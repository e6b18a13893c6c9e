package live_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"example.com/gridbook/site"
	"example.com/gridbook/test/testenv"
)

// TestRunning_long is on plain GoNB notebooks, served under a sub-path.
func TestRunning_long(t *testing.T) {
	testenv.Long(t)
	course := testenv.WriteFiles(t, t.TempDir(), map[string]string{"course.toml": "live = true", "a.ipynb": notebook(
		text("title", "# Running"), code("gone", "import \"github.com/janpfeifer/gonb/gonbui\"\nconst base = 10", "remove-cell"), code("helper", helper, "hide-input"),
		code("answer", "func twice(n int) int { return -1 }", "solution"),
		text("next", "## Use it"), code("use", "%%\nfmt.Println(twice(base))"), code("free", "", "exercise"),
	)})
	files := http.StripPrefix("/some/where", http.FileServer(http.Dir(rendered(t, course, t.TempDir()))))
	var requests atomic.Int32
	var online atomic.Bool
	parts := make(chan struct{}) // closed once the compiler's parts may come
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, "/run/") {
			if requests.Add(1); !online.Load() {
				w.Header().Set("Content-Type", "text/javascript")
				return // with nothing, as a broken connection may
			}
			if !strings.HasSuffix(r.URL.Path, "/index.js") {
				select {
				case <-parts:
				case <-r.Context().Done():
				}
			}
		}
		files.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	b := browse(t, "")
	b.Base = server.URL + "/some/where/"
	const output = "[data-live]"

	b.Open("a.html")
	b.edit("use")
	if n := requests.Load(); n > 0 {
		t.Errorf("%d requests for the compiler came before any edit", n)
	}
	b.Type(" ")
	b.says(in("use", ".gb-status"), "could not be downloaded")
	b.run("use", "The Go compiler could not be downloaded.")
	online.Store(true)
	b.Click(in("use", ".gb-retry"))
	b.says(in("use", ".gb-amount"), "0.0 of ")
	b.Want(`$("#gb-cell-use progress").checkVisibility()`, true)
	b.Accessible()
	close(parts)
	b.finish("use")
	b.Want(`shown("`+output+`")`, "20") // with the removed cell, and without the solution

	b.Click(".gb-hidden-input summary")
	b.write("helper", "func twice(n int) int {\nreturn 3 * m\n}")
	b.Click(".gb-hidden-input summary")
	b.says(in("use", ".gb-note"), "a change to a cell above")
	b.run("use", "It ended with an error.")
	b.says(in("use", ".gb-faults"), "Line 2 of a cell above undefined: m")
	b.Click(in("use", ".gb-place"))
	b.Want(`shown(".gb-wrong")`, "return 3 * m")
	b.Accessible()
	b.Type(kb.Delete, "n")
	b.Want(`$$(".gb-wrong").length`, 0)
	b.run("use", "Finished.")
	b.Want(`shown("`+output+`, .gb-faults li")`, "30")

	b.write("free", "%%\n"+
		`gonbui.DisplayMarkdown("<div class=gb-tabs>\n<details><summary>C</summary>\n\nx\n\n</details>\n<details open><summary>D</summary>\n\ny\n\n</details>\n</div>")`)
	b.run("free", "Finished.")
	b.Want(`shown("[role=tab], [role=tabpanel]")`, "C|D|y")

	b.write("free", "%%\nfmt.println(1)")
	b.run("free", "It ended with an error.")
	b.Want(`shown(".gb-wrong")`, "fmt.println(1)")
	b.says(in("free", ".gb-faults li p"), "Println")

	b.write("free", "%%\nfmt.Println(\"<img src=x> \\x1b[31mred\")\nfor {\n}")
	b.Hold(kb.ModifierShift, kb.Enter)
	b.await(`shown(".term-fg31") === "red"`)
	b.Click(in("free", ".gb-stop"))
	b.says(in("free", ".gb-status"), "Stopped.")
	b.Want(`shown("`+output+`")`, "30|<img src=x> red")

	b.Open("a.slides.html#2")
	b.Want(`shown("`+output+`")`, "30")
	b.write("use", "%%\nfmt.Println(twice(7))")
	b.run("use", "Finished.")
	b.Want(`shown("`+output+`")`, "21")
	b.Open("a.html")
	b.Click(".gb-hidden-input summary")
	b.Click(in("helper", ".gb-reset"))
	b.Click(in("use", ".gb-reset"))
	b.says(in("free", ".gb-note"), "before your last change") // its error
	b.Click(in("free", ".gb-reset"))
	b.Want(`shown(".gb-output, .gb-note:not(:empty)")`, "stored|stored|stored")
}

// module returns the files of a module that imports this one.
func module(t testing.TB) map[string]string {
	root := testenv.Root(t)
	mod := strings.Replace(string(must(os.ReadFile(filepath.Join(root, "go.mod")))), "module example.com/gridbook", "module teacher", 1)
	return map[string]string{
		"go.mod": mod + "\nrequire example.com/gridbook v0.0.0\nreplace example.com/gridbook => " + root + "\n",
		"go.sum": string(must(os.ReadFile(filepath.Join(root, "go.sum")))),
	}
}

// TestVerdicts_long is on a site that is opened from disk.
func TestVerdicts_long(t *testing.T) {
	testenv.Long(t)
	const (
		check  = "\n%%\nlesson.Check(\"dots/count\", count)"
		right  = "func count(board []string) int {\nreturn strings.Count(strings.Join(board, \"\"), letter)\n}" + check
		solved = `shown(".gb-solved")`
	)
	exercise := func(id, task string) object {
		c := code(id, "// to do\n%%\nlesson.Check(\""+task+"\", "+id+")", "exercise")
		data := object{"text/html": "Not solved yet.", "application/vnd.gridbook.result+json": object{"task": task}}
		c["outputs"] = []any{object{"output_type": "display_data", "metadata": object{}, "data": data}}
		return c
	}
	files, course, out := module(t), t.TempDir(), t.TempDir()
	edition := func(letter string) {
		files["course.toml"], files["a.ipynb"] = "live = true", notebook(
			text("title", "# Verdicts"), code("setup", `import "example.com/gridbook/notebooks/lesson"`+"\nfunc init_course() {}", "hide-cell"),
			code("letter", letter), code("other", "var unrelated = 1"),
			text("one", "## One"), exercise("count", "dots/count"), text("two", "## Two"), exercise("lonely", "dots/lonely"),
		)
		rendered(t, testenv.WriteFiles(t, course, files), out)
	}
	edition(`const letter = "A"`)
	b := browse(t, out)
	b.Open("a.html")

	b.write("count", strings.Replace(right, "letter", `"B"`, 1))
	b.run("count", "Finished.")
	b.Want(`$$("[data-live] img").length > 0 && `+solved, "")
	b.write("lonely", right) // it passes, but it is not this exercise
	b.run("lonely", "Not checked.")
	b.says(in("lonely", ".gb-note"), "no longer tries your code on its exercise, dots/lonely")
	b.Want(`document.body.innerText.includes("Passed")`, false)
	b.Accessible()
	b.Shot("unchecked")
	b.Click(in("lonely", ".gb-reset"))
	for _, pasted := range []string{strings.Replace(right, "%%", "%%\nlesson.Solution()", 1), strings.TrimSuffix(right, check)} {
		b.write("count", pasted)
		b.run("count", "Not checked.")
		b.Want(solved, "")
		b.Click(in("count", ".gb-check"))
		b.says(in("count", ".gb-status"), "Solved.")
	}

	// A misspelt function does not pass on the strength of another cell's, and a helper that is replaced is named.
	b.write("other", strings.TrimSuffix(right, check))
	b.write("count", "func Count(board []string) int { return 0 }"+check)
	b.run("count", "It ended with an error.")
	b.says(in("count", ".gb-faults"), "There is no count, but there is Count")
	b.write("other", `const letter = "B"`)
	b.write("count", right)
	b.run("count", "Finished.")
	b.says(in("count", ".gb-faults"), "Two cells declare letter")
	b.Shot("replaced")
	b.Click(in("other", ".gb-reset"))
	b.run("count", "Solved.")

	// Another try keeps the answer that passed, also once a cell above has changed.
	b.write("count", right+"\n// the latest")
	b.run("count", "Solved.")
	b.write("letter", `const letter = "A" + ""`)
	b.write("count", "oops")
	b.Click(in("count", ".gb-passed"))
	b.Want(`$("`+in("count", "textarea")+`").value.includes("the latest")`, true)
	b.Click(in("letter", ".gb-reset"))
	b.write("count", right)
	b.run("count", "Solved.")
	b.Click(in("count", ".gb-reset"))
	b.write("count", "oops")
	b.run("count", "It ended with an error.")
	b.Type("ie")
	b.says(in("count", ".gb-note"), "before your last change")
	b.Click(in("count", ".gb-passed"))
	b.says(in("count", ".gb-status"), "Solved.")
	const all = "1 of 2 solved|Solved|Solved|1 of 2 solved" // the lesson's link, its heading, the cell, and My work
	b.Want(solved, all)
	b.Accessible()
	throughJupyter(t, b.download(".gb-save"), "assert 'Passed' in str(nb.cells[5].outputs) and ('raw', 'oopsie') in [(c.cell_type, ''.join(c.source)) for c in nb.cells]")

	passed := func(want bool) {
		t.Helper()
		b.Want(`document.body.innerText.includes("Passed")`, want)
		b.Want(solved, map[bool]string{true: all}[want])
	}
	b.Open("a.html")
	passed(true)
	b.write("other", "var unrelated = 2")
	b.edit("letter")
	b.Type(" // a comment")
	passed(true)
	for _, id := range []string{"count", "letter"} {
		b.edit(id)
		b.Hold(kb.ModifierCtrl, kb.Home)
		b.Type(";")
		passed(false)
		b.says(in("count", ".gb-note"), "changed since it passed")
		b.Type(kb.Backspace)
		passed(true)
	}
	b.Click(in("letter", ".gb-reset"))
	b.Open("index.html")
	b.Want(solved, "1 of 2 solved")
	publish(t, filepath.Join(out, "more"), site.Options{}, "../../", map[string]string{
		"course.toml": `live = true` + "\n" + `page = [{file = "a.ipynb"}, {file = "b.md", section = "Later"}]`, "a.ipynb": files["a.ipynb"], "b.md": "# B",
	})
	b.Open("more/index.html")
	b.says(".gb-start", "1 of 2 solved")

	korean := strings.NewReplacer(`notebooks/lesson\"`, `notebooks/lesson\"\nimport _ \"os\"`, `= \"A\"`, `= \"가\" // 글자`, "to do", "할 일")
	publish(t, filepath.Join(out, "ko"), site.Options{}, "../../", map[string]string{
		"course.toml": "live = true\nlanguage = \"ko\"", "a.ipynb": korean.Replace(files["a.ipynb"]),
	})
	b.Open("ko/a.html")
	b.Want(`document.body.innerText.includes("Passed") && $$(".gb-solved:not(:empty)").length + shown("#gb-cell-count .gb-note")`, 4)
	b.write("letter", `const letter = "A" + "A"`)
	passed(false)
	b.Click(in("letter", ".gb-reset"))

	edition(`const letter = "B"`)
	b.Open("index.html")
	b.Want(`$$(".gb-work").length + `+solved, "1") // it has read the index
	b.Open("a.html")
	passed(false)
}
