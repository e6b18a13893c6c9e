package dom

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// IDs holds the ids in use on a page. Each maps to the last number that was
// put after it to make another.
type IDs map[string]int

// Unique returns id, or else id-1, id-2 and so on, and records it.
func (ids IDs) Unique(id string) string {
	unique := id
	for ids.Has(unique) {
		ids[id]++
		unique = id + "-" + strconv.Itoa(ids[id])
	}
	ids[unique] = 0
	return unique
}

// Has reports whether id is in use.
func (ids IDs) Has(id string) bool {
	_, ok := ids[id]
	return ok
}

var cssReference = regexp.MustCompile(`#[^\s"'(){}\[\],;:.>+~#]+`)

// Claim records the ids of the elements. It renames those already in use, and
// makes the references from scope and below follow.
func (ids IDs) Claim(scope *html.Node, elements []*html.Node) {
	renamed := map[string]string{} // with # before both
	seen := map[string]bool{}
	for _, n := range elements {
		if id := Get(n, "id"); id != "" && !seen[id] {
			seen[id] = true
			if unique := ids.Unique(id); unique != id {
				Set(n, "id", unique)
				renamed["#"+id] = "#" + unique
			}
		}
	}
	if len(renamed) == 0 {
		return
	}
	follow := func(ref string) string {
		if to, ok := renamed[ref]; ok {
			return to
		}
		return ref
	}
	for _, n := range append(Elements(scope), scope) {
		if n.DataAtom == atom.Style && n.FirstChild != nil {
			n.FirstChild.Data = cssReference.ReplaceAllStringFunc(n.FirstChild.Data, follow)
		}
		for i, a := range n.Attr {
			switch {
			case a.Key == "href":
				n.Attr[i].Val = follow(a.Val)
			case strings.Contains(a.Val, "url("):
				n.Attr[i].Val = urlReference.ReplaceAllStringFunc(a.Val, func(url string) string {
					before, id, _ := strings.Cut(url, "#")
					return before + follow("#"+id)
				})
			case a.Key == "aria-labelledby" || a.Key == "aria-describedby":
				list := strings.Fields(a.Val)
				for j, id := range list {
					list[j] = follow("#" + id)[1:]
				}
				n.Attr[i].Val = strings.Join(list, " ")
			}
		}
	}
}

var urlReference = regexp.MustCompile(`url\(\s*["']?#[^\s"')]+`)
