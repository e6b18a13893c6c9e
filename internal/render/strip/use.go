package strip

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// A Use is what the pages that students get ask of the source.
type Use struct {
	Imports   []string        // of their cells
	Pages     map[string]bool // their names, with no extension
	Names     map[string]bool // what may be a task or a problem
	Selectors map[string]bool // what follows a dot
	Listed    map[string]bool // the words in the names of listings
	Programs  [][2]string     // the problem and the name of each whole program that is shown
}

var (
	quoted   = regexp.MustCompile("[\"`]([\\pL\\pN_./-]+)[\"`]")
	judged   = regexp.MustCompile(`\bjudge +(?:test|show|solve) +([\pL\pN_/-]+)`)
	selector = regexp.MustCompile(`\.(\p{Lu}[\pL\pN_]*)`)
	listing  = regexp.MustCompile(`\bListing\(([^)]*)\)`)
	programs = regexp.MustCompile(`\bPrograms\(\s*"([^"]*)",\s*"([^"]*)"`)
	word     = regexp.MustCompile(`([\pL_][\pL\pN_]*)`)
)

// NewUse returns the use of no page.
func NewUse() Use {
	return Use{nil, map[string]bool{}, map[string]bool{}, map[string]bool{}, map[string]bool{}, nil}
}

// Add notes a page, with its code and its prose.
func (u *Use) Add(file string, cells []string, prose string) {
	code := strings.Join(cells, "\n")
	note := func(into map[string]bool, pattern *regexp.Regexp, text string) {
		for _, m := range pattern.FindAllStringSubmatch(text, -1) {
			into[m[1]] = true
		}
	}
	u.Pages[strings.TrimSuffix(file, path.Ext(file))] = true
	note(u.Names, quoted, code)
	note(u.Names, judged, prose)
	note(u.Selectors, selector, code+" "+prose)
	note(u.Listed, word, strings.Join(listing.FindAllString(code, -1), " "))
	for _, m := range programs.FindAllStringSubmatch(code, -1) {
		u.Programs = append(u.Programs, [2]string{m[1], m[2]})
	}
}

// Shows reports whether a page shows one of the files of the problems' kits. Paths are slash-separated.
func (u Use) Shows(file string, kits []string) bool {
	bare := func(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }
	return slices.ContainsFunc(u.Programs, func(p [2]string) bool {
		ofProblem := func(file string) bool { return strings.Contains(file, "/"+p[0]+"/_kit/") } // unless a cell gives its number
		return (ofProblem(file) || !slices.ContainsFunc(kits, ofProblem)) &&
			strings.HasSuffix(bare(strings.TrimSuffix(file, path.Ext(file))), bare("/submissions/accepted/"+p[1]))
	})
}
