package judge

import (
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"example.com/gridbook/algo/problem"
)

// playgroundLink returns the address that opens in in the playground of p. With
// no site it uses the local one, and tells whether that lacks the page.
func playgroundLink(site string, p problem.Problem, in problem.Input) (link string, missing bool) {
	page := p.Lesson + ".html"
	if site == "" {
		dir := localSite(page)
		missing = !exists(dir, page)
		site = (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(dir), "/")}).String()
	}
	return strings.TrimSuffix(site, "/") + "/" + page + "#play?input=" + url.QueryEscape(in.String()), missing
}

// localSite returns the _site folder of the checkout that holds the working
// directory, or else of the checkout that this program was built from.
func localSite(page string) string {
	here, _ := filepath.Abs(".")
	_, source, _, _ := runtime.Caller(0)
	for _, dir := range []string{here, filepath.Dir(source)} {
		for ; filepath.IsAbs(dir) && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
			if exists(dir, "_site", page) || exists(dir, "cmd", "render") && exists(dir, "algo", "problem") {
				return filepath.Join(dir, "_site")
			}
		}
	}
	return filepath.Join(here, "_site")
}

func exists(path ...string) bool {
	_, err := os.Stat(filepath.Join(path...))
	return err == nil
}
