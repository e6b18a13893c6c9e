package live_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

// allWork downloads the one file from the front page.
func (b tab) allWork() string {
	b.Helper()
	dir := b.TempDir()
	b.Open("index.html")
	must(chromedp.Call(b.Ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir}))
	b.says("#gb-work", "Download all my work")
	b.Click("#gb-work .gb-save")
	for {
		if files := must(filepath.Glob(filepath.Join(dir, "my-work-20??-??-??.json"))); len(files) > 0 {
			if data := must(os.ReadFile(files[0])); len(data) > 0 {
				return string(data)
			}
		}
		b.Do(chromedp.Sleep(20 * time.Millisecond))
	}
}

func (b tab) loadAll(content, phrase string) {
	b.Helper()
	b.Open("index.html")
	b.says("#gb-work", "Load all my work")
	b.load("work.json", content, phrase)
}

func TestAllWorkInOneFile(t *testing.T) {
	long := strings.Repeat("A paragraph.\n\n", 60)
	b := browse(t, republish(t, t.TempDir(), notebook(
		text("title", "# Halves\n\n"+long), text("task", "## Halve it"), code("half", stub, "exercise"),
		text("blank", "## From nothing"), code("empty", "", "exercise"), text("end", long),
	)))

	b.sub("to another machine and back, with work done on both", func(b tab) {
		b.write("half", "home")
		b.write("empty", "home 절반")
		home := b.allWork()
		b.Want("localStorage.clear()", "undefined")
		b.loadAll("\ufeff"+strings.ReplaceAll(home, "\n", "\r\n"), "Lessons with new work: 1.")
		b.load("work.json", home, "already has all the code")
		b.Open("a.html")
		b.holds("empty", "home 절반")
		b.write("half", "school")
		school := b.allWork()

		b.loadAll(home, "Lessons with new work: 1.")
		b.load("work.json", home, "already has all the code")
		b.Open("a.html")
		b.holds("half", "school")
		b.says(".gb-shelved summary", "home")

		b.Want("localStorage.clear()", "undefined")
		b.loadAll(home, "Loaded")
		b.load("work.json", school, "Loaded")
		b.Open("a.html")
		b.holds("half", "school")
		b.says(".gb-shelved summary", "home")
	})

	b.sub("a file brings no output, and a bad one changes nothing", func(b tab) {
		file := func(records string) string {
			return `{"format": "gridbook work", "version": 1, "records": [` + records + `]}`
		}
		edit := `{"key": ["a.ipynb", "edit", "half"], "value": {"source": "theirs"}}`
		b.loadAll(file(edit)[:70], "is damaged. Nothing was changed.")
		b.load("work.json", file(edit+", 7"), "is damaged")
		b.load("work.json", lesson(), "is a notebook")
		b.load("work.json", strings.Replace(file(edit), "1", "2", 1), "later version")
		b.load("work.json", strings.Replace(file(edit), "a.ipynb", "b.ipynb", 1), "another course")
		b.load("work.json", file(strings.Repeat(" ", 21<<20)), "over 20 MB")
		b.Want("localStorage.length", 0)
		b.load("work.json", file(edit+`, {"key": ["a.ipynb", "run", "half"], "value": {"solved": true, "outputs": ["<script>"]}}`), "Loaded")
		b.Want(`[localStorage.length, Object.values(localStorage).some((v) => v.includes("script"))].join()`, "2,false")
	})

	b.sub("the front page leads back to the section that was in view", func(b tab) {
		b.Want(`void $("#From-nothing").scrollIntoView()`, "undefined")
		b.Want(`$(".gb-outline [aria-current]")?.textContent`, "From nothing")
		b.Open("index.html")
		b.says(".gb-continue", "Halves: From nothing")
		b.Click(".gb-continue a")
		b.Want(`location.pathname.split("/").pop() + location.hash`, "a.html#From-nothing")
	})
}
