package gridbook_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// TestImportDirection holds the layers of docs/architecture.md apart. Each of
// these packages may reach only the standard library and what is listed for it.
func TestImportDirection(t *testing.T) {
	const module = "example.com/gridbook/"
	solvers := []string{"algo", "algo/figure", "algo/problem", "internal/scene"}
	for pkg, allowed := range map[string][]string{
		"algo":             solvers[:1],
		"algo/figure":      solvers[:2],
		"algo/problem":     solvers,
		"notebooks/lesson": append([]string{"notebooks/lesson", "OUTSIDE"}, solvers...),
		"site":             {"site", "assets", "internal/ipynb", "OUTSIDE"},
		"internal/ipynb":   {"internal/ipynb", "OUTSIDE"},
		"internal/judge":   append([]string{"internal/judge", "OUTSIDE"}, solvers...),
	} {
		out, err := exec.Command("go", "list", "-deps", "-f", "{{if not .Standard}}{{.ImportPath}}{{end}}", module+pkg).Output()
		if err != nil {
			t.Fatalf("%s: %v", pkg, err)
		}
		for path := range strings.FieldsSeq(string(out)) {
			name, ours := strings.CutPrefix(path, module)
			if !ours {
				name = "OUTSIDE"
			}
			if name, _, _ = strings.Cut(name, "/internal/"); !slices.Contains(allowed, name) {
				t.Errorf("%s depends on %s", pkg, path)
			}
		}
	}
}
